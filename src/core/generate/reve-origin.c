#include "core/generate/reve-origin.h"

#include "core/generate/reve-day.h"
#include "core/generate/reve-graded.h"
#include "core/generate/reve-levels.h"

gboolean
reve_origin_find_puzzle (ReveOrigin origin, RevePuzzle *puzzle, guint *par)
{
  const ReveLevel *level = origin.kind == REVE_ORIGIN_LEVEL ? reve_level_find (origin.id) : NULL;
  ReveGraded found;

  if (level)
    found = (ReveGraded){ level->puzzle, level->par };
  else if (origin.kind == REVE_ORIGIN_DAILY && reve_day_is_valid (origin.id))
    found = reve_daily_puzzle (origin.id);
  else
    return FALSE;

  *puzzle = found.puzzle;
  if (par)
    *par = found.par;

  return TRUE;
}

void
reve_origin_drop_if_false (ReveGameState *game)
{
  RevePuzzle original;

  if (game->origin.kind != REVE_ORIGIN_QUICK &&
      !(reve_origin_find_puzzle (game->origin, &original, NULL) &&
        reve_puzzle_equal (&original, reve_timeline_get_puzzle (game->timeline))))
    game->origin = (ReveOrigin){ REVE_ORIGIN_NONE };
}
