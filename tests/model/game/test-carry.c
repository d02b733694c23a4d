#include "core/game/reve-poor-split.h"
#include "core/generate/reve-levels.h"
#include "core/puzzle/reve-frame-stewart.h"
#include "core/store/reve-saved-game.h"
#include "model/game/test-gestures.h"
#include "support/test-plain.h"

#define MAX_DISKS 7
#define N_GESTURES 60

static ReveGame *
new_game (const char *text)
{
  RevePuzzle puzzle = plain_puzzle (text);

  return reve_game_new (&puzzle);
}

static ReveGame *
new_tower (int n_pegs, int n_disks)
{
  RevePuzzle puzzle = reve_puzzle_classic (n_pegs, n_disks);

  return reve_game_new (&puzzle);
}

static void
teach (ReveGame *game, int n_pegs, int n_disks)
{
  ReveLearnedStacks stacks = { 0 };

  reve_learned_stacks_add (&stacks, n_pegs, n_disks);
  reve_game_add_learned_stacks (game, &stacks);
}

/* The recurrence itself, apart from the table in core. */
static guint
plain_count (int n_pegs, int n_disks)
{
  guint best = n_disks <= 1 ? n_disks : G_MAXUINT16;

  for (int k = 1; n_pegs > 2 && k < n_disks; k++)
    best = MIN (best, 2 * plain_count (n_pegs, k) + plain_count (n_pegs - 1, n_disks - k));

  return best;
}

/* The definition, word for word, tried on every run that ends at the cursor. */
static void
learn_plainly (ReveGame *game, gboolean learned[REVE_MAX_PEGS + 1][MAX_DISKS + 1])
{
  const ReveTimeline *timeline = reve_game_get_timeline (game);
  const RevePosition *after = reve_game_get_position (game);
  guint end = reve_game_get_cursor (game);
  RevePosition before = *after;
  ReveDisks moved = 0;
  guint touched = 0;

  for (guint first = end; first-- > 0;) {
    ReveMove move = reve_timeline_get_move (timeline, first);

    if (reve_timeline_get_author (timeline, first) != REVE_AUTHOR_PLAYER)
      return;

    reve_position_place (&before, move.disk, move.from);
    moved |= reve_disks_only (move.disk);
    touched |= 1U << move.from | 1U << move.to;

    int n_disks = reve_disks_count (moved);
    int n_pegs = __builtin_popcount (touched);
    int target = reve_position_peg_of (after, move.disk);

    if (n_disks > 1 && target != move.from && (before.pegs[move.from] & moved) == moved &&
        (after->pegs[target] & moved) == moved && end - first < 1U << n_disks &&
        end - first == plain_count (n_pegs, n_disks))
      learned[n_pegs][n_disks] = TRUE;
  }
}

static void
assert_carried_as_shown (ReveGame *game, const ReveCarry *carry)
{
  const ReveTimeline *timeline = reve_game_get_timeline (game);
  RevePuzzle step = reve_game_get_rest (game);
  guint first = reve_game_get_cursor (game);
  g_autoptr (ReveRoute) route = reve_route_new ();

  step.goal = step.start;
  step.goal.pegs[carry->from] &= ~carry->disks;
  step.goal.pegs[carry->to] |= carry->disks;

  reve_game_carry (game, carry);
  g_assert_cmpuint (reve_game_get_cursor (game), ==, first + carry->length);
  for (guint i = first; i < first + carry->length; i++) {
    ReveMove move = reve_timeline_get_move (timeline, i);

    g_assert_true (carry->disks & reve_disks_only (move.disk));
    g_assert_cmpint (reve_timeline_get_author (timeline, i), ==, REVE_AUTHOR_PLAYER);
    reve_route_append_move (route, move);
  }
  plain_assert_route_solves (route, &step);

  reve_game_undo (game);
  g_assert_cmpuint (reve_game_get_cursor (game), ==, first);
  reve_game_redo (game);
  g_assert_cmpuint (reve_game_get_cursor (game), ==, first + carry->length);
}

