/* The reasons for moves, and the phases of a Frame–Stewart route, in the user's language. */
#pragma once

#include "core/learn/reve-phase.h"
#include "core/puzzle/reve-words.h"

/* Why the first move of a route from the puzzle's start to its goal is made, as one sentence:
 * "Park disks 1–3 on peg 2, so that 4–6 can cross." or, off the Frame–Stewart route and under
 * restricted rules, "Clear the way for disk 7 to go to peg 4." NULL if the route is empty. Cheap
 * enough for the main thread. */
char *reve_explain_move (const RevePuzzle *puzzle, const ReveRoute *route, RevePegNaming naming);

/* The first of those two kinds of sentence, or else NULL. */
char *reve_explain_stage (const RevePuzzle *puzzle, const ReveRoute *route, RevePegNaming naming);

/* "Park 1–3", and "Move 1–6" for the root. */
char *reve_describe_phase (const RevePhase *phase);

/* "Peg 1 to 2 via 3, 4" */
char *reve_describe_phase_pegs (const RevePhase *phase, RevePegNaming naming);
