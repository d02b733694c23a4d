/* A player's results and unfinished games in one text, to take to another computer. docs/files.md
 * describes it.
 */
#pragma once

#include "core/store/reve-kept-game.h"
#include "core/store/reve-results.h"

typedef struct {
  GPtrArray *games; /* ReveKeptGame */
  ReveResults *results;
} ReveProgress;

void reve_progress_free (ReveProgress *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveProgress, reve_progress_free)

/* Fails if it would be too large to be read again. */
GBytes *reve_progress_write (const ReveProgress *self, GError **error);

/* Whether the text sets out to be such a file, sound or not, in any version. */
gboolean reve_progress_recognize (GBytes *text);

/* All of it or nothing. Fails with REVE_ERROR_NEWER_VERSION, or REVE_ERROR_INVALID and the line. */
ReveProgress *reve_progress_read (GBytes *bytes, GError **error);