static gboolean
plan_at_random (ReveGame *game, GRand *rand, ReveCarry *carry)
{
  const RevePosition *position = reve_game_get_position (game);
  int from = g_rand_int_range (rand, 0, position->n_pegs);
  int to = g_rand_int_range (rand, 0, position->n_pegs);

  if (from == to || position->pegs[from] == 0)
    return FALSE;

  *carry = reve_game_plan_carry (
    game, from, g_rand_int_range (rand, 1, reve_disks_count (position->pegs[from]) + 1), to);
  return TRUE;
}

/* Aimless play learns little, so a stack that is refused is moved by hand, now and then with a slip
 * or a hint on the way. */
static void
move_by_hand (ReveGame *game,
              GRand *rand,
              const ReveCarry *carry,
              gboolean learned[REVE_MAX_PEGS + 1][MAX_DISKS + 1])
{
  RevePegs usable = (carry->open & g_rand_int (rand)) | 1U << carry->from | 1U << carry->to;
  g_autoptr (ReveRoute) route = reve_route_new ();
  ReveRouteIter iter;
  ReveMove move;

  if (__builtin_popcount (usable) < 3)
    usable |= carry->open;
  reve_route_append_transfer (route,
                              (ReveTransfer){ carry->disks, carry->from, carry->to, usable });
  reve_route_iter_init (&iter, route);
  while (reve_route_iter_next (&iter, &move) && g_rand_int_range (rand, 0, 40) > 0) {
    reve_game_play (game, move,
                    g_rand_int_range (rand, 0, 40) > 0 ? REVE_AUTHOR_PLAYER : REVE_AUTHOR_HINT);
    learn_plainly (game, learned);
  }
}

static void
test_random_play (void)
{
  guint n_carried = 0;

  for (guint32 seed = 1; seed <= 240; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    int n_pegs = REVE_MIN_PEGS + (int) (seed % 6);
    g_autoptr (ReveGame) game = new_tower (n_pegs, g_rand_int_range (rand, 2, MAX_DISKS + 1));
    gboolean learned[REVE_MAX_PEGS + 1][MAX_DISKS + 1] = { 0 };

    for (int i = 0; i < N_GESTURES; i++) {
      ReveCarry carry;

      if (!plan_at_random (game, rand, &carry)) {
        reve_game_seek (game, (gint64) reve_game_get_cursor (game) - g_rand_int_range (rand, 0, 3));
      } else if (carry.verdict == REVE_CARRY_LEGAL) {
        assert_carried_as_shown (game, &carry);
        learn_plainly (game, learned);
        n_carried += carry.length > 1;
      } else if (carry.verdict == REVE_CARRY_NOT_LEARNED) {
        move_by_hand (game, rand, &carry, learned);
      }

      for (int p = REVE_MIN_PEGS; p <= REVE_MAX_PEGS; p++)
        for (int n = 1; n <= MAX_DISKS; n++)
          g_assert_cmpint (reve_learned_stacks_has (reve_game_get_learned_stacks (game), p, n), ==,
                           learned[p][n]);
    }
  }

  g_assert_cmpuint (n_carried, >, 200);
}

/* The fewest steps for a disk that has the board to itself, less the pegs that smaller ones hold.
 */
static guint
count_steps_plainly (const RevePuzzle *puzzle, ReveDisks disk, int from, int to, guint depth)
{
  guint best = G_MAXUINT8;

  if (from == to)
    return 0;

  for (int peg = 0; depth > 0 && peg < puzzle->start.n_pegs; peg++)
    if (plain_allows (puzzle->rules, puzzle->start.n_pegs, from, peg) &&
        (puzzle->start.pegs[peg] & (disk - 1)) == 0)
      best = MIN (best, 1 + count_steps_plainly (puzzle, disk, peg, to, depth - 1));

  return best;
}

