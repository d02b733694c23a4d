/* People keep and share seeds, so nothing here that bears on a result may ever change: not a
 * constant, and not the order in which numbers are drawn. The solver is asked only for exact
 * distances, which no tuning can alter.
 */
#include "config.h"

#include "core/generate/reve-scramble.h"

#include <glib/gi18n.h>

#include "core/generate/reve-dice.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-frame-stewart.h"
#include "core/puzzle/reve-words.h"
#include "core/solver/reve-solver.h"
#include "core/solver/routes/reve-short-route.h"
#include "core/solver/routes/reve-subproblem.h"
#include "core/solver/table/reve-breadth-first.h"

#define LARGEST_NEW_SEED 999999
#define SHUFFLES_PER_DISK 8
#define WINDOW_BYTES (256 * REVE_MIB)

/* Far more than any question here needs: a slow machine must still get its proof. */
#define PROOF_LIMITS ((ReveLimits){ .seconds = 3600, .bytes = (gsize) 512 << 20 })

/* The most disks for which Frame–Stewart is known to be shortest, by theorem or by counting. */
static const int provable_disks[REVE_MAX_PEGS + 1] = { [3] = 64, 64, 10, 15, 21, 28 };

/* The most disks that can be measured a hundred times in a moment. */
static const int shuffled_disks[REVE_MAX_PEGS + 1] = { [4] = 15, 9, 8, 7, 7 };

static ReveDice
dice_for (ReveDiceUse use, int n_pegs, int n_disks, guint32 seed)
{
  return reve_dice_for (use, n_pegs << 8 | n_disks, seed);
}

/* One of the members of a set of pegs or splits. */
static int
roll_among (ReveDice *dice, guint64 set)
{
  return reve_disks_largest (
    reve_disks_take_smallest (set, reve_dice_roll (dice, reve_disks_count (set)) + 1));
}

static RevePosition
roll_position (ReveDice *dice, int n_pegs, int n_disks)
{
  RevePosition position = { .n_pegs = n_pegs, .n_disks = n_disks };

  for (int disk = 0; disk < n_disks; disk++)
    reve_position_place (&position, disk, reve_dice_roll (dice, n_pegs));

  return position;
}

static RevePuzzle
roll_start_for (ReveDice *dice, RevePosition goal)
{
  RevePuzzle puzzle = { goal, goal };

  while (reve_position_equal (&puzzle.start, &goal))
    puzzle.start = roll_position (dice, goal.n_pegs, goal.n_disks);

  return puzzle;
}

guint32
reve_scramble_new_seed (void)
{
  return g_random_int_range (1, LARGEST_NEW_SEED + 1);
}

RevePuzzle
reve_scramble (int n_pegs, int n_disks, guint32 seed)
{
  ReveDice dice = dice_for (REVE_DICE_SCRAMBLE, n_pegs, n_disks, seed);

  return roll_start_for (&dice, reve_puzzle_classic (n_pegs, n_disks).goal);
}

RevePuzzle
reve_scramble_pair (int n_pegs, int n_disks, guint32 seed)
{
  ReveDice dice = dice_for (REVE_DICE_PAIR, n_pegs, n_disks, seed);
  RevePosition goal = roll_position (&dice, n_pegs, n_disks);

  return roll_start_for (&dice, goal);
}

guint64
reve_scramble_max_distance (int n_pegs, int n_disks)
{
  return reve_frame_stewart_length (n_pegs, MIN (n_disks, provable_disks[n_pegs]));
}

/* On three pegs, the distance in binary tells which disks are not where the larger ones need them.
 * Each of those may be on either other peg, and that gives every such position. */
static void
place_on_three_pegs (ReveDice *dice, guint64 distance, RevePosition *position)
{
  int target = 2;

  for (int disk = position->n_disks - 1; disk >= 0; disk--) {
    int peg = target;

    if (distance >> disk & 1) {
      peg = (target + 1 + reve_dice_roll (dice, 2)) % 3;
      target = 3 - target - peg;
    }
    reve_position_place (position, disk, peg);
  }
}

static void
place_all (RevePosition *position, ReveDisks disks, int peg)
{
  for (; disks != 0; disks &= disks - 1)
    reve_position_place (position, reve_disks_smallest (disks), peg);
}

/* Plays all but the last moves of a Frame–Stewart route that takes random ones of the best splits
 * and spare pegs. What is left of a shortest route is shortest. */
