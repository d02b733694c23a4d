#include "core/search/reve-solver.h"

#include "core/routes/reve-short-route.h"

struct _ReveSolver {
  gsize kept_bytes;
};

ReveSolver *
reve_solver_new (void)
{
  return g_new0 (ReveSolver, 1);
}

void
reve_solver_free (ReveSolver *self)
{
  g_free (self);
}

ReveAnswer
reve_solver_solve (ReveSolver *self,
                   const ReveQuestion *question,
                   ReveProgressFunc progress,
                   gpointer user_data,
                   GCancellable *cancellable)
{
  ReveAnswer answer = {
    reve_short_route (&question->puzzle, REVE_EFFORT_FULL, cancellable),
    MAX (question->known_lower_bound, reve_lower_bound (&question->puzzle)),
  };

  if (question->known_route &&
      reve_route_get_length (question->known_route) <= reve_route_get_length (answer.route)) {
    reve_route_unref (answer.route);
    answer.route = reve_route_ref (question->known_route);
  }
  if (progress)
    progress (&answer, user_data);

  return answer;
}

ReveBounds
reve_solver_measure (ReveSolver *self,
                     const RevePuzzle *puzzle,
                     ReveBounds known,
                     ReveLimits limits,
                     GCancellable *cancellable)
{
  g_autoptr (ReveRoute) route = reve_short_route (puzzle, REVE_EFFORT_QUICK, cancellable);

  return reve_bounds_combine (
    known, (ReveBounds){ reve_lower_bound (puzzle), reve_route_get_length (route) });
}

gsize
reve_solver_get_kept_bytes (const ReveSolver *self)
{
  return self->kept_bytes;
}
