/* What a screen reader is told. Any widget will do to name a window. */
#pragma once

#include <gtk/gtk.h>

/* Has the text spoken, without moving the focus. All the news of one event is one utterance, and
 * what comes while the window is not the active one waits until it is. */
void reve_announce (GtkWidget *widget, const char *text);

/* The last text that was announced in the window, or NULL. */
const char *reve_announce_get_latest (GtkWidget *widget);

/* Keeps the window's news back for something that should be heard first, the lead. It may be NULL
 * after all. */
void reve_announce_hold (GtkWidget *widget);
void reve_announce_release (GtkWidget *widget, const char *lead);

/* Adds a text, unless it is NULL or empty, with a full stop before it if there is none. */
void reve_append_sentence (GString *speech, const char *text);
