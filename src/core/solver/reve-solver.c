#include "core/solver/reve-solver.h"

#include "core/solver/limits/reve-machine.h"
#include "core/solver/routes/reve-short-route.h"
#include "core/solver/search/reve-background-free.h"
#include "core/solver/search/reve-search.h"
#include "core/solver/search/reve-waypoints.h"

#define MAX_PROMPT_FOUR_PEG_DISKS 16
#define MAX_PROMPT_FIVE_PEG_DISKS 12

/* Under free rules no search gets this far, whatever its limits. */
#define MAX_REACH 1000

/* Whoever allows this long wants to see the bounds close, even if a proof would take PATIENCE times
 * the memory that there is. */
#define PATIENT_SECONDS 5
#define PATIENCE 1e4

/* A search is timed this long before its pace counts, and may yet become so many times faster. */
#define MIN_PACE_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)
#define SPEEDUP 2

/* For sizing the tables, before anything has been measured. */
#define USABLE_BYTES_PER_SECOND (128.0 * REVE_MIB)
#define MIN_USABLE_SECONDS 0.1

/* Most searches end sooner than the best short route could be had, so it waits this long. */
#define FULL_EFFORT_DELAY (150 * G_TIME_SPAN_MILLISECOND)

/* Meetings come in quick succession, and tracing a route takes longer than a step of the search. */
#define TRACE_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

/* A table of this many positions takes a few hundredths of a second. */
#define MAX_QUICK_TABLE_POSITIONS (1 << 20)

/* Routes are counted only if the shortest ones pass this few positions. */
#define MAX_QUICK_ROUTE_POSITIONS 100000
#define QUICK_COUNT_BYTES (64 * REVE_MIB)

struct _ReveSolver {
  ReveBudget budget;
  ReveBackgroundFree background_free;
  ReveSearch *search; /* the last one, for its tables and its goal's side */
  ReveBridges bridges;
  RevePosition goal;        /* of the last question, settled disks included */
  ReveDistanceTable *table; /* for restricted rules; never kept together with a search */
};

/* One question, and the best answer so far. */
typedef struct {
  const RevePuzzle *puzzle;
  ReveLimits limits;
  GCancellable *cancellable;
  ReveProgressFunc progress;
  gpointer user_data;
  gboolean wants_route;
  gboolean had_full_effort;
  ReveBounds bounds;
  ReveRoute *route;
} Inquiry;

ReveSolver *
reve_solver_new (void)
{
  return g_new0 (ReveSolver, 1);
}

void
reve_solver_trim (ReveSolver *self, gsize max_bytes)
{
  reve_background_free_clear (&self->background_free);
  if (self->budget.held_bytes >= max_bytes) {
    reve_bridges_clear (&self->bridges);
    g_clear_pointer (&self->search, reve_search_free);
    g_clear_pointer (&self->table, reve_distance_table_free);
  }
}

void
reve_solver_free (ReveSolver *self)
{
  reve_solver_trim (self, 0);
  g_free (self);
}

gsize
reve_solver_get_kept_bytes (const ReveSolver *self)
{
  return self->budget.held_bytes;
}

static void
report (const Inquiry *inquiry)
{
  if (inquiry->progress)
    inquiry->progress (&(ReveAnswer){ inquiry->route, inquiry->bounds.lower_bound },
                       inquiry->user_data);
}

/* Takes the route, and keeps it if it is the first or the shortest so far. */
static void
offer_route (Inquiry *inquiry, ReveRoute *route)
{
  g_autoptr (ReveRoute) offered = route;

  if (offered == NULL ||
      (inquiry->route && reve_route_get_length (offered) >= inquiry->bounds.length))
    return;

  g_clear_pointer (&inquiry->route, reve_route_unref);
  inquiry->route = g_steal_pointer (&offered);
  inquiry->bounds.length = reve_route_get_length (inquiry->route);
  report (inquiry);
}

static void
offer_lower_bound (Inquiry *inquiry, guint64 lower_bound)
{
  if (lower_bound > inquiry->bounds.lower_bound) {
    inquiry->bounds.lower_bound = lower_bound;
    report (inquiry);
  }
}

