#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "cli/reve-check-report.h"
#include "cli/reve-commands.h"
#include "cli/reve-console.h"
#include "cli/reve-options.h"
#include "cli/reve-watch.h"
#include "core/mark/reve-mark-table.h"
#include "core/puzzle/reve-error.h"

/* Of the time limit, for the searches behind one list's feedback, which no verdict depends on. */
#define SHARE_FOR_FEEDBACK 0.2

typedef struct {
  ReveOptions options;
  ReveListOptions list_options;
  gboolean requires_shortest;
  ReveSolver *solver;
  ReveWatch *watch;

  /* A class has one puzzle, which is searched once. */
  RevePuzzle last_puzzle;
  ReveBounds last_bounds;
} Checker;

static gboolean
copy_option (char *copy, const char *option, const char *value, GError **error)
{
  return !value || g_strlcpy (copy, value, REVE_LIST_OPTION_SIZE) < REVE_LIST_OPTION_SIZE ||
         reve_refuse (error, _ ("The value of %s is too long"), option);
}

static gboolean
parse_run (const char *text, int *run, GError **error)
{
  guint64 number = 0;

  if (text && g_ascii_strcasecmp (text, "last") == 0)
    *run = REVE_LAST_RUN;
  else if (!text || g_ascii_string_to_unsigned (text, 10, 1, G_MAXINT, &number, NULL))
    *run = (int) number;
  else
    /* Translators: keep the word last in English. */
    return reve_refuse (error, _ ("--run takes a number from 1, or last, not “%s”"), text);

  return TRUE;
}

static gboolean
parse_options (Checker *self, char **arguments, GError **error)
{
  g_autofree char *columns = NULL;
  g_autofree char *peg_names = NULL;
  g_autofree char *pattern = NULL;
  g_autofree char *run = NULL;
  gboolean is_strict = FALSE;
  const GOptionEntry extras[] = {
    { "strict", 0, 0, G_OPTION_ARG_NONE, &is_strict,
      N_ ("Guess no numbering or order of columns: disk 1 is the smallest") },
    { "require-shortest", 0, 0, G_OPTION_ARG_NONE, &self->requires_shortest,
      N_ ("Fail a solution that is longer than the best known") },
    { "run", 0, 0, G_OPTION_ARG_FILENAME, &run, N_ ("Which of several runs in the list to check"),
      "N|last" },
    { "columns", 0, 0, G_OPTION_ARG_FILENAME, &columns,
      /* Translators: keep the words step, disk, from and to in English. */
      N_ ("What varies on a move line, in order, such as step,disk,from,to"), N_ ("LIST") },
    { "peg-names", 0, 0, G_OPTION_ARG_FILENAME, &peg_names,
      N_ ("The list’s names for the pegs, from left to right, such as X,Y,Z"), N_ ("LIST") },
    { "pattern", 0, 0, G_OPTION_ARG_FILENAME, &pattern,
      /* Translators: keep what is in braces in English. */
      N_ ("The text of every move, such as “disk {disk} from {from} to {to}”"), N_ ("TEXT") },
    G_OPTION_ENTRY_NULL,
  };
  const ReveSyntax syntax = {
    REVE_TAKES_SIZE | REVE_TAKES_POSITIONS | REVE_TAKES_LIMITS | REVE_TAKES_JSON | REVE_TAKES_CSV |
      REVE_TAKES_FILES | REVE_TAKES_ANY_PEG,
    _ ("Replays a list of moves, as a program printed it, and points out the first\n"
       "illegal one. With --disks, the stack must go from the first peg to the last,\n"
       "unless --from or --to gives another peg, or “any”. Without it, the puzzle is\n"
       "taken from the list."),
    extras,
  };
  const ReveOptions *options = &self->options;
  ReveListOptions *list_options = &self->list_options;

  if (!reve_options_parse (&self->options, &syntax, arguments, error))
    return FALSE;

  if ((options->n_files > 1 || options->format == REVE_LIST_CSV) &&
      (options->n_pegs == 0 || options->n_disks == 0))
    return reve_refuse (
      error,
      _ ("Several files, or --format csv, need the size, as in --pegs 4 --disks 8, or the puzzle"));

  *list_options = (ReveListOptions){
    options->n_pegs,  options->n_disks,   options->start, options->goal, options->from.name,
    options->to.name, options->has_rules, options->rules, is_strict,
  };
  return parse_run (run, &list_options->run, error) &&
         copy_option (list_options->columns, "--columns", columns, error) &&
         copy_option (list_options->peg_names, "--peg-names", peg_names, error) &&
         copy_option (list_options->pattern, "--pattern", pattern, error) &&
         reve_list_check_options (list_options, error);
}

