#include "core/check/reve-list-tokens.h"

#include <string.h>

#define LONGEST_PROMPT 32
#define LONGEST_PERIOD 48

typedef struct {
  const char *text;
  const char *end;
  ReveLexicon *lexicon;
  ReveToken *tokens;
  int length;
  int is_utf_8; /* -1 until it matters */
  int n_arrows;
} Lexer;

static inline gboolean
is_digit (char byte)
{
  return byte >= '0' && byte <= '9';
}

static inline gboolean
is_lower (char byte)
{
  return byte >= 'a' && byte <= 'z';
}

static inline gboolean
is_upper (char byte)
{
  return byte >= 'A' && byte <= 'Z';
}

static inline ReveToken *
add (Lexer *self, ReveTokenKind kind, guint32 value, const char *start, const char *end)
{
  ReveToken *token = &self->tokens[self->length++];
  guint16 offset = start - self->text;

  self->n_arrows += kind == REVE_TOKEN_ARROW;
  *token = (ReveToken){ value,  0,
                        offset, end - start,
                        kind,   self->length > 1 && token[-1].start + token[-1].length == offset };
  return token;
}

/* The longest name that the text spells from here on, and then its end; or NULL. */
static const ReveLexeme *
find_long_name (Lexer *self, const char *start, const char **end)
{
  const char *first_end = *end;

  for (guint i = 0; i < self->lexicon->n_names; i++) {
    const char *name = self->lexicon->names[i].text;
    gssize length = (gssize) strlen (name);

    if (length <= *end - start || length > self->end - start ||
        g_ascii_strncasecmp (start, name, length) != 0)
      continue;

    gboolean runs_on =
      g_ascii_isalnum (name[length - 1]) && (is_lower (start[length]) || is_digit (start[length]));

    if (!runs_on)
      *end = start + length;
  }

  return *end > first_end ? reve_lexicon_find (self->lexicon, reve_hash_word (start, *end - start))
                          : NULL;
}

static inline const char *
add_word (Lexer *self, guint32 hash, const char *start, const char *end, gboolean is_letter)
{
  const ReveLexeme *first = reve_lexicon_find (self->lexicon, hash);
  const ReveLexeme *whole = first->begins_name ? find_long_name (self, start, &end) : NULL;
  const ReveLexeme *word = whole ? whole : first;
  guint name = word->hash ? word->name : REVE_NO_NAME;

  if (name == REVE_NO_NAME && (is_letter || (word->sense & REVE_SENSE_PEG)))
    name = reve_lexicon_add_name (self->lexicon, start, end - start);

  ReveToken *token = name == REVE_NO_NAME ? add (self, REVE_TOKEN_WORD, hash, start, end)
                                          : add (self, REVE_TOKEN_NAME, name, start, end);

  token->sense = word->sense;
  token->is_letter = is_letter && !whole;
  token->is_capital = (guchar) *start < 0x80 || !self->is_utf_8
                        ? is_upper (*start)
                        : g_unichar_isupper (g_utf8_get_char (start));
  return end;
}

static gboolean
is_utf_8 (Lexer *self)
{
  if (self->is_utf_8 < 0)
    self->is_utf_8 = g_utf8_validate_len (self->text, self->end - self->text, NULL);

  return self->is_utf_8;
}

/* “Aux1” and “to aux 2” name a spare peg, unlike “source aux 1”, where a disk follows. */
static void
join_spare (Lexer *self)
{
  ReveToken *number = &self->tokens[self->length - 1];
  ReveToken *spare = number - 1;
  const char *after = self->text + number->start + 1;

  after += strspn (after, " ");

  gboolean precedes_arrow = g_str_has_prefix (after, "->") || g_str_has_prefix (after, "→");
  gboolean follows_cue =
    self->length > 2 &&
    (spare[-1].kind == REVE_TOKEN_ARROW || (spare[-1].sense & (REVE_SENSE_FROM | REVE_SENSE_TO)));
  gboolean is_next_digit = number->length == 1 && number->start <= spare->start + spare->length + 1;

  if (!is_next_digit || !(number->is_glued || precedes_arrow || follows_cue))
    return;

  guint length = number->start + 1 - spare->start;
  guint name = reve_lexicon_add_name (self->lexicon, self->text + spare->start, length);

  if (name != REVE_NO_NAME) {
    self->lexicon->names[name].sense = REVE_SENSE_SPARE;
    spare->value = name;
    spare->length = length;
    self->length--;
  }
}

