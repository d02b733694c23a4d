/* The tables and bounds that a proof rests on, against plain search. */
#include <math.h>

#include "core/solver/routes/reve-needed-moves.h"
#include "core/solver/search/reve-arena.h"
#include "core/solver/search/reve-gate.h"
#include "core/solver/search/reve-small-table.h"
#include "support/test-plain.h"

#define UNLIMITED                                                                                  \
  {                                                                                                \
    G_MAXINT64, NULL, G_MAXSIZE                                                                    \
  }

/* The plain search gives the costs to a position, so every row is checked at one stop. */
static void
check_small_table (GRand *rand, const ReveSmallTable *table, ReveRules rules)
{
  const RevePairList *pairs = &table->pairs;
  RevePosition position = plain_random_position (rand, pairs->n_pegs, table->n_small);
  RevePuzzle puzzle = { position, position, rules };
  ReveStop end = { g_rand_int_range (rand, 0, pairs->n_pairs),
                   g_rand_int_range (rand, 0, (int) table->n_arrangements) };
  g_autofree gint16 *costs = g_new (gint16, reve_small_table_count_stops (table));

  reve_pair_list_arrange (pairs, end, table->n_small, &puzzle.goal);

  g_autofree guint32 *distances = plain_distances_to_goal (&puzzle);

  g_assert_true (reve_small_table_measure (table, &position, costs));
  g_assert_cmpint (costs[end.pair * table->n_arrangements + end.arrangement], ==,
                   distances[plain_index_of (&position)]);

  for (ReveStop stop = { 0 }; stop.pair < pairs->n_pairs; stop.pair++) {
    for (stop.arrangement = 0; stop.arrangement < table->n_arrangements; stop.arrangement++) {
      reve_pair_list_arrange (pairs, stop, table->n_small, &position);
      g_assert_cmpint (reve_small_table_get_cost (table, stop, end), ==,
                       distances[plain_index_of (&position)]);
      g_assert_cmpint (reve_small_table_get_cost (table, stop, end), <=, table->greatest_cost);
    }
  }
}

static void
test_small_table (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (ReveWorkerPool) pool = reve_worker_pool_new (3);
  ReveBudget budget = UNLIMITED;

  for (int round = 0; round < 32; round++) {
    int n_pegs = 4 + round % 2;
    int n_small = (n_pegs == 4 ? 8 : 5) + (round < 2);
    ReveRules rules = round < 8 ? (ReveRules){ round / 2 } : plain_random_rules (rand, n_pegs);
    guint64 moves = reve_rules_get_moves (rules, n_pegs);
    const ReveKernels *kernels = reve_kernels_get (round % REVE_N_KERNELS);
    ReveSmallTable *table = reve_small_table_new (
      moves, n_pegs, n_small, kernels ? kernels : reve_kernels_get_fastest (), &budget, pool);

    for (const ReveSmallTable *part = table; part->n_small > 0; part = part->smaller)
      check_small_table (rand, part, rules);
    g_assert_cmpuint (table->block.size, <=,
                      reve_small_table_guess_bytes (moves, n_pegs, n_small) + REVE_MIB);
    reve_small_table_unref (table);
    g_assert_cmpuint (budget.held_bytes, ==, 0);
  }
}

static ReveRules
list_moves (int n_pegs, guint choice)
{
  ReveRules rules = { REVE_RULES_KIND_LIST };

  for (int from = 0; from < n_pegs; from++) {
    for (int to = 0; to < n_pegs; to++) {
      if (from != to && choice & 1)
        rules.listed |= reve_rules_bit (from, to);
      choice >>= from != to;
    }
  }

  return rules;
}

/* Two costs of a chunk differ by no more than some distance among the disks of its lanes. More
 * moves make no distance longer, so only the rules that can spare none need to be tried. */
static void
check_spread (int n_pegs, int n_disks)
{
  guint n_choices = 1U << n_pegs * (n_pegs - 1);
  g_autofree guint8 *joins_all = g_new0 (guint8, n_choices);
  guint32 longest = 0;

  for (guint choice = 1; choice < n_choices; choice++) {
    for (guint left = choice; left; left &= left - 1)
      joins_all[choice] |= joins_all[choice ^ (left & -left)];
    if (joins_all[choice] || !plain_joins_all_pegs (list_moves (n_pegs, choice), n_pegs))
      continue;

    joins_all[choice] = TRUE;

    /* Some renaming of the rules takes any pair to the last two pegs. */
    for (gsize i = 0; i < plain_count_positions (n_pegs - 2, n_disks); i++) {
      RevePosition goal = plain_position_at (n_pegs - 2, n_disks, i);

      goal.n_pegs = n_pegs;

      g_autofree guint32 *distances =
        plain_distances_to_goal (&(RevePuzzle){ goal, goal, list_moves (n_pegs, choice) });

      for (gsize j = 0; j < plain_count_positions (n_pegs - 2, n_disks); j++) {
        RevePosition start = plain_position_at (n_pegs - 2, n_disks, j);

        start.n_pegs = n_pegs;
        longest = MAX (longest, distances[plain_index_of (&start)]);
      }
    }
  }

  g_assert_cmpuint (longest, >, 0);
  g_assert_cmpuint (longest, <=, REVE_MAX_SPREAD);
}

