/* Lets a teacher state, change or clear the assignment, which it stores in the settings. */
#pragma once

#include <adwaita.h>

#include "core/puzzle/reve-puzzle.h"
#include "ui/compat/reve-dialog.h"

#define REVE_TYPE_ASSIGNMENT_DIALOG (reve_assignment_dialog_get_type ())

G_DECLARE_FINAL_TYPE (ReveAssignmentDialog,
                      reve_assignment_dialog,
                      REVE,
                      ASSIGNMENT_DIALOG,
                      ReveDialog)

/* The puzzle on the board is on offer, and gives the size if there is no assignment yet. */
void reve_assignment_dialog_present (GtkWidget *parent,
                                     GSettings *settings,
                                     const RevePuzzle *on_the_board);
