/* All that outlasts a run of the program: the games on the session's shelf, and the records.
 *
 * It restores them at launch, and from then on saves each change within a second, off the main
 * thread. A file that it cannot use is told to the session, and play goes on.
 *
 * Properties:
 *   trouble   see reve_store_get_trouble()
 *
 * Signals:
 *   imported ()
 */
#pragma once

#include "core/store/reve-progress-file.h"
#include "model/session/reve-session.h"
#include "model/store/reve-records.h"

#define REVE_TYPE_STORE (reve_store_get_type ())

G_DECLARE_FINAL_TYPE (ReveStore, reve_store, REVE, STORE, GObject)

typedef void (*ReveRestoredFunc) (gpointer user_data);

/* Starts to read the folder, which is made when there is something to save. A NULL folder is the
 * user's own, $XDG_DATA_HOME/reve. */
ReveStore *reve_store_new (ReveSession *session, const char *folder);

/* Calls back once the session holds the restored game: at once if it already does. That is the
 * moment to show the window and to open another game. Callbacks run in the order of asking, and
 * before any news of damaged files is told. */
void reve_store_when_restored (ReveStore *self, ReveRestoredFunc callback, gpointer user_data);

/* Saves what is unsaved and waits for the drive: for quitting only. */
void reve_store_flush (ReveStore *self);

/* Why the last save failed, such as "The folder is read-only", or NULL if it did not. */
const char *reve_store_get_trouble (ReveStore *self);

/* What that save left unwritten, in words such as "3 stars". It is empty if nothing would be lost.
 */
GStrv reve_store_list_losses (ReveStore *self);

/* A copy of the results and the unfinished games. */
ReveProgress *reve_store_copy_progress (ReveStore *self);

/* Merges them in, and never lowers anything. Returns whether there was anything new. */
gboolean reve_store_import (ReveStore *self, const ReveProgress *progress);

ReveSession *reve_store_get_session (ReveStore *self);
ReveRecords *reve_store_get_records (ReveStore *self);
