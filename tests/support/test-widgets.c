#include "support/test-widgets.h"

#include <locale.h>

#include "ui/app/reve-styles.h"
#include "ui/compat/reve-compat.h"

void
test_init_widgets (int *argc, char ***argv)
{
  gtk_test_init (argc, argv, NULL);

  /* It asks for American digit grouping, which not every machine has. */
  setlocale (LC_NUMERIC, "C");

  adw_init ();
  reve_mend_toolkit ();
  reve_load_styles ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

void
test_wait_for_frame (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  int n_frames = 0;
  gulong handler =
    g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (test_count), &n_frames);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  test_wait_until (n_frames > 0);
  g_signal_handler_disconnect (clock, handler);
}

static GtkWidget *
find (GtkWidget *widget, GEqualFunc matches, gconstpointer wanted)
{
  GtkWidget *found = matches (widget, wanted) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find (child, matches, wanted);

  return found;
}

static gboolean
has_type (gconstpointer widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, *(const GType *) type);
}

gpointer
test_find_type (gpointer root, GType type)
{
  return find (root, has_type, &type);
}

static gboolean
is_dialog (gconstpointer widget, gconstpointer unused)
{
  return g_str_equal (gtk_widget_get_css_name (GTK_WIDGET (widget)), "dialog");
}

gpointer
test_find_dialog (gpointer window)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (GList *item = toplevels; item; item = item->next)
    if (gtk_window_get_transient_for (item->data) == window && gtk_widget_get_visible (item->data))
      return item->data;

  return find (window, is_dialog, NULL);
}

void
test_answer (gpointer window, const char *text)
{
  test_wait_until (test_find_dialog (window) && test_find_text (test_find_dialog (window), text));

  GtkWidget *dialog = test_find_dialog (window);
  GtkWidget *row = gtk_widget_get_ancestor (test_find_text (dialog, text), GTK_TYPE_LIST_BOX_ROW);

  if (row)
    gtk_widget_activate (row);
  else
    test_click (dialog, text);
  test_wait_until (test_find_dialog (window) != dialog);
  test_drain ();
}

gpointer
test_find_id (gpointer widget, const char *id)
{
  GObject *object = gtk_widget_get_template_child (widget, G_OBJECT_TYPE (widget), id);

  g_assert_nonnull (object);
  return object;
}

static gboolean
shows_text (gconstpointer widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && gtk_widget_get_mapped (GTK_WIDGET (widget)) &&
         g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);
}

GtkWidget *
test_find_text (gpointer root, const char *text)
{
  return find (root, shows_text, text);
}

static gboolean
is_button_named (gconstpointer widget, gconstpointer name)
{
  return GTK_IS_BUTTON (widget) && gtk_widget_is_visible (GTK_WIDGET (widget)) &&
         (g_strcmp0 (gtk_button_get_label (GTK_BUTTON (widget)), name) == 0 ||
          test_find_text ((gpointer) widget, name) ||
          g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (widget)), name) == 0);
}

void
test_click (gpointer root, const char *label_or_tooltip)
{
  GtkWidget *button = find (root, is_button_named, label_or_tooltip);

  g_assert_nonnull (button);
  g_assert_true (gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
}

void
test_press (gpointer widget, guint keyval)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  g_autoptr (GtkShortcutTrigger) trigger = gtk_keyval_trigger_new (keyval, 0);

  g_assert_true (gtk_widget_grab_focus (widget));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (!GTK_IS_SHORTCUT_CONTROLLER (controller))
      continue;

    for (guint j = 0; j < g_list_model_get_n_items (G_LIST_MODEL (controller)); j++) {
      g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (controller), j);
      GtkShortcut *shortcut = GTK_SHORTCUT (item);

      if (gtk_shortcut_trigger_equal (gtk_shortcut_get_trigger (shortcut), trigger)) {
        gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, widget,
                                      gtk_shortcut_get_arguments (shortcut));
        return;
      }
    }
  }

  g_assert_not_reached ();
}
