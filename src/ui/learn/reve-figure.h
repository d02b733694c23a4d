/* What the figures of the Learn page have in common. */
#pragma once

#include "model/game/reve-playback.h"
#include "ui/board/reve-board.h"

/* Puts a game on a board with lettered pegs, as in the code, and returns a playback for it that
 * pauses once the card that holds the board is hidden or scrolled out of sight. The board owns it.
 */
RevePlayback *reve_figure_attach_playback (ReveBoard *board, ReveGame *game);

/* Scrolls the nearest scrolled window just far enough to show a widget in it. */
void reve_figure_reveal (GtkWidget *widget);

/* A label that wraps. */
GtkLabel *reve_figure_new_label (const char *css_class);

void reve_figure_set_css_class (GtkWidget *widget, const char *css_class, gboolean wanted);

/* Each of these frees the text. */
void reve_figure_take_text (GtkLabel *label, char *text);
void reve_figure_take_accessible (GtkWidget *widget, GtkAccessibleProperty property, char *text);

/* A long count wraps, where it must, after a separator of its digits. */
void reve_figure_set_count (GtkLabel *label, guint64 count);

/* Makes a button or a row start a game. */
void reve_figure_offer_puzzle (GtkActionable *actionable, const RevePuzzle *puzzle);

/* Makes a button start a game with the Code view open. */
void reve_figure_offer_code (GtkActionable *actionable, const RevePuzzle *puzzle);

/* "15 disks", "4 pegs" */
char *reve_figure_describe_disks (int n_disks);
char *reve_figure_describe_pegs (int n_pegs);

/* "proven" or "best known" */
const char *reve_figure_describe_proof (gboolean proven);
