#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/wait.h>
#include <utime.h>

#include "core/store/reve-data-folder.h"
#include "core/store/reve-saved-game.h"
#include "core/store/test-games.h"

#define KILLED 9

typedef struct {
  ReveDataFolder *folder;
  ReveFolderReport *loaded;
} Fixture;

/* Every change to the folder ends in one of these two calls. The process dies before the one that
 * counts this down to 0. */
static int n_steps_to_live;

static void
take_step (void)
{
  if (n_steps_to_live > 0 && --n_steps_to_live == 0)
    _exit (KILLED);
}

int
rename (const char *old, const char *new)
{
  take_step ();
  return renameat (AT_FDCWD, old, AT_FDCWD, new);
}

int
unlink (const char *name)
{
  take_step ();
  return unlinkat (AT_FDCWD, name, 0);
}

static void
end (Fixture *f, gconstpointer data)
{
  g_clear_pointer (&f->folder, reve_data_folder_free);
  g_clear_pointer (&f->loaded, reve_folder_report_free);
}

static void
relaunch (Fixture *f)
{
  g_autofree char *path = test_data_path (NULL);

  end (f, NULL);
  f->folder = reve_data_folder_new (path);
  f->loaded = reve_data_folder_load (f->folder);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  test_remove_data_folder ();
  relaunch (f);
}

static ReveGameState *
game_of_seed (guint32 seed, guint n_moves)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  ReveGameState *game = test_random_game (rand, n_moves);

  game->played_at = seed;
  return game;
}

/* A seed of 0 removes the game. Returns whether the save succeeded. */
static gboolean
save_game (Fixture *f, const char *name, guint32 seed, guint n_moves)
{
  g_autoptr (ReveKeptGame) game =
    seed ? reve_kept_game_new (name, game_of_seed (seed, n_moves)) : NULL;
  g_autoptr (GHashTable) games = g_hash_table_new (g_str_hash, g_str_equal);

  g_hash_table_insert (games, (gpointer) name, game);

  g_autoptr (ReveFolderReport) report = reve_data_folder_save (f->folder, games, NULL);

  g_assert_cmpuint (report->games->len, ==, report->error != NULL);
  return report->error == NULL;
}

static void
win_level (Fixture *f, guint32 level)
{
  reve_star_book_add (f->loaded->results->stars,
                      (ReveFinish){ { REVE_ORIGIN_LEVEL, level }, 3, 1 });

  g_autoptr (ReveFolderReport) report = reve_data_folder_save (f->folder, NULL, f->loaded->results);

  g_assert_no_error (report->error);
}

static const ReveGameState *
get_game (Fixture *f, guint index)
{
  g_assert_cmpuint (index, <, f->loaded->games->len);
  return &((ReveKeptGame *) f->loaded->games->pdata[index])->state;
}

static void
assert_game (Fixture *f, guint index, guint32 seed, guint n_moves)
{
  g_autoptr (ReveGameState) expected = game_of_seed (seed, n_moves);

  test_assert_same_game (get_game (f, index), expected);
}

static void
put_fixture (const char *name, const char *fixture)
{
  g_autoptr (GBytes) text = test_fixture (fixture);

  test_put_file (name, g_bytes_get_data (text, NULL));
}

