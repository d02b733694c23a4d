/* A subproblem: a part of a puzzle that can be solved on its own. Some disks go from one
 * arrangement to another over some pegs, on which every other disk is larger and stays where it is.
 */
#pragma once

#include "core/puzzle/reve-route.h"

/* The disks on each peg. It may hold more than a subproblem's disks, which the subproblem ignores.
 */
typedef struct {
  ReveDisks on[REVE_MAX_PEGS];
} ReveStacks;

typedef struct {
  ReveStacks from;
  ReveStacks to;
  ReveDisks disks;
  RevePegs pegs;
} ReveSubproblem;

static inline RevePegs
reve_pegs_only (int peg)
{
  return 1U << peg;
}

static inline gboolean
reve_pegs_have (RevePegs pegs, int peg)
{
  return (pegs >> peg) & 1U;
}

static inline int
reve_pegs_count (RevePegs pegs)
{
  return __builtin_popcount (pegs);
}

static inline int
reve_pegs_leftmost (RevePegs pegs)
{
  return pegs ? __builtin_ctz (pegs) : REVE_NO_PEG;
}

static inline RevePegs
reve_transfer_get_spares (ReveTransfer transfer)
{
  return transfer.usable & ~(reve_pegs_only (transfer.from) | reve_pegs_only (transfer.to));
}

/* Those of the disks that are smaller than this one. */
static inline ReveDisks
reve_disks_above (ReveDisks disks, int disk)
{
  return disks & reve_disks_first (MAX (disk, 0));
}

ReveStacks reve_stacks_of (const RevePosition *position);
ReveStacks reve_stacks_tower (int peg);
int reve_stacks_peg_of (const ReveStacks *self, int disk);

/* The pegs that hold any of the disks. */
RevePegs reve_stacks_pegs_of (const ReveStacks *self, ReveDisks disks);

/* The peg that holds all of the disks, or REVE_NO_PEG. */
int reve_stacks_tower_peg (const ReveStacks *self, ReveDisks disks);

ReveSubproblem reve_subproblem_of (const RevePuzzle *puzzle);
ReveSubproblem reve_subproblem_reverse (const ReveSubproblem *self);

/* The disks that have to move: the largest that is out of place, and all that are smaller. */
ReveDisks reve_subproblem_get_unsettled (const ReveSubproblem *self);

/* Whether the unsettled disks, if there are any, go as one stack from one peg to another. */
gboolean reve_subproblem_as_transfer (const ReveSubproblem *self, ReveTransfer *transfer);

/* Appends a route that is played from its end to its start. */
void reve_route_append_reversed (ReveRoute *self, const ReveRoute *other);
