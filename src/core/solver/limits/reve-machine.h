/* How much of this machine a search may use. */
#pragma once

#include <glib.h>

/* For a long search: half of the machine's memory or of the control group's limit, whichever is
 * less, and 8 GiB at most. */
gsize reve_machine_get_search_bytes (void);

/* The memory that is asked for, or less if the system would kill a process that took as much. */
gsize reve_machine_cap_bytes (gsize bytes);

/* The same for a given size of the machine or the control group. */
gsize reve_machine_leave_room (gsize bytes, guint64 available);
