/* The coach, hints and plans, with their worker, against a plain search. */
#include "core/puzzle/reve-notation.h"
#include "model/session/reve-outcome.h"
#include "model/session/reve-status.h"
#include "support/test-loop.h"
#include "support/test-plain.h"

typedef struct {
  ReveSession *session;
  ReveGame *game;
  ReveCoach *coach;
  ReveHint *hint;
  RevePlanner *planner;
  RevePlayback *playback;
  GRand *rand;
  ReveRules rules; /* of scrambles */
} Fixture;

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->session = reve_session_new ();
  f->game = reve_session_get_game (f->session);
  f->coach = reve_session_get_coach (f->session);
  f->hint = reve_session_get_hint (f->session);
  f->planner = reve_session_get_planner (f->session);
  f->playback = reve_session_get_playback (f->session);
  f->rand = g_rand_new_with_seed (1907);
}

static void
settle (Fixture *f)
{
  test_wait_until (!reve_coach_is_working (f->coach));
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  reve_session_start (f->session, (RevePuzzle[]){ reve_puzzle_classic (3, 1) });
  settle (f);

  g_object_add_weak_pointer (G_OBJECT (f->game), (gpointer *) &f->game);
  g_object_unref (f->session);
  test_drain ();
  g_assert_null (f->game);
  g_rand_free (f->rand);
}

static void
start (Fixture *f, RevePuzzle puzzle)
{
  reve_session_start (f->session, &puzzle);
}

static void
start_scramble (Fixture *f, int n_pegs, int n_disks)
{
  start (f, (RevePuzzle){ plain_random_position (f->rand, n_pegs, n_disks),
                          reve_position_tower (n_pegs, n_disks, n_pegs - 1), f->rules });
}

static void
play_at_random (Fixture *f)
{
  RevePuzzle rest = reve_game_get_rest (f->game);

  reve_game_play (f->game, plain_random_move_under (f->rand, &rest.start, rest.rules),
                  REVE_AUTHOR_PLAYER);
}

static void
follow_hint (Fixture *f)
{
  reve_hint_press (f->hint);
  test_wait_until (reve_hint_get_move (f->hint));
  reve_hint_press (f->hint);
}

static void
auto_solve (Fixture *f)
{
  reve_planner_start (f->planner);
  test_wait_until (reve_timeline_ends_at_goal (reve_game_get_timeline (f->game)));
}

static void
assert_status (Fixture *f, ReveStatusKind kind, const char *heading, const char *text)
{
  reve_notices_dismiss (reve_session_get_notices (f->session));

  g_auto (ReveStatus) status = reve_status_of (f->session);

  g_assert_cmpint (status.kind, ==, kind);
  g_assert_cmpstr (status.heading, ==, heading);
  g_assert_cmpstr (status.text, ==, text);
}

static void
assert_outcome (Fixture *f, const char *heading, const char *beginning)
{
  ReveOutcome outcome = reve_outcome_of (f->session);
  g_autofree char *actual_heading = reve_outcome_to_heading (&outcome);
  g_autofree char *detail = reve_outcome_describe (&outcome, f->session);

  assert_status (f, REVE_STATUS_SOLVED, NULL, NULL);
  g_assert_cmpstr (actual_heading, ==, heading);
  g_assert_true (g_str_has_prefix (detail, beginning));
}

static void
assert_bounds_hold (Fixture *f, const guint32 *truth)
{
  for (guint i = 0; i <= reve_game_get_length (f->game); i++) {
    RevePosition position = reve_timeline_get_position (reve_game_get_timeline (f->game), i);
    ReveBounds bounds = reve_coach_get_bounds (f->coach, i);

    g_assert_cmpuint (bounds.lower_bound, <=, truth[plain_index_of (&position)]);
    g_assert_cmpuint (bounds.length, >=, truth[plain_index_of (&position)]);
  }
}

