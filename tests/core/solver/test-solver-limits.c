/* What the solver answers when it is stopped: by a cancel, a limit, or the system. */
#include <sys/resource.h>
#include <unistd.h>

#include "core/solver/reve-solver.h"
#include "core/solver/search/reve-background-free.h"
#include "support/test-plain.h"

#define MIB ((gsize) 1 << 20)
#define AMPLE ((ReveLimits){ 600, 1024 * MIB })
#define FARTHEST_OF_15 "15,11/12,8,2,1/13,4/14,10,9,7,6,5,3"

/* Whether the answer is proven. It must be legal and true either way. */
static gboolean
ask (ReveSolver *solver, ReveQuestion question, GCancellable *cancellable, guint64 distance)
{
  g_auto (ReveAnswer) answer = reve_solver_solve (solver, &question, NULL, NULL, cancellable);

  plain_assert_route_solves (answer.route, &question.puzzle);
  g_assert_cmpuint (answer.lower_bound, <=, distance);
  return reve_bounds_are_proven (reve_answer_get_bounds (&answer));
}

static void
test_no_time (void)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  ReveQuestion question = { plain_puzzle (FARTHEST_OF_15), { 0, 1024 * MIB } };

  g_assert_false (ask (solver, question, NULL, 130));
  g_assert_cmpuint (reve_solver_get_kept_bytes (solver), ==, 0);

  question.limits.seconds = 1e-6;
  g_assert_false (ask (solver, question, NULL, 130));
}

static void
test_memory_limits (void)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  ReveQuestion question = { plain_puzzle (FARTHEST_OF_15), AMPLE };

  g_assert_true (ask (solver, question, NULL, 130));
  for (gsize bytes = 16 * MIB; bytes > 0; bytes = bytes * 3 / 5) {
    question.limits.bytes = bytes;
    ask (solver, question, NULL, 130);
    g_assert_cmpuint (reve_solver_get_kept_bytes (solver), <=, bytes);
  }

  g_assert_false (ask (solver, question, NULL, 130));
  question.limits = AMPLE;
  g_assert_true (ask (solver, question, NULL, 130));
}

static void
test_higher_limit (void)
{
  g_autoptr (ReveSolver) afresh = reve_solver_new ();
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  ReveQuestion question = { plain_puzzle (FARTHEST_OF_15), { 600, MIB / 4, 1 } };

  g_assert_false (ask (solver, question, NULL, 130));
  question.limits.bytes = 16 * MIB;
  g_assert_true (ask (solver, question, NULL, 130));
  g_assert_true (ask (afresh, question, NULL, 130));
  g_assert_cmpuint (reve_solver_get_kept_bytes (solver), ==, reve_solver_get_kept_bytes (afresh));
}

typedef struct {
  GCancellable *cancellable;
  int delay; /* in microseconds, or in answers */
} Fuse;

static gpointer
cancel_after_delay (gpointer data)
{
  Fuse *fuse = data;

  g_usleep (fuse->delay);
  g_cancellable_cancel (fuse->cancellable);
  return NULL;
}

static void
check_cancels (GRand *rand, ReveQuestion question, guint64 distance)
{
  for (int round = 0; round < 5; round++) {
    g_autoptr (ReveSolver) solver = reve_solver_new ();

    question.limits.n_threads = 1 + round % 3;
    for (int cancel = 0; cancel < 5; cancel++) {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      Fuse fuse = { cancellable, g_rand_int_range (rand, 0, 500 << cancel << round) };
      GThread *thread = g_thread_new ("fuse", cancel_after_delay, &fuse);

      ask (solver, question, cancellable, distance);
      g_thread_join (thread);
    }

    g_assert_true (ask (solver, question, NULL, distance));
  }
}

