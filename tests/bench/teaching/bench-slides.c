/* From a clicker's press to the end of the next frame, through the whole lesson. Fails on a missed
 * target. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "ui/learn/reve-learn-page.h"
#include "ui/window/test-bed.h"

#define TARGET_MS 50.0

/* A lecturer in a great hurry. */
#define PAUSE_MS 400

static double
get_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * (double) now.tv_sec + (double) now.tv_nsec / 1e6;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static gboolean
measure (int width, int height)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *slowest = NULL;
  double longest = 0, most_cpu = 0;
  TestBed bed;

  test_bed_set_up (&bed, NULL);
  test_bed_activate (&bed, "win.present");
  gtk_window_set_default_size (GTK_WINDOW (bed.window), width, height);
  gtk_widget_activate_action (bed.window, "win.page", "s", "learn");

  ReveLearnPage *page = test_find_type (bed.window, REVE_TYPE_LEARN_PAGE);

  for (;;) {
    test_run_for (PAUSE_MS);

    gint64 began = g_get_monotonic_time ();
    double cpu_before = get_thread_ms ();

    if (!reve_learn_page_step (page, TRUE))
      break;
    test_wait_for_frame (bed.window);

    double ms = (double) (g_get_monotonic_time () - began) / 1e3;

    most_cpu = MAX (most_cpu, get_thread_ms () - cpu_before);
    g_array_append_val (times, ms);
    if (ms > longest) {
      longest = ms;
      g_free (slowest);
      g_object_get (page, "section", &slowest, NULL);
    }
  }

  g_array_sort (times, compare_times);
  printf (
    "Page Down to the next frame, %u presses at %d x %d: median %.0f ms, longest %.0f ms (%s), "
    "most CPU %.0f ms; <= %.0f ms: %s\n",
    times->len, width, height, g_array_index (times, double, times->len / 2), longest, slowest,
    most_cpu, TARGET_MS, longest <= TARGET_MS ? "met" : "MISSED");
  test_bed_tear_down (&bed, NULL);
  return longest <= TARGET_MS;
}

int
main (int argc, char **argv)
{
  test_init_widgets (&argc, &argv);

  gboolean met = measure (1024, 768);

  met &= measure (1920, 1080);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
