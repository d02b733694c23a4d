/* Cost vectors for five pegs and for restricted rules, with two bytes for each cost.
 *
 * The heuristic of an arrangement is the gate's, with the small disks as one more group.
 */
#include "core/solver/search/reve-large-disk-frontier.h"

/* Above every heuristic, so that a negative one can be held as its distance below this. */
#define HEURISTIC_BIAS 1024

/* The heuristic of each arrangement of one pair is the base plus its offset. */
typedef struct {
  int base;
  const guint16 *offsets;
} Heuristics;

static inline const ReveWideTable *
get_table (const ReveLargeDiskFrontier *self)
{
  return self->side.space->wide_tables[self->side.is_goal_side];
}

/* What each arrangement of a pair becomes. The mirror comes after the symmetry's renamings. */
static guint16 *
get_map (const ReveLargeDiskFrontier *self, int renaming, int pair)
{
  const ReveWideTable *table = get_table (self);

  return (guint16 *) self->tables.data + renaming * table->row_width + pair * table->width;
}

static void
fill_maps (const ReveLargeDiskFrontier *self, int index, const ReveRenaming *renaming)
{
  const ReveWideTable *table = get_table (self);
  const RevePairList *pairs = &table->pairs;

  for (int pair = 0; pair < pairs->n_pairs; pair++) {
    const guint8 *new_stands = pairs->stands[renaming->pairs[pair]];
    guint16 *map = get_map (self, index, pair);

    /* One more disk at a time. Stand 0 comes last, since the others read what it overwrites. */
    for (guint place = 1; place < table->n_arrangements; place *= pairs->n_pegs - 2) {
      for (int stand = pairs->n_pegs - 3; stand >= 0; stand--) {
        guint digit = 0;

        while (new_stands[digit] != renaming->pegs[pairs->stands[pair][stand]])
          digit++;
        for (guint i = 0; i < place; i++)
          map[stand * place + i] = digit * place + map[i];
      }
    }
  }
}

static gboolean
init (ReveLargeDiskFrontier *self)
{
  const ReveSearchSpace *space = self->side.space;
  int n_renamings = space->symmetry.n_renamings;

  self->vector_bytes = get_table (self)->width * sizeof (guint16);
  self->side.last_priority = REVE_NO_WIDE_COST - HEURISTIC_BIAS;
  if (!reve_block_alloc (&self->tables, space->budget,
                         (gsize) (n_renamings + 1) * space->pairs.n_pairs * self->vector_bytes))
    return FALSE;

  for (int i = 0; i < n_renamings; i++)
    fill_maps (self, i, &space->symmetry.renamings[i]);
  if (space->has_mirror)
    fill_maps (self, n_renamings, &space->mirror);

  return TRUE;
}

static void
open_node (const ReveLargeDiskFrontier *self,
           guint32 id,
           const RevePosition *position,
           int priority)
{
  const ReveSearchSpace *space = self->side.space;

  if (reve_rules_are_free (space->rules))
    reve_nodes_get (self, id)->gate_costs =
      reve_gate_get_costs (space->gate, position, space->n_small);
  reve_wide_costs_clear (reve_nodes_get_vector (self, id, 0), get_table (self)->row_width);
}

/* The offsets may be put in the buffer. */
static Heuristics
get_heuristics (const ReveLargeDiskFrontier *self, guint32 id, int pair, guint16 *buffer)
{
  const ReveWideTable *table = get_table (self);
  const ReveGateCosts *costs = &reve_nodes_get (self, id)->gate_costs;
  ReveWideRow ways[REVE_MAX_LAYOUT_PEGS];
  guint n_ways = 0;

  if (!reve_rules_are_free (self->side.space->rules))
    return (Heuristics){ 0, reve_no_wide_heuristics };

  for (int peg = 0; peg < table->pairs.n_pegs; peg++)
    if (costs->by_peg[peg] != REVE_NO_COST)
      ways[n_ways++] =
        (ReveWideRow){ reve_wide_table_get_nearest (table, table->pairs.between[costs->from][peg]) +
                         pair * table->width,
                       costs->by_peg[peg] };

  gboolean is_positive = costs->is_through == self->side.is_goal_side;

  if (is_positive && n_ways == 1)
    return (Heuristics){ ways[0].extra, ways[0].costs };

  reve_wide_costs_clear (buffer, table->width);
  table->kernels->relax (buffer, ways, n_ways, 0, table->width);
  if (!is_positive)
    table->kernels->negate (buffer, HEURISTIC_BIAS, table->width);

  return (Heuristics){ is_positive ? 0 : -HEURISTIC_BIAS, buffer };
}

