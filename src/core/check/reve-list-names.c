#include "core/check/reve-list-cutter.h"
#include "core/check/reve-list-pegs.h"
#include "core/check/reve-list-scan.h"

#define MOST_PHRASES 300
#define N_REMEMBERED 12
#define LONGEST_PHRASE 32
#define MOST_WORDS_IN_A_NAME 3
#define IS_NAME (-1)

typedef struct {
  const char *text;
  ReveToken tokens[LONGEST_PHRASE];
  int length;
  guint32 shape; /* of all its tokens */
} Remembered;

typedef struct {
  ReveLexicon *lexicon;
  Remembered phrases[N_REMEMBERED];
  int n_phrases;
  int n_bare;
  GPtrArray *late_names; /* added last, or they would change the length of the later phrases */
  GHashTable *stand_ins; /* for the hash of a word, 1 plus the place at which it stood for a name,
                            or IS_NAME */
} Search;

/* “T1” and “via2” are remembered as one word, with the value of its letters. */
static gboolean
is_numbered (const ReveToken *token)
{
  return token->kind == REVE_TOKEN_WORD && token->is_letter;
}

static guint32
hash_of (const char *text, const ReveToken *token)
{
  return reve_hash_word (text + token->start, token->length);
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

  if (n_words == 1 && !is_numbered (first))
    reve_lexicon_add_name (self->lexicon, phrase->text + first->start, length);
  else
    g_ptr_array_add (self->late_names, g_strndup (phrase->text + first->start, length));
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
    if (is_numbered (a) || is_numbered (b) || ((a->sense | b->sense) & REVE_SENSE_TITLE))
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

/* A word is a name if it stands in two places in which like lines have a known one, as “via1” does
 * among “source -> via1”, “via1 -> target” and “source -> target”; or if it changes along with the
 * name before it, as “between” does in “from B - between”. */
static void
find_stand_ins (Search *self, const Remembered *one, const Remembered *other)
{
  guint places = 0;
  gboolean follows_change = FALSE;

  for (int i = 0; i < one->length; i++) {
    const ReveToken *a = &one->tokens[i];
    const ReveToken *b = &other->tokens[i];
    gboolean is_alike = reve_token_get_shape (a) == reve_token_get_shape (b);
    gboolean are_words =
      MIN (a->kind, b->kind) >= REVE_TOKEN_NAME && MAX (a->kind, b->kind) <= REVE_TOKEN_WORD;

    if (!is_alike && !(are_words && (a->kind != b->kind || follows_change)))
      return;

    places |= (guint) (!is_alike && a->kind == REVE_TOKEN_WORD && !a->sense) << i;
    follows_change = is_alike && a->kind == REVE_TOKEN_NAME && a->value != b->value;
  }

  /* A move has two pegs. “int n, char a, char b” is only as long as “AC AB CB”. */
  if (__builtin_popcount (places) > 2)
    return;

  for (; places; places &= places - 1) {
    int place = __builtin_ctz (places);
    const ReveToken *word = &one->tokens[place];
    gpointer key = GUINT_TO_POINTER (word->value);
    int known = GPOINTER_TO_INT (g_hash_table_lookup (self->stand_ins, key));

    if (known == place + 1 || known == IS_NAME)
      continue;

    g_hash_table_insert (self->stand_ins, key, GINT_TO_POINTER (known == 0 ? place + 1 : IS_NAME));
    if (known == 0)
      continue;

    add_name (self, one, place, 1);

    /* Where there is a “via1”, there may be a “via2”. */
    for (int digit = 0; is_numbered (word) && digit < REVE_MAX_PEGS; digit++)
      g_ptr_array_add (self->late_names, g_strdup_printf ("%.*s%d", word->length - 1,
                                                          one->text + word->start, digit));
  }
}

static void
remember (Search *self, RevePhrase phrase)
{
  Remembered *latest = &self->phrases[self->n_phrases++ % N_REMEMBERED];

  latest->text = phrase.text;
  latest->length = 0;
  for (int i = 0; i < phrase.length && latest->length < LONGEST_PHRASE; i++) {
    const ReveToken *token = &phrase.tokens[i];

    if (i > 0 && token->kind == REVE_TOKEN_NUMBER && token->is_glued &&
        g_ascii_isalpha (phrase.text[token->start - 1]) && token[-1].kind != REVE_TOKEN_MARK)
      latest->tokens[latest->length - 1] = (ReveToken){ hash_of (phrase.text, token - 1),
                                                        0,
                                                        token[-1].start,
                                                        token[-1].length + token->length,
                                                        REVE_TOKEN_WORD,
                                                        .is_letter = TRUE };
    else if (token->kind != REVE_TOKEN_MARK)
      latest->tokens[latest->length++] = *token;
  }

  latest->shape = REVE_HASH_START;
  for (int i = 0; i < latest->length; i++)
    latest->shape = reve_hash_add (latest->shape, reve_token_get_shape (&latest->tokens[i]));

  /* Two words and no more are too common a thing to go by, unless line after line has them. */
  self->n_bare = latest->length == 2 ? self->n_bare + 1 : 0;
  for (int i = 0; i < MIN (self->n_phrases, N_REMEMBERED); i++) {
    const Remembered *earlier = &self->phrases[i];
    gboolean is_among_bare =
      self->n_bare > 2 && (self->n_phrases - 1 - i) % N_REMEMBERED < self->n_bare;

    if (earlier == latest || earlier->length != latest->length ||
        (latest->length <= 2 && !is_among_bare))
      continue;

    /* Lines of one shape have nothing to teach, and most lines are. */
    if (earlier->shape != latest->shape) {
      compare (self, earlier, latest);

      find_stand_ins (self, earlier, latest);
      find_stand_ins (self, latest, earlier);
    }
  }
}

void
reve_list_find_names (ReveLexicon *lexicon, const char *text)
{
  g_autoptr (GPtrArray) late_names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) stand_ins = g_hash_table_new (NULL, NULL);
  Search self = { lexicon, .late_names = late_names, .stand_ins = stand_ins };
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

  for (guint i = 0; i < late_names->len; i++)
    reve_listed_peg_parse (lexicon, late_names->pdata[i]);
}
