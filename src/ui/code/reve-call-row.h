/* One open call on the stack: the call as it is written, the line to which it will return, and how
 * many of its moves it has made. */
#pragma once

#include <gtk/gtk.h>

#include "core/learn/reve-program.h"

#define REVE_TYPE_CALL_ROW (reve_call_row_get_type ())

G_DECLARE_FINAL_TYPE (ReveCallRow, reve_call_row, REVE, CALL_ROW, GtkListBoxRow)

void reve_call_row_show (ReveCallRow *self,
                         const ReveCallStack *stack,
                         int depth,
                         ReveLanguage language);
