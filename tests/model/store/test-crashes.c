#include "core/store/reve-data-folder.h"
#include "core/store/test-games.h"
#include "model/store/test-kills.h"

static void
test_every_restart_opens_a_whole_game (void)
{
  g_autofree char *folder = test_data_path (NULL);

  test_kills_run (folder, 6, 8, 500);

  g_autoptr (ReveDataFolder) left = reve_data_folder_new (folder);
  g_autoptr (ReveFolderReport) loaded = reve_data_folder_load (left);

  g_assert_cmpuint (loaded->games->len, >, 0);
}

int
main (int argc, char **argv)
{
  test_kills_play_if_asked (argc, argv);
  test_isolate_data_home ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crashes/every-restart-opens-a-whole-game",
                   test_every_restart_opens_a_whole_game);
  return g_test_run ();
}
