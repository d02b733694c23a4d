#include "config.h"

#include <glib/gi18n.h>

#include "cli/reve-commands.h"
#include "cli/reve-console.h"
#include "cli/reve-options.h"
#include "core/generate/reve-day.h"
#include "core/generate/reve-graded.h"
#include "core/generate/reve-scramble.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"
#include "core/solver/limits/reve-machine.h"

#define MOST_PUZZLES 1000000

/* It tries this many seeds, and more for each puzzle found. That is enough for the last few of a
 * small size to turn up, and keeps the time in step with the count. */
#define PATIENCE 1000
#define PATIENCE_PER_PUZZLE 40

typedef struct {
  char *seed;
  char *distance;
  char *difficulty;
  char *daily;
  char *count;
  gboolean random_goal;
} Typed;

static void
typed_clear (Typed *self)
{
  g_free (self->seed);
  g_free (self->distance);
  g_free (self->difficulty);
  g_free (self->daily);
  g_free (self->count);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Typed, typed_clear)

typedef enum {
  KIND_SCRAMBLE,
  KIND_PAIR,
  KIND_DISTANCE,
  KIND_QUICK_GAME,
  KIND_DAILY,
} Kind;

typedef struct {
  Kind kind;
  guint32 first; /* seed or day */
  guint64 count;
  RevePuzzle size; /* with the rules, which are all that a Quick Game takes from it */
  ReveScrambler *scrambler;
  ReveGrade grade;
  gboolean has_rules;
  ReveRaterCache *cache;
} Request;

