/* The side of a search that tries only the large disks' moves.
 *
 * Its keys are the layouts of the large disks, reduced by the symmetry, and each has a node. The
 * queue holds the pairs of nodes, each at the least priority at which it may have a gain to offer.
 * One thread takes a batch of those from the queue, all threads cross them, and the first queues
 * what came of it.
 */
#include "core/solver/search/reve-crossing.h"
#include "core/solver/search/reve-frontier.h"

#define PAIR_BITS 4
#define BATCH_SIZE 1024

/* The crossing of one pair from one node to the next, and what came of it. */
typedef struct {
  guint64 key; /* of to */
  guint32 from;
  guint32 to;        /* REVE_NO_ID while it has no node */
  guint32 renamings; /* that lead into to */
  guint8 pair;
  gint16 least_cost;                 /* of the offers that were taken */
  gint16 due_again;                  /* for the offers that are left */
  gint16 due_onward[REVE_MAX_PAIRS]; /* for the pairs of to */
  int meeting_length;
  ReveStop meeting_stop;
} Task;

typedef struct {
  ReveFrontier side;
  ReveNodeStore store;
  ReveBlock nodes; /* by id */
  GMutex adding;
  atomic_bool has_failed;
  ReveBlock origin_costs; /* of each stop, by the small disks alone */
  ReveBlock tasks;
} LargeFrontier;

/* What the tasks of one priority share. */
typedef struct {
  LargeFrontier *self;
  const LargeFrontier *other; /* self, if the start's side is its mirror image */
  int priority;
  int latest; /* of the offers that are made */
} Batch;

static inline ReveNode *
get_node (const LargeFrontier *self, guint32 id)
{
  return ((ReveNode **) self->nodes.data)[id];
}

static ReveLargeDisks
unpack (const LargeFrontier *self, guint64 key)
{
  return reve_layout_unpack (key, self->side.origin.n_disks - self->side.space->n_small);
}

static ReveLargeDisks
get_layout (const LargeFrontier *self, guint32 id)
{
  return unpack (self, *reve_key_set_get (&self->side.keys, id));
}

/* The node of a reduced layout, or NULL. */
static ReveNode *
find_node (const LargeFrontier *self, const ReveLargeDisks *layout)
{
  guint64 key = reve_layout_pack (layout);
  guint32 id = reve_key_set_find (&self->side.keys, &key);

  return id == REVE_NO_ID ? NULL : get_node (self, id);
}

static ReveNode *
make_node (LargeFrontier *self, guint64 key)
{
  const ReveSearchSpace *space = self->side.space;
  ReveNode *node = reve_node_new (&self->store);
  ReveLargeDisks layout = unpack (self, key);
  RevePosition position = self->side.origin;
  ReveMove move;

  if (node == NULL)
    return NULL;

  reve_layout_to_position (&layout, space->n_small, &position);
  node->stand_in = reve_gate_get_stand_in (space->gate, &position, self->side.is_goal_side);
  for (int pair = 0; pair < space->pairs.n_pairs; pair++)
    if (reve_layout_find_move (&layout, space->pairs.pegs[pair], space->n_small, &move) &&
        reve_frontier_allows (&self->side, move))
      node->useful_pairs |= 1U << pair;

  return node;
}

/* The id of the key, which gets a node unless another thread was quicker. Needs reserve(). Gives
 * REVE_NO_ID for want of memory. */
static guint32
add_node (LargeFrontier *self, guint64 key)
{
  ReveNode *node = make_node (self, key);

  if (node == NULL)
    return REVE_NO_ID;

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->adding);

  ((ReveNode **) self->nodes.data)[self->side.keys.n_keys] = node;
  return reve_key_set_add (&self->side.keys, &key);
}

/* Makes room for more tasks, and a node for each. Fails if memory or time runs out. */
static gboolean
reserve (LargeFrontier *self, guint n_more)
{
  ReveBudget *budget = self->side.space->budget;

  return reve_block_reserve (&self->tasks, budget, n_more * sizeof (Task)) &&
         reve_block_reserve (&self->nodes, budget,
                             ((gsize) self->side.keys.n_keys + n_more) * sizeof (ReveNode *)) &&
         reve_key_set_reserve (&self->side.keys, budget, n_more);
}

