/* The table for k disks is built from that for k - 1, by a search with one large disk. */
#include "core/search/reve-small-table.h"

#include <string.h>

#define MAX_SHEET_SIZE (REVE_N_PAIRS * REVE_MAX_ARRANGEMENTS)
#define ROWS_AT_ONCE 64

/* Renaming the pegs leaves four matrices of the 36. Where two pairs share one stand, a set bit
 * means that stand in the row, and also in the column unless the matrix is the reversed one. */
typedef enum {
  MATRIX_SAME,
  MATRIX_OPPOSITE,
  MATRIX_SHARED,
  MATRIX_SHARED_REVERSED,
  N_MATRICES,
} Matrix;

typedef struct {
  const guint8 *matrix;
  guint row_flips;
} View;

struct _ReveSmallTable {
  int n_small;
  gsize width;
  const ReveKernels *kernels;
  ReveSmallTable *smaller; /* for one disk fewer; NULL for no disks */
  ReveBudget *budget;
  ReveBlock matrices;
  View views[REVE_N_PAIRS][REVE_N_PAIRS];
};

static guint8 *
get_matrix (const ReveSmallTable *self, Matrix matrix)
{
  return (guint8 *) self->matrices.data + matrix * self->width * self->width;
}

static View
find_view (const ReveSmallTable *self, int pair, int to_pair)
{
  if (pair == to_pair)
    return (View){ get_matrix (self, MATRIX_SAME), 0 };

  for (int bit = 0; bit < 2; bit++)
    for (int to_bit = 0; to_bit < 2; to_bit++)
      if (reve_pair_stand (pair, bit) == reve_pair_stand (to_pair, to_bit))
        return (View){ get_matrix (self, to_bit ? MATRIX_SHARED : MATRIX_SHARED_REVERSED),
                       bit ? 0 : self->width - 1 };

  return (View){ get_matrix (self, MATRIX_OPPOSITE), 0 };
}

const ReveKernels *
reve_small_table_get_kernels (const ReveSmallTable *self)
{
  return self->kernels;
}

const guint8 *
reve_small_table_get_row (const ReveSmallTable *self, int pair, guint arrangement, int to_pair)
{
  const View *view = &self->views[pair][to_pair];

  return view->matrix + (arrangement ^ view->row_flips) * self->width;
}

/* Lowers the vector of to_pair by the ways on from the arrangements listed. */
static guint8
spread (const ReveSmallTable *self,
        int pair,
        const guint8 *offers,
        const guint16 *arrangements,
        guint n_arrangements,
        int to_pair,
        guint8 *sheet)
{
  guint8 least = REVE_NO_COST;

  for (guint first = 0; first < n_arrangements; first += ROWS_AT_ONCE) {
    guint n_rows = MIN (n_arrangements - first, ROWS_AT_ONCE);
    ReveRow rows[ROWS_AT_ONCE];

    for (guint i = 0; i < n_rows; i++) {
      guint arrangement = arrangements[first + i];

      rows[i] = (ReveRow){ reve_small_table_get_row (self, pair, arrangement, to_pair),
                           offers[arrangement] };
    }

    guint8 lowered =
      self->kernels->relax (sheet + to_pair * self->width, rows, n_rows, self->width);

    least = MIN (least, lowered);
  }

  return least;
}

void
reve_small_table_cross (const ReveSmallTable *self,
                        int pair,
                        const guint8 *offers,
                        guint8 max_cost,
                        guint8 *sheet,
                        ReveCrossing *crossing)
{
  const guint8 *held = sheet + pair * self->width;
  guint8 cost;

  /* Cheapest first: each offer that is taken makes most of the dearer ones pointless. */
  crossing->n_taken = 0;
  while ((cost = self->kernels->least_gain (offers, held, self->width)) <= max_cost) {
    guint16 *gains = crossing->taken + crossing->n_taken;
    guint n_gains = self->kernels->list_gains (offers, held, cost, gains, self->width);

    spread (self, pair, offers, gains, n_gains, pair, sheet);
    crossing->n_taken += n_gains;
  }
  crossing->least_left = cost;

  for (int to_pair = 0; to_pair < REVE_N_PAIRS; to_pair++)
    crossing->least_lowered[to_pair] =
      to_pair == pair
        ? REVE_NO_COST
        : spread (self, pair, offers, crossing->taken, crossing->n_taken, to_pair, sheet);
}

