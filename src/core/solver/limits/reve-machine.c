#include "core/solver/limits/reve-machine.h"

#include <sched.h>
#include <string.h>
#include <unistd.h>

#define MAX_SEARCH_BYTES MIN ((guint64) 8 << 30, G_MAXSIZE / 2)

/* What the window takes without a search. */
#define PROGRAM_BYTES ((guint64) 96 << 20)

/* Before 2.80, g_get_num_processors() counts the cores that taskset has ruled out too. */
int
reve_machine_count_cores (void)
{
  cpu_set_t allowed;

  if (sched_getaffinity (0, sizeof allowed, &allowed) != 0)
    return (int) g_get_num_processors ();

  return CPU_COUNT (&allowed);
}

static guint64
read_tightest_limit (const char *root, const char *mount, const char *group, const char *name)
{
  g_autofree char *folder = g_strdup (group);
  guint64 tightest = G_MAXUINT64;

  for (char *end = folder + strlen (folder); end; end = strrchr (folder, '/')) {
    g_autofree char *path = NULL;
    g_autofree char *text = NULL;

    *end = '\0';
    path = g_build_filename (root, mount, folder, name, NULL);

    /* A group without a limit says "max". */
    if (g_file_get_contents (path, &text, NULL, NULL) && g_ascii_isdigit (text[0]))
      tightest = MIN (tightest, g_ascii_strtoull (text, NULL, 10));
  }

  return tightest;
}

guint64
reve_machine_read_memory_limit (const char *root)
{
  g_autofree char *path = g_build_filename (root, "proc/self/cgroup", NULL);
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return G_MAXUINT64;

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  guint64 limit = G_MAXUINT64;

  /* A line is "0::/GROUP" in version 2 of control groups, and "4:memory:/GROUP" in version 1. */
  for (char **line = lines; *line; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, ":", 3);
    guint64 found = G_MAXUINT64;

    if (g_strv_length (fields) == 3 && fields[1][0] == '\0')
      found = read_tightest_limit (root, "sys/fs/cgroup", fields[2], "memory.max");
    else if (g_strv_length (fields) == 3 && g_str_equal (fields[1], "memory"))
      found =
        read_tightest_limit (root, "sys/fs/cgroup/memory", fields[2], "memory.limit_in_bytes");
    limit = MIN (limit, found);
  }

  return limit;
}

/* It is read once, since every hint asks. */
static guint64
get_available_bytes (void)
{
  static gsize available;

  if (g_once_init_enter (&available)) {
    guint64 installed = (guint64) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE);
    guint64 allowed = reve_machine_read_memory_limit ("/");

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