/* Looks on the other side for the ways on from arrivals in the task's node, all by one pair. */
static void
meet (const Batch *batch, Task *task, const ReveArrival *arrivals, guint n_arrivals)
{
  const ReveSearchSpace *space = batch->self->side.space;
  const ReveNodeStore *store = &batch->other->store;
  const ReveRenaming *view =
    batch->other == batch->self ? &space->mirror : &space->symmetry.renamings[0];
  const guint16 *shuffled = store->table->shuffled[view->shuffles[arrivals->pair]];
  int pair = view->pairs[arrivals->pair];
  ReveLargeDisks layout = unpack (batch->self, task->key);
  ReveLargeDisks seen = reve_renaming_apply_to_layout (view, &layout);
  ReveNode *twin = find_node (batch->other, &seen);
  ReveVector onward;

  if (twin == NULL)
    return;

  reve_vector_begin (&onward, store->table);
  reve_node_lock (twin);
  for (guint i = 0; i < n_arrivals; i++) {
    gsize chunk = shuffled[arrivals[i].arrangement] / store->table->n_lanes;

    reve_vector_want (&onward, store->table, chunk,
                      reve_node_get_ceilings (store, twin, pair)[chunk]);
  }
  reve_node_lower (store, twin, pair, &onward);
  reve_node_unlock (twin);

  for (const ReveArrival *each = arrivals; each < arrivals + n_arrivals; each++) {
    int cost = reve_vector_get_cost (&onward, store->table, shuffled[each->arrangement]);

    /* A node that another thread has just added has no costs yet. */
    if (cost != REVE_NO_PRIORITY && each->cost + cost < task->meeting_length) {
      task->meeting_length = each->cost + cost;
      task->meeting_stop = reve_arrival_get_stop (*each);
    }
  }
}

/* Fails for want of memory. */
static gboolean
cross (const Batch *batch, Task *task)
{
  LargeFrontier *self = batch->self;
  const ReveSearchSpace *space = self->side.space;
  ReveCrossing crossing;

  reve_crossing_begin (&crossing, &self->store, get_node (self, task->from), task->pair,
                       batch->latest);

  for (guint32 bits = task->renamings; bits; bits &= bits - 1) {
    if (!reve_crossing_offer (&crossing, &space->symmetry.renamings[__builtin_ctz (bits)],
                              task->to == REVE_NO_ID ? NULL : get_node (self, task->to)))
      continue;

    if (task->to == REVE_NO_ID)
      task->to = add_node (self, task->key);
    if (task->to == REVE_NO_ID || !reve_crossing_take (&crossing, get_node (self, task->to)))
      return FALSE;
    if (crossing.n_taken == 0)
      continue;

    for (guint i = 0; i < crossing.n_taken; i++)
      task->least_cost = MIN (task->least_cost, crossing.taken[i].cost);
    memcpy (task->due_onward, crossing.due_onward, sizeof task->due_onward);
    meet (batch, task, crossing.taken, crossing.n_taken);
  }

  task->due_again = reve_crossing_end (&crossing);
  return TRUE;
}

static void
prefetch_node (const LargeFrontier *self, guint32 id, int pair)
{
  ReveNode *node = get_node (self, id);

  __builtin_prefetch (node);
  for (const gint16 *each = reve_node_get_ceilings (&self->store, node, pair);
       each < reve_node_get_ceilings (&self->store, node, pair + 1); each += REVE_GROUP)
    __builtin_prefetch (each);
}

