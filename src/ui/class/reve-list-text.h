/* A student's own text, with its moves marked and all else dimmed. A long one is loaded a page at a
 * time, as it is scrolled or as the current move leaves the page.
 */
#pragma once

#include <adwaita.h>

#include "core/check/reve-list-reader.h"

#define REVE_TYPE_LIST_TEXT (reve_list_text_get_type ())

G_DECLARE_FINAL_TYPE (ReveListText, reve_list_text, REVE, LIST_TEXT, AdwBin)

/* Borrows the help, which may be NULL, until the next call. Setting the current move shows it. */
void reve_list_text_show (ReveListText *self, const ReveListHelp *help);

/* Brings a move into view and marks it. An index of -1 stands for the line in doubt, or else
 * the place before the first move. */
void reve_list_text_set_current (ReveListText *self, gint64 index, gboolean is_fault);
