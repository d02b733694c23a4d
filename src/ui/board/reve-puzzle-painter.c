#include "config.h"

#include "ui/board/reve-puzzle-painter.h"

#include <math.h>

#include "ui/board/reve-artist.h"
#include "ui/board/reve-links.h"
#include "ui/common/reve-draw.h"

/* A head that points left or right, or the dot that a one-way arrow sets out from. */
static void
trace_link_end (cairo_t *cr, RevePoint end, gboolean is_head, double reach)
{
  if (is_head) {
    cairo_move_to (cr, end.x - reach * 1.2, end.y - reach);
    cairo_line_to (cr, end.x, end.y);
    cairo_line_to (cr, end.x - reach * 1.2, end.y + reach);
  } else {
    cairo_new_sub_path (cr);
    cairo_arc (cr, end.x, end.y, cairo_get_line_width (cr) / 2, 0, 2 * G_PI);
  }
}

void
reve_paint_links (cairo_t *cr,
                  const RevePart *part,
                  const ReveGeometry *geometry,
                  const ReveTheme *theme)
{
  ReveLinks links = reve_links_of (geometry->rules, geometry->n_pegs);
  double lane_height = part->rect.height / (links.n_lanes + 0.5);
  double head = lane_height * 0.32;
  double inset = geometry->column_width * 0.09;
  GdkRGBA ink = theme->foreground;

  if (geometry->look == REVE_LOOK_DISKS)
    ink = reve_color_from_hex (theme->dark ? 0xffffff : 0x3a2410);

  cairo_set_line_width (cr, CLAMP (lane_height * 0.14, 1, 3));
  for (int i = 0; i < links.n_links; i++) {
    ReveLink link = links.links[i];
    double y = part->rect.y + lane_height * (link.lane + 0.75);
    RevePoint left = { reve_geometry_peg_x (geometry, link.left) + inset, y };
    RevePoint right = { reve_geometry_peg_x (geometry, link.right) - inset, y };
    gboolean applies = part->index == REVE_NO_PEG ||
                       (part->index == link.left && link.goes_right) ||
                       (part->index == link.right && link.goes_left);

    cairo_move_to (cr, left.x, y);
    cairo_line_to (cr, right.x, y);
    trace_link_end (cr, left, link.goes_left, -head);
    trace_link_end (cr, right, link.goes_right, head);
    reve_set_source_color (cr, ink, applies ? 0.9 : 0.22);
    cairo_stroke (cr);
  }
}

void
reve_paint_home_mark (cairo_t *cr, const RevePart *disk, const ReveGeometry *geometry, GdkRGBA ink)
{
  RevePoint center = reve_rect_center (disk->rect);
  double size = geometry->number_size * 0.62;
  double x = center.x + geometry->number_size * (disk->index < 9 ? 0.6 : 0.9);

  reve_set_source_color (cr, ink, 0.85);
  if (size > 0 && x + size * 1.4 <= disk->rect.x + disk->rect.width) {
    cairo_move_to (cr, x, center.y);
    cairo_rel_line_to (cr, size * 0.35, size * 0.38);
    cairo_rel_line_to (cr, size * 0.65, -size * 0.8);
    cairo_set_line_width (cr, size * 0.2);
    cairo_stroke (cr);
  } else if (disk->rect.height >= 4 && geometry->room & REVE_ROOM_ALL) {
    /* No room for a check mark: a dot. */
    double radius = MIN (disk->rect.height * 0.14, 2.5);

    cairo_arc (cr, disk->rect.x + disk->rect.width - radius * 2.2, center.y, radius, 0, 2 * G_PI);
    cairo_fill (cr);
  }
}
