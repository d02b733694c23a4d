/* Disks on wooden pegs. */
#include "config.h"

#include "ui/board/reve-artist.h"
#include "ui/common/reve-draw.h"

/* A disk thinner than this has no room for a shine. */
#define MIN_POLISHED_HEIGHT 12

static void
paint_base (cairo_t *cr, const ReveTheme *theme, ReveRect rect)
{
  GdkRGBA wood = reve_artist_wood (theme, REVE_PART_PLAIN);
  double ledge = reve_geometry_ledge (rect.width, rect.height);
  double right = rect.x + rect.width;
  ReveRect front = { rect.x, rect.y + ledge, rect.width, rect.height - ledge };
  double corner = MIN (front.height * 0.35, ledge);

  reve_artist_paint_shadow (
    cr, theme, (ReveRect){ rect.x, rect.y + rect.height * 0.6, rect.width, rect.height * 0.8 });

  cairo_move_to (cr, rect.x, front.y + corner);
  cairo_line_to (cr, rect.x, front.y);
  cairo_line_to (cr, rect.x + ledge * 1.6, rect.y - ledge);
  cairo_line_to (cr, right - ledge * 1.6, rect.y - ledge);
  cairo_line_to (cr, right, front.y);
  cairo_line_to (cr, right, front.y + corner);
  cairo_close_path (cr);
  reve_set_source_color (cr, reve_color_shade (wood, theme->dark ? 0.16 : 0.36), 1);
  reve_artist_fill (cr, theme);

  cairo_move_to (cr, rect.x, front.y);
  cairo_line_to (cr, right, front.y);
  cairo_arc (cr, right - corner, front.y + front.height - corner, corner, 0, G_PI / 2);
  cairo_arc (cr, rect.x + corner, front.y + front.height - corner, corner, G_PI / 2, G_PI);
  cairo_close_path (cr);
  reve_artist_set_rounded_source (cr, theme, reve_color_shade (wood, -0.04), front);
  reve_artist_fill (cr, theme);
  reve_artist_paint_grain (cr, theme, reve_rect_grow (front, -corner / 2));
}

/* The mat that a stack stands on, which is green for the goal. */
static void
paint_mat (cairo_t *cr, const ReveTheme *theme, const ReveGeometry *geometry, const RevePart *peg)
{
  double ledge =
    reve_geometry_ledge (geometry->column_width * geometry->n_pegs, geometry->stand_height);
  double x = reve_geometry_peg_x (geometry, peg->index);
  ReveRect mat = { x - geometry->largest_width * 0.48, geometry->floor - ledge * 0.62,
                   geometry->largest_width * 0.96, ledge * 1.24 };

  reve_draw_ellipse (cr, mat);
  if (peg->flags & REVE_PART_GOAL)
    reve_set_source_color (cr, reve_artist_flag_color (theme), 0.85);
  else
    reve_set_source_color (cr, reve_color_from_hex (0x3a2410), 0.14);
  cairo_fill (cr);

  reve_draw_ellipse (cr, (ReveRect){ x - geometry->peg_width * 0.85, geometry->floor - ledge * 0.3,
                                     geometry->peg_width * 1.7, ledge * 0.6 });
  reve_set_source_color (cr, reve_color_from_hex (0x3a2410), 0.4);
  cairo_fill (cr);
}

static void
paint_flag (cairo_t *cr, const ReveTheme *theme, const ReveGeometry *geometry, double x)
{
  double bare_tip = geometry->floor - geometry->peg_top - geometry->n_disks * geometry->disk_height;
  double height = MIN (MAX (geometry->column_width * 0.13, 14), bare_tip * 0.8);
  double width = MIN (height * 1.55, geometry->column_width * 0.42);
  double top = geometry->peg_top + MIN (geometry->peg_width * 0.45, bare_tip * 0.12);

  cairo_move_to (cr, x, top);
  cairo_curve_to (cr, x + width * 0.45, top, x + width * 0.55, top + height * 0.42, x + width * 1.1,
                  top + height * 0.48);
  cairo_curve_to (cr, x + width * 0.7, top + height * 0.85, x + width * 0.4, top + height * 0.75, x,
                  top + height);
  cairo_close_path (cr);
  reve_set_source_color (cr, reve_artist_flag_color (theme), 1);
  reve_artist_fill (cr, theme);

  /* Its lower fold is in shade. */
  cairo_move_to (cr, x, top + height * 0.55);
  cairo_curve_to (cr, x + width * 0.4, top + height * 0.4, x + width * 0.7, top + height * 0.6,
                  x + width * 1.1, top + height * 0.48);
  cairo_curve_to (cr, x + width * 0.7, top + height * 0.85, x + width * 0.4, top + height * 0.75, x,
                  top + height);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.14);
  cairo_fill (cr);
}

