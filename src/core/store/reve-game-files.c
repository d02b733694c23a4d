#include "core/store/reve-game-files.h"

#include "core/store/reve-file-io.h"
#include "core/store/reve-folder-file.h"
#include "core/store/reve-saved-game.h"

#define BOOKMARK_KIND "reve-bookmark"
#define BOOKMARK_VERSION 2

typedef struct {
  ReveFolderFile file;
  ReveFolderFile bookmark;
  ReveKeptGame *written; /* what the two hold, or NULL */
  ReveKeptGame *wanted;  /* NULL if they should go */
} Entry;

struct _ReveGameFiles {
  const char *folder;
  char *path;
  GHashTable *entries; /* by the games' names */
};

static void
set_game (ReveKeptGame **place, ReveKeptGame *game)
{
  if (game)
    reve_kept_game_ref (game);

  g_clear_pointer (place, reve_kept_game_unref);
  *place = game;
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  reve_folder_file_clear (&entry->file);
  reve_folder_file_clear (&entry->bookmark);
  set_game (&entry->written, NULL);
  set_game (&entry->wanted, NULL);
  g_free (entry);
}

ReveGameFiles *
reve_game_files_new (const char *folder)
{
  ReveGameFiles self = { folder, g_build_filename (folder, REVE_GAMES_FOLDER, NULL),
                         g_hash_table_new_full (g_str_hash, g_str_equal, g_free, entry_free) };

  return g_memdup2 (&self, sizeof self);
}

void
reve_game_files_free (ReveGameFiles *self)
{
  g_hash_table_unref (self->entries);
  g_free (self->path);
  g_free (self);
}

static void
name_files (ReveGameFiles *self, Entry *entry, const char *name)
{
  reve_folder_file_set_name (&entry->file, self->folder, REVE_GAMES_FOLDER "/%s.reve", name);
  reve_folder_file_set_name (&entry->bookmark, self->folder, REVE_GAMES_FOLDER "/%s.bookmark",
                             name);
}

static Entry *
get_entry (ReveGameFiles *self, const char *name)
{
  Entry *entry = g_hash_table_lookup (self->entries, name);

  if (!entry) {
    entry = g_new0 (Entry, 1);
    name_files (self, entry, name);
    g_hash_table_insert (self->entries, g_strdup (name), entry);
  }

  return entry;
}

/* It takes the origin on trust, because making a day's puzzle again takes milliseconds. */
static gboolean
parse_game (gpointer result, GBytes *text, GError **error)
{
  ReveFields fields = reve_fields_of (text);

  *(ReveGameState **) result = reve_saved_game_read_fields (&fields);
  return reve_fields_finish (&fields, error);
}

static gboolean
parse_bookmark (gpointer result, GBytes *text, GError **error)
{
  ReveFields fields = reve_fields_of (text);
  ReveGameState *game = result;
  ReveGameState marked = *game;

  reve_fields_read_header (&fields, BOOKMARK_KIND, BOOKMARK_VERSION);
  marked.played_at = (gint64) reve_fields_read_number (&fields, "played", REVE_MAX_PLAYED_AT);
  marked.cursor = reve_fields_read_number (&fields, "cursor", REVE_MAX_MOVES);
  marked.clock_ms = reve_fields_read_number (&fields, "clock", REVE_MAX_CLOCK_MS);
  if (!fields.error && marked.played_at > game->played_at &&
      marked.cursor <= reve_timeline_get_length (game->timeline))
    *game = marked;

  return reve_fields_finish (&fields, error);
}

static GBytes *
write_bookmark (const ReveGameState *game)
{
  GString *text = g_string_new (NULL);

  reve_fields_write_number (text, BOOKMARK_KIND, BOOKMARK_VERSION);
  reve_fields_write_number (text, "played", game->played_at);
  reve_fields_write_number (text, "cursor", game->cursor);
  reve_fields_write_number (text, "clock", MIN (game->clock_ms, REVE_MAX_CLOCK_MS));
  return reve_fields_write_end (text);
}

static gboolean
is_long (const ReveGameState *game)
{
  return reve_timeline_get_length (game->timeline) >= REVE_LONG_GAME;
}