/* It goes over the tasks three times, so that the waits for memory overlap. */
static void
cross_share (gpointer data, guint first, guint end)
{
  const Batch *batch = data;
  LargeFrontier *self = batch->self;
  const ReveSearchSpace *space = self->side.space;
  Task *tasks = self->tasks.data;

  for (Task *task = tasks + first; task < tasks + end; task++) {
    ReveLargeDisks layout = get_layout (self, task->from);

    reve_layout_cross (&layout, space->pairs.pegs[task->pair]);
    task->renamings = reve_symmetry_reduce (&space->symmetry, &layout);
    task->key = reve_layout_pack (&layout);
    reve_key_set_prefetch (&self->side.keys, &task->key);
    reve_key_set_prefetch (&batch->other->side.keys, &task->key);
  }

  for (Task *task = tasks + first; task < tasks + end; task++) {
    task->to = reve_key_set_find (&self->side.keys, &task->key);
    prefetch_node (self, task->from, task->pair);
    if (task->to != REVE_NO_ID)
      prefetch_node (self, task->to,
                     space->symmetry.renamings[__builtin_ctz (task->renamings)].pairs[task->pair]);
  }

  for (Task *task = tasks + first; task < tasks + end; task++) {
    if (task->to == REVE_NO_ID)
      task->to = reve_key_set_find (&self->side.keys, &task->key);
    if (!cross (batch, task))
      self->has_failed = TRUE;
  }
}

static Task
make_task (guint32 from, int pair)
{
  return (
    Task){ .from = from, .pair = pair, .least_cost = REVE_NO_PRIORITY, .meeting_length = G_MAXINT };
}

/* Turns items of the queue into tasks, and counts those. */
static guint
plan_tasks (LargeFrontier *self, int priority, const guint32 *items, guint n_items)
{
  guint n_tasks = 0;

  for (guint i = 0; i < n_items; i++) {
    __builtin_prefetch (get_node (self, items[i] >> PAIR_BITS)->queued);
    __builtin_prefetch (reve_key_set_get (&self->side.keys, items[i] >> PAIR_BITS));
  }

  for (guint i = 0; i < n_items; i++) {
    Task task = make_task (items[i] >> PAIR_BITS, (int) (items[i] & ((1U << PAIR_BITS) - 1)));
    gint16 *queued = &get_node (self, task.from)->queued[task.pair];

    /* A pair that was moved to a lower priority has left an item behind. */
    if (*queued == priority) {
      *queued = REVE_NO_PRIORITY;
      ((Task *) self->tasks.data)[n_tasks++] = task;
    }
  }

  return n_tasks;
}

static inline void
schedule (const Batch *batch, guint32 id, int pair, int priority)
{
  ReveNode *node = get_node (batch->self, id);

  if (priority == REVE_NO_PRIORITY || !(node->useful_pairs >> pair & 1))
    return;

  /* A bound on a priority may lie in the past. What is too far off for the queue comes up early,
   * and is then put off again. */
  priority = CLAMP (priority, batch->priority, batch->priority + REVE_QUEUE_SPAN - 1);
  if (priority < node->queued[pair]) {
    node->queued[pair] = priority;
    reve_frontier_enqueue (&batch->self->side, priority, id << PAIR_BITS | pair);
  }
}

static void
note_meeting (const LargeFrontier *self, const Task *task, ReveMeeting *meeting)
{
  const ReveSearchSpace *space = self->side.space;

  if (task->meeting_length == G_MAXINT || (guint64) task->meeting_length >= meeting->length)
    return;

  ReveLargeDisks layout = unpack (self, task->key);

  *meeting = (ReveMeeting){ task->meeting_length, self->side.origin };
  reve_layout_to_position (&layout, space->n_small, &meeting->position);
  reve_pair_list_arrange (&space->pairs, task->meeting_stop, space->n_small, &meeting->position);
}

static gboolean
moves_largest (const LargeFrontier *self, const Task *task)
{
  const ReveSearchSpace *space = self->side.space;
  ReveLargeDisks layout = get_layout (self, task->from);
  ReveMove move;

  return reve_layout_find_move (&layout, space->pairs.pegs[task->pair], space->n_small, &move) &&
         move.disk == space->goal.n_disks - 1;
}

static void
finish_task (const Batch *batch, const Task *task, ReveMeeting *meeting)
{
  LargeFrontier *self = batch->self;

  schedule (batch, task->from, task->pair, task->due_again);
  if (task->least_cost == REVE_NO_PRIORITY)
    return;

  for (int pair = 0; pair < self->side.space->pairs.n_pairs; pair++)
    schedule (batch, task->to, pair, task->due_onward[pair]);
  if (task->least_cost < self->side.gate_cost && moves_largest (self, task))
    self->side.gate_cost = task->least_cost;
  note_meeting (self, task, meeting);
}

