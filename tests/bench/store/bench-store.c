/* How old a game can be after kill -9, and what the longest game costs to save and open. */
#include "core/store/reve-data-folder.h"
#include "core/store/reve-saved-game.h"
#include "core/store/test-games.h"
#include "model/store/test-kills.h"

#define N_GAMES 1000
#define N_KILLS 200
#define N_FOLDERS 2

/* Well over the target, so that a store that saved too seldom would show. */
#define LONGEST_RUN_MS 1500

typedef struct {
  guint32 seed;
  double worst;
} Series;

static gpointer
run_series (gpointer data)
{
  Series *series = data;
  g_autofree char *folder = g_dir_make_tmp ("reve-kills-XXXXXX", NULL);

  series->worst = test_kills_run (folder, series->seed, N_KILLS / N_FOLDERS, LONGEST_RUN_MS);
  test_remove_folder (folder);
  return NULL;
}

static void
measure_longest_game (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ReveGameState) game = test_random_game (rand, REVE_MAX_MOVES);
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (ReveGameState) copy = reve_game_state_copy (game);

  g_print ("4,000,000 moves, copied on the main thread: %.1f ms (a frame is 16.7 ms)\n",
           1000 * g_timer_elapsed (timer, NULL));
  g_timer_start (timer);

  g_autoptr (GBytes) text = reve_saved_game_write (copy);

  g_print ("4,000,000 moves, written as %.1f MB of text: %.0f ms\n",
           (double) g_bytes_get_size (text) / 1e6, 1000 * g_timer_elapsed (timer, NULL));
  g_timer_start (timer);

  g_autoptr (ReveGameState) read = reve_saved_game_read (text, NULL);

  g_print ("4,000,000 moves, read and replayed: %.0f ms\n", 1000 * g_timer_elapsed (timer, NULL));
  test_assert_same_game (read, game);
}

static void
measure_many_games (void)
{
  g_autofree char *path = g_dir_make_tmp ("reve-games-XXXXXX", NULL);
  g_autoptr (ReveDataFolder) folder = reve_data_folder_new (path);

  test_put_kept_games (path, N_GAMES);

  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (ReveFolderReport) loaded = reve_data_folder_load (folder);

  g_print ("%u kept games, read while GTK starts: %.0f ms\n", loaded->games->len,
           1000 * g_timer_elapsed (timer, NULL));
  test_remove_folder (path);
}

int
main (int argc, char **argv)
{
  Series series[N_FOLDERS];
  GThread *threads[N_FOLDERS];
  double worst = 0;

  test_kills_play_if_asked (argc, argv);
  measure_longest_game ();
  measure_many_games ();

  for (int i = 0; i < N_FOLDERS; i++) {
    series[i].seed = i + 1;
    threads[i] = g_thread_new ("series", run_series, &series[i]);
  }

  for (int i = 0; i < N_FOLDERS; i++) {
    g_thread_join (threads[i]);
    worst = MAX (worst, series[i].worst);
  }

  g_print ("%d kills of two instances on one folder, every game whole; the oldest was %.2f s old "
           "(target: 1 s)\n",
           N_KILLS, worst);
  return worst <= 1 ? 0 : 1;
}
