#include "ui/learn/reve-map-view.h"

#include "ui/learn/reve-map-painter.h"

#define TALLEST 430

struct _ReveMapView {
  GtkWidget parent_instance;

  ReveMap *map;
  guint chosen;
  guint shown; /* the chosen node, unless the pointer is over another */

  /* Thousands of lines are too many to draw again for each step of the pointer or the scrollbar. */
  GdkTexture *picture;
  ReveTheme picture_theme;
};

enum {
  SIGNAL_POINTED,
  SIGNAL_ACTIVATE,
  N_SIGNALS,
};

typedef enum {
  KEY_LEFT,
  KEY_RIGHT,
  KEY_UP,
  KEY_DOWN,
  KEY_TO_GOAL,
  KEY_TO_START,
  KEY_START,
  KEY_GOAL,
} Key;

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (ReveMapView, reve_map_view, GTK_TYPE_WIDGET)

static ReveMapFrame
get_frame (ReveMapView *self, const ReveTheme *theme)
{
  return reve_map_frame_fit (self->map, theme, gtk_widget_get_width (GTK_WIDGET (self)),
                             gtk_widget_get_height (GTK_WIDGET (self)));
}

static GdkTexture *
paint_picture (ReveMapView *self, const ReveTheme *theme, int width, int height, int scale)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  ReveMapFrame frame = get_frame (self, theme);
  gsize stride = cairo_image_surface_get_stride (surface);

  cairo_scale (cr, scale, scale);
  reve_paint_map (cr, self->map, &frame, theme);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  g_autoptr (GBytes) pixels =
    g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static void
reve_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ReveMapView *self = REVE_MAP_VIEW (widget);
  ReveTheme theme = reve_theme_for_widget (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, width, height);

  if (!self->map)
    return;

  if (!self->picture || gdk_texture_get_width (self->picture) != width * scale ||
      gdk_texture_get_height (self->picture) != height * scale ||
      !reve_theme_equal (&theme, &self->picture_theme)) {
    g_clear_object (&self->picture);
    self->picture = paint_picture (self, &theme, width * scale, height * scale, scale);
    self->picture_theme = theme;
  }
  gtk_snapshot_append_texture (snapshot, self->picture, &bounds);

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  ReveMapFrame frame = get_frame (self, &theme);

  reve_paint_map_pointer (cr, self->map, &frame, &theme, self->shown);
  cairo_destroy (cr);
}

static void
reve_map_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  *minimum = *natural = 240;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = CLAMP (for_size * 15 / 16, *minimum, TALLEST);
}

static GtkSizeRequestMode
reve_map_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
show_node (ReveMapView *self, guint node)
{
  self->shown = node;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[SIGNAL_POINTED], 0);
}

static void
on_motion (ReveMapView *self, double x, double y)
{
  if (!self->map)
    return;

  ReveTheme theme = reve_theme_for_widget (GTK_WIDGET (self));
  ReveMapFrame frame = get_frame (self, &theme);
  guint node = reve_map_find_nearest (self->map, (x - frame.origin.x) / frame.scale,
                                      (y - frame.origin.y) / frame.scale);

  if (node != self->shown)
    show_node (self, node);
}

static void
on_leave (ReveMapView *self)
{
  if (self->shown != self->chosen)
    show_node (self, self->chosen);
}

static void
on_pressed (ReveMapView *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  on_motion (self, x, y);
  self->chosen = self->shown;
}

static guint
follow_key (const ReveMap *map, guint node, Key key)
{
  switch (key) {
  case KEY_LEFT:
  case KEY_RIGHT:
    return reve_map_find_towards (map, node, key == KEY_LEFT ? -1 : 1, 0);
  case KEY_UP:
  case KEY_DOWN:
    return reve_map_find_towards (map, node, 0, key == KEY_UP ? -1 : 1);
  case KEY_TO_GOAL:
    return reve_map_step_to_goal (map, node);
  case KEY_TO_START:
    return reve_map_step_to_start (map, node);
  case KEY_START:
    return map->start;
  case KEY_GOAL:
    break;
  }

  return map->goal;
}

static gboolean
on_key (GtkWidget *widget, GVariant *key, gpointer user_data)
{
  ReveMapView *self = REVE_MAP_VIEW (widget);

  if (self->map) {
    self->chosen = follow_key (self->map, self->shown, g_variant_get_int32 (key));
    show_node (self, self->chosen);
  }

  return TRUE;
}

static void
reve_map_view_finalize (GObject *object)
{
  ReveMapView *self = REVE_MAP_VIEW (object);

  g_clear_pointer (&self->map, reve_map_free);
  g_clear_object (&self->picture);

  G_OBJECT_CLASS (reve_map_view_parent_class)->finalize (object);
}

static void
reve_map_view_class_init (ReveMapViewClass *klass)
{
  static const guint keyvals[][2] = {
    [KEY_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left },
    [KEY_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right },
    [KEY_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up },
    [KEY_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down },
    [KEY_TO_GOAL] = { GDK_KEY_period, GDK_KEY_space },
    [KEY_TO_START] = { GDK_KEY_comma, GDK_KEY_BackSpace },
    [KEY_START] = { GDK_KEY_Home, GDK_KEY_KP_Home },
    [KEY_GOAL] = { GDK_KEY_End, GDK_KEY_KP_End },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = reve_map_view_finalize;
  widget_class->snapshot = reve_map_view_snapshot;
  widget_class->measure = reve_map_view_measure;
  widget_class->get_request_mode = reve_map_view_get_request_mode;
  gtk_widget_class_set_css_name (widget_class, "learn-map");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  signals[SIGNAL_POINTED] = g_signal_new ("pointed", REVE_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_ACTIVATE] =
    g_signal_new ("activate", REVE_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL,
                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Return, 0, "activate", NULL);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_KP_Enter, 0, "activate", NULL);
  for (int key = 0; key < (int) G_N_ELEMENTS (keyvals); key++) {
    gtk_widget_class_add_binding (widget_class, keyvals[key][0], 0, on_key, "i", key);
    gtk_widget_class_add_binding (widget_class, keyvals[key][1], 0, on_key, "i", key);
  }
}

static void
reve_map_view_init (ReveMapView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  reve_theme_watch (GTK_WIDGET (self));
}

void
reve_map_view_take_map (ReveMapView *self, ReveMap *map)
{
  g_clear_pointer (&self->map, reve_map_free);
  g_clear_object (&self->picture);
  self->map = map;
  self->chosen = map->walk_end;
  show_node (self, self->chosen);
}

const ReveMap *
reve_map_view_get_map (ReveMapView *self)
{
  return self->map;
}

guint
reve_map_view_get_node (ReveMapView *self)
{
  return self->shown;
}