static void
make_full_effort (Inquiry *inquiry)
{
  if (!inquiry->wants_route || inquiry->had_full_effort ||
      !reve_rules_are_free (inquiry->puzzle->rules) || reve_bounds_are_proven (inquiry->bounds) ||
      g_cancellable_is_cancelled (inquiry->cancellable))
    return;

  inquiry->had_full_effort = TRUE;
  offer_route (inquiry, reve_short_route (inquiry->puzzle, REVE_EFFORT_FULL, inquiry->cancellable));
}

static void
take_meeting (ReveSolver *self, Inquiry *inquiry)
{
  guint64 length = reve_search_get_bounds (self->search).length;

  if (length >= inquiry->bounds.length)
    return;

  if (!inquiry->wants_route)
    inquiry->bounds.length = length;
  else if (!g_cancellable_is_cancelled (inquiry->cancellable))
    offer_route (inquiry, reve_waypoints_to_route (reve_search_get_waypoints (self->search),
                                                   inquiry->puzzle->rules, &self->bridges,
                                                   inquiry->cancellable));
}

/* How fast a search has been filling memory. */
typedef struct {
  gint64 began;
  gsize bytes_at_first;
  double
    bytes_per_microsecond; /* the best average so far, since a busy machine stalls it at times */
} Pace;

/* The size that the search can grow to within the limits. */
static double
find_affordable_bytes (Pace *pace, const ReveSearch *search, const ReveBudget *budget)
{
  gint64 now = g_get_monotonic_time ();
  double bytes = (double) reve_search_get_bytes (search);

  if (now - pace->began < MIN_PACE_INTERVAL)
    return (double) budget->max_bytes;

  pace->bytes_per_microsecond =
    MAX (pace->bytes_per_microsecond,
         (bytes - (double) pace->bytes_at_first) / (double) (now - pace->began));
  return MIN ((double) budget->max_bytes,
              bytes + SPEEDUP * pace->bytes_per_microsecond * (double) (budget->deadline - now));
}

/* Without a proof, the distance is taken to lie midway between the bounds. */
static gboolean
is_hopeless (const Inquiry *inquiry, const ReveSearch *search, double affordable)
{
  ReveBounds bounds = reve_search_get_bounds (search);
  guint64 likely_distance = bounds.length - (bounds.length - bounds.lower_bound) / 2;

  if (reve_search_is_clearing (search) || !reve_rules_are_free (inquiry->puzzle->rules))
    return FALSE;

  return reve_search_guess_bytes (search, bounds.lower_bound + 1) > affordable ||
         reve_search_guess_bytes (search, likely_distance) >
           affordable * (inquiry->limits.seconds < PATIENT_SECONDS ? 1 : PATIENCE);
}

static void
run_search (ReveSolver *self, Inquiry *inquiry, ReveWorkerPool *pool)
{
  ReveSearch *search = self->search;
  gint64 started = g_get_monotonic_time ();
  gint64 last_traced = started;
  Pace pace = { started, reve_search_get_bytes (search) };

  while (!reve_bounds_are_proven (reve_search_get_bounds (search))) {
    gint64 now = g_get_monotonic_time ();
    double affordable = find_affordable_bytes (&pace, search, &self->budget);

    offer_lower_bound (inquiry, reve_search_get_bounds (search).lower_bound);
    if (inquiry->route && now - last_traced > TRACE_INTERVAL) {
      take_meeting (self, inquiry);
      last_traced = now;
    }

    /* A poor route makes a proof look farther off than it is. */
    if (now - started > FULL_EFFORT_DELAY || is_hopeless (inquiry, search, affordable)) {
      make_full_effort (inquiry);
      reve_search_tighten (search, inquiry->bounds);
      if (reve_bounds_are_proven (reve_search_get_bounds (search)) ||
          is_hopeless (inquiry, search, affordable))
        break;
    }

    if (!reve_search_advance (search, pool))
      break;
  }

  take_meeting (self, inquiry);
  offer_lower_bound (inquiry, reve_search_get_bounds (search).lower_bound);
}

