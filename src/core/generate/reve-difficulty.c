#include "core/generate/reve-difficulty.h"

#include <math.h>

/* In twentieths. The weights of all legal moves sum to less than 2¹⁰, so no product overflows. */
#define HOMING_WEIGHT 400
#define PLAIN_WEIGHT 20
#define REPEAT_WEIGHT 1

struct _ReveRater {
  RevePuzzle puzzle;
  ReveBudget budget;
  ReveDistanceTable *table;

  /* For each position and each peg that the last move may have reached: the chance plus one, or 0
   * while it is unknown. */
  ReveChance *known;
};

double
reve_chance_to_bits (ReveChance chance)
{
  return log2 ((double) REVE_CERTAIN) - log2 ((double) chance);
}

ReveRater *
reve_rater_new (const RevePuzzle *puzzle)
{
  ReveRater *self = g_new0 (ReveRater, 1);
  int n_pegs = puzzle->goal.n_pegs;

  self->puzzle = *puzzle;
  self->budget = (ReveBudget) REVE_BUDGET_INIT (G_MAXSIZE, NULL);
  self->known = g_new0 (ReveChance, reve_count_positions (n_pegs, puzzle->goal.n_disks) * n_pegs);
  self->table = reve_distance_table_new (puzzle, &self->budget);
  if (!self->table)
    g_error ("No memory for a small table of distances");

  return self;
}

void
reve_rater_free (ReveRater *self)
{
  reve_distance_table_free (self->table);
  g_free (self->known);
  g_free (self);
}

struct _ReveRaterCache {
  GHashTable *raters; /* by their own puzzles, which start at the goal */
  gssize n_spare_bytes;
};

static guint
hash_goal (gconstpointer puzzle)
{
  return reve_position_to_index (&((const RevePuzzle *) puzzle)->goal);
}

static gboolean
are_equal (gconstpointer a, gconstpointer b)
{
  return reve_puzzle_equal (a, b);
}

ReveRaterCache *
reve_rater_cache_new (gsize max_bytes)
{
  ReveRaterCache *self = g_new (ReveRaterCache, 1);

  self->raters =
    g_hash_table_new_full (hash_goal, are_equal, NULL, (GDestroyNotify) reve_rater_free);
  self->n_spare_bytes = (gssize) MIN (max_bytes, G_MAXSSIZE);
  return self;
}

void
reve_rater_cache_free (ReveRaterCache *self)
{
  g_hash_table_unref (self->raters);
  g_free (self);
}

ReveRater *
reve_rater_cache_get (ReveRaterCache *self, const RevePuzzle *puzzle)
{
  const RevePosition *goal = &puzzle->goal;
  RevePuzzle key = reve_puzzle_from (puzzle, goal);
  ReveRater *rater = g_hash_table_lookup (self->raters, &key);

  if (rater == NULL && self->n_spare_bytes > 0) {
    rater = reve_rater_new (&key);
    g_hash_table_insert (self->raters, &rater->puzzle, rater);
    self->n_spare_bytes -=
      (gssize) (rater->budget.held_bytes + reve_count_positions (goal->n_pegs, goal->n_disks) *
                                             goal->n_pegs * sizeof (ReveChance));
  }

  return rater;
}

const ReveDistanceTable *
reve_rater_get_table (const ReveRater *self)
{
  return self->table;
}

guint
reve_rater_get_par (const ReveRater *self, const RevePosition *start)
{
  return reve_distance_table_get_distance (self->table, start);
}

int
reve_find_largest_astray (const RevePosition *position, const RevePosition *goal)
{
  ReveDisks astray = 0;

  for (int peg = 0; peg < position->n_pegs; peg++)
    astray |= position->pegs[peg] & ~goal->pegs[peg];

  return reve_disks_largest (astray);
}

static guint
weigh (const ReveRater *self, ReveMove move, int largest_astray, int last_disk)
{
  if (move.disk > largest_astray)
    return 0;
  if (move.disk == largest_astray && self->puzzle.goal.pegs[move.to] & reve_disks_only (move.disk))
    return HOMING_WEIGHT;

  return move.disk == last_disk ? REPEAT_WEIGHT : PLAIN_WEIGHT;
}

static guint
weigh_all (const ReveRater *self, const RevePosition *position, int largest_astray, int last_disk)
{
  guint total = 0;

  for (int from = 0; from < position->n_pegs; from++) {
    for (int to = 0; to < position->n_pegs && position->pegs[from] != 0; to++) {
      ReveMove move = reve_position_top_move (position, from, to);

      if (reve_position_judge (position, self->puzzle.rules, move) == REVE_MOVE_LEGAL)
        total += weigh (self, move, largest_astray, last_disk);
    }
  }

  return total;
}

static ReveChance
find_chance (ReveRater *self, const RevePosition *position, int last_disk)
{
  int largest_astray = reve_find_largest_astray (position, &self->puzzle.goal);
  ReveMove best[REVE_MAX_LEGAL_MOVES];
  guint n_best = reve_distance_table_list_best_moves (self->table, position, best);
  guint total = weigh_all (self, position, largest_astray, last_disk);
  guint64 sum = 0;

  /* Only at the goal is no move left. */
  if (total == 0)
    return REVE_CERTAIN;

  for (guint i = 0; i < n_best; i++) {
    RevePosition next = *position;
    ReveChance *known;

    reve_position_apply (&next, self->puzzle.rules, best[i]);
    known = &self->known[reve_position_to_index (&next) * next.n_pegs + best[i].to];
    if (*known == 0)
      *known = find_chance (self, &next, best[i].disk) + 1;

    sum += (*known - 1) * weigh (self, best[i], largest_astray, last_disk);
  }

  return sum / total;
}

ReveChance
reve_rater_get_chance (ReveRater *self, const RevePosition *start)
{
  return find_chance (self, start, REVE_NO_DISK);
}
