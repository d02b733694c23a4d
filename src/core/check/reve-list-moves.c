#include "config.h"

#include "core/check/reve-list-moves.h"

#include <glib/gi18n.h>

#include "core/check/reve-list-facts.h"
#include "core/game/reve-timeline.h"
#include "core/puzzle/reve-error.h"

#define LONGEST_DRAWING 32

typedef struct {
  ReveMoves *result;
  ReveTranscript *transcript;
  const ReveListOptions *options;
  const ReveWordingRole *list; /* of the last move */
  ReveGap gap;                 /* since then */
  guint n_in_a_row;            /* moves without a gap */
  guint32 last_step;
  guint last_line;
  guint last_uses[REVE_UNSAID_PEG + 1]; /* for each listed peg, the number of a move from 1 */
  GError **error;
} Gathering;

void
reve_moves_clear (ReveMoves *self)
{
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->roles, g_array_unref);
}

/* Boards, drawings and debugging prints, which recur, do not part the lines around them. */
static gboolean
is_transparent (const ReveMoves *self, const ReveEntry *entry)
{
  return reve_wording_is_board (entry->wording) ||
         (entry->wording->id >= REVE_N_FIXED_WORDINGS && entry->wording->count > 2 &&
          !reve_moves_get_role (self, entry)->list);
}

static inline void
widen_gap (Gathering *self, ReveGap gap)
{
  self->gap = MAX (self->gap, gap);
}

static gboolean
add (Gathering *self, const ReveEntry *entry, ReveListedMove move)
{
  if (self->result->moves->len == REVE_MAX_MOVES)
    return reve_refuse_too_many_moves (self->error);
  if (move.from == REVE_TOO_LARGE || move.to == REVE_TOO_LARGE)
    return reve_entry_refuse (entry, self->error);
  if (move.disk > REVE_MAX_DISKS && move.disk != REVE_UNSAID_DISK) {
    g_set_error (self->error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
                 _ ("Line %u names a disk beyond the limit of %d"), entry->line, REVE_MAX_DISKS);
    return FALSE;
  }

  widen_gap (self, entry->is_first_element ? REVE_GAP_RESTART
                   : entry->follows_blank  ? REVE_GAP_BLANK
                                           : REVE_GAP_NONE);
  move.gap = self->gap;
  move.begins_line = entry->line != self->last_line;
  self->last_line = entry->line;
  move.is_bracketed = entry->wording->is_element;
  g_array_append_val (self->result->moves, move);
  self->last_uses[move.from] = self->last_uses[move.to] = self->result->moves->len;
  self->n_in_a_row = self->gap > REVE_GAP_BLANK ? 1 : self->n_in_a_row + 1;
  self->gap = REVE_GAP_NONE;
  return TRUE;
}

static gboolean
add_move (Gathering *self,
          const ReveEntry *entry,
          const ReveWordingRole *list,
          ReveColumns columns,
          gboolean is_prompted)
{
  guint32 step = columns.step == REVE_NO_COLUMN ? REVE_NO_VALUE : entry->values[columns.step];
  ReveListedMove move = reve_columns_read (columns, entry->values, entry->offset);

  /* A disk such as -1. */
  if (columns.disk != REVE_NO_COLUMN &&
      entry->values[columns.disk] == REVE_NUMBER_VALUE (REVE_ODD_NUMBER))
    return reve_entry_refuse (entry, self->error);

  /* Steps that count down end with 1 or 0 too. */
  gboolean counts_anew = step <= REVE_NUMBER_VALUE (1) && self->last_step != REVE_NO_VALUE &&
                         step <= self->last_step && self->last_step != step + REVE_NUMBER_VALUE (1);

  widen_gap (self, is_prompted          ? REVE_GAP_PUZZLE
                   : list != self->list ? REVE_GAP_WORDING
                   : counts_anew        ? REVE_GAP_RESTART
                                        : REVE_GAP_NONE);
  move.is_prompted = is_prompted;
  self->list = list;
  self->last_step = step;
  return add (self, entry, move);
}

