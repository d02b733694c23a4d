#include "model/coach/reve-coach.h"

#include "core/game/reve-review.h"
#include "core/game/reve-route-tracker.h"
#include "core/solver/limits/reve-machine.h"
#include "model/coach/reve-worker.h"

#define LONG_SECONDS 3600.0
#define REVIEW_BUDGET (10 * G_TIME_SPAN_SECOND)
#define REVIEW_BUDGET_PER_MOVE 200 /* microseconds */
#define PATIENCE_MS 300
#define REVIEW_NEWS_INTERVAL_MS 50

/* What the worker has in hand. */
typedef enum {
  TOPIC_NONE, /* or cancelled */
  TOPIC_BOARD,
  TOPIC_START,
  TOPIC_ROUTE_COUNT,
  TOPIC_REVIEW,
} Topic;

/* What is still to be tried for the position on the board. */
typedef enum {
  NEED_NOTHING,
  NEED_DISTANCE,
  NEED_ROUTE,
} Need;

/* How hard it searches, and how that has gone in this game. */
typedef enum {
  EFFORT_BRIEF,
  EFFORT_BRIEF_FAILED,
  EFFORT_LONG,
  EFFORT_LONG_FAILED,
} Effort;

/* A count of 0 stands for one that is not quick to know. */
typedef struct {
  RevePuzzle puzzle;
  ReveRouteCount routes;
} RouteCounting;

struct _ReveCoach {
  GObject parent_instance;

  ReveGame *game;
  ReveWorker *worker;
  ReveDistances *distances;
  ReveRouteTracker tracker;
  ReveRoute *start_route;
  ReveRouteCount *route_count; /* NULL until it has been tried */

  ReveReview review;
  gboolean is_reviewing;
  gint64 review_budget_us;

  Topic topic;
  guint index; /* the latest position that the topic is about */
  gint64 asked_at_us;

  Need need;
  Effort effort;
  gboolean is_out_of_patience; /* an unproven route will do for a hint */

  guint ask_id;
  guint patience_id;
  guint news_id;
};

