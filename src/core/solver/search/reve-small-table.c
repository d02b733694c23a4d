/* The table for k disks is built from that for k - 1, by a search with one large disk. */
#include "core/solver/search/reve-small-table.h"

#include <string.h>

#include "core/solver/search/reve-crossing.h"

#if defined(__OPTIMIZE__) && !defined(__clang__)
#pragma GCC optimize("O3")
#endif

typedef struct {
  int count;
  ReveRenaming each[REVE_MAX_SYMMETRIES];
} Symmetries;

/* The search for the largest disk of a table. It has a node for each peg that the disk may be on.
 */
typedef struct {
  const ReveSmallTable *table;
  ReveNodeStore store;
  ReveNode *nodes[REVE_MAX_LAYOUT_PEGS];
} Sweep;

static void
sweep_clear (Sweep *self)
{
  reve_arena_clear (&self->store.arena);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sweep, sweep_clear)

static gboolean
sweep_init (Sweep *self, const ReveSmallTable *table)
{
  *self = (Sweep){ table, { table->smaller, 0, { table->budget } } };
  for (int peg = 0; peg < table->pairs.n_pegs; peg++)
    if ((self->nodes[peg] = reve_node_new (&self->store)) == NULL)
      return FALSE;

  return TRUE;
}

/* Makes the crossing that is due first among these moves, until none is. The disk never returns to
 * its home. */
static gboolean
sweep_run (Sweep *self, guint64 moves, int home)
{
  const RevePairList *pairs = &self->table->pairs;
  ReveRenaming same = reve_renaming_of (pairs, (const guint8[]){ 0, 1, 2, 3, 4 });
  ReveCrossing crossing;

  for (;;) {
    int least = REVE_NO_PRIORITY;
    ReveMove next = { 0 };

    for (guint64 left = moves; left; left &= left - 1) {
      ReveMove move = { 0, __builtin_ctzll (left) / REVE_MAX_PEGS,
                        __builtin_ctzll (left) % REVE_MAX_PEGS };
      int due = move.to == home ? REVE_NO_PRIORITY
                                : reve_node_get_due (&self->store, self->nodes[move.from],
                                                     pairs->between[move.from][move.to]);

      if (due < least) {
        least = due;
        next = move;
      }
    }
    if (least == REVE_NO_PRIORITY)
      return TRUE;

    reve_crossing_begin (&crossing, &self->store, self->nodes[next.from],
                         pairs->between[next.from][next.to], REVE_NO_PRIORITY - 1);
    if (reve_crossing_offer (&crossing, &same, self->nodes[next.to]) &&
        !reve_crossing_take (&crossing, self->nodes[next.to]))
      return FALSE;
  }
}

/* The costs of one pair's arrangements, whose highest digit is the stand of the largest disk. */
static void
sweep_read (const Sweep *self, int pair, gint16 *costs)
{
  const RevePairList *pairs = &self->table->pairs;

  for (int stand = 0; stand < pairs->n_pegs - 2; stand++)
    reve_node_read (&self->store, self->nodes[pairs->stands[pair][stand]], pair,
                    costs + (gsize) stand * self->store.table->n_arrangements);
}

gboolean
reve_small_table_measure (const ReveSmallTable *self, const RevePosition *position, gint16 *costs)
{
  const ReveSmallTable *smaller = self->smaller;
  ReveStop stop;

  if (reve_pair_list_find_stop (&self->pairs, position, self->n_small, &stop)) {
    for (ReveStop to = { 0 }; to.pair < self->pairs.n_pairs; to.pair++)
      for (to.arrangement = 0; to.arrangement < self->n_arrangements; to.arrangement++)
        *costs++ = reve_small_table_get_cost (self, stop, to);
    return TRUE;
  }

  int home = reve_position_peg_of (position, smaller->n_small);
  g_auto (Sweep) sweep = { 0 };

  if (!reve_small_table_measure (smaller, position, costs) || !sweep_init (&sweep, self) ||
      !reve_crossing_enter (&sweep.store, sweep.nodes[home], costs) ||
      !sweep_run (&sweep, self->moves, home))
    return FALSE;

  for (int pair = 0; pair < self->pairs.n_pairs; pair++)
    sweep_read (&sweep, pair, costs + (gsize) pair * self->n_arrangements);
  return TRUE;
}

