/* One file to export, with a copy of all that goes into it, so that a worker can make it. */
#pragma once

#include "core/puzzle/reve-route.h"
#include "ui/export/reve-animation.h"
#include "ui/export/reve-booklet.h"

typedef enum {
  REVE_EXPORT_PNG,
  REVE_EXPORT_SVG,
  REVE_EXPORT_GIF,
  REVE_EXPORT_PDF,
  REVE_EXPORT_TEXT,
  REVE_EXPORT_CSV,
  REVE_EXPORT_JSON,
  REVE_N_EXPORT_FORMATS,
} ReveExportFormat;

/* Of the parts of an export, from 0: the pages of a PDF, or the moves of a GIF. Any other format
 * is one part. */
typedef struct {
  guint first;
  guint last;
} ReveExportRange;

typedef struct {
  ReveExportFormat format;
  RevePuzzle puzzle;
  RevePosition position; /* for a picture */

  /* For any other format, one of these two. */
  ReveTimeline *timeline;
  ReveRoute *route;
  guint64 lower_bound; /* of the puzzle */
  ReveExportRange range;

  /* For all but lists, which always number their pegs. */
  ReveLook look;
  RevePegNaming naming;

  double page_width; /* of a PDF, in points */
  double page_height;

  gboolean with_code; /* in a GIF */
  ReveLanguage language;
} ReveExport;

/* A file name's ending, such as "png". */
const char *reve_export_format_get_extension (ReveExportFormat format);

/* Whether it holds one position, and not moves. */
gboolean reve_export_format_is_picture (ReveExportFormat format);

guint
reve_export_format_count_parts (ReveExportFormat format, const RevePuzzle *puzzle, guint n_moves);

/* In one file. */
guint reve_export_format_get_most_parts (ReveExportFormat format);
gboolean reve_export_format_check_range (ReveExportFormat format,
                                         ReveExportRange range,
                                         guint n_parts,
                                         GError **error);

/* What such a file is, for someone who is choosing one. */
char *reve_export_format_describe (ReveExportFormat format, guint n_parts, gboolean with_code);

char *reve_export_suggest_name (const ReveExport *self);

/* Fails with G_IO_ERROR_CANCELLED soon after the progress is cancelled. */
GBytes *
reve_export_make_contents (const ReveExport *self, ReveExportProgress *progress, GError **error);

/* For one made with g_new0(). */
void reve_export_free (ReveExport *self);
