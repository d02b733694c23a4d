/* One row of the list of moves. A row is filled anew as the list scrolls. */
#pragma once

#include <gtk/gtk.h>

#include "model/session/reve-session.h"

#define REVE_TYPE_MOVE_ROW (reve_move_row_get_type ())

G_DECLARE_FINAL_TYPE (ReveMoveRow, reve_move_row, REVE, MOVE_ROW, GtkBox)

GtkWidget *reve_move_row_new (ReveSession *session);

/* The move that leads to a position of the timeline; for position 0, the start. */
void reve_move_row_show_position (ReveMoveRow *self, ReveSession *session, guint index);
void reve_move_row_show_group (ReveMoveRow *self,
                               ReveSession *session,
                               ReveStretch group,
                               gboolean is_unfolded);
void reve_move_row_show_heading (ReveMoveRow *self, const char *text);

/* The move at which an imported list broke off. */
void reve_move_row_show_bad_move (ReveMoveRow *self, ReveSession *session);

/* What the review says of one move or one group, or NULL if it says nothing. */
char *reve_describe_mark (ReveSession *session, ReveStretch stretch);

/* The name of the row of one move or one group, or of the start if the stretch is empty. */
char *reve_describe_row (ReveSession *session, ReveStretch stretch);
