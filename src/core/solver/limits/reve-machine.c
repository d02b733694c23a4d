#include "core/solver/limits/reve-machine.h"

#include "core/system/reve-linux.h"

#define MAX_SEARCH_BYTES MIN ((guint64) 8 << 30, G_MAXSIZE / 2)

/* What the window takes without a search. */
#define PROGRAM_BYTES ((guint64) 96 << 20)

/* It is read once, since every hint asks. */
static guint64
get_available_bytes (void)
{
  static gsize available;

  if (g_once_init_enter (&available)) {
    guint64 installed = reve_linux_get_installed_bytes ();
    guint64 allowed = reve_linux_read_memory_limit ("/");

    g_once_init_leave (&available, CLAMP (MIN (installed, allowed), 1, G_MAXSIZE));
  }

  return available;
}

gsize
reve_machine_get_search_bytes (void)
{
  return MIN (get_available_bytes () / 2, MAX_SEARCH_BYTES);
}

gsize
reve_machine_leave_room (gsize bytes, guint64 available)
{
  guint64 room = MIN (available / 8 + PROGRAM_BYTES, available / 4 * 3);

  return MIN (bytes, available - room);
}

gsize
reve_machine_cap_bytes (gsize bytes)
{
  return reve_machine_leave_room (bytes, get_available_bytes ());
}
