/* Larger disks never hinder a smaller one, so one move of a small disk is the same move for every
 * position of the large ones. Those positions lie side by side as a row, which a kernel relaxes at
 * once; rows are revisited until none changes.
 */
#include "core/solver/search/reve-pattern-database.h"

#include <string.h>

#define MAX_ROW_PEGS 5
#define MAX_ROW_WIDTH 256
#define ROWS_BETWEEN_CHECKS 1024

struct _RevePatternDatabase {
  int n_pegs;
  int n_disks;
  int n_small; /* the disks that choose the row */
  guint32 width;
  guint32 n_rows;
  ReveBudget *budget;
  ReveBlock place_values; /* by set of disks */
  ReveBlock costs;

  /* While it is filled: a ring of the rows that have changed, and a flag for each row. */
  ReveBlock changed;
  ReveBlock is_changed;
  guint32 first_changed;
  guint32 n_changed;
};

guint32
reve_pattern_database_get_place_value (const RevePatternDatabase *self, ReveDisks disks)
{
  return ((const guint32 *) self->place_values.data)[disks];
}

int
reve_pattern_database_get_cost (const RevePatternDatabase *self, guint32 index)
{
  return ((const guint8 *) self->costs.data)[index];
}

static inline guint32
get_place (const RevePatternDatabase *self, int disk)
{
  return reve_pattern_database_get_place_value (self, reve_disks_only (disk));
}

static gboolean
allocate (RevePatternDatabase *self)
{
  guint32 size = 1;

  if (!reve_block_alloc (&self->place_values, self->budget, sizeof (guint32) << self->n_disks))
    return FALSE;

  guint32 *values = self->place_values.data;

  for (int disk = self->n_disks - 1; disk >= 0; disk--, size *= self->n_pegs)
    values[1U << disk] = size;
  for (guint disks = 1; disks < 1U << self->n_disks; disks++)
    values[disks] = values[disks & -disks] + values[disks & (disks - 1)];

  self->width = reve_count_positions (self->n_pegs, self->n_disks - self->n_small);
  self->n_rows = size / self->width;
  if (!reve_block_alloc (&self->costs, self->budget, size) ||
      !reve_block_alloc (&self->changed, self->budget, self->n_rows * sizeof (guint32)) ||
      !reve_block_alloc (&self->is_changed, self->budget, self->n_rows))
    return FALSE;

  for (gsize done = 0; done < size; done += REVE_MIB) {
    if (reve_budget_is_over (self->budget))
      return FALSE;
    memset ((guint8 *) self->costs.data + done, REVE_NO_COST, MIN (size - done, REVE_MIB));
  }

  return TRUE;
}

RevePatternDatabase *
reve_pattern_database_new (int n_pegs, int n_disks, ReveBudget *budget)
{
  RevePatternDatabase *self = g_new (RevePatternDatabase, 1);

  /* On more pegs, large disks can move too often for rows to pay. */
  int n_large = n_pegs < 4 || n_pegs > MAX_ROW_PEGS || n_disks < 7 ? 0
                : n_pegs == 4 && n_disks >= 10                     ? 4
                                                                   : 3;

  *self = (RevePatternDatabase){ n_pegs, n_disks, n_disks - n_large, .budget = budget };
  if (!allocate (self))
    g_clear_pointer (&self, reve_pattern_database_free);

  return self;
}

void
reve_pattern_database_free (RevePatternDatabase *self)
{
  reve_block_clear (&self->place_values, self->budget);
  reve_block_clear (&self->costs, self->budget);
  reve_block_clear (&self->changed, self->budget);
  reve_block_clear (&self->is_changed, self->budget);
  g_free (self);
}

static inline void
note_change (RevePatternDatabase *self, guint32 row)
{
  guint8 *is_changed = (guint8 *) self->is_changed.data + row;
  guint32 last = self->first_changed + self->n_changed;

  if (!*is_changed) {
    ((guint32 *) self->changed.data)[last < self->n_rows ? last : last - self->n_rows] = row;
    self->n_changed++;
    *is_changed = TRUE;
  }
}

static guint32
take_change (RevePatternDatabase *self)
{
  guint32 row = ((guint32 *) self->changed.data)[self->first_changed];

  self->first_changed = (self->first_changed + 1) % self->n_rows;
  self->n_changed--;
  ((guint8 *) self->is_changed.data)[row] = FALSE;
  return row;
}

