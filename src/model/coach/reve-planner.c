#include "config.h"

#include "model/coach/reve-planner.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-frame-stewart.h"
#include "core/puzzle/reve-words.h"

/* About half a millisecond's work. */
#define BATCH_SIZE 16384

struct _RevePlanner {
  GObject parent_instance;

  ReveGame *game;
  ReveCoach *coach;
  RevePlayback *playback;
  gboolean is_waiting;
  gboolean will_play;

  /* Where the last run of the solver's moves begins; the length of the timeline without one. */
  guint plan_start;

  /* The route that is being laid, a batch at a time. */
  ReveRoute *route;
  ReveRouteIter iter;
  guint batch_id;
};

static GParamSpec *waiting_property;

G_DEFINE_FINAL_TYPE (RevePlanner, reve_planner, G_TYPE_OBJECT)

static void
stop_laying (RevePlanner *self)
{
  g_clear_handle_id (&self->batch_id, g_source_remove);
  g_clear_pointer (&self->route, reve_route_unref);
}

static gboolean
lay_batch (gpointer data)
{
  RevePlanner *self = data;
  g_autofree ReveMove *moves = g_new (ReveMove, BATCH_SIZE);
  guint n_moves = 0;

  while (n_moves < BATCH_SIZE && reve_route_iter_next (&self->iter, &moves[n_moves]))
    n_moves++;

  if (n_moves < BATCH_SIZE || reve_game_get_length (self->game) + n_moves >= REVE_MAX_MOVES)
    stop_laying (self);
  reve_game_append_moves (self->game, moves, n_moves, REVE_AUTHOR_SOLVER);
  return G_SOURCE_CONTINUE;
}

static void
lay (RevePlanner *self, ReveRoute *route)
{
  stop_laying (self);
  reve_game_drop_moves (self->game, reve_game_get_cursor (self->game));

  self->route = reve_route_ref (route);
  reve_route_iter_init (&self->iter, route);

  /* At the playback's priority, so that the playback cannot overtake it. */
  self->batch_id = g_idle_add (lay_batch, self);
  lay_batch (self);
}

static gboolean
is_on_plan (RevePlanner *self)
{
  guint cursor = reve_game_get_cursor (self->game);

  return cursor >= self->plan_start && cursor < reve_game_get_length (self->game);
}

static gboolean
is_plan_whole (RevePlanner *self)
{
  return reve_timeline_ends_at_goal (reve_game_get_timeline (self->game));
}

static void
follow_coach (RevePlanner *self)
{
  guint cursor = reve_game_get_cursor (self->game);
  guint n_ahead = reve_game_get_length (self->game) - cursor;
  gboolean has_plan = is_on_plan (self) && is_plan_whole (self);
  gboolean may_shorten =
    has_plan && n_ahead > reve_coach_get_bounds (self->coach, cursor).lower_bound;

  if (!self->is_waiting && !may_shorten)
    return;

  ReveRoute *route = reve_coach_request_route (self->coach);

  if (!route || reve_game_is_solved (self->game))
    return;

  if (has_plan ? reve_route_get_length (route) < n_ahead : self->is_waiting)
    lay (self, route);

  if (self->is_waiting) {
    self->is_waiting = FALSE;
    reve_playback_set_playing (self->playback, self->will_play && !reve_game_is_full (self->game));
  }
}

static void
on_replaced (RevePlanner *self)
{
  const ReveTimeline *timeline = reve_game_get_timeline (self->game);
  guint length = reve_timeline_get_length (timeline);

  stop_laying (self);
  self->is_waiting = FALSE;
  self->plan_start = length;
  if (length > 0 && reve_timeline_get_author (timeline, length - 1) == REVE_AUTHOR_SOLVER)
    reve_timeline_get_run (timeline, length - 1, &self->plan_start, NULL);
}

static void
on_moves_changed (RevePlanner *self, guint index, guint n_removed, guint n_added)
{
  const ReveTimeline *timeline = reve_game_get_timeline (self->game);

  if (n_added > 0 && reve_timeline_get_author (timeline, index) != REVE_AUTHOR_SOLVER) {
    stop_laying (self);
    self->plan_start = index + n_added;
  } else {
    self->plan_start = MIN (self->plan_start, index);
  }
}

