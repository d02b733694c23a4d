#include "ui/export/reve-progress-window.h"

#define POLL_MS 100
#define POLLS_UNSEEN 3

struct _ReveProgressWindow {
  AdwWindow parent_instance;

  GtkProgressBar *bar;

  ReveExportProgress *progress;
  guint poll_source;
  int n_polls; /* since the work began */
};

G_DEFINE_FINAL_TYPE (ReveProgressWindow, reve_progress_window, ADW_TYPE_WINDOW)

static gboolean
follow_progress (gpointer data)
{
  ReveProgressWindow *self = data;
  int done = g_atomic_int_get (&self->progress->done);

  if (done == REVE_PROGRESS_NOT_BEGUN)
    return G_SOURCE_CONTINUE;

  if (done == REVE_PROGRESS_UNKNOWN)
    gtk_progress_bar_pulse (self->bar);
  else
    gtk_progress_bar_set_fraction (self->bar, (double) done / REVE_PROGRESS_WHOLE);
  if (++self->n_polls == POLLS_UNSEEN)
    gtk_window_present (GTK_WINDOW (self));

  return G_SOURCE_CONTINUE;
}

static void
cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_cancellable_cancel (REVE_PROGRESS_WINDOW (widget)->progress->cancellable);
}

static void
reve_progress_window_dispose (GObject *object)
{
  g_clear_handle_id (&REVE_PROGRESS_WINDOW (object)->poll_source, g_source_remove);

  G_OBJECT_CLASS (reve_progress_window_parent_class)->dispose (object);
}

static void
reve_progress_window_class_init (ReveProgressWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_progress_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/reve/export/reve-progress-window.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveProgressWindow, bar);

  gtk_widget_class_install_action (widget_class, "export.cancel", NULL, cancel);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "export.cancel", NULL);

  /* It takes the focus unasked, perhaps just as the user is leaving. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_q, GDK_CONTROL_MASK, "app.quit", NULL);
}

static void
reve_progress_window_init (ReveProgressWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "app",
                                  (GActionGroup *) g_application_get_default ());
}

ReveProgressWindow *
reve_progress_window_new (GtkWindow *parent, ReveExportProgress *progress)
{
  ReveProgressWindow *self =
    g_object_new (REVE_TYPE_PROGRESS_WINDOW, "transient-for", parent, NULL);

  self->progress = progress;
  self->poll_source = g_timeout_add (POLL_MS, follow_progress, self);
  return g_object_ref (self);
}

void
reve_progress_window_finish (ReveProgressWindow *self)
{
  g_clear_handle_id (&self->poll_source, g_source_remove);
  gtk_window_destroy (GTK_WINDOW (self));
  g_object_unref (self);
}
