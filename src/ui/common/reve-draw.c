#include "config.h"

#include "ui/common/reve-draw.h"

#include <math.h>

/* The height of digits and capitals in an ordinary sans-serif font, as a share of its size. */
#define CAP_HEIGHT 0.71

/* Numbers are laid out at one size and scaled, since each new size is a search through the fonts.
 */
#define NUMBER_SIZE 16

void
reve_draw_rounded_rect (cairo_t *cr, ReveRect rect, double radius)
{
  double r = MAX (0, MIN (radius, MIN (rect.width, rect.height) / 2));
  double right = rect.x + rect.width;
  double bottom = rect.y + rect.height;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right - r, rect.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, right - r, bottom - r, r, 0, G_PI_2);
  cairo_arc (cr, rect.x + r, bottom - r, r, G_PI_2, G_PI);
  cairo_arc (cr, rect.x + r, rect.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
reve_draw_ellipse (cairo_t *cr, ReveRect rect)
{
  /* A scale of 0 would put Cairo in error for good. */
  if (rect.width <= 0 || rect.height <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, rect.x + rect.width / 2, rect.y + rect.height / 2);
  cairo_scale (cr, rect.width / 2, rect.height / 2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

PangoLayout *
reve_draw_layout_text (cairo_t *cr,
                       const ReveTheme *theme,
                       const char *text,
                       double size,
                       PangoWeight weight)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_new ();
  cairo_font_options_t *options = cairo_font_options_create ();

  /* The picture may be scaled or saved, so it must not count on one screen's subpixels. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_SLIGHT);
  pango_cairo_context_set_font_options (pango_layout_get_context (layout), options);
  cairo_font_options_destroy (options);

  pango_font_description_set_family (font, theme->font_family);
  pango_font_description_set_weight (font, weight);

  /* Cairo keeps the glyphs of every size that it has drawn, and a resize would pass through
   * hundreds. */
  pango_font_description_set_absolute_size (font, MAX (floor (2 * size), 1) / 2 * PANGO_SCALE);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_font_description_free (font);

  return layout;
}

static void
show_scaled (cairo_t *cr, PangoLayout *layout, double scale, RevePoint anchor, double alignment)
{
  double size = pango_units_to_double (
    pango_font_description_get_size (pango_layout_get_font_description (layout)));
  int width;

  pango_layout_get_size (layout, &width, NULL);
  cairo_save (cr);
  cairo_translate (cr, anchor.x, round (anchor.y + scale * size * CAP_HEIGHT / 2));
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -pango_units_to_double (width) * alignment,
                 -pango_units_to_double (pango_layout_get_baseline (layout)));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
reve_draw_layout (cairo_t *cr, PangoLayout *layout, RevePoint anchor, double alignment)
{
  show_scaled (cr, layout, 1, anchor, alignment);
}

void
reve_draw_label (cairo_t *cr,
                 const ReveTheme *theme,
                 const char *text,
                 double size,
                 RevePoint center)
{
  g_autoptr (PangoLayout) layout =
    reve_draw_layout_text (cr, theme, text, NUMBER_SIZE, PANGO_WEIGHT_BOLD);

  if (size > 0)
    show_scaled (cr, layout, size / NUMBER_SIZE, center, 0.5);
}

void
reve_draw_number (cairo_t *cr, const ReveTheme *theme, int index, double size, RevePoint center)
{
  g_autofree char *text = g_strdup_printf ("%d", index + 1);

  reve_draw_label (cr, theme, text, size, center);
}
