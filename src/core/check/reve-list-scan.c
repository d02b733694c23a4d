#include "core/check/reve-list-scan.h"

#include <string.h>

#include "core/check/reve-list-board.h"
#include "core/check/reve-list-facts.h"
#include "core/check/reve-list-table.h"

#define LONGEST_HEADING 6

/* Lines that may be the pegs of one board. They stay in the transcript if they are not. */
typedef struct {
  ReveListBoard board;
  guint32 style;
  ReveFactKind kind;
  ReveEntry first;
  guint length_before;
  guint line_before;
} Rows;

typedef struct {
  ReveTranscript *transcript;
  ReveListSource *source;
  gboolean reads_headers;
  ReveTable table;
  Rows rows;
  RevePosition first_board;
  RevePosition last_board;
  ReveFactKind heading; /* what the line before says of a board on this one */
  ReveListRecord record;
  gboolean is_in_traceback;
  gboolean is_in_list;  /* the last line was worded as others are, so the next is no header */
  gboolean is_overflow; /* the record is a piece of a line that is far too long for a move */
  GError **error;
} Scan;

/* The first entry made of a record takes its flags. */
static ReveEntry
begin_entry (Scan *self)
{
  ReveEntry entry;

  entry.line = self->record.line;
  entry.follows_blank = self->record.follows_blank;
  entry.is_first_element = self->record.is_first_element;
  entry.text = self->record.text;
  entry.length = self->record.length;
  entry.span.start = reve_list_source_tell (self->source, entry.text);
  entry.span.end = entry.span.start + entry.length;
  return entry;
}

static gboolean
append (Scan *self, const ReveEntry *entry)
{
  self->record.follows_blank = self->record.is_first_element = FALSE;
  self->is_in_list = entry->wording->id >= REVE_N_FIXED_WORDINGS && entry->wording->count > 0 &&
                     entry->wording->n_values > 1;
  if (entry->wording->n_values > 1 && !self->is_overflow)
    reve_list_source_note_move (self->source);

  return reve_transcript_append (self->transcript, entry, self->error);
}

static gboolean
append_fixed (Scan *self, ReveEntry entry, ReveFixedWording id)
{
  entry.wording = reve_transcript_get_wording (self->transcript, id);
  return append (self, &entry);
}

/* Whether the labels are A, B, C or 1, 2, 3 in some order. */
static gboolean
has_labels_in_a_row (const ReveListBoard *board, guint32 *lowest)
{
  guint32 found = 0;

  for (const ReveToken *label = board->labels; label < board->labels + board->n_pegs; label++)
    if (label->value <= REVE_MAX_PEGS && (label->is_letter || label->kind == REVE_TOKEN_NUMBER))
      found |= 1U << label->value;

  *lowest = found % 2 == 0;
  return (found >> *lowest) + 1 == 1U << board->n_pegs;
}

/* Other labels stay in the board's order, but for a target, which comes last as in any list. */
static void
take_labels (ReveTranscript *transcript, const ReveListBoard *board)
{
  guint32 lowest;
  gboolean is_row = has_labels_in_a_row (board, &lowest);
  int n_placed = 0;

  for (int is_target = FALSE; is_target <= TRUE; is_target++)
    for (const ReveToken *label = board->labels; label < board->labels + board->n_pegs; label++)
      if (((label->sense & REVE_SENSE_TARGET) != 0) == is_target)
        transcript->board_labels[is_row ? (int) (label->value - lowest) : n_placed++] = *label;

  transcript->n_board_labels = board->n_pegs;
}

/* A recursive program may print its pegs in another order each time. Fails for other labels. */
static gboolean
order_by_labels (const ReveTranscript *transcript,
                 const ReveListBoard *board,
                 RevePosition *position)
{
  RevePosition ordered = *position;
  guint found = 0;

  for (int peg = 0; peg < board->n_pegs; peg++) {
    for (int i = 0; i < transcript->n_board_labels; i++) {
      if (transcript->board_labels[i].value == board->labels[peg].value) {
        ordered.pegs[i] = position->pegs[peg];
        found |= 1U << i;
        break;
      }
    }
  }

  if (found + 1 != 1U << board->n_pegs || transcript->n_board_labels != board->n_pegs)
    return FALSE;

  *position = ordered;
  return TRUE;
}

