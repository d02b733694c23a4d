#include "core/store/reve-game-files.h"

#include "core/store/reve-fields.h"
#include "core/store/reve-folder-file.h"
#include "core/store/reve-saved-game.h"

#define BOOKMARK_KIND "reve-bookmark"
#define BOOKMARK_VERSION 1

typedef enum {
  SLOT_GAME,
  SLOT_PREVIOUS,
  SLOT_NEXT, /* the game, while the one that it replaces is on its way to SLOT_PREVIOUS */
  SLOT_BOOKMARK,
  N_SLOTS,
} Slot;

static const char *const names[N_SLOTS] = {
  [SLOT_GAME] = "game.reve",
  [SLOT_PREVIOUS] = "previous.reve",
  [SLOT_NEXT] = "next.reve",
  [SLOT_BOOKMARK] = "bookmark.txt",
};

struct _ReveGameFiles {
  char *folder;
  ReveFolderFile files[N_SLOTS];
  GBytes *wanted[N_SLOTS]; /* what each should hold; NULL if it should not be there */
  char *checksum;          /* of the wanted game, which ties a bookmark to it; made on demand */
  gboolean is_off_limits;
};

typedef struct {
  ReveBookmark bookmark;
  char *checksum;
} TiedBookmark;

void
reve_game_pair_clear (ReveGamePair *self)
{
  g_clear_pointer (&self->game, reve_game_state_free);
  g_clear_pointer (&self->previous, reve_game_state_free);
}

static void
take_names (ReveGameFiles *self, guint instance)
{
  for (Slot slot = 0; slot < N_SLOTS; slot++) {
    reve_folder_file_clear (&self->files[slot]);
    reve_folder_file_init (&self->files[slot], self->folder, names[slot], instance);
  }

  self->is_off_limits = FALSE;
}

ReveGameFiles *
reve_game_files_new (const char *folder, guint instance)
{
  ReveGameFiles *self = g_new0 (ReveGameFiles, 1);

  self->folder = g_strdup (folder);
  take_names (self, instance);
  return self;
}

void
reve_game_files_free (ReveGameFiles *self)
{
  for (Slot slot = 0; slot < N_SLOTS; slot++) {
    reve_folder_file_clear (&self->files[slot]);
    g_clear_pointer (&self->wanted[slot], g_bytes_unref);
  }

  g_free (self->checksum);
  g_free (self->folder);
  g_free (self);
}

static void
want (ReveGameFiles *self, Slot slot, GBytes *text_to_take)
{
  g_clear_pointer (&self->wanted[slot], g_bytes_unref);
  self->wanted[slot] = text_to_take;
}

static const char *
get_checksum (ReveGameFiles *self)
{
  if (!self->checksum)
    self->checksum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, self->wanted[SLOT_GAME]);

  return self->checksum;
}

void
reve_game_files_set_games (ReveGameFiles *self,
                           const ReveGameState *game,
                           const ReveGameState *previous)
{
  if (game) {
    want (self, SLOT_GAME, reve_saved_game_write (game));
    want (self, SLOT_BOOKMARK, NULL);
    g_clear_pointer (&self->checksum, g_free);
  }

  if (previous)
    want (self, SLOT_PREVIOUS, reve_saved_game_write (previous));
}

void
reve_game_files_set_bookmark (ReveGameFiles *self, const ReveBookmark *bookmark)
{
  g_return_if_fail (self->wanted[SLOT_GAME]);

  GString *text = g_string_new (NULL);

  reve_fields_write_number (text, BOOKMARK_KIND, BOOKMARK_VERSION);
  g_string_append_printf (text, "md5 %s\n", get_checksum (self));
  reve_fields_write_number (text, "cursor", bookmark->cursor);
  reve_fields_write_number (text, "clock", MIN (bookmark->clock_ms, REVE_MAX_CLOCK_MS));
  want (self, SLOT_BOOKMARK, reve_fields_write_end (text));
}

static gboolean
parse_bookmark (gpointer result, GBytes *text, GError **error)
{
  TiedBookmark *tied = result;
  ReveFields fields = reve_fields_of (text);

  reve_fields_read_header (&fields, BOOKMARK_KIND, BOOKMARK_VERSION);

  ReveFieldWord checksum = reve_fields_read_value (&fields, "md5");

  tied->bookmark.cursor = reve_fields_read_number (&fields, "cursor", REVE_MAX_MOVES);
  tied->bookmark.clock_ms = reve_fields_read_number (&fields, "clock", REVE_MAX_CLOCK_MS);
  if (!reve_fields_finish (&fields, error))
    return FALSE;

  tied->checksum = g_ascii_strdown (checksum.text, (gssize) checksum.length);
  return TRUE;
}

static gboolean
parse_game (gpointer result, GBytes *text, GError **error)
{
  ReveGameState **game = result;

  *game = reve_saved_game_read (text, error);
  return *game != NULL;
}