static inline void
lower_due (gint16 *due, Heuristics heuristics, guint16 priority)
{
  if (priority != G_MAXUINT16)
    *due = MIN (*due, heuristics.base + priority);
}

/* Lowers a node's vector by costs, and notes when it has something to offer. */
static void
lower_vector (const ReveLargeDiskFrontier *self, ReveTask *task, int pair, const guint16 *row)
{
  const ReveWideTable *table = get_table (self);
  _Alignas(REVE_CHUNK_WIDTH) guint16 buffer[REVE_MAX_WIDTH];
  Heuristics heuristics = { 0, reve_no_wide_heuristics };

  if (reve_nodes_get (self, task->to)->useful_pairs >> pair & 1)
    heuristics = get_heuristics (self, task->to, pair, buffer);

  lower_due (&task->due_onward[pair], heuristics,
             table->kernels->take_gains (row + pair * table->width,
                                         reve_nodes_get_vector (self, task->to, pair),
                                         heuristics.offsets, table->width));
}

/* Looks on the other side for the ways on from the arrangements with which the task arrived. */
static void
meet (const ReveBatch *batch, ReveTask *task, const ReveTaken *taken)
{
  const ReveSearchSpace *space = batch->self->side.space;
  gboolean is_mirrored = batch->other == batch->self;
  const ReveRenaming *renaming = is_mirrored ? &space->mirror : &space->symmetry.renamings[0];
  const guint16 *map =
    get_map (batch->self, is_mirrored ? space->symmetry.n_renamings : 0, taken->pair);
  ReveLargeDisks layout = reve_nodes_get_layout (batch->self, task->to);
  ReveLargeDisks twin_layout = reve_renaming_apply_to_layout (renaming, &layout);
  guint32 id = reve_nodes_find (batch->other, &twin_layout);

  if (id == REVE_NO_ID)
    return;

  ReveNode *twin = reve_nodes_get (batch->other, id);
  const guint16 *costs = reve_nodes_get_vector (batch->other, id, renaming->pairs[taken->pair]);

  reve_node_lock (twin);
  for (guint i = 0; twin->is_open && i < taken->count; i++) {
    guint arrangement = taken->arrangements[i];

    if (costs[map[arrangement]] != REVE_NO_WIDE_COST)
      reve_task_note_meeting (task, taken->rows[i].extra + costs[map[arrangement]],
                              (ReveStop){ taken->pair, arrangement });
  }
  reve_node_unlock (twin);
}

static const guint16 *
reorder (const ReveWideTable *table, const guint16 *map, const guint16 *vector, guint16 *buffer)
{
  reve_wide_costs_clear (buffer + table->width - REVE_WIDE_STEP, REVE_WIDE_STEP);
  for (guint i = 0; i < table->n_arrangements; i++)
    buffer[map[i]] = vector[i];

  return buffer;
}

