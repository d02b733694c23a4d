#include "core/text/reve-json.h"

#include "core/puzzle/reve-notation.h"

void
reve_append_number (GString *text, guint64 number)
{
  char digits[20];
  char *first = digits + sizeof digits;

  do {
    *--first = (char) ('0' + number % 10);
    number /= 10;
  } while (number > 0);

  while (first < digits + sizeof digits)
    g_string_append_c (text, *first++);
}

static GString *
begin_item (ReveJson *self, const char *key)
{
  if (self->has_items)
    g_string_append_c (self->text, ',');
  if (self->has_items || self->wraps)
    g_string_append_c (self->text, self->wraps ? '\n' : ' ');
  for (int i = 0; self->wraps && i < self->depth; i++)
    g_string_append_c (self->text, ' ');
  if (key)
    g_string_append_printf (self->text, "\"%s\": ", key);

  self->has_items = TRUE;
  self->wraps = FALSE;
  return self->text;
}

void
reve_json_open (ReveJson *self, const char *key, char bracket)
{
  g_string_append_c (begin_item (self, key), bracket);
  self->has_items = FALSE;
  self->depth++;
}

void
reve_json_close (ReveJson *self, char bracket)
{
  g_string_append_c (self->text, bracket);
  self->has_items = --self->depth > 0;
  if (self->depth == 0)
    g_string_append_c (self->text, '\n');
}

void
reve_json_wrap (ReveJson *self)
{
  self->wraps = !self->is_one_line;
}

void
reve_json_add_string (ReveJson *self, const char *key, const char *value)
{
  GString *text = begin_item (self, key);

  if (!value) {
    g_string_append (text, "null");
    return;
  }

  g_autofree char *valid = g_utf8_make_valid (value, -1);

  g_string_append_c (text, '"');
  for (const char *at = valid; *at; at++) {
    if (*at == '"' || *at == '\\')
      g_string_append_c (text, '\\');

    if ((guchar) *at < ' ')
      g_string_append_printf (text, "\\u%04x", *at);
    else
      g_string_append_c (text, *at);
  }
  g_string_append_c (text, '"');
}

void
reve_json_add_strings (ReveJson *self, const char *key, GStrv values)
{
  reve_json_open (self, key, '[');
  for (char **value = values; *value; value++) {
    reve_json_wrap (self);
    reve_json_add_string (self, NULL, *value);
  }
  reve_json_close (self, ']');
}

void
reve_json_add_number (ReveJson *self, const char *key, guint64 value)
{
  reve_append_number (begin_item (self, key), value);
}

void
reve_json_add_number_or_null (ReveJson *self, const char *key, gboolean is_known, guint64 value)
{
  if (is_known)
    reve_json_add_number (self, key, value);
  else
    reve_json_add_string (self, key, NULL);
}

void
reve_json_add_boolean (ReveJson *self, const char *key, gboolean value)
{
  g_string_append (begin_item (self, key), value ? "true" : "false");
}

void
reve_json_add_position (ReveJson *self, const char *key, const RevePosition *position)
{
  g_autofree char *text = reve_position_to_string (position);

  reve_json_add_string (self, key, text);
}

void
reve_json_add_move (ReveJson *self, ReveMove move)
{
  /* In one piece, as there may be millions. A peg has one digit. */
  const char pegs[] = { ',', ' ', (char) ('1' + move.from), ',', ' ', (char) ('1' + move.to), ']' };
  GString *text = begin_item (self, NULL);

  g_string_append_c (text, '[');
  reve_append_number (text, move.disk + 1);
  g_string_append_len (text, pegs, sizeof pegs);
}

void
reve_json_add_puzzle (ReveJson *self, const RevePuzzle *puzzle)
{
  g_autofree char *rules = reve_rules_to_string (puzzle->rules);

  reve_json_add_number (self, "pegs", puzzle->start.n_pegs);
  reve_json_add_number (self, "disks", puzzle->start.n_disks);
  reve_json_add_position (self, "start", &puzzle->start);
  reve_json_add_position (self, "goal", &puzzle->goal);
  reve_json_add_string (self, "rules", rules);
}
