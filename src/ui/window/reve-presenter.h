/* Makes a window fit to be shown to a class: full screen, with text that grows with the screen, and
 * no blanking. The window has the style class "presenting" meanwhile.
 *
 * Properties:
 *   presenting        that of the session, which holds it
 *
 * Signals:
 *   step (forward)    a clicker's Page Down or Page Up
 */
#pragma once

#include <gtk/gtk.h>

#include "model/session/reve-session.h"

#define REVE_TYPE_PRESENTER (reve_presenter_get_type ())

G_DECLARE_FINAL_TYPE (RevePresenter, reve_presenter, REVE, PRESENTER, GObject)

/* The window and the session must outlive it. */
RevePresenter *reve_presenter_new (GtkWindow *window, ReveSession *session, GSettings *settings);
