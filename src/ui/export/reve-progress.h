/* How far a worker has come with a file, and the way to stop it. Two threads may share one. */
#pragma once

#include <gio/gio.h>

#define REVE_PROGRESS_NOT_BEGUN 0
#define REVE_PROGRESS_UNKNOWN (-1)
#define REVE_PROGRESS_WHOLE 1000

typedef struct {
  GCancellable *cancellable; /* or NULL */
  int done;                  /* atomic: out of REVE_PROGRESS_WHOLE, or one of the other two */
} ReveExportProgress;

/* Returns whether to go on. */
static inline gboolean
reve_progress_report (ReveExportProgress *self, guint n_done, guint n_in_all, GError **error)
{
  g_atomic_int_set (&self->done, MAX (1, (gint64) n_done * REVE_PROGRESS_WHOLE / n_in_all));
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}
