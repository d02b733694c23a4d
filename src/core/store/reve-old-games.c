#include "core/store/reve-old-games.h"

#include <glib/gstdio.h>

#include "core/store/reve-folder-file.h"
#include "core/store/reve-saved-game.h"

#define SET_PATTERN "(-v1|-instance-[0-9]+)?"

/* From the newest to the oldest. "next" was the incoming game, while two changed places. */
static const char *const places[] = { "next", "game", "previous" };

typedef struct {
  ReveGameState *state;
  char *checksum;
} OldGame;

static gboolean
parse_game (gpointer result, GBytes *text, GError **error)
{
  OldGame *game = result;

  game->checksum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, text);
  game->state = reve_saved_game_read (text, error);
  return game->state != NULL;
}

static gboolean
parse_bookmark (gpointer result, GBytes *text, GError **error)
{
  ReveFields fields = reve_fields_of (text);
  OldGame *game = result;

  reve_fields_read_header (&fields, "reve-bookmark", 1);

  gboolean applies = reve_word_is (reve_fields_read_value (&fields, "md5"), game->checksum);
  guint cursor = reve_fields_read_number (&fields, "cursor", REVE_MAX_MOVES);
  guint64 clock_ms = reve_fields_read_number (&fields, "clock", REVE_MAX_CLOCK_MS);

  if (applies && !fields.error) {
    game->state->cursor = MIN (cursor, reve_timeline_get_length (game->state->timeline));
    game->state->clock_ms = clock_ms;
  }

  return reve_fields_finish (&fields, error);
}

static gint64
find_time_written (const char *folder, const char *stem, const char *set, const char *suffix)
{
  g_autofree char *path = g_strconcat (folder, "/", stem, set, suffix, NULL);
  GStatBuf status = { 0 };

  g_stat (path, &status);
  return status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
}

/* The files of a set were written in no telling order, so its games are given times just before the
 * last write. Those of unfinished-N.reve, which come last, were older than all in any set. */
static gint64
find_time_played (const char *folder, const char *stem, const char *set, gint64 oldest)
{
  gint64 latest = find_time_written (folder, "bookmark", set, ".txt");
  gint64 n_newer = -1;

  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    latest = MAX (latest, find_time_written (folder, places[i], set, ".reve"));
    if (g_str_equal (stem, places[i]))
      n_newer = i;
  }

  return n_newer >= 0 ? latest - n_newer
                      : MIN (oldest - 1, find_time_written (folder, stem, set, ".reve"));
}

/* A game is named after its text, so one that an earlier launch has written is not written again.
 */
void
reve_old_games_move_in (const char *folder, ReveGameFiles *files, GPtrArray *news)
{
  g_auto (GStrv) names =
    reve_folder_list (folder, "^((game|next|previous)" SET_PATTERN "|unfinished-[0-9]+)\\.reve$");
  g_autoptr (GArray) moved = g_array_new (FALSE, FALSE, sizeof (ReveFolderFile));
  gint64 oldest = G_MAXINT64;

  g_array_set_clear_func (moved, (GDestroyNotify) reve_folder_file_clear);
  for (GStrv name = names; *name; name++) {
    g_autofree char *stem = g_strndup (*name, strcspn (*name, "-."));
    g_autofree char *set = g_strndup (*name + strlen (stem), strcspn (*name, ".") - strlen (stem));
    ReveFolderFile pair[2] = { 0 }; /* the game and its bookmark */
    ReveFileState states[2] = { REVE_FILE_OFF_LIMITS, REVE_FILE_OFF_LIMITS };
    OldGame game = { NULL };

    reve_folder_file_set_name (&pair[0], folder, "%s", *name);
    reve_folder_file_set_name (&pair[1], folder, "bookmark%s.txt", set);
    states[0] = reve_folder_file_load (&pair[0], parse_game, &game, news);
    if (game.state && g_str_equal (stem, "game"))
      states[1] = reve_folder_file_load (&pair[1], parse_bookmark, &game, news);

    if (game.state) {
      gint64 played_at = find_time_played (folder, stem, set, oldest);

      game.state->played_at = CLAMP (played_at, 0, REVE_MAX_PLAYED_AT);
      if (!g_str_equal (stem, "unfinished"))
        oldest = MIN (oldest, played_at);

      g_autoptr (ReveKeptGame) kept = reve_kept_game_new (game.checksum, game.state);

      if (!reve_game_files_has (files, kept->name))
        reve_game_files_set (files, kept->name, kept);
    }

    /* Without its tag, a file is never removed. */
    for (int i = 1; i >= 0; i--) {
      if (states[i] == REVE_FILE_OFF_LIMITS)
        reve_folder_file_clear (&pair[i]);
      g_array_append_val (moved, pair[i]);
    }

    g_free (game.checksum);
  }

  if (moved->len > 0 && reve_game_files_write (files, NULL))
    for (guint i = 0; i < moved->len; i++)
      reve_folder_file_remove (&g_array_index (moved, ReveFolderFile, i));
}
