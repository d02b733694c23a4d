/* The side of a four-peg search that tries only the large disks' moves.
 *
 * A node is a layout of the large disks, with a sheet: the least known cost of standing ready to
 * cross each pair with each arrangement of the small disks. The queue holds nodes' pairs, each at
 * the rank of its cheapest cost that may be a gain for the node across it.
 */
#include "core/search/reve-side.h"

#include <string.h>

#include "core/search/reve-layout.h"

#define BATCH_SIZE 1024
#define SHEETS_PER_BLOCK 2048
#define PAIR_BITS 3
#define NO_COST G_MAXINT16

/* A crossing also takes the offers that are this much dearer than is due. Some prove wasted, but
 * that costs less than fetching both sheets again for each rank. */
#define LOOK_AHEAD 3

/* A sheet holds each cost less its node's base, which lies this far below the first arrival. Later
 * arrivals are at most two moves cheaper, and the small disks reach any arrangement in under 100
 * moves, so a byte is enough at any distance. */
#define BASE_MARGIN 8

typedef struct {
  guint32 neighbours[REVE_N_PAIRS];
  guint8 renamings[REVE_N_PAIRS]; /* that lead into each neighbour; 0 until it is looked up */
  gint16 due[REVE_N_PAIRS];       /* the rank at which each pair waits, or REVE_NO_RANK */
  gint16 base;
  gint16 lead;
  guint8 open_pairs; /* a bit for each pair that has a move worth trying */
  atomic_bool is_locked;
  gboolean has_sheet;
} Node;

/* The crossing of one pair, and what came of it. */
typedef struct {
  guint32 from;
  guint32 to;
  guint8 pair;
  guint8 renamings;
  guint8 least_left; /* these costs are on the sheet of to */
  guint8 least_lowered[REVE_N_PAIRS];
  guint8 meeting_pair;
  guint16 meeting_arrangement;
  guint16 meeting_length;
} Task;

typedef struct {
  ReveSide side;
  ReveSymmetry symmetry;
  gsize width;
  ReveBlock nodes;
  ReveBlock sheet_blocks;
  guint n_sheet_blocks;
  Task tasks[BATCH_SIZE];
} SheetSide;

typedef struct {
  SheetSide *self;
  const SheetSide *other;
  int rank;
} Batch;

static inline Node *
get_node (const SheetSide *self, guint32 id)
{
  return (Node *) self->nodes.data + id;
}

static inline ReveLayout
get_layout (const SheetSide *self, guint32 id)
{
  return (ReveLayout){ .key = *reve_key_set_get (&self->side.keys, id) };
}

static inline guint8 *
get_vector (const SheetSide *self, guint32 id, int pair)
{
  const ReveBlock *block = (const ReveBlock *) self->sheet_blocks.data + id / SHEETS_PER_BLOCK;

  return (guint8 *) block->data + (id % SHEETS_PER_BLOCK * REVE_N_PAIRS + pair) * self->width;
}

static RevePosition
get_position (const SheetSide *self, guint32 id)
{
  return reve_layout_to_position (get_layout (self, id), self->side.terrain->n_small,
                                  self->side.origin.n_disks);
}

static gboolean
reserve (SheetSide *self, guint n_more)
{
  ReveBudget *budget = self->side.terrain->budget;
  gsize n_nodes = (gsize) self->side.keys.n_keys + n_more;

  while ((gsize) self->n_sheet_blocks * SHEETS_PER_BLOCK < n_nodes) {
    if (!reve_block_reserve (&self->sheet_blocks, budget,
                             (self->n_sheet_blocks + 1) * sizeof (ReveBlock)) ||
        !reve_block_alloc ((ReveBlock *) self->sheet_blocks.data + self->n_sheet_blocks, budget,
                           self->width * REVE_N_PAIRS * SHEETS_PER_BLOCK))
      return FALSE;
    self->n_sheet_blocks++;
  }

  return reve_block_reserve (&self->nodes, budget, n_nodes * sizeof (Node)) &&
         reve_key_set_reserve (&self->side.keys, budget, n_more);
}

