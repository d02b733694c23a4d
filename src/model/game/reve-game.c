#include "model/game/reve-game.h"

/* Fewer of a person's gestures than this are an everyday change of mind, and not worth the place of
 * the previous game. The solver gets less leeway: nobody asks for a plan in order to lose moves. */
#define MOVES_WORTH_KEEPING 10
#define MOVES_WORTH_KEEPING_FROM_A_PLAN 3

struct _ReveGame {
  GObject parent_instance;

  ReveGameState *state;
  ReveGameState *previous;
  RevePosition position; /* at the cursor */
  ReveLearnedStacks learned;
};

enum {
  SIGNAL_REPLACING,
  SIGNAL_REPLACED,
  SIGNAL_BRANCHED,
  SIGNAL_MOVES_CHANGED,
  SIGNAL_CURSOR_MOVED,
  SIGNAL_WON,
  SIGNAL_CHANGED,
  SIGNAL_LEARNED,
  SIGNAL_STACKS_ADDED,
  SIGNAL_HELPED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (ReveGame, reve_game, G_TYPE_OBJECT)

static void
emit_changed (ReveGame *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
move_cursor (ReveGame *self, guint cursor)
{
  guint previous_cursor = self->state->cursor;

  self->state->cursor = cursor;
  self->position = reve_timeline_get_position (self->state->timeline, cursor);

  gboolean is_first_win = !self->state->won && reve_game_is_solved (self);

  self->state->won |= is_first_win;
  g_signal_emit (self, signals[SIGNAL_CURSOR_MOVED], 0, previous_cursor);
  if (is_first_win)
    g_signal_emit (self, signals[SIGNAL_WON], 0);
}

/* Keeps the game as the previous one first, if that would drop enough moves or a win by hand. */
static void
truncate_timeline (ReveGame *self, guint index, guint worth_keeping)
{
  ReveTimeline *timeline = self->state->timeline;
  guint length = reve_timeline_get_length (timeline);
  guint n_own = 0;

  for (guint i = index; i < length && n_own < worth_keeping;
       i = reve_timeline_get_gesture (timeline, i).last)
    n_own += reve_timeline_get_author (timeline, i) != REVE_AUTHOR_SOLVER;

  if (n_own == worth_keeping ||
      (n_own > 0 && reve_timeline_ends_at_goal (timeline) &&
       reve_timeline_get_author (timeline, length - 1) != REVE_AUTHOR_SOLVER)) {
    g_clear_pointer (&self->previous, reve_game_state_free);
    self->previous = reve_game_state_copy (self->state);
    g_signal_emit (self, signals[SIGNAL_BRANCHED], 0);
  }

  /* A win shows the distances and the marks, so whatever is played after it has had coaching. */
  if (self->state->won && reve_game_is_for_stars (self))
    self->state->aided = self->state->coached = TRUE;
  reve_timeline_truncate (timeline, index);
}

static void
set_state (ReveGame *self, ReveGameState *state)
{
  self->state = state;
  self->position = reve_timeline_get_position (state->timeline, state->cursor);

  /* Such as a finished game's position, copied and pasted. Coming back to it is no win. */
  state->won |= reve_puzzle_starts_solved (reve_game_get_puzzle (self));
}

static void
reve_game_finalize (GObject *object)
{
  ReveGame *self = REVE_GAME (object);

  g_clear_pointer (&self->state, reve_game_state_free);
  g_clear_pointer (&self->previous, reve_game_state_free);

  G_OBJECT_CLASS (reve_game_parent_class)->finalize (object);
}

static void
reve_game_class_init (ReveGameClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = reve_game_finalize;

  signals[SIGNAL_REPLACING] =
    g_signal_new ("replacing", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_REPLACED] =
    g_signal_new ("replaced", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_BRANCHED] =
    g_signal_new ("branched", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_MOVES_CHANGED] =
    g_signal_new ("moves-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3,
                  G_TYPE_UINT, G_TYPE_UINT, G_TYPE_UINT);
  signals[SIGNAL_CURSOR_MOVED] = g_signal_new ("cursor-moved", type, G_SIGNAL_RUN_LAST, 0, NULL,
                                               NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_WON] =
    g_signal_new ("won", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_LEARNED] = g_signal_new ("learned", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[SIGNAL_STACKS_ADDED] =
    g_signal_new ("stacks-added", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_HELPED] =
    g_signal_new ("helped", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CHANGED] =
    g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
reve_game_init (ReveGame *self)
{
}

ReveGame *
reve_game_new (const RevePuzzle *puzzle)
{
  ReveGame *self = g_object_new (REVE_TYPE_GAME, NULL);

  set_state (self, reve_game_state_new (puzzle));
  return self;
}

const ReveGameState *
reve_game_get_state (ReveGame *self)
{
  return self->state;
}

const ReveTimeline *
reve_game_get_timeline (ReveGame *self)
{
  return self->state->timeline;
}

const RevePuzzle *
reve_game_get_puzzle (ReveGame *self)
{
  return reve_timeline_get_puzzle (self->state->timeline);
}

const RevePosition *
reve_game_get_position (ReveGame *self)
{
  return &self->position;
}

RevePuzzle
reve_game_get_rest (ReveGame *self)
{
  return reve_puzzle_from (reve_game_get_puzzle (self), &self->position);
}

guint
reve_game_get_cursor (ReveGame *self)
{
  return self->state->cursor;
}

guint
reve_game_get_length (ReveGame *self)
{
  return reve_timeline_get_length (self->state->timeline);
}

gboolean
reve_game_is_solved (ReveGame *self)
{
  return reve_position_equal (&self->position, &reve_game_get_puzzle (self)->goal);
}

gboolean
reve_game_is_full (ReveGame *self)
{
  return self->state->cursor == REVE_MAX_MOVES;
}

gboolean
reve_game_is_for_stars (ReveGame *self)
{
  return self->state->origin.kind != REVE_ORIGIN_NONE;
}

gboolean
reve_game_hides_solution (ReveGame *self)
{
  return reve_game_is_for_stars (self) && !self->state->coached && !self->state->won;
}

static void
learn_from_last_move (ReveGame *self)
{
  ReveLearnedStacks news =
    reve_learned_stacks_notice (&self->learned, self->state->timeline, self->state->cursor);
  int best_pegs = 0;

  if (!reve_learned_stacks_merge (&self->learned, &news))
    return;

  for (int n_pegs = REVE_MIN_PEGS; n_pegs <= REVE_MAX_PEGS; n_pegs++)
    if (news.sizes[n_pegs] >= news.sizes[best_pegs])
      best_pegs = n_pegs;

  g_signal_emit (self, signals[SIGNAL_LEARNED], 0, best_pegs,
                 reve_disks_largest (news.sizes[best_pegs]) + 1);
}

ReveVerdict
reve_game_play (ReveGame *self, ReveMove move, ReveAuthor author)
{
  ReveVerdict verdict =
    reve_position_judge (&self->position, reve_game_get_puzzle (self)->rules, move);

  if (verdict != REVE_MOVE_LEGAL || reve_game_is_full (self))
    return verdict;

  ReveTimeline *timeline = self->state->timeline;
  guint cursor = self->state->cursor;
  guint n_ahead = reve_timeline_get_length (timeline) - cursor;

  if (n_ahead > 0 && reve_move_equal (move, reve_timeline_get_move (timeline, cursor))) {
    reve_timeline_set_author (timeline, cursor, author);
  } else {
    truncate_timeline (self, cursor, MOVES_WORTH_KEEPING);
    reve_timeline_append (timeline, move, author);
    g_signal_emit (self, signals[SIGNAL_MOVES_CHANGED], 0, cursor, n_ahead, 1);
  }

  self->state->aided |= author != REVE_AUTHOR_PLAYER;
  self->state->hint_moved |= author == REVE_AUTHOR_HINT;
  move_cursor (self, cursor + 1);
  emit_changed (self);
  learn_from_last_move (self);
  return verdict;
}

const ReveLearnedStacks *
reve_game_get_learned_stacks (ReveGame *self)
{
  return &self->learned;
}

void
reve_game_add_learned_stacks (ReveGame *self, const ReveLearnedStacks *stacks)
{
  if (reve_learned_stacks_merge (&self->learned, stacks))
    g_signal_emit (self, signals[SIGNAL_STACKS_ADDED], 0);
}

ReveCarry
reve_game_plan_carry (ReveGame *self, int from, int n_disks, int to)
{
  RevePuzzle rest = reve_game_get_rest (self);

  return reve_carry_plan (&rest, &self->learned, from, n_disks, to,
                          REVE_MAX_MOVES - self->state->cursor);
}

/* Whether the gesture that lies ahead is this one, undone earlier. */
static gboolean
is_next_gesture (ReveGame *self, const ReveCarry *carry)
{
  const ReveTimeline *timeline = self->state->timeline;
  ReveStretch next = reve_timeline_get_gesture (timeline, self->state->cursor);

  return next.first == self->state->cursor && next.last - next.first == carry->length &&
         reve_timeline_get_footprint (timeline, next).disks == carry->disks &&
         reve_timeline_get_move (timeline, next.last - 1).to == carry->to;
}

void
reve_game_carry (ReveGame *self, const ReveCarry *carry)
{
  g_return_if_fail (carry->verdict == REVE_CARRY_LEGAL);

  ReveTimeline *timeline = self->state->timeline;
  guint cursor = self->state->cursor;
  guint n_ahead = reve_timeline_get_length (timeline) - cursor;

  if (carry->length == 1) {
    reve_game_play (self, (ReveMove){ reve_disks_smallest (carry->disks), carry->from, carry->to },
                    REVE_AUTHOR_PLAYER);
    return;
  }

  if (!is_next_gesture (self, carry)) {
    RevePuzzle rest = reve_game_get_rest (self);
    g_autoptr (ReveRoute) route = reve_carry_to_route (carry, &rest);
    ReveRouteIter iter;
    ReveMove move;

    truncate_timeline (self, cursor, MOVES_WORTH_KEEPING);
    reve_route_iter_init (&iter, route);
    while (reve_route_iter_next (&iter, &move))
      reve_timeline_append (timeline, move, REVE_AUTHOR_PLAYER);
    reve_timeline_group_last (timeline, cursor);
    g_signal_emit (self, signals[SIGNAL_MOVES_CHANGED], 0, cursor, n_ahead, (guint) carry->length);
  }

  move_cursor (self, cursor + carry->length);
  emit_changed (self);
  learn_from_last_move (self);
}

void
reve_game_seek (ReveGame *self, gint64 index)
{
  guint cursor = CLAMP (index, 0, reve_game_get_length (self));

  if (cursor == self->state->cursor)
    return;

  move_cursor (self, cursor);
  emit_changed (self);
}

void
reve_game_undo (ReveGame *self)
{
  if (self->state->cursor == 0)
    return;

  guint target = reve_timeline_get_gesture (self->state->timeline, self->state->cursor - 1).first;

  if (reve_timeline_get_author (self->state->timeline, target) == REVE_AUTHOR_SOLVER)
    reve_timeline_get_run (self->state->timeline, target, &target, NULL);
  reve_game_seek (self, target);
}

void
reve_game_redo (ReveGame *self)
{
  guint cursor = self->state->cursor;
  guint target = reve_timeline_get_gesture (self->state->timeline, cursor).last;

  if (cursor == reve_game_get_length (self))
    return;

  if (reve_timeline_get_author (self->state->timeline, cursor) == REVE_AUTHOR_SOLVER)
    reve_timeline_get_run (self->state->timeline, cursor, NULL, &target);
  reve_game_seek (self, target);
}

void
reve_game_drop_moves (ReveGame *self, guint index)
{
  g_return_if_fail (index >= self->state->cursor);

  guint length = reve_game_get_length (self);

  if (index >= length)
    return;

  truncate_timeline (self, index, MOVES_WORTH_KEEPING_FROM_A_PLAN);
  g_signal_emit (self, signals[SIGNAL_MOVES_CHANGED], 0, index, length - index, 0);
  emit_changed (self);
}

void
reve_game_append_moves (ReveGame *self, const ReveMove *moves, guint n_moves, ReveAuthor author)
{
  guint length = reve_game_get_length (self);

  n_moves = MIN (n_moves, REVE_MAX_MOVES - length);
  if (n_moves == 0)
    return;

  for (guint i = 0; i < n_moves; i++) {
    if (reve_timeline_append (self->state->timeline, moves[i], author) != REVE_MOVE_LEGAL)
      g_error ("Move %u of a plan is illegal", length + i + 1);
  }

  self->state->aided |= author != REVE_AUTHOR_PLAYER;
  self->state->auto_solved |= author == REVE_AUTHOR_SOLVER;
  g_signal_emit (self, signals[SIGNAL_MOVES_CHANGED], 0, length, 0, n_moves);
  emit_changed (self);
  if (author == REVE_AUTHOR_SOLVER)
    g_signal_emit (self, signals[SIGNAL_HELPED], 0);
}

void
reve_game_inherit_help (ReveGame *self)
{
  if (self->state->aided || self->state->won)
    return;

  self->state->aided = TRUE;
  emit_changed (self);
}

void
reve_game_mark_aided (ReveGame *self)
{
  /* Looking at the better move afterwards takes nothing from a win. */
  if (self->state->won)
    return;

  reve_game_inherit_help (self);
  g_signal_emit (self, signals[SIGNAL_HELPED], 0);
}

void
reve_game_mark_coached (ReveGame *self)
{
  if (self->state->coached || self->state->won)
    return;

  self->state->aided = self->state->coached = TRUE;
  emit_changed (self);
  g_signal_emit (self, signals[SIGNAL_HELPED], 0);
}

void
reve_game_set_clock_ms (ReveGame *self, guint64 clock_ms)
{
  self->state->clock_ms = clock_ms;
}

static gboolean
is_worth_keeping (ReveGame *self, const ReveGameState *successor)
{
  const RevePuzzle *puzzle = reve_game_get_puzzle (self);

  if (reve_game_get_length (self) > 0)
    return TRUE;

  return !reve_puzzle_is_classic (puzzle) &&
         !reve_puzzle_equal (puzzle, reve_timeline_get_puzzle (successor->timeline)) &&
         (!self->previous || reve_timeline_get_length (self->previous->timeline) == 0);
}

gboolean
reve_game_replace (ReveGame *self, ReveGameState *state_to_take)
{
  gboolean keeps = is_worth_keeping (self, state_to_take);
  ReveGameState *dropped = keeps ? self->previous : self->state;

  g_signal_emit (self, signals[SIGNAL_REPLACING], 0);
  if (keeps)
    self->previous = self->state;
  set_state (self, state_to_take);
  g_signal_emit (self, signals[SIGNAL_REPLACED], 0);
  emit_changed (self);
  g_clear_pointer (&dropped, reve_game_state_free);
  return keeps;
}

gboolean
reve_game_start (ReveGame *self, const RevePuzzle *puzzle)
{
  return reve_game_replace (self, reve_game_state_new (puzzle));
}

gboolean
reve_game_restart (ReveGame *self)
{
  ReveGameState *state = reve_game_state_new (reve_game_get_puzzle (self));

  state->seed = self->state->seed;
  state->origin = self->state->origin;
  return reve_game_replace (self, state);
}

const ReveGameState *
reve_game_get_previous (ReveGame *self)
{
  return self->previous;
}

void
reve_game_restore_previous (ReveGame *self)
{
  ReveGameState *restored = self->previous;

  if (!restored)
    return;

  g_signal_emit (self, signals[SIGNAL_REPLACING], 0);
  self->previous = self->state;
  set_state (self, restored);
  g_signal_emit (self, signals[SIGNAL_REPLACED], 0);
  emit_changed (self);
}
