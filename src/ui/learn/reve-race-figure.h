/* Three pegs against four: the same stack on two boards, to play or to watch at the same pace. */
#pragma once

#include <adwaita.h>

#define REVE_TYPE_RACE_FIGURE (reve_race_figure_get_type ())

G_DECLARE_FINAL_TYPE (ReveRaceFigure, reve_race_figure, REVE, RACE_FIGURE, AdwBin)

#define REVE_RACE_STEPS 3

/* A ReveDemoFunc: a short race, a long one, and its end. */
void reve_race_figure_demonstrate (GtkWidget *figure, int step);
