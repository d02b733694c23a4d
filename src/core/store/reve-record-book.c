#include "config.h"

#include "core/store/reve-record-book.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-frame-stewart.h"
#include "core/store/reve-saved-game.h"

GArray *
reve_record_book_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (RevePuzzleRecord));
}

static RevePuzzle
puzzle_on_record (const RevePuzzle *puzzle)
{
  if (reve_puzzle_is_classic (puzzle))
    return reve_puzzle_classic (puzzle->start.n_pegs, puzzle->start.n_disks);

  return *puzzle;
}

static RevePuzzleRecord *
find (GArray *book, const RevePuzzle *puzzle, gboolean aided)
{
  RevePuzzle wanted = puzzle_on_record (puzzle);

  for (guint i = 0; i < book->len; i++) {
    RevePuzzleRecord *record = &g_array_index (book, RevePuzzleRecord, i);

    if (!record->aided == !aided && reve_puzzle_equal (&record->puzzle, &wanted))
      return record;
  }

  return NULL;
}

const RevePuzzleRecord *
reve_record_book_find (GArray *book, const RevePuzzle *puzzle, gboolean aided)
{
  return find (book, puzzle, aided);
}

static ReveBounds
bounds_without_search (const RevePuzzle *puzzle)
{
  int n_pegs = puzzle->start.n_pegs;
  int n_disks = puzzle->start.n_disks;

  if (!reve_puzzle_is_classic (puzzle))
    return (ReveBounds){ 1, G_MAXUINT64 };

  guint64 length = reve_frame_stewart_length (n_pegs, n_disks);

  return (ReveBounds){ reve_frame_stewart_is_proven (n_pegs, n_disks) ? length : 1, length };
}

static gboolean
judge (RevePuzzleRecord *record, ReveBounds bounds)
{
  gboolean was_perfect = record->perfect;

  if (record->n_moves == bounds.lower_bound)
    record->perfect = TRUE;
  else if (record->n_moves > bounds.length)
    record->perfect = FALSE;

  return record->perfect != was_perfect;
}

/* Takes over whatever is better in another record of the same puzzle. */
static gboolean
improve (RevePuzzleRecord *record, const RevePuzzleRecord *other)
{
  RevePuzzleRecord before = *record;

  if (other->n_moves < record->n_moves) {
    record->n_moves = other->n_moves;
    record->perfect = other->perfect;
  } else if (other->n_moves == record->n_moves) {
    record->perfect |= other->perfect;
  }

  if (other->clock_ms != 0 && (record->clock_ms == 0 || other->clock_ms < record->clock_ms))
    record->clock_ms = other->clock_ms;
  if (record->seed == 0)
    record->seed = other->seed;
  if (record->origin.kind == REVE_ORIGIN_NONE)
    record->origin = other->origin;

  return record->n_moves != before.n_moves || record->perfect != before.perfect ||
         record->clock_ms != before.clock_ms || record->seed != before.seed ||
         record->origin.kind != before.origin.kind;
}

void
reve_record_book_add_win (GArray *book, const ReveGameState *game)
{
  const RevePuzzle *puzzle = reve_timeline_get_puzzle (game->timeline);
  const RevePuzzleRecord *old = find (book, puzzle, game->aided);
  RevePuzzleRecord best = {
    .puzzle = puzzle_on_record (puzzle),
    .seed = game->seed,
    .origin = game->origin,
    .aided = game->aided,
    .n_moves = game->cursor,
    .clock_ms = game->clock_ms,
  };

  if (reve_puzzle_starts_solved (puzzle))
    return;

  if (old) {
    improve (&best, old);
    g_array_remove_index (book, old - &g_array_index (book, RevePuzzleRecord, 0));
  }

  judge (&best, bounds_without_search (puzzle));
  g_array_append_val (book, best);
}

gboolean
reve_record_book_judge (GArray *book, const RevePuzzle *puzzle, ReveBounds bounds)
{
  gboolean changed = FALSE;

  for (gboolean aided = FALSE; aided <= TRUE; aided++) {
    RevePuzzleRecord *record = find (book, puzzle, aided);

    changed |= record && judge (record, bounds);
  }

  return changed;
}

static guint
hash_record (gconstpointer data)
{
  const RevePuzzle *puzzle = &((const RevePuzzleRecord *) data)->puzzle;
  guint hash = 0;

  for (int peg = 0; peg < puzzle->start.n_pegs; peg++) {
    hash = hash * 1009 + g_int64_hash (&puzzle->start.pegs[peg]);
    hash = hash * 1009 + g_int64_hash (&puzzle->goal.pegs[peg]);
  }

  return hash;
}

static gboolean
records_compete (gconstpointer a, gconstpointer b)
{
  const RevePuzzleRecord *first = a;
  const RevePuzzleRecord *second = b;

  return !first->aided == !second->aided && reve_puzzle_equal (&first->puzzle, &second->puzzle);
}

gboolean
reve_record_book_merge (GArray *book, GArray *other)
{
  g_autoptr (GHashTable) known = g_hash_table_new (hash_record, records_compete);
  guint length = book->len;
  gboolean changed = FALSE;

  /* The table points into the book, which therefore must not move as it grows. */
  g_array_set_size (book, length + other->len);
  for (guint i = 0; i < length; i++)
    g_hash_table_add (known, &g_array_index (book, RevePuzzleRecord, i));

  for (guint i = 0; i < other->len; i++) {
    const RevePuzzleRecord *theirs = &g_array_index (other, RevePuzzleRecord, i);
    RevePuzzleRecord *ours = g_hash_table_lookup (known, theirs);

    if (ours) {
      changed |= improve (ours, theirs);
    } else {
      ours = &g_array_index (book, RevePuzzleRecord, length++);
      *ours = *theirs;
      g_hash_table_add (known, ours);
      changed = TRUE;
    }
  }

  g_array_set_size (book, length);
  return changed;
}

void
reve_record_write (const RevePuzzleRecord *self, GString *text)
{
  reve_fields_write_puzzle (text, &self->puzzle);
  reve_fields_write_number (text, "seed", self->seed);
  reve_fields_write_origin (text, "origin", self->origin);
  reve_fields_write_flag (text, "aided", self->aided);
  reve_fields_write_number (text, "moves", self->n_moves);
  reve_fields_write_number (text, "clock", MIN (self->clock_ms, REVE_MAX_CLOCK_MS));
  reve_fields_write_flag (text, "perfect", self->perfect);
}

RevePuzzleRecord
reve_record_read (ReveFields *fields)
{
  RevePuzzle puzzle = reve_fields_read_puzzle (fields);
  ReveBounds bounds = bounds_without_search (&puzzle);
  RevePuzzleRecord record = { .puzzle = puzzle_on_record (&puzzle) };

  record.seed = reve_fields_read_number (fields, "seed", G_MAXUINT32);
  if (reve_fields_next_is (fields, "origin"))
    record.origin = reve_fields_read_origin (fields, "origin");

  record.aided = reve_fields_read_flag (fields, "aided");
  record.n_moves = reve_fields_read_number (fields, "moves", REVE_MAX_MOVES);
  if (record.n_moves < bounds.lower_bound)
    reve_fields_refuse (fields, _ ("The puzzle cannot be solved in so few moves"));

  record.clock_ms = reve_fields_read_number (fields, "clock", REVE_MAX_CLOCK_MS);
  record.perfect = reve_fields_read_flag (fields, "perfect");
  judge (&record, bounds);
  return record;
}
