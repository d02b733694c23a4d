#include "config.h"

#include "ui/board/reve-canvas.h"

#include "ui/board/reve-painter.h"

void
reve_canvas_clear (ReveCanvas *self)
{
  for (int slot = 0; slot < REVE_N_PARTS; slot++)
    g_clear_pointer (&self->nodes[slot], gsk_render_node_unref);
}

static GskRenderNode *
record_part (const RevePart *part, const ReveGeometry *geometry, const ReveTheme *theme)
{
  ReveRect rect = reve_part_get_bounds (part, geometry);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (rect.x, rect.y, rect.width, rect.height);
  GskRenderNode *node;

  /* Whole pixels, or a renderer that goes through a texture would blur it. */
  graphene_rect_round_extents (&bounds, &bounds);
  node = gsk_cairo_node_new (&bounds);

  if (part->kind != REVE_PART_NONE) {
    cairo_t *cr = gsk_cairo_node_get_draw_context (node);

    reve_paint_part (cr, part, geometry, theme);
    cairo_destroy (cr);
  }

  return node;
}

void
reve_canvas_snapshot (ReveCanvas *self,
                      GtkSnapshot *snapshot,
                      const ReveScene *scene,
                      const ReveGeometry *geometry,
                      const ReveTheme *theme)
{
  RevePart parts[REVE_N_PARTS];

  if (!reve_geometry_equal (&self->geometry, geometry) || !reve_theme_equal (&self->theme, theme)) {
    reve_canvas_clear (self);
    self->geometry = *geometry;
    self->theme = *theme;
  }

  reve_scene_list_parts (scene, geometry, parts);

  /* Empty slots get nodes too: GTK pairs the nodes of two frames in order, and repaints every pair
   * that differs. */
  for (int slot = 0; slot < REVE_N_PARTS; slot++) {
    if (self->nodes[slot] == NULL || !reve_part_equal (&self->parts[slot], &parts[slot])) {
      g_clear_pointer (&self->nodes[slot], gsk_render_node_unref);
      self->nodes[slot] = record_part (&parts[slot], geometry, theme);
      self->parts[slot] = parts[slot];
    }

    gtk_snapshot_append_node (snapshot, self->nodes[slot]);
  }
}
