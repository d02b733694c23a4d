#include "core/routes/reve-short-route.h"

#include "core/routes/reve-four-peg-beam.h"
#include "core/routes/reve-many-pegs.h"
#include "core/routes/reve-midway.h"
#include "core/routes/reve-three-pegs.h"

#define QUICK_WIDTH 6
#define FULL_WIDTH 160

ReveRoute *
reve_short_route (const RevePuzzle *puzzle, ReveEffort effort, GCancellable *cancellable)
{
  ReveLeg leg = reve_leg_of (puzzle);
  ReveRoute *route = reve_midway_route (puzzle);

  if (route != NULL)
    return route;

  route = reve_route_new ();
  if (puzzle->start.n_pegs == 3)
    reve_three_pegs_append (&leg, route);
  else if (puzzle->start.n_pegs == 4)
    reve_four_peg_beam_append (&leg, effort == REVE_EFFORT_FULL ? FULL_WIDTH : QUICK_WIDTH,
                               cancellable, route);
  else
    reve_many_pegs_append (&leg, effort, cancellable, route);

  return route;
}
