#include "model/store/reve-records.h"

#include "core/game/reve-stars.h"
#include "core/generate/reve-day.h"
#include "core/generate/reve-origin.h"

struct _ReveRecords {
  GObject parent_instance;

  ReveSession *session;
  ReveResults *results;
  gboolean has_new_moves; /* since the game came on the table */
  gboolean awaits_par;    /* for the stars of the win on the board */
  gboolean was_won;       /* before the move that is being made */
};

G_DEFINE_FINAL_TYPE (ReveRecords, reve_records, G_TYPE_OBJECT)

static GParamSpec *results_property;

static void
notify_if (ReveRecords *self, gboolean changed)
{
  if (changed)
    g_object_notify_by_pspec (G_OBJECT (self), results_property);
}

static ReveFinish
finish_of (const ReveGameState *game)
{
  return reve_finish_of (game->origin, reve_timeline_get_puzzle (game->timeline));
}

static gboolean
judge_by_coach (ReveRecords *self)
{
  return reve_record_book_judge (self->results->records,
                                 reve_game_get_puzzle (reve_session_get_game (self->session)),
                                 reve_coach_get_bounds (reve_session_get_coach (self->session), 0));
}

static void
enter (ReveRecords *self, const ReveGameState *state)
{
  reve_record_book_add_win (self->results->records, state);
  judge_by_coach (self);
  notify_if (self, TRUE);
}

static void
on_won (ReveRecords *self, ReveGame *game)
{
  ReveGameState state = *reve_game_get_state (game);
  guint n_groups = 0;

  /* A carried stack takes no time to speak of. */
  reve_timeline_get_groups (state.timeline, &n_groups);
  state.clock_ms = n_groups > 0 && reve_rules_are_free (reve_game_get_puzzle (game)->rules)
                     ? 0
                     : reve_clock_read_ms (reve_session_get_clock (self->session));
  self->was_won = TRUE;
  enter (self, &state);
}

/* The coach has nearly always proven it long before the win, which saves making a day's puzzle
 * again. */
static gboolean
find_par (ReveRecords *self, ReveOrigin origin, guint *par)
{
  ReveBounds bounds = reve_coach_get_bounds (reve_session_get_coach (self->session), 0);
  RevePuzzle puzzle;

  if (!reve_bounds_are_proven (bounds))
    return reve_origin_find_puzzle (origin, &puzzle, par);

  *par = bounds.length;
  return TRUE;
}

static void
award_stars (ReveRecords *self, const ReveGameState *state)
{
  ReveFinish finish = finish_of (state);
  guint par = 0;

  self->awaits_par = !find_par (self, state->origin, &par);
  if (self->awaits_par)
    return;

  finish.n_moves = state->cursor;
  finish.n_stars = reve_stars_for_finish (state, state->cursor, par);
  finish.is_first_try = !state->aided && !reve_star_book_find (self->results->stars, finish);
  notify_if (self, reve_star_book_add (self->results->stars, finish));
}

/* Going back after a win and finding a shorter way counts for the moves but not for the time, as
 * the clock has stopped. Merely stepping through a game that was opened counts for nothing. */
static void
on_cursor_moved (ReveRecords *self, guint previous_cursor, ReveGame *game)
{
  self->awaits_par = FALSE;
  if (!reve_game_is_solved (game) || (self->was_won && !self->has_new_moves))
    return;

  award_stars (self, reve_game_get_state (game));
  if (!self->was_won)
    return;

  ReveGameState untimed = *reve_game_get_state (game);
  const RevePuzzleRecord *record =
    reve_record_book_find (self->results->records, reve_game_get_puzzle (game), untimed.aided);

  untimed.clock_ms = 0;
  if (!record || untimed.cursor < record->n_moves)
    enter (self, &untimed);
}

static void
on_moves_changed (ReveRecords *self)
{
  self->has_new_moves = TRUE;
}

static void
on_learned (ReveRecords *self, int n_pegs, int n_disks, ReveGame *game)
{
  notify_if (
    self, reve_learned_stacks_merge (&self->results->stacks, reve_game_get_learned_stacks (game)));
}

