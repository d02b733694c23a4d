#include "config.h"

#include "core/learn/reve-split-plan.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-words.h"

int
reve_split_plan_get_parked (ReveSplitPlan plan)
{
  return plan.split == REVE_SPLIT_HALVE ? plan.n_disks / 2 : plan.split;
}

gboolean
reve_split_plan_is_possible (ReveSplitPlan plan)
{
  return plan.n_pegs > 3 || reve_split_plan_get_parked (plan) == plan.n_disks - 1;
}

static void
get_stages (ReveSplitPlan plan, ReveTransfer stages[REVE_N_STAGES])
{
  ReveTransfer whole = { reve_disks_first (plan.n_disks), 0, plan.n_pegs - 1,
                         reve_pegs_first (plan.n_pegs) };

  reve_transfer_split (whole, reve_split_plan_get_parked (plan), reve_transfer_get_park (whole),
                       stages);
}

static void
append_stage (ReveRoute *route, ReveTransfer stage, gboolean halve)
{
  int n_disks = reve_disks_count (stage.disks);
  ReveTransfer halves[REVE_N_STAGES];

  if (!halve || n_disks == 1 || __builtin_popcount (stage.usable) == 3) {
    reve_route_append_transfer (route, stage);
    return;
  }

  reve_transfer_split (stage, n_disks / 2, reve_transfer_get_park (stage), halves);
  for (int i = 0; i < REVE_N_STAGES; i++)
    append_stage (route, halves[i], TRUE);
}

/* A route holds whole transfers, so it is small however many moves it has. */
static ReveRoute *
lay_out (ReveSplitPlan plan, ReveSplitCost *cost)
{
  ReveRoute *route = reve_route_new ();

  get_stages (plan, cost->stages);
  cost->length = 0;
  for (int i = 0; i < REVE_N_STAGES; i++) {
    append_stage (route, cost->stages[i], plan.split == REVE_SPLIT_HALVE);
    cost->stage_lengths[i] = reve_route_get_length (route) - cost->length;
    cost->length = reve_route_get_length (route);
  }

  return route;
}

ReveSplitCost
reve_split_plan_get_cost (ReveSplitPlan plan)
{
  ReveSplitCost cost = { 0 };

  g_return_val_if_fail (reve_split_plan_is_possible (plan), cost);

  reve_route_unref (lay_out (plan, &cost));
  return cost;
}

ReveRoute *
reve_split_plan_to_route (ReveSplitPlan plan)
{
  ReveSplitCost cost;

  g_return_val_if_fail (reve_split_plan_is_possible (plan), NULL);

  return lay_out (plan, &cost);
}

gboolean
reve_split_plan_check (ReveSplitPlan plan, GError **error)
{
  if (!reve_split_plan_is_possible (plan)) {
    g_set_error_literal (error, REVE_ERROR, REVE_ERROR_INVALID,
                         _ ("This split is impossible: the parked disks leave only two pegs, and "
                            "two pegs can carry just one disk across."));
    return FALSE;
  }

  guint64 length = reve_split_plan_get_cost (plan).length;

  if (length > REVE_MAX_MOVES) {
    g_autofree char *moves = reve_describe_length (length);
    g_autofree char *limit = reve_describe_length (REVE_MAX_MOVES);

    g_set_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
                 /* Translators: each %s is a number of moves, as in "8,388,609 moves". */
                 _ ("This is too long to play: it takes %s, and the limit is %s."), moves, limit);
    return FALSE;
  }

  return TRUE;
}

ReveGameState *
reve_split_plan_to_game (ReveSplitPlan plan)
{
  g_return_val_if_fail (reve_split_plan_check (plan, NULL), NULL);

  RevePuzzle puzzle = reve_puzzle_classic (plan.n_pegs, plan.n_disks);
  g_autoptr (ReveRoute) route = reve_split_plan_to_route (plan);
  ReveTimeline *timeline = reve_timeline_new (&puzzle);
  ReveRouteIter iter;
  ReveMove move;

  reve_route_iter_init (&iter, route);
  while (reve_route_iter_next (&iter, &move))
    reve_timeline_append (timeline, move, REVE_AUTHOR_SOLVER);

  return reve_game_state_new_take (timeline);
}

ReveStage
reve_split_cost_get_stage (const ReveSplitCost *cost, guint64 move_index)
{
  ReveStage stage = REVE_STAGE_PARK;

  while (stage < REVE_N_STAGES && move_index >= cost->stage_lengths[stage])
    move_index -= cost->stage_lengths[stage++];

  return stage;
}
