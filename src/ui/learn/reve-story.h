/* Two sides of four pegs: the closed form, and a position that is farther than the start. */
#pragma once

#include <gtk/gtk.h>

#define REVE_TYPE_STORY (reve_story_get_type ())

G_DECLARE_FINAL_TYPE (ReveStory, reve_story, REVE, STORY, GtkBox)
