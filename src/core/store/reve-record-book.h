/* The best results for each puzzle that has been won.
 *
 * Only like is compared with like. Taking the whole stack from any peg to any other is one puzzle,
 * the classic one of its size; every other puzzle has records of its own; and aided games are kept
 * apart from unaided ones.
 */
#pragma once

#include "core/game/reve-game-state.h"
#include "core/puzzle/reve-bounds.h"
#include "core/store/reve-fields.h"

/* The fewest moves and the best time may come from different games. */
typedef struct {
  RevePuzzle puzzle;
  guint32 seed;      /* of the scramble that made the puzzle, or 0 */
  ReveOrigin origin; /* the level, day or Quick Game that it was last won as */
  gboolean aided;
  guint n_moves;
  guint64 clock_ms; /* 0 if the clock never ran */
  gboolean perfect; /* n_moves is the proven minimum */
} RevePuzzleRecord;

/* A GArray of RevePuzzleRecord, with the one last won at the end. */
GArray *reve_record_book_new (void);

/* NULL if there is none. */
const RevePuzzleRecord *
reve_record_book_find (GArray *book, const RevePuzzle *puzzle, gboolean aided);

/* Enters a game whose cursor is at its goal. */
void reve_record_book_add_win (GArray *book, const ReveGameState *game);

/* Settles which of a puzzle's records are perfect, as far as the bounds on its length allow.
 * Returns whether that changed any. */
gboolean reve_record_book_judge (GArray *book, const RevePuzzle *puzzle, ReveBounds bounds);

/* Keeps the better moves and the better time of each record. Returns whether that changed any. */
gboolean reve_record_book_merge (GArray *book, GArray *other);

/* The name of the field that begins a record in a file. */
#define REVE_RECORD_FIELD "puzzle"

void reve_record_write (const RevePuzzleRecord *self, GString *text);
RevePuzzleRecord reve_record_read (ReveFields *fields);