static void
test_cancels (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  check_cancels (rand, (ReveQuestion){ plain_puzzle (FARTHEST_OF_15), AMPLE }, 130);
  check_cancels (
    rand,
    (ReveQuestion){ plain_puzzle ("12,11,10,9,8,7,6,5,4,3,2,1////:1////12,11,10,9,8,7,6,5,4,3,2"),
                    AMPLE },
    46);
}

/* 980 is from OEIS A160002. */
static void
test_restricted (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  ReveQuestion question = { reve_puzzle_classic (4, 14), AMPLE };
  int n_absent = 0;

  question.puzzle.rules = REVE_RULES_ROW;
  for (int round = 0; round < 24; round++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    Fuse fuse = { round % 2 ? cancellable : NULL, g_rand_int_range (rand, 0, 20000) };
    GThread *thread = g_thread_new ("fuse", cancel_after_delay, &fuse);

    question.limits.bytes = round % 2 ? 256 * MIB : (gsize) 16384 << round / 2;

    g_auto (ReveAnswer) answer = reve_solver_solve (solver, &question, NULL, NULL, cancellable);

    g_thread_join (thread);
    n_absent += answer.route == NULL;
    g_assert_cmpuint (answer.lower_bound, <=, 980);
    if (answer.route) {
      plain_assert_route_solves (answer.route, &question.puzzle);
      g_assert_cmpuint (reve_route_get_length (answer.route), ==, 980);
    }
  }

  g_assert_cmpint (n_absent, >, 0);
  question.limits.seconds = 0;
  g_assert_true (ask (solver, question, NULL, 980));
}

static void
cancel_after_answers (const ReveAnswer *answer, gpointer user_data)
{
  Fuse *fuse = user_data;

  if (--fuse->delay == 0)
    g_cancellable_cancel (fuse->cancellable);
}

static ReveBounds
ask_until_answer (ReveSolver *solver, const ReveQuestion *question, int n_answers)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Fuse fuse = { cancellable, n_answers };
  g_auto (ReveAnswer) answer =
    reve_solver_solve (solver, question, cancel_after_answers, &fuse, cancellable);

  return reve_answer_get_bounds (&answer);
}

static void
test_cancel_keeps_the_goal_side (void)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  ReveQuestion question = { plain_puzzle (FARTHEST_OF_15), AMPLE };

  g_assert_false (reve_bounds_are_proven (ask_until_answer (solver, &question, 4)));

  gsize kept = reve_solver_get_kept_bytes (solver);

  g_assert_cmpuint (kept, >, 0);
  g_assert_false (reve_bounds_are_proven (ask_until_answer (solver, &question, 1)));
  g_assert_cmpuint (reve_solver_get_kept_bytes (solver), ==, kept);
  g_assert_true (ask (solver, question, NULL, 130));
}

