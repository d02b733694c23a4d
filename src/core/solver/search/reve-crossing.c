#include "core/solver/search/reve-crossing.h"

#include <string.h>

/* A few arrivals that prove pointless cost less than more rounds. */
#define GAP_SLACK 2

void
reve_crossing_begin (ReveCrossing *self, ReveNodeStore *store, ReveNode *from, int pair, int latest)
{
  const gint16 *ceilings = reve_node_get_ceilings (store, from, pair);
  gint16 *due = reve_node_get_due_chunks (store, from, pair);
  guint16 indexes[REVE_MAX_CHUNKS] = { 0 };
  guint count = 0;

  self->store = store;
  self->from = from;
  self->pair = pair;
  self->latest = latest;

  reve_node_lock (from);
  reve_node_prefetch_arrivals (from);
  for (gsize chunk = 0, n_chunks = store->table->matrix.n_chunks; chunk < n_chunks; chunk++) {
    indexes[count] = chunk;
    count += due[chunk] <= latest;
  }
  for (guint i = 0; i < count; i++) {
    self->chunks[i] = (ReveDueChunk){ indexes[i], 0, ceilings[indexes[i]] + 2, REVE_NO_PRIORITY };
    due[indexes[i]] = REVE_NO_PRIORITY;
  }
  reve_node_unlock (from);
  self->n_chunks = count;
}

/* Offers that are not below the ceiling across are no gain, so they need not be worked out. */
static void
want_offers (ReveCrossing *self, const guint16 *renamed, ReveNode *to)
{
  const ReveSmallTable *table = self->store->table;
  const gint16 *ceilings = to ? reve_node_get_ceilings (self->store, to, self->renamed_pair) : NULL;

  reve_vector_begin (&self->offers, table);
  if (to) {
    reve_node_lock (to);
    reve_node_prefetch_arrivals (to);
  }
  for (ReveDueChunk *chunk = self->chunks; chunk < self->chunks + self->n_chunks; chunk++) {
    chunk->renamed = renamed[chunk->index];
    reve_vector_want (&self->offers, table, chunk->renamed,
                      to ? MIN (chunk->top, ceilings[chunk->renamed]) : chunk->top);
  }
  if (to)
    reve_node_unlock (to);
}

/* Costs above the top were cut off, so only a ceiling below it says anything. */
static inline void
keep_ceiling (gint16 *ceiling, const ReveVector *vector, gsize chunk, int extra)
{
  if (vector->ceilings[chunk] < vector->tops[chunk])
    *ceiling = MIN (*ceiling, vector->ceilings[chunk] - extra);
}

static inline void
put_off (ReveDueChunk *chunk, int urgency)
{
  if (urgency > 0)
    chunk->due_again = MIN (chunk->due_again, chunk->priority_base - urgency);
}

/* Whether the chunk has an offer that is due. */
static gboolean
admit (ReveCrossing *self, ReveDueChunk *chunk, ReveSlope slope)
{
  const ReveSmallTable *table = self->store->table;
  gsize first = chunk->renamed * table->matrix.width;
  guint sum = reve_slope_sum (&slope, chunk->renamed);
  int whole = reve_slope_divide (&slope, sum);

  slope.base += whole;
  slope.rest = sum - whole * self->store->weight;
  slope.counts = &table->lane_counts;

  /* A priority leaves out the move itself. */
  chunk->priority_base = self->offers.tops[chunk->renamed] - 1 + slope.base + REVE_MAX_BONUS;

  int least_urgency = MAX (chunk->priority_base - self->latest, 1);
  int urgency = table->kernels->admit (self->admitted + first, self->bonuses + first,
                                       self->offers.depths + first, &slope,
                                       MIN (least_urgency, G_MAXUINT8), table->matrix.width);

  if (urgency < least_urgency)
    put_off (chunk, urgency);

  return urgency >= least_urgency;
}

gboolean
reve_crossing_offer (ReveCrossing *self, const ReveRenaming *renaming, ReveNode *to)
{
  ReveNodeStore *store = self->store;
  gint16 *ceilings = reve_node_get_ceilings (store, self->from, self->pair);
  ReveSlope slope = reve_node_get_slope (store, self->from, self->pair, renaming);

  self->renamed_pair = renaming->pairs[self->pair];
  want_offers (self, store->table->shuffled_chunks[renaming->shuffles[self->pair]], to);

  reve_node_lock (self->from);
  reve_node_lower_to_offers (store, self->from, self->pair, renaming, &self->offers);
  for (const ReveDueChunk *chunk = self->chunks; chunk < self->chunks + self->n_chunks; chunk++)
    keep_ceiling (&ceilings[chunk->index], &self->offers, chunk->renamed, 1);
  reve_node_unlock (self->from);

  self->n_admitted = 0;
  for (guint i = 0; i < self->n_chunks; i++) {
    ReveDueChunk chunk = self->chunks[i];
    guint place = admit (self, &chunk, slope) ? self->n_admitted++ : i;

    self->chunks[i] = self->chunks[place];
    self->chunks[place] = chunk;
  }

  return self->n_admitted > 0;
}

/* Takes the gains of one chunk up to a cost. Returns whether any is left. */
static gboolean
take_from_chunk (ReveCrossing *self, gsize chunk, int most)
{
  const ReveSmallTable *table = self->store->table;
  const ReveSmallTable *one_chunk = table->one_chunk;
  int pair = self->renamed_pair;
  int top = self->held.tops[chunk];
  const guint8 *offers = self->admitted + chunk * table->matrix.width;
  ReveSquareOfChunk square = { reve_matrix_get_heights (
                                 &one_chunk->matrix, one_chunk->squares[pair][pair].first_row, 0),
                               table->n_lanes, table->matrix.width };
  ReveLanes lanes;
  guint8 left = table->kernels->take (offers, self->held.depths + chunk * square.width, &square,
                                      MAX (top - most, 1), &lanes);
  ReveArrival *taken = self->taken + self->n_taken;

  for (guint i = 0; i < lanes.count; i++)
    taken[i] =
      (ReveArrival){ chunk * square.n_lanes + lanes.each[i], top - offers[lanes.each[i]], pair };
  self->n_taken += lanes.count;
  return left > 0;
}

