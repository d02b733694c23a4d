#include "config.h"

#include "ui/learn/reve-split-player.h"

#include <glib/gi18n.h>

#include "core/learn/reve-table.h"
#include "core/puzzle/reve-words.h"
#include "ui/common/reve-announce.h"
#include "ui/common/reve-number-field.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-split-words.h"

/* Splits of one stack play at one pace, so that a worse one takes longer: but not for ever. */
#define SLOWEST_SPEED 1.5
#define SECONDS_FOR_BEST 15.0
#define SECONDS_AT_MOST 60.0

struct _ReveSplitPlayer {
  GtkBox parent_instance;

  ReveSplitPlan plan;
  ReveSplitCost cost;
  ReveStage stage;
  ReveGame *game;
  RevePlayback *playback;
  GCancellable *loading;
  gboolean play_when_loaded;

  ReveBoard *board;
  GtkLabel *status;
  GtkWidget *controls;
  GtkButton *watch_button;
  GtkScale *scale;
  GtkAdjustment *progress;
};

static guint stage_changed_signal;

G_DEFINE_FINAL_TYPE (ReveSplitPlayer, reve_split_player, GTK_TYPE_BOX)

static gboolean
is_loaded (ReveSplitPlayer *self)
{
  return reve_game_get_length (self->game) > 0;
}

static void
set_stage (ReveSplitPlayer *self, ReveStage stage)
{
  const ReveTransfer *park = &self->cost.stages[REVE_STAGE_PARK];
  gboolean crossing = stage == REVE_STAGE_CROSS;

  if (stage == self->stage)
    return;

  self->stage = stage;
  reve_board_set_dimmed (self->board, crossing ? park->disks : 0, crossing ? 1U << park->to : 0);
  g_signal_emit (self, stage_changed_signal, 0);

  if (stage < REVE_N_STAGES) {
    g_autofree char *news = reve_describe_split_stage (self->cost.stages[stage], stage);

    reve_announce (GTK_WIDGET (self), news);
  }
}

static char *
describe_progress (ReveSplitPlayer *self, guint cursor)
{
  g_autofree char *made = reve_count_to_string (cursor);
  g_autofree char *total = reve_count_to_string (self->cost.length);

  /* Translators: in each of these, the two %s are numbers, as in "move 12 of 129". */
  if (self->stage == REVE_STAGE_PARK)
    return g_strdup_printf (_ ("Parking: move %s of %s"), made, total);
  if (self->stage == REVE_STAGE_CROSS)
    return g_strdup_printf (_ ("Crossing: move %s of %s"), made, total);
  if (self->stage == REVE_STAGE_GATHER)
    return g_strdup_printf (_ ("Gathering: move %s of %s"), made, total);

  return g_strdup_printf (_ ("Move %s of %s"), made, total);
}

static void
show_cursor (ReveSplitPlayer *self)
{
  guint cursor = reve_game_get_cursor (self->game);
  gboolean under_way = cursor > 0 && cursor < self->cost.length;

  /* The board shows the move that led to the cursor. */
  set_stage (self, under_way ? reve_split_cost_get_stage (&self->cost, cursor - 1) : REVE_N_STAGES);
  reve_figure_take_text (self->status, describe_progress (self, cursor));
  gtk_adjustment_set_value (self->progress, cursor);
}

static void
show_playing (ReveSplitPlayer *self)
{
  gboolean playing = reve_playback_get_playing (self->playback);

  gtk_button_set_label (self->watch_button, playing ? _ ("Pause") : _ ("Watch This Split"));
}

static void
lay_out_in_thread (GTask *task, gpointer source, gpointer plan, GCancellable *cancellable)
{
  g_task_return_pointer (task, reve_split_plan_to_game (*(ReveSplitPlan *) plan),
                         (GDestroyNotify) reve_game_state_free);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ReveGameState *state = g_task_propagate_pointer (G_TASK (result), NULL);
  ReveSplitPlayer *self = user_data;

  /* Cancelled, so the player may be gone. */
  if (!state)
    return;

  g_clear_object (&self->loading);
  state->cursor = (guint) gtk_adjustment_get_value (self->progress);
  reve_game_replace (self->game, state);
  show_cursor (self);
  reve_playback_set_playing (self->playback, self->play_when_loaded);
}