/* The node of a reduced layout. If it is new, its first arrival costs this much. */
static guint32
reach_node (SheetSide *self, ReveLayout layout, int cost)
{
  guint32 new_id = self->side.keys.n_keys;
  guint32 id = reve_key_set_add (&self->side.keys, &layout.key);

  if (id != new_id)
    return id;

  RevePosition position = get_position (self, id);
  Node *node = get_node (self, id);

  *node = (Node){ .base = cost - BASE_MARGIN, .lead = reve_side_get_lead (&self->side, &position) };
  for (int pair = 0; pair < REVE_N_PAIRS; pair++) {
    ReveMove move;

    node->due[pair] = REVE_NO_RANK;
    if (reve_layout_find_move (layout, pair, self->side.terrain->n_small, &move) &&
        reve_side_allows (&self->side, move))
      node->open_pairs |= 1U << pair;
  }

  self->side.n_bytes += sizeof (Node) + REVE_N_PAIRS * self->width;
  return id;
}

static void
lock_node (Node *node)
{
  while (atomic_exchange_explicit (&node->is_locked, TRUE, memory_order_acquire))
    g_thread_yield ();
}

static void
unlock_node (Node *node)
{
  atomic_store_explicit (&node->is_locked, FALSE, memory_order_release);
}

/* Whoever writes to a sheet first blanks it, so that all threads share the page faults. */
static guint8 *
open_sheet (const SheetSide *self, guint32 id)
{
  guint8 *sheet = get_vector (self, id, 0);

  if (!get_node (self, id)->has_sheet)
    memset (sheet, REVE_NO_COST, REVE_N_PAIRS * self->width);
  get_node (self, id)->has_sheet = TRUE;

  return sheet;
}

/* Looks on the other side for the ways on from the arrangements with which the task arrived. */
static void
meet (const Batch *batch,
      Task *task,
      int pair,
      const guint8 *offers,
      const guint16 *taken,
      guint n_taken)
{
  ReveLayout layout = get_layout (batch->self, task->to);
  guint32 twin = reve_key_set_find (&batch->other->side.keys, &layout.key);

  if (twin == REVE_NO_ID)
    return;

  const guint8 *costs = get_vector (batch->other, twin, pair);
  int bases = get_node (batch->self, task->to)->base + get_node (batch->other, twin)->base;

  for (guint i = 0; i < n_taken; i++) {
    int length = bases + offers[taken[i]] + costs[taken[i]];

    if (length < task->meeting_length) {
      task->meeting_length = length;
      task->meeting_pair = pair;
      task->meeting_arrangement = taken[i];
    }
  }
}

static void
cross (const Batch *batch, Task *task, const ReveRenaming *renaming)
{
  const SheetSide *self = batch->self;
  const ReveSmallTable *table = self->side.terrain->small_table;
  Node *from = get_node (self, task->from);
  Node *to = get_node (self, task->to);
  int pair = renaming->pairs[task->pair];
  int change = from->base + 1 - to->base;
  int max_cost = batch->rank - from->lead + 1 - to->base + LOOK_AHEAD;
  _Alignas(REVE_KERNEL_WIDTH) guint8 offers[REVE_MAX_ARRANGEMENTS];
  ReveCrossing crossing;

  lock_node (from);
  reve_small_table_get_kernels (table)->shift (
    offers, get_vector (self, task->from, task->pair), CLAMP (change, -REVE_NO_COST, REVE_NO_COST),
    renaming->reversed_pairs >> task->pair & 1, self->width);
  unlock_node (from);

  lock_node (to);
  reve_small_table_cross (table, pair, offers, MIN (max_cost, REVE_NO_COST - 1),
                          open_sheet (self, task->to), &crossing);
  unlock_node (to);

  task->least_left = MIN (task->least_left, crossing.least_left);
  for (int i = 0; i < REVE_N_PAIRS; i++)
    task->least_lowered[i] = MIN (task->least_lowered[i], crossing.least_lowered[i]);
  if (crossing.n_taken > 0)
    meet (batch, task, pair, offers, crossing.taken, crossing.n_taken);
}

