/* Keeps a worker finding out how far a game's positions are from its goal, and the way there.
 *
 * Signals:
 *   changed ()    a bound, the route or the state of the search has changed
 */
#pragma once

#include "core/reve-bounds.h"
#include "core/reve-route.h"
#include "model/reve-game.h"

#define REVE_TYPE_COACH (reve_coach_get_type ())

G_DECLARE_FINAL_TYPE (ReveCoach, reve_coach, REVE, COACH, GObject)

ReveCoach *reve_coach_new (ReveGame *game);

/* Of a position of the timeline; REVE_BOUNDS_UNKNOWN until the worker has answered. */
ReveBounds reve_coach_get_bounds (ReveCoach *self, guint index);