static ReveFixedWording
compare_boards (const Scan *self, const RevePosition *board, guint32 values[3])
{
  const RevePosition *last = &self->last_board;
  ReveDisks moved = 0;

  if (last->n_pegs != board->n_pegs || last->n_disks != board->n_disks)
    return REVE_WORDING_BOARD_FIRST;

  for (int peg = 0; peg < board->n_pegs; peg++)
    moved |= last->pegs[peg] ^ board->pegs[peg];

  if (moved == 0)
    return REVE_WORDING_BOARD;
  if (reve_disks_count (moved) > 1)
    return reve_position_equal (board, &self->first_board) ? REVE_WORDING_BOARD_FIRST
                                                           : REVE_WORDING_BOARD_LEAP;

  int disk = reve_disks_smallest (moved);

  values[0] = REVE_NUMBER_VALUE (disk + 1);
  values[1] = REVE_NUMBER_VALUE (reve_position_peg_of (last, disk) + 1);
  values[2] = REVE_NUMBER_VALUE (reve_position_peg_of (board, disk) + 1);
  return REVE_WORDING_BOARD_MOVE;
}

static gboolean
add_board (Scan *self, const ReveListBoard *board, ReveFactKind kind, ReveEntry entry)
{
  ReveTranscript *transcript = self->transcript;
  RevePosition position;

  if (!reve_list_board_get_position (board, &position))
    return append_fixed (self, entry, REVE_WORDING_BOARD_BROKEN);

  if (board->n_labels == board->n_pegs && !order_by_labels (transcript, board, &position)) {
    take_labels (transcript, board);
    order_by_labels (transcript, board, &position);
  }

  ReveFixedWording id = compare_boards (self, &position, entry.values);

  /* Once disks have moved, a “final” board is where they have got to. */
  if (kind == REVE_FACT_GOAL_BOARD &&
      reve_transcript_get_wording (transcript, REVE_WORDING_BOARD_MOVE)->count == 0) {
    reve_facts_add_board (transcript, kind, &position);
    return append_fixed (self, entry, REVE_WORDING_BOARD);
  }

  if (id == REVE_WORDING_BOARD_FIRST || id == REVE_WORDING_BOARD_LEAP ||
      kind == REVE_FACT_START_BOARD)
    reve_facts_add_board (transcript, kind, &position);
  if (id == REVE_WORDING_BOARD_FIRST)
    self->first_board = position;

  self->last_board = position;
  return append_fixed (self, entry, id);
}

static gboolean
end_rows (Scan *self)
{
  Rows *rows = &self->rows;
  RevePosition position;
  gboolean is_board = rows->style && reve_list_board_get_position (&rows->board, &position);

  if (!is_board && (!rows->style || rows->board.n_pegs != self->last_board.n_pegs)) {
    rows->style = 0;
    return TRUE;
  }

  rows->style = 0;
  if (is_board) {
    reve_transcript_truncate (self->transcript, rows->length_before, rows->line_before);
    self->transcript->n_further_rows += rows->board.n_pegs - 1;
  } else {
    rows->first.line = self->transcript->line;
  }

  return add_board (self, &rows->board, rows->kind, rows->first);
}

static gboolean
follow_rows (Scan *self, const RevePhrase *phrase)
{
  Rows *rows = &self->rows;
  ReveListBoard row;
  guint32 style = self->record.is_element ? 0 : reve_list_board_read_row (&row, phrase);

  gboolean goes_on = style && style == rows->style && !self->record.follows_blank;

  /* Rows without labels, such as “[3, 2]”, make a board when there are as many as the last had. */
  if (goes_on && (row.n_labels > 0 || rows->board.n_pegs != self->last_board.n_pegs) &&
      reve_list_board_add_row (&rows->board, &row)) {
    rows->first.span.end = begin_entry (self).span.end;
    return TRUE;
  }

  if (!style && !rows->style)
    return TRUE;

  ReveEntry first = begin_entry (self);

  /* “Target: 2 1” is a peg of the board before. */
  if (rows->style && rows->board.n_pegs > 1)
    self->heading = REVE_FACT_BOARD;
  if (rows->style && !end_rows (self))
    return FALSE;

  /* The text will have gone by the time that the board is complete. */
  first.text = "";
  first.length = 0;
  self->record.follows_blank = first.follows_blank;
  if (style)
    *rows =
      (Rows){ row, style, self->heading, first, self->transcript->length, self->transcript->line };

  return TRUE;
}

/* Whether the words before a board call it the start or the goal. */
static ReveFactKind
read_heading (const RevePhrase *phrase, ReveFactKind otherwise)
{
  for (int i = phrase->length - 1; i >= MAX (phrase->length - LONGEST_HEADING, 0); i--)
    if (phrase->tokens[i].sense & (REVE_SENSE_SOURCE | REVE_SENSE_TARGET))
      return phrase->tokens[i].sense & REVE_SENSE_SOURCE ? REVE_FACT_START_BOARD
                                                         : REVE_FACT_GOAL_BOARD;

  return otherwise;
}

