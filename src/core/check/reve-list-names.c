#include "core/check/reve-list-cutter.h"
#include "core/check/reve-list-scan.h"

#define MOST_PHRASES 300
#define N_REMEMBERED 12
#define LONGEST_PHRASE 32
#define MOST_WORDS_IN_A_NAME 3

typedef struct {
  const char *text;
  ReveToken tokens[LONGEST_PHRASE];
  int length;
} Remembered;

typedef struct {
  ReveLexicon *lexicon;
  Remembered phrases[N_REMEMBERED];
  int n_phrases;
  int n_bare;
  GPtrArray *long_names; /* added last, or they would change the length of the later phrases */
} Search;

static guint32
hash_of (const char *text, const ReveToken *token)
{
  return token->kind == REVE_TOKEN_WORD ? token->value
                                        : reve_hash_word (text + token->start, token->length);
}

/* Whether the words from a place on follow each other with one space between. */
static gboolean
is_one_name (const Remembered *phrase, int place, int n_words)
{
  for (const ReveToken *word = &phrase->tokens[place]; n_words > 1; word++, n_words--)
    if (word[1].start != word->start + word->length + 1 || phrase->text[word[1].start - 1] != ' ' ||
        word->kind != REVE_TOKEN_WORD || word[1].kind != REVE_TOKEN_WORD)
      return FALSE;

  return TRUE;
}

static void
add_name (Search *self, const Remembered *phrase, int place, int n_words)
{
  const ReveToken *first = &phrase->tokens[place];
  const ReveToken *last = first + n_words - 1;
  gsize length = last->start + last->length - first->start;

  if (n_words == 1)
    reve_lexicon_add_name (self->lexicon, phrase->text + first->start, length);
  else
    g_ptr_array_add (self->long_names, g_strndup (phrase->text + first->start, length));
}

/* Two moves in one wording differ in two names, and the peg that one reaches, another leaves. */
static void
compare (Search *self, const Remembered *one, const Remembered *other)
{
  int places[2 * MOST_WORDS_IN_A_NAME];
  int n_places = 0;
  gboolean has_word = FALSE;

  for (int i = 0; i < one->length; i++) {
    const ReveToken *a = &one->tokens[i];
    const ReveToken *b = &other->tokens[i];

    if (a->kind == b->kind && (a->value == b->value || a->kind == REVE_TOKEN_NUMBER))
      continue;
    if (n_places == G_N_ELEMENTS (places) || MIN (a->kind, b->kind) < REVE_TOKEN_NAME ||
        MAX (a->kind, b->kind) > REVE_TOKEN_WORD)
      return;

    /* A planner's “d1” and “peg3” are no two names. */
    if ((i + 1 < one->length && a[1].kind == REVE_TOKEN_NUMBER && a[1].is_glued) ||
        ((a->sense | b->sense) & REVE_SENSE_TITLE))
      return;

    has_word |= MAX (a->kind, b->kind) == REVE_TOKEN_WORD;
    places[n_places++] = i;
  }

  if (!has_word || n_places % 2 == 1)
    return;

  int n_words = n_places / 2;
  int starts[] = { places[0], places[n_words] };
  gboolean is_chained = FALSE;

  /* Without a word between them, “York to Chicago” would pair off with “Chicago to York”. */
  if (n_words > 1 && starts[1] == starts[0] + n_words)
    return;

  for (int i = 0; i < 2; i++) {
    gboolean is_same = TRUE;

    if (places[(i + 1) * n_words - 1] != starts[i] + n_words - 1 ||
        !is_one_name (one, starts[i], n_words) || !is_one_name (other, starts[i], n_words))
      return;

    for (int k = 0; k < n_words; k++)
      is_same &= hash_of (one->text, &one->tokens[starts[i] + k]) ==
                 hash_of (other->text, &other->tokens[starts[!i] + k]);
    is_chained |= is_same;
  }

  for (int k = 0; is_chained && k < 4; k++)
    add_name (self, k < 2 ? one : other, starts[k % 2], n_words);
}

static void
remember (Search *self, RevePhrase phrase)
{
  Remembered *latest = &self->phrases[self->n_phrases++ % N_REMEMBERED];

  latest->text = phrase.text;
  latest->length = 0;
  for (int i = 0; i < phrase.length && latest->length < LONGEST_PHRASE; i++)
    if (phrase.tokens[i].kind != REVE_TOKEN_MARK)
      latest->tokens[latest->length++] = phrase.tokens[i];

  /* Two words and no more are too common a thing to go by, unless line after line has them. */
  self->n_bare = latest->length == 2 ? self->n_bare + 1 : 0;
  for (int i = 0; i < MIN (self->n_phrases, N_REMEMBERED); i++)
    if ((latest->length > 2 ||
         (self->n_bare > 2 && (self->n_phrases - 1 - i) % N_REMEMBERED < self->n_bare)) &&
        &self->phrases[i] != latest && self->phrases[i].length == latest->length)
      compare (self, &self->phrases[i], latest);
}

void
reve_list_find_names (ReveLexicon *lexicon, const char *text)
{
  g_autoptr (GPtrArray) long_names = g_ptr_array_new_with_free_func (g_free);
  Search self = { lexicon, .long_names = long_names };
  ReveCutter cutter = { lexicon };
  ReveToken room[REVE_MAX_TOKENS];
  ReveListRecord record;

  while (*text && self.n_phrases < MOST_PHRASES) {
    if (!reve_cutter_next (&cutter, &text, &record))
      continue;

    RevePhrase phrase = reve_phrase_split (record.text, record.length, lexicon, room);
    int n_moves = 0;
    int first = 0;

    for (int i = 0; i < phrase.length; i++)
      n_moves += room[i].kind == REVE_TOKEN_ARROW || (room[i].sense & REVE_SENSE_TO);

    /* A line may hold the whole list. */
    for (int i = 0; i <= phrase.length; i++) {
      if (i == phrase.length || (n_moves > 2 && reve_phrase_has_mark (&phrase, i, ",;."))) {
        remember (&self, reve_phrase_slice (&phrase, first, i));
        first = i;
      }
    }
  }

  for (guint i = 0; i < long_names->len; i++)
    reve_lexicon_add_long_name (lexicon, long_names->pdata[i]);
}