enum {
  SIGNAL_CHANGED,
  SIGNAL_OUT_OF_REACH,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (ReveCoach, reve_coach, G_TYPE_OBJECT)

static void
emit_changed (ReveCoach *self)
{
  g_clear_handle_id (&self->news_id, g_source_remove);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
on_news_due (gpointer data)
{
  REVE_COACH (data)->news_id = 0;
  emit_changed (data);
}

static void
on_patience_over (gpointer data)
{
  ReveCoach *self = data;

  self->patience_id = 0;
  self->is_out_of_patience = TRUE;
  emit_changed (self);
}

static gboolean
is_proven (ReveCoach *self, guint index)
{
  return reve_bounds_are_proven (reve_coach_get_bounds (self, index));
}

static gboolean
has_shortest_route (ReveCoach *self)
{
  return reve_route_tracker_get_length (&self->tracker) ==
         reve_coach_get_bounds (self, self->tracker.index).lower_bound;
}

static gboolean
needs_board (ReveCoach *self)
{
  return (self->need == NEED_DISTANCE && !is_proven (self, self->tracker.index)) ||
         (self->need == NEED_ROUTE && !has_shortest_route (self));
}

static ReveLimits
get_limits (ReveCoach *self)
{
  if (self->effort != EFFORT_LONG)
    return REVE_BRIEF_LIMITS;

  return (ReveLimits){ LONG_SECONDS, reve_machine_get_search_bytes () };
}

static void
ask_for_route (ReveCoach *self, Topic topic, guint index)
{
  ReveQuestion question = {
    .puzzle = reve_timeline_get_rest (reve_game_get_timeline (self->game), index),
    .limits = get_limits (self),
    .known_lower_bound = reve_coach_get_bounds (self, index).lower_bound,
    .known_route = topic == TOPIC_BOARD ? self->tracker.route : NULL,
  };

  self->topic = topic;
  self->index = index;
  reve_worker_solve (self->worker, &question);

  /* Under restricted rules a proof always comes, and nothing less is offered. */
  if (topic == TOPIC_BOARD && !self->is_out_of_patience && self->patience_id == 0 &&
      reve_rules_are_free (question.puzzle.rules))
    self->patience_id = g_timeout_add_once (PATIENCE_MS, on_patience_over, self);
}

static void
count_routes (gpointer data, ReveSolver *solver, ReveLimits limits, GCancellable *cancellable)
{
  RouteCounting *counting = data;

  if (!reve_solver_count_routes (solver, &counting->puzzle, &counting->routes, cancellable))
    counting->routes = (ReveRouteCount){ 0 };
}

static void
ask_for_route_count (ReveCoach *self)
{
  RouteCounting *counting = g_new0 (RouteCounting, 1);

  counting->puzzle = *reve_game_get_puzzle (self->game);
  self->topic = TOPIC_ROUTE_COUNT;
  self->index = 0;
  reve_worker_run (self->worker, count_routes, get_limits (self), counting, g_free);
}

static void
measure_batch (gpointer batch, ReveSolver *solver, ReveLimits limits, GCancellable *cancellable)
{
  reve_review_batch_measure (batch, solver, limits, cancellable);
}

static void
ask_for_review (ReveCoach *self)
{
  ReveReviewBatch *batch =
    reve_review_choose (&self->review, reve_game_get_timeline (self->game), self->distances);

  if (batch) {
    self->topic = TOPIC_REVIEW;
    self->index = reve_review_batch_get_stretch (batch).last;
    reve_worker_run (self->worker, measure_batch, get_limits (self), batch,
                     (GDestroyNotify) reve_review_batch_free);
  }
}

/* Gives the worker the most urgent job, if there is any. */
static void
ask (ReveCoach *self)
{
  self->topic = TOPIC_NONE;
  self->asked_at_us = g_get_monotonic_time ();
  if (self->effort != EFFORT_LONG)
    reve_worker_trim (self->worker, REVE_BRIEF_LIMITS.bytes);

  if (needs_board (self))
    ask_for_route (self, TOPIC_BOARD, self->tracker.index);
  else if (self->review.first_failure > 0 && !is_proven (self, 0))
    ask_for_route (self, TOPIC_START, 0);
  else if (!self->route_count && reve_game_is_solved (self->game) && is_proven (self, 0))
    ask_for_route_count (self);
  else if ((self->is_reviewing && self->review_budget_us > 0) || self->effort == EFFORT_LONG)
    ask_for_review (self);

  if (self->topic == TOPIC_NONE && self->effort == EFFORT_LONG) {
    self->effort = EFFORT_BRIEF;
    reve_worker_trim (self->worker, REVE_BRIEF_LIMITS.bytes);
  }
}

static gboolean
on_ask_due (gpointer data)
{
  ReveCoach *self = data;

  self->ask_id = 0;
  if (!reve_worker_is_busy (self->worker))
    ask (self);
  if (!reve_coach_is_working (self))
    emit_changed (self);

  return G_SOURCE_REMOVE;
}

static void
cancel (ReveCoach *self)
{
  self->topic = TOPIC_NONE;
  reve_worker_cancel (self->worker);
}

/* Under restricted rules one table answers every question, so the work on it is never in vain. */
static void
cancel_unless_useful (ReveCoach *self)
{
  if (reve_rules_are_free (reve_game_get_puzzle (self->game)->rules))
    cancel (self);
}

/* The question waits until the action in hand is over, since one action can make many changes. */
static void
reconsider (ReveCoach *self)
{
  if (self->topic != TOPIC_BOARD && needs_board (self))
    cancel_unless_useful (self);
  if (self->ask_id == 0)
    self->ask_id = g_idle_add_full (G_PRIORITY_DEFAULT, on_ask_due, self, NULL);
}

static void
learn_from_tracker (ReveCoach *self)
{
  reve_distances_learn (self->distances, self->tracker.index,
                        (ReveBounds){ 0, reve_route_tracker_get_length (&self->tracker) });
}

static void
learn_from_end (ReveCoach *self)
{
  if (reve_timeline_ends_at_goal (reve_game_get_timeline (self->game)))
    reve_distances_learn (self->distances, reve_game_get_length (self->game), (ReveBounds){ 0, 0 });
}

/* Taking back the last hint is worth it only for a route that is proven. */
static gboolean
would_go_in_a_circle (ReveCoach *self, const ReveAnswer *answer)
{
  const ReveTimeline *timeline = reve_game_get_timeline (self->game);
  guint cursor = self->tracker.index;
  ReveRouteTracker trial = { reve_route_ref (answer->route), self->index };
  gboolean goes_back = FALSE;

  if (self->tracker.route && !reve_bounds_are_proven (reve_answer_get_bounds (answer)) &&
      cursor > 0 && reve_timeline_get_author (timeline, cursor - 1) == REVE_AUTHOR_HINT) {
    reve_route_tracker_move (&trial, timeline, cursor);
    goes_back = reve_route_tracker_move (&trial, timeline, cursor - 1);
  }

  reve_route_tracker_reset (&trial, 0);
  return goes_back;
}

static void
on_found (ReveCoach *self, const ReveAnswer *answer)
{
  ReveBounds bounds = reve_answer_get_bounds (answer);

  reve_distances_learn (self->distances, self->index, bounds);

  if (self->index == 0 &&
      (!self->start_route || bounds.length < reve_route_get_length (self->start_route))) {
    g_clear_pointer (&self->start_route, reve_route_unref);
    self->start_route = reve_route_ref (answer->route);
  }
  if (!would_go_in_a_circle (self, answer))
    reve_route_tracker_offer (&self->tracker, reve_game_get_timeline (self->game), answer->route,
                              self->index);
  learn_from_tracker (self);
  emit_changed (self);
}

/* Takes in the result of the topic. Fails, with its index, if a position was not proved. */
static gboolean
take_result (ReveCoach *self, gpointer data, guint *failure)
{
  switch (self->topic) {
  case TOPIC_BOARD:
    if (self->index == self->tracker.index)
      self->need = NEED_NOTHING;
    if (self->effort == EFFORT_BRIEF || self->effort == EFFORT_BRIEF_FAILED)
      self->effort = is_proven (self, self->index) ? EFFORT_BRIEF : EFFORT_BRIEF_FAILED;
    G_GNUC_FALLTHROUGH;
  case TOPIC_START:
    *failure = self->index;
    return is_proven (self, self->index);
  case TOPIC_ROUTE_COUNT:
    self->route_count = g_memdup2 (&((RouteCounting *) data)->routes, sizeof (ReveRouteCount));
    break;
  case TOPIC_REVIEW:
    self->review_budget_us -= g_get_monotonic_time () - self->asked_at_us;
    return reve_review_batch_report (data, self->distances, failure);
  case TOPIC_NONE:
    break;
  }

  return TRUE;
}

static void
on_finished (ReveCoach *self, gpointer data)
{
  gboolean was_reviewing = self->topic == TOPIC_REVIEW;
  gboolean is_out_of_reach = FALSE;
  guint failure;

  if (!take_result (self, data, &failure)) {
    reve_review_give_up (&self->review, failure);
    is_out_of_reach = self->effort == EFFORT_LONG;
    if (is_out_of_reach)
      self->effort = EFFORT_LONG_FAILED;
  }

  ask (self);
  if (self->topic != TOPIC_BOARD)
    g_clear_handle_id (&self->patience_id, g_source_remove);

  if (!was_reviewing || self->topic != TOPIC_REVIEW || is_out_of_reach)
    emit_changed (self);
  else if (self->news_id == 0)
    self->news_id = g_timeout_add_once (REVIEW_NEWS_INTERVAL_MS, on_news_due, self);

  if (is_out_of_reach)
    g_signal_emit (self, signals[SIGNAL_OUT_OF_REACH], 0);
}

static void
forget_board (ReveCoach *self, gboolean keeps_to_route)
{
  self->need = NEED_DISTANCE;
  if (!keeps_to_route) {
    self->is_out_of_patience = FALSE;
    g_clear_handle_id (&self->patience_id, g_source_remove);
  }
}

static void
renew_review_budget (ReveCoach *self)
{
  self->review_budget_us =
    REVIEW_BUDGET + (gint64) reve_game_get_length (self->game) * REVIEW_BUDGET_PER_MOVE;
}

static void
forget_game (ReveCoach *self)
{
  g_clear_pointer (&self->distances, reve_distances_free);
  g_clear_pointer (&self->start_route, reve_route_unref);
  g_clear_pointer (&self->route_count, g_free);
  reve_route_tracker_reset (&self->tracker, 0);
}

static void
on_replaced (ReveCoach *self)
{
  const RevePuzzle *puzzle = reve_game_get_puzzle (self->game);

  cancel (self);
  forget_game (self);
  self->distances =
    reve_distances_new (reve_rules_are_reversible (puzzle->rules, puzzle->goal.n_pegs));
  self->tracker.index = reve_game_get_cursor (self->game);
  self->review = REVE_REVIEW_INIT;
  self->effort = EFFORT_BRIEF;
  renew_review_budget (self);
  forget_board (self, FALSE);
  learn_from_end (self);
  reconsider (self);
}

static void
on_moves_changed (ReveCoach *self, guint index, guint n_removed, guint n_added)
{
  if (n_removed > 0) {
    if (self->index > index)
      cancel (self);
    reve_distances_truncate (self->distances, index);
    reve_review_truncate (&self->review, index);
  }

  renew_review_budget (self);
  learn_from_end (self);
  reconsider (self);
}

static void
on_cursor_moved (ReveCoach *self, guint previous_cursor)
{
  const ReveTimeline *timeline = reve_game_get_timeline (self->game);
  guint cursor = reve_game_get_cursor (self->game);
  gboolean keeps_to_route = reve_route_tracker_move (&self->tracker, timeline, cursor);
  gboolean keeps_to_plan = cursor > previous_cursor &&
                           reve_timeline_get_author (timeline, cursor - 1) == REVE_AUTHOR_SOLVER;

  /* A longer search is the player's choice, and one slip must not waste it. */
  gboolean keeps_question =
    self->effort == EFFORT_LONG ? self->tracker.route != NULL : keeps_to_route || keeps_to_plan;

  if (self->topic == TOPIC_BOARD && !keeps_question)
    cancel_unless_useful (self);
  forget_board (self, keeps_to_route || (self->topic == TOPIC_BOARD && self->tracker.route));
  learn_from_tracker (self);
  reconsider (self);
}

static void
reve_coach_dispose (GObject *object)
{
  ReveCoach *self = REVE_COACH (object);

  if (self->worker)
    cancel (self);
  g_clear_handle_id (&self->ask_id, g_source_remove);
  g_clear_handle_id (&self->patience_id, g_source_remove);
  g_clear_handle_id (&self->news_id, g_source_remove);
  g_clear_object (&self->worker);
  g_clear_object (&self->game);
  forget_game (self);

  G_OBJECT_CLASS (reve_coach_parent_class)->dispose (object);
}

static void
reve_coach_class_init (ReveCoachClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_coach_dispose;

  signals[SIGNAL_CHANGED] =
    g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_OUT_OF_REACH] =
    g_signal_new ("out-of-reach", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
reve_coach_init (ReveCoach *self)
{
  self->is_reviewing = TRUE;
  self->worker = reve_worker_new ();
  g_signal_connect_object (self->worker, "found", G_CALLBACK (on_found), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->worker, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED);
}

ReveCoach *
reve_coach_new (ReveGame *game)
{
  ReveCoach *self = g_object_new (REVE_TYPE_COACH, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moves-changed", G_CALLBACK (on_moves_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  on_replaced (self);
  return self;
}

ReveBounds
reve_coach_get_bounds (ReveCoach *self, guint index)
{
  return reve_distances_get (self->distances, index);
}

const ReveDistances *
reve_coach_get_distances (ReveCoach *self)
{
  return self->distances;
}

int
reve_coach_get_waste (ReveCoach *self, guint move)
{
  if (move >= reve_game_get_length (self->game) ||
      reve_timeline_get_author (reve_game_get_timeline (self->game), move) == REVE_AUTHOR_SOLVER)
    return REVE_WASTE_UNKNOWN;

  return reve_distances_get_waste (self->distances, move);
}

int
reve_coach_sum_waste (ReveCoach *self, ReveStretch moves)
{
  ReveBounds before = reve_coach_get_bounds (self, moves.first);
  ReveBounds after = reve_coach_get_bounds (self, moves.last);

  if (!reve_bounds_are_proven (before) || !reve_bounds_are_proven (after))
    return REVE_WASTE_UNKNOWN;

  return (int) MIN (after.length + (moves.last - moves.first) - before.length, G_MAXINT);
}

gboolean
reve_coach_find_mistake (ReveCoach *self, guint first, guint *move)
{
  for (; reve_distances_find_mistake (self->distances, first, move); first = *move + 1) {
    if (reve_coach_get_waste (self, *move) > 0)
      return TRUE;
  }

  return FALSE;
}

ReveRoute *
reve_coach_get_route (ReveCoach *self)
{
  return self->tracker.route;
}

ReveRoute *
reve_coach_get_start_route (ReveCoach *self)
{
  return self->start_route;
}

const ReveRouteCount *
reve_coach_get_route_count (ReveCoach *self)
{
  return self->route_count && self->route_count->count > 0 ? self->route_count : NULL;
}

void
reve_coach_set_reviewing (ReveCoach *self, gboolean reviewing)
{
  if (reviewing == self->is_reviewing)
    return;

  self->is_reviewing = reviewing;
  if (!reviewing && self->topic == TOPIC_REVIEW && self->effort != EFFORT_LONG)
    cancel (self);
  reconsider (self);
}

ReveRoute *
reve_coach_request_route (ReveCoach *self)
{
  if (self->need == NEED_DISTANCE) {
    self->need = NEED_ROUTE;

    /* A search for a position that was left behind cannot give a route where there is none. */
    if (!self->tracker.route && self->index != self->tracker.index)
      cancel_unless_useful (self);
    reconsider (self);
  }

  return !needs_board (self) || self->is_out_of_patience ? self->tracker.route : NULL;
}

gboolean
reve_coach_is_working (ReveCoach *self)
{
  return self->ask_id != 0 || reve_worker_is_busy (self->worker);
}

gboolean
reve_coach_suggests_longer_search (ReveCoach *self)
{
  return self->effort == EFFORT_BRIEF_FAILED && !is_proven (self, self->tracker.index);
}

void
reve_coach_set_searching_longer (ReveCoach *self, gboolean searching_longer)
{
  if (searching_longer == reve_coach_is_searching_longer (self))
    return;

  cancel (self);
  self->review_budget_us = 0;
  self->need =
    searching_longer || !self->tracker.route ? MAX (self->need, NEED_DISTANCE) : NEED_NOTHING;
  self->effort = searching_longer ? EFFORT_LONG : EFFORT_BRIEF_FAILED;

  if (searching_longer)
    self->review = REVE_REVIEW_INIT;
  else if (!is_proven (self, 0))
    reve_review_give_up (&self->review, 0);

  reconsider (self);
  emit_changed (self);
}

gboolean
reve_coach_is_searching_longer (ReveCoach *self)
{
  return self->effort == EFFORT_LONG;
}
