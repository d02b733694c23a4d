/* The largest proofs on many pegs and under restricted rules. Fails if a target is missed. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench-trial.h"
#include "core/generate/reve-scramble.h"
#include "core/puzzle/reve-frame-stewart.h"
#include "core/puzzle/reve-words.h"
#include "core/solver/routes/reve-short-route.h"
#include "core/solver/search/reve-search.h"
#include "core/solver/search/reve-waypoints.h"
#include "support/test-plain.h"

#define LARGE_MIB 8192
#define HUGE_MIB 14336
#define AMPLE_SECONDS 120
#define N_SEEDS 7
#define MOST_FIVE_PEG_DISKS 24

/* The search is asked directly, with so many small disks more than it would choose. On five pegs
 * it is told the length, since the solver would look it up. The route is replayed. */
static void
prove_stack (const RevePuzzle *puzzle, int n_more, guint64 length)
{
  g_autoptr (ReveWorkerPool) pool = reve_worker_pool_new (0);
  ReveBudget budget = REVE_BUDGET_INIT (HUGE_MIB * REVE_MIB, NULL);
  ReveSearchSettings settings = reve_search_settings_choose (puzzle, budget.max_bytes);
  gboolean is_free = reve_rules_are_free (puzzle->rules);
  g_auto (ReveBridges) bridges = { 0 };

  settings.n_small += n_more;

  g_autoptr (ReveSearch) search = reve_search_new (puzzle, settings, &budget, pool);

  g_assert_true (search && reve_search_begin (search, &puzzle->start,
                                              (ReveBounds){ 0, is_free ? length : G_MAXUINT64 }));
  while (!reve_bounds_are_proven (reve_search_get_bounds (search)))
    g_assert_true (reve_search_advance (search, pool));

  g_autoptr (ReveRoute) route =
    is_free
      ? reve_short_route (puzzle, REVE_EFFORT_QUICK, NULL)
      : reve_waypoints_to_route (reve_search_get_waypoints (search), puzzle->rules, &bridges, NULL);

  g_assert_cmpuint (reve_search_get_bounds (search).lower_bound, ==, length);
  g_assert_cmpuint (reve_route_get_length (route), ==, length);
  plain_assert_route_solves (route, puzzle);
}

static void
report_proof (RevePuzzle puzzle, int n_more, guint64 length)
{
  g_autofree char *name = g_strdup_printf ("%s, %d pegs, full stack of %d%s, processor time",
                                           reve_name_rules (puzzle.rules), puzzle.goal.n_pegs,
                                           puzzle.goal.n_disks, n_more ? " again" : "");
  clock_t began = clock ();

  prove_stack (&puzzle, n_more, length);
  bench_report_figure (name, (double) (clock () - began) / CLOCKS_PER_SEC, "s");
}

/* A value that no one has published counts only if two settings of the search agree on it. */
static void
confirm (RevePuzzle puzzle, guint64 length)
{
  report_proof (puzzle, 0, length);
  report_proof (puzzle, 1, length);
}

static void
confirm_five_peg_counts (int first, int last)
{
  for (int n_disks = first; n_disks <= last; n_disks++)
    confirm (reve_puzzle_classic (5, n_disks), reve_frame_stewart_length (5, n_disks));
}

static void
report_stack (BenchReport *report,
              ReveRules rules,
              int n_disks,
              guint64 published,
              double target,
              int mib)
{
  g_autofree char *name =
    g_strdup_printf ("%s, full stack of %d", reve_name_rules (rules), n_disks);
  RevePuzzle puzzle = reve_puzzle_classic (4, n_disks);

  puzzle.rules = rules;
  if (rules.kind == REVE_RULES_KIND_STAR)
    puzzle.start = reve_position_tower (4, n_disks, REVE_HUB);

  BenchTrial trial = bench_trial_run (&puzzle, 10 * target, LARGE_MIB);

  g_assert_cmpuint (trial.bounds.lower_bound, ==, published);
  g_assert_cmpuint (trial.bounds.length, ==, published);
  bench_report_at_most (report, name, trial.seconds, target, "s");
  bench_report_figure ("  processor time", trial.cpu_seconds, "s");
  bench_report_at_most (report, "  peak memory", trial.peak_mib, mib, "MiB");
}

