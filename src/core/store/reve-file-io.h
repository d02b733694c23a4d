/* Whole files in and out. Reading and writing block, so they belong in worker threads. */
#pragma once

#include <gio/gio.h>

#define REVE_MAX_FILE_BYTES ((gsize) 256 * 1024 * 1024)

/* Both refuse a file of over 256 MiB with REVE_ERROR_OVER_LIMIT. */
gboolean reve_check_file_size (gsize n_bytes, GError **error);
GBytes *reve_read_file (GFile *file, GCancellable *cancellable, GError **error);

/* Replaces a file whole or not at all, so that it would survive a power cut when this returns. It
 * keeps its mode and any symbolic link to it, and is refused if it is write-protected. */
gboolean reve_replace_file (const char *path, GBytes *contents, GError **error);

/* The same for a file of the user's, wherever it is. One whose owner, group, access list or hard
 * links a new file would lose is written in place, once the drive has granted the space. */
gboolean reve_write_file (GFile *file, GBytes *contents, GError **error);

/* With its parents, and for the user alone. */
gboolean reve_make_folder (const char *path, GError **error);

/* Why a write failed, without the paths that GLib's own messages are full of. */
const char *reve_describe_write_error (const GError *error);
