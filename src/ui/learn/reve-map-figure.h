/* The map of all positions, beside the one that is pointed at. It does nothing while it is hidden.
 */
#pragma once

#include <adwaita.h>

#include "model/game/reve-game.h"

#define REVE_TYPE_MAP_FIGURE (reve_map_figure_get_type ())

G_DECLARE_FINAL_TYPE (ReveMapFigure, reve_map_figure, REVE, MAP_FIGURE, AdwBin)

/* It shows the path of the game, if that is small enough. */
GtkWidget *reve_map_figure_new (ReveGame *game);

#define REVE_MAP_STEPS 2

/* A ReveDemoFunc: more disks, and then a fourth peg. */
void reve_map_figure_demonstrate (GtkWidget *figure, int step);
