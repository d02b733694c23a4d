/* The board that a game is played on, by pointer, keys or screen reader.
 *
 * It plays the player's moves in the game, and animates whatever change it sees there: the game is
 * always ahead of the picture. It announces lifts and refusals, but not moves.
 *
 * Properties:
 *   game          the ReveGame shown
 *   look          "disks" or "cheeses"
 *   interactive   whether the player can move disks; TRUE by default
 *   speed         moves a second of the running playback, or 0, to pace the animation
 *
 * Signals:
 *   landed ()         the picture has caught up with the game after a move
 *   disk-rested (disk)   a disk has come down on a peg in the picture
 *   message (text)    why a move was refused, in plain text
 *   disk-lifted ()    the player is about to take a disk
 *   hand-changed ()   what is lifted, or what could be, may have changed
 *   edited ()         the player has changed the position given to reve_board_edit()
 */
#pragma once

#include <gtk/gtk.h>

#include "core/puzzle/reve-route.h"
#include "core/puzzle/reve-words.h"
#include "model/game/reve-game.h"
#include "ui/board/reve-celebration.h"

#define REVE_TYPE_BOARD (reve_board_get_type ())

G_DECLARE_FINAL_TYPE (ReveBoard, reve_board, REVE, BOARD, GtkWidget)

void reve_board_set_game (ReveBoard *self, ReveGame *game);

/* Each of these stands until it is set again; NULL or an empty set takes it away. */
void reve_board_set_hint (ReveBoard *self, const ReveMove *move);
void reve_board_set_bad_move (ReveBoard *self, const ReveMove *move);
void reve_board_set_dimmed (ReveBoard *self, ReveDisks parked, RevePegs out_of_use);

void reve_board_set_naming (ReveBoard *self, RevePegNaming naming);

/* Whether a disk is still on its way in the picture. If so, "landed" will follow. */
gboolean reve_board_is_moving (ReveBoard *self);

/* Does nothing where motion is to be reduced. The next move ends it. */
void reve_board_celebrate (ReveBoard *self, ReveCheer cheer);

/* How many disks are lifted, and the top one, or REVE_NO_DISK. */
int reve_board_get_lifted (ReveBoard *self, int *disk);

/* Lifts one more disk of the peg or one fewer, or goes on to the next stack that has been learned.
 * The editor swaps the disk for its neighbour. Returns whether anything is lifted. */
gboolean reve_board_resize_lift (ReveBoard *self, gboolean larger, gboolean to_learned);

/* For a lifted stack: "6 disks · 17 moves", and what else there is to know before the drop, or
 * NULL. */
char *reve_board_describe_lift (ReveBoard *self, char **note);

/* Whether any stack can be carried now. */
gboolean reve_board_has_grips (ReveBoard *self);

/* Returns whether there was a lifted disk to put back. */
gboolean reve_board_put_back (ReveBoard *self);

/* Lets the pegs' number keys work, in any keyboard layout, while the board is on screen and the
 * focus is in the scope, unless the focused widget wants them. */
void reve_board_listen_for_keys (ReveBoard *self, GtkWidget *scope);

/* For a board without a game: shows a position in which any disk may be put on any peg. */
void reve_board_edit (ReveBoard *self, const RevePosition *position, int goal_peg);

/* The rules that such a board draws. They do not bind whoever edits. */
void reve_board_set_rules (ReveBoard *self, ReveRules rules);
const RevePosition *reve_board_get_position (ReveBoard *self);