static void
load (ReveSplitPlayer *self, gboolean then_play)
{
  self->play_when_loaded = then_play;
  if (self->loading)
    return;

  self->loading = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->loading, on_loaded, self);

  g_task_set_task_data (task, g_memdup2 (&self->plan, sizeof self->plan), g_free);
  g_task_run_in_thread (task, lay_out_in_thread);
}

static void
cancel_loading (ReveSplitPlayer *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
toggle_watching (ReveSplitPlayer *self)
{
  reve_figure_reveal (GTK_WIDGET (self));
  if (is_loaded (self))
    reve_playback_set_playing (self->playback, !reve_playback_get_playing (self->playback));
  else
    load (self, TRUE);
}

static void
scrub (ReveSplitPlayer *self)
{
  guint cursor = (guint) gtk_adjustment_get_value (self->progress);

  if (cursor == reve_game_get_cursor (self->game))
    return;

  if (is_loaded (self))
    reve_game_seek (self->game, cursor);
  else
    load (self, FALSE);
}

static void
reve_split_player_dispose (GObject *object)
{
  ReveSplitPlayer *self = REVE_SPLIT_PLAYER (object);

  cancel_loading (self);
  gtk_widget_dispose_template (GTK_WIDGET (self), REVE_TYPE_SPLIT_PLAYER);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (reve_split_player_parent_class)->dispose (object);
}

static void
reve_split_player_class_init (ReveSplitPlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_split_player_dispose;
  stage_changed_signal = g_signal_new ("stage-changed", REVE_TYPE_SPLIT_PLAYER, G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/reve/learn/reve-split-player.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveSplitPlayer, board);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitPlayer, status);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitPlayer, controls);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitPlayer, watch_button);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitPlayer, scale);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitPlayer, progress);
  gtk_widget_class_bind_template_callback (widget_class, toggle_watching);
  gtk_widget_class_bind_template_callback (widget_class, scrub);
}

static void
reve_split_player_init (ReveSplitPlayer *self)
{
  RevePuzzle puzzle = reve_puzzle_classic (REVE_MIN_PEGS, 1);

  gtk_widget_init_template (GTK_WIDGET (self));
  reve_ignore_scrolling (GTK_WIDGET (self->scale));

  self->stage = REVE_N_STAGES;
  self->game = reve_game_new (&puzzle);
  self->playback = reve_figure_attach_playback (self->board, self->game);
  g_signal_connect_object (self->game, "cursor-moved", G_CALLBACK (show_cursor), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::playing", G_CALLBACK (show_playing), self,
                           G_CONNECT_SWAPPED);
}

void
reve_split_player_set_plan (ReveSplitPlayer *self, ReveSplitPlan plan)
{
  RevePuzzle puzzle = reve_puzzle_classic (plan.n_pegs, plan.n_disks);
  g_autoptr (GError) error = NULL;
  gboolean playable = reve_split_plan_check (plan, &error);

  cancel_loading (self);
  self->plan = plan;
  reve_game_start (self->game, &puzzle);
  gtk_adjustment_set_value (self->progress, 0);
  set_stage (self, REVE_N_STAGES);
  gtk_widget_set_sensitive (self->controls, playable);

  if (!playable) {
    gtk_label_set_label (self->status, error->message);
    return;
  }

  self->cost = reve_split_plan_get_cost (plan);

  double length = (double) self->cost.length;
  double best = (double) reve_table_get_row (plan.n_pegs, plan.n_disks).length;
  double speed = MAX (best / SECONDS_FOR_BEST, length / SECONDS_AT_MOST);

  reve_playback_set_speed (self->playback, MAX (speed, SLOWEST_SPEED));
  gtk_adjustment_configure (self->progress, 0, 0, length, 1, MAX (length / 10, 1), 0);
  show_cursor (self);
}

ReveStage
reve_split_player_get_stage (ReveSplitPlayer *self)
{
  return self->stage;
}

void
reve_split_player_watch (ReveSplitPlayer *self)
{
  load (self, TRUE);
}