/* A whole number as spreadsheets and NumPy may write it: 2.0, 2E+00 or 1.2E+01, though 1.000 is a
 * thousand. Returns its end, or NULL if it is none. */
static const char *
read_rounded (const char *start, const char *point, guint64 *number)
{
  char *end = NULL;
  gboolean has_point = *point == '.';
  double value = (has_point ? is_digit (point[1]) : point[1] == '+' && is_digit (point[2]))
                   ? g_ascii_strtod (start, &end)
                   : -1;

  if (!end || value < 0 || value > REVE_ODD_NUMBER || value != (guint32) value ||
      (has_point && end - point == 4))
    return NULL;

  *number = (guint32) value;
  return end;
}

static const char *
read_number (Lexer *self, const char *start)
{
  const char *at = start + (*start == '-');
  gboolean is_odd = at > start;
  guint64 number = 0;
  const char *digits_end = at;

  while (is_digit (*digits_end))
    digits_end++;

  for (;; at++) {
    for (; is_digit (*at); at++)
      number = MIN (number * 10 + (*at - '0'), REVE_ODD_NUMBER);

    if (at + 2 >= self->end || !is_digit (at[1]) || !is_digit (at[2]))
      break;

    /* 1,000 is one number, and so are 0.25 and 14:22:07. */
    gboolean is_group = (*at == ',' || *at == '.') && is_digit (at[3]) && !is_digit (at[4]);

    if (!is_group && *at != '.' && !(*at == ':' && (is_odd || at[3] == ':')))
      break;
    is_odd |= !is_group || number == 0;
  }

  const char *rounded = *digits_end == '.' || (*digits_end | ' ') == 'e'
                          ? read_rounded (start, digits_end, &number)
                          : NULL;

  is_odd &= !rounded;
  at = rounded ? MIN (rounded, self->end) : at;

  add (self, REVE_TOKEN_NUMBER, is_odd ? REVE_ODD_NUMBER : number, start, at);
  if (self->length > 1 && (self->tokens[self->length - 2].sense & REVE_SENSE_SPARE))
    join_spare (self);

  return at;
}

/* The rest of a word with letters beyond ASCII. A capital after another script is a peg. */
static const char *
read_foreign_word (Lexer *self, const char *start)
{
  const char *at = start;
  gboolean is_latin = g_utf8_get_char (start) < 0x250;

  for (; at < self->end; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    gboolean is_letter = (g_unichar_isalpha (character) || g_unichar_ismark (character)) &&
                         !g_unichar_iswide (character);
    gboolean is_other_script =
      is_latin ? character >= 0x370 && character >> 8 != 0x1e : character < 0x80;

    if (!is_letter || is_other_script)
      break;
  }

  return add_word (self, reve_hash_word (start, at - start), start, at,
                   at == g_utf8_next_char (start));
}

/* A change of case ends a word, which takes apart “pegA”, “fromAtoC” and “CMove”. */
static const char *
read_word (Lexer *self, const char *start)
{
  const char *at = start + 1;
  guint32 hash = reve_hash_add (REVE_HASH_START, *start | ' ');

  if (is_upper (*start) && is_upper (*at)) {
    for (; is_upper (*at) && !is_lower (at[1]); at++)
      hash = reve_hash_add (hash, *at | ' ');
  } else if (!(is_upper (*start) && at[0] == 't' && at[1] == 'o' && !is_lower (at[2]))) {
    for (; is_lower (*at); at++)
      hash = reve_hash_add (hash, *at);
  }

  if ((guchar) *at >= 0x80 && at < self->end && is_utf_8 (self))
    return read_foreign_word (self, start);

  /* In a program, {a} and %c stand for a peg but are none. */
  if (at == start + 1 && start > self->text &&
      (start[-1] == '%' || (start[-1] == '{' && *at == '}'))) {
    add (self, REVE_TOKEN_WORD, hash, start, at);
    return at;
  }

  return add_word (self, hash, start, at, at == start + 1);
}

