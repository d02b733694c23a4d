#include "config.h"

#include "ui/board/reve-painter.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/board/reve-artist.h"
#include "ui/board/reve-puzzle-painter.h"
#include "ui/board/reve-stack-painter.h"
#include "ui/common/reve-draw.h"

typedef struct {
  cairo_t *cr;
  const ReveGeometry *geometry;
  const ReveTheme *theme;
  const ReveArtist *artist;
} Painter;

static ReveDiskColors
disk_colors (const Painter *self, const RevePart *part)
{
  ReveDiskColors colors =
    reve_palette_disk (self->geometry->look, part->index, self->geometry->n_disks);

  return part->flags & REVE_PART_DIMMED ? reve_palette_dim (colors, self->theme) : colors;
}

static GdkRGBA
mark_color (const Painter *self, const RevePart *part)
{
  return part->flags & REVE_PART_ILLEGAL ? self->theme->error : self->theme->accent;
}

static double
mark_width (const Painter *self)
{
  return CLAMP (self->geometry->column_width * 0.015, 2, 4);
}

void
reve_paint_disk (cairo_t *cr,
                 ReveLook look,
                 const ReveTheme *theme,
                 int disk,
                 ReveDiskColors colors,
                 ReveRect rect,
                 double number_size)
{
  reve_artist_for (look)->paint_disk (cr, theme, disk, colors, rect);

  if (theme->high_contrast) {
    double width = MIN (1.5, rect.height * 0.12);

    reve_artist_for (look)->trace_disk (cr, reve_rect_grow (rect, -width / 2));
    reve_set_source_color (cr, theme->foreground, 1);
    cairo_set_line_width (cr, width);
    cairo_stroke (cr);
  }

  if (number_size > 0) {
    reve_set_source_color (cr, colors.ink, 1);
    reve_draw_number (cr, theme, disk, number_size, reve_rect_center (rect));
  }
}

static void
paint_disk (const Painter *self, const RevePart *part)
{
  ReveRect rect = part->rect;

  /* Thin disks do not end on whole pixels, and the peg would show through the seams. */
  if (rect.height != floor (rect.height))
    rect.height += MIN (0.6, rect.height * 0.2);

  if (part->flags & REVE_PART_RAISED) {
    cairo_set_source_rgba (self->cr, 0, 0, 0, self->theme->dark ? 0.07 : 0.028);
    for (int layer = 0; layer < 5; layer++) {
      ReveRect shadow = reve_rect_grow (rect, rect.height * (0.05 * layer - 0.06));

      shadow.y += rect.height * 0.17;
      self->artist->trace_disk (self->cr, shadow);
      cairo_fill (self->cr);
    }
  }

  reve_paint_disk (self->cr, self->geometry->look, self->theme, part->index,
                   disk_colors (self, part), rect, self->geometry->number_size);
  if (part->flags & REVE_PART_HOME)
    reve_paint_home_mark (self->cr, part, self->geometry, disk_colors (self, part).ink);
}

static void
paint_tag (const Painter *self, const RevePart *part)
{
  cairo_t *cr = self->cr;
  ReveDiskColors colors = disk_colors (self, part);
  RevePoint center = reve_rect_center (part->rect);
  double height = part->rect.height;

  reve_draw_rounded_rect (cr, part->rect, height * 0.35);
  reve_set_source_color (cr, colors.fill, 1);
  reve_artist_fill (cr, self->theme);

  cairo_move_to (cr, center.x - height * 0.24, center.y + height * 0.45);
  cairo_rel_line_to (cr, height * 0.48, 0);
  cairo_rel_line_to (cr, -height * 0.24, height * 0.27);
  reve_set_source_color (cr, colors.fill, 1);
  cairo_fill (cr);

  reve_set_source_color (cr, colors.ink, 1);
  reve_draw_number (cr, self->theme, part->index, height * 0.68, center);
}

static void
paint_goal_word (const Painter *self, ReveRect badge)
{
  double gap = badge.width * 0.25;
  double room = (self->geometry->column_width - badge.width) / 2 - gap;
  /* Translators: a very short word beside the peg that the disks must reach. */
  const char *word = C_ ("peg", "Goal");
  g_autoptr (PangoLayout) layout =
    reve_draw_layout_text (self->cr, self->theme, word, badge.height * 0.48, PANGO_WEIGHT_NORMAL);
  int width;

  /* Where it does not fit, the flag says as much. */
  pango_layout_get_pixel_size (layout, &width, NULL);
  if (width > room)
    return;

  reve_set_source_color (self->cr, self->theme->foreground, self->theme->high_contrast ? 1 : 0.8);
  reve_draw_layout (self->cr, layout,
                    (RevePoint){ badge.x + badge.width + gap, reve_rect_center (badge).y }, 0);
}

