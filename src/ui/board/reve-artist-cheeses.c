/* Wheels of cheese on three-legged stools, as in Dudeney's tale. */
#include "config.h"

#include "ui/board/reve-artist.h"
#include "ui/common/reve-draw.h"

/* A wheel thinner than this shows only its rind. */
#define MIN_CUT_HEIGHT 9

static void
paint_base (cairo_t *cr, const ReveTheme *theme, ReveRect rect)
{
  /* The stools stand on the bare ground. */
}

static void
paint_leg (cairo_t *cr, const ReveTheme *theme, RevePoint top, RevePoint foot, double width)
{
  cairo_move_to (cr, top.x - width * 0.6, top.y);
  cairo_line_to (cr, top.x + width * 0.6, top.y);
  cairo_arc (cr, foot.x, foot.y - width * 0.4, width * 0.4, 0, G_PI);
  cairo_close_path (cr);
  reve_artist_fill (cr, theme);
}

/* A swallow-tailed banner, hung from the seat. */
static void
paint_banner (cairo_t *cr, const ReveTheme *theme, RevePoint top, double width, double height)
{
  cairo_move_to (cr, top.x - width / 2, top.y);
  cairo_rel_line_to (cr, width, 0);
  cairo_rel_line_to (cr, 0, height);
  cairo_rel_line_to (cr, -width / 2, -height * 0.24);
  cairo_rel_line_to (cr, -width / 2, height * 0.24);
  cairo_close_path (cr);
  reve_set_source_color (cr, reve_artist_flag_color (theme), 1);
  reve_artist_fill (cr, theme);

  /* A gold braid follows the tail. */
  cairo_move_to (cr, top.x - width * 0.4, top.y + height * 0.8);
  cairo_line_to (cr, top.x, top.y + height * 0.61);
  cairo_line_to (cr, top.x + width * 0.4, top.y + height * 0.8);
  cairo_set_line_width (cr, width * 0.09);
  reve_set_source_color (cr, reve_color_from_hex (0xf8d66d), 1);
  cairo_stroke (cr);
}

static void
paint_stool (cairo_t *cr, const ReveTheme *theme, const ReveGeometry *geometry, const RevePart *peg)
{
  GdkRGBA wood = reve_artist_wood (theme, peg->flags);
  double x = reve_geometry_peg_x (geometry, peg->index);
  double width = geometry->column_width * 0.9;
  double height = geometry->stand_height;
  double ground = geometry->floor + height;
  double leg = MIN (width * 0.075, height * 0.24);
  ReveRect seat = { x - width / 2, geometry->floor, width, MIN (height * 0.22, width * 0.13) };
  double under_seat = seat.y + seat.height / 2;

  /* The goal's stool stands on a green rug. */
  if (peg->flags & REVE_PART_GOAL) {
    reve_draw_ellipse (
      cr, (ReveRect){ x - width * 0.53, ground - height * 0.17, width * 1.06, height * 0.27 });
    reve_set_source_color (cr, reve_artist_flag_color (theme), 0.4);
    cairo_fill (cr);
  }
  reve_artist_paint_shadow (cr, theme,
                            (ReveRect){ seat.x, ground - height * 0.13, width, height * 0.2 });

  reve_set_source_color (cr, reve_color_shade (wood, -0.3), 1);
  paint_leg (cr, theme, (RevePoint){ x, under_seat }, (RevePoint){ x, ground - height * 0.07 },
             leg * 0.9);

  cairo_rectangle (cr, x - width * 0.32, seat.y + height * 0.58, width * 0.64, leg * 0.5);
  reve_set_source_color (cr, reve_color_shade (wood, -0.2), 1);
  reve_artist_fill (cr, theme);

  for (int side = -1; side <= 1; side += 2) {
    reve_set_source_color (cr, reve_color_shade (wood, -0.1), 1);
    paint_leg (cr, theme, (RevePoint){ x + side * width * 0.27, under_seat },
               (RevePoint){ x + side * width * 0.38, ground }, leg);
  }

  reve_draw_rounded_rect (cr, seat, seat.height * 0.45);
  reve_artist_set_rounded_source (cr, theme, wood, seat);
  reve_artist_fill (cr, theme);
  reve_artist_paint_grain (cr, theme, reve_rect_grow (seat, -seat.height * 0.15));

  if (peg->flags & REVE_PART_GOAL)
    paint_banner (cr, theme, (RevePoint){ x, seat.y }, MIN (width * 0.34, height * 0.5),
                  height * 0.78);
}

static double
get_bulge (ReveRect wheel)
{
  return MIN (wheel.height * 0.3, wheel.width * 0.2);
}