static void
paint_peg (cairo_t *cr, const ReveTheme *theme, const ReveGeometry *geometry, const RevePart *peg)
{
  static const double shades[][2] = { { 0, 0.1 }, { 0.3, 0.42 }, { 0.7, 0.12 }, { 1, -0.1 } };
  GdkRGBA wood = reve_artist_wood (theme, peg->flags);
  double x = reve_geometry_peg_x (geometry, peg->index);
  double radius = geometry->peg_width / 2;
  double relief = theme->dark || peg->flags & REVE_PART_DIMMED ? 0.5 : 1;
  cairo_pattern_t *gradient = cairo_pattern_create_linear (x - radius, 0, x + radius, 0);

  paint_mat (cr, theme, geometry, peg);
  if (peg->flags & REVE_PART_GOAL)
    paint_flag (cr, theme, geometry, x + radius * 0.5);

  for (gsize i = 0; i < G_N_ELEMENTS (shades); i++) {
    GdkRGBA color = reve_color_shade (wood, shades[i][1] * relief);

    cairo_pattern_add_color_stop_rgb (gradient, shades[i][0], color.red, color.green, color.blue);
  }

  cairo_move_to (cr, x - radius, geometry->floor);
  cairo_arc (cr, x, geometry->peg_top + radius, radius, G_PI, 2 * G_PI);
  cairo_line_to (cr, x + radius, geometry->floor);
  cairo_close_path (cr);
  if (theme->flat)
    reve_set_source_color (cr, wood, 1);
  else
    cairo_set_source (cr, gradient);
  reve_artist_fill (cr, theme);
  cairo_pattern_destroy (gradient);
}

static double
get_corner (ReveRect disk)
{
  return MIN (disk.height * 0.44, disk.width * 0.36);
}

static void
trace_disk (cairo_t *cr, ReveRect rect)
{
  reve_draw_rounded_rect (cr, rect, get_corner (rect));
}

/* The light comes from the upper left: a shine there, and a crescent of shade opposite. Both keep
 * clear of the number. */
static void
paint_polish (cairo_t *cr, ReveRect rect)
{
  double radius = get_corner (rect);
  double right = rect.x + rect.width;
  double bottom = rect.y + rect.height;
  double length = MIN (rect.width * 0.24, rect.width / 2 - rect.height * 0.72);
  double thickness = rect.height * 0.11;

  cairo_arc (cr, right - radius, rect.y + radius, radius, -G_PI / 2, 0);
  cairo_arc (cr, right - radius, bottom - radius, radius, 0, G_PI / 2);
  cairo_line_to (cr, rect.x + radius, bottom);
  cairo_curve_to (cr, right - radius, bottom - rect.height * 0.2, right - radius * 0.1,
                  bottom + rect.height * 0.08, right - radius, rect.y);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.11);
  cairo_fill (cr);

  reve_draw_rounded_rect (cr,
                          (ReveRect){ rect.x + radius * 0.75, rect.y + rect.height * 0.17,
                                      MAX (length, thickness), thickness },
                          thickness / 2);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.5);
  cairo_fill (cr);
}

static void
paint_disk (cairo_t *cr, const ReveTheme *theme, int disk, ReveDiskColors colors, ReveRect rect)
{
  trace_disk (cr, rect);
  reve_artist_set_rounded_source (cr, theme, colors.fill, rect);
  cairo_fill (cr);

  if (rect.height >= MIN_POLISHED_HEIGHT && !theme->flat && !theme->high_contrast)
    paint_polish (cr, rect);
}

const ReveArtist reve_disks_artist = { paint_base, paint_peg, trace_disk, paint_disk };
