#include "config.h"

#include "ui/export/reve-export.h"

#include <glib/gi18n.h>

#include "core/store/reve-list-writer.h"
#include "ui/export/reve-board-image.h"

const char *
reve_export_format_get_extension (ReveExportFormat format)
{
  static const char *const extensions[] = {
    [REVE_EXPORT_PNG] = "png",   [REVE_EXPORT_SVG] = "svg",  [REVE_EXPORT_GIF] = "gif",
    [REVE_EXPORT_PDF] = "pdf",   [REVE_EXPORT_TEXT] = "txt", [REVE_EXPORT_CSV] = "csv",
    [REVE_EXPORT_JSON] = "json",
  };

  return extensions[format];
}

gboolean
reve_export_format_is_picture (ReveExportFormat format)
{
  return format == REVE_EXPORT_PNG || format == REVE_EXPORT_SVG;
}

guint
reve_export_format_count_parts (ReveExportFormat format, const RevePuzzle *puzzle, guint n_moves)
{
  if (format == REVE_EXPORT_PDF)
    return reve_booklet_count_pages (puzzle, n_moves);

  return format == REVE_EXPORT_GIF ? n_moves : 1;
}

guint
reve_export_format_get_most_parts (ReveExportFormat format)
{
  if (format == REVE_EXPORT_PDF)
    return REVE_BOOKLET_MAX_PAGES;

  return format == REVE_EXPORT_GIF ? REVE_ANIMATION_MAX_MOVES : 1;
}

gboolean
reve_export_format_check_range (ReveExportFormat format,
                                ReveExportRange range,
                                guint n_parts,
                                GError **error)
{
  if (format == REVE_EXPORT_PDF)
    return reve_booklet_check_range (range.first, range.last, n_parts, error);

  return format != REVE_EXPORT_GIF ||
         reve_animation_check_range (range.first, range.last, n_parts, error);
}

char *
reve_export_format_describe (ReveExportFormat format, guint n_parts, gboolean with_code)
{
  g_autofree char *count = reve_count_to_string (n_parts);
  const char *descriptions[REVE_N_EXPORT_FORMATS] = {
    [REVE_EXPORT_PNG] = _ ("A picture for any program"),
    [REVE_EXPORT_SVG] = _ ("A picture that stays sharp at any size"),
    [REVE_EXPORT_GIF] = with_code ? _ ("An animation for a slide, with the code and its call stack")
                                  : _ ("An animation for a slide"),
    [REVE_EXPORT_TEXT] = _ ("A list with a sentence for each move"),
    [REVE_EXPORT_CSV] = _ ("A list for a spreadsheet"),
    [REVE_EXPORT_JSON] = _ ("A list for a program"),
  };

  if (format == REVE_EXPORT_PDF)
    return g_strdup_printf (
      ngettext ("%s page of small numbered boards", "%s pages of small numbered boards", n_parts),
      count);

  return g_strdup (descriptions[format]);
}

char *
reve_export_suggest_name (const ReveExport *self)
{
  const char *stem = self->route != NULL ? C_ ("file name", "Solution") : C_ ("file name", "Moves");

  if (reve_export_format_is_picture (self->format))
    stem = C_ ("file name", "Board");

  return g_strconcat (stem, ".", reve_export_format_get_extension (self->format), NULL);
}

static GBytes *
make_picture (const ReveExport *self, GError **error)
{
  ReveScene scene = reve_scene_of_puzzle (&self->puzzle);

  scene.position = self->position;
  scene.naming = self->naming;

  return self->format == REVE_EXPORT_PNG ? reve_board_image_png (&scene, self->look, error)
                                         : reve_board_image_svg (&scene, self->look, error);
}

static GBytes *
make_list (const ReveExport *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  ReveListFormat format = self->format == REVE_EXPORT_CSV    ? REVE_LIST_CSV
                          : self->format == REVE_EXPORT_JSON ? REVE_LIST_JSON
                                                             : REVE_LIST_TEXT;
  gboolean written;

  if (self->route != NULL)
    written = reve_list_write_route (stream, format, &self->puzzle, self->route, self->lower_bound,
                                     cancellable, error);
  else
    written = reve_list_write_timeline (stream, format, self->timeline,
                                        reve_timeline_get_length (self->timeline),
                                        self->lower_bound, cancellable, error);

  if (!written || !g_output_stream_close (stream, NULL, error))
    return NULL;

  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

static ReveTimeline *
unfold_route (const ReveExport *self)
{
  ReveTimeline *timeline = reve_timeline_new (&self->puzzle);
  ReveRouteIter iter;
  ReveMove move;

  reve_route_iter_init (&iter, self->route);
  while (reve_timeline_get_length (timeline) < REVE_MAX_MOVES &&
         reve_route_iter_next (&iter, &move))
    reve_timeline_append (timeline, move, REVE_AUTHOR_SOLVER);

  return timeline;
}

static GBytes *
draw_moves (const ReveExport *self, ReveExportProgress *progress, GError **error)
{
  g_autoptr (ReveTimeline) unfolded = self->route != NULL ? unfold_route (self) : NULL;
  const ReveTimeline *timeline = unfolded != NULL ? unfolded : self->timeline;
  ReveAnimationOptions animation = { self->look,       self->naming,    self->range.first,
                                     self->range.last, self->with_code, self->language };
  ReveBookletOptions booklet = { self->look,        self->naming,      self->page_width,
                                 self->page_height, self->range.first, self->range.last };

  if (self->format == REVE_EXPORT_GIF)
    return reve_animation_render (timeline, &animation, progress, error);

  return reve_booklet_render (timeline, self->lower_bound, &booklet, progress, error);
}

GBytes *
reve_export_make_contents (const ReveExport *self, ReveExportProgress *progress, GError **error)
{
  g_atomic_int_set (&progress->done, REVE_PROGRESS_UNKNOWN);

  if (reve_export_format_is_picture (self->format))
    return make_picture (self, error);
  if (self->format == REVE_EXPORT_GIF || self->format == REVE_EXPORT_PDF)
    return draw_moves (self, progress, error);

  return make_list (self, progress->cancellable, error);
}

void
reve_export_free (ReveExport *self)
{
  g_clear_pointer (&self->timeline, reve_timeline_free);
  g_clear_pointer (&self->route, reve_route_unref);
  g_free (self);
}
