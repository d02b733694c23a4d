/* The games that are kept: the one on the table, the previous one, and every unfinished one. It
 * watches a game, and names each that comes on the table. ReveStore writes them to files.
 *
 * Signals:
 *   stored (game)    a ReveKeptGame is new, or has taken the place of the one of its name
 *   removed (name)
 */
#pragma once

#include "core/store/reve-kept-game.h"
#include "model/game/reve-clock.h"

#define REVE_TYPE_SHELF (reve_shelf_get_type ())

G_DECLARE_FINAL_TYPE (ReveShelf, reve_shelf, REVE, SHELF, GObject)

ReveShelf *reve_shelf_new (ReveGame *game, ReveClock *clock);

/* Takes in the games of earlier runs, newest first, and puts the newest two on the table. */
void reve_shelf_restore (ReveShelf *self, GPtrArray *games);

/* Takes in games from elsewhere without losing a move of any. Returns how many had new moves. */
guint reve_shelf_import (ReveShelf *self, GPtrArray *games);

/* Stores the game on the table, if it has changed. */
void reve_shelf_update (ReveShelf *self);

/* Says that the player gives up the game on the table, which is about to be replaced. */
void reve_shelf_abandon (ReveShelf *self);

/* The unfinished games as of the last update, newest first. The caller frees the array. */
GPtrArray *reve_shelf_list_unfinished (ReveShelf *self);

/* The newest of them for a level or a day. NULL if there is none, and for any other origin. */
ReveKeptGame *reve_shelf_find (ReveShelf *self, ReveOrigin origin);

gboolean reve_shelf_is_on_table (ReveShelf *self, const ReveKeptGame *game);

/* Puts a game on the table, unless it is there. */
void reve_shelf_resume (ReveShelf *self, ReveKeptGame *game);

/* For a game that is not on the table. Putting it back undoes the discard. */
void reve_shelf_discard (ReveShelf *self, ReveKeptGame *game);
void reve_shelf_put_back (ReveShelf *self, ReveKeptGame *game);
