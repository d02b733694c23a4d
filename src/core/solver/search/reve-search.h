/* A search from both ends toward each other, for any number of starts and one goal.
 *
 * The goal's side depends on nothing but the goal, so it is kept from one start to the next.
 */
#pragma once

#include "core/puzzle/reve-bounds.h"
#include "core/puzzle/reve-puzzle.h"
#include "core/solver/limits/reve-budget.h"
#include "core/solver/search/reve-search-settings.h"
#include "core/solver/search/reve-worker-pool.h"

typedef struct _ReveSearch ReveSearch;

/* Builds the tables for the goal and the rules; NULL if memory or time runs out. The budget must
 * outlive the search. The pool may be NULL. */
ReveSearch *reve_search_new (const RevePuzzle *puzzle,
                             ReveSearchSettings settings,
                             ReveBudget *budget,
                             ReveWorkerPool *pool);
void reve_search_free (ReveSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveSearch, reve_search_free)

/* Whether it can take another start for this goal, with tables as good as the settings'. */
gboolean
reve_search_serves (const ReveSearch *self, const RevePuzzle *puzzle, ReveSearchSettings settings);

/* Its table of the small disks, if that would serve these settings too, whatever their goal. */
ReveSmallTable *reve_search_share_table (const ReveSearch *self, ReveSearchSettings settings);

/* Sets out from a start whose largest disk is not where the goal wants it, to improve on what is
 * known. If memory or time runs out, it fails and only reve_search_end() may follow. */
gboolean reve_search_begin (ReveSearch *self, const RevePosition *start, ReveBounds known);

/* Takes in what has been found elsewhere since. */
void reve_search_tighten (ReveSearch *self, ReveBounds known);

/* A few milliseconds of work on a search that is not yet proven. It fails as beginning does. */
gboolean reve_search_advance (ReveSearch *self, ReveWorkerPool *pool);

/* Begins, and advances on this thread until it is proven. It fails as those do. */
gboolean reve_search_prove (ReveSearch *self, const RevePosition *start);

/* True at any time, also after a failure. */
ReveBounds reve_search_get_bounds (const ReveSearch *self);

/* For reve_waypoints_to_route(), once it has found a shorter route than it was told of. */
const GArray *reve_search_get_waypoints (const ReveSearch *self);

/* Roughly what its two sides hold, which also measures the work done. */
gsize reve_search_get_bytes (const ReveSearch *self);

/* A low guess at the memory that it would take to get to a higher bound; 0 while it cannot tell. */
double reve_search_guess_bytes (const ReveSearch *self, guint64 lower_bound);

/* The same for a proof under restricted rules, before any table is built. It takes milliseconds. */
double reve_search_foresee_bytes (const RevePuzzle *puzzle,
                                  ReveSearchSettings settings,
                                  GCancellable *cancellable);

/* Whether it is still on its way to the gate from the start alone. That raises the bound a long
 * way, however far off a proof may be. */
gboolean reve_search_is_clearing (const ReveSearch *self);

/* Frees the start's side. Another thread may do so, while no other uses the search. */
void reve_search_end (ReveSearch *self);
