#include "config.h"

#include "ui/app/reve-quitter.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "ui/common/reve-dialogs.h"
#include "ui/puzzles/reve-progress-transfer.h"
typedef enum {
  STAYING,
  QUITTING_FOR_USER, /* who is there to see a failure, and to try again */
  QUITTING_AFTER_ASKING,
  QUITTING_FOR_SYSTEM,
} State;

typedef enum {
  ANSWER_EXPORT,
  ANSWER_QUIT,
} Answer;

struct _ReveQuitter {
  GObject parent_instance;

  GtkApplication *application;
  GtkWidget *window;
  ReveStore *store;
  ReveWrites *writes;

  State state;
  gboolean is_asking;
  gboolean is_exporting; /* in answer to the question */
  gboolean has_exported;
  gboolean has_lost_a_write;
  guint logout_inhibitor;
  guint quit_source;
  guint signal_sources[3];
};

G_DEFINE_FINAL_TYPE (ReveQuitter, reve_quitter, G_TYPE_OBJECT)

static void
set_state (ReveQuitter *self, State state)
{
  self->state = state;
  g_clear_handle_id (&self->quit_source, g_source_remove);
  g_object_set (self->writes, "awaited", state != STAYING, NULL);
}

void
reve_quitter_stay (ReveQuitter *self)
{
  set_state (self, STAYING);
}

static void
end_main_loop (gpointer user_data)
{
  ReveQuitter *self = user_data;

  self->quit_source = 0;
  g_application_quit (G_APPLICATION (self->application));
}

static void begin_quitting (ReveQuitter *self, State state);

static void
on_export_over (gpointer user_data)
{
  g_autoptr (ReveQuitter) self = user_data;

  self->is_exporting = FALSE;
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ReveQuitter) self = user_data;
  int answer = reve_ask_question_finish (result);

  self->is_asking = FALSE;
  if (answer == ANSWER_QUIT) {
    begin_quitting (self, QUITTING_AFTER_ASKING);
  } else if (answer == ANSWER_EXPORT) {
    self->is_exporting = TRUE;
    reve_export_progress (self->window, self->store, on_export_over, g_object_ref (self));
  }
}

/* Returns whether there is anything to lose. */
static gboolean
ask_about_losses (ReveQuitter *self)
{
  g_auto (GStrv) losses = reve_store_list_losses (self->store);

  if (!*losses || !reve_store_get_trouble (self->store))
    return FALSE;
  if (self->is_asking || self->is_exporting)
    return TRUE;

  const char *answers[] = { [ANSWER_EXPORT] = _ ("Export Progress and Quit…"),
                            [ANSWER_QUIT] = _ ("Quit Without Saving"),
                            NULL };
  g_autofree char *list = g_strjoinv ("\n", losses);

  /* Translators: a sentence such as "The folder is read-only", and lines such as "3 stars". */
  g_autofree char *body = g_strdup_printf (_ ("%s. Quitting now would lose:\n\n%s"),
                                           reve_store_get_trouble (self->store), list);

  self->is_asking = TRUE;
  reve_ask_question (self->window, _ ("Progress Is Not Saved"), body, answers, on_answered,
                     g_object_ref (self));
  return TRUE;
}

static void
quit_if_ready (ReveQuitter *self)
{
  if (self->state == STAYING || self->quit_source || reve_writes_get_running (self->writes))
    return;

  reve_store_flush (self->store);

  /* A launch that has come in during the flush is heard first, and keeps the window. */
  if (self->state == QUITTING_FOR_USER && ask_about_losses (self))
    reve_quitter_stay (self);
  else
    self->quit_source = g_idle_add_once (end_main_loop, self);
}

static void
begin_quitting (ReveQuitter *self, State state)
{
  set_state (self, MAX (self->state, state));
  quit_if_ready (self);
}

/* The desktop then asks before it logs out. */
static void
hold_up_logout (ReveQuitter *self)
{
  const char *reason = reve_writes_get_running (self->writes) ? _ ("A file is being saved")
                       : reve_store_get_trouble (self->store) ? _ ("Progress Is Not Saved")
                                                              : NULL;

  if (self->logout_inhibitor)
    gtk_application_uninhibit (self->application, self->logout_inhibitor);

  self->logout_inhibitor = reason ? gtk_application_inhibit (self->application, NULL,
                                                             GTK_APPLICATION_INHIBIT_LOGOUT, reason)
                                  : 0;
}

