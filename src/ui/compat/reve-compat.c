#include "ui/compat/reve-unpinned.h"

#include "config.h"

#include "ui/compat/reve-compat.h"

#include "ui/compat/reve-dialog.h"
#include "ui/compat/reve-speech.h"

void
reve_show_about (GtkWidget *parent, const char *name, const char *comments)
{
#if REVE_HAS_SHEETS
  adw_show_about_dialog (parent,
#else
  adw_show_about_window (GTK_WINDOW (gtk_widget_get_root (parent)),
#endif
                         "application-name", name, "application-icon", APP_ID, "version", VERSION,
                         "license-type", GTK_LICENSE_MIT_X11, "comments", comments, NULL);
}

GtkWidget *
reve_keys_label_new (const char *keys)
{
#if ADW_CHECK_VERSION(1, 8, 0)
  return adw_shortcut_label_new (keys);
#else
  return gtk_shortcut_label_new (keys);
#endif
}

gboolean
reve_look_up_color (GtkWidget *widget, const char *name, GdkRGBA *color)
{
  /* Newer versions deprecate this, but have nothing else that gives a named colour. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, color);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

GdkRGBA
reve_get_text_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

void
reve_load_css (GtkCssProvider *provider, const char *css)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_css_provider_load_from_string (provider, css);
#else
  gtk_css_provider_load_from_data (provider, css, -1);
#endif
}

void
reve_list_view_skip_rows_on_tab (GtkListView *list)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_view_set_tab_behavior (list, GTK_LIST_TAB_ITEM);
#endif
}

/* GTK has each item labelled by a label that it hides from screen readers, which leaves the item
 * nameless: see tests/desktop/toolkit-faults.c. */
static gboolean
name_menu_item (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *item = g_value_get_object (&values[0]);

  if (!g_str_equal (G_OBJECT_TYPE_NAME (item), "GtkModelButton"))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (item); child;
       child = gtk_widget_get_next_sibling (child)) {
    if (GTK_IS_LABEL (child)) {
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_update_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      gtk_label_get_text (GTK_LABEL (child)), -1);
      break;
    }
  }

  return TRUE;
}

void
reve_mend_toolkit (void)
{
  GTypeClass *widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  /* By the version that runs, which may be newer than the one that this was built with. */
  if (gtk_get_minor_version () >= 12)
    g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, name_menu_item, NULL,
                                NULL);
  reve_speech_init ();
  g_type_class_unref (widget_class);
}