/* Stores the costs as a row, each at the arrangement that the shuffle makes of its own. They must
 * be followed by room for as many. */
static void
set_row (const ReveSmallTable *self, guint32 row, gint16 *costs, int shuffle)
{
  const ReveMatrix *matrix = &self->matrix;
  gint16 *floors = reve_matrix_get_floors (matrix, row);
  gsize n_lanes = self->n_lanes;
  gint16 *shuffled = costs + self->n_arrangements;

  if (shuffle != 0) {
    const guint16 *places = self->shuffled[shuffle];

    for (gsize i = 0, count = self->n_arrangements; i < count; i++)
      shuffled[places[i]] = costs[i];
    costs = shuffled;
  }

  for (gsize chunk = 0; chunk < matrix->n_chunks; chunk++, costs += n_lanes) {
    guint8 *restrict heights = reve_matrix_get_heights (matrix, row, chunk);
    gint16 floor = G_MAXINT16;
    gint16 ceiling = 0;

    for (gsize lane = 0; lane < n_lanes; lane++) {
      floor = MIN (floor, costs[lane]);
      ceiling = MAX (ceiling, costs[lane]);
    }
    g_assert (ceiling - floor <= REVE_MAX_SPREAD);

    for (gsize lane = 0; lane < n_lanes; lane++)
      heights[lane] = costs[lane] - floor;
    memset (heights + n_lanes, heights[0], matrix->width - n_lanes);
    floors[chunk] = floor;
    floors[matrix->n_padded + chunk] = ceiling;
  }
}

typedef struct {
  const ReveSmallTable *table;
  const Symmetries *symmetries;
  const ReveStop *stops; /* one for all that the symmetries make of it */
  guint8 *is_filled;     /* by row */
  atomic_bool has_failed;
} Filling;

/* One search gives the rows of a stop and of all its images. */
static gboolean
fill_rows (Filling *self, Sweep *sweep, ReveStop stop)
{
  const ReveSmallTable *table = self->table;
  guint n_smaller = table->smaller->n_arrangements;
  int home = table->pairs.stands[stop.pair][stop.arrangement / n_smaller];
  ReveArrival first = { stop.arrangement % n_smaller, 0, stop.pair };
  const guint8 *clear = table->pairs.pegs[stop.pair];
  guint64 moves = table->moves;
  gint16 costs[2 * REVE_MAX_WIDTH];

  /* Between two empty pegs that the rules treat alike, the disk gains nothing by moving. */
  if (reve_moves_treat_alike (moves, clear[0], clear[1]))
    moves &= ~(reve_rules_bit (clear[0], clear[1]) | reve_rules_bit (clear[1], clear[0]));

  for (int peg = 0; peg < table->pairs.n_pegs; peg++)
    reve_node_reset (&sweep->store, sweep->nodes[peg]);
  if (!reve_node_add (&sweep->store, sweep->nodes[home], &first, 1, TRUE) ||
      !sweep_run (sweep, moves, home))
    return FALSE;

  for (int pair = 0; pair < table->pairs.n_pairs; pair++) {
    gboolean is_read = FALSE;

    for (int i = 0; i < self->symmetries->count; i++) {
      const ReveRenaming *renaming = &self->symmetries->each[i];
      ReveStop image = reve_small_table_rename (table, renaming, stop);
      ReveSquare square = table->squares[renaming->pairs[pair]][image.pair];
      guint32 row = square.first_row + image.arrangement;

      if (!square.is_own || self->is_filled[row])
        continue;

      if (!is_read)
        sweep_read (sweep, pair, costs);
      set_row (table, row, costs, renaming->shuffles[pair]);
      is_read = self->is_filled[row] = TRUE;
    }
  }

  return TRUE;
}

static void
fill_share (gpointer data, guint first, guint end)
{
  Filling *self = data;
  g_auto (Sweep) sweep = { 0 };

  if (!sweep_init (&sweep, self->table))
    self->has_failed = TRUE;

  for (guint i = first; i < end && !self->has_failed; i++)
    if (reve_budget_is_over (self->table->budget) || !fill_rows (self, &sweep, self->stops[i]))
      self->has_failed = TRUE;
}

