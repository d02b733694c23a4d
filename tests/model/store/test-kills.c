#include "model/store/test-kills.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdio.h>

#include "core/store/reve-data-folder.h"
#include "core/store/test-games.h"
#include "model/store/reve-store.h"
#include "support/test-plain.h"

#define PLAY_OPTION "--play"
#define STEP_MS 20
#define LONGEST_SAVE_US 3000

typedef struct {
  ReveSession *session;
  ReveStore *store;
  GRand *rand;
} Player;

static guint64
mix (guint64 hash, guint64 value)
{
  return (hash ^ value) * 0x100000001b3;
}

/* The clock is left out, since it moves between one report and the next. */
static guint64
fingerprint (const ReveGameState *game)
{
  if (!game || reve_timeline_get_length (game->timeline) == 0)
    return 0;

  guint64 hash = mix (mix (mix (mix (1, game->seed), game->cursor), game->aided), game->won);

  for (guint i = 0; i < reve_timeline_get_length (game->timeline); i++) {
    ReveMove move = reve_timeline_get_move (game->timeline, i);

    hash = mix (hash, move.disk << 12 | move.from << 8 | move.to << 4 |
                        reve_timeline_get_author (game->timeline, i));
  }

  return hash;
}

/* One line for each state: when it began, the game, and the game that was left unfinished, if any.
 */
static void
report (Player *self, guint64 left)
{
  printf ("%" G_GINT64_FORMAT " %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT "\n",
          g_get_monotonic_time (),
          fingerprint (reve_game_get_state (reve_session_get_game (self->session))), left);
  fflush (stdout);
}

/* A game that the player has made a move in, and that no instance will come back to. */
static guint64
leave_unfinished (Player *self)
{
  ReveGame *game = reve_session_get_game (self->session);
  RevePuzzle puzzle = reve_puzzle_classic (REVE_USUAL_PEGS, REVE_USUAL_DISKS);
  ReveGameState *state = reve_game_state_new (&puzzle);

  state->seed = g_rand_int (self->rand);
  reve_session_open (self->session, state);
  report (self, 0);
  reve_game_play (game, (ReveMove){ 0, 0, 1 }, REVE_AUTHOR_PLAYER);
  report (self, 0);

  guint64 left = fingerprint (state);

  for (int i = 0; i < 2; i++) {
    reve_session_open (self->session, test_random_game (self->rand, 10));
    report (self, 0);
  }

  return left;
}

static gboolean
step (gpointer user_data)
{
  Player *self = user_data;
  ReveGame *game = reve_session_get_game (self->session);
  int roll = g_rand_int_range (self->rand, 0, 100);
  guint64 left = 0;

  if (roll == 0)
    left = leave_unfinished (self);
  else if (roll < 3)
    reve_session_open (self->session,
                       test_random_game (self->rand, roll == 1 ? 10 : 2 * REVE_LONG_GAME));
  else if (roll < 5)
    reve_game_restore_previous (game);
  else if (roll < 70)
    reve_game_seek (game,
                    (gint64) reve_game_get_cursor (game) + g_rand_int_range (self->rand, -3, 6));
  else if (roll < 72 || reve_game_get_length (game) < REVE_LONG_GAME)
    reve_game_play (game,
                    plain_random_move_under (self->rand, reve_game_get_position (game),
                                             reve_game_get_puzzle (game)->rules),
                    REVE_AUTHOR_PLAYER);

  report (self, left);
  return G_SOURCE_CONTINUE;
}

static void
on_notice (ReveSession *session, const char *text)
{
  g_error ("The store complained: %s", text);
}

static void
on_restored (gpointer user_data)
{
  Player *self = user_data;

  report (self, 0);
  reve_clock_set_active (reve_session_get_clock (self->session), TRUE);
  g_timeout_add (STEP_MS, step, self);
}

void
test_kills_play_if_asked (int argc, char **argv)
{
  if (argc != 4 || !g_str_equal (argv[1], PLAY_OPTION))
    return;

  Player self = { .session = reve_session_new () };

  self.rand = g_rand_new_with_seed (g_ascii_strtoull (argv[3], NULL, 10));
  self.store = reve_store_new (self.session, argv[2]);
  g_signal_connect (self.session, "notice", G_CALLBACK (on_notice), NULL);
  reve_store_when_restored (self.store, on_restored, &self);

  for (;;)
    g_main_context_iteration (NULL, TRUE);
}

