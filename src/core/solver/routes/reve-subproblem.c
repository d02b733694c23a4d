#include "core/solver/routes/reve-subproblem.h"

#include <string.h>

ReveStacks
reve_stacks_of (const RevePosition *position)
{
  ReveStacks stacks;

  memcpy (stacks.on, position->pegs, sizeof stacks.on);
  return stacks;
}

ReveStacks
reve_stacks_tower (int peg)
{
  ReveStacks stacks = { 0 };

  stacks.on[peg] = reve_disks_first (REVE_MAX_DISKS);
  return stacks;
}

int
reve_stacks_peg_of (const ReveStacks *self, int disk)
{
  int peg = 0;

  while (peg < REVE_MAX_PEGS - 1 && !(self->on[peg] & reve_disks_only (disk)))
    peg++;

  return peg;
}

RevePegs
reve_stacks_pegs_of (const ReveStacks *self, ReveDisks disks)
{
  RevePegs pegs = 0;

  for (int peg = 0; peg < REVE_MAX_PEGS; peg++)
    pegs |= ((self->on[peg] & disks) != 0) << peg;

  return pegs;
}

int
reve_stacks_tower_peg (const ReveStacks *self, ReveDisks disks)
{
  RevePegs pegs = reve_stacks_pegs_of (self, disks);

  return pegs & (pegs - 1) ? REVE_NO_PEG : reve_pegs_leftmost (pegs);
}

ReveSubproblem
reve_subproblem_of (const RevePuzzle *puzzle)
{
  return (ReveSubproblem){ reve_stacks_of (&puzzle->start), reve_stacks_of (&puzzle->goal),
                           reve_disks_first (puzzle->start.n_disks),
                           reve_pegs_first (puzzle->start.n_pegs) };
}

ReveSubproblem
reve_subproblem_reverse (const ReveSubproblem *self)
{
  return (ReveSubproblem){ self->to, self->from, self->disks, self->pegs };
}

ReveDisks
reve_subproblem_get_unsettled (const ReveSubproblem *self)
{
  ReveDisks misplaced = 0;

  for (int peg = 0; peg < REVE_MAX_PEGS; peg++)
    misplaced |= self->from.on[peg] ^ self->to.on[peg];

  return self->disks & reve_disks_first (reve_disks_largest (misplaced & self->disks) + 1);
}

gboolean
reve_subproblem_as_transfer (const ReveSubproblem *self, ReveTransfer *transfer)
{
  ReveDisks disks = reve_subproblem_get_unsettled (self);
  int from = reve_stacks_tower_peg (&self->from, disks);
  int to = reve_stacks_tower_peg (&self->to, disks);

  if (disks != 0 && (from == REVE_NO_PEG || to == REVE_NO_PEG))
    return FALSE;

  *transfer = (ReveTransfer){ disks, MAX (from, 0), MAX (to, 0), self->pegs };
  return TRUE;
}

void
reve_route_append_reversed (ReveRoute *self, const ReveRoute *other)
{
  guint n_transfers;
  const ReveTransfer *transfers = reve_route_get_transfers (other, &n_transfers);

  while (n_transfers > 0) {
    ReveTransfer transfer = transfers[--n_transfers];

    reve_route_append_transfer (
      self, (ReveTransfer){ transfer.disks, transfer.to, transfer.from, transfer.usable });
  }
}
