/* Every call that only Linux has, or that means something else elsewhere. A port starts here: the
 * rest of the source needs only POSIX, GLib and GTK. */
#pragma once

#include <glib.h>

/* The cores that this process is allowed to run on. */
int reve_linux_count_cores (void);

guint64 reve_linux_get_installed_bytes (void);

/* The tightest memory limit of this process's control group and those above it, or G_MAXUINT64.
 * The root is the folder that holds proc and sys. */
guint64 reve_linux_read_memory_limit (const char *root);

/* Only advice, so a port may do nothing. */
void reve_linux_ask_for_huge_pages (gpointer area, gsize size);

/* Lowers the priority of the calling thread and of those that it starts, for good. */
void reve_linux_lower_thread (int niceness);

/* Whether the file has an access list, or a new file in the folder would be given one. */
gboolean reve_linux_has_access_list (const char *path, const char *folder);
