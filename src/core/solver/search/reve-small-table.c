/* The table for k disks is built from that for k - 1, by a search with one large disk. */
#include "core/solver/search/reve-small-table.h"

#include <string.h>

/* Renaming the pegs leaves four matrices of the 36: from a pair to itself, to its opposite, and to
 * one that shares a stand with it. In a row of the last two, a set bit means that stand. In a
 * column it means the higher stand, as always. */
typedef enum {
  MATRIX_SAME,
  MATRIX_OPPOSITE,
  MATRIX_SHARED_IS_HIGHER,
  MATRIX_SHARED_IS_LOWER,
  N_MATRICES,
} Matrix;

struct _ReveSmallTable {
  int n_small;
  gsize width;
  gsize chunk_width;
  const ReveKernels *kernels;
  ReveSmallTable *smaller; /* for one disk fewer; NULL for no disks */
  ReveBudget *budget;
  ReveBlock costs;
  ReveBlock ranges;

  /* By the pair to go to and the pair to come from: the index of the row for arrangement 0. That
   * for any other is found by exclusive or, which mirrors the arrangement where that is needed. */
  guint first_rows[REVE_N_PAIRS][REVE_N_PAIRS];
};

const ReveKernels *
reve_small_table_get_kernels (const ReveSmallTable *self)
{
  return self->kernels;
}

guint
reve_small_table_count_chunks (const ReveSmallTable *self)
{
  return self->width / self->chunk_width;
}

ReveChunks
reve_small_table_get_all_chunks (const ReveSmallTable *self)
{
  return G_MAXUINT64 >> (64 - reve_small_table_count_chunks (self));
}

static guint
find_first_row (const ReveSmallTable *self, int to, int from)
{
  if (to == from || to == reve_pair_opposite (from))
    return (to == from ? MATRIX_SAME : MATRIX_OPPOSITE) * self->width;

  int higher = reve_pair_stand (to, 1);
  gboolean keeps_higher =
    higher == reve_pair_stand (from, 0) || higher == reve_pair_stand (from, 1);
  gboolean is_mirrored = reve_pair_stand (to, keeps_higher) == reve_pair_stand (from, 0);

  return (keeps_higher ? MATRIX_SHARED_IS_HIGHER : MATRIX_SHARED_IS_LOWER) * self->width +
         is_mirrored * (self->width - 1);
}

/* Fills in the rows of as many of the arrivals as fit, and counts them. */
static inline guint
get_rows (const ReveSmallTable *self,
          const ReveArrival *arrivals,
          guint n_arrivals,
          int pair,
          ReveCostRow *restrict rows)
{
  guint n_rows = MIN (n_arrivals, REVE_MAX_ROWS);

  for (guint i = 0; i < n_rows; i++) {
    ReveArrival arrival = arrivals[i];
    gsize index = self->first_rows[pair][arrival.pair] ^ arrival.arrangement;

    rows[i] = (ReveCostRow){ (const guint8 *) self->costs.data + index * self->width,
                             (const ReveRanges *) self->ranges.data + index, arrival.cost };
    __builtin_prefetch (rows[i].ranges);
  }

  return n_rows;
}

void
reve_small_table_begin (const ReveSmallTable *self,
                        ReveChunks chunks,
                        const guint8 *ceilings,
                        ReveVector *vector)
{
  memset (vector->ceilings, 0, REVE_MAX_CHUNKS);
  for (; chunks; chunks &= chunks - 1) {
    gsize chunk = __builtin_ctzll (chunks);

    vector->ceilings[chunk] = ceilings ? ceilings[chunk] : REVE_NO_COST;
    memset (vector->costs + chunk * REVE_CHUNK_WIDTH, vector->ceilings[chunk], REVE_CHUNK_WIDTH);
  }
}

void
reve_small_table_lower (const ReveSmallTable *self,
                        const ReveArrival *arrivals,
                        guint n_arrivals,
                        int pair,
                        ReveVector *vector)
{
  ReveCostRow rows[REVE_MAX_ROWS];

  for (guint i = 0; i < n_arrivals; i += REVE_MAX_ROWS)
    self->kernels->relax (vector, rows, get_rows (self, arrivals + i, n_arrivals - i, pair, rows),
                          self->width);
}