static void
place_along_route (ReveDice *dice, int n_disks, guint64 distance, RevePosition *position)
{
  int n_pegs = position->n_pegs;
  ReveTransfer transfer = { reve_disks_first (n_disks), reve_dice_roll (dice, n_pegs - 1),
                            n_pegs - 1, reve_pegs_first (n_pegs) };
  guint64 to_play = reve_transfer_length (transfer) - distance;

  place_all (position, transfer.disks, transfer.from);
  while (to_play > 0) {
    guint64 splits = reve_frame_stewart_best_splits (reve_pegs_count (transfer.usable),
                                                     reve_disks_count (transfer.disks));
    int split = roll_among (dice, splits);
    int spare = roll_among (dice, reve_transfer_get_spares (transfer));
    ReveTransfer stages[REVE_N_STAGES];
    int stage = REVE_STAGE_PARK;

    reve_transfer_split (transfer, split, spare, stages);
    for (; stage < REVE_STAGE_GATHER && to_play >= reve_transfer_length (stages[stage]); stage++) {
      to_play -= reve_transfer_length (stages[stage]);
      place_all (position, stages[stage].disks, stages[stage].to);
    }
    transfer = stages[stage];
  }
}

typedef struct {
  ReveSolver *solver;
  GCancellable *cancellable;
  RevePuzzle puzzle;
  guint64 distance;
} Walk;

/* Goes to the position if its distance is within the range. */
static gboolean
try_position (Walk *walk, RevePosition position, guint64 least, guint64 most, GError **error)
{
  RevePuzzle puzzle = { position, walk->puzzle.goal };
  ReveBounds bounds;

  if (reve_lower_bound (&puzzle) > most)
    return TRUE;

  bounds = reve_solver_measure (walk->solver, &puzzle, REVE_BOUNDS_UNKNOWN, PROOF_LIMITS,
                                walk->cancellable);
  if (g_cancellable_set_error_if_cancelled (walk->cancellable, error))
    return FALSE;
  if (!reve_bounds_are_proven (bounds)) {
    g_set_error_literal (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
                         _ ("There is not enough memory to find such a position"));
    return FALSE;
  }

  if (bounds.length >= least && bounds.length <= most) {
    walk->puzzle = puzzle;
    walk->distance = bounds.length;
  }

  return TRUE;
}

/* Puts disks on other pegs at random, never coming nearer than the distance wanted. Straying
 * farther is allowed at first, so that the large disks get their turn, and then less and less. */
static gboolean
shuffle (Walk *walk, ReveDice *dice, int n_disks, guint64 wanted, GError **error)
{
  int n_pegs = walk->puzzle.start.n_pegs;
  int n_steps = SHUFFLES_PER_DISK * n_disks;

  for (int step = 0; step < n_steps; step++) {
    RevePosition position = walk->puzzle.start;
    guint64 slack = (wanted / 2 + 2) * MAX (n_steps - 2 * step, 0) / n_steps;
    int disk = reve_dice_roll (dice, n_disks);
    int peg =
      (reve_position_peg_of (&position, disk) + 1 + reve_dice_roll (dice, n_pegs - 1)) % n_pegs;

    reve_position_place (&position, disk, peg);
    if (!try_position (walk, position, wanted, MAX (walk->distance, wanted + slack), error))
      return FALSE;
  }

  return TRUE;
}

