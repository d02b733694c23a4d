/* Recognises, from a position alone, that it lies along a Frame–Stewart route. */
#pragma once

#include "core/puzzle/reve-route.h"

/* A transfer in progress, divided by one of its best splits. */
typedef struct {
  ReveTransfer stages[REVE_N_STAGES];
  ReveStage stage; /* the one that the next move belongs to */
} ReveOpenTransfer;

/* How far a route has come: the calls that are open, outermost first, and the transfer within the
 * last of them that is about to begin. */
typedef struct {
  ReveTransfer whole;
  int depth;
  ReveOpenTransfer calls[REVE_MAX_DISKS];
  ReveTransfer next;
} ReveRoutePlace;

/* Whether the goal is a whole stack and the start, which differs from it, lies on a route to it
 * with any best splits and any spare pegs. Where it lies on several, the parking decides. */
gboolean
reve_route_place_find (const RevePuzzle *puzzle, ReveParking parking, ReveRoutePlace *place);

/* The rest of that route; or the first part of one, if it is the goal that lies along a route from
 * the start. NULL if neither does. */
ReveRoute *reve_route_place_complete (const RevePuzzle *puzzle);
