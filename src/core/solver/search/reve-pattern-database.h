/* For every position of a few disks, what it costs to reach the nearest of some targets. */
#pragma once

#include "core/puzzle/reve-route.h"
#include "core/solver/limits/reve-budget.h"
#include "core/solver/search/reve-kernels.h"

#define REVE_MAX_PATTERN_DISKS 14

typedef struct _RevePatternDatabase RevePatternDatabase;

/* Takes pegs^disks bytes; NULL if memory runs out. */
RevePatternDatabase *reve_pattern_database_new (int n_pegs, int n_disks, ReveBudget *budget);
void reve_pattern_database_free (RevePatternDatabase *self);

/* Adds every position that has each disk on one of the pegs given for it. */
void reve_pattern_database_add_targets (RevePatternDatabase *self, const RevePegs *pegs_by_disk);

/* Works out the costs. A move costs 1, but one of the smallest disk costs its weight. Fails if
 * time runs out. */
gboolean
reve_pattern_database_fill (RevePatternDatabase *self, int weight, const ReveKernels *kernels);

/* A position's index is the sum, over the pegs, of the peg times the place value of its disks. */
guint32 reve_pattern_database_get_place_value (const RevePatternDatabase *self, ReveDisks disks);
int reve_pattern_database_get_cost (const RevePatternDatabase *self, guint32 index);
