/* Keeps a worker finding out how far a game's positions are from its goal, and the way there: first
 * for the board, then for the start, then for the review of the moves. Unasked, it searches only
 * briefly, and then rests.
 *
 * Signals:
 *   changed ()        a bound, the route or the state of the search has changed
 *   out-of-reach ()   a longer search has met its limits without a proof
 */
#pragma once

#include "core/game/reve-distances.h"
#include "core/solver/reve-solver.h"
#include "model/game/reve-game.h"

#define REVE_TYPE_COACH (reve_coach_get_type ())

G_DECLARE_FINAL_TYPE (ReveCoach, reve_coach, REVE, COACH, GObject)

/* Make it before anything that reads it in answer to the game's signals. */
ReveCoach *reve_coach_new (ReveGame *game);

/* Of a position of the timeline; REVE_BOUNDS_UNKNOWN until the worker has answered. */
ReveBounds reve_coach_get_bounds (ReveCoach *self, guint index);
const ReveDistances *reve_coach_get_distances (ReveCoach *self);

/* The review, which judges every move but the solver's. Others get REVE_WASTE_UNKNOWN. */
int reve_coach_get_waste (ReveCoach *self, guint move);
int reve_coach_sum_waste (ReveCoach *self, ReveStretch moves);
gboolean reve_coach_find_mistake (ReveCoach *self, guint first, guint *move);

/* The best route so far from the board, or NULL. */
ReveRoute *reve_coach_get_route (ReveCoach *self);

/* The same, but NULL while a proof may be only a moment away. Ask again after "changed". */
ReveRoute *reve_coach_request_route (ReveCoach *self);

/* The best route so far from the start, or NULL. */
ReveRoute *reve_coach_get_start_route (ReveCoach *self);

/* How many shortest routes the puzzle has. NULL until it is solved, and if that is slow to count.
 */
const ReveRouteCount *reve_coach_get_route_count (ReveCoach *self);

/* Whether it reviews the moves, as it does at first. */
void reve_coach_set_reviewing (ReveCoach *self, gboolean reviewing);

/* Whether more news is to come without another move. */
gboolean reve_coach_is_working (ReveCoach *self);

/* Whether a brief search has failed to prove the board's distance, and no longer one has failed in
 * this game. */
gboolean reve_coach_suggests_longer_search (ReveCoach *self);

/* Searches with minutes and gigabytes, until all is proven or out of reach, or it is stopped. Then
 * the memory goes back. */
void reve_coach_set_searching_longer (ReveCoach *self, gboolean searching_longer);
gboolean reve_coach_is_searching_longer (ReveCoach *self);
