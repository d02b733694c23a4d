/* The solver's answers, against plain search and published counts. */
#include "core/solver/reve-solver.h"
#include "support/test-plain.h"

#define AMPLE ((ReveLimits){ 600, 1 << 30 })

static void
assert_proves (ReveSolver *solver, const RevePuzzle *puzzle, guint64 distance)
{
  g_auto (ReveAnswer) answer =
    reve_solver_solve (solver, &(ReveQuestion){ *puzzle, AMPLE }, NULL, NULL, NULL);

  g_assert_cmpuint (answer.lower_bound, ==, distance);
  g_assert_cmpuint (reve_route_get_length (answer.route), ==, distance);
  plain_assert_route_solves (answer.route, puzzle);
}

static void
test_every_position (void)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  RevePuzzle puzzle = reve_puzzle_classic (4, g_test_thorough () ? 8 : 6);
  g_autofree guint32 *distances = plain_distances_from (&puzzle.goal);

  for (gsize index = 0; index < plain_count_positions (4, puzzle.goal.n_disks); index++) {
    puzzle.start = plain_position_at (4, puzzle.goal.n_disks, index);
    assert_proves (solver, &puzzle, distances[index]);
  }
}

static void
test_pairs (void)
{
  static const int sizes[][2] = { { 3, 8 }, { 4, 1 }, { 4, 8 }, { 4, 10 },
                                  { 5, 7 }, { 6, 6 }, { 7, 6 }, { 8, 5 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ReveSolver) solver = reve_solver_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    RevePuzzle puzzle = { .goal = plain_random_position (rand, sizes[i][0], sizes[i][1]) };
    g_autofree guint32 *distances = plain_distances_from (&puzzle.goal);

    for (int round = 0; round < 40; round++) {
      puzzle.start = plain_random_position (rand, sizes[i][0], sizes[i][1]);
      assert_proves (solver, &puzzle, distances[plain_index_of (&puzzle.start)]);
    }
  }
}

static void
test_farthest_positions (void)
{
  static const char *const texts[] = { "15,11/12,8,2,1/13,4/14,10,9,7,6,5,3",
                                       "15,11/12,8,4/13,2,1/14,10,9,7,6,5,3",
                                       "15,11,2/12,8,4/13,3,1/14,10,9,7,6,5" };
  g_autoptr (ReveSolver) solver = reve_solver_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    RevePuzzle puzzle = plain_puzzle (texts[i]);

    assert_proves (solver, &puzzle, 130);
  }

  g_assert_cmpuint (reve_solver_get_kept_bytes (solver), >, 0);
  g_assert_cmpuint (reve_solver_get_kept_bytes (solver), <, 8 << 20);
}

/* OEIS A007665 and A182058. No theorem covers these, so only a search can prove them. */
static void
test_stacks_on_many_pegs (void)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  RevePuzzle five_pegs = reve_puzzle_classic (5, 12);
  RevePuzzle six_pegs = reve_puzzle_classic (6, 11);

  assert_proves (solver, &five_pegs, 47);
  assert_proves (solver, &six_pegs, 33);
}

static void
test_measures_a_game (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  RevePuzzle puzzle = reve_puzzle_classic (4, 9);
  g_autofree guint32 *distances = plain_distances_from (&puzzle.goal);
  ReveBounds bounds = REVE_BOUNDS_UNKNOWN;

  puzzle.start = plain_random_position (rand, 4, 9);
  for (int move = 0; move < 300; move++) {
    bounds = reve_solver_measure (solver, &puzzle, bounds, AMPLE, NULL);
    g_assert_cmpuint (bounds.lower_bound, ==, distances[plain_index_of (&puzzle.start)]);
    g_assert_true (reve_bounds_are_proven (bounds));

    reve_position_apply (&puzzle.start, REVE_RULES_FREE, plain_random_move (rand, &puzzle.start));
    bounds = reve_bounds_widen (bounds, 1);
  }
}

