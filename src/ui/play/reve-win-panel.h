/* What stands above the board of a solved game: its stars, how it went, and what to do next. */
#pragma once

#include <gtk/gtk.h>

#include "model/session/reve-session.h"

#define REVE_TYPE_WIN_PANEL (reve_win_panel_get_type ())

G_DECLARE_FINAL_TYPE (ReveWinPanel, reve_win_panel, REVE, WIN_PANEL, GtkBox)

GtkWidget *reve_win_panel_new (void);

/* The session's game must be solved. */
void reve_win_panel_show_outcome (ReveWinPanel *self, ReveSession *session);

/* Has the outcome spoken ahead of any news that is held, and then more, which may be NULL. A win
 * of stars takes the focus, if it may. */
void reve_win_panel_announce (ReveWinPanel *self, const char *more, gboolean may_focus);
