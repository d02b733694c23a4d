/* Chooses the size, the rules and the start of a game. */
#pragma once

#include "model/session/reve-session.h"
#include "ui/compat/reve-dialog.h"

#define REVE_TYPE_NEW_GAME_DIALOG (reve_new_game_dialog_get_type ())

G_DECLARE_FINAL_TYPE (ReveNewGameDialog, reve_new_game_dialog, REVE, NEW_GAME_DIALOG, ReveDialog)

/* It offers the last choices again, and opens the game that is chosen in the session. */
ReveDialog *reve_new_game_dialog_new (ReveSession *session, GSettings *settings);
