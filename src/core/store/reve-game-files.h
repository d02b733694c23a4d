/* The folder games/, with one file for each kept game.
 *
 * A file that another instance of the program has written since this one saw it is neither replaced
 * nor removed: the game goes on in a file with a new name.
 */
#pragma once

#include "core/store/reve-kept-game.h"

#define REVE_GAMES_FOLDER "games"

/* A game of this many moves is not written again for a change of its cursor or clock, which go to a
 * bookmark beside it. Playing a million moves back would otherwise write gigabytes an hour. */
#define REVE_LONG_GAME 10000

typedef struct _ReveGameFiles ReveGameFiles;

/* Takes the data folder, which must outlive it. */
ReveGameFiles *reve_game_files_new (const char *folder);
void reve_game_files_free (ReveGameFiles *self);

void reve_game_files_load (ReveGameFiles *self, GPtrArray *news);

/* What the files should hold. Setting NULL removes a game. */
gboolean reve_game_files_has (ReveGameFiles *self, const char *name);
void reve_game_files_set (ReveGameFiles *self, const char *name, ReveKeptGame *game);

/* All those games, or only the ones that their files do not hold yet, newest first. */
GPtrArray *reve_game_files_list (ReveGameFiles *self, gboolean only_unsaved);

/* Makes the files so. If the folder has been deleted, it writes all of them again. */
gboolean reve_game_files_write (ReveGameFiles *self, GError **error);
