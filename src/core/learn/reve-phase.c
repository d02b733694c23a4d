#include "core/learn/reve-phase.h"

#include "core/puzzle/reve-bounds.h"
#include "core/puzzle/reve-frame-stewart.h"
#include "core/solver/routes/reve-subproblem.h"

ReveRecursion
reve_recursion_with_split (ReveTransfer whole, int split)
{
  ReveRecursion self = { .whole = whole, .n_calls = 1 };

  reve_transfer_split (whole, split, reve_transfer_get_park (whole), self.calls[0].stages);
  return self;
}

ReveRecursion
reve_recursion_halving (ReveTransfer whole)
{
  return (ReveRecursion){ .whole = whole, .halves = TRUE };
}

gboolean
reve_recursion_through (const RevePuzzle *puzzle,
                        ReveParking parking,
                        ReveRecursion *self,
                        guint64 *n_made)
{
  ReveRoutePlace place;

  if (!reve_rules_are_free (puzzle->rules) || !reve_route_place_find (puzzle, parking, &place))
    return FALSE;

  *self = (ReveRecursion){ .whole = place.whole, .n_calls = place.depth };
  *n_made = 0;
  for (int depth = 0; depth < place.depth; depth++) {
    self->calls[depth] = place.calls[depth];
    for (ReveStage stage = REVE_STAGE_PARK; stage < place.calls[depth].stage; stage++)
      *n_made += reve_transfer_length (place.calls[depth].stages[stage]);
  }

  return TRUE;
}

ReveRecursion *
reve_recursion_copy (const ReveRecursion *self)
{
  if (self->choices != NULL)
    g_array_ref (self->choices);

  return g_memdup2 (self, sizeof *self);
}

void
reve_recursion_clear (ReveRecursion *self)
{
  g_clear_pointer (&self->choices, g_array_unref);
}

void
reve_recursion_free (ReveRecursion *self)
{
  reve_recursion_clear (self);
  g_free (self);
}

static gboolean
transfer_equal (ReveTransfer a, ReveTransfer b)
{
  return a.disks == b.disks && a.from == b.from && a.to == b.to && a.usable == b.usable &&
         a.parking == b.parking;
}

gboolean
reve_recursion_equal (const ReveRecursion *a, const ReveRecursion *b)
{
  if (!transfer_equal (a->whole, b->whole) || a->halves != b->halves || a->n_calls != b->n_calls ||
      a->choices != b->choices)
    return FALSE;

  for (int depth = 0; depth < a->n_calls; depth++)
    if (a->calls[depth].stage != b->calls[depth].stage ||
        !transfer_equal (a->calls[depth].stages[0], b->calls[depth].stages[0]))
      return FALSE;

  return TRUE;
}

static guint64
measure_halving (int n_pegs, int n_disks)
{
  if (n_pegs == 3 || n_disks <= 1)
    return reve_frame_stewart_length (n_pegs, n_disks);

  return 2 * measure_halving (n_pegs, n_disks / 2) +
         measure_halving (n_pegs - 1, n_disks - n_disks / 2);
}

/* Calls below the first all split at the best, so only the root's length depends on them. */
static guint64
measure (const ReveRecursion *self, ReveTransfer transfer)
{
  if (self->halves)
    return measure_halving (reve_pegs_count (transfer.usable), reve_disks_count (transfer.disks));

  return reve_transfer_length (transfer);
}

static void
follow_choice (const ReveRecursion *self, RevePhase *phase, guint index)
{
  if (index != REVE_NO_CHOICE) {
    phase->choice = &g_array_index (self->choices, RevePhaseChoice, index);
    phase->length = phase->choice->length;
  }
}

RevePhase
reve_recursion_get_root (const ReveRecursion *self)
{
  RevePhase root = { .transfer = self->whole, .on_calls = self->n_calls > 0 };

  if (self->choices != NULL)
    follow_choice (self, &root, self->choices->len - 1);
  else if (!root.on_calls)
    root.length = measure (self, self->whole);
  for (int stage = 0; root.on_calls && stage < REVE_N_STAGES; stage++)
    root.length = reve_count_add (root.length, measure (self, self->calls[0].stages[stage]));

  return root;
}

void
reve_recursion_divide (const ReveRecursion *self,
                       const RevePhase *phase,
                       RevePhase children[REVE_N_STAGES])
{
  const ReveOpenTransfer *call = phase->on_calls ? &self->calls[phase->depth] : NULL;
  ReveTransfer transfer = phase->transfer;
  ReveTransfer own[REVE_N_STAGES];
  const ReveTransfer *stages = call ? call->stages : own;
  guint64 first = phase->first;

  if (phase->choice != NULL)
    reve_transfer_split (transfer, phase->choice->split, phase->choice->spare, own);
  else if (call == NULL && self->halves && reve_pegs_count (transfer.usable) > 3)
    reve_transfer_split (transfer, reve_disks_count (transfer.disks) / 2,
                         reve_transfer_get_park (transfer), own);
  else if (call == NULL)
    reve_transfer_split_best (transfer, own);

  for (ReveStage stage = REVE_STAGE_PARK; stage < REVE_N_STAGES; stage++) {
    children[stage] = (RevePhase){
      .transfer = stages[stage],
      .first = first,
      .length = measure (self, stages[stage]),
      .depth = phase->depth + 1,
      .stage = stage,
      .on_calls = call != NULL && call->stage == stage && phase->depth + 1 < self->n_calls,
    };
    if (phase->choice != NULL)
      follow_choice (self, &children[stage], phase->choice->stages[stage]);
    first += children[stage].length;
  }
}

void
reve_recursion_get_path (const ReveRecursion *self, guint64 index, RevePhasePath *path)
{
  RevePhase *phase = path->phases;

  *phase = reve_recursion_get_root (self);
  while (!reve_phase_is_move (phase)) {
    RevePhase children[REVE_N_STAGES];
    ReveStage stage = REVE_STAGE_GATHER;

    reve_recursion_divide (self, phase, children);
    while (stage > REVE_STAGE_PARK && index < children[stage].first)
      stage--;
    *++phase = children[stage];
  }

  path->length = phase->depth + 1;
}

void
reve_phase_path_get_parked (const RevePhasePath *self, ReveDisks *disks, RevePegs *pegs)
{
  *disks = 0;
  *pegs = 0;

  for (int depth = 1; depth < self->length; depth++) {
    ReveTransfer outer = self->phases[depth - 1].transfer;
    const RevePhase *inner = &self->phases[depth];

    if (inner->stage == REVE_STAGE_CROSS && (depth == 1 || reve_pegs_count (outer.usable) > 3)) {
      *disks |= outer.disks & ~inner->transfer.disks;
      *pegs |= outer.usable & ~inner->transfer.usable;
    }
  }
}