static void
add_targets (RevePatternDatabase *self, const RevePegs *pegs_by_disk, int disk, guint32 index)
{
  if (disk == self->n_disks) {
    ((guint8 *) self->costs.data)[index] = 0;
    note_change (self, index / self->width);
    return;
  }

  for (guint pegs = pegs_by_disk[disk]; pegs; pegs &= pegs - 1)
    add_targets (self, pegs_by_disk, disk + 1,
                 index + __builtin_ctz (pegs) * get_place (self, disk));
}

void
reve_pattern_database_add_targets (RevePatternDatabase *self, const RevePegs *pegs_by_disk)
{
  add_targets (self, pegs_by_disk, 0, 0);
}

/* The top of each peg among the disks from first up to end, whose digits are given, or end. */
static inline void
find_tops (guint32 n_pegs, guint32 digits, int first, int end, int *tops)
{
  for (int peg = 0; peg < REVE_MAX_PEGS; peg++)
    tops[peg] = end;
  for (int disk = end - 1; disk >= first; disk--) {
    guint32 rest = n_pegs == 4 ? digits / 4 : digits / n_pegs;

    tops[digits - rest * n_pegs] = disk;
    digits = rest;
  }
}

/* The index after the move between two pegs that are not both empty. */
static inline guint32
move_between (const RevePatternDatabase *self, guint32 index, const int *tops, int a, int b)
{
  return index + (tops[a] < tops[b] ? b - a : a - b) * get_place (self, MIN (tops[a], tops[b]));
}

/* Where each place in a row leads when a large disk moves between two pegs. */
typedef struct {
  guint8 between[MAX_ROW_PEGS][MAX_ROW_PEGS][MAX_ROW_WIDTH];
} RowMoves;

static void
list_row_moves (const RevePatternDatabase *self, RowMoves *moves)
{
  for (guint32 place = 0; place < self->width; place++) {
    int tops[REVE_MAX_PEGS];

    find_tops (self->n_pegs, place, self->n_small, self->n_disks, tops);
    for (int a = 0; a < self->n_pegs; a++)
      for (int b = 0; b < a; b++)
        moves->between[a][b][place] =
          tops[a] == tops[b] ? place : move_between (self, place, tops, a, b);
  }
}

/* Offers a row's costs to the rows one move away, and to itself. */
static void
visit_row (RevePatternDatabase *self,
           guint32 row,
           int weight,
           const RowMoves *row_moves,
           const ReveKernels *kernels)
{
  guint32 width = self->width;
  guint32 index = row * width;
  guint8 *costs = self->costs.data;
  guint8 after_large[MAX_ROW_WIDTH];
  int tops[REVE_MAX_PEGS];

  find_tops (self->n_pegs, row, 0, self->n_small, tops);
  for (int a = 0; a < self->n_pegs; a++) {
    for (int b = 0; b < a; b++) {
      const guint8 *offers = costs + index;
      guint32 next = index;

      if (tops[a] != tops[b]) {
        next = move_between (self, index, tops, a, b);
      } else {
        for (guint32 place = 0; place < width; place++)
          after_large[place] = offers[row_moves->between[a][b][place]];
        offers = after_large;
      }

      if (kernels->relax (costs + next, offers, MIN (tops[a], tops[b]) == 0 ? weight : 1, width))
        note_change (self, next / width);
    }
  }
}

/* The same for rows of one position. */
static void
visit_position (RevePatternDatabase *self, guint32 index, int weight)
{
  guint8 *costs = self->costs.data;
  int tops[REVE_MAX_PEGS];

  find_tops (self->n_pegs, index, 0, self->n_disks, tops);
  for (int a = 0; a < self->n_pegs; a++) {
    for (int b = 0; b < a; b++) {
      guint32 next = tops[a] == tops[b] ? index : move_between (self, index, tops, a, b);
      int cost = costs[index] + (MIN (tops[a], tops[b]) == 0 ? weight : 1);

      if (cost < costs[next]) {
        costs[next] = cost;
        note_change (self, next);
      }
    }
  }
}

gboolean
reve_pattern_database_fill (RevePatternDatabase *self, int weight, const ReveKernels *kernels)
{
  RowMoves row_moves;

  if (self->width > 1)
    list_row_moves (self, &row_moves);
  for (guint n_visits = 1; self->n_changed > 0; n_visits++) {
    if (n_visits % ROWS_BETWEEN_CHECKS == 0 && reve_budget_is_over (self->budget))
      return FALSE;

    if (self->width > 1)
      visit_row (self, take_change (self), weight, &row_moves, kernels);
    else
      visit_position (self, take_change (self), weight);
  }

  reve_block_clear (&self->changed, self->budget);
  reve_block_clear (&self->is_changed, self->budget);
  return TRUE;
}
