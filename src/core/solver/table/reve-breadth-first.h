/* A backward breadth-first search under any rules. It yields one layer at a time: the positions
 * that need 0 moves to reach the goal, those that need 1, and so on.
 *
 * Positions that differ only in the two or three smallest disks form a group, and are the bits of
 * one word, so one step expands up to 64 of them.
 */
#pragma once

#include "core/puzzle/reve-puzzle.h"
#include "core/solver/limits/reve-budget.h"

/* Bit b stands for the position whose index is group × the group size + b. */
typedef struct {
  guint64 bits;
  guint32 group;
} ReveLayerPart;

typedef struct {
  guint64 distance;
  guint64 n_positions;
  const ReveLayerPart *parts; /* in the order of their groups */
  gsize n_parts;
} ReveLayer;

typedef enum {
  REVE_LAYER_FOUND,
  REVE_LAYER_NONE_LEFT, /* the layer stays as it was, and holds the farthest positions */
  REVE_LAYER_OVER_BUDGET,
} ReveLayerResult;

typedef struct _ReveBreadthFirst ReveBreadthFirst;

/* Stands at layer 0, the goal of the puzzle. NULL if memory runs out. The budget must outlive it.
 */
ReveBreadthFirst *reve_breadth_first_new (const RevePuzzle *puzzle, ReveBudget *budget);
void reve_breadth_first_free (ReveBreadthFirst *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveBreadthFirst, reve_breadth_first_free)

/* Once it is over budget, it can only be freed. */
ReveLayerResult reve_breadth_first_advance (ReveBreadthFirst *self);

guint reve_breadth_first_get_group_size (const ReveBreadthFirst *self);
const ReveLayer *reve_breadth_first_get_layer (const ReveBreadthFirst *self);

/* The index of the layer's position number nth, counting from 0 in the order of the indexes. */
guint64 reve_breadth_first_get_index (const ReveBreadthFirst *self, guint64 nth);
