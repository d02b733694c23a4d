/* The autosave is read in a thread while GTK starts, by a process that has read no number yet. */
#include <gio/gio.h>

#include "core/store/reve-saved-game.h"
#include "core/store/test-games.h"

#define N_PROCESSES 30

static int is_starting;

/* What GTK does for each type that it registers. */
static gpointer
initialize_things (gpointer unused)
{
  g_atomic_int_set (&is_starting, TRUE);
  while (g_atomic_int_get (&is_starting)) {
    gsize once = 0;

    if (g_once_init_enter (&once))
      g_once_init_leave (&once, 1);
  }

  return NULL;
}

static void
read_during_start (const char *contents)
{
  g_autoptr (GBytes) text = g_bytes_new_static (contents, strlen (contents));
  g_autoptr (GError) error = NULL;
  GThread *starter = g_thread_new ("starter", initialize_things, NULL);

  while (!g_atomic_int_get (&is_starting))
    continue;

  g_autoptr (ReveGameState) game = reve_saved_game_read (text, &error);

  g_atomic_int_set (&is_starting, FALSE);
  g_thread_join (starter);
  g_assert_no_error (error);
  g_assert_cmpuint (game->cursor, ==, 3);
}

static void
test_a_good_file_is_never_taken_for_damaged (gconstpointer program)
{
  g_autoptr (GBytes) fixture = test_fixture ("game-1.reve");

  for (int i = 0; i < N_PROCESSES; i++) {
    g_autoptr (GSubprocess) reader = g_subprocess_new (
      G_SUBPROCESS_FLAGS_NONE, NULL, program, "--read", g_bytes_get_data (fixture, NULL), NULL);

    g_assert_true (g_subprocess_wait_check (reader, NULL, NULL));
  }
}

int
main (int argc, char **argv)
{
  /* Before g_test_init(), which reads numbers. */
  if (argc == 3 && g_str_equal (argv[1], "--read")) {
    read_during_start (argv[2]);
    return 0;
  }

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/first-read/a-good-file-is-never-taken-for-damaged", argv[0],
                        test_a_good_file_is_never_taken_for_damaged);
  return g_test_run ();
}
