/* The queue holds the pairs of nodes, each at the least priority at which it may have a gain to
 * offer to the node across it. A batch is planned and finished by one thread, and crossed by all.
 */
#include "core/solver/search/reve-large-disk-frontier.h"

#define PAIR_BITS 4
#define CACHE_LINE 64

static gsize
get_node_bytes (const ReveLargeDiskFrontier *self)
{
  return self->side.space->pairs.n_pairs * self->vector_bytes;
}

/* Makes room for more nodes. Fails if memory or time runs out. */
static gboolean
reserve (ReveLargeDiskFrontier *self, guint n_more)
{
  ReveBudget *budget = self->side.space->budget;
  gsize n_nodes = (gsize) self->side.keys.n_keys + n_more;

  for (; (gsize) self->n_blocks * REVE_NODES_PER_BLOCK < n_nodes; self->n_blocks++)
    if (!reve_block_reserve (&self->blocks, budget, (self->n_blocks + 1) * sizeof (ReveBlock)) ||
        !reve_block_alloc ((ReveBlock *) self->blocks.data + self->n_blocks, budget,
                           get_node_bytes (self) * REVE_NODES_PER_BLOCK))
      return FALSE;

  return reve_block_reserve (&self->nodes, budget, n_nodes * sizeof (ReveNode)) &&
         reve_key_set_reserve (&self->side.keys, budget, n_more) &&
         (self->vectors->reserve == NULL || self->vectors->reserve (self, n_more));
}

static void
clear (ReveFrontier *side)
{
  ReveLargeDiskFrontier *self = (ReveLargeDiskFrontier *) side;
  ReveBudget *budget = side->space->budget;

  for (guint i = 0; i < self->n_blocks; i++)
    reve_block_clear ((ReveBlock *) self->blocks.data + i, budget);
  reve_block_clear (&self->blocks, budget);
  reve_block_clear (&self->nodes, budget);
  reve_block_clear (&self->tables, budget);
  reve_block_clear (&self->arrivals.pages, budget);
}

guint32
reve_nodes_find (const ReveLargeDiskFrontier *self, const ReveLargeDisks *layout)
{
  guint64 key = reve_layout_pack (layout, self->side.origin.n_pegs);

  return reve_key_set_find (&self->side.keys, &key);
}

ReveLargeDisks
reve_nodes_get_layout (const ReveLargeDiskFrontier *self, guint32 id)
{
  const RevePosition *origin = &self->side.origin;

  return reve_layout_unpack (*reve_key_set_get (&self->side.keys, id), origin->n_pegs,
                             origin->n_disks - self->side.space->n_small);
}

/* The node of a reduced layout's key, which is added unless it is there. Needs room for it. */
static guint32
add_node (ReveLargeDiskFrontier *self, guint64 key)
{
  guint32 new_id = self->side.keys.n_keys;
  guint32 id = reve_key_set_add (&self->side.keys, &key);
  ReveNode *node = reve_nodes_get (self, id);

  if (id == new_id) {
    *node = (ReveNode){ 0 };
    for (int pair = 0; pair < REVE_MAX_PAIRS; pair++) {
      node->neighbours[pair] = REVE_NO_ID;
      node->due[pair] = REVE_NO_PRIORITY;
    }
  }

  return id;
}

static void
set_up_node (const ReveLargeDiskFrontier *self, guint32 id, int priority)
{
  const ReveSearchSpace *space = self->side.space;
  ReveLargeDisks layout = reve_nodes_get_layout (self, id);
  RevePosition position = self->side.origin;
  ReveMove move;

  reve_layout_to_position (&layout, space->n_small, &position);
  self->vectors->open (self, id, &position, priority);

  for (int pair = 0; pair < space->pairs.n_pairs; pair++)
    if (reve_layout_find_move (&layout, space->pairs.pegs[pair], space->n_small, &move) &&
        reve_frontier_allows (&self->side, move))
      reve_nodes_get (self, id)->useful_pairs |= 1U << pair;
}

/* Any thread may. */
static void
open_node (const ReveLargeDiskFrontier *self, guint32 id, int priority)
{
  ReveNode *node = reve_nodes_get (self, id);

  if (node->is_open)
    return;

  reve_node_lock (node);
  if (!node->is_open)
    set_up_node (self, id, priority);
  node->is_open = TRUE;
  reve_node_unlock (node);
}

