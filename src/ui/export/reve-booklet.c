#include "config.h"

#include "ui/export/reve-booklet.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"
#include "core/puzzle/reve-words.h"
#include "ui/board/reve-painter.h"
#include "ui/common/reve-draw.h"
#include "ui/export/reve-cairo-bytes.h"

/* In points. */
#define MARGIN 40
#define GUTTER 12
#define TITLE_SIZE 15
#define TEXT_SIZE 9
#define SMALL_SIZE 7

/* Boards are laid out at the size that they would have on a screen, and then reduced. */
#define BOARD_SCALE 0.55

typedef struct {
  int columns;
  int rows;
} Grid;

typedef struct {
  cairo_t *cr;
  const ReveTimeline *timeline;
  const ReveBookletOptions *options;
  ReveTheme theme;
  Grid grid;
  const char *summary;
  const char *puzzle_text;
} Booklet;

static Grid
grid_for (const RevePuzzle *puzzle)
{
  if (puzzle->start.n_disks > 24)
    return (Grid){ 2, 3 };

  if (puzzle->start.n_disks > 8 || puzzle->start.n_pegs > 5)
    return (Grid){ 2, 4 };

  return (Grid){ 3, 5 };
}

guint
reve_booklet_count_pages (const RevePuzzle *puzzle, guint n_moves)
{
  Grid grid = grid_for (puzzle);

  return n_moves / (grid.columns * grid.rows) + 1;
}

gboolean
reve_booklet_check_range (guint first_page, guint last_page, guint n_pages, GError **error)
{
  guint n_wanted = last_page - first_page + 1;

  if (first_page > last_page) {
    g_set_error_literal (error, REVE_ERROR, REVE_ERROR_INVALID,
                         _ ("The last page comes before the first"));
  } else if (last_page >= n_pages) {
    g_autofree char *page = reve_count_to_string (last_page + 1ULL);

    g_set_error (error, REVE_ERROR, REVE_ERROR_INVALID, _ ("There is no page %s"), page);
  } else if (n_wanted > REVE_BOOKLET_MAX_PAGES) {
    g_autofree char *count = reve_count_to_string (n_wanted);

    g_set_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
                 ngettext ("That would be %s page. Choose a range of at most %d.",
                           "That would be %s pages. Choose a range of at most %d.", n_wanted),
                 count, REVE_BOOKLET_MAX_PAGES);
  } else {
    return TRUE;
  }

  return FALSE;
}

static char *
summarize (const ReveTimeline *timeline, guint64 lower_bound)
{
  guint n_moves = reve_timeline_get_length (timeline);
  g_autofree char *count = reve_count_to_string (n_moves);

  if (!reve_timeline_ends_at_goal (timeline))
    return g_strdup_printf (
      ngettext ("An unfinished game of %s move", "An unfinished game of %s moves", n_moves), count);

  if (lower_bound == n_moves)
    return g_strdup_printf (ngettext ("A solution in %s move, proven shortest",
                                      "A solution in %s moves, proven shortest", n_moves),
                            count);

  return g_strdup_printf (ngettext ("A solution in %s move", "A solution in %s moves", n_moves),
                          count);
}

/* With spaces, so that a long one wraps between its numbers, and with any rules in words. */
static char *
spell_out (const RevePuzzle *puzzle)
{
  g_autofree char *compact = reve_puzzle_to_string (puzzle);
  GString *text = g_string_new (compact);

  g_string_replace (text, ",", ", ", 0);
  if (!reve_rules_are_free (puzzle->rules))
    g_string_append_printf (text, "\n%s", reve_describe_rules (puzzle->rules));

  return g_string_free (text, FALSE);
}

