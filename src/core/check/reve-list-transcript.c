#include "config.h"

#include "core/check/reve-list-transcript.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/game/reve-timeline.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-words.h"

#define LONGEST_WORDING 64
#define LONGEST_TEXT 240
#define LONGEST_QUOTE 80
#define LONGEST_ENTRY (LONGEST_TEXT + 5 * (REVE_MAX_VALUES + 3))
#define MOST_WORDINGS 40000
#define LONGEST_LOG (63 << 20)
#define LONGEST_LOG_WITH_TEXT (2 << 20)

/* An entry is its wording with these flags, the lines since the last, any text, and the values. */
enum {
  FOLLOWS_BLANK = 1 << 0,
  IS_FIRST_ELEMENT = 1 << 1,
  HAS_TEXT = 1 << 2,
  N_FLAGS = 3,
};

static void
wording_free (gpointer data)
{
  g_free (((ReveWording *) data)->phrase.tokens);
  g_free ((char *) ((ReveWording *) data)->phrase.text);
  g_free (data);
}

static ReveWording *
add_wording (ReveTranscript *self)
{
  ReveWording *wording = g_new0 (ReveWording, 1);

  wording->id = self->wordings->len;
  g_ptr_array_add (self->wordings, wording);
  return wording;
}

ReveTranscript *
reve_transcript_new (void)
{
  ReveTranscript *self = g_new0 (ReveTranscript, 1);

  self->lexicon = reve_lexicon_new ();
  self->wordings = g_ptr_array_new_with_free_func (wording_free);
  self->facts = g_array_new (FALSE, FALSE, sizeof (ReveFact));
  self->by_key = g_hash_table_new (g_int64_hash, g_int64_equal);
  for (int id = 0; id < REVE_N_FIXED_WORDINGS; id++)
    add_wording (self);

  reve_transcript_get_wording (self, REVE_WORDING_LABELLED)->n_values = 4;
  reve_transcript_get_wording (self, REVE_WORDING_BOARD_MOVE)->n_values = 3;
  return self;
}

void
reve_transcript_free (ReveTranscript *self)
{
  reve_lexicon_free (self->lexicon);
  g_hash_table_unref (self->by_key);
  g_ptr_array_unref (self->wordings);
  g_array_unref (self->facts);
  g_clear_pointer (&self->spans, g_array_unref);
  g_free (self->labelled_notation);
  g_free (self->log);
  g_free (self);
}

static inline guint64
mix (guint64 key, guint32 shape)
{
  return (key ^ key >> 29 ^ shape) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
}

/* Punctuation tells wordings apart only where they have nothing else. */
guint64
reve_transcript_look_up (ReveTranscript *self,
                         const RevePhrase *phrase,
                         gboolean is_element,
                         ReveEntry *entry)
{
  guint64 key = mix (REVE_HASH_START, is_element);
  guint64 marks = 0;
  guint64 inner_marks = 0;
  gboolean is_bare = TRUE;
  int n_values = 0;

  for (int i = 0; i < MIN (phrase->length, LONGEST_WORDING) && n_values < REVE_MAX_VALUES; i++) {
    const ReveToken *token = &phrase->tokens[i];

    if (token->kind == REVE_TOKEN_MARK) {
      marks = n_values > 0 ? marks * 31 + token->value : 0;
      continue;
    }

    key = mix (key, reve_token_get_shape (token));
    if (reve_token_is_value (token)) {
      marks = marks * 31 + (n_values > 0 && token->is_glued && reve_token_is_value (token - 1));
      inner_marks = marks;
      entry->values[n_values++] = reve_token_to_value (token);
    } else {
      is_bare = FALSE;
    }
  }

  key += !is_bare ? 0 : n_values > 1 ? inner_marks : marks;
  if (!self->last_found || self->last_found->key != key)
    self->last_found = g_hash_table_lookup (self->by_key, &key);

  entry->wording = self->last_found;
  return key;
}

/* As in print("…") and hanoi(n - 1, …). */
static gboolean
is_call (const RevePhrase *phrase, int index)
{
  const ReveToken *token = &phrase->tokens[index];
  const char *after = phrase->text + token->start + token->length;

  return token->kind == REVE_TOKEN_WORD && *after == '(' &&
         (reve_phrase_has_mark (phrase, index + 3, "-")
            ? token[2].kind != REVE_TOKEN_NUMBER
            : !(token->sense & REVE_SENSE_MOVE) && after[1] &&
                strchr ("\"'`", after[1 + (after[1] == 'f')]));
}

ReveWording *
reve_transcript_add_wording (ReveTranscript *self,
                             guint64 key,
                             const RevePhrase *phrase,
                             gboolean is_element)
{
  ReveWording *wording = add_wording (self);
  int length = 0;

  for (; length < MIN (phrase->length, LONGEST_WORDING) && wording->n_values < REVE_MAX_VALUES;
       length++) {
    const ReveToken *token = &phrase->tokens[length];

    wording->n_values += reve_token_is_value (token);
    wording->senses |= token->kind == REVE_TOKEN_WORD ? token->sense : 0;
    wording->is_code |= is_call (phrase, length);
  }

  ReveToken *tokens = g_memdup2 (phrase->tokens, length * sizeof *tokens);
  int start = length > 0 ? tokens[0].start : 0;
  int end = length > 0 ? tokens[length - 1].start + tokens[length - 1].length : 0;

  for (int i = 0; i < length; i++)
    tokens[i].start -= start;

  wording->key = key;
  wording->is_element = is_element;
  wording->phrase = (RevePhrase){ g_strndup (phrase->text + start, end - start), tokens, length };
  g_hash_table_insert (self->by_key, &wording->key, wording);
  return wording;
}

