#include "core/check/reve-list-board.h"

#define LONGEST_LABEL 4

static gboolean
means_nothing (const RevePhrase *phrase, int index)
{
  return index < phrase->length && (phrase->tokens[index].sense & REVE_SENSE_NOTHING);
}

/* A number before a colon is the next peg's label. */
static int
skip_disks (const RevePhrase *phrase, int index)
{
  while (index < phrase->length &&
         ((phrase->tokens[index].kind == REVE_TOKEN_NUMBER &&
           !reve_phrase_has_mark (phrase, index + 1, ":=")) ||
          reve_phrase_has_mark (phrase, index, ",-") || means_nothing (phrase, index)))
    index++;

  return index;
}

static void
add_peg (ReveListBoard *self, const ReveToken *label, const RevePhrase *phrase, int first, int end)
{
  int peg = MIN (self->n_pegs, REVE_MAX_PEGS - 1);
  int n_before = self->n_numbers;

  self->is_impossible |= self->n_pegs++ >= REVE_MAX_PEGS;
  if (label) {
    self->labels[peg] = *label;
    self->n_labels++;
  }

  for (int i = first; i < end; i++) {
    guint32 number = phrase->tokens[i].value;

    if (phrase->tokens[i].kind != REVE_TOKEN_NUMBER)
      continue;

    self->n_numbers++;
    if (number == 0) {
      self->n_zeros++;
      self->zero_peg = peg;
    } else if (number <= REVE_MAX_DISKS) {
      self->disks[peg] |= reve_disks_only ((int) number - 1);
    }
  }

  self->has_empty_peg |= self->n_numbers == n_before;
  self->may_be_move &= self->n_numbers == n_before + 1;
}

/* Passes “A:” or “Peg 1 =”, or the like without the mark before a bracket. */
static int
skip_label (const RevePhrase *phrase, int index, const ReveToken **label)
{
  int at = index + (index < phrase->length && phrase->tokens[index].kind == REVE_TOKEN_WORD &&
                    !phrase->tokens[index].sense);

  *label = NULL;
  if (at >= phrase->length || !reve_token_is_value (&phrase->tokens[at]) ||
      !reve_phrase_has_mark (phrase, at + 1, ":=[("))
    return index;

  *label = &phrase->tokens[at];
  return at + 1 + reve_phrase_has_mark (phrase, at + 1, ":=");
}

/* Reads a peg in brackets, with a label, or both. Returns the index after it, or 0. */
static int
read_peg (ReveListBoard *self, const RevePhrase *phrase, int index)
{
  const ReveToken *label;
  int first = skip_label (phrase, index, &label);
  gboolean is_bracketed = reve_phrase_has_mark (phrase, first, "[({");
  int end = skip_disks (phrase, first + is_bracketed);

  if (self->n_pegs > 0 &&
      (label ? self->n_labels == 0 || label->kind != self->labels[0].kind : self->n_labels > 0))
    return 0;

  /* Lisp prints an empty list as NIL. */
  if (!label && means_nothing (phrase, first) && !reve_phrase_has_mark (phrase, first - 1, ","))
    end = first + 1;
  else if (is_bracketed ? !reve_phrase_has_mark (phrase, end++, "])}") : !label)
    return 0;

  add_peg (self, label, phrase, first, end);
  return end;
}

static gboolean
find_pegs (ReveListBoard *self, const RevePhrase *phrase, int *first, int *end)
{
  for (*first = 0; *first + REVE_MIN_PEGS <= phrase->length; ++*first) {
    if (!reve_phrase_has_mark (phrase, *first, "[({") && !means_nothing (phrase, *first) &&
        !reve_phrase_has_mark (phrase, *first + 1, ":=[(") &&
        !reve_phrase_has_mark (phrase, *first + 2, ":=[("))
      continue;

    *self = (ReveListBoard){ 0 };
    for (int at = *first; (at = read_peg (self, phrase, at)) > 0;) {
      *end = at;
      at += reve_phrase_has_mark (phrase, at, ",;|");
    }

    if (self->n_pegs >= REVE_MIN_PEGS)
      return TRUE;
  }

  return FALSE;
}

