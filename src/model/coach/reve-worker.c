#include "model/coach/reve-worker.h"

#include "core/system/reve-linux.h"

#define NICENESS 10

/* A question for the solver, or else a function to run with it. */
typedef struct {
  ReveQuestion question;
  ReveWorkFunc func;
  gpointer data;
  GDestroyNotify free_data;
  GCancellable *cancellable;
} Job;

struct _ReveWorker {
  GObject parent_instance;

  ReveSolver *solver; /* touched only by the job in hand */
  gsize most_bytes;   /* that any job of this solver was allowed */

  /* All that the two threads share, each handed over atomically. */
  Job *job;
  ReveAnswer *latest;
};

enum {
  SIGNAL_FOUND,
  SIGNAL_FINISHED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (ReveWorker, reve_worker, G_TYPE_OBJECT)

static void
free_answer (ReveAnswer *answer)
{
  if (answer)
    reve_answer_clear (answer);
  g_free (answer);
}

static gboolean
deliver (gpointer data)
{
  ReveWorker *self = data;
  ReveAnswer *answer = g_atomic_pointer_exchange (&self->latest, NULL);

  if (answer && !g_cancellable_is_cancelled (self->job->cancellable))
    g_signal_emit (self, signals[SIGNAL_FOUND], 0, answer);

  free_answer (answer);
  return G_SOURCE_REMOVE;
}

/* An answer replaces one that was not yet delivered, so a fast search cannot flood the main loop.
 * Returns whether it did. */
static gboolean
post (ReveWorker *self, const ReveAnswer *answer)
{
  ReveAnswer *copy = g_new (ReveAnswer, 1);

  *copy = (ReveAnswer){ reve_route_ref (answer->route), answer->lower_bound };

  ReveAnswer *outdated = g_atomic_pointer_exchange (&self->latest, copy);
  gboolean has_replaced = outdated != NULL;

  free_answer (outdated);
  return has_replaced;
}

static void
post_progress (const ReveAnswer *answer, gpointer data)
{
  if (!post (data, answer))
    g_idle_add_full (G_PRIORITY_DEFAULT, deliver, g_object_ref (data), g_object_unref);
}

static gboolean
finish (gpointer data)
{
  ReveWorker *self = data;

  deliver (self);

  g_autofree Job *job = g_steal_pointer (&self->job);

  g_signal_emit (self, signals[SIGNAL_FINISHED], 0,
                 g_cancellable_is_cancelled (job->cancellable) ? NULL : job->data);

  if (job->free_data)
    job->free_data (job->data);
  g_clear_pointer (&job->question.known_route, reve_route_unref);
  g_object_unref (job->cancellable);
  return G_SOURCE_REMOVE;
}

static gpointer
work (gpointer data)
{
  ReveWorker *self = data;
  const Job *job = g_atomic_pointer_get (&self->job);

  /* A search takes every core, and must not keep a frame waiting. This lowers only this
   * thread and those that it starts, for good, which is why it is not one from GTask's pool. */
  reve_linux_lower_thread (NICENESS);

  if (job->func) {
    job->func (job->data, self->solver, job->question.limits, job->cancellable);
  } else {
    g_auto (ReveAnswer) answer =
      reve_solver_solve (self->solver, &job->question, post_progress, self, job->cancellable);

    if (answer.route)
      post (self, &answer);
  }

  g_idle_add_full (G_PRIORITY_DEFAULT, finish, self, g_object_unref);
  return NULL;
}

static void
start (ReveWorker *self, Job job)
{
  g_return_if_fail (!reve_worker_is_busy (self));

  job.cancellable = g_cancellable_new ();
  if (job.question.known_route)
    reve_route_ref (job.question.known_route);

  self->most_bytes = MAX (self->most_bytes, job.question.limits.bytes);
  g_atomic_pointer_set (&self->job, g_memdup2 (&job, sizeof job));
  g_thread_unref (g_thread_new ("reve-worker", work, g_object_ref (self)));
}

static gpointer
free_solver (gpointer solver)
{
  reve_solver_free (solver);
  return NULL;
}

/* Giving gigabytes back takes many frames. */
static void
free_solver_in_thread (ReveWorker *self)
{
  g_thread_unref (g_thread_new ("reve-worker", free_solver, g_steal_pointer (&self->solver)));
}

static void
reve_worker_finalize (GObject *object)
{
  free_solver_in_thread (REVE_WORKER (object));

  G_OBJECT_CLASS (reve_worker_parent_class)->finalize (object);
}

static void
reve_worker_class_init (ReveWorkerClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = reve_worker_finalize;

  signals[SIGNAL_FOUND] = g_signal_new ("found", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_FINISHED] = g_signal_new ("finished", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                           G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
reve_worker_init (ReveWorker *self)
{
  self->solver = reve_solver_new ();
}

ReveWorker *
reve_worker_new (void)
{
  return g_object_new (REVE_TYPE_WORKER, NULL);
}

gboolean
reve_worker_is_busy (ReveWorker *self)
{
  return self->job != NULL;
}

void
reve_worker_solve (ReveWorker *self, const ReveQuestion *question)
{
  start (self, (Job){ .question = *question });
}

void
reve_worker_run (ReveWorker *self,
                 ReveWorkFunc func,
                 ReveLimits limits,
                 gpointer data,
                 GDestroyNotify free_data)
{
  start (self, (Job){ { .limits = limits }, func, data, free_data });
}

void
reve_worker_trim (ReveWorker *self, gsize max_bytes)
{
  g_return_if_fail (!reve_worker_is_busy (self));

  if (self->most_bytes > max_bytes) {
    free_solver_in_thread (self);
    self->solver = reve_solver_new ();
    self->most_bytes = 0;
  }
}

void
reve_worker_cancel (ReveWorker *self)
{
  if (self->job)
    g_cancellable_cancel (self->job->cancellable);
}
