#include "config.h"

#include "ui/files/reve-save-as.h"

#include <glib/gi18n.h>

#include "core/store/reve-file-io.h"
#include "ui/common/reve-dialogs.h"

typedef struct {
  GtkWidget *window; /* weak */
  ReveSession *session;
  GFile *file;
  ReveContentsFunc make_contents;
  gpointer data;
  GDestroyNotify free_data;
} Saving;

static void
saving_free (Saving *self)
{
  if (self->free_data)
    self->free_data (self->data);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->file);
  g_object_unref (self->session);
  g_free (self);
}

char *
reve_describe_file (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name ? g_filename_display_name (name) : g_file_get_parse_name (file);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Saving *self = task_data;
  GError *error = NULL;
  g_autoptr (GBytes) contents = self->make_contents (self->data, &error);

  if (contents && reve_write_file (self->file, contents, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Saving *self = user_data;
  g_autofree char *name = reve_describe_file (self->file);
  g_autofree char *news = NULL;
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error)) {
    news = g_strdup_printf (_ ("Saved “%s”"), name);
    reve_session_tell (self->session, news);
  } else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_clear_error (&error);
  } else if (self->window) {
    news = g_strdup_printf (_ ("Could Not Save “%s”"), name);
    reve_show_message (self->window, news, reve_describe_write_error (error));
  }

  reve_writes_end (reve_session_get_writes (self->session), name,
                   error ? reve_describe_write_error (error) : NULL);
  saving_free (self);
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Saving *self = user_data;

  self->file = reve_choose_file_finish (result);
  if (!self->file) {
    saving_free (self);
    return;
  }

  g_autofree char *name = reve_describe_file (self->file);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_saved, self);

  reve_writes_begin (reve_session_get_writes (self->session), name);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, save_in_thread);
}

void
reve_save_as (GtkWidget *parent,
              ReveSession *session,
              const char *title,
              const char *suggested_name,
              ReveContentsFunc make_contents,
              gpointer data,
              GDestroyNotify free_data)
{
  Saving *self = g_new0 (Saving, 1);

  g_set_weak_pointer (&self->window, GTK_WIDGET (gtk_widget_get_root (parent)));
  self->session = g_object_ref (session);
  self->make_contents = make_contents;
  self->data = data;
  self->free_data = free_data;
  reve_choose_file_to_save (parent, title, suggested_name, on_file_chosen, self);
}

static GBytes *
ref_contents (gpointer contents, GError **error)
{
  return g_bytes_ref (contents);
}

void
reve_save_bytes_as (GtkWidget *parent,
                    ReveSession *session,
                    const char *title,
                    const char *suggested_name,
                    GBytes *contents)
{
  reve_save_as (parent, session, title, suggested_name, ref_contents, g_bytes_ref (contents),
                (GDestroyNotify) g_bytes_unref);
}
