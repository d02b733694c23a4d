/* A still picture of a position, which a screen reader reads out peg by peg.
 *
 * Properties: look ("disks" or "cheeses").
 */
#pragma once

#include "core/puzzle/reve-puzzle.h"
#include "core/puzzle/reve-words.h"
#include "ui/board/reve-still.h"

#define REVE_TYPE_POSITION_VIEW (reve_position_view_get_type ())

G_DECLARE_FINAL_TYPE (RevePositionView, reve_position_view, REVE, POSITION_VIEW, ReveStill)

/* NULL leaves it blank. */
void reve_position_view_set_position (RevePositionView *self, const RevePosition *position);

/* For the positions that follow; numbers at first. */
void reve_position_view_set_naming (RevePositionView *self, RevePegNaming naming);

/* The peg that flies the flag; REVE_NO_PEG at first. */
void reve_position_view_set_goal_peg (RevePositionView *self, int peg);

/* The start, with the rules and the goal. */
void reve_position_view_set_puzzle (RevePositionView *self, const RevePuzzle *puzzle);

/* Rings one disk and fades the others. REVE_NO_DISK ends that. */
void reve_position_view_point_out (RevePositionView *self, int disk);

/* Draws the disks as large as this position allows, and not as a full stack would. */
void reve_position_view_fit_snugly (RevePositionView *self);
