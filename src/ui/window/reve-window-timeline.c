#include "ui/window/reve-window-private.h"

#define SETTING "show-timeline"

static gboolean
get_flag (ReveWindow *self, const char *name)
{
  gboolean flag;

  g_object_get (self->split, name, &flag, NULL);
  return flag;
}

static void
follow_setting (ReveWindow *self)
{
  if (self->settings && !get_flag (self, "collapsed"))
    g_object_set (self->split, "show-sidebar", g_settings_get_boolean (self->settings, SETTING),
                  NULL);
}

/* Only a choice made with room to spare is remembered. */
static void
remember_choice (ReveWindow *self)
{
  gboolean is_shown = get_flag (self, "show-sidebar");

  if (self->settings && !get_flag (self, "collapsed") &&
      is_shown != g_settings_get_boolean (self->settings, SETTING))
    g_settings_set_boolean (self->settings, SETTING, is_shown);
}

void
reve_window_collapse_timeline (ReveWindow *self, gboolean collapsed)
{
  if (collapsed != get_flag (self, "collapsed"))
    g_object_set (self->split, "collapsed", collapsed, "show-sidebar",
                  !collapsed && g_settings_get_boolean (self->settings, SETTING), NULL);
}

static gboolean
on_key (GtkWidget *window, GVariant *arguments, gpointer only_closes)
{
  ReveWindow *self = REVE_WINDOW (window);
  gboolean covers_board = get_flag (self, "collapsed") && get_flag (self, "show-sidebar");

  return get_flag (self, "has-sidebar") && (covers_board || !only_closes) &&
         gtk_widget_activate_action (window, "win.timeline", NULL);
}

static void
add_key (GtkEventController *keys, guint keyval, gboolean only_closes)
{
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_keyval_trigger_new (keyval, 0),
                      gtk_callback_action_new (on_key, GINT_TO_POINTER (only_closes), NULL)));
}

void
reve_window_add_timeline (ReveWindow *self)
{
  g_autoptr (GPropertyAction) action =
    g_property_action_new ("timeline", self->split, "show-sidebar");
  GtkEventController *keys = gtk_shortcut_controller_new ();

  adw_bin_set_child (self->sidebar_slot, reve_play_page_get_sidebar (self->play_page));
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));

  /* Esc closes what lies on top, before the page or a presentation can take it. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  add_key (keys, GDK_KEY_F9, FALSE);
  add_key (keys, GDK_KEY_Escape, TRUE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  follow_setting (self);
  g_signal_connect_object (self->settings, "changed::" SETTING, G_CALLBACK (follow_setting), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->split, "notify::show-sidebar", G_CALLBACK (remember_choice), self,
                           G_CONNECT_SWAPPED);
}
