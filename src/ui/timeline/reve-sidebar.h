/* The timeline beside the board: the review of the game, and its moves or the plan's phases; or the
 * plan's code. Choosing Code for a full stack lays that plan, through play.solve. While the phases
 * or the code are on screen, the session letters the pegs.
 *
 * Properties, read-only:
 *   shows-phases
 *   stack         the ReveCallStack that the board is to be labelled by, or NULL
 *   dimmed        the disks of reve_sidebar_get_dimmed(); also notified for its pegs
 */
#pragma once

#include <gtk/gtk.h>

#include "model/phases/reve-phases.h"
#include "model/session/reve-session.h"

#define REVE_TYPE_SIDEBAR (reve_sidebar_get_type ())

G_DECLARE_FINAL_TYPE (ReveSidebar, reve_sidebar, REVE, SIDEBAR, GtkBox)

void reve_sidebar_connect (ReveSidebar *self,
                           ReveSession *session,
                           RevePhases *phases,
                           GSettings *settings);

/* Whether there are phases, and the player has chosen to see them. */
gboolean reve_sidebar_shows_phases (ReveSidebar *self);

/* What the current phase or call leaves out of play, for the board to dim. */
void reve_sidebar_get_dimmed (ReveSidebar *self, ReveDisks *disks, RevePegs *pegs);

/* Goes by one line, if code is on screen, and returns whether it is. */
gboolean reve_sidebar_step_code (ReveSidebar *self, gboolean forward);
