/* Ways to find and work widgets in a test. Searches take in the root and all that is under it. */
#pragma once

#include <adwaita.h>

#include "support/test-loop.h"

/* Starts GTK with the program's styles, without animations or digit grouping. */
void test_init_widgets (int *argc, char ***argv);

void test_wait_for_frame (GtkWidget *widget);

/* The first that matches, or NULL. Only a label that is on screen counts. */
gpointer test_find_type (gpointer root, GType type);
GtkWidget *test_find_text (gpointer root, const char *text);

/* The dialog or alert that is open over a window, whether inside it or not, or NULL. */
gpointer test_find_dialog (gpointer window);

/* Clicks the button or the row with this text in that dialog, once there is one. */
void test_answer (gpointer window, const char *text);

/* An object of the widget's own template. */
gpointer test_find_id (gpointer widget, const char *id);

#define test_wait_for_text(root, text) test_wait_until (test_find_text (root, text))

/* The button must be visible and sensitive. */
void test_click (gpointer root, const char *label_or_tooltip);

/* Runs the widget's own binding for a key. */
void test_press (gpointer widget, guint keyval);
