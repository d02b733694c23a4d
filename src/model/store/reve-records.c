#include "model/store/reve-records.h"

#include "core/game/reve-stars.h"
#include "core/generate/reve-origin.h"

struct _ReveRecords {
  GObject parent_instance;

  ReveSession *session;
  ReveClock *clock;
  ReveResults *results;
  gboolean has_new_moves; /* since the game came on the table */
  gboolean was_won;       /* before the move that is being made */
};

G_DEFINE_FINAL_TYPE (ReveRecords, reve_records, G_TYPE_OBJECT)

static guint changed_signal;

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
  g_signal_emit (self, changed_signal, 0);
}

static void
on_won (ReveRecords *self, ReveGame *game)
{
  ReveGameState state = *reve_game_get_state (game);

  state.clock_ms = reve_clock_read_ms (self->clock);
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
  ReveFinish finish = { state->origin, .n_moves = state->cursor };
  guint par = 0;

  if (!find_par (self, state->origin, &par))
    return;

  finish.n_stars = reve_stars_for_finish (state, state->cursor, par);
  if (reve_star_book_add (self->results->stars, finish))
    g_signal_emit (self, changed_signal, 0);
}

/* Going back after a win and finding a shorter way counts for the moves but not for the time, as
 * the clock has stopped. Merely stepping through a game that was opened counts for nothing. */
static void
on_cursor_moved (ReveRecords *self, guint previous_cursor, ReveGame *game)
{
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
on_replaced (ReveRecords *self, ReveGame *game)
{
  self->was_won = reve_game_get_state (game)->won;
  self->has_new_moves = FALSE;
}

/* The proof may come after the win, even in a later game of the same puzzle. */
static void
on_coach_changed (ReveRecords *self)
{
  if (judge_by_coach (self))
    g_signal_emit (self, changed_signal, 0);
}

ReveRecords *
reve_records_new (ReveSession *session, ReveClock *clock)
{
  ReveRecords *self = g_object_new (REVE_TYPE_RECORDS, NULL);
  ReveGame *game = reve_session_get_game (session);

  self->session = g_object_ref (session);
  self->clock = g_object_ref (clock);
  g_signal_connect_object (game, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moves-changed", G_CALLBACK (on_moves_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "won", G_CALLBACK (on_won), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (reve_session_get_coach (session), "changed",
                           G_CALLBACK (on_coach_changed), self, G_CONNECT_SWAPPED);
  return self;
}

gboolean
reve_records_is_mastered (ReveRecords *self, int n_pegs, int n_disks)
{
  RevePuzzle puzzle = reve_puzzle_classic (n_pegs, n_disks);
  const RevePuzzleRecord *record = reve_record_book_find (self->results->records, &puzzle, FALSE);

  return record && record->perfect;
}

GArray *
reve_records_get_book (ReveRecords *self)
{
  return self->results->records;
}

int
reve_records_get_stars (ReveRecords *self, ReveOrigin origin)
{
  const ReveFinish *finish = reve_star_book_find (self->results->stars, origin);

  return finish ? finish->n_stars : 0;
}

guint
reve_records_get_best_moves (ReveRecords *self, ReveOrigin origin)
{
  const ReveFinish *finish = reve_star_book_find (self->results->stars, origin);

  return finish ? finish->n_moves : 0;
}

const ReveResults *
reve_records_get_results (ReveRecords *self)
{
  return self->results;
}

void
reve_records_merge (ReveRecords *self, const ReveResults *results)
{
  if (reve_results_merge (self->results, results))
    g_signal_emit (self, changed_signal, 0);
}

static void
reve_records_finalize (GObject *object)
{
  ReveRecords *self = REVE_RECORDS (object);

  g_clear_object (&self->session);
  g_clear_object (&self->clock);
  reve_results_free (self->results);
  G_OBJECT_CLASS (reve_records_parent_class)->finalize (object);
}

static void
reve_records_class_init (ReveRecordsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = reve_records_finalize;

  changed_signal = g_signal_new ("changed", REVE_TYPE_RECORDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
reve_records_init (ReveRecords *self)
{
  self->results = reve_results_new ();
}