static void
paint_badge (const Painter *self, const RevePart *part)
{
  cairo_t *cr = self->cr;
  const ReveTheme *theme = self->theme;
  ReveRect rect = part->rect;
  gboolean open = (part->flags & REVE_PART_OPEN) != 0;
  gboolean struck = !open && part->flags & REVE_PART_DIMMED;

  reve_draw_rounded_rect (cr, rect, rect.height * (open ? 0.5 : 0.26));
  reve_set_source_color (cr, open ? theme->accent : theme->foreground, open ? 1 : 0.09);
  reve_artist_fill (cr, theme);

  reve_set_source_color (cr, open ? theme->background : theme->foreground, struck ? 0.6 : 1);
  reve_draw_label (cr, theme,
                   reve_name_peg (part->index, part->flags & REVE_PART_LETTERED
                                                 ? REVE_PEGS_LETTERED
                                                 : REVE_PEGS_NUMBERED),
                   rect.height * 0.54, reve_rect_center (rect));

  if (struck) {
    ReveRect inner = reve_rect_grow (rect, -rect.height * 0.18);

    cairo_move_to (cr, inner.x, inner.y + inner.height);
    cairo_line_to (cr, inner.x + inner.width, inner.y);
    cairo_set_line_width (cr, rect.height * 0.055);
    cairo_stroke (cr);
  }

  if (part->flags & REVE_PART_GOAL)
    paint_goal_word (self, rect);
}

static void
trace_chevron (cairo_t *cr, RevePoint tip, double width)
{
  cairo_move_to (cr, tip.x - width / 2, tip.y - width / 2);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, tip.x + width / 2, tip.y - width / 2);
}

static void
trace_cross (cairo_t *cr, RevePoint center, double width)
{
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to (cr, center.x - width / 2, center.y - side * width / 2);
    cairo_rel_line_to (cr, width, side * width);
  }
}

static void
paint_chevron (const Painter *self, const RevePart *part)
{
  RevePoint tip = { reve_rect_center (part->rect).x, part->rect.y + part->rect.height };

  trace_chevron (self->cr, tip, part->rect.width);
  reve_set_source_color (self->cr, self->theme->accent, 1);
  cairo_set_line_width (self->cr, mark_width (self) * (part->flags & REVE_PART_STRONG ? 1.5 : 1));
  cairo_stroke (self->cr);
}

static void
paint_ghost (const Painter *self, const RevePart *part)
{
  cairo_t *cr = self->cr;
  gboolean strong = (part->flags & REVE_PART_STRONG) != 0;
  double width = CLAMP (part->rect.height * 0.06, 1, 3);
  double dashes[] = { width * 2.5, width * 3 };

  self->artist->trace_disk (cr, reve_rect_grow (part->rect, -width / 2));
  reve_set_source_color (cr, mark_color (self, part), strong ? 0.3 : 0.12);
  cairo_fill_preserve (cr);

  reve_set_source_color (cr, mark_color (self, part), 1);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, strong ? 0 : G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
}

static void
paint_ring (const Painter *self, const RevePart *part)
{
  double width = MIN (mark_width (self), MAX (part->rect.height * 0.25, 1.5));

  /* A thin line of the background sets the ring off from a disk of its own colour. */
  self->artist->trace_disk (self->cr, part->rect);
  reve_set_source_color (self->cr, self->theme->background, 1);
  cairo_set_line_width (self->cr, width * 0.7);
  cairo_stroke (self->cr);

  self->artist->trace_disk (self->cr, reve_rect_grow (part->rect, width * 0.7));
  reve_set_source_color (self->cr, mark_color (self, part), 1);
  cairo_set_line_width (self->cr, width);
  cairo_stroke (self->cr);
}