static void
prefetch_vector (const SheetSide *self, guint32 id, int pair)
{
  const guint8 *vector = get_vector (self, id, pair);

  for (gsize i = 0; i < self->width; i += REVE_KERNEL_WIDTH)
    __builtin_prefetch (vector + i);
}

static void
cross_share (gpointer data, guint first, guint end)
{
  const Batch *batch = data;
  SheetSide *self = batch->self;
  const ReveRenaming *renamings = self->symmetry.renamings;

  for (Task *task = self->tasks + first; task < self->tasks + end; task++) {
    const Task *next = task + 1;

    if (next < self->tasks + end) {
      __builtin_prefetch (get_node (self, next->to));
      prefetch_vector (self, next->from, next->pair);
      prefetch_vector (self, next->to,
                       renamings[__builtin_ctz (next->renamings)].pairs[next->pair]);
    }
    for (guint bits = task->renamings; bits; bits &= bits - 1)
      cross (batch, task, &renamings[__builtin_ctz (bits)]);
  }
}

static Task
task_between (guint32 from, int pair, guint32 to, guint renamings)
{
  Task task = { from, to, pair, renamings, .least_left = REVE_NO_COST, .meeting_length = NO_COST };

  memset (task.least_lowered, REVE_NO_COST, sizeof task.least_lowered);
  return task;
}

static Task
plan_task (SheetSide *self, guint32 id, int pair)
{
  Node *node = get_node (self, id);

  if (node->renamings[pair] == 0) {
    ReveLayout layout = reve_layout_cross (get_layout (self, id), pair);

    node->renamings[pair] = reve_symmetry_reduce (&self->symmetry, &layout);
    node->neighbours[pair] = reach_node (self, layout, node->due[pair] - node->lead + 1);
  }

  node->due[pair] = REVE_NO_RANK;
  return task_between (id, pair, node->neighbours[pair], node->renamings[pair]);
}

/* The pair may have a gain to offer at this cost from the origin. */
static void
schedule (SheetSide *self, guint32 id, int pair, int cost)
{
  Node *node = get_node (self, id);
  int rank = cost + node->lead;

  if (node->open_pairs >> pair & 1 && rank < node->due[pair]) {
    node->due[pair] = rank;
    reve_side_enqueue (&self->side, rank, id << PAIR_BITS | pair);
  }
}

static void
finish_task (SheetSide *self, const Task *task, ReveMeeting *meeting)
{
  int base = get_node (self, task->to)->base;

  if (task->least_left != REVE_NO_COST)
    schedule (self, task->from, task->pair, base + task->least_left - 1);
  for (int pair = 0; pair < REVE_N_PAIRS; pair++)
    if (task->least_lowered[pair] != REVE_NO_COST)
      schedule (self, task->to, pair, base + task->least_lowered[pair]);

  if (task->meeting_length != NO_COST && task->meeting_length < meeting->length) {
    *meeting = (ReveMeeting){ task->meeting_length, get_position (self, task->to) };
    reve_pair_arrange (task->meeting_pair, task->meeting_arrangement, self->side.terrain->n_small,
                       &meeting->position);
  }
}