/* The list whose first move the record is, after a prompt; or NULL. Its second move comes next. */
static const ReveWordingRole *
find_prompted_list (const Gathering *self, const ReveEntry *entry, ReveColumns *columns)
{
  ReveEntry next = *entry;

  if (entry->wording->n_values < 2 || entry->wording->count > REVE_SAMPLE_SIZE)
    return NULL;

  for (int i = 0; i < LONGEST_DRAWING && reve_transcript_next (self->transcript, &next); i++)
    if (next.wording != entry->wording && !is_transparent (self->result, &next))
      break;

  const ReveWordingRole *list = reve_moves_get_role (self->result, &next)->list;

  if (!list)
    return NULL;

  return reve_role_follows_prompt (list, entry->wording, columns) ||
             (list->partner && reve_role_follows_prompt (list->partner, entry->wording, columns))
           ? list
           : NULL;
}

/* A program that goes on from A, B, C to X, Y, Z has begun another run, even without a word. */
static void
part_by_pegs (Gathering *self)
{
  GArray *moves = self->result->moves;
  guint n_pegs = 0;
  guint reach = REVE_MIN_PEGS;

  self->last_uses[REVE_UNSAID_PEG] = 0;
  for (guint peg = 0; peg < REVE_UNSAID_PEG; peg++)
    n_pegs += self->last_uses[peg] > 0;

  for (guint i = 0; n_pegs >= 2 * REVE_MIN_PEGS && i + REVE_MIN_PEGS <= moves->len; i++) {
    ReveListedMove *move = &g_array_index (moves, ReveListedMove, i);

    if (i == reach && move->from != REVE_UNSAID_PEG && move->gap < REVE_GAP_WORDING)
      move->gap = REVE_GAP_PUZZLE;
    reach = MAX (reach, MAX (self->last_uses[move->from], self->last_uses[move->to]));
  }
}

static gboolean
gather_lists (Gathering *self)
{
  guint next_fact = 0;
  guint line = 0;

  self->result->n_lines = self->transcript->n_further_rows;

  for (ReveEntry entry = { 0 }; reve_transcript_next (self->transcript, &entry);) {
    const ReveWordingRole *role = reve_moves_get_role (self->result, &entry);
    ReveColumns columns = role->layout.columns;
    const ReveWordingRole *list =
      role->list ? role->list : find_prompted_list (self, &entry, &columns);

    self->result->n_lines += entry.line != line;
    line = entry.line;
    if (list && !add_move (self, &entry, list, columns, !role->list))
      return FALSE;
    if (list)
      continue;

    /* A board after each move parts nothing, but a new one after several moves does. */
    if (reve_facts_pass (self->transcript, &next_fact, entry.next))
      widen_gap (self, REVE_GAP_PUZZLE);
    else if (!reve_wording_is_board (entry.wording) ||
             (entry.wording->id == REVE_WORDING_BOARD_FIRST && self->n_in_a_row > 1))
      widen_gap (self, REVE_GAP_TEXT);
  }

  part_by_pegs (self);
  return TRUE;
}

/* The start that the options ask for. Without one, a stack that has just lost its smallest disk was
 * whole: some programs draw the board only after each move. */
static RevePosition
find_start (const ReveListOptions *options, const RevePosition *board)
{
  int from = reve_peg_from_place (options->from);
  int below = board->n_disks > 1 ? reve_position_peg_of (board, 1) : REVE_NO_PEG;

  if (options->start.n_pegs == board->n_pegs && options->start.n_disks == board->n_disks)
    return options->start;
  if (!reve_list_options_leave_open (options, options->from) && from < board->n_pegs)
    return reve_position_tower (board->n_pegs, board->n_disks, MAX (from, 0));
  if (below != REVE_NO_PEG && board->pegs[below] == reve_disks_first (board->n_disks) - 1)
    return reve_position_tower (board->n_pegs, board->n_disks, below);

  return *board;
}

