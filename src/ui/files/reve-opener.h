/* Takes a file or a text into a session: reads it in a worker, asks where a move list is ambiguous,
 * and then replaces the game or says why not. A later request overtakes an earlier one. A
 * folder, or several files, go to the class window.
 *
 * It gives the window the action class.choose, which asks for a folder.
 */
#pragma once

#include "model/session/reve-session.h"
#include "ui/files/reve-list-note.h"

#define REVE_TYPE_OPENER (reve_opener_get_type ())

G_DECLARE_FINAL_TYPE (ReveOpener, reve_opener, REVE, OPENER, GObject)

/* Dialogs appear over the window. Once that is gone, the opener does nothing. */
ReveOpener *reve_opener_new (GtkWindow *window, ReveSession *session, ReveListNote *note);

/* Asks for the files first. */
void reve_opener_choose (ReveOpener *self);

/* One GFile or more. */
void reve_opener_open_files (ReveOpener *self, const GSList *files);

/* The same through the opener of a window. */
void reve_opener_open_in (GtkWidget *window, const GPtrArray *files);

void reve_opener_open_text (ReveOpener *self, const char *text);
