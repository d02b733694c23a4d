#include "model/store/test-instance.h"

#include "core/store/reve-folder-file.h"
#include "core/store/test-games.h"
#include "support/test-loop.h"
#include "support/test-plain.h"

static void
on_notice (ReveSession *session, const char *text, Fixture *f)
{
  g_assert_true (f->restored);
  g_ptr_array_add (f->notices, g_strdup (text));
}

static void
on_restored (gpointer user_data)
{
  ((Fixture *) user_data)->restored = TRUE;
}

void
launch (Fixture *f)
{
  *f =
    (Fixture){ .session = reve_session_new (), .notices = g_ptr_array_new_with_free_func (g_free) };
  f->store = reve_store_new (f->session, NULL);
  f->game = reve_session_get_game (f->session);
  f->clock = reve_session_get_clock (f->session);
  g_signal_connect (f->session, "notice", G_CALLBACK (on_notice), f);
  reve_store_when_restored (f->store, on_restored, f);
  test_wait_until (f->restored);
}

void
set_up (Fixture *f, gconstpointer data)
{
  test_remove_data_folder ();
  launch (f);
}

void
end (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->store);
  g_object_unref (f->session);
  g_ptr_array_unref (f->notices);
  test_drain ();
}

void
relaunch (Fixture *f)
{
  end (f, NULL);
  launch (f);
}

void
start (Fixture *f, const char *text)
{
  RevePuzzle puzzle = plain_puzzle (text);

  reve_session_start (f->session, &puzzle);
}

void
play (Fixture *f, const char *moves)
{
  for (gsize i = 0; i < strlen (moves); i += 3) {
    ReveMove move =
      reve_position_top_move (reve_game_get_position (f->game), moves[i] - '1', moves[i + 1] - '1');

    g_assert_cmpint (reve_game_play (f->game, move, REVE_AUTHOR_PLAYER), ==, REVE_MOVE_LEGAL);
  }
}

gboolean
file_has (const char *name, const char *part)
{
  g_autofree char *text = test_get_file (name);

  return text && strstr (text, part);
}

GStrv
list_game_files (void)
{
  g_autofree char *folder = test_data_path ("games");

  return reve_folder_list (folder, "\\.(reve|bookmark)$");
}

gboolean
some_game_has (const char *part)
{
  g_auto (GStrv) names = list_game_files ();
  gboolean is_found = FALSE;

  for (GStrv name = names; *name; name++) {
    g_autofree char *path = g_build_filename ("games", *name, NULL);

    is_found |= file_has (path, part);
  }

  return is_found;
}

void
set_folder_modes (int mode)
{
  test_set_mode (NULL, mode);
  test_set_mode ("games", mode);
}
