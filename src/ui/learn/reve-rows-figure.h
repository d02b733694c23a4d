/* The table of best splits for a student to fill, with the cells that each split looks up. */
#pragma once

#include <adwaita.h>

#include "core/learn/reve-split-exercise.h"

#define REVE_TYPE_ROWS_FIGURE (reve_rows_figure_get_type ())

G_DECLARE_FINAL_TYPE (ReveRowsFigure, reve_rows_figure, REVE, ROWS_FIGURE, AdwBin)

#define REVE_EARLY_ROWS_STEPS (REVE_LAST_ROW_FOR_HALVING - 1)
#define REVE_LATE_ROWS_STEPS (REVE_SPLIT_EXERCISE_ROWS - REVE_LAST_ROW_FOR_HALVING)

/* ReveDemoFuncs with a step for each row: those in which halving is right, and the rest. */
void reve_rows_figure_demonstrate_early (GtkWidget *figure, int step);
void reve_rows_figure_demonstrate_late (GtkWidget *figure, int step);
