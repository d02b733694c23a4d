/* From the positions that a search leaves behind to the moves of a route. */
#pragma once

#include <gio/gio.h>

#include "core/puzzle/reve-route.h"

/* The routes that have been found from one waypoint to the next. A long route needs the same ones
 * again and again, and so does the route from a position nearby. Starts as zeros. */
typedef struct {
  GHashTable *routes;
  guint64 n_moves;
} ReveBridges;

void reve_bridges_clear (ReveBridges *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ReveBridges, reve_bridges_clear)

/* A shortest route through the waypoints, which are RevePositions that lie one move apart or differ
 * only in a few of the smallest disks. NULL if it is cancelled or the system refuses memory. */
ReveRoute *reve_waypoints_to_route (const GArray *waypoints,
                                    ReveRules rules,
                                    ReveBridges *bridges,
                                    GCancellable *cancellable);

/* Renames the pegs that are alike, in every waypoint, so that the first becomes this start. */
void reve_waypoints_rename (GArray *waypoints, RevePegs alike, const RevePosition *start);
