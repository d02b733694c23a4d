#include "config.h"

#include "core/check/reve-list-pegs.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/puzzle/reve-error.h"

#define MOST_USED 32

typedef struct {
  guint listed;
  guint uses;
  guint offset;  /* where it is first named */
  ReveName name; /* all zeros for a number */
} Used;

typedef struct {
  Used used[MOST_USED];
  int n_used;
  const Used *first; /* the peg that the first move leaves, or NULL */
  const Used *last;
} Census;

#define FOR_EACH_NAME(each, census)                                                                \
  for (const Used *(each) = (census)->used; (each) < (census)->used + (census)->n_used; (each)++)

guint
reve_listed_peg_parse (ReveLexicon *lexicon, const char *name)
{
  const ReveLexeme *whole = reve_lexicon_find (lexicon, reve_hash_word (name, strlen (name)));

  if (whole->hash != 0 && whole->name != REVE_NO_NAME)
    return REVE_FIRST_NAME + whole->name;

  ReveToken room[REVE_MAX_TOKENS];
  RevePhrase phrase = reve_phrase_split (name, strlen (name), lexicon, room);
  int first = 0;

  while (first < phrase.length && room[first].kind > REVE_TOKEN_WORD)
    first++;

  if (first == phrase.length)
    return REVE_UNSAID_PEG;
  if (room[first].kind == REVE_TOKEN_NUMBER)
    return MIN (room[first].value, REVE_TOO_LARGE);

  const char *text = name + room[first].start;
  gboolean is_long = first + 1 < phrase.length && room[first + 1].kind != REVE_TOKEN_MARK;
  guint added = is_long ? reve_lexicon_add_long_name (lexicon, text, room[first].length)
                        : reve_lexicon_add_name (lexicon, text, room[first].length);

  return added == REVE_NO_NAME ? REVE_UNSAID_PEG : REVE_FIRST_NAME + added;
}

char *
reve_listed_peg_to_string (const ReveTranscript *transcript, guint listed)
{
  if (listed < REVE_FIRST_NAME)
    return g_strdup_printf ("%u", listed);

  const ReveName *name = &transcript->lexicon->names[listed - REVE_FIRST_NAME];

  g_assert (name->text);

  return name->letter && transcript->has_capital_pegs
           ? g_utf8_strup (name->text, -1)
           : reve_quote (name->text, strlen (name->text));
}

guint
reve_peg_order_get_listed (const RevePegOrder *self, int peg)
{
  const guint8 *found = memchr (self->pegs, peg, REVE_UNSAID_PEG);

  return found ? (guint) (found - self->pegs) : REVE_UNSAID_PEG;
}

static void
take_census (Census *self, const ReveRun *run)
{
  Used *by_listed[REVE_UNSAID_PEG] = { 0 };

  for (guint i = 0; i < 2 * run->n_moves; i++) {
    guint listed = i % 2 ? run->moves[i / 2].to : run->moves[i / 2].from;

    if (listed == REVE_UNSAID_PEG || (!by_listed[listed] && self->n_used == MOST_USED))
      continue;

    if (!by_listed[listed]) {
      by_listed[listed] = &self->used[self->n_used++];
      *by_listed[listed] = (Used){ listed, 0, run->moves[i / 2].offset };
      if (listed >= REVE_FIRST_NAME)
        by_listed[listed]->name = run->transcript->lexicon->names[listed - REVE_FIRST_NAME];
    }

    by_listed[listed]->uses++;
    self->first = i == 0 ? by_listed[listed] : self->first;
    self->last = by_listed[listed];
  }
}

static const Used *
find_listed (const Census *census, guint listed)
{
  FOR_EACH_NAME (each, census)
    if (each->listed == listed)
      return each;

  return NULL;
}

static const Used *
find_letter (const Census *census, char letter)
{
  return find_listed (census, REVE_FIRST_NAME + letter - 'a');
}

static const Used *
find_sense (const Census *census, ReveSense senses)
{
  FOR_EACH_NAME (each, census)
    if (!each->name.letter && (each->name.sense & senses))
      return each;

  return NULL;
}

static gboolean
is_unknown (const Used *used)
{
  return used && (used->name.letter || !(used->name.sense & REVE_SENSE_PEG));
}

/* A 0 among many of the highest number that there is counting from 1 is a slip. */
static void
order_numbers (RevePegOrder *self,
               const Census *census,
               const ReveListOptions *options,
               gboolean is_from_zero)
{
  const Used *zero = find_listed (census, 0);
  const Used *highest =
    options->n_pegs > 0 && !options->is_strict ? find_listed (census, options->n_pegs) : NULL;

  is_from_zero |= zero && (!highest || zero->uses > highest->uses);
  FOR_EACH_NAME (each, census)
    self->pegs[each->listed] = MIN (each->listed - !is_from_zero, REVE_NO_SUCH_PEG);
}

