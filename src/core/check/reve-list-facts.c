#include "config.h"

#include "core/check/reve-list-facts.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"

#define POSITION_CHARACTERS "0123456789,/ "
#define RULES_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789,"
#define MOST_FACTS 2000

static const char *
find_value (const char *text, const char *key)
{
  const char *at = strstr (text, key);

  if (!at)
    return NULL;

  at += strlen (key);
  at += strspn (at, " \t");
  return *at == ':' ? at + strspn (at, ": \t\n\"") : NULL;
}

static int
read_count (const char *text, const char *key, int least, int most)
{
  const char *value = find_value (text, key);
  gint64 number = value ? g_ascii_strtoll (value, NULL, 10) : 0;

  return number >= least && number <= most ? (int) number : 0;
}

/* The length of what has the shape of a position at the start of the text, or 0. */
static gsize
measure_position (const char *text)
{
  gsize length = text ? strspn (text, POSITION_CHARACTERS) : 0;
  int n_pegs = 1;

  for (gsize i = 0; i < length; i++)
    n_pegs += text[i] == '/';

  return n_pegs >= REVE_MIN_PEGS ? length : 0;
}

static gboolean
read_position (const char *text, const char *key, RevePosition *position, GError **error)
{
  const char *value = find_value (text, key);
  g_autofree char *notation = g_strndup (value, measure_position (value));

  return !notation || !*notation || reve_position_parse (notation, position, error);
}

static gboolean
read_keys (const char *text, ReveFact *fact, GError **error)
{
  const char *value = find_value (text, "\"rules\"");
  g_autofree char *rules = value ? g_strndup (value, strspn (value, RULES_CHARACTERS)) : NULL;

  /* Other programs may have a key of that name, with words of their own in it. */
  if (rules && !reve_rules_parse (rules, &fact->puzzle.rules, NULL))
    fact->puzzle.rules = REVE_RULES_FREE;

  fact->n_pegs = read_count (text, "\"pegs\"", REVE_MIN_PEGS, REVE_MAX_PEGS);
  fact->n_disks = read_count (text, "\"disks\"", 1, REVE_MAX_DISKS);
  return read_position (text, "\"start\"", &fact->puzzle.start, error) &&
         read_position (text, "\"goal\"", &fact->puzzle.goal, error);
}

/* START:GOAL is unmistakable in any language. START alone could be a date or a board. */
static gboolean
read_puzzle_line (const char *text, ReveFact *fact, GError **error)
{
  const char *start = strchr (text, '/');

  if (!start)
    return TRUE;

  while (start > text && strchr (POSITION_CHARACTERS, start[-1]))
    start--;

  gsize length = measure_position (start);
  gsize goal_length = length && start[length] == ':' ? measure_position (start + length + 1) : 0;

  if (length == 0 || (goal_length == 0 && g_ascii_strncasecmp (text, "puzzle", 6) != 0))
    return TRUE;

  length += goal_length ? 1 + goal_length : 0;
  length += start[length] == '@' ? 1 + strspn (start + length + 1, RULES_CHARACTERS) : 0;

  g_autofree char *notation = g_strndup (start, length);

  return reve_puzzle_parse (notation, &fact->puzzle, error);
}

gboolean
reve_facts_read (ReveTranscript *transcript,
                 const ReveListRecord *record,
                 gboolean *is_statement,
                 GError **error)
{
  gboolean has_keys = memchr (record->text, '"', record->length) != NULL;

  *is_statement = FALSE;
  if (record->is_element || (!has_keys && !memchr (record->text, '/', record->length)))
    return TRUE;

  g_autofree char *text = g_strndup (record->text, record->length);
  ReveFact fact = { REVE_FACT_STATED, transcript->length };

  if ((has_keys && !read_keys (text, &fact, error)) || !read_puzzle_line (text, &fact, error)) {
    /* Translators: what is wrong with the line follows. */
    g_prefix_error (error, _ ("Line %u: "), record->line);
    return FALSE;
  }

  transcript->says_no_moves |= has_keys && strstr (text, "\"moves\": []");
  *is_statement = fact.puzzle.start.n_pegs > 0 || fact.puzzle.goal.n_pegs > 0;
  if (*is_statement && transcript->facts->len >= 2 * MOST_FACTS) {
    g_set_error_literal (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
                         _ ("The list holds too many runs; check them one at a time"));
    return FALSE;
  }

  if (*is_statement ||
      (transcript->facts->len < MOST_FACTS &&
       (fact.n_pegs > 0 || fact.n_disks > 0 || !reve_rules_are_free (fact.puzzle.rules))))
    g_array_append_val (transcript->facts, fact);

  return TRUE;
}