/* Some move always leads one nearer, so trying moves at random gets there. */
static gboolean
approach (Walk *walk, ReveDice *dice, guint64 wanted, GError **error)
{
  int n_pegs = walk->puzzle.start.n_pegs;

  while (walk->distance > wanted) {
    RevePosition position = walk->puzzle.start;
    int from = reve_dice_roll (dice, n_pegs);
    int to = reve_dice_roll (dice, n_pegs);
    ReveMove move = reve_position_top_move (&position, from, to);

    if (reve_position_apply (&position, REVE_RULES_FREE, move) == REVE_MOVE_LEGAL &&
        !try_position (walk, position, wanted, walk->distance - 1, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
refuse_distance (guint64 most, GError **error)
{
  g_autofree char *limit = reve_count_to_string (most);

  g_set_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
               _ ("With these pegs and disks, the distance can be from 1 to %s"), limit);
  return FALSE;
}

gboolean
reve_scramble_at_distance (int n_pegs,
                           int n_disks,
                           guint64 distance,
                           guint32 seed,
                           RevePuzzle *puzzle,
                           GCancellable *cancellable,
                           GError **error)
{
  ReveDice dice = dice_for (REVE_DICE_DISTANCE, n_pegs, n_disks, seed);
  RevePosition goal = reve_puzzle_classic (n_pegs, n_disks).goal;
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  Walk walk = { solver, cancellable, { goal, goal }, distance };
  int n_shuffled = MIN (n_disks, shuffled_disks[n_pegs]);

  if (distance < 1 || distance > reve_scramble_max_distance (n_pegs, n_disks))
    return refuse_distance (reve_scramble_max_distance (n_pegs, n_disks), error);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  if (n_pegs == 3) {
    place_on_three_pegs (&dice, distance, &walk.puzzle.start);
  } else if (distance > reve_frame_stewart_length (n_pegs, n_shuffled)) {
    place_along_route (&dice, MIN (n_disks, provable_disks[n_pegs]), distance, &walk.puzzle.start);
  } else {
    place_along_route (&dice, n_shuffled, distance, &walk.puzzle.start);
    if (!shuffle (&walk, &dice, n_shuffled, distance, error) ||
        !approach (&walk, &dice, distance, error))
      return FALSE;
  }

  *puzzle = walk.puzzle;
  return TRUE;
}

struct _ReveScrambler {
  RevePuzzle classic;
  guint64 distance;
  ReveBudget budget;
  ReveBreadthFirst *search; /* at the layer of that distance; NULL where none is needed */
  int n_searched;           /* the smallest disks, which are all that can have moved by then */
};

/* Searches among the smallest disks alone, and returns the distance up to which that finds every
 * position. No larger disk can move before the largest of them has. */
static guint64
search_among (ReveScrambler *self, int n_disks, ReveLayerResult *result)
{
  RevePuzzle part = reve_puzzle_keep_smallest (&self->classic, n_disks);
  int n_pegs = part.goal.n_pegs;
  guint64 first_at_home = (n_pegs - 1) * reve_count_positions (n_pegs, n_disks - 1);
  guint64 reached = 0;

  g_clear_pointer (&self->search, reve_breadth_first_free);
  self->search = reve_breadth_first_new (&part, &self->budget);
  self->n_searched = n_disks;
  *result = self->search ? REVE_LAYER_FOUND : REVE_LAYER_OVER_BUDGET;

  while (*result == REVE_LAYER_FOUND && reached < self->distance &&
         (n_disks == self->classic.goal.n_disks ||
          reve_breadth_first_get_index (self->search, 0) >= first_at_home)) {
    *result = reve_breadth_first_advance (self->search);
    reached += *result == REVE_LAYER_FOUND;
  }

  return reached;
}

static gboolean
search_layer (ReveScrambler *self, GError **error)
{
  const RevePosition *goal = &self->classic.goal;
  ReveLayerResult result = REVE_LAYER_FOUND;
  guint64 farthest = 0;

  for (int n_disks = 1; result == REVE_LAYER_FOUND; n_disks++) {
    guint64 reached = search_among (self, n_disks, &result);

    if (reached == self->distance)
      return TRUE;
    farthest = MAX (farthest, reached);
  }

  if (g_cancellable_set_error_if_cancelled (self->budget.cancellable, error))
    return FALSE;
  if (result == REVE_LAYER_NONE_LEFT)
    return refuse_distance (farthest, error);
  if (reve_rules_are_free (self->classic.rules))
    return refuse_distance (reve_scramble_max_distance (goal->n_pegs, goal->n_disks), error);

  g_autofree char *limit = reve_count_to_string (farthest);

  g_set_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
               _ ("There is not enough memory to find such a position. Try a distance up to %s"),
               limit);
  return FALSE;
}

ReveScrambler *
reve_scrambler_new (int n_pegs,
                    int n_disks,
                    ReveRules rules,
                    guint64 distance,
                    gsize max_bytes,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (ReveScrambler) self = g_new (ReveScrambler, 1);

  *self = (ReveScrambler){ reve_puzzle_classic (n_pegs, n_disks), distance,
                           REVE_BUDGET_INIT (max_bytes, cancellable) };
  self->classic.rules = rules;

  /* On three pegs, no position is farther out than the full stack. */
  if (reve_rules_are_free (rules) &&
      (n_pegs == REVE_MIN_PEGS || distance <= reve_scramble_max_distance (n_pegs, n_disks)))
    return g_steal_pointer (&self);

  return search_layer (self, error) ? g_steal_pointer (&self) : NULL;
}

void
reve_scrambler_free (ReveScrambler *self)
{
  g_clear_pointer (&self->search, reve_breadth_first_free);
  g_free (self);
}

gboolean
reve_scrambler_draw (ReveScrambler *self,
                     guint32 seed,
                     RevePuzzle *puzzle,
                     GCancellable *cancellable,
                     GError **error)
{
  int n_pegs = self->classic.goal.n_pegs;
  int n_disks = self->classic.goal.n_disks;

  if (self->search == NULL)
    return reve_scramble_at_distance (n_pegs, n_disks, self->distance, seed, puzzle, cancellable,
                                      error);

  ReveDice dice = dice_for (REVE_DICE_DISTANCE, n_pegs, n_disks, seed);
  guint64 nth =
    reve_dice_roll_bits (&dice) % reve_breadth_first_get_layer (self->search)->n_positions;
  RevePosition start = reve_position_from_index (n_pegs, self->n_searched,
                                                 reve_breadth_first_get_index (self->search, nth));

  start.n_disks = n_disks;
  start.pegs[n_pegs - 1] |= ~reve_disks_first (self->n_searched) & reve_disks_first (n_disks);

  *puzzle = reve_puzzle_from (&self->classic, &start);
  return TRUE;
}

gboolean
reve_scramble_under (ReveRules rules,
                     int n_pegs,
                     int n_disks,
                     guint64 distance,
                     guint32 seed,
                     RevePuzzle *puzzle,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (ReveScrambler) scrambler =
    reve_scrambler_new (n_pegs, n_disks, rules, distance, WINDOW_BYTES, cancellable, error);

  return scrambler && reve_scrambler_draw (scrambler, seed, puzzle, cancellable, error);
}
