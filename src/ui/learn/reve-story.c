#include "config.h"

#include "ui/learn/reve-story.h"

#include <glib/gi18n.h>

#include "core/learn/reve-four-pegs.h"
#include "core/learn/reve-table.h"
#include "core/puzzle/reve-words.h"
#include "ui/board/reve-position-view.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-formula.h"

struct _ReveStory {
  GtkBox parent_instance;

  GtkAdjustment *disks;
  ReveProse *worked_form;
  ReveProse *farthest_text;
  RevePositionView *farthest_view;
  GtkActionable *farthest_button;
};

G_DEFINE_FINAL_TYPE (ReveStory, reve_story, GTK_TYPE_BOX)

static void
show_closed_form (ReveStory *self)
{
  int n_disks = (int) gtk_adjustment_get_value (self->disks);
  ReveClosedForm form = reve_four_pegs_closed_form (n_disks);
  g_autofree char *length = reve_count_to_string (form.length);

  reve_prose_take_markup (self->worked_form,
                          g_strdup_printf ("<i>t</i> = %d\n"
                                           "FS(4, %d) = %d × 2<sup>%d</sup> + 1 = <b>%s</b>\n"
                                           "<i>k</i> = %d − round(√%d) = <b>%d</b>",
                                           form.t, n_disks, form.factor, form.t, length,
                                           n_disks + 1, 2 * n_disks + 1, form.split));
}

static void
show_farthest (ReveStory *self)
{
  ReveFarthest farthest = reve_four_pegs_farthest ();
  const RevePosition *start = &farthest.puzzle.start;
  g_autofree char *stack =
    reve_describe_length (reve_table_get_row (start->n_pegs, start->n_disks).length);
  g_autofree char *distance = reve_describe_length (farthest.distance);
  g_autofree char *count = reve_count_to_string (farthest.n_positions);

  reve_prose_take_markup (
    self->farthest_text,
    /* Translators: the three %s are "129 moves", "588" and "130 moves". */
    g_markup_printf_escaped (
      _ ("Surely nothing is farther from the goal than the full stack? On four pegs "
         "that holds up to fourteen disks. With fifteen, the stack is %s away, yet "
         "there are %s positions that need %s. This is one of them."),
      stack, count, distance));
  reve_position_view_set_naming (self->farthest_view, REVE_PEGS_LETTERED);
  reve_position_view_set_position (self->farthest_view, start);
  reve_position_view_set_goal_peg (self->farthest_view,
                                   reve_position_tower_peg (&farthest.puzzle.goal));
  reve_figure_offer_puzzle (self->farthest_button, &farthest.puzzle);
}

static void
reve_story_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), REVE_TYPE_STORY);

  G_OBJECT_CLASS (reve_story_parent_class)->dispose (object);
}

static void
reve_story_class_init (ReveStoryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_story_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/learn/reve-story.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveStory, disks);
  gtk_widget_class_bind_template_child (widget_class, ReveStory, worked_form);
  gtk_widget_class_bind_template_child (widget_class, ReveStory, farthest_text);
  gtk_widget_class_bind_template_child (widget_class, ReveStory, farthest_view);
  gtk_widget_class_bind_template_child (widget_class, ReveStory, farthest_button);
  gtk_widget_class_bind_template_callback (widget_class, show_closed_form);
}

static void
reve_story_init (ReveStory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_closed_form (self);
  show_farthest (self);
}