static void
test_spread (void)
{
  check_spread (4, 6);
  if (g_test_slow ())
    check_spread (5, 4);
}

/* The arrays take turns to grow, so each moves into room that others have left. */
static void
test_arena (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  ReveBudget budget = REVE_BUDGET_INIT (REVE_MIB, NULL);
  ReveArena arena = { &budget };
  guint8 *arrays[50] = { 0 };
  gsize sizes[G_N_ELEMENTS (arrays)] = { 0 };

  for (;;) {
    int i = g_rand_int_range (rand, 0, G_N_ELEMENTS (arrays));
    gsize n_more = g_rand_int_range (rand, 1, 10 * i + 2);
    guint8 *grown = reve_arena_grow (&arena, arrays[i], sizes[i], sizes[i] + n_more);

    if (grown == NULL)
      break;
    memset (grown + sizes[i], i, n_more);
    arrays[i] = grown;
    sizes[i] += n_more;
  }

  g_assert_cmpuint (arena.n_bytes, >, REVE_MIB / 2);
  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    for (gsize j = 0; j < sizes[i]; j++)
      g_assert_cmpuint (arrays[i][j], ==, i);

  reve_arena_clear (&arena);
  g_assert_cmpuint (budget.held_bytes, ==, 0);
}

static void
test_pattern_database (void)
{
  static const int sizes[][2] = { { 4, 5 }, { 4, 7 }, { 4, 10 }, { 5, 5 }, { 5, 7 }, { 8, 4 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  ReveBudget budget = UNLIMITED;

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    int n_pegs = sizes[i][0];
    int n_disks = sizes[i][1];
    RevePosition target = plain_random_position (rand, n_pegs, n_disks);
    g_autofree guint32 *distances = plain_distances_from (&target);
    RevePatternDatabase *table = reve_pattern_database_new (n_pegs, n_disks, &budget);
    RevePegs pegs[REVE_MAX_PATTERN_DISKS];

    for (int disk = 0; disk < n_disks; disk++)
      pegs[disk] = 1U << reve_position_peg_of (&target, disk);
    reve_pattern_database_add_targets (table, pegs);
    g_assert_true (reve_pattern_database_fill (table, 1, reve_kernels_get_fastest ()));

    for (int sample = 0; sample < 20000; sample++) {
      RevePosition position = plain_random_position (rand, n_pegs, n_disks);
      guint32 index = 0;

      for (int peg = 0; peg < n_pegs; peg++)
        index += peg * reve_pattern_database_get_place_value (table, position.pegs[peg]);
      g_assert_cmpint (reve_pattern_database_get_cost (table, index), ==,
                       distances[plain_index_of (&position)]);
    }
    reve_pattern_database_free (table);
  }
}

static int
get_mean (const ReveGate *gate, int n_small, const RevePosition *position, gboolean is_negated)
{
  RevePosition large = *position;

  for (int peg = 0; peg < large.n_pegs; peg++)
    large.pegs[peg] &= ~reve_disks_first (n_small);

  ReveStandIn stand_in = reve_gate_get_stand_in (gate, &large, is_negated);
  double sum = stand_in.rest;

  for (int disk = 0; disk < n_small; disk++)
    sum += stand_in.by_peg[reve_position_peg_of (position, disk)];

  return (int) floor (sum / reve_gate_get_weight (gate));
}

static int
get_heuristic (const ReveGate *gate, int n_small, const RevePosition *position)
{
  if (n_small == 0)
    return reve_gate_get_heuristic (gate, position);

  int heuristic = get_mean (gate, n_small, position, FALSE);

  g_assert_cmpint (get_mean (gate, n_small, position, TRUE), ==, -heuristic);
  return heuristic;
}

static void
check_gate (GRand *rand, const RevePosition *goal, int n_small, int pattern_disks)
{
  ReveBudget budget = UNLIMITED;
  ReveGate *gate = reve_gate_new (&(RevePuzzle){ *goal, *goal }, n_small, pattern_disks,
                                  reve_kernels_get_fastest (), &budget);
  int n_steep = 0;

  for (int sample = 0; sample < 20000; sample++) {
    RevePosition position = plain_random_position (rand, goal->n_pegs, goal->n_disks);
    ReveMove move = plain_random_move (rand, &position);
    int before = get_heuristic (gate, n_small, &position);

    reve_position_apply (&position, REVE_RULES_FREE, move);
    if (reve_gate_allows (gate, move)) {
      int change = ABS (get_heuristic (gate, n_small, &position) - before);

      g_assert_cmpint (change, <=, 1);
      n_steep += change;
    }
  }

  /* A heuristic of 0 everywhere would pass the rest. */
  g_assert_cmpint (n_steep, >, 100);
  reve_gate_free (gate);
}

static void
test_gate (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int n_pegs = 4; n_pegs <= REVE_MAX_PEGS; n_pegs++) {
    RevePosition goals[] = { reve_position_tower (n_pegs, 6, 1),
                             plain_random_position (rand, n_pegs, 6) };

    for (gsize i = 0; i < G_N_ELEMENTS (goals); i++) {
      check_gate (rand, &goals[i], 0, 2);
      check_gate (rand, &goals[i], 0, 3);
    }
  }

  for (int peg = 0; peg < 4; peg++) {
    RevePosition tower = reve_position_tower (4 + peg % 2, 9, peg);
    RevePosition pattern = plain_random_position (rand, 5 - peg % 2, 9);

    check_gate (rand, &tower, 3, 7 - peg);
    check_gate (rand, &pattern, 3, 7 - peg);
  }
}

