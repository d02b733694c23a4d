#include "core/check/reve-list-table.h"

#include <string.h>

#define MOST_CELLS 32
#define LONGEST_HEADING 4

enum {
  STEP,
  DISK,
  FROM,
  TO,
  N_COLUMNS
};

typedef struct {
  const char *text;
  gsize length;
} Cell;

static int
split_cells (const ReveListRecord *record, char separator, Cell cells[MOST_CELLS])
{
  const char *end = record->text + record->length;
  const char *start = record->text;
  gboolean is_quoted = FALSE;
  int n_cells = 0;

  for (const char *at = start; at <= end && n_cells < MOST_CELLS; at++) {
    if (at < end && (is_quoted || *at != separator)) {
      is_quoted ^= *at == '"';
      continue;
    }

    if (separator != ' ' || at > start)
      cells[n_cells++] = (Cell){ start, at - start };
    start = at + 1;
  }

  return n_cells;
}

/* A column, N_COLUMNS for one of another meaning, or -1 for what is no heading. */
static int
read_heading (Cell cell, ReveLexicon *lexicon)
{
  ReveToken room[REVE_MAX_TOKENS];
  RevePhrase phrase = reve_phrase_split (cell.text, cell.length, lexicon, room);
  ReveSense senses = 0;

  for (int i = 0; i < phrase.length; i++)
    if (!room[i].is_letter || (phrase.length == 1 && !room[i].is_capital))
      senses |= reve_sense_to_cue (room[i].sense) | (room[i].sense & ~REVE_SENSE_CUE);

  /* A program's call has commas too. */
  if ((phrase.length > 0 && room[0].kind == REVE_TOKEN_NUMBER) ||
      !memchr (cell.text, '(', cell.length) != !memchr (cell.text, ')', cell.length))
    return -1;
  if (phrase.length > LONGEST_HEADING || (senses & REVE_SENSE_PLURAL) ||
      ((senses & REVE_SENSE_FROM) && (senses & REVE_SENSE_TO)))
    return N_COLUMNS;
  if (senses & (REVE_SENSE_FROM | REVE_SENSE_TO))
    return senses & REVE_SENSE_FROM ? FROM : TO;
  if (senses & REVE_SENSE_DISK)
    return DISK;

  return senses & (REVE_SENSE_STEP | REVE_SENSE_MOVE) ? STEP : N_COLUMNS;
}

static gboolean
read_headings (ReveTable *self, const ReveListRecord *record, ReveLexicon *lexicon)
{
  Cell cells[MOST_CELLS];
  int n_others = 0;

  self->n_cells = split_cells (record, self->separator, cells);
  for (int i = 0; i < self->n_cells; i++) {
    int column = read_heading (cells[i], lexicon);

    if (column < 0)
      return FALSE;
    if (column < N_COLUMNS && self->cells[column] < 0)
      self->cells[column] = i;
    else
      n_others++;
  }

  /* With an unknown heading, half a header says too little; and a sentence is none at all. */
  int n_known = (self->cells[DISK] >= 0) + (self->cells[FROM] >= 0) + (self->cells[TO] >= 0);

  gboolean has_both_pegs = self->cells[FROM] >= 0 && self->cells[TO] >= 0;
  gboolean is_sentence = self->separator == ' ' && self->cells[TO] != self->cells[FROM] + 1;

  return n_known >= 2 && (n_others == 0 || (has_both_pegs && !is_sentence));
}

/* “source,target,1” and “Disk 1, from A, to C” are moves, though their words could be headings. */
static gboolean
has_move_in_it (const ReveListRecord *record, ReveLexicon *lexicon)
{
  ReveToken room[REVE_MAX_TOKENS];
  RevePhrase phrase = reve_phrase_split (record->text, record->length, lexicon, room);
  gboolean has_wording = FALSE;

  for (int i = 0; i < phrase.length; i++) {
    /* The 柱 of “起始柱” is a part of the name. */
    has_wording |=
      room[i].kind == REVE_TOKEN_WORD && !(room[i].is_glued && room[i - 1].kind == REVE_TOKEN_NAME);
    if (room[i].kind == REVE_TOKEN_ARROW ||
        reve_phrase_has_mark (&phrase, i, i == 0 ? "{[(" : ":={"))
      return TRUE;
    if (i + 1 < phrase.length && room[i].kind == REVE_TOKEN_WORD &&
        (room[i].sense & (REVE_SENSE_FROM | REVE_SENSE_TO)) && reve_token_is_value (&room[i + 1]) &&
        !memchr (record->text + room[i].start, '\t', room[i + 1].start - room[i].start))
      return TRUE;
  }

  return !has_wording;
}

gboolean
reve_table_read_header (ReveTable *self, const ReveListRecord *record, ReveLexicon *lexicon)
{
  if (has_move_in_it (record, lexicon))
    return FALSE;

  for (const char *separator = "\t|;, "; *separator; separator++) {
    ReveTable table = { *separator, 0, { -1, -1, -1, -1 } };

    if (memchr (record->text, *separator, record->length) &&
        read_headings (&table, record, lexicon)) {
      *self = table;
      return TRUE;
    }
  }

  return FALSE;
}

