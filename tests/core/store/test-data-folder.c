#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "core/store/reve-data-folder.h"
#include "core/store/reve-record-book.h"
#include "core/store/reve-saved-game.h"
#include "core/store/test-games.h"

typedef struct {
  GRand *rand;
  ReveGameState *games[3];
  ReveDataFolder *folder;
  ReveData *loaded;
  GPtrArray *news;
} Fixture;

static void
relaunch (Fixture *f)
{
  g_autofree char *path = test_data_path (NULL);

  g_clear_pointer (&f->folder, reve_data_folder_free);
  g_clear_pointer (&f->loaded, reve_data_free);
  g_ptr_array_set_size (f->news, 0);
  f->folder = reve_data_folder_new (path);
  f->loaded = reve_data_folder_load (f->folder, f->news);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  test_remove_data_folder ();
  f->rand = g_rand_new_with_seed (4);
  f->news = g_ptr_array_new_with_free_func (g_free);
  for (gsize i = 0; i < G_N_ELEMENTS (f->games); i++)
    f->games[i] = test_random_game (f->rand, 10);

  relaunch (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  for (gsize i = 0; i < G_N_ELEMENTS (f->games); i++)
    reve_game_state_free (f->games[i]);

  reve_data_folder_free (f->folder);
  reve_data_free (f->loaded);
  g_ptr_array_unref (f->news);
  g_rand_free (f->rand);
}

static void
save (Fixture *f, ReveData data)
{
  g_autoptr (GError) error = NULL;

  reve_data_folder_save (f->folder, &data, &error);
  g_assert_no_error (error);
}

static void
put_game (const char *name, const ReveGameState *game)
{
  g_autoptr (GBytes) text = reve_saved_game_write (game);

  test_put_file (name, g_bytes_get_data (text, NULL));
}

static void
assert_file (const char *name, const char *expected)
{
  g_autofree char *text = test_get_file (name);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_first_launch_is_silent (Fixture *f, gconstpointer data)
{
  g_assert_null (f->loaded->game);
  g_assert_null (f->loaded->previous);
  g_assert_null (f->loaded->records);
  g_assert_cmpuint (f->news->len, ==, 0);
}

static void
test_keeps_both_games (Fixture *f, gconstpointer data)
{
  save (f, (ReveData){ .game = f->games[0], .previous = f->games[1] });
  save (f, (ReveData){ .game = f->games[2] });
  relaunch (f);
  test_assert_same_game (f->loaded->game, f->games[2]);
  test_assert_same_game (f->loaded->previous, f->games[1]);
}

static void
test_finishes_an_interrupted_swap (Fixture *f, gconstpointer data)
{
  /* Killed before, and then after, the outgoing game has reached previous.reve. */
  for (int in_previous = 1; in_previous >= 0; in_previous--) {
    put_game ("game.reve", f->games[0]);
    put_game ("next.reve", f->games[1]);
    put_game ("previous.reve", f->games[in_previous]);

    for (int launch = 0; launch < 2; launch++) {
      relaunch (f);
      test_assert_same_game (f->loaded->game, f->games[1]);
      test_assert_same_game (f->loaded->previous, f->games[0]);
      assert_file ("next.reve", NULL);
    }
  }
}

static void
test_bookmarks_a_long_game (Fixture *f, gconstpointer data)
{
  g_autoptr (ReveGameState) game = test_random_game (f->rand, REVE_LONG_GAME);
  g_autoptr (ReveGameState) other = test_random_game (f->rand, REVE_LONG_GAME);

  save (f, (ReveData){ .game = game });

  g_autofree char *whole = test_get_file ("game.reve");

  for (guint cursor = 7; cursor <= 8; cursor++) {
    game->cursor = cursor;
    game->clock_ms = 1234;
    save (f, (ReveData){ .bookmark = &(ReveBookmark){ cursor, 1234 } });
    relaunch (f);
    test_assert_same_game (f->loaded->game, game);
    assert_file ("game.reve", whole);
  }

  put_game ("game.reve", other);
  relaunch (f);
  test_assert_same_game (f->loaded->game, other);
}

static void
test_reads_bookmark_format_1 (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) bookmark = test_fixture ("bookmark-1.txt");
  g_autoptr (GString) game =
    g_string_new ("reve-game 1 puzzle 1//\nseed 0 clock 0 aided no won no moves 10000 cursor 0\n");

  for (int i = 0; i < 5000; i++)
    g_string_append (game, "12 21\n");

  test_put_file ("game.reve", g_string_append (game, "end\n")->str);
  test_put_file ("bookmark.txt", g_bytes_get_data (bookmark, NULL));
  relaunch (f);
  g_assert_cmpuint (f->loaded->game->cursor, ==, 4321);
  g_assert_cmpuint (f->loaded->game->clock_ms, ==, 61250);
}

static void
test_sets_damaged_files_aside (Fixture *f, gconstpointer data)
{
  test_put_file ("game.reve", "reve-game 1\npuz");
  test_put_file ("game-damaged-1.reve", "older");
  test_put_file ("records.txt", "");
  put_game ("previous.reve", f->games[1]);
  relaunch (f);

  g_assert_null (f->loaded->game);
  test_assert_same_game (f->loaded->previous, f->games[1]);
  g_assert_cmpuint (f->news->len, ==, 2);
  g_assert_cmpstr (f->news->pdata[0], ==,
                   "“game.reve” is damaged and was set aside as “game-damaged-2.reve”");
  assert_file ("game-damaged-1.reve", "older");
  assert_file ("game-damaged-2.reve", "reve-game 1\npuz");
  assert_file ("records-damaged-1.txt", "");

  relaunch (f);
  g_assert_cmpuint (f->news->len, ==, 0);
}

static void
test_saves_beside_newer_files (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) text = test_fixture ("records-1.txt");
  g_autoptr (GArray) records = reve_record_book_read (text, NULL);

  test_put_file ("game.reve", "reve-game 2\n?");
  test_put_file ("records.txt", "reve-records 2\n?");
  relaunch (f);
  g_assert_cmpuint (f->news->len, ==, 2);
  g_assert_cmpstr (f->news->pdata[0], ==,
                   "“game.reve” is from a newer version and was left as it is");

  save (f, (ReveData){ .game = f->games[0], .previous = f->games[1], .records = records });
  relaunch (f);
  test_assert_same_game (f->loaded->game, f->games[0]);
  g_assert_cmpuint (f->loaded->records->len, ==, 2);
  assert_file ("game.reve", "reve-game 2\n?");
  assert_file ("records.txt", "reve-records 2\n?");
}

