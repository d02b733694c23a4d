#include "core/learn/reve-split-plan.h"
#include "core/puzzle/reve-frame-stewart.h"
#include "core/solver/routes/reve-short-route.h"
#include "core/solver/routes/reve-subproblem.h"
#include "model/phases/reve-phases.h"
#include "support/test-loop.h"
#include "support/test-plain.h"
#include "test-plans.h"

/* At every move from this one on, the path ends in that move, and what is dimmed stays put. */
static void
assert_follows (RevePhases *phases, ReveGame *game, guint first)
{
  for (guint i = first; i < reve_game_get_length (game); i++) {
    ReveMove move = reve_timeline_get_move (reve_game_get_timeline (game), i);
    const RevePhasePath *path = reve_phases_get_path (phases);

    reve_game_seek (game, i);
    g_assert_true (reve_phases_get_available (phases));
    g_assert_true (reve_move_equal (move, reve_phase_get_move (&path->phases[path->length - 1])));
    g_assert_false (reve_phases_get_parked (phases) &
                    path->phases[path->length - 1].transfer.disks);
    g_assert_false (reve_phases_get_out_of_use (phases) & (1U << move.from | 1U << move.to));
  }
}

static void
test_parked (void)
{
  g_autoptr (ReveGame) game = plans_new_solved_classic (4, 6);
  g_autoptr (RevePhases) phases = reve_phases_new (game);

  /* 17 moves: 5 to park three disks, 7 to cross with the others, and 5 to gather. */
  for (guint i = 5; i < 12; i++) {
    reve_game_seek (game, i);
    g_assert_cmphex (reve_phases_get_parked (phases), ==, 0x7);
    g_assert_cmphex (reve_phases_get_out_of_use (phases), ==, 0x2);
  }
  reve_game_seek (game, 12);
  g_assert_cmphex (reve_phases_get_parked (phases), ==, 0);

  reve_game_seek (game, 17);
  g_assert_true (reve_phases_get_available (phases));
  g_assert_null (reve_phases_get_current (phases));
}

static void
test_available (void)
{
  RevePuzzle puzzle = reve_puzzle_classic (4, 6);
  g_autoptr (ReveGame) game = reve_game_new (&puzzle);
  g_autoptr (RevePhases) phases = reve_phases_new (game);
  int n_notified = 0;
  int n_changed = 0;

  g_signal_connect_swapped (phases, "notify::available", G_CALLBACK (test_count), &n_notified);
  g_signal_connect_swapped (phases, "notify::path", G_CALLBACK (test_count), &n_changed);

  reve_game_play (game, (ReveMove){ 0, 0, 2 }, REVE_AUTHOR_PLAYER);
  g_assert_false (reve_phases_get_available (phases));
  g_assert_cmpint (n_changed, ==, 0);

  plans_solve (game);
  reve_game_seek (game, 6);
  g_assert_true (reve_phases_get_available (phases));
  g_assert_cmpint (n_notified, ==, 1);
  g_assert_cmpint (n_changed, ==, 2);

  /* The player takes over, by undoing the last move. */
  reve_game_play (game,
                  reve_move_reverse (reve_timeline_get_move (reve_game_get_timeline (game), 5)),
                  REVE_AUTHOR_PLAYER);
  g_assert_false (reve_phases_get_available (phases));
  g_assert_cmphex (reve_phases_get_parked (phases), ==, 0);
  g_assert_cmpint (n_notified, ==, 2);

  /* What was played of the plan can still be looked at. */
  reve_game_seek (game, 3);
  g_assert_true (reve_phases_get_available (phases));

  reve_game_restart (game);
  g_assert_false (reve_phases_get_available (phases));
  reve_game_restore_previous (game);
  g_assert_true (reve_phases_get_available (phases));
}