/* Flat on top and below, and bulging at the sides. */
static void
trace_wheel (cairo_t *cr, ReveRect rect)
{
  double bulge = get_bulge (rect);
  double right = rect.x + rect.width;
  double bottom = rect.y + rect.height;

  cairo_move_to (cr, rect.x + bulge, rect.y);
  cairo_line_to (cr, right - bulge, rect.y);
  cairo_curve_to (cr, right + bulge / 3, rect.y, right + bulge / 3, bottom, right - bulge, bottom);
  cairo_line_to (cr, rect.x + bulge, bottom);
  cairo_curve_to (cr, rect.x - bulge / 3, bottom, rect.x - bulge / 3, rect.y, rect.x + bulge,
                  rect.y);
  cairo_close_path (cr);
}

/* The two faces where a wedge has been cut out, and the eyes in them. */
static void
paint_cut (cairo_t *cr, int disk, GdkRGBA paste, ReveRect cut)
{
  static const double eyes[][3] = {
    { 0.2, 0.3, 0.11 }, { 0.42, 0.7, 0.08 }, { 0.8, 0.6, 0.12 }, { 0.7, 0.22, 0.06 }
  };
  double scale = MIN (cut.height, cut.width);

  reve_draw_rounded_rect (cr, cut, scale * 0.12);
  reve_set_source_color (cr, paste, 1);
  cairo_fill (cr);

  reve_draw_rounded_rect (cr, (ReveRect){ cut.x, cut.y, cut.width * 0.56, cut.height },
                          scale * 0.05);
  reve_set_source_color (cr, reve_color_shade (paste, -0.08), 1);
  cairo_fill (cr);

  for (gsize i = 0; i < G_N_ELEMENTS (eyes); i++) {
    double depth = disk % 3 == 0 ? 1 - eyes[i][1] : eyes[i][1];

    cairo_new_sub_path (cr);
    cairo_arc (cr, cut.x + cut.width * eyes[i][0], cut.y + cut.height * depth, scale * eyes[i][2],
               0, 2 * G_PI);
  }
  reve_set_source_color (cr, reve_color_mix (paste, reve_color_from_hex (0x9a6410), 0.38), 1);
  cairo_fill (cr);
}

/* The lit top of a wheel, and the side that turns away from the light. */
static void
paint_roundness (cairo_t *cr, ReveRect rect)
{
  double bulge = get_bulge (rect);
  double right = rect.x + rect.width;
  double bottom = rect.y + rect.height;

  cairo_move_to (cr, right - bulge, rect.y);
  cairo_curve_to (cr, right + bulge / 3, rect.y, right + bulge / 3, bottom, right - bulge, bottom);
  cairo_line_to (cr, right - bulge * 3, bottom);
  cairo_curve_to (cr, right - bulge, bottom - bulge, right - bulge, rect.y + bulge,
                  right - bulge * 1.6, rect.y);
  cairo_set_source_rgba (cr, 0.3, 0.12, 0, 0.16);
  cairo_fill (cr);

  cairo_move_to (cr, rect.x + bulge * 0.7, rect.y + 0.5);
  cairo_curve_to (cr, rect.x + bulge, rect.y + rect.height * 0.22, right - bulge,
                  rect.y + rect.height * 0.22, right - bulge * 0.7, rect.y + 0.5);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.3);
  cairo_fill (cr);
}

static void
paint_wheel (cairo_t *cr, const ReveTheme *theme, int disk, ReveDiskColors colors, ReveRect rect)
{
  double rind = MAX (rect.height * 0.09, 1);
  double clear_of_number = rect.height * 0.5;
  double beside_number = rect.width / 2 - clear_of_number - rect.height * 0.26;
  double width = MIN (beside_number, MAX (rect.height * 1.1, rect.width * 0.2));
  double offset = clear_of_number + (beside_number - width) * 0.6;
  double x = reve_rect_center (rect).x + (disk % 2 == 0 ? offset : -offset - width);

  trace_wheel (cr, rect);
  reve_artist_set_rounded_source (cr, theme, colors.fill, rect);
  cairo_fill (cr);

  if (rect.height >= MIN_CUT_HEIGHT && !theme->flat && !theme->high_contrast)
    paint_roundness (cr, rect);

  /* Pale rinds would melt into a light window. */
  trace_wheel (cr, reve_rect_grow (rect, -0.4));
  reve_set_source_color (cr, reve_color_shade (colors.fill, -0.4), 0.5);
  cairo_set_line_width (cr, MIN (0.8, rect.height * 0.1));
  cairo_stroke (cr);

  if (rect.height >= MIN_CUT_HEIGHT && width >= rect.height * 0.3) {
    /* The paste takes after the rind a little, and is as grey as that of a parked wheel. */
    double vividness = CLAMP ((colors.fill.red - colors.fill.blue) * 4.0, 0, 1);
    GdkRGBA paste =
      reve_color_mix (colors.fill, reve_color_from_hex (0xfff0b8), vividness * vividness);

    paint_cut (cr, disk, paste, (ReveRect){ x, rect.y + rind, width, rect.height - 2 * rind });
  }
}

const ReveArtist reve_cheeses_artist = { paint_base, paint_stool, trace_wheel, paint_wheel };
