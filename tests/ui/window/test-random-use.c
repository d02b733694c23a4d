/* The whole window under seeded random use, faster than real input can come. Any warning fails it.
 * With "-m slow" it goes on a hundred times as long, from the seed that GLib prints. */
#include "model/puzzles/reve-starter.h"
#include "support/test-plain.h"
#include "ui/board/reve-board.h"
#include "ui/window/test-bed.h"

#define N_GAMES 40
#define STEPS_A_GAME 60

static void
start_any_puzzle (TestBed *bed, GRand *rand)
{
  int n_pegs = g_rand_int_range (rand, REVE_MIN_PEGS, 6);
  int n_disks = g_rand_int_range (rand, 1, 7);
  RevePuzzle puzzle = reve_puzzle_classic (n_pegs, n_disks);

  if (g_rand_boolean (rand))
    puzzle.start = plain_random_position (rand, n_pegs, n_disks);
  if (g_rand_int_range (rand, 0, 3) == 0)
    puzzle.goal = plain_random_position (rand, n_pegs, n_disks);

  if (g_rand_boolean (rand))
    puzzle.rules.kind = g_rand_int_range (rand, 0, REVE_RULES_KIND_LIST);

  if (g_rand_int_range (rand, 0, 5) == 0)
    reve_start_level (bed->session, reve_level_find (100 * g_rand_int_range (rand, 1, 9) + 3));
  else
    test_bed_start (bed, puzzle);
}

static void
carry_any_stack (TestBed *bed, GRand *rand)
{
  const RevePosition *position = reve_game_get_position (bed->game);
  ReveMove move = plain_random_move (rand, position);
  int n_disks = g_rand_int_range (rand, 1, reve_disks_count (position->pegs[move.from]) + 1);
  ReveCarry carry = reve_game_plan_carry (bed->game, move.from, n_disks, move.to);

  if (carry.verdict == REVE_CARRY_LEGAL)
    reve_game_carry (bed->game, &carry);
}

static void
take_any_step (TestBed *bed, GRand *rand)
{
  static const char *const actions[] = {
    "play.undo",         "play.redo",          "play.first",         "play.previous",
    "play.next",         "play.last",          "play.toggle",        "play.hint",
    "play.hint",         "play.solve",         "play.stop",          "play.restart",
    "play.next-mistake", "play.search-longer", "play.previous-game", "files.copy",
    "files.paste",       "win.show-coaching",  "win.peg-letters",    "play.coach",
    "play.detour",       "play.better-move",   "play.back-to-par",   "play.technique",
  };
  static const char *const views[] = { "moves", "phases", "code" };
  RevePuzzle rest = reve_game_get_rest (bed->game);

  switch (g_rand_int_range (rand, 0, 15)) {
  case 0:
    reve_game_seek (bed->game, g_rand_int_range (rand, 0, 1 + reve_game_get_length (bed->game)));
    break;
  case 1:
    g_settings_set_string (bed->settings, "timeline-view",
                           views[g_rand_int_range (rand, 0, G_N_ELEMENTS (views))]);
    break;
  case 2:
    test_wait_for_frame (bed->window);
    break;
  case 3:
  case 4:
    test_drain ();
    break;
  case 5:
  case 6:
  case 7:
    reve_game_play (bed->game, plain_random_move_under (rand, &rest.start, rest.rules),
                    REVE_AUTHOR_PLAYER);
    break;
  case 8:
  case 9:
    carry_any_stack (bed, rand);
    break;
  default:
    test_bed_activate (bed, actions[g_rand_int_range (rand, 0, G_N_ELEMENTS (actions))]);
  }
}

static void
assert_all_agree (TestBed *bed)
{
  const RevePosition *position = reve_game_get_position (bed->game);
  const ReveMove *hint = reve_hint_get_move (reve_session_get_hint (bed->session));
  ReveBoard *board = test_find_type (bed->window, REVE_TYPE_BOARD);
  ReveBounds to_go = reve_coach_get_bounds (bed->coach, reve_game_get_cursor (bed->game));
  const RevePuzzle *puzzle = reve_game_get_puzzle (bed->game);
  g_autofree guint32 *distances = plain_distances_to_goal (puzzle);

  g_assert_true (reve_position_equal (reve_board_get_position (board), position));
  g_assert_cmpuint (to_go.lower_bound, <=, distances[plain_index_of (position)]);
  g_assert_cmpuint (to_go.length, >=, distances[plain_index_of (position)]);
  if (hint)
    g_assert_cmpint (reve_position_judge (position, puzzle->rules, *hint), ==, REVE_MOVE_LEGAL);
}

static void
test_board_hint_and_distance_stay_true (TestBed *bed, gconstpointer unused)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_slow () ? g_test_rand_int () : 1907);

  /* GDK leaks its own task when it is asked to read a clipboard that nobody owns. */
  test_bed_activate (bed, "files.copy");

  ReveLearnedStacks stacks = { 0 };

  reve_learned_stacks_add_solved (&stacks, 3, 4);
  reve_game_add_learned_stacks (bed->game, &stacks);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  for (int game = 0; game < (g_test_slow () ? 100 : 1) * N_GAMES; game++) {
    start_any_puzzle (bed, rand);
    for (int step = 0; step < STEPS_A_GAME; step++) {
      take_any_step (bed, rand);
      assert_all_agree (bed);
    }
  }
}

int
main (int argc, char *argv[])
{
  test_init_widgets (&argc, &argv);
  g_test_add ("/random-use/board-hint-and-distance-stay-true", TestBed, NULL, test_bed_set_up,
              test_board_hint_and_distance_stay_true, test_bed_tear_down);

  return g_test_run ();
}
