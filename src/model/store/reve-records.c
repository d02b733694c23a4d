#include "model/store/reve-records.h"

struct _ReveRecords {
  GObject parent_instance;

  ReveSession *session;
  ReveClock *clock;
  GArray *book;
  gboolean has_new_moves; /* since the game came on the table */
};

G_DEFINE_FINAL_TYPE (ReveRecords, reve_records, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
judge_by_coach (ReveRecords *self)
{
  return reve_record_book_judge (self->book,
                                 reve_game_get_puzzle (reve_session_get_game (self->session)),
                                 reve_coach_get_bounds (reve_session_get_coach (self->session), 0));
}

static void
enter (ReveRecords *self, const ReveGameState *state)
{
  reve_record_book_add_win (self->book, state);
  judge_by_coach (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_won (ReveRecords *self, ReveGame *game)
{
  reve_clock_read_ms (self->clock);
  enter (self, reve_game_get_state (game));
}

/* Going back after a win and finding a shorter way counts for the moves but not for the time, as
 * the clock has stopped. Merely stepping through a game that was opened counts for nothing. */
static void
on_cursor_moved (ReveRecords *self, guint previous_cursor, ReveGame *game)
{
  if (!self->has_new_moves || !reve_game_is_solved (game))
    return;

  ReveGameState untimed = *reve_game_get_state (game);
  const ReveRecord *record =
    reve_record_book_find (self->book, reve_game_get_puzzle (game), untimed.aided);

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
on_replaced (ReveRecords *self)
{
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
  const ReveRecord *record = reve_record_book_find (self->book, &puzzle, FALSE);

  return record && record->perfect;
}

GArray *
reve_records_get_book (ReveRecords *self)
{
  return self->book;
}

void
reve_records_set_book (ReveRecords *self, GArray *book)
{
  g_array_ref (book);
  g_array_unref (self->book);
  self->book = book;
  g_signal_emit (self, changed_signal, 0);
}

static void
reve_records_finalize (GObject *object)
{
  ReveRecords *self = REVE_RECORDS (object);

  g_clear_object (&self->session);
  g_clear_object (&self->clock);
  g_array_unref (self->book);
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
  self->book = reve_record_book_new ();
}
