/* The call stack against Python's own, as it runs the program that Copy gives. */
#include <gio/gio.h>

#include "core/learn/reve-program.h"
#include "core/solver/routes/reve-subproblem.h"

#define MOST_DISKS 10

typedef void (*StepFunc) (ReveCallStack *stack);

static ReveTransfer
classic (int n_pegs, int n_disks)
{
  return (ReveTransfer){ reve_disks_first (n_disks), 0, n_pegs - 1, reve_pegs_first (n_pegs) };
}

/* A line for each statement that runs, and an empty one for the end. */
static GStrv
trace_python (ReveTransfer whole)
{
  g_autofree char *program = reve_program_write (REVE_LANGUAGE_PYTHON, whole);
  const char *tracer = g_test_get_filename (G_TEST_DIST, "core", "learn", "trace-calls.py", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) python =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, "python3", tracer, program, NULL);
  g_autofree char *output = NULL;

  g_assert_no_error (error);
  g_assert_true (g_subprocess_communicate_utf8 (python, NULL, NULL, &output, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (python));
  return g_strsplit (output, "\n", -1);
}

static void
assert_stands_at (const ReveCallStack *stack, GStrv listing, const char *traced)
{
  int n_pegs = reve_pegs_count (stack->recursion.whole.usable);
  const ReveCall *current = reve_call_stack_get_current (stack);
  g_autoptr (GString) text = g_string_new (NULL);

  if (current != NULL)
    g_string_printf (
      text, "%" G_GUINT64_FORMAT "|%s", reve_call_stack_count_moves (stack),
      g_strchug (listing[reve_program_find_line (REVE_LANGUAGE_PYTHON, n_pegs, current)]));
  for (int depth = 0; depth < stack->n_calls; depth++) {
    g_autofree char *call = reve_call_to_string (&stack->calls[depth]);

    g_string_append_printf (text, "|%s", call);
  }

  g_assert_cmpstr (text->str, ==, traced);
}

static int
count_calls (const char *traced)
{
  int n_bars = 0;

  for (const char *bar = strchr (traced, '|'); bar != NULL; bar = strchr (bar + 1, '|'))
    n_bars++;

  return MAX (n_bars - 1, 0);
}

/* The first later line of the trace with no more calls open than this. */
static const char *
find_next (GStrv trace, int index, int most_calls)
{
  do
    index++;
  while (count_calls (trace[index]) > most_calls);

  return trace[index];
}

static void
assert_step (const ReveCallStack *from, StepFunc step, GStrv listing, const char *traced)
{
  ReveCallStack stack = *from;

  step (&stack);
  assert_stands_at (&stack, listing, traced);
}

static void
compare_with_python (ReveTransfer whole)
{
  g_auto (GStrv) trace = trace_python (whole);
  g_auto (GStrv) listing = reve_program_list (REVE_LANGUAGE_PYTHON, reve_pegs_count (whole.usable));
  ReveCallStack stack, sought;
  guint64 n_moves = 0;
  int index = 0;
  int most_calls = 0;

  reve_call_stack_init (&stack, whole);
  reve_call_stack_init (&sought, whole);
  for (; *trace[index] != '\0'; index++) {
    int n_calls = count_calls (trace[index]);
    ReveCodePlace place = reve_call_stack_get_place (&stack);

    assert_stands_at (&stack, listing, trace[index]);
    assert_step (&stack, reve_call_stack_step_over, listing, find_next (trace, index, n_calls));
    assert_step (&stack, reve_call_stack_step_out, listing, find_next (trace, index, n_calls - 1));
    assert_step (&stack, reve_call_stack_step_back, listing, trace[MAX (index - 1, 0)]);
    most_calls = MAX (most_calls, n_calls);
    reve_call_stack_go_to (&sought, &place);
    assert_stands_at (&sought, listing, trace[index]);
    if (strstr (trace[index], "|move(") != NULL) {
      reve_call_stack_seek (&sought, n_moves++);
      assert_stands_at (&sought, listing, trace[index]);
    }
    reve_call_stack_step_into (&stack);
  }

  g_assert_cmpint (stack.n_calls, ==, 0);
  g_assert_cmpint (reve_call_stack_get_most_calls (&stack), ==, most_calls);
  g_assert_cmpuint (reve_call_stack_count_moves (&stack), ==, n_moves);
  assert_step (&stack, reve_call_stack_step_back, listing, trace[index - 1]);
  assert_step (&stack, reve_call_stack_step_into, listing, "");
  assert_step (&stack, reve_call_stack_step_out, listing, "");
  reve_call_stack_seek (&sought, n_moves);
  assert_stands_at (&sought, listing, "");
}

