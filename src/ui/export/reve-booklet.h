/* A list of moves as a PDF to print: a small numbered board for each move, and one for the end. */
#pragma once

#include "core/game/reve-timeline.h"
#include "core/puzzle/reve-words.h"
#include "ui/common/reve-look.h"
#include "ui/export/reve-progress.h"

/* In one file. A longer booklet is exported a range at a time. */
#define REVE_BOOKLET_MAX_PAGES 100

typedef struct {
  ReveLook look;
  RevePegNaming naming;
  double page_width; /* in points */
  double page_height;
  guint first_page; /* from 0 */
  guint last_page;
} ReveBookletOptions;

/* The same on any paper. */
guint reve_booklet_count_pages (const RevePuzzle *puzzle, guint n_moves);

/* Refuses a range that is backwards, past the end or too long. */
gboolean
reve_booklet_check_range (guint first_page, guint last_page, guint n_pages, GError **error);

/* May run in any thread. The lower bound is that of the whole puzzle, or 0 if none is known. */
GBytes *reve_booklet_render (const ReveTimeline *timeline,
                             guint64 lower_bound,
                             const ReveBookletOptions *options,
                             ReveExportProgress *progress,
                             GError **error);