static void
on_helped (ReveRecords *self, ReveGame *game)
{
  ReveFinish finish = finish_of (reve_game_get_state (game));

  finish.helped_on = reve_day_today ();
  notify_if (self, reve_star_book_add (self->results->stars, finish));
}

static void
hand_on_help (ReveRecords *self)
{
  ReveGame *game = reve_session_get_game (self->session);
  const ReveFinish *finish =
    reve_star_book_find (self->results->stars, finish_of (reve_game_get_state (game)));

  if (finish && finish->helped_on == reve_day_today ())
    reve_game_inherit_help (game);
}

static void
on_replaced (ReveRecords *self, ReveGame *game)
{
  self->was_won = reve_game_get_state (game)->won;
  self->has_new_moves = FALSE;
  self->awaits_par = FALSE;
}

/* Whatever comes after a Restart is not a first try. */
static void
on_restarting (ReveRecords *self)
{
  const ReveGameState *state = reve_game_get_state (reve_session_get_game (self->session));

  if (reve_timeline_get_length (state->timeline) > 0)
    notify_if (self, reve_star_book_add (self->results->stars, finish_of (state)));
}

/* The proof may come after the win, even in a later game of the same puzzle. */
static void
on_coach_changed (ReveRecords *self)
{
  notify_if (self, judge_by_coach (self));
  if (self->awaits_par)
    award_stars (self, reve_game_get_state (reve_session_get_game (self->session)));
}

ReveRecords *
reve_records_new (ReveSession *session)
{
  ReveRecords *self = g_object_new (REVE_TYPE_RECORDS, NULL);
  ReveGame *game = reve_session_get_game (session);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "restarting", G_CALLBACK (on_restarting), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "replaced", G_CALLBACK (hand_on_help), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (game, "helped", G_CALLBACK (on_helped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "learned", G_CALLBACK (on_learned), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moves-changed", G_CALLBACK (on_moves_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "won", G_CALLBACK (on_won), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (reve_session_get_coach (session), "changed",
                           G_CALLBACK (on_coach_changed), self, G_CONNECT_SWAPPED);
  return self;
}

ReveFinish
reve_records_get_finish (ReveRecords *self, ReveOrigin origin)
{
  const ReveFinish *finish = reve_star_book_find (self->results->stars, (ReveFinish){ origin });

  return finish ? *finish : (ReveFinish){ origin };
}

int
reve_records_get_stars (ReveRecords *self, ReveOrigin origin)
{
  return reve_records_get_finish (self, origin).n_stars;
}

guint
reve_records_count_quick_games (ReveRecords *self, ReveGrade grade, int n_stars)
{
  guint count = 0;

  for (guint i = 0; i < self->results->stars->len; i++) {
    const ReveFinish *finish = &g_array_index (self->results->stars, ReveFinish, i);

    count += finish->origin.kind == REVE_ORIGIN_QUICK && finish->origin.id == grade &&
             finish->n_stars >= n_stars;
  }

  return count;
}

const ReveResults *
reve_records_get_results (ReveRecords *self)
{
  return self->results;
}

gboolean
reve_records_merge (ReveRecords *self, const ReveResults *results)
{
  gboolean changed = reve_results_merge (self->results, results);

  reve_game_add_learned_stacks (reve_session_get_game (self->session), &self->results->stacks);
  hand_on_help (self);
  notify_if (self, changed);
  return changed;
}

static void
reve_records_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, REVE_RECORDS (object)->results);
}

static void
reve_records_finalize (GObject *object)
{
  ReveRecords *self = REVE_RECORDS (object);

  g_clear_object (&self->session);
  reve_results_free (self->results);
  G_OBJECT_CLASS (reve_records_parent_class)->finalize (object);
}

static void
reve_records_class_init (ReveRecordsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = reve_records_finalize;
  G_OBJECT_CLASS (klass)->get_property = reve_records_get_property;

  results_property =
    g_param_spec_pointer ("results", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, results_property);
}

static void
reve_records_init (ReveRecords *self)
{
  self->results = reve_results_new ();
}
