#include "config.h"

#include "ui/learn/reve-map-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/common/reve-announce.h"
#include "ui/common/reve-container.h"
#include "ui/learn/reve-map-painter.h"

/* In pixels, or in multiples of the text size where that is more. */
#define TALLEST 440
#define TALLEST_IN_TEXT 20

#define ZOOM_STEP 1.5
#define SCROLL_STEP 40 /* the pixels that count as one click of a wheel */

struct _ReveMapView {
  GtkWidget parent_instance;

  ReveMap *map;
  guint chosen;
  guint shown; /* the chosen node, unless the pointer is over another */
  ReveMapCamera camera;
  ReveMapCamera gesture_camera; /* as the drag or the pinch found it */
  gboolean has_dragged;
  RevePoint pointer;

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
get_whole_frame (ReveMapView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return reve_map_frame_whole (self->map, gtk_widget_get_width (widget),
                               gtk_widget_get_height (widget), reve_theme_get_text_size (widget));
}

static ReveMapFrame
get_frame (ReveMapView *self)
{
  return reve_map_camera_get_frame (self->camera, self->map, get_whole_frame (self));
}

/* Returns whether the view has changed. */
static gboolean
set_camera (ReveMapView *self, ReveMapCamera camera)
{
  if (camera.zoom == self->camera.zoom && camera.offset.x == self->camera.offset.x &&
      camera.offset.y == self->camera.offset.y)
    return FALSE;

  self->camera = camera;
  g_clear_object (&self->picture);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), camera.zoom > 1 ? "grab" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return TRUE;
}

static gboolean
pan (ReveMapView *self, ReveMapCamera from, RevePoint pixels)
{
  return self->map &&
         set_camera (self, reve_map_camera_pan (from, self->map, get_whole_frame (self), pixels));
}

static void
zoom (ReveMapView *self, ReveMapCamera from, double factor, RevePoint anchor)
{
  if (self->map)
    set_camera (self,
                reve_map_camera_zoom (from, self->map, get_whole_frame (self), factor, anchor));
}

static GdkTexture *
paint_picture (ReveMapView *self, const ReveTheme *theme, int width, int height, int scale)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  ReveMapFrame frame = get_frame (self);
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
  ReveMapFrame frame = get_frame (self);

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
  int tallest = MAX (TALLEST, (int) (TALLEST_IN_TEXT * reve_theme_get_text_size (widget)));

  *minimum = *natural = 240;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = CLAMP (for_size, *minimum, tallest);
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
  self->pointer = (RevePoint){ x, y };
  if (!self->map)
    return;

  ReveMapFrame frame = get_frame (self);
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
on_drag_begin (ReveMapView *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  on_motion (self, x, y);
  self->gesture_camera = self->camera;
  self->has_dragged = FALSE;
}

static void
on_drag_update (ReveMapView *self, double dx, double dy, GtkGesture *drag)
{
  self->has_dragged |= gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy);

  /* With nowhere to pan to, a finger is left to scroll the page. */
  if (self->has_dragged && pan (self, self->gesture_camera, (RevePoint){ -dx, -dy }))
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_drag_end (ReveMapView *self)
{
  if (!self->has_dragged)
    self->chosen = self->shown;
}

static void
on_pinch_begin (ReveMapView *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  self->gesture_camera = self->camera;
  gtk_gesture_get_bounding_box_center (pinch, &self->pointer.x, &self->pointer.y);
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (ReveMapView *self, double factor)
{
  zoom (self, self->gesture_camera, factor, self->pointer);
}

/* Once the map has no farther to go, scrolling passes on to the page. */
static gboolean
on_scroll (ReveMapView *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  double unit =
    gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? SCROLL_STEP : 1;

  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll)) &
        GDK_CONTROL_MASK))
    return pan (self, self->camera, (RevePoint){ dx * unit, dy * unit });

  zoom (self, self->camera, pow (ZOOM_STEP, -dy * unit / (2 * SCROLL_STEP)), self->pointer);
  return TRUE;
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
    set_camera (
      self, reve_map_camera_reveal (self->camera, self->map, get_whole_frame (self), self->chosen));
    show_node (self, self->chosen);
  }

  return TRUE;
}

static gboolean
on_zoom_key (GtkWidget *widget, GVariant *direction, gpointer user_data)
{
  reve_map_view_step_zoom (REVE_MAP_VIEW (widget), g_variant_get_int32 (direction));
  return TRUE;
}

static gboolean
on_pan_key (GtkWidget *widget, GVariant *key, gpointer user_data)
{
  static const RevePoint ways[] = {
    [KEY_LEFT] = { -1, 0 }, [KEY_RIGHT] = { 1, 0 }, [KEY_UP] = { 0, -1 }, [KEY_DOWN] = { 0, 1 }
  };
  RevePoint way = ways[g_variant_get_int32 (key)];
  double step = gtk_widget_get_height (widget) / 4.0;

  pan (REVE_MAP_VIEW (widget), REVE_MAP_VIEW (widget)->camera,
       (RevePoint){ way.x * step, way.y * step });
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
  static const struct {
    guint keyval;
    int direction;
  } zoom_keys[] = {
    { GDK_KEY_plus, 1 },         { GDK_KEY_equal, 1 }, { GDK_KEY_KP_Add, 1 }, { GDK_KEY_minus, -1 },
    { GDK_KEY_KP_Subtract, -1 }, { GDK_KEY_0, 0 },     { GDK_KEY_KP_0, 0 },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = reve_map_view_finalize;
  widget_class->snapshot = reve_map_view_snapshot;
  widget_class->measure = reve_map_view_measure;
  widget_class->get_request_mode = reve_container_height_for_width;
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
  for (int key = KEY_LEFT; key <= KEY_DOWN; key++)
    gtk_widget_class_add_binding (widget_class, keyvals[key][0], GDK_SHIFT_MASK, on_pan_key, "i",
                                  key);
  for (gsize i = 0; i < G_N_ELEMENTS (zoom_keys); i++)
    gtk_widget_class_add_binding (widget_class, zoom_keys[i].keyval, 0, on_zoom_key, "i",
                                  zoom_keys[i].direction);
}

static void
reve_map_view_init (ReveMapView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  self->camera = REVE_MAP_CAMERA_WHOLE;
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  reve_theme_watch (GTK_WIDGET (self));
}

void
reve_map_view_take_map (ReveMapView *self, ReveMap *map)
{
  if (!self->map || self->map->n_nodes != map->n_nodes)
    set_camera (self, REVE_MAP_CAMERA_WHOLE);

  g_clear_pointer (&self->map, reve_map_free);
  g_clear_object (&self->picture);
  self->map = map;
  self->chosen = map->walk_end;
  show_node (self, self->chosen);
}

void
reve_map_view_step_zoom (ReveMapView *self, int direction)
{
  if (!self->map)
    return;

  ReveMapFrame frame = get_frame (self);
  RevePoint anchor = reve_map_frame_get_point (&frame, &self->map->nodes[self->shown]);

  if (anchor.x < 0 || anchor.x > frame.width || anchor.y < 0 || anchor.y > frame.height)
    anchor = (RevePoint){ frame.width / 2, frame.height / 2 };
  zoom (self, self->camera, direction == 0 ? 0 : pow (ZOOM_STEP, direction), anchor);

  /* Translators: as in "Zoom 150%". */
  g_autofree char *news = g_strdup_printf (_ ("Zoom %d%%"), (int) lround (100 * self->camera.zoom));

  reve_announce (GTK_WIDGET (self), news);
}

ReveMapCamera
reve_map_view_get_camera (ReveMapView *self)
{
  return self->camera;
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