static void
test_first_launch_writes_nothing (Fixture *f, gconstpointer data)
{
  g_autofree char *path = test_data_path (NULL);

  g_assert_cmpuint (f->loaded->games->len + f->loaded->news->len, ==, 0);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_neither_replaces_nor_removes_what_another_wrote (Fixture *f, gconstpointer data)
{
  Fixture second = { NULL };
  Fixture third = { NULL };

  save_game (f, "shared", 1, 10);
  relaunch (&second);
  relaunch (&third);
  save_game (f, "shared", 2, 10);
  save_game (&second, "shared", 3, 10);
  save_game (&second, "shared", 4, 10);
  save_game (&third, "shared", 0, 0);

  relaunch (f);
  g_assert_cmpuint (f->loaded->games->len, ==, 2);
  assert_game (f, 0, 4, 10);
  assert_game (f, 1, 2, 10);

  save_game (&second, "shared", 0, 0);
  relaunch (f);
  g_assert_cmpuint (f->loaded->games->len, ==, 1);
  assert_game (f, 0, 2, 10);
  end (&second, NULL);
  end (&third, NULL);
}

/* What a release left, in the order in which it wrote the files, and the games in them. */
typedef struct {
  const char *fixture;
  const char *files[8];
  guint n_games;
  struct {
    int n_disks;
    guint n_moves;
    guint cursor;
  } games[5];
  guint n_finishes;
} OldFolder;

static const OldFolder old_folders[] = {
  { "folder-1",
    { "game.reve", "previous.reve", "records.txt" },
    2,
    { { 6, 10000, 4321 }, { 7, 3, 3 } },
    0 },
  { "folder-2",
    { "records.txt", "game.reve", "previous.reve", "game-instance-2.reve",
      "previous-instance-2.reve", "bookmark-instance-2.txt", "unfinished-1.reve" },
    5,
    { { 6, 10000, 4321 }, { 10, 5, 5 }, { 4, 4, 4 }, { 9, 3, 3 }, { 7, 1, 1 } },
    1 },
};

static void
put_old_folder (const OldFolder *old)
{
  test_remove_data_folder ();
  for (int i = 0; old->files[i]; i++) {
    g_autofree char *fixture = g_build_filename (old->fixture, old->files[i], NULL);
    g_autofree char *path = test_data_path (old->files[i]);

    put_fixture (old->files[i], fixture);
    g_assert_no_errno (g_utime (path, &(struct utimbuf){ 1000 + i, 1000 + i }));
  }
}

static void
assert_old_folder_is_whole (Fixture *f, const OldFolder *old)
{
  g_assert_cmpuint (f->loaded->news->len, ==, 0);
  g_assert_cmpuint (f->loaded->results->records->len, ==, 1);
  g_assert_cmpuint (f->loaded->results->stars->len, ==, old->n_finishes);
  g_assert_cmpuint (f->loaded->games->len, ==, old->n_games);
  for (guint i = 0; i < old->n_games; i++) {
    const ReveGameState *game = get_game (f, i);

    g_assert_cmpint (reve_timeline_get_end (game->timeline)->n_disks, ==, old->games[i].n_disks);
    g_assert_cmpuint (reve_timeline_get_length (game->timeline), ==, old->games[i].n_moves);
    g_assert_cmpuint (game->cursor, ==, old->games[i].cursor);
  }
}

/* Returns whether it was killed before it was done. */
static gboolean
launch_and_kill (Fixture *f, int n_steps)
{
  pid_t child = fork ();
  int status = 0;

  if (child == 0) {
    n_steps_to_live = n_steps;
    relaunch (f);
    _exit (0);
  }

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFEXITED (status));
  return WEXITSTATUS (status) == KILLED;
}

static void
test_moves_old_folders_in_whenever_it_is_killed (Fixture *f, gconstpointer data)
{
  for (const OldFolder *old = old_folders; old < old_folders + G_N_ELEMENTS (old_folders); old++) {
    int n_steps = 0;

    for (gboolean was_killed = TRUE; was_killed;) {
      put_old_folder (old);
      was_killed = launch_and_kill (f, ++n_steps);
      relaunch (f);
      assert_old_folder_is_whole (f, old);
      for (int i = 0; old->files[i]; i++)
        if (!g_str_equal (old->files[i], "records.txt"))
          test_assert_file (old->files[i], NULL);

      relaunch (f);
      assert_old_folder_is_whole (f, old);
    }

    g_assert_cmpint (n_steps, >, 2L * old->n_games);
  }
}

static void
test_opens_an_old_folder_that_is_read_only (Fixture *f, gconstpointer data)
{
  put_old_folder (&old_folders[1]);
  test_set_mode (NULL, 0500);
  relaunch (f);
  test_set_mode (NULL, 0700);
  assert_old_folder_is_whole (f, &old_folders[1]);
  relaunch (f);
  assert_old_folder_is_whole (f, &old_folders[1]);
}

static void
test_finishes_an_old_releases_change_of_games (Fixture *f, gconstpointer data)
{
  put_fixture ("next.reve", "game-2.reve");
  put_fixture ("game.reve", "game-1.reve");
  put_fixture ("previous.reve", "game-1.reve");
  relaunch (f);
  g_assert_cmpuint (f->loaded->games->len, ==, 2);
  g_assert_cmpint (get_game (f, 0)->origin.kind, ==, REVE_ORIGIN_QUICK);
  g_assert_cmpuint (get_game (f, 1)->seed, ==, 77);
}

static void
test_takes_in_what_was_saved_beside_newer_files (Fixture *f, gconstpointer data)
{
  put_fixture ("records.txt", "records-2.txt");
  put_fixture ("records-v1.txt", "records-1.txt");
  put_fixture ("game-v1.reve", "game-1.reve");
  for (int launch = 0; launch < 2; launch++) {
    relaunch (f);
    g_assert_cmpuint (f->loaded->results->records->len, ==, 4);
    g_assert_cmpuint (f->loaded->games->len, ==, 1);
    test_assert_file ("records-v1.txt", NULL);
  }
}

