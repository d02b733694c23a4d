#include "config.h"

#include "ui/board/reve-disk-chip.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/board/reve-painter.h"

/* In sizes of the text. */
#define HEIGHT 1.3
#define SMALLEST_WIDTH 1.9
#define LARGEST_WIDTH 4.0
#define NUMBER_SIZE 0.82

struct _ReveDiskChip {
  GtkWidget parent_instance;

  int disk;
  int n_disks;
  ReveLook look;
};

enum {
  PROP_LOOK = 1,
};

G_DEFINE_FINAL_TYPE (ReveDiskChip, reve_disk_chip, GTK_TYPE_WIDGET)

static void
reve_disk_chip_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  double text_size = reve_theme_get_text_size (widget);
  gboolean horizontal = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = ceil (text_size * (horizontal ? SMALLEST_WIDTH : HEIGHT));
  *natural = ceil (text_size * (horizontal ? LARGEST_WIDTH : HEIGHT));
}

static void
reve_disk_chip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ReveDiskChip *self = REVE_DISK_CHIP (widget);
  ReveTheme theme = reve_theme_for_widget (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  double smallest = theme.text_size * SMALLEST_WIDTH;
  double largest = MIN (width, theme.text_size * LARGEST_WIDTH);
  ReveRect rect = { .width =
                      smallest + (largest - smallest) * self->disk / MAX (self->n_disks - 1, 1),
                    .height = floor (theme.text_size * HEIGHT) };
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  rect.x = (width - rect.width) / 2;
  rect.y = floor ((height - rect.height) / 2);
  reve_paint_disk (cr, self->look, &theme, self->disk,
                   reve_palette_disk (self->look, self->disk, self->n_disks), rect,
                   theme.text_size * NUMBER_SIZE);
  cairo_destroy (cr);
}

static void
reve_disk_chip_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_static_string (value, reve_look_to_string (REVE_DISK_CHIP (object)->look));
}

static void
reve_disk_chip_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (reve_look_take_value (&REVE_DISK_CHIP (object)->look, value, object, pspec))
    gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
reve_disk_chip_class_init (ReveDiskChipClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = reve_disk_chip_get_property;
  object_class->set_property = reve_disk_chip_set_property;
  widget_class->measure = reve_disk_chip_measure;
  widget_class->snapshot = reve_disk_chip_snapshot;

  g_object_class_install_property (object_class, PROP_LOOK, reve_look_param_spec ());
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
reve_disk_chip_init (ReveDiskChip *self)
{
  reve_disk_chip_set_disk (self, 0, 1);
  reve_theme_watch (GTK_WIDGET (self));
}

GtkWidget *
reve_disk_chip_new (void)
{
  return g_object_new (REVE_TYPE_DISK_CHIP, NULL);
}

void
reve_disk_chip_set_disk (ReveDiskChip *self, int disk, int n_disks)
{
  g_autofree char *label = NULL;

  if (self->disk == disk && self->n_disks == n_disks)
    return;

  self->disk = disk;
  self->n_disks = n_disks;

  label = g_strdup_printf (_ ("Disk %d"), disk + 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
