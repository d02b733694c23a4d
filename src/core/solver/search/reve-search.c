#include "core/solver/search/reve-search.h"

#include <math.h>

#include "core/puzzle/reve-frame-stewart.h"
#include "core/solver/search/reve-frontier.h"
#include "core/solver/search/reve-waypoints.h"

/* Below this size, a search says too little about how it will grow. */
#define MIN_SAMPLE_BYTES (2 * REVE_MIB)
#define MIN_SAMPLE_NODES 200

#define MAX_SAMPLE_BYTES (16 * REVE_MIB)

struct _ReveSearch {
  ReveSearchSpace space;
  ReveSearchSettings settings;
  ReveFrontier *goal_side;
  guint n_starts;
  gsize n_spent_bytes; /* by the sides of earlier starts */

  RevePosition start;
  ReveFrontier *start_side;
  gboolean is_mirrored; /* the goal's side, seen in a mirror, does for the start's */
  int start_priority;   /* the least that waits on each side */
  int goal_priority;
  gboolean is_goals_turn;
  int turn_began_at; /* the sum of the two priorities */
  ReveBounds bounds;
  GArray *waypoints;
};

ReveSearch *
reve_search_new (const RevePuzzle *puzzle,
                 ReveSearchSettings settings,
                 ReveBudget *budget,
                 ReveWorkerPool *pool)
{
  g_autoptr (ReveSearch) self = g_new0 (ReveSearch, 1);

  self->settings = settings;
  self->waypoints = g_array_new (FALSE, FALSE, sizeof (RevePosition));
  if (!reve_search_space_init (&self->space, puzzle, settings, budget, pool))
    return NULL;

  self->goal_side = reve_frontier_new (&self->space, &puzzle->goal, NULL, &(ReveMeeting){ 0 });
  return self->goal_side ? g_steal_pointer (&self) : NULL;
}

void
reve_search_free (ReveSearch *self)
{
  reve_search_end (self);
  g_clear_pointer (&self->goal_side, reve_frontier_free);
  reve_search_space_clear (&self->space);
  g_array_unref (self->waypoints);
  g_free (self);
}

gboolean
reve_search_serves (const ReveSearch *self, const RevePuzzle *puzzle, ReveSearchSettings settings)
{
  return reve_position_equal (&self->space.goal, &puzzle->goal) &&
         reve_rules_equal (self->space.rules, puzzle->rules, puzzle->goal.n_pegs) &&
         !self->goal_side->has_lost_moves && self->settings.n_small >= settings.n_small &&
         self->settings.pattern_disks + self->settings.n_small >=
           settings.pattern_disks + settings.n_small;
}

ReveSmallTable *
reve_search_share_table (const ReveSearch *self, ReveSearchSettings settings)
{
  if (settings.n_small == 0 || settings.n_small != self->space.n_small)
    return NULL;

  return reve_small_table_ref (self->space.tables[0]);
}

static void
trace_to_start (const ReveSearch *self, const RevePosition *meeting, GArray *way_back)
{
  if (!self->is_mirrored) {
    self->start_side->class->trace (self->start_side, meeting, way_back);
    return;
  }

  RevePosition image = reve_renaming_apply (&self->space.mirror, meeting);

  self->goal_side->class->trace (self->goal_side, &image, way_back);
  for (guint i = 0; i < way_back->len; i++) {
    RevePosition *waypoint = &g_array_index (way_back, RevePosition, i);

    *waypoint = reve_renaming_apply (&self->space.mirror, waypoint);
  }
}

static void
note_meeting (ReveSearch *self, const ReveMeeting *meeting)
{
  g_autoptr (GArray) way_back = NULL;

  if (meeting->length >= self->bounds.length)
    return;

  way_back = g_array_new (FALSE, FALSE, sizeof (RevePosition));
  trace_to_start (self, &meeting->position, way_back);

  g_array_set_size (self->waypoints, 0);
  for (guint i = way_back->len; i > 0; i--)
    g_array_append_val (self->waypoints, g_array_index (way_back, RevePosition, i - 1));
  g_array_append_val (self->waypoints, meeting->position);
  self->goal_side->class->trace (self->goal_side, &meeting->position, self->waypoints);

  reve_waypoints_rename (self->waypoints, self->space.alike, &self->start);
  self->bounds.length = meeting->length;
}

static gboolean
is_free_tower (const ReveSearch *self, const RevePosition *position)
{
  return reve_rules_are_free (self->space.rules) &&
         reve_position_tower_peg (position) != REVE_NO_PEG;
}

