#include "config.h"

#include "core/check/reve-list-pattern.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/puzzle/reve-error.h"

#define LONGEST_MATCH 4096

#define ANY_PEG "[0-9]{1,9}|[A-Za-z\\x80-\\xff]{1,60}[0-9]?"
#define ANY_SPACE "[ \\t\\n]{1,200}+"
#define ANY_OTHER "[0-9][0-9.:]{0,20}|" ANY_PEG

static const char *const fields[] = { "{step}", "{disk}", "{from}", "{to}", "{other}" };

enum {
  STEP,
  DISK,
  FROM,
  TO,
  OTHER,
  N_FIELDS
};

typedef struct {
  GRegex *regex;
  int fields[REVE_LIST_OPTION_SIZE]; /* that each group of the regex stands for, from 1 */
  int n_groups;
} Pattern;

/* The field that begins the text, or N_FIELDS. */
static int
find_field (const char *text)
{
  int field = 0;

  while (field < N_FIELDS && !g_str_has_prefix (text, fields[field]))
    field++;

  return field;
}

gboolean
reve_list_pattern_check (const char *pattern, GError **error)
{
  g_auto (GStrv) wordings = g_strsplit (pattern, REVE_PATTERN_OR, -1);

  for (char **wording = wordings; *wording; wording++) {
    int counts[N_FIELDS + 1] = { 0 };

    for (const char *at = *wording; *at; at++)
      counts[find_field (at)]++;

    if (counts[TO] != 1 || counts[STEP] > 1 || MAX (counts[DISK], counts[FROM]) != 1)
      /* Translators: keep what is in braces in English. */
      return reve_refuse (error, _ ("A pattern needs {to}, and {from}, {disk} or both, each once"));
  }

  return TRUE;
}

static int
find_column (const ReveColumnLayout *layout, int index, const ReveToken *token)
{
  const int columns[] = { layout->columns.step, layout->columns.disk, layout->columns.from,
                          layout->columns.to };

  for (int field = STEP; field <= TO; field++)
    if (columns[field] == index)
      return field;

  return (layout->ignored & 1U << index) || token->value == REVE_ODD_NUMBER ? OTHER : N_FIELDS;
}

char *
reve_list_pattern_spell (const ReveTranscript *transcript,
                         const ReveWording *wording,
                         const ReveColumnLayout *layout)
{
  if (wording->id == REVE_WORDING_LABELLED)
    return g_strdup (transcript->labelled_notation);

  const RevePhrase *phrase = &wording->phrase;
  GString *pattern = g_string_new (NULL);
  int first = 0;
  int end = phrase->length;

  /* Indents and the commas of a list differ from move to move. */
  while (reve_phrase_has_mark (phrase, first, "|-.>"))
    first++;
  while (reve_phrase_has_mark (phrase, end - 1, ",;"))
    end--;

  const char *at = phrase->text + phrase->tokens[first].start;

  for (int i = first, index = 0; i < end; i++) {
    const ReveToken *token = &phrase->tokens[i];
    const char *start = phrase->text + token->start;
    int field = reve_token_is_value (token) ? find_column (layout, index++, token) : N_FIELDS;

    /* A board was taken out of the line here. */
    if (at + strcspn (at, "0123456789") < start && index > layout->columns.to)
      break;

    g_string_append_len (pattern, at, start - at);
    g_string_append_len (pattern, field < N_FIELDS ? fields[field] : start,
                         field < N_FIELDS ? -1 : token->length);
    at = start + token->length;
  }

  return g_string_free (pattern, FALSE);
}

static void
append_bytes (GString *regex, const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    g_string_append_printf (regex, "\\x%02x", (guchar) text[i]);
}

/* A name ends with its word, or where the next move begins, as in “to BMove disk 2”. */
static void
append_peg (GString *regex, const char *pattern, GStrv names)
{
  g_autoptr (GString) next = g_string_new ("(?=(?-i:[A-Z][a-z])");
  gsize n_leading = strcspn (pattern, " {");

  if (n_leading > 1)
    append_bytes (g_string_append_c (next, '|'), pattern, n_leading);
  g_string_append_c (next, ')');

  for (char **name = names; name && *name; name++) {
    append_bytes (regex, *name, strlen (*name));
    g_string_append_printf (regex, "(?:(?![0-9a-z])|%s)|", next->str);
  }

  g_string_append_printf (regex, "[a-z]%s|[a-z](?![0-9a-z])|" ANY_PEG, next->str);
}

static void
append_wording (Pattern *self, GString *regex, const char *wording, GStrv peg_names)
{
  /* A match does not begin in the middle of a number or a word. */
  g_string_append (regex, find_field (wording) < N_FIELDS ? "(?<![0-9a-z])" : "");

  for (const char *at = wording; *at; at++) {
    int field = find_field (at);

    if (field < N_FIELDS) {
      self->fields[++self->n_groups] = field;
      g_string_append_c (regex, '(');
      if (field == FROM || field == TO)
        append_peg (regex, wording, peg_names);
      else
        g_string_append (regex, field == OTHER ? ANY_OTHER : "[0-9]{1,9}");
      g_string_append_c (regex, ')');
      at += strlen (fields[field]) - 1;
    } else if (at > wording && at[-1] == '}' && *at == ' ' && find_field (at + 1) < N_FIELDS) {
      /* “{from} {to}” is not to join a count to the first peg of the line below it. */
      g_string_append (regex, "(?:[ \\t]{1,200}+(?!\\n)|" ANY_SPACE "(?!\\S{1,60}[ \\t]+\\S))");
    } else if (g_ascii_isspace (*at)) {
      g_string_append (regex, g_ascii_isspace (at[1]) ? "" : ANY_SPACE);
    } else {
      append_bytes (regex, at, 1);
    }
  }
}

