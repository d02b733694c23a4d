#include "model/coach/reve-hint.h"

struct _ReveHint {
  GObject parent_instance;

  ReveGame *game;
  ReveCoach *coach;
  guint n_presses; /* not yet served */
  gboolean skips_to_move;
  gboolean is_moving;
  ReveHintStep step;
  ReveMove move;
  ReveMoment moment; /* of no pegs while there is none */
};

enum {
  PROP_STEP = 1,
  PROP_MOMENT,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (ReveHint, reve_hint, G_TYPE_OBJECT)

static void
set_step (ReveHint *self, ReveHintStep step)
{
  self->step = step;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STEP]);
}

static void
set_moment (ReveHint *self, ReveMoment moment)
{
  self->moment = moment;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MOMENT]);
}

static ReveMove
get_first_move (const ReveRoute *route)
{
  ReveRouteIter iter;
  ReveMove move = { 0 };

  reve_route_iter_init (&iter, route);
  reve_route_iter_next (&iter, &move);
  return move;
}

static void
take_step (ReveHint *self, const ReveRoute *route)
{
  gboolean is_gradual = reve_game_is_for_stars (self->game) &&
                        !reve_game_get_state (self->game)->won && !self->skips_to_move;
  ReveHintStep step = is_gradual ? self->step + 1 : REVE_HINT_MOVE;

  self->skips_to_move = FALSE;
  self->move = get_first_move (route);
  if (step == REVE_HINT_MOMENT) {
    RevePuzzle rest = reve_game_get_rest (self->game);

    set_moment (self, reve_moment_find (&rest, route));
  }

  reve_game_mark_aided (self->game);
  set_step (self, step);
}

static void
serve_presses (ReveHint *self)
{
  const ReveRoute *best = reve_coach_get_route (self->coach);

  /* A shorter route moves the arrow: a stale hint could lead in a circle. */
  if (self->step == REVE_HINT_MOVE && best &&
      !reve_move_equal (get_first_move (best), self->move)) {
    self->move = get_first_move (best);
    set_step (self, REVE_HINT_MOVE);
  }

  while (self->n_presses > 0 && !reve_game_is_solved (self->game)) {
    const ReveRoute *route = self->step == REVE_HINT_NONE ? reve_coach_request_route (self->coach)
                                                          : reve_coach_get_route (self->coach);

    if (!route)
      return;

    self->n_presses--;
    if (self->step != REVE_HINT_MOVE) {
      take_step (self, route);
    } else {
      self->is_moving = TRUE;
      reve_game_play (self->game, self->move, REVE_AUTHOR_HINT);
      self->is_moving = FALSE;
    }
  }

  self->n_presses = 0;
}

static void
end_steps (ReveHint *self)
{
  gboolean was_busy = self->step != REVE_HINT_NONE || self->n_presses > 0;

  if (!self->is_moving)
    self->n_presses = 0;
  self->skips_to_move = FALSE;
  if (was_busy)
    set_step (self, REVE_HINT_NONE);
}

/* A moment is over once it is reached, or its disk has left the place that it has there. */
static gboolean
has_passed (ReveHint *self, ReveStretch made)
{
  const RevePosition *position = reve_game_get_position (self->game);
  int disk = self->moment.disk;

  if (disk == REVE_NO_DISK || reve_position_equal (position, &self->moment.position))
    return TRUE;

  return reve_timeline_get_footprint (reve_game_get_timeline (self->game), made).disks >> disk &
           1 &&
         reve_position_peg_of (position, disk) !=
           reve_position_peg_of (&self->moment.position, disk);
}

static void
on_cursor_moved (ReveHint *self, guint previous_cursor)
{
  guint cursor = reve_game_get_cursor (self->game);
  ReveStretch made = { MIN (previous_cursor, cursor), MAX (previous_cursor, cursor) };

  end_steps (self);
  if (reve_hint_get_moment (self) && has_passed (self, made))
    set_moment (self, (ReveMoment){ 0 });
}

static void
reve_hint_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ReveHint *self = REVE_HINT (object);

  if (id == PROP_STEP)
    g_value_set_uint (value, self->step);
  else
    g_value_set_pointer (value, (gpointer) reve_hint_get_moment (self));
}

static void
reve_hint_dispose (GObject *object)
{
  ReveHint *self = REVE_HINT (object);

  g_clear_object (&self->coach);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (reve_hint_parent_class)->dispose (object);
}

static void
reve_hint_class_init (ReveHintClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = reve_hint_get_property;
  object_class->dispose = reve_hint_dispose;

  props[PROP_STEP] =
    g_param_spec_uint ("step", NULL, NULL, REVE_HINT_NONE, REVE_HINT_MOVE, REVE_HINT_NONE, flags);
  props[PROP_MOMENT] = g_param_spec_pointer ("moment", NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
reve_hint_init (ReveHint *self)
{
}

ReveHint *
reve_hint_new (ReveGame *game, ReveCoach *coach)
{
  ReveHint *self = g_object_new (REVE_TYPE_HINT, NULL);

  self->game = g_object_ref (game);
  self->coach = g_object_ref (coach);
  g_signal_connect_object (game, "replaced", G_CALLBACK (reve_hint_dismiss), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (coach, "changed", G_CALLBACK (serve_presses), self, G_CONNECT_SWAPPED);
  return self;
}

void
reve_hint_press (ReveHint *self)
{
  self->n_presses++;
  serve_presses (self);
  if (self->n_presses > 0)
    set_step (self, self->step);
}

gboolean
reve_hint_is_waiting (ReveHint *self)
{
  return self->n_presses > 0;
}

void
reve_hint_show_move (ReveHint *self)
{
  end_steps (self);
  self->skips_to_move = TRUE;
  reve_hint_press (self);
}

gboolean
reve_hint_dismiss (ReveHint *self)
{
  gboolean was_shown = self->step != REVE_HINT_NONE || reve_hint_get_moment (self);

  end_steps (self);
  if (reve_hint_get_moment (self))
    set_moment (self, (ReveMoment){ 0 });

  return was_shown;
}

ReveHintStep
reve_hint_get_step (ReveHint *self)
{
  return self->step;
}

const ReveMove *
reve_hint_get_move (ReveHint *self)
{
  return self->step == REVE_HINT_MOVE ? &self->move : NULL;
}

const ReveMoment *
reve_hint_get_moment (ReveHint *self)
{
  return self->moment.position.n_pegs > 0 ? &self->moment : NULL;
}
