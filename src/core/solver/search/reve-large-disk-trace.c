/* Walks back through the cost vectors, one large move at a time. */
#include <string.h>

#include "core/solver/search/reve-large-disk-frontier.h"

/* A position that stands ready to cross, and its cost from the origin. */
typedef struct {
  RevePosition position;
  int cost;
} Step;

/* The node of a position, or REVE_NO_ID, and the renaming that leads into it. */
static guint32
find_node (const ReveLargeDiskFrontier *self,
           const RevePosition *position,
           const ReveRenaming **renaming)
{
  const ReveSearchSpace *space = self->side.space;
  ReveLargeDisks layout = reve_layout_of (position, space->n_small);
  guint32 renamings = reve_symmetry_reduce (&space->symmetry, &layout);

  *renaming = &space->symmetry.renamings[__builtin_ctz (renamings)];
  return reve_nodes_find (self, &layout);
}

static ReveStop
find_stop (const ReveSearchSpace *space, const RevePosition *position)
{
  return reve_pair_list_find_stop (&space->pairs, position, space->n_small);
}

/* Makes the large move between the pegs of a pair, whatever small disks are in its way. */
static RevePosition
cross (const ReveSearchSpace *space, const RevePosition *position, int pair, ReveMove *move)
{
  ReveLargeDisks layout = reve_layout_of (position, space->n_small);
  RevePosition crossed = *position;

  *move = (ReveMove){ 0 };
  if (reve_layout_find_move (&layout, space->pairs.pegs[pair], space->n_small, move))
    reve_position_place (&crossed, move->disk, move->to);

  return crossed;
}

/* The step just before the last large move on the best way to a position. Returns its pair. */
static int
find_previous_step (const ReveLargeDiskFrontier *self, const RevePosition *position, Step *best)
{
  const ReveSearchSpace *space = self->side.space;
  guint n_arrangements = reve_pair_list_count_arrangements (&space->pairs, space->n_small);
  int best_total = G_MAXINT;
  int best_pair = 0;
  int costs[REVE_MAX_WIDTH];
  int ways[REVE_MAX_WIDTH];

  for (int pair = 0; pair < space->pairs.n_pairs; pair++) {
    const ReveRenaming *renaming;
    ReveMove back;
    RevePosition before = cross (space, position, pair, &back);
    guint32 id = find_node (self, &before, &renaming);
    ReveStop stop = { renaming->pairs[pair], 0 };

    if (id == REVE_NO_ID || !reve_frontier_is_legal (&self->side, reve_move_reverse (back)))
      continue;

    before = reve_renaming_apply (renaming, &before);
    self->vectors->read_costs (self, id, stop.pair, costs);
    self->vectors->read_ways (self, stop.pair, find_stop (space, &before), ways);
    for (guint i = 1; i < n_arrangements; i++)
      if (costs[i] + ways[i] < costs[stop.arrangement] + ways[stop.arrangement])
        stop.arrangement = i;

    if (costs[stop.arrangement] + ways[stop.arrangement] < best_total) {
      best_total = costs[stop.arrangement] + ways[stop.arrangement];
      best_pair = pair;
      reve_pair_list_arrange (&space->pairs, stop, space->n_small, &before);
      *best = (Step){ reve_renaming_undo (renaming, &before), costs[stop.arrangement] };
    }
  }

  return best_pair;
}

/* Whether the small disks alone lead to the step from a renaming of the origin, at its cost. */
static gboolean
find_origin (const ReveLargeDiskFrontier *self, const Step *step, RevePosition *origin)
{
  const ReveSearchSpace *space = self->side.space;
  ReveLargeDisks layout = reve_layout_of (&step->position, space->n_small);

  for (int i = 0; i < space->symmetry.n_renamings; i++) {
    *origin = reve_renaming_apply (&space->symmetry.renamings[i], &self->side.origin);

    ReveLargeDisks first = reve_layout_of (origin, space->n_small);

    if (memcmp (&first, &layout, sizeof layout) == 0 &&
        self->vectors->measure (self, origin, find_stop (space, &step->position)) <= step->cost)
      return TRUE;
  }

  return FALSE;
}

static int
find_cost (const ReveLargeDiskFrontier *self, const RevePosition *position)
{
  const ReveRenaming *renaming;
  guint32 id = find_node (self, position, &renaming);
  RevePosition renamed = reve_renaming_apply (renaming, position);
  ReveStop stop = find_stop (self->side.space, &renamed);
  int costs[REVE_MAX_WIDTH];

  self->vectors->read_costs (self, id, stop.pair, costs);
  return costs[stop.arrangement];
}

void
reve_large_disk_trace (const ReveFrontier *side, const RevePosition *meeting, GArray *waypoints)
{
  const ReveLargeDiskFrontier *self = (const ReveLargeDiskFrontier *) side;
  Step step = { *meeting, find_cost (self, meeting) };
  RevePosition origin;

  while (!find_origin (self, &step, &origin)) {
    RevePosition later = step.position;
    int pair = find_previous_step (self, &later, &step);
    ReveMove move;
    RevePosition crossed = cross (side->space, &step.position, pair, &move);

    g_array_append_val (waypoints, crossed);
    g_array_append_val (waypoints, step.position);
  }
  g_array_append_val (waypoints, origin);
}
