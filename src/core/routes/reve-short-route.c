#include "core/routes/reve-short-route.h"

#include "core/routes/reve-four-peg-beam.h"
#include "core/routes/reve-many-pegs.h"
#include "core/routes/reve-midway.h"
#include "core/routes/reve-polish.h"
#include "core/routes/reve-three-pegs.h"

/* Effort is an amount of work, never of time, so that the route is the same on every run. */
static const int beam_widths[] = { [REVE_EFFORT_QUICK] = 6, [REVE_EFFORT_FULL] = 160 };
static const int polishing_sweeps[] = { [REVE_EFFORT_QUICK] = 1, [REVE_EFFORT_FULL] = 4 };

ReveRoute *
reve_short_route (const RevePuzzle *puzzle, ReveEffort effort, GCancellable *cancellable)
{
  g_autoptr (ReveRoute) route = reve_midway_route (puzzle);
  ReveLeg leg = reve_leg_of (puzzle);

  if (route != NULL)
    return g_steal_pointer (&route);

  route = reve_route_new ();
  if (puzzle->start.n_pegs == 3) {
    reve_three_pegs_append (&leg, route);
  } else if (puzzle->start.n_pegs == 4) {
    reve_four_peg_beam_append (&leg, beam_widths[effort], cancellable, route);
  } else {
    reve_many_pegs_append (&leg, effort, cancellable, route);
    return reve_polish_route (puzzle, route, polishing_sweeps[effort], cancellable);
  }

  return g_steal_pointer (&route);
}