/* A to H are the pegs that they seem to be, and other letters in a row, such as X, Y, Z, are in the
 * order of the alphabet. */
static gboolean
order_letters (RevePegOrder *self, const Census *census, int n_pegs)
{
  gunichar lowest = G_MAXUINT32;
  gunichar highest = 0;
  int n_early = 0;
  guint n_late_uses = 0;
  guint n_uses_beyond = 0;

  FOR_EACH_NAME (each, census) {
    lowest = MIN (lowest, each->name.letter);
    highest = MAX (highest, each->name.letter);
    if (each->name.letter - 'a' < REVE_MAX_PEGS)
      n_early++;
    else
      n_late_uses += each->uses;
    if (each->name.letter - 'a' > (guint) n_pegs)
      n_uses_beyond += each->uses;
  }

  gboolean is_row = highest - lowest + 1 == (guint) census->n_used;

  /* A Z among A, B and C is a slip, unless there is a peg for it, as for the S of S, A, B, D. */
  gboolean has_slip = lowest == 'a' && n_early >= REVE_MIN_PEGS &&
                      (n_pegs > 0 ? census->n_used > n_pegs : n_late_uses == 1);

  /* For three pegs, the D of A, B, D is one too many, but the H of A, H, B is a “helper”. */
  gboolean fills_pegs = census->n_used == n_pegs && n_uses_beyond > 1;
  gboolean is_early = (n_early == census->n_used && !fills_pegs) || has_slip;

  /* B, A, E for “begin”, “auxiliary” and “end”; S, U, T from “source” to “target”. */
  gunichar first = census->first ? census->first->name.letter : 'a';
  gboolean are_initials = (census->n_used == REVE_MIN_PEGS && !is_row && highest > 'd' &&
                           n_pegs <= REVE_MIN_PEGS && first != 'a') ||
                          (first == 's' && find_letter (census, 't'));

  if (lowest == 0 || are_initials || (!is_early && (!is_row || census->n_used < REVE_MIN_PEGS)))
    return FALSE;

  FOR_EACH_NAME (each, census)
    self->pegs[each->listed] =
      MIN (each->name.letter - (is_early ? 'a' : lowest), REVE_NO_SUCH_PEG);

  return TRUE;
}

static gboolean
order_ordinals (RevePegOrder *self, const Census *census)
{
  FOR_EACH_NAME (each, census)
    if (!(each->name.sense & REVE_SENSE_ORDINAL))
      return FALSE;

  FOR_EACH_NAME (each, census)
    self->pegs[each->listed] = __builtin_ctz (each->name.sense / REVE_SENSE_FIRST);

  return TRUE;
}

static void
find_ends (RevePegOrder *self, const Census *census, const Used **left, const Used **right)
{
  *left = find_sense (census, REVE_SENSE_SOURCE | REVE_SENSE_LEFT | REVE_SENSE_FIRST);
  *right = find_sense (census, REVE_SENSE_TARGET | REVE_SENSE_RIGHT);

  for (const char *initials = "lrsd"; *initials; initials += 2) {
    if (find_letter (census, initials[0]) && find_letter (census, initials[1])) {
      *left = find_letter (census, initials[0]);
      *right = find_letter (census, initials[1]);
    }
  }

  if (!*left && is_unknown (census->first)) {
    *left = census->first;
    self->is_guessed = TRUE;
  }

  /* The goal is where the last move ends, unless that is the start or has a meaning of its own. */
  gboolean ends_at_goal = is_unknown (census->last) && census->last != *left;

  FOR_EACH_NAME (each, census) {
    if (!*right && each != *left && is_unknown (each) && (each == census->last || !ends_at_goal)) {
      *right = each;
      self->is_guessed = TRUE;
    }
  }
}

/* The two ends by their meaning or by the moves, and the rest between them by the alphabet. */
static void
order_words (RevePegOrder *self, const Census *census, int n_pegs)
{
  const Used *left;
  const Used *right;

  find_ends (self, census, &left, &right);
  self->n_pegs = n_pegs > 0 ? n_pegs : MAX (census->n_used + !left + !right, REVE_MIN_PEGS);

  FOR_EACH_NAME (each, census) {
    int peg = 1;

    FOR_EACH_NAME (other, census)
      peg += other != left && other != right &&
             g_ascii_strcasecmp (other->name.text, each->name.text) < 0;

    self->pegs[each->listed] = each == left              ? 0
                               : each == right           ? self->n_pegs - 1
                               : peg >= self->n_pegs - 1 ? REVE_NO_SUCH_PEG
                                                         : peg;
  }

  if (left && left == find_sense (census, REVE_SENSE_SOURCE))
    self->source = 0;
  if (right && right == find_sense (census, REVE_SENSE_TARGET))
    self->target = self->n_pegs - 1;
}