static void
test_every_size (gconstpointer n_pegs)
{
  for (int n_disks = 1; n_disks <= MOST_DISKS; n_disks++)
    compare_with_python (classic (GPOINTER_TO_INT (n_pegs), n_disks));
}

static void
test_other_pegs (void)
{
  compare_with_python ((ReveTransfer){ reve_disks_first (4), 2, 1, reve_pegs_first (3) });
  compare_with_python ((ReveTransfer){ reve_disks_first (7), 2, 0, reve_pegs_first (4) });
}

/* Move m of three pegs is that of the disk which the trailing zeros of m count. */
static void
test_million_moves (void)
{
  ReveCallStack stack;

  reve_call_stack_init (&stack, classic (3, 20));
  for (int i = 0; i < 1000; i++) {
    guint number = i < 20 ? 1U << i : (guint) g_test_rand_int_range (1, 1 << 20);
    int disk = __builtin_ctz (number);

    reve_call_stack_seek (&stack, number - 1);
    g_assert_cmpint (stack.n_calls, ==, 20 - disk);
    g_assert_cmpuint (reve_call_stack_get_current (&stack)->phase.transfer.disks, ==,
                      reve_disks_first (disk + 1));
    g_assert_cmpuint (reve_call_stack_count_moves (&stack), ==, number - 1);
  }
}

static void
test_outside (void)
{
  ReveCallStack stack;
  ReveDisks disks;
  RevePegs pegs;

  /* Five disks park on B in 13 moves. The crossing of 6, 7 and 8 moves disk 7 second. */
  reve_call_stack_init (&stack, classic (4, 8));
  reve_call_stack_seek (&stack, 14);
  reve_call_stack_get_outside (&stack, &disks, &pegs);

  g_autofree char *split = reve_call_split_to_string (reve_call_stack_get_waiting (&stack));

  g_assert_cmphex (disks, ==, 0x9f);
  g_assert_cmphex (pegs, ==, 0x2);
  g_assert_cmpstr (split, ==, "k = 5");
}

static void
test_nothing_parked (void)
{
  ReveCallStack stack;
  ReveDisks disks;
  RevePegs pegs;

  for (reve_call_stack_init (&stack, classic (4, 8)); stack.n_calls > 0;
       reve_call_stack_step_into (&stack)) {
    const ReveCall *waiting = reve_call_stack_get_waiting (&stack);
    g_autofree char *split = waiting ? reve_call_split_to_string (waiting) : NULL;

    reve_call_stack_get_outside (&stack, &disks, &pegs);
    g_assert_cmpint (pegs != 0, ==, waiting != NULL && !g_str_equal (split, "k = 0"));
  }
}

static void
test_is_program (void)
{
  ReveRecursion usual = reve_recursion_with_split (classic (4, 8), 5);
  ReveRecursion as_short = reve_recursion_with_split (classic (4, 8), 4);
  ReveRecursion halving = reve_recursion_halving (classic (4, 10));
  ReveRecursion five_pegs = { .whole = classic (5, 8) };
  ReveRecursion leftmost = { .whole = classic (4, 8) };

  leftmost.whole.parking = REVE_PARKING_LEFTMOST;
  g_assert_true (reve_recursion_is_program (&usual));
  g_assert_false (reve_recursion_is_program (&leftmost));
  g_assert_false (reve_recursion_is_program (&as_short));
  g_assert_false (reve_recursion_is_program (&halving));
  g_assert_false (reve_recursion_is_program (&five_pegs));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/call-stack/equals-a-real-run-on-three-pegs", GINT_TO_POINTER (3),
                        test_every_size);
  g_test_add_data_func ("/call-stack/equals-a-real-run-on-four-pegs", GINT_TO_POINTER (4),
                        test_every_size);
  g_test_add_func ("/call-stack/equals-a-real-run-between-other-pegs", test_other_pegs);
  g_test_add_func ("/call-stack/seeks-in-a-million-moves", test_million_moves);
  g_test_add_func ("/call-stack/knows-what-is-outside-the-call", test_outside);
  g_test_add_func ("/call-stack/strikes-out-no-peg-where-k-is-0", test_nothing_parked);
  g_test_add_func ("/call-stack/claims-only-the-programs-own-splits", test_is_program);

  return g_test_run ();
}
