#include "core/solver/search/reve-node.h"

#include <string.h>

/* The small loops over chunks are written for the compiler to vectorise. */
#if defined(__OPTIMIZE__) && !defined(__clang__)
#pragma GCC optimize("O3")
#endif

/* Above every heuristic. Adding it makes division round down. */
#define BIAS 512

void
reve_vector_begin (ReveVector *self, const ReveSmallTable *table)
{
  memset (self->ceilings, 0, table->matrix.n_padded * sizeof *self->ceilings);
}

void
reve_vector_want (ReveVector *self, const ReveSmallTable *table, gsize chunk, int top)
{
  guint8 *depths = self->depths + chunk * table->matrix.width;

  self->tops[chunk] = self->ceilings[chunk] = top;
  memset (depths, 0, REVE_LINE);
  if (table->matrix.width > REVE_LINE)
    memset (depths + REVE_LINE, 0, REVE_LINE);
}

/* Which arrivals a vector is lowered by. */
typedef struct {
  int pair;
  int own_pair;                 /* arrivals by this one count too */
  const ReveRenaming *renaming; /* or NULL */
  int extra;
} Choice;

__attribute__ ((always_inline)) static inline void
lower_by (ReveVector *vector,
          const ReveSmallTable *table,
          const ReveArrival *arrivals,
          guint n_arrivals,
          Choice choice)
{
  int pair = choice.renaming ? choice.renaming->pairs[choice.pair] : choice.pair;

  for (guint next = 0; next < n_arrivals;) {
    guint32 chosen[REVE_MAX_ROWS] = { 0 };
    ReveCostRow rows[REVE_MAX_ROWS];
    guint n_rows = 0;

    for (; next < n_arrivals && n_rows < REVE_MAX_ROWS; next++) {
      chosen[n_rows] = next;
      n_rows +=
        (arrivals[next].onward_pairs >> choice.pair & 1) | (arrivals[next].pair == choice.own_pair);
    }

    for (guint i = 0; i < n_rows; i++) {
      ReveStop stop = reve_arrival_get_stop (arrivals[chosen[i]]);

      if (choice.renaming)
        stop = reve_small_table_rename (table, choice.renaming, stop);
      rows[i] = (ReveCostRow){ reve_small_table_find_row (table, stop, pair),
                               arrivals[chosen[i]].cost + choice.extra };
    }
    table->kernels->lower (vector, &table->matrix, rows, n_rows);
  }
}

void
reve_vector_lower (ReveVector *self,
                   const ReveSmallTable *table,
                   const ReveArrival *arrivals,
                   guint n_arrivals,
                   int pair)
{
  lower_by (self, table, arrivals, n_arrivals, (Choice){ pair, pair });
}

void
reve_node_lower (const ReveNodeStore *store, const ReveNode *self, int pair, ReveVector *vector)
{
  reve_vector_lower (vector, store->table, self->arrivals, self->n_arrivals, pair);
}

void
reve_node_lower_to_offers (const ReveNodeStore *store,
                           const ReveNode *self,
                           int pair,
                           const ReveRenaming *renaming,
                           ReveVector *vector)
{
  lower_by (vector, store->table, self->arrivals, self->n_arrivals,
            (Choice){ pair, -1, renaming, 1 });
}

static gsize
count_bounds (const ReveSmallTable *table)
{
  return table->matrix.n_chunks * 2 * table->pairs.n_pairs;
}

ReveNode *
reve_node_new (ReveNodeStore *store)
{
  ReveNode *self =
    reve_arena_alloc (&store->arena, sizeof *self + count_bounds (store->table) * sizeof (gint16));

  if (self)
    reve_node_reset (store, self);

  return self;
}

void
reve_node_reset (const ReveNodeStore *store, ReveNode *self)
{
  self->n_arrivals = 0;
  for (int pair = 0; pair < REVE_MAX_PAIRS; pair++)
    self->queued[pair] = REVE_NO_PRIORITY;
  for (gsize i = 0, count = count_bounds (store->table); i < count; i++)
    self->chunks[i] = REVE_NO_PRIORITY;
}

static inline ReveSlope
get_level (const ReveSmallTable *table)
{
  return (ReveSlope){ .counts = &table->chunk_counts };
}

ReveSlope
reve_node_get_slope (const ReveNodeStore *store,
                     const ReveNode *self,
                     int pair,
                     const ReveRenaming *renaming)
{
  const ReveSmallTable *table = store->table;

  if (store->weight == 0)
    return get_level (table);

  const guint8 *stands = table->pairs.stands[pair];
  const guint8 *shuffle = reve_shuffles[renaming ? renaming->shuffles[pair] : 0];
  ReveSlope slope = { .inverse = reve_weight_invert (store->weight),
                      .counts = &table->chunk_counts };
  int n_stands = table->pairs.n_pegs - 2;
  int least = G_MAXINT;

  for (int stand = 0; stand < n_stands; stand++)
    least = MIN (least, self->stand_in.by_peg[stands[stand]]);
  for (int stand = 0; stand < n_stands; stand++)
    slope.rises[shuffle[stand]] = self->stand_in.by_peg[stands[stand]] - least;

  guint sum = self->stand_in.rest + table->n_small * least + BIAS * store->weight;

  slope.base = (int) (sum / store->weight) - BIAS;
  slope.rest = sum % store->weight;
  return slope;
}

