#include "config.h"

#include "ui/board/reve-position-view.h"

#include <glib/gi18n.h>

#include "ui/board/reve-painter.h"
#include "ui/board/reve-peg.h"

struct _RevePositionView {
  GtkWidget parent_instance;

  RevePosition position; /* of no pegs while blank */
  int goal_peg;
  ReveLook look;
};

enum {
  PROP_LOOK = 1,
};

G_DEFINE_FINAL_TYPE (RevePositionView, reve_position_view, GTK_TYPE_WIDGET)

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
reve_position_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RevePositionView *self = REVE_POSITION_VIEW (widget);
  ReveTheme theme = reve_theme_for_widget (widget);
  ReveScene scene = reve_scene_of (&self->position);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  ReveGeometry geometry;
  cairo_t *cr;

  if (self->position.n_pegs == 0)
    return;

  scene.goal_peg = self->goal_peg;
  geometry =
    reve_geometry_fit (&self->position, self->look, REVE_ROOM_NONE, theme.text_size, width, height);

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  reve_paint_scene (cr, &scene, &geometry, &theme);
  cairo_destroy (cr);
}

static void
reve_position_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_static_string (value, reve_look_to_string (REVE_POSITION_VIEW (object)->look));
}

static void
reve_position_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (reve_look_take_value (&REVE_POSITION_VIEW (object)->look, value, object, pspec))
    gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
reve_position_view_class_init (RevePositionViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = reve_position_view_get_property;
  object_class->set_property = reve_position_view_set_property;
  widget_class->measure = reve_position_view_measure;
  widget_class->snapshot = reve_position_view_snapshot;

  g_object_class_install_property (object_class, PROP_LOOK, reve_look_param_spec ());
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
reve_position_view_init (RevePositionView *self)
{
  self->goal_peg = REVE_NO_PEG;
  reve_theme_watch (GTK_WIDGET (self));
}

GtkWidget *
reve_position_view_new (void)
{
  return g_object_new (REVE_TYPE_POSITION_VIEW, NULL);
}

void
reve_position_view_set_position (RevePositionView *self, const RevePosition *position)
{
  g_autoptr (GString) pegs = g_string_new (NULL);
  g_autofree char *label = NULL;

  self->position = position != NULL ? *position : (RevePosition){ 0 };

  for (int peg = 0; peg < self->position.n_pegs; peg++) {
    g_autofree char *words = reve_describe_peg (peg, self->position.pegs[peg]);

    g_string_append_printf (pegs, "%s%s", peg > 0 ? "; " : "", words);
  }

  /* Translators: read out for a picture; %s is like "Peg 1: disks 2, 1; Peg 2: empty". */
  label = g_strdup_printf (_ ("Picture of a position. %s"), pegs->str);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
reve_position_view_set_goal_peg (RevePositionView *self, int peg)
{
  self->goal_peg = peg;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
