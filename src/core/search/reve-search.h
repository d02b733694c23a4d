/* A search from both ends toward each other, for any number of starts and one goal.
 *
 * The goal's side depends on nothing but the goal, so it is kept from one start to the next.
 */
#pragma once

#include "core/reve-bounds.h"
#include "core/reve-route.h"
#include "core/search/reve-budget.h"
#include "core/search/reve-crew.h"
#include "core/search/reve-kernels.h"

typedef struct {
  int n_small;    /* disks left to a table, on four pegs; 0 to try every move */
  int group_size; /* disks that the lead prices together */
  const ReveKernels *kernels;
} ReveMethod;

/* The fastest for this size whose tables leave most of the memory to the search. */
ReveMethod reve_method_choose (int n_pegs, int n_disks, gsize max_bytes);

/* The puzzle without those of its largest disks that are in place: no shortest route moves them. */
RevePuzzle reve_puzzle_drop_settled (const RevePuzzle *self);

typedef struct _ReveSearch ReveSearch;

/* Builds the tables; NULL if memory or time runs out. The budget must outlive the search. */
ReveSearch *reve_search_new (const RevePosition *goal, ReveMethod method, ReveBudget *budget);
void reve_search_free (ReveSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveSearch, reve_search_free)

/* Whether it leads to this goal and can take another start. */
gboolean reve_search_serves (const ReveSearch *self, const RevePosition *goal);

/* Sets out from a start whose largest disk is not where the goal wants it, to beat a route of this
 * length. If memory or time runs out, it fails and only reve_search_end() may follow. */
gboolean reve_search_begin (ReveSearch *self, const RevePosition *start, guint64 length_to_beat);

/* Someone else has found a route of this length. */
void reve_search_tighten (ReveSearch *self, guint64 length_to_beat);

/* A millisecond or so of work on a search that is not yet proven. Fails if memory or time runs out.
 */
gboolean reve_search_advance (ReveSearch *self, ReveCrew *crew);

/* True after any step, also one that failed. */
ReveBounds reve_search_get_bounds (const ReveSearch *self);

/* A generous guess at whether the lower bound can reach the target within so many bytes. */
gboolean reve_search_may_reach (const ReveSearch *self, guint64 target, double n_bytes);

/* The route of the length in its bounds, once it has beaten the one that it was given. It takes a
 * moment even past the deadline; NULL if it is cancelled or the system refuses memory. */
ReveRoute *reve_search_trace (const ReveSearch *self);

/* Frees the start's side. Another thread may do so, while no other uses the search. */
void reve_search_end (ReveSearch *self);