/* Centred at the top of an area, and wrapped to its width. Takes what it used off the area. */
static void
write_text (Booklet *self, ReveRect *area, const char *text, double size, PangoWeight weight)
{
  g_autoptr (PangoLayout) layout =
    reve_draw_layout_text (self->cr, &self->theme, text, size, weight);
  int height;

  pango_layout_set_width (layout, pango_units_from_double (area->width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, NULL, &height);

  reve_set_source_color (self->cr, self->theme.foreground, 1);
  cairo_move_to (self->cr, area->x, area->y);
  pango_cairo_show_layout (self->cr, layout);

  area->y += height;
  area->height -= height;
}

static void
paint_board (Booklet *self, const ReveScene *scene, ReveRect area)
{
  ReveGeometry geometry =
    reve_geometry_fit (&scene->position, scene->rules, self->options->look,
                       REVE_ROOM_ALL | reve_scene_get_goal_room (scene), self->theme.text_size,
                       area.width / BOARD_SCALE, area.height / BOARD_SCALE);

  cairo_save (self->cr);
  cairo_translate (self->cr, area.x, area.y);
  cairo_scale (self->cr, BOARD_SCALE, BOARD_SCALE);
  reve_paint_scene (self->cr, scene, &geometry, &self->theme);
  cairo_restore (self->cr);
}

/* A position of the timeline, with the move that is made from it. */
static void
paint_step (Booklet *self, guint index, ReveRect cell)
{
  ReveScene scene = reve_scene_of_puzzle (reve_timeline_get_puzzle (self->timeline));
  ReveRect area = reve_rect_grow (cell, -4);

  reve_draw_rounded_rect (self->cr, cell, 5);
  reve_set_source_color (self->cr, reve_color_shade (self->theme.background, -0.2), 1);
  cairo_set_line_width (self->cr, 0.5);
  cairo_stroke (self->cr);

  scene.position = reve_timeline_get_position (self->timeline, index);
  scene.naming = self->options->naming;

  if (index < reve_timeline_get_length (self->timeline)) {
    ReveMove move = reve_timeline_get_move (self->timeline, index);
    g_autofree char *number = reve_count_to_string (index + 1);
    g_autofree char *words = reve_describe_move (move, scene.naming);

    write_text (self, &area, number, TEXT_SIZE, PANGO_WEIGHT_BOLD);
    write_text (self, &area, words, SMALL_SIZE, PANGO_WEIGHT_NORMAL);
    scene.arrow = REVE_ARROW_HINT;
    scene.arrow_move = move;
  } else {
    write_text (self, &area,
                reve_timeline_ends_at_goal (self->timeline) ? _ ("Solved") : _ ("Last position"),
                TEXT_SIZE, PANGO_WEIGHT_BOLD);
    write_text (self, &area, "", SMALL_SIZE, PANGO_WEIGHT_NORMAL);
  }

  paint_board (self, &scene, area);
}

static void
paint_page (Booklet *self, guint page, guint n_pages)
{
  g_autofree char *number = reve_count_to_string (page + 1);
  g_autofree char *total = reve_count_to_string (n_pages);
  g_autofree char *footer = g_strdup_printf (_ ("Page %s of %s"), number, total);
  ReveRect area = reve_rect_grow (
    (ReveRect){ 0, 0, self->options->page_width, self->options->page_height }, -MARGIN);
  ReveRect foot = { area.x, area.y + area.height - SMALL_SIZE, area.width, SMALL_SIZE };
  Grid grid = self->grid;
  guint index = page * grid.columns * grid.rows;
  double width, height;

  cairo_pdf_surface_set_page_label (cairo_get_target (self->cr), number);
  write_text (self, &area, self->summary, TITLE_SIZE, PANGO_WEIGHT_BOLD);
  write_text (self, &area, self->puzzle_text, SMALL_SIZE, PANGO_WEIGHT_NORMAL);

  width = (area.width + GUTTER) / grid.columns;
  height = (foot.y - GUTTER - area.y) / grid.rows;
  for (int row = 0; row < grid.rows; row++)
    for (int column = 0;
         column < grid.columns && index <= reve_timeline_get_length (self->timeline); column++)
      paint_step (self, index++,
                  (ReveRect){ area.x + width * column, area.y + GUTTER + height * row,
                              width - GUTTER, height - GUTTER });

  write_text (self, &foot, footer, SMALL_SIZE, PANGO_WEIGHT_NORMAL);
  cairo_show_page (self->cr);
}

GBytes *
reve_booklet_render (const ReveTimeline *timeline,
                     guint64 lower_bound,
                     const ReveBookletOptions *options,
                     ReveExportProgress *progress,
                     GError **error)
{
  const RevePuzzle *puzzle = reve_timeline_get_puzzle (timeline);
  guint n_pages = reve_booklet_count_pages (puzzle, reve_timeline_get_length (timeline));
  g_autofree char *summary = summarize (timeline, lower_bound);
  g_autofree char *puzzle_text = spell_out (puzzle);
  Booklet self = { NULL,    timeline,   options, reve_theme_for_paper (), grid_for (puzzle),
                   summary, puzzle_text };
  cairo_surface_t *surface;
  GByteArray *file;

  if (!reve_booklet_check_range (options->first_page, options->last_page, n_pages, error))
    return NULL;

  file = g_byte_array_new ();
  surface = cairo_pdf_surface_create_for_stream (reve_cairo_bytes_write, file, options->page_width,
                                                 options->page_height);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, summary);
  self.cr = cairo_create (surface);
  self.theme.flat = TRUE;
  cairo_surface_destroy (surface);

  for (guint page = options->first_page; page <= options->last_page; page++) {
    paint_page (&self, page, n_pages);
    if (!reve_progress_report (progress, page - options->first_page + 1,
                               options->last_page - options->first_page + 1, error)) {
      cairo_destroy (self.cr);
      g_byte_array_unref (file);
      return NULL;
    }
  }

  return reve_cairo_bytes_finish_drawing (file, self.cr, error);
}
