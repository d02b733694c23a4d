/* Times the class window, from opening a folder to a full table, and its longest stall meanwhile.
 */
#include "config.h"

#include <time.h>

#include "core/solver/reve-solver.h"
#include "model/class/reve-assignment.h"
#include "model/class/reve-markbook.h"
#include "support/test-folder.h"
#include "support/test-widgets.h"
#include "ui/class/reve-class-window.h"

#define N_FILES 1000
#define N_DISKS 10
#define TARGET_SECONDS 1.0
#define TARGET_STALL 0.033

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

/* A third are right, a third waste two moves somewhere, and a third lose a move. */
static void
write_files (const char *folder, const RevePuzzle *puzzle)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  g_auto (ReveAnswer) answer =
    reve_solver_solve (solver, &(ReveQuestion){ *puzzle, { 10, 1 << 28 } }, NULL, NULL, NULL);

  for (guint number = 0; number < N_FILES; number++) {
    g_autoptr (GString) text = g_string_new ("Number of disks: 10\n");
    g_autofree char *path = g_strdup_printf ("%s/student-%u.txt", folder, number);
    guint slip = number / 3 % reve_route_get_length (answer.route);
    guint n_times[] = { 1, 3, 0 };
    ReveRouteIter iter;
    ReveMove move;

    reve_route_iter_init (&iter, answer.route);
    for (guint i = 0; reve_route_iter_next (&iter, &move); i++)
      for (guint k = 0; k < (i == slip ? n_times[number % 3] : 1); k++)
        g_string_append_printf (text, "Move disk %d from %c to %c\n", move.disk + 1,
                                'A' + (k == 1 ? move.to : move.from),
                                'A' + (k == 1 ? move.from : move.to));

    g_file_set_contents_full (path, text->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
  }
}

static gboolean
measure (ReveSession *session, GSettings *settings, int n_pegs)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  ReveAssignment assignment = { reve_puzzle_classic (n_pegs, N_DISKS) };

  write_files (folder, &assignment.puzzle);
  reve_assignment_store (&assignment, settings);
  g_ptr_array_add (files, g_file_new_for_path (folder));

  double began = read_clock (CLOCK_MONOTONIC);
  double began_cpu = read_clock (CLOCK_PROCESS_CPUTIME_ID);
  double last = read_clock (CLOCK_THREAD_CPUTIME_ID);
  double stall = 0;
  ReveClassWindow *window = reve_class_window_new (session, settings);
  ReveMarkbook *markbook = test_find_id (window, "markbook");

  /* By the main thread's own clock, which stands still while it waits. */
  reve_class_window_open (window, files);
  for (gboolean is_done = FALSE; !is_done; g_main_context_iteration (NULL, !is_done)) {
    double now = read_clock (CLOCK_THREAD_CPUTIME_ID);

    stall = MAX (stall, now - last);
    last = now;
    is_done = !reve_markbook_is_busy (markbook);
  }

  test_wait_for_frame (GTK_WIDGET (window));

  double seconds = read_clock (CLOCK_MONOTONIC) - began;
  gboolean is_met = seconds <= TARGET_SECONDS && stall <= TARGET_STALL;

  g_print ("1,000 files of %d disks on %d pegs: %.2f s (CPU %.2f s), longest stall %.0f ms; target "
           "%.0f s, %.0f ms: %s\n",
           N_DISKS, n_pegs, seconds, read_clock (CLOCK_PROCESS_CPUTIME_ID) - began_cpu,
           stall * 1000, TARGET_SECONDS, TARGET_STALL * 1000, is_met ? "ok" : "MISSED");
  gtk_window_destroy (GTK_WINDOW (window));
  test_remove_folder (folder);
  return is_met;
}

int
main (int argc, char **argv)
{
  test_init_widgets (&argc, &argv);

  g_autoptr (ReveSession) session = reve_session_new ();
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);

  /* The main window has loaded the fonts and the icons by the time that a class is opened. */
  GtkWidget *main_window =
    g_object_new (ADW_TYPE_WINDOW, "content", adw_header_bar_new (), "title", "Reve", NULL);

  gtk_window_present (GTK_WINDOW (main_window));
  test_wait_for_frame (main_window);

  gboolean is_met = measure (session, settings, 4);

  is_met &= measure (session, settings, 3);
  gtk_window_destroy (GTK_WINDOW (main_window));
  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
