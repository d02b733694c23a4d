#include "model/puzzles/reve-starter.h"

#include "core/generate/reve-day.h"
#include "core/generate/reve-scramble.h"
#include "model/puzzles/reve-maker.h"

typedef struct {
  ReveOrigin origin;
  ReveSession *session; /* whose end cancels the order */
} Order;

static void
open_puzzle (ReveSession *session, const RevePuzzle *puzzle, ReveOrigin origin, guint32 seed)
{
  ReveGameState *state = reve_game_state_new (puzzle);

  state->origin = origin;
  state->seed = seed;
  reve_session_open (session, state);
}

static void
on_puzzle_made (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Order *order = data;
  ReveGraded graded;

  if (reve_make_puzzle_finish (result, &graded))
    open_puzzle (order->session, &graded.puzzle, order->origin, 0);
}

static void
start_in_thread (ReveSession *session, ReveOrigin origin)
{
  Order order = { origin, session };

  reve_make_puzzle_async (origin, reve_session_await_game (session), on_puzzle_made,
                          g_memdup2 (&order, sizeof order));
}

static gboolean
resume (ReveSession *session, ReveOrigin origin)
{
  ReveShelf *shelf = reve_session_get_shelf (session);

  reve_shelf_update (shelf);

  ReveKeptGame *game = reve_shelf_find (shelf, origin);

  if (game)
    reve_start_kept_game (session, game);

  return game != NULL;
}

void
reve_start_kept_game (ReveSession *session, ReveKeptGame *game)
{
  g_cancellable_cancel (reve_session_await_game (session));
  reve_shelf_resume (reve_session_get_shelf (session), game);
}

void
reve_start_level (ReveSession *session, const ReveLevel *level)
{
  ReveOrigin origin = { REVE_ORIGIN_LEVEL, level->id };

  if (!resume (session, origin))
    open_puzzle (session, &level->puzzle, origin, 0);
}

void
reve_start_daily (ReveSession *session, guint32 day)
{
  g_return_if_fail (reve_day_is_valid (day));

  ReveOrigin origin = { REVE_ORIGIN_DAILY, day };

  if (!resume (session, origin))
    start_in_thread (session, origin);
}

void
reve_start_quick_game (ReveSession *session, ReveGrade grade)
{
  g_return_if_fail (grade < REVE_N_GRADES);

  start_in_thread (session, (ReveOrigin){ REVE_ORIGIN_QUICK, grade });
}

static void
start_another_scramble (ReveSession *session, RevePuzzle puzzle)
{
  int n_pegs = puzzle.start.n_pegs;
  int n_disks = puzzle.start.n_disks;
  guint32 seed = reve_scramble_new_seed ();
  RevePuzzle scramble = reve_position_tower_peg (&puzzle.goal) == REVE_NO_PEG
                          ? reve_scramble_pair (n_pegs, n_disks, seed)
                          : reve_scramble (n_pegs, n_disks, seed);

  puzzle.start = scramble.start;
  puzzle.goal = scramble.goal;
  open_puzzle (session, &puzzle, (ReveOrigin){ REVE_ORIGIN_NONE }, seed);
}

static void
start_like (ReveSession *session, const ReveGameState *state, RevePuzzle puzzle)
{
  int n_pegs = puzzle.start.n_pegs;
  int n_disks = puzzle.start.n_disks;
  int from = reve_position_tower_peg (&puzzle.start);
  int to = reve_position_tower_peg (&puzzle.goal);

  if (state->seed != 0 || from == REVE_NO_PEG || to == REVE_NO_PEG || from == to ||
      n_disks >= reve_game_max_disks (n_pegs, puzzle.rules)) {
    start_another_scramble (session, puzzle);
    return;
  }

  puzzle.start = reve_position_tower (n_pegs, n_disks + 1, from);
  puzzle.goal = reve_position_tower (n_pegs, n_disks + 1, to);
  reve_session_start (session, &puzzle);
}

void
reve_start_next_puzzle (ReveSession *session)
{
  ReveGame *game = reve_session_get_game (session);
  const ReveGameState *state = reve_game_get_state (game);
  ReveOrigin origin = state->origin;
  const ReveLevel *level = origin.kind == REVE_ORIGIN_LEVEL ? reve_level_find (origin.id) : NULL;

  if (level && reve_level_get_next (level))
    reve_start_level (session, reve_level_get_next (level));
  else if (level)
    reve_start_quick_game (session, REVE_GRADE_EXPERT);
  else if (origin.kind == REVE_ORIGIN_QUICK && origin.id < REVE_N_GRADES)
    reve_start_quick_game (session, origin.id);
  else if (origin.kind == REVE_ORIGIN_DAILY && reve_day_is_valid (origin.id))
    reve_start_quick_game (session, reve_daily_get_grade (origin.id));
  else
    start_like (session, state, *reve_game_get_puzzle (game));
}
