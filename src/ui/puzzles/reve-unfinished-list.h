/* The unfinished games that no level or day leads to, newest first: three, and more on request. A
 * row resumes its game. A discarded one stays, with Undo, until the list is filled again. The list
 * hides itself when it is empty.
 */
#pragma once

#include <gtk/gtk.h>

#include "model/session/reve-session.h"

#define REVE_TYPE_UNFINISHED_LIST (reve_unfinished_list_get_type ())

G_DECLARE_FINAL_TYPE (ReveUnfinishedList, reve_unfinished_list, REVE, UNFINISHED_LIST, GtkBox)

/* The session and the settings must outlive it. */
void
reve_unfinished_list_fill (ReveUnfinishedList *self, ReveSession *session, GSettings *settings);
