#include "core/learn/reve-exercise-words.h"
#include "core/learn/reve-program.h"

#define MOST_DISKS 10

/* From the three calls as they are written, without their names: "n - 1, source, spare, target". */
static ReveExercise
write_calls (int n_pegs, const char *park, const char *cross, const char *gather)
{
  const char *calls[] = { park, cross, gather };
  ReveExercise exercise = reve_exercise_blank (n_pegs);

  exercise.has_base_case = TRUE;
  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++) {
    g_auto (GStrv) words = g_strsplit (calls[stage], ", ", -1);

    g_assert_cmpint (g_strv_length (words), ==, reve_exercise_count_arguments (n_pegs, stage));
    for (int i = 0; words[i]; i++) {
      const char *const *choices = reve_exercise_get_choices (n_pegs, i);

      for (int choice = 0; choices[choice]; choice++)
        if (g_str_equal (choices[choice], words[i]))
          exercise.arguments[stage][i] = choice;
      g_assert_cmpint (exercise.arguments[stage][i], !=, REVE_BLANK);
    }
  }

  return exercise;
}

static void
assert_run (ReveExercise exercise, int n_disks, const char *stack, const char *ending)
{
  g_autoptr (ReveTrial) trial = reve_exercise_run (&exercise, n_disks);
  g_autoptr (GString) calls = g_string_new (NULL);
  g_autofree char *told = reve_describe_trial (trial);

  for (int i = trial->last_call; i >= 0; i = reve_trial_get_call (trial, i)->caller) {
    g_autofree char *call = reve_trial_call_to_string (reve_trial_get_call (trial, i));

    g_string_prepend (calls, calls->len > 0 ? " " : "");
    g_string_prepend (calls, call);
  }

  g_assert_cmpstr (calls->str, ==, stack);
  g_assert_cmpstr (told, ==, ending);
}

static void
test_answer (void)
{
  /* OEIS A007664 */
  static const guint on_four_pegs[MOST_DISKS] = { 1, 3, 5, 9, 13, 17, 25, 33, 41, 49 };

  for (int n_pegs = 3; n_pegs <= 4; n_pegs++) {
    for (int n_disks = 1; n_disks <= MOST_DISKS; n_disks++) {
      ReveExercise answer = reve_exercise_answer (n_pegs);
      g_autoptr (ReveTrial) trial = reve_exercise_run (&answer, n_disks);
      g_autoptr (ReveRoute) route = reve_route_new ();
      ReveRouteIter iter;
      ReveMove move;

      g_assert_cmpint (trial->outcome, ==, REVE_TRIAL_SOLVED);
      g_assert_cmpuint (trial->moves->len, ==,
                        n_pegs == 3 ? (1U << n_disks) - 1 : on_four_pegs[n_disks - 1]);

      reve_route_append_transfer (route, (ReveTransfer){ reve_disks_first (n_disks), 0, n_pegs - 1,
                                                         reve_pegs_first (n_pegs) });
      reve_route_iter_init (&iter, route);
      for (guint i = 0; reve_route_iter_next (&iter, &move); i++) {
        const ReveTrialCall *mover =
          reve_trial_get_call (trial, g_array_index (trial->movers, int, i));
        ReveMove made = g_array_index (trial->moves, ReveMove, i);

        g_assert_true (reve_move_equal (made, move));
        g_assert_cmpint (mover->pegs[REVE_PARAMETER_SOURCE], ==, made.from);
        g_assert_cmpint (mover->pegs[REVE_PARAMETER_TARGET], ==, made.to);
      }
    }
  }
}