static void
drop_search (ReveSolver *self)
{
  if (self->search)
    reve_background_free_start (&self->background_free, &self->budget, reve_search_free,
                                g_steal_pointer (&self->search));
}

/* A goal's side that leaves the start's side too little room is no help. */
static gboolean
keeps_too_much (const ReveSolver *self)
{
  return self->budget.held_bytes > self->budget.max_bytes / 4 * 3;
}

/* Tables that there is no time to use are no help. */
static ReveSearchSettings
choose_settings (const RevePuzzle *puzzle, ReveLimits limits)
{
  double usable = MAX (limits.seconds, MIN_USABLE_SECONDS) * USABLE_BYTES_PER_SECOND;
  gsize max_bytes = reve_machine_cap_bytes (limits.bytes);

  return reve_search_settings_choose (puzzle,
                                      usable < (double) max_bytes ? (gsize) usable : max_bytes);
}

static void
search_for_proof (ReveSolver *self, Inquiry *inquiry, gboolean may_keep)
{
  RevePuzzle puzzle = reve_puzzle_drop_settled (inquiry->puzzle);
  ReveSearchSettings settings = choose_settings (&puzzle, inquiry->limits);
  g_autoptr (ReveSmallTable) table =
    self->search ? reve_search_share_table (self->search, settings) : NULL;

  settings.small_table = table;
  if (self->search && !(may_keep && reve_search_serves (self->search, &puzzle, settings)))
    drop_search (self);
  if (!reve_background_free_wait (&self->background_free, &self->budget))
    return;

  g_autoptr (ReveWorkerPool) pool = reve_worker_pool_new (inquiry->limits.n_threads);

  if (self->search == NULL)
    self->search = reve_search_new (&puzzle, settings, &self->budget, pool);

  if (self->search && reve_search_begin (self->search, &puzzle.start, inquiry->bounds)) {
    run_search (self, inquiry, pool);
    reve_background_free_start (&self->background_free, &self->budget, reve_search_end,
                                self->search);
  }
}

static void
open_budget (ReveSolver *self, ReveLimits limits, gint64 asked, GCancellable *cancellable)
{
  self->budget.deadline = asked + (gint64) (MIN (limits.seconds, G_MAXINT) * G_TIME_SPAN_SECOND);
  self->budget.cancellable = cancellable;
  self->budget.max_bytes = reve_machine_cap_bytes (limits.bytes);
}

static void
improve (ReveSolver *self, Inquiry *inquiry, gint64 asked)
{
  ReveLimits limits = inquiry->limits;
  gboolean wants_search =
    limits.seconds > 0 && !reve_bounds_are_proven (inquiry->bounds) &&
    (inquiry->bounds.lower_bound < MAX_REACH || !reve_rules_are_free (inquiry->puzzle->rules));

  g_clear_pointer (&self->table, reve_distance_table_free);
  open_budget (self, limits, asked, inquiry->cancellable);

  if (reve_background_free_wait (&self->background_free, &self->budget)) {
    gboolean may_keep =
      !keeps_too_much (self) && reve_position_equal (&self->goal, &inquiry->puzzle->goal);

    self->goal = inquiry->puzzle->goal;
    if (wants_search && !reve_budget_is_over (&self->budget))
      search_for_proof (self, inquiry, may_keep);
    else if (!may_keep)
      drop_search (self);
  }

  self->budget.cancellable = NULL;
}

static guint64
count_positions (const RevePuzzle *puzzle)
{
  return reve_count_positions (puzzle->goal.n_pegs, puzzle->goal.n_disks);
}

/* Whether the kept table holds the puzzle's start, which is given without the disks it leaves out.
 */
static gboolean
find_in_table (const ReveSolver *self, const RevePuzzle *puzzle, RevePosition *start)
{
  if (self->table == NULL)
    return FALSE;

  const RevePuzzle *held = reve_distance_table_get_puzzle (self->table);
  RevePuzzle part = reve_puzzle_keep_smallest (puzzle, held->goal.n_disks);

  *start = part.start;
  return reve_puzzle_drop_settled (puzzle).goal.n_disks <= held->goal.n_disks &&
         reve_position_equal (&part.goal, &held->goal) &&
         reve_rules_equal (part.rules, held->rules, part.goal.n_pegs);
}

