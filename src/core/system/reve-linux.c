#include "core/system/reve-linux.h"

#include <sched.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

/* Before 2.80, g_get_num_processors() counts the cores that taskset has ruled out too. */
int
reve_linux_count_cores (void)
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
reve_linux_read_memory_limit (const char *root)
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

guint64
reve_linux_get_installed_bytes (void)
{
  return (guint64) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE);
}

void
reve_linux_ask_for_huge_pages (gpointer area, gsize size)
{
  madvise (area, size, MADV_HUGEPAGE);
}

/* POSIX would have this lower the whole process. */
void
reve_linux_lower_thread (int niceness)
{
  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + niceness);
}

gboolean
reve_linux_has_access_list (const char *path, const char *folder)
{
  return getxattr (path, "system.posix_acl_access", NULL, 0) > 0 ||
         getxattr (path, "system.nfs4_acl", NULL, 0) > 0 ||
         getxattr (folder, "system.posix_acl_default", NULL, 0) > 0;
}