/* A name is a slip and no further peg if it stands once among names of another sort, or if the list
 * ends in the middle of it. So is a number among names. */
static const Used *
find_misfit (const Census *census)
{
  int n_letters = 0;
  int n_known = 0;

  FOR_EACH_NAME (each, census) {
    if (!each->name.text != !census->used[0].name.text)
      return each;
    n_letters += each->name.letter != 0;
    n_known += !is_unknown (each);
  }

  FOR_EACH_NAME (each, census) {
    if (each->uses > 1 || census->n_used <= REVE_MIN_PEGS || !each->name.text)
      continue;
    if (!each->name.letter && is_unknown (each) && MAX (n_letters, n_known) == census->n_used - 1)
      return each;

    FOR_EACH_NAME (other, census)
      if (each == census->last && other != each && !(other->name.sense & REVE_SENSE_ORDINAL) &&
          g_ascii_strncasecmp (other->name.text, each->name.text, strlen (each->name.text)) == 0)
        return each;
  }

  return NULL;
}

static gboolean
refuse_name (const ReveRun *run, const Used *used, gboolean is_beyond_limit, GError **error)
{
  if (!error)
    return FALSE;

  g_autofree char *name = reve_listed_peg_to_string (run->transcript, used->listed);
  guint line = reve_transcript_find (run->transcript, used->offset).line;

  if (used->name.text && !g_utf8_validate (used->name.text, -1, NULL))
    return reve_refuse_encoding (line, error);
  if (!is_beyond_limit)
    return reve_refuse (
      error, _ ("Line %u names a peg “%s”, which does not go with the other pegs"), line, name);

  g_set_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
               _ ("Line %u names a peg “%s”, which is beyond the limit of %d pegs"), line, name,
               REVE_MAX_PEGS);
  return FALSE;
}

static void
order_boards (RevePegOrder *self, const ReveRun *run)
{
  for (int peg = 0; peg < run->facts.n_pegs; peg++) {
    self->pegs[peg + 1] = peg;
    if (peg < run->transcript->n_board_labels &&
        (run->transcript->board_labels[peg].sense & REVE_SENSE_TARGET))
      self->target = peg;
  }

  self->n_pegs = MAX (self->n_pegs, run->facts.n_pegs);
}

gboolean
reve_peg_order_find (RevePegOrder *self,
                     const ReveRun *run,
                     const ReveListOptions *options,
                     gboolean is_from_zero,
                     GError **error)
{
  g_auto (GStrv) given = reve_list_options_get_peg_names (options);
  int n_pegs = options->n_pegs;
  Census census = { 0 };

  *self = (RevePegOrder){ .n_pegs = REVE_MIN_PEGS, .source = REVE_NO_PEG, .target = REVE_NO_PEG };
  memset (self->pegs, REVE_NO_SUCH_PEG, sizeof self->pegs);
  take_census (&census, run);

  FOR_EACH_NAME (each, &census)
    if (each->name.text && !g_utf8_validate (each->name.text, -1, NULL))
      return refuse_name (run, each, FALSE, error);

  if (run->is_boards) {
    order_boards (self, run);
  } else if (given) {
    for (int peg = 0; given[peg]; peg++)
      self->pegs[reve_listed_peg_parse (run->transcript->lexicon, given[peg])] = peg;
  } else if (find_misfit (&census)) {
    return refuse_name (run, find_misfit (&census), FALSE, error);
  } else if (!census.used[0].name.text) {
    order_numbers (self, &census, options, is_from_zero);
  } else if (!order_letters (self, &census, n_pegs) && !order_ordinals (self, &census)) {
    order_words (self, &census, n_pegs);
  }

  /* “From 65 to 67” names its pegs in some other way, such as by the codes of letters. */
  gboolean has_any_peg = FALSE;

  FOR_EACH_NAME (each, &census)
    has_any_peg |= self->pegs[each->listed] < REVE_MAX_PEGS;

  FOR_EACH_NAME (each, &census) {
    if ((n_pegs == 0 || !has_any_peg) && self->pegs[each->listed] >= REVE_MAX_PEGS)
      return refuse_name (run, each, TRUE, error);
    self->n_pegs = MAX (self->n_pegs, self->pegs[each->listed] + 1);
  }

  self->n_pegs = n_pegs > 0 ? n_pegs : MIN (self->n_pegs, REVE_MAX_PEGS);
  self->target = self->target < self->n_pegs ? self->target : REVE_NO_PEG;
  return TRUE;
}