static char *
make_long_game (void)
{
  GString *game =
    g_string_new ("reve-game 1 puzzle 1//\nseed 0 clock 0 aided no won no moves 10000 cursor 0\n");

  for (int i = 0; i < 5000; i++)
    g_string_append (game, "12 21\n");

  return g_string_free (g_string_append (game, "end\n"), FALSE);
}

static void
test_reads_both_formats_of_bookmark (Fixture *f, gconstpointer data)
{
  g_autofree char *game = make_long_game ();

  test_put_file ("game.reve", game);
  put_fixture ("bookmark.txt", "bookmark-1.txt");
  test_put_file ("games/long.reve", game);
  put_fixture ("games/long.bookmark", "bookmark-2.txt");
  relaunch (f);
  for (guint i = 0; i < 2; i++) {
    g_assert_cmpuint (get_game (f, i)->cursor, ==, 4321);
    g_assert_cmpuint (get_game (f, i)->clock_ms, ==, 61250);
  }
}

static void
test_sets_damaged_files_aside (Fixture *f, gconstpointer data)
{
  save_game (f, "sound", 1, 10);
  test_put_file ("games/cut.reve", "reve-game 1\npuz");
  test_put_file ("cut-damaged-1.reve", "older");
  test_put_file ("game.reve", "?");
  test_put_file ("records.txt", "");
  relaunch (f);

  assert_game (f, 0, 1, 10);
  g_assert_cmpuint (f->loaded->news->len, ==, 3);
  g_assert_cmpstr (f->loaded->news->pdata[0], ==,
                   "“cut.reve” is damaged and was set aside as “cut-damaged-2.reve”. "
                   "Line 2: The file is cut short");
  test_assert_file ("cut-damaged-1.reve", "older");
  test_assert_file ("cut-damaged-2.reve", "reve-game 1\npuz");
  test_assert_file ("game-damaged-1.reve", "?");
  test_assert_file ("records-damaged-1.txt", "");

  relaunch (f);
  g_assert_cmpuint (f->loaded->news->len, ==, 0);
}

static void
test_keeps_the_sound_records_of_a_damaged_file (Fixture *f, gconstpointer data)
{
  const char *text = "puzzle 1//\nseed x aided no moves 1 clock 1 perfect yes\n"
                     "puzzle 2,1//\nseed 0 aided no moves 3 clock 1 perfect yes\nend\n";

  test_put_file ("records.txt", text);
  relaunch (f);
  g_assert_nonnull (strstr (f->loaded->news->pdata[0], "Line 1: “reve-records” was expected"));
  test_assert_file ("records-damaged-1.txt", text);

  relaunch (f);
  g_assert_cmpuint (f->loaded->news->len, ==, 0);
  g_assert_cmpuint (f->loaded->results->records->len, ==, 1);
}

static void
test_overlooks_a_byte_order_mark (Fixture *f, gconstpointer data)
{
  test_put_file (
    "games/mine.reve",
    "\ufeffreve-game 1 puzzle 1//\nseed 0 clock 0 aided no won no moves 0 cursor 0 end");
  test_put_file ("records.txt", "\ufeffreve-records 1 end");
  relaunch (f);
  g_assert_cmpuint (f->loaded->news->len, ==, 0);
  g_assert_cmpuint (f->loaded->games->len, ==, 1);
}

static void
test_saves_beside_newer_files (Fixture *f, gconstpointer data)
{
  test_put_file ("games/new.reve", "reve-game 99\n?");
  test_put_file ("records.txt", "reve-records 99\n?");
  relaunch (f);
  g_assert_cmpuint (f->loaded->news->len, ==, 2);
  g_assert_cmpstr (f->loaded->news->pdata[0], ==,
                   "“new.reve” is from a newer version and was left as it is");

  save_game (f, "new", 1, 10);
  win_level (f, 101);
  relaunch (f);
  assert_game (f, 0, 1, 10);
  g_assert_cmpuint (f->loaded->results->stars->len, ==, 1);
  test_assert_file ("games/new.reve", "reve-game 99\n?");
  test_assert_file ("records.txt", "reve-records 99\n?");
}

static void
test_leaves_unreadable_files_alone (Fixture *f, gconstpointer data)
{
  put_fixture ("game.reve", "game-1.reve");
  put_fixture ("records.txt", "records-2.txt");
  test_set_mode ("game.reve", 0);
  test_set_mode ("records.txt", 0);
  relaunch (f);
  g_assert_cmpuint (f->loaded->news->len, ==, 2);
  g_assert_cmpstr (f->loaded->news->pdata[1], ==,
                   "“records.txt” cannot be read and was left as it is");
  win_level (f, 101);

  test_set_mode ("game.reve", 0600);
  test_set_mode ("records.txt", 0600);
  relaunch (f);
  g_assert_cmpuint (f->loaded->news->len, ==, 0);
  g_assert_cmpuint (f->loaded->games->len, ==, 1);
  g_assert_cmpuint (f->loaded->results->stars->len, ==, 3);
  test_assert_file ("records-instance-2.txt", NULL);
}

