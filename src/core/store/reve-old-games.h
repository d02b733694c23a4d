/* Moves in the games of the releases that had no games/ folder. They are in game.reve,
 * previous.reve, next.reve and bookmark.txt, in sets of those such as game-instance-2.reve and
 * game-v1.reve, and in unfinished-N.reve.
 */
#pragma once

#include "core/store/reve-game-files.h"

/* The files must have been loaded. The old ones go only once every game is in a new one, and a move
 * that was cut short is completed by the next. */
void reve_old_games_move_in (const char *folder, ReveGameFiles *files, GPtrArray *news);
