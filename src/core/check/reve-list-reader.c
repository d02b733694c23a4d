#include "config.h"

#include "core/check/reve-list-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/check/reve-list-crash.h"
#include "core/check/reve-list-doubts.h"
#include "core/check/reve-list-pattern.h"
#include "core/check/reve-list-runs.h"
#include "core/check/reve-list-scan.h"
#include "core/puzzle/reve-error.h"
#include "core/store/reve-saved-game.h"

typedef struct {
  ReveListOptions options;
  ReveListOrigin *origin;
  ReveReading reading;
  GPtrArray *notes;
  ReveListHelp *help;
  GBytes *beginning; /* of the text, for trying out what a refusal suggests */
  gboolean is_short; /* that is all of it */
  GError **error;
} Reader;

static gboolean
transcribe (Reader *self, GInputStream *stream, GCancellable *cancellable)
{
  ReveTranscript *transcript = self->origin->transcript;
  g_auto (GStrv) names = reve_list_options_get_peg_names (&self->options);
  g_auto (ReveListSource) source = { .copy = self->help->text };

  if (!reve_list_source_open (&source, stream, cancellable, self->error))
    return FALSE;

  self->beginning = g_bytes_new (source.at, source.end - source.at);
  self->is_short = source.is_complete;
  if (reve_saved_game_recognize (self->beginning))
    return reve_refuse (self->error,
                        _ ("This is a saved game, not a move list; open it and export its moves"));
  if (!source.at[strspn (source.at, " \t\n")] && source.is_complete)
    return reve_refuse (self->error, _ ("The list is empty"));

  for (char **name = names; name && *name; name++)
    reve_listed_peg_parse (transcript->lexicon, *name);

  return *self->options.pattern
           ? reve_list_scan_pattern (transcript, &source, self->options.pattern, names, self->error)
           : reve_list_scan (transcript, &source, !*self->options.columns, self->error);
}

/* A puzzle that needs no moves, or a game that has none, is written as a puzzle and a verdict, or
 * as a header alone. Anything more may be moves that were not understood. */
static gboolean
says_no_moves (const Reader *self)
{
  const ReveTranscript *transcript = self->origin->transcript;
  gboolean states_puzzle = transcript->facts->len > 0 &&
                           g_array_index (transcript->facts, ReveFact, 0).puzzle.start.n_pegs > 0;
  ReveEntry entry = { 0 };

  if (!reve_transcript_next (transcript, &entry) || entry.wording->id != REVE_WORDING_REMARK)
    return FALSE;
  if (transcript->says_no_moves)
    return states_puzzle;
  if (!reve_transcript_next (transcript, &entry))
    return self->options.n_disks > 0 && entry.length == strlen ("move,disk,from,to") &&
           memcmp (entry.text, "move,disk,from,to", entry.length) == 0;

  /* Some languages spell out the 0 of “0 moves”. */
  for (int i = 0; i < entry.wording->n_values; i++)
    states_puzzle &= entry.values[i] == 0 || REVE_VALUE_IS_NAME (entry.values[i]);

  return states_puzzle && entry.next == transcript->length && entry.length > 0 &&
         (*entry.text == '0' || (guchar) *entry.text >= 0x80);
}

/* The message of a crash may have a line that passes for a lone move. */
static gboolean
has_moves (const ReveListOrigin *origin)
{
  const GArray *moves = origin->moves.moves;

  if (moves->len != 1)
    return moves->len > 0;

  g_autofree char *last_words =
    reve_list_find_crash (origin->transcript, 0, g_array_index (moves, ReveListedMove, 0).offset)
      .quote;

  return last_words == NULL;
}

