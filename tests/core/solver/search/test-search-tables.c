/* The tables and bounds that a proof rests on, against plain search. */
#include "core/solver/routes/reve-needed-moves.h"
#include "core/solver/search/reve-gate.h"
#include "core/solver/search/reve-small-table.h"
#include "core/solver/search/reve-wide-table.h"
#include "support/test-plain.h"

#define UNLIMITED                                                                                  \
  {                                                                                                \
    G_MAXINT64, NULL, G_MAXSIZE                                                                    \
  }

static void
assert_costs_are_from (const ReveVector *vectors, const RevePosition *from)
{
  g_autofree guint32 *distances = plain_distances_from (from);
  RevePairList pairs = reve_pair_list_of (REVE_RULES_FREE, 4);
  RevePosition to = *from;

  for (int pair = 0; pair < REVE_N_PAIRS; pair++) {
    for (guint arrangement = 0; arrangement < 1U << from->n_disks; arrangement++) {
      reve_pair_list_arrange (&pairs, (ReveStop){ pair, arrangement }, from->n_disks, &to);
      g_assert_cmpuint (vectors[pair].costs[arrangement], ==, distances[plain_index_of (&to)]);
    }
  }
}

static void
test_small_table (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  ReveBudget budget = UNLIMITED;
  RevePairList pairs = reve_pair_list_of (REVE_RULES_FREE, 4);
  ReveVector vectors[REVE_N_PAIRS];

  for (int n_small = 1; n_small <= 9; n_small++) {
    ReveSmallTable *table =
      reve_small_table_new (n_small, reve_kernels_get_fastest (), &budget, NULL);

    for (int pair = 0; pair < REVE_N_PAIRS; pair++) {
      RevePosition from = plain_random_position (rand, 4, n_small);
      guint arrangement = g_rand_int_range (rand, 0, 1 << n_small);

      reve_small_table_measure (table, &from, vectors);
      assert_costs_are_from (vectors, &from);

      reve_pair_list_arrange (&pairs, (ReveStop){ pair, arrangement }, n_small, &from);
      for (int to = 0; to < REVE_N_PAIRS; to++) {
        reve_small_table_begin (table, reve_small_table_get_all_chunks (table), NULL, &vectors[to]);
        reve_small_table_lower (table, &(ReveArrival){ arrangement, pair }, 1, to, &vectors[to]);
      }
      assert_costs_are_from (vectors, &from);
    }

    reve_small_table_unref (table);
    g_assert_cmpuint (budget.held_bytes, ==, 0);
  }
}

/* Two lists take turns, so that their pages interleave, until the store is full. */
static void
test_arrivals (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  ReveBudget budget = UNLIMITED;
  ReveArrivalStore store = { 0 };
  ReveArrivalList lists[2] = { 0 };
  guint counts[2] = { 0 };

  g_assert_true (reve_arrival_store_reserve (&store, &budget, 100));
  for (int turn = 0;; turn = !turn) {
    ReveArrival arrivals[100];
    guint n_more = g_rand_int_range (rand, 0, G_N_ELEMENTS (arrivals));

    if (!reve_arrival_store_extend (&store, &lists[turn], n_more))
      break;
    for (guint i = 0; i < n_more; i++)
      arrivals[i] = (ReveArrival){ counts[turn]++, turn };
    reve_arrival_store_append (&store, &lists[turn], arrivals, n_more);
  }
  g_assert_cmpuint (store.n_pages, >, 100 - 4);

  for (guint turn = 0; turn < 2; turn++) {
    guint count = 0;

    for (guint32 number = lists[turn].first; number != 0;) {
      const ReveArrivalPage *page = reve_arrival_store_get_page (&store, number);

      for (guint i = 0; i < page->n_arrivals; i++) {
        g_assert_cmpuint (page->arrivals[i].arrangement, ==, count++);
        g_assert_cmpuint (page->arrivals[i].pair, ==, turn);
      }
      number = page->next;
    }
    g_assert_cmpuint (count, ==, counts[turn]);
  }

  reve_block_clear (&store.pages, &budget);
}

