/* The page that a game is played on: the board, and all that stands around it. Its keys work while
 * it is on screen, through the window's "play" actions.
 *
 * Properties:
 *   narrow           the toolbar takes two rows
 */
#pragma once

#include <adwaita.h>

#include "model/store/reve-records.h"

#define REVE_TYPE_PLAY_PAGE (reve_play_page_get_type ())

G_DECLARE_FINAL_TYPE (RevePlayPage, reve_play_page, REVE, PLAY_PAGE, AdwBin)

/* The page must be in its window. */
void reve_play_page_connect (RevePlayPage *self,
                             ReveSession *session,
                             ReveRecords *records,
                             GSettings *settings);

/* The timeline, for the window to put beside the page. */
GtkWidget *reve_play_page_get_sidebar (RevePlayPage *self);

/* Puts a bar across the top, above the figures. */
void reve_play_page_set_banner (RevePlayPage *self, GtkWidget *banner);

void reve_play_page_focus_board (RevePlayPage *self);

/* Goes by one line of code if code is shown, and otherwise by one move. Past the last move, it
 * shows the next one and then makes it. */
void reve_play_page_step (RevePlayPage *self, gboolean forward);
