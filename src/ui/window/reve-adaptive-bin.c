#include "ui/window/reve-adaptive-bin.h"

#define COMPACT_WIDTH 900
#define NARROW_WIDTH 620
#define SHORT_HEIGHT 480
#define USUAL_DPI (96 * 1024)

enum {
  PROP_COMPACT = 1,
  PROP_NARROW,
  PROP_SHORT,
  N_PROPS,
};

struct _ReveAdaptiveBin {
  AdwBin parent_instance;

  gboolean flags[N_PROPS];
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (ReveAdaptiveBin, reve_adaptive_bin, ADW_TYPE_BIN)

static void
set_flag (ReveAdaptiveBin *self, int id, gboolean value)
{
  if (self->flags[id] == value)
    return;

  self->flags[id] = value;
  if (value)
    gtk_widget_add_css_class (GTK_WIDGET (self), props[id]->name);
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), props[id]->name);
  g_object_notify_by_pspec (G_OBJECT (self), props[id]);
}

static void
reve_adaptive_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ReveAdaptiveBin *self = REVE_ADAPTIVE_BIN (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));
  int dpi, least;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);

  /* About half of what needs the room is text. */
  double scale = (1 + (double) MAX (dpi, USUAL_DPI) / USUAL_DPI) / 2;

  set_flag (self, PROP_COMPACT, width < COMPACT_WIDTH * scale);
  set_flag (self, PROP_NARROW, width < NARROW_WIDTH * scale);
  set_flag (self, PROP_SHORT, height < SHORT_HEIGHT * scale);

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_allocate (child, width, MAX (height, least), -1, NULL);
}

static void
reve_adaptive_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, REVE_ADAPTIVE_BIN (object)->flags[id]);
}

static void
reve_adaptive_bin_class_init (ReveAdaptiveBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = reve_adaptive_bin_get_property;
  widget_class->size_allocate = reve_adaptive_bin_size_allocate;

  props[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE, flags);
  props[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, flags);
  props[PROP_SHORT] = g_param_spec_boolean ("short", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
reve_adaptive_bin_init (ReveAdaptiveBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
