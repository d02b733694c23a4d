/* The program behind the solver's plan: its text and current line in the language that the settings
 * name, the call stack, and buttons that step through it. Activating a call starts that call again.
 *
 * Actions: steps.over, steps.into, steps.out, steps.back, code.restart, code.copy.
 */
#pragma once

#include <gtk/gtk.h>

#include "model/phases/reve-phases.h"
#include "model/session/reve-session.h"

#define REVE_TYPE_CODE_VIEW (reve_code_view_get_type ())

G_DECLARE_FINAL_TYPE (ReveCodeView, reve_code_view, REVE, CODE_VIEW, GtkBox)

GtkWidget *reve_code_view_new (ReveSession *session, RevePhases *phases, GSettings *settings);
