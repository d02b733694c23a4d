/* The steps of a hint and the stars at stake, over the levels, against a plain search. */
#include "core/generate/reve-techniques.h"
#include "model/puzzles/reve-starter.h"
#include "model/session/reve-status.h"
#include "model/session/reve-task.h"
#include "support/test-loop.h"
#include "support/test-plain.h"

#define MOST_PLAIN_POSITIONS 70000

static void
settle (ReveSession *session)
{
  test_wait_until (!reve_coach_is_working (reve_session_get_coach (session)));
}

static ReveSession *
start_level (guint32 id)
{
  ReveSession *session = reve_session_new ();

  reve_start_level (session, reve_level_find (id));
  settle (session);
  return session;
}

static void
play (ReveSession *session, const char *pairs)
{
  ReveGame *game = reve_session_get_game (session);

  for (; *pairs; pairs += pairs[2] ? 3 : 2)
    reve_game_play (
      game, reve_position_top_move (reve_game_get_position (game), pairs[0] - '1', pairs[1] - '1'),
      REVE_AUTHOR_PLAYER);
  settle (session);
}

static ReveStatus
press_hint (ReveSession *session)
{
  ReveHint *hint = reve_session_get_hint (session);

  reve_hint_press (hint);
  test_wait_until (!reve_hint_is_waiting (hint));
  settle (session);
  reve_notices_dismiss (reve_session_get_notices (session));
  return reve_status_of (session);
}

/* Mostly along a shortest route, with a slip now and then. Returns the last position on par. */
static guint
play_with_slips (ReveSession *session, const guint32 *distances, GRand *rand, guint par)
{
  ReveGame *game = reve_session_get_game (session);
  ReveRules rules = reve_game_get_puzzle (game)->rules;
  guint last_on_par = 0;

  for (int n_moves = g_rand_int_range (rand, 0, (int) par); n_moves > 0;) {
    RevePosition next = *reve_game_get_position (game);
    guint before = distances[plain_index_of (&next)];
    ReveMove move = plain_random_move_under (rand, &next, rules);

    reve_position_apply (&next, rules, move);

    guint after = distances[plain_index_of (&next)];

    if (after == 0 && before == 1)
      break;
    if (after >= before && g_rand_int_range (rand, 0, 30) > 0)
      continue;

    reve_game_play (game, move, REVE_AUTHOR_PLAYER);
    if (reve_game_get_cursor (game) + after == par)
      last_on_par = reve_game_get_cursor (game);
    n_moves--;
  }

  return last_on_par;
}

static void
assert_moment_on_a_shortest_route (const RevePuzzle *rest,
                                   const ReveMoment *moment,
                                   const guint32 *distances)
{
  RevePuzzle leg = *rest;

  leg.goal = moment->position;

  g_autofree guint32 *to_moment = plain_distances_to_goal (&leg);
  guint n_moves = to_moment[plain_index_of (&rest->start)];

  g_assert_cmpuint (n_moves, >, 0);
  g_assert_cmpuint (n_moves + distances[plain_index_of (&moment->position)], ==,
                    distances[plain_index_of (&rest->start)]);

  /* No larger disk has anywhere to go from there. */
  for (int disk = moment->disk + 1; disk < rest->goal.n_disks; disk++)
    g_assert_cmpint (reve_position_peg_of (&moment->position, disk), ==,
                     reve_position_peg_of (&rest->goal, disk));
}

static void
check_steps (const ReveLevel *level, const guint32 *distances, GRand *rand, guint *n_off_par)
{
  g_autoptr (ReveSession) session = start_level (level->id);
  ReveGame *game = reve_session_get_game (session);
  ReveHint *hint = reve_session_get_hint (session);
  guint last_on_par = play_with_slips (session, distances, rand, level->par);
  guint cursor = reve_game_get_cursor (game);
  RevePuzzle rest = reve_game_get_rest (game);
  g_autofree char *go_back = g_strdup_printf (
    "Go back to move %u%s", last_on_par, last_on_par == 0 ? ", the start, for par" : " for par");
  g_auto (ReveStatus) aim = press_hint (session);

  g_assert_cmpstr (aim.heading, ==, last_on_par == cursor ? "Par is still possible" : go_back);
  g_assert_nonnull (aim.text);
  g_assert_null (reve_hint_get_move (hint));
  *n_off_par += last_on_par < cursor;

  g_auto (ReveStatus) moment = press_hint (session);

  g_assert_cmpint (moment.kind, ==, REVE_STATUS_MOMENT);
  assert_moment_on_a_shortest_route (&rest, reve_hint_get_moment (hint), distances);

  g_auto (ReveStatus) move = press_hint (session);

  g_assert_cmpint (move.kind, ==, REVE_STATUS_HINT);
  g_assert_cmpuint (reve_game_get_cursor (game), ==, cursor);
  g_assert_false (reve_game_get_state (game)->hint_moved);

  reve_hint_press (hint);
  g_assert_cmpuint (distances[plain_index_of (reve_game_get_position (game))] + 1, ==,
                    distances[plain_index_of (&rest.start)]);
  g_assert_cmpint (reve_task_count_stars (session), ==, 1);
}

