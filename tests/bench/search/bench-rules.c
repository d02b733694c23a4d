/* Restricted rules at the sizes that the window offers, and explore. Fails if a target is missed.
 */
#include <stdio.h>
#include <stdlib.h>

#include "bench-trial.h"
#include "core/game/reve-game-state.h"
#include "core/generate/reve-scramble.h"
#include "support/test-plain.h"

#define BRIEF_SECONDS 2
#define BRIEF_MIB 256
#define N_HINTS 200
#define N_LISTS 12

/* The worst of the full stack, a scramble and a pair, each in a fresh process. */
static void
try_size (ReveRules rules, int n_pegs, int n_disks, BenchTrial *worst)
{
  RevePuzzle puzzles[] = { reve_puzzle_classic (n_pegs, n_disks),
                           reve_scramble (n_pegs, n_disks, 1),
                           reve_scramble_pair (n_pegs, n_disks, 1) };

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++) {
    puzzles[i].rules = rules;

    BenchTrial trial = bench_trial_run (&puzzles[i], BRIEF_SECONDS, BRIEF_MIB);

    worst->seconds = MAX (worst->seconds, trial.seconds);
    worst->cpu_seconds = MAX (worst->cpu_seconds, trial.cpu_seconds);
    worst->peak_mib = MAX (worst->peak_mib, trial.peak_mib);
    worst->bounds.length = MAX (worst->bounds.length, trial.bounds.length);
  }
}

static double
time_later_hints (ReveRules rules, int n_disks)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  ReveQuestion question = { reve_puzzle_classic (4, n_disks),
                            { BRIEF_SECONDS, BRIEF_MIB * REVE_MIB } };
  RevePosition *position = &question.puzzle.start;
  double milliseconds[N_HINTS + 1];

  question.puzzle.rules = rules;
  for (int hint = 0; hint <= N_HINTS; hint++) {
    gint64 asked = g_get_monotonic_time ();
    g_auto (ReveAnswer) answer = reve_solver_solve (solver, &question, NULL, NULL, NULL);

    milliseconds[hint] = (double) (g_get_monotonic_time () - asked) / 1e3;
    g_assert_nonnull (answer.route);
    reve_position_apply (position, rules, plain_random_move_under (rand, position, rules));
  }

  return bench_median (milliseconds + 1, N_HINTS);
}

static void
report_hints (BenchReport *report)
{
  BenchTrial small = { 0 };
  BenchTrial large = { 0 };
  double later = 0;
  double later_searched = 0;

  for (ReveRulesKind kind = REVE_RULES_KIND_ROW; kind < REVE_RULES_KIND_LIST; kind++) {
    double by_table = time_later_hints ((ReveRules){ kind }, 12);
    double by_search = time_later_hints ((ReveRules){ kind }, 14);

    try_size ((ReveRules){ kind }, 4, 8, &small);
    try_size ((ReveRules){ kind }, 4, 12, &large);
    later = MAX (later, by_table);
    later_searched = MAX (later_searched, by_search);
  }

  bench_report_at_most (report, "first hint, 4 pegs and 8 disks, worst", 1e3 * small.seconds, 20,
                        "ms");
  bench_report_at_most (report, "first hint, 4 pegs and 12 disks, worst", large.seconds, 1, "s");
  bench_report_figure ("the same in processor time", large.cpu_seconds, "s");
  bench_report_at_most (report, "its peak memory", large.peak_mib * 1.048576, 100, "MB");
  bench_report_at_most (report, "later hints at 12 disks, median of the worst rule", later, 1,
                        "ms");
  bench_report_at_most (report, "later hints at 14 disks, median of the worst rule", later_searched,
                        16, "ms");
}

/* An answer that is absent has the largest length, and so misses the target. */
static void
report_largest_games (BenchReport *report)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int n_pegs = REVE_MIN_PEGS; n_pegs <= REVE_MAX_PEGS; n_pegs++) {
    g_autofree char *name = g_strdup_printf ("largest games on %d pegs, longest route", n_pegs);
    BenchTrial worst = { 0 };

    for (int i = REVE_RULES_KIND_ROW; i < REVE_RULES_KIND_LIST + (n_pegs <= 4 ? N_LISTS : 1); i++) {
      ReveRules rules =
        i < REVE_RULES_KIND_LIST ? (ReveRules){ i } : plain_random_rules (rand, n_pegs);

      try_size (rules, n_pegs, reve_game_max_disks (n_pegs, rules), &worst);
    }
    bench_report_at_most (report, name, (double) worst.bounds.length, REVE_MAX_MOVES, "");
    bench_report_figure ("  slowest first hint, in processor time", worst.cpu_seconds, "s");
  }
}

/* 588 positions are 130 moves from the goal, and none is farther. */
static void
report_explore (BenchReport *report)
{
  RevePuzzle puzzle = reve_puzzle_classic (4, 15);
  ReveBudget budget = REVE_BUDGET_INIT (1024 * REVE_MIB, NULL);
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (ReveDistanceTable) table = reve_distance_table_new (&puzzle, &budget);
  ReveRouteCount routes;
  guint n_farthest;
  gsize n_layers;

  g_assert_nonnull (table);
  g_assert_true (reve_distance_table_count_routes (table, &puzzle.start, G_MAXUINT64, &routes));
  bench_report_at_most (report, "explore, 4 pegs and 15 disks", g_timer_elapsed (timer, NULL), 20,
                        "s");

  reve_distance_table_get_layer_sizes (table, &n_layers);
  reve_distance_table_get_farthest (table, &n_farthest);
  g_assert_cmpuint (n_layers - 1, ==, 130);
  g_assert_cmpuint (n_farthest, ==, 588);
}

int
main (int argc, char **argv)
{
  if (argc == 5 && g_str_equal (argv[1], BENCH_TRIAL_ARGUMENT))
    return bench_trial_main (argv);

  BenchReport report = { 0 };
  BenchTrial total;

  setvbuf (stdout, NULL, _IOLBF, 0);
  report_hints (&report);
  report_explore (&report);
  bench_check_reference (&report, "rules.tsv", &total);
  report_largest_games (&report);

  return report.n_missed > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
