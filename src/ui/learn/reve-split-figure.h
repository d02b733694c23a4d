/* The split: what each number of parked disks costs, and a board on which to watch it. */
#pragma once

#include <adwaita.h>

#define REVE_TYPE_SPLIT_FIGURE (reve_split_figure_get_type ())

G_DECLARE_FINAL_TYPE (ReveSplitFigure, reve_split_figure, REVE, SPLIT_FIGURE, AdwBin)

#define REVE_SPLIT_BARS_STEPS 2

/* ReveDemoFuncs: one step that plays a split; and from too few parked to too many, and the best. */
void reve_split_figure_demonstrate_stages (GtkWidget *figure, int step);
void reve_split_figure_demonstrate_bars (GtkWidget *figure, int step);