void
reve_small_table_narrow (const ReveSmallTable *self,
                         ReveArrival *arrivals,
                         guint n_arrivals,
                         int pair,
                         ReveRanges *ranges)
{
  ReveCostRow rows[REVE_MAX_ROWS];

  for (guint i = 0; i < n_arrivals; i += REVE_MAX_ROWS) {
    guint n_rows = get_rows (self, arrivals + i, n_arrivals - i, pair, rows);

    for (guint32 useful = self->kernels->narrow (ranges, rows, n_rows, self->width); useful;
         useful &= useful - 1)
      arrivals[i + __builtin_ctz (useful)].lowered_pairs |= 1U << pair;
  }
}

/* The least cost of a gain. Drops the chunks that have none, and notes the least of each other. */
static guint8
find_cheapest_gain (const ReveSmallTable *self,
                    const guint8 *offers,
                    const ReveVector *vector,
                    ReveChunks *chunks,
                    guint8 by_chunk[REVE_MAX_CHUNKS])
{
  guint8 least = REVE_NO_COST;

  for (ReveChunks left = *chunks; left; left &= left - 1) {
    gsize chunk = __builtin_ctzll (left);
    gsize first = chunk * REVE_CHUNK_WIDTH;

    by_chunk[chunk] = self->kernels->least_gain (offers + first, vector->costs + first,
                                                 reve_no_heuristics, self->chunk_width);
    *chunks ^= (ReveChunks) (by_chunk[chunk] == REVE_NO_COST) << chunk;
    least = MIN (least, by_chunk[chunk]);
  }

  return least;
}

guint
reve_small_table_take (const ReveSmallTable *self,
                       const guint8 *offers,
                       ReveChunks chunks,
                       int pair,
                       ReveVector *vector,
                       ReveArrival *taken)
{
  guint8 by_chunk[REVE_MAX_CHUNKS];
  guint n_taken = 0;
  guint8 cost;

  /* Cheapest first: each offer that is taken makes most of the dearer ones pointless. */
  while ((cost = find_cheapest_gain (self, offers, vector, &chunks, by_chunk)) < REVE_NO_COST) {
    guint n_before = n_taken;

    for (ReveChunks left = chunks; left; left &= left - 1) {
      gsize first = (gsize) __builtin_ctzll (left) * REVE_CHUNK_WIDTH;
      guint16 indexes[REVE_CHUNK_WIDTH];
      guint n_gains = by_chunk[__builtin_ctzll (left)] > cost
                        ? 0
                        : self->kernels->list_gains (offers + first, vector->costs + first, cost,
                                                     indexes, self->chunk_width);

      for (guint i = 0; i < n_gains; i++)
        taken[n_taken++] = (ReveArrival){ first + indexes[i], pair, cost, 1U << pair };
    }
    reve_small_table_lower (self, taken + n_before, n_taken - n_before, pair, vector);
  }

  return n_taken;
}

static void
begin_all (const ReveSmallTable *self, ReveVector vectors[REVE_N_PAIRS])
{
  for (int pair = 0; pair < REVE_N_PAIRS; pair++)
    reve_small_table_begin (self, reve_small_table_get_all_chunks (self), NULL, &vectors[pair]);
}

/* Moves a disk that is larger than all of the table's between the pegs of a pair. */
static void
cross (const ReveSmallTable *self, int pair, const ReveVector *from, ReveVector *to)
{
  guint8 offers[REVE_MAX_WIDTH];
  ReveArrival taken[REVE_MAX_WIDTH];

  self->kernels->shift (offers, from[pair].costs, 1, FALSE, self->width);

  guint n_taken = reve_small_table_take (self, offers, reve_small_table_get_all_chunks (self), pair,
                                         &to[pair], taken);

  for (int other = 0; other < REVE_N_PAIRS; other++)
    if (other != pair)
      reve_small_table_lower (self, taken, n_taken, other, &to[other]);
}

/* Turns vectors for the smaller table into those for this, given the peg of the disk that it adds.
 */
static void
add_disk (const ReveSmallTable *self, int home, ReveVector vectors[REVE_N_PAIRS])
{
  gsize half = self->smaller->width;
  ReveVector nodes[4][REVE_N_PAIRS];

  for (int peg = 0; peg < 4; peg++)
    begin_all (self->smaller, nodes[peg]);
  for (int pair = 0; pair < REVE_N_PAIRS; pair++)
    memcpy (nodes[home][pair].costs, vectors[pair].costs, half);

  /* The disk never returns to a peg, so it moves three times at the most. */
  for (int n_moves = 0; n_moves < 3; n_moves++)
    for (int from = 0; from < 4; from++)
      for (int to = 0; to < 4; to++)
        if (to != from && to != home && (from == home) == (n_moves == 0))
          cross (self->smaller, reve_pair_of (from, to), nodes[from], nodes[to]);

  begin_all (self, vectors);
  for (int pair = 0; pair < REVE_N_PAIRS; pair++)
    for (int bit = 0; bit < 2; bit++)
      memcpy (vectors[pair].costs + bit * half, nodes[reve_pair_stand (pair, bit)][pair].costs,
              half);
}

