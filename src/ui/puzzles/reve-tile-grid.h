/* Lays its children out as equal tiles, in as many columns as fit and leave a dozen without a gap.
 * Tab stops at one of them, and the arrow keys lead to the others.
 */
#pragma once

#include <gtk/gtk.h>

#define REVE_TYPE_TILE_GRID (reve_tile_grid_get_type ())

G_DECLARE_FINAL_TYPE (ReveTileGrid, reve_tile_grid, REVE, TILE_GRID, GtkWidget)

void reve_tile_grid_append (ReveTileGrid *self, GtkWidget *tile);

/* A fixed number of columns instead, close together, of which the first row leaves some empty. */
void reve_tile_grid_set_columns (ReveTileGrid *self, int n_columns, int n_empty);

/* The tile at which Tab stops: the first, until this is called. */
void reve_tile_grid_set_entry (ReveTileGrid *self, GtkWidget *tile);
