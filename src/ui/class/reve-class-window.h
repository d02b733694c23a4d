/* A class's files, marked against the assignment: the table, and one file at a time on a board of
 * its own. It changes no game and no record.
 *
 * Signals:
 *   export (GBytes *csv)   the teacher wants the marks saved
 */
#pragma once

#include <adwaita.h>

#include "model/session/reve-session.h"

#define REVE_TYPE_CLASS_WINDOW (reve_class_window_get_type ())

G_DECLARE_FINAL_TYPE (ReveClassWindow, reve_class_window, REVE, CLASS_WINDOW, AdwWindow)

/* Of the session it takes the puzzle to offer as the assignment, and the news of an export. */
ReveClassWindow *reve_class_window_new (ReveSession *session, GSettings *settings);

/* One folder, or any number of GFile. It presents the window, and asks for the assignment if none
 * is stated. */
void reve_class_window_open (ReveClassWindow *self, GPtrArray *files);
