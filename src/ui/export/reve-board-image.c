#include "config.h"

#include "ui/export/reve-board-image.h"

#include <cairo-svg.h>

#include "ui/board/reve-painter.h"
#include "ui/export/reve-cairo-bytes.h"

#define COLUMN_WIDTH 220
#define PNG_SCALE 2

static int
image_width (const ReveScene *scene)
{
  return COLUMN_WIDTH * scene->position.n_pegs;
}

/* Tall enough for every disk to bear its number. */
static int
image_height (const ReveScene *scene)
{
  int n_disks = scene->position.n_disks;
  int height = CLAMP (140 + 34 * n_disks, 320, MAX (520, 220 + 14 * n_disks));

  return reve_scene_has_pattern (scene) ? height * 5 / 3 : height;
}

static void
paint (cairo_t *cr, const ReveScene *scene, ReveLook look)
{
  ReveTheme theme = reve_theme_for_paper ();
  ReveGeometry geometry = reve_geometry_fit (
    &scene->position, scene->rules, look, REVE_ROOM_PEG_NUMBERS | reve_scene_get_goal_room (scene),
    theme.text_size, image_width (scene), image_height (scene));

  reve_set_source_color (cr, theme.background, 1);
  cairo_paint (cr);
  reve_paint_scene (cr, scene, &geometry, &theme);
}

GBytes *
reve_board_image_png (const ReveScene *scene, ReveLook look, GError **error)
{
  GByteArray *file = g_byte_array_new ();
  cairo_surface_t *surface = cairo_image_surface_create (
    CAIRO_FORMAT_RGB24, image_width (scene) * PNG_SCALE, image_height (scene) * PNG_SCALE);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_scale (cr, PNG_SCALE, PNG_SCALE);
  paint (cr, scene, look);

  status = cairo_status (cr);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, reve_cairo_bytes_write, file);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return reve_cairo_bytes_finish (file, status, error);
}

GBytes *
reve_board_image_svg (const ReveScene *scene, ReveLook look, GError **error)
{
  GByteArray *file = g_byte_array_new ();
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (
    reve_cairo_bytes_write, file, image_width (scene), image_height (scene));
  cairo_t *cr = cairo_create (surface);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  cairo_surface_destroy (surface);
  paint (cr, scene, look);

  return reve_cairo_bytes_finish_drawing (file, cr, error);
}