static gboolean
has_content (const RevePhrase *phrase)
{
  for (int i = 0; i < phrase->length; i++)
    if (phrase->tokens[i].kind != REVE_TOKEN_MARK)
      return TRUE;

  return FALSE;
}

/* Adds an entry, whose wording is looked up already, for a record or a piece of one. */
static gboolean
add_phrase (Scan *self, const RevePhrase *phrase, ReveEntry *entry, guint64 key)
{
  if (!entry->wording)
    entry->wording =
      reve_transcript_add_wording (self->transcript, key, phrase, self->record.is_element);

  self->heading = entry->wording->n_values < 2 && phrase->length <= LONGEST_HEADING
                    ? read_heading (phrase, REVE_FACT_BOARD)
                    : REVE_FACT_BOARD;
  return append (self, entry);
}

static gboolean
add_piece (Scan *self, RevePhrase piece)
{
  if (!has_content (&piece))
    return TRUE;

  ReveEntry entry = begin_entry (self);
  guint64 key = reve_transcript_look_up (self->transcript, &piece, self->record.is_element, &entry);
  const ReveToken *last = &piece.tokens[piece.length - 1];

  while (last->kind == REVE_TOKEN_MARK && (last->value == ',' || last->value == ';'))
    last--;

  entry.text = piece.text + piece.tokens[0].start;
  entry.length = last->start + last->length - piece.tokens[0].start;
  entry.span.start = reve_list_source_tell (self->source, entry.text);
  entry.span.end = entry.span.start + entry.length;
  return add_phrase (self, &piece, &entry, key);
}

/* What is left of the line after the last whole move is cut again. */
static gboolean
add_repeats (Scan *self, const RevePhrase *phrase, int first, int period, int count)
{
  gboolean goes_on = phrase->is_full || self->record.is_partial;

  if (!add_piece (self, reve_phrase_slice (phrase, 0, first)))
    return FALSE;

  for (int i = goes_on; i < count; i++) {
    int end = MIN (first + period, phrase->length);

    /* The last move may lack the marks that part the others. */
    for (int at = first; i == count - 1 && at < end; at++)
      if (reve_token_get_shape (&phrase->tokens[at]) !=
          reve_token_get_shape (&phrase->tokens[at - (count > 1 + goes_on ? period : 0)]))
        end = at;

    if (!add_piece (self, reve_phrase_slice (phrase, first, end)))
      return FALSE;
    first = end;
  }

  const char *end = self->record.text + self->record.length;

  if (first == phrase->length)
    return TRUE;
  if (end != self->source->at || self->record.is_element ||
      memchr (phrase->text, '\n', self->record.length))
    return add_piece (self, reve_phrase_slice (phrase, first, phrase->length));

  self->source->at = phrase->text + phrase->tokens[first].start;
  return TRUE;
}

/* “(1,3) (1,2) (3,2)” has the form of a board too, but no empty peg and no board before it. */
static gboolean
find_board (const Scan *self, const RevePhrase *phrase, ReveListBoard *board, int *first, int *end)
{
  RevePosition position;

  if (!reve_list_board_find (board, phrase, first, end))
    return FALSE;

  gboolean is_position = reve_list_board_get_position (board, &position);

  if (board->may_be_move)
    return is_position && position.n_disks == self->last_board.n_disks &&
           reve_transcript_get_wording (self->transcript, REVE_WORDING_BOARD_MOVE)->count > 0;

  /* “[3] [] [1]” after “[3, 2] [] [1]” is a board that has lost a disk. */
  gboolean has_no_move = board->has_empty_peg && board->n_labels == 0;
  gboolean is_near_last =
    board->n_numbers > 0 && ABS (board->n_numbers - self->last_board.n_disks) <= 1;

  return is_position || (self->last_board.n_pegs == board->n_pegs && (has_no_move || is_near_last));
}

/* Boards are taken out of their record, whose other tokens may be a move. */
static gboolean
add_boards (Scan *self, RevePhrase *phrase, ReveListBoard *board, int first, int end)
{
  ReveListBoard boards[2] = { *board };
  ReveFactKind kinds[2];
  int n_boards = 0;
  int last_first = 0;

  do {
    RevePhrase before = reve_phrase_slice (phrase, last_first, first);

    kinds[n_boards] = read_heading (&before, n_boards == 0 ? self->heading : REVE_FACT_BOARD);
    memmove (phrase->tokens + first, phrase->tokens + end,
             (phrase->length - end) * sizeof (ReveToken));
    phrase->length -= end - first;
    last_first = first;
    if (first < phrase->length)
      phrase->tokens[first].is_glued = FALSE;
  } while (++n_boards < 2 && find_board (self, phrase, &boards[1], &first, &end) &&
           first >= last_first);

  ReveEntry entry = begin_entry (self);
  guint64 key = reve_transcript_look_up (self->transcript, phrase, self->record.is_element, &entry);
  int n_values = 0;

  for (int i = 0; i < phrase->length; i++)
    n_values += reve_token_is_value (&phrase->tokens[i]);

  if (n_values > 1 && !add_phrase (self, phrase, &entry, key))
    return FALSE;

  self->heading = REVE_FACT_BOARD;
  for (int i = 0; i < n_boards; i++)
    if (!add_board (self, &boards[i], kinds[i], begin_entry (self)))
      return FALSE;

  return TRUE;
}

