/* The saves and exports that are under way. The window shows them, and quitting waits for them.
 * reve_save_as() registers its own; only the main thread may call these.
 *
 * Properties:
 *   running   the name of the oldest write that is running, or NULL; read-only
 *   awaited   whether the program will quit once they have ended
 *
 * Signals:
 *   ended (failure)   a sentence that names the file and the cause, or NULL; before "running"
 * notifies
 */
#pragma once

#include <glib-object.h>

#define REVE_TYPE_WRITES (reve_writes_get_type ())

G_DECLARE_FINAL_TYPE (ReveWrites, reve_writes, REVE, WRITES, GObject)

ReveWrites *reve_writes_new (void);

/* The name is that of the file, as it is shown. The failure says why, and is NULL for success. */
void reve_writes_begin (ReveWrites *self, const char *name);
void reve_writes_end (ReveWrites *self, const char *name, const char *failure);

const char *reve_writes_get_running (ReveWrites *self);
gboolean reve_writes_are_awaited (ReveWrites *self);
