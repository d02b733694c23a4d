/* The search with each of its settings, and with no short route or other bound to help it. */
#include "core/solver/search/reve-frontier.h"
#include "core/solver/search/reve-search.h"
#include "core/solver/search/reve-waypoints.h"
#include "support/test-plain.h"

#define UNLIMITED                                                                                  \
  {                                                                                                \
    G_MAXINT64, NULL, G_MAXSIZE                                                                    \
  }
#define FARTHEST_OF_15 "15,11/12,8,2,1/13,4/14,10,9,7,6,5,3"

static ReveSearchSettings
settings_with_small (int n_disks, int n_small)
{
  return (ReveSearchSettings){ n_small, MIN (n_disks - n_small + 1, 8), .look_ahead = 3,
                               .kernels = reve_kernels_get_fastest () };
}

static ReveSearchSettings
looking_ahead (int n_small, int look_ahead)
{
  return (ReveSearchSettings){ n_small, 2, look_ahead, .kernels = reve_kernels_get_fastest () };
}

static gboolean
is_largest_home (const RevePuzzle *puzzle)
{
  return reve_puzzle_drop_settled (puzzle).start.n_disks < puzzle->start.n_disks;
}

static RevePuzzle
random_puzzle (GRand *rand, const RevePosition *goal)
{
  RevePuzzle puzzle = { *goal, *goal };

  while (is_largest_home (&puzzle))
    puzzle.start = plain_random_position (rand, goal->n_pegs, goal->n_disks);

  return puzzle;
}

static void
assert_bounds_hold (const ReveSearch *search, guint64 distance)
{
  g_assert_cmpuint (reve_search_get_bounds (search).lower_bound, <=, distance);
  g_assert_cmpuint (reve_search_get_bounds (search).length, >=, distance);
}

/* Checks the bounds after every step, which is wherever a search can be cut short. */
static void
assert_finds_distance (ReveSearch *search,
                       const RevePuzzle *puzzle,
                       ReveWorkerPool *pool,
                       guint64 distance)
{
  g_assert_true (reve_search_begin (search, &puzzle->start, REVE_BOUNDS_UNKNOWN));
  assert_bounds_hold (search, distance);
  while (!reve_bounds_are_proven (reve_search_get_bounds (search))) {
    g_assert_true (reve_search_advance (search, pool));
    assert_bounds_hold (search, distance);
  }
}

static void
assert_proves (ReveSearch *search, const RevePuzzle *puzzle, ReveWorkerPool *pool, guint64 distance)
{
  assert_finds_distance (search, puzzle, pool, distance);

  g_auto (ReveBridges) bridges = { 0 };
  g_autoptr (ReveRoute) route =
    reve_waypoints_to_route (reve_search_get_waypoints (search), puzzle->rules, &bridges, NULL);

  g_assert_cmpuint (reve_route_get_length (route), ==, distance);
  plain_assert_route_solves (route, puzzle);
}

static void
assert_proves_afresh (ReveSearchSettings settings,
                      const RevePuzzle *puzzle,
                      ReveWorkerPool *pool,
                      guint64 distance)
{
  ReveBudget budget = UNLIMITED;
  ReveSearch *search = reve_search_new (puzzle, settings, &budget, pool);

  assert_proves (search, puzzle, pool, distance);
  reve_search_free (search);
  g_assert_cmpuint (budget.held_bytes, ==, 0);
}

static void
check_every_position (const RevePosition *goal, ReveSearchSettings settings)
{
  g_autofree guint32 *distances = plain_distances_from (goal);
  ReveBudget budget = UNLIMITED;
  g_autoptr (ReveSearch) search =
    reve_search_new (&(RevePuzzle){ *goal, *goal }, settings, &budget, NULL);

  for (gsize index = 0; index < plain_count_positions (4, goal->n_disks); index++) {
    RevePuzzle puzzle = { plain_position_at (4, goal->n_disks, index), *goal };

    if (is_largest_home (&puzzle))
      continue;

    if (goal->n_disks <= 6 || index % 61 == 0)
      assert_proves (search, &puzzle, NULL, distances[index]);
    else
      assert_finds_distance (search, &puzzle, NULL, distances[index]);
  }
}

/* A position whose largest disk is home is one of the size before. */
static void
test_every_position (void)
{
  for (int n_disks = 1; n_disks <= 8; n_disks++) {
    RevePosition goal = reve_position_tower (4, n_disks, 3);

    check_every_position (&goal,
                          reve_search_settings_choose (&(RevePuzzle){ goal, goal }, G_MAXSIZE));
    if (n_disks > 1 && n_disks <= (g_test_thorough () ? 8 : 7))
      check_every_position (&goal, settings_with_small (n_disks, n_disks / 2));
  }
}