static void
load_slot (ReveGameFiles *self, Slot slot, gpointer result, GPtrArray *news)
{
  ReveFolderFile *file = &self->files[slot];
  ReveFileState state =
    reve_folder_file_load (file, slot == SLOT_BOOKMARK ? parse_bookmark : parse_game, result, news);

  if (state == REVE_FILE_OFF_LIMITS)
    self->is_off_limits = TRUE;
  else if (state == REVE_FILE_DAMAGED)
    reve_folder_file_remove (file);
  else if (file->seen && slot != SLOT_NEXT)
    want (self, slot, g_bytes_ref (file->seen));
}

static gint64
find_time_saved (ReveGameFiles *self)
{
  gint64 latest = 0;

  for (Slot slot = 0; slot < N_SLOTS; slot++) {
    g_autoptr (GFileInfo) info =
      g_file_query_info (self->files[slot].file, "time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
    g_autoptr (GDateTime) time = info ? g_file_info_get_modification_date_time (info) : NULL;

    if (time)
      latest = MAX (latest, g_date_time_to_unix (time) * G_USEC_PER_SEC +
                              g_date_time_get_microsecond (time));
  }

  return latest;
}

/* Completes a change of games that was cut short. */
static void
finish_replacing (ReveGameFiles *self, ReveGamePair *pair, ReveGameState *next_to_take)
{
  g_autoptr (ReveGameState) replaced = pair->game;

  pair->game = next_to_take;
  if (replaced && reve_timeline_get_length (replaced->timeline) > 0) {
    g_clear_pointer (&pair->previous, reve_game_state_free);
    pair->previous = g_steal_pointer (&replaced);
  }

  reve_game_files_set_games (self, pair->game, pair->previous);
}

ReveGamePair
reve_game_files_load (ReveGameFiles *self, GPtrArray *news)
{
  ReveGamePair pair = { .saved_at = find_time_saved (self) };
  ReveGameState *next = NULL;
  TiedBookmark tied = { 0 };

  load_slot (self, SLOT_GAME, &pair.game, news);
  load_slot (self, SLOT_PREVIOUS, &pair.previous, news);
  load_slot (self, SLOT_NEXT, &next, news);
  load_slot (self, SLOT_BOOKMARK, &tied, news);

  if (pair.game && tied.checksum && g_str_equal (tied.checksum, get_checksum (self))) {
    pair.game->cursor = MIN (tied.bookmark.cursor, reve_timeline_get_length (pair.game->timeline));
    pair.game->clock_ms = tied.bookmark.clock_ms;
  }

  if (next)
    finish_replacing (self, &pair, next);

  g_free (tied.checksum);
  pair.is_off_limits = self->is_off_limits;
  return pair;
}

static gboolean
are_ours (ReveGameFiles *self)
{
  for (Slot slot = 0; slot < N_SLOTS; slot++)
    if (!reve_folder_file_is_ours (&self->files[slot]))
      return FALSE;

  return !self->is_off_limits;
}

static gboolean
are_names_taken (ReveGameFiles *self)
{
  for (Slot slot = 0; slot < N_SLOTS; slot++)
    if (g_file_query_exists (self->files[slot].file, NULL))
      return TRUE;

  return FALSE;
}

static void
take_free_names (ReveGameFiles *self)
{
  guint instance = 1;

  do
    take_names (self, instance++);
  while (are_names_taken (self));
}

static gboolean
is_stale (ReveGameFiles *self, Slot slot)
{
  return self->wanted[slot] && !reve_folder_file_holds (&self->files[slot], self->wanted[slot]);
}

static gboolean
update (ReveGameFiles *self, Slot slot, GError **error)
{
  if (!self->wanted[slot])
    reve_folder_file_remove (&self->files[slot]);

  return !is_stale (self, slot) ||
         reve_folder_file_write (&self->files[slot], self->wanted[slot], error);
}

/* Two files cannot be replaced at once, and either order would for a moment leave one game in both.
 * So the new game waits under a third name until the old one is safe. */
static gboolean
replace_games (ReveGameFiles *self, GError **error)
{
  ReveFolderFile *next = &self->files[SLOT_NEXT];

  return reve_folder_file_write (next, self->wanted[SLOT_GAME], error) &&
         update (self, SLOT_PREVIOUS, error) &&
         reve_folder_file_move (next, &self->files[SLOT_GAME], error);
}

gboolean
reve_game_files_write (ReveGameFiles *self, GError **error)
{
  if (!are_ours (self))
    take_free_names (self);

  if (is_stale (self, SLOT_GAME) &&
      (is_stale (self, SLOT_PREVIOUS) || self->files[SLOT_NEXT].seen) &&
      !replace_games (self, error))
    return FALSE;

  for (Slot slot = 0; slot < N_SLOTS; slot++)
    if (!update (self, slot, error))
      return FALSE;

  return TRUE;
}

void
reve_game_files_remove (ReveGameFiles *self)
{
  for (Slot slot = 0; slot < N_SLOTS; slot++)
    reve_folder_file_remove (&self->files[slot]);
}
