#include "config.h"

#include "core/open/reve-opening.h"

#include <glib/gi18n.h>

#include "core/generate/reve-daily-result.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"
#include "core/store/reve-progress-file.h"
#include "core/store/reve-saved-game.h"
#include "core/text/reve-text.h"

#define LONGEST_PUZZLE 4096

/* One line with at least two slashes, perhaps quoted or after a word such as "Puzzle". A list of a
 * single move has no slashes, so a mistyped disk can get the puzzle reader's message. */
#define PUZZLE_PATTERN                                                                             \
  "^\\s*(?:\\pL+:?\\h+)?[\"'`]?((?:[^/\\v\"'`\\[{]*+/){2,}[^/\\v\"'`]*+)[\"'`]?\\s*$"

void
reve_opening_free (ReveOpening *self)
{
  g_clear_pointer (&self->game, reve_game_state_free);
  g_clear_pointer (&self->marking, reve_marking_free);
  g_free (self);
}

static char *
find_puzzle (GBytes *text)
{
  gsize length;
  const char *data = g_bytes_get_data (text, &length);

  if (length == 0 || length > LONGEST_PUZZLE || !g_utf8_validate_len (data, length, NULL))
    return NULL;

  g_autoptr (GRegex) pattern = g_regex_new (PUZZLE_PATTERN, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match_full (pattern, data, (gssize) length, 0, 0, &match, NULL))
    return NULL;

  return g_match_info_fetch (match, 1);
}

ReveGameState *
reve_game_state_new_for_list (const ReveCheckedList *list)
{
  ReveGameState *game = reve_game_state_new_take (reve_timeline_copy (list->timeline));

  game->aided = TRUE;
  if (list->fault)
    game->cursor = reve_timeline_get_length (game->timeline);

  return game;
}

static ReveMarking *
mark (GBytes *text,
      const ReveListOptions *options,
      const ReveAssignment *assignment,
      GCancellable *cancellable)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);
  g_autoptr (ReveMarker) marker = reve_marker_new (assignment->requires_shortest);
  ReveListOptions held = *options;

  reve_assignment_apply (assignment, &held);
  return reve_marker_mark (marker, stream, &held, cancellable);
}

ReveOpening *
reve_opening_read (GBytes *bytes,
                   const ReveListOptions *options,
                   const ReveAssignment *assignment,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (GBytes) text = reve_text_decode (bytes, error);

  if (!text)
    return NULL;

  g_autoptr (ReveOpening) self = g_new0 (ReveOpening, 1);
  g_autofree char *puzzle_text = find_puzzle (text);
  RevePuzzle puzzle;

  if (reve_saved_game_recognize (text)) {
    self->game = reve_saved_game_read (text, error);
  } else if (reve_progress_recognize (text)) {
    reve_refuse (error, _ ("This is exported progress. Import it on the Puzzles page"));
  } else if (reve_daily_result_recognize (text, &self->day)) {
    return g_steal_pointer (&self);
  } else if (puzzle_text) {
    if (reve_puzzle_parse (puzzle_text, &puzzle, error))
      self->game = reve_game_state_new (&puzzle);
  } else {
    self->marking = mark (text, options, assignment, cancellable);
    if (!self->marking->list)
      return g_steal_pointer (&self);

    self->game = reve_game_state_new_for_list (self->marking->list);
  }

  if (!self->game)
    return NULL;

  const RevePosition *start = &reve_timeline_get_puzzle (self->game->timeline)->start;

  if (!reve_game_check_size (start->n_pegs, start->n_disks,
                             reve_timeline_get_puzzle (self->game->timeline)->rules, error))
    return NULL;

  return g_steal_pointer (&self);
}
