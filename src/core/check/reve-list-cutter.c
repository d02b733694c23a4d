#include "core/check/reve-list-cutter.h"

#include <string.h>

#include "core/check/reve-list-board.h"
#include "core/check/reve-list-source.h"

#define LONGEST_RECORD 4096
#define LONGEST_GROUP 1024

static inline gboolean
is_opening (char byte)
{
  return byte == '[' || byte == '(' || byte == '{';
}

static inline gboolean
is_closing (char byte)
{
  return byte == ']' || byte == ')' || byte == '}';
}

/* What follows the bracket that closes this one, if that is near and no deeper ones lie between. */
static const char *
skip_group (const char *opening, int deepest)
{
  int depth = 0;

  for (const char *at = opening; *at && at < opening + LONGEST_GROUP && depth <= deepest; at++) {
    depth += is_opening (*at) - is_closing (*at);
    if (depth == 0)
      return at + 1;
  }

  return NULL;
}

/* “[[3, 2], [], [1]]” has the form of a list of moves. */
static const char *
skip_board (const ReveCutter *self, const char *opening)
{
  const char *end = skip_group (opening, 2);
  ReveToken room[REVE_MAX_TOKENS];
  RevePhrase phrase = reve_phrase_split (opening, end ? end - opening : 0, self->lexicon, room);
  ReveListBoard board;
  RevePosition position;
  int first;
  int last;

  if (!reve_list_board_find (&board, &phrase, &first, &last) || first != 1 ||
      last < phrase.length - 2)
    return NULL;

  /* No move has an empty bracket in it. */
  return (board.has_empty_peg && !board.is_impossible) ||
             reve_list_board_get_position (&board, &position)
           ? end
           : NULL;
}

static inline gboolean
is_comment (const char *at)
{
  return *at == '#' || (at[0] == '/' && at[1] == '/');
}

static const char *
skip_short (const char *at, const char *limit, const char *bytes, gboolean are_wanted)
{
  while (*at && at < limit && (strchr (bytes, *at) != NULL) == are_wanted)
    at++;

  return at;
}

/* Whether the first thing in the brackets has brackets of its own. */
static gboolean
has_inner_group (const char *opening)
{
  const char *limit = opening + LONGEST_GROUP;
  const char *at = opening + 1;

  if (g_ascii_isdigit (*at))
    return FALSE;

  at = skip_short (at, limit, " \t\n", TRUE);
  while (is_comment (at) && at < limit)
    at = skip_short (skip_short (at, limit, "\n", FALSE), limit, " \t\n", TRUE);
  while (*opening == '[' && g_ascii_isalpha (*at) && at < limit)
    at++;

  return is_opening (*at);
}

static void
open_list (ReveCutter *self)
{
  self->is_in_list = TRUE;
  self->has_elements = FALSE;
}

/* Returns the end of the record, and sets *next to where reading goes on. */
static const char *
cut_line (ReveCutter *self, ReveListRecord *record, const char **next)
{
  const char *line_end = strchrnul (record->text, '\n');
  const char *end = record->text + MIN (line_end - record->text, LONGEST_RECORD);

  const char *first = record->text + strspn (record->text, " \t");

  for (const char *at = is_comment (first) && strchr (" /", first[1]) ? end : first; at < end;
       at++) {
    at += strcspn (at, "[({\n");
    if (at >= end)
      break;

    gboolean is_call = *at == '(' && at > record->text && g_ascii_isalnum (at[-1]);
    const char *group_end = *at == '{' && at[1] == '\n' ? skip_group (at, 1) : NULL;

    if (!is_call && has_inner_group (at) && !(group_end = skip_board (self, at))) {
      open_list (self);
      *next = at + 1;
      return at;
    }

    /* A board or a flat object on several lines is one record. */
    if (group_end && group_end > end) {
      self->line += reve_count_line_ends (at, group_end);
      return *next = group_end;
    }
    at = group_end ? group_end - 1 : at;
  }

  record->is_partial = end < line_end;
  while (record->is_partial && end > record->text + LONGEST_RECORD - LONGEST_GROUP &&
         !strchr (" ,;", end[-1]))
    end--;

  return *next = end;
}

static const char *
cut_element (ReveCutter *self, ReveListRecord *record, const char **next)
{
  const char *text = record->text;
  const char *at = text;
  gboolean has_group = FALSE;
  guint n_lines = 0;
  int depth = 0;

  for (; *at && at < text + LONGEST_RECORD; at++) {
    if (is_opening (*at)) {
      /* The moves may lie deeper, as in [{"trial": 1, "moves": [[…]]}]. */
      if (!self->has_elements && has_inner_group (at) && !skip_board (self, at)) {
        self->line += n_lines;
        *next = at + 1;
        return at;
      }
      depth++;
      has_group = TRUE;
    } else if (depth > 0 && is_closing (*at)) {
      if (--depth == 0 && is_opening (*text)) {
        at++;
        break;
      }
    } else if (depth == 0 && (is_closing (*at) || strchr (",;\n#", *at))) {
      break;
    } else {
      n_lines += *at == '\n';
    }
  }

  /* The list was never closed. */
  if (depth > 0 || (!has_group && *at != ',' && !is_closing (*at))) {
    self->is_in_list = FALSE;
    record->is_element = depth > 0 && self->has_elements;
    return cut_line (self, record, next);
  }

  record->is_element = TRUE;
  record->is_first_element = !self->has_elements;
  self->has_elements = TRUE;
  self->line += n_lines;
  return *next = at;
}

gboolean
reve_cutter_next (ReveCutter *self, const char **at, ReveListRecord *record)
{
  const char *limit = *at + LONGEST_RECORD;
  const char *text = *at;
  const char *indent = text;

  for (; text < limit; text++) {
    if (*text == '\n') {
      self->follows_blank |= !self->is_mid_line;
      self->is_mid_line = FALSE;
      self->line++;
      indent = text + 1;
    } else if (self->is_in_list && is_comment (text)) {
      text = skip_short (text, limit, "\n", FALSE) - 1;
      self->is_mid_line = TRUE;
    } else if (self->is_in_list && (*text == ',' || *text == ';' || is_closing (*text))) {
      self->is_in_list = !is_closing (*text);
      self->is_mid_line = TRUE;
      indent = text + 1;
    } else if (*text != ' ' && *text != '\t') {
      break;
    }
  }

  *at = text;
  if (text >= limit || !*text)
    return FALSE;

  /* A line keeps its indent, which may be a table's empty cell. */
  *record = (ReveListRecord){ self->is_in_list ? text : indent, 0, self->line,
                              .follows_blank = self->follows_blank };

  const char *end = self->is_in_list ? cut_element (self, record, at) : cut_line (self, record, at);

  self->is_mid_line = TRUE;
  if (end <= text)
    return FALSE;

  record->length = end - record->text;
  self->follows_blank = FALSE;
  return TRUE;
}
