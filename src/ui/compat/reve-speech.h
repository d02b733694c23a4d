/* Getting each thing said once, by any version of GTK and Orca. */
#pragma once

#include <gtk/gtk.h>

/* Mends what the toolkit's own widgets say, throughout the program. Later calls do nothing. */
void reve_speech_init (void);

/* A screen reader speaks every change to the focused widget's name and description. These change
 * them without a word. The description may be NULL. */
void reve_speech_set_name (GtkWidget *widget, const char *name);
void reve_speech_set_description (GtkWidget *widget, const char *description);

/* Has the focused widget say something at once. Features call reve_announce(). */
void reve_speech_say (GtkWidget *focus, const char *text);

/* GTK reports a program's first focus before a screen reader can ask what it is. */
void reve_speech_repeat_focus (GtkWindow *window);
