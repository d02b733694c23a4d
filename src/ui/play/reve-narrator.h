/* Tells a screen reader what a sighted player sees happen on Play: a new game, each move, and the
 * end of a playback. The board speaks of what is lifted, and the status line for itself. */
#pragma once

#include "ui/board/reve-board.h"
#include "ui/play/reve-scoreboard.h"

#define REVE_TYPE_NARRATOR (reve_narrator_get_type ())

G_DECLARE_FINAL_TYPE (ReveNarrator, reve_narrator, REVE, NARRATOR, GObject)

/* Make it before the board is given the game, so that it hears of a move first. The page must
 * outlive it. On a win it holds the news, which the win panel releases. */
ReveNarrator *reve_narrator_new (ReveSession *session,
                                 GtkWidget *page,
                                 ReveBoard *board,
                                 ReveScoreboard *scoreboard);

/* The goal and the rules. */
void reve_narrator_say_task (ReveNarrator *self);

/* The whole position, and the score. */
void reve_narrator_say_position (ReveNarrator *self);