static void
test_hints_from_what_is_known (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  ReveQuestion question = { reve_puzzle_classic (4, 9), AMPLE };
  g_autofree guint32 *distances = plain_distances_from (&question.puzzle.goal);

  question.puzzle.start = plain_random_position (rand, 4, 9);
  for (int turn = 0; turn < 200; turn++) {
    g_auto (ReveAnswer) answer = reve_solver_solve (solver, &question, NULL, NULL, NULL);
    guint32 distance = distances[plain_index_of (&question.puzzle.start)];
    ReveMove move = plain_random_move (rand, &question.puzzle.start);

    g_assert_cmpuint (answer.lower_bound, ==, distance);
    g_assert_cmpuint (reve_route_get_length (answer.route), ==, distance);
    plain_assert_route_solves (answer.route, &question.puzzle);

    reve_position_apply (&question.puzzle.start, REVE_RULES_FREE, move);
    g_clear_pointer (&question.known_route, reve_route_unref);
    question.known_route = reve_route_new_rejoining (answer.route, &move, 1);
    question.known_lower_bound = MAX (distance, 1) - 1;
  }

  reve_route_unref (question.known_route);
}

static void
test_settled_disks (void)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  RevePuzzle puzzle = plain_puzzle ("15,11/12,8,2,1/13,4/14,10,9,7,6,5,3");

  puzzle.start.n_disks = puzzle.goal.n_disks = 64;
  for (int disk = 15; disk < 64; disk++) {
    reve_position_place (&puzzle.start, disk, disk % 4);
    reve_position_place (&puzzle.goal, disk, disk % 4);
  }

  assert_proves (solver, &puzzle, 130);
}

/* Freeing the fifth peg would take far longer than the six large disks do on the other four. */
static void
test_large_disks_near_the_goal (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  RevePuzzle few = { .goal = plain_random_position (rand, 4, 6) };
  g_autofree guint32 *distances = plain_distances_from (&few.goal);

  for (int round = 0; round < 20; round++) {
    RevePuzzle many = { .start = { .n_pegs = 5, .n_disks = 64 } };

    /* The 58 smallest rest on a fifth peg, which closes it to the others. */
    few.start = plain_random_position (rand, 4, 6);
    many.start.pegs[4] = reve_disks_first (58);
    many.goal = many.start;
    for (int peg = 0; peg < 4; peg++) {
      many.start.pegs[peg] = few.start.pegs[peg] << 58;
      many.goal.pegs[peg] = few.goal.pegs[peg] << 58;
    }

    assert_proves (solver, &many, distances[plain_index_of (&few.start)]);
  }
}

typedef struct {
  RevePuzzle puzzle;
  ReveBounds last;
  int n_answers;
} Watch;

static void
watch_answer (const ReveAnswer *answer, gpointer user_data)
{
  Watch *watch = user_data;
  ReveBounds bounds = reve_answer_get_bounds (answer);

  g_assert_cmpuint (bounds.lower_bound, >=, watch->last.lower_bound);
  g_assert_cmpuint (bounds.length, <=, watch->last.length);
  g_assert_cmpuint (bounds.length - bounds.lower_bound, <,
                    watch->last.length - watch->last.lower_bound);
  plain_assert_route_solves (answer->route, &watch->puzzle);
  watch->last = bounds;
  watch->n_answers++;
}

static void
test_progress (void)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  Watch watch = { plain_puzzle ("15,11/12,8,2,1/13,4/14,10,9,7,6,5,3"), REVE_BOUNDS_UNKNOWN };
  g_auto (ReveAnswer) answer =
    reve_solver_solve (solver, &(ReveQuestion){ watch.puzzle, AMPLE }, watch_answer, &watch, NULL);

  g_assert_cmpint (watch.n_answers, >, 5);
  g_assert_cmpuint (answer.lower_bound, ==, 130);
  g_assert_cmpuint (watch.last.lower_bound, ==, 130);
  g_assert_cmpuint (watch.last.length, ==, 130);
}

