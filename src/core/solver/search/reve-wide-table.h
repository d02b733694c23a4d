/* What it costs the small disks to get from one stop to another, under any rules.
 *
 * Large disks never hinder them, so one table serves a whole search. A row has a vector for each
 * pair, with a cost for each arrangement. Costs of REVE_NO_WIDE_COST and more count as that.
 */
#pragma once

#include "core/solver/limits/reve-budget.h"
#include "core/solver/search/reve-pair-list.h"
#include "core/solver/search/reve-wide-kernels.h"

#define REVE_MAX_WIDE_ROW (6 * REVE_MAX_WIDTH)

typedef struct _ReveWideTable ReveWideTable;

struct _ReveWideTable {
  RevePairList pairs;
  guint64 moves; /* a reve_rules_bit() for each that is allowed */
  int n_small;
  guint n_arrangements;
  gsize width; /* of a vector, which is padded to suit the kernels */
  gsize row_width;
  const ReveWideKernels *kernels;
  ReveWideTable *smaller; /* for one disk fewer; NULL for no disks */
  ReveBudget *budget;
  ReveBlock rows;
};

/* NULL if memory or time runs out. A row must fit in REVE_MAX_WIDE_ROW. */
ReveWideTable *reve_wide_table_new (const RevePairList *pairs,
                                    guint64 moves,
                                    int n_small,
                                    const ReveWideKernels *kernels,
                                    ReveBudget *budget);
void reve_wide_table_free (ReveWideTable *self);

/* The costs from a stop. */
static inline guint16 *
reve_wide_table_get_row (const ReveWideTable *self, ReveStop stop)
{
  gsize n_before = (gsize) stop.pair * self->n_arrangements + stop.arrangement;

  return (guint16 *) self->rows.data + n_before * self->row_width;
}

/* The costs from whichever stop of a pair is nearest. */
static inline guint16 *
reve_wide_table_get_nearest (const ReveWideTable *self, int pair)
{
  return reve_wide_table_get_row (self, (ReveStop){ self->pairs.n_pairs, pair });
}

/* Fills a row with the costs from wherever the position has its small disks. */
void
reve_wide_table_measure (const ReveWideTable *self, const RevePosition *position, guint16 *row);

/* The offers with which a large disk has crossed a pair, and that a node could not do without. */
typedef struct {
  int pair;
  guint count;
  guint16 arrangements[REVE_MAX_WIDTH];
  ReveWideRow rows[REVE_MAX_WIDTH]; /* the row of each, with its offer as the extra */
} ReveTaken;

/* Lowers a node's vector for the pair by the offers, and lists those that it took, cheapest first.
 */
void reve_wide_table_take (const ReveWideTable *self,
                           int pair,
                           const guint16 *offers,
                           guint16 *held,
                           ReveTaken *taken);

/* Lowers a row's vectors for the other pairs by the offers taken. */
void reve_wide_table_spread (const ReveWideTable *self, const ReveTaken *taken, guint16 *row);
