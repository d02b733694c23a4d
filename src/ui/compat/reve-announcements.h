/* The announcements that GTK 4.14 brought. Orca is deaf to them before its version 45, while its
 * newest versions drop a description that is much like the last, so each needs its own way. */
#pragma once

#include <gtk/gtk.h>

/* Finds out, in the background, whether any screen reader listens for them. */
void reve_announcements_check (void);

/* Returns whether it has made one. */
gboolean reve_announcements_try (GtkWidget *widget, const char *text);
