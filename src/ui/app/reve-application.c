#include "config.h"

#include "ui/app/reve-application.h"

#include <glib/gi18n.h>

#include "core/generate/reve-day.h"
#include "core/puzzle/reve-notation.h"
#include "model/puzzles/reve-starter.h"
#include "ui/app/reve-keys.h"
#include "ui/app/reve-options.h"
#include "ui/app/reve-quitter.h"
#include "ui/app/reve-styles.h"
#include "ui/compat/reve-compat.h"
#include "ui/files/reve-opener.h"
#include "ui/files/reve-settings.h"
#include "ui/window/reve-window.h"

#define EXIT_BAD_OPTIONS 2

struct _ReveApplication {
  AdwApplication parent_instance;

  ReveSession *session;
  ReveStore *store;
  ReveWindow *window; /* weak */
  ReveQuitter *quitter;
  gboolean has_parsed_options;
  gboolean has_lost_a_write;
};

G_DEFINE_FINAL_TYPE (ReveApplication, reve_application, ADW_TYPE_APPLICATION)

/* What a launch asks for. It waits until the last game is restored, to set that one aside. */
typedef struct {
  ReveApplication *application;
  ReveLaunch launch;
} Request;

static void
start_puzzle (ReveSession *session, const char *text)
{
  g_autoptr (GError) error = NULL;
  RevePuzzle puzzle;

  if (reve_puzzle_parse (text, &puzzle, &error) &&
      reve_game_check_size (puzzle.start.n_pegs, puzzle.start.n_disks, puzzle.rules, &error))
    reve_session_start (session, &puzzle);
  else
    reve_session_tell (session, error->message);
}

static void
start_level (ReveSession *session, const char *number)
{
  g_autoptr (GError) error = NULL;
  const ReveLevel *level = reve_level_parse (number, &error);

  if (level)
    reve_start_level (session, level);
  else
    reve_session_tell (session, error->message);
}

static void
start_daily (ReveSession *session, const char *date)
{
  g_autoptr (GError) error = NULL;
  guint32 day;

  if (reve_day_parse (date, &day, &error))
    reve_start_daily (session, day);
  else
    reve_session_tell (session, error->message);
}

static void
serve (gpointer data)
{
  g_autofree Request *request = data;
  g_auto (ReveLaunch) launch = request->launch;
  ReveApplication *self = request->application;

  if (!self->window)
    return;

  reve_quitter_stay (self->quitter);
  if (launch.puzzle)
    start_puzzle (self->session, launch.puzzle);
  if (launch.level)
    start_level (self->session, launch.level);
  if (launch.day)
    start_daily (self->session, launch.day);

  /* A game that is on the table already is not replaced, so nothing else would show it. */
  if (launch.level || launch.day)
    gtk_widget_activate_action (GTK_WIDGET (self->window), "win.page", "s", "play");

  gtk_window_present (GTK_WINDOW (self->window));
  if (launch.files)
    reve_opener_open_in (GTK_WIDGET (self->window), launch.files);
}

static void
ask (gpointer application, ReveLaunch launch_to_take)
{
  Request request = { application, launch_to_take };

  reve_store_when_restored (request.application->store, serve,
                            g_memdup2 (&request, sizeof request));
}

static void
reve_application_activate (GApplication *application)
{
  ask (application, (ReveLaunch){ NULL });
}

static void
reve_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  GPtrArray *all = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; i < n_files; i++)
    g_ptr_array_add (all, g_object_ref (files[i]));

  ask (application, (ReveLaunch){ .files = all });
}

static void
start_action (GSimpleAction *action, GVariant *puzzle, gpointer application)
{
  ask (application, (ReveLaunch){ .puzzle = g_variant_dup_string (puzzle, NULL) });
}

static void
start_level_action (GSimpleAction *action, GVariant *number, gpointer application)
{
  ask (application, (ReveLaunch){ .level = g_variant_dup_string (number, NULL) });
}

static void
start_daily_action (GSimpleAction *action, GVariant *date, gpointer application)
{
  ask (application, (ReveLaunch){ .day = g_variant_dup_string (date, NULL) });
}

