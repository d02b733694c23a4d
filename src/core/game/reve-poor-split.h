/* Splits that cost more than the best one would have, found in a timeline. */
#pragma once

#include "core/game/reve-timeline.h"

/* The cost is that of the split alone, with each of its stages made in the fewest moves. */
typedef struct {
  int n_parked;
  int n_best; /* the best split that is nearest to it */
  guint64 cost;
} RevePoorSplit;

/* Whether the gesture that ends at a position finishes parking too many disks, or too few. */
gboolean reve_poor_split_judge (const ReveTimeline *timeline, guint end, RevePoorSplit *split);

/* The first of those among the carried stacks, and the gesture that it ends with. */
gboolean
reve_poor_split_find (const ReveTimeline *timeline, RevePoorSplit *split, ReveStretch *gesture);

/* "Parking 7 costs 8 more than parking 6" */
char *reve_poor_split_describe (const RevePoorSplit *self);
