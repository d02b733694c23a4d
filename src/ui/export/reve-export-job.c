#include "config.h"

#include "ui/export/reve-export-job.h"

#include <glib/gi18n.h>

#include "ui/export/reve-progress-window.h"
#include "ui/files/reve-save-as.h"

typedef struct {
  ReveExport *export;
  ReveGame *game_to_aid; /* or NULL */
  ReveExportProgress progress;
  ReveProgressWindow *window;
  gboolean made;
} Job;

static GBytes *
make_contents (gpointer data, GError **error)
{
  Job *self = data;
  GBytes *contents = reve_export_make_contents (self->export, &self->progress, error);

  self->made = contents != NULL;
  return contents;
}

/* Someone who cancels has had no aid. */
static void
end_job (gpointer data)
{
  Job *self = data;

  if (self->made && self->game_to_aid != NULL &&
      reve_puzzle_equal (reve_game_get_puzzle (self->game_to_aid), &self->export->puzzle))
    reve_game_mark_aided (self->game_to_aid);

  reve_progress_window_finish (self->window);
  g_clear_object (&self->game_to_aid);
  g_object_unref (self->progress.cancellable);
  reve_export_free (self->export);
  g_free (self);
}

void
reve_export_job_start (GtkWindow *parent,
                       ReveSession *session,
                       ReveExport *export,
                       gboolean counts_as_aid)
{
  Job *self = g_new0 (Job, 1);
  g_autofree char *name = reve_export_suggest_name (export);

  self->export = export;
  self->progress.cancellable = g_cancellable_new ();
  self->window = reve_progress_window_new (parent, &self->progress);
  if (counts_as_aid)
    self->game_to_aid = g_object_ref (reve_session_get_game (session));

  reve_save_as (GTK_WIDGET (parent), session, _ ("Export"), name, make_contents, self, end_job);
}