static void
test_midway (void)
{
  for (int n_pegs = 3; n_pegs <= 6; n_pegs++) {
    RevePuzzle puzzle = reve_puzzle_classic (n_pegs, n_pegs == 3 ? 5 : 9);
    g_autoptr (ReveRoute) route = reve_short_route (&puzzle, REVE_EFFORT_QUICK, NULL);

    for (guint n_played = 1; n_played < reve_route_get_length (route); n_played++) {
      g_autoptr (ReveGame) game = reve_game_new (&puzzle);
      g_autoptr (RevePhases) phases = reve_phases_new (game);

      plans_append (game, route, 0, n_played, REVE_AUTHOR_PLAYER);
      plans_solve (game);
      assert_follows (phases, game, 0);
    }
  }
}

/* Any split, or halving for 0, and from then on the best; always on the leftmost spare peg. */
static void
append_leftmost (ReveRoute *route, ReveTransfer transfer, int split, gboolean halves)
{
  int n_disks = reve_disks_count (transfer.disks);
  int n_pegs = reve_pegs_count (transfer.usable);
  ReveTransfer stages[REVE_N_STAGES];

  if (n_disks == 1 || n_pegs == 3) {
    reve_route_append_transfer (route, transfer);
    return;
  }

  if (split == 0)
    split = halves ? n_disks / 2 : reve_frame_stewart_split (n_pegs, n_disks);
  reve_transfer_split (transfer, split, reve_pegs_leftmost (reve_transfer_get_spares (transfer)),
                       stages);
  for (int stage = 0; stage < REVE_N_STAGES; stage++)
    append_leftmost (route, stages[stage], 0, halves);
}

static void
assert_follows_leftmost (int n_pegs, int split, gboolean halves, guint n_played, guint last)
{
  RevePuzzle puzzle = reve_puzzle_classic (n_pegs, 11);
  g_autoptr (ReveRoute) route = reve_route_new ();
  g_autoptr (ReveGame) game = reve_game_new (&puzzle);
  g_autoptr (RevePhases) phases = reve_phases_new (game);

  append_leftmost (route,
                   (ReveTransfer){ reve_disks_first (11), 0, n_pegs - 1, reve_pegs_first (n_pegs) },
                   split, halves);
  plans_append (game, route, 0, n_played, REVE_AUTHOR_PLAYER);
  plans_append (game, route, n_played, last, REVE_AUTHOR_SOLVER);
  assert_follows (phases, game, 0);
}

static void
test_older_plans (void)
{
  for (int n_pegs = 4; n_pegs <= 6; n_pegs++) {
    for (guint n = 1; n < reve_frame_stewart_length (n_pegs, 11); n++) {
      assert_follows_leftmost (n_pegs, 0, FALSE, n, G_MAXUINT);
      assert_follows_leftmost (n_pegs, 0, FALSE, 0, n);
    }
    for (int split = 0; split < 11; split++)
      assert_follows_leftmost (n_pegs, split, split == 0, 0, G_MAXUINT);
  }
}

static void
test_saved_plan (void)
{
  /* Auto Solve's moves for 8 disks, as saved games of formats 1 and 2 hold them. */
  const char *moves = "12 14 13 43 23 14 12 42 31 34 32 42 12 14 13 43 14 "
                      "31 34 14 23 24 21 41 31 23 24 34 12 13 14 34 24 ";
  RevePuzzle puzzle = reve_puzzle_classic (4, 8);
  g_autoptr (ReveGame) game = reve_game_new (&puzzle);
  g_autoptr (RevePhases) phases = reve_phases_new (game);
  ReveTimeline *timeline = reve_timeline_new (&puzzle);

  for (; *moves != '\0'; moves += 3)
    reve_timeline_append (
      timeline,
      reve_position_top_move (reve_timeline_get_end (timeline), moves[0] - '1', moves[1] - '1'),
      REVE_AUTHOR_SOLVER);

  g_assert_true (reve_timeline_ends_at_goal (timeline));
  reve_game_replace (game, reve_game_state_new_take (timeline));
  assert_follows (phases, game, 0);
  g_assert_null (reve_phases_get_stack (phases));
}

