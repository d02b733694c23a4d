#include "config.h"

#include "ui/board/reve-artist.h"

#include "ui/common/reve-draw.h"

#define MIN_GRAINED_HEIGHT 7

const ReveArtist *
reve_artist_for (ReveLook look)
{
  return look == REVE_LOOK_CHEESES ? &reve_cheeses_artist : &reve_disks_artist;
}

GdkRGBA
reve_artist_wood (const ReveTheme *theme, RevePartFlags flags)
{
  GdkRGBA wood = reve_color_from_hex (theme->dark ? 0x96704c : 0xb98b5e);

  if (flags & REVE_PART_DIMMED)
    return reve_color_mix (theme->background, theme->foreground, 0.17);

  return wood;
}

GdkRGBA
reve_artist_flag_color (const ReveTheme *theme)
{
  return reve_color_from_hex (theme->dark ? 0x45d38b : 0x26a269);
}

static void
add_stop (cairo_pattern_t *gradient, double offset, GdkRGBA color)
{
  cairo_pattern_add_color_stop_rgb (gradient, offset, color.red, color.green, color.blue);
}

void
reve_artist_set_rounded_source (cairo_t *cr, const ReveTheme *theme, GdkRGBA color, ReveRect rect)
{
  cairo_pattern_t *gradient;

  if (theme->flat) {
    reve_set_source_color (cr, color, 1);
    return;
  }

  gradient = cairo_pattern_create_linear (0, rect.y, 0, rect.y + rect.height);

  add_stop (gradient, 0, reve_color_shade (color, 0.34));
  add_stop (gradient, 0.07, reve_color_shade (color, 0.18));
  add_stop (gradient, 0.23, reve_color_shade (color, 0.02));
  add_stop (gradient, 0.5, color);
  add_stop (gradient, 0.77, reve_color_shade (color, -0.02));
  add_stop (gradient, 0.92, reve_color_shade (color, -0.12));
  add_stop (gradient, 1, reve_color_shade (color, -0.24));
  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
}

void
reve_artist_paint_grain (cairo_t *cr, const ReveTheme *theme, ReveRect rect)
{
  /* Where each streak begins, its length and its depth, as shares of the plank. */
  static const double streaks[][3] = {
    { 0.02, 0.2, 0.35 }, { 0.1, 0.26, 0.72 }, { 0.3, 0.17, 0.25 },  { 0.42, 0.22, 0.55 },
    { 0.6, 0.15, 0.8 },  { 0.67, 0.24, 0.3 }, { 0.82, 0.16, 0.66 },
  };
  double swell = MIN (rect.height * 0.16, 2.5);

  if (theme->flat || theme->high_contrast || rect.height < MIN_GRAINED_HEIGHT)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (streaks); i++) {
    double length = rect.width * streaks[i][1];

    cairo_move_to (cr, rect.x + rect.width * streaks[i][0], rect.y + rect.height * streaks[i][2]);
    cairo_rel_curve_to (cr, length * 0.3, -swell, length * 0.6, 0, length, 0);
    cairo_rel_curve_to (cr, -length * 0.3, swell, -length * 0.6, 0, -length, 0);
  }
  reve_set_source_color (cr, reve_color_from_hex (0x3a2410), 0.17);
  cairo_fill (cr);
}

void
reve_artist_paint_shadow (cairo_t *cr, const ReveTheme *theme, ReveRect rect)
{
  const int n_layers = 4;

  if (theme->flat)
    return;

  cairo_set_source_rgba (cr, 0, 0, 0, theme->dark ? 0.08 : 0.028);
  for (int layer = 0; layer < n_layers; layer++) {
    double width = rect.width * (1 - 0.025 * layer);
    double height = rect.height * (1 - 0.2 * layer);
    RevePoint center = reve_rect_center (rect);

    reve_draw_ellipse (cr,
                       (ReveRect){ center.x - width / 2, center.y - height / 2, width, height });
    cairo_fill (cr);
  }
}

void
reve_artist_fill (cairo_t *cr, const ReveTheme *theme)
{
  cairo_fill_preserve (cr);

  if (theme->high_contrast) {
    reve_set_source_color (cr, theme->foreground, 1);
    cairo_set_line_width (cr, 1);
    cairo_stroke (cr);
  }

  cairo_new_path (cr);
}
