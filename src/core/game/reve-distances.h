/* What is known about how far each position of a timeline is from the goal.
 *
 * A move brings the goal nearer by one at the most. So if position 0 is 33 moves away and position
 * 33 is the goal, then position 10 is exactly 23 away. Only the two findings are stored, and the
 * rest is derived from them.
 *
 * Where every move can be taken back, a move also adds one to the distance at the most, which
 * bounds the other positions from both sides.
 */
#pragma once

#include "core/game/reve-timeline.h"
#include "core/puzzle/reve-bounds.h"

#define REVE_WASTE_UNKNOWN (-1)

typedef struct _ReveDistances ReveDistances;

ReveDistances *reve_distances_new (gboolean is_reversible);
void reve_distances_free (ReveDistances *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveDistances, reve_distances_free)

ReveBounds reve_distances_get (const ReveDistances *self, guint index);

/* The bounds must be true. Returns whether they said anything new. */
gboolean reve_distances_learn (ReveDistances *self, guint index, ReveBounds bounds);

/* The exact distances of positions in a row, for moves so aimless that little can be derived. */
void reve_distances_learn_exact (ReveDistances *self,
                                 guint first,
                                 const guint64 *distances,
                                 guint count);

/* For when the positions after this one are dropped. What they said about the rest is kept. */
void reve_distances_truncate (ReveDistances *self, guint last);

/* The moves that a move throws away, or REVE_WASTE_UNKNOWN without a proof. Only a move that cannot
 * be taken back wastes more than 2. */
int reve_distances_get_waste (const ReveDistances *self, guint move);

/* The first move from this one on that is proven to waste any. */
gboolean reve_distances_find_mistake (const ReveDistances *self, guint first, guint *move);

/* Narrows a stretch to its earliest or its latest run of unproven positions, if it has any. */
gboolean
reve_distances_find_unproven (const ReveDistances *self, gboolean latest, ReveStretch *stretch);
