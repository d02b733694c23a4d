/* Export and import of a player's progress, each through a file dialog over the parent's window. */
#pragma once

#include <gtk/gtk.h>

#include "model/store/reve-store.h"

/* Calls back, unless with NULL, once it is written, has failed or is cancelled. */
void
reve_export_progress (GtkWidget *parent, ReveStore *store, GDestroyNotify done, gpointer user_data);

void reve_import_progress (GtkWidget *parent, ReveStore *store);