static GRegex *
compile (Pattern *self, const char *pattern, GStrv peg_names, GError **error)
{
  g_auto (GStrv) wordings = g_strsplit (pattern, REVE_PATTERN_OR, -1);
  g_autoptr (GString) regex = g_string_new (NULL);

  for (char **wording = wordings; *wording; wording++)
    append_wording (self, g_string_append (regex, wording > wordings ? "|" : ""), *wording,
                    peg_names);

  return self->regex =
           g_regex_new (regex->str, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_OPTIMIZE, 0, error);
}

static guint32
read_value (ReveTranscript *transcript, const char *text, int length)
{
  guint number = 0;

  if (!g_ascii_isdigit (*text)) {
    guint name = reve_lexicon_add_name (transcript->lexicon, text, length);

    transcript->has_capital_pegs |= g_ascii_isupper (*text);
    return name == REVE_NO_NAME ? REVE_NUMBER_VALUE (REVE_ODD_NUMBER) : REVE_NAME_VALUE (name);
  }

  for (int i = 0; i < length; i++)
    number = 10 * number + (text[i] - '0');

  return REVE_NUMBER_VALUE (number);
}

/* Passes the text up to a place. What has a letter or a digit becomes a remark, line by line. */
static gboolean
pass_over (ReveTranscript *transcript,
           ReveListSource *source,
           const char *end,
           guint *line,
           GError **error)
{
  while (source->at < end) {
    const char *line_end = memchr (source->at, '\n', end - source->at);
    ReveEntry entry = { .line = *line,
                        .wording = reve_transcript_get_wording (transcript, REVE_WORDING_REMARK),
                        .text = source->at,
                        .length = (line_end ? line_end : end) - source->at };
    gboolean has_content = FALSE;

    for (gsize i = 0; i < entry.length && !has_content; i++)
      has_content = g_ascii_isalnum (entry.text[i]) || (guchar) entry.text[i] >= 0x80;

    if (has_content && !reve_transcript_append (transcript, &entry, error))
      return FALSE;

    source->at = line_end ? line_end + 1 : end;
    *line += line_end != NULL;
  }

  return TRUE;
}

/* Reads the matches that begin before the limit, and passes them. */
static gboolean
scan_window (ReveTranscript *transcript,
             ReveListSource *source,
             const Pattern *pattern,
             guint *line,
             GError **error)
{
  const char *text = source->at;
  const char *limit = source->end - (source->is_complete ? 0 : LONGEST_MATCH);
  ReveEntry entry = { .wording = reve_transcript_get_wording (transcript, REVE_WORDING_LABELLED) };
  g_autoptr (GMatchInfo) match = NULL;
  int start;
  int end;

  g_regex_match_full (pattern->regex, text, source->end - text, 0, 0, &match, NULL);
  for (; g_match_info_matches (match) && g_match_info_fetch_pos (match, 0, &start, &end) &&
         text + start < limit;
       g_match_info_next (match, NULL)) {
    if (!pass_over (transcript, source, text + start, line, error))
      return FALSE;

    entry.text = text + start;
    entry.length = end - start;
    entry.span = (ReveSpan){ reve_list_source_tell (source, entry.text),
                             reve_list_source_tell (source, text + end) };
    entry.line = *line;
    *line += reve_count_line_ends (source->at, text + end);
    source->at = text + end;
    reve_list_source_note_move (source);

    for (int field = 0; field < N_FIELDS; field++)
      entry.values[field] = REVE_NO_VALUE;
    for (int group = 1; group < g_match_info_get_match_count (match); group++)
      if (pattern->fields[group] != OTHER && g_match_info_fetch_pos (match, group, &start, &end) &&
          start >= 0)
        entry.values[pattern->fields[group]] = read_value (transcript, text + start, end - start);

    if (!reve_transcript_append (transcript, &entry, error))
      return FALSE;
  }

  /* The next window is not to begin inside a word. */
  while (limit > source->at && *limit && g_ascii_isalnum (limit[-1]) &&
         source->end - limit < (gssize) 2 * LONGEST_MATCH)
    limit--;

  return pass_over (transcript, source, limit, line, error);
}

gboolean
reve_list_scan_pattern (ReveTranscript *transcript,
                        ReveListSource *source,
                        const char *text,
                        GStrv peg_names,
                        GError **error)
{
  Pattern pattern = { 0 };
  g_autoptr (GRegex) regex = compile (&pattern, text, peg_names, error);
  guint line = 1;

  transcript->labelled_notation = g_strdup (text);
  while (regex && *source->at)
    if (!scan_window (transcript, source, &pattern, &line, error) ||
        !reve_list_source_fill (source, line, error))
      return FALSE;

  return regex != NULL;
}
