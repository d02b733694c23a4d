#include "config.h"

#include "core/learn/reve-program.h"

#include <glib/gi18n.h>

#include "core/learn/reve-program-texts.h"
#include "core/solver/routes/reve-subproblem.h"

static const ReveProgramText *const texts[REVE_N_LANGUAGES] = {
  [REVE_LANGUAGE_PSEUDOCODE] = &reve_pseudocode_text,
  [REVE_LANGUAGE_PYTHON] = &reve_python_text,
  [REVE_LANGUAGE_JAVA] = &reve_java_text,
  [REVE_LANGUAGE_C] = &reve_c_text,
};

ReveLanguage
reve_language_from_string (const char *id)
{
  for (ReveLanguage language = 0; language < REVE_N_LANGUAGES; language++)
    if (g_str_equal (texts[language]->id, id))
      return language;

  g_return_val_if_reached (REVE_LANGUAGE_PYTHON);
}

const char *
reve_language_to_string (ReveLanguage language)
{
  return texts[language]->id;
}

const char *
reve_name_language (ReveLanguage language)
{
  const char *names[REVE_N_LANGUAGES] = { _ ("Pseudocode"), "Python", "Java", "C" };

  return names[language];
}

const ReveSourceLine *
reve_program_get_function (ReveLanguage language, ReveFunction function)
{
  return function == REVE_FUNCTION_HANOI ? texts[language]->hanoi : texts[language]->reve;
}

/* A body that is given stands in for the function's statements. */
static char *
join_function (const ReveSourceLine *lines, const char *body)
{
  GString *text = g_string_new (lines->text);

  for (const ReveSourceLine *line = lines + 1; line->text != NULL; line++) {
    if (body == NULL || line->statement == REVE_STATEMENT_NONE)
      g_string_append_printf (text, "\n%s", line->text);
    else if (line->statement == REVE_STATEMENT_TEST)
      g_string_append_printf (text, "\n%s", body);
  }

  return g_string_free (text, FALSE);
}

GStrv
reve_program_list (ReveLanguage language, int n_pegs)
{
  g_autofree char *hanoi = join_function (texts[language]->hanoi, NULL);
  g_autofree char *reve = join_function (texts[language]->reve, NULL);
  g_autofree char *both = g_strconcat (reve, "\n\n", hanoi, NULL);

  return g_strsplit (n_pegs == 4 ? both : hanoi, "\n", -1);
}

/* The length of the function, if it lacks the statement. */
static int
find_statement (const ReveSourceLine *lines, int statement)
{
  int index = 0;

  while (lines[index].text != NULL && (int) lines[index].statement != statement)
    index++;

  return index;
}

int
reve_program_find_line (ReveLanguage language, int n_pegs, const ReveCall *call)
{
  const ReveProgramText *text = texts[language];

  if (call == NULL)
    return REVE_NO_LINE;
  if (reve_call_get_function (call) == REVE_FUNCTION_REVE)
    return find_statement (text->reve, call->statement);

  int n_lines_before = n_pegs == 4 ? find_statement (text->reve, -1) + 1 : 0;

  return n_lines_before + find_statement (text->hanoi, call->statement);
}

int
reve_program_find_return (ReveLanguage language, const ReveCallStack *stack, int depth)
{
  return 1 + reve_program_find_line (language, reve_pegs_count (stack->recursion.whole.usable),
                                     depth > 0 ? &stack->calls[depth - 1] : NULL);
}

static void
fill_in (GString *program, const char *placeholder, char *text_to_take)
{
  g_string_replace (program, placeholder, text_to_take, 0);
  g_free (text_to_take);
}

static char *
quote_peg (const ReveProgramText *text, int peg)
{
  return g_strdup_printf ("%s%c%s", text->quote, 'A' + peg, text->quote);
}

static char *
list_pegs (const ReveProgramText *text, ReveTransfer whole)
{
  g_auto (GStrv) pegs = g_new0 (char *, REVE_MAX_PEGS + 1);

  for (int parameter = 0; parameter < reve_pegs_count (whole.usable); parameter++)
    pegs[parameter] = quote_peg (text, reve_transfer_get_argument (whole, parameter));

  return g_strjoinv (", ", pegs);
}

static char *
indent (const ReveProgramText *text, const char *code)
{
  g_auto (GStrv) lines = g_strsplit (code, "\n", -1);
  GString *indented = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++)
    g_string_append_printf (indented, "%s%s%s", line == lines ? "" : "\n",
                            **line == '\0' ? "" : text->indent, *line);

  return g_string_free (indented, FALSE);
}

/* The bodies of hanoi() and reve() are NULL for the real ones. */
static char *
write_program (const ReveProgramText *text,
               ReveTransfer whole,
               const char *splits,
               const char *hanoi_body,
               const char *reve_body)
{
  GString *program =
    g_string_new (reve_pegs_count (whole.usable) == 4 ? text->four_pegs : text->three_pegs);
  g_autofree char *hanoi = join_function (text->hanoi, hanoi_body);
  g_autofree char *reve = join_function (text->reve, reve_body);

  fill_in (program, "@MOVE@", indent (text, text->move));
  fill_in (program, "@SPLITS@", indent (text, splits));
  fill_in (program, "@HANOI@", indent (text, hanoi));
  fill_in (program, "@REVE@", indent (text, reve));
  fill_in (program, "@DISKS@", g_strdup_printf ("%d", reve_disks_count (whole.disks)));
  fill_in (program, "@SOURCE@", quote_peg (text, whole.from));
  fill_in (program, "@PEGS@", list_pegs (text, whole));

  return g_string_free (program, FALSE);
}

char *
reve_program_write (ReveLanguage language, ReveTransfer whole)
{
  return write_program (texts[language], whole, texts[language]->splits, NULL, NULL);
}

static char *
write_task (const ReveProgramText *text, const char *task)
{
  GString *body = g_string_new (text->to_do);

  fill_in (body, "@TASK@", g_strconcat ("TODO: ", task, NULL));
  return g_string_free (body, FALSE);
}

char *
reve_program_write_skeleton (ReveLanguage language, ReveTransfer whole)
{
  const ReveProgramText *text = texts[language];
  g_autofree char *splits =
    write_task (text, "fill the tables row by row, trying every k from 1 to n - 1.");
  g_autofree char *hanoi =
    write_task (text, "move the top n disks from source to target, on three pegs.");
  g_autofree char *reve =
    write_task (text, "move the top n disks from source to target, on four pegs.");

  return write_program (text, whole, splits, hanoi, reve);
}
