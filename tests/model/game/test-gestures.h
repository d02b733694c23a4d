/* Plays as someone who knows the best splits, and carries whatever they have learned. */
#pragma once

#include "model/game/reve-game.h"

/* Moves the top disks of a peg in the fewest moves, and returns the gestures that it took. */
guint test_move_stack (ReveGame *game, int from, int n_disks, int to);
