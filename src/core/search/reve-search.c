#include "core/search/reve-search.h"

#include <math.h>

#include "core/search/reve-layout.h"
#include "core/search/reve-side.h"

/* Enough for any route of the small disks alone. */
#define MAX_GAP_BYTES (24 * REVE_MIB)

/* Below this size, a search says too little about how it will grow. */
#define MIN_SAMPLE_BYTES (2 * REVE_MIB)

struct _ReveSearch {
  ReveTerrain terrain;
  ReveSide *goal_side;
  ReveSide *start_side;
  guint n_starts;
  ReveMeeting meeting;
  int least_bound; /* what the leads alone prove */
  int start_rank;  /* the least that waits on each side */
  int goal_rank;
};

ReveMethod
reve_method_choose (int n_pegs, int n_disks, gsize max_bytes)
{
  ReveMethod method = { .kernels = reve_kernels_get_fastest () };
  double max_table_size = MIN (max_bytes / 16, 4 * REVE_MIB);

  if (n_pegs == 4 && n_disks > 8) {
    method.n_small = CLAMP ((n_disks - 1) / 2, 6, REVE_MAX_SMALL_DISKS);
    while (method.n_small > 0 && (gsize) 32 << 2 * method.n_small > max_bytes)
      method.n_small--;
    if (n_disks - method.n_small > REVE_MAX_LARGE_DISKS)
      method.n_small = 0;
  }

  if (method.n_small > 0) {
    method.group_size = n_disks - 1 - method.n_small;
  } else {
    method.group_size = n_disks / 2;
    max_table_size = MIN (max_table_size, REVE_MIB / 2);
  }
  method.group_size = MIN (method.group_size, (int) (log (max_table_size + 1) / log (n_pegs)));
  method.group_size = MAX (method.group_size, 1);

  return method;
}

RevePuzzle
reve_puzzle_drop_settled (const RevePuzzle *self)
{
  RevePuzzle rest = *self;
  ReveDisks misplaced = 0;

  for (int peg = 0; peg < self->start.n_pegs; peg++)
    misplaced |= self->start.pegs[peg] & ~self->goal.pegs[peg];

  rest.start.n_disks = rest.goal.n_disks = reve_disks_largest (misplaced) + 1;
  for (int peg = 0; peg < self->start.n_pegs; peg++) {
    rest.start.pegs[peg] &= reve_disks_first (rest.start.n_disks);
    rest.goal.pegs[peg] &= reve_disks_first (rest.goal.n_disks);
  }

  return rest;
}

static void
side_free (ReveSide *side)
{
  side->class->clear (side);
  reve_key_set_clear (&side->keys, side->terrain->budget);
  reve_queue_clear (&side->queue, side->terrain->budget);
  g_free (side);
}

/* The first side to be made is the goal's. */
static ReveSide *
side_new (ReveSearch *self, const RevePosition *origin)
{
  const ReveSideClass *class =
    self->terrain.n_small > 0 ? &reve_sheet_side_class : &reve_move_side_class;
  ReveSide *side = g_try_malloc0 (class->size);

  if (side == NULL)
    return NULL;

  side->class = class;
  side->terrain = &self->terrain;
  side->origin = *origin;
  side->is_goal_side = self->goal_side == NULL;
  if (!class->seed (side, self->goal_side, &self->meeting) || side->has_lost_moves)
    g_clear_pointer (&side, side_free);

  return side;
}

ReveSearch *
reve_search_new (const RevePosition *goal, ReveMethod method, ReveBudget *budget)
{
  g_autoptr (ReveSearch) self = g_new0 (ReveSearch, 1);
  ReveTerrain *terrain = &self->terrain;

  *terrain = (ReveTerrain){ .goal = *goal, .n_small = method.n_small, .budget = budget };
  for (int peg = 0; peg < goal->n_pegs; peg++)
    if (goal->pegs[peg] == 0)
      terrain->alike |= 1U << peg;

  terrain->gate = reve_gate_new (goal, method.n_small, method.group_size, budget);
  if (terrain->gate == NULL)
    return NULL;

  if (method.n_small > 0) {
    terrain->small_table = reve_small_table_new (method.n_small, method.kernels, budget);
    if (terrain->small_table == NULL)
      return NULL;
  }

  self->goal_side = side_new (self, goal);
  return self->goal_side ? g_steal_pointer (&self) : NULL;
}

void
reve_search_free (ReveSearch *self)
{
  reve_search_end (self);
  g_clear_pointer (&self->goal_side, side_free);
  g_clear_pointer (&self->terrain.small_table, reve_small_table_free);
  g_clear_pointer (&self->terrain.gate, reve_gate_free);
  g_free (self);
}

gboolean
reve_search_serves (const ReveSearch *self, const RevePosition *goal)
{
  return reve_position_equal (&self->terrain.goal, goal) && !self->goal_side->has_lost_moves;
}

static void
seek_ranks (ReveSearch *self)
{
  self->start_rank = reve_queue_seek (&self->start_side->queue, self->terrain.budget);
  self->goal_rank = reve_queue_seek (&self->goal_side->queue, self->terrain.budget);
}

gboolean
reve_search_begin (ReveSearch *self, const RevePosition *start, guint64 length_to_beat)
{
  self->n_starts++;
  self->meeting.length = length_to_beat;
  self->start_side = side_new (self, start);
  if (self->start_side == NULL)
    return FALSE;

  self->least_bound = reve_side_get_lead (self->start_side, start) +
                      reve_side_get_lead (self->goal_side, &self->terrain.goal);
  seek_ranks (self);
  return TRUE;
}