static void
report_proofs (BenchReport *report, int n_pegs, int n_disks, double target, int mib)
{
  BenchTrials proofs =
    bench_trials_run (reve_scramble, n_pegs, n_disks, N_SEEDS, 10 * AMPLE_SECONDS, HUGE_MIB);
  g_autofree char *name = g_strdup_printf ("%d pegs, scrambles of %d, median", n_pegs, n_disks);

  bench_report_at_most (report, name, proofs.median, target, "s");
  bench_report_figure ("  processor time", proofs.median_cpu, "s");
  bench_report_at_most (report, "  peak memory", proofs.peak_mib, mib, "MiB");
  bench_report_at_most (report, "  left unproven", N_SEEDS - proofs.n_proven, 0, "");
}

/* Proves scrambles, and holds the routes that there were after 0.3 s against those proofs. */
static void
report_scrambles (BenchReport *report, int n_pegs, int n_disks)
{
  BenchTrials proofs =
    bench_trials_run (reve_scramble, n_pegs, n_disks, N_SEEDS, AMPLE_SECONDS / 4., LARGE_MIB);
  BenchTrials early = bench_trials_run (reve_scramble, n_pegs, n_disks, N_SEEDS, 0.3, LARGE_MIB);
  g_autofree char *name = g_strdup_printf ("%d pegs, scrambles of %d, median", n_pegs, n_disks);
  double sum = 0;

  for (int i = 0; i < N_SEEDS; i++)
    sum += (double) early.bounds[i].length / (double) proofs.bounds[i].lower_bound;

  if (n_pegs <= 6 && n_disks <= 16)
    bench_report_at_most (report, name, proofs.median, 10, "s");
  else
    bench_report_figure (name, proofs.median, "s");
  bench_report_figure ("  processor time", proofs.median_cpu, "s");
  bench_report_figure ("  peak memory", proofs.peak_mib, "MiB");
  bench_report_figure ("  left unproven", N_SEEDS - proofs.n_proven, "");
  bench_report_at_most (report, "  route after 0.3 s, mean excess over the last bound",
                        100 * (sum / N_SEEDS - 1), 3, "%");
}

static void
report_out_of_reach (BenchReport *report)
{
  BenchTrials trials = bench_trials_run (reve_scramble, 5, 20, N_SEEDS, 2, LARGE_MIB);
  double sum = 0;

  for (int i = 0; i < N_SEEDS; i++)
    sum += (double) trials.bounds[i].length / (double) trials.bounds[i].lower_bound;

  bench_report_at_most (report, "5 pegs, scrambles of 20, route over bound after 2 s",
                        sum / N_SEEDS, 1.15, "x");
}

int
main (int argc, char **argv)
{
  if (argc == 5 && g_str_equal (argv[1], BENCH_TRIAL_ARGUMENT))
    return bench_trial_main (argv);

  gboolean is_records = argc == 2 && g_str_equal (argv[1], "--records");
  gboolean is_heavy = argc == 2 && g_str_equal (argv[1], "--heavy");
  BenchReport report = { 0 };

  if (argc > 1 && !is_heavy && !is_records) {
    g_printerr ("The options are --heavy, which takes minutes and 8 GiB, and --records, which "
                "takes an hour and 14 GiB\n");
    return 2;
  }

  setvbuf (stdout, NULL, _IOLBF, 0);
  if (is_records) {
    RevePuzzle row = reve_puzzle_classic (4, 24);

    row.rules = REVE_RULES_ROW;
    confirm (row, 7392);
    confirm_five_peg_counts (REVE_SEARCHED_FIVE_PEG_DISKS + 1, MOST_FIVE_PEG_DISKS);
    report_proofs (&report, 4, 28, 120, 16384);
    return report.n_missed > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
  }

  /* The lengths are from OEIS A160002, A338089 and A291877. */
  report_stack (&report, REVE_RULES_ROW, 18, 2328, 2, 256);
  report_stack (&report, REVE_RULES_ROW, 21, 4377, 30, 512);
  report_stack (&report, REVE_RULES_CYCLE, 16, 27872, 5, 256);
  report_stack (&report, REVE_RULES_STAR, 20, 1012, 10, 256);
  confirm_five_peg_counts (11, is_heavy ? REVE_SEARCHED_FIVE_PEG_DISKS : 17);
  report_scrambles (&report, 5, 15);
  report_proofs (&report, 5, 16, 0.8, 64);
  report_scrambles (&report, 6, 15);
  report_out_of_reach (&report);

  if (is_heavy) {
    report_stack (&report, REVE_RULES_ROW, 23, 6247, 600, LARGE_MIB);
    report_scrambles (&report, 5, 17);
    report_proofs (&report, 5, 18, 1.5, 256);
    report_proofs (&report, 5, 20, 60, 4096);
    report_scrambles (&report, 6, 16);
    report_scrambles (&report, 7, 17);
    report_scrambles (&report, 8, 18);
  }

  return report.n_missed > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