static gboolean
is_first_of_its_images (const ReveSmallTable *self, const Symmetries *symmetries, ReveStop stop)
{
  for (int i = 1; i < symmetries->count; i++) {
    ReveStop image = reve_small_table_rename (self, &symmetries->each[i], stop);

    if (image.pair < stop.pair || (image.pair == stop.pair && image.arrangement < stop.arrangement))
      return FALSE;
  }

  return TRUE;
}

static gboolean
fill (const ReveSmallTable *self, const Symmetries *symmetries, gsize n_rows, ReveWorkerPool *pool)
{
  gsize n_stops = reve_small_table_count_stops (self);
  ReveBlock block = { 0 };

  if (!reve_block_alloc (&block, self->budget, n_stops * sizeof (ReveStop) + n_rows))
    return FALSE;

  ReveStop *stops = block.data;
  Filling filling = { self, symmetries, stops, (guint8 *) (stops + n_stops) };
  guint count = 0;

  for (ReveStop stop = { 0 }; stop.pair < self->pairs.n_pairs; stop.pair++)
    for (stop.arrangement = 0; stop.arrangement < self->n_arrangements; stop.arrangement++)
      if (is_first_of_its_images (self, symmetries, stop))
        stops[count++] = stop;

  reve_worker_pool_run (pool, fill_share, &filling, count);
  reve_block_clear (&block, self->budget);
  return !filling.has_failed;
}

/* A square borrows the rows of an earlier one, if a symmetry leads there without shuffling the
 * columns. Counts the rows. */
static gsize
share_squares (ReveSmallTable *self, const Symmetries *symmetries)
{
  guint32 n_rows = 0;

  for (int to = 0; to < self->pairs.n_pairs; to++) {
    for (int from = 0; from < self->pairs.n_pairs; from++) {
      ReveSquare square = { n_rows, 0, TRUE };

      for (int i = 1; i < symmetries->count && square.is_own; i++) {
        const ReveRenaming *renaming = &symmetries->each[i];
        ReveSquare other = self->squares[renaming->pairs[to]][renaming->pairs[from]];

        if (renaming->shuffles[to] == 0 && other.is_own)
          square = (ReveSquare){ other.first_row, renaming->shuffles[from] };
      }
      self->squares[to][from] = square;
      n_rows += square.is_own * self->n_arrangements;
    }
  }

  return n_rows;
}

/* Sets the sizes from the pairs and the number of disks. Counts the rows. */
static gsize
lay_out (ReveSmallTable *self, const Symmetries *symmetries)
{
  gboolean has_four_pegs = self->pairs.n_pegs == 4;

  self->n_arrangements = reve_pair_list_count_arrangements (&self->pairs, self->n_small);
  self->n_lanes = MIN (self->n_arrangements, has_four_pegs ? 64 : 81);
  self->matrix.n_chunks = self->n_arrangements / self->n_lanes;
  self->matrix.n_padded = (self->matrix.n_chunks + REVE_GROUP - 1) / REVE_GROUP * REVE_GROUP;
  self->matrix.width = self->n_lanes > REVE_LINE ? REVE_MAX_LANES : REVE_LINE;
  return share_squares (self, symmetries);
}

static gsize
get_row_bytes (const ReveMatrix *matrix)
{
  return matrix->n_chunks * matrix->width + 2 * matrix->n_padded * sizeof (gint16);
}

static guint16 *
list_shuffled (guint16 *list, guint count, guint n_stands, int shuffle)
{
  /* One more disk at a time. Stand 0 comes last, since the others read what it overwrites. */
  for (guint place = 1; place < count; place *= n_stands)
    for (guint stand = n_stands; stand-- > 0;)
      for (guint i = 0; i < place; i++)
        list[stand * place + i] = reve_shuffles[shuffle][stand] * place + list[i];

  return list;
}

static void
count_disks (ReveCounts *counts, guint count, guint n_used, guint n_stands)
{
  for (guint i = 0; i < count; i++)
    for (guint place = 1, digits = i < n_used ? i : 0; place < n_used;
         place *= n_stands, digits /= n_stands)
      counts->on_stand[digits % n_stands][i]++;
}

