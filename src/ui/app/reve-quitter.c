#include "config.h"

#include "ui/app/reve-quitter.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

typedef enum {
  STAYING,
  QUITTING_FOR_USER, /* who is there to see a failure, and to try again */
  QUITTING_FOR_SYSTEM,
} State;

struct _ReveQuitter {
  GObject parent_instance;

  GtkApplication *application;
  ReveStore *store;
  ReveWrites *writes;

  State state;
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

static void
quit_if_ready (ReveQuitter *self)
{
  if (self->state == STAYING || self->quit_source || reve_writes_get_running (self->writes))
    return;

  gboolean knew_of_trouble = reve_store_get_trouble (self->store) != NULL;

  reve_store_flush (self->store);

  /* A launch that has come in during the flush is heard first, and keeps the window. */
  if (self->state == QUITTING_FOR_USER && !knew_of_trouble && reve_store_get_trouble (self->store))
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

static void
on_writes_changed (ReveQuitter *self)
{
  gboolean is_writing = reve_writes_get_running (self->writes) != NULL;

  if (is_writing && !self->logout_inhibitor) {
    self->logout_inhibitor = gtk_application_inhibit (
      self->application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT, _ ("A file is being saved"));
  } else if (!is_writing && self->logout_inhibitor) {
    gtk_application_uninhibit (self->application, self->logout_inhibitor);
    self->logout_inhibitor = 0;
  }

  quit_if_ready (self);
}

static void
on_write_ended (ReveQuitter *self, const char *text)
{
  if (!text)
    return;

  if (self->state == QUITTING_FOR_SYSTEM) {
    g_printerr ("reve: %s\n", text);
    self->has_lost_a_write = TRUE;
  } else {
    reve_quitter_stay (self);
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

  self->application = application;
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
  self->signal_sources[0] = g_unix_signal_add (SIGTERM, on_terminated, self);
  self->signal_sources[1] = g_unix_signal_add (SIGHUP, on_terminated, self);
  self->signal_sources[2] = g_unix_signal_add (SIGINT, on_interrupted, self);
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

  if (reve_store_get_trouble (self->store)) {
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
    g_source_remove (self->signal_sources[i]);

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
