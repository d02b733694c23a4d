/* The table of moves for 1 to 64 disks, beside its plot. */
#pragma once

#include <adwaita.h>

#define REVE_TYPE_TABLE_FIGURE (reve_table_figure_get_type ())

G_DECLARE_FINAL_TYPE (ReveTableFigure, reve_table_figure, REVE, TABLE_FIGURE, AdwBin)

#define REVE_TABLE_STEPS 2

/* A ReveDemoFunc: ever taller stacks. */
void reve_table_figure_demonstrate (GtkWidget *figure, int step);
