#include "core/mark/reve-mark.h"

typedef struct {
  const ReveTimeline *timeline;
  ReveSolver *solver;
  ReveLimits limits;
  gint64 began;
  GCancellable *cancellable;
  ReveMark mark;
} Marking;

/* The distance from a position of the list, which the moves before and after it bound. */
static ReveBounds
measure (const Marking *self, guint index)
{
  RevePuzzle rest = reve_timeline_get_rest (self->timeline, index);
  guint n_later = reve_timeline_get_length (self->timeline) - index;
  ReveBounds known = { reve_bounds_widen (self->mark.shortest, index).lower_bound,
                       reve_count_add (self->mark.to_go.length, n_later) };
  ReveLimits limits = self->limits;

  limits.seconds -= (double) (g_get_monotonic_time () - self->began) / G_TIME_SPAN_SECOND;
  limits.seconds = MAX (limits.seconds, 0);
  return reve_solver_measure (self->solver, &rest, known, limits, self->cancellable);
}

static gboolean
has_wasted (const Marking *self, guint index, ReveBounds distance)
{
  return reve_count_add (distance.lower_bound, index) > self->mark.shortest.length;
}

/* Once a move is wasted, no later one makes up for it, so the first is found by halving. */
static guint
find_first_waste (const Marking *self)
{
  guint sound = 0;
  guint wasted = reve_timeline_get_length (self->timeline);

  if (!has_wasted (self, wasted, self->mark.to_go))
    return 0;

  while (wasted - sound > 1) {
    guint middle = sound + (wasted - sound) / 2;
    ReveBounds distance = measure (self, middle);

    if (has_wasted (self, middle, distance))
      wasted = middle;
    else if (reve_count_add (distance.length, middle) <= self->mark.shortest.lower_bound)
      sound = middle;
    else
      return 0;
  }

  return wasted;
}

ReveMark
reve_mark_list (const ReveCheckedList *list,
                ReveBounds shortest,
                ReveSolver *solver,
                ReveLimits limits,
                GCancellable *cancellable)
{
  Marking self = { list->timeline,          solver,      limits,
                   g_get_monotonic_time (), cancellable, { shortest, REVE_BOUNDS_UNKNOWN } };
  guint n_moves = reve_timeline_get_length (list->timeline);

  if (reve_timeline_ends_at_goal (list->timeline))
    self.mark.to_go = (ReveBounds){ 0, 0 };
  else
    self.mark.to_go = n_moves == 0 ? shortest : measure (&self, n_moves);

  /* Where the search gave up, the list may show the best route known. */
  self.mark.shortest.length =
    MIN (shortest.length, reve_count_add (self.mark.to_go.length, n_moves));

  /* The moves of a solution for fewer disks lead the wrong way, but none of them is the mistake. */
  self.mark.first_waste = list->n_disks_solved > 0 ? 0 : find_first_waste (&self);
  return self.mark;
}
