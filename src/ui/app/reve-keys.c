#include "ui/app/reve-keys.h"

#define EQUIPPED "reve-keys-equipped"

static gboolean
quit (GtkWidget *widget, GVariant *arguments, gpointer application)
{
  g_action_group_activate_action (application, "quit", NULL);
  return GDK_EVENT_STOP;
}

static void
equip (GtkWidget *native, GtkApplication *application)
{
  if (g_object_get_data (G_OBJECT (native), EQUIPPED))
    return;

  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (shortcuts, GTK_LIMIT_NONE);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (shortcuts),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_q, GDK_CONTROL_MASK),
                      gtk_callback_action_new (quit, application, NULL)));
  gtk_widget_add_controller (native, shortcuts);
  g_object_set_data (G_OBJECT (native), EQUIPPED, shortcuts);
}

/* A dialog or a menu keeps the keys from the window behind it, and takes the focus when it opens.
 */
static void
on_focus_moved (GtkWindow *window, GParamSpec *pspec, GtkApplication *application)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  equip (GTK_WIDGET (window), application);
  if (focus)
    equip (GTK_WIDGET (gtk_widget_get_native (focus)), application);
}

static void
on_windows_changed (GListModel *windows,
                    guint position,
                    guint n_removed,
                    guint n_added,
                    GtkApplication *application)
{
  for (guint i = position; i < position + n_added; i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

    g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), application);
  }
}

void
reve_keys_install (GtkApplication *application)
{
  g_signal_connect_object (gtk_window_get_toplevels (), "items-changed",
                           G_CALLBACK (on_windows_changed), application, 0);
}
