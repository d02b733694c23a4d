/* The way in to every solver: a short route at once, then better bounds and routes, then proof.
 *
 * Under restricted rules there is nothing in between: an answer is proven, or absent. It comes from
 * a table of every position, or from the search if four or five pegs have too many of those. No
 * time limit applies up to reve_solver_max_prompt_disks().
 */
#pragma once

#include <gio/gio.h>

#include "core/puzzle/reve-bounds.h"
#include "core/puzzle/reve-route.h"
#include "core/solver/table/reve-distance-table.h"

/* Under any rules, so many disks are proven in a moment. */
int reve_solver_max_prompt_disks (int n_pegs);

typedef struct {
  double seconds; /* 0 gives the short route without a search */
  gsize bytes;    /* for all that the solver holds, what it has kept included */
  int n_threads;  /* 0 for every core */
} ReveLimits;

typedef struct {
  RevePuzzle puzzle;
  ReveLimits limits;
  guint64 known_lower_bound; /* must be true */
  ReveRoute *known_route;    /* borrowed, or NULL; the answer is never longer */
} ReveQuestion;

typedef struct {
  ReveRoute *route; /* NULL if the answer is absent */
  guint64 lower_bound;
} ReveAnswer;

static inline ReveBounds
reve_answer_get_bounds (const ReveAnswer *self)
{
  return (ReveBounds){ self->lower_bound,
                       self->route ? reve_route_get_length (self->route) : G_MAXUINT64 };
}

static inline void
reve_answer_clear (ReveAnswer *self)
{
  g_clear_pointer (&self->route, reve_route_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ReveAnswer, reve_answer_clear)

/* Called in the solving thread with the first answer and with each better one. Each has a route. */
typedef void (*ReveProgressFunc) (const ReveAnswer *answer, gpointer user_data);

/* Keeps its tables and the goal's side of the search from one question to the next. It serves one
 * thread at a time. */
typedef struct _ReveSolver ReveSolver;

ReveSolver *reve_solver_new (void);
void reve_solver_free (ReveSolver *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveSolver, reve_solver_free)

/* Gives a legal route and a true bound. When it is cancelled or meets a limit, they are the best so
 * far under free rules; under others the route is then NULL. */
ReveAnswer reve_solver_solve (ReveSolver *self,
                              const ReveQuestion *question,
                              ReveProgressFunc progress,
                              gpointer user_data,
                              GCancellable *cancellable);

/* The distance alone, which is cheaper. The result is at least as tight as known, which must be
 * true; without a proof, its length may stay that of known. */
ReveBounds reve_solver_measure (ReveSolver *self,
                                const RevePuzzle *puzzle,
                                ReveBounds known,
                                ReveLimits limits,
                                GCancellable *cancellable);

/* Counts the shortest routes, or fails if that would take more than about 50 ms, or under
 * restricted rules a second. It goes by the size of the work and not by the clock. */
gboolean reve_solver_count_routes (ReveSolver *self,
                                   const RevePuzzle *puzzle,
                                   ReveRouteCount *routes,
                                   GCancellable *cancellable);

/* Gives back all that it has kept, if that is max_bytes or more. For gibibytes it takes a while. */
void reve_solver_trim (ReveSolver *self, gsize max_bytes);

/* The memory that it holds between questions. */
gsize reve_solver_get_kept_bytes (const ReveSolver *self);