static void
test_answer_is_listed (void)
{
  for (ReveLanguage language = 0; language < REVE_N_LANGUAGES; language++) {
    for (int n_pegs = 3; n_pegs <= 4; n_pegs++) {
      ReveExercise answer = reve_exercise_answer (n_pegs);

      for (const ReveSourceLine *line = reve_program_get_function (
             language, n_pegs == 3 ? REVE_FUNCTION_HANOI : REVE_FUNCTION_REVE);
           line->text != NULL; line++) {
        ReveStage stage = line->statement - REVE_STATEMENT_PARK;
        g_autoptr (GString) call = g_string_new ("(");

        if (line->statement < REVE_STATEMENT_PARK ||
            reve_exercise_count_arguments (n_pegs, stage) == 0)
          continue;

        for (int i = 0; i < reve_exercise_count_arguments (n_pegs, stage); i++)
          g_string_append_printf (
            call, "%s%s", i > 0 ? ", " : "",
            reve_exercise_get_choices (n_pegs, i)[answer.arguments[stage][i]]);
        g_assert_nonnull (strstr (line->text, g_string_append_c (call, ')')->str));
      }
    }
  }
}

static void
test_illegal_move (void)
{
  assert_run (write_calls (3, "n - 1, source, target, spare", "", "n - 1, spare, target, source"),
              3, "hanoi(3, A, C, B) hanoi(2, A, C, B)",
              "Move 2, made by hanoi(2, A, C, B), is illegal. Disk 2 cannot go on disk 1.");
  assert_run (write_calls (3, "n - 1, source, spare, target", "", "n - 1, source, target, spare"),
              2, "hanoi(2, A, C, B) hanoi(1, A, C, B)",
              "Move 3, made by hanoi(1, A, C, B), is illegal. Peg A is empty.");

  /* The crossing uses the peg that the parked disk is on. */
  assert_run (write_calls (4, "k, source, park, target, spare", "n - k, source, target, park",
                           "k, park, target, source, spare"),
              3, "reve(3, A, D, B, C) hanoi(2, A, D, B) hanoi(1, A, B, D)",
              "Move 2, made by hanoi(1, A, B, D), is illegal. Disk 2 cannot go on disk 1.");
}

static void
test_endless (void)
{
  ReveExercise three = reve_exercise_answer (3);
  ReveExercise four = reve_exercise_answer (4);

  three.has_base_case = four.has_base_case = FALSE;
  assert_run (three, 1, "hanoi(1, A, C, B) hanoi(0, A, B, C) hanoi(-1, A, C, B) hanoi(-2, A, B, C)",
              "The calls never end: nothing stops them when no disks are left.");
  assert_run (four, 1, "reve(1, A, D, B, C) reve(0, A, B, C, D) reve(0, A, C, D, B)",
              "The calls never end: nothing stops them when no disks are left.");
  assert_run (write_calls (3, "n, source, spare, target", "", "n, spare, target, source"), 3,
              "hanoi(3, A, C, B) hanoi(3, A, B, C)",
              "The calls never end: hanoi(3, A, B, C) has as many disks as its caller.");
  assert_run (write_calls (3, "n - 2, source, spare, target", "", "n - 1, spare, target, source"),
              1, "hanoi(1, A, C, B) hanoi(-1, A, B, C) hanoi(-3, A, C, B)",
              "The calls never end: the number of disks has jumped past 0.");
}

static void
test_unfinished (void)
{
  assert_run (write_calls (3, "n - 1, source, spare, target", "", "n - 1, spare, source, target"),
              2, "",
              "hanoi(2, A, C, B) has returned after 3 moves, but the stack is not on peg C.");
}

static void
assert_advice (ReveExercise exercise, int n_disks, const char *beginning)
{
  g_autoptr (ReveTrial) trial = reve_exercise_run (&exercise, n_disks);

  g_assert_true (g_str_has_prefix (reve_advise_on_trial (&exercise, trial), beginning));
}

static void
test_advice (void)
{
  ReveExercise wrong_last =
    write_calls (3, "n - 1, source, spare, target", "", "n - 1, spare, target, spare");

  assert_advice (wrong_last, 2, "It works for this stack");
  assert_advice (wrong_last, 3, "Look at the last call.");
  wrong_last.has_base_case = FALSE;
  assert_advice (wrong_last, 3, "Give the function a base case");

  assert_advice (write_calls (4, "k, source, spare, park, target", "n - k, source, target, park",
                              "k, spare, target, park, source"),
                 8, "Your function is right.");
  assert_advice (write_calls (4, "k, source, spare, park, target", "n - k, source, target, spare",
                              "k, spare, target, park, source"),
                 8, "Look at the second call.");
}