/* Goals on one, two, three or all pegs have different symmetries. */
static RevePosition
random_goal (GRand *rand, int n_pegs, int n_disks, int n_used)
{
  RevePosition goal = reve_position_tower (n_pegs, n_disks, 0);
  int first = g_rand_int_range (rand, 0, n_pegs);

  for (int disk = 0; disk < n_disks; disk++)
    reve_position_place (&goal, disk, (first + g_rand_int_range (rand, 0, n_used)) % n_pegs);

  return goal;
}

static void
test_each_table_and_kernel (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int n_used = 1; n_used <= 4; n_used++) {
    RevePosition goal = random_goal (rand, 4, 9, n_used);
    g_autofree guint32 *distances = plain_distances_from (&goal);

    for (int n_small = 1; n_small < goal.n_disks; n_small++) {
      for (int kind = 0; kind < REVE_N_KERNELS; kind++) {
        ReveSearchSettings settings = settings_with_small (goal.n_disks, n_small);
        ReveBudget budget = UNLIMITED;

        settings.kernels = reve_kernels_get (kind);
        settings.pattern_disks = g_rand_int_range (rand, 2, settings.pattern_disks + 1);
        if (settings.kernels == NULL)
          continue;

        g_autoptr (ReveSearch) search =
          reve_search_new (&(RevePuzzle){ goal, goal }, settings, &budget, NULL);

        for (int round = 0; round < 6; round++) {
          RevePuzzle puzzle = random_puzzle (rand, &goal);

          assert_proves (search, &puzzle, NULL, distances[plain_index_of (&puzzle.start)]);
        }
      }
    }
  }
}

static void
test_large_tables (void)
{
  RevePuzzle puzzle = plain_puzzle (FARTHEST_OF_15);

  for (int n_small = 9; n_small <= (g_test_slow () ? 14 : 12); n_small++)
    assert_proves_afresh (settings_with_small (15, n_small), &puzzle, NULL, 130);
}

/* Vectors of several chunks, against the search that tries every move. */
static void
test_chunks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int round = 0; round < (g_test_slow () ? 120 : 12); round++) {
    RevePosition goal = random_goal (rand, 4, 12, 1 + round % 4);
    RevePuzzle puzzle = random_puzzle (rand, &goal);
    ReveSearchSettings settings = settings_with_small (12, g_rand_int_range (rand, 7, 11));
    ReveBudget budget = UNLIMITED;
    g_autoptr (ReveSearch) plain =
      reve_search_new (&puzzle, reve_search_settings_plain (&puzzle, G_MAXSIZE), &budget, NULL);

    g_assert_true (reve_search_begin (plain, &puzzle.start, REVE_BOUNDS_UNKNOWN));
    while (!reve_bounds_are_proven (reve_search_get_bounds (plain)))
      g_assert_true (reve_search_advance (plain, NULL));

    settings.look_ahead = g_rand_int_range (rand, 0, 12);
    if (round % 5 == 0)
      settings.kernels = reve_kernels_get (REVE_KERNELS_PORTABLE);
    assert_proves_afresh (settings, &puzzle, NULL, reve_search_get_bounds (plain).length);
  }
}

