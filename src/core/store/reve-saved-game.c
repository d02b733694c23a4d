#include "config.h"

#include "core/store/reve-saved-game.h"

#include <glib/gi18n.h>

#include "core/generate/reve-origin.h"
#include "core/puzzle/reve-words.h"

#define KIND "reve-game"
#define MOVES_IN_A_LINE 24
#define GROUP_FIELD "carry"

static const char *const author_names[] = {
  [REVE_AUTHOR_PLAYER] = "player",
  [REVE_AUTHOR_HINT] = "hint",
  [REVE_AUTHOR_SOLVER] = "solver",
  [REVE_AUTHOR_IMPORT] = "import",
};

static void
write_moves (GString *text, const ReveTimeline *timeline, guint first, guint last)
{
  for (guint i = first; i < last; i++) {
    ReveMove move = reve_timeline_get_move (timeline, i);
    gboolean ends_line = i + 1 == last || (i + 1 - first) % MOVES_IN_A_LINE == 0;

    g_string_append_c (text, '1' + move.from);
    g_string_append_c (text, '1' + move.to);
    g_string_append_c (text, ends_line ? '\n' : ' ');
  }
}

/* A group is the player's alone, so it lies within one run. */
static void
write_runs (GString *text, const ReveTimeline *timeline)
{
  guint n_groups;
  const ReveStretch *groups = reve_timeline_get_groups (timeline, &n_groups);

  for (guint first = 0, last, i = 0; first < reve_timeline_get_length (timeline); first = last) {
    reve_timeline_get_run (timeline, first, NULL, &last);
    g_string_append_printf (text, "%s\n", author_names[reve_timeline_get_author (timeline, first)]);

    for (; i < n_groups && groups[i].first < last; first = groups[i++].last) {
      write_moves (text, timeline, first, groups[i].first);
      reve_fields_write_number (text, GROUP_FIELD, groups[i].last - groups[i].first);
      write_moves (text, timeline, groups[i].first, groups[i].last);
    }
    write_moves (text, timeline, first, last);
  }
}

GBytes *
reve_saved_game_write (const ReveGameState *state)
{
  guint length = reve_timeline_get_length (state->timeline);
  GString *text = g_string_sized_new (length * sizeof "12");

  reve_fields_write_number (text, KIND, REVE_SAVED_GAME_VERSION);
  reve_fields_write_puzzle (text, reve_timeline_get_puzzle (state->timeline));
  reve_fields_write_number (text, "seed", state->seed);
  reve_fields_write_number (text, "clock", MIN (state->clock_ms, REVE_MAX_CLOCK_MS));
  reve_fields_write_flag (text, "aided", state->aided);
  reve_fields_write_flag (text, "coached", state->coached);
  reve_fields_write_flag (text, "auto-solved", state->auto_solved);
  reve_fields_write_origin (text, "origin", state->origin);
  reve_fields_write_flag (text, "hint-moved", state->hint_moved);
  reve_fields_write_number (text, "played", state->played_at);
  reve_fields_write_flag (text, "abandoned", state->abandoned);
  reve_fields_write_flag (text, "won", state->won);
  reve_fields_write_number (text, "moves", length);
  reve_fields_write_number (text, "cursor", state->cursor);

  write_runs (text, state->timeline);
  return reve_fields_write_end (text);
}

gboolean
reve_saved_game_recognize (GBytes *text)
{
  return reve_fields_are_of_kind (text, KIND);
}

static gboolean
is_move (ReveFieldWord word)
{
  return word.length == 2 && word.text[0] >= '1' && word.text[0] <= '9' && word.text[1] >= '1' &&
         word.text[1] <= '9';
}

static gboolean
find_author (ReveFieldWord word, ReveAuthor *author)
{
  for (gsize i = 0; i < G_N_ELEMENTS (author_names); i++) {
    if (reve_word_is (word, author_names[i])) {
      *author = i;
      return TRUE;
    }
  }

  return FALSE;
}

static void
replay (ReveFields *fields, ReveTimeline *timeline, ReveFieldWord word, ReveAuthor author)
{
  const RevePosition *position = reve_timeline_get_end (timeline);
  ReveMove move = reve_position_top_move (position, word.text[0] - '1', word.text[1] - '1');

  if (reve_timeline_append (timeline, move, author) != REVE_MOVE_LEGAL) {
    g_autofree char *number = reve_count_to_string (reve_timeline_get_length (timeline) + 1);
    g_autofree char *reason = reve_describe_refusal (
      position, reve_timeline_get_puzzle (timeline)->rules, move, REVE_PEGS_NUMBERED);

    /* Translators: the number of a move, and a sentence such as "Peg 2 is empty". */
    reve_fields_refuse (fields, _ ("Move %s is illegal: %s"), number, reason);
  }
}