/* A first board that is not the start is a move from there, and its fact becomes the start. */
static gboolean
add_first_board (Gathering *self, const ReveEntry *entry)
{
  GArray *facts = self->transcript->facts;
  RevePosition *board = NULL;
  ReveDisks moved = 0;

  for (guint i = 0; i < facts->len; i++)
    if (g_array_index (facts, ReveFact, i).offset == entry->offset &&
        g_array_index (facts, ReveFact, i).kind != REVE_FACT_STATED)
      board = &g_array_index (facts, ReveFact, i).puzzle.start;

  if (!board)
    return TRUE;

  RevePosition start = find_start (self->options, board);

  for (int peg = 0; peg < board->n_pegs; peg++)
    moved |= start.pegs[peg] ^ board->pegs[peg];
  if (moved == 0)
    return TRUE;

  int disk = reve_disks_smallest (moved);
  ReveListedMove move = { entry->offset, reve_position_peg_of (&start, disk) + 1,
                          reve_position_peg_of (board, disk) + 1, disk + 1,
                          .is_leap = reve_disks_count (moved) > 1 };

  *board = start;
  self->result->starts_after_a_move = TRUE;
  return add (self, entry, move);
}

static gboolean
add_board (Gathering *self, const ReveEntry *entry)
{
  switch (entry->wording->id) {
  case REVE_WORDING_BOARD_MOVE:
    return add (self, entry,
                reve_columns_read ((ReveColumns){ .disk = 0, 1, 2 }, entry->values, entry->offset));
  case REVE_WORDING_BOARD_LEAP:
    return add (self, entry, (ReveListedMove){ entry->offset, 1, 1, 1, .is_leap = TRUE });
  case REVE_WORDING_BOARD_FIRST:
    widen_gap (self, REVE_GAP_PUZZLE);
    return add_first_board (self, entry);
  case REVE_WORDING_BOARD_BROKEN:
    return reve_refuse (self->error,
                        _ ("Line %u looks like a board but does not show every peg and every disk "
                           "once"),
                        entry->line);
  case REVE_WORDING_BOARD:
    return TRUE;
  default:
    self->result->n_lines++;
    return TRUE;
  }
}

static gboolean
has_capital_pegs (const ReveWordingRole *role)
{
  const RevePhrase *phrase = &role->wording->phrase;
  const ReveColumns *columns = &role->layout.columns;

  for (int i = 0, index = 0; i < phrase->length;
       index += reve_token_is_value (&phrase->tokens[i++]))
    if (reve_token_is_value (&phrase->tokens[i]) && phrase->tokens[i].is_capital &&
        (index == columns->from || index == columns->to))
      return TRUE;

  return FALSE;
}

/* “3  |  1”, in a text that also has rows of nothing but bars. */
static gboolean
is_row_of_drawing (const ReveTranscript *transcript, const ReveWording *wording)
{
  return transcript->n_bare_pegs > 1 && wording->id >= REVE_N_FIXED_WORDINGS &&
         reve_wording_is_bare (wording) && strchr (wording->phrase.text, '|');
}

gboolean
reve_moves_gather (ReveMoves *self,
                   ReveTranscript *transcript,
                   const ReveListOptions *options,
                   GError **error)
{
  Gathering gathering = { self, transcript, options, .error = error };
  gboolean has_list = FALSE;

  self->roles = reve_roles_find (transcript, options);
  self->moves = g_array_sized_new (FALSE, FALSE, sizeof (ReveListedMove), REVE_SAMPLE_SIZE);
  for (guint id = 0; id < self->roles->len; id++) {
    const ReveWordingRole *role = &g_array_index (self->roles, ReveWordingRole, id);

    if (role->list) {
      transcript->has_capital_pegs |= has_capital_pegs (role);
      has_list |= !is_row_of_drawing (transcript, role->wording);
      self->open_layout = role->layout.rivals[0] ? &role->layout : self->open_layout;
    }
  }

  if (has_list)
    return gather_lists (&gathering);
  if (transcript->n_bare_pegs > 1)
    return reve_refuse (
      error, _ ("The text draws the pegs upright and names no moves; drawings are not read"));

  self->open_layout = NULL;
  transcript->has_capital_pegs = transcript->board_labels[0].is_capital;
  self->is_boards = reve_transcript_get_wording (transcript, REVE_WORDING_BOARD_MOVE)->count > 0;
  for (ReveEntry entry = { 0 }; self->is_boards && reve_transcript_next (transcript, &entry);)
    if (!add_board (&gathering, &entry))
      return FALSE;

  return TRUE;
}
