/* Keeps the picture following the game, with a tick callback only while something moves. */
#include "config.h"

#include <adwaita.h>
#include <math.h>

#include "ui/board/reve-board-private.h"

/* In seconds. */
#define MOVE_TIME 0.36
#define DROP_TIME 0.26
#define SLOWEST_MOVE_TIME 0.7
#define REPLAYED_MOVE_TIME 0.22
#define LONGEST_REPLAY_TIME 1.3
#define FRAME_TIME (1.0 / 60)

/* A longer leap through the timeline, or a faster playback, is shown without travel. */
#define MAX_ANIMATED_MOVES 3
#define MAX_ANIMATED_SPEED 20

static void
emit_landed (gpointer data)
{
  REVE_BOARD (data)->landed_id = 0;
  g_signal_emit_by_name (data, "landed");
}

/* Later, since a trip can be cut short in the middle of a layout. */
static void
report_landing (ReveBoard *self)
{
  if (self->landed_id == 0)
    self->landed_id = g_idle_add_once (emit_landed, self);
}

static void
stop_ticking_if_still (ReveBoard *self)
{
  if (self->tick_id == 0 || reve_board_is_moving (self) ||
      self->celebration.cheer != REVE_CHEER_NONE)
    return;

  gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->tick_id = 0;
}

/* The move that leads from one position of the timeline to the next, forward or back. */
static ReveMove
get_step (ReveBoard *self, guint index, gboolean forward)
{
  const ReveTimeline *timeline = reve_game_get_timeline (self->game);

  return forward ? reve_timeline_get_move (timeline, index)
                 : reve_move_reverse (reve_timeline_get_move (timeline, index - 1));
}

static gboolean
is_replaying (ReveBoard *self)
{
  return self->replay.from != self->replay.to;
}

/* Each frame shows whichever move is due by then, so any number of them take the same time. */
static void
advance_replay (ReveBoard *self, double seconds)
{
  ReveReplay *replay = &self->replay;
  gboolean forward = replay->to > replay->from;
  guint last = MAX (replay->from, replay->to);
  guint n_moves = last - MIN (replay->from, replay->to);

  replay->seconds += seconds;

  double n_due =
    n_moves * replay->seconds / MIN (n_moves * REPLAYED_MOVE_TIME, LONGEST_REPLAY_TIME);

  if (n_due >= n_moves || last > reve_game_get_length (self->game)) {
    reve_board_settle (self);
    return;
  }

  guint index = forward ? replay->from + (guint) n_due : replay->from - (guint) n_due;
  RevePosition position = reve_timeline_get_position (reve_game_get_timeline (self->game), index);
  ReveMove move = get_step (self, index, forward);

  reve_motion_reset (&self->motion, &self->geometry, &position);
  reve_motion_add_trip (&self->motion, (ReveTrip){ move.disk, move.to, TRUE, 1 });
  reve_motion_advance (&self->motion, n_due - floor (n_due));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ReveBoard *self = REVE_BOARD (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds =
    self->last_tick == 0 ? FRAME_TIME : (double) (now - self->last_tick) / G_USEC_PER_SEC;
  gboolean was_moving = reve_board_is_moving (self);
  int was_loose = self->motion.loose_disk;

  if (is_replaying (self))
    advance_replay (self, seconds);
  else
    reve_motion_advance (&self->motion, seconds);
  reve_celebration_advance (&self->celebration, seconds);
  self->last_tick = now;
  gtk_widget_queue_draw (widget);

  if (was_loose != REVE_NO_DISK && was_loose != self->motion.loose_disk)
    g_signal_emit_by_name (self, "disk-rested", was_loose);
  if (was_moving && !reve_board_is_moving (self))
    report_landing (self);
  stop_ticking_if_still (self);

  return G_SOURCE_CONTINUE;
}

/* Fails where nothing should move. */
static gboolean
start_ticking (ReveBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!gtk_widget_get_mapped (widget) || !adw_get_enable_animations (widget))
    return FALSE;

  if (self->tick_id == 0) {
    self->last_tick = 0;
    self->tick_id = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
  }
  return TRUE;
}

gboolean
reve_board_is_moving (ReveBoard *self)
{
  return !reve_motion_is_still (&self->motion) || is_replaying (self);
}

void
reve_board_celebrate (ReveBoard *self, ReveCheer cheer)
{
  if (start_ticking (self))
    self->celebration = (ReveCelebration){ cheer };
}

void
reve_board_start_trip (ReveBoard *self, ReveTrip trip)
{
  self->celebration = (ReveCelebration){ REVE_CHEER_NONE };
  reve_motion_add_trip (&self->motion, trip);

  /* The editor takes disks from under others, for which there is no way to travel. */
  if (!self->editing && start_ticking (self))
    return;

  reve_motion_finish (&self->motion);
  if (trip.lands)
    g_signal_emit_by_name (self, "disk-rested", trip.disk);
}