static void
load_game (ReveGameFiles *self, const char *name, GPtrArray *news)
{
  g_autoptr (ReveGameState) game = NULL;
  Entry *entry = get_entry (self, name);
  ReveFileState state = reve_folder_file_load (&entry->file, parse_game, &game, news);

  if (state == REVE_FILE_DAMAGED)
    reve_folder_file_remove (&entry->file);

  if (state != REVE_FILE_USABLE || !game) {
    g_hash_table_remove (self->entries, name);
    return;
  }

  if (is_long (game) &&
      reve_folder_file_load (&entry->bookmark, parse_bookmark, game, news) == REVE_FILE_DAMAGED)
    reve_folder_file_remove (&entry->bookmark);

  entry->written = reve_kept_game_new (name, g_steal_pointer (&game));
  entry->wanted = reve_kept_game_ref (entry->written);
}

void
reve_game_files_load (ReveGameFiles *self, GPtrArray *news)
{
  g_auto (GStrv) names = reve_folder_list (self->path, "^[^.].*\\.reve$");

  for (GStrv name = names; *name; name++) {
    *strrchr (*name, '.') = '\0';
    load_game (self, *name, news);
  }
}

gboolean
reve_game_files_has (ReveGameFiles *self, const char *name)
{
  return g_hash_table_contains (self->entries, name);
}

void
reve_game_files_set (ReveGameFiles *self, const char *name, ReveKeptGame *game)
{
  set_game (&get_entry (self, name)->wanted, game);
}

GPtrArray *
reve_game_files_list (ReveGameFiles *self, gboolean only_unsaved)
{
  GPtrArray *games = reve_kept_games_new ();
  GHashTableIter iter;
  Entry *entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry))
    if (entry->wanted && (!only_unsaved || entry->wanted != entry->written))
      g_ptr_array_add (games, reve_kept_game_ref (entry->wanted));

  reve_kept_games_sort_newest_first (games);
  return games;
}

static gboolean
write_game (ReveGameFiles *self, Entry *entry, GError **error)
{
  const ReveGameState *game = &entry->wanted->state;

  if (!reve_folder_file_is_ours (&entry->file)) {
    g_autofree char *name = g_uuid_string_random ();

    name_files (self, entry, name);
  }

  gboolean only_bookmark = is_long (game) && entry->file.tag && entry->written &&
                           entry->written->state.timeline == game->timeline &&
                           reve_kept_game_has_flags_of (entry->written, game);
  g_autoptr (GBytes) text = only_bookmark ? write_bookmark (game) : reve_saved_game_write (game);

  if (!reve_folder_file_write (only_bookmark ? &entry->bookmark : &entry->file, text, error))
    return FALSE;
  if (!only_bookmark)
    reve_folder_file_remove (&entry->bookmark);

  set_game (&entry->written, entry->wanted);
  return TRUE;
}

static gboolean
remove_if_unwanted (gpointer name, gpointer data, gpointer user_data)
{
  Entry *entry = data;

  if (!entry->wanted) {
    reve_folder_file_remove (&entry->file);
    reve_folder_file_remove (&entry->bookmark);
  }

  return !entry->wanted;
}

static void
forget_written (gpointer name, gpointer entry, gpointer user_data)
{
  set_game (&((Entry *) entry)->written, NULL);
}

gboolean
reve_game_files_write (ReveGameFiles *self, GError **error)
{
  if (!g_file_test (self->path, G_FILE_TEST_IS_DIR))
    g_hash_table_foreach (self->entries, forget_written, NULL);
  if (!reve_make_folder (self->path, error))
    return FALSE;

  g_autoptr (GPtrArray) unsaved = reve_game_files_list (self, TRUE);
  gboolean has_all = TRUE;

  /* Oldest first, so that a copy of dropped moves is safe before their game is replaced. */
  for (guint i = unsaved->len; i > 0; i--) {
    const ReveKeptGame *game = unsaved->pdata[i - 1];

    has_all &= write_game (self, get_entry (self, game->name), has_all ? error : NULL);
  }

  g_hash_table_foreach_remove (self->entries, remove_if_unwanted, NULL);
  return has_all;
}
