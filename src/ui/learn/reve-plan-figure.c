#include "config.h"

#include "ui/learn/reve-plan-figure.h"

#include <glib/gi18n.h>

#include "core/learn/reve-split-plan.h"
#include "core/puzzle/reve-frame-stewart.h"
#include "ui/common/reve-announce.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-split-words.h"

#define SLOWEST_SPEED 1.5
#define SECONDS_AT_MOST 8.0

typedef struct {
  ReveGame *game; /* holds the moves of this stage alone, and rests after the last */
  RevePlayback *playback;
  GtkLabel *title;
  GtkButton *watch_button;
} Stage;

struct _RevePlanFigure {
  AdwBin parent_instance;

  int n_pegs;
  Stage stages[REVE_N_STAGES];

  GtkAdjustment *disks;
  GtkWidget *boards;
  GtkActionable *play_button;
};

G_DEFINE_FINAL_TYPE (RevePlanFigure, reve_plan_figure, ADW_TYPE_BIN)

/* Leaves the puzzle at what remains of it after the stage. */
static void
lay_out_stage (Stage *stage, RevePuzzle *puzzle, ReveTransfer transfer)
{
  g_autoptr (ReveRoute) route = reve_route_new ();
  ReveGameState *state = reve_game_state_new (puzzle);
  ReveRouteIter iter;
  ReveMove move;

  reve_route_append_transfer (route, transfer);
  reve_route_iter_init (&iter, route);
  while (reve_route_iter_next (&iter, &move))
    reve_timeline_append (state->timeline, move, REVE_AUTHOR_SOLVER);

  state->cursor = reve_timeline_get_length (state->timeline);
  reve_playback_set_speed (stage->playback, MAX (state->cursor / SECONDS_AT_MOST, SLOWEST_SPEED));
  reve_game_replace (stage->game, state);
  *puzzle = reve_game_get_rest (stage->game);
}

static void
show_plan (RevePlanFigure *self)
{
  int n_disks = (int) gtk_adjustment_get_value (self->disks);
  ReveSplitCost cost = reve_split_plan_get_cost (
    (ReveSplitPlan){ self->n_pegs, n_disks, reve_frame_stewart_split (self->n_pegs, n_disks) });
  RevePuzzle puzzle = reve_puzzle_classic (self->n_pegs, n_disks);

  reve_figure_offer_puzzle (self->play_button, &puzzle);

  for (ReveStage i = 0; i < REVE_N_STAGES; i++) {
    Stage *stage = &self->stages[i];
    g_autofree char *title = reve_describe_split_stage (cost.stages[i], i);
    guint length = cost.stage_lengths[i];
    g_autofree char *watch =
      g_strdup_printf (ngettext ("Watch %u Move", "Watch %u Moves", length), length);

    lay_out_stage (stage, &puzzle, cost.stages[i]);
    gtk_label_set_label (stage->title, title);
    gtk_button_set_label (stage->watch_button, watch);
    gtk_accessible_update_property (GTK_ACCESSIBLE (stage->watch_button),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
  }
}

static void
replay (RevePlayback *playback, GtkWidget *button)
{
  reve_figure_reveal (gtk_widget_get_parent (button));
  reve_playback_set_playing (playback, !reve_playback_get_playing (playback));
}

static void
add_stage (RevePlanFigure *self, Stage *stage)
{
  RevePuzzle puzzle = reve_puzzle_classic (REVE_MIN_PEGS, 1);
  GtkBox *lane = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                               "hexpand", TRUE, "vexpand", FALSE, "width-request", 170, NULL);
  ReveBoard *board = g_object_new (REVE_TYPE_BOARD, "interactive", FALSE, NULL);

  stage->game = reve_game_new (&puzzle);
  stage->playback = reve_figure_attach_playback (board, stage->game);
  stage->title = reve_figure_new_label ("heading");
  stage->watch_button = GTK_BUTTON (gtk_button_new_with_label (""));
  g_signal_connect_object (stage->watch_button, "clicked", G_CALLBACK (replay), stage->playback,
                           G_CONNECT_SWAPPED);

  /* A title that wraps must not push its board out of line with the others. */
  g_object_set (stage->title, "vexpand", TRUE, "yalign", 0.0F, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (lane), "learn-lane");
  gtk_widget_add_css_class (GTK_WIDGET (board), "learn-small-board");
  gtk_widget_add_css_class (GTK_WIDGET (stage->watch_button), "page-only");
  gtk_box_append (lane, GTK_WIDGET (stage->title));
  gtk_box_append (lane, GTK_WIDGET (board));
  gtk_box_append (lane, GTK_WIDGET (stage->watch_button));
  gtk_widget_set_parent (GTK_WIDGET (lane), self->boards);
}

static void
reve_plan_figure_dispose (GObject *object)
{
  RevePlanFigure *self = REVE_PLAN_FIGURE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), REVE_TYPE_PLAN_FIGURE);
  for (ReveStage i = 0; i < REVE_N_STAGES; i++)
    g_clear_object (&self->stages[i].game);

  G_OBJECT_CLASS (reve_plan_figure_parent_class)->dispose (object);
}

static void
reve_plan_figure_class_init (RevePlanFigureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_plan_figure_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/learn/reve-plan-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, RevePlanFigure, disks);
  gtk_widget_class_bind_template_child (widget_class, RevePlanFigure, boards);
  gtk_widget_class_bind_template_child (widget_class, RevePlanFigure, play_button);
  gtk_widget_class_bind_template_callback (widget_class, show_plan);
}

static void
reve_plan_figure_init (RevePlanFigure *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (ReveStage i = 0; i < REVE_N_STAGES; i++)
    add_stage (self, &self->stages[i]);
}

GtkWidget *
reve_plan_figure_new (int n_pegs)
{
  RevePlanFigure *self = g_object_new (REVE_TYPE_PLAN_FIGURE, NULL);

  self->n_pegs = n_pegs;
  gtk_adjustment_set_value (self->disks, n_pegs == 3 ? 4 : 6);
  return GTK_WIDGET (self);
}

void
reve_plan_figure_demonstrate (GtkWidget *figure, int step)
{
  for (int i = 0; i < REVE_N_STAGES; i++) {
    Stage *stage = &REVE_PLAN_FIGURE (figure)->stages[i];
    gboolean is_current = i == step - 1;

    reve_game_seek (stage->game, is_current ? 0 : REVE_MAX_MOVES);
    reve_playback_set_playing (stage->playback, is_current);
    reve_figure_set_css_class (gtk_widget_get_parent (GTK_WIDGET (stage->title)), "running",
                               is_current);
    if (is_current)
      reve_announce (figure, gtk_label_get_text (stage->title));
  }
}