static gboolean
read_bars (ReveListBoard *self, const RevePhrase *phrase)
{
  int n_bars = 0;

  for (int at = skip_disks (phrase, 0); at < phrase->length; at = skip_disks (phrase, at + 1)) {
    if (!reve_phrase_has_mark (phrase, at, "|/"))
      return FALSE;
    n_bars++;
  }

  /* The bars at both ends of “| 3 2 | | 1 |” are a frame, not two more pegs. */
  int frame = n_bars > REVE_MIN_PEGS && reve_phrase_has_mark (phrase, 0, "|") &&
              reve_phrase_has_mark (phrase, phrase->length - 1, "|") &&
              (phrase->tokens[0].start == 0 || phrase->tokens[1].is_glued);

  *self = (ReveListBoard){ .may_be_move = TRUE };
  for (int at = frame; at <= phrase->length - frame; at = skip_disks (phrase, at) + 1)
    add_peg (self, NULL, phrase, at, skip_disks (phrase, at));

  return self->n_pegs >= REVE_MIN_PEGS && self->n_numbers > 0;
}

gboolean
reve_list_board_find (ReveListBoard *self, const RevePhrase *phrase, int *first, int *end)
{
  int n_signs = 0;

  for (int i = 0; i < phrase->length; i++)
    n_signs += reve_phrase_has_mark (phrase, i, "])}:=|/");

  if (n_signs < 2)
    return FALSE;
  if (find_pegs (self, phrase, first, end))
    return TRUE;

  *first = 0;
  *end = phrase->length;
  return read_bars (self, phrase);
}

gboolean
reve_list_board_get_position (const ReveListBoard *self, RevePosition *position)
{
  /* One zero is the smallest disk. Several fill the places where there is none. */
  gboolean from_zero = self->n_zeros == 1;
  int n_disks = self->n_numbers - self->n_zeros + from_zero;
  ReveDisks all = 0;

  /* “(0 1) (0 2) (1 2)” has several zeros, but too few places for every disk on each peg. */
  gboolean is_pairs = self->n_zeros > 1 && self->n_numbers < self->n_pegs * n_disks &&
                      self->n_numbers >= 2 * self->n_pegs;

  if (self->is_impossible || is_pairs || self->n_pegs < REVE_MIN_PEGS || n_disks == 0 ||
      n_disks > REVE_MAX_DISKS)
    return FALSE;

  *position = (RevePosition){ .n_pegs = self->n_pegs, .n_disks = n_disks };
  for (int peg = 0; peg < self->n_pegs; peg++) {
    position->pegs[peg] = self->disks[peg] << from_zero | (from_zero && peg == self->zero_peg);
    all |= position->pegs[peg];
  }

  return all == reve_disks_first (n_disks);
}

guint32
reve_list_board_read_row (ReveListBoard *self, const RevePhrase *phrase)
{
  const ReveToken *label = NULL;
  guint32 style = REVE_HASH_START;
  int first = reve_phrase_has_mark (phrase, 0, "-");
  gboolean has_form = FALSE;

  while (!has_form && first < MIN (phrase->length, LONGEST_LABEL)) {
    const ReveToken *token = &phrase->tokens[first];

    if (reve_phrase_has_mark (phrase, first, "["))
      break;

    /* “1 -> 3: 2” is a move, and no peg with a label. */
    if (label && label->kind == REVE_TOKEN_NUMBER && token->kind == REVE_TOKEN_NUMBER)
      return 0;

    has_form = reve_phrase_has_mark (phrase, first++, ":=|") ||
               (token->is_letter && !reve_phrase_has_mark (phrase, first, ":=|"));
    label = reve_token_is_value (token) ? token : label;
    style = reve_hash_add (style, reve_token_get_shape (token) + 2 * token->is_letter);
  }

  gboolean is_bracketed = reve_phrase_has_mark (phrase, first, "[");

  if (!is_bracketed && !(has_form && label))
    return 0;

  int end = skip_disks (phrase, first + is_bracketed);

  if (is_bracketed && !reve_phrase_has_mark (phrase, end++, "]"))
    return 0;
  if (end + reve_phrase_has_mark (phrase, end, ",") < phrase->length)
    return 0;

  *self = (ReveListBoard){ 0 };
  add_peg (self, label, phrase, first, end);
  return style | 1;
}

gboolean
reve_list_board_add_row (ReveListBoard *self, const ReveListBoard *row)
{
  for (int peg = 0; peg < self->n_pegs; peg++)
    if (row->n_labels > 0 ? row->labels[0].value == self->labels[peg].value
                          : (row->disks[0] & self->disks[peg]) != 0)
      return FALSE;

  if (self->n_pegs == REVE_MAX_PEGS)
    return FALSE;

  self->zero_peg = row->n_zeros > 0 ? self->n_pegs : self->zero_peg;
  self->disks[self->n_pegs] = row->disks[0];
  self->labels[self->n_pegs++] = row->labels[0];
  self->n_labels += row->n_labels;
  self->n_numbers += row->n_numbers;
  self->n_zeros += row->n_zeros;
  return TRUE;
}