static void
test_steps (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (19);
  guint n_off_par = 0;

  for (const ReveLevel *level = reve_level_find (101); level; level = reve_level_get_next (level)) {
    if (reve_count_positions (level->puzzle.goal.n_pegs, level->puzzle.goal.n_disks) >
        MOST_PLAIN_POSITIONS)
      continue;

    g_autofree guint32 *distances = plain_distances_to_goal (&level->puzzle);

    for (int i = 0; i < (g_test_slow () ? 20 : 1); i++)
      check_steps (level, distances, rand, &n_off_par);
  }

  g_assert_cmpuint (n_off_par, >, 10);
}

static void
test_only_what_is_proven (void)
{
  g_autoptr (ReveDistances) distances = reve_distances_new (TRUE);

  reve_distances_learn (distances, 0, (ReveBounds){ 100, 100 });
  reve_distances_learn (distances, 10, (ReveBounds){ 90, 90 });
  g_assert_cmpint (reve_par_check (distances, 10).verdict, ==, REVE_PAR_POSSIBLE);
  g_assert_cmpint (reve_par_check (distances, 20).verdict, ==, REVE_PAR_UNPROVEN);
  g_assert_cmpuint (reve_par_check (distances, 20).last_on_par, ==, 10);

  reve_distances_learn (distances, 20, (ReveBounds){ 82, 95 });
  g_assert_cmpint (reve_par_check (distances, 20).verdict, ==, REVE_PAR_MISSED_SOMEWHERE);

  reve_distances_learn (distances, 11, (ReveBounds){ 90, 90 });
  g_assert_cmpint (reve_par_check (distances, 20).verdict, ==, REVE_PAR_MISSED);
  g_assert_cmpuint (reve_par_check (distances, 20).last_on_par, ==, 10);
}

static ReveRoute *
solve (ReveSolver *solver, RevePuzzle puzzle)
{
  ReveQuestion question = {
    puzzle, { .seconds = puzzle.goal.n_disks <= 12 ? 3600 : 0, .bytes = 256 << 20 }
  };

  return reve_solver_solve (solver, &question, NULL, NULL, NULL).route;
}

/* Appends so many moves of the route, and counts those of each disk. */
static void
follow (ReveTimeline *timeline, const ReveRoute *route, guint64 n_moves, guint *counts)
{
  ReveRouteIter iter;
  ReveMove move;

  reve_route_iter_init (&iter, route);
  for (; n_moves > 0 && reve_route_iter_next (&iter, &move); n_moves--) {
    if (timeline)
      reve_timeline_append (timeline, move, REVE_AUTHOR_PLAYER);
    counts[move.disk]++;
  }
}

/* The number of moves that a sentence gives, in a word or as its last figure. */
static guint
read_count (const char *sentence)
{
  const char *figure = sentence + strlen (sentence);

  if (strstr (sentence, "never"))
    return 0;
  if (strstr (sentence, "once"))
    return 1;
  if (strstr (sentence, "twice"))
    return 2;

  while (!g_ascii_isdigit (figure[-1]))
    figure--;
  while (g_ascii_isdigit (figure[-1]))
    figure--;

  return g_ascii_strtoull (figure, NULL, 10);
}