/* In an unknown encoding, bytes beyond ASCII are a word. In East Asian ones a character may end
 * in an ASCII byte, which is not to run into the peg after it. */
static const char *
read_bytes (Lexer *self, const char *start)
{
  const char *at = start;

  while (at < self->end && (guchar) *at >= 0x80)
    at++;
  if ((at - start) % 2 == 1 && at + 1 < self->end && *at >= '@' && g_ascii_isalpha (at[1]))
    at++;

  return add_word (self, reve_hash_word (start, at - start), start, at, FALSE);
}

static const char *
read_character (Lexer *self, const char *start)
{
  gunichar character = g_utf8_get_char (start);
  const char *at = g_utf8_next_char (start);
  GUnicodeType type = g_unichar_type (character);

  if (g_unichar_isdigit (character)) {
    guint64 number = g_unichar_digit_value (character);

    for (; at < self->end && g_unichar_isdigit (g_utf8_get_char (at)); at = g_utf8_next_char (at))
      number = MIN (number * 10 + g_unichar_digit_value (g_utf8_get_char (at)), REVE_ODD_NUMBER);
    add (self, REVE_TOKEN_NUMBER, number, start, at);
  } else if (g_unichar_isalpha (character) && g_unichar_iswide (character)) {
    /* These scripts have no spaces, so each character is a word, but for a few known pairs. */
    guint32 hash = reve_hash_add (REVE_HASH_START, g_unichar_tolower (character));
    guint32 pair = at < self->end ? reve_hash_add (hash, g_utf8_get_char (at)) : 0;

    if (pair && reve_lexicon_find (self->lexicon, pair)->hash)
      return add_word (self, pair, start, g_utf8_next_char (at), FALSE);
    return add_word (self, hash, start, at, type == G_UNICODE_UPPERCASE_LETTER);
  } else if (g_unichar_isalpha (character)) {
    return read_foreign_word (self, start);
  } else if (g_utf8_strchr ("→⇒⟶⟹➡➔➜➝➞⇨⮕↦⇾▶►", -1, character)) {
    add (self, REVE_TOKEN_ARROW, '>', start, at);
  } else if (g_utf8_strchr ("←⇐⟵⬅", -1, character)) {
    add (self, REVE_TOKEN_ARROW, '<', start, at);
  } else if (!g_unichar_isspace (character) && !g_unichar_iszerowidth (character) &&
             type != G_UNICODE_INITIAL_PUNCTUATION && type != G_UNICODE_FINAL_PUNCTUATION) {
    /* The full-width forms, such as “：”, count as those of ASCII. */
    add (self, REVE_TOKEN_MARK, character >> 7 == 0xff00 >> 7 ? character - 0xfee0 : character,
         start, at);
  }

  return at;
}

/* A closing tag, or one for emphasis, whose letter would pass for a peg. */
static gsize
measure_tag (const char *at)
{
  gsize length = at[1] == '/' ? 2 + strspn (at + 2, "abcdefghijklmnopqrstuvwxyz_") : 2;

  return at[1] && strchr ("/bipu", at[1]) && at[length] == '>' ? length + 1 : 0;
}

static const char *
read_mark (Lexer *self, const char *start)
{
  const char *at = start + 1;
  gboolean follows_value =
    self->length > 0 && reve_token_is_value (&self->tokens[self->length - 1]);

  if (*start == '-' && is_digit (*at) && (start == self->text || strchr (" \t,([", start[-1])) &&
      at[strspn (at, "0123456789")] != '-')
    return read_number (self, start);
  if (*start == '<' && measure_tag (start) > 0)
    return start + measure_tag (start);

  if (*start == '-' || *start == '=' || *start == '<')
    at += strspn (at, "-=");

  /* “A > C” has an arrow, and the “>” of a shell's prompt is none. */
  gboolean is_short_arrow =
    *start == '>' && follows_value && g_ascii_isalnum (at[strspn (at, "> ")]);

  if (*start == '<' && at > start + 1) {
    add (self, REVE_TOKEN_ARROW, '<', start, at);
  } else if (((*start == '-' || *start == '=') && *at == '>') || is_short_arrow) {
    at += strspn (at, ">");
    add (self, REVE_TOKEN_ARROW, '>', start, at);
  } else if (*start == '\\') {
    /* A line end inside a quoted string parts two moves. */
    if (*at == 'n')
      add (self, REVE_TOKEN_MARK, ';', start, ++at);
  } else {
    add (self, REVE_TOKEN_MARK, *start, start, at);
  }

  return at;
}

