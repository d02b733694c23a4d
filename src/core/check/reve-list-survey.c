#include "core/check/reve-list-survey.h"

/* Whether all the rows have it, but for the odd slip. */
static gboolean
is_usual (guint count, guint n_rows)
{
  return 4 * count >= 3 * n_rows;
}

static ReveColumn
measure (const ReveWording *wording, int token, int index, const GArray *rows)
{
  ReveColumn column = { index, token,
                        .is_name = wording->phrase.tokens[token].kind == REVE_TOKEN_NAME,
                        .is_letter = wording->phrase.tokens[token].is_letter };
  guint n_pegs = 0;
  guint n_disks = 0;
  guint n_ups = 0;
  guint n_downs = 0;
  guint n_restarts = 0;
  guint32 lowest = G_MAXUINT32;
  guint32 highest = 0;

  for (guint i = 0; i < rows->len; i++) {
    guint32 number = g_array_index (rows, ReveSample, i).values[index] / 2;
    guint32 last = g_array_index (rows, ReveSample, i - (i > 0)).values[index] / 2;

    column.varies |= number != last;
    n_pegs += number <= REVE_MAX_PEGS;
    n_disks += number <= REVE_MAX_DISKS;
    n_ups += number == last + 1;
    n_downs += number + 1 == last;
    n_restarts += i > 0 && number <= 1 && number <= last;
    lowest = MIN (lowest, number);
    highest = MAX (highest, number);
  }

  guint n_steps = rows->len - 1;

  gboolean is_steady =
    is_usual (MAX (n_ups, n_downs), n_steps) && is_usual (MIN (highest - lowest, n_steps), n_steps);
  gboolean counts_each_run =
    n_ups + n_restarts == n_steps && 3 * n_restarts + 1 < n_steps && highest > 2;

  /* Disks too begin 1, 2, 3 on four pegs, so it takes some rows to tell; but “2: …” and “3: …” are
   * enough, as the “1:” may have a prompt before it. */
  gboolean has_enough_rows =
    n_steps >= 2 + (guint) wording->is_element ||
    (n_ups == 1 && lowest == 2 && token == 0 && reve_phrase_has_mark (&wording->phrase, 1, ".:)"));

  column.counts = !column.is_name && has_enough_rows && (is_steady || counts_each_run);
  column.may_be_peg = column.is_name || 2 * n_pegs > rows->len;
  column.may_be_disk = !column.is_name && 2 * n_disks > rows->len;
  return column;
}

static int
skip_marks (const RevePhrase *phrase, int index)
{
  while (index < phrase->length && phrase->tokens[index].kind == REVE_TOKEN_MARK)
    index++;

  return index;
}

/* Whether a name that never changes is a part of the wording, and with what cue. */
static gboolean
is_label (const RevePhrase *phrase, int index, ReveSense cue_before, ReveSense *cue)
{
  const ReveToken *token = &phrase->tokens[index];
  int next_index = skip_marks (phrase, index + 1);
  const ReveToken *next = &phrase->tokens[next_index];

  *cue = reve_sense_to_cue (token->sense);
  if (next_index == phrase->length || next->kind == REVE_TOKEN_ARROW)
    return FALSE;

  if (reve_phrase_has_mark (phrase, index + 1, "=") && reve_token_is_value (next)) {
    *cue = *cue && !token->is_letter ? *cue : REVE_CUE_OTHER;
    return TRUE;
  }

  /* “D1”, “T3” and “n°2”. */
  if (token->is_letter && next->kind == REVE_TOKEN_NUMBER &&
      (next == token + 1 ? next->is_glued : token[1].value == 0xb0)) {
    *cue = token->value == 'd' - 'a' ? REVE_SENSE_DISK : 0;
    return TRUE;
  }

  if (token->is_letter) {
    gboolean is_word = !token->is_capital && next == token + 1 && !next->is_glued;
    gboolean follows_from = index > 0 && (token[-1].sense & REVE_SENSE_FROM);

    /* The “a” of “Move a disk”, but not those of “from a …” and “a to c”. */
    if (next->kind == REVE_TOKEN_WORD)
      return is_word && !(next->sense & REVE_SENSE_TO) && !follows_from;

    /* The “a” of “de b a c”, but not those of “de a a c” and “a c”. */
    return is_word && *cue && cue_before != REVE_SENSE_FROM && (index > 0 || phrase->length > 3);
  }

  if (token->sense & REVE_SENSE_CUE)
    return TRUE;

  /* “source: left” and “from source peg A”, but not “source aux 1”. */
  gboolean has_colon = reve_phrase_has_mark (phrase, index + 1, ":");

  while (next->kind == REVE_TOKEN_WORD && !next->sense && next_index + 1 < phrase->length)
    next = &phrase->tokens[next_index = skip_marks (phrase, next_index + 1) % phrase->length];

  gboolean has_numbered_peg = next->kind == REVE_TOKEN_NUMBER &&
                              !reve_phrase_has_mark (phrase, index + 1, ",;(") &&
                              (cue_before || *cue == REVE_SENSE_FROM);

  return *cue && reve_token_is_value (next) && (has_colon || next->is_letter || has_numbered_peg);
}

