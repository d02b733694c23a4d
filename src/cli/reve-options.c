#include "config.h"

#include "cli/reve-options.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/check/reve-list-options.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"

#define DEFAULT_SECONDS 10
#define DEFAULT_MEBIBYTES 1024
#define MOST_MEBIBYTES MIN (G_MAXSIZE / REVE_MIB, 1U << 24)

/* A year is as good as for ever, and leaves room for arithmetic on deadlines. */
#define MOST_SECONDS (365.0 * 24 * 60 * 60)

/* The values as they were typed. GLib's own numbers would read 010 as eight. */
typedef struct {
  char *pegs;
  char *disks;
  char *from;
  char *to;
  char *puzzle;
  char *rules;
  char *seconds;
  char *mebibytes;
  char *format;
} Typed;

static void
typed_clear (Typed *self)
{
  g_free (self->pegs);
  g_free (self->disks);
  g_free (self->from);
  g_free (self->to);
  g_free (self->puzzle);
  g_free (self->rules);
  g_free (self->seconds);
  g_free (self->mebibytes);
  g_free (self->format);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Typed, typed_clear)

static const char *
list_formats (ReveTakes takes)
{
  if (!(takes & REVE_TAKES_JSON))
    return "text|csv";

  return takes & REVE_TAKES_CSV ? "text|json|csv" : "text|json";
}

/* As a file name, a value comes byte for byte, in any locale. */
static void
add_option (GOptionContext *context,
            const char *name,
            char **value,
            const char *placeholder,
            const char *description)
{
  const GOptionEntry entries[] = {
    { name, 0, 0, G_OPTION_ARG_FILENAME, value, description, placeholder },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static void
add_options (GOptionContext *context, ReveTakes takes, Typed *typed)
{
  if (takes & REVE_TAKES_SIZE) {
    add_option (context, "pegs", &typed->pegs, "N", N_ ("The number of pegs, from 3 to 8"));
    add_option (context, "disks", &typed->disks, "N", N_ ("The number of disks, from 1 to 64"));
  }
  if (takes & REVE_TAKES_POSITIONS) {
    add_option (context, "from", &typed->from, N_ ("POSITION"),
                N_ ("The start, such as 5,4/3/2,1/, or the stack’s peg, such as 1 or A"));
    add_option (context, "to", &typed->to, N_ ("POSITION"),
                N_ ("The goal, such as ///5,4,3,2,1, or the stack’s peg, such as 4 or D"));
    add_option (context, "puzzle", &typed->puzzle, N_ ("START[:GOAL][@RULES]"),
                N_ ("The start, the goal and the rules together"));
  }
  if (takes & (REVE_TAKES_POSITIONS | REVE_TAKES_RULES))
    add_option (context, "rules", &typed->rules, N_ ("RULES"),
                N_ ("free, row, cycle, star, or a list of moves such as 12,23,31"));
  if (takes & REVE_TAKES_TIME)
    add_option (context, "time-limit", &typed->seconds, N_ ("SECONDS"),
                N_ ("How long to search for each puzzle (10); 0 for no search"));
  if (takes & REVE_TAKES_ANY_TIME)
    add_option (context, "time-limit", &typed->seconds, N_ ("SECONDS"),
                N_ ("Give up after this long"));
  if (takes & REVE_TAKES_MEMORY)
    add_option (context, "memory-limit", &typed->mebibytes, N_ ("MIB"),
                N_ ("How much memory a search may use (1024)"));
  if (takes & (REVE_TAKES_JSON | REVE_TAKES_CSV))
    add_option (context, "format", &typed->format, list_formats (takes),
                N_ ("How to write the result (text)"));
}

gboolean
reve_options_parse_number (const char *option,
                           const char *text,
                           guint64 least,
                           guint64 most,
                           guint64 *number,
                           GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, number, NULL))
    return TRUE;

  /* Not grouped, since the digits are to be typed as they are shown. */
  g_autofree char *first = g_strdup_printf ("%" G_GUINT64_FORMAT, least);
  g_autofree char *last = g_strdup_printf ("%" G_GUINT64_FORMAT, most);

  /* Translators: as in "--pegs takes a whole number from 3 to 8, not “9”". */
  return reve_refuse (error, _ ("%s takes a whole number from %s to %s, not “%s”"), option, first,
                      last, text);
}

static gboolean
parse_size (ReveOptions *self, const Typed *typed, GError **error)
{
  guint64 n_pegs = 0;
  guint64 n_disks = 0;

  if (!reve_options_parse_number ("--pegs", typed->pegs, REVE_MIN_PEGS, REVE_MAX_PEGS, &n_pegs,
                                  error) ||
      !reve_options_parse_number ("--disks", typed->disks, 1, REVE_MAX_DISKS, &n_disks, error))
    return FALSE;

  self->n_pegs = (int) n_pegs;
  self->n_disks = (int) n_disks;
  return TRUE;
}