static void
cross_renamed (const ReveBatch *batch, ReveTask *task, int renaming_index)
{
  const ReveLargeDiskFrontier *self = batch->self;
  const ReveWideTable *table = get_table (self);
  const ReveRenaming *renaming = &self->side.space->symmetry.renamings[renaming_index];
  int pair = renaming->pairs[task->pair];
  _Alignas(REVE_CHUNK_WIDTH) guint16 buffers[5][REVE_MAX_WIDTH];
  _Alignas(REVE_CHUNK_WIDTH) guint16 row[REVE_MAX_WIDE_ROW];
  Heuristics heuristics = get_heuristics (self, task->from, task->pair, buffers[0]);
  const guint16 *offers = buffers[1];
  guint16 *due_offers = buffers[2];
  ReveTaken taken;

  /* An offer is a cost from before the move, plus the move, which its priority leaves out. */
  heuristics.base--;
  reve_wide_costs_clear (buffers[1], table->width);
  reve_node_lock (reve_nodes_get (self, task->from));
  table->kernels->relax (buffers[1],
                         &(ReveWideRow){ reve_nodes_get_vector (self, task->from, task->pair), 1 },
                         1, 0, table->width);
  reve_node_unlock (reve_nodes_get (self, task->from));

  if (renaming->reordered_pairs >> task->pair & 1) {
    const guint16 *map = get_map (self, renaming_index, task->pair);

    offers = reorder (table, map, offers, buffers[3]);
    heuristics.offsets = reorder (table, map, heuristics.offsets, buffers[4]);
  }
  table->kernels->admit (due_offers, offers, heuristics.offsets,
                         batch->priority + self->side.space->look_ahead - heuristics.base,
                         table->width);

  reve_node_lock (reve_nodes_get (self, task->to));
  reve_wide_table_take (table, pair, due_offers, reve_nodes_get_vector (self, task->to, 0), &taken);
  if (taken.count > 0) {
    task->least_cost = MIN (task->least_cost, taken.rows[0].extra);
    reve_wide_costs_clear (row, table->row_width);
    reve_wide_table_spread (table, &taken, row);
    for (int onward = 0; onward < table->pairs.n_pairs; onward++)
      if (onward != pair)
        lower_vector (self, task, onward, row);
  }
  lower_due (&task->due_again, heuristics,
             table->kernels->least_gain (offers, reve_nodes_get_vector (self, task->to, pair),
                                         heuristics.offsets, table->width));
  reve_node_unlock (reve_nodes_get (self, task->to));

  if (taken.count > 0)
    meet (batch, task, &taken);
}

static void
cross (const ReveBatch *batch, ReveTask *task)
{
  for (guint32 bits = task->renamings; bits; bits &= bits - 1)
    cross_renamed (batch, task, __builtin_ctz (bits));
}

static void
arrive (const ReveBatch *batch, ReveTask *task, const RevePosition *origin)
{
  const ReveWideTable *table = get_table (batch->self);
  guint16 row[REVE_MAX_WIDE_ROW];
  ReveTaken all;

  reve_wide_table_measure (table, origin, row);
  for (all.pair = 0; all.pair < table->pairs.n_pairs; all.pair++) {
    lower_vector (batch->self, task, all.pair, row);

    all.count = 0;
    for (guint i = 0; i < table->n_arrangements; i++) {
      all.arrangements[all.count] = i;
      all.rows[all.count].extra = row[all.pair * table->width + i];
      all.count += all.rows[all.count].extra != REVE_NO_WIDE_COST;
    }
    if (batch->other)
      meet (batch, task, &all);
  }
}

static void
read_costs (const ReveLargeDiskFrontier *self, guint32 id, int pair, int *costs)
{
  const guint16 *vector = reve_nodes_get_vector (self, id, pair);

  for (guint i = 0; i < get_table (self)->n_arrangements; i++)
    costs[i] = vector[i];
}

/* The other side's table runs the other way. */
static void
read_ways (const ReveLargeDiskFrontier *self, int pair, ReveStop stop, int *costs)
{
  const ReveWideTable *table = self->side.space->wide_tables[!self->side.is_goal_side];
  const guint16 *vector = reve_wide_table_get_row (table, stop) + pair * table->width;

  for (guint i = 0; i < table->n_arrangements; i++)
    costs[i] = vector[i];
}

static int
measure (const ReveLargeDiskFrontier *self, const RevePosition *position, ReveStop stop)
{
  guint16 row[REVE_MAX_WIDE_ROW];

  reve_wide_table_measure (get_table (self), position, row);
  return row[stop.pair * get_table (self)->width + stop.arrangement];
}

const ReveVectorClass reve_wide_vector_class = { init,  NULL,       open_node, arrive,
                                                 cross, read_costs, read_ways, measure };