static gboolean
check_detour (ReveSolver *solver, const ReveLevel *level, GRand *rand)
{
  g_autoptr (ReveTimeline) timeline = reve_timeline_new (&level->puzzle);
  g_autoptr (ReveRoute) par = solve (solver, level->puzzle);
  guint detour = g_rand_int_range (rand, 0, (int) level->par);
  guint own[REVE_MAX_DISKS] = { 0 };
  guint best[REVE_MAX_DISKS] = { 0 };

  follow (timeline, par, detour, own);
  follow (NULL, par, detour, best);

  g_autoptr (ReveRoute) shorter = solve (solver, reve_timeline_get_rest (timeline, detour));

  follow (NULL, shorter, G_MAXUINT64, best);
  for (int i = 0; i < 2; i++) {
    ReveMove slip =
      plain_random_move_under (rand, reve_timeline_get_end (timeline), level->puzzle.rules);

    reve_timeline_append (timeline, slip, REVE_AUTHOR_PLAYER);
    own[slip.disk]++;
  }

  g_autoptr (ReveRoute) rest = solve (solver, reve_timeline_get_rest (timeline, detour + 2));

  follow (timeline, rest, G_MAXUINT64, own);
  if (reve_timeline_get_length (timeline) <= detour + reve_route_get_length (shorter))
    return FALSE;

  g_autofree char *text = reve_describe_detour (timeline, detour, shorter);
  g_auto (GStrv) sentences = g_strsplit (text, ". ", 2);
  guint64 disk = g_ascii_strtoull (strstr (text, "disk ") + strlen ("disk "), NULL, 10) - 1;

  g_assert_cmpuint (read_count (sentences[0]), ==, own[disk]);
  g_assert_cmpuint (read_count (sentences[1]), ==, best[disk]);
  g_assert_cmpuint (own[disk], !=, best[disk]);
  return TRUE;
}

static void
test_detours (void)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (const ReveLevel *level = reve_level_find (101); level; level = reve_level_get_next (level))
    for (int n_checked = 0; n_checked < (g_test_slow () ? 20 : 2);)
      n_checked += check_detour (solver, level, rand);
}

static void
test_the_detour_is_shown (void)
{
  g_autoptr (ReveSession) session = start_level (107);

  play (session, "12 23 12 32 13 21 23 13");
  reve_game_seek (reve_session_get_game (session), 0);

  g_auto (ReveStatus) status = press_hint (session);

  g_assert_cmpstr (status.heading, ==, "Move disk 1 from peg 1 to peg 3");
  g_assert_cmpstr (status.text, ==,
                   "On your route, disk 1 makes 5 moves. The shorter one moves it 4 times.");
}

