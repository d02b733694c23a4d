/* How each level, day and Quick Game has gone: its best finish, and the last day of help. */
#pragma once

#include "core/game/reve-game-state.h"
#include "core/store/reve-fields.h"

/* One finish is better than another if it has more stars, or as many and fewer moves. One without
 * stars says that the puzzle has been tried. */
typedef struct {
  ReveOrigin origin;
  int n_stars;
  guint n_moves;
  gboolean is_first_try; /* these stars came without help, and no attempt came before */
  guint32 helped_on;     /* a Julian day, or 0 */
  guint64 key;           /* tells the Quick Games of a grade apart; 0 for levels and days */
} ReveFinish;

/* A finish without stars. */
ReveFinish reve_finish_of (ReveOrigin origin, const RevePuzzle *puzzle);

/* A GArray of ReveFinish: the levels in their order, the days in theirs, and the Quick Games. */
GArray *reve_star_book_new (void);

/* The entry with the same origin and key, or NULL. */
const ReveFinish *reve_star_book_find (GArray *book, ReveFinish like);

/* Each keeps the better finish and the later help, and returns whether the book has changed. */
gboolean reve_star_book_add (GArray *book, ReveFinish finish);
gboolean reve_star_book_merge (GArray *book, GArray *other);

/* The name of the field that begins a finish in a file. */
#define REVE_FINISH_FIELD "finish"

void reve_finish_write (const ReveFinish *self, GString *text);
ReveFinish reve_finish_read (ReveFields *fields);