static void
take_random_step (Fixture *f, int n_pegs, int n_disks)
{
  int dice = g_rand_int_range (f->rand, 0, 30);

  if (dice < 10)
    play_at_random (f);
  else if (dice < 13)
    reve_game_undo (f->game);
  else if (dice < 16)
    reve_game_seek (f->game, g_rand_int_range (f->rand, 0, reve_game_get_length (f->game) + 1));
  else if (dice < 21)
    reve_hint_press (f->hint);
  else if (dice < 24)
    reve_planner_start (f->planner);
  else if (dice == 24)
    reve_session_stop (f->session);
  else if (dice == 25)
    reve_coach_set_searching_longer (f->coach, TRUE);
  else if (dice == 26)
    start_scramble (f, n_pegs, n_disks);
  else if (dice == 27)
    reve_game_restore_previous (f->game);
  else
    test_run_for (1);

  for (int n = g_rand_int_range (f->rand, 0, 3); n > 0; n--)
    g_main_context_iteration (NULL, FALSE);
}

static void
assert_never_errs (Fixture *f, int n_disks, int n_steps)
{
  start_scramble (f, 4, n_disks);

  g_autofree guint32 *truth = plain_distances_to_goal (reve_game_get_puzzle (f->game));

  for (int step = 0; step < n_steps; step++) {
    take_random_step (f, 4, n_disks);
    assert_bounds_hold (f, truth);
    if (reve_coach_get_route (f->coach))
      plain_assert_route_solves (reve_coach_get_route (f->coach),
                                 (RevePuzzle[]){ reve_game_get_rest (f->game) });
  }
}

static void
test_never_errs_whatever_interrupts_it (Fixture *f, gconstpointer unused)
{
  assert_never_errs (f, 8, 2000);
}

static void
test_never_errs_on_a_cycle (Fixture *f, gconstpointer unused)
{
  f->rules = REVE_RULES_CYCLE;
  assert_never_errs (f, 5, 1000);
}

static void
test_a_large_search_is_safe_to_interrupt (Fixture *f, gconstpointer unused)
{
  start_scramble (f, 4, 19);
  for (int step = 0; step < 200; step++)
    take_random_step (f, 4, 19);

  reve_session_stop (f->session);
  auto_solve (f);
  reve_game_seek (f->game, REVE_MAX_MOVES);
  g_assert_true (reve_game_is_solved (f->game));
}

/* Returns the most that one move wasted. */
static int
assert_waste_adds_up (Fixture *f, RevePuzzle puzzle)
{
  g_autofree guint32 *truth = plain_distances_to_goal (&puzzle);
  int total = 0;
  int most = 0;

  start (f, puzzle);
  for (int i = 0; i < 200 && !reve_game_is_solved (f->game); i++)
    play_at_random (f);
  while (!reve_game_is_solved (f->game))
    follow_hint (f);
  settle (f);

  for (guint move = 0; move < reve_game_get_length (f->game); move++) {
    int waste = reve_coach_get_waste (f->coach, move);

    g_assert_cmpint (waste, >=, 0);
    total += waste;
    most = MAX (most, waste);
  }
  g_assert_cmpint (total, ==,
                   reve_game_get_length (f->game) - truth[plain_index_of (&puzzle.start)]);
  return most;
}

static void
test_waste_adds_up (Fixture *f, gconstpointer unused)
{
  RevePuzzle puzzle = reve_puzzle_classic (4, 5);

  g_assert_cmpint (assert_waste_adds_up (f, reve_puzzle_classic (4, 8)), ==, 2);

  puzzle.rules = REVE_RULES_ROW;
  g_assert_cmpint (assert_waste_adds_up (f, puzzle), ==, 2);
  puzzle.rules = REVE_RULES_STAR;
  g_assert_cmpint (assert_waste_adds_up (f, puzzle), ==, 2);
  puzzle.rules = REVE_RULES_CYCLE;
  g_assert_cmpint (assert_waste_adds_up (f, puzzle), >, 2);

  for (int i = 0; i < 6; i++) {
    puzzle = reve_puzzle_classic (3 + i % 3, 4);
    puzzle.rules = plain_random_rules (f->rand, 3 + i % 3);
    assert_waste_adds_up (f, puzzle);
  }
}

static void
test_reviews_only_while_coaching (Fixture *f, gconstpointer unused)
{
  g_object_set (f->session, "prefers-coaching", FALSE, NULL);
  for (int i = 0; i < 20000; i++)
    reve_game_append_moves (f->game, &(ReveMove){ 0, i % 2, 1 - i % 2 }, 1, REVE_AUTHOR_IMPORT);
  settle (f);
  g_assert_cmpint (reve_coach_get_waste (f->coach, 10001), ==, REVE_WASTE_UNKNOWN);

  g_object_set (f->session, "prefers-coaching", TRUE, NULL);
  settle (f);
  for (guint move = 0; move < 20000; move++)
    g_assert_cmpint (reve_coach_get_waste (f->coach, move), ==, move % 2 * 2);
}