static void
assert_stakes (ReveSession *session, int n_stars, const char *expected)
{
  g_autofree char *text = reve_task_describe_stars (session);

  g_assert_cmpint (reve_task_count_stars (session), ==, n_stars);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_stars_go_by_moves_and_help_alone (void)
{
  g_autoptr (ReveSession) session = start_level (107);
  ReveGame *game = reve_session_get_game (session);

  /* Par is long gone, but saying so would be a hint. */
  play (session, "12 21 12 21 12 21");
  assert_stakes (session, 3, "three stars in 7, two in 8");
  play (session, "12");
  assert_stakes (session, 2, "three stars in 7, two in 8");
  play (session, "21");
  assert_stakes (session, 1, "three stars in 7, two in 8");

  reve_game_seek (game, 0);
  g_assert_true (reve_task_would_lose_stars (session, 2));
  reve_game_mark_coached (game);
  assert_stakes (session, 2, "after help today, two stars in 8");
  g_assert_false (reve_task_would_lose_stars (session, 2));
  g_assert_true (reve_task_would_lose_stars (session, 1));
}

static void
test_looking_back_shows_its_price (void)
{
  g_autoptr (ReveSession) session = start_level (107);
  ReveGame *game = reve_session_get_game (session);

  play (session, "12 23 12 32 13 21 23 13");
  reve_game_seek (game, 0);
  assert_stakes (session, 2, "looking back is free; restart for three stars");
  g_assert_false (reve_task_would_lose_stars (session, 2));
  g_assert_true (reve_task_would_lose_stars (session, 1));
}

static void
test_a_stopover_is_no_destination (void)
{
  g_autoptr (ReveSession) session = start_level (806);
  g_auto (ReveStatus) status = press_hint (session);

  g_assert_cmpstr (status.text, ==,
                   "Disk 3 has to stop over on peg 3. Before that, disk 2 has to get to peg 4.");
}

static void
test_techniques_are_shortest (void)
{
  for (int chapter = 1; chapter <= REVE_N_CHAPTERS; chapter++) {
    int n_steps = reve_technique_count_steps (chapter);
    RevePuzzle puzzle = reve_technique_get_step (chapter, 0).puzzle;
    g_autofree guint32 *distances = plain_distances_to_goal (&puzzle);
    ReveTechniqueStep step = { 0 };

    g_assert_cmpint (n_steps, >=, 3);
    g_assert_cmpint (puzzle.rules.kind, ==,
                     reve_levels_get_chapter (chapter, NULL)->puzzle.rules.kind);
    for (int i = 0; i < n_steps; i++) {
      step = reve_technique_get_step (chapter, i);
      g_assert_cmpuint (step.n_moves + distances[plain_index_of (&step.puzzle.start)], ==,
                        distances[plain_index_of (&puzzle.start)]);
    }
    g_assert_true (reve_puzzle_starts_solved (&step.puzzle));
  }
}

static void
test_a_chapter_opens_with_its_technique (void)
{
  g_autoptr (ReveSession) session = start_level (401);

  g_assert_cmpint (reve_session_get_technique_step (session), ==, 0);
  play (session, "12");
  g_assert_cmpint (reve_session_get_technique_step (session), ==, REVE_NO_TECHNIQUE);

  reve_start_level (session, reve_level_find (402));
  g_assert_cmpint (reve_session_get_technique_step (session), ==, REVE_NO_TECHNIQUE);
  reve_session_set_technique_step (session, 0);
  g_assert_true (reve_session_stop (session));
  g_assert_false (reve_game_get_state (reve_session_get_game (session))->aided);
}

static void
assert_technique_has_a_level (ReveSession *session)
{
  g_assert_true (reve_session_get_level (session) ||
                 reve_session_get_technique_step (session) == REVE_NO_TECHNIQUE);
}

static void
test_technique_ends_before_the_next_game_is_seen (void)
{
  g_autoptr (ReveSession) session = start_level (402);
  ReveGame *game = reve_session_get_game (session);
  RevePuzzle puzzle = reve_puzzle_classic (3, 3);

  reve_planner_start (reve_session_get_planner (session));
  test_wait_until (reve_playback_get_playing (reve_session_get_playback (session)));
  reve_session_set_technique_step (session, 0);
  g_signal_connect (session, "changed", G_CALLBACK (assert_technique_has_a_level), NULL);
  reve_game_start (game, &puzzle);
  g_assert_cmpint (reve_session_get_technique_step (session), ==, REVE_NO_TECHNIQUE);
}

/* One move off the plan's route, and then Auto Solve before the search has an answer. */
static void
test_a_plan_under_restricted_rules_is_proven (void)
{
  g_autoptr (ReveSession) session = reve_session_new ();
  ReveGame *game = reve_session_get_game (session);
  RevePuzzle puzzle = plain_puzzle ("12,11,10,9,8,7,6,5,4,3,2,1//@cycle");

  reve_session_start (session, &puzzle);
  reve_game_play (game, (ReveMove){ 0, 0, 1 }, REVE_AUTHOR_PLAYER);
  reve_planner_start (reve_session_get_planner (session));

  g_auto (ReveStatus) waiting = reve_status_of (session);

  g_assert_cmpint (waiting.kind, ==, REVE_STATUS_SEARCHING);
  test_wait_until (reve_timeline_ends_at_goal (reve_game_get_timeline (game)));

  g_autofree char *plan = reve_planner_describe_plan (reve_session_get_planner (session));

  g_assert_cmpstr (plan, ==, "Solver’s plan · proven shortest");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/hint/steps-agree-with-plain-search-on-the-levels", test_steps);
  g_test_add_func ("/hint/says-only-what-is-proven-of-par", test_only_what_is_proven);
  g_test_add_func ("/detour/sentence-tells-the-routes-apart-on-every-level", test_detours);
  g_test_add_func ("/detour/is-shown-after-a-win", test_the_detour_is_shown);
  g_test_add_func ("/stars/go-by-moves-and-help-alone", test_stars_go_by_moves_and_help_alone);
  g_test_add_func ("/stars/looking-back-shows-its-price", test_looking_back_shows_its_price);
  g_test_add_func ("/hint/calls-a-stopover-so", test_a_stopover_is_no_destination);
  g_test_add_func ("/technique/works-a-shortest-route", test_techniques_are_shortest);
  g_test_add_func ("/technique/opens-its-chapter-and-is-no-help",
                   test_a_chapter_opens_with_its_technique);
  g_test_add_func ("/technique/ends-before-the-next-game-is-seen",
                   test_technique_ends_before_the_next_game_is_seen);
  g_test_add_func ("/plan/is-awaited-visibly-and-proven-under-restricted-rules",
                   test_a_plan_under_restricted_rules_is_proven);

  return g_test_run ();
}
