/* A list that has been read and replayed. */
#pragma once

#include "core/game/reve-timeline.h"
#include "core/puzzle/reve-words.h"

/* Where something stands in the text. */
typedef struct {
  guint line;  /* from 1; 0 for nowhere */
  char *quote; /* NULL far into a long list */
} ReveListPlace;

/* The first illegal move. It follows the last move of the timeline. */
typedef struct {
  guint line;       /* from 1 */
  guint number;     /* of the move, from 1 */
  ReveMove move;    /* its disk and pegs may be ones that the puzzle does not have */
  const char *code; /* the same in every language and release: "onto-smaller" */
  char *reason;     /* translated: "Disk 5 cannot go on disk 2" */
  char *own_reason; /* the same in the list's names, and without what follows */

  /* If each move takes the top disk, whatever its number: how many are legal, and where they lead.
   * It is 0 unless that gets the list clearly farther. */
  guint n_legal_by_pegs;
  RevePosition end_by_pegs;
} ReveListFault;

typedef struct _ReveListOrigin ReveListOrigin;

typedef struct {
  ReveTimeline *timeline; /* the puzzle and the moves before any fault, by REVE_AUTHOR_IMPORT */
  ReveListFault *fault;   /* NULL if every move is legal */
  gboolean solved; /* every move is legal and the last leaves the goal, and no crash casts doubt on
                      the size */
  gboolean is_guessed; /* the moves have said what the size, the start or the goal is */
  int n_disks_solved;  /* if it solves the puzzle for another number of disks than was asked for */
  ReveListPlace crash; /* the message with which its program died */

  char *notation;    /* as a pattern, or "boards" */
  guint n_skipped;   /* lines */
  GStrv assumptions; /* translated sentences in plain text; never NULL */
  ReveNames names;   /* the list's own */

  /* Of all its moves, those after a fault included. */
  guint n_listed;
  guint pegs_named;
  ReveDisks disks_named; /* 0 unless every move names its disk */

  ReveListOrigin *origin;
} ReveCheckedList;

void reve_checked_list_free (ReveCheckedList *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveCheckedList, reve_checked_list_free)

/* Whether it calls its pegs A, B, C from the left, so that a board should. */
gboolean reve_checked_list_has_letters (const ReveCheckedList *self);

/* Where a listed move stands; or, for n_listed, the line that follows the last. The caller frees
 * the quote. */
ReveListPlace reve_checked_list_locate (const ReveCheckedList *self, guint index);
