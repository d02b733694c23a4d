/* Which stacks the player can carry, and which is next within reach. */
#pragma once

#include <gtk/gtk.h>

#include "model/game/reve-game.h"

GtkWidget *reve_stacks_popover_new (ReveGame *game);
