#include "config.h"

#include "ui/puzzles/reve-progress-transfer.h"

#include <glib/gi18n.h>

#include "core/store/reve-file-io.h"
#include "ui/common/reve-dialogs.h"
#include "ui/files/reve-save-as.h"

typedef struct {
  ReveProgress *progress;
  GDestroyNotify done;
  gpointer user_data;
} Export;

typedef struct {
  GtkWidget *parent; /* weak */
  ReveStore *store;
  GFile *file;
} Import;

static GBytes *
write_progress (gpointer data, GError **error)
{
  return reve_progress_write (((Export *) data)->progress, error);
}

static void
export_free (gpointer data)
{
  Export *self = data;

  reve_progress_free (self->progress);
  if (self->done)
    self->done (self->user_data);
  g_free (self);
}

void
reve_export_progress (GtkWidget *parent, ReveStore *store, GDestroyNotify done, gpointer user_data)
{
  Export self = { reve_store_copy_progress (store), done, user_data };

  /* Translators: the name that is suggested for a file of exported progress. Keep “.txt”. */
  const char *name = _ ("Reve’s Puzzle progress.txt");

  reve_save_as (parent, reve_store_get_session (store), _ ("Export Progress"), name, write_progress,
                g_memdup2 (&self, sizeof self), export_free);
}

static void
import_free (Import *self)
{
  g_clear_weak_pointer (&self->parent);
  g_clear_object (&self->file);
  g_object_unref (self->store);
  g_free (self);
}

static void
read_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GBytes) bytes = reve_read_file (file, NULL, &error);
  ReveProgress *progress = bytes ? reve_progress_read (bytes, &error) : NULL;

  if (progress)
    g_task_return_pointer (task, progress, (GDestroyNotify) reve_progress_free);
  else
    g_task_return_error (task, error);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Import *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ReveProgress) progress = g_task_propagate_pointer (G_TASK (result), &error);
  g_autofree char *name = reve_describe_file (self->file);
  g_autofree char *news = NULL;

  if (progress) {
    news =
      g_strdup_printf (reve_store_import (self->store, progress) ? _ ("Imported “%s”")
                                                                 : _ ("“%s” holds nothing new"),
                       name);
    reve_session_tell (reve_store_get_session (self->store), news);
  } else if (self->parent) {
    news = g_strdup_printf (_ ("Could Not Import “%s”"), name);
    reve_show_message (self->parent, news, error->message);
  }

  import_free (self);
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Import *self = user_data;

  self->file = reve_choose_file_finish (result);
  if (!self->file) {
    import_free (self);
    return;
  }

  g_autoptr (GTask) task = g_task_new (self->file, NULL, on_read, self);

  g_task_run_in_thread (task, read_in_thread);
}

void
reve_import_progress (GtkWidget *parent, ReveStore *store)
{
  Import *self = g_new0 (Import, 1);

  g_set_weak_pointer (&self->parent, parent);
  self->store = g_object_ref (store);
  reve_choose_file_to_import (parent, _ ("Import Progress"), on_file_chosen, self);
}
