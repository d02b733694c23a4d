#include "core/store/reve-saved-game.h"
#include "test-fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) text = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (ReveGameState) game = reve_saved_game_read (text, &error);

  if (!game) {
    fuzz_assert_is_message (error->message);
    return 0;
  }

  g_assert_true (reve_saved_game_recognize (text));
  g_assert_cmpuint (game->cursor, <=, reve_timeline_get_length (game->timeline));

  g_autoptr (GBytes) written = reve_saved_game_write (game);
  g_autoptr (ReveGameState) again = reve_saved_game_read (written, &error);

  g_assert_no_error (error);

  g_autoptr (GBytes) rewritten = reve_saved_game_write (again);

  g_assert_true (g_bytes_equal (written, rewritten));
  return 0;
}