static gboolean
advance (ReveSide *side, int rank, const ReveSide *other, ReveMeeting *meeting, ReveCrew *crew)
{
  SheetSide *self = (SheetSide *) side;
  Batch batch = { self, (const SheetSide *) other, rank };
  guint n_items;
  const guint32 *items = reve_queue_peek (&side->queue, BATCH_SIZE, &n_items);
  guint n_tasks = 0;

  if (!reserve (self, n_items))
    return FALSE;

  for (guint i = 0; i < n_items; i++) {
    guint32 id = items[i] >> PAIR_BITS;
    int pair = items[i] & ((1U << PAIR_BITS) - 1);

    if (i + 8 < n_items)
      __builtin_prefetch (get_node (self, items[i + 8] >> PAIR_BITS));

    /* A pair that was moved to a lower rank has left an item behind. */
    if (get_node (self, id)->due[pair] == rank)
      self->tasks[n_tasks++] = plan_task (self, id, pair);
  }
  reve_queue_drop (&side->queue, n_items);

  reve_crew_run (crew, cross_share, &batch, n_tasks);

  for (guint i = 0; i < n_tasks; i++)
    finish_task (self, &self->tasks[i], meeting);

  return TRUE;
}

/* Fills a sheet with the small disks' costs from the origin, renamed. */
static RevePosition
measure_origin (const SheetSide *self, int renaming, guint8 *sheet)
{
  RevePosition origin =
    reve_renaming_apply (&self->symmetry.renamings[renaming], &self->side.origin);

  reve_small_table_measure (self->side.terrain->small_table, &origin, sheet);
  return origin;
}

static gboolean
seed (ReveSide *side, const ReveSide *other, ReveMeeting *meeting)
{
  SheetSide *self = (SheetSide *) side;
  const ReveKernels *kernels = reve_small_table_get_kernels (side->terrain->small_table);
  Batch batch = { self, (const SheetSide *) other };
  ReveLayout layout = reve_layout_of (&side->origin, side->terrain->n_small);
  guint8 costs[REVE_N_PAIRS * REVE_MAX_ARRANGEMENTS];
  guint16 every_arrangement[REVE_MAX_ARRANGEMENTS];

  side->keys.n_words = 1;
  self->symmetry = reve_symmetry_of (side->terrain->alike);
  self->width = (gsize) 1 << side->terrain->n_small;
  if (!reserve (self, 1))
    return FALSE;

  guint renamings = reve_symmetry_reduce (&self->symmetry, &layout);
  guint32 id = reach_node (self, layout, 0);
  Task task = task_between (id, 0, id, renamings);

  for (; renamings; renamings &= renamings - 1) {
    measure_origin (self, __builtin_ctz (renamings), costs);
    kernels->relax (open_sheet (self, id), &(ReveRow){ costs, BASE_MARGIN }, 1,
                    REVE_N_PAIRS * self->width);
  }

  for (gsize i = 0; i < self->width; i++)
    every_arrangement[i] = i;
  for (int pair = 0; pair < REVE_N_PAIRS; pair++) {
    task.least_lowered[pair] = REVE_NO_COST;
    for (gsize i = 0; i < self->width; i++)
      task.least_lowered[pair] = MIN (task.least_lowered[pair], get_vector (self, id, pair)[i]);
    if (other)
      meet (&batch, &task, pair, get_vector (self, id, pair), every_arrangement, self->width);
  }

  finish_task (self, &task, meeting);
  return TRUE;
}

/* The costs of one pair of any layout, in its own order of arrangements. Returns their base. */
static int
read_vector (const SheetSide *self, ReveLayout layout, int pair, guint8 *costs)
{
  guint renamings = reve_symmetry_reduce (&self->symmetry, &layout);
  const ReveRenaming *renaming = &self->symmetry.renamings[__builtin_ctz (renamings)];
  guint32 id = reve_key_set_find (&self->side.keys, &layout.key);

  if (id == REVE_NO_ID)
    return NO_COST;

  reve_small_table_get_kernels (self->side.terrain->small_table)
    ->shift (costs, get_vector (self, id, renaming->pairs[pair]), 0,
             renaming->reversed_pairs >> pair & 1, self->width);
  return get_node (self, id)->base;
}