/* The key of the node across the task's pair. Also finds the renamings that lead there. */
static guint64
look_across (const ReveLargeDiskFrontier *self, ReveTask *task)
{
  const ReveSearchSpace *space = self->side.space;
  ReveLargeDisks layout = reve_nodes_get_layout (self, task->from);

  reve_layout_cross (&layout, space->pairs.pegs[task->pair]);
  task->renamings = reve_symmetry_reduce (&space->symmetry, &layout);
  return reve_layout_pack (&layout, space->pairs.n_pegs);
}

static void
clear_results (ReveTask *task)
{
  task->least_cost = task->due_again = REVE_NO_PRIORITY;
  task->meeting_length = REVE_NO_MEETING;
  for (int pair = 0; pair < REVE_MAX_PAIRS; pair++)
    task->due_onward[pair] = REVE_NO_PRIORITY;
}

static void
prefetch_vectors (const ReveLargeDiskFrontier *self, const ReveTask *task)
{
  const ReveRenaming *renaming =
    &self->side.space->symmetry.renamings[__builtin_ctz (task->renamings)];
  const guint8 *offers = reve_nodes_get_vector (self, task->from, task->pair);
  const guint8 *held = reve_nodes_get_vector (self, task->to, renaming->pairs[task->pair]);

  for (gsize i = 0; i < self->vector_bytes; i += CACHE_LINE) {
    __builtin_prefetch (offers + i);
    __builtin_prefetch (held + i);
  }
}

static void
cross_share (gpointer data, guint first, guint end)
{
  const ReveBatch *batch = data;
  ReveLargeDiskFrontier *self = batch->self;

  for (ReveTask *task = self->tasks + first; task < self->tasks + end; task++) {
    guint64 key = look_across (self, task);

    __builtin_prefetch (reve_nodes_get (self, task->from));
    __builtin_prefetch (reve_nodes_get (self, task->to));
    reve_key_set_prefetch (&batch->other->side.keys, &key);
    clear_results (task);
  }

  for (ReveTask *task = self->tasks + first; task < self->tasks + end; task++) {
    if (task + 1 < self->tasks + end)
      prefetch_vectors (self, task + 1);

    open_node (self, task->to, batch->priority);
    self->vectors->cross (batch, task);
  }
}

/* Turns items of the queue into tasks, and counts those. It goes over them three times, so that
 * the waits for memory overlap. */
static guint
plan_tasks (ReveLargeDiskFrontier *self, int priority, const guint32 *items, guint n_items)
{
  guint n_tasks = 0;

  for (guint i = 0; i < n_items; i++) {
    __builtin_prefetch (reve_nodes_get (self, items[i] >> PAIR_BITS)->due);
    __builtin_prefetch (reve_key_set_get (&self->side.keys, items[i] >> PAIR_BITS));
  }

  for (guint i = 0; i < n_items; i++) {
    ReveTask *task = &self->tasks[n_tasks];
    ReveNode *node = reve_nodes_get (self, items[i] >> PAIR_BITS);

    task->from = items[i] >> PAIR_BITS;
    task->pair = items[i] & ((1U << PAIR_BITS) - 1);

    /* A pair that was moved to a lower priority has left an item behind. */
    if (node->due[task->pair] != priority)
      continue;

    node->due[task->pair] = REVE_NO_PRIORITY;
    task->to = node->neighbours[task->pair];
    if (task->to == REVE_NO_ID) {
      task->key = look_across (self, task);
      reve_key_set_prefetch (&self->side.keys, &task->key);
    }
    n_tasks++;
  }

  for (guint i = 0; i < n_tasks; i++) {
    ReveTask *task = &self->tasks[i];

    if (task->to == REVE_NO_ID)
      task->to = reve_nodes_get (self, task->from)->neighbours[task->pair] =
        add_node (self, task->key);
  }

  return n_tasks;
}

static inline void
schedule (const ReveBatch *batch, guint32 id, int pair, int priority)
{
  ReveNode *node = reve_nodes_get (batch->self, id);

  if (priority == REVE_NO_PRIORITY || !(node->useful_pairs >> pair & 1))
    return;

  /* A bound on a priority may lie in the past. What is too far off for the queue comes up early,
   * and is then put off again. */
  priority = CLAMP (priority, batch->priority, batch->priority + REVE_QUEUE_SPAN - 1);
  if (priority < node->due[pair]) {
    node->due[pair] = priority;
    reve_frontier_enqueue (&batch->self->side, priority, id << PAIR_BITS | pair);
  }
}