void
reve_small_table_measure (const ReveSmallTable *self,
                          const RevePosition *position,
                          ReveVector vectors[REVE_N_PAIRS])
{
  if (self->n_small == 0) {
    memset (vectors, 0, REVE_N_PAIRS * sizeof (ReveVector));
    return;
  }

  reve_small_table_measure (self->smaller, position, vectors);
  add_disk (self, reve_position_peg_of (position, self->n_small - 1), vectors);
}

static void
set_row (ReveSmallTable *self, Matrix matrix, guint row, const ReveVector *vector, gboolean reverse)
{
  gsize index = matrix * self->width + row;
  guint8 *costs = (guint8 *) self->costs.data + index * self->width;

  self->kernels->shift (costs, vector->costs, 0, reverse, self->width);
  reve_ranges_find ((ReveRanges *) self->ranges.data + index, costs, self->width);
}

/* Fills the rows of an arrangement of the first pair, and those of its mirror image: the same disks
 * with their two stands exchanged. */
static void
fill_arrangement (ReveSmallTable *self, guint arrangement)
{
  ReveVector vectors[REVE_N_PAIRS];

  begin_all (self->smaller, vectors);
  for (int pair = 0; pair < REVE_N_PAIRS; pair++)
    reve_small_table_lower (self->smaller, &(ReveArrival){ arrangement }, 1, pair, &vectors[pair]);
  add_disk (self, reve_pair_stand (0, 0), vectors);

  for (int is_mirrored = 0; is_mirrored < 2; is_mirrored++) {
    guint row = arrangement ^ is_mirrored * (self->width - 1);
    const ReveVector *shared = &vectors[reve_pair_of (0, 2 + is_mirrored)];

    set_row (self, MATRIX_SAME, row, &vectors[0], is_mirrored);
    set_row (self, MATRIX_OPPOSITE, row, &vectors[reve_pair_opposite (0)], FALSE);
    set_row (self, MATRIX_SHARED_IS_HIGHER, row, shared, FALSE);
    set_row (self, MATRIX_SHARED_IS_LOWER, row, shared, TRUE);
  }
}

static void
fill_share (gpointer data, guint first, guint end)
{
  ReveSmallTable *self = data;

  for (guint arrangement = first; arrangement < end && !reve_budget_is_over (self->budget);
       arrangement++)
    fill_arrangement (self, arrangement);
}

static gboolean
build (ReveSmallTable *self, const ReveKernels *kernels, ReveWorkerPool *pool)
{
  gsize n_rows = N_MATRICES * self->width;

  if (!reve_block_alloc (&self->costs, self->budget, n_rows * self->width) ||
      !reve_block_alloc (&self->ranges, self->budget, n_rows * sizeof (ReveRanges)))
    return FALSE;

  for (int to = 0; to < REVE_N_PAIRS; to++)
    for (int from = 0; from < REVE_N_PAIRS; from++)
      self->first_rows[to][from] = find_first_row (self, to, from);

  if (self->n_small == 0)
    return TRUE;

  self->smaller = reve_small_table_new (self->n_small - 1, kernels, self->budget, pool);
  if (self->smaller == NULL)
    return FALSE;

  reve_worker_pool_run (pool, fill_share, self, self->width / 2);
  return !reve_budget_is_over (self->budget);
}

ReveSmallTable *
reve_small_table_new (int n_small,
                      const ReveKernels *kernels,
                      ReveBudget *budget,
                      ReveWorkerPool *pool)
{
  ReveSmallTable *self = g_atomic_rc_box_new0 (ReveSmallTable);

  self->n_small = n_small;
  self->width = (gsize) 1 << n_small;
  self->chunk_width = MIN (self->width, REVE_CHUNK_WIDTH);
  self->kernels =
    self->width < REVE_CHUNK_WIDTH ? reve_kernels_get (REVE_KERNELS_PORTABLE) : kernels;
  self->budget = budget;
  if (!build (self, kernels, pool))
    g_clear_pointer (&self, reve_small_table_unref);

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
  reve_block_clear (&self->costs, self->budget);
  reve_block_clear (&self->ranges, self->budget);
}

void
reve_small_table_unref (ReveSmallTable *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