static void
on_writes_changed (ReveQuitter *self)
{
  hold_up_logout (self);
  quit_if_ready (self);
}

static void
on_write_ended (ReveQuitter *self, const char *failure)
{
  if (failure && self->state == QUITTING_FOR_SYSTEM) {
    g_printerr ("reve: %s\n", failure);
    self->has_lost_a_write = TRUE;
  } else if (failure) {
    reve_quitter_stay (self);
  } else if (self->is_exporting) {
    self->has_exported = TRUE;
    begin_quitting (self, QUITTING_AFTER_ASKING);
  }
}

static gboolean
quit (ReveQuitter *self)
{
  begin_quitting (self, QUITTING_FOR_USER);
  return GDK_EVENT_STOP;
}

static void
quit_anyway (ReveQuitter *self)
{
  begin_quitting (self, QUITTING_FOR_SYSTEM);
  while (reve_writes_get_running (self->writes))
    reve_writes_end (self->writes, reve_writes_get_running (self->writes),
                     _ ("The program was told to quit at once"));
}

static gboolean
on_terminated (gpointer self)
{
  begin_quitting (self, QUITTING_FOR_SYSTEM);
  return G_SOURCE_CONTINUE;
}

/* In a terminal, a second Ctrl+C means now. */
static gboolean
on_interrupted (gpointer user_data)
{
  ReveQuitter *self = user_data;

  if (self->state == STAYING)
    return on_terminated (self);

  quit_anyway (self);
  return G_SOURCE_CONTINUE;
}

static void
add_action (ReveQuitter *self, const char *name, GCallback activate)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_object (action, "activate", activate, self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->application), G_ACTION (action));
}

ReveQuitter *
reve_quitter_new (GtkApplication *application, GtkWindow *window, ReveStore *store)
{
  ReveQuitter *self = g_object_new (REVE_TYPE_QUITTER, NULL);
  struct sigaction hangup = { 0 };

  self->application = application;
  self->window = GTK_WIDGET (window);
  self->store = store;
  self->writes = reve_session_get_writes (reve_store_get_session (store));

  add_action (self, "quit", G_CALLBACK (quit));
  add_action (self, "quit-anyway", G_CALLBACK (quit_anyway));
  g_signal_connect_object (window, "close-request", G_CALLBACK (quit), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (application, "query-end", G_CALLBACK (reve_store_flush), store,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->writes, "notify::running", G_CALLBACK (on_writes_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->writes, "ended", G_CALLBACK (on_write_ended), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "notify::trouble", G_CALLBACK (hold_up_logout), self,
                           G_CONNECT_SWAPPED);
  self->signal_sources[0] = g_unix_signal_add (SIGTERM, on_terminated, self);
  self->signal_sources[1] = g_unix_signal_add (SIGINT, on_interrupted, self);

  /* Under nohup it is ignored, and must stay so. */
  sigaction (SIGHUP, NULL, &hangup);
  if (hangup.sa_handler != SIG_IGN)
    self->signal_sources[2] = g_unix_signal_add (SIGHUP, on_terminated, self);

  return self;
}

/* GTK ends the main loop by itself when the desktop session stops. */
gboolean
reve_quitter_finish (ReveQuitter *self)
{
  begin_quitting (self, QUITTING_FOR_SYSTEM);
  while (reve_writes_get_running (self->writes)) {
    g_main_context_iteration (NULL, TRUE);
    self->state = QUITTING_FOR_SYSTEM;
  }

  if (reve_store_get_trouble (self->store) && !self->has_exported) {
    /* Translators: %s is a sentence such as "The folder is read-only". */
    g_autofree char *text =
      g_strdup_printf (_ ("The game was not saved. %s."), reve_store_get_trouble (self->store));

    g_printerr ("reve: %s\n", text);
  }

  return !self->has_lost_a_write;
}

static void
reve_quitter_finalize (GObject *object)
{
  ReveQuitter *self = REVE_QUITTER (object);

  g_clear_handle_id (&self->quit_source, g_source_remove);
  for (gsize i = 0; i < G_N_ELEMENTS (self->signal_sources); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  G_OBJECT_CLASS (reve_quitter_parent_class)->finalize (object);
}

static void
reve_quitter_class_init (ReveQuitterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = reve_quitter_finalize;
}

static void
reve_quitter_init (ReveQuitter *self)
{
}
