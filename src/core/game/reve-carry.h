/* What one gesture does: it lifts the top disks of a peg, and drops them on another.
 *
 * Under free rules a stack goes by the cheapest way that the player has learned. Under other rules
 * only one disk can go, by the fewest steps over pegs that can take it. Every move counts.
 */
#pragma once

#include "core/game/reve-learned-stacks.h"
#include "core/puzzle/reve-words.h"

typedef enum {
  REVE_CARRY_LEGAL,
  REVE_CARRY_ILLEGAL_MOVE, /* of a single disk, which has no clear path either */
  REVE_CARRY_NOT_FREE,
  REVE_CARRY_ONTO_SMALLER,
  REVE_CARRY_NO_SPARE,
  REVE_CARRY_NOT_LEARNED,
  REVE_CARRY_TOO_LONG,
} ReveCarryVerdict;

typedef struct {
  ReveCarryVerdict verdict;
  ReveDisks disks;
  int from;
  int to;
  RevePegs open;  /* the other pegs that are empty, or have a larger disk on top */
  int n_pegs;     /* of the learned way that a stack takes */
  guint64 length; /* in moves; 0 without a way */
} ReveCarry;

/* Judges taking so many disks from the top of a peg at the puzzle's start. The pegs must differ,
 * and the disks be there. Room is how many moves the timeline can still take. */
ReveCarry reve_carry_plan (const RevePuzzle *puzzle,
                           const ReveLearnedStacks *learned,
                           int from,
                           int n_disks,
                           int to,
                           guint room);

/* The moves of a legal carry that was planned for this puzzle. */
ReveRoute *reve_carry_to_route (const ReveCarry *self, const RevePuzzle *puzzle);

/* Why it is refused, and what it would take. NULL if it is legal. */
char *
reve_carry_describe_refusal (const ReveCarry *self, const RevePuzzle *puzzle, RevePegNaming naming);

/* Whether it is legal, and its open pegs allow a cheaper way that is not learned yet. */
gboolean reve_carry_has_cheaper_way (const ReveCarry *self);

/* NULL without one. */
char *reve_carry_describe_cheaper_way (const ReveCarry *self);

/* For a group of a timeline: "6 disks carried from peg 1 to peg 2 in 17 moves". */
char *reve_describe_gesture (const ReveTimeline *timeline, ReveStretch group, RevePegNaming naming);
