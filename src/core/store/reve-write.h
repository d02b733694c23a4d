#pragma once

#include <glib.h>

/* Replaces a file whole or not at all, and returns once the new one would survive a power cut. It
 * blocks, so it is for worker threads. */
gboolean reve_write_file (const char *path, GBytes *contents, GError **error);

/* Why a write failed, without the paths that GLib's own messages are full of. */
const char *reve_describe_write_error (const GError *error);
