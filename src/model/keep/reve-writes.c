#include "config.h"

#include "model/keep/reve-writes.h"

#include <glib/gi18n.h>

struct _ReveWrites {
  GObject parent_instance;

  GQueue names;
  gboolean awaited;
};

G_DEFINE_FINAL_TYPE (ReveWrites, reve_writes, G_TYPE_OBJECT)

enum {
  PROP_RUNNING = 1,
  PROP_AWAITED,
};

static guint ended_signal;

ReveWrites *
reve_writes_new (void)
{
  return g_object_new (REVE_TYPE_WRITES, NULL);
}

void
reve_writes_begin (ReveWrites *self, const char *name)
{
  g_queue_push_tail (&self->names, g_strdup (name));
  g_object_notify (G_OBJECT (self), "running");
}

void
reve_writes_end (ReveWrites *self, const char *name, const char *failure)
{
  GList *link = g_queue_find_custom (&self->names, name, (GCompareFunc) g_strcmp0);

  /* Quitting may have given it up already. */
  if (!link)
    return;

  /* Translators: a file, and a sentence such as "The folder is read-only". */
  g_autofree char *text =
    failure ? g_strdup_printf (_ ("“%s” was not saved. %s."), name, failure) : NULL;

  g_free (link->data);
  g_queue_delete_link (&self->names, link);
  g_signal_emit (self, ended_signal, 0, text);
  g_object_notify (G_OBJECT (self), "running");
}

const char *
reve_writes_get_running (ReveWrites *self)
{
  return g_queue_peek_head (&self->names);
}

gboolean
reve_writes_are_awaited (ReveWrites *self)
{
  return self->awaited;
}

static void
reve_writes_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_RUNNING)
    g_value_set_string (value, reve_writes_get_running (REVE_WRITES (object)));
  else
    g_value_set_boolean (value, REVE_WRITES (object)->awaited);
}

static void
reve_writes_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  REVE_WRITES (object)->awaited = g_value_get_boolean (value);
}

static void
reve_writes_class_init (ReveWritesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = reve_writes_get_property;
  object_class->set_property = reve_writes_set_property;
  g_object_class_install_property (
    object_class, PROP_RUNNING,
    g_param_spec_string ("running", NULL, NULL, NULL, G_PARAM_READABLE));
  g_object_class_install_property (
    object_class, PROP_AWAITED,
    g_param_spec_boolean ("awaited", NULL, NULL, FALSE, G_PARAM_READWRITE));
  ended_signal = g_signal_new ("ended", REVE_TYPE_WRITES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
reve_writes_init (ReveWrites *self)
{
}
