/* The plan on three pegs as three boards side by side, each of which can replay its stage. */
#pragma once

#include <adwaita.h>

#define REVE_TYPE_PLAN_FIGURE (reve_plan_figure_get_type ())

G_DECLARE_FINAL_TYPE (RevePlanFigure, reve_plan_figure, REVE, PLAN_FIGURE, AdwBin)

/* For three pegs or four. */
GtkWidget *reve_plan_figure_new (int n_pegs);

/* A ReveDemoFunc with a step for each stage. */
void reve_plan_figure_demonstrate (GtkWidget *figure, int step);
