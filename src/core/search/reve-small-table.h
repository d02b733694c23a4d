/* What it costs the small disks on four pegs to get from one arrangement to another.
 *
 * Large disks never hinder them, so one table serves a whole search. A sheet is six vectors, one
 * for each pair, with a cost for each arrangement.
 */
#pragma once

#include "core/search/reve-budget.h"
#include "core/search/reve-kernels.h"
#include "core/search/reve-pairs.h"

#define REVE_MAX_SMALL_DISKS 11
#define REVE_MAX_ARRANGEMENTS (1 << REVE_MAX_SMALL_DISKS)

typedef struct _ReveSmallTable ReveSmallTable;

/* What reve_small_table_cross() did. Costs are REVE_NO_COST where there is none. */
typedef struct {
  guint n_taken;
  guint16 taken[REVE_MAX_ARRANGEMENTS]; /* the arrangements whose offers it took */
  guint8 least_left;                    /* of the offers that would still be a gain */
  guint8 least_lowered[REVE_N_PAIRS];   /* of the new costs for each of the other pairs */
} ReveCrossing;

/* NULL if memory or time runs out. */
ReveSmallTable *reve_small_table_new (int n_small, const ReveKernels *kernels, ReveBudget *budget);
void reve_small_table_free (ReveSmallTable *self);

/* The kernels that suit its vectors. */
const ReveKernels *reve_small_table_get_kernels (const ReveSmallTable *self);

/* The costs from one arrangement to every arrangement of to_pair. */
const guint8 *
reve_small_table_get_row (const ReveSmallTable *self, int pair, guint arrangement, int to_pair);

/* Fills a sheet with the costs from wherever the position has its small disks. */
void
reve_small_table_measure (const ReveSmallTable *self, const RevePosition *position, guint8 *sheet);

/* A large disk has crossed the pair, at the cost offered for each arrangement. Takes every offer up
 * to max_cost that is a gain for the sheet, and spreads it over all six vectors. */
void reve_small_table_cross (const ReveSmallTable *self,
                             int pair,
                             const guint8 *offers,
                             guint8 max_cost,
                             guint8 *sheet,
                             ReveCrossing *crossing);
