/* The stacks that a player has learned, and may therefore carry in one gesture.
 *
 * Moving three disks from one peg to another in 7 moves, over three pegs, teaches the stack of
 * 3 disks on 3 pegs. Doing it in 5 moves, over four, teaches another.
 */
#pragma once

#include "core/game/reve-timeline.h"

/* A small value. All zeros are no stacks. */
typedef struct {
  guint64 sizes[REVE_MAX_PEGS + 1]; /* by the number of pegs; bit n - 1 stands for n disks */
} ReveLearnedStacks;

static inline gboolean
reve_learned_stacks_has (const ReveLearnedStacks *self, int n_pegs, int n_disks)
{
  return (self->sizes[n_pegs] & reve_disks_only (n_disks - 1)) != 0;
}

static inline void
reve_learned_stacks_add (ReveLearnedStacks *self, int n_pegs, int n_disks)
{
  self->sizes[n_pegs] |= reve_disks_only (n_disks - 1);
}

/* Returns whether any was new. */
gboolean reve_learned_stacks_merge (ReveLearnedStacks *self, const ReveLearnedStacks *other);

/* Adds what a shortest solution of the classic puzzle of this size shows. */
void reve_learned_stacks_add_solved (ReveLearnedStacks *self, int n_pegs, int n_disks);

/* The number of pegs of the cheapest learned way to move a stack with at most so many, or 0. */
int reve_learned_stacks_find_way (const ReveLearnedStacks *self, int max_pegs, int n_disks);

/* The size to learn next on so many pegs: the first beyond the largest learned whose best split
 * leaves only stacks that can be carried already. 0 if there is none. */
int reve_learned_stacks_find_next (const ReveLearnedStacks *self, int n_pegs);

/* The stacks, beyond these, that are taught by runs of the player's own moves which end at a
 * position of the timeline. Takes microseconds, however long the runs. */
ReveLearnedStacks
reve_learned_stacks_notice (const ReveLearnedStacks *self, const ReveTimeline *timeline, guint end);