/* Of the word that labels a value, as in “disk b” and “depth: 2”. */
static ReveSense
sense_before (const RevePhrase *phrase, int index)
{
  int before = index - 1 - reve_phrase_has_mark (phrase, index - 1, "#:=");

  return before >= 0 ? phrase->tokens[before].sense : 0;
}

/* The 2 of “1 -2-> 3”. */
static gboolean
is_in_arrow (const RevePhrase *phrase, int index)
{
  const ReveToken *token = &phrase->tokens[index];

  return token->is_glued && reve_phrase_has_mark (phrase, index - 1, "-=") &&
         index + 1 < phrase->length && token[1].kind == REVE_TOKEN_ARROW && token[1].is_glued;
}

/* “1番の円盤” and “1号盘” have the number before the word for a disk, and no space. */
static gboolean
follows_its_number (const ReveSurvey *self, const ReveWording *wording, const ReveToken *word)
{
  const ReveColumn *column = &self->columns[MAX (self->n_columns - 1, 0)];

  if (self->n_columns == 0 || column->is_name || column->cue || !column->varies || column->counts)
    return FALSE;

  /* In “1から2へ円盤1を移す”, the disk is the last number, which follows the word. */
  if (self->n_columns > 1 && column->index + 2 == wording->n_values &&
      word + 1 < wording->phrase.tokens + wording->phrase.length &&
      word[1].kind == REVE_TOKEN_NUMBER)
    return FALSE;

  while (word->is_glued && word[-1].kind == REVE_TOKEN_WORD)
    word--;

  return word->is_glued && word[-1].kind == REVE_TOKEN_NUMBER;
}

/* “disk None” and “disk {n}” are a program's mistakes, and no way of leaving the number out. */
static gboolean
is_failed_value (const RevePhrase *phrase, int index)
{
  gboolean is_placeholder = reve_phrase_has_mark (phrase, index, "{%");
  const ReveToken *token = &phrase->tokens[index + is_placeholder];

  return index + is_placeholder < phrase->length && token->kind == REVE_TOKEN_WORD &&
         (is_placeholder || (token->sense & REVE_SENSE_NOTHING));
}

/* Whether the rows that agree in one column always agree in the other. */
static gboolean
determines (const ReveColumn *one, const ReveColumn *other, const GArray *rows)
{
  const ReveSample *first = (const ReveSample *) rows->data;

  for (const ReveSample *a = first; a < first + rows->len; a++)
    for (const ReveSample *b = first; b < a; b++)
      if (a->values[one->index] == b->values[one->index] &&
          a->values[other->index] != b->values[other->index])
        return FALSE;

  return TRUE;
}

