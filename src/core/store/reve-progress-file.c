#include "config.h"

#include "core/store/reve-progress-file.h"

#include <glib/gi18n.h>

#include "core/generate/reve-origin.h"
#include "core/puzzle/reve-error.h"
#include "core/store/reve-file-io.h"
#include "core/store/reve-saved-game.h"
#include "core/text/reve-text.h"

#define KIND "reve-progress"
#define VERSION_NUMBER 1
#define LONGEST_NAME 64

void
reve_progress_free (ReveProgress *self)
{
  g_ptr_array_unref (self->games);
  reve_results_free (self->results);
  g_free (self);
}

/* A name becomes that of a file, which must not be empty or lead out of its folder. */
static char *
tame_name (const char *name, gsize length)
{
  gboolean empty = length == 0 || *name == '\0';
  g_autofree char *start = empty ? g_strdup ("-") : g_strndup (name, MIN (length, LONGEST_NAME));

  return g_ascii_strdown (g_strcanon (start, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-'), -1);
}

static void
append_part (GString *text, GBytes *part_to_take)
{
  g_autoptr (GBytes) part = part_to_take;

  g_string_append_len (text, g_bytes_get_data (part, NULL), (gssize) g_bytes_get_size (part));
}

GBytes *
reve_progress_write (const ReveProgress *self, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  reve_fields_write_number (text, KIND, VERSION_NUMBER);
  reve_fields_write_number (text, "games", self->games->len);
  for (guint i = 0; i < self->games->len; i++) {
    const ReveKeptGame *game = self->games->pdata[i];
    g_autofree char *name = tame_name (game->name, strlen (game->name));

    g_string_append_printf (text, "\nname %s\n", name);
    append_part (text, reve_saved_game_write (&game->state));
  }

  append_part (g_string_append_c (text, '\n'), reve_results_write (self->results));
  if (!reve_check_file_size (text->len, error))
    return NULL;

  return g_string_free_to_bytes (g_steal_pointer (&text));
}

gboolean
reve_progress_recognize (GBytes *text)
{
  return reve_fields_are_of_kind (text, KIND);
}

static ReveKeptGame *
read_game (ReveFields *fields)
{
  ReveFieldWord word = reve_fields_read_value (fields, "name");
  g_autofree char *name = tame_name (word.text, word.length);
  ReveGameState *state = reve_saved_game_read_fields (fields);

  reve_fields_expect (fields, "end");
  reve_origin_drop_if_false (state);
  return reve_kept_game_new (name, state);
}

ReveProgress *
reve_progress_read (GBytes *bytes, GError **error)
{
  ReveProgress empty = { reve_kept_games_new (), reve_results_new () };
  g_autoptr (ReveProgress) self = g_memdup2 (&empty, sizeof empty);
  g_autoptr (GBytes) text = reve_text_decode (bytes, error);

  if (!text)
    return NULL;

  if (!reve_progress_recognize (text)) {
    reve_refuse (error, _ ("This is not a file of exported progress"));
    return NULL;
  }

  ReveFields fields = reve_fields_of (text);

  reve_fields_read_header (&fields, KIND, VERSION_NUMBER);
  for (guint n_left = reve_fields_read_number (&fields, "games", G_MAXUINT);
       n_left > 0 && !fields.error; n_left--)
    g_ptr_array_add (self->games, read_game (&fields));

  if (fields.error)
    g_propagate_error (error, fields.error);
  else if (reve_results_read (self->results, fields, error))
    return g_steal_pointer (&self);

  return NULL;
}