static gboolean
moves_largest (const ReveLargeDiskFrontier *self, const ReveTask *task)
{
  const ReveSearchSpace *space = self->side.space;
  ReveLargeDisks layout = reve_nodes_get_layout (self, task->from);
  ReveMove move;

  return reve_layout_find_move (&layout, space->pairs.pegs[task->pair], space->n_small, &move) &&
         move.disk == space->goal.n_disks - 1;
}

static void
finish_task (const ReveBatch *batch, const ReveTask *task, ReveMeeting *meeting)
{
  ReveLargeDiskFrontier *self = batch->self;
  const ReveSearchSpace *space = self->side.space;

  schedule (batch, task->from, task->pair, task->due_again);
  for (int pair = 0; pair < space->pairs.n_pairs; pair++)
    schedule (batch, task->to, pair, task->due_onward[pair]);

  if (task->least_cost < self->side.gate_cost && moves_largest (self, task))
    self->side.gate_cost = task->least_cost;

  if (task->meeting_length != REVE_NO_MEETING && (guint64) task->meeting_length < meeting->length) {
    ReveLargeDisks layout = reve_nodes_get_layout (self, task->to);

    *meeting = (ReveMeeting){ task->meeting_length, self->side.origin };
    reve_layout_to_position (&layout, space->n_small, &meeting->position);
    reve_pair_list_arrange (&space->pairs, task->meeting_stop, space->n_small, &meeting->position);
  }
}

static gboolean
advance (ReveFrontier *side,
         int priority,
         const ReveFrontier *other,
         ReveMeeting *meeting,
         ReveWorkerPool *pool)
{
  ReveLargeDiskFrontier *self = (ReveLargeDiskFrontier *) side;
  ReveBatch batch = { self, (const ReveLargeDiskFrontier *) other, priority };
  guint n_items;
  const guint32 *items = reve_queue_peek (&side->queue, REVE_BATCH_SIZE, &n_items);

  if (!reserve (self, n_items))
    return FALSE;

  guint n_tasks = plan_tasks (self, priority, items, n_items);

  reve_queue_drop (&side->queue, n_items);
  reve_worker_pool_run (pool, cross_share, &batch, n_tasks);
  for (guint i = 0; i < n_tasks; i++)
    finish_task (&batch, &self->tasks[i], meeting);

  side->n_bytes = side->keys.n_keys * (sizeof (ReveNode) + get_node_bytes (self)) +
                  self->arrivals.n_pages * sizeof (ReveArrivalPage);
  return TRUE;
}

static gboolean
seed (ReveFrontier *side, const ReveFrontier *other, ReveMeeting *meeting)
{
  ReveLargeDiskFrontier *self = (ReveLargeDiskFrontier *) side;
  const ReveSearchSpace *space = side->space;
  ReveBatch batch = { self, (const ReveLargeDiskFrontier *) other, REVE_NO_PRIORITY };
  ReveLargeDisks layout = reve_layout_of (&side->origin, space->n_small);
  ReveTask task = { .renamings = reve_symmetry_reduce (&space->symmetry, &layout) };

  side->keys.n_words = 1;
  self->vectors = space->small_table ? &reve_byte_vector_class : &reve_wide_vector_class;
  if (!self->vectors->init (self) || !reserve (self, 1))
    return FALSE;

  task.from = task.to = add_node (self, reve_layout_pack (&layout, space->pairs.n_pegs));
  clear_results (&task);
  open_node (self, task.to, 0);
  for (guint32 bits = task.renamings; bits; bits &= bits - 1) {
    RevePosition origin =
      reve_renaming_apply (&space->symmetry.renamings[__builtin_ctz (bits)], &side->origin);

    self->vectors->arrive (&batch, &task, &origin);
  }

  for (int pair = 0; pair < space->pairs.n_pairs; pair++)
    batch.priority = MIN (batch.priority, task.due_onward[pair]);
  finish_task (&batch, &task, meeting);
  return TRUE;
}

const ReveFrontierClass reve_large_disk_frontier_class = { sizeof (ReveLargeDiskFrontier), seed,
                                                           advance, reve_large_disk_trace, clear };
