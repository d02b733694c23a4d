/* Lower bounds without a search. Taking disks away never lengthens a route, so the bounds of
 * disjoint groups of disks add up. Within a group, the largest disk cannot move before two pegs are
 * clear of all the others, and clearing a peg has a known least cost.
 */
#include "core/puzzle/reve-frame-stewart.h"
#include "core/solver/routes/reve-needed-moves.h"
#include "core/solver/routes/reve-route-place.h"
#include "core/solver/routes/reve-short-route.h"
#include "core/solver/routes/reve-three-pegs.h"

/* Bousch's Ψ (2014): on four pegs, the least that it takes to clear a peg of these disks, and one
 * more peg of all. The group's first disk weighs 1, the next two 2, the next three 4, and so on;
 * Ψ is the best over all levels at which the weights may be capped. */
static guint64
bousch_psi (ReveDisks group, ReveDisks on_peg)
{
  gint64 below_cap = 0;
  gint64 best = 0;

  for (int level = 0; (group & on_peg) != 0; level++) {
    ReveDisks next = reve_disks_take_smallest (group, level + 1);
    gint64 cap = (gint64) 1 << level;
    gint64 sum = below_cap + cap * (reve_disks_count (group & on_peg) + 1 - level) - 1;

    best = MAX (best, sum);
    below_cap += cap * reve_disks_count (next & on_peg);
    group &= ~next;
  }

  return best;
}

/* For each other peg, the least that it takes to clear both it and this one. */
static void
bound_clearings (const ReveStacks *stacks, ReveDisks group, int n_pegs, int peg, guint64 *bounds)
{
  guint64 counted =
    reve_frame_stewart_bound_clearing (n_pegs, reve_disks_count (stacks->on[peg] & group));
  guint64 psi = n_pegs == 4 ? bousch_psi (group, stacks->on[peg]) : 0;

  for (int other = 0; other < n_pegs; other++) {
    guint64 other_psi = n_pegs == 4 ? bousch_psi (group, stacks->on[other]) : 0;

    bounds[other] = counted + reve_frame_stewart_bound_clearing (
                                n_pegs, reve_disks_count (stacks->on[other] & group));
    bounds[other] = MAX (bounds[other], MAX (psi, other_psi));
  }
}

/* The moves before a disk's first and after its last, and its own. It must be out of place. */
static guint64
bound_crossing (const ReveSubproblem *problem, int disk, ReveDisks smaller)
{
  int n_pegs = reve_pegs_count (problem->pegs);
  int from = reve_stacks_peg_of (&problem->from, disk);
  int to = reve_stacks_peg_of (&problem->to, disk);
  guint64 before[REVE_MAX_PEGS] = { 0 };
  guint64 after[REVE_MAX_PEGS] = { 0 };
  guint64 least;

  bound_clearings (&problem->from, smaller, n_pegs, from, before);
  bound_clearings (&problem->to, smaller, n_pegs, to, after);

  least = before[to] + 1 + after[from];
  for (int first = 0; first < n_pegs; first++)
    for (int last = 0; last < n_pegs; last++)
      if (first != from && last != to)
        least = MIN (least, before[first] + (first == last ? 2 : 3) + after[last]);

  return least;
}

/* Each disk in turn, from the smallest, adds its own move or is the one that crosses. */
static guint64
bound_group (const ReveSubproblem *problem, ReveDisks group)
{
  guint64 bound = 0;

  for (ReveDisks rest = group; rest != 0; rest &= rest - 1) {
    int disk = reve_disks_smallest (rest);

    if (reve_stacks_peg_of (&problem->from, disk) != reve_stacks_peg_of (&problem->to, disk)) {
      guint64 crossing = bound_crossing (problem, disk, reve_disks_above (group, disk));

      bound = MAX (bound + 1, crossing);
    }
  }

  return bound;
}

/* A group for each peg at the start, but one for the two pegs that the largest disk needs. */
static guint64
bound_by_pegs (const ReveSubproblem *problem)
{
  int largest = reve_disks_largest (problem->disks);
  ReveDisks in_the_way = problem->from.on[reve_stacks_peg_of (&problem->from, largest)] |
                         problem->from.on[reve_stacks_peg_of (&problem->to, largest)];
  guint64 bound = bound_group (problem, problem->disks & in_the_way);

  for (int peg = 0; peg < REVE_MAX_PEGS; peg++)
    bound += bound_group (problem, problem->disks & problem->from.on[peg] & ~in_the_way);

  return bound;
}

static guint64
bound_to_tower (const RevePuzzle *puzzle)
{
  ReveTower tower = reve_tower_of (&puzzle->goal);

  return tower.peg == REVE_NO_PEG ? 0 : reve_count_needed_moves_to_tower (&puzzle->start, &tower);
}

/* Any part of a shortest route is shortest. Disks that are in place need not count toward its size.
 */
static ReveRoute *
find_proven_route (const RevePuzzle *puzzle, int n_unsettled)
{
  int n_pegs = puzzle->start.n_pegs;
  int n_disks = puzzle->start.n_disks;

  while (!reve_frame_stewart_is_proven (n_pegs, n_disks))
    n_disks--;
  if (n_unsettled > n_disks)
    return NULL;

  RevePuzzle top = reve_puzzle_keep_smallest (puzzle, n_disks);

  return reve_route_place_complete (&top);
}

guint64
reve_lower_bound (const RevePuzzle *puzzle)
{
  ReveSubproblem problem = reve_subproblem_of (puzzle);

  problem.disks = reve_subproblem_get_unsettled (&problem);
  if (problem.disks == 0)
    return 0;
  if (puzzle->start.n_pegs == 3)
    return reve_three_pegs_measure (&problem);

  g_autoptr (ReveRoute) proven = find_proven_route (puzzle, reve_disks_count (problem.disks));

  if (proven != NULL)
    return reve_route_get_length (proven);

  ReveSubproblem reverse = reve_subproblem_reverse (&problem);
  guint64 as_one = bound_group (&problem, problem.disks);
  guint64 by_start = bound_by_pegs (&problem);
  guint64 by_goal = bound_by_pegs (&reverse);
  guint64 to_tower = bound_to_tower (puzzle);

  return MAX (MAX (as_one, to_tower), MAX (by_start, by_goal));
}