static void
on_cursor_moved (RevePlanner *self)
{
  guint cursor = reve_game_get_cursor (self->game);

  self->is_waiting = FALSE;

  /* Whoever plays the plan's next move makes it their own. */
  if (cursor > self->plan_start && reve_timeline_get_author (reve_game_get_timeline (self->game),
                                                             cursor - 1) != REVE_AUTHOR_SOLVER)
    self->plan_start = cursor;
}

static void
reve_planner_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, REVE_PLANNER (object)->is_waiting);
}

static void
reve_planner_dispose (GObject *object)
{
  RevePlanner *self = REVE_PLANNER (object);

  stop_laying (self);
  g_clear_object (&self->playback);
  g_clear_object (&self->coach);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (reve_planner_parent_class)->dispose (object);
}

static void
reve_planner_class_init (RevePlannerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = reve_planner_get_property;
  object_class->dispose = reve_planner_dispose;

  waiting_property =
    g_param_spec_boolean ("waiting", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, waiting_property);
}

static void
reve_planner_init (RevePlanner *self)
{
}

RevePlanner *
reve_planner_new (ReveGame *game, ReveCoach *coach, RevePlayback *playback)
{
  RevePlanner *self = g_object_new (REVE_TYPE_PLANNER, NULL);

  self->game = g_object_ref (game);
  self->coach = g_object_ref (coach);
  self->playback = g_object_ref (playback);
  g_signal_connect_object (game, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moves-changed", G_CALLBACK (on_moves_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (coach, "changed", G_CALLBACK (follow_coach), self, G_CONNECT_SWAPPED);
  on_replaced (self);
  return self;
}

void
reve_planner_start (RevePlanner *self)
{
  if (reve_game_is_solved (self->game) ||
      (reve_playback_get_playing (self->playback) && is_on_plan (self)))
    return;

  reve_playback_set_playing (self->playback, FALSE);
  self->is_waiting = TRUE;
  self->will_play = TRUE;
  follow_coach (self);
  g_object_notify_by_pspec (G_OBJECT (self), waiting_property);
}

gboolean
reve_planner_is_waiting (RevePlanner *self)
{
  return self->is_waiting;
}

void
reve_planner_toggle_playback (RevePlanner *self)
{
  if (self->is_waiting)
    self->will_play = !self->will_play;
  else
    reve_playback_set_playing (self->playback, !reve_playback_get_playing (self->playback));
}

void
reve_planner_stop (RevePlanner *self)
{
  self->is_waiting = FALSE;
  reve_playback_set_playing (self->playback, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), waiting_property);
}

gboolean
reve_planner_get_plan (RevePlanner *self, guint *first)
{
  *first = self->plan_start;
  return self->plan_start < reve_game_get_length (self->game);
}

char *
reve_planner_describe_plan (RevePlanner *self)
{
  const ReveTimeline *timeline = reve_game_get_timeline (self->game);
  guint n_moves = reve_timeline_get_length (timeline) - self->plan_start;

  if (n_moves == 0 || !is_plan_whole (self))
    return g_strdup (_ ("Solver’s plan"));

  RevePuzzle puzzle = reve_timeline_get_rest (timeline, self->plan_start);
  g_autofree char *count = reve_count_to_string (n_moves);

  if (n_moves == reve_coach_get_bounds (self->coach, self->plan_start).lower_bound)
    return g_strdup (_ ("Solver’s plan · proven shortest"));

  if (reve_puzzle_is_classic (&puzzle) &&
      n_moves == reve_frame_stewart_length (puzzle.start.n_pegs, puzzle.start.n_disks))
    return g_strdup (_ ("Solver’s plan · best known"));

  return g_strdup_printf (
    ngettext ("Solver’s plan · a route of %s move", "Solver’s plan · a route of %s moves", n_moves),
    count);
}