static void
test_counts_the_routes_after_a_win (Fixture *f, gconstpointer unused)
{
  start (f, reve_puzzle_classic (4, 2));
  settle (f);
  g_assert_null (reve_coach_get_route_count (f->coach));

  while (!reve_game_is_solved (f->game))
    follow_hint (f);
  settle (f);
  g_assert_cmpuint (reve_coach_get_route_count (f->coach)->count, ==, 2);
}

static void
test_a_hint_shows_and_then_moves (Fixture *f, gconstpointer unused)
{
  start (f, plain_puzzle ("2/1//"));
  reve_hint_press (f->hint);
  test_wait_until (reve_hint_get_move (f->hint));

  g_assert_true (reve_move_equal (*reve_hint_get_move (f->hint), (ReveMove){ 1, 0, 3 }));
  g_assert_cmpuint (reve_game_get_length (f->game), ==, 0);
  g_assert_true (reve_game_get_state (f->game)->aided);

  reve_hint_press (f->hint);
  g_assert_null (reve_hint_get_move (f->hint));
  g_assert_cmpuint (reve_game_get_length (f->game), ==, 1);
}

static void
test_no_press_is_dropped (Fixture *f, gconstpointer unused)
{
  for (int i = 0; i < 2 * 13 + 5; i++)
    reve_hint_press (f->hint);
  test_wait_until (reve_game_is_solved (f->game));
  settle (f);

  assert_outcome (f, "Solved in 13 moves, with help", "That is the fewest possible.");
}

static void
test_hints_without_a_proof_never_circle (Fixture *f, gconstpointer unused)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  start_scramble (f, 8, 40);
  while (!reve_game_is_solved (f->game)) {
    g_assert_true (
      g_hash_table_add (seen, reve_position_to_string (reve_game_get_position (f->game))));
    follow_hint (f);
    test_run_for (1);
  }
}

static void
test_proves_the_position_beyond_the_full_stack (Fixture *f, gconstpointer unused)
{
  start (f, plain_puzzle ("15,11/12,8,2,1/13,4/14,10,9,7,6,5,3"));
  auto_solve (f);
  reve_planner_stop (f->planner);
  reve_game_seek (f->game, 0);
  reve_coach_set_searching_longer (f->coach, TRUE);
  settle (f);

  g_assert_cmpuint (reve_game_get_length (f->game), ==, 130);
  assert_status (f, REVE_STATUS_PLAN, NULL, "Solver’s plan · proven shortest");
}

static void
test_a_shorter_route_replaces_the_plan_ahead (Fixture *f, gconstpointer unused)
{
  const ReveMove detour[] = { { 0, 0, 1 }, { 0, 1, 2 }, { 0, 2, 1 }, { 1, 0, 3 }, { 0, 1, 3 } };

  start (f, reve_puzzle_classic (4, 2));
  reve_game_append_moves (f->game, detour, G_N_ELEMENTS (detour), REVE_AUTHOR_SOLVER);
  reve_game_seek (f->game, 2);
  settle (f);

  g_assert_cmpuint (reve_game_get_cursor (f->game), ==, 2);
  g_assert_cmpuint (reve_game_get_length (f->game), ==, 4);
  assert_status (f, REVE_STATUS_PLAN, NULL, "Solver’s plan · a route of 4 moves");
}

static void
test_lays_a_million_moves (Fixture *f, gconstpointer unused)
{
  start (f, reve_puzzle_classic (3, 20));
  auto_solve (f);
  reve_game_seek (f->game, 500000);

  g_assert_cmpuint (reve_game_get_length (f->game), ==, 1048575);
  g_assert_cmpuint (reve_coach_get_bounds (f->coach, 500000).lower_bound, ==, 548575);
  g_assert_cmpuint (reve_coach_get_bounds (f->coach, 500000).length, ==, 548575);

  reve_game_undo (f->game);
  g_assert_cmpuint (reve_game_get_cursor (f->game), ==, 0);
}

