#include "config.h"

#include "test-learn-fixture.h"

#include <locale.h>

#include "core/reve-notation.h"
#include "ui/reve-styles.h"

void
fixture_init_program (int *argc, char ***argv)
{
  gtk_test_init (argc, argv, NULL);

  /* It asks for American digit grouping, which not every machine has. */
  setlocale (LC_NUMERIC, "C");

  adw_init ();
  reve_load_styles ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
note_puzzle (Fixture *fixture, const RevePuzzle *puzzle)
{
  g_free (fixture->chosen);
  fixture->chosen = reve_puzzle_to_string (puzzle);
}

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  fixture->session = reve_session_new ();
  fixture->game = reve_session_get_game (fixture->session);
  fixture->settings = g_settings_new (APP_ID);
  fixture->page = reve_learn_page_new (fixture->session, fixture->settings);
  fixture->window = g_object_new (GTK_TYPE_WINDOW, "child", fixture->page, "decorated", FALSE,
                                  "default-width", 1000, "default-height", 700, NULL);

  g_signal_connect_swapped (fixture->page, "puzzle-chosen", G_CALLBACK (note_puzzle), fixture);
  gtk_window_present (GTK_WINDOW (fixture->window));
  wait_for_frame (fixture->window);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  g_object_add_weak_pointer (G_OBJECT (fixture->page), (gpointer *) &fixture->page);
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  run_for (20);
  g_assert_null (fixture->page);

  g_object_unref (fixture->settings);
  g_object_unref (fixture->session);
  g_free (fixture->chosen);
}

void
fixture_add_test (const char *path, void (*test) (Fixture *fixture, gconstpointer unused))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

GtkWidget *
fixture_show (Fixture *fixture, const char *section, GType figure_type)
{
  g_assert_true (gtk_widget_activate_action (fixture->page, "learn.show-section", "s", section));
  wait_for_frame (fixture->window);
  return find_type (fixture->page, figure_type);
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

GtkWidget *
find_type (GtkWidget *widget, GType type)
{
  return find (widget, has_type, &type);
}

gpointer
part (gpointer widget, const char *id)
{
  GObject *object = gtk_widget_get_template_child (widget, G_OBJECT_TYPE (widget), id);

  g_assert_nonnull (object);
  return object;
}

void
set_number (GtkWidget *figure, const char *id, int value)
{
  gtk_adjustment_set_value (part (figure, id), value);
}

int
get_number (GtkWidget *figure, const char *id)
{
  return (int) gtk_adjustment_get_value (part (figure, id));
}

static gboolean
is_button_named (gconstpointer widget, gconstpointer name)
{
  return GTK_IS_BUTTON (widget) &&
         (g_strcmp0 (gtk_button_get_label (GTK_BUTTON (widget)), name) == 0 ||
          g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (widget)), name) == 0);
}

void
click (GtkWidget *figure, const char *label_or_tooltip)
{
  GtkWidget *button = find (figure, is_button_named, label_or_tooltip);

  g_assert_nonnull (button);
  g_assert_true (gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
}

void
press (GtkWidget *widget, guint keyval)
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

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
run_for (guint milliseconds)
{
  gboolean done = FALSE;

  g_timeout_add_once (milliseconds, raise_flag, &done);
  wait_until (done);
}

void
wait_for_frame (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gboolean done = FALSE;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (raise_flag), &done);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  wait_until (done);
  g_signal_handler_disconnect (clock, handler);
}
