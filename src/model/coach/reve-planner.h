/* Auto Solve: lays the coach's route into the timeline as a plan, and plays it. Whenever the coach
 * finds a shorter route, the plan ahead of the cursor gives way to it.
 *
 * Properties:
 *   waiting    for the coach's route; notifies whenever it is started or stopped
 */
#pragma once

#include "model/coach/reve-coach.h"
#include "model/game/reve-playback.h"

#define REVE_TYPE_PLANNER (reve_planner_get_type ())

G_DECLARE_FINAL_TYPE (RevePlanner, reve_planner, REVE, PLANNER, GObject)

RevePlanner *reve_planner_new (ReveGame *game, ReveCoach *coach, RevePlayback *playback);

/* Starts as soon as the coach has a route, unless the board changes first. */
void reve_planner_start (RevePlanner *self);
gboolean reve_planner_is_waiting (RevePlanner *self);

/* Plays or pauses the timeline; while a plan is awaited, decides whether it will play. */
void reve_planner_toggle_playback (RevePlanner *self);

/* Pauses, and leaves the plan in the timeline. */
void reve_planner_stop (RevePlanner *self);

/* Whether the timeline ends in a plan, and the position that it starts from, which without a plan
 * is the last. */
gboolean reve_planner_get_plan (RevePlanner *self, guint *first);

/* A heading for the plan, which says whether it is proven once all of it is laid. */
char *reve_planner_describe_plan (RevePlanner *self);