/* It does not look beyond its share of what the two priorities lack for a proof. */
static int
get_look_ahead (const ReveFrontier *side,
                int priority,
                const ReveFrontier *other,
                const ReveMeeting *meeting)
{
  int lacking = (int) MIN (meeting->length, G_MAXINT) - priority - other->queue.least_priority;

  return CLAMP ((lacking - 1) / 2, 0, side->space->look_ahead);
}

static gboolean
advance (ReveFrontier *side,
         int priority,
         const ReveFrontier *other,
         ReveMeeting *meeting,
         ReveWorkerPool *pool)
{
  LargeFrontier *self = (LargeFrontier *) side;
  Batch batch = { self, (const LargeFrontier *) other, priority,
                  priority + get_look_ahead (side, priority, other, meeting) };
  guint n_items;
  const guint32 *items = reve_queue_peek (&side->queue, BATCH_SIZE, &n_items);

  if (!reserve (self, n_items))
    return FALSE;

  guint n_tasks = plan_tasks (self, priority, items, n_items);

  reve_queue_drop (&side->queue, n_items);
  reve_worker_pool_run (pool, cross_share, &batch, n_tasks);
  if (self->has_failed) {
    side->has_lost_moves = TRUE;
    return FALSE;
  }

  for (guint i = 0; i < n_tasks; i++)
    finish_task (&batch, (Task *) self->tasks.data + i, meeting);
  side->n_bytes = self->store.arena.n_bytes + (gsize) side->keys.n_keys * 4 * sizeof (guint64);
  return TRUE;
}

/* Gives the node the small disks' costs from each of these renamings of the origin. */
static gboolean
enter (LargeFrontier *self, ReveNode *node, guint32 renamings)
{
  const ReveSmallTable *table = self->store.table;
  gsize n_stops = reve_small_table_count_stops (table);
  RevePosition previous = { 0 };

  if (!reve_block_alloc (&self->origin_costs, table->budget, 2 * n_stops * sizeof (gint16)))
    return FALSE;

  gint16 *costs = self->origin_costs.data;
  gint16 *renamed = costs + n_stops;

  if (!reve_small_table_measure (table, &self->side.origin, costs))
    return FALSE;

  for (; renamings; renamings &= renamings - 1) {
    const ReveRenaming *renaming = &self->side.space->symmetry.renamings[__builtin_ctz (renamings)];
    RevePosition origin = reve_renaming_apply (renaming, &self->side.origin);

    if (reve_position_equal (&origin, &previous))
      continue;

    for (gsize i = 0; i < n_stops; i++) {
      ReveStop image = reve_small_table_rename (
        table, renaming,
        (ReveStop){ (int) (i / table->n_arrangements), i % table->n_arrangements });

      renamed[image.pair * table->n_arrangements + image.arrangement] = costs[i];
    }
    if (!reve_crossing_enter (&self->store, node, renamed))
      return FALSE;
    previous = origin;
  }

  return TRUE;
}

static gboolean
seed (ReveFrontier *side, const ReveFrontier *other, ReveMeeting *meeting)
{
  LargeFrontier *self = (LargeFrontier *) side;
  const ReveSearchSpace *space = side->space;
  const ReveSmallTable *table = space->tables[side->is_goal_side];
  ReveLargeDisks layout = reve_layout_of (&side->origin, space->n_small);
  guint32 renamings = reve_symmetry_reduce (&space->symmetry, &layout);
  Batch batch = { self, (const LargeFrontier *) other, REVE_NO_PRIORITY };
  Task task = make_task (0, 0);

  self->store = (ReveNodeStore){ table, reve_gate_get_weight (space->gate), { space->budget } };
  side->keys.n_words = 1;

  /* Up to here, no cost plus a row of the table outgrows two bytes. */
  side->last_priority =
    REVE_NO_PRIORITY - table->greatest_cost - space->look_ahead - REVE_QUEUE_SPAN;

  task.key = reve_layout_pack (&layout);
  if (!reserve (self, 1) || add_node (self, task.key) == REVE_NO_ID ||
      !enter (self, get_node (self, 0), renamings))
    return FALSE;

  ReveNode *node = get_node (self, 0);

  for (int pair = 0; pair < space->pairs.n_pairs; pair++)
    batch.priority = MIN (batch.priority, MAX (reve_node_get_due (&self->store, node, pair), 0));
  for (int pair = 0; pair < space->pairs.n_pairs; pair++)
    schedule (&batch, 0, pair, reve_node_get_due (&self->store, node, pair));

  for (guint first = 0, end = 0; other && first < node->n_arrivals; first = end) {
    while (end < node->n_arrivals && node->arrivals[end].pair == node->arrivals[first].pair)
      end++;
    meet (&batch, &task, node->arrivals + first, end - first);
  }
  note_meeting (self, &task, meeting);
  return TRUE;
}