/* Narrows the bounds of one vector by arrivals that share a pair, and notes in each whether it
 * bears on that vector. */
static void
spread (const ReveNodeStore *store,
        ReveNode *self,
        ReveArrival *arrivals,
        guint n_arrivals,
        int pair,
        gboolean is_onward)
{
  const ReveSmallTable *table = store->table;
  ReveSquare square = table->squares[pair][arrivals->pair];
  const guint16 *shuffled = table->shuffled[square.shuffle];
  gsize size = table->matrix.n_chunks * sizeof (gint16);
  ReveSlope slope = is_onward ? reve_node_get_slope (store, self, pair, NULL) : get_level (table);
  _Alignas(REVE_LINE) gint16 ceilings[REVE_MAX_CHUNKS];
  _Alignas(REVE_LINE) gint16 due[REVE_MAX_CHUNKS];

  memset (ceilings + table->matrix.n_padded - REVE_GROUP, 0, REVE_GROUP * sizeof *ceilings);
  memcpy (ceilings, reve_node_get_ceilings (store, self, pair), size);
  memcpy (due, reve_node_get_due_chunks (store, self, pair), size);

  for (const ReveArrival *end = arrivals + n_arrivals; arrivals < end;) {
    ReveCostRow rows[REVE_MAX_ROWS];
    guint n_rows = MIN (end - arrivals, REVE_MAX_ROWS);

    for (guint i = 0; i < n_rows; i++)
      rows[i] =
        (ReveCostRow){ square.first_row + shuffled[arrivals[i].arrangement], arrivals[i].cost };

    guint64 useful = table->kernels->narrow (ceilings, due, &slope, &table->matrix, rows, n_rows);

    for (; useful && is_onward; useful &= useful - 1)
      arrivals[__builtin_ctzll (useful)].onward_pairs |= 1U << pair;
    arrivals += n_rows;
  }

  memcpy (reve_node_get_ceilings (store, self, pair), ceilings, size);
  if (is_onward)
    memcpy (reve_node_get_due_chunks (store, self, pair), due, size);
}

gboolean
reve_node_add (ReveNodeStore *store,
               ReveNode *self,
               const ReveArrival *arrivals,
               guint n_arrivals,
               gboolean is_origin)
{
  guint32 n_all = self->n_arrivals + n_arrivals;

  if (n_all > self->n_reserved) {
    ReveArrival *grown = reve_arena_grow (&store->arena, self->arrivals,
                                          self->n_reserved * sizeof *grown, n_all * sizeof *grown);

    if (grown == NULL)
      return FALSE;
    self->arrivals = grown;
    self->n_reserved = n_all;
  }

  ReveArrival *added = self->arrivals + self->n_arrivals;

  self->n_arrivals = n_all;
  for (guint i = 0; i < n_arrivals; i++) {
    added[i] = arrivals[i];
    added[i].onward_pairs = is_origin << arrivals[i].pair;
  }
  for (int pair = 0; pair < store->table->pairs.n_pairs; pair++)
    spread (store, self, added, n_arrivals, pair, is_origin || pair != arrivals->pair);

  return TRUE;
}

int
reve_node_get_due (const ReveNodeStore *store, ReveNode *self, int pair)
{
  const gint16 *due = reve_node_get_due_chunks (store, self, pair);
  gint16 least = REVE_NO_PRIORITY;

  for (gsize chunk = 0; chunk < store->table->matrix.n_chunks; chunk++)
    least = MIN (least, due[chunk]);

  return least;
}

void
reve_node_read (const ReveNodeStore *store, ReveNode *self, int pair, gint16 *costs)
{
  const ReveSmallTable *table = store->table;
  const gint16 *ceilings = reve_node_get_ceilings (store, self, pair);
  gsize n_chunks = table->matrix.n_chunks;
  gsize n_lanes = table->n_lanes;
  ReveVector vector;

  reve_vector_begin (&vector, table);
  for (gsize chunk = 0; chunk < n_chunks; chunk++)
    reve_vector_want (&vector, table, chunk, ceilings[chunk]);
  reve_node_lower (store, self, pair, &vector);

  for (gsize chunk = 0; chunk < n_chunks; chunk++, costs += n_lanes)
    for (gsize lane = 0; lane < n_lanes; lane++)
      costs[lane] = vector.tops[chunk] - vector.depths[chunk * table->matrix.width + lane];
}

ReveArrival
reve_node_find_way (const ReveNodeStore *store, const ReveNode *self, ReveStop stop)
{
  ReveArrival best = { 0 };
  int least = G_MAXINT;

  for (const ReveArrival *each = self->arrivals; each < self->arrivals + self->n_arrivals; each++) {
    int cost =
      each->cost + reve_small_table_get_cost (store->table, reve_arrival_get_stop (*each), stop);

    if (cost < least) {
      least = cost;
      best = *each;
    }
  }

  return best;
}
