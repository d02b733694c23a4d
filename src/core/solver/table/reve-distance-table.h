/* The distance to the goal of every position of a puzzle, under any rules, and what follows from
 * it. Every position given to a table must have its numbers of pegs and disks.
 *
 *   ReveBudget budget = REVE_BUDGET_INIT (64 * REVE_MIB, cancellable);
 *   g_autoptr (ReveDistanceTable) table = reve_distance_table_new (&puzzle, &budget);
 */
#pragma once

#include "core/puzzle/reve-route.h"
#include "core/solver/limits/reve-budget.h"

/* A table of this many positions takes under a second and 100 MB. */
#define REVE_MAX_PROMPT_POSITIONS (1 << 24)

/* No position has more legal moves: one for each pair of pegs. */
#define REVE_MAX_LEGAL_MOVES (REVE_MAX_PEGS * (REVE_MAX_PEGS - 1) / 2)

#define REVE_MAX_FARTHEST 1000

typedef struct {
  guint64 count;
  gboolean is_more; /* the true number is beyond G_MAXUINT64, at which the count has stopped */
} ReveRouteCount;

typedef struct _ReveDistanceTable ReveDistanceTable;

/* The puzzle's start does not matter. NULL if time or memory runs out, which reve_budget_is_over()
 * tells apart. The budget must outlive the table. */
ReveDistanceTable *reve_distance_table_new (const RevePuzzle *puzzle, ReveBudget *budget);
void reve_distance_table_free (ReveDistanceTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveDistanceTable, reve_distance_table_free)

/* The puzzle that it was made for. */
const RevePuzzle *reve_distance_table_get_puzzle (const ReveDistanceTable *self);

/* One look-up. Only a table beyond REVE_MAX_PROMPT_POSITIONS, or beyond half of its budget, may be
 * a compact one that has to walk to the goal instead. */
guint64 reve_distance_table_get_distance (const ReveDistanceTable *self,
                                          const RevePosition *position);

/* Lists the first moves of the shortest routes, ordered by their pegs, and counts them. */
guint reve_distance_table_list_best_moves (const ReveDistanceTable *self,
                                           const RevePosition *position,
                                           ReveMove moves[REVE_MAX_LEGAL_MOVES]);

/* A shortest route, which always takes the first of the best moves. NULL if the budget is over, or
 * has no room for so many moves. */
ReveRoute *reve_distance_table_find_route (const ReveDistanceTable *self,
                                           const RevePosition *start);

/* Counts the shortest routes. Fails if they pass more than max_positions, or the budget ends. */
gboolean reve_distance_table_count_routes (const ReveDistanceTable *self,
                                           const RevePosition *start,
                                           guint64 max_positions,
                                           ReveRouteCount *routes);

/* How many positions lie at distance 0, 1, 2 and so on, up to the farthest. */
const guint64 *reve_distance_table_get_layer_sizes (const ReveDistanceTable *self, gsize *n_layers);

/* The farthest positions in the order of their indexes, up to REVE_MAX_FARTHEST of them. */
const RevePosition *reve_distance_table_get_farthest (const ReveDistanceTable *self, guint *count);
