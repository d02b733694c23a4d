#include "config.h"

#include "core/store/reve-results.h"

#include <glib/gi18n.h>

#include "core/game/reve-stars.h"
#include "core/generate/reve-levels.h"
#include "core/puzzle/reve-error.h"

#define KIND "reve-records"
#define STACK_FIELD "stack"

ReveResults *
reve_results_new (void)
{
  ReveResults self = { reve_record_book_new (), reve_star_book_new () };

  return g_memdup2 (&self, sizeof self);
}

ReveResults *
reve_results_copy (const ReveResults *self)
{
  ReveResults copy = *self;

  copy.records = g_array_copy (self->records);
  copy.stars = g_array_copy (self->stars);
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
  gboolean changed = reve_record_book_merge (self->records, other->records);

  changed |= reve_star_book_merge (self->stars, other->stars);
  changed |= reve_learned_stacks_merge (&self->stacks, &other->stacks);
  return changed;
}

GBytes *
reve_results_write (const ReveResults *self)
{
  GString *text = g_string_new (NULL);

  reve_fields_write_number (text, KIND, REVE_RESULTS_VERSION);
  g_string_append_c (text, '\n');

  for (int n_pegs = REVE_MIN_PEGS; n_pegs <= REVE_MAX_PEGS; n_pegs++)
    for (int n_disks = 1; n_disks <= REVE_MAX_DISKS; n_disks++)
      if (reve_learned_stacks_has (&self->stacks, n_pegs, n_disks))
        g_string_append_printf (text, STACK_FIELD " %d\npegs %d\n\n", n_disks, n_pegs);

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

/* Before format 3, only the records told of the stacks that were learned and the Quick Games that
 * were won. */
static void
carry_records_over (ReveResults *self)
{
  for (guint i = 0; i < self->records->len; i++) {
    const RevePuzzleRecord *record = &g_array_index (self->records, RevePuzzleRecord, i);
    ReveFinish finish = reve_finish_of (record->origin, &record->puzzle);

    if (record->aided)
      continue;

    finish.n_stars = record->perfect ? REVE_MAX_STARS : 1;
    finish.n_moves = record->n_moves;
    if (record->origin.kind == REVE_ORIGIN_QUICK)
      reve_star_book_add (self->stars, finish);
    if (record->perfect && reve_puzzle_is_classic (&record->puzzle))
      reve_learned_stacks_add_solved (&self->stacks, record->puzzle.start.n_pegs,
                                      record->puzzle.start.n_disks);
  }
}

static void
read_stack (ReveResults *self, ReveFields *fields)
{
  int n_disks = (int) reve_fields_read_number (fields, STACK_FIELD, REVE_MAX_DISKS);
  int n_pegs = (int) reve_fields_read_number (fields, "pegs", REVE_MAX_PEGS);

  if (n_disks < 1 || n_pegs < REVE_MIN_PEGS)
    reve_fields_refuse (fields, _ ("A stack needs at least one disk and three pegs"));
  else
    reve_learned_stacks_add (&self->stacks, n_pegs, n_disks);
}

static void
read_entry (ReveResults *self, ReveFields *fields)
{
  if (reve_fields_next_is (fields, STACK_FIELD)) {
    read_stack (self, fields);
  } else if (reve_fields_next_is (fields, REVE_FINISH_FIELD)) {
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
  reve_fields_skip_to (
    fields, (const char *[]){ REVE_RECORD_FIELD, REVE_FINISH_FIELD, STACK_FIELD, "end", NULL });
}

gboolean
reve_results_read (ReveResults *self, ReveFields fields, GError **error)
{
  g_autoptr (ReveResults) entries = reve_results_new ();
  GError *first_error = NULL;
  ReveFields start = fields;

  reve_fields_read_header (&fields, KIND, REVE_RESULTS_VERSION);

  /* Without a sound first line the version is unknown, but the entries of all versions read alike.
   */
  if (g_error_matches (fields.error, REVE_ERROR, REVE_ERROR_INVALID)) {
    first_error = fields.error;
    fields = start;
    fields.version = 0;
  }

  while (reve_fields_have_more (&fields)) {
    ReveFields beginning = fields;

    read_entry (entries, &fields);
    if (fields.error)
      skip_entry (&fields, beginning, &first_error);
  }

  if (fields.version <= 1 && entries->stars->len == 0)
    carry_challenges_over (entries);
  if (fields.version <= 2)
    carry_records_over (entries);

  reve_results_merge (self, entries);
  if (reve_fields_finish (&fields, first_error ? NULL : &first_error) && !first_error)
    return TRUE;

  g_propagate_error (error, first_error);
  return FALSE;
}
