/* How far a position is from the gate: the move that puts the largest disk on its goal peg.
 *
 * Every route passes the gate, so both sides of a search can head for it. The lead of a position is
 * a lower bound on the moves until it is through, or, once the largest disk is home, minus a lower
 * bound on the moves back to the gate. No move changes the lead by more than one.
 */
#pragma once

#include "core/reve-position.h"
#include "core/search/reve-budget.h"

#define REVE_MAX_GROUP_SIZE 12

typedef struct _ReveGate ReveGate;

/* The lead ignores the n_ignored smallest disks. It adds up the exact costs of groups of the
 * others, from a table of pegs^group_size bytes. NULL if memory or time runs out. */
ReveGate *
reve_gate_new (const RevePosition *goal, int n_ignored, int group_size, ReveBudget *budget);
void reve_gate_free (ReveGate *self);

int reve_gate_get_lead (const ReveGate *self, const RevePosition *position);

/* Whether a shortest route may need this move, on its way to the goal. */
gboolean reve_gate_allows (const ReveGate *self, ReveMove move);
