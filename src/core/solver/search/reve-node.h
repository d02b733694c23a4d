/* What a search knows of one layout of the large disks.
 *
 * A node has a vector for each pair of pegs: the least known cost of standing ready to cross that
 * pair, for each arrangement of the small disks. It does not store these. It keeps its arrivals,
 * which are far fewer, and works out from those the chunks that are needed. For each chunk it keeps
 * a ceiling, which lets it pass over most arrivals, and the priority at which the chunk is due to
 * be offered to the node across the pair.
 *
 * While threads share a node, the caller holds its lock.
 */
#pragma once

#include "core/solver/search/reve-arena.h"
#include "core/solver/search/reve-gate.h"
#include "core/solver/search/reve-queue.h"
#include "core/solver/search/reve-small-table.h"

/* A large disk has crossed this pair at this cost, with the small disks arranged so. */
typedef struct {
  guint16 arrangement;
  gint16 cost;
  guint16 pair : 4;

  /* A bit for each vector in which it may have a gain to offer. Going straight back gains nothing,
   * so its own pair is among them only if it comes from the origin, where no disk has crossed. */
  guint16 onward_pairs : 12;
} ReveArrival;

typedef struct {
  ReveArrival *arrivals;
  guint32 n_arrivals;
  guint32 n_reserved;
  atomic_bool is_locked;
  ReveStandIn stand_in; /* for the heuristic, as its side counts it */

  /* For the frontier: a bit for each pair that has a move worth trying, and where each is queued.
   */
  guint16 useful_pairs;
  gint16 queued[REVE_MAX_PAIRS];

  gint16 chunks[]; /* for each pair, the ceilings and then the due priorities */
} ReveNode;

/* What the nodes of one search share. */
typedef struct {
  const ReveSmallTable *table;
  int weight; /* of the stand-in, or 0 if the heuristic is 0 */
  ReveArena arena;
} ReveNodeStore;

/* One without costs, or NULL for want of memory. */
ReveNode *reve_node_new (ReveNodeStore *store);

/* Forgets its costs. */
void reve_node_reset (const ReveNodeStore *store, ReveNode *self);

/* Adds arrivals by one pair, and makes due the chunks that they may have lowered. Fails for want of
 * memory. */
gboolean reve_node_add (ReveNodeStore *store,
                        ReveNode *self,
                        const ReveArrival *arrivals,
                        guint n_arrivals,
                        gboolean is_origin);

/* The priority at which the first chunk of a pair is due, or REVE_NO_PRIORITY. */
int reve_node_get_due (const ReveNodeStore *store, ReveNode *self, int pair);

/* The heuristic over the chunks of a pair, once the pegs are renamed. The renaming may be NULL. */
ReveSlope reve_node_get_slope (const ReveNodeStore *store,
                               const ReveNode *self,
                               int pair,
                               const ReveRenaming *renaming);

/* Lowers the wanted chunks of a vector to the node's costs for a pair. */
void
reve_node_lower (const ReveNodeStore *store, const ReveNode *self, int pair, ReveVector *vector);

/* The same for what it has to offer across the pair, that move included, with the pegs renamed. */
void reve_node_lower_to_offers (const ReveNodeStore *store,
                                const ReveNode *self,
                                int pair,
                                const ReveRenaming *renaming,
                                ReveVector *vector);

/* Fills in the cost of each arrangement of a pair. The node must have an arrival. */
void reve_node_read (const ReveNodeStore *store, ReveNode *self, int pair, gint16 *costs);

/* The arrival that leads to a stop at the least cost. The node must have one. */
ReveArrival reve_node_find_way (const ReveNodeStore *store, const ReveNode *self, ReveStop stop);

/* Leaves no chunk wanted. */
void reve_vector_begin (ReveVector *self, const ReveSmallTable *table);

/* Wants a chunk, in which costs above the top count as the top. */
void reve_vector_want (ReveVector *self, const ReveSmallTable *table, gsize chunk, int top);

/* Lowers the wanted chunks by the ways from the arrivals to a pair. */
void reve_vector_lower (ReveVector *self,
                        const ReveSmallTable *table,
                        const ReveArrival *arrivals,
                        guint n_arrivals,
                        int pair);

static inline int
reve_vector_get_cost (const ReveVector *self, const ReveSmallTable *table, guint arrangement)
{
  gsize chunk = arrangement / table->n_lanes;

  return self->tops[chunk] -
         self->depths[chunk * table->matrix.width + arrangement % table->n_lanes];
}

static inline ReveStop
reve_arrival_get_stop (ReveArrival self)
{
  return (ReveStop){ self.pair, self.arrangement };
}

/* No cost in a chunk is above its ceiling, nor more than REVE_MAX_SPREAD below. */
static inline gint16 *
reve_node_get_ceilings (const ReveNodeStore *store, ReveNode *self, int pair)
{
  return self->chunks + store->table->matrix.n_chunks * 2 * pair;
}

static inline gint16 *
reve_node_get_due_chunks (const ReveNodeStore *store, ReveNode *self, int pair)
{
  return reve_node_get_ceilings (store, self, pair) + store->table->matrix.n_chunks;
}

static inline void
reve_node_prefetch_arrivals (const ReveNode *self)
{
  for (gsize i = 0; i < MIN (self->n_arrivals, 256); i += REVE_LINE / sizeof (ReveArrival))
    __builtin_prefetch (self->arrivals + i);
}

/* No thread holds two locks. */
static inline void
reve_node_lock (ReveNode *self)
{
  while (atomic_exchange_explicit (&self->is_locked, TRUE, memory_order_acquire))
    g_thread_yield ();
}

static inline void
reve_node_unlock (ReveNode *self)
{
  atomic_store_explicit (&self->is_locked, FALSE, memory_order_release);
}
