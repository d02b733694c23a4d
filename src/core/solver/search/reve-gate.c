#include "core/solver/search/reve-gate.h"

#include <string.h>

struct _ReveGate {
  int n_pegs;
  int largest;
  int goal_peg;
  gboolean is_to_tower;
  int pattern_disks;
  int weight; /* the disks that the stand-in is for, from the smallest up */
  RevePatternDatabase *table;
};

/* A table for groups, which serves any two pegs by renaming: clear pegs 0 and 1. */
static void
aim_at_clearing (ReveGate *self)
{
  RevePegs pegs[REVE_MAX_PATTERN_DISKS];

  memset (pegs, reve_pegs_first (self->n_pegs) & ~reve_pegs_first (2), sizeof pegs);
  reve_pattern_database_add_targets (self->table, pegs);
}

/* A table that holds the largest disk too: be just through the gate. */
static void
aim_at_gate (ReveGate *self)
{
  RevePegs pegs[REVE_MAX_PATTERN_DISKS];

  for (int from = 0; from < self->n_pegs; from++) {
    memset (pegs, reve_pegs_first (self->n_pegs) & ~(1U << from | 1U << self->goal_peg),
            sizeof pegs);
    pegs[self->pattern_disks - 1] = 1U << self->goal_peg;
    if (from != self->goal_peg)
      reve_pattern_database_add_targets (self->table, pegs);
  }
}

ReveGate *
reve_gate_new (const RevePuzzle *puzzle,
               int n_small,
               int pattern_disks,
               const ReveKernels *kernels,
               ReveBudget *budget)
{
  const RevePosition *goal = &puzzle->goal;
  gboolean is_free = reve_rules_are_free (puzzle->rules);
  ReveGate *self = g_new (ReveGate, 1);

  *self = (ReveGate){
    .n_pegs = goal->n_pegs,
    .largest = goal->n_disks - 1,
    .goal_peg = reve_position_peg_of (goal, goal->n_disks - 1),
    .is_to_tower = is_free && reve_position_tower_peg (goal) != REVE_NO_PEG,
    .pattern_disks = pattern_disks,
    .weight = n_small > 0 ? MIN (goal->n_disks - pattern_disks + 1, REVE_MAX_WEIGHT) : 1,
  };
  if (!is_free)
    return self;

  self->table = reve_pattern_database_new (goal->n_pegs, pattern_disks, budget);
  if (self->table && n_small > 0)
    aim_at_gate (self);
  else if (self->table)
    aim_at_clearing (self);

  if (self->table == NULL || !reve_pattern_database_fill (self->table, self->weight, kernels))
    g_clear_pointer (&self, reve_gate_free);

  return self;
}

void
reve_gate_free (ReveGate *self)
{
  g_clear_pointer (&self->table, reve_pattern_database_free);
  g_free (self);
}

/* Adds, for each other peg, what it costs the disks from first up to end to clear it and from. */
static void
add_group (const ReveGate *self,
           const RevePosition *position,
           int first,
           int end,
           int from,
           int *costs)
{
  ReveDisks group = reve_disks_first (end - first);
  guint32 values[REVE_MAX_PEGS] = { 0 };

  for (int peg = 0; peg < self->n_pegs; peg++)
    values[peg] =
      reve_pattern_database_get_place_value (self->table, position->pegs[peg] >> first & group);

  /* A short group is made up with larger disks that are out of the way. */
  guint32 index = 2 * reve_pattern_database_get_place_value (
                        self->table, reve_disks_first (self->pattern_disks) & ~group);

  /* Peg from changes places with peg 0, and then each other peg in turn with peg 1. */
  values[from] = values[0];
  for (int peg = 1; peg < self->n_pegs; peg++)
    index += peg * values[peg];
  for (int peg = 1; peg < self->n_pegs; peg++)
    costs[peg == from ? 0 : peg] +=
      reve_pattern_database_get_cost (self->table, index + (peg - 1) * (values[1] - values[peg]));
}

int
reve_gate_get_heuristic (const ReveGate *self, const RevePosition *position)
{
  if (self->table == NULL)
    return 0;

  int from = reve_position_peg_of (position, self->largest);
  gboolean is_through = from == self->goal_peg;
  int costs[REVE_MAX_PEGS] = { 0 };
  int least = REVE_NO_COST - 1;

  for (int end = self->largest; end > 0; end -= self->pattern_disks)
    add_group (self, position, MAX (end - self->pattern_disks, 0), end, from, costs);

  /* The best peg for the largest disk to go to next, or to have come from. */
  for (int peg = 0; peg < self->n_pegs; peg++) {
    int n_own_moves = is_through ? 0 : peg == self->goal_peg ? 1 : 2;

    if (peg != from && (n_own_moves < 2 || !self->is_to_tower))
      least = MIN (least, costs[peg] + n_own_moves);
  }

  return is_through ? -least : least;
}

ReveStandIn
reve_gate_get_stand_in (const ReveGate *self, const RevePosition *position, gboolean is_negated)
{
  if (self->table == NULL)
    return (ReveStandIn){ 0 };

  int first = self->largest + 2 - self->pattern_disks;
  gboolean is_through = position->pegs[self->goal_peg] >> self->largest != 0;
  int sign = is_through == is_negated ? 1 : -1;
  guint32 place = reve_pattern_database_get_place_value (self->table, reve_disks_only (0));
  guint32 index = 0;
  ReveStandIn stand_in = { .rest = is_negated ? self->weight - 1 : 0 };

  for (int peg = 0; peg < self->n_pegs; peg++)
    index +=
      peg * reve_pattern_database_get_place_value (self->table, position->pegs[peg] >> first << 1);
  for (int peg = 0; peg < self->n_pegs; peg++) {
    int cost = sign * reve_pattern_database_get_cost (self->table, index + peg * place);

    stand_in.by_peg[peg] = cost;
    stand_in.rest +=
      cost * reve_disks_count (position->pegs[peg] & reve_disks_first (self->weight));
  }

  return stand_in;
}

int
reve_gate_get_weight (const ReveGate *self)
{
  return self->table ? self->weight : 0;
}

gboolean
reve_gate_allows (const ReveGate *self, ReveMove move)
{
  /* The largest disk never leaves its goal peg, and toward a tower under free rules it goes
   * straight there. */
  return move.disk != self->largest ||
         (self->is_to_tower ? move.to == self->goal_peg : move.from != self->goal_peg);
}
