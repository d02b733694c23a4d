/* What a search may use of the machine, under taskset and in a control group. */
#include <sched.h>

#include "core/solver/limits/reve-budget.h"
#include "core/solver/limits/reve-machine.h"
#include "core/solver/search/reve-worker-pool.h"
#include "core/system/reve-linux.h"
#include "support/test-folder.h"

#define GIB ((guint64) 1 << 30)

/* Stands for the root of the file system. */
static char *root;

static void
put (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (root, name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static guint64
read_limit (void)
{
  return reve_linux_read_memory_limit (root);
}

static void
test_memory_max (void)
{
  g_assert_cmpuint (read_limit (), ==, G_MAXUINT64);

  put ("proc/self/cgroup", "0::/school/class/game\n");
  put ("sys/fs/cgroup/school/class/game/memory.max", "max\n");
  g_assert_cmpuint (read_limit (), ==, G_MAXUINT64);

  put ("sys/fs/cgroup/school/class/memory.max", "4294967296\n");
  put ("sys/fs/cgroup/school/memory.max", "2147483648\n");
  put ("sys/fs/cgroup/other/memory.max", "1024\n");
  g_assert_cmpuint (read_limit (), ==, 2 * GIB);

  /* A container sees its own group at the top. */
  put ("sys/fs/cgroup/memory.max", "1073741824\n");
  g_assert_cmpuint (read_limit (), ==, GIB);
  test_remove_folder (root);
}

static void
test_version_1 (void)
{
  put ("proc/self/cgroup", "5:cpu,cpuacct:/other\n4:memory:/game\n");
  put ("sys/fs/cgroup/memory/game/memory.limit_in_bytes", "2147483648\n");
  g_assert_cmpuint (read_limit (), ==, 2 * GIB);
  test_remove_folder (root);
}

static void
test_room (void)
{
  g_assert_cmpuint (reve_machine_leave_room (GIB, 16 * GIB), ==, GIB);
  for (guint64 available = GIB / 64; available <= GIB; available *= 2) {
    g_assert_cmpuint (reve_machine_leave_room (GIB, available), >=, available / 4);
    g_assert_cmpuint (reve_machine_leave_room (GIB, available), <, available / 8 * 7);
  }
}

/* Whatever the limit that was asked for, every search and table takes its memory from a budget. */
static void
test_budget (void)
{
  ReveBudget budget = REVE_BUDGET_INIT (G_MAXSIZE, NULL);
  guint64 installed = (guint64) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE);

  g_assert_cmpuint (reve_budget_get_spare_bytes (&budget), <,
                    MIN (installed, reve_linux_read_memory_limit ("/")));
}

static void
test_one_core (void)
{
  cpu_set_t one;

  CPU_ZERO (&one);
  CPU_SET (sched_getcpu (), &one);
  g_assert_no_errno (sched_setaffinity (0, sizeof one, &one));

  g_autoptr (ReveWorkerPool) pool = reve_worker_pool_new (0);

  g_assert_cmpint (reve_worker_pool_get_size (pool), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  root = g_dir_make_tmp ("reve-XXXXXX", NULL);

  g_test_add_func ("/machine/finds-the-tightest-memory-max", test_memory_max);
  g_test_add_func ("/machine/reads-version-1-of-control-groups", test_version_1);
  g_test_add_func ("/machine/leaves-room-beside-a-search", test_room);
  g_test_add_func ("/machine/limits-every-budget", test_budget);
  g_test_add_func ("/machine/uses-one-thread-on-one-allowed-core", test_one_core);

  int status = g_test_run ();

  test_remove_folder (root);
  return status;
}
