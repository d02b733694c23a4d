#include "config.h"

#include "ui/common/reve-announce.h"

#include "ui/compat/reve-speech.h"

/* Older news is dropped while nobody listens. */
#define MAX_WAITING 6

typedef struct {
  GtkWindow *window;
  GPtrArray *waiting;
  char *latest;
  gboolean is_held;
  gboolean has_arrived;
  guint settling_id;
  guint saying_id;
} Newsroom;

void
reve_append_sentence (GString *speech, const char *text)
{
  if (text == NULL || *text == '\0')
    return;

  if (speech->len > 0) {
    gunichar last = g_utf8_get_char (g_utf8_prev_char (speech->str + speech->len));

    g_string_append (speech, g_utf8_strchr (".!?…؟", -1, last) ? " " : ". ");
  }

  /* The dot would be read out by its name. */
  g_string_append (speech, text);
  g_string_replace (speech, " · ", ", ", 0);
}

static gboolean
say_news (gpointer data)
{
  Newsroom *self = data;
  g_autoptr (GString) speech = g_string_new (NULL);
  GtkWidget *focus = gtk_window_get_focus (self->window);

  self->saying_id = 0;
  if (self->is_held || self->settling_id != 0 || !gtk_window_is_active (self->window))
    return G_SOURCE_REMOVE;

  for (guint i = 0; i < self->waiting->len; i++)
    reve_append_sentence (speech, self->waiting->pdata[i]);
  g_ptr_array_set_size (self->waiting, 0);

  if (speech->len > 0)
    reve_speech_say (focus && gtk_widget_get_mapped (focus) ? focus : GTK_WIDGET (self->window),
                     speech->str);
  return G_SOURCE_REMOVE;
}

/* After the handlers at G_PRIORITY_HIGH in which widgets follow this event, and before the next. */
static void
schedule (Newsroom *self)
{
  if (self->saying_id == 0)
    self->saying_id = g_idle_add_full (G_PRIORITY_HIGH + 1, say_news, self, NULL);
}

/* Twice the time, in two steps, so that even a busy program leaves a gap after the focus. */
static gboolean
on_settled (gpointer data)
{
  Newsroom *self = data;

  if (!self->has_arrived) {
    self->has_arrived = TRUE;
    return G_SOURCE_CONTINUE;
  }

  self->settling_id = 0;
  schedule (self);
  return G_SOURCE_REMOVE;
}

static void
on_active_changed (Newsroom *self)
{
  g_clear_handle_id (&self->settling_id, g_source_remove);
  self->has_arrived = FALSE;
  if (gtk_window_is_active (self->window))
    self->settling_id =
      g_timeout_add_full (G_PRIORITY_LOW, REVE_SPEECH_ARRIVAL_MS, on_settled, self, NULL);
}

static void
free_newsroom (gpointer data)
{
  Newsroom *self = data;

  g_clear_handle_id (&self->settling_id, g_source_remove);
  g_clear_handle_id (&self->saying_id, g_source_remove);
  g_ptr_array_unref (self->waiting);
  g_free (self->latest);
  g_free (self);
}

/* NULL for a widget that is in no window. */
static Newsroom *
get_newsroom (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (!GTK_IS_WINDOW (root))
    return NULL;

  Newsroom *self = g_object_get_data (G_OBJECT (root), "reve-newsroom");

  if (self == NULL) {
    self = g_new0 (Newsroom, 1);
    self->window = GTK_WINDOW (root);
    self->waiting = g_ptr_array_new_with_free_func (g_free);
    g_object_set_data_full (G_OBJECT (root), "reve-newsroom", self, free_newsroom);
    g_signal_connect_swapped (root, "notify::is-active", G_CALLBACK (on_active_changed), self);
    on_active_changed (self);
  }

  return self;
}

void
reve_announce (GtkWidget *widget, const char *text)
{
  Newsroom *self = get_newsroom (widget);

  if (self == NULL)
    return;

  g_free (self->latest);
  self->latest = g_strdup (text);
  if (g_ptr_array_find_with_equal_func (self->waiting, text, g_str_equal, NULL))
    return;

  if (self->waiting->len >= MAX_WAITING)
    g_ptr_array_remove_index (self->waiting, 0);
  g_ptr_array_add (self->waiting, g_strdup (text));
  schedule (self);
}

const char *
reve_announce_get_latest (GtkWidget *widget)
{
  Newsroom *self = get_newsroom (widget);

  return self != NULL ? self->latest : NULL;
}

void
reve_announce_hold (GtkWidget *widget)
{
  Newsroom *self = get_newsroom (widget);

  if (self != NULL)
    self->is_held = TRUE;
}

void
reve_announce_release (GtkWidget *widget, const char *lead)
{
  Newsroom *self = get_newsroom (widget);

  if (self == NULL)
    return;

  if (lead != NULL)
    g_ptr_array_insert (self->waiting, 0, g_strdup (lead));
  self->is_held = FALSE;
  schedule (self);
}
