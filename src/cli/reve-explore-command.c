#include "config.h"

#include <glib/gi18n.h>

#include "cli/reve-commands.h"
#include "cli/reve-console.h"
#include "cli/reve-options.h"
#include "cli/reve-watch.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"
#include "core/puzzle/reve-words.h"
#include "core/text/reve-json.h"

#define CHUNK_BYTES 32768

/* All that the table says about the puzzle. The arrays are the table's. */
typedef struct {
  const RevePuzzle *puzzle;
  guint64 distance;
  ReveRouteCount routes;
  ReveMove best_moves[REVE_MAX_LEGAL_MOVES];
  guint n_best_moves;
  const guint64 *layer_sizes;
  gsize n_layers;
  const RevePosition *farthest;
  guint n_farthest;
} Findings;

static gboolean
read_findings (Findings *self, const ReveDistanceTable *table)
{
  self->puzzle = reve_distance_table_get_puzzle (table);

  const RevePosition *start = &self->puzzle->start;

  self->distance = reve_distance_table_get_distance (table, start);
  self->n_best_moves = reve_distance_table_list_best_moves (table, start, self->best_moves);
  self->layer_sizes = reve_distance_table_get_layer_sizes (table, &self->n_layers);
  self->farthest = reve_distance_table_get_farthest (table, &self->n_farthest);
  return reve_distance_table_count_routes (table, start, G_MAXUINT64, &self->routes);
}

/* Three pegs in a row have millions of distances, so the text is written as it grows. */
static gboolean
write_if_long (GString *text, GError **error)
{
  if (text->len < CHUNK_BYTES)
    return TRUE;
  if (!reve_console_write (text->str, error))
    return FALSE;

  g_string_truncate (text, 0);
  return TRUE;
}

static gboolean
write_json (const Findings *self, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  ReveJson json = { text };

  reve_json_open (&json, NULL, '{');
  reve_json_add_puzzle (&json, self->puzzle);
  reve_json_add_number (&json, "distance", self->distance);
  reve_json_add_number_or_null (&json, "routes", !self->routes.is_more, self->routes.count);
  reve_json_wrap (&json);

  reve_json_open (&json, "best_moves", '[');
  for (guint i = 0; i < self->n_best_moves; i++)
    reve_json_add_move (&json, self->best_moves[i]);
  reve_json_close (&json, ']');

  reve_json_open (&json, "positions", '[');
  for (gsize i = 0; i < self->n_layers; i++) {
    reve_json_add_number (&json, NULL, self->layer_sizes[i]);
    if (!write_if_long (text, error))
      return FALSE;
  }
  reve_json_close (&json, ']');

  reve_json_open (&json, "farthest", '[');
  for (guint i = 0; i < self->n_farthest; i++)
    reve_json_add_position (&json, NULL, &self->farthest[i]);
  reve_json_close (&json, ']');

  reve_json_close (&json, '}');
  return reve_console_write (text->str, error);
}

static void
append_summary (GString *text, const Findings *self)
{
  g_autofree char *puzzle = reve_puzzle_to_string (self->puzzle);
  g_autofree char *distance = reve_count_to_string (self->distance);
  g_autofree char *routes = reve_count_to_string (self->routes.count);

  g_string_append_printf (text, _ ("Puzzle %s"), puzzle);
  g_string_append_c (text, '\n');
  g_string_append_printf (text, _ ("Fewest moves: %s"), distance);
  g_string_append_c (text, '\n');
  g_string_append_printf (
    text, self->routes.is_more ? _ ("Shortest routes: more than %s") : _ ("Shortest routes: %s"),
    routes);
  g_string_append_c (text, '\n');

  if (self->n_best_moves > 0)
    g_string_append_printf (text, "\n%s\n", _ ("Best first moves:"));
  for (guint i = 0; i < self->n_best_moves; i++) {
    g_autofree char *move = reve_describe_move (self->best_moves[i], REVE_PEGS_NUMBERED);

    g_string_append_printf (text, "  %s\n", move);
  }
}

static void
append_farthest (GString *text, const Findings *self)
{
  guint64 n_farthest = self->layer_sizes[self->n_layers - 1];
  g_autofree char *distance = reve_describe_length (self->n_layers - 1);
  g_autofree char *n_left_out = reve_count_to_string (n_farthest - self->n_farthest);

  g_string_append_c (text, '\n');
  /* Translators: %s is a number of moves, as in "130 moves". */
  g_string_append_printf (text, _ ("Farthest from the goal, at %s:"), distance);
  g_string_append_c (text, '\n');

  for (guint i = 0; i < self->n_farthest; i++) {
    g_autofree char *position = reve_position_to_string (&self->farthest[i]);

    g_string_append_printf (text, "  %s\n", position);
  }

  if (n_farthest > self->n_farthest) {
    /* Translators: ends a list of positions that is cut short. */
    g_string_append_printf (text, _ ("Not listed: %s"), n_left_out);
    g_string_append_c (text, '\n');
  }
}

static gboolean
write_text (const Findings *self, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_summary (text, self);
  g_string_append_printf (text, "\n%s\n", _ ("Positions at each distance from the goal:"));
  for (gsize i = 0; i < self->n_layers; i++) {
    g_autofree char *count = reve_count_to_string (self->layer_sizes[i]);

    g_string_append_printf (text, "%5" G_GSIZE_FORMAT "  %s\n", i, count);
    if (!write_if_long (text, error))
      return FALSE;
  }

  append_farthest (text, self);
  return reve_console_write (text->str, error);
}

static ReveExit
explore (const RevePuzzle *puzzle, const ReveOptions *options, GError **error)
{
  g_autoptr (ReveWatch) watch = reve_watch_new ();
  ReveBudget budget = {
    g_get_monotonic_time () + (gint64) (options->limits.seconds * G_TIME_SPAN_SECOND),
    reve_watch_begin (watch),
    options->limits.bytes,
  };
  g_autoptr (ReveDistanceTable) table = reve_distance_table_new (puzzle, &budget);
  Findings findings;
  gboolean is_complete = table && read_findings (&findings, table);

  if (reve_watch_end (watch))
    return REVE_EXIT_INTERRUPTED;

  if (!is_complete) {
    g_set_error_literal (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
                         reve_budget_is_over (&budget)
                           ? _ ("The time limit came before every position was looked at")
                           : _ ("This puzzle has too many positions for the memory limit; use "
                                "fewer disks, or raise --memory-limit"));
    return REVE_EXIT_TROUBLE;
  }

  return (options->format == REVE_LIST_JSON ? write_json : write_text) (&findings, error)
           ? REVE_EXIT_DONE
           : REVE_EXIT_TROUBLE;
}

ReveExit
reve_explore_command (char **arguments, GError **error)
{
  const ReveSyntax syntax = {
    REVE_TAKES_SIZE | REVE_TAKES_POSITIONS | REVE_TAKES_ANY_TIME | REVE_TAKES_MEMORY |
      REVE_TAKES_JSON,
    _ ("Looks at every position of a puzzle. Prints the number of shortest routes, every\n"
       "best first move, how many positions lie at each distance, and the farthest ones."),
  };
  ReveOptions options;
  RevePuzzle puzzle;

  if (!reve_options_parse (&options, &syntax, arguments, error) ||
      !reve_options_get_puzzle (&options, &puzzle, error))
    return REVE_EXIT_TROUBLE;

  return explore (&puzzle, &options, error);
}
