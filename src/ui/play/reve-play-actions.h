/* What the player can do to a session, as the actions that buttons, keys and menus share:
 *
 *   undo, redo, first, previous, next, last, toggle     move the cursor, or play and pause
 *   hint, solve, search-longer, stop, next-mistake      ask the coach
 *   restart, previous-game, one-more-disk               replace the game
 */
#pragma once

#include <gtk/gtk.h>

#include "model/session/reve-session.h"

/* Questions are asked over the parent, which must keep the session as long as the actions. */
GSimpleActionGroup *reve_play_actions_new (ReveSession *session, GtkWidget *parent);