static void
test_writes_all_again_after_the_folder_is_deleted (Fixture *f, gconstpointer data)
{
  save_game (f, "first", 1, 10);
  win_level (f, 101);
  relaunch (f);
  test_remove_data_folder ();
  save_game (f, "second", 2, 10);
  relaunch (f);
  assert_game (f, 1, 1, 10);
  g_assert_cmpuint (f->loaded->results->stars->len, ==, 1);
}

#define N_RACERS 3
#define N_WINS 12

static gpointer
win_a_chapter (gpointer chapter)
{
  Fixture f = { NULL };

  relaunch (&f);
  for (guint32 level = 1; level <= N_WINS; level++)
    win_level (&f, 100 * *(guint32 *) chapter + level);

  end (&f, NULL);
  return NULL;
}

static void
test_instances_that_save_at_once_lose_no_star (Fixture *f, gconstpointer data)
{
  guint32 chapters[N_RACERS] = { 1, 2, 3 };
  GThread *racers[N_RACERS];

  for (int i = 0; i < N_RACERS; i++)
    racers[i] = g_thread_new ("instance", win_a_chapter, &chapters[i]);
  for (int i = 0; i < N_RACERS; i++)
    g_thread_join (racers[i]);

  relaunch (f);
  g_assert_cmpint (f->loaded->results->stars->len, ==, (gint64) N_RACERS * N_WINS);
}

static void
test_removes_only_its_own_leftovers (Fixture *f, gconstpointer data)
{
  test_put_file ("games/a.reve.A1B2C3", "reve-ga");
  test_put_file ("games/a.reve.backup", "mine");
  relaunch (f);
  test_assert_file ("games/a.reve.A1B2C3", NULL);
  test_assert_file ("games/a.reve.backup", "mine");
}

static void
test_a_failed_write_keeps_the_old_game_and_is_tried_again (Fixture *f, gconstpointer data)
{
  Fixture other = { NULL };

  save_game (f, "game", 1, 10);
  test_limit_file_size (4096);

  gboolean has_saved = save_game (f, "game", 2, 5000);

  test_limit_file_size (0);
  g_assert_false (has_saved);
  relaunch (&other);
  assert_game (&other, 0, 1, 10);

  win_level (f, 101);
  relaunch (&other);
  assert_game (&other, 0, 2, 5000);
  end (&other, NULL);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, end);
}

int
main (int argc, char **argv)
{
  test_obey_file_modes ();
  test_isolate_data_home ();
  g_test_init (&argc, &argv, NULL);
  add ("/data-folder/first-launch-writes-nothing", test_first_launch_writes_nothing);
  add ("/data-folder/neither-replaces-nor-removes-what-another-wrote",
       test_neither_replaces_nor_removes_what_another_wrote);
  add ("/data-folder/moves-old-folders-in-whenever-it-is-killed",
       test_moves_old_folders_in_whenever_it_is_killed);
  add ("/data-folder/opens-an-old-folder-that-is-read-only",
       test_opens_an_old_folder_that_is_read_only);
  add ("/data-folder/finishes-an-old-releases-change-of-games",
       test_finishes_an_old_releases_change_of_games);
  add ("/data-folder/takes-in-what-was-saved-beside-newer-files",
       test_takes_in_what_was_saved_beside_newer_files);
  add ("/data-folder/reads-both-formats-of-bookmark", test_reads_both_formats_of_bookmark);
  add ("/data-folder/sets-damaged-files-aside", test_sets_damaged_files_aside);
  add ("/data-folder/keeps-the-sound-records-of-a-damaged-file",
       test_keeps_the_sound_records_of_a_damaged_file);
  add ("/data-folder/overlooks-a-byte-order-mark", test_overlooks_a_byte_order_mark);
  add ("/data-folder/saves-beside-newer-files", test_saves_beside_newer_files);
  add ("/data-folder/leaves-unreadable-files-alone", test_leaves_unreadable_files_alone);
  add ("/data-folder/writes-all-again-after-the-folder-is-deleted",
       test_writes_all_again_after_the_folder_is_deleted);
  add ("/data-folder/instances-that-save-at-once-lose-no-star",
       test_instances_that_save_at_once_lose_no_star);
  add ("/data-folder/removes-only-its-own-leftovers", test_removes_only_its_own_leftovers);
  add ("/data-folder/a-failed-write-keeps-the-old-game-and-is-tried-again",
       test_a_failed_write_keeps_the_old_game_and_is_tried_again);
  return g_test_run ();
}
