/* A game's clock. It starts at the first move, stands while it is not active, and stops for good on
 * the win. It wakes the program only while it runs and is shown.
 *
 * Properties:
 *   time    reve_clock_read_ms(); notifies as it starts or stops, with another game, and each
 * second
 */
#pragma once

#include "model/game/reve-game.h"

#define REVE_TYPE_CLOCK (reve_clock_get_type ())

G_DECLARE_FINAL_TYPE (ReveClock, reve_clock, REVE, CLOCK, GObject)

ReveClock *reve_clock_new (ReveGame *game);

void reve_clock_set_active (ReveClock *self, gboolean active);
void reve_clock_set_shown (ReveClock *self, gboolean shown);
gboolean reve_clock_is_running (ReveClock *self);

/* The time played. The game's own state has it only as of the last move or pause. */
guint64 reve_clock_read_ms (ReveClock *self);

/* A copy of the game's state with that time, for saving. */
ReveGameState *reve_clock_copy_game (ReveClock *self);
