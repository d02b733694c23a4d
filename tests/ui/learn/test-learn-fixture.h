/* The Learn page in a window, and ways to find and work its widgets. */
#pragma once

#include "ui/learn/reve-learn-page.h"

typedef struct {
  ReveSession *session;
  ReveGame *game; /* the one in progress */
  GSettings *settings;
  GtkWidget *window;
  GtkWidget *page;
  char *chosen; /* the last puzzle that the page asked to play */
} Fixture;

void fixture_init_program (int *argc, char ***argv);

/* Every test also checks that the page is finalized with its window. */
void fixture_add_test (const char *path, void (*test) (Fixture *fixture, gconstpointer unused));

/* Scrolls to a section, and returns the figure in it. */
GtkWidget *fixture_show (Fixture *fixture, const char *section, GType figure_type);

/* The first descendant of a type, or the widget itself; or NULL. */
GtkWidget *find_type (GtkWidget *widget, GType type);

/* An object of a widget's template. */
gpointer part (gpointer widget, const char *id);

void set_number (GtkWidget *figure, const char *id, int value);
int get_number (GtkWidget *figure, const char *id);
void click (GtkWidget *figure, const char *label_or_tooltip);

/* Runs the widget's own binding for a key. */
void press (GtkWidget *widget, guint keyval);

void run_for (guint milliseconds);
void wait_for_frame (GtkWidget *widget);

#define text_of(widget, id) gtk_label_get_text (part (widget, id))
#define assert_text(widget, id, text) g_assert_cmpstr (text_of (widget, id), ==, text)

#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)