/* Cheapest first. Offers that cost less than a gap apart cannot make each other pointless unless
 * they share a chunk, so a round takes all those before it reads any row of the large table. */
static void
take_admitted (ReveCrossing *self)
{
  static const guint8 no_bonuses[REVE_MAX_LANES];
  const ReveSmallTable *table = self->store->table;
  gsize width = table->matrix.width;
  guint16 left[REVE_MAX_CHUNKS] = { 0 };
  gint16 cheapest[REVE_MAX_CHUNKS] = { 0 };
  guint n_left = self->n_admitted;

  for (guint i = 0; i < n_left; i++)
    left[i] = self->chunks[i].renamed;

  for (self->n_taken = 0; n_left > 0;) {
    guint n_before = self->n_taken;
    guint n_gaining = 0;
    int most = REVE_NO_PRIORITY;

    for (guint i = 0; i < n_left; i++) {
      gsize chunk = left[i];
      int depth = table->kernels->find_gain (self->admitted + chunk * width,
                                             self->held.depths + chunk * width, no_bonuses, width);

      left[n_gaining] = chunk;
      cheapest[n_gaining] = depth > 0 ? self->held.tops[chunk] - depth : REVE_NO_PRIORITY;
      most = MIN (most, cheapest[n_gaining] + table->chunk_gap + GAP_SLACK);
      n_gaining += depth > 0;
    }

    n_left = 0;
    for (guint i = 0; i < n_gaining; i++) {
      left[n_left] = left[i];
      n_left += cheapest[i] > most || take_from_chunk (self, left[i], most);
    }
    if (n_left > 0)
      reve_vector_lower (&self->held, table, self->taken + n_before, self->n_taken - n_before,
                         self->renamed_pair);
  }
}

static gboolean
take (ReveCrossing *self, ReveNode *to, gboolean is_origin)
{
  ReveNodeStore *store = self->store;
  const ReveDueChunk *end = self->chunks + self->n_admitted;
  gint16 *ceilings = reve_node_get_ceilings (store, to, self->renamed_pair);

  reve_vector_begin (&self->held, store->table);
  for (const ReveDueChunk *chunk = self->chunks; chunk < end; chunk++)
    reve_vector_want (&self->held, store->table, chunk->renamed, self->offers.tops[chunk->renamed]);
  reve_node_lower (store, to, self->renamed_pair, &self->held);

  take_admitted (self);
  if (self->n_taken > 0 && !reve_node_add (store, to, self->taken, self->n_taken, is_origin))
    return FALSE;

  for (const ReveDueChunk *chunk = self->chunks; chunk < end; chunk++)
    keep_ceiling (&ceilings[chunk->renamed], &self->held, chunk->renamed, 0);
  for (int pair = 0; pair < store->table->pairs.n_pairs && self->n_taken > 0; pair++)
    self->due_onward[pair] = reve_node_get_due (store, to, pair);

  return TRUE;
}

gboolean
reve_crossing_take (ReveCrossing *self, ReveNode *to)
{
  const ReveSmallTable *table = self->store->table;

  reve_node_lock (to);
  gboolean has_room = take (self, to, FALSE);
  reve_node_unlock (to);

  for (ReveDueChunk *chunk = self->chunks; chunk < self->chunks + self->n_admitted; chunk++) {
    gsize first = chunk->renamed * table->matrix.width;

    put_off (chunk,
             table->kernels->find_gain (self->offers.depths + first, self->held.depths + first,
                                        self->bonuses + first, table->matrix.width));
  }

  return has_room;
}

int
reve_crossing_end (ReveCrossing *self)
{
  gint16 *due = reve_node_get_due_chunks (self->store, self->from, self->pair);

  reve_node_lock (self->from);
  for (const ReveDueChunk *chunk = self->chunks; chunk < self->chunks + self->n_chunks; chunk++)
    due[chunk->index] = MIN (due[chunk->index], chunk->due_again);

  int least = reve_node_get_due (self->store, self->from, self->pair);

  reve_node_unlock (self->from);
  return least;
}

/* The origin is entered by every pair, as if its costs were offers. */
gboolean
reve_crossing_enter (ReveNodeStore *store, ReveNode *node, const gint16 *costs)
{
  const ReveSmallTable *table = store->table;
  ReveCrossing self;

  self.store = store;
  self.n_admitted = table->matrix.n_chunks;
  for (self.renamed_pair = 0; self.renamed_pair < table->pairs.n_pairs; self.renamed_pair++) {
    const gint16 *ceilings = reve_node_get_ceilings (store, node, self.renamed_pair);

    for (gsize chunk = 0; chunk < table->matrix.n_chunks; chunk++, costs += table->n_lanes) {
      guint8 *offers = self.admitted + chunk * table->matrix.width;
      int top = 0;

      for (gsize lane = 0; lane < table->n_lanes; lane++)
        top = MAX (top, costs[lane] + 1);
      top = MIN (top, ceilings[chunk]);

      memset (offers, 0, table->matrix.width);
      for (gsize lane = 0; lane < table->n_lanes; lane++)
        offers[lane] = MAX (top - costs[lane], 0);
      self.chunks[chunk].renamed = chunk;
      self.offers.tops[chunk] = top;
    }

    if (!take (&self, node, TRUE))
      return FALSE;
  }

  return TRUE;
}
