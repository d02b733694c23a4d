#include "model/puzzles/reve-starter.h"
#include "model/session/reve-outcome.h"
#include "support/test-loop.h"
#include "support/test-plain.h"

/* Level 1.7 is three disks on three pegs. */
#define THREE_DISKS 107
#define AT_PAR "13 12 32 13 21 23 13"
#define ONE_OVER "12 23 12 32 13 21 23 13"
#define TWO_OVER "12 21 13 12 32 13 21 23 13"

static ReveSession *
start_level (guint32 id)
{
  ReveSession *session = reve_session_new ();

  reve_start_level (session, reve_level_find (id));
  return session;
}

static void
settle (ReveSession *session)
{
  test_wait_until (!reve_coach_is_working (reve_session_get_coach (session)));
}

/* Pairs of pegs, counted from 1. */
static void
play (ReveSession *session, const char *moves)
{
  ReveGame *game = reve_session_get_game (session);
  g_auto (GStrv) pairs = g_strsplit (moves, " ", -1);

  for (char **pair = pairs; *pair; pair++) {
    ReveMove move =
      reve_position_top_move (reve_game_get_position (game), (*pair)[0] - '1', (*pair)[1] - '1');

    g_assert_cmpint (reve_game_play (game, move, REVE_AUTHOR_PLAYER), ==, REVE_MOVE_LEGAL);
  }
  settle (session);
}

static void
assert_outcome (ReveSession *session, ReveOutcomeKind kind, int n_stars, const char *detail)
{
  ReveOutcome outcome = reve_outcome_of (session);
  g_autofree char *actual = reve_outcome_describe (&outcome, session);

  g_assert_true (reve_game_is_solved (reve_session_get_game (session)));
  g_assert_cmpint (outcome.kind, ==, kind);
  g_assert_cmpint (outcome.n_stars, ==, n_stars);
  g_assert_cmpstr (actual, ==, detail);
}

static void
test_par (void)
{
  g_autoptr (ReveSession) session = start_level (THREE_DISKS);

  g_assert_false (reve_session_shows_coaching (session));
  play (session, AT_PAR);
  g_assert_true (reve_session_shows_coaching (session));
  assert_outcome (session, REVE_OUTCOME_PERFECT, 3,
                  "Level 1.7 · That is par. It is the only shortest route.");
}

static void
test_detours (void)
{
  g_autoptr (ReveSession) session = start_level (THREE_DISKS);

  play (session, ONE_OVER);
  assert_outcome (session, REVE_OUTCOME_NEAR, 2,
                  "Level 1.7 · Par is 7. The first detour was move 1.");

  reve_session_restart (session);
  play (session, TWO_OVER);
  assert_outcome (session, REVE_OUTCOME_LONG, 1,
                  "Level 1.7 · Par is 7. The first detour was move 1.");
}

static void
test_stepping_back_is_aid_and_restarting_is_not (void)
{
  g_autoptr (ReveSession) session = start_level (THREE_DISKS);

  play (session, ONE_OVER);
  reve_game_seek (reve_session_get_game (session), 0);
  play (session, AT_PAR);
  assert_outcome (session, REVE_OUTCOME_AIDED, 2,
                  "Level 1.7 · That is par. Three stars take a win without help.");

  reve_session_restart (session);
  play (session, AT_PAR);
  g_assert_cmpint (reve_outcome_of (session).n_stars, ==, 3);
}

static void
test_auto_solve (void)
{
  g_autoptr (ReveSession) session = start_level (THREE_DISKS);
  ReveGame *game = reve_session_get_game (session);

  reve_planner_start (reve_session_get_planner (session));
  test_wait_until (reve_game_get_length (game) > 0);
  reve_game_seek (game, REVE_MAX_MOVES);
  assert_outcome (session, REVE_OUTCOME_SHOWN, 0,
                  "Level 1.7 · That is par. Auto Solve earns no stars.");
}

static void
test_one_of_several_routes (void)
{
  g_autoptr (ReveSession) session = reve_session_new ();

  reve_session_start (session, (RevePuzzle[]){ plain_puzzle ("2,1///:///2,1") });
  play (session, "12 14 24");
  assert_outcome (session, REVE_OUTCOME_PERFECT, REVE_NO_STARS,
                  "That is the fewest possible. It is one of 2 shortest routes.");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/outcome/par", test_par);
  g_test_add_func ("/outcome/detours", test_detours);
  g_test_add_func ("/outcome/stepping-back-is-aid-and-restarting-is-not",
                   test_stepping_back_is_aid_and_restarting_is_not);
  g_test_add_func ("/outcome/auto-solve", test_auto_solve);
  g_test_add_func ("/outcome/one-of-several-routes", test_one_of_several_routes);

  return g_test_run ();
}
