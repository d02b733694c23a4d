/* How soon the Puzzles page is on screen when it is first opened, and what its later frames cost.
 * Only the first opening in a process pays for classes and templates, so there is just one. */
#include <time.h>

#include "core/store/test-games.h"
#include "model/puzzles/reve-starter.h"
#include "ui/window/test-bed.h"

#define TARGET_MS 100
#define N_GAMES 1000

static double
get_thread_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static double
open_page (TestBed *bed, const char *name, const char *what)
{
  gint64 start_us = g_get_monotonic_time ();
  double start_cpu_ms = get_thread_cpu_ms ();
  double ms;

  gtk_widget_activate_action (bed->window, "win.page", "s", name);
  test_wait_for_frame (bed->window);
  ms = (double) (g_get_monotonic_time () - start_us) / 1000;
  if (what)
    g_print ("%s, to the end of the first frame: %.0f ms, %.0f ms of it work (target: %d ms)\n",
             what, ms, get_thread_cpu_ms () - start_cpu_ms, TARGET_MS);

  return ms;
}

static void
keep_games (TestBed *bed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < N_GAMES; i++) {
    ReveGameState *game = test_random_game (rand, 40);

    game->won = FALSE;
    reve_session_open (bed->session, game);
  }

  reve_start_level (bed->session, reve_level_find (807));
  reve_store_flush (bed->store);
  test_bed_settle (bed);
  g_print ("With %d kept games, at level 8.7\n", N_GAMES);
}

int
main (int argc, char *argv[])
{
  double longest_frame_ms = 0;
  double first_ms;
  double again_ms;
  TestBed bed;

  test_init_widgets (&argc, &argv);
  test_bed_set_up (&bed, NULL);
  keep_games (&bed);

  first_ms = open_page (&bed, "puzzles", "First opening");
  while (!test_find_text (bed.window, "10.12")) {
    double start_ms = get_thread_cpu_ms ();

    test_wait_for_frame (bed.window);
    longest_frame_ms = MAX (longest_frame_ms, get_thread_cpu_ms () - start_ms);
  }
  g_print ("The longest frame while chapters are added: %.0f ms of work\n", longest_frame_ms);

  test_bed_settle (&bed);
  open_page (&bed, "play", NULL);
  test_bed_settle (&bed);
  again_ms = open_page (&bed, "puzzles", "Second opening");

  test_bed_tear_down (&bed, NULL);
  return MAX (first_ms, again_ms) > TARGET_MS;
}
