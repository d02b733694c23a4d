#include "config.h"

#include "ui/board/reve-still.h"

typedef struct {
  ReveLook look;
} ReveStillPrivate;

enum {
  PROP_LOOK = 1,
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (ReveStill, reve_still, GTK_TYPE_WIDGET)

static ReveLook *
get_look (gpointer self)
{
  ReveStillPrivate *priv = reve_still_get_instance_private (self);

  return &priv->look;
}

static void
reve_still_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ReveStill *self = REVE_STILL (widget);
  ReveTheme theme = reve_theme_for_widget (widget);
  ReveRect area = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  cairo_t *cr =
    gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, area.width, area.height));

  REVE_STILL_GET_CLASS (self)->paint (self, cr, *get_look (self), &theme, area);
  cairo_destroy (cr);
}

static void
reve_still_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_static_string (value, reve_look_to_string (*get_look (object)));
}

static void
reve_still_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (reve_look_take_value (get_look (object), value, object, pspec))
    gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
reve_still_class_init (ReveStillClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = reve_still_get_property;
  object_class->set_property = reve_still_set_property;
  widget_class->snapshot = reve_still_snapshot;

  g_object_class_install_property (object_class, PROP_LOOK, reve_look_param_spec ());
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
reve_still_init (ReveStill *self)
{
  reve_theme_watch (GTK_WIDGET (self));
}

void
reve_still_changed (ReveStill *self, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