/* “#1 A -> C” and “# 1: A -> C” are numbered moves. */
static gboolean
is_comment (const RevePhrase *phrase)
{
  int length = reve_phrase_has_mark (phrase, 0, "#")                                            ? 1
               : reve_phrase_has_mark (phrase, 0, "/") && reve_phrase_has_mark (phrase, 1, "/") ? 2
                                                                                                : 0;

  return length > 0 && phrase->length > length && !phrase->tokens[length].is_glued &&
         phrase->tokens[length].kind != REVE_TOKEN_NUMBER;
}

static gboolean
add_record (Scan *self)
{
  ReveTranscript *transcript = self->transcript;
  ReveListRecord *record = &self->record;
  ReveEntry entry = begin_entry (self);
  gboolean is_statement;

  self->is_overflow = FALSE;

  /* Python quotes its own source there, as in “move(a, c)”. */
  self->is_in_traceback = *record->text == 'T' ? g_str_has_prefix (record->text, "Traceback (")
                                               : self->is_in_traceback && *record->text == ' ';
  if (self->is_in_traceback)
    return append_fixed (self, entry, REVE_WORDING_REMARK);

  if (self->table.separator && !record->is_element &&
      reve_table_read_row (&self->table, record, transcript, &entry))
    return append (self, &entry);

  ReveToken room[REVE_MAX_TOKENS];
  RevePhrase phrase = reve_phrase_split (record->text, record->length, transcript->lexicon, room);
  ReveListBoard board;
  int first;
  int end;
  int count;

  if (!has_content (&phrase) && !record->is_element) {
    transcript->n_bare_pegs +=
      phrase.length >= REVE_MIN_PEGS && strspn (record->text, "| \t") >= record->length;
    self->record.follows_blank = TRUE;
    return end_rows (self);
  }

  if (!follow_rows (self, &phrase) ||
      !reve_facts_read (transcript, record, &is_statement, self->error))
    return FALSE;
  if (is_statement || is_comment (&phrase))
    return append_fixed (self, entry, REVE_WORDING_REMARK);
  if (!self->rows.style && find_board (self, &phrase, &board, &first, &end))
    return add_boards (self, &phrase, &board, first, end);

  guint64 key = reve_transcript_look_up (transcript, &phrase, record->is_element, &entry);

  if (entry.wording && !phrase.is_full && !record->is_partial && !self->table.separator)
    return add_phrase (self, &phrase, &entry, key);

  if (transcript->line_not_utf_8 == 0 && !g_utf8_validate_len (record->text, record->length, NULL))
    transcript->line_not_utf_8 = record->line;
  if (self->reads_headers && !record->is_element && (record->follows_blank || !self->is_in_list) &&
      reve_table_read_header (&self->table, record, transcript->lexicon))
    return append_fixed (self, entry, REVE_WORDING_REMARK);
  if (record->follows_blank)
    self->table.separator = 0;
  if (!record->is_element && reve_phrase_find_repeats (&phrase, &first, &end, &count))
    return add_repeats (self, &phrase, first, end, count);

  self->is_overflow = phrase.is_full || record->is_partial;

  /* The moves may come at the end of a long line. */
  if (phrase.is_full && !record->is_element && record->text + record->length == self->source->at &&
      !memchr (record->text, '\n', record->length))
    self->source->at = record->text + room[phrase.length - 1].start;

  return add_phrase (self, &phrase, &entry, key);
}

gboolean
reve_list_scan (ReveTranscript *transcript,
                ReveListSource *source,
                gboolean reads_headers,
                GError **error)
{
  Scan self = { transcript, source, reads_headers, .heading = REVE_FACT_BOARD, .error = error };
  ReveCutter cutter = { transcript->lexicon, 1 };

  reve_list_find_names (transcript->lexicon, source->at);
  while (*source->at) {
    if (reve_cutter_next (&cutter, &source->at, &self.record)) {
      if (!add_record (&self))
        return FALSE;

      /* A line of nothing but marks is as good as blank. */
      cutter.follows_blank |= self.record.follows_blank;
    }

    if (!reve_list_source_fill (source, cutter.line, error))
      return FALSE;
  }

  return end_rows (&self);
}
