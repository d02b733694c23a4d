/* The puzzle that a level or a day stands for. */
#pragma once

#include "core/game/reve-game-state.h"

/* FALSE for any other origin, and for a level or a day that does not exist. Any thread may call it.
 * A day's puzzle takes some milliseconds to make. par may be NULL. */
gboolean reve_origin_find_puzzle (ReveOrigin origin, RevePuzzle *puzzle, guint *par);

/* Takes from a game a level or a day that is not its puzzle. A Quick Game is taken at its word. */
void reve_origin_drop_if_false (ReveGameState *game);