/* Only what a gesture can do: the player takes the disks that move from one peg to another. */
static void
close_group (ReveFields *fields, ReveTimeline *timeline, ReveStretch group)
{
  ReveFootprint footprint = reve_timeline_get_footprint (timeline, group);
  RevePosition before = reve_timeline_get_position (timeline, group.first);
  int from = reve_timeline_get_move (timeline, group.first).from;
  int to = reve_timeline_get_move (timeline, group.last - 1).to;
  ReveDisks carried = before.pegs[from] & reve_timeline_get_end (timeline)->pegs[to];

  if (from == to || carried != footprint.disks || footprint.authors != 1U << REVE_AUTHOR_PLAYER)
    /* Translators: “carry” is a word of a file format and stays as it is. */
    reve_fields_refuse (fields,
                        _ ("The moves of this “carry” do not take one stack to another peg"));
  else
    reve_timeline_group_last (timeline, group.first);
}

static void
read_moves (ReveFields *fields, ReveGameState *state, guint length)
{
  ReveAuthor author = REVE_AUTHOR_PLAYER;
  ReveStretch group = { 0 };

  for (guint n_read = 0; n_read < length && !fields->error;) {
    ReveFields before = *fields;
    ReveFieldWord word = reve_fields_read_word (fields);

    if (is_move (word)) {
      replay (fields, state->timeline, word, author);
      state->aided |= author != REVE_AUTHOR_PLAYER;
      state->hint_moved |= author == REVE_AUTHOR_HINT;
      state->auto_solved |= author == REVE_AUTHOR_SOLVER;
      if (++n_read == group.last && !fields->error)
        close_group (fields, state->timeline, group);
    } else if (reve_word_is (word, GROUP_FIELD) && n_read >= group.last) {
      *fields = before;
      group.first = n_read;
      group.last = n_read + reve_fields_read_number (fields, GROUP_FIELD, length - n_read);
    } else if (reve_word_is (word, "end")) {
      reve_fields_refuse (fields, _ ("The file has fewer moves than it says"));
    } else if (!find_author (word, &author)) {
      reve_fields_refuse (fields, _ ("A move was expected here, as two peg numbers such as 14"));
    }
  }
}

ReveGameState *
reve_saved_game_read_fields (ReveFields *fields)
{
  reve_fields_read_header (fields, KIND, REVE_SAVED_GAME_VERSION);

  RevePuzzle puzzle = reve_fields_read_puzzle (fields);
  ReveGameState *state = reve_game_state_new (&puzzle);

  state->seed = reve_fields_read_number (fields, "seed", G_MAXUINT32);
  state->clock_ms = reve_fields_read_number (fields, "clock", REVE_MAX_CLOCK_MS);
  state->aided = reve_fields_read_flag (fields, "aided");
  if (fields->version >= 2) {
    state->coached = reve_fields_read_flag (fields, "coached");
    state->auto_solved = reve_fields_read_flag (fields, "auto-solved");
    state->origin = reve_fields_read_origin (fields, "origin");
  }

  if (fields->version >= 3) {
    state->hint_moved = reve_fields_read_flag (fields, "hint-moved");
    state->played_at = (gint64) reve_fields_read_number (fields, "played", REVE_MAX_PLAYED_AT);
    state->abandoned = reve_fields_read_flag (fields, "abandoned");
  }

  state->aided |= state->coached || state->hint_moved || state->auto_solved;
  state->won = reve_fields_read_flag (fields, "won");

  guint length = reve_fields_read_number (fields, "moves", REVE_MAX_MOVES);

  state->cursor = reve_fields_read_number (fields, "cursor", length);
  read_moves (fields, state, length);
  return state;
}

ReveGameState *
reve_saved_game_read (GBytes *text, GError **error)
{
  ReveFields fields = reve_fields_of (text);
  g_autoptr (ReveGameState) state = reve_saved_game_read_fields (&fields);

  if (!reve_fields_finish (&fields, error))
    return NULL;

  reve_origin_drop_if_false (state);
  return g_steal_pointer (&state);
}
