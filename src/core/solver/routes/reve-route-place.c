#include "core/solver/routes/reve-route-place.h"

#include "core/puzzle/reve-frame-stewart.h"
#include "core/solver/routes/reve-subproblem.h"

typedef struct {
  ReveStacks stacks;
  ReveRoutePlace *place;
  GHashTable *refuted; /* ties between splits lead to one transfer in very many ways */
} Finder;

static gboolean find_in (Finder *finder, ReveTransfer transfer, int depth);

static gboolean
all_on (const Finder *finder, ReveDisks disks, int peg)
{
  return (disks & ~finder->stacks.on[peg]) == 0;
}

/* The disks of every transfer here are consecutive, so their two ends name them. */
static gpointer
key_of (ReveTransfer transfer)
{
  guint disks =
    reve_disks_smallest (transfer.disks) * REVE_MAX_DISKS + reve_disks_largest (transfer.disks);
  guint pegs = transfer.from * REVE_MAX_PEGS + transfer.to;

  return GUINT_TO_POINTER (disks << 16 | pegs << 8 | transfer.usable);
}

static gboolean
find_in_split (Finder *finder, ReveTransfer transfer, int split, int spare, int depth)
{
  ReveDisks parked =
    transfer.disks & reve_disks_first (reve_disks_smallest (transfer.disks) + split);
  ReveDisks crossing = transfer.disks & ~parked;
  ReveOpenTransfer call;

  if (all_on (finder, crossing, transfer.to))
    call.stage = REVE_STAGE_GATHER;
  else if (all_on (finder, parked, spare))
    call.stage = REVE_STAGE_CROSS;
  else if (all_on (finder, crossing, transfer.from))
    call.stage = REVE_STAGE_PARK;
  else
    return FALSE;

  reve_transfer_split (transfer, split, spare, call.stages);
  if (!find_in (finder, call.stages[call.stage], depth + 1))
    return FALSE;

  finder->place->calls[depth] = call;
  return TRUE;
}

/* Tries the choices that routes make first, so that a route is its own continuation. */
static gboolean
find_in (Finder *finder, ReveTransfer transfer, int depth)
{
  RevePegs occupied = reve_stacks_pegs_of (&finder->stacks, transfer.disks);
  RevePegs spares = reve_transfer_get_spares (transfer);
  RevePegs empty = spares & ~occupied;
  guint64 splits = reve_frame_stewart_best_splits (reve_pegs_count (transfer.usable),
                                                   reve_disks_count (transfer.disks));

  if (occupied == reve_pegs_only (transfer.from)) {
    finder->place->depth = depth;
    finder->place->next = transfer;
    return TRUE;
  }
  if ((occupied & ~transfer.usable) || !g_hash_table_add (finder->refuted, key_of (transfer)))
    return FALSE;
  if (splits == 0)
    return FALSE;

  int usual = reve_transfer_get_park (transfer);

  /* One empty spare peg is as good as another. */
  spares &= ~(reve_pegs_have (empty, usual) ? empty : empty & (empty - 1));
  spares &= ~reve_pegs_only (usual);

  for (int split = REVE_MAX_DISKS - 1; split > 0; split--) {
    if (!(splits >> split & 1))
      continue;
    if (find_in_split (finder, transfer, split, usual, depth))
      return TRUE;
    for (RevePegs rest = spares; rest != 0; rest &= rest - 1)
      if (find_in_split (finder, transfer, split, reve_pegs_leftmost (rest), depth))
        return TRUE;
  }

  return FALSE;
}

gboolean
reve_route_place_find (const RevePuzzle *puzzle, ReveParking parking, ReveRoutePlace *place)
{
  ReveSubproblem problem = reve_subproblem_of (puzzle);
  int to = reve_position_tower_peg (&puzzle->goal);
  int n_unsettled = reve_disks_count (reve_subproblem_get_unsettled (&problem));

  if (to == REVE_NO_PEG || n_unsettled == 0)
    return FALSE;

  g_autoptr (GHashTable) refuted = g_hash_table_new (NULL, NULL);
  Finder finder = { problem.from, place, refuted };

  /* The disks that are home may have come with the rest, or have been there all along. */
  for (int n_disks = puzzle->start.n_disks; n_disks >= n_unsettled; n_disks--) {
    for (int from = 0; from < puzzle->start.n_pegs; from++) {
      place->whole = (ReveTransfer){ reve_disks_first (n_disks), from, to, problem.pegs, parking };
      if (from != to && find_in (&finder, place->whole, 0))
        return TRUE;
    }
  }

  return FALSE;
}

static ReveRoute *
find_rest (const RevePuzzle *puzzle)
{
  ReveRoutePlace place;
  ReveRoute *route;

  if (!reve_route_place_find (puzzle, REVE_PARKING_AS_LISTED, &place))
    return NULL;

  route = reve_route_new ();
  reve_route_append_transfer (route, place.next);
  for (int depth = place.depth - 1; depth >= 0; depth--)
    for (int stage = (int) place.calls[depth].stage + 1; stage < REVE_N_STAGES; stage++)
      reve_route_append_transfer (route, place.calls[depth].stages[stage]);

  return route;
}

ReveRoute *
reve_route_place_complete (const RevePuzzle *puzzle)
{
  g_autoptr (ReveRoute) way_back = NULL;
  ReveRoute *route = find_rest (puzzle);

  if (route != NULL)
    return route;

  way_back = find_rest (&(RevePuzzle){ puzzle->goal, puzzle->start });
  if (way_back == NULL)
    return NULL;

  route = reve_route_new ();
  reve_route_append_reversed (route, way_back);
  return route;
}