static void
request_clear (Request *self)
{
  g_clear_pointer (&self->scrambler, reve_scrambler_free);
  g_clear_pointer (&self->cache, reve_rater_cache_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static gboolean
refuse_beside (const char *option, const char *other, GError **error)
{
  /* Translators: both are options, such as "--daily". */
  return other == NULL || reve_refuse (error, _ ("Give either %s or %s"), option, other);
}

/* A grade and a day choose the size and the goal for themselves. */
static const char *
find_shaping_option (const Typed *typed, const ReveOptions *options)
{
  return options->n_pegs      ? "--pegs"
         : options->n_disks   ? "--disks"
         : typed->distance    ? "--distance"
         : typed->random_goal ? "--random-goal"
                              : NULL;
}

static gboolean
read_daily (Request *self, const Typed *typed, const ReveOptions *options, GError **error)
{
  const char *other = typed->difficulty    ? "--difficulty"
                      : typed->seed        ? "--seed"
                      : options->has_rules ? "--rules"
                                           : find_shaping_option (typed, options);

  self->kind = KIND_DAILY;
  return refuse_beside ("--daily", other, error) &&
         reve_day_parse (typed->daily, &self->first, error);
}

static gboolean
read_quick_game (Request *self, const Typed *typed, const ReveOptions *options, GError **error)
{
  self->size.rules = options->rules;
  self->kind = KIND_QUICK_GAME;
  self->has_rules = options->has_rules;
  self->cache = reve_rater_cache_new (reve_machine_cap_bytes (options->limits.bytes) / 4);
  return refuse_beside ("--difficulty", find_shaping_option (typed, options), error) &&
         reve_grade_parse (typed->difficulty, &self->grade, error);
}

static gboolean
read_scramble (Request *self, const Typed *typed, const ReveOptions *options, GError **error)
{
  const RevePosition *size = &self->size.start;
  guint64 distance = 0;

  self->kind = typed->random_goal ? KIND_PAIR : typed->distance ? KIND_DISTANCE : KIND_SCRAMBLE;
  if (!reve_options_get_puzzle (options, &self->size, error))
    return FALSE;
  if (!typed->distance)
    return TRUE;
  if (!refuse_beside ("--distance", typed->random_goal ? "--random-goal" : NULL, error))
    return FALSE;
  if (!g_ascii_string_to_unsigned (typed->distance, 10, 1, G_MAXUINT64, &distance, NULL))
    return reve_refuse (error, _ ("--distance takes a whole number from 1 up, not “%s”"),
                        typed->distance);

  self->scrambler = reve_scrambler_new (size->n_pegs, size->n_disks, self->size.rules, distance,
                                        options->limits.bytes, NULL, error);
  return self->scrambler != NULL;
}

static gboolean
read_request (Request *self, const Typed *typed, const ReveOptions *options, GError **error)
{
  guint64 seed = reve_scramble_new_seed ();

  *self = (Request){ .count = 1 };
  if (!reve_options_parse_number ("--seed", typed->seed, 1, G_MAXUINT32, &seed, error) ||
      !reve_options_parse_number ("--count", typed->count, 1, MOST_PUZZLES, &self->count, error))
    return FALSE;

  self->first = seed;
  if (typed->daily)
    return read_daily (self, typed, options, error);
  if (typed->difficulty)
    return read_quick_game (self, typed, options, error);

  return read_scramble (self, typed, options, error);
}

static gboolean
make_puzzle (const Request *self, guint32 seed_or_day, RevePuzzle *puzzle, GError **error)
{
  int n_pegs = self->size.start.n_pegs;
  int n_disks = self->size.start.n_disks;
  ReveGraded graded;

  switch (self->kind) {
  case KIND_DAILY:
    *puzzle = reve_daily_puzzle (seed_or_day).puzzle;
    return TRUE;
  case KIND_QUICK_GAME:
    if (!reve_quick_game_draw (self->grade, self->has_rules ? &self->size.rules : NULL, seed_or_day,
                               self->cache, &graded, error))
      return FALSE;
    *puzzle = graded.puzzle;
    return TRUE;
  case KIND_DISTANCE:
    return reve_scrambler_draw (self->scrambler, seed_or_day, puzzle, NULL, error);
  case KIND_PAIR:
    *puzzle = reve_scramble_pair (n_pegs, n_disks, seed_or_day);
    break;
  case KIND_SCRAMBLE:
    *puzzle = reve_scramble (n_pegs, n_disks, seed_or_day);
    break;
  }

  puzzle->rules = self->size.rules;
  return TRUE;
}

/* Goes through the seeds or the days from the first on, and leaves out what it has printed. */
static gboolean
print_puzzles (const Request *self, GError **error)
{
  g_autoptr (GHashTable) lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_tried = 0;

  for (guint32 next = self->first; g_hash_table_size (lines) < self->count;
       next = next % G_MAXUINT32 + 1) {
    guint n_found = g_hash_table_size (lines);
    RevePuzzle puzzle;

    if (n_tried++ > PATIENCE + PATIENCE_PER_PUZZLE * n_found ||
        (self->kind == KIND_DAILY && !reve_day_is_valid (next)))
      return reve_refuse (
        error,
        ngettext ("Only %u such puzzle was found", "Only %u different puzzles were found", n_found),
        n_found);
    if (!make_puzzle (self, next, &puzzle, error))
      return FALSE;

    g_autofree char *text = reve_puzzle_to_string (&puzzle);
    g_autofree char *line = g_strconcat (text, "\n", NULL);

    if (g_hash_table_add (lines, g_strdup (line)) && !reve_console_write (line, error))
      return FALSE;
  }

  return TRUE;
}

ReveExit
reve_scramble_command (char **arguments, GError **error)
{
  g_auto (Typed) typed = { 0 };
  const GOptionEntry extras[] = {
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &typed.seed,
      N_ ("The same seed always gives the same puzzle"), "N" },
    { "distance", 0, 0, G_OPTION_ARG_FILENAME, &typed.distance,
      N_ ("Start exactly this many moves from the goal"), "N" },
    { "random-goal", 0, 0, G_OPTION_ARG_NONE, &typed.random_goal, N_ ("Scramble the goal as well"),
      NULL },
    { "difficulty", 0, 0, G_OPTION_ARG_FILENAME, &typed.difficulty,
      N_ ("A Quick Game of this grade, in place of a size"), "easy|medium|hard|expert" },
    { "daily", 0, 0, G_OPTION_ARG_FILENAME, &typed.daily,
      N_ ("The puzzle of a day, such as 2027-01-05 or “today”"), N_ ("DATE") },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &typed.count,
      N_ ("Print this many different puzzles, one on each line"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  const ReveSyntax syntax = {
    REVE_TAKES_SIZE | REVE_TAKES_RULES | REVE_TAKES_MEMORY,
    _ ("Prints a random puzzle, the same one that New Game makes from the same seed.\n"
       "Without --seed, it picks a seed and names it on standard error."),
    extras,
  };
  ReveOptions options;
  g_auto (Request) request = { 0 };

  if (!reve_options_parse (&options, &syntax, arguments, error) ||
      !read_request (&request, &typed, &options, error))
    return REVE_EXIT_TROUBLE;

  if (!typed.seed && !typed.daily) {
    g_autofree char *note = g_strdup_printf (_ ("The seed is %u"), request.first);

    reve_console_tell (note);
  }

  return print_puzzles (&request, error) ? REVE_EXIT_DONE : REVE_EXIT_TROUBLE;
}
