/* What it costs the small disks to get from one stop to another.
 *
 * Large disks never hinder them, so one table serves a whole search. A row has the costs from one
 * stop to every arrangement of one pair. Rows that the symmetry of the rules makes equal are stored
 * once: on four pegs under free rules, that leaves 4 of the 36 squares from a pair to a pair.
 */
#pragma once

#include "core/solver/limits/reve-budget.h"
#include "core/solver/search/reve-kernels.h"
#include "core/solver/search/reve-pair-list.h"
#include "core/solver/search/reve-worker-pool.h"

/* Where the rows from one pair to another are. */
typedef struct {
  guint32 first_row;
  guint8 shuffle; /* which turns an arrangement into the number of its row among them */
  guint8 is_own;  /* they are stored for these pairs, and not borrowed from others */
} ReveSquare;

typedef struct _ReveSmallTable ReveSmallTable;

struct _ReveSmallTable {
  RevePairList pairs;
  guint64 moves; /* a reve_rules_bit() for each that is allowed */
  int n_small;
  guint n_arrangements;
  guint n_lanes; /* the arrangements in a chunk */
  const ReveKernels *kernels;

  ReveMatrix matrix;
  ReveSquare squares[REVE_MAX_PAIRS][REVE_MAX_PAIRS]; /* by the pair to go to, and to come from */
  int greatest_cost;
  int chunk_gap; /* about the least that it costs to get to another chunk of the same pair */

  /* What each shuffle makes of each arrangement, and of each chunk. */
  guint16 *shuffled[REVE_N_SHUFFLES];
  guint16 *shuffled_chunks[REVE_N_SHUFFLES];
  ReveCounts lane_counts;
  ReveCounts chunk_counts;

  ReveSmallTable *smaller;         /* for one disk fewer; NULL for no disks */
  const ReveSmallTable *one_chunk; /* the largest of those with one chunk, which may be this */
  ReveBudget *budget;
  ReveBlock block;
};

/* The most disks that a table can have. */
static inline int
reve_small_table_max_disks (int n_pegs)
{
  return n_pegs == 4 ? 14 : 8;
}

/* The memory that a table would take. */
gsize reve_small_table_guess_bytes (guint64 moves, int n_pegs, int n_small);

/* NULL if memory or time runs out. The pool may be NULL. */
ReveSmallTable *reve_small_table_new (guint64 moves,
                                      int n_pegs,
                                      int n_small,
                                      const ReveKernels *kernels,
                                      ReveBudget *budget,
                                      ReveWorkerPool *pool);
ReveSmallTable *reve_small_table_ref (ReveSmallTable *self);
void reve_small_table_unref (ReveSmallTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveSmallTable, reve_small_table_unref)

/* Fills in the cost of every stop, pair by pair, from wherever the position has its small disks.
 * Fails for want of memory. */
gboolean
reve_small_table_measure (const ReveSmallTable *self, const RevePosition *position, gint16 *costs);

static inline gsize
reve_small_table_count_stops (const ReveSmallTable *self)
{
  return (gsize) self->pairs.n_pairs * self->n_arrangements;
}

static inline ReveStop
reve_small_table_rename (const ReveSmallTable *self, const ReveRenaming *renaming, ReveStop stop)
{
  return (ReveStop){ renaming->pairs[stop.pair],
                     self->shuffled[renaming->shuffles[stop.pair]][stop.arrangement] };
}

static inline guint32
reve_small_table_find_row (const ReveSmallTable *self, ReveStop from, int pair)
{
  ReveSquare square = self->squares[pair][from.pair];

  return square.first_row + self->shuffled[square.shuffle][from.arrangement];
}

static inline int
reve_small_table_get_cost (const ReveSmallTable *self, ReveStop from, ReveStop to)
{
  guint32 row = reve_small_table_find_row (self, from, to.pair);
  guint chunk = to.arrangement / self->n_lanes;

  return reve_matrix_get_floors (&self->matrix, row)[chunk] +
         reve_matrix_get_heights (&self->matrix, row, chunk)[to.arrangement % self->n_lanes];
}