int
reve_wording_count_tokens (const ReveWording *self, ReveTokenKind kind)
{
  int count = 0;

  for (int i = 0; i < self->phrase.length; i++)
    count += self->phrase.tokens[i].kind == kind;

  return count;
}

gboolean
reve_wording_is_bare (const ReveWording *self)
{
  return self->id >= REVE_N_FIXED_WORDINGS &&
         self->n_values + reve_wording_count_tokens (self, REVE_TOKEN_MARK) == self->phrase.length;
}

static inline guint8 *
put (guint8 *at, guint32 number)
{
  for (; number >= 0x80; number >>= 7)
    *at++ = number | 0x80;

  *at = number;
  return at + 1;
}

static inline guint32
take (const guint8 **at)
{
  guint32 number = 0;

  for (int shift = 0;; shift += 7) {
    guint8 byte = *(*at)++;

    number |= (guint32) (byte & 0x7f) << shift;
    if (byte < 0x80)
      return number;
  }
}

gboolean
reve_transcript_append (ReveTranscript *self, const ReveEntry *entry, GError **error)
{
  ReveWording *wording = entry->wording;
  gboolean has_text = self->length < LONGEST_LOG_WITH_TEXT || wording->count == 0;
  gsize length = MIN (entry->length, LONGEST_TEXT);

  if (++wording->count > REVE_MAX_MOVES && wording->n_values > 1)
    return reve_refuse_too_many_moves (error);
  if (self->length > LONGEST_LOG || self->wordings->len > MOST_WORDINGS) {
    g_set_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
                 _ ("The list holds too much besides its moves, up to line %u"), entry->line);
    return FALSE;
  }

  if (self->length + LONGEST_ENTRY > self->room) {
    self->room = 2 * self->room + 16 * LONGEST_ENTRY;
    self->log = g_realloc (self->log, self->room);
  }

  if (self->spans)
    g_array_append_vals (self->spans, &(ReveEntrySpan){ self->length, entry->span }, 1);

  guint8 *at = put (self->log + self->length,
                    wording->id << N_FLAGS | entry->follows_blank * FOLLOWS_BLANK |
                      entry->is_first_element * IS_FIRST_ELEMENT | has_text * HAS_TEXT);

  at = put (at, entry->line - self->line);
  if (has_text) {
    while (length < entry->length && length > 0 && (entry->text[length] & 0xc0) == 0x80)
      length--;
    at = (guint8 *) memcpy (put (at, length), entry->text, length) + length;
  }

  for (int i = 0; i < wording->n_values; i++)
    at = put (at, entry->values[i]);

  self->length = at - self->log;
  self->line = entry->line;
  return TRUE;
}

gboolean
reve_transcript_next (const ReveTranscript *self, ReveEntry *entry)
{
  if (entry->next >= self->length)
    return FALSE;

  const guint8 *at = self->log + entry->next;
  guint32 head = take (&at);

  entry->offset = entry->next;
  entry->wording = reve_transcript_get_wording (self, head >> N_FLAGS);
  entry->follows_blank = (head & FOLLOWS_BLANK) != 0;
  entry->is_first_element = (head & IS_FIRST_ELEMENT) != 0;
  entry->line += take (&at);
  entry->length = head & HAS_TEXT ? take (&at) : 0;
  entry->text = (const char *) at;
  at += entry->length;
  for (int i = 0, n_values = entry->wording->n_values; i < n_values; i++)
    entry->values[i] = take (&at);

  entry->next = at - self->log;
  return TRUE;
}

void
reve_transcript_truncate (ReveTranscript *self, guint length, guint line)
{
  for (ReveEntry entry = { .next = length }; reve_transcript_next (self, &entry);) {
    entry.wording->count--;
    if (self->spans)
      g_array_set_size (self->spans, self->spans->len - 1);
  }

  self->length = length;
  self->line = line;
}

ReveEntry
reve_transcript_find (const ReveTranscript *self, guint offset)
{
  ReveEntry entry = { 0 };

  while (entry.next <= offset && reve_transcript_next (self, &entry))
    continue;

  return entry;
}

char *
reve_entry_quote (const ReveEntry *self)
{
  if (self->length == 0)
    return NULL;

  g_autofree char *valid = g_utf8_make_valid (self->text, (gssize) self->length);
  GString *quote = g_string_new (NULL);
  const char *at = g_strstrip (valid);

  for (int n_kept = 0; *at && n_kept < LONGEST_QUOTE; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);
    gboolean is_space = g_unichar_isspace (character) || g_unichar_iscntrl (character);

    if (!is_space || !g_str_has_suffix (quote->str, " ")) {
      g_string_append_unichar (quote, is_space ? ' ' : character);
      n_kept++;
    }
  }

  return g_string_free (g_string_append (quote, *at ? "…" : ""), FALSE);
}

gboolean
reve_entry_refuse (const ReveEntry *self, GError **error)
{
  g_autofree char *quote = reve_entry_quote (self);

  if (!g_utf8_validate_len (self->text, self->length, NULL))
    return reve_refuse_encoding (self->line, error);

  return reve_refuse (error, _ ("Line %u looks like a move but cannot be read: “%s”"), self->line,
                      quote ? quote : "…");
}

gboolean
reve_refuse_too_many_moves (GError **error)
{
  g_autofree char *limit = reve_describe_length (REVE_MAX_MOVES);

  /* Translators: %s is a length, such as "4,000,000 moves". */
  g_set_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
               _ ("The list is longer than the limit of %s"), limit);
  return FALSE;
}

gboolean
reve_refuse_encoding (guint line, GError **error)
{
  return reve_refuse (
    error, _ ("Line %u is not UTF-8, so its pegs cannot be read; save the list as UTF-8"), line);
}
