#include "ui/common/reve-drop-down.h"

static void
set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* The focus goes to a button inside it, and Orca reads both, so then only one should have the name.
 * Where that is a toggle button, though, GTK gives it the drop-down's name in place of its own. */
static void
name_parts (GtkWidget *self)
{
  const char *name = g_object_get_data (G_OBJECT (self), "spoken-name");
  GtkWidget *button = gtk_widget_get_first_child (self);

  if (button == NULL)
    return;

  gboolean gives_way =
    gtk_widget_get_state_flags (self) & GTK_STATE_FLAG_FOCUS_WITHIN &&
    gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (button)) == GTK_ACCESSIBLE_ROLE_BUTTON;

  set_name (self, gives_way ? "" : name);
  set_name (button, name);
}

void
reve_drop_down_set_spoken_value (GtkDropDown *self, const char *value)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (g_object_get_data (G_OBJECT (self), "spoken-name") == NULL)
    g_signal_connect (self, "state-flags-changed", G_CALLBACK (name_parts), NULL);

  g_object_set_data_full (G_OBJECT (self), "spoken-name",
                          g_strjoin (", ", gtk_widget_get_tooltip_text (widget), value, NULL),
                          g_free);
  name_parts (widget);
}

static void
on_selection_changed (GtkDropDown *self)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (self);

  reve_drop_down_set_spoken_value (self, item ? gtk_string_object_get_string (item) : NULL);
}

void
reve_drop_down_speak_selection (GtkDropDown *self)
{
  g_signal_connect (self, "notify::selected-item", G_CALLBACK (on_selection_changed), NULL);
  on_selection_changed (self);
}
