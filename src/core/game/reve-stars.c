#include "core/game/reve-stars.h"

guint64
reve_stars_get_two_star_moves (guint64 par)
{
  return par + par / 5;
}

int
reve_stars_for_moves (guint64 n_moves, guint64 par)
{
  if (n_moves <= par)
    return REVE_MAX_STARS;

  return n_moves <= reve_stars_get_two_star_moves (par) ? 2 : 1;
}

int
reve_stars_for_help (const ReveGameState *state)
{
  if (state->auto_solved)
    return 0;
  if (state->hint_moved)
    return 1;

  return state->aided ? 2 : REVE_MAX_STARS;
}

int
reve_stars_for_finish (const ReveGameState *state, guint64 n_moves, guint64 par)
{
  return MIN (reve_stars_for_moves (n_moves, par), reve_stars_for_help (state));
}