static void
test_removes_only_its_own_leftovers (Fixture *f, gconstpointer data)
{
  test_put_file ("game.reve.A1B2C3", "reve-ga");
  test_put_file ("game.reve.backup", "mine");
  relaunch (f);
  assert_file ("game.reve.A1B2C3", NULL);
  assert_file ("game.reve.backup", "mine");
}

/* A limit on the size of files fails a write part of the way through, as a full drive does. */
static void
test_failed_write_keeps_the_old_game (Fixture *f, gconstpointer data)
{
  g_autoptr (ReveGameState) large = test_random_game (f->rand, 5000);
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  save (f, (ReveData){ .game = f->games[0] });

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4096, usual.rlim_max }));
  reve_data_folder_save (f->folder, &(ReveData){ .game = large }, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_nonnull (error);
  relaunch (f);
  test_assert_same_game (f->loaded->game, f->games[0]);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_isolate_data_home ();
  g_test_init (&argc, &argv, NULL);
  add ("/data-folder/first-launch-is-silent", test_first_launch_is_silent);
  add ("/data-folder/keeps-both-games", test_keeps_both_games);
  add ("/data-folder/finishes-an-interrupted-swap", test_finishes_an_interrupted_swap);
  add ("/data-folder/bookmarks-a-long-game", test_bookmarks_a_long_game);
  add ("/data-folder/reads-bookmark-format-1", test_reads_bookmark_format_1);
  add ("/data-folder/sets-damaged-files-aside", test_sets_damaged_files_aside);
  add ("/data-folder/saves-beside-newer-files", test_saves_beside_newer_files);
  add ("/data-folder/removes-only-its-own-leftovers", test_removes_only_its_own_leftovers);
  add ("/data-folder/failed-write-keeps-the-old-game", test_failed_write_keeps_the_old_game);
  return g_test_run ();
}
