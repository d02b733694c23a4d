#include "config.h"

#include "core/game/reve-game-state.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-error.h"
#include "core/solver/reve-solver.h"

#define MAX_DISKS_ON_THREE_PEGS 20

/* The longest route in a row of three pegs passes all 3ⁿ positions. */
#define MAX_DISKS_IN_A_ROW_OF_THREE 13

ReveGameState *
reve_game_state_new (const RevePuzzle *puzzle)
{
  return reve_game_state_new_take (reve_timeline_new (puzzle));
}

ReveGameState *
reve_game_state_new_take (ReveTimeline *timeline)
{
  ReveGameState *self = g_new0 (ReveGameState, 1);

  self->timeline = timeline;
  return self;
}

ReveGameState *
reve_game_state_copy (const ReveGameState *self)
{
  ReveGameState *copy = g_memdup2 (self, sizeof *self);

  copy->timeline = reve_timeline_copy (self->timeline);
  return copy;
}

void
reve_game_state_free (ReveGameState *self)
{
  reve_timeline_free (self->timeline);
  g_free (self);
}

int
reve_game_max_disks (int n_pegs, ReveRules rules)
{
  if (reve_rules_are_free (rules))
    return n_pegs == REVE_MIN_PEGS ? MAX_DISKS_ON_THREE_PEGS : REVE_MAX_DISKS;
  if (n_pegs == REVE_MIN_PEGS && reve_rules_are_reversible (rules, n_pegs))
    return MAX_DISKS_IN_A_ROW_OF_THREE;

  return reve_solver_max_prompt_disks (n_pegs);
}

gboolean
reve_game_check_size (int n_pegs, int n_disks, ReveRules rules, GError **error)
{
  if (n_pegs < REVE_MIN_PEGS || n_pegs > REVE_MAX_PEGS) {
    g_set_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT, _ ("A game has %d to %d pegs, not %d"),
                 REVE_MIN_PEGS, REVE_MAX_PEGS, n_pegs);
    return FALSE;
  }

  if (n_disks < 1 || n_disks > reve_game_max_disks (n_pegs, rules)) {
    g_set_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
                 reve_rules_are_free (rules)
                   ? _ ("A game on %d pegs has 1 to %d disks, not %d")
                   : _ ("Under these rules a game on %d pegs has 1 to %d disks, not %d"),
                 n_pegs, reve_game_max_disks (n_pegs, rules), n_disks);
    return FALSE;
  }

  return TRUE;
}