/* With an hour to spend, a solver that tried would run into the test's time-out. */
static void
test_hopeless (void)
{
  static const int sizes[][2] = { { 4, 40 }, { 4, 64 }, { 5, 64 }, { 8, 64 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (sizes); i++) {
    g_autoptr (ReveSolver) solver = reve_solver_new ();
    RevePuzzle puzzle = reve_puzzle_classic (sizes[i / 2][0], sizes[i / 2][1]);

    puzzle.start = plain_random_position (rand, sizes[i / 2][0], sizes[i / 2][1]);
    if (i % 2)
      puzzle.goal = plain_random_position (rand, sizes[i / 2][0], sizes[i / 2][1]);

    g_assert_false (ask (solver, (ReveQuestion){ puzzle, { 3600, 256 * MIB } }, NULL, G_MAXUINT64));
    g_assert_cmpuint (reve_solver_get_kept_bytes (solver), <, 8 * MIB);
  }
}

/* Nothing is built for a puzzle that is far out of reach, but a near one of that size is solved. */
static void
test_hopeless_under_rules (void)
{
  for (ReveRulesKind kind = REVE_RULES_KIND_ROW; kind < REVE_RULES_KIND_LIST; kind++) {
    g_autoptr (ReveSolver) solver = reve_solver_new ();
    ReveQuestion question = { reve_puzzle_classic (4, 30), { 3600, 1024 * MIB } };

    question.puzzle.rules.kind = kind;
    g_assert_null (reve_solver_solve (solver, &question, NULL, NULL, NULL).route);
    g_assert_cmpuint (reve_solver_get_kept_bytes (solver), ==, 0);

    question.puzzle.start = question.puzzle.goal = reve_position_tower (4, 28, 3);
    reve_position_place (&question.puzzle.start, 27, 0);
    reve_position_place (&question.puzzle.goal, 27, 1);
    question.limits.bytes = 16 * MIB;
    g_assert_true (ask (solver, question, NULL, 1));
  }
}

static void
test_large_search_is_swept (void)
{
  RevePuzzle puzzle = reve_puzzle_classic (4, 9);
  ReveBudget budget = { G_MAXINT64, NULL, G_MAXSIZE };
  ReveSearch *search =
    reve_search_new (&puzzle, reve_search_settings_choose (&puzzle, G_MAXSIZE), &budget, NULL);
  ReveBackgroundFree background_free = { 0 };
  ReveBlock ballast = { 0 };

  g_assert_true (reve_block_alloc (&ballast, &budget, 100 * MIB));
  reve_background_free_start (&background_free, &budget, reve_search_free, search);
  g_assert_nonnull (background_free.thread);
  reve_block_clear (&ballast, &budget);

  g_assert_true (reve_background_free_wait (&background_free, &budget));
  g_assert_cmpuint (budget.held_bytes, ==, 0);
}

static gsize
get_mapped_bytes (void)
{
  g_autofree char *statm = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/statm", &statm, NULL, NULL));
  return g_ascii_strtoull (statm, NULL, 10) * sysconf (_SC_PAGESIZE);
}

static void
test_system_refuses (void)
{
  ReveQuestion question = { plain_puzzle (FARTHEST_OF_15), AMPLE };
  struct rlimit original;
  int n_proven = 0;
  int n_asked = 0;

  /* Sanitizers map terabytes, and end the program when they are refused any more. */
  if (get_mapped_bytes () / MIB > 1 << 20) {
    g_test_skip ("A sanitizer manages the address space");
    return;
  }

  g_assert_no_errno (getrlimit (RLIMIT_AS, &original));
  for (gsize room = 2 * MIB; room < 40 * MIB; room += room / 8, n_asked++) {
    g_autoptr (ReveSolver) solver = reve_solver_new ();

    g_assert_no_errno (
      setrlimit (RLIMIT_AS, &(struct rlimit){ get_mapped_bytes () + room, original.rlim_max }));
    n_proven += ask (solver, question, NULL, 130);
    g_assert_no_errno (setrlimit (RLIMIT_AS, &original));
  }

  g_assert_cmpint (n_proven, >, 0);
  g_assert_cmpint (n_proven, <, n_asked);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/solver/does-not-search-without-time", test_no_time);
  g_test_add_func ("/solver/keeps-within-its-memory", test_memory_limits);
  g_test_add_func ("/solver/makes-use-of-a-higher-limit", test_higher_limit);
  g_test_add_func ("/solver/answers-truly-whenever-it-is-cancelled", test_cancels);
  g_test_add_func ("/solver/gives-a-proof-or-nothing-under-restricted-rules", test_restricted);
  g_test_add_func ("/solver/keeps-the-goal-side-after-a-cancel", test_cancel_keeps_the_goal_side);
  g_test_add_func ("/solver/gives-up-a-hopeless-proof", test_hopeless);
  g_test_add_func ("/solver/refuses-a-hopeless-puzzle-under-rules", test_hopeless_under_rules);
  g_test_add_func ("/solver/frees-a-large-search-in-the-background", test_large_search_is_swept);
  g_test_add_func ("/solver/answers-when-the-system-refuses-memory", test_system_refuses);

  return g_test_run ();
}
