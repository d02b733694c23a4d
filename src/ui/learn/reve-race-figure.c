#include "config.h"

#include "ui/learn/reve-race-figure.h"

#include <glib/gi18n.h>

#include "core/learn/reve-table.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-race-lane.h"

#define N_LANES 2
#define SLOWEST_SPEED 1.5
#define SECONDS_ON_FOUR_PEGS 8.0

struct _ReveRaceFigure {
  AdwBin parent_instance;

  GtkAdjustment *disks;
  GtkButton *watch_button;
  ReveRaceLane *three_pegs;
  ReveRaceLane *four_pegs;
  GtkWidget *track;
};

G_DEFINE_FINAL_TYPE (ReveRaceFigure, reve_race_figure, ADW_TYPE_BIN)

static ReveRaceLane *
get_lane (ReveRaceFigure *self, int index)
{
  return index == 0 ? self->three_pegs : self->four_pegs;
}

static gboolean
is_running (ReveRaceFigure *self)
{
  return reve_playback_get_playing (reve_race_lane_get_playback (self->three_pegs)) ||
         reve_playback_get_playing (reve_race_lane_get_playback (self->four_pegs));
}

static void
show_running (ReveRaceFigure *self)
{
  gtk_button_set_label (self->watch_button, is_running (self) ? _ ("Pause") : _ ("Watch Both"));
}

static void
start_over (ReveRaceFigure *self)
{
  int n_disks = (int) gtk_adjustment_get_value (self->disks);
  double speed = (double) reve_table_get_row (4, n_disks).length / SECONDS_ON_FOUR_PEGS;

  for (int i = 0; i < N_LANES; i++) {
    reve_race_lane_reset (get_lane (self, i), REVE_MIN_PEGS + i, n_disks);
    reve_playback_set_speed (reve_race_lane_get_playback (get_lane (self, i)),
                             MAX (speed, SLOWEST_SPEED));
  }
}

static gboolean
is_under_way (ReveRaceFigure *self)
{
  return reve_race_lane_has_route (self->three_pegs) &&
         reve_race_lane_has_route (self->four_pegs) &&
         !reve_game_is_solved (reve_race_lane_get_game (self->three_pegs));
}

static void
toggle_watching (ReveRaceFigure *self)
{
  gboolean run = !is_running (self);
  gboolean afresh = run && !is_under_way (self);

  if (run)
    reve_figure_reveal (self->track);
  for (int i = 0; i < N_LANES && afresh; i++)
    reve_race_lane_lay_route (get_lane (self, i));

  /* Each board has its own clock, so a pause can fall between their two moves. */
  if (is_under_way (self))
    reve_game_seek (reve_race_lane_get_game (self->four_pegs),
                    reve_game_get_cursor (reve_race_lane_get_game (self->three_pegs)));

  for (int i = 0; i < N_LANES; i++) {
    ReveRaceLane *lane = get_lane (self, i);

    reve_playback_set_playing (reve_race_lane_get_playback (lane),
                               run && !reve_game_is_solved (reve_race_lane_get_game (lane)));
  }
}

static void
skip_to_end (ReveRaceFigure *self)
{
  for (int i = 0; i < N_LANES; i++) {
    reve_race_lane_lay_route (get_lane (self, i));
    reve_game_seek (reve_race_lane_get_game (get_lane (self, i)), REVE_MAX_MOVES);
  }
}

static void
reve_race_figure_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), REVE_TYPE_RACE_FIGURE);

  G_OBJECT_CLASS (reve_race_figure_parent_class)->dispose (object);
}

static void
reve_race_figure_class_init (ReveRaceFigureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_race_figure_dispose;
  g_type_ensure (REVE_TYPE_RACE_LANE);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/learn/reve-race-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveRaceFigure, disks);
  gtk_widget_class_bind_template_child (widget_class, ReveRaceFigure, watch_button);
  gtk_widget_class_bind_template_child (widget_class, ReveRaceFigure, three_pegs);
  gtk_widget_class_bind_template_child (widget_class, ReveRaceFigure, four_pegs);
  gtk_widget_class_bind_template_child (widget_class, ReveRaceFigure, track);
  gtk_widget_class_bind_template_callback (widget_class, start_over);
  gtk_widget_class_bind_template_callback (widget_class, toggle_watching);
  gtk_widget_class_bind_template_callback (widget_class, skip_to_end);
}

static void
reve_race_figure_init (ReveRaceFigure *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < N_LANES; i++)
    g_signal_connect_object (reve_race_lane_get_playback (get_lane (self, i)), "notify::playing",
                             G_CALLBACK (show_running), self, G_CONNECT_SWAPPED);
  start_over (self);
}

void
reve_race_figure_demonstrate (GtkWidget *figure, int step)
{
  ReveRaceFigure *self = REVE_RACE_FIGURE (figure);

  gtk_adjustment_set_value (self->disks, step <= 1 ? 3 : 15);
  start_over (self);
  if (step == REVE_RACE_STEPS)
    skip_to_end (self);
  else if (step > 0)
    toggle_watching (self);
}
