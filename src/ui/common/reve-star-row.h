/* A row of stars, of which the first few are gold. They are as large as the widget's text. */
#pragma once

#include <gtk/gtk.h>

#define REVE_TYPE_STAR_ROW (reve_star_row_get_type ())

G_DECLARE_FINAL_TYPE (ReveStarRow, reve_star_row, REVE, STAR_ROW, GtkWidget)

/* At first it is 0 of 3. */
void reve_star_row_set_stars (ReveStarRow *self, int n_earned, int n_stars);

/* "2 stars" */
char *reve_describe_stars (int n_stars);
