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
  ReveStill parent_instance;

  int disk;
  int n_disks;
};

G_DEFINE_FINAL_TYPE (ReveDiskChip, reve_disk_chip, REVE_TYPE_STILL)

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
reve_disk_chip_paint (ReveStill *still,
                      cairo_t *cr,
                      ReveLook look,
                      const ReveTheme *theme,
                      ReveRect area)
{
  ReveDiskChip *self = REVE_DISK_CHIP (still);
  double smallest = theme->text_size * SMALLEST_WIDTH;
  double largest = MIN (area.width, theme->text_size * LARGEST_WIDTH);
  ReveRect rect = { .width =
                      smallest + (largest - smallest) * self->disk / MAX (self->n_disks - 1, 1),
                    .height = floor (theme->text_size * HEIGHT) };

  rect.x = (area.width - rect.width) / 2;
  rect.y = floor ((area.height - rect.height) / 2);
  reve_paint_disk (cr, look, theme, self->disk, reve_palette_disk (look, self->disk, self->n_disks),
                   rect, theme->text_size * NUMBER_SIZE);
}

static void
reve_disk_chip_class_init (ReveDiskChipClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = reve_disk_chip_measure;
  REVE_STILL_CLASS (klass)->paint = reve_disk_chip_paint;
}

static void
reve_disk_chip_init (ReveDiskChip *self)
{
  reve_disk_chip_set_disk (self, 0, 1);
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
  reve_still_changed (REVE_STILL (self), label);
}