void
reve_board_settle (ReveBoard *self)
{
  if (reve_board_is_moving (self))
    report_landing (self);
  self->replay = (ReveReplay){ 0 };
  reve_motion_reset (&self->motion, &self->geometry, &self->scene.position);
  stop_ticking_if_still (self);

  if (self->scene.held_disk != REVE_NO_DISK) {
    reve_motion_add_trip (&self->motion,
                          (ReveTrip){ self->scene.held_disk, reve_board_get_home_peg (self),
                                      .below = self->scene.held_below });
    reve_motion_finish (&self->motion);
  }
}

void
reve_board_end_replay (ReveBoard *self)
{
  if (is_replaying (self))
    reve_board_settle (self);
}

void
reve_board_fit_geometry (ReveBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->scene.position.n_pegs == 0)
    return;

  ReveGeometry geometry =
    reve_geometry_fit (&self->scene.position, self->scene.rules, self->look, REVE_ROOM_ALL,
                       reve_theme_get_text_size (widget), gtk_widget_get_width (widget),
                       gtk_widget_get_height (widget));

  if (reve_geometry_equal (&self->geometry, &geometry))
    return;

  self->geometry = geometry;
  reve_board_settle (self);
}

void
reve_board_set_rules (ReveBoard *self, ReveRules rules)
{
  self->scene.rules = rules;
  reve_board_fit_geometry (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  reve_rules_are_free (rules) ? "" : reve_describe_rules (rules),
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
reve_board_show_position (ReveBoard *self, const RevePosition *position, int goal_peg)
{
  gboolean resized = position->n_pegs != self->scene.position.n_pegs ||
                     position->n_disks != self->scene.position.n_disks;

  reve_board_empty_hand (self);
  self->scene.position = *position;
  self->scene.goal_peg = goal_peg;
  self->celebration = (ReveCelebration){ REVE_CHEER_NONE };
  reve_board_fit_geometry (self);
  if (resized) {
    reve_board_show_pegs (self);
    gtk_widget_queue_resize (GTK_WIDGET (self));
  }

  reve_board_settle (self);
  reve_board_refresh (self);
}

void
reve_board_show_game (ReveBoard *self)
{
  RevePuzzle rest = self->game ? reve_game_get_rest (self->game) : (RevePuzzle){ 0 };

  self->scene.goal = rest.goal;
  reve_board_show_position (self, &rest.start, reve_position_tower_peg (&rest.goal));
  reve_board_set_rules (self, rest.rules);
}

static void
animate_move (ReveBoard *self, ReveMove move)
{
  ReveTrip trip = { move.disk, move.to, TRUE, MOVE_TIME };

  if (self->scene.held_disk == move.disk && !self->scene.held_below)
    trip.duration = self->motion.carried ? DROP_TIME * 0.7 : DROP_TIME;
  else if (self->scene.held_disk != REVE_NO_DISK)
    reve_board_start_trip (self, (ReveTrip){ self->scene.held_disk, reve_board_get_home_peg (self),
                                             TRUE, DROP_TIME, self->scene.held_below });

  if (self->speed > 0)
    trip.duration = MIN (0.85 / self->speed, SLOWEST_MOVE_TIME);

  reve_board_empty_hand (self);
  /* Not applied as a move: going back in the timeline may go against the rules. */
  reve_position_place (&self->scene.position, move.disk, move.to);
  reve_board_start_trip (self, trip);
}

void
reve_board_follow_cursor (ReveBoard *self, guint previous)
{
  guint cursor = reve_game_get_cursor (self->game);
  gboolean forward = cursor > previous;
  ReveStretch crossed = { MIN (cursor, previous), MAX (cursor, previous) };
  guint n_moves = crossed.last - crossed.first;
  ReveStretch gesture =
    reve_timeline_get_gesture (reve_game_get_timeline (self->game), crossed.first);
  gboolean is_group = n_moves > 1 && self->speed == 0 && gesture.first == crossed.first &&
                      gesture.last == crossed.last;

  reve_board_end_replay (self);
  if (!is_group && n_moves <= MAX_ANIMATED_MOVES && self->speed <= MAX_ANIMATED_SPEED)
    for (guint index = previous; index != cursor; index += forward ? 1 : -1)
      animate_move (self, get_step (self, index, forward));

  if (reve_position_equal (&self->scene.position, reve_game_get_position (self->game)) &&
      self->scene.held_disk == REVE_NO_DISK)
    reve_board_refresh (self);
  else
    reve_board_show_game (self);

  if (is_group && start_ticking (self)) {
    self->replay = (ReveReplay){ previous, cursor };
    advance_replay (self, FRAME_TIME);
  } else if (is_group) {
    g_signal_emit_by_name (self, "disk-rested", get_step (self, previous, forward).disk);
  }
}
