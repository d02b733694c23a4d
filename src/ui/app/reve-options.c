#include "config.h"

#include "ui/app/reve-options.h"

#include <glib/gi18n.h>

#include "core/game/reve-game-state.h"
#include "core/generate/reve-day.h"
#include "core/generate/reve-levels.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"

void
reve_launch_clear (ReveLaunch *self)
{
  g_clear_pointer (&self->puzzle, g_free);
  g_clear_pointer (&self->level, g_free);
  g_clear_pointer (&self->day, g_free);
  g_clear_pointer (&self->files, g_ptr_array_unref);
}

void
reve_options_add_to (GApplication *application)
{
  static const GOptionEntry entries[] = {
    { "pegs", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start a new game on 3 to 8 pegs"), "N" },
    { "disks", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start a new game with 1 to 64 disks"), "N" },
    { "puzzle", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start from a puzzle, such as 5,4/3/2,1/"),
      N_ ("PUZZLE") },
    { "rules", 0, 0, G_OPTION_ARG_STRING, NULL,
      /* Translators: leave the four words in English, as they are typed. */
      N_ ("Start a new game under the rules free, row, cycle or star, or moves such as 12,23,31"),
      N_ ("RULES") },
    { "level", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start a level, such as 3.6"), N_ ("LEVEL") },
    { "daily", 0, 0, G_OPTION_ARG_STRING, NULL,
      /* Translators: leave “today” in English, as it is typed. */
      N_ ("Start the puzzle of a day, such as 2027-01-05 or today"), N_ ("DATE") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE…]") },
    { NULL },
  };

  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_summary (
    application, _ ("Play the Tower of Hanoi on four pegs. FILE is a saved game or a move list.\n"
                    "A folder, or several files, are marked as a class."));
}

/* As text, because GApplication takes a number of 0 for an option that was left out. */
static gboolean
read_number (GVariantDict *options, const char *name, int *number, GError **error)
{
  const char *text;
  gint64 value;

  if (!g_variant_dict_lookup (options, name, "&s", &text))
    return TRUE;

  if (!g_ascii_string_to_signed (text, 10, G_MININT, G_MAXINT, &value, NULL)) {
    g_set_error (error, REVE_ERROR, REVE_ERROR_INVALID, _ ("--%s takes a whole number, not “%s”"),
                 name, text);
    return FALSE;
  }

  *number = (int) value;
  return TRUE;
}

static gboolean
read_classic_puzzle (GVariantDict *options, ReveRules rules, RevePuzzle *puzzle, GError **error)
{
  int n_pegs = reve_rules_count_pegs (rules);
  int n_disks = REVE_USUAL_DISKS;

  n_pegs = n_pegs == 0 ? REVE_USUAL_PEGS : MAX (n_pegs, REVE_MIN_PEGS);
  if (!read_number (options, "pegs", &n_pegs, error) ||
      !read_number (options, "disks", &n_disks, error) ||
      !reve_game_check_size (n_pegs, 1, rules, error) || !reve_rules_fit (&rules, n_pegs, error) ||
      !reve_game_check_size (n_pegs, n_disks, rules, error))
    return FALSE;

  *puzzle = reve_puzzle_classic (n_pegs, n_disks);
  puzzle->rules = rules;
  return TRUE;
}

static gboolean
read_given_puzzle (GVariantDict *options,
                   const char *text,
                   ReveRules rules,
                   RevePuzzle *puzzle,
                   GError **error)
{
  if (!reve_puzzle_parse (text, puzzle, error))
    return FALSE;

  int n_pegs = puzzle->start.n_pegs;
  int n_disks = puzzle->start.n_disks;

  if (!read_number (options, "pegs", &n_pegs, error) ||
      !read_number (options, "disks", &n_disks, error))
    return FALSE;
  if (n_pegs != puzzle->start.n_pegs || n_disks != puzzle->start.n_disks)
    return reve_refuse (error, _ ("--pegs and --disks must agree with --puzzle, or be left out"));

  if (g_variant_dict_contains (options, "rules")) {
    if (!reve_rules_fit (&rules, n_pegs, error))
      return FALSE;
    if (strchr (text, '@') && !reve_rules_equal (rules, puzzle->rules, n_pegs))
      return reve_refuse (error, _ ("--rules must agree with --puzzle, or be left out"));

    puzzle->rules = rules;
  }

  return reve_game_check_size (n_pegs, n_disks, puzzle->rules, error);
}

static gboolean
read_puzzle (GVariantDict *options, ReveLaunch *launch, GError **error)
{
  ReveRules rules = REVE_RULES_FREE;
  const char *text = NULL;
  RevePuzzle puzzle;

  if (g_variant_dict_lookup (options, "rules", "&s", &text) &&
      !reve_rules_parse (text, &rules, error))
    return FALSE;

  if (g_variant_dict_lookup (options, "puzzle", "&s", &text)
        ? !read_given_puzzle (options, text, rules, &puzzle, error)
        : !read_classic_puzzle (options, rules, &puzzle, error))
    return FALSE;

  launch->puzzle = reve_puzzle_to_string (&puzzle);
  return TRUE;
}

/* Among a class's files, one that is missing gets a row like the others. */
static gboolean
read_files (const char *const *paths, ReveLaunch *launch, GError **error)
{
  launch->files = g_ptr_array_new_with_free_func (g_object_unref);
  for (const char *const *path = paths; *path; path++)
    g_ptr_array_add (launch->files, g_file_new_for_commandline_arg (*path));

  g_autoptr (GFileInfo) info =
    paths[1] ? NULL
             : g_file_query_info (launch->files->pdata[0], G_FILE_ATTRIBUTE_STANDARD_TYPE,
                                  G_FILE_QUERY_INFO_NONE, NULL, error);

  return paths[1] || info;
}

gboolean
reve_options_read (GVariantDict *options, ReveLaunch *launch, GError **error)
{
  g_autofree const char **paths = NULL;
  gboolean wants_file = g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &paths);
  gboolean wants_level = g_variant_dict_lookup (options, "level", "s", &launch->level);
  gboolean wants_day = g_variant_dict_lookup (options, "daily", "s", &launch->day);
  guint32 day;
  gboolean wants_puzzle =
    g_variant_dict_contains (options, "pegs") || g_variant_dict_contains (options, "disks") ||
    g_variant_dict_contains (options, "puzzle") || g_variant_dict_contains (options, "rules");

  if (wants_day && (wants_file || wants_level || wants_puzzle))
    return reve_refuse (error, _ ("A day has its own puzzle. Give --daily alone"));
  if (wants_file && (wants_level || wants_puzzle))
    return reve_refuse (error, _ ("Give either a file or the options for a new game, not both"));
  if (wants_level && wants_puzzle)
    return reve_refuse (error, _ ("A level has its own pegs, disks and rules. Give --level alone"));

  if (wants_file)
    return read_files (paths, launch, error);
  if (wants_day)
    return reve_day_parse (launch->day, &day, error);
  if (wants_level)
    return reve_level_parse (launch->level, error) != NULL;

  return !wants_puzzle || read_puzzle (options, launch, error);
}
