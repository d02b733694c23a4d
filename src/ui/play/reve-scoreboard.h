/* The task above the board, and its figures. A game for stars has the moves made, par and the stars
 * that are still possible; any other has the moves made, the fewest possible or the moves to go,
 * and the clock. */
#pragma once

#include <adwaita.h>

#include "model/session/reve-session.h"

#define REVE_TYPE_SCOREBOARD (reve_scoreboard_get_type ())

G_DECLARE_FINAL_TYPE (ReveScoreboard, reve_scoreboard, REVE, SCOREBOARD, AdwBin)

void reve_scoreboard_connect (ReveScoreboard *self, ReveSession *session, GSettings *settings);

/* The figures that are on show, as a screen reader should say them. In brief, the time is left
 * out, and so are the moves before the first. */
char *reve_scoreboard_describe_figures (ReveScoreboard *self, gboolean is_brief);