static void
paint_arrow (const Painter *self, const RevePart *part)
{
  cairo_t *cr = self->cr;
  ReveRect rect = part->rect;
  gboolean leftward = (part->flags & REVE_PART_LEFTWARD) != 0;
  double width = mark_width (self);
  double head = width * 5.5;
  double dots[] = { width * 0.6, width * 2.6 };
  RevePoint tail = { leftward ? rect.x + rect.width : rect.x, rect.y + rect.height };
  RevePoint tip = { leftward ? rect.x : rect.x + rect.width, tail.y };
  double neck = tip.y - MIN (head * 0.8, rect.height / 2);
  double crown = rect.y - (neck - rect.y) / 3; /* a curve goes three quarters of the way there */

  reve_set_source_color (cr, mark_color (self, part), 1);
  cairo_set_line_width (cr, width);

  if (part->flags & REVE_PART_ILLEGAL) {
    trace_cross (cr, (RevePoint){ tip.x, tip.y - head * 0.3 }, head * 0.7);
  } else {
    trace_chevron (cr, tip, head);
    cairo_move_to (cr, tip.x, tip.y);
    cairo_line_to (cr, tip.x, neck);
  }
  cairo_stroke (cr);

  cairo_move_to (cr, tip.x, neck);
  cairo_curve_to (cr, tip.x, crown, tail.x, crown, tail.x, neck);
  cairo_line_to (cr, tail.x, tail.y);
  cairo_set_dash (cr, dots, G_N_ELEMENTS (dots), 0);
  cairo_stroke (cr);
}

/* A card with a board of its own, and a heading if it is large enough for one. */
static void
paint_goal_picture (const Painter *self, const RevePart *part)
{
  const ReveTheme *theme = self->theme;
  double padding = MIN (part->rect.height * 0.07, 10);
  double heading = part->rect.height > 6 * theme->text_size ? theme->text_size * 1.1 : 0;
  ReveRect inner = reve_rect_grow (part->rect, -padding);
  ReveScene scene = reve_scene_of (part->goal);
  ReveGeometry geometry =
    reve_geometry_fit (part->goal, REVE_RULES_FREE, self->geometry->look, REVE_ROOM_SNUG,
                       theme->text_size, inner.width, inner.height - heading);

  reve_draw_rounded_rect (self->cr, reve_rect_grow (part->rect, -0.5), padding * 1.5);
  reve_set_source_color (self->cr, reve_color_mix (theme->background, theme->success, 0.08), 1);
  cairo_fill_preserve (self->cr);
  reve_set_source_color (self->cr, theme->success, theme->high_contrast ? 1 : 0.5);
  cairo_set_line_width (self->cr, 1);
  cairo_stroke (self->cr);

  if (heading > 0) {
    g_autoptr (PangoLayout) layout = reve_draw_layout_text (
      self->cr, theme, C_ ("picture", "Goal"), theme->text_size * 0.9, PANGO_WEIGHT_BOLD);

    reve_set_source_color (self->cr, theme->success, 1);
    reve_draw_layout (self->cr, layout, (RevePoint){ inner.x, inner.y + heading * 0.4 }, 0);
  }

  cairo_translate (self->cr, round (inner.x), round (inner.y + heading));
  reve_paint_scene (self->cr, &scene, &geometry, theme);
}

void
reve_paint_part (cairo_t *cr,
                 const RevePart *part,
                 const ReveGeometry *geometry,
                 const ReveTheme *theme)
{
  Painter self = { cr, geometry, theme, reve_artist_for (geometry->look) };

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  switch (part->kind) {
  case REVE_PART_NONE:
    break;
  case REVE_PART_BASE:
    self.artist->paint_base (cr, theme, part->rect);
    break;
  case REVE_PART_LINKS:
    reve_paint_links (cr, part, geometry, theme);
    break;
  case REVE_PART_GOAL_PICTURE:
    paint_goal_picture (&self, part);
    break;
  case REVE_PART_OUTLINE:
    reve_paint_stack_outline (cr, part, geometry, theme);
    break;
  case REVE_PART_COST:
    reve_paint_cost (cr, part, theme);
    break;
  case REVE_PART_GRIP:
    reve_paint_grip (cr, part, theme);
    break;
  case REVE_PART_PEG:
    self.artist->paint_peg (cr, theme, geometry, part);
    break;
  case REVE_PART_BADGE:
    paint_badge (&self, part);
    break;
  case REVE_PART_CHEVRON:
    paint_chevron (&self, part);
    break;
  case REVE_PART_GHOST:
    paint_ghost (&self, part);
    break;
  case REVE_PART_DISK:
    paint_disk (&self, part);
    break;
  case REVE_PART_RING:
    paint_ring (&self, part);
    break;
  case REVE_PART_TAG:
    paint_tag (&self, part);
    break;
  case REVE_PART_ARROW:
    paint_arrow (&self, part);
    break;
  }

  cairo_restore (cr);
}

void
reve_paint_scene (cairo_t *cr,
                  const ReveScene *scene,
                  const ReveGeometry *geometry,
                  const ReveTheme *theme)
{
  RevePart parts[REVE_N_PARTS];

  reve_scene_list_parts (scene, geometry, parts);
  for (int slot = 0; slot < REVE_N_PARTS; slot++)
    reve_paint_part (cr, &parts[slot], geometry, theme);
}
