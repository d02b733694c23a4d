#include "model/game/reve-clock.h"

#define MS_PER_SECOND 1000

struct _ReveClock {
  GObject parent_instance;

  ReveGame *game;
  gboolean active;
  gboolean shown;
  gboolean has_moved; /* since the game came on the table */
  gboolean running;
  gint64 counted_until; /* the monotonic time that the game's state accounts for */
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (ReveClock, reve_clock, G_TYPE_OBJECT)

static GParamSpec *time_property;

static gint64
get_uncounted_ms (ReveClock *self)
{
  return self->running ? (g_get_monotonic_time () - self->counted_until) / G_TIME_SPAN_MILLISECOND
                       : 0;
}

guint64
reve_clock_read_ms (ReveClock *self)
{
  return reve_game_get_state (self->game)->clock_ms + get_uncounted_ms (self);
}

ReveGameState *
reve_clock_copy_game (ReveClock *self)
{
  ReveGameState *copy = reve_game_state_copy (reve_game_get_state (self->game));

  copy->clock_ms = reve_clock_read_ms (self);
  return copy;
}

static void
count_into_game (ReveClock *self)
{
  gint64 elapsed_ms = get_uncounted_ms (self);

  self->counted_until += elapsed_ms * G_TIME_SPAN_MILLISECOND;
  reve_game_set_clock_ms (self->game, reve_game_get_state (self->game)->clock_ms + elapsed_ms);
}

static void on_tick (gpointer user_data);

/* Each tick is aimed at the next whole second, so the digits change evenly after a pause. */
static void
announce (ReveClock *self)
{
  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (self->running && self->shown)
    self->tick_source =
      g_timeout_add_once (MS_PER_SECOND - reve_clock_read_ms (self) % MS_PER_SECOND, on_tick, self);

  g_object_notify_by_pspec (G_OBJECT (self), time_property);
}

static void
on_tick (gpointer user_data)
{
  ReveClock *self = user_data;

  self->tick_source = 0;
  announce (self);
}

static void
start_or_stop (ReveClock *self)
{
  const ReveGameState *state = reve_game_get_state (self->game);
  gboolean has_begun = self->has_moved || state->clock_ms > 0;
  gboolean should_run = self->active && has_begun && !state->won;

  if (should_run == self->running)
    return;

  count_into_game (self);
  self->running = should_run;
  self->counted_until = g_get_monotonic_time ();
  announce (self);
}

static void
on_replacing (ReveClock *self)
{
  count_into_game (self);
  self->running = FALSE;
  self->has_moved = FALSE;
}

static void
on_cursor_moved (ReveClock *self)
{
  self->has_moved = TRUE;
  count_into_game (self);
  start_or_stop (self);
}

ReveClock *
reve_clock_new (ReveGame *game)
{
  ReveClock *self = g_object_new (REVE_TYPE_CLOCK, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "replacing", G_CALLBACK (on_replacing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "replaced", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (start_or_stop), self, G_CONNECT_SWAPPED);
  return self;
}

void
reve_clock_set_active (ReveClock *self, gboolean active)
{
  if (self->active == !!active)
    return;

  self->active = !!active;
  start_or_stop (self);
}

void
reve_clock_set_shown (ReveClock *self, gboolean shown)
{
  self->shown = shown;
  announce (self);
}

gboolean
reve_clock_is_running (ReveClock *self)
{
  return self->running;
}

static void
reve_clock_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint64 (value, reve_clock_read_ms (REVE_CLOCK (object)));
}

static void
reve_clock_dispose (GObject *object)
{
  ReveClock *self = REVE_CLOCK (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (reve_clock_parent_class)->dispose (object);
}

static void
reve_clock_class_init (ReveClockClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = reve_clock_get_property;
  object_class->dispose = reve_clock_dispose;

  time_property = g_param_spec_uint64 ("time", NULL, NULL, 0, G_MAXUINT64, 0,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, time_property);
}

static void
reve_clock_init (ReveClock *self)
{
}