static gboolean
is_pair (const char *text, const ReveToken *token)
{
  const char *at = text + token->start;
  const char *pegs = token->kind == REVE_TOKEN_NUMBER ? "012345678" : "ABCDEFGHXYZabcd";

  return token->length == 2 && strspn (at, pegs) >= 2;
}

/* Whether every word is a pair of letters; or, without any, every number a pair of digits. */
static gboolean
has_only_pairs (const Lexer *self, ReveTokenKind *kind)
{
  gboolean has_other_numbers = FALSE;

  *kind = REVE_TOKEN_NUMBER;
  for (const ReveToken *token = self->tokens; token < self->tokens + self->length; token++) {
    if (token->kind == REVE_TOKEN_WORD && is_pair (self->text, token))
      *kind = REVE_TOKEN_WORD;
    else if (token->kind == REVE_TOKEN_NUMBER)
      has_other_numbers |= !is_pair (self->text, token);
    else if (token->kind != REVE_TOKEN_MARK)
      return FALSE;
  }

  return *kind == REVE_TOKEN_WORD || !has_other_numbers;
}

/* Takes “AC” and “13” for two pegs each where there is no other wording, and between the arrows of
 * a program that prints no line ends: “A->CA->B”. */
static void
split_pairs (Lexer *self)
{
  ReveTokenKind kind;
  gboolean splits_all = has_only_pairs (self, &kind);
  int n_whole = self->length;

  if (!splits_all && self->n_arrows <= 2)
    return;

  g_autofree ReveToken *whole = g_memdup2 (self->tokens, n_whole * sizeof *whole);

  self->length = 0;
  for (int i = 0; i < n_whole && self->length < REVE_MAX_TOKENS - 1; i++) {
    const char *start = self->text + whole[i].start;
    gboolean splits =
      splits_all ? whole[i].kind == kind
                 : i > 0 && i + 1 < n_whole && whole[i - 1].kind == REVE_TOKEN_ARROW &&
                     whole[i + 1].kind == REVE_TOKEN_ARROW && is_pair (self->text, &whole[i]);

    if (!splits)
      self->tokens[self->length++] = whole[i];

    for (const char *at = start; splits && at < start + 2; at++) {
      if (is_digit (*at))
        add (self, REVE_TOKEN_NUMBER, *at - '0', at, at + 1);
      else
        add_word (self, reve_hash_word (at, 1), at, at + 1, TRUE);
    }
  }
}

RevePhrase
reve_phrase_split (const char *text,
                   gsize length,
                   ReveLexicon *lexicon,
                   ReveToken room[REVE_MAX_TOKENS])
{
  Lexer self = { text, text + length, lexicon, room, 0, -1 };
  const char *at = text;

  while (at < self.end && self.length < REVE_MAX_TOKENS - 1) {
    char byte = *at;

    if (byte == ' ')
      at++;
    else if (is_digit (byte))
      at = read_number (&self, at);
    else if (is_lower ((char) (byte | ' ')))
      at = read_word (&self, at);
    else if ((guchar) byte >= 0x80)
      at = is_utf_8 (&self) ? read_character (&self, at) : read_bytes (&self, at);
    else if (byte == ',' || byte == '[' || byte == ']' || byte == '.')
      at += add (&self, REVE_TOKEN_MARK, byte, at, at + 1)->length;
    else
      at = strchr ("\t\n\"'`*", byte) ? at + 1 : read_mark (&self, at);
  }

  split_pairs (&self);
  return (RevePhrase){ text, room, self.length, self.length >= REVE_MAX_TOKENS - 1 };
}

