/* Step Over, Step Into and Step Out, as buttons and as the keys F8, F7 and Shift+F8. They activate
 * steps.over, steps.into and steps.out, which the view that holds the bar must have.
 */
#pragma once

#include <gtk/gtk.h>

#include "model/phases/reve-phases.h"

/* "steps.over", and so on. */
const char *reve_step_to_action (ReveStep step);
ReveStep reve_step_from_action (const char *action);

/* Takes the tooltips, which say what a step is in that view. */
GtkWidget *reve_step_bar_new (const char *over, const char *into, const char *out);

/* Another key for an action of the view, which works like those while the bar is on screen. */
void reve_step_bar_add_key (GtkWidget *bar, const char *key, const char *action);