/* From one tower to another, the way to the gate is the way from it, backwards. */
static gboolean
is_classic (const ReveSearch *self)
{
  return is_free_tower (self, &self->space.goal) && is_free_tower (self, &self->start);
}

/* The fewest moves from the gate to a tower that are known without a search. */
static int
get_known_gathering (const ReveSearch *self)
{
  const RevePosition *goal = &self->space.goal;

  return (int) MIN (reve_frame_stewart_bound_clearing (goal->n_pegs, goal->n_disks - 1),
                    REVE_NO_PRIORITY);
}

/* Toward a tower, a route is a way through the gate and a way on, and each has its least length. */
static int
bound_by_halves (const ReveSearch *self)
{
  int through = MIN (self->start_priority, self->start_side->gate_cost);
  int onward = MIN (self->goal_priority, self->goal_side->gate_cost - 1);

  if (is_classic (self))
    return 2 * onward + 1;

  return is_free_tower (self, &self->space.goal) ? through + get_known_gathering (self) : 0;
}

/* A route that is still unknown lies beyond the cutoff, or has a move that neither side has tried.
 * The two priorities of that move add up to the route's length at the most. */
static void
raise_lower_bound (ReveSearch *self)
{
  guint64 reach = MIN (self->start_side->cutoff, self->bounds.length);

  self->goal_priority = reve_frontier_seek (self->goal_side);
  self->start_priority =
    self->is_mirrored ? self->goal_priority : reve_frontier_seek (self->start_side);
  if (self->start_priority != REVE_NO_PRIORITY && self->goal_priority != REVE_NO_PRIORITY) {
    int by_halves = bound_by_halves (self);

    reach =
      MIN (reach, (guint64) MAX (self->start_priority + self->goal_priority, MAX (by_halves, 0)));
  }

  self->bounds.lower_bound = MAX (self->bounds.lower_bound, reach);
}

static gboolean
set_out (ReveSearch *self)
{
  ReveMeeting meeting = { self->bounds.length };

  g_clear_pointer (&self->start_side, reve_frontier_free);
  self->start_side = reve_frontier_new (&self->space, &self->start, self->goal_side, &meeting);
  if (self->start_side == NULL)
    return FALSE;

  self->turn_began_at = -1;
  self->start_side->cutoff = self->settings.has_cutoff ? self->bounds.lower_bound + 1 : G_MAXUINT64;
  note_meeting (self, &meeting);
  raise_lower_bound (self);
  return TRUE;
}

gboolean
reve_search_begin (ReveSearch *self, const RevePosition *start, ReveBounds known)
{
  self->n_starts++;
  self->start = *start;
  self->bounds = known;
  self->is_mirrored = FALSE;
  if (!set_out (self))
    return FALSE;

  /* A goal's side that has grown for another start has not looked for its own image. */
  if (self->space.has_mirror && self->n_starts == 1) {
    RevePosition image = reve_renaming_apply (&self->space.mirror, start);

    self->is_mirrored = reve_position_equal (&image, &self->space.goal);
  }

  return TRUE;
}

void
reve_search_tighten (ReveSearch *self, ReveBounds known)
{
  self->bounds = reve_bounds_combine (self->bounds, known);
}

static gboolean
widen (ReveSearch *self,
       ReveFrontier *side,
       int priority,
       const ReveFrontier *other,
       ReveWorkerPool *pool)
{
  ReveMeeting meeting = { self->bounds.length };

  if (priority >= side->last_priority ||
      !side->class->advance (side, priority, other, &meeting, pool) || side->has_lost_moves)
    return FALSE;

  note_meeting (self, &meeting);
  raise_lower_bound (self);
  return TRUE;
}

gboolean
reve_search_is_clearing (const ReveSearch *self)
{
  return self->space.n_small > 0 && self->space.goal.n_pegs == 5 &&
         reve_frame_stewart_is_proven (5, self->space.goal.n_disks) &&
         is_free_tower (self, &self->space.goal) && !is_classic (self) &&
         self->start_priority < self->start_side->gate_cost &&
         self->goal_priority < get_known_gathering (self);
}

/* The smaller side is the cheaper to widen. But a goal that came back will likely come again, so
 * its side may grow by half of what earlier starts have cost. */
static gboolean
is_goals_turn (const ReveSearch *self)
{
  gsize credit = MIN (self->n_spent_bytes / 2, self->space.budget->max_bytes / 8);

  if (self->start_priority >= self->start_side->last_priority)
    return TRUE;

  return self->goal_priority < self->goal_side->last_priority &&
         self->goal_side->n_bytes < self->start_side->n_bytes + credit;
}