/* Quotes the commonest line, which is the likeliest to be a move. */
static gboolean
refuse_notation (const Reader *self)
{
  const ReveTranscript *transcript = self->origin->transcript;
  ReveEntry commonest = { 0 };

  ReveListPlace crash = reve_list_find_crash (transcript, 0, G_MAXUINT);
  g_autofree char *last_words = crash.quote;

  if (last_words)
    return reve_refuse (self->error,
                        _ ("The program stopped before its first move, with “%s” on line %u"),
                        last_words, crash.line);
  if (*self->options.pattern)
    return reve_refuse (self->error, _ ("Nothing in the list matches the pattern"));
  if (*self->options.columns)
    return reve_refuse (self->error, _ ("No lines have the columns %s"), self->options.columns);

  for (ReveEntry entry = { 0 }; reve_transcript_next (transcript, &entry);)
    if (entry.length > 0 && (!commonest.wording || entry.wording->count > commonest.wording->count))
      commonest = entry;

  if (!commonest.wording)
    return reve_refuse (self->error, _ ("The list has no moves"));
  if (transcript->line_not_utf_8 > 0)
    return reve_refuse_encoding (transcript->line_not_utf_8, self->error);
  if (commonest.wording->id == REVE_WORDING_DAMAGED)
    return reve_entry_refuse (&commonest, self->error);

  g_autofree char *quote = reve_entry_quote (&commonest);

  self->help->line = commonest.line;
  return reve_refuse (self->error,
                      _ ("No moves were found in a notation that can be read, such as “Move disk 1 "
                         "from A to C” or “A -> C”. Line %u is “%s”"),
                      commonest.line, quote);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (*(const char *const *) a, *(const char *const *) b);
}

static char *
list_peg_names (const Reader *self, gboolean by_alphabet)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (int peg = 0; peg < self->reading.order.n_pegs; peg++) {
    guint listed = reve_peg_order_get_listed (&self->reading.order, peg);

    g_ptr_array_add (names,
                     reve_listed_peg_to_string (self->origin->transcript,
                                                listed == REVE_UNSAID_PEG ? peg + 1U : listed));
  }

  if (by_alphabet)
    g_ptr_array_sort (names, compare_names);

  g_ptr_array_add (names, NULL);
  return g_strjoinv (",", (char **) names->pdata);
}

/* An order that is guessed from where the moves end would put every stack on its goal. */
static gboolean
check_peg_order (const Reader *self)
{
  const ReveReading *reading = &self->reading;
  const ReveListOptions *options = &self->options;
  int start_peg = reve_position_tower_peg (&reading->puzzle.start);
  gboolean is_goal_free =
    (reading->took & REVE_TOOK_GOAL) ||
    (options->n_disks == 0 && !options->to &&
     reve_position_tower_peg (&reading->puzzle.goal) == reading->order.n_pegs - 1);

  if (!reading->order.is_guessed ||
      (is_goal_free && (start_peg == 0 || (reading->took & REVE_TOOK_START)) &&
       reve_rules_are_free (reading->puzzle.rules)))
    return TRUE;

  g_autofree char *by_moves = list_peg_names (self, FALSE);
  g_autofree char *by_alphabet = list_peg_names (self, TRUE);
  const char *orders[] = { by_moves, by_alphabet };

  for (int i = 0; i < (g_str_equal (by_moves, by_alphabet) ? 1 : 2); i++) {
    ReveListOptions settled = *options;
    g_autofree char *quoted =
      strpbrk (orders[i], " '\"") ? g_shell_quote (orders[i]) : g_strdup (orders[i]);

    g_strlcpy (settled.peg_names, orders[i], sizeof settled.peg_names);
    /* Translators: %s is the names of pegs, such as "X,Y,Z". */
    reve_list_offer (
      self->help->choices, g_strdup_printf (_ ("From left to right: %s"), orders[i]),
      g_strdup_printf (_ ("Name them from left to right, as in --peg-names %s."), quoted),
      &settled);
  }

  return reve_list_ask (self->error, _ ("The names of the pegs do not say which peg is which."));
}

static gboolean
check_place (const Reader *self, const char *option, char place)
{
  const char name[] = { place, '\0' };
  guint listed = reve_listed_peg_parse (self->origin->transcript->lexicon, name);
  int peg = self->reading.order.pegs[listed];

  if (reve_peg_from_place (place) == REVE_NO_PEG || peg == REVE_NO_SUCH_PEG ||
      peg == reve_peg_from_place (place))
    return TRUE;

  return reve_refuse (
    self->error,
    /* Translators: as in "--to 2 means peg 2 from the left, but the list calls peg 3
     * “2”; give the position instead". */
    _ ("%s %s means peg %d from the left, but the list calls peg %d “%s”; give the "
       "position instead"),
    option, name, reve_peg_from_place (place) + 1, peg + 1, name);
}

