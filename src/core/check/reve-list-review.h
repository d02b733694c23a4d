/* Whether a line that the reader skipped could have been meant as a move of the list beside it. */
#pragma once

#include "core/check/reve-list-replay.h"

#define REVE_MOST_VALUES_IN_A_MOVE 4 /* the step, the disk and two pegs */

typedef struct {
  const ReveCheckedList *list;
  const ReveMoves *moves;
  const ReveRun *run;
  const ReveWordingRole *usual; /* NULL for boards */
  guint n_legal;
  gboolean has_named_pegs;
  gboolean has_letters;
  guint crash_offset; /* of the entry that begins the message of a crash after a lone move */
  gboolean is_lone;   /* the list has one move */
  int n_moved;        /* disks */
  gboolean is_peg[REVE_UNSAID_PEG + 1];
  GHashTable *titles; /* the wordings that have spoken of the whole stack */
} ReveListReview;

typedef enum {
  REVE_SIDE_BEFORE,
  REVE_SIDE_INSIDE,
  REVE_SIDE_AFTER
} ReveSide;

/* The list must have a move. */
ReveListReview reve_list_review_begin (const ReveCheckedList *list);
void reve_list_review_clear (ReveListReview *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ReveListReview, reve_list_review_clear)

/* Takes the lines in their order. */
gboolean reve_list_review_is_doubt (ReveListReview *self, const ReveEntry *entry, ReveSide side);

/* Its line is counted from that of the entry before. */
static inline ReveEntry
reve_list_review_get_entry (const ReveListReview *self, guint offset)
{
  ReveEntry entry = { .next = offset };

  reve_transcript_next (self->run->transcript, &entry);
  return entry;
}
