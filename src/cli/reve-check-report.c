#include "config.h"

#include "cli/reve-check-report.h"

#include <glib/gi18n.h>

#include "core/mark/reve-feedback.h"
#include "core/mark/reve-mark-table.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"
#include "core/text/reve-json.h"

static const char *
name_error (const GError *error)
{
  if (error->domain != REVE_ERROR)
    return "cannot-open";
  if (error->code == REVE_ERROR_AMBIGUOUS)
    return "ambiguous";

  return error->code == REVE_ERROR_OVER_LIMIT ? "over-limit" : "unreadable";
}

char *
reve_check_report_explain_refusal (const ReveMarking *marking)
{
  if (!marking->help.advice)
    return g_strdup (marking->error->message);

  return g_strjoin (" ", marking->verdict, marking->help.advice, NULL);
}

static void
add_error (ReveJson *json, const ReveMarking *marking)
{
  const ReveListFault *fault = marking->list ? marking->list->fault : NULL;
  g_autofree char *refusal = marking->list ? NULL : reve_check_report_explain_refusal (marking);

  reve_json_wrap (json);
  if (!fault && !refusal) {
    reve_json_add_string (json, "error", NULL);
    return;
  }

  reve_json_open (json, "error", '{');
  reve_json_add_number_or_null (json, "line", fault || marking->help.line > 0,
                                fault ? fault->line : marking->help.line);
  reve_json_add_number_or_null (json, "move", fault != NULL, fault ? fault->number : 0);
  reve_json_add_string (json, "message", fault ? fault->reason : refusal);
  reve_json_add_string (json, "code", fault ? fault->code : name_error (marking->error));
  reve_json_close (json, '}');
}

static void
add_findings (ReveJson *json, const ReveCheckedList *list, const ReveMark *mark)
{
  reve_json_wrap (json);
  reve_json_add_puzzle (json, reve_timeline_get_puzzle (list->timeline));
  reve_json_wrap (json);
  reve_json_add_number_or_null (json, "shortest", reve_bounds_have_route (mark->shortest),
                                mark->shortest.length);
  reve_json_add_number (json, "lower_bound", mark->shortest.lower_bound);
  reve_json_add_boolean (json, "proven", reve_bounds_are_proven (mark->shortest));
  reve_json_wrap (json);
  reve_json_add_position (json, "position", reve_timeline_get_end (list->timeline));
  reve_json_add_number_or_null (json, "to_go", reve_bounds_are_proven (mark->to_go),
                                mark->to_go.length);
  reve_json_add_number_or_null (json, "first_waste", mark->first_waste > 0, mark->first_waste);
  reve_json_wrap (json);
  reve_json_add_strings (json, "assumptions", list->assumptions);
}

static char *
report_as_json (const char *file, const ReveMarking *marking, gboolean is_one_line)
{
  const ReveCheckedList *list = marking->list;
  ReveJson json = { g_string_new (NULL), is_one_line };

  reve_json_open (&json, NULL, '{');
  reve_json_add_string (&json, "file", file);
  reve_json_add_string (&json, "status", reve_marking_spell_status (marking));
  reve_json_add_number_or_null (&json, "moves", list != NULL,
                                list ? reve_timeline_get_length (list->timeline) : 0);
  reve_json_add_boolean (&json, "legal", list && !list->fault);
  reve_json_add_boolean (&json, "solved", list && list->solved);
  reve_json_wrap (&json);
  reve_json_add_string (&json, "read_as", list ? list->notation : NULL);
  reve_json_add_number_or_null (&json, "skipped", list != NULL, list ? list->n_skipped : 0);
  add_error (&json, marking);
  if (list)
    add_findings (&json, list, &marking->mark);

  reve_json_wrap (&json);
  reve_json_add_strings (&json, "feedback", marking->feedback);
  reve_json_close (&json, '}');
  return g_string_free (json.text, FALSE);
}

static char *
describe_standard (const ReveCheckedList *list, ReveBounds bounds)
{
  g_autofree char *length = reve_describe_length (bounds.length);
  g_autofree char *lower_bound = reve_count_to_string (bounds.lower_bound);

  if (!reve_bounds_have_route (bounds))
    return g_strdup (_ ("No shortest route was found within the limits."));
  if (!reve_bounds_are_proven (bounds))
    /* Translators: the first %s is a length, such as "231 moves". */
    return g_strdup_printf (_ ("The best known route has %s; none has fewer than %s."), length,
                            lower_bound);
  if (list->solved && reve_timeline_get_length (list->timeline) == bounds.length)
    return g_strdup (_ ("That is proven shortest."));

  /* Translators: %s is a length, such as "33 moves". */
  return g_strdup_printf (_ ("A shortest route has %s."), length);
}

static void
append_line (GString *text, const char *indent, const char *line)
{
  g_autofree char *printable = reve_make_printable (line);

  g_string_append_printf (text, "%s%s\n", indent, printable);
}

/* Of several files, each gets its name, the sentences and one line on how it was read. */
static char *
report_as_text (const char *file, const ReveMarking *marking, gboolean is_one_of_several)
{
  const ReveCheckedList *list = marking->list;
  const char *indent = is_one_of_several ? "  " : "";
  GString *text = g_string_new (NULL);

  if (is_one_of_several) {
    g_autofree char *reading = list ? reve_feedback_describe_reading (list) : NULL;

    append_line (text, "", file);
    append_line (text, indent, list ? reading : marking->verdict);
  } else if (list) {
    g_autofree char *puzzle = reve_puzzle_to_string (reve_timeline_get_puzzle (list->timeline));

    g_string_append_printf (text, _ ("Puzzle %s"), puzzle);
    g_string_append_c (text, '\n');
    for (char **assumption = list->assumptions; *assumption; assumption++)
      append_line (text, "  ", *assumption);
  }

  if (!list)
    return g_string_free (text, FALSE);

  /* A solution ends with its verdict and the standard, which say what its first sentence does. */
  for (int i = list->solved && marking->feedback[0]; marking->feedback[i]; i++)
    append_line (text, indent, marking->feedback[i]);

  g_autofree char *standard = describe_standard (list, marking->mark.shortest);

  if (list->solved)
    append_line (text, indent, marking->verdict);
  if (list->solved || !is_one_of_several)
    append_line (text, indent, standard);

  return g_string_free (text, FALSE);
}

char *
reve_check_report (const char *file,
                   const ReveMarking *marking,
                   ReveListFormat format,
                   gboolean is_one_of_several)
{
  if (format == REVE_LIST_CSV)
    return reve_mark_table_format_row (file, marking);

  return (format == REVE_LIST_JSON ? report_as_json : report_as_text) (file, marking,
                                                                       is_one_of_several);
}
