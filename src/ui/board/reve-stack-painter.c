#include "ui/board/reve-stack-painter.h"

#include "ui/common/reve-draw.h"
#include "ui/common/reve-palette.h"

/* Solid while it is aimed at, and otherwise tinted. Either way it hides what lies behind it. */
static void
paint_pill (cairo_t *cr, ReveRect rect, gboolean is_solid, const ReveTheme *theme)
{
  reve_draw_rounded_rect (cr, reve_rect_grow (rect, -0.5), rect.height / 2);
  reve_set_source_color (cr, reve_color_mix (theme->background, theme->accent, is_solid ? 1 : 0.1),
                         1);
  cairo_fill_preserve (cr);
  reve_set_source_color (cr, theme->accent, is_solid || theme->high_contrast ? 1 : 0.45);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  reve_set_source_color (cr, is_solid ? theme->background : theme->accent, 1);
}

void
reve_paint_grip (cairo_t *cr, const RevePart *part, const ReveTheme *theme)
{
  ReveTheme tinted = *theme;
  const double dashes[] = { 2, 2.5 };

  /* A stack that would go by a dear way looks unfinished. */
  if (part->flags & REVE_PART_DIMMED) {
    tinted.accent = reve_color_mix (theme->background, theme->foreground, 0.75);
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  }

  paint_pill (cr, part->rect, (part->flags & REVE_PART_STRONG) != 0, &tinted);
  reve_draw_number (cr, theme, (int) part->count - 1, part->rect.height * 0.6,
                    reve_rect_center (part->rect));
}

void
reve_paint_cost (cairo_t *cr, const RevePart *part, const ReveTheme *theme)
{
  g_autofree char *count = reve_count_to_string (part->count);
  g_autofree char *text = g_strconcat ("\u200e+", count, NULL);
  g_autoptr (PangoLayout) layout =
    reve_draw_layout_text (cr, theme, text, part->rect.height * 0.6, PANGO_WEIGHT_BOLD);
  RevePoint center = reve_rect_center (part->rect);
  double height = part->rect.height;
  int text_width;

  pango_layout_get_pixel_size (layout, &text_width, NULL);

  double width = text_width + height * 0.7;
  double scale = MIN (1, part->rect.width / width);

  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, scale, scale);
  paint_pill (cr, (ReveRect){ -width / 2, -height / 2, width, height },
              (part->flags & REVE_PART_STRONG) != 0, theme);
  reve_draw_layout (cr, layout, (RevePoint){ 0, 0 }, 0.5);
}

void
reve_paint_stack_outline (cairo_t *cr,
                          const RevePart *part,
                          const ReveGeometry *geometry,
                          const ReveTheme *theme)
{
  gboolean strong = (part->flags & REVE_PART_STRONG) != 0;
  ReveRect rect = part->rect;
  double inset = (rect.width - reve_geometry_disk_width (geometry, part->index)) / 2;
  double shoulder = rect.y + rect.height - geometry->disk_height;
  double dashes[] = { 4, 5 };

  cairo_move_to (cr, rect.x + inset, rect.y);
  cairo_line_to (cr, rect.x + rect.width - inset, rect.y);
  cairo_line_to (cr, rect.x + rect.width, shoulder);
  cairo_line_to (cr, rect.x + rect.width, rect.y + rect.height);
  cairo_line_to (cr, rect.x, rect.y + rect.height);
  cairo_line_to (cr, rect.x, shoulder);
  cairo_close_path (cr);
  reve_set_source_color (cr, theme->accent, strong ? 0.22 : 0.1);
  cairo_fill_preserve (cr);

  reve_set_source_color (cr, theme->accent, 1);
  cairo_set_line_width (cr, strong ? 2 : 1.5);
  cairo_set_dash (cr, dashes, strong ? 0 : G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
}
