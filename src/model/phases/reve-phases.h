/* The phases of the solver's plan or of an opened list around a game's cursor, when its moves have
 * the shape of Frame–Stewart. It reads the timeline and nothing else, so it does not matter how the
 * plan came to be there.
 *
 * As in a debugger, the current move is the next one to be made, and the current phase is the one
 * that holds it at the chosen depth. Where the plan is the program of reve-program.h, it can also
 * be stepped line by line. When something else moves the cursor, the program stands at the line
 * that makes the next move or, before the first move, at its very first line.
 *
 * Properties, read-only:
 *   available
 *   path          notified whenever the plan, or the cursor's place in it, has changed
 *
 * Signals:
 *   stepped ()    a step has led to another phase or line, perhaps without a move
 */
#pragma once

#include "core/learn/reve-call-stack.h"
#include "model/game/reve-game.h"

typedef enum {
  REVE_STEP_OVER, /* the rest of the current phase; or the line, and any call that it makes */
  REVE_STEP_INTO, /* one level down; a single move has no inside, and is made */
  REVE_STEP_OUT,  /* the rest of the phase around the current one; or of the current call */
  REVE_STEP_BACK, /* only for lines: takes the last step back or, without one, goes up a line */
} ReveStep;

#define REVE_TYPE_PHASES (reve_phases_get_type ())

G_DECLARE_FINAL_TYPE (RevePhases, reve_phases, REVE, PHASES, GObject)

RevePhases *reve_phases_new (ReveGame *game);

gboolean reve_phases_get_available (RevePhases *self);

/* What is out of play at the cursor, for the board to dim. Nothing unless available. */
ReveDisks reve_phases_get_parked (RevePhases *self);
RevePegs reve_phases_get_out_of_use (RevePhases *self);

/* NULL unless available. */
const ReveRecursion *reve_phases_get_recursion (RevePhases *self);

/* NULL unless the moves around the cursor are the program's. */
const ReveCallStack *reve_phases_get_stack (RevePhases *self);

/* The phases that hold the current move. It is empty unless available, and once the plan is done.
 */
const RevePhasePath *reve_phases_get_path (RevePhases *self);

/* NULL if the path is empty. */
const RevePhase *reve_phases_get_current (RevePhases *self);
void reve_phases_set_depth (RevePhases *self, int depth);

/* To the phase's first move, or as near to it as the timeline has the plan. */
void reve_phases_seek (RevePhases *self, const RevePhase *phase);

/* After a step over or out, the phase that begins there becomes the current one. */
void reve_phases_step (RevePhases *self, ReveStep step);

/* Without a stack, these do nothing. */
void reve_phases_step_line (RevePhases *self, ReveStep step);
void reve_phases_restart_call (RevePhases *self, int depth);
