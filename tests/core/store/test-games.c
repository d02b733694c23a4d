#include "core/store/test-games.h"

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include "core/store/reve-saved-game.h"
#include "support/test-plain.h"

static ReveRules
pick_rules (GRand *rand, int n_pegs)
{
  if (g_rand_boolean (rand))
    return REVE_RULES_FREE;

  ReveRulesKind kind = g_rand_int_range (rand, REVE_RULES_KIND_ROW, REVE_RULES_KIND_LIST + 1);

  return kind == REVE_RULES_KIND_LIST ? plain_random_rules (rand, n_pegs) : (ReveRules){ kind };
}

ReveGameState *
test_random_game (GRand *rand, guint n_moves)
{
  int n_pegs = g_rand_int_range (rand, REVE_MIN_PEGS, REVE_MAX_PEGS + 1);
  ReveRules rules = pick_rules (rand, n_pegs);
  int n_disks = g_rand_int_range (rand, 1, reve_game_max_disks (n_pegs, rules) + 1);
  RevePuzzle puzzle = { .start = plain_random_position (rand, n_pegs, n_disks), .rules = rules };
  ReveAuthor author = REVE_AUTHOR_PLAYER;

  puzzle.goal = plain_random_position (rand, n_pegs, n_disks);

  ReveGameState *game = reve_game_state_new (&puzzle);

  game->aided = g_rand_boolean (rand);
  game->auto_solved = game->aided && g_rand_boolean (rand);
  if (g_rand_int_range (rand, 0, 4) == 0) {
    game->origin = (ReveOrigin){ REVE_ORIGIN_QUICK, g_rand_int_range (rand, 0, 4) };
    game->coached = game->aided && g_rand_boolean (rand);
  }

  game->won = g_rand_boolean (rand);
  game->seed = g_rand_int (rand);
  game->clock_ms = (guint64) g_rand_int (rand) * g_rand_int_range (rand, 0, 1000);
  game->cursor = g_rand_int_range (rand, 0, (gint32) n_moves + 1);

  for (guint i = 0; i < n_moves; i++) {
    if (game->aided && g_rand_int_range (rand, 0, 20) == 0)
      author = g_rand_int_range (rand, REVE_AUTHOR_PLAYER, REVE_AUTHOR_IMPORT + 1);

    game->auto_solved |= author == REVE_AUTHOR_SOLVER;
    reve_timeline_append (
      game->timeline, plain_random_move_under (rand, reve_timeline_get_end (game->timeline), rules),
      author);
  }

  return game;
}

void
test_assert_same_game (const ReveGameState *a, const ReveGameState *b)
{
  g_assert_nonnull (a);
  g_assert_nonnull (b);
  g_assert_true (reve_puzzle_equal (reve_timeline_get_puzzle (a->timeline),
                                    reve_timeline_get_puzzle (b->timeline)));
  g_assert_cmpuint (a->cursor, ==, b->cursor);
  g_assert_cmpuint (a->clock_ms, ==, b->clock_ms);
  g_assert_cmpuint (a->seed, ==, b->seed);
  g_assert_cmpint (a->aided, ==, b->aided);
  g_assert_cmpint (a->coached, ==, b->coached);
  g_assert_cmpint (a->auto_solved, ==, b->auto_solved);
  g_assert_cmpint (a->origin.kind, ==, b->origin.kind);
  g_assert_cmpuint (a->origin.id, ==, b->origin.id);
  g_assert_cmpint (a->won, ==, b->won);
  g_assert_cmpuint (reve_timeline_get_length (a->timeline), ==,
                    reve_timeline_get_length (b->timeline));

  for (guint i = 0; i < reve_timeline_get_length (a->timeline); i++) {
    g_assert_true (reve_move_equal (reve_timeline_get_move (a->timeline, i),
                                    reve_timeline_get_move (b->timeline, i)));
    g_assert_cmpint (reve_timeline_get_author (a->timeline, i), ==,
                     reve_timeline_get_author (b->timeline, i));
  }
}

void
test_put_kept_games (const char *folder, int n_games)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *games = g_build_filename (folder, "games", NULL);

  g_mkdir_with_parents (games, 0700);
  for (int i = 1; i <= n_games; i++) {
    g_autoptr (ReveGameState) game = test_random_game (rand, 40);
    g_autofree char *path = g_strdup_printf ("%s/%d.reve", games, i);

    game->won = FALSE;
    game->played_at = g_get_real_time () - i * G_TIME_SPAN_HOUR;

    g_autoptr (GBytes) text = reve_saved_game_write (game);

    g_assert_true (g_file_set_contents (path, g_bytes_get_data (text, NULL), -1, NULL));
  }
}

GBytes *
test_bytes (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

GBytes *
test_fixture (const char *name)
{
  g_autoptr (GError) error = NULL;
  char *text;
  gsize length;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "core", "store", "fixtures", name, NULL),
                       &text, &length, &error);
  g_assert_no_error (error);
  return g_bytes_new_take (text, length);
}

void
test_remove_data_folder (void)
{
  g_autofree char *folder = test_data_path (NULL);

  test_remove_folder (folder);
}

static void
remove_data_home (void)
{
  test_remove_data_folder ();
  g_rmdir (g_get_user_data_dir ());
}

void
test_isolate_data_home (void)
{
  g_autofree char *home = g_dir_make_tmp ("reve-test-XXXXXX", NULL);

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, home);
  atexit (remove_data_home);
}

void
test_obey_file_modes (void)
{
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = { 0 };

  g_assert_cmpint (syscall (SYS_capset, &header, none), ==, 0);
}

void
test_limit_file_size (gsize n_bytes)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = n_bytes > 0 ? n_bytes : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

char *
test_data_path (const char *name)
{
  /* These tests delete and damage files, which must never be the user's own. */
  g_assert_nonnull (strstr (g_get_user_data_dir (), "reve-test-"));
  return g_build_filename (g_get_user_data_dir (), "reve", name, NULL);
}

void
test_put_file (const char *name, const char *text)
{
  g_autofree char *path = test_data_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

void
test_set_mode (const char *name, int mode)
{
  g_autofree char *path = test_data_path (name);

  g_assert_no_errno (g_chmod (path, mode));
}

int
test_get_mode (const char *name)
{
  g_autofree char *path = test_data_path (name);
  GStatBuf status = { 0 };

  g_assert_no_errno (g_stat (path, &status));
  return (int) (status.st_mode & ACCESSPERMS);
}

void
test_assert_file (const char *name, const char *expected)
{
  g_autofree char *text = test_get_file (name);

  g_assert_cmpstr (text, ==, expected);
}

char *
test_get_file (const char *name)
{
  g_autofree char *path = test_data_path (name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}
