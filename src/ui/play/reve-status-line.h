/* The line above the board that says what matters now, with buttons for what to do about it. */
#pragma once

#include <adwaita.h>

#include "model/session/reve-session.h"
#include "ui/board/reve-board.h"

#define REVE_TYPE_STATUS_LINE (reve_status_line_get_type ())

G_DECLARE_FINAL_TYPE (ReveStatusLine, reve_status_line, REVE, STATUS_LINE, AdwBin)

void reve_status_line_connect (ReveStatusLine *self,
                               ReveSession *session,
                               ReveBoard *board,
                               GSettings *settings);

/* Shows why a move was refused, until the board changes or NULL takes it away. */
void reve_status_line_set_refusal (ReveStatusLine *self, const char *text);