/* Makes sure that the kept table holds the puzzle's start, unless a limit or a cancel is met. */
static gboolean
prepare_table (ReveSolver *self,
               const RevePuzzle *puzzle,
               ReveLimits limits,
               GCancellable *cancellable,
               RevePosition *start)
{
  RevePuzzle unsettled = reve_puzzle_drop_settled (puzzle);

  if (count_positions (&unsettled) <= REVE_MAX_PROMPT_POSITIONS)
    limits.seconds = G_MAXINT;

  open_budget (self, limits, g_get_monotonic_time (), cancellable);
  if (self->budget.held_bytes <= limits.bytes && find_in_table (self, puzzle, start))
    return TRUE;

  reve_solver_trim (self, 0);
  self->table = reve_distance_table_new (&unsettled, &self->budget);
  *start = unsettled.start;
  return self->table != NULL;
}

int
reve_solver_max_prompt_disks (int n_pegs)
{
  int n_disks = 0;

  if (n_pegs == 4 || n_pegs == 5)
    return n_pegs == 4 ? MAX_PROMPT_FOUR_PEG_DISKS : MAX_PROMPT_FIVE_PEG_DISKS;

  while (reve_count_positions (n_pegs, n_disks + 1) <= REVE_MAX_PROMPT_POSITIONS)
    n_disks++;

  return n_disks;
}

/* On four and five pegs, the search takes over where a table would be slow. */
static gboolean
needs_search (const RevePuzzle *puzzle)
{
  RevePuzzle unsettled = reve_puzzle_drop_settled (puzzle);

  return (puzzle->goal.n_pegs == 4 || puzzle->goal.n_pegs == 5) &&
         count_positions (&unsettled) > MAX_QUICK_TABLE_POSITIONS;
}

static void
search_restricted (ReveSolver *self, Inquiry *inquiry)
{
  RevePuzzle unsettled = reve_puzzle_drop_settled (inquiry->puzzle);

  if (unsettled.goal.n_disks <= reve_solver_max_prompt_disks (unsettled.goal.n_pegs))
    inquiry->limits.seconds = G_MAXINT;

  ReveSearchSettings settings = choose_settings (&unsettled, inquiry->limits);

  if (settings.n_small > 0 &&
      reve_search_foresee_bytes (&unsettled, settings, inquiry->cancellable) <=
        (double) reve_machine_cap_bytes (inquiry->limits.bytes))
    improve (self, inquiry, g_get_monotonic_time ());
}

static ReveAnswer
solve_restricted (ReveSolver *self, const ReveQuestion *question, GCancellable *cancellable)
{
  ReveAnswer answer = { NULL, question->known_lower_bound };
  RevePosition start;

  if (question->known_route &&
      reve_route_get_length (question->known_route) == answer.lower_bound) {
    answer.route = reve_route_ref (question->known_route);
  } else if (needs_search (&question->puzzle)) {
    Inquiry inquiry = { &question->puzzle, question->limits, cancellable, .wants_route = TRUE,
                        .bounds = { answer.lower_bound, G_MAXUINT64 } };

    search_restricted (self, &inquiry);
    if (reve_bounds_are_proven (inquiry.bounds))
      answer.route = g_steal_pointer (&inquiry.route);
    g_clear_pointer (&inquiry.route, reve_route_unref);
  } else if (prepare_table (self, &question->puzzle, question->limits, cancellable, &start)) {
    answer.route = reve_distance_table_find_route (self->table, &start);
  }

  if (answer.route)
    answer.lower_bound = reve_route_get_length (answer.route);
  self->budget.cancellable = NULL;
  return answer;
}

static ReveBounds
measure_restricted (ReveSolver *self, Inquiry *inquiry)
{
  ReveBounds bounds = inquiry->bounds;
  RevePosition start;

  if (needs_search (inquiry->puzzle)) {
    search_restricted (self, inquiry);
    return inquiry->bounds;
  }

  if (!reve_bounds_are_proven (bounds) &&
      prepare_table (self, inquiry->puzzle, inquiry->limits, inquiry->cancellable, &start))
    bounds.lower_bound = bounds.length = reve_distance_table_get_distance (self->table, &start);

  self->budget.cancellable = NULL;
  return bounds;
}

