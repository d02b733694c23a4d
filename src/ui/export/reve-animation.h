/* A stretch of moves as a GIF for a slide: the disks travel as on the board, under a caption, and
 * if wanted beside the code and its call stack.
 */
#pragma once

#include "core/game/reve-timeline.h"
#include "core/learn/reve-program.h"
#include "core/puzzle/reve-words.h"
#include "ui/common/reve-look.h"
#include "ui/export/reve-progress.h"

#define REVE_ANIMATION_MAX_MOVES 500
#define REVE_ANIMATION_WIDTH 960

typedef struct {
  ReveLook look;
  RevePegNaming naming;
  guint first_move; /* from 0 */
  guint last_move;
  gboolean with_code; /* which is left out if the moves are not the program's */
  ReveLanguage language;
} ReveAnimationOptions;

/* Refuses a range that is backwards, past the end or too long. */
gboolean
reve_animation_check_range (guint first_move, guint last_move, guint n_moves, GError **error);

/* May run in any thread. */
GBytes *reve_animation_render (const ReveTimeline *timeline,
                               const ReveAnimationOptions *options,
                               ReveExportProgress *progress,
                               GError **error);