gboolean
reve_survey_splits_a_name (const ReveSurvey *self, ReveColumns pegs, const GArray *rows)
{
  for (const ReveColumn *word = self->columns; word + 1 < self->columns + self->n_columns; word++) {
    gboolean is_peg = word[0].index == pegs.from || word[0].index == pegs.to;
    gboolean precedes_peg = word[1].index == pegs.from || word[1].index == pegs.to;

    if (is_peg != precedes_peg && word[0].is_name && word[1].is_name &&
        word[1].token == word[0].token + 1 &&
        !determines (word + precedes_peg, word + is_peg, rows))
      return TRUE;
  }

  return FALSE;
}

static gboolean
numbers_name (const ReveColumn *number, const ReveColumn *name, const GArray *rows)
{
  return !number->is_name && name->is_name && determines (name, number, rows) &&
         determines (number, name, rows);
}

/* “1 (left) -> 3 (right)” names each peg twice, so neither number is the disk. */
static void
find_peg_numbers (ReveSurvey *self, const GArray *rows)
{
  for (ReveColumn *from = self->columns; from + 4 <= self->columns + self->n_columns; from++)
    for (int number = 0; number < 2; number++)
      if (rows->len > 1 && numbers_name (from + number, from + !number, rows) &&
          numbers_name (from + 2 + number, from + 2 + !number, rows))
        from[number].may_be_disk = from[2 + number].may_be_disk = FALSE;
}

void
reve_survey_take (ReveSurvey *self, const ReveWording *wording, const GArray *rows)
{
  const RevePhrase *phrase = &wording->phrase;
  ReveColumn before = { 0 };
  int index = 0;

  *self = (ReveSurvey){ 0 };
  for (int i = 0; i < phrase->length; i++) {
    const ReveToken *token = &phrase->tokens[i];
    ReveSense cue = token->sense & REVE_SENSE_CUE;

    self->n_directions +=
      token->kind == REVE_TOKEN_ARROW || (token->kind == REVE_TOKEN_WORD && cue == REVE_SENSE_TO);
    if (token->kind == REVE_TOKEN_ARROW) {
      before.arrow = token->value;
    } else if (token->kind == REVE_TOKEN_MARK) {
      /* What a prompt asks for says nothing of the move after it. */
      if (reve_phrase_has_mark (phrase, i, ":?") && before.follows_plural && self->n_columns < 2)
        before = (ReveColumn){ 0 };
      if (token->value == '=' && !before.cue && i > 0 && token[-1].kind == REVE_TOKEN_WORD)
        before.cue = REVE_CUE_OTHER;
    } else if (token->kind == REVE_TOKEN_WORD) {
      self->n_words++;
      self->senses |= token->sense;
      if (cue == REVE_SENSE_DISK && follows_its_number (self, wording, token))
        self->columns[self->n_columns - 1].cue = cue;
      else
        before.cue = cue ? cue : before.cue;
      if (cue == REVE_SENSE_DISK) {
        before.follows_plural = (token->sense & REVE_SENSE_PLURAL) != 0;
        self->is_no_move |= is_failed_value (phrase, i + 1);
      }
    } else {
      ReveColumn column = measure (wording, i, index++, rows);

      if (column.is_name && !column.varies && is_label (phrase, i, before.cue, &cue)) {
        before.cue = cue ? cue : before.cue;
        continue;
      }

      column.cue =
        column.is_name && (before.cue & (REVE_SENSE_DISK | REVE_SENSE_STEP)) ? 0 : before.cue;
      if (!column.is_name && self->n_columns > 0 && is_in_arrow (phrase, i))
        column.cue = REVE_SENSE_DISK;
      column.names_disk = column.is_name && (sense_before (phrase, i) & REVE_SENSE_DISK);
      column.may_be_disk &= !(sense_before (phrase, i) & REVE_SENSE_DEPTH);
      column.arrow = before.arrow;
      column.follows_plural = before.follows_plural;
      self->columns[self->n_columns++] = column;
      before = (ReveColumn){ .follows_plural = before.follows_plural };
    }
  }

  self->is_no_move |= (self->senses & REVE_SENSE_DENIAL) || strstr (phrase->text, "n't ") ||
                      strstr (phrase->text, "n’t ");
  find_peg_numbers (self, rows);
}