static gboolean
are_alike (const RevePhrase *self, int one, int other)
{
  const ReveToken *a = &self->tokens[one];
  const ReveToken *b = &self->tokens[other];

  /* The pairs of “AC AB” are told by the space alone. */
  return reve_token_get_shape (a) == reve_token_get_shape (b) &&
         (!reve_token_is_value (a) || (a->is_glued && reve_token_is_value (a - 1)) ==
                                        (b->is_glued && reve_token_is_value (b - 1)));
}

/* Where the tokens from first on stop repeating themselves. */
static int
find_end_of_repeats (const RevePhrase *self, int first, int period)
{
  int end = first + period;

  while (end < self->length && are_alike (self, end - period, end))
    end++;

  return end;
}

static gboolean
may_be_move (const RevePhrase *piece)
{
  const ReveToken *last = &piece->tokens[piece->length - 1];
  int counts[REVE_TOKEN_MARK + 1] = { 0 };

  for (int i = 0; i < piece->length; i++) {
    counts[piece->tokens[i].kind]++;
    if (i > 0 && 2 * i <= piece->length && piece->length % i == 0 &&
        find_end_of_repeats (piece, 0, i) == piece->length)
      return FALSE;
  }

  const ReveToken *first = &piece->tokens[0];

  /* Out of step with “a-c, a-b, …”, the pieces would be “c, a-”. */
  gboolean begins_well = first->kind == REVE_TOKEN_MARK ? reve_phrase_has_mark (piece, 0, "[({<#")
                                                        : first->kind != REVE_TOKEN_ARROW;
  gboolean ends_open = last->kind == REVE_TOKEN_ARROW ||
                       reve_phrase_has_mark (piece, piece->length - 1, "-:=[({") ||
                       (last->kind == REVE_TOKEN_WORD && (last->sense & REVE_SENSE_CUE));

  /* “source: A, target: C” is one move. */
  gboolean is_key = (first->sense & (REVE_SENSE_SOURCE | REVE_SENSE_TARGET)) &&
                    reve_phrase_has_mark (piece, 1, ":=") && counts[REVE_TOKEN_NAME] == 2;
  gboolean has_two_pegs = MAX (counts[REVE_TOKEN_NUMBER], counts[REVE_TOKEN_NAME]) >= 2;

  /* “disk 1 to C” */
  gboolean has_disk_and_peg = counts[REVE_TOKEN_NUMBER] > 0 && counts[REVE_TOKEN_NAME] > 0 &&
                              counts[REVE_TOKEN_WORD] + counts[REVE_TOKEN_ARROW] > 0;

  return begins_well && !ends_open && !is_key && (has_two_pegs || has_disk_and_peg);
}

gboolean
reve_phrase_find_repeats (const RevePhrase *self, int *first, int *period, int *count)
{
  int content_end = self->length;

  while (content_end > 0 && self->tokens[content_end - 1].kind == REVE_TOKEN_MARK)
    content_end--;

  for (*first = 0; *first < MIN (self->length, LONGEST_PROMPT); ++*first) {
    for (*period = 2; *period <= LONGEST_PERIOD && *first + *period < content_end; ++*period) {
      RevePhrase piece = reve_phrase_slice (self, *first, *first + *period);
      int n_parting = 0;

      if (!are_alike (self, *first, *first + *period) || !may_be_move (&piece))
        continue;

      while (n_parting < *period - 1 &&
             piece.tokens[*period - n_parting - 1].kind == REVE_TOKEN_MARK)
        n_parting++;

      /* Prose, too, says a thing twice; but not as the whole of a line or of a list. */
      *count = (find_end_of_repeats (self, *first, *period) - *first + n_parting) / *period;
      if (*count > 2 || (*count == 2 && *first + 2 * *period >= content_end &&
                         (*first == 0 || reve_phrase_has_mark (self, *first - 1, ":=[({"))))
        return TRUE;
    }
  }

  return FALSE;
}
