/* The settings of a search. Any of them finds the same distance, though not as fast. */
#pragma once

#include "core/puzzle/reve-puzzle.h"
#include "core/solver/search/reve-small-table.h"

typedef struct {
  int n_small;       /* disks left to a table, on four or five pegs; 0 to try every move */
  int pattern_disks; /* in the gate's database: with small disks, up to the large ones plus 1 */

  /* A crossing also takes the offers whose priority is this much higher than is due. Some prove
   * wasted, but that costs less than fetching both nodes again for each priority. */
  int look_ahead;

  gboolean has_cutoff; /* whether it looks for routes of one length at a time */
  const ReveKernels *kernels;
  ReveSmallTable *small_table; /* one for these settings that is at hand, or NULL to build it */
} ReveSearchSettings;

/* The fastest for the puzzle's goal whose tables leave most of the memory to the search. */
ReveSearchSettings reve_search_settings_choose (const RevePuzzle *puzzle, gsize max_bytes);

/* One that tries every move. For a few disks its table takes only microseconds. */
ReveSearchSettings reve_search_settings_plain (const RevePuzzle *puzzle, gsize max_bytes);

/* The fastest for a puzzle of the small disks alone, which must be set up in microseconds. */
ReveSearchSettings reve_search_settings_light (const RevePuzzle *puzzle, gsize max_bytes);
