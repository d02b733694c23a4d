/* The timeline as a list that follows the cursor, and moves it to a row that is clicked. A carried
 * stack is one row, which unfolds into its moves.
 *
 * It has widgets only for the rows on screen. GtkListView keeps two hundred, and refilling those
 * takes longer than a frame of a fast playback.
 */
#pragma once

#include <gtk/gtk.h>

#include "model/session/reve-session.h"

#define REVE_TYPE_MOVE_LIST (reve_move_list_get_type ())

G_DECLARE_FINAL_TYPE (ReveMoveList, reve_move_list, REVE, MOVE_LIST, GtkWidget)

void reve_move_list_connect (ReveMoveList *self, ReveSession *session);
