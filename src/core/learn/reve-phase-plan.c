#include "core/learn/reve-phase-plan.h"

#include "core/learn/reve-call-stack.h"
#include "core/learn/reve-phase-reader.h"
#include "core/solver/routes/reve-subproblem.h"

/* Moves of the tree, from first up to last, to hold against the timeline. */
typedef struct {
  const RevePhasePlan *plan;
  const ReveTimeline *timeline;
  guint64 first;
  guint64 last;
} Comparison;

static gboolean
phase_matches (const Comparison *comparison, const RevePhase *phase)
{
  RevePhase children[REVE_N_STAGES];

  if (reve_phase_get_end (phase) <= comparison->first || phase->first >= comparison->last)
    return TRUE;

  if (reve_phase_is_move (phase)) {
    guint index = comparison->plan->origin + (gint64) phase->first;

    return reve_move_equal (reve_phase_get_move (phase),
                            reve_timeline_get_move (comparison->timeline, index));
  }

  reve_recursion_divide (&comparison->plan->recursion, phase, children);

  /* Three pegs leave no choice to tell apart, and they are where the millions of moves are. */
  if (reve_pegs_count (phase->transfer.usable) == 3 && phase->first >= comparison->first &&
      reve_phase_get_end (phase) <= comparison->last)
    return phase_matches (comparison, &children[REVE_STAGE_CROSS]);

  for (int stage = 0; stage < REVE_N_STAGES; stage++)
    if (!phase_matches (comparison, &children[stage]))
      return FALSE;

  return TRUE;
}

static gboolean
matches (const RevePhasePlan *self, const ReveTimeline *timeline, guint first, guint last)
{
  RevePhase root = reve_recursion_get_root (&self->recursion);
  Comparison comparison = { self, timeline, first - self->origin, last - self->origin };

  return comparison.last <= root.length && phase_matches (&comparison, &root);
}

static gboolean
find_from (const ReveTimeline *timeline,
           guint first,
           guint last,
           ReveParking parking,
           RevePhasePlan *self)
{
  RevePuzzle rest = reve_timeline_get_rest (timeline, first);
  guint64 n_made;

  if (!reve_recursion_through (&rest, parking, &self->recursion, &n_made) ||
      n_made > G_MAXINT64 / 2)
    return FALSE;

  self->origin = first - (gint64) n_made;
  self->first = first;
  self->last = last;
  return matches (self, timeline, first, last);
}

static gboolean
find_other_split (const ReveTimeline *timeline,
                  guint last,
                  ReveParking parking,
                  RevePhasePlan *self)
{
  ReveSubproblem problem = reve_subproblem_of (reve_timeline_get_puzzle (timeline));
  ReveTransfer whole;

  if (reve_pegs_count (problem.pegs) == 3 || !reve_subproblem_as_transfer (&problem, &whole) ||
      whole.disks == 0)
    return FALSE;

  whole.parking = parking;
  *self = (RevePhasePlan){ .last = last };
  for (int split = 1; split < reve_disks_count (whole.disks); split++) {
    self->recursion = reve_recursion_with_split (whole, split);
    if (matches (self, timeline, 0, last))
      return TRUE;
  }

  self->recursion = reve_recursion_halving (whole);
  return matches (self, timeline, 0, last);
}

/* A plan that has joined a route stays on it, so the place can be found by bisection. */
static gboolean
find_joining (const ReveTimeline *timeline,
              guint first,
              guint last,
              ReveParking parking,
              RevePhasePlan *self)
{
  guint off = first;
  guint on = first + (last - first) / 2;

  if (!find_from (timeline, on, last, parking, self))
    return FALSE;

  while (on - off > 1) {
    guint between = off + (on - off) / 2;

    if (find_from (timeline, between, last, parking, self))
      on = between;
    else
      off = between;
  }

  return find_from (timeline, on, last, parking, self);
}

static gboolean
find_with_parking (const ReveTimeline *timeline,
                   guint first,
                   guint last,
                   ReveParking parking,
                   RevePhasePlan *self)
{
  if (!find_from (timeline, first, last, parking, self) &&
      !find_other_split (timeline, last, parking, self) &&
      !find_joining (timeline, first, last, parking, self))
    return FALSE;

  guint earliest = MAX (self->origin, 0);

  if (matches (self, timeline, earliest, self->first))
    self->first = earliest;

  return TRUE;
}

gboolean
reve_phase_plan_find (const ReveTimeline *timeline, guint first, guint last, RevePhasePlan *self)
{
  RevePhasePlan older;

  g_return_val_if_fail (first < last && last <= reve_timeline_get_length (timeline), FALSE);

  if (!reve_rules_are_free (reve_timeline_get_puzzle (timeline)->rules))
    return FALSE;

  gboolean found = find_with_parking (timeline, first, last, REVE_PARKING_AS_LISTED, self);

  /* The end of an older plan can pass for today's, so the reading that covers more is taken. */
  if ((found && self->first <= MAX (self->origin, 0)) ||
      !find_with_parking (timeline, first, last, REVE_PARKING_LEFTMOST, &older))
    return found;

  if (!found || older.first < self->first)
    *self = older;

  return TRUE;
}

gboolean
reve_phase_plan_read (const ReveTimeline *timeline, guint last, RevePhasePlan *self)
{
  if (!reve_recursion_read (timeline, last, &self->recursion))
    return FALSE;

  self->origin = self->first = 0;
  self->last = reve_recursion_get_root (&self->recursion).length;
  return TRUE;
}

gboolean
reve_phase_plan_is_program (const RevePhasePlan *self, const ReveTimeline *timeline)
{
  int n_disks = reve_timeline_get_puzzle (timeline)->start.n_disks;

  return self->origin == self->first && self->recursion.whole.disks == reve_disks_first (n_disks) &&
         reve_recursion_is_program (&self->recursion);
}

gboolean
reve_phase_plan_extend (RevePhasePlan *self, const ReveTimeline *timeline, guint last)
{
  if (!matches (self, timeline, self->last, last))
    return FALSE;

  self->last = last;
  return TRUE;
}
