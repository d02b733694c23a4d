/* A markbook's rows under headings that sort them. The files that need a look come first.
 *
 * Signals:
 *   opened (ReveSubmission *)   a row was clicked or activated
 */
#pragma once

#include <gtk/gtk.h>

#include "model/class/reve-markbook.h"

#define REVE_TYPE_CLASS_TABLE (reve_class_table_get_type ())

G_DECLARE_FINAL_TYPE (ReveClassTable, reve_class_table, REVE, CLASS_TABLE, GtkBox)

void reve_class_table_set_rows (ReveClassTable *self, GListModel *rows);

/* Puts the focus back among the rows. */
void reve_class_table_focus_row (ReveClassTable *self);
