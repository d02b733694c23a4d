#include "core/store/reve-results.h"

#include "core/game/reve-stars.h"
#include "core/generate/reve-levels.h"

#define KIND "reve-records"

ReveResults *
reve_results_new (void)
{
  ReveResults self = { reve_record_book_new (), reve_star_book_new () };

  return g_memdup2 (&self, sizeof self);
}

ReveResults *
reve_results_copy (const ReveResults *self)
{
  ReveResults copy = { g_array_copy (self->records), g_array_copy (self->stars) };

  return g_memdup2 (&copy, sizeof copy);
}

void
reve_results_free (ReveResults *self)
{
  g_array_unref (self->records);
  g_array_unref (self->stars);
  g_free (self);
}

gboolean
reve_results_merge (ReveResults *self, const ReveResults *other)
{
  gboolean has_new_records = reve_record_book_merge (self->records, other->records);

  return reve_star_book_merge (self->stars, other->stars) || has_new_records;
}

GBytes *
reve_results_write (const ReveResults *self)
{
  GString *text = g_string_new (NULL);

  reve_fields_write_number (text, KIND, REVE_RESULTS_VERSION);
  g_string_append_c (text, '\n');

  for (guint i = 0; i < self->stars->len; i++) {
    reve_finish_write (&g_array_index (self->stars, ReveFinish, i), text);
    g_string_append_c (text, '\n');
  }

  for (guint i = 0; i < self->records->len; i++) {
    reve_record_write (&g_array_index (self->records, RevePuzzleRecord, i), text);
    g_string_append_c (text, '\n');
  }

  return reve_fields_write_end (text);
}

/* Format 1 is older than the levels, and had these three in New Game. Its aided records earn no
 * star, because they do not say whether Auto Solve made them. */
static void
carry_challenges_over (ReveResults *self)
{
  guint n_levels = 0;
  const ReveLevel *levels = reve_levels_get_all (&n_levels);

  for (const ReveLevel *level = levels; level < levels + n_levels; level++) {
    const RevePuzzleRecord *record =
      reve_level_is_dudeneys (level) ? reve_record_book_find (self->records, &level->puzzle, FALSE)
                                     : NULL;

    if (record)
      reve_star_book_add (self->stars,
                          (ReveFinish){ { REVE_ORIGIN_LEVEL, level->id },
                                        reve_stars_for_moves (record->n_moves, level->par),
                                        record->n_moves });
  }
}

static void
read_entry (ReveResults *self, ReveFields *fields)
{
  if (reve_fields_next_is (fields, REVE_FINISH_FIELD)) {
    ReveFinish finish = reve_finish_read (fields);

    if (!fields->error)
      reve_star_book_add (self->stars, finish);
  } else {
    RevePuzzleRecord record = reve_record_read (fields);

    if (!fields->error)
      g_array_append_val (self->records, record);
  }
}

/* Takes the error, if it is the first, and goes on at the entry after the one that began here. */
static void
skip_entry (ReveFields *fields, ReveFields beginning, GError **first_error)
{
  if (!*first_error)
    *first_error = g_steal_pointer (&fields->error);

  g_clear_error (&fields->error);
  *fields = beginning;
  reve_fields_skip_to (fields,
                       (const char *[]){ REVE_RECORD_FIELD, REVE_FINISH_FIELD, "end", NULL });
}

gboolean
reve_results_read (ReveResults *self, GBytes *text, GError **error)
{
  g_autoptr (ReveResults) entries = reve_results_new ();
  GError *first_error = NULL;
  ReveFields fields;

  reve_fields_begin (&fields, text, KIND, REVE_RESULTS_VERSION);
  while (reve_fields_have_more (&fields)) {
    ReveFields beginning = fields;

    read_entry (entries, &fields);
    if (fields.error)
      skip_entry (&fields, beginning, &first_error);
  }

  if (fields.version == 1)
    carry_challenges_over (entries);

  reve_results_merge (self, entries);
  if (reve_fields_finish (&fields, first_error ? NULL : &first_error) && !first_error)
    return TRUE;

  g_propagate_error (error, first_error);
  return FALSE;
}
