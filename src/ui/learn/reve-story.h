/* The history of the puzzle, its closed form, and the positions that are worse than the start. */
#pragma once

#include <gtk/gtk.h>

#define REVE_TYPE_STORY (reve_story_get_type ())

G_DECLARE_FINAL_TYPE (ReveStory, reve_story, REVE, STORY, GtkBox)