gboolean
reve_search_advance (ReveSearch *self, ReveWorkerPool *pool)
{
  if (reve_budget_is_over (self->space.budget))
    return FALSE;
  if (self->bounds.lower_bound >= self->start_side->cutoff)
    return set_out (self);

  if (self->is_mirrored)
    return widen (self, self->goal_side, self->goal_priority, self->goal_side, pool);
  if (is_classic (self) && self->goal_priority + 1 < self->goal_side->gate_cost)
    return widen (self, self->goal_side, self->goal_priority, self->start_side, pool);
  if (reve_search_is_clearing (self))
    return widen (self, self->start_side, self->start_priority, self->goal_side, pool);

  /* The bound rises only when a side has finished a priority, so the turn passes only then. */
  if (self->start_priority + self->goal_priority != self->turn_began_at) {
    self->turn_began_at = self->start_priority + self->goal_priority;
    self->is_goals_turn = is_goals_turn (self);
  }

  return self->is_goals_turn
           ? widen (self, self->goal_side, self->goal_priority, self->start_side, pool)
           : widen (self, self->start_side, self->start_priority, self->goal_side, pool);
}

gboolean
reve_search_prove (ReveSearch *self, const RevePosition *start)
{
  gboolean goes_on = reve_search_begin (self, start, REVE_BOUNDS_UNKNOWN);

  while (goes_on && !reve_bounds_are_proven (self->bounds))
    goes_on = reve_search_advance (self, NULL);

  return goes_on;
}

ReveBounds
reve_search_get_bounds (const ReveSearch *self)
{
  return self->bounds;
}

gsize
reve_search_get_bytes (const ReveSearch *self)
{
  return self->start_side->n_bytes + self->goal_side->n_bytes;
}

double
reve_search_guess_bytes (const ReveSearch *self, guint64 lower_bound)
{
  double size = (double) reve_search_get_bytes (self);
  double first_bound = self->start_side->first_priority + self->goal_side->first_priority;
  double gained = self->start_priority + self->goal_priority - first_bound;

  if (size < MIN_SAMPLE_BYTES)
    return 0;
  if (is_classic (self))
    gained = 2 * self->goal_priority + 1 - first_bound;

  /* Both are below what searches show: four times the work or more for each cutoff, and otherwise
   * the fifth to the eighth power of what the priorities have gained. */
  if (self->settings.has_cutoff)
    return size * pow (3, (double) lower_bound - self->start_side->cutoff);

  return size * pow ((lower_bound - first_bound + 1) / (gained + 1), 4);
}

/* It solves the puzzle of the largest disks alone. If even that takes many nodes, each further
 * large disk makes for three times as many, or in fact for nearer as many as there are pegs. */
double
reve_search_foresee_bytes (const RevePuzzle *puzzle,
                           ReveSearchSettings settings,
                           GCancellable *cancellable)
{
  int n_pegs = puzzle->goal.n_pegs;
  int n_sampled = n_pegs == 4 ? 7 : 5;
  int n_further = puzzle->goal.n_disks - settings.n_small - n_sampled;
  int n_left_out = puzzle->goal.n_disks - 2 * n_sampled + 1;
  RevePuzzle sample = *puzzle;

  if (n_further < 3 || n_left_out <= 0)
    return 0;

  sample.start.n_disks = sample.goal.n_disks = 2 * n_sampled - 1;
  for (int peg = 0; peg < n_pegs; peg++) {
    sample.start.pegs[peg] >>= n_left_out;
    sample.goal.pegs[peg] >>= n_left_out;
  }

  ReveBudget budget = REVE_BUDGET_INIT (MAX_SAMPLE_BYTES, cancellable);
  g_autoptr (ReveSearch) search =
    reve_search_new (&sample,
                     (ReveSearchSettings){ n_sampled - 1, settings.pattern_disks,
                                           settings.look_ahead, .kernels = settings.kernels },
                     &budget, NULL);

  if (search == NULL || !reve_search_prove (search, &sample.start))
    return 0;

  double n_nodes = search->start_side->keys.n_keys + search->goal_side->keys.n_keys;

  /* A node takes more than a byte for every four arrangements of one pair. */
  return n_nodes < MIN_SAMPLE_NODES
           ? 0
           : n_nodes * pow (3, n_further) * pow (n_pegs - 2, settings.n_small) / 4;
}

const GArray *
reve_search_get_waypoints (const ReveSearch *self)
{
  return self->waypoints;
}

void
reve_search_end (ReveSearch *self)
{
  if (self->start_side)
    self->n_spent_bytes += self->start_side->n_bytes;
  g_clear_pointer (&self->start_side, reve_frontier_free);
}