static int
reve_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  g_auto (ReveLaunch) launch = { NULL };

  REVE_APPLICATION (application)->has_parsed_options = TRUE;
  if (g_variant_dict_contains (options, "version")) {
    g_print ("reve %s\n", VERSION);
    return EXIT_SUCCESS;
  }

  if (!reve_options_read (options, &launch, &error) ||
      !g_application_register (application, NULL, &error)) {
    g_printerr ("reve: %s\n", error->message);
    return EXIT_BAD_OPTIONS;
  }

  if (launch.puzzle)
    g_action_group_activate_action (G_ACTION_GROUP (application), "start",
                                    g_variant_new_string (launch.puzzle));
  if (launch.level)
    g_action_group_activate_action (G_ACTION_GROUP (application), "start-level",
                                    g_variant_new_string (launch.level));
  if (launch.day)
    g_action_group_activate_action (G_ACTION_GROUP (application), "start-daily",
                                    g_variant_new_string (launch.day));
  if (launch.files)
    g_application_open (application, (GFile **) launch.files->pdata, (int) launch.files->len, "");

  return -1;
}

/* GLib's own status for an option that it cannot parse is 1. */
static gboolean
reve_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  gboolean is_handled = G_APPLICATION_CLASS (reve_application_parent_class)
                          ->local_command_line (application, arguments, status);

  if (!REVE_APPLICATION (application)->has_parsed_options)
    *status = EXIT_BAD_OPTIONS;

  return is_handled;
}

static void
set_accelerators (GtkApplication *application)
{
  /* Plain keys, and those that an entry wants, belong to the page that they act on. */
  static const char *const accelerators[][3] = {
    { "win.new-game", "<Control>n" },
    { "win.export", "<Control>e" },
    { "win.help", "F1" },
    { "win.shortcuts", "<Control>question" },
    { "win.preferences", "<Control>comma" },
    { "win.present", "F11" },
    { "files.open", "<Control>o" },
    { "files.save", "<Control>s" },
    { "window.close", "<Control>w" },
    { "app.quit", "<Control>q" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i][0], &accelerators[i][1]);
}

static void
read_icon_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, APP_ID));
}

/* GTK does this at its start, but drops the result when the application's icons are added. Lookups
 * are safe from any thread. */
static void
preload_icon_theme (void)
{
  g_autoptr (GTask) task =
    g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, read_icon_theme);
}

static void
reve_application_startup (GApplication *application)
{
  ReveApplication *self = REVE_APPLICATION (application);

  /* First, so that the last game is read while GTK starts. */
  self->session = reve_session_new ();
  self->store = reve_store_new (self->session, NULL);

  G_APPLICATION_CLASS (reve_application_parent_class)->startup (application);

  g_autoptr (GSettings) settings = reve_settings_new ();

  preload_icon_theme ();
  reve_mend_toolkit ();
  reve_load_styles ();
  gtk_window_set_default_icon_name (APP_ID);
  set_accelerators (GTK_APPLICATION (self));
  reve_keys_install (GTK_APPLICATION (self));
  g_set_weak_pointer (
    &self->window, reve_window_new (GTK_APPLICATION (self), self->session, self->store, settings));
  self->quitter = reve_quitter_new (GTK_APPLICATION (self), GTK_WINDOW (self->window), self->store);
}

static void
reve_application_shutdown (GApplication *application)
{
  ReveApplication *self = REVE_APPLICATION (application);

  self->has_lost_a_write = !reve_quitter_finish (self->quitter);
  if (self->window)
    gtk_window_destroy (GTK_WINDOW (self->window));
  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->quitter);
  g_clear_object (&self->store);
  g_clear_object (&self->session);

  G_APPLICATION_CLASS (reve_application_parent_class)->shutdown (application);
}

static void
reve_application_class_init (ReveApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->local_command_line = reve_application_local_command_line;
  application_class->handle_local_options = reve_application_handle_local_options;
  application_class->startup = reve_application_startup;
  application_class->shutdown = reve_application_shutdown;
  application_class->activate = reve_application_activate;
  application_class->open = reve_application_open;
}

static void
reve_application_init (ReveApplication *self)
{
  static const GActionEntry entries[] = {
    { "start", start_action, "s" },
    { "start-level", start_level_action, "s" },
    { "start-daily", start_daily_action, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  reve_options_add_to (G_APPLICATION (self));
}

int
reve_application_run (int argc, char **argv)
{
  g_autoptr (ReveApplication) self = g_object_new (
    REVE_TYPE_APPLICATION, "application-id", APP_ID, "flags", G_APPLICATION_HANDLES_OPEN,
    "resource-base-path", "/reve", "register-session", TRUE, NULL);
  int status = g_application_run (G_APPLICATION (self), argc, argv);

  return self->has_lost_a_write ? EXIT_FAILURE : status;
}
