#include "model/phases/reve-phases.h"
#include "model/phases/test-plans.h"
#include "support/test-plain.h"

typedef struct {
  ReveGame *game;
  RevePhases *phases;
} Fixture;

static Fixture
watch (ReveGame *game_to_take)
{
  RevePhases *phases = reve_phases_new (game_to_take);

  return (Fixture){ game_to_take, phases };
}

static void
fixture_clear (Fixture *f)
{
  g_assert_finalize_object (f->phases);
  g_assert_finalize_object (f->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, fixture_clear)

static void
assert_place (Fixture *f, guint cursor, const char *call, ReveStatement statement)
{
  const ReveCall *current = reve_call_stack_get_current (reve_phases_get_stack (f->phases));
  g_autofree char *written = reve_call_to_string (current);

  g_assert_cmpuint (reve_game_get_cursor (f->game), ==, cursor);
  g_assert_cmpstr (written, ==, call);
  g_assert_cmpint (current->statement, ==, statement);
}

static void
test_steps (void)
{
  g_auto (Fixture) f = watch (plans_new_solved_classic (3, 4));

  assert_place (&f, 0, "hanoi(4, A, C, B)", REVE_STATEMENT_TEST);
  reve_phases_step_line (f.phases, REVE_STEP_OVER);
  reve_phases_step_line (f.phases, REVE_STEP_INTO);
  assert_place (&f, 0, "hanoi(3, A, B, C)", REVE_STATEMENT_TEST);
  reve_phases_step_line (f.phases, REVE_STEP_OUT);
  assert_place (&f, 7, "hanoi(4, A, C, B)", REVE_STATEMENT_CROSS);
  reve_phases_step_line (f.phases, REVE_STEP_INTO);
  assert_place (&f, 8, "hanoi(4, A, C, B)", REVE_STATEMENT_GATHER);
  reve_game_seek (f.game, 7);
  reve_phases_step_line (f.phases, REVE_STEP_BACK);
  assert_place (&f, 7, "hanoi(0, C, B, A)", REVE_STATEMENT_RETURN);
  reve_phases_restart_call (f.phases, 2);
  assert_place (&f, 4, "hanoi(2, C, B, A)", REVE_STATEMENT_TEST);
}

static void
test_step_back (void)
{
  g_auto (Fixture) f = watch (plans_new_solved_classic (3, 4));

  for (int i = 0; i < 5; i++)
    reve_phases_step_line (f.phases, REVE_STEP_OVER);
  g_assert_true (reve_game_is_solved (f.game));

  reve_phases_step_line (f.phases, REVE_STEP_BACK);
  assert_place (&f, 8, "hanoi(4, A, C, B)", REVE_STATEMENT_GATHER);
  reve_phases_step_line (f.phases, REVE_STEP_BACK);
  reve_phases_step_line (f.phases, REVE_STEP_BACK);
  assert_place (&f, 0, "hanoi(4, A, C, B)", REVE_STATEMENT_PARK);
}

static void
test_seeks (void)
{
  g_auto (Fixture) f = watch (plans_new_solved_classic (3, 4));

  reve_game_seek (f.game, 4);
  assert_place (&f, 4, "hanoi(1, C, A, B)", REVE_STATEMENT_CROSS);
  reve_game_seek (f.game, 15);
  g_assert_cmpint (reve_phases_get_stack (f.phases)->n_calls, ==, 0);
  reve_game_seek (f.game, 0);
  assert_place (&f, 0, "hanoi(4, A, C, B)", REVE_STATEMENT_TEST);
}

static void
test_plan_cut_short (void)
{
  g_auto (Fixture) f = watch (plans_new_solved_classic (3, 4));

  reve_game_drop_moves (f.game, 7);
  reve_phases_step_line (f.phases, REVE_STEP_OUT);
  assert_place (&f, 7, "hanoi(4, A, C, B)", REVE_STATEMENT_CROSS);
}

static gboolean
has_code (const char *puzzle_text, const char *moves)
{
  RevePuzzle puzzle = plain_puzzle (puzzle_text);
  g_auto (Fixture) f = watch (reve_game_new (&puzzle));

  for (; *moves != '\0'; moves += 2)
    reve_game_play (
      f.game,
      reve_position_top_move (reve_game_get_position (f.game), moves[0] - '1', moves[1] - '1'),
      REVE_AUTHOR_PLAYER);
  plans_solve (f.game);
  return reve_phases_get_stack (f.phases) != NULL;
}

static void
test_only_the_program (void)
{
  g_assert_true (has_code ("3,2,1//", ""));
  g_assert_true (has_code ("5,4,3,2,1//", "1312"));
  g_assert_true (has_code ("/3,2,1//:3,2,1///", ""));
  g_assert_false (has_code ("3,2,1////", ""));
  g_assert_false (has_code ("3/2,1/", ""));
  g_assert_false (has_code ("2,1//3", ""));
  g_assert_false (has_code ("3,2,1///", "13"));
}

/* These moves are the function's own for two disks, but under rules it would be a false promise. */
static void
test_restricted_rules (void)
{
  static const ReveMove moves[] = { { 0, 0, 1 }, { 1, 0, 2 }, { 0, 1, 2 } };
  RevePuzzle puzzle = reve_puzzle_classic (3, 2);

  g_assert_true (reve_rules_parse ("12,13,23,31", &puzzle.rules, NULL));
  for (ReveAuthor author = REVE_AUTHOR_SOLVER; author <= REVE_AUTHOR_IMPORT; author++) {
    g_auto (Fixture) f = watch (reve_game_new (&puzzle));

    reve_game_append_moves (f.game, moves, G_N_ELEMENTS (moves), author);
    g_assert_true (reve_timeline_ends_at_goal (reve_game_get_timeline (f.game)));
    g_assert_false (reve_phases_get_available (f.phases));
    g_assert_null (reve_phases_get_stack (f.phases));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/lines/steps-move-the-cursor", test_steps);
  g_test_add_func ("/lines/a-step-back-undoes-the-last-step", test_step_back);
  g_test_add_func ("/lines/follows-a-seek", test_seeks);
  g_test_add_func ("/lines/stops-where-the-plan-does", test_plan_cut_short);
  g_test_add_func ("/lines/claims-only-the-programs-moves", test_only_the_program);
  g_test_add_func ("/lines/claims-nothing-under-restricted-rules", test_restricted_rules);

  return g_test_run ();
}