static void
try_hint (Reader *self)
{
  const RevePuzzle *hint = &self->options.hint;
  const ReveRun *run = &self->origin->run;
  ReveListOptions hinted = self->options;
  ReveReading other;

  if (hint->start.n_pegs == 0 || !(self->reading.took & REVE_TOOK_START) || hinted.n_disks > 0)
    return;

  hinted.start = hint->start;
  hinted.goal = hint->goal;
  hinted.rules = hint->rules;
  if (!reve_list_options_complete (&hinted, NULL) ||
      !reve_reading_settle (&other, run, &hinted, NULL))
    return;

  gboolean is_scramble = reve_position_tower_peg (&hint->start) == REVE_NO_PEG;
  gboolean suits = other.is_solved || (is_scramble && other.n_legal > self->reading.n_legal);

  if (!suits || (other.order.is_guessed && !reve_puzzle_is_classic (hint)))
    return;

  /* A list that breaks the rules of the board was not written for it. */
  RevePosition position = hint->start;

  for (guint i = 0; i < other.n_legal; i++)
    if (reve_position_apply (&position, hint->rules,
                             reve_reading_interpret (&other, &position, run->moves[i])))
      return;

  self->reading = other;
  g_ptr_array_add (self->notes, g_strdup (_ ("The puzzle is taken to be the one on the board.")));
}

static gboolean
settle (Reader *self)
{
  ReveListOrigin *origin = self->origin;
  ReveRun *run = &origin->run;
  g_autoptr (GError) failure = NULL;
  gboolean has_others;

  if (!reve_runs_choose (run, &has_others, origin->transcript, &origin->moves, &self->options,
                         self->help->choices, self->error))
    return FALSE;

  gboolean is_settled = reve_reading_settle (&self->reading, run, &self->options, &failure);

  if ((!is_settled || self->reading.n_legal < run->n_moves) &&
      !reve_doubts_check_first_line (run, &self->options, self->error))
    return FALSE;
  if (!is_settled) {
    g_propagate_error (self->error, g_steal_pointer (&failure));
    return FALSE;
  }

  if (!check_place (self, "--from", self->options.from) ||
      !check_place (self, "--to", self->options.to))
    return FALSE;

  if (has_others && self->options.run == 0)
    g_ptr_array_add (self->notes,
                     g_strdup (_ ("The last list is checked; those before it are its beginning.")));

  try_hint (self);
  return TRUE;
}

/* Of the run, or of all moves if none was chosen. */
static GArray *
find_spans (const ReveListOrigin *origin)
{
  const GArray *all = origin->moves.moves;
  const ReveListedMove *moves = origin->run.moves ? origin->run.moves
                                : all             ? (const ReveListedMove *) all->data
                                                  : NULL;
  guint n_moves = origin->run.moves ? origin->run.n_moves : all ? all->len : 0;
  const ReveEntrySpan *entry = (const ReveEntrySpan *) origin->transcript->spans->data;
  GArray *spans = g_array_sized_new (FALSE, FALSE, sizeof (ReveSpan), n_moves);

  for (guint i = 0; i < n_moves; i++) {
    while (entry->offset < moves[i].offset)
      entry++;
    g_array_append_val (spans, entry->span);
  }

  return spans;
}

