/* The move of a large disk across a pair, for many arrangements of the small disks at once.
 *
 * A node offers the costs that are due, plus one for the move. The node across takes the cheapest
 * offers that beat what it holds. Each that it takes makes most of the dearer ones pointless, so a
 * vector of thousands of costs leaves only a few arrivals.
 *
 * These functions lock the nodes, one at a time.
 */
#pragma once

#include "core/solver/search/reve-node.h"

/* A chunk that is due. */
typedef struct {
  guint16 index;
  guint16 renamed;   /* its index in the node across */
  gint16 top;        /* above all its offers */
  gint16 due_again;  /* for the offers that are left */
  int priority_base; /* the priority of an offer is this less its urgency */
} ReveDueChunk;

/* It is large, and needs no clearing. */
typedef struct {
  ReveVector offers;
  ReveVector held;
  _Alignas(REVE_LINE) guint8 admitted[REVE_MAX_WIDTH];
  guint8 bonuses[REVE_MAX_WIDTH];

  ReveNodeStore *store;
  ReveNode *from;
  int pair;
  int renamed_pair;
  int latest;

  guint n_chunks;
  ReveDueChunk chunks[REVE_MAX_CHUNKS];
  guint n_admitted; /* the chunks that have offers to take, which come first */

  /* What came of the last take. */
  guint n_taken;
  gint16 due_onward[REVE_MAX_PAIRS];
  ReveArrival taken[REVE_MAX_WIDTH];
} ReveCrossing;

/* Will offer the costs up to the latest priority. */
void reve_crossing_begin (ReveCrossing *self,
                          ReveNodeStore *store,
                          ReveNode *from,
                          int pair,
                          int latest);

/* Works out the offers for one renaming of the pegs, and tells whether any may be a gain that is
 * due. The node across may be NULL if it does not exist yet. */
gboolean reve_crossing_offer (ReveCrossing *self, const ReveRenaming *renaming, ReveNode *to);

/* Gives those offers to the node across. Fails for want of memory. */
gboolean reve_crossing_take (ReveCrossing *self, ReveNode *to);

/* Puts off the offers that were not due. Returns when the pair is due again. */
int reve_crossing_end (ReveCrossing *self);

/* Gives a node the cost of every stop from the origin. Fails for want of memory. */
gboolean reve_crossing_enter (ReveNodeStore *store, ReveNode *node, const gint16 *costs);