/* A position that stands ready to cross, and its cost from the origin. */
typedef struct {
  ReveLayout layout;
  int pair;
  guint arrangement;
  int cost;
} Stop;

/* The stop just before the last large move on the best way to this one. */
static Stop
find_previous_stop (const SheetSide *self, Stop stop)
{
  Stop best = { .cost = NO_COST };
  int best_total = NO_COST;

  for (int pair = 0; pair < REVE_N_PAIRS; pair++) {
    ReveLayout layout = reve_layout_cross (stop.layout, pair);
    const guint8 *row =
      reve_small_table_get_row (self->side.terrain->small_table, stop.pair, stop.arrangement, pair);
    guint8 costs[REVE_MAX_ARRANGEMENTS];
    int base = layout.key == stop.layout.key ? NO_COST : read_vector (self, layout, pair, costs);

    for (guint i = 0; base != NO_COST && i < self->width; i++) {
      if (base + costs[i] + row[i] < best_total) {
        best = (Stop){ layout, pair, i, base + costs[i] };
        best_total = best.cost + row[i];
      }
    }
  }

  return best;
}

/* Whether the small disks alone lead to the stop from a renaming of the origin, at its cost. */
static gboolean
find_origin (const SheetSide *self, Stop stop, RevePosition *origin)
{
  guint8 costs[REVE_N_PAIRS * REVE_MAX_ARRANGEMENTS];

  for (int i = 0; i < self->symmetry.n_renamings; i++) {
    *origin = reve_renaming_apply (&self->symmetry.renamings[i], &self->side.origin);
    if (reve_layout_of (origin, self->side.terrain->n_small).key != stop.layout.key)
      continue;

    reve_small_table_measure (self->side.terrain->small_table, origin, costs);
    if (costs[stop.pair * self->width + stop.arrangement] <= stop.cost)
      return TRUE;
  }

  return FALSE;
}

static void
append_waypoint (const SheetSide *self, ReveLayout layout, Stop stop, GArray *waypoints)
{
  int n_small = self->side.terrain->n_small;
  RevePosition position = reve_layout_to_position (layout, n_small, self->side.origin.n_disks);

  reve_pair_arrange (stop.pair, stop.arrangement, n_small, &position);
  g_array_append_val (waypoints, position);
}

static void
trace (const ReveSide *side, const RevePosition *meeting, GArray *waypoints)
{
  const SheetSide *self = (const SheetSide *) side;
  ReveDisks small = self->width - 1;
  Stop stop = { reve_layout_of (meeting, side->terrain->n_small) };
  guint8 costs[REVE_MAX_ARRANGEMENTS];
  RevePosition origin;

  while (
    (meeting->pegs[reve_pair_peg (stop.pair, 0)] | meeting->pegs[reve_pair_peg (stop.pair, 1)]) &
    small)
    stop.pair++;
  stop.arrangement = meeting->pegs[reve_pair_stand (stop.pair, 1)] & small;
  stop.cost = read_vector (self, stop.layout, stop.pair, costs);
  stop.cost += costs[stop.arrangement];

  while (!find_origin (self, stop, &origin)) {
    Stop previous = find_previous_stop (self, stop);

    append_waypoint (self, stop.layout, previous, waypoints);
    append_waypoint (self, previous.layout, previous, waypoints);
    stop = previous;
  }
  g_array_append_val (waypoints, origin);
}

static void
clear (ReveSide *side)
{
  SheetSide *self = (SheetSide *) side;

  for (guint i = 0; i < self->n_sheet_blocks; i++)
    reve_block_clear ((ReveBlock *) self->sheet_blocks.data + i, side->terrain->budget);
  reve_block_clear (&self->sheet_blocks, side->terrain->budget);
  reve_block_clear (&self->nodes, side->terrain->budget);
}

const ReveSideClass reve_sheet_side_class = { sizeof (SheetSide), seed, advance, trace, clear };
