/* The time of every feature, through reve-cli and through the window. Fails if one is out of
 * proportion. It draws a new seed for each run, so that nothing can be tuned to it.
 *
 *   bench-survey [commands|window [SEED]]
 */
#include "bench-survey.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "support/test-folder.h"
#include "support/test-widgets.h"

/* Lists of moves and of puzzles, as files and folders named after their size. */
static const char make_inputs[] =
  "$CLI scramble --disks 12 --seed $SEED --count $((30 * N)) > puzzles-$N &&"
  "$CLI scramble --disks 13 --rules row --seed $SEED --count $((10 * N)) > row-$N &&"
  "$CLI solve --disks $((N == 1 ? 26 : 51)) > list-$N &&"
  "$CLI solve --disks 8 > right && sed 20d right > wrong && mkdir class-$N &&"
  "for i in $(seq $((15 * N))); do cp right class-$N/a$i.txt; cp wrong class-$N/b$i.txt; done";

void
survey_report (Survey *self, const char *name, const SurveyTime times[2], double target)
{
  gboolean is_met = times[1].work <= target;

  printf ("%-46s %8.0f %7.0f %9.0f %7.0f %8.0f  %s\n", name, times[0].wait, times[0].work,
          times[1].wait, times[1].work, target, is_met ? "met" : "MISSED");
  self->n_missed += !is_met;
}

SurveyTime
survey_run (const Survey *self, const char *command, guint n)
{
  g_autofree char *cli = g_shell_quote (self->cli);
  g_autofree char *script = g_strdup_printf (
    "CLI=reve_cli SEED=%u N=%u; reve_cli () { %s \"$@\"; }; %s", self->seed, n, cli, command);
  const char *arguments[] = { "/bin/sh", "-c", script, NULL };
  gint64 began = g_get_monotonic_time ();
  struct rusage usage;
  int status;
  GPid child;

  g_assert_true (g_spawn_async (self->folder, (char **) arguments, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                                &child, NULL));
  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  if (status != 0)
    g_error ("This failed with N=%u: %s", n, command);

  return (SurveyTime){ (double) (g_get_monotonic_time () - began) / 1e3,
                       1e3 * (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3 };
}

int
main (int argc, char **argv)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *tests = g_path_get_dirname (program);
  g_autofree char *cli = g_build_filename (tests, "../src/cli/reve-cli", NULL);
  g_autofree char *folder = g_dir_make_tmp ("reve-XXXXXX", NULL);
  Survey survey = { argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10)
                             : (guint32) g_random_int_range (1000000, G_MAXINT32),
                    cli, folder };
  const char *part = argc > 1 ? argv[1] : "";

  setvbuf (stdout, NULL, _IOLBF, 0);
  printf ("Seed %u. Times are in milliseconds.\n%46s %16s %17s\n%46s %8s %7s %9s %7s %8s\n",
          survey.seed, "", "usual", "ten times that", "", "wait", "work", "wait", "work", "target");
  survey_run (&survey, make_inputs, 1);
  survey_run (&survey, make_inputs, SURVEY_FACTOR);

  if (!g_str_equal (part, "window"))
    survey_commands (&survey);
  if (!g_str_equal (part, "commands")) {
    test_init_widgets (&argc, &argv);
    survey_window (&survey);
  }

  test_remove_folder (folder);
  return survey.n_missed > 0;
}
