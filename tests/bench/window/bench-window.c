/* The whole window while it solves: how soon it answers, and how long it keeps input waiting. */
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "model/game/test-gestures.h"
#include "model/puzzles/reve-starter.h"
#include "support/test-plain.h"
#include "ui/window/test-bed.h"

#define N_SEEKS 1000
#define N_WANDERING_MOVES 500
#define WATCH_MS 4000

/* A poll function takes no data. */
static gint64 woke_at_us;
static gint64 longest_stall_us;
static gint64 woke_at_cpu_us;
static gint64 longest_work_us;
static gboolean has_missed;

static gint64
get_thread_cpu_us (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static void
note_waking (void)
{
  woke_at_us = g_get_monotonic_time ();
  woke_at_cpu_us = get_thread_cpu_us ();
}

static int
poll_and_time (GPollFD *fds, guint n_fds, int timeout)
{
  longest_stall_us = MAX (longest_stall_us, g_get_monotonic_time () - woke_at_us);
  longest_work_us = MAX (longest_work_us, get_thread_cpu_us () - woke_at_cpu_us);

  int n_ready = g_poll (fds, n_fds, timeout);

  note_waking ();
  return n_ready;
}

static gint64
start_watch (void)
{
  longest_stall_us = 0;
  longest_work_us = 0;
  note_waking ();
  return woke_at_us;
}

static double
ms_since (gint64 start_us)
{
  return (double) (g_get_monotonic_time () - start_us) / 1000;
}

static void
report (const char *what, double figure, double target, const char *unit)
{
  g_print ("%-62s %8.2f %s (target <= %g) %s\n", what, figure, unit, target,
           figure <= target ? "met" : "MISSED");
  has_missed |= figure > target;
}

static void
report_stall (const char *activity)
{
  g_autofree char *what = g_strconcat ("longest stall, ", activity, NULL);

  report (what, (double) longest_stall_us / 1000, 33, "ms");
  g_print ("%-62s %8.2f ms\n", "  the main thread's own CPU time, at most",
           (double) longest_work_us / 1000);
}

static double
resident_mb (void)
{
  g_autofree char *pages = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/statm", &pages, NULL, NULL));
  return g_ascii_strtod (strchr (pages, ' '), NULL) * (double) sysconf (_SC_PAGESIZE) / 1e6;
}

static RevePuzzle
scramble (GRand *rand, int n_disks)
{
  return (RevePuzzle){ plain_random_position (rand, 4, n_disks),
                       reve_position_tower (4, n_disks, 3) };
}

static void
measure_a_million_moves (TestBed *bed, GRand *rand)
{
  double slowest_seek = 0;

  test_bed_start (bed, reve_puzzle_classic (3, 20));
  test_bed_settle (bed);

  double before_mb = resident_mb ();
  gint64 start_us = start_watch ();

  test_bed_activate (bed, "play.solve");
  test_wait_until (reve_game_get_cursor (bed->game) > 0);
  report ("3 pegs, 20 disks: Auto Solve to the first move", ms_since (start_us), 50, "ms");
  test_wait_until (reve_game_get_length (bed->game) == 1048575);
  report ("all 1,048,575 moves listed", ms_since (start_us), 1000, "ms");

  g_settings_set_double (bed->settings, "speed", REVE_MAX_SPEED);
  test_run_for (WATCH_MS);
  report_stall ("listing and playing them at full speed");
  report ("memory that they add, with an autosave", resident_mb () - before_mb, 16, "MB");
  g_settings_reset (bed->settings, "speed");

  for (int i = 0; i < N_SEEKS; i++) {
    start_us = g_get_monotonic_time ();
    reve_game_seek (bed->game, g_rand_int_range (rand, 0, 1048576));
    slowest_seek = MAX (slowest_seek, ms_since (start_us));
    test_drain ();
  }
  report ("slowest of 1,000 seeks", slowest_seek, 5, "ms");
}

static void
measure_carrying (TestBed *bed)
{
  const ReveTimeline *timeline;
  ReveLearnedStacks stacks = { 0 };
  gint64 slowest_us = 0;

  reve_learned_stacks_add_solved (&stacks, 3, 19);
  reve_game_add_learned_stacks (bed->game, &stacks);
  test_bed_start (bed, reve_puzzle_classic (3, 20));
  test_bed_settle (bed);

  start_watch ();
  test_move_stack (bed->game, 0, 19, 1);
  test_run_for (WATCH_MS);
  report_stall ("carrying 19 disks on 3 pegs, 524,287 moves");

  /* With nothing learned, every run has to be looked for. */
  test_move_stack (bed->game, 0, 1, 2);
  test_move_stack (bed->game, 1, 19, 2);
  timeline = reve_game_get_timeline (bed->game);
  for (guint end = 1; end <= reve_timeline_get_length (timeline); end++) {
    gint64 least_us = G_MAXINT64;

    /* A try that was interrupted is made again. */
    for (int i = 0; i < 3 && least_us > slowest_us; i++) {
      gint64 start_us = g_get_monotonic_time ();

      reve_learned_stacks_notice (&(ReveLearnedStacks){ 0 }, timeline, end);
      least_us = MIN (least_us, g_get_monotonic_time () - start_us);
    }
    slowest_us = MAX (slowest_us, least_us);
  }
  report ("noticing stacks, slowest after each of 1,048,575 moves", (double) slowest_us / 1000, 0.1,
          "ms");
}

/* From the press until its words are there, at the start and again after a slip. */
static void
measure_hint_steps (TestBed *bed, GRand *rand)
{
  ReveHint *hint = reve_session_get_hint (bed->session);
  double slowest = 0;

  for (const ReveLevel *level = reve_level_find (101); level; level = reve_level_get_next (level)) {
    if (level->puzzle.goal.n_disks > 15)
      continue;

    reve_start_level (bed->session, level);
    for (int i = 0; i < 8; i++) {
      if (i == 4)
        reve_game_play (
          bed->game,
          plain_random_move_under (rand, reve_game_get_position (bed->game), level->puzzle.rules),
          REVE_AUTHOR_PLAYER);
      if (i % 4 == 0)
        test_bed_settle (bed);

      gint64 start_us = g_get_monotonic_time ();

      test_bed_activate (bed, "play.hint");
      while (reve_hint_is_waiting (hint))
        g_main_context_iteration (NULL, TRUE);
      slowest = MAX (slowest, ms_since (start_us));
    }
  }

  report ("slowest step of a hint, on the levels of up to 15 disks", slowest, 16, "ms");
}

static void
measure_solving (TestBed *bed, GRand *rand, int n_disks)
{
  g_autofree char *activity = g_strdup_printf ("Auto Solve from a %d-disk scramble", n_disks);

  test_bed_start (bed, scramble (rand, n_disks));
  test_wait_for_frame (bed->window);
  start_watch ();
  test_bed_activate (bed, "play.solve");
  test_run_for (WATCH_MS);
  report_stall (activity);
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
measure_wandering (TestBed *bed, GRand *rand)
{
  double times[N_WANDERING_MOVES];

  test_bed_start (bed, scramble (rand, 15));
  test_bed_settle (bed);

  for (guint i = 0; i < N_WANDERING_MOVES; i++) {
    gint64 start_us = g_get_monotonic_time ();

    reve_game_play (bed->game, plain_random_move (rand, reve_game_get_position (bed->game)),
                    REVE_AUTHOR_PLAYER);
    test_wait_until (reve_coach_request_route (bed->coach));
    times[i] = ms_since (start_us);
    g_assert_true (reve_bounds_are_proven (reve_coach_get_bounds (bed->coach, i + 1)));
    test_wait_for_frame (bed->window);
  }

  qsort (times, N_WANDERING_MOVES, sizeof *times, compare_doubles);
  report ("15 disks: a random move to its proven hint, median", times[N_WANDERING_MOVES / 2], 5,
          "ms");
  report ("the worst of 500", times[N_WANDERING_MOVES - 1], 30, "ms");
}

/* The game that was just played, opened in a window that knows nothing of it. */
static void
measure_review (TestBed *bed)
{
  ReveGameState *state = reve_game_state_copy (reve_game_get_state (bed->game));

  test_bed_tear_down (bed, NULL);
  test_bed_set_up (bed, NULL);

  gint64 start_us = start_watch ();

  reve_session_open (bed->session, state);
  test_wait_until (!reve_coach_is_working (bed->coach));
  report ("review of those 500 moves", ms_since (start_us), 3000, "ms");
  report_stall ("during the review");

  for (guint move = 0; move < N_WANDERING_MOVES; move++)
    g_assert_cmpint (reve_coach_get_waste (bed->coach, move), >=, 0);
}

/* The smallest disk goes to and fro, so that every second move is wasted. */
static void
measure_aimless_review (TestBed *bed, guint n_moves)
{
  g_autofree char *what = g_strdup_printf ("review of %u aimless moves", n_moves);
  ReveGameState *state = reve_game_state_new ((RevePuzzle[]){ reve_puzzle_classic (4, 3) });

  for (guint i = 0; i < n_moves; i++)
    reve_timeline_append (state->timeline, (ReveMove){ 0, i % 2, 1 - i % 2 }, REVE_AUTHOR_IMPORT);

  gint64 start_us = start_watch ();

  reve_session_open (bed->session, state);
  test_wait_until (!reve_coach_is_working (bed->coach));
  report (what, ms_since (start_us), n_moves / 20.0, "ms");
  report_stall ("during that review");

  for (guint move = 0; move < n_moves; move++)
    g_assert_cmpint (reve_coach_get_waste (bed->coach, move), ==, move % 2 * 2);
}

/* From the start of a game, when the coach has no table yet. */
static void
measure_restricted_hints (TestBed *bed, int n_disks, double target_ms)
{
  g_autofree char *what = g_strdup_printf ("%d disks in a row: the first proven hint", n_disks);
  RevePuzzle puzzle = reve_puzzle_classic (4, n_disks);
  g_autoptr (GRand) rand = g_rand_new_with_seed (n_disks);
  double times[N_WANDERING_MOVES];

  puzzle.rules.kind = REVE_RULES_KIND_ROW;
  test_bed_start (bed, reve_puzzle_classic (3, 1));
  test_bed_settle (bed);

  gint64 start_us = start_watch ();

  reve_session_start (bed->session, &puzzle);
  test_wait_until (reve_bounds_are_proven (reve_coach_get_bounds (bed->coach, 0)));
  report (what, ms_since (start_us), target_ms, "ms");

  for (guint i = 0; i < N_WANDERING_MOVES; i++) {
    ReveMove move =
      plain_random_move_under (rand, reve_game_get_position (bed->game), puzzle.rules);

    test_wait_for_frame (bed->window);
    start_us = g_get_monotonic_time ();
    reve_game_play (bed->game, move, REVE_AUTHOR_PLAYER);
    test_wait_until (reve_coach_request_route (bed->coach));
    times[i] = ms_since (start_us);
  }

  qsort (times, N_WANDERING_MOVES, sizeof *times, compare_doubles);
  report ("  a random move to its hint, median", times[N_WANDERING_MOVES / 2], 1, "ms");
}

int
main (int argc, char *argv[])
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1907);
  TestBed bed;

  test_init_widgets (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  g_main_context_set_poll_func (NULL, poll_and_time);
  test_bed_set_up (&bed, NULL);

  measure_a_million_moves (&bed, rand);
  measure_carrying (&bed);
  measure_hint_steps (&bed, rand);
  measure_solving (&bed, rand, 20);
  measure_solving (&bed, rand, 64);
  measure_wandering (&bed, rand);
  measure_review (&bed);
  measure_aimless_review (&bed, 20000);
  measure_aimless_review (&bed, 200000);
  measure_restricted_hints (&bed, 8, 20);
  measure_restricted_hints (&bed, 12, 1000);

  test_bed_tear_down (&bed, NULL);
  return has_missed;
}