static void
test_rejoining (void)
{
  RevePuzzle puzzle = reve_puzzle_classic (4, 10);
  const ReveMove strays[] = { { 0, 0, 3 }, { 1, 0, 2 }, { 2, 0, 1 },
                              { 0, 3, 1 }, { 1, 2, 3 }, { 0, 1, 0 } };
  g_autoptr (ReveRoute) route = reve_short_route (&puzzle, REVE_EFFORT_QUICK, NULL);
  g_autoptr (ReveRoute) back = reve_route_new_rejoining (route, strays, G_N_ELEMENTS (strays));
  g_autoptr (ReveGame) game = reve_game_new (&puzzle);
  g_autoptr (RevePhases) phases = reve_phases_new (game);

  reve_game_append_moves (game, strays, G_N_ELEMENTS (strays), REVE_AUTHOR_PLAYER);
  plans_append (game, back, 0, G_MAXUINT, REVE_AUTHOR_SOLVER);
  reve_game_seek (game, G_N_ELEMENTS (strays));
  g_assert_false (reve_phases_get_available (phases));
  assert_follows (phases, game, 2 * G_N_ELEMENTS (strays));
}

static void
test_scramble (void)
{
  RevePuzzle puzzle = plain_puzzle ("15,11/12,8,2,1/13,4/14,10,9,7,6,5,3");
  g_autoptr (ReveGame) game = reve_game_new (&puzzle);
  g_autoptr (RevePhases) phases = reve_phases_new (game);

  plans_solve (game);
  g_assert_false (reve_phases_get_available (phases));
  reve_phases_step (phases, REVE_STEP_OVER);
  g_assert_cmpuint (reve_game_get_cursor (game), ==, 0);
}

static void
test_batches (void)
{
  RevePuzzle puzzle = reve_puzzle_classic (4, 30);
  g_autoptr (ReveRoute) route = reve_short_route (&puzzle, REVE_EFFORT_QUICK, NULL);
  g_autoptr (ReveGame) game = reve_game_new (&puzzle);
  g_autoptr (RevePhases) phases = reve_phases_new (game);

  for (guint first = 0; first < 1025; first += 100) {
    plans_append (game, route, first, first + 100, REVE_AUTHOR_SOLVER);
    assert_follows (phases, game, first);
    g_assert_cmpuint (reve_phases_get_path (phases)->phases[0].length, ==, 1025);
  }
}

static void
test_other_splits (void)
{
  RevePuzzle puzzle = reve_puzzle_classic (3, 1);
  g_autoptr (ReveGame) game = reve_game_new (&puzzle);
  g_autoptr (RevePhases) phases = reve_phases_new (game);

  for (int n_pegs = 4; n_pegs <= REVE_MAX_PEGS; n_pegs++) {
    for (int split = REVE_SPLIT_HALVE; split < 11; split++) {
      ReveSplitPlan plan = { n_pegs, 11, split };

      reve_game_replace (game, reve_split_plan_to_game (plan));
      g_assert_cmpint (reve_disks_count (reve_phases_get_current (phases)->transfer.disks), ==,
                       split == REVE_SPLIT_HALVE ? 5 : split);
      assert_follows (phases, game, 0);
    }
  }
}

static void
test_opened_list (void)
{
  RevePuzzle puzzle = reve_puzzle_classic (4, 9);
  g_autoptr (ReveRoute) route =
    reve_split_plan_to_route ((ReveSplitPlan){ 4, 9, REVE_SPLIT_HALVE });
  g_autoptr (ReveGame) game = reve_game_new (&puzzle);
  g_autoptr (RevePhases) phases = reve_phases_new (game);

  plans_append (game, route, 0, G_MAXUINT, REVE_AUTHOR_IMPORT);
  g_assert_cmphex (reve_phases_get_current (phases)->transfer.disks, ==, 0xf);
  assert_follows (phases, game, 0);

  reve_game_start (game, &puzzle);
  g_assert_false (reve_phases_get_available (phases));
}

