#include "config.h"

#include "core/store/reve-fields.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/generate/reve-day.h"
#include "core/generate/reve-grade.h"
#include "core/generate/reve-levels.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"

#define LONGEST_VALUE 4096

static const char *const origin_names[] = {
  [REVE_ORIGIN_NONE] = "none",
  [REVE_ORIGIN_LEVEL] = "level",
  [REVE_ORIGIN_DAILY] = "day",
  [REVE_ORIGIN_QUICK] = "quick",
};

gboolean
reve_word_is (ReveFieldWord word, const char *text)
{
  return word.length == strlen (text) && g_ascii_strncasecmp (word.text, text, word.length) == 0;
}

void
reve_fields_refuse (ReveFields *self, const char *format, ...)
{
  g_autofree char *reason = NULL;
  va_list args;

  if (self->error)
    return;

  va_start (args, format);
  reason = g_strdup_vprintf (format, args);
  va_end (args);

  /* Translators: a line of a file, and what is wrong with it. */
  g_set_error (&self->error, REVE_ERROR, REVE_ERROR_INVALID, _ ("Line %u: %s"), self->line, reason);
}

/* The length in bytes of the space at the reader's place, or 0 if there is none. */
static gsize
measure_space (const ReveFields *self)
{
  if ((guchar) *self->at < 0x80)
    return g_ascii_isspace (*self->at);

  gunichar c = g_utf8_get_char_validated (self->at, self->end - self->at);

  return g_unichar_isspace (c) ? g_utf8_skip[(guchar) *self->at] : 0;
}

static void
skip_rest_of_line (ReveFields *self)
{
  while (self->at < self->end && *self->at != '\n' && *self->at != '\r')
    self->at++;
}

static void
skip_spaces (ReveFields *self)
{
  while (self->at < self->end) {
    gsize length = measure_space (self);
    gboolean before_lf = self->at + 1 < self->end && self->at[1] == '\n';

    self->line += *self->at == '\n' || (*self->at == '\r' && !before_lf);

    if (length > 0)
      self->at += length;
    else if (*self->at == '#')
      skip_rest_of_line (self);
    else
      break;
  }
}

static ReveFieldWord
take_word (ReveFields *self)
{
  skip_spaces (self);

  const char *start = self->at;

  while (self->at < self->end && self->at - start < LONGEST_VALUE && *self->at != '#' &&
         measure_space (self) == 0)
    self->at++;

  return (ReveFieldWord){ start, self->at - start };
}

ReveFieldWord
reve_fields_read_word (ReveFields *self)
{
  if (self->error)
    return (ReveFieldWord){ "", 0 };

  ReveFieldWord word = take_word (self);

  /* Only "end" may touch the end of the text: any other word there may be half of a longer one. */
  if (self->at == self->end && !reve_word_is (word, "end")) {
    reve_fields_refuse (self, _ ("The file is cut short"));
    word.length = 0;
  }

  return word;
}

void
reve_fields_expect (ReveFields *self, const char *name)
{
  if (!reve_word_is (reve_fields_read_word (self), name))
    reve_fields_refuse (self, _ ("“%s” was expected here"), name);
}

ReveFieldWord
reve_fields_read_value (ReveFields *self, const char *name)
{
  reve_fields_expect (self, name);
  return reve_fields_read_word (self);
}

guint64
reve_fields_read_number (ReveFields *self, const char *name, guint64 max)
{
  ReveFieldWord word = reve_fields_read_value (self, name);
  guint64 value;

  if (!reve_number_parse (word.text, word.length, max, &value)) {
    g_autofree char *limit = g_strdup_printf ("%" G_GUINT64_FORMAT, max);

    reve_fields_refuse (self, _ ("“%s” must be a whole number from 0 to %s"), name, limit);
  }

  return self->error ? 0 : value;
}

gboolean
reve_fields_read_flag (ReveFields *self, const char *name)
{
  ReveFieldWord word = reve_fields_read_value (self, name);

  if (!reve_word_is (word, "yes") && !reve_word_is (word, "no"))
    /* Translators: “yes” and “no” are words of a file format and stay as they are. */
    reve_fields_refuse (self, _ ("“%s” must be “yes” or “no”"), name);

  return reve_word_is (word, "yes");
}

static gboolean
parse_origin_id (ReveFieldWord word, ReveOrigin *origin)
{
  g_autofree char *text = g_utf8_make_valid (word.text, (gssize) word.length);
  ReveGrade grade = REVE_GRADE_EASY;

  if (origin->kind == REVE_ORIGIN_LEVEL)
    return reve_level_id_parse (text, &origin->id);
  if (origin->kind == REVE_ORIGIN_DAILY)
    return g_ascii_isdigit (*text) && reve_day_parse (text, &origin->id, NULL);
  if (!reve_grade_parse (text, &grade, NULL))
    return FALSE;

  origin->id = grade;
  return TRUE;
}

