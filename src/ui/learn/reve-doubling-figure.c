#include "config.h"

#include "ui/learn/reve-doubling-figure.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-frame-stewart.h"
#include "ui/board/reve-still.h"
#include "ui/common/reve-draw.h"
#include "ui/common/reve-palette.h"
#include "ui/common/reve-wrap-box.h"
#include "ui/learn/reve-formula.h"

#define MOST_DISKS 5

G_DECLARE_FINAL_TYPE (ReveMoveStrip, reve_move_strip, REVE, MOVE_STRIP, ReveStill)

struct _ReveMoveStrip {
  ReveStill parent_instance;

  int n_disks;
};

G_DEFINE_FINAL_TYPE (ReveMoveStrip, reve_move_strip, REVE_TYPE_STILL)

static void
reve_move_strip_paint (ReveStill *still,
                       cairo_t *cr,
                       ReveLook look,
                       const ReveTheme *theme,
                       ReveRect area)
{
  double pitch = area.width / (double) reve_frame_stewart_length (3, MOST_DISKS);
  guint length = reve_frame_stewart_length (3, REVE_MOVE_STRIP (still)->n_disks);

  for (guint move = 1; move <= length; move++) {
    /* The disk of a move is the number of times that two divides the move's number. */
    int disk = __builtin_ctz (move);
    ReveDiskColors colors = reve_palette_disk (look, disk, MOST_DISKS);
    double height = area.height * (0.5 + 0.5 * disk / (MOST_DISKS - 1));
    ReveRect block = { pitch * (move - 1), area.height - height, 0.9 * pitch, height };

    reve_draw_rounded_rect (cr, block, 0.2 * pitch);
    reve_set_source_color (cr, colors.fill, 1);
    cairo_fill (cr);
    reve_set_source_color (cr, colors.ink, 1);
    reve_draw_number (cr, theme, disk, MIN (0.85 * theme->text_size, 1.1 * pitch),
                      reve_rect_center (block));
    cairo_new_path (cr);
  }
}

static void
reve_move_strip_class_init (ReveMoveStripClass *klass)
{
  REVE_STILL_CLASS (klass)->paint = reve_move_strip_paint;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "learn-strip");
}

static void
reve_move_strip_init (ReveMoveStrip *self)
{
}

static GtkWidget *
make_strip (int n_disks)
{
  ReveMoveStrip *strip =
    g_object_new (reve_move_strip_get_type (), "hexpand", TRUE, "width-request", 280, NULL);
  g_autoptr (GString) disks = g_string_new ("1");

  for (guint move = 2; move <= reve_frame_stewart_length (3, n_disks); move++)
    g_string_append_printf (disks, ", %d", __builtin_ctz (move) + 1);

  /* Translators: read out for a picture; %s is as in "1, 2, 1". */
  g_autofree char *label = g_strdup_printf (_ ("The disks that move, in order: %s"), disks->str);

  strip->n_disks = n_disks;
  reve_still_changed (REVE_STILL (strip), label);
  return GTK_WIDGET (strip);
}

static GtkWidget *
make_row (int n_disks)
{
  GtkWidget *row = g_object_new (REVE_TYPE_WRAP_BOX, NULL);
  GtkWidget *sum = g_object_new (REVE_TYPE_FORMULA, "valign", GTK_ALIGN_END, NULL);

  reve_prose_take_markup (REVE_PROSE (sum),
                          g_strdup_printf ("T(%d) = 2 × %u + 1 = <b>%u</b>", n_disks,
                                           (guint) reve_frame_stewart_length (3, n_disks - 1),
                                           (guint) reve_frame_stewart_length (3, n_disks)));
  gtk_widget_add_css_class (sum, "learn-strip-sum");
  gtk_widget_set_parent (sum, row);
  gtk_widget_set_parent (make_strip (n_disks), row);
  return row;
}

GtkWidget *
reve_doubling_figure_new (void)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "learn-card");
  for (int n_disks = 1; n_disks <= MOST_DISKS; n_disks++)
    gtk_box_append (GTK_BOX (card), make_row (n_disks));

  return card;
}