static void
test_taking_over_ends_the_laying (Fixture *f, gconstpointer unused)
{
  start (f, reve_puzzle_classic (3, 20));
  reve_planner_start (f->planner);
  test_wait_until (reve_game_get_cursor (f->game) > 0);
  reve_game_seek (f->game, 0);
  reve_game_play (f->game, (ReveMove){ 0, 0, 2 }, REVE_AUTHOR_PLAYER);
  settle (f);
  test_drain ();

  g_assert_cmpuint (reve_game_get_length (f->game), ==, 1);
  g_assert_false (reve_playback_get_playing (f->playback));

  reve_game_undo (f->game);
  assert_status (f, REVE_STATUS_MISTAKE, NULL, "Move 1 wasted 1 move. Try again from here.");
}

static void
test_calls_five_pegs_best_known (Fixture *f, gconstpointer unused)
{
  start (f, reve_puzzle_classic (5, 35));
  auto_solve (f);
  g_assert_cmpuint (reve_game_get_length (f->game), ==, 351);
  assert_status (f, REVE_STATUS_PLAN, NULL, "Solver’s plan · best known");

  reve_game_seek (f->game, 351);
  assert_outcome (f, "Solved in 351 moves", "No shorter route is known.");
}

static void
test_admits_what_is_out_of_reach (Fixture *f, gconstpointer unused)
{
  int n_notices = 0;

  g_signal_connect_swapped (f->session, "notice", G_CALLBACK (test_count), &n_notices);
  start_scramble (f, 4, 64);
  play_at_random (f);
  settle (f);
  g_assert_cmpint (reve_coach_get_waste (f->coach, 0), ==, REVE_WASTE_UNKNOWN);
  assert_status (f, REVE_STATUS_UNPROVEN, NULL, "The shortest route is not proven yet.");

  reve_coach_set_searching_longer (f->coach, TRUE);
  settle (f);
  g_assert_false (reve_coach_is_searching_longer (f->coach));
  g_assert_cmpint (n_notices, ==, 1);
}

static void
test_stopping_forgets_a_pending_plan (Fixture *f, gconstpointer unused)
{
  reve_planner_start (f->planner);
  reve_hint_press (f->hint);
  reve_session_stop (f->session);
  settle (f);

  g_assert_cmpuint (reve_game_get_length (f->game), ==, 0);
  g_assert_false (reve_game_get_state (f->game)->aided);
}

static void
test_pausing_early_keeps_the_plan (Fixture *f, gconstpointer unused)
{
  reve_planner_start (f->planner);
  reve_planner_toggle_playback (f->planner);
  settle (f);

  g_assert_cmpuint (reve_game_get_length (f->game), ==, 13);
  g_assert_false (reve_playback_get_playing (f->playback));
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  add ("/coach/never-errs-whatever-interrupts-it", test_never_errs_whatever_interrupts_it);
  add ("/coach/never-errs-on-a-cycle", test_never_errs_on_a_cycle);
  add ("/coach/reviews-only-while-coaching-is-on", test_reviews_only_while_coaching);
  add ("/coach/counts-the-routes-after-a-win", test_counts_the_routes_after_a_win);
  add ("/coach/a-large-search-is-safe-to-interrupt", test_a_large_search_is_safe_to_interrupt);
  add ("/coach/waste-adds-up-to-the-excess", test_waste_adds_up);
  add ("/coach/admits-what-is-out-of-reach", test_admits_what_is_out_of_reach);
  add ("/hint/shows-and-then-moves", test_a_hint_shows_and_then_moves);
  add ("/hint/no-press-is-dropped", test_no_press_is_dropped);
  add ("/hint/never-circles-without-a-proof", test_hints_without_a_proof_never_circle);
  add ("/plan/proves-the-position-beyond-the-full-stack",
       test_proves_the_position_beyond_the_full_stack);
  add ("/plan/gives-way-to-a-shorter-route", test_a_shorter_route_replaces_the_plan_ahead);
  add ("/plan/lays-a-million-moves", test_lays_a_million_moves);
  add ("/plan/ends-when-the-player-takes-over", test_taking_over_ends_the_laying);
  add ("/plan/calls-five-pegs-best-known", test_calls_five_pegs_best_known);
  add ("/plan/can-be-paused-before-it-arrives", test_pausing_early_keeps_the_plan);
  add ("/plan/is-forgotten-when-stopped-early", test_stopping_forgets_a_pending_plan);

  return g_test_run ();
}
