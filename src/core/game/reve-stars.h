/* The stars of a level, a day's puzzle or a Quick Game: the fewer of what its moves and its help
 * allow. */
#pragma once

#include "core/game/reve-game-state.h"

#define REVE_MAX_STARS 3

/* The most moves that earn two stars: a fifth more than par. */
guint64 reve_stars_get_two_star_moves (guint64 par);

/* Three for par, and one for any finish. */
int reve_stars_for_moves (guint64 n_moves, guint64 par);

/* Two after any help, one after a move that a hint made, and none after Auto Solve. */
int reve_stars_for_help (const ReveGameState *state);

/* For finishing the game in so many moves. */
int reve_stars_for_finish (const ReveGameState *state, guint64 n_moves, guint64 par);
