/* A chapter of the ladder: its title, its idea, its stars so far and a tile for each level. */
#pragma once

#include <gtk/gtk.h>

#include "core/generate/reve-levels.h"
#include "model/store/reve-records.h"

#define REVE_TYPE_CHAPTER (reve_chapter_get_type ())

G_DECLARE_FINAL_TYPE (ReveChapter, reve_chapter, REVE, CHAPTER, GtkBox)

GtkWidget *reve_chapter_new (int chapter, GSettings *settings);

/* The next level to play may be of any chapter, or NULL. */
void reve_chapter_show_progress (ReveChapter *self,
                                 ReveRecords *records,
                                 ReveShelf *shelf,
                                 const ReveLevel *next);

/* The level must be of this chapter. */
GtkWidget *reve_chapter_find_tile (ReveChapter *self, const ReveLevel *level);

/* Writes "12 of 36" for the stars of a chapter, or with 0 of all. A picture of a star must follow.
 */
void reve_show_tally (GtkLabel *label, ReveRecords *records, int chapter);
