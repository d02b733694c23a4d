#pragma once

#include <gtk/gtk.h>

/* Whether a label on screen in the tree has just this text. */
gboolean test_shows_text (GtkWidget *root, const char *text);
void test_wait_for_text (GtkWidget *root, const char *text);

/* An object of the widget's template. */
gpointer test_find_id (GtkWidget *widget, const char *id);
