/* What the two sides of a search share. It depends on the goal and the rules alone. */
#pragma once

#include "core/solver/search/reve-gate.h"
#include "core/solver/search/reve-layout.h"
#include "core/solver/search/reve-search-settings.h"
#include "core/solver/search/reve-small-table.h"

/* Arrays of two have the start's side first, and then the goal's, for which moves run backwards. */
typedef struct {
  RevePosition goal;
  ReveRules rules;
  guint64 moves[2]; /* a reve_rules_bit() for each */
  RevePegs alike;   /* empty in the goal: positions that differ by renaming these count as one */
  ReveGate *gate;
  ReveBudget *budget;

  /* For the frontier of the large disks. */
  int n_small;
  int look_ahead;
  RevePairList pairs;
  ReveSymmetry symmetry;
  ReveSmallTable *tables[2];

  /* Whether a route that is played backwards in a mirror is a route, and the search can use that.
   */
  gboolean has_mirror;
  ReveRenaming mirror;
} ReveSearchSpace;

/* Builds the tables. It fails if memory or time runs out, and must be cleared either way. */
gboolean reve_search_space_init (ReveSearchSpace *self,
                                 const RevePuzzle *puzzle,
                                 ReveSearchSettings settings,
                                 ReveBudget *budget,
                                 ReveWorkerPool *pool);
void reve_search_space_clear (ReveSearchSpace *self);
