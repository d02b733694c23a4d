/* The reason for a move, in words. */
#pragma once

#include "core/reve-route.h"

/* Why the first move of a route from the puzzle's start to its goal is made, as one sentence:
 * "Park disks 1–3 on peg 2, so that 4–6 can cross." or, off the Frame–Stewart route, "Clear the way
 * for disk 7 to go to peg 4." NULL if the route is empty. Cheap enough for the main thread. */
char *reve_explain_move (const RevePuzzle *puzzle, const ReveRoute *route);