ReveAnswer
reve_solver_solve (ReveSolver *self,
                   const ReveQuestion *question,
                   ReveProgressFunc progress,
                   gpointer user_data,
                   GCancellable *cancellable)
{
  const RevePuzzle *puzzle = &question->puzzle;
  gint64 asked = g_get_monotonic_time ();
  Inquiry inquiry = { puzzle, question->limits, cancellable, .wants_route = TRUE };

  if (!reve_rules_are_free (puzzle->rules)) {
    ReveAnswer answer = solve_restricted (self, question, cancellable);

    if (answer.route && progress)
      progress (&answer, user_data);
    return answer;
  }

  inquiry.bounds = REVE_BOUNDS_UNKNOWN;
  inquiry.bounds.lower_bound = MAX (question->known_lower_bound, reve_lower_bound (puzzle));
  if (question->known_route)
    offer_route (&inquiry, reve_route_ref (question->known_route));
  if (inquiry.route == NULL || !reve_bounds_are_proven (inquiry.bounds))
    offer_route (&inquiry, reve_short_route (puzzle, REVE_EFFORT_QUICK, cancellable));

  inquiry.progress = progress;
  inquiry.user_data = user_data;
  report (&inquiry);

  improve (self, &inquiry, asked);
  make_full_effort (&inquiry);
  return (ReveAnswer){ inquiry.route, inquiry.bounds.lower_bound };
}

ReveBounds
reve_solver_measure (ReveSolver *self,
                     const RevePuzzle *puzzle,
                     ReveBounds known,
                     ReveLimits limits,
                     GCancellable *cancellable)
{
  gint64 asked = g_get_monotonic_time ();
  Inquiry inquiry = { puzzle, limits, cancellable, .bounds = known };

  if (!reve_rules_are_free (puzzle->rules))
    return measure_restricted (self, &inquiry);

  offer_lower_bound (&inquiry, reve_lower_bound (puzzle));
  if (!reve_bounds_are_proven (inquiry.bounds)) {
    g_autoptr (ReveRoute) route = reve_short_route (puzzle, REVE_EFFORT_QUICK, cancellable);

    inquiry.bounds.length = MIN (known.length, reve_route_get_length (route));
  }

  improve (self, &inquiry, asked);
  return inquiry.bounds;
}

/* On three pegs, a tower leaves no choice: each disk's way is forced by the next larger one. */
static gboolean
has_forced_route (const RevePuzzle *puzzle)
{
  return reve_rules_are_free (puzzle->rules) && puzzle->goal.n_pegs == REVE_MIN_PEGS &&
         (reve_position_tower_peg (&puzzle->start) != REVE_NO_PEG ||
          reve_position_tower_peg (&puzzle->goal) != REVE_NO_PEG);
}

gboolean
reve_solver_count_routes (ReveSolver *self,
                          const RevePuzzle *puzzle,
                          ReveRouteCount *routes,
                          GCancellable *cancellable)
{
  RevePuzzle unsettled = reve_puzzle_drop_settled (puzzle);
  RevePosition start;

  if (has_forced_route (&unsettled)) {
    *routes = (ReveRouteCount){ 1 };
    return TRUE;
  }

  if (find_in_table (self, puzzle, &start)) {
    self->budget.deadline = G_MAXINT64;
    return reve_distance_table_count_routes (self->table, &start, MAX_QUICK_ROUTE_POSITIONS,
                                             routes);
  }

  if (count_positions (&unsettled) >
      (reve_rules_are_free (puzzle->rules) ? MAX_QUICK_TABLE_POSITIONS : REVE_MAX_PROMPT_POSITIONS))
    return FALSE;

  ReveBudget budget = REVE_BUDGET_INIT (QUICK_COUNT_BYTES, cancellable);
  g_autoptr (ReveDistanceTable) table = reve_distance_table_new (&unsettled, &budget);

  return table && reve_distance_table_count_routes (table, &unsettled.start,
                                                    MAX_QUICK_ROUTE_POSITIONS, routes);
}