static void
test_pairs (void)
{
  static const int sizes[][2] = { { 3, 7 }, { 4, 7 }, { 5, 7 }, { 6, 6 }, { 7, 5 }, { 8, 5 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    for (int n_used = 1; n_used <= sizes[i][0]; n_used++) {
      RevePosition goal = random_goal (rand, sizes[i][0], sizes[i][1], n_used);
      g_autofree guint32 *distances = plain_distances_from (&goal);

      for (int round = 0; round < 10; round++) {
        RevePuzzle puzzle = random_puzzle (rand, &goal);
        guint32 distance = distances[plain_index_of (&puzzle.start)];
        ReveSearchSettings settings = reve_search_settings_plain (&puzzle, G_MAXSIZE);

        settings.has_cutoff = round % 2;
        assert_proves_afresh (settings, &puzzle, NULL, distance);
        if (goal.n_pegs == 4)
          assert_proves_afresh (settings_with_small (goal.n_disks, 1 + round % 5), &puzzle, NULL,
                                distance);
      }
    }
  }
}

/* Several starts share the goal's side. The first is a tower, or the goal's mirror image. */
static void
check_starts (GRand *rand, RevePuzzle puzzle, ReveSearchSettings settings)
{
  g_autofree guint32 *distances = plain_distances_to_goal (&puzzle);
  ReveBudget budget = UNLIMITED;
  ReveSearch *search = reve_search_new (&puzzle, settings, &budget, NULL);

  for (int peg = 0; peg < puzzle.goal.n_pegs; peg++)
    puzzle.start.pegs[peg] = puzzle.goal.pegs[puzzle.goal.n_pegs - 1 - peg];

  for (int round = 0; round < 5; round++) {
    if (round > 0 || is_largest_home (&puzzle))
      puzzle.start = random_puzzle (rand, &puzzle.goal).start;
    assert_proves (search, &puzzle, NULL, distances[plain_index_of (&puzzle.start)]);
  }

  reve_search_free (search);
  g_assert_cmpuint (budget.held_bytes, ==, 0);
}

static void
test_any_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 240; round++) {
    int n_pegs = round % 3 ? 4 : 5;
    int n_disks = (n_pegs == 4 ? 7 : 6) + (round % 8 == 0) * (n_pegs == 4 ? 2 : 1);
    int kind = round / 3 % 5;
    RevePosition goal = random_goal (rand, n_pegs, n_disks, g_rand_int_range (rand, 1, n_pegs + 1));
    RevePuzzle puzzle = { goal, goal,
                          kind == REVE_RULES_KIND_LIST ? plain_random_rules (rand, n_pegs)
                                                       : (ReveRules){ kind } };
    int n_small = round % 8 ? g_rand_int_range (rand, 0, n_disks - 1) : n_disks - 2 + (n_pegs == 4);
    ReveSearchSettings settings =
      looking_ahead (n_small, g_rand_int_range (rand, 0, 4) << round % 6);

    if (n_small > 0)
      settings.pattern_disks = g_rand_int_range (rand, 2, n_disks - n_small + 2);
    if (g_rand_int_range (rand, 0, 4) == 0)
      settings.kernels = reve_kernels_get (REVE_KERNELS_PORTABLE);
    check_starts (rand, puzzle, settings);
  }
}

/* OEIS A007665. From tower to tower the search makes no use of the counts that are stored. */
static void
test_five_peg_stacks (void)
{
  static const guint64 lengths[] = { 1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55, 63 };

  for (int n_disks = 1; n_disks <= (int) G_N_ELEMENTS (lengths); n_disks++) {
    RevePuzzle puzzle = reve_puzzle_classic (5, n_disks);

    assert_proves_afresh (reve_search_settings_choose (&puzzle, G_MAXSIZE), &puzzle, NULL,
                          lengths[n_disks - 1]);
  }
}

static RevePuzzle
stack_under (ReveRules rules, int n_disks)
{
  RevePuzzle puzzle = reve_puzzle_classic (4, n_disks);

  puzzle.rules = rules;
  return puzzle;
}

static void
test_threads (void)
{
  RevePuzzle four_pegs = plain_puzzle (FARTHEST_OF_15);
  RevePuzzle five_pegs = reve_puzzle_classic (5, 11);
  RevePuzzle row = stack_under (REVE_RULES_ROW, 13);

  for (int n_threads = 1; n_threads <= 5; n_threads += 2) {
    g_autoptr (ReveWorkerPool) pool = reve_worker_pool_new (n_threads);

    assert_proves_afresh (settings_with_small (15, 6), &four_pegs, pool, 130);
    assert_proves_afresh (settings_with_small (15, 9), &four_pegs, pool, 130);
    assert_proves_afresh (looking_ahead (2, 1), &five_pegs, pool, 39);
    assert_proves_afresh (looking_ahead (6, 1), &five_pegs, pool, 39);
    assert_proves_afresh (looking_ahead (7, 1000), &row, pool, 749);
    assert_proves_afresh (looking_ahead (3, 10), &row, pool, 749);
    assert_proves_afresh (reve_search_settings_plain (&five_pegs, G_MAXSIZE), &five_pegs, pool, 39);
  }
}

/* Two sides that share 1,023 moves both count past 255, and round their queues more than once. */
static void
test_costs_beyond_a_byte (void)
{
  RevePuzzle puzzle = reve_puzzle_classic (3, 10);

  assert_proves_afresh (reve_search_settings_plain (&puzzle, G_MAXSIZE), &puzzle, NULL, 1023);
}

/* The goal's side works out every cost, far beyond the gate. 257 is Bousch's count. */
static void
test_one_side_alone (void)
{
  RevePuzzle puzzle = reve_puzzle_classic (4, 19);
  ReveBudget budget = UNLIMITED;
  ReveMeeting meeting = { G_MAXUINT64 };
  ReveSearchSpace space;

  g_assert_true (
    reve_search_space_init (&space, &puzzle, settings_with_small (19, 11), &budget, NULL));

  ReveFrontier *goal_side = reve_frontier_new (&space, &puzzle.goal, NULL, &meeting);
  ReveFrontier *idle_side = reve_frontier_new (&space, &puzzle.start, goal_side, &meeting);

  for (int priority; (priority = reve_frontier_seek (goal_side)) < goal_side->last_priority;)
    g_assert_true (goal_side->class->advance (goal_side, priority, idle_side, &meeting, NULL));

  /* A cost that had wrapped would make for a shorter meeting. */
  meeting.length = G_MAXUINT64;

  ReveFrontier *start_side = reve_frontier_new (&space, &puzzle.start, goal_side, &meeting);

  g_assert_cmpuint (meeting.length, ==, 257);

  reve_frontier_free (idle_side);
  reve_frontier_free (start_side);
  reve_frontier_free (goal_side);
  reve_search_space_clear (&space);
}

