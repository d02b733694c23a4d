/* All that a player has achieved, and its text in records.txt, which docs/files.md describes. */
#pragma once

#include "core/game/reve-learned-stacks.h"
#include "core/store/reve-record-book.h"
#include "core/store/reve-star-book.h"

#define REVE_RESULTS_VERSION 3

typedef struct {
  GArray *records; /* see reve-record-book.h */
  GArray *stars;   /* see reve-star-book.h */
  ReveLearnedStacks stacks;
} ReveResults;

ReveResults *reve_results_new (void);
ReveResults *reve_results_copy (const ReveResults *self);
void reve_results_free (ReveResults *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveResults, reve_results_free)

/* Keeps the better of each result, and returns whether that changed any. */
gboolean reve_results_merge (ReveResults *self, const ReveResults *other);

GBytes *reve_results_write (const ReveResults *self);

/* Merges in every sound entry of the rest of the text, even if it then fails with
 * REVE_ERROR_INVALID and the line of the first bad one. With REVE_ERROR_NEWER_VERSION it takes
 * nothing. */
gboolean reve_results_read (ReveResults *self, ReveFields fields, GError **error);
