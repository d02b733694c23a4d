#include "ui/learn/reve-split-figure.h"

#include "core/puzzle/reve-frame-stewart.h"
#include "ui/common/reve-announce.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-formula.h"
#include "ui/learn/reve-split-bars.h"
#include "ui/learn/reve-split-player.h"
#include "ui/learn/reve-split-words.h"
#include "ui/learn/reve-stage-row.h"

struct _ReveSplitFigure {
  AdwBin parent_instance;

  gboolean is_updating; /* the controls are being set to agree with each other */
  ReveStageRow *rows[REVE_N_STAGES];

  GtkAdjustment *disks;
  GtkAdjustment *pegs;
  GtkAdjustment *parked;
  GtkCheckButton *halve;
  ReveSplitBars *bars;
  GtkWidget *working;
  GtkBox *stages;
  ReveProse *sum;
  GtkWidget *key;
  GtkLabel *verdict;
  GtkLabel *reason;
  ReveSplitPlayer *player;
};

G_DEFINE_FINAL_TYPE (ReveSplitFigure, reve_split_figure, ADW_TYPE_BIN)

static void
show_plan (ReveSplitFigure *self, ReveSplitPlan plan)
{
  gboolean possible = reve_split_plan_is_possible (plan);

  reve_split_bars_set_plan (self->bars, plan);
  reve_split_player_set_plan (self->player, plan);
  reve_figure_take_text (self->reason, reve_describe_split_reason (plan));
  gtk_widget_set_visible (self->working, possible);

  if (!possible) {
    reve_figure_take_text (self->verdict, reve_describe_split (plan));
    return;
  }

  ReveSplitCost cost = reve_split_plan_get_cost (plan);

  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++)
    reve_stage_row_set_stage (self->rows[stage], &cost, stage);
  reve_prose_take_markup (self->sum, reve_describe_split_sum (plan));
  gtk_widget_set_visible (self->key, plan.split != REVE_SPLIT_HALVE);
  reve_figure_take_text (self->verdict, reve_describe_split_verdict (plan));
}

/* The control that the reader changed has the last word; the others give way to it. Another size
 * starts from its best split, since the last one may now be so bad that it flattens the bars. */
static void
update (ReveSplitFigure *self, gpointer control)
{
  ReveSplitPlan plan = { (int) gtk_adjustment_get_value (self->pegs),
                         (int) gtk_adjustment_get_value (self->disks),
                         (int) gtk_adjustment_get_value (self->parked) };
  gboolean has_choice = plan.n_pegs > 3;

  if (self->is_updating)
    return;

  if (gtk_check_button_get_active (self->halve) && has_choice && control != self->parked)
    plan.split = REVE_SPLIT_HALVE;
  else if (control == self->disks || control == self->pegs)
    plan.split = reve_frame_stewart_split (plan.n_pegs, plan.n_disks);

  self->is_updating = TRUE;
  gtk_adjustment_set_upper (self->parked, plan.n_disks - 1);
  gtk_adjustment_set_value (self->parked, reve_split_plan_get_parked (plan));
  gtk_check_button_set_active (self->halve, plan.split == REVE_SPLIT_HALVE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->halve), has_choice);
  self->is_updating = FALSE;

  show_plan (self, plan);
}

static void
show_running_stage (ReveSplitFigure *self)
{
  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++)
    reve_stage_row_set_running (self->rows[stage],
                                stage == reve_split_player_get_stage (self->player));
}

static void
reve_split_figure_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), REVE_TYPE_SPLIT_FIGURE);

  G_OBJECT_CLASS (reve_split_figure_parent_class)->dispose (object);
}

static void
reve_split_figure_class_init (ReveSplitFigureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_split_figure_dispose;
  g_type_ensure (REVE_TYPE_SPLIT_BARS);
  g_type_ensure (REVE_TYPE_SPLIT_PLAYER);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/learn/reve-split-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveSplitFigure, disks);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitFigure, pegs);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitFigure, parked);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitFigure, halve);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitFigure, bars);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitFigure, working);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitFigure, stages);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitFigure, sum);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitFigure, key);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitFigure, verdict);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitFigure, reason);
  gtk_widget_class_bind_template_child (widget_class, ReveSplitFigure, player);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, show_running_stage);
}

static void
reve_split_figure_init (ReveSplitFigure *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++) {
    self->rows[stage] = g_object_new (REVE_TYPE_STAGE_ROW, NULL);
    gtk_box_append (self->stages, GTK_WIDGET (self->rows[stage]));
  }

  update (self, NULL);
}

void
reve_split_figure_demonstrate_bars (GtkWidget *figure, int step)
{
  static const int splits[1 + REVE_SPLIT_BARS_STEPS] = { 7, 13, 10 };
  ReveSplitFigure *self = REVE_SPLIT_FIGURE (figure);

  self->is_updating = TRUE;
  gtk_adjustment_set_value (self->pegs, 4);
  gtk_adjustment_set_value (self->disks, 15);
  gtk_adjustment_set_upper (self->parked, 14);
  gtk_adjustment_set_value (self->parked, splits[step]);
  self->is_updating = FALSE;

  update (self, self->parked);
  if (step > 0)
    reve_announce (figure, gtk_label_get_text (self->verdict));
}

void
reve_split_figure_demonstrate_stages (GtkWidget *figure, int step)
{
  reve_split_figure_demonstrate_bars (figure, 0);
  if (step > 0)
    reve_split_player_watch (REVE_SPLIT_FIGURE (figure)->player);
}
