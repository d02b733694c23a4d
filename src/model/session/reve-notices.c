#include "model/session/reve-notices.h"

#define LEAST_SECONDS 5
#define CHARACTERS_READ_A_SECOND 8

/* Messages that follow each other this closely come from one event, and all must be seen. */
#define SAME_EVENT_TIME (250 * G_TIME_SPAN_MILLISECOND)

struct _ReveNotices {
  GObject parent_instance;

  char *message;
  char *offer;
  gint64 message_time;
  guint timeout_id;
};

enum {
  PROP_MESSAGE = 1,
  PROP_OFFER,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];
static guint posted_signal;

G_DEFINE_FINAL_TYPE (ReveNotices, reve_notices, G_TYPE_OBJECT)

static void
on_time_over (gpointer data)
{
  REVE_NOTICES (data)->timeout_id = 0;
  reve_notices_dismiss (data);
}

static void
post (ReveNotices *self, const char *text, GParamSpec *property)
{
  glong length = self->message ? g_utf8_strlen (self->message, -1) : 0;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->timeout_id = g_timeout_add_once (
    1000 * MAX (LEAST_SECONDS, length / CHARACTERS_READ_A_SECOND), on_time_over, self);
  g_object_notify_by_pspec (G_OBJECT (self), property);
  g_signal_emit (self, posted_signal, 0, text);
}

static void
reve_notices_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ReveNotices *self = REVE_NOTICES (object);

  g_value_set_string (value, id == PROP_MESSAGE ? self->message : self->offer);
}

static void
reve_notices_finalize (GObject *object)
{
  ReveNotices *self = REVE_NOTICES (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_free (self->message);
  g_free (self->offer);

  G_OBJECT_CLASS (reve_notices_parent_class)->finalize (object);
}

static void
reve_notices_class_init (ReveNoticesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = reve_notices_get_property;
  object_class->finalize = reve_notices_finalize;

  props[PROP_MESSAGE] = g_param_spec_string ("message", NULL, NULL, NULL, flags);
  props[PROP_OFFER] = g_param_spec_string ("offer", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  posted_signal = g_signal_new ("posted", REVE_TYPE_NOTICES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
reve_notices_init (ReveNotices *self)
{
}

ReveNotices *
reve_notices_new (void)
{
  return g_object_new (REVE_TYPE_NOTICES, NULL);
}

void
reve_notices_post_message (ReveNotices *self, const char *text)
{
  g_autofree char *last = g_steal_pointer (&self->message);
  gint64 now = g_get_monotonic_time ();

  if (!last || now - self->message_time > SAME_EVENT_TIME) {
    self->message = g_strdup (text);
    self->message_time = now;
  } else {
    self->message = strstr (last, text) ? g_strdup (last) : g_strjoin ("\n", last, text, NULL);
  }

  post (self, text, props[PROP_MESSAGE]);
}

void
reve_notices_post_offer (ReveNotices *self, const char *text)
{
  g_autofree char *last = g_steal_pointer (&self->offer);

  self->offer = g_strdup (text);
  if (text)
    post (self, text, props[PROP_OFFER]);
  else if (last)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_OFFER]);
}

const char *
reve_notices_get_message (ReveNotices *self)
{
  return self->message;
}

const char *
reve_notices_get_offer (ReveNotices *self)
{
  return self->offer;
}

gboolean
reve_notices_dismiss (ReveNotices *self)
{
  if (!self->message && !self->offer)
    return FALSE;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_pointer (&self->message, g_free);
  g_clear_pointer (&self->offer, g_free);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MESSAGE]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_OFFER]);
  return TRUE;
}