/* The value in “1”, “Peg A” or “Paris”. */
static guint32
read_cell (Cell cell, gboolean is_peg, ReveTranscript *transcript)
{
  if (cell.length == 1 && g_ascii_isdigit (*cell.text))
    return REVE_NUMBER_VALUE (*cell.text - '0');

  ReveToken room[REVE_MAX_TOKENS];
  RevePhrase phrase = reve_phrase_split (cell.text, cell.length, transcript->lexicon, room);
  const ReveToken *value = NULL;

  /* A number of two digits has been taken for a pair of pegs. */
  if (phrase.length == 2 && room[0].kind == REVE_TOKEN_NUMBER && room[1].kind == room[0].kind &&
      room[1].is_glued)
    return REVE_NUMBER_VALUE (10 * room[0].value + room[1].value);

  if (phrase.length > LONGEST_HEADING || reve_phrase_has_mark (&phrase, 0, "[({"))
    return REVE_NO_VALUE;

  for (int i = 0; i < phrase.length; i++) {
    if (!reve_token_is_value (&room[i]) || (!is_peg && room[i].kind != REVE_TOKEN_NUMBER))
      continue;
    if (value && value->kind == room[i].kind && value->is_letter == room[i].is_letter)
      return REVE_NO_VALUE;
    value = &room[i];
  }

  if (value) {
    transcript->has_capital_pegs |= value->is_capital;
    return reve_token_to_value (value);
  }

  if (!is_peg || phrase.length == 0 || room[0].kind != REVE_TOKEN_WORD ||
      (room[0].sense & REVE_SENSE_NOTHING))
    return REVE_NO_VALUE;

  const ReveToken *last = &room[phrase.length - 1];
  guint name = reve_lexicon_add_name (transcript->lexicon, cell.text + room[0].start,
                                      last->start + last->length - room[0].start);

  return name == REVE_NO_NAME ? REVE_NO_VALUE : REVE_NAME_VALUE (name);
}

/* The row as a pattern: the last word of each cell stands for its value. */
static char *
spell_row (const ReveTable *self, const ReveListRecord *record, const Cell *cells, int n_cells)
{
  static const char *const fields[] = { "{step}", "{disk}", "{from}", "{to}", "{other}" };
  GString *pattern = g_string_new_len (record->text, (gssize) record->length);

  for (int i = n_cells - 1; i >= 0; i--) {
    const char *end = cells[i].text + cells[i].length;
    int column = 0;

    while (column < N_COLUMNS && self->cells[column] != i)
      column++;
    while (end > cells[i].text && strchr (" \"", end[-1]))
      end--;

    const char *start = end;

    while (start > cells[i].text && !strchr (" \"", start[-1]))
      start--;
    if (start < end)
      g_string_insert (g_string_erase (pattern, start - record->text, end - start),
                       start - record->text, fields[column]);
  }

  return g_string_free (pattern, FALSE);
}

gboolean
reve_table_read_row (const ReveTable *self,
                     const ReveListRecord *record,
                     ReveTranscript *transcript,
                     ReveEntry *entry)
{
  Cell cells[MOST_CELLS];
  int n_cells = split_cells (record, self->separator, cells);
  int n_read = 0;
  int n_missing = 0;

  if (n_cells < 2 || strchr ("[({", *record->text) ||
      (self->separator == ' ' && n_cells != self->n_cells))
    return FALSE;

  for (int column = 0; column < N_COLUMNS; column++) {
    int index = self->cells[column];

    entry->values[column] = index >= 0 && index < n_cells
                              ? read_cell (cells[index], column >= FROM, transcript)
                              : REVE_NO_VALUE;
    if (column != STEP && index >= 0) {
      n_read += entry->values[column] != REVE_NO_VALUE;
      n_missing += entry->values[column] == REVE_NO_VALUE;
    }
  }

  /* Prose has commas too, but it has no row's number of them. */
  gboolean is_prose = n_cells != self->n_cells || self->separator == ' ';
  const ReveLexeme *first =
    reve_lexicon_find (transcript->lexicon, cells[0].length > 2 && g_ascii_isalpha (*cells[0].text)
                                              ? reve_hash_word (cells[0].text, cells[0].length)
                                              : 0);
  gboolean is_total = (first->sense & REVE_SENSE_TITLE) ||
                      (n_read == 1 && entry->values[STEP] == REVE_NO_VALUE && n_missing > 1);

  if (record->follows_blank &&
      (is_prose || (n_missing > 0 && entry->values[STEP] == REVE_NO_VALUE)))
    return FALSE;
  if (is_prose && memchr (cells[0].text, '[', cells[0].length))
    return FALSE;

  /* In “Done in 7”, any word would pass for a peg. */
  guint32 to = entry->values[TO];
  gboolean lacks_step = self->cells[STEP] >= 0 && entry->values[STEP] == REVE_NO_VALUE;
  gboolean has_plain_peg =
    to != REVE_NO_VALUE && (!REVE_VALUE_IS_NAME (to) || transcript->lexicon->names[to / 2].letter);

  if (is_prose && (n_missing > 0 || lacks_step || !has_plain_peg))
    return FALSE;

  entry->wording = reve_transcript_get_wording (
    transcript, n_read == 0 || is_total || self->cells[TO] < 0 ? REVE_WORDING_REMARK
                : n_missing > 0                                ? REVE_WORDING_DAMAGED
                                                               : REVE_WORDING_LABELLED);
  if (entry->wording->id == REVE_WORDING_LABELLED && !transcript->labelled_notation)
    transcript->labelled_notation = spell_row (self, record, cells, n_cells);

  return TRUE;
}
