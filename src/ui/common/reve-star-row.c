#include "config.h"

#include "ui/common/reve-star-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/common/reve-theme.h"

#define N_POINTS 5
#define INNER_RADIUS 0.48
#define SIZE_IN_TEXT_SIZES 1.1

static const GdkRGBA gold = { 0.96F, 0.73F, 0.11F, 1 };
static const GdkRGBA dark_gold = { 0.78F, 0.53F, 0, 1 };

struct _ReveStarRow {
  GtkWidget parent_instance;

  int n_earned;
  int n_stars;
};

G_DEFINE_FINAL_TYPE (ReveStarRow, reve_star_row, GTK_TYPE_WIDGET)

static int
get_star_size (GtkWidget *widget)
{
  return (int) ceil (SIZE_IN_TEXT_SIZES * reve_theme_get_text_size (widget));
}

static void
trace_star (cairo_t *cr, double x, double y, double radius)
{
  for (int corner = 0; corner < 2 * N_POINTS; corner++) {
    double reach = corner % 2 == 0 ? radius : INNER_RADIUS * radius;
    double angle = corner * G_PI / N_POINTS;

    cairo_line_to (cr, x + reach * sin (angle), y - reach * cos (angle));
  }

  cairo_close_path (cr);
}

static void
reve_star_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ReveStarRow *self = REVE_STAR_ROW (widget);
  ReveTheme theme = reve_theme_for_widget (widget);
  GdkRGBA outline = theme.foreground;
  int size = get_star_size (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  outline.alpha = theme.high_contrast ? 0.9F : 0.4F;
  cairo_set_line_width (cr, MAX (1, size / 20.0));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  for (int star = 0; star < self->n_stars; star++) {
    double offset = (star - (self->n_stars - 1) / 2.0) * size;

    /* A star reaches farther above its centre than below. */
    trace_star (cr, width / 2.0 + (mirrored ? -offset : offset), height / 2.0 + 0.04 * size,
                0.46 * size);
    if (star < self->n_earned) {
      gdk_cairo_set_source_rgba (cr, &gold);
      cairo_fill_preserve (cr);
    }
    gdk_cairo_set_source_rgba (cr, star < self->n_earned ? &dark_gold : &outline);
    cairo_stroke (cr);
  }

  cairo_destroy (cr);
}

static void
reve_star_row_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  int count = orientation == GTK_ORIENTATION_HORIZONTAL ? REVE_STAR_ROW (widget)->n_stars : 1;

  *minimum = *natural = count * get_star_size (widget);
}

static void
reve_star_row_class_init (ReveStarRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = reve_star_row_snapshot;
  widget_class->measure = reve_star_row_measure;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
reve_star_row_init (ReveStarRow *self)
{
  reve_theme_watch (GTK_WIDGET (self));
  reve_star_row_set_stars (self, 0, 3);
}

void
reve_star_row_set_stars (ReveStarRow *self, int n_earned, int n_stars)
{
  if (n_earned == self->n_earned && n_stars == self->n_stars)
    return;

  g_autofree char *label = reve_describe_stars (n_earned);

  self->n_earned = n_earned;
  self->n_stars = n_stars;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

char *
reve_describe_stars (int n_stars)
{
  return g_strdup_printf (ngettext ("%d star", "%d stars", n_stars), n_stars);
}