/* Turns a sheet for the smaller table into one for this, given the peg of the disk that it adds. */
static void
add_disk (const ReveSmallTable *self, int home, guint8 *sheet)
{
  const ReveSmallTable *smaller = self->smaller;
  gsize width = smaller->width;
  _Alignas(REVE_KERNEL_WIDTH) guint8 sheets[4][MAX_SHEET_SIZE / 2];
  _Alignas(REVE_KERNEL_WIDTH) guint8 offers[REVE_MAX_ARRANGEMENTS / 2];
  ReveCrossing crossing;

  for (int peg = 0; peg < 4; peg++)
    memset (sheets[peg], REVE_NO_COST, REVE_N_PAIRS * width);
  memcpy (sheets[home], sheet, REVE_N_PAIRS * width);

  /* The disk never returns to a peg, so it moves three times at the most. */
  for (int n_moves = 0; n_moves < 3; n_moves++) {
    for (int from = 0; from < 4; from++) {
      for (int to = 0; to < 4; to++) {
        if (to == from || to == home || (from == home) != (n_moves == 0))
          continue;

        int pair = reve_pair_of (from, to);

        smaller->kernels->shift (offers, sheets[from] + pair * width, 1, FALSE, width);
        reve_small_table_cross (smaller, pair, offers, REVE_NO_COST - 1, sheets[to], &crossing);
      }
    }
  }

  for (int pair = 0; pair < REVE_N_PAIRS; pair++)
    for (int bit = 0; bit < 2; bit++)
      memcpy (sheet + (2 * pair + bit) * width, sheets[reve_pair_stand (pair, bit)] + pair * width,
              width);
}

void
reve_small_table_measure (const ReveSmallTable *self, const RevePosition *position, guint8 *sheet)
{
  if (self->n_small == 0) {
    memset (sheet, 0, REVE_N_PAIRS);
    return;
  }

  reve_small_table_measure (self->smaller, position, sheet);
  add_disk (self, reve_position_peg_of (position, self->n_small - 1), sheet);
}

/* Fills the rows of an arrangement of the first pair, and those of its mirror image. */
static void
fill_rows (ReveSmallTable *self, guint arrangement)
{
  gsize width = self->width;
  _Alignas(REVE_KERNEL_WIDTH) guint8 sheet[MAX_SHEET_SIZE];

  for (int pair = 0; pair < REVE_N_PAIRS; pair++)
    memcpy (sheet + pair * width / 2,
            reve_small_table_get_row (self->smaller, 0, arrangement, pair), width / 2);
  add_disk (self, reve_pair_stand (0, 0), sheet);

  for (int is_mirror = 0; is_mirror < 2; is_mirror++) {
    gsize row = (is_mirror ? width - 1 - arrangement : arrangement) * width;
    const guint8 *shared = sheet + reve_pair_of (0, is_mirror ? 3 : 2) * width;

    self->kernels->shift (get_matrix (self, MATRIX_SAME) + row, sheet, 0, is_mirror, width);
    memcpy (get_matrix (self, MATRIX_OPPOSITE) + row, sheet + reve_pair_opposite (0) * width,
            width);
    memcpy (get_matrix (self, MATRIX_SHARED) + row, shared, width);
    self->kernels->shift (get_matrix (self, MATRIX_SHARED_REVERSED) + row, shared, 0, TRUE, width);
  }
}

static gboolean
build (ReveSmallTable *self, const ReveKernels *kernels)
{
  if (!reve_block_alloc (&self->matrices, self->budget, N_MATRICES * self->width * self->width))
    return FALSE;

  for (int pair = 0; pair < REVE_N_PAIRS; pair++)
    for (int to_pair = 0; to_pair < REVE_N_PAIRS; to_pair++)
      self->views[pair][to_pair] = find_view (self, pair, to_pair);

  if (self->n_small == 0)
    return TRUE;

  self->smaller = reve_small_table_new (self->n_small - 1, kernels, self->budget);
  if (self->smaller == NULL)
    return FALSE;

  for (guint arrangement = 0; arrangement < self->width / 2; arrangement++) {
    if (reve_budget_is_over (self->budget))
      return FALSE;
    fill_rows (self, arrangement);
  }

  return TRUE;
}

ReveSmallTable *
reve_small_table_new (int n_small, const ReveKernels *kernels, ReveBudget *budget)
{
  ReveSmallTable *self = g_new0 (ReveSmallTable, 1);

  self->n_small = n_small;
  self->width = (gsize) 1 << n_small;
  self->kernels =
    self->width < REVE_KERNEL_WIDTH ? reve_kernels_get (REVE_KERNELS_PORTABLE) : kernels;
  self->budget = budget;
  if (!build (self, kernels))
    g_clear_pointer (&self, reve_small_table_free);

  return self;
}

void
reve_small_table_free (ReveSmallTable *self)
{
  g_clear_pointer (&self->smaller, reve_small_table_free);
  reve_block_clear (&self->matrices, self->budget);
  g_free (self);
}
