/* A level as a button: its picture, its number and its stars. It activates puzzles.level. */
#pragma once

#include <gtk/gtk.h>

#include "core/generate/reve-levels.h"
#include "core/store/reve-kept-game.h"

#define REVE_TYPE_LEVEL_TILE (reve_level_tile_get_type ())

G_DECLARE_FINAL_TYPE (ReveLevelTile, reve_level_tile, REVE, LEVEL_TILE, GtkButton)

GtkWidget *reve_level_tile_new (const ReveLevel *level, GSettings *settings);

const ReveLevel *reve_level_tile_get_level (ReveLevelTile *self);

/* The picture is that of the level's unfinished game, unless it is NULL. */
void reve_level_tile_show_progress (ReveLevelTile *self,
                                    int n_stars,
                                    ReveKeptGame *game,
                                    gboolean is_next);

/* Gives the button of a level or a day its name for screen readers, and the style classes "begun"
 * and "next". */
void reve_mark_puzzle_button (GtkWidget *button,
                              const char *puzzle,
                              int n_stars,
                              gboolean is_begun,
                              gboolean is_next);
