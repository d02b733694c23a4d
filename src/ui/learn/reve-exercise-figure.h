/* The function for a student to complete, and a board and a call stack on which it runs. */
#pragma once

#include <adwaita.h>

#define REVE_TYPE_EXERCISE_FIGURE (reve_exercise_figure_get_type ())

G_DECLARE_FINAL_TYPE (ReveExerciseFigure, reve_exercise_figure, REVE, EXERCISE_FIGURE, AdwBin)

/* For three pegs or four. */
GtkWidget *reve_exercise_figure_new (int n_pegs);

/* ReveDemoFuncs of one step each. A function that the class has completed is left as it is. */
void reve_exercise_figure_demonstrate_answer (GtkWidget *figure, int step);
void reve_exercise_figure_demonstrate_run (GtkWidget *figure, int step);