static void
test_small_games_stay_small (void)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  RevePuzzle large = plain_puzzle ("15,11/12,8,2,1/13,4/14,10,9,7,6,5,3");
  RevePuzzle small = reve_puzzle_classic (4, 5);
  g_autofree guint32 *distances = plain_distances_from (&small.goal);

  assert_proves (solver, &large, 130);
  for (gsize index = 0; index < plain_count_positions (4, 5); index += 7) {
    small.start = plain_position_at (4, 5, index);
    assert_proves (solver, &small, distances[index]);
    g_assert_cmpuint (reve_solver_get_kept_bytes (solver), <, 64 << 10);
  }
}

/* Under restricted rules, one solver goes from a table to a search and back, and from rule to rule.
 * The lengths are from OEIS A160002, A338089 and A291877. */
static void
test_published_under_rules (void)
{
  static const struct {
    ReveRulesKind kind;
    int from;
    guint64 lengths[3];
  } cases[] = {
    { REVE_RULES_KIND_ROW, 0, { 253, 749, 1261 } },
    { REVE_RULES_KIND_CYCLE, 0, { 683, 5711, 16433 } },
    { REVE_RULES_KIND_STAR, REVE_HUB, { 93, 255, 399 } },
  };
  static const int sizes[] = { 9, 13, 15 };
  g_autoptr (ReveSolver) solver = reve_solver_new ();

  for (gsize size = 0; size < G_N_ELEMENTS (sizes); size++) {
    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
      RevePuzzle puzzle = reve_puzzle_classic (4, sizes[size]);
      ReveLimits limits = { 600, 512 * REVE_MIB };

      puzzle.start = reve_position_tower (4, sizes[size], cases[i].from);
      puzzle.rules.kind = cases[i].kind;
      assert_proves (solver, &puzzle, cases[i].lengths[size]);

      ReveBounds bounds = reve_solver_measure (solver, &puzzle, REVE_BOUNDS_UNKNOWN, limits, NULL);

      g_assert_cmpuint (bounds.lower_bound, ==, cases[i].lengths[size]);
      g_assert_cmpuint (bounds.length, ==, cases[i].lengths[size]);
    }
  }
}

/* The search has no table at hand to count in. */
static void
test_counts_routes_after_a_search (void)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  RevePuzzle puzzle = reve_puzzle_classic (4, 11);
  ReveBudget budget = REVE_BUDGET_INIT (G_MAXSIZE, NULL);
  ReveRouteCount expected;
  ReveRouteCount routes;

  puzzle.rules = REVE_RULES_STAR;

  g_autoptr (ReveDistanceTable) table = reve_distance_table_new (&puzzle, &budget);

  assert_proves (solver, &puzzle, reve_distance_table_get_distance (table, &puzzle.start));
  g_assert_true (reve_distance_table_count_routes (table, &puzzle.start, G_MAXUINT64, &expected));
  g_assert_true (reve_solver_count_routes (solver, &puzzle, &routes, NULL));
  g_assert_cmpuint (routes.count, ==, expected.count);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/solver/agrees-with-plain-search-on-every-position", test_every_position);
  g_test_add_func ("/solver/agrees-with-plain-search-on-pairs", test_pairs);
  g_test_add_func ("/solver/finds-the-positions-beyond-the-full-stack", test_farthest_positions);
  g_test_add_func ("/solver/proves-stacks-on-five-and-six-pegs", test_stacks_on_many_pegs);
  g_test_add_func ("/solver/gives-the-published-lengths-under-rules", test_published_under_rules);
  g_test_add_func ("/solver/counts-routes-after-a-search", test_counts_routes_after_a_search);
  g_test_add_func ("/solver/measures-each-position-of-a-game", test_measures_a_game);
  g_test_add_func ("/solver/improves-on-what-is-known", test_hints_from_what_is_known);
  g_test_add_func ("/solver/leaves-out-settled-disks", test_settled_disks);
  g_test_add_func ("/solver/proves-64-disks-near-the-goal", test_large_disks_near_the_goal);
  g_test_add_func ("/solver/reports-only-better-answers", test_progress);
  g_test_add_func ("/solver/keeps-next-to-nothing-for-a-small-game", test_small_games_stay_small);

  return g_test_run ();
}