static gboolean
blame (const char *option, GError **error)
{
  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

/* Reads --from or --to: a position, which has slashes, or else the name of a peg. */
static gboolean
parse_end (const char *option,
           const char *text,
           ReveTakes takes,
           RevePosition *position,
           RevePegOption *named,
           GError **error)
{
  *named = (RevePegOption){ REVE_NO_PEG };
  if (text == NULL)
    return TRUE;
  if (strchr (text, '/'))
    return reve_position_parse (text, position, error) || blame (option, error);

  g_autofree char *word = g_strstrip (g_ascii_strup (text, -1));
  int peg = word[0] - (g_ascii_isdigit (word[0]) ? '1' : 'A');

  if ((takes & REVE_TAKES_ANY_PEG) && g_str_equal (word, "ANY")) {
    named->name = REVE_ANY_PEG;
    return TRUE;
  }

  if (peg < 0 || peg >= REVE_MAX_PEGS || word[1] != '\0')
    return reve_refuse (
      error, _ ("%s takes a position such as 3,2,1/// or a peg from 1 to 8 or A to H, not “%s”"),
      option, text);

  *named = (RevePegOption){ peg, word[0] };
  return TRUE;
}

gboolean
reve_options_parse_puzzle (const ReveOptions *self,
                           const char *text,
                           RevePuzzle *puzzle,
                           GError **error)
{
  if (!reve_puzzle_parse (text, puzzle, error))
    return FALSE;
  if (!self->has_rules)
    return TRUE;

  ReveRules own = puzzle->rules;

  puzzle->rules = self->rules;
  if (strchr (text, '@') && !reve_rules_equal (own, self->rules, puzzle->start.n_pegs))
    return reve_refuse (error, _ ("The puzzle’s own rules differ from --rules"));

  return reve_puzzle_check (puzzle, error);
}

static gboolean
parse_positions (ReveOptions *self, const Typed *typed, ReveTakes takes, GError **error)
{
  RevePuzzle puzzle;

  self->has_rules = typed->rules != NULL;
  if (typed->rules && !reve_rules_parse (typed->rules, &self->rules, error))
    return blame ("--rules", error);
  if (typed->puzzle && (typed->from || typed->to))
    return reve_refuse (error, _ ("Give either --puzzle, or --from and --to"));
  if (!parse_end ("--from", typed->from, takes, &self->start, &self->from, error) ||
      !parse_end ("--to", typed->to, takes, &self->goal, &self->to, error))
    return FALSE;
  if (self->start.n_pegs != 0 && self->goal.n_pegs != 0)
    return reve_puzzle_check (&(RevePuzzle){ self->start, self->goal }, error);
  if (!typed->puzzle)
    return TRUE;
  if (!reve_options_parse_puzzle (self, typed->puzzle, &puzzle, error))
    return blame ("--puzzle", error);

  self->start = puzzle.start;
  self->goal = puzzle.goal;
  self->rules = puzzle.rules;
  self->has_rules |= strchr (typed->puzzle, '@') != NULL;
  return TRUE;
}

static gboolean
check_peg (const char *option, RevePegOption named, int n_pegs, GError **error)
{
  /* Translators: as in "--to names peg E, but the last peg is number 4". */
  return named.peg < n_pegs ||
         reve_refuse (error, _ ("%s names peg %c, but the last peg is number %d"), option,
                      named.name, n_pegs);
}

static gboolean
fit_pegs (const ReveOptions *self, int n_pegs, ReveRules *rules, GError **error)
{
  return check_peg ("--from", self->from, n_pegs, error) &&
         check_peg ("--to", self->to, n_pegs, error) && reve_rules_fit (rules, n_pegs, error);
}

static gboolean
take_size_from (ReveOptions *self, const RevePosition *position, GError **error)
{
  if (position->n_pegs == 0)
    return TRUE;
  if (self->n_pegs != 0 && self->n_pegs != position->n_pegs)
    return reve_refuse (error, _ ("--pegs is %d, but the position has %d"), self->n_pegs,
                        position->n_pegs);
  if (self->n_disks != 0 && self->n_disks != position->n_disks)
    return reve_refuse (error, _ ("--disks is %d, but the position has %d"), self->n_disks,
                        position->n_disks);

  self->n_pegs = position->n_pegs;
  self->n_disks = position->n_disks;
  return TRUE;
}

static gboolean
parse_limits (ReveOptions *self, const Typed *typed, ReveTakes takes, GError **error)
{
  guint64 mebibytes = DEFAULT_MEBIBYTES;
  char *end = NULL;
  double usual = takes & REVE_TAKES_ANY_TIME ? MOST_SECONDS : DEFAULT_SECONDS;
  double seconds = typed->seconds ? g_strtod (typed->seconds, &end) : usual;

  if (end != NULL && (end == typed->seconds || *end != '\0' || !isfinite (seconds) || seconds < 0))
    return reve_refuse (error, _ ("--time-limit takes a number of seconds, 0 or more, not “%s”"),
                        typed->seconds);
  if (!reve_options_parse_number ("--memory-limit", typed->mebibytes, 1, MOST_MEBIBYTES, &mebibytes,
                                  error))
    return FALSE;

  self->limits =
    (ReveLimits){ .seconds = MIN (seconds, MOST_SECONDS), .bytes = mebibytes * REVE_MIB };
  return TRUE;
}

static gboolean
parse_format (ReveOptions *self, const char *name, ReveTakes takes, GError **error)
{
  if (name == NULL || g_ascii_strcasecmp (name, "text") == 0)
    self->format = REVE_LIST_TEXT;
  else if ((takes & REVE_TAKES_JSON) && g_ascii_strcasecmp (name, "json") == 0)
    self->format = REVE_LIST_JSON;
  else if ((takes & REVE_TAKES_CSV) && g_ascii_strcasecmp (name, "csv") == 0)
    self->format = REVE_LIST_CSV;
  else
    /* Translators: as in "--format takes text|json|csv, not “xml”". */
    return reve_refuse (error, _ ("--format takes %s, not “%s”"), list_formats (takes), name);

  return TRUE;
}

static gboolean
parse_operands (ReveOptions *self, char **operands, int count, ReveTakes takes, GError **error)
{
  /* GLib leaves the “--” in if something after it looks like an option. */
  gboolean options_ended = FALSE;

  self->files = takes & REVE_TAKES_FILES ? g_new (const char *, count) : NULL;
  for (int i = 0; i < count; i++) {
    if (!options_ended && g_str_equal (operands[i], "--"))
      options_ended = TRUE;
    else if (self->files)
      self->files[self->n_files++] = operands[i];
    else if (self->file == NULL && (takes & REVE_TAKES_FILE))
      self->file = operands[i];
    else
      return reve_refuse (error, _ ("Unexpected argument “%s”; “%s --help” lists the options"),
                          operands[i], g_get_prgname ());
  }

  return TRUE;
}

gboolean
reve_options_parse (ReveOptions *self, const ReveSyntax *syntax, char **arguments, GError **error)
{
  const char *operand = syntax->takes & REVE_TAKES_FILE ? _ ("[FILE]") : NULL;
  g_autoptr (GOptionContext) context =
    g_option_context_new (syntax->takes & REVE_TAKES_FILES ? _ ("[FILE…]") : operand);
  int count = (int) g_strv_length (arguments);
  g_autofree char **copy = g_memdup2 (arguments, (count + 1) * sizeof *arguments);
  char **left = copy;
  g_auto (Typed) typed = { 0 };

  g_option_context_set_summary (context, syntax->summary);
  add_options (context, syntax->takes, &typed);
  if (syntax->extras != NULL)
    g_option_context_add_main_entries (context, syntax->extras, GETTEXT_PACKAGE);

  *self = (ReveOptions){ 0 };
  return g_option_context_parse (context, &count, &left, error) &&
         parse_operands (self, left + 1, count - 1, syntax->takes, error) &&
         parse_size (self, &typed, error) && parse_positions (self, &typed, syntax->takes, error) &&
         take_size_from (self, &self->start, error) && take_size_from (self, &self->goal, error) &&
         (self->n_pegs == 0 || fit_pegs (self, self->n_pegs, &self->rules, error)) &&
         parse_limits (self, &typed, syntax->takes, error) &&
         parse_format (self, typed.format, syntax->takes, error);
}

gboolean
reve_options_get_puzzle (const ReveOptions *self, RevePuzzle *puzzle, GError **error)
{
  if (self->n_disks == 0)
    return reve_refuse (error, _ ("Give the number of disks, as in --disks 8"));

  int n_listed = reve_rules_count_pegs (self->rules);
  int n_pegs = self->n_pegs ? self->n_pegs
               : n_listed   ? MAX (n_listed, REVE_MIN_PEGS)
                            : REVE_DEFAULT_PEGS;

  *puzzle = reve_puzzle_classic (n_pegs, self->n_disks);
  puzzle->rules = self->rules;
  if (!fit_pegs (self, n_pegs, &puzzle->rules, error))
    return FALSE;

  if (self->start.n_pegs != 0)
    puzzle->start = self->start;
  else if (self->from.peg != REVE_NO_PEG)
    puzzle->start = reve_position_tower (n_pegs, self->n_disks, self->from.peg);

  if (self->goal.n_pegs != 0)
    puzzle->goal = self->goal;
  else if (self->to.peg != REVE_NO_PEG)
    puzzle->goal = reve_position_tower (n_pegs, self->n_disks, self->to.peg);

  return TRUE;
}
