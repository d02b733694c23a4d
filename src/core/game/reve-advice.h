/* What a hint can tell short of the next move, and what sets a detour apart. */
#pragma once

#include "core/game/reve-distances.h"
#include "core/puzzle/reve-words.h"

typedef enum {
  REVE_PAR_POSSIBLE,
  REVE_PAR_MISSED,           /* by the move after the last position on par */
  REVE_PAR_MISSED_SOMEWHERE, /* by that move or a later one */
  REVE_PAR_UNPROVEN,
} ReveParVerdict;

typedef struct {
  ReveParVerdict verdict;
  guint last_on_par; /* as far as is known; the start always is */
} ReveParCheck;

/* Whether the moves up to a position still lie on a shortest route. It says only what is proven. */
ReveParCheck reve_par_check (const ReveDistances *distances, guint index);

/* A position that a route comes to, and that is worth aiming for. */
typedef struct {
  RevePosition position;
  int disk; /* is about to move there; REVE_NO_DISK at the goal */
} ReveMoment;

/* Just before the next move of the largest disk that still moves or, if that is where the route
 * begins, the next such moment. The route must have a move. */
ReveMoment reve_moment_find (const RevePuzzle *puzzle, const ReveRoute *route);

/* "Disk 6 has to reach peg 4. Before that, disk 5 has to get to peg 2." */
char *
reve_describe_next_aim (const RevePuzzle *puzzle, const ReveRoute *route, RevePegNaming naming);

/* Compares a whole timeline with the shorter route that leaves it at a position, by the largest
 * disk that they do not move equally often: "Your route moves disk 3 twice. The shorter one moves
 * it once." NULL if there is no such disk. */
char *reve_describe_detour (const ReveTimeline *timeline, guint index, const ReveRoute *shorter);
