/* Every way of quitting: Ctrl+Q, closing the window, a signal, and the end of the desktop session.
 * Each waits for the saves and exports that are under way, and none loses one without saying so.
 *
 * It gives the application these actions:
 *   quit           asks first if progress could not be saved, and stays if a write fails
 *   quit-anyway    gives up the writes that are under way, and names them on standard error
 */
#pragma once

#include <gtk/gtk.h>

#include "model/store/reve-store.h"

#define REVE_TYPE_QUITTER (reve_quitter_get_type ())

G_DECLARE_FINAL_TYPE (ReveQuitter, reve_quitter, REVE, QUITTER, GObject)

/* The application and the store must outlive it. */
ReveQuitter *reve_quitter_new (GtkApplication *application, GtkWindow *window, ReveStore *store);

/* Calls off a quit that is still waiting, because the user has asked for the window again. */
void reve_quitter_stay (ReveQuitter *self);

/* For the application's shutdown. Returns whether every save and export was written. */
gboolean reve_quitter_finish (ReveQuitter *self);
