/* The help that F1 opens. It is built in and translated, so it needs no network and no viewer. */
#pragma once

#include <gtk/gtk.h>

/* Shows the help beside `parent`, which stays playable. Help that is already open is raised. */
void reve_help_present (GtkWindow *parent);
