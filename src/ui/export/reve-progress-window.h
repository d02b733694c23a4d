/* A bar that follows an export, and Cancel. It shows itself once the work has run for a moment. */
#pragma once

#include <adwaita.h>

#include "ui/export/reve-progress.h"

#define REVE_TYPE_PROGRESS_WINDOW (reve_progress_window_get_type ())

G_DECLARE_FINAL_TYPE (ReveProgressWindow, reve_progress_window, REVE, PROGRESS_WINDOW, AdwWindow)

/* The progress must last until reve_progress_window_finish(), which destroys and frees it. */
ReveProgressWindow *reve_progress_window_new (GtkWindow *parent, ReveExportProgress *progress);
void reve_progress_window_finish (ReveProgressWindow *self);