/* The renaming of the origin from which the small disks alone lead to a position soonest. */
static RevePosition
find_origin (const LargeFrontier *self, const RevePosition *position)
{
  const ReveSearchSpace *space = self->side.space;
  const gint16 *costs = self->origin_costs.data;
  ReveLargeDisks layout = reve_layout_of (&self->side.origin, space->n_small);
  RevePosition origin = self->side.origin;
  int least = G_MAXINT;

  for (int i = 0; i < space->symmetry.n_renamings; i++) {
    RevePosition undone = reve_renaming_undo (&space->symmetry.renamings[i], position);
    ReveLargeDisks undone_layout = reve_layout_of (&undone, space->n_small);
    ReveStop stop;

    reve_pair_list_find_stop (&space->pairs, &undone, space->n_small, &stop);

    int cost = costs[stop.pair * self->store.table->n_arrangements + stop.arrangement];

    if (cost < least && memcmp (&layout, &undone_layout, sizeof layout) == 0) {
      least = cost;
      origin = reve_renaming_apply (&space->symmetry.renamings[i], &self->side.origin);
    }
  }

  return origin;
}

/* Goes back from each position to the arrival that leads there, and takes its move back. */
static void
trace (const ReveFrontier *side, const RevePosition *meeting, GArray *waypoints)
{
  const LargeFrontier *self = (const LargeFrontier *) side;
  const ReveSearchSpace *space = side->space;
  RevePosition position = *meeting;

  for (;;) {
    ReveLargeDisks layout = reve_layout_of (&position, space->n_small);
    const ReveRenaming *renaming =
      &space->symmetry.renamings[__builtin_ctz (reve_symmetry_reduce (&space->symmetry, &layout))];
    RevePosition renamed = reve_renaming_apply (renaming, &position);
    ReveStop stop;
    ReveMove back;

    reve_pair_list_find_stop (&space->pairs, &renamed, space->n_small, &stop);

    ReveArrival arrival = reve_node_find_way (&self->store, find_node (self, &layout), stop);

    if (arrival.onward_pairs >> arrival.pair & 1)
      break;

    reve_pair_list_arrange (&space->pairs, reve_arrival_get_stop (arrival), space->n_small,
                            &renamed);
    position = reve_renaming_undo (renaming, &renamed);
    g_array_append_val (waypoints, position);

    reve_layout_find_move (&layout, space->pairs.pegs[arrival.pair], space->n_small, &back);
    reve_position_place (&renamed, back.disk, back.to);
    position = reve_renaming_undo (renaming, &renamed);
    g_array_append_val (waypoints, position);
  }

  position = find_origin (self, &position);
  g_array_append_val (waypoints, position);
}

static void
clear (ReveFrontier *side)
{
  LargeFrontier *self = (LargeFrontier *) side;
  ReveBudget *budget = side->space->budget;

  reve_arena_clear (&self->store.arena);
  reve_block_clear (&self->nodes, budget);
  reve_block_clear (&self->origin_costs, budget);
  reve_block_clear (&self->tasks, budget);
  g_mutex_clear (&self->adding);
}

const ReveFrontierClass reve_large_disk_frontier_class = { sizeof (LargeFrontier), seed, advance,
                                                           trace, clear };