void
reve_search_tighten (ReveSearch *self, guint64 length_to_beat)
{
  self->meeting.length = MIN (self->meeting.length, length_to_beat);
}

gboolean
reve_search_advance (ReveSearch *self, ReveCrew *crew)
{
  /* The smaller side is the cheaper to widen. One that has served before will likely serve again.
   */
  gboolean is_goal_turn =
    self->goal_side->n_bytes < self->start_side->n_bytes * (self->n_starts > 1 ? 2 : 1);
  ReveSide *side = is_goal_turn ? self->goal_side : self->start_side;
  ReveSide *other = is_goal_turn ? self->start_side : self->goal_side;
  int rank = is_goal_turn ? self->goal_rank : self->start_rank;

  if (reve_budget_is_over (self->terrain.budget) ||
      !side->class->advance (side, rank, other, &self->meeting, crew) || side->has_lost_moves)
    return FALSE;

  seek_ranks (self);
  return TRUE;
}

ReveBounds
reve_search_get_bounds (const ReveSearch *self)
{
  guint64 length = self->meeting.length;

  if (self->start_rank == REVE_NO_RANK || self->goal_rank == REVE_NO_RANK)
    return (ReveBounds){ length, length };

  /* A route that is still unknown has a move that neither side has tried. The two ranks of that
   * move add up to the route's length at the most. */
  return (ReveBounds){ MIN ((guint64) MAX (self->start_rank + self->goal_rank, 0), length),
                       length };
}

gboolean
reve_search_may_reach (const ReveSearch *self, guint64 target, double n_bytes)
{
  double size = self->start_side->n_bytes + self->goal_side->n_bytes;
  double gained = self->start_rank + self->goal_rank - self->least_bound;
  double wanted = (double) target - self->least_bound;

  /* Searches grow with the fifth to the eighth power of what they gain, and faster on more pegs. */
  return size < MIN_SAMPLE_BYTES || wanted <= gained ||
         size * pow ((wanted + 1) / (gained + 1), 4) <= n_bytes;
}

/* Appends a shortest route between two waypoints, with their pegs renamed. */
static gboolean
bridge (RevePuzzle gap, const int *names, GCancellable *cancellable, ReveRoute *route)
{
  ReveBudget budget = { G_MAXINT64, cancellable, MAX_GAP_BYTES };
  RevePuzzle renamed = gap;
  ReveMove move = { 0 };

  for (int peg = 0; peg < gap.start.n_pegs; peg++) {
    renamed.start.pegs[names[peg]] = gap.start.pegs[peg];
    renamed.goal.pegs[names[peg]] = gap.goal.pegs[peg];
  }
  gap = reve_puzzle_drop_settled (&renamed);
  if (gap.start.n_disks == 0)
    return TRUE;

  move.disk = gap.start.n_disks - 1;
  move.from = reve_position_peg_of (&gap.start, move.disk);
  move.to = reve_position_peg_of (&gap.goal, move.disk);
  renamed = gap;
  if (reve_position_apply (&renamed.start, move) == REVE_MOVE_LEGAL &&
      reve_position_equal (&renamed.start, &gap.goal)) {
    reve_route_append_move (route, move);
    return TRUE;
  }

  ReveMethod method = { .group_size = (gap.start.n_disks + 1) / 2 };
  g_autoptr (ReveSearch) search = reve_search_new (&gap.goal, method, &budget);

  if (search == NULL || !reve_search_begin (search, &gap.start, G_MAXUINT64))
    return FALSE;
  while (!reve_bounds_are_proven (reve_search_get_bounds (search)))
    if (!reve_search_advance (search, NULL))
      return FALSE;

  g_autoptr (ReveRoute) part = reve_search_trace (search);

  if (part)
    reve_route_append_route (route, part);

  return part != NULL;
}

/* The peg of the start that each peg of its renaming stands for. */
static void
find_names (const ReveSearch *self, const RevePosition *renamed, int *names)
{
  const RevePosition *start = &self->start_side->origin;
  guint unnamed = self->terrain.alike;

  for (int peg = 0; peg < start->n_pegs; peg++) {
    names[peg] = peg;
    if (!(self->terrain.alike >> peg & 1))
      continue;

    for (int name = 0; name < start->n_pegs; name++)
      if (unnamed >> name & 1 && start->pegs[name] == renamed->pegs[peg])
        names[peg] = name;
    unnamed &= ~(1U << names[peg]);
  }
}

ReveRoute *
reve_search_trace (const ReveSearch *self)
{
  const RevePosition *meeting = &self->meeting.position;
  g_autoptr (GArray) back = g_array_new (FALSE, FALSE, sizeof (RevePosition));
  g_autoptr (GArray) waypoints = g_array_new (FALSE, FALSE, sizeof (RevePosition));
  g_autoptr (ReveRoute) route = reve_route_new ();
  int names[REVE_MAX_PEGS];

  self->start_side->class->trace (self->start_side, meeting, back);
  for (guint i = back->len; i > 0; i--)
    g_array_append_val (waypoints, g_array_index (back, RevePosition, i - 1));
  g_array_append_val (waypoints, *meeting);
  self->goal_side->class->trace (self->goal_side, meeting, waypoints);

  const RevePosition *points = &g_array_index (waypoints, RevePosition, 0);

  find_names (self, &points[0], names);
  for (guint i = 1; i < waypoints->len; i++)
    if (!bridge ((RevePuzzle){ points[i - 1], points[i] }, names, self->terrain.budget->cancellable,
                 route))
      return NULL;

  return g_steal_pointer (&route);
}

void
reve_search_end (ReveSearch *self)
{
  g_clear_pointer (&self->start_side, side_free);
}
