/* How far a position is from the gate: the move that puts the largest disk on its goal peg.
 *
 * Every route passes the gate, so both sides of a search can head for it. The heuristic of a
 * position is a lower bound on the moves until it is through, or, once the largest disk is home,
 * minus a lower bound on the moves back to the gate. No move changes the heuristic by more than
 * one.
 */
#pragma once

#include "core/solver/search/reve-pair-list.h"
#include "core/solver/search/reve-pattern-database.h"

typedef struct _ReveGate ReveGate;

/* For a search over the large disks, the gate's database solves a smaller puzzle completely: the
 * largest disks, and one stand-in for the others, whose moves count once for each of them. The
 * heuristic is the mean of that puzzle's cost with the stand-in on the peg of each in turn: the
 * rest, plus the cost by the peg of each small disk, divided by the weight and rounded down. */
typedef struct {
  gint16 by_peg[REVE_MAX_LAYOUT_PEGS];
  gint16 rest; /* for the large disks that it stands in for */
} ReveStandIn;

/* Its pattern database is for pattern_disks disks. Under restricted rules it has none, and the
 * heuristic is 0. NULL if memory or time runs out. */
ReveGate *reve_gate_new (const RevePuzzle *puzzle,
                         int n_small,
                         int pattern_disks,
                         const ReveKernels *kernels,
                         ReveBudget *budget);
void reve_gate_free (ReveGate *self);

/* For a gate without small disks: the sum of the exact costs of groups of disks. */
int reve_gate_get_heuristic (const ReveGate *self, const RevePosition *position);

/* For a gate with small disks, which the position must leave out. If it is negated, its heuristic
 * cancels the other exactly. */
ReveStandIn
reve_gate_get_stand_in (const ReveGate *self, const RevePosition *position, gboolean is_negated);

/* 0 under restricted rules. */
int reve_gate_get_weight (const ReveGate *self);

/* Whether a shortest route may need this move, on its way to the goal. */
gboolean reve_gate_allows (const ReveGate *self, ReveMove move);