static void
assert_at (RevePhases *phases, ReveGame *game, guint cursor, int depth, ReveStage stage)
{
  g_assert_cmpuint (reve_game_get_cursor (game), ==, cursor);
  g_assert_cmpint (reve_phases_get_current (phases)->depth, ==, depth);
  g_assert_cmpint (reve_phases_get_current (phases)->stage, ==, stage);
}

static void
test_steps (void)
{
  /* 49 moves: park 17 (5 + 7 + 5), cross 15 (7 + 1 + 7), gather 17. */
  g_autoptr (ReveGame) game = plans_new_solved_classic (4, 10);
  g_autoptr (RevePhases) phases = reve_phases_new (game);

  assert_at (phases, game, 0, 1, REVE_STAGE_PARK);
  reve_phases_step (phases, REVE_STEP_INTO);
  assert_at (phases, game, 0, 2, REVE_STAGE_PARK);
  reve_phases_step (phases, REVE_STEP_OVER);
  assert_at (phases, game, 5, 2, REVE_STAGE_CROSS);
  reve_phases_step (phases, REVE_STEP_OVER);
  reve_phases_step (phases, REVE_STEP_OVER);
  assert_at (phases, game, 17, 1, REVE_STAGE_CROSS);

  reve_phases_step (phases, REVE_STEP_INTO);
  reve_phases_step (phases, REVE_STEP_OVER);
  assert_at (phases, game, 24, 2, REVE_STAGE_CROSS);
  reve_phases_step (phases, REVE_STEP_INTO);
  assert_at (phases, game, 25, 2, REVE_STAGE_GATHER);
  reve_phases_step (phases, REVE_STEP_INTO);
  reve_phases_step (phases, REVE_STEP_OUT);
  assert_at (phases, game, 32, 1, REVE_STAGE_GATHER);

  reve_phases_step (phases, REVE_STEP_OUT);
  g_assert_true (reve_game_is_solved (game));
}

static void
test_steps_stay_in_plan (void)
{
  RevePuzzle puzzle = plain_puzzle ("6,5/3,2,1//4");
  g_autoptr (ReveGame) game = reve_game_new (&puzzle);
  g_autoptr (RevePhases) phases = reve_phases_new (game);
  RevePhase root;

  plans_solve (game);
  root = reve_phases_get_path (phases)->phases[0];
  g_assert_cmpuint (root.length, ==, 17);

  reve_phases_step (phases, REVE_STEP_OVER);
  assert_at (phases, game, 6, 1, REVE_STAGE_GATHER);
  reve_phases_seek (phases, &root);
  assert_at (phases, game, 0, 1, REVE_STAGE_CROSS);
}

static void
test_finalised (void)
{
  g_autoptr (ReveGame) game = plans_new_solved_classic (4, 3);

  g_assert_finalize_object (reve_phases_new (game));
  reve_game_seek (game, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/phases/name-the-parked-disks-during-the-crossing", test_parked);
  g_test_add_func ("/phases/come-and-go-with-the-plan", test_available);
  g_test_add_func ("/phases/hold-for-a-plan-begun-midway", test_midway);
  g_test_add_func ("/phases/hold-for-plans-that-always-park-leftmost", test_older_plans);
  g_test_add_func ("/phases/hold-for-an-older-saved-plan", test_saved_plan);
  g_test_add_func ("/phases/hold-once-a-plan-has-rejoined-the-route", test_rejoining);
  g_test_add_func ("/phases/are-not-claimed-for-a-scramble", test_scramble);
  g_test_add_func ("/phases/hold-while-a-plan-arrives-in-batches", test_batches);
  g_test_add_func ("/phases/hold-for-every-other-split-and-for-halving", test_other_splits);
  g_test_add_func ("/phases/hold-for-an-opened-list", test_opened_list);
  g_test_add_func ("/phases/step-like-a-debugger", test_steps);
  g_test_add_func ("/phases/never-seek-outside-the-plan", test_steps_stay_in_plan);
  g_test_add_func ("/phases/are-finalised", test_finalised);

  return g_test_run ();
}
