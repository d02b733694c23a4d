/* The Puzzles page: Today's Puzzle, Quick Game, the ladder of levels and the records. It starts
 * games in the session, and the window then turns to the board.
 */
#pragma once

#include <adwaita.h>

#include "model/store/reve-store.h"

#define REVE_TYPE_PUZZLES_PAGE (reve_puzzles_page_get_type ())

G_DECLARE_FINAL_TYPE (RevePuzzlesPage, reve_puzzles_page, REVE, PUZZLES_PAGE, GtkWidget)

/* The chapters below the first screen are added one a frame, so that the page opens at once. */
GtkWidget *reve_puzzles_page_new (ReveSession *session, ReveStore *store, GSettings *settings);

/* In place of the levels, until the page is left. */
void reve_puzzles_page_show_records (RevePuzzlesPage *self);