ReveOrigin
reve_fields_read_origin (ReveFields *self, const char *name)
{
  ReveFieldWord word = reve_fields_read_value (self, name);

  for (ReveOriginKind kind = 0; kind < G_N_ELEMENTS (origin_names); kind++) {
    ReveOrigin origin = { kind };

    if (reve_word_is (word, origin_names[kind]) &&
        (kind == REVE_ORIGIN_NONE || parse_origin_id (reve_fields_read_word (self), &origin)))
      return origin;
  }

  /* Translators: the examples are words of a file format and stay as they are. */
  reve_fields_refuse (self, _ ("“%s” must be like “level 3.6”, “day 2027-01-05” or “quick hard”"),
                      name);
  return (ReveOrigin){ REVE_ORIGIN_NONE };
}

RevePuzzle
reve_fields_read_puzzle (ReveFields *self)
{
  g_autoptr (GError) error = NULL;
  ReveFieldWord first = reve_fields_read_value (self, "puzzle");
  RevePuzzle puzzle;

  /* A puzzle may have spaces in it. */
  skip_rest_of_line (self);
  if (self->at == self->end)
    reve_fields_refuse (self, _ ("The file is cut short"));
  else if (!self->error && self->at - first.text > LONGEST_VALUE)
    reve_fields_refuse (self, _ ("The line is too long to be a puzzle"));

  if (!self->error) {
    g_autofree char *text = g_utf8_make_valid (first.text, self->at - first.text);

    text[strcspn (text, "#")] = '\0';
    if (reve_puzzle_parse (text, &puzzle, &error) &&
        reve_game_check_size (puzzle.start.n_pegs, puzzle.start.n_disks, puzzle.rules, &error))
      return puzzle;

    reve_fields_refuse (self, "%s", error->message);
  }

  return reve_puzzle_classic (REVE_MIN_PEGS, 1);
}

ReveFields
reve_fields_of (GBytes *text)
{
  gsize length;
  const char *data = g_bytes_get_data (text, &length);

  if (length == 0)
    data = "";

  return (ReveFields){ .at = data, .end = data + length, .line = 1 };
}

gboolean
reve_fields_are_of_kind (GBytes *text, const char *kind)
{
  ReveFields fields = reve_fields_of (text);

  return reve_word_is (take_word (&fields), kind);
}

void
reve_fields_read_header (ReveFields *self, const char *kind, guint newest_version)
{
  guint version = reve_fields_read_number (self, kind, G_MAXUINT);

  self->version = version;
  if (version == 0)
    reve_fields_refuse (self, _ ("There is no format 0"));
  else if (version > newest_version)
    g_set_error (&self->error, REVE_ERROR, REVE_ERROR_NEWER_VERSION,
                 _ ("The file is in format %u, from a newer version of Reve’s Puzzle. This version "
                    "reads up to format %u."),
                 version, newest_version);
}

gboolean
reve_fields_have_more (ReveFields *self)
{
  ReveFields ahead = *self;
  ReveFieldWord word = take_word (&ahead);

  return !self->error && word.length > 0 && !reve_word_is (word, "end");
}

gboolean
reve_fields_next_is (ReveFields *self, const char *name)
{
  ReveFields ahead = *self;

  return reve_word_is (take_word (&ahead), name);
}

void
reve_fields_skip_to (ReveFields *self, const char *const *names)
{
  while (take_word (self).length > 0)
    for (const char *const *name = names; *name; name++)
      if (reve_fields_next_is (self, *name))
        return;
}

gboolean
reve_fields_finish (ReveFields *self, GError **error)
{
  reve_fields_expect (self, "end");
  if (!self->error && take_word (self).length > 0)
    /* Translators: “end” is a word of a file format and stays as it is. */
    reve_fields_refuse (self, _ ("Nothing may follow “end”"));

  if (!self->error)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

void
reve_fields_write_number (GString *text, const char *name, guint64 value)
{
  g_string_append_printf (text, "%s %" G_GUINT64_FORMAT "\n", name, value);
}

void
reve_fields_write_flag (GString *text, const char *name, gboolean value)
{
  g_string_append_printf (text, "%s %s\n", name, value ? "yes" : "no");
}

static char *
origin_id_to_string (ReveOrigin origin)
{
  if (origin.kind == REVE_ORIGIN_LEVEL)
    return reve_level_id_to_string (origin.id);
  if (origin.kind == REVE_ORIGIN_QUICK)
    return reve_grade_to_string (origin.id);

  g_autoptr (GDate) date = g_date_new_julian (origin.id);

  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (date), g_date_get_month (date),
                          g_date_get_day (date));
}

void
reve_fields_write_origin (GString *text, const char *name, ReveOrigin origin)
{
  g_string_append_printf (text, "%s %s", name, origin_names[origin.kind]);
  if (origin.kind != REVE_ORIGIN_NONE) {
    g_autofree char *id = origin_id_to_string (origin);

    g_string_append_printf (text, " %s", id);
  }

  g_string_append_c (text, '\n');
}

void
reve_fields_write_puzzle (GString *text, const RevePuzzle *puzzle)
{
  g_autofree char *value = reve_puzzle_to_string (puzzle);

  g_string_append_printf (text, "puzzle %s\n", value);
}

GBytes *
reve_fields_write_end (GString *text)
{
  return g_string_free_to_bytes (g_string_append (text, "end\n"));
}
