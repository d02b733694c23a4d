#include "core/solver/search/reve-search-settings.h"

#include <math.h>

#include "core/solver/search/reve-layout.h"

/* Up to this many disks, trying every move is done before the tables would be. */
#define MAX_PLAIN_DISKS 8
#define MAX_PLAIN_FIVE_PEG_DISKS 10
#define MAX_PLAIN_FIVE_PEG_PAIR_DISKS 12

/* The fewest that fill a chunk on four pegs. */
#define MIN_SMALL_DISKS 6

/* A plain search reads its table for every move, so the table should stay in the cache. */
#define MAX_PLAIN_TABLE_BYTES (REVE_MIB / 2)

/* A larger one takes longer to fill than it saves. */
#define MAX_TABLE_BYTES (256 * REVE_MIB)

/* Without a heuristic, an offer that is taken early is seldom beaten later. */
#define RESTRICTED_LOOK_AHEAD 1000

static int
fit_table (int n_pegs, int n_disks, gsize max_bytes)
{
  int n_fitting = log (max_bytes + 1.5) / log (n_pegs);

  return MAX (MIN (n_disks, n_fitting), 2);
}

ReveSearchSettings
reve_search_settings_plain (const RevePuzzle *puzzle, gsize max_bytes)
{
  const RevePosition *goal = &puzzle->goal;
  gboolean is_to_tower = reve_position_tower_peg (goal) != REVE_NO_PEG;

  return (ReveSearchSettings){
    .pattern_disks =
      fit_table (goal->n_pegs, goal->n_disks / 2, MIN (max_bytes / 32, MAX_PLAIN_TABLE_BYTES)),
    /* It pays where few disks move more than twice, so that counting them says nearly all. */
    .has_cutoff = reve_rules_are_free (puzzle->rules) && goal->n_pegs >= (is_to_tower ? 6 : 5),
    .kernels = reve_kernels_get_fastest (),
  };
}

/* As many small disks as are wanted, unless the tables would leave the search too little. */
static int
fit_small_disks (const RevePuzzle *puzzle, int n_small, gsize max_bytes)
{
  int n_pegs = puzzle->goal.n_pegs;
  guint64 moves = reve_rules_get_moves (puzzle->rules, n_pegs);
  gsize n_tables = reve_rules_are_reversible (puzzle->rules, n_pegs) ? 1 : 2;

  n_small = MIN (n_small, reve_small_table_max_disks (n_pegs));
  while (n_small > 0 &&
         n_tables * reve_small_table_guess_bytes (moves, n_pegs, n_small) > max_bytes / 3)
    n_small--;

  return n_small;
}

/* Takes the settings that would be best with any amount of memory. */
static ReveSearchSettings
fit (ReveSearchSettings wanted, const RevePuzzle *puzzle, gsize max_bytes)
{
  int n_pegs = puzzle->goal.n_pegs;
  int n_small = fit_small_disks (puzzle, wanted.n_small, max_bytes);
  int n_large = puzzle->goal.n_disks - n_small;

  if (n_small == 0 || n_large > REVE_MAX_LARGE_DISKS)
    return reve_search_settings_plain (puzzle, max_bytes);

  return (ReveSearchSettings){
    .n_small = n_small,
    .pattern_disks = fit_table (n_pegs, MIN (wanted.pattern_disks, n_large + 1),
                                MIN (max_bytes / 32, MAX_TABLE_BYTES)),
    .look_ahead = wanted.look_ahead,
    .kernels = reve_kernels_get_fastest (),
  };
}

/* The numbers come from measurement. A search without a tower's symmetry is longer, and repays a
 * larger table of the small disks. */
ReveSearchSettings
reve_search_settings_choose (const RevePuzzle *puzzle, gsize max_bytes)
{
  int n_pegs = puzzle->goal.n_pegs;
  int n = puzzle->goal.n_disks;
  gboolean is_pair = reve_position_tower_peg (&puzzle->goal) == REVE_NO_PEG;
  ReveSearchSettings wanted;

  if (n_pegs < 4 || n_pegs > 5 || n <= MAX_PLAIN_DISKS)
    return reve_search_settings_plain (puzzle, max_bytes);

  if (!reve_rules_are_free (puzzle->rules))
    wanted = (ReveSearchSettings){ n_pegs == 4 ? (n + 3) / 2 : n / 2, 0, RESTRICTED_LOOK_AHEAD };
  else if (n_pegs == 4)
    wanted = (ReveSearchSettings){ MAX ((n + is_pair) / 2, MIN_SMALL_DISKS), (n + 1) / 2, 16 };
  else if (n > (is_pair ? MAX_PLAIN_FIVE_PEG_PAIR_DISKS : MAX_PLAIN_FIVE_PEG_DISKS))
    wanted =
      (ReveSearchSettings){ MIN ((n + 9 + 2 * is_pair) / 4, 7 + (n > 24)), n / 2 + !is_pair, 1 };
  else
    return reve_search_settings_plain (puzzle, max_bytes);

  return fit (wanted, puzzle, max_bytes);
}

ReveSearchSettings
reve_search_settings_light (const RevePuzzle *puzzle, gsize max_bytes)
{
  int n_disks = puzzle->goal.n_disks;

  if (reve_rules_are_free (puzzle->rules) || n_disks < MIN_SMALL_DISKS)
    return reve_search_settings_plain (puzzle, max_bytes);

  return fit ((ReveSearchSettings){ n_disks / 2, 0, RESTRICTED_LOOK_AHEAD }, puzzle, max_bytes);
}