/* The verdict on the text must be the one that running it gives. */
static gboolean
check_verdict (const ReveExercise *exercise)
{
  gboolean solves = TRUE;

  for (int n_disks = 1; solves && n_disks <= MOST_DISKS; n_disks++) {
    g_autoptr (ReveTrial) trial = reve_exercise_run (exercise, n_disks);
    g_autofree char *told = reve_describe_trial (trial);

    g_assert_null (strstr (told, "(null)"));
    solves = trial->outcome == REVE_TRIAL_SOLVED;
  }

  g_assert_cmpint (solves, ==,
                   exercise->has_base_case &&
                     reve_exercise_find_wrong_call (exercise) == REVE_N_STAGES);
  return solves;
}

/* Counts like an odometer through the choices of a call, and returns FALSE on coming round. */
static gboolean
next_call (ReveExercise *exercise, ReveStage stage)
{
  for (int i = 0; i < reve_exercise_count_arguments (exercise->n_pegs, stage); i++) {
    if (reve_exercise_get_choices (exercise->n_pegs, i)[++exercise->arguments[stage][i]])
      return TRUE;
    exercise->arguments[stage][i] = 0;
  }

  return FALSE;
}

static void
test_every_function_on_three_pegs (void)
{
  ReveExercise exercise = { .n_pegs = 3 };
  int n_right = 0;

  for (int base = 0; base <= 1; base++) {
    exercise.has_base_case = base;
    do
      n_right += check_verdict (&exercise);
    while (next_call (&exercise, REVE_STAGE_PARK) || next_call (&exercise, REVE_STAGE_GATHER));
  }

  g_assert_cmpint (n_right, ==, 1);
}

static void
test_every_wrong_call_on_four_pegs (void)
{
  /* The two spares of a call may come in either order. */
  static const int n_right_calls[REVE_N_STAGES] = { 2, 1, 2 };

  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++) {
    ReveExercise exercise = reve_exercise_answer (4);
    int n_right = 0;

    for (int i = 0; i < REVE_EXERCISE_MAX_ARGUMENTS; i++)
      exercise.arguments[stage][i] = 0;
    do
      n_right += check_verdict (&exercise);
    while (next_call (&exercise, stage));

    g_assert_cmpint (n_right, ==, n_right_calls[stage]);
  }
}

static void
test_random_functions_on_four_pegs (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1941);

  for (int round = 0; round < 20000; round++) {
    ReveExercise exercise = reve_exercise_answer (4);

    for (int n_changes = g_rand_int_range (rand, 1, 9); n_changes > 0; n_changes--) {
      int argument = g_rand_int_range (rand, 0, REVE_EXERCISE_MAX_ARGUMENTS);

      exercise.arguments[g_rand_int_range (rand, 0, REVE_N_STAGES)][argument] =
        g_rand_int_range (rand, 0, argument == 0 ? 5 : 4);
    }
    check_verdict (&exercise);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/exercise/answer-makes-the-solver's-moves", test_answer);
  g_test_add_func ("/exercise/answer-is-the-listing-in-every-language", test_answer_is_listed);
  g_test_add_func ("/exercise/stops-at-the-first-illegal-move", test_illegal_move);
  g_test_add_func ("/exercise/says-why-calls-never-end", test_endless);
  g_test_add_func ("/exercise/notices-a-legal-run-that-misses-the-goal", test_unfinished);
  g_test_add_func ("/exercise/points-at-the-first-wrong-call", test_advice);
  g_test_add_func ("/exercise/one-function-in-all-is-right-on-three-pegs",
                   test_every_function_on_three_pegs);
  g_test_add_func ("/exercise/judges-every-change-of-one-call-on-four-pegs",
                   test_every_wrong_call_on_four_pegs);
  g_test_add_func ("/exercise/judges-seeded-functions-on-four-pegs",
                   test_random_functions_on_four_pegs);

  return g_test_run ();
}
