#include "config.h"

#include "core/store/reve-list-writer.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-notation.h"
#include "core/puzzle/reve-words.h"
#include "core/text/reve-json.h"

#define CHUNK_BYTES 32768
#define JSON_MOVES_PER_LINE 8
#define N_DIFFERENT_MOVES (REVE_MAX_DISKS * REVE_MAX_PEGS * REVE_MAX_PEGS)

typedef enum {
  OUTCOME_BEST_KNOWN,
  OUTCOME_SOLVED,
  OUTCOME_UNFINISHED,
} Outcome;

typedef struct {
  GOutputStream *stream;
  GCancellable *cancellable;
  ReveListFormat format;
  const RevePuzzle *puzzle;
  ReveBounds bounds;
  Outcome outcome;

  GString *chunk;
  ReveJson json;
  guint64 n_written;
  char **spellings; /* of each move met so far: formatting one costs more than all the rest */
} Writer;

static void
writer_clear (Writer *self)
{
  for (int i = 0; i < N_DIFFERENT_MOVES; i++)
    g_free (self->spellings[i]);
  g_free (self->spellings);
  g_string_free (self->chunk, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Writer, writer_clear)

static void
begin_json (Writer *self)
{
  ReveJson *json = &self->json;
  gboolean is_solved = self->outcome != OUTCOME_UNFINISHED;

  json->text = self->chunk;
  reve_json_open (json, NULL, '{');
  reve_json_add_puzzle (json, self->puzzle);
  reve_json_add_number (json, "length", self->bounds.length);
  reve_json_add_number_or_null (json, "lower_bound", is_solved, self->bounds.lower_bound);
  reve_json_wrap (json);
  reve_json_add_boolean (json, "proven", is_solved && reve_bounds_are_proven (self->bounds));
  if (!is_solved)
    reve_json_add_boolean (json, "solved", FALSE);
  reve_json_open (json, "moves", '[');
}

static void
begin (Writer *self)
{
  g_autofree char *puzzle = reve_puzzle_to_string (self->puzzle);

  self->chunk = g_string_sized_new (CHUNK_BYTES);
  self->spellings = g_new0 (char *, N_DIFFERENT_MOVES);

  switch (self->format) {
  case REVE_LIST_TEXT:
    /* Translators: the first line of a move list. %s is a puzzle, such as 2,1///:///2,1. */
    g_string_append_printf (self->chunk, _ ("Puzzle %s"), puzzle);
    g_string_append_c (self->chunk, '\n');
    break;
  case REVE_LIST_JSON:
    begin_json (self);
    break;
  case REVE_LIST_CSV:
    g_string_append (self->chunk, "move,disk,from,to\n");
    break;
  }
}

/* All of a move's text that follows its number. */
static char *
spell_move (ReveListFormat format, ReveMove move)
{
  if (format == REVE_LIST_CSV)
    return g_strdup_printf (",%d,%d,%d\n", move.disk + 1, move.from + 1, move.to + 1);

  g_autofree char *sentence = reve_describe_move (move, REVE_PEGS_NUMBERED);

  return g_strconcat (". ", sentence, "\n", NULL);
}

static gboolean
send_chunk (Writer *self, GError **error)
{
  /* A stream in memory never looks at the cancellable. */
  gboolean sent = !g_cancellable_set_error_if_cancelled (self->cancellable, error) &&
                  g_output_stream_write_all (self->stream, self->chunk->str, self->chunk->len, NULL,
                                             self->cancellable, error);

  g_string_truncate (self->chunk, 0);
  return sent;
}

static void
append_line (Writer *self, ReveMove move)
{
  char **spelling =
    &self->spellings[(move.disk * REVE_MAX_PEGS + move.from) * REVE_MAX_PEGS + move.to];

  if (!*spelling)
    *spelling = spell_move (self->format, move);

  reve_append_number (self->chunk, self->n_written + 1);
  g_string_append (self->chunk, *spelling);
}

static gboolean
write_move (Writer *self, ReveMove move, GError **error)
{
  if (self->n_written > 0 && self->n_written % JSON_MOVES_PER_LINE == 0)
    reve_json_wrap (&self->json);

  if (self->format == REVE_LIST_JSON)
    reve_json_add_move (&self->json, move);
  else
    append_line (self, move);

  self->n_written++;
  return self->chunk->len < CHUNK_BYTES || send_chunk (self, error);
}

static char *
describe_outcome (Outcome outcome, ReveBounds bounds)
{
  g_autofree char *length = reve_count_to_string (bounds.length);
  g_autofree char *lower_bound = reve_count_to_string (bounds.lower_bound);
  gulong plural = reve_count_to_plural (bounds.length);

  if (outcome == OUTCOME_UNFINISHED)
    return g_strdup_printf (
      ngettext ("%s move, goal not reached", "%s moves, goal not reached", plural), length);
  if (reve_bounds_are_proven (bounds))
    return g_strdup_printf (
      ngettext ("%s move, proven shortest", "%s moves, proven shortest", plural), length);
  if (outcome == OUTCOME_BEST_KNOWN)
    return g_strdup_printf (ngettext ("%s move, best known; no route has fewer than %s",
                                      "%s moves, best known; no route has fewer than %s", plural),
                            length, lower_bound);
  if (bounds.lower_bound > 0)
    return g_strdup_printf (ngettext ("%s move; no route has fewer than %s",
                                      "%s moves; no route has fewer than %s", plural),
                            length, lower_bound);

  return reve_describe_length (bounds.length);
}

static gboolean
finish (Writer *self, GError **error)
{
  if (self->format == REVE_LIST_TEXT) {
    g_autofree char *verdict = describe_outcome (self->outcome, self->bounds);

    g_string_append_printf (self->chunk, "%s\n", verdict);
  } else if (self->format == REVE_LIST_JSON) {
    reve_json_close (&self->json, ']');
    reve_json_close (&self->json, '}');
  }

  return send_chunk (self, error);
}

gboolean
reve_list_write_route (GOutputStream *stream,
                       ReveListFormat format,
                       const RevePuzzle *puzzle,
                       const ReveRoute *route,
                       guint64 lower_bound,
                       GCancellable *cancellable,
                       GError **error)
{
  ReveBounds bounds = { lower_bound, reve_route_get_length (route) };
  g_auto (Writer) writer = { stream, cancellable, format, puzzle, bounds, OUTCOME_BEST_KNOWN };
  ReveRouteIter iter;
  ReveMove move;

  begin (&writer);
  reve_route_iter_init (&iter, route);
  while (reve_route_iter_next (&iter, &move))
    if (!write_move (&writer, move, error))
      return FALSE;

  return finish (&writer, error);
}

gboolean
reve_list_write_timeline (GOutputStream *stream,
                          ReveListFormat format,
                          const ReveTimeline *timeline,
                          guint n_moves,
                          guint64 lower_bound,
                          GCancellable *cancellable,
                          GError **error)
{
  g_return_val_if_fail (n_moves <= reve_timeline_get_length (timeline), FALSE);

  const RevePuzzle *puzzle = reve_timeline_get_puzzle (timeline);
  RevePosition end = reve_timeline_get_position (timeline, n_moves);
  Outcome outcome = reve_position_equal (&end, &puzzle->goal) ? OUTCOME_SOLVED : OUTCOME_UNFINISHED;
  g_auto (Writer) writer = {
    stream, cancellable, format, puzzle, { lower_bound, n_moves }, outcome
  };

  begin (&writer);
  for (guint i = 0; i < n_moves; i++)
    if (!write_move (&writer, reve_timeline_get_move (timeline, i), error))
      return FALSE;

  return finish (&writer, error);
}