static void
test_needed_moves (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int n_pegs = 4; n_pegs <= REVE_MAX_PEGS; n_pegs++) {
    int n_disks = n_pegs < 7 ? 6 : 5;

    for (int round = 0; round < 3; round++) {
      RevePosition goal = round ? plain_random_position (rand, n_pegs, n_disks)
                                : reve_position_tower (n_pegs, n_disks, 0);
      g_autofree guint32 *distances = plain_distances_from (&goal);
      gsize n_positions = plain_count_positions (n_pegs, n_disks);
      gsize n_exact = 0;

      for (gsize index = 0; index < n_positions; index++) {
        RevePosition position = plain_position_at (n_pegs, n_disks, index);
        guint needed = reve_count_needed_moves (&position, &goal);

        g_assert_cmpuint (needed, <=, distances[index]);
        n_exact += needed == distances[index];
      }
      if (n_pegs == REVE_MAX_PEGS)
        g_assert_cmpuint (n_exact, >, n_positions * 9 / 10);
    }
  }
}

static void
test_needed_moves_to_tower (void)
{
  static const int sizes[][2] = { { 3, 7 }, { 4, 8 }, { 5, 8 }, { 6, 7 }, { 7, 6 }, { 8, 5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    RevePosition goal = reve_position_tower (sizes[i][0], sizes[i][1], 1);
    ReveTower tower = reve_tower_of (&goal);
    g_autofree guint32 *distances = plain_distances_from (&goal);
    gsize n_positions = plain_count_positions (goal.n_pegs, goal.n_disks);
    gsize n_closer = 0;

    for (gsize index = 0; index < n_positions; index++) {
      RevePosition position = plain_position_at (goal.n_pegs, goal.n_disks, index);
      guint needed = reve_count_needed_moves_to_tower (&position, &tower);

      g_assert_cmpuint (needed, <=, distances[index]);
      n_closer += needed > reve_count_needed_moves (&position, &goal);
    }
    if (goal.n_pegs <= 6)
      g_assert_cmpuint (n_closer, >, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/small-table/agrees-with-plain-search-under-any-rules", test_small_table);
  g_test_add_func ("/small-table/a-byte-spans-a-chunk-under-any-rules", test_spread);
  g_test_add_func ("/arena/keeps-arrays-whole-until-the-room-runs-out", test_arena);
  g_test_add_func ("/pattern-database/agrees-with-plain-search", test_pattern_database);
  g_test_add_func ("/gate/no-move-changes-the-heuristic-by-more-than-one", test_gate);
  g_test_add_func ("/needed-moves/never-exceed-the-distance", test_needed_moves);
  g_test_add_func ("/needed-moves/never-exceed-the-distance-to-a-tower",
                   test_needed_moves_to_tower);

  return g_test_run ();
}
