/* Getting each thing said once, by any version of GTK and Orca. */
#pragma once

#include <gtk/gtk.h>

/* A screen reader is ready for a window this long after it has come to the front. */
#define REVE_SPEECH_ARRIVAL_MS 150

/* Mends what the toolkit's own widgets say, throughout the program. Call it once. */
void reve_speech_init (void);

/* A screen reader speaks every change to the focused widget's name and description. These change
 * them without a word. The description may be NULL. */
void reve_speech_set_name (GtkWidget *widget, const char *name);
void reve_speech_set_description (GtkWidget *widget, const char *description);

/* Setting GTK's own tooltip changes the description too. This one is only seen. */
void reve_speech_set_tooltip (GtkWidget *widget, const char *tooltip);

/* Has the focused widget say something at once. Features call reve_announce(). */
void reve_speech_say (GtkWidget *focus, const char *text);
