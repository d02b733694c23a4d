#include "core/solver/search/reve-worker-pool.h"

#include <stdatomic.h>

#include "core/system/reve-linux.h"

#define MAX_THREADS 64
#define SHARE_SIZE 16

/* Batches follow each other faster than a sleeping thread wakes, so it stays up this long. */
#define STAY_AWAKE_MICROSECONDS 200

/* A batch is handed over through atomics alone; the lock is only for sleeping. */
struct _ReveWorkerPool {
  ReveWorkerPoolFunc func;
  gpointer data;
  guint n_items;
  guint n_shares;
  atomic_uint n_unclaimed;
  atomic_uint n_unfinished;
  atomic_bool is_dismissed;

  GMutex lock;
  GCond called;
  int n_wanted;
  int n_started;
  GThread *threads[MAX_THREADS];
};

ReveWorkerPool *
reve_worker_pool_new (int n_threads)
{
  ReveWorkerPool *self = g_new0 (ReveWorkerPool, 1);

  g_mutex_init (&self->lock);
  g_cond_init (&self->called);
  self->n_wanted = MIN (n_threads > 0 ? n_threads : reve_linux_count_cores (), MAX_THREADS) - 1;
  return self;
}

static void
call (ReveWorkerPool *self)
{
  g_mutex_lock (&self->lock);
  g_cond_broadcast (&self->called);
  g_mutex_unlock (&self->lock);
}

void
reve_worker_pool_free (ReveWorkerPool *self)
{
  self->is_dismissed = TRUE;
  call (self);
  for (int i = 0; i < self->n_started; i++)
    g_thread_join (self->threads[i]);

  g_cond_clear (&self->called);
  g_mutex_clear (&self->lock);
  g_free (self);
}

int
reve_worker_pool_get_size (const ReveWorkerPool *self)
{
  return self->n_wanted + 1;
}

static void
do_shares (ReveWorkerPool *self)
{
  for (guint left = self->n_unclaimed; left > 0; left = self->n_unclaimed) {
    if (!atomic_compare_exchange_weak (&self->n_unclaimed, &left, left - 1))
      continue;

    guint first = (self->n_shares - left) * SHARE_SIZE;

    self->func (self->data, first, MIN (first + SHARE_SIZE, self->n_items));
    self->n_unfinished--;
  }
}

static gboolean
is_called (ReveWorkerPool *self)
{
  return self->n_unclaimed > 0 || self->is_dismissed;
}

static gpointer
serve (gpointer data)
{
  ReveWorkerPool *self = data;

  while (!self->is_dismissed) {
    do_shares (self);

    gint64 bedtime = g_get_monotonic_time () + STAY_AWAKE_MICROSECONDS;

    while (!is_called (self) && g_get_monotonic_time () < bedtime)
      g_thread_yield ();

    g_mutex_lock (&self->lock);
    while (!is_called (self))
      g_cond_wait (&self->called, &self->lock);
    g_mutex_unlock (&self->lock);
  }

  return NULL;
}

static void
start_threads (ReveWorkerPool *self)
{
  while (self->n_started < self->n_wanted) {
    GThread *thread = g_thread_try_new ("reve-search", serve, self, NULL);

    if (thread)
      self->threads[self->n_started++] = thread;
    else
      self->n_wanted = self->n_started;
  }
}

void
reve_worker_pool_run (ReveWorkerPool *self, ReveWorkerPoolFunc func, gpointer data, guint n_items)
{
  if (self == NULL || self->n_wanted == 0 || n_items < (self->n_started ? 2 : 16) * SHARE_SIZE) {
    func (data, 0, n_items);
    return;
  }

  start_threads (self);
  self->func = func;
  self->data = data;
  self->n_items = n_items;
  self->n_shares = (n_items + SHARE_SIZE - 1) / SHARE_SIZE;
  self->n_unfinished = self->n_shares;
  self->n_unclaimed = self->n_shares;
  call (self);

  do_shares (self);
  while (self->n_unfinished > 0)
    g_thread_yield ();
}