/* The plain search gives the costs to a position, so each row is checked at one stop. */
static void
check_wide_table (GRand *rand, const ReveWideTable *table, ReveRules rules)
{
  const RevePairList *pairs = &table->pairs;
  RevePosition position = plain_random_position (rand, pairs->n_pegs, table->n_small);
  RevePuzzle puzzle = { position, position, rules };
  ReveStop end = { g_rand_int_range (rand, 0, pairs->n_pairs),
                   g_rand_int_range (rand, 0, (int) table->n_arrangements) };
  gsize column = end.pair * table->width + end.arrangement;
  guint16 row[REVE_MAX_WIDE_ROW];

  reve_pair_list_arrange (pairs, end, table->n_small, &puzzle.goal);

  g_autofree guint32 *distances = plain_distances_to_goal (&puzzle);

  reve_wide_table_measure (table, &position, row);
  g_assert_cmpuint (row[column], ==, distances[plain_index_of (&position)]);

  for (ReveStop stop = { 0 }; stop.pair < pairs->n_pairs; stop.pair++) {
    guint32 nearest = G_MAXUINT32;

    for (stop.arrangement = 0; stop.arrangement < table->n_arrangements; stop.arrangement++) {
      reve_pair_list_arrange (pairs, stop, table->n_small, &position);
      g_assert_cmpuint (reve_wide_table_get_row (table, stop)[column], ==,
                        distances[plain_index_of (&position)]);
      nearest = MIN (nearest, distances[plain_index_of (&position)]);
    }
    g_assert_cmpuint (reve_wide_table_get_nearest (table, stop.pair)[column], ==, nearest);
  }
}

static void
test_wide_table (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  ReveBudget budget = UNLIMITED;

  for (int round = 0; round < 48; round++) {
    int n_pegs = 4 + round % 2;
    ReveRules rules = round < 8 ? (ReveRules){ round / 2 } : plain_random_rules (rand, n_pegs);
    RevePairList pairs = reve_pair_list_of (rules, n_pegs);
    const ReveKernels *kernels = reve_kernels_get (round % REVE_N_KERNELS);
    ReveWideTable *table = reve_wide_table_new (
      &pairs, reve_rules_get_moves (rules, n_pegs), n_pegs == 4 ? 7 : 4,
      reve_wide_kernels_get (kernels ? kernels : reve_kernels_get_fastest ()), &budget);

    for (const ReveWideTable *part = table; part->n_small > 0; part = part->smaller)
      check_wide_table (rand, part, rules);
    reve_wide_table_free (table);
    g_assert_cmpuint (budget.held_bytes, ==, 0);
  }
}

static void
test_pattern_database (void)
{
  static const int sizes[][2] = { { 4, 5 }, { 4, 7 }, { 4, 10 }, { 5, 5 }, { 8, 4 } };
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

/* With small disks, in n_small-ths of a move. */
static int
get_heuristic (const ReveGate *gate, int n_small, const RevePosition *position)
{
  gint16 heuristics[4];
  int sum = 0;

  if (n_small == 0)
    return reve_gate_get_heuristic (gate, position);

  reve_gate_get_heuristics (gate, position, heuristics);
  for (int disk = 0; disk < n_small; disk++)
    sum += heuristics[reve_position_peg_of (position, disk)];

  return sum;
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

      g_assert_cmpint (change, <=, MAX (n_small, 1));
      n_steep += change == MAX (n_small, 1);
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
    RevePosition tower = reve_position_tower (4, 9, peg);

    check_gate (rand, &tower, 3, 7 - peg);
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

  g_test_add_func ("/small-table/agrees-with-plain-search", test_small_table);
  g_test_add_func ("/arrivals/stay-in-order-until-the-room-runs-out", test_arrivals);
  g_test_add_func ("/wide-table/agrees-with-plain-search-under-any-rules", test_wide_table);
  g_test_add_func ("/pattern-database/agrees-with-plain-search", test_pattern_database);
  g_test_add_func ("/gate/no-move-changes-the-heuristic-by-more-than-one", test_gate);
  g_test_add_func ("/needed-moves/never-exceed-the-distance", test_needed_moves);
  g_test_add_func ("/needed-moves/never-exceed-the-distance-to-a-tower",
                   test_needed_moves_to_tower);

  return g_test_run ();
}