void
reve_facts_add_board (ReveTranscript *transcript, ReveFactKind kind, const RevePosition *position)
{
  ReveFact fact = { kind, transcript->length, .puzzle.start = *position };

  if (transcript->facts->len < MOST_FACTS)
    g_array_append_val (transcript->facts, fact);
}

gboolean
reve_facts_pass (const ReveTranscript *transcript, guint *next, guint end)
{
  const ReveFact *facts = (const ReveFact *) transcript->facts->data;
  gboolean states_start = FALSE;

  for (; *next < transcript->facts->len && facts[*next].offset < end; ++*next)
    states_start |= facts[*next].kind == REVE_FACT_STATED && facts[*next].puzzle.start.n_pegs > 0;

  return states_start;
}

static void
merge_stated (ReveFact *all, const ReveFact *fact)
{
  all->n_pegs = fact->n_pegs ? fact->n_pegs : all->n_pegs;
  all->n_disks = fact->n_disks ? fact->n_disks : all->n_disks;
  if (fact->puzzle.start.n_pegs > 0)
    all->puzzle.start = fact->puzzle.start;
  if (fact->puzzle.goal.n_pegs > 0)
    all->puzzle.goal = fact->puzzle.goal;
  if (!reve_rules_are_free (fact->puzzle.rules))
    all->puzzle.rules = fact->puzzle.rules;
}

static gboolean
are_two_ends (const RevePosition *start, const RevePosition *goal)
{
  return start->n_pegs == goal->n_pegs && start->n_disks == goal->n_disks &&
         !reve_position_equal (start, goal);
}

ReveFact
reve_facts_gather (const ReveTranscript *transcript, guint first, guint first_move, guint end)
{
  const ReveFact *start = NULL;
  const ReveFact *goal = NULL;
  ReveFact all = { REVE_FACT_STATED };

  for (guint i = 0; i < transcript->facts->len; i++) {
    const ReveFact *fact = &g_array_index (transcript->facts, ReveFact, i);

    if (fact->offset < first || fact->offset >= (fact->kind == REVE_FACT_STATED ? end : first_move))
      continue;

    /* Between two runs, the earlier boards and a “final” one belong to the run before. */
    if (fact->kind == REVE_FACT_STATED)
      merge_stated (&all, fact);
    else if (fact->kind == REVE_FACT_GOAL_BOARD)
      goal = first == 0 ? fact : NULL;
    else if (!start || fact->kind > start->kind || (first > 0 && fact->kind == start->kind))
      start = fact;
  }

  if (start && all.puzzle.start.n_pegs == 0 && all.puzzle.goal.n_pegs == 0) {
    all.kind = start->kind;
    all.puzzle.start = start->puzzle.start;
  }

  const RevePosition *shown = &all.puzzle.start;

  if (goal && all.puzzle.goal.n_pegs == 0 &&
      (shown->n_pegs == 0 || are_two_ends (shown, &goal->puzzle.start)))
    all.puzzle.goal = goal->puzzle.start;

  shown = shown->n_pegs > 0 ? shown : &all.puzzle.goal;
  if (shown->n_pegs > 0) {
    all.n_pegs = shown->n_pegs;
    all.n_disks = shown->n_disks;
  }

  return all;
}