/* Under rules that are one way only, costs outgrow two bytes. The search must stop, and not wrap.
 */
static void
test_costs_beyond_two_bytes (void)
{
  RevePuzzle puzzle = stack_under (REVE_RULES_CYCLE, 18);
  ReveBudget budget = UNLIMITED;
  g_autoptr (ReveSearch) search =
    reve_search_new (&puzzle, reve_search_settings_choose (&puzzle, G_MAXSIZE), &budget, NULL);

  g_assert_true (reve_search_begin (search, &puzzle.start, REVE_BOUNDS_UNKNOWN));
  while (reve_search_advance (search, NULL))
    assert_bounds_hold (search, 80150); /* OEIS A338089 */
  g_assert_false (reve_bounds_are_proven (reve_search_get_bounds (search)));
}

/* Raises the limit a little after each refusal, so that one allocation after another fails. */
static void
check_refusals (const RevePuzzle *puzzle, ReveSearchSettings settings, guint64 distance)
{
  ReveBudget budget = { G_MAXINT64 };
  gboolean is_proven = FALSE;

  for (; !is_proven; budget.max_bytes += 64 + budget.max_bytes / 16) {
    ReveSearch *search = reve_search_new (puzzle, settings, &budget, NULL);

    if (search) {
      gboolean goes_on = reve_search_begin (search, &puzzle->start, REVE_BOUNDS_UNKNOWN);

      while (goes_on && !(is_proven = reve_bounds_are_proven (reve_search_get_bounds (search))))
        goes_on = reve_search_advance (search, NULL);
      assert_bounds_hold (search, distance);
      g_assert_cmpuint (budget.held_bytes, <=, budget.max_bytes);

      /* Whatever it goes on to serve must be whole. */
      gsize limit = budget.max_bytes;

      budget.max_bytes = G_MAXSIZE;
      if (reve_search_serves (search, puzzle, settings))
        assert_proves (search, puzzle, NULL, distance);
      budget.max_bytes = limit;
      reve_search_free (search);
    }
    g_assert_cmpuint (budget.held_bytes, ==, 0);
  }
}

static void
test_refusals (void)
{
  RevePuzzle four_pegs = reve_puzzle_classic (4, 10);
  RevePuzzle five_pegs = reve_puzzle_classic (5, 8);
  RevePuzzle six_pegs = reve_puzzle_classic (6, 8);
  RevePuzzle cycle = stack_under (REVE_RULES_CYCLE, 8);

  check_refusals (&four_pegs, settings_with_small (10, 4), 49);
  check_refusals (&five_pegs, looking_ahead (2, 1), 23);
  check_refusals (&cycle, looking_ahead (4, 10), 400);
  check_refusals (&four_pegs, reve_search_settings_plain (&four_pegs, G_MAXSIZE), 49);
  check_refusals (&six_pegs, reve_search_settings_plain (&six_pegs, G_MAXSIZE), 21);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/search/agrees-on-every-position-of-up-to-8-disks", test_every_position);
  g_test_add_func ("/search/agrees-with-each-table-and-kernel", test_each_table_and_kernel);
  g_test_add_func ("/search/finds-130-moves-with-the-largest-tables", test_large_tables);
  g_test_add_func ("/search/agrees-with-vectors-of-several-chunks", test_chunks);
  g_test_add_func ("/search/agrees-on-pairs-of-every-symmetry", test_pairs);
  g_test_add_func ("/search/agrees-on-one-thread-and-many", test_threads);
  g_test_add_func ("/search/counts-beyond-a-byte", test_costs_beyond_a_byte);
  g_test_add_func ("/search/keeps-true-bounds-when-memory-is-refused", test_refusals);
  g_test_add_func ("/search/agrees-on-four-and-five-pegs-under-any-rules", test_any_rules);
  g_test_add_func ("/search/proves-the-five-peg-counts", test_five_peg_stacks);
  if (g_test_slow ()) {
    g_test_add_func ("/search/goes-all-the-way-from-one-side", test_one_side_alone);
    g_test_add_func ("/search/stops-where-two-bytes-end", test_costs_beyond_two_bytes);
  }

  return g_test_run ();
}
