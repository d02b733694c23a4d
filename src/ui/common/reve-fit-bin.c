#include "ui/common/reve-fit-bin.h"

#include <math.h>

#define SCALE_STEP 0.02

G_DEFINE_TYPE (ReveFitBin, reve_fit_bin, ADW_TYPE_BIN)

static double
get_share_that_fits (GtkWidget *child, GtkOrientation orientation, int across, int room)
{
  int least;

  gtk_widget_measure (child, orientation, across, &least, NULL, NULL, NULL);
  return least > room ? (double) room / least : 1;
}

static double
get_share_down (GtkWidget *child, int width, int height, double scale)
{
  return get_share_that_fits (child, GTK_ORIENTATION_VERTICAL, ceil (width / scale), height);
}

static void
reve_fit_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  width = MAX (width, 1);
  height = MAX (height, 1);

  double largest = get_share_that_fits (child, GTK_ORIENTATION_HORIZONTAL, -1, width);
  double scale = MIN (largest, get_share_down (child, width, height, largest));

  /* What is drawn smaller has more width, and so wraps less, and need not shrink as far. */
  while (largest - scale > SCALE_STEP) {
    double middle = (scale + largest) / 2;

    if (get_share_down (child, width, height, middle) >= middle)
      scale = middle;
    else
      largest = middle;
  }

  gtk_widget_allocate (child, ceil (width / scale), ceil (height / scale), -1,
                       scale < 1 ? gsk_transform_scale (NULL, scale, scale) : NULL);
}

static void
reve_fit_bin_class_init (ReveFitBinClass *klass)
{
  GTK_WIDGET_CLASS (klass)->size_allocate = reve_fit_bin_size_allocate;
}

static void
reve_fit_bin_init (ReveFitBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
