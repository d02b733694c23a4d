/* Keys that must work in every window, dialog and menu of the application. */
#pragma once

#include <gtk/gtk.h>

/* Lets Ctrl+Q quit from anywhere. Call it once, before any window is made. */
void reve_keys_install (GtkApplication *application);
