#include "ui/play/reve-goal-card.h"

#include "ui/board/reve-position-view.h"

/* Any more are too thin to carry their numbers in a picture this small. */
#define MOST_LEGIBLE_DISKS 4

struct _ReveGoalCard {
  GtkBox parent_instance;

  RevePositionView *view;
  GtkWidget *legend_window;
  GtkLabel *legend;
};

G_DEFINE_FINAL_TYPE (ReveGoalCard, reve_goal_card, GTK_TYPE_BOX)

/* A line for each peg: its number, then its disks from the bottom up. */
static char *
mark_up_pegs (const RevePosition *goal)
{
  GString *markup = g_string_new (NULL);

  for (int peg = 0; peg < goal->n_pegs; peg++) {
    g_string_append_printf (markup, "%s\u200e<b>%d:</b> ", peg > 0 ? "\n" : "", peg + 1);
    for (int disk = goal->n_disks - 1; disk >= 0; disk--) {
      if (goal->pegs[peg] & reve_disks_only (disk))
        g_string_append_printf (markup, " %d%s", disk + 1,
                                disk == reve_position_top (goal, peg) ? "" : ",");
    }
    if (goal->pegs[peg] == 0)
      g_string_append (markup, " –");
  }

  return g_string_free (markup, FALSE);
}

static void
show_goal (ReveGoalCard *self, ReveGame *game)
{
  const RevePosition *goal = &reve_game_get_puzzle (game)->goal;
  g_autofree char *markup = mark_up_pegs (goal);

  gtk_widget_set_visible (GTK_WIDGET (self), reve_position_tower_peg (goal) == REVE_NO_PEG);
  reve_position_view_set_position (self->view, goal);
  gtk_label_set_markup (self->legend, markup);
  gtk_widget_set_visible (self->legend_window, goal->n_disks > MOST_LEGIBLE_DISKS);
}

static void
reve_goal_card_class_init (ReveGoalCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (REVE_TYPE_POSITION_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/play/reve-goal-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveGoalCard, view);
  gtk_widget_class_bind_template_child (widget_class, ReveGoalCard, legend_window);
  gtk_widget_class_bind_template_child (widget_class, ReveGoalCard, legend);
}

static void
reve_goal_card_init (ReveGoalCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->legend), GTK_TEXT_DIR_LTR);
}

void
reve_goal_card_connect (ReveGoalCard *self, ReveGame *game, GSettings *settings)
{
  g_settings_bind (settings, "look", self->view, "look", G_SETTINGS_BIND_GET);
  g_signal_connect_object (game, "replaced", G_CALLBACK (show_goal), self, G_CONNECT_SWAPPED);
  show_goal (self, game);
}
