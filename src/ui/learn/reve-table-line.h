/* One row of the table, which starts its game when it is activated. */
#pragma once

#include <gtk/gtk.h>

#define REVE_TYPE_TABLE_LINE (reve_table_line_get_type ())

G_DECLARE_FINAL_TYPE (ReveTableLine, reve_table_line, REVE, TABLE_LINE, GtkListBoxRow)

void reve_table_line_set_size (ReveTableLine *self, int n_pegs, int n_disks);