/* Returns FALSE after Ctrl+C, with the best that is known by then. */
static gboolean
judge (Checker *self, ReveMarking *marking)
{
  const ReveCheckedList *list = marking->list;
  const RevePuzzle *puzzle = reve_timeline_get_puzzle (list->timeline);
  ReveLimits limits = self->options.limits;

  if (!reve_puzzle_equal (puzzle, &self->last_puzzle)) {
    g_auto (ReveAnswer) answer = { 0 };

    reve_watch_solve (self->watch, self->solver, puzzle, limits, &answer, NULL);
    self->last_puzzle = *puzzle;
    self->last_bounds = reve_answer_get_bounds (&answer);
  }

  limits.seconds *= SHARE_FOR_FEEDBACK;
  reve_marking_judge (
    marking,
    reve_mark_list (list, self->last_bounds, self->solver, limits, reve_watch_begin (self->watch)),
    self->requires_shortest);
  return !reve_watch_end (self->watch);
}

/* The verdict holds even if nobody stays to read the report. */
static gboolean
write_text (const char *text, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (!*text || reve_console_write (text, &failure) ||
      g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

/* Feedback is for the student, so what the teacher might try goes to standard error. */
static void
tell_refusal (const char *file, const ReveMarking *marking, gboolean is_one_of_several)
{
  g_autofree char *message = reve_check_report_explain_refusal (marking);
  g_autofree char *named = g_strdup_printf ("%s: %s", file, message);

  if (!is_one_of_several || marking->help.advice)
    reve_console_tell (is_one_of_several ? named : message);
}

/* Sets an error only if nothing more can be written. */
static ReveExit
check_file (Checker *self, const char *file, GError **error)
{
  GError *failure = NULL;
  g_autoptr (GInputStream) input = reve_console_open_input (file, &failure);
  g_autoptr (ReveMarking) marking = input ? reve_marking_read (input, &self->list_options, NULL)
                                          : reve_marking_new_failed (failure);
  gboolean is_one_of_several = self->options.n_files > 1;
  gboolean is_interrupted = marking->list && !judge (self, marking);
  g_autofree char *text =
    reve_check_report (file, marking, self->options.format, is_one_of_several);

  if (!marking->list)
    tell_refusal (file, marking, is_one_of_several);
  if (!write_text (text, error) || !marking->list)
    return REVE_EXIT_TROUBLE;
  if (is_interrupted)
    return REVE_EXIT_INTERRUPTED;

  return marking->status == REVE_MARKING_SOLVED ? REVE_EXIT_DONE : REVE_EXIT_NOT_SOLVED;
}

ReveExit
reve_check_command (char **arguments, GError **error)
{
  Checker self = { 0 };
  gboolean is_understood = parse_options (&self, arguments, error);
  g_autofree const char **files = self.options.files;

  if (!is_understood ||
      !write_text (self.options.format == REVE_LIST_CSV ? REVE_MARK_TABLE_HEADER : "", error))
    return REVE_EXIT_TROUBLE;

  /* JSON and CSV are the same in every locale, down to their sentences. */
  if (self.options.format != REVE_LIST_TEXT) {
    setlocale (LC_MESSAGES, "C");
    setlocale (LC_NUMERIC, "C");
  }

  g_autoptr (ReveSolver) solver = reve_solver_new ();
  g_autoptr (ReveWatch) watch = reve_watch_new ();
  ReveExit highest = REVE_EXIT_DONE;

  self.solver = solver;
  self.watch = watch;

  for (int i = 0; i < MAX (self.options.n_files, 1) && highest != REVE_EXIT_INTERRUPTED && !*error;
       i++) {
    ReveExit status = check_file (&self, self.options.n_files > 0 ? files[i] : "-", error);

    highest = MAX (highest, status);
  }

  return highest;
}