typedef struct {
  gint64 time;
  guint64 game;
  guint64 left;
} Report;

static gboolean
read_report (GDataInputStream *lines, GArray *reports)
{
  g_autofree char *line = g_data_input_stream_read_line (lines, NULL, NULL, NULL);
  char *at = line;
  Report read;

  if (!line)
    return FALSE;

  read.time = g_ascii_strtoll (at, &at, 10);
  read.game = g_ascii_strtoull (at, &at, 10);
  read.left = g_ascii_strtoull (at, &at, 10);
  g_array_append_val (reports, read);
  return TRUE;
}

/* A save is over in milliseconds, so chance alone would seldom hit one. */
static void
wait_for_a_save (const char *folder, gulong then_us)
{
  GStatBuf before = { 0 };
  GStatBuf now = { 0 };

  g_stat (folder, &before);
  do {
    g_usleep (100);
    g_stat (folder, &now);
  } while (memcmp (&before.st_mtim, &now.st_mtim, sizeof now.st_mtim) == 0);

  g_usleep (then_us);
}

typedef struct {
  GSubprocess *process;
  GDataInputStream *lines;
  GArray *reports; /* every state that it was in, from the restored one on */
  gint64 killed_at;
} Instance;

static Instance
launch (const char *folder, guint32 seed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *seed_text = g_strdup_printf ("%u", seed);
  Instance self = { g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, PLAY_OPTION,
                                      folder, seed_text, NULL) };

  self.lines = g_data_input_stream_new (g_subprocess_get_stdout_pipe (self.process));
  self.reports = g_array_new (FALSE, FALSE, sizeof (Report));
  g_assert_true (read_report (self.lines, self.reports));
  return self;
}

static void
kill_instance (Instance *self)
{
  self->killed_at = g_get_monotonic_time ();
  g_subprocess_force_exit (self->process);
  while (read_report (self->lines, self->reports))
    continue;

  g_subprocess_wait (self->process, NULL, NULL);
  g_assert_true (g_subprocess_get_if_signaled (self->process));
  g_assert_cmpint (g_subprocess_get_term_sig (self->process), ==, SIGKILL);
  g_object_unref (self->lines);
  g_object_unref (self->process);
}

static gboolean
has_game (GPtrArray *games, guint64 wanted)
{
  for (guint i = 0; i < games->len; i++)
    if (fingerprint (&((ReveKeptGame *) games->pdata[i])->state) == wanted)
      return TRUE;

  return FALSE;
}

/* How long before the kill the oldest change was made that is in no file. */
static double
measure_loss (const Instance *instance, GPtrArray *games)
{
  const Report *reports = &g_array_index (instance->reports, Report, 0);
  guint n_safe = instance->reports->len;

  /* The game that it restored may have gone on in the other instance. */
  while (n_safe > 1 && !has_game (games, reports[n_safe - 1].game))
    n_safe--;

  for (guint i = 0; i < n_safe; i++)
    if (reports[i].left && !has_game (games, reports[i].left))
      n_safe = i;

  return n_safe == instance->reports->len
           ? 0
           : (double) (instance->killed_at - reports[n_safe].time) / G_TIME_SPAN_SECOND;
}

double
test_kills_run (const char *folder, guint32 seed, int n_kills, int longest_run_ms)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autofree char *games = g_build_filename (folder, REVE_GAMES_FOLDER, NULL);
  double worst = 0;

  for (int round = 0; round < n_kills / 2; round++) {
    Instance instances[] = { launch (folder, g_rand_int (rand)),
                             launch (folder, g_rand_int (rand)) };

    for (int i = 0; i < 2; i++) {
      g_usleep (g_rand_int_range (rand, 0, longest_run_ms / (i + 1)) * G_TIME_SPAN_MILLISECOND);
      if (g_rand_boolean (rand))
        wait_for_a_save (games, g_rand_int_range (rand, 0, LONGEST_SAVE_US));
      kill_instance (&instances[i]);
    }

    g_autoptr (ReveDataFolder) left = reve_data_folder_new (folder);
    g_autoptr (ReveFolderReport) loaded = reve_data_folder_load (left);

    g_assert_cmpuint (loaded->news->len, ==, 0);
    for (int i = 0; i < 2; i++) {
      double loss = measure_loss (&instances[i], loaded->games);

      worst = MAX (worst, loss);
      g_array_unref (instances[i].reports);
    }
  }

  return worst;
}
