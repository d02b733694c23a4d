#include "config.h"

#include "ui/board/reve-disk-chip.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/board/reve-painter.h"
#include "ui/common/reve-draw.h"

/* In sizes of the text. */
#define HEIGHT 1.3
#define SMALLEST_WIDTH 1.9
#define LARGEST_WIDTH 4.0
#define NUMBER_SIZE 0.82

struct _ReveDiskChip {
  ReveStill parent_instance;

  ReveDisks disks;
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

/* "1–6", or "1…6" if some between those are missing. */
static char *
name_stack (ReveDisks disks)
{
  int top = reve_disks_smallest (disks) + 1;
  int bottom = reve_disks_largest (disks) + 1;

  return g_strdup_printf ("\u200e%d%s%d", top,
                          bottom - top + 1 == reve_disks_count (disks) ? "–" : "…", bottom);
}

static void
reve_disk_chip_paint (ReveStill *still,
                      cairo_t *cr,
                      ReveLook look,
                      const ReveTheme *theme,
                      ReveRect area)
{
  ReveDiskChip *self = REVE_DISK_CHIP (still);
  int disk = reve_disks_largest (self->disks);
  int count = reve_disks_count (self->disks);
  ReveDiskColors colors = reve_palette_disk (look, disk, self->n_disks);
  double smallest = theme->text_size * SMALLEST_WIDTH;
  double largest = MIN (area.width, theme->text_size * LARGEST_WIDTH);
  ReveRect rect = { .width = count > 1 ? largest
                                       : smallest +
                                           (largest - smallest) * disk / MAX (self->n_disks - 1, 1),
                    .height = floor (theme->text_size * HEIGHT) };

  rect.x = (area.width - rect.width) / 2;
  rect.y = floor ((area.height - rect.height) / 2);
  /* A cheese's cut would lie under a stack's longer text. */
  reve_paint_disk (cr, count > 1 ? REVE_LOOK_DISKS : look, theme, disk, colors, rect,
                   count > 1 ? 0 : theme->text_size * NUMBER_SIZE);
  if (count == 1)
    return;

  g_autofree char *text = name_stack (self->disks);

  reve_set_source_color (cr, colors.ink, 1);
  reve_draw_label (cr, theme, text, theme->text_size * NUMBER_SIZE, reve_rect_center (rect));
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
reve_disk_chip_set_disks (ReveDiskChip *self, ReveDisks disks, int n_disks)
{
  int count = reve_disks_count (disks);

  if (self->disks == disks && self->n_disks == n_disks)
    return;

  g_autofree char *label = count == 1
                             ? g_strdup_printf (_ ("Disk %d"), reve_disks_smallest (disks) + 1)
                             : g_strdup_printf (ngettext ("%d disk", "%d disks", count), count);

  self->disks = disks;
  self->n_disks = n_disks;
  reve_still_changed (REVE_STILL (self), label);
}

void
reve_disk_chip_set_disk (ReveDiskChip *self, int disk, int n_disks)
{
  reve_disk_chip_set_disks (self, reve_disks_only (disk), n_disks);
}