static ReveCheckedList *
read_list (Reader *self, GInputStream *stream, GCancellable *cancellable)
{
  g_autoptr (ReveListOrigin) origin = self->origin = g_new0 (ReveListOrigin, 1);
  g_autoptr (GPtrArray) notes = self->notes = g_ptr_array_new_with_free_func (g_free);
  ReveListHelp *help = self->help;

  origin->transcript = reve_transcript_new ();
  help->choices = reve_list_choices_new ();
  if (self->options.keeps_text) {
    help->text = g_string_new (NULL);
    origin->transcript->spans = g_array_new (FALSE, FALSE, sizeof (ReveEntrySpan));
  }

  gboolean is_read =
    reve_list_check_options (&self->options, self->error) &&
    reve_list_options_complete (&self->options, self->error) &&
    transcribe (self, stream, cancellable) &&
    reve_moves_gather (&origin->moves, origin->transcript, &self->options, self->error) &&
    (has_moves (origin) || says_no_moves (self) || refuse_notation (self)) && settle (self);

  if (self->options.keeps_text)
    help->spans = find_spans (origin);
  if (!is_read)
    return NULL;

  g_autoptr (ReveCheckedList) list =
    reve_list_replay (g_steal_pointer (&origin), &self->reading, &self->options, notes);

  const ReveColumnLayout *open = list->origin->moves.open_layout;

  /* Doubts come first, since the pattern that settles one settles the columns too. */
  if (!reve_doubts_check (list, &self->options, help->choices, &help->line, self->error) ||
      (open && !reve_column_layout_ask (open, &self->options, help->choices, self->error)) ||
      !check_peg_order (self))
    return NULL;

  return g_steal_pointer (&list);
}

typedef enum {
  MISLEADS,
  FAILS,
  IS_LEGAL,
  SOLVES
} Outcome;

static Outcome
try_choice (const Reader *self, const ReveListChoice *choice)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (self->beginning);
  g_auto (ReveListHelp) help = { 0 };
  Reader trial = { choice->options, .help = &help };

  trial.options.keeps_text = FALSE;

  g_autoptr (ReveCheckedList) list = read_list (&trial, stream, NULL);

  g_clear_pointer (&trial.beginning, g_bytes_unref);
  if (choice->n_moves > 0 && self->is_short &&
      (!list || list->origin->moves.moves->len != choice->n_moves))
    return MISLEADS;

  return !list || list->fault ? FAILS : list->solved ? SOLVES : IS_LEGAL;
}

/* Drops the patterns that do not match what they are meant to, and advises the choice that fares
 * best. It is still for the teacher to take it. */
static void
advise (const Reader *self)
{
  GPtrArray *choices = self->help->choices;
  Outcome best = MISLEADS;

  for (guint i = 0; i < choices->len;) {
    const ReveListChoice *choice = choices->pdata[i];
    Outcome outcome = choice->options.run != self->options.run ? FAILS : try_choice (self, choice);

    if (outcome == MISLEADS) {
      g_ptr_array_remove_index (choices, i);
      continue;
    }

    if (outcome > best) {
      g_ptr_array_insert (choices, 0, g_ptr_array_steal_index (choices, i));
      best = outcome;
    }
    i++;
  }

  const ReveListChoice *first = choices->len > 0 ? choices->pdata[0] : NULL;

  /* A pattern that solves nothing may fail a correct list. */
  if (first && (first->n_moves == 0 || best >= (self->is_short ? SOLVES : IS_LEGAL)))
    self->help->advice = g_strdup (first->advice);
  else if (self->help->line > 0)
    self->help->advice = g_strdup (_ ("Say what a move looks like with --pattern."));
}

void
reve_list_help_clear (ReveListHelp *self)
{
  g_clear_pointer (&self->choices, g_ptr_array_unref);
  g_clear_pointer (&self->advice, g_free);
  g_clear_pointer (&self->spans, g_array_unref);
  if (self->text)
    g_string_free (g_steal_pointer (&self->text), TRUE);
}

gboolean
reve_list_check_options (const ReveListOptions *options, GError **error)
{
  ReveListOptions completed = *options;

  return reve_list_options_complete (&completed, error) &&
         (!*options->pattern || reve_list_pattern_check (options->pattern, error));
}

ReveCheckedList *
reve_list_read (GInputStream *stream,
                const ReveListOptions *options,
                ReveListHelp *help,
                GCancellable *cancellable,
                GError **error)
{
  g_auto (ReveListHelp) unwanted = { 0 };
  Reader self = { options ? *options : (ReveListOptions){ 0 }, .help = help ? help : &unwanted,
                  .error = error };
  ReveCheckedList *list = read_list (&self, stream, cancellable);

  if (!list && help)
    advise (&self);

  g_clear_pointer (&self.beginning, g_bytes_unref);
  return list;
}