static gboolean
allocate (ReveSmallTable *self, gsize n_rows)
{
  ReveMatrix *matrix = &self->matrix;
  guint n_stands = self->pairs.n_pegs - 2;
  gsize n_shuffled = self->n_arrangements + matrix->n_chunks;

  if (!reve_block_alloc (&self->block, self->budget,
                         n_rows * get_row_bytes (matrix) +
                           REVE_N_SHUFFLES * n_shuffled * sizeof (guint16)))
    return FALSE;

  matrix->heights = self->block.data;
  matrix->ranges = (gint16 *) reve_matrix_get_heights (matrix, n_rows, 0);
  for (int i = 0; i < (n_stands == 2 ? 2 : REVE_N_SHUFFLES); i++) {
    guint16 *lists = (guint16 *) reve_matrix_get_floors (matrix, n_rows) + i * n_shuffled;

    self->shuffled[i] = list_shuffled (lists, self->n_arrangements, n_stands, i);
    self->shuffled_chunks[i] =
      list_shuffled (lists + self->n_arrangements, matrix->n_chunks, n_stands, i);
  }

  count_disks (&self->lane_counts, matrix->width, self->n_lanes, n_stands);
  count_disks (&self->chunk_counts, matrix->n_chunks, matrix->n_chunks, n_stands);
  return TRUE;
}

static void
find_extremes (ReveSmallTable *self, gsize n_rows)
{
  const ReveMatrix *matrix = &self->matrix;
  gint16 greatest = 0;

  for (const gint16 *each = matrix->ranges; each < reve_matrix_get_floors (matrix, n_rows); each++)
    greatest = MAX (greatest, *each);
  self->greatest_cost = greatest;

  self->chunk_gap = G_MAXUINT8;
  for (guint lane = 0; lane < self->n_lanes && matrix->n_chunks > 1; lane++)
    self->chunk_gap = MIN (self->chunk_gap, reve_matrix_get_floors (matrix, lane)[1]);
}

/* Takes the smaller table. */
static ReveSmallTable *
add_disk (const ReveSmallTable *model,
          ReveSmallTable *smaller,
          const Symmetries *symmetries,
          ReveWorkerPool *pool)
{
  g_autoptr (ReveSmallTable) self = g_atomic_rc_box_new (ReveSmallTable);

  *self = *model;
  self->smaller = smaller;
  self->n_small = smaller ? smaller->n_small + 1 : 0;

  gsize n_rows = lay_out (self, symmetries);

  self->one_chunk = smaller && self->matrix.n_chunks > 1 ? smaller->one_chunk : self;
  if (!allocate (self, n_rows) || (smaller && !fill (self, symmetries, n_rows, pool)))
    return NULL;

  find_extremes (self, n_rows);
  return g_steal_pointer (&self);
}

static void
find_symmetries (const ReveSmallTable *self, Symmetries *symmetries)
{
  symmetries->count = reve_pair_list_find_symmetries (
    &self->pairs, self->moves, reve_pegs_first (self->pairs.n_pegs), symmetries->each);
}

gsize
reve_small_table_guess_bytes (guint64 moves, int n_pegs, int n_small)
{
  ReveSmallTable model = { reve_pair_list_of (moves, n_pegs), moves, n_small };
  Symmetries symmetries;

  find_symmetries (&model, &symmetries);

  gsize n_rows = lay_out (&model, &symmetries);

  /* The smaller tables add a third on four pegs. */
  return n_rows * get_row_bytes (&model.matrix) / 3 * 4;
}

ReveSmallTable *
reve_small_table_new (guint64 moves,
                      int n_pegs,
                      int n_small,
                      const ReveKernels *kernels,
                      ReveBudget *budget,
                      ReveWorkerPool *pool)
{
  ReveSmallTable model = { reve_pair_list_of (moves, n_pegs), moves, .kernels = kernels,
                           .budget = budget };
  ReveSmallTable *self = NULL;
  Symmetries symmetries;

  find_symmetries (&model, &symmetries);
  do
    self = add_disk (&model, self, &symmetries, pool);
  while (self && self->n_small < n_small);

  return self;
}

ReveSmallTable *
reve_small_table_ref (ReveSmallTable *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  ReveSmallTable *self = data;

  g_clear_pointer (&self->smaller, reve_small_table_unref);
  reve_block_clear (&self->block, self->budget);
}

void
reve_small_table_unref (ReveSmallTable *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