static void
test_paths (void)
{
  guint n_long = 0;

  for (guint32 seed = 1; seed <= 100; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    RevePuzzle puzzle = reve_puzzle_classic (REVE_MIN_PEGS + (int) (seed % 4), 4);

    puzzle.rules = plain_random_rules (rand, puzzle.start.n_pegs);

    g_autoptr (ReveGame) game = reve_game_new (&puzzle);

    teach (game, 3, 2);
    for (int i = 0; i < N_GESTURES; i++) {
      RevePuzzle rest = reve_game_get_rest (game);
      ReveCarry carry;

      if (!plan_at_random (game, rand, &carry))
        continue;
      if (reve_disks_count (carry.disks) > 1) {
        g_assert_cmpint (carry.verdict, ==, REVE_CARRY_NOT_FREE);
        continue;
      }

      guint steps =
        count_steps_plainly (&rest, carry.disks, carry.from, carry.to, rest.start.n_pegs - 1);

      g_assert_cmpuint (carry.length, ==, steps < G_MAXUINT8 ? steps : 0);
      if (carry.verdict == REVE_CARRY_LEGAL)
        assert_carried_as_shown (game, &carry);
      n_long += carry.length > 1;
    }
  }

  g_assert_cmpuint (n_long, >, 100);
}

static void
test_gestures_from_nothing (void)
{
  static const guint rows[][4] = {
    { 3, 5, 31, 9 },      { 4, 8, 33, 11 },       { 4, 21, 321, 21 },
    { 4, 64, 18433, 39 }, { 3, 20, 1048575, 39 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (ReveGame) game = new_tower ((int) rows[i][0], (int) rows[i][1]);
    guint n_gestures = test_move_stack (game, 0, (int) rows[i][1], (int) rows[i][0] - 1);

    g_assert_true (reve_game_is_solved (game));
    g_assert_false (reve_game_get_state (game)->aided);
    g_assert_cmpuint (reve_game_get_cursor (game), ==, rows[i][2]);
    g_assert_cmpuint (n_gestures, ==, rows[i][3]);
  }
}

/* Each knows only the towers of the levels before it, which any win at par teaches. The others go
 * stack by stack: so many disks, from one peg to another. */
static void
test_the_chapter_on_splits (void)
{
  static const char *const plans[] = {
    "1:14 1:24 2:34",
    "2:13 2:23 3:14 4:34",
    "2:13 4:23 3:14 6:34",
    NULL,
    "1:12 6:42 4:14 7:24",
    "2:13 6:23 4:14 8:34",
    NULL,
    "3:12 9:43 1:42 1:14 4:24 9:34",
    "6:12 1:13 3:43 6:23 5:14 10:34",
    NULL,
    NULL,
    NULL,
  };
  ReveLearnedStacks towers = { 0 };

  for (const ReveLevel *level = reve_level_find (101); level; level = reve_level_get_next (level)) {
    const RevePosition *start = &level->puzzle.start;

    if (reve_level_get_chapter (level) == 11) {
      g_autoptr (ReveGame) game = reve_game_new (&level->puzzle);
      const char *plan = plans[level->id - 1101];
      guint n_gestures = 0;

      reve_game_add_learned_stacks (game, &towers);
      if (!plan)
        n_gestures = test_move_stack (game, 0, start->n_disks, start->n_pegs - 1);

      for (char *rest = (char *) plan; rest && *rest; rest += strlen (":14")) {
        int n_disks = (int) g_ascii_strtoll (rest, &rest, 10);

        n_gestures += test_move_stack (game, rest[1] - '1', n_disks, rest[2] - '1');
      }

      g_test_message ("Level %u takes %u gestures", level->id, n_gestures);
      g_assert_true (reve_game_is_solved (game));
      g_assert_cmpuint (reve_game_get_cursor (game), ==, level->par);
      g_assert_cmpuint (n_gestures, <=, 25);
    }

    if (reve_puzzle_is_classic (&level->puzzle))
      reve_learned_stacks_add_solved (&towers, start->n_pegs, start->n_disks);
  }
}

static void
test_groups_are_saved (void)
{
  g_autoptr (ReveGame) game = new_tower (4, 12);
  guint n_groups, n_read;

  test_move_stack (game, 0, 12, 3);

  g_autoptr (GBytes) text = reve_saved_game_write (reve_game_get_state (game));
  g_autoptr (ReveGameState) read = reve_saved_game_read (text, NULL);
  const ReveStretch *groups = reve_timeline_get_groups (reve_game_get_timeline (game), &n_groups);
  const ReveStretch *groups_read = reve_timeline_get_groups (read->timeline, &n_read);

  g_assert_cmpuint (n_groups, >, 3);
  g_assert_cmpmem (groups_read, n_read * sizeof *groups, groups, n_groups * sizeof *groups);
}

static void
test_a_false_group_is_refused (void)
{
  static const char *const rows[][2] = {
    { "carry 2\n12 13 23", "Line 4: The moves of this “carry”" },
    { "hint carry 3\n12 13 23", "Line 4: The moves of this “carry”" },
    { "carry 4\n12 13 23", "Line 3" },
    { "carry 3 12 carry 2 13 23", "Line 3: A move was expected" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GError) error = NULL;
    char *file = g_strdup_printf (
      "reve-game 1 puzzle 2,1//\nseed 0 clock 0 aided no won no moves 3 cursor 0\n%s\nend\n",
      rows[i][0]);
    g_autoptr (GBytes) text = g_bytes_new_take (file, strlen (file));

    g_assert_null (reve_saved_game_read (text, &error));
    g_assert_true (g_str_has_prefix (error->message, rows[i][1]));
  }
}

static void
assert_refusal (ReveGame *game, int from, int n_disks, int to, const char *expected)
{
  RevePuzzle rest = reve_game_get_rest (game);
  ReveCarry carry = reve_game_plan_carry (game, from, n_disks, to);
  g_autofree char *reason = reve_carry_describe_refusal (&carry, &rest, REVE_PEGS_NUMBERED);

  g_assert_cmpstr (reason, ==, expected);
}

static void
test_refusals (void)
{
  g_autoptr (ReveGame) game = new_game ("5,4,3/2//1");
  g_autoptr (ReveGame) tall = new_tower (4, 30);

  assert_refusal (game, 0, 2, 1, "Disk 4 cannot go on disk 2");
  assert_refusal (
    game, 0, 2, 2,
    "A stack needs a spare peg: one more that is empty, or has a larger disk than 4 on top");
  assert_refusal (tall, 0, 6, 1, "To carry 6 disks over 4 pegs, first move them once in 17 moves");
  assert_refusal (tall, 0, 2, 1, "To carry 2 disks over 3 pegs, first move them once in 3 moves");

  teach (tall, 3, 22);
  assert_refusal (tall, 0, 22, 1,
                  "That takes 4194303 moves, and this game has no room for them. Undo some, or "
                  "start a new game.");
}

static void
test_cheaper_way (void)
{
  g_autoptr (ReveGame) game = new_tower (4, 10);

  teach (game, 3, 6);

  ReveCarry dear = reve_game_plan_carry (game, 0, 6, 1);
  g_autofree char *news = reve_carry_describe_cheaper_way (&dear);
  RevePoorSplit split;

  g_assert_cmpuint (dear.length, ==, 63);
  g_assert_cmpstr (news, ==,
                   "Over 4 pegs it takes only 17 moves, but you have not learned that yet.");

  /* Six is the best split, however dearly it was carried. */
  reve_game_carry (game, &dear);
  test_move_stack (game, 0, 4, 3);
  dear = reve_game_plan_carry (game, 1, 6, 3);
  reve_game_carry (game, &dear);
  g_assert_false (reve_poor_split_judge (reve_game_get_timeline (game), 63, &split));

  teach (game, 4, 6);
  g_assert_cmpuint (reve_game_plan_carry (game, 3, 6, 1).length, ==, 17);
}

static void
assert_poor_split (ReveGame *game, guint end, const char *expected)
{
  RevePoorSplit split;
  ReveStretch gesture;

  g_assert_true (reve_poor_split_find (reve_game_get_timeline (game), &split, &gesture));

  g_autofree char *text = reve_poor_split_describe (&split);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpuint (gesture.last, ==, end);
}

static void
test_poor_splits (void)
{
  g_autoptr (ReveGame) many = new_tower (4, 10);
  g_autoptr (ReveGame) few = new_tower (4, 9);

  test_move_stack (many, 0, 7, 1);
  assert_poor_split (many, 25, "Parking 7 costs 8 more than parking 6");
  test_move_stack (many, 0, 3, 3);
  test_move_stack (many, 1, 7, 3);
  assert_poor_split (many, 25, "Parking 7 costs 8 more than parking 6");
  g_assert_cmpuint (reve_game_get_cursor (many), ==, 49 + 8);

  teach (few, 4, 4);
  test_move_stack (few, 0, 4, 1);
  test_move_stack (few, 0, 5, 3);
  test_move_stack (few, 1, 4, 3);
  assert_poor_split (few, 9, "Parking 4 costs 8 more than parking 5");
}

static void
test_no_good_split_is_blamed (void)
{
  for (int n_pegs = 4; n_pegs <= 6; n_pegs++) {
    for (int n_disks = 3; n_disks <= 22; n_disks++) {
      g_autoptr (ReveGame) game = new_tower (n_pegs, n_disks);
      RevePoorSplit split;

      test_move_stack (game, 0, n_disks, n_pegs - 1);
      for (guint end = reve_game_get_length (game); end > 0; end--)
        g_assert_false (reve_poor_split_judge (reve_game_get_timeline (game), end, &split));
    }
  }
}

static void
test_a_cut_group_dissolves (void)
{
  g_autoptr (ReveGame) game = new_tower (3, 4);

  teach (game, 3, 3);
  test_move_stack (game, 0, 3, 1);
  reve_game_seek (game, 4);
  reve_game_undo (game);
  g_assert_cmpuint (reve_game_get_cursor (game), ==, 0);

  reve_game_seek (game, 4);
  test_move_stack (game, 2, 1, 1);
  reve_game_undo (game);
  reve_game_undo (game);
  g_assert_cmpuint (reve_game_get_cursor (game), ==, 3);
}

static void
test_next_within_reach (void)
{
  ReveLearnedStacks stacks = { 0 };

  g_assert_cmpint (reve_learned_stacks_find_next (&stacks, 3), ==, 2);
  g_assert_cmpint (reve_learned_stacks_find_next (&stacks, 4), ==, 0);

  reve_learned_stacks_add_solved (&stacks, 3, 3);
  reve_learned_stacks_add_solved (&stacks, 4, 6);
  g_assert_cmpint (reve_learned_stacks_find_next (&stacks, 3), ==, 4);
  g_assert_cmpint (reve_learned_stacks_find_next (&stacks, 4), ==, 9);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/carry/agrees-with-a-plain-replay-and-definition", test_random_play);
  g_test_add_func ("/carry/sends-a-disk-by-the-fewest-steps", test_paths);
  g_test_add_func ("/carry/wins-towers-in-few-gestures", test_gestures_from_nothing);
  g_test_add_func ("/carry/wins-the-chapter-on-splits-in-25-gestures-a-level",
                   test_the_chapter_on_splits);
  g_test_add_func ("/carry/is-kept-in-a-saved-game", test_groups_are_saved);
  g_test_add_func ("/carry/in-a-saved-game-must-be-true", test_a_false_group_is_refused);
  g_test_add_func ("/carry/says-what-is-missing", test_refusals);
  g_test_add_func ("/carry/tells-of-a-cheaper-way-and-spares-the-split", test_cheaper_way);
  g_test_add_func ("/carry/names-poor-splits", test_poor_splits);
  g_test_add_func ("/carry/blames-no-good-split", test_no_good_split_is_blamed);
  g_test_add_func ("/carry/dissolves-a-group-that-is-cut", test_a_cut_group_dissolves);
  g_test_add_func ("/carry/knows-the-next-stack-within-reach", test_next_within_reach);

  return g_test_run ();
}
