#include "core/mark/reve-mark-table.h"

#include <string.h>

#include "core/text/reve-json.h"

const char *
reve_marking_spell_status (const ReveMarking *marking)
{
  static const char *const names[] = { "unreadable", "illegal", "unfinished", "solved", "solved" };

  return names[marking->status];
}

char *
reve_make_printable (const char *text)
{
  char *valid = g_utf8_make_valid (text, -1);

  for (char *at = valid; *at; at++)
    if (g_ascii_iscntrl (*at))
      *at = ' ';

  return valid;
}

/* A spreadsheet runs a cell that begins as a formula does, unless an apostrophe comes first. One
 * that parts cells at semicolons sees a cell begin after each, whatever the quotation marks say. */
static void
append_cell (GString *row, const char *text)
{
  g_autofree char *printable = reve_make_printable (text);
  gboolean is_quoted = strpbrk (printable, ",;\" ") != NULL;

  g_string_append (row, is_quoted ? "\"" : "");
  for (const char *at = printable; *at; at++) {
    char first = at == printable || at[-1] == ';' ? at[strspn (at, " \"")] : '\0';

    if (first && strchr ("=+-@", first) && !g_str_equal (text, "-"))
      g_string_append_c (row, '\'');
    if (*at == '"')
      g_string_append_c (row, '"');
    g_string_append_c (row, *at);
  }
  g_string_append (row, is_quoted ? "\"," : ",");
}

/* Plain English then reads the same in whichever encoding a spreadsheet assumes. */
static void
append_feedback (GString *row, GStrv sentences)
{
  static const char *const plain[][2] = {
    { "“", "\"" }, { "”", "\"" }, { "’", "'" }, { "…", "..." }
  };
  g_autofree char *joined = g_strjoinv (" ", sentences);
  g_autoptr (GString) text = g_string_new (joined);

  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    g_string_replace (text, plain[i][0], plain[i][1], 0);

  append_cell (row, text->str);
}

char *
reve_mark_table_format_row (const char *file, const ReveMarking *marking)
{
  const ReveCheckedList *list = marking->list;
  ReveBounds shortest = marking->mark.shortest;
  GString *row = g_string_new (NULL);

  append_cell (row, file);
  /* A spreadsheet has no exit status to go by. */
  append_cell (row, marking->status == REVE_MARKING_TOO_LONG ? "too-long"
                                                             : reve_marking_spell_status (marking));
  if (list)
    reve_append_number (row, reve_timeline_get_length (list->timeline));
  g_string_append_c (row, ',');
  if (list && reve_bounds_have_route (shortest))
    reve_append_number (row, shortest.length);
  g_string_append_c (row, ',');
  append_feedback (row, marking->feedback);
  append_cell (row, !list ? "" : reve_bounds_are_proven (shortest) ? "true" : "false");
  append_cell (row, list ? list->notation : "");
  if (list)
    reve_append_number (row, list->n_skipped);

  return g_string_free (g_string_append_c (row, '\n'), FALSE);
}
