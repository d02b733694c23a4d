/* A board on which a split plan is played, with the parked disks dimmed while the rest cross.
 *
 * Signals:
 *   stage-changed ()
 */
#pragma once

#include <gtk/gtk.h>

#include "core/learn/reve-split-plan.h"

#define REVE_TYPE_SPLIT_PLAYER (reve_split_player_get_type ())

G_DECLARE_FINAL_TYPE (ReveSplitPlayer, reve_split_player, REVE, SPLIT_PLAYER, GtkBox)

/* Sets out the stack, or says why the plan cannot be played. Its moves are made when they are first
 * wanted, in a worker. */
void reve_split_player_set_plan (ReveSplitPlayer *self, ReveSplitPlan plan);

/* The stage that is being watched, or REVE_N_STAGES before the first move and after the last. */
ReveStage reve_split_player_get_stage (ReveSplitPlayer *self);

void reve_split_player_watch (ReveSplitPlayer *self);
