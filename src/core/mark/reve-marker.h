/* Marks a text as a teacher would: reads it, replays it, compares it with the shortest routes, and
 * says what there is to say. All of it blocks, so it belongs in a worker thread.
 */
#pragma once

#include "core/check/reve-list-reader.h"
#include "core/mark/reve-mark.h"

typedef struct {
  RevePuzzle puzzle; /* none is stated if its start has no pegs */
  gboolean requires_shortest;
} ReveAssignment;

static inline gboolean
reve_assignment_is_stated (const ReveAssignment *self)
{
  return self->puzzle.start.n_pegs > 0;
}

/* Holds a list to the puzzle, as --strict does. What says how to read it stays. */
void reve_assignment_apply (const ReveAssignment *self, ReveListOptions *options);

/* In the order in which they need a teacher's attention. */
typedef enum {
  REVE_MARKING_UNREADABLE,
  REVE_MARKING_ILLEGAL,
  REVE_MARKING_UNFINISHED,
  REVE_MARKING_TOO_LONG, /* solved, where it had to be shortest */
  REVE_MARKING_SOLVED,
} ReveMarkingStatus;

/* Its sentences are translated plain text, and name no options. */
typedef struct {
  ReveMarkingStatus status;
  char *verdict;  /* one sentence */
  GStrv feedback; /* for the student; empty for a shortest solution */

  ReveCheckedList *list; /* NULL if the text cannot be read, */
  GError *error;         /* and then why */
  ReveListHelp help;
  ReveMark mark;
} ReveMarking;

void reve_marking_free (ReveMarking *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveMarking, reve_marking_free)

/* The whole job for one text, within a second or two. Never NULL. */
ReveMarking *
reve_mark_text (GBytes *text, const ReveAssignment *assignment, GCancellable *cancellable);

/* For many texts: it searches their puzzle once, and keeps the solver's tables. */
typedef struct _ReveMarker ReveMarker;

ReveMarker *reve_marker_new (gboolean requires_shortest);
void reve_marker_free (ReveMarker *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveMarker, reve_marker_free)

ReveMarking *reve_marker_mark (ReveMarker *self,
                               GInputStream *stream,
                               const ReveListOptions *options,
                               GCancellable *cancellable);

/* The two steps apart, for a caller that searches the puzzle itself. A marking that has a list is
 * complete only after the second. */
ReveMarking *
reve_marking_read (GInputStream *stream, const ReveListOptions *options, GCancellable *cancellable);
void reve_marking_judge (ReveMarking *self, ReveMark mark, gboolean requires_shortest);

/* Of a file that could not be opened. Takes the error. */
ReveMarking *reve_marking_new_failed (GError *error);
