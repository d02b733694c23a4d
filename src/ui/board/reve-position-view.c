#include "config.h"

#include "ui/board/reve-position-view.h"

#include <glib/gi18n.h>

#include "ui/board/reve-painter.h"
#include "ui/board/reve-peg.h"

struct _RevePositionView {
  ReveStill parent_instance;

  ReveScene scene; /* of no pegs while blank */
  ReveRoom room;
};

G_DEFINE_FINAL_TYPE (RevePositionView, reve_position_view, REVE_TYPE_STILL)

static void
reve_position_view_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? 80 : 32;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? 200 : 72;
}

static void
reve_position_view_paint (ReveStill *still,
                          cairo_t *cr,
                          ReveLook look,
                          const ReveTheme *theme,
                          ReveRect area)
{
  RevePositionView *self = REVE_POSITION_VIEW (still);

  ReveGeometry geometry;

  if (self->scene.position.n_pegs == 0)
    return;

  geometry = reve_geometry_fit (&self->scene.position, self->scene.rules, look,
                                self->room | reve_scene_get_goal_room (&self->scene),
                                theme->text_size, area.width, area.height);
  reve_paint_scene (cr, &self->scene, &geometry, theme);
}

static void
reve_position_view_class_init (RevePositionViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = reve_position_view_measure;
  REVE_STILL_CLASS (klass)->paint = reve_position_view_paint;
}

static void
reve_position_view_init (RevePositionView *self)
{
  self->scene = reve_scene_of (&(RevePosition){ 0 });
}

void
reve_position_view_set_position (RevePositionView *self, const RevePosition *position)
{
  self->scene.position = position != NULL ? *position : (RevePosition){ 0 };
  reve_position_view_point_out (self, REVE_NO_DISK);

  g_autofree char *pegs = reve_describe_pegs (&self->scene.position, self->scene.naming);
  /* Translators: read out for a picture; %s is like "Peg 1: disks 2, 1; Peg 2: empty". */
  g_autofree char *label = g_strdup_printf (_ ("Picture of a position. %s"), pegs);

  reve_still_changed (REVE_STILL (self), label);
}

void
reve_position_view_set_naming (RevePositionView *self, RevePegNaming naming)
{
  self->scene.naming = naming;
}

void
reve_position_view_set_goal_peg (RevePositionView *self, int peg)
{
  self->scene.goal_peg = peg;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
reve_position_view_set_puzzle (RevePositionView *self, const RevePuzzle *puzzle)
{
  RevePegNaming naming = self->scene.naming;

  self->scene = reve_scene_of_puzzle (puzzle);
  self->scene.naming = naming;
  reve_position_view_set_position (self, &puzzle->start);
}

void
reve_position_view_point_out (RevePositionView *self, int disk)
{
  ReveDisks faded = disk == REVE_NO_DISK ? 0 : ~reve_disks_only (disk);

  if (faded == self->scene.parked)
    return;

  /* An arrow that goes nowhere is only its ring. */
  self->scene.arrow = disk == REVE_NO_DISK ? REVE_ARROW_NONE : REVE_ARROW_HINT;
  self->scene.arrow_move = (ReveMove){ MAX (disk, 0) };
  self->scene.parked = faded;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
reve_position_view_fit_snugly (RevePositionView *self)
{
  self->room = REVE_ROOM_SNUG;
}
