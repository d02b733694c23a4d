#include "config.h"

#include "core/check/reve-list-columns.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/check/reve-list-facts.h"
#include "core/check/reve-list-reading.h"
#include "core/check/reve-list-survey.h"

/* No wrong choice of columns is legal for so many moves by chance. */
#define TELLING_LENGTH 7
#define MOST_CANDIDATES 24
#define LONGEST_LONE_SENTENCE 10

/* What says that one column is “from” and another “to”. */
typedef enum {
  DIRECTION_IMPOSSIBLE,
  DIRECTION_UNSAID,
  DIRECTION_ONE_WORD,
  DIRECTION_ARROW,
  DIRECTION_BOTH_WORDS,
} Direction;

typedef struct {
  ReveColumns columns;
  guint n_orderly;
  guint n_legal;
  gboolean is_solved;
} Candidate;

typedef struct {
  const ReveTranscript *transcript;
  const ReveWording *wording;
  const GArray *rows;
  const ReveListOptions *options;
  ReveSurvey survey;
  ReveFact facts;
  Direction direction;
  Candidate candidates[MOST_CANDIDATES]; /* the usual reading first */
  int n_candidates;
} Choice;

static ReveListedMove
read_row (const Choice *self, ReveColumns columns, guint index)
{
  const ReveSample *row = &g_array_index (self->rows, ReveSample, index);

  return reve_columns_read (columns, row->values, row->offset);
}

/* Counts the moves that take a disk from where one was left. Unlike the count of legal moves, it
 * does not end at a slip. */
static guint
count_orderly (const Choice *self, ReveColumns columns)
{
  guint16 places[REVE_UNSAID_DISK + 1] = { 0 }; /* a listed peg plus 1 */
  guint8 heights[REVE_UNSAID_PEG + 1] = { 0 };
  guint8 n_fresh[REVE_UNSAID_PEG + 1] = { 0 };
  const RevePosition *start =
    self->options->start.n_pegs > 0 ? &self->options->start : &self->facts.puzzle.start;
  gboolean is_scramble = start->n_pegs > 0 && reve_position_tower_peg (start) == REVE_NO_PEG;
  guint most_fresh = 0;
  guint count = 0;

  for (guint i = 0; i < self->rows->len; i++) {
    ReveListedMove move = read_row (self, columns, i);
    gboolean has_disk = move.disk != REVE_UNSAID_DISK;
    guint place = places[move.disk];

    if (move.from == move.to) {
      continue;
    } else if (has_disk ? place > 0 : heights[move.from] > 0) {
      count += !has_disk || place == move.from + 1U ||
               (move.from == REVE_UNSAID_PEG && place != move.to + 1U);
      heights[move.from] -= !has_disk;
    } else {
      guint fresh = ++n_fresh[is_scramble ? 0 : move.from];

      most_fresh = MAX (most_fresh, fresh);
    }

    places[move.disk] = move.to + 1;
    heights[move.to]++;
  }

  return count + most_fresh;
}

static void
play (const Choice *self, Candidate *candidate)
{
  ReveListedMove moves[REVE_SAMPLE_SIZE];
  ReveRun run = { self->transcript, moves, self->rows->len, FALSE, self->facts };
  ReveReading reading;

  for (guint i = 0; i < run.n_moves; i++)
    moves[i] = read_row (self, candidate->columns, i);

  if (reve_reading_settle (&reading, &run, self->options, NULL)) {
    candidate->n_legal = reading.n_legal;
    candidate->is_solved = reading.is_solved;
  }
}

static int
count_varying (const ReveSurvey *survey, gboolean are_names)
{
  int count = 0;

  for (int i = 0; i < survey->n_columns; i++)
    count += survey->columns[i].varies && !survey->columns[i].counts &&
             survey->columns[i].is_name == are_names;

  return count;
}

static gboolean
may_be_peg (const ReveSurvey *survey, const ReveColumn *column)
{
  gssize n_later = survey->columns + survey->n_columns - column - 1;

  /* The pegs of “1 2”, “1 3”, “1 4” count up as steps do, but steps come first. */
  gboolean is_step = column->counts && n_later >= (survey->n_words == 0 ? 3 : 2);

  /* The 1 of “Move disk 1 to 3” is a disk or a peg. */
  gboolean is_called_otherwise = column->cue && column->cue != REVE_CUE_OTHER &&
                                 !(column->cue == REVE_SENSE_DISK && survey->n_columns == 2);

  /* Where names vary, they are the pegs. */
  gboolean is_outdone = column->is_name ? !column->varies && count_varying (survey, TRUE) >= 2
                                        : count_varying (survey, TRUE) > 0;

  return (column->cue & (REVE_SENSE_FROM | REVE_SENSE_TO)) ||
         (column->may_be_peg && !is_step && !is_called_otherwise && !is_outdone);
}

static Direction
find_direction (const ReveSurvey *survey, const ReveColumn *from, const ReveColumn *to)
{
  if (from == to || from->is_name != to->is_name || !may_be_peg (survey, from) ||
      !may_be_peg (survey, to))
    return DIRECTION_IMPOSSIBLE;
  if (from->cue == REVE_SENSE_FROM && to->cue == REVE_SENSE_TO)
    return DIRECTION_BOTH_WORDS;
  if (from < to ? to->arrow == '>' : from->arrow == '<')
    return DIRECTION_ARROW;
  if (from->cue == REVE_SENSE_TO || to->cue == REVE_SENSE_FROM)
    return DIRECTION_IMPOSSIBLE;

  return from->cue == REVE_SENSE_FROM || to->cue == REVE_SENSE_TO ? DIRECTION_ONE_WORD
                                                                  : DIRECTION_UNSAID;
}

/* A number that varies before the pegs, or among bare values, is the disk even if it is wrong. One
 * after them has to fit. */
static void
choose_disk (const Choice *self, Candidate *candidate, const ReveColumn *from, const ReveColumn *to)
{
  const ReveSurvey *survey = &self->survey;
  gboolean is_bare = survey->n_words == 0;
  ReveColumns columns = candidate->columns;
  guint best = 0;

  for (const ReveColumn *each = survey->columns; each < survey->columns + survey->n_columns;
       each++) {
    if (each == from || each == to || each->is_name)
      continue;

    if (each->cue == REVE_SENSE_DISK && !each->follows_plural) {
      candidate->columns.disk = each->index;
      return;
    }

    if (each->counts || each->cue == REVE_SENSE_STEP) {
      candidate->columns.step =
        candidate->columns.step == REVE_NO_COLUMN ? each->index : candidate->columns.step;
    } else if (each->may_be_disk && (each->varies || (is_bare && survey->n_columns == 3))) {
      columns.disk = each->index;

      guint n_orderly = count_orderly (self, columns);
      gboolean is_expected = each->cue != REVE_CUE_OTHER &&
                             (each < MAX (from, to) || (is_bare && survey->n_columns == 3));

      gboolean fits = 3 * n_orderly > 2 * self->rows->len;
      gboolean is_settled = self->options->is_strict && best > 0 && each > from;

      if (n_orderly >= best && (is_expected || fits) && !is_settled) {
        candidate->columns.disk = each->index;
        best = self->options->is_strict ? 1 : n_orderly;
      }
    }
  }
}

static void
add_candidate (Choice *self, Direction direction, const ReveColumn *from, const ReveColumn *to)
{
  if (direction > self->direction)
    self->n_candidates = 0;
  if (direction == DIRECTION_IMPOSSIBLE || direction < self->direction ||
      self->n_candidates == MOST_CANDIDATES)
    return;

  Candidate *candidate = &self->candidates[self->n_candidates++];

  self->direction = direction;
  *candidate = (Candidate){ { REVE_NO_COLUMN, REVE_NO_COLUMN, from->index, to->index } };
  choose_disk (self, candidate, from, to);
}

/* “Move disk 1 to C”, which is the usual reading if the words say so. */
static void
add_destinations (Choice *self)
{
  const ReveSurvey *survey = &self->survey;
  const ReveColumn *disk = NULL;
  const ReveColumn *to = NULL;

  for (const ReveColumn *each = survey->columns; each < survey->columns + survey->n_columns;
       each++) {
    /* The first number of “3. disk 1 to C”, or of R's “[1] disk 1 to C”. */
    gboolean is_spare =
      survey->n_columns > 2 && (each->counts || (!disk && !each->varies && !each->cue));

    if (each->cue == REVE_SENSE_STEP || is_spare)
      continue;
    if (to || (!disk && (!each->may_be_disk || (each->cue & ~REVE_SENSE_DISK))))
      return;
    *(disk ? &to : &disk) = each;
  }

  if (!to || !to->may_be_peg || (to->cue & ~REVE_SENSE_TO) || to->arrow == '<')
    return;

  gboolean is_directed = to->cue == REVE_SENSE_TO || to->arrow == '>';
  gboolean is_usual = self->n_candidates == 0 || disk->cue == REVE_SENSE_DISK;

  if (!is_directed && !(to->is_letter && self->rows->len > REVE_MOVES_BY_CHANCE))
    return;

  self->direction = MAX (self->direction, is_directed ? DIRECTION_ONE_WORD : DIRECTION_UNSAID);
  self->n_candidates = MIN (self->n_candidates, 1);
  self->candidates[self->n_candidates++] = self->candidates[0];
  self->candidates[!is_usual] =
    (Candidate){ { REVE_NO_COLUMN, disk->index, REVE_NO_COLUMN, to->index } };
}

static void
list_candidates (Choice *self)
{
  const ReveSurvey *survey = &self->survey;
  const ReveColumn *columns = survey->columns;

  /* Names before numbers, forwards before backwards, and the last columns before earlier ones. */
  for (int round = 0; round < 4; round++) {
    for (int last = survey->n_columns - 1; last > 0; last--) {
      for (int first = last - 1; first >= 0; first--) {
        const ReveColumn *from = &columns[round % 2 ? last : first];
        const ReveColumn *to = &columns[round % 2 ? first : last];

        if (from->is_name == (round < 2))
          add_candidate (self, find_direction (survey, from, to), from, to);
      }
    }
  }

  /* In “from A to C, to make room on B”, the first pair is the move. */
  if (self->direction == DIRECTION_BOTH_WORDS) {
    for (int i = 1; i < self->n_candidates; i++)
      if (self->candidates[i].columns.from + self->candidates[i].columns.to <
          self->candidates[0].columns.from + self->candidates[0].columns.to)
        self->candidates[0] = self->candidates[i];
    self->n_candidates = 1;
  } else {
    add_destinations (self);
  }
}

static char *
spell_columns (const ReveSurvey *survey, ReveColumns columns)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < survey->n_columns; i++) {
    int index = survey->columns[i].index;

    g_string_append (text, i > 0 ? "," : "");
    g_string_append (text, index == columns.step   ? "step"
                           : index == columns.disk ? "disk"
                           : index == columns.from ? "from"
                           : index == columns.to   ? "to"
                                                   : "-");
  }

  return g_string_free (text, FALSE);
}

static gboolean
is_better (const Candidate *self, const Candidate *other)
{
  if (self->is_solved != other->is_solved)
    return self->is_solved;

  return self->n_orderly != other->n_orderly ? self->n_orderly > other->n_orderly
                                             : self->n_legal > other->n_legal;
}

static void
leave_open (const Choice *self, ReveColumnLayout *layout, const Candidate *rival)
{
  layout->rivals[0] = spell_columns (&self->survey, rival->columns);
  layout->rivals[1] = spell_columns (&self->survey, self->candidates[0].columns);
}

/* “1 3 1” and “(1, 3, 1)” have nothing that could tell one column from another. */
static gboolean
is_plain_row (const Choice *self)
{
  const RevePhrase *phrase = &self->wording->phrase;
  const ReveSurvey *survey = &self->survey;
  const ReveColumn *first = &survey->columns[survey->columns[0].counts];

  for (int i = first->token; i < survey->columns[survey->n_columns - 1].token; i++)
    if (!reve_token_is_value (&phrase->tokens[i]) && !reve_phrase_has_mark (phrase, i, ",;|'\""))
      return FALSE;

  return survey->n_words == 0;
}

/* Keeps the usual reading, takes one that is clearly better, or leaves the two to be asked about.
 */
static const Candidate *
choose (Choice *self, ReveColumnLayout *layout)
{
  Candidate *usual = &self->candidates[0];
  const Candidate *best = usual;
  guint n_rows = self->rows->len;

  usual->n_orderly = count_orderly (self, usual->columns);
  play (self, usual);

  guint most_legal = usual->n_legal;

  for (int i = 1; i < self->n_candidates && usual->n_legal < n_rows; i++) {
    Candidate *other = &self->candidates[i];

    other->n_orderly = count_orderly (self, other->columns);
    play (self, other);
    best = is_better (other, best) ? other : best;
    most_legal = MAX (most_legal, other->n_legal);
  }

  layout->fails_at_once = most_legal < MIN (n_rows, REVE_MOVES_BY_CHANCE + 1);
  if (best == usual || n_rows <= REVE_MOVES_BY_CHANCE)
    return usual;

  /* Strictness keeps to the usual order, but “1-3: 1” and “C (was A)” may have said otherwise. */
  if (self->options->is_strict) {
    gboolean alone_is_orderly =
      best->n_orderly == n_rows && usual->n_orderly + REVE_MOVES_BY_CHANCE < n_rows;
    gboolean alone_is_legal = best->n_legal == n_rows && usual->n_legal == 0;

    if (!(alone_is_orderly || alone_is_legal) || is_plain_row (self))
      return usual;

    leave_open (self, layout, best);
    return best;
  }

  gboolean has_disk = best->columns.disk != REVE_NO_COLUMN;
  gboolean is_backward =
    self->direction == DIRECTION_UNSAID && best->columns.from > best->columns.to;
  gboolean gets_farther = best->n_legal > usual->n_legal + REVE_MOVES_BY_CHANCE ||
                          (usual->n_legal == 0 && best->n_legal > 0 && has_disk);
  gboolean is_more_orderly =
    best->n_orderly > usual->n_orderly + (is_backward && !has_disk ? REVE_MOVES_BY_CHANCE : 0);

  if (!best->is_solved && !gets_farther && !is_more_orderly)
    return usual;

  /* A few bare numbers with one slip may happen to solve a puzzle in another order. */
  gboolean may_be_slip = usual->n_orderly + 1 >= n_rows && self->survey.n_words == 0 &&
                         self->direction != DIRECTION_ARROW;
  gboolean is_clear =
    n_rows < TELLING_LENGTH
      ? best->is_solved && !may_be_slip
      : best->n_legal == n_rows || best->n_orderly > usual->n_orderly + REVE_MOVES_BY_CHANCE;

  /* Pegs that are legal only backwards may be a program's mistake. */
  if (!is_clear || is_backward)
    leave_open (self, layout, best);

  return best;
}

static gboolean
is_chosen (ReveColumns columns, int index)
{
  return index == columns.step || index == columns.disk || index == columns.from ||
         index == columns.to;
}

/* Rows that give the peg of each disk change in one value at a time, now here and now there. No two
 * legal moves in a row differ so little. */
static gboolean
behaves_as_positions (const Choice *self, ReveColumns columns)
{
  guint ever_changed = 0;
  guint n_others = 0;

  for (guint i = 1; i < self->rows->len; i++) {
    ReveListedMove before = read_row (self, columns, i - 1);
    ReveListedMove move = read_row (self, columns, i);
    guint changed =
      (move.disk != before.disk) | (move.from != before.from) << 1 | (move.to != before.to) << 2;

    n_others += __builtin_popcount (changed) > 1;
    ever_changed |= changed;
  }

  return __builtin_popcount (ever_changed) == 3 && 3 * n_others < self->rows->len - 1;
}

/* Without cues, it takes values that behave as pegs, and no others that are left unexplained. */
static gboolean
behaves_as_moves (const Choice *self, ReveColumns columns)
{
  const ReveSurvey *survey = &self->survey;
  const ReveSample *first = &g_array_index (self->rows, ReveSample, 0);
  guint n_rows = self->rows->len;
  gboolean is_few = n_rows <= REVE_MOVES_BY_CHANCE;
  gboolean has_disk_1 = FALSE;
  guint n_in_place = 0;

  for (guint i = 0; i < n_rows; i++)
    n_in_place += read_row (self, columns, i).from == read_row (self, columns, i).to;

  if (n_in_place > !is_few + n_rows / 8 || behaves_as_positions (self, columns))
    return FALSE;

  for (const ReveColumn *each = survey->columns; each < survey->columns + survey->n_columns;
       each++) {
    gboolean is_peg = each->index == columns.from || each->index == columns.to;
    gboolean is_one = !each->is_name && first->values[each->index] <= REVE_NUMBER_VALUE (1);

    /* A table of counts, or “k = 1, n = 3”. */
    if (is_peg && !each->is_name &&
        ((each->counts && n_rows > REVE_MAX_PEGS / 2) || each->cue == REVE_CUE_OTHER))
      return FALSE;

    /* The third peg of “hanoi(2, A, B, C)”; or in a line or two, anything but a letter of a word.
     */
    gboolean is_wording = each->is_letter && !each->varies && survey->n_words > 0;
    gboolean needs_column = is_few ? !is_one && !is_wording : each->is_name && each->varies;

    if (needs_column && !is_chosen (columns, each->index))
      return FALSE;

    has_disk_1 |= is_one && !is_peg;
  }

  if (!is_few)
    return count_varying (survey, TRUE) + count_varying (survey, FALSE) > 0 ||
           survey->n_columns == 2;

  return survey->n_words == 0 || has_disk_1 ||
         (survey->senses & (REVE_SENSE_DISK | REVE_SENSE_MOVE)) || count_varying (survey, TRUE) > 0;
}

static ReveEvidence
weigh_evidence (const Choice *self, const Candidate *chosen)
{
  const ReveSurvey *survey = &self->survey;
  gboolean varies = count_varying (survey, TRUE) + count_varying (survey, FALSE) > 0;
  gboolean has_sense = (survey->senses & (REVE_SENSE_DISK | REVE_SENSE_MOVE)) != 0;
  int n_disks = 0;

  /* Moves without anything between them, which could not be told apart. */
  if (self->rows->len == 1 && survey->n_directions > 2)
    return REVE_EVIDENCE_NONE;

  if (survey->is_no_move ||
      (!*self->options->columns && reve_survey_splits_a_name (survey, chosen->columns, self->rows)))
    return REVE_EVIDENCE_NONE;

  for (int i = 0; i < survey->n_columns; i++) {
    if (survey->columns[i].index == chosen->columns.to && survey->columns[i].follows_plural)
      return REVE_EVIDENCE_PLURAL;
    n_disks += survey->columns[i].cue == REVE_SENSE_DISK;
  }

  if ((self->wording->is_code && (!varies || self->rows->len <= 2)) ||
      (n_disks > 1 && self->direction < DIRECTION_ARROW))
    return REVE_EVIDENCE_NONE;
  if (self->direction > DIRECTION_ONE_WORD ||
      (self->direction == DIRECTION_ONE_WORD &&
       (has_sense || self->rows->len > 1 || survey->n_words <= 3)))
    return REVE_EVIDENCE_CUES;

  /* The elements that follow "start" and "goal" in JSON are moves, however they look. */
  gboolean is_announced =
    *self->options->columns || (self->wording->is_element && self->facts.kind == REVE_FACT_STATED &&
                                self->facts.puzzle.start.n_pegs > 0);

  return (is_announced || behaves_as_moves (self, chosen->columns)) &&
             (self->rows->len > 1 || (survey->senses & REVE_SENSE_DISK) ||
              survey->n_words <= LONGEST_LONE_SENTENCE)
           ? REVE_EVIDENCE_VALUES
           : REVE_EVIDENCE_NONE;
}

/* The 1 of “Shift block 1”, unlike those of “Move 1 disk”, “Shift 1 block” and R's “[1]”. */
static gboolean
follows_noun (const RevePhrase *phrase, int index)
{
  int before = index - 1 - reve_phrase_has_mark (phrase, index - 1, "#:=(");

  if (before < 0 || phrase->tokens[before].kind != REVE_TOKEN_WORD)
    return FALSE;

  for (int i = index + 1; i < MIN (index + 3, phrase->length); i++)
    if (phrase->tokens[i].sense & REVE_SENSE_DISK)
      return FALSE;

  const ReveToken *next = &phrase->tokens[MIN (index + 1, phrase->length - 1)];

  return !(phrase->tokens[before].sense & REVE_SENSE_MOVE) || next->kind != REVE_TOKEN_WORD ||
         next->sense;
}

static void
note_ignored_values (const Choice *self, ReveColumnLayout *layout)
{
  const ReveSurvey *survey = &self->survey;
  gboolean lacks_disk = layout->columns.disk == REVE_NO_COLUMN && !*self->options->columns;

  for (const ReveColumn *each = survey->columns; each < survey->columns + survey->n_columns;
       each++) {
    if (is_chosen (layout->columns, each->index))
      continue;

    gboolean is_step = each->counts || each->cue == REVE_SENSE_STEP;

    layout->ignored |= (guint) each->varies << each->index;
    if (lacks_disk && (each->may_be_disk || each->names_disk) && !is_step &&
        (each->varies || follows_noun (&self->wording->phrase, each->token)))
      layout->stray_disk = each->index;
  }
}

/* The option names the columns that vary, or else all of them. */
static gboolean
obey_option (const Choice *self, ReveColumns *columns)
{
  g_auto (GStrv) words = g_strsplit (self->options->columns, ",", -1);
  const ReveSurvey *survey = &self->survey;
  gboolean takes_all = (int) g_strv_length (words) == survey->n_columns;
  gboolean are_names[2] = { 0 };
  char **word = words;

  *columns = (ReveColumns){ REVE_NO_COLUMN, REVE_NO_COLUMN, REVE_NO_COLUMN, REVE_NO_COLUMN };
  for (const ReveColumn *each = survey->columns; each < survey->columns + survey->n_columns;
       each++) {
    if (!takes_all && !each->varies)
      continue;
    if (!*word || (**word == 'd' && each->is_name))
      return FALSE;

    are_names[each->is_name] |= **word == 'f' || **word == 't';
    if (**word != '-')
      *(**word == 's'   ? &columns->step
        : **word == 'd' ? &columns->disk
        : **word == 'f' ? &columns->from
                        : &columns->to) = each->index;
    word++;
  }

  return !*word && are_names[TRUE] != are_names[FALSE];
}

ReveColumnLayout
reve_column_layout_find (const ReveTranscript *transcript,
                         const ReveWording *wording,
                         const GArray *rows,
                         const ReveListOptions *options)
{
  Choice self = { transcript, wording, rows, options };
  guint offset = g_array_index (rows, ReveSample, 0).offset;
  ReveColumnLayout layout = { .stray_disk = REVE_NO_COLUMN };
  const Candidate *chosen = &self.candidates[0];

  reve_survey_take (&self.survey, wording, rows);
  if (rows->len > 1)
    self.facts = reve_facts_gather (transcript, 0, offset, offset);

  list_candidates (&self);
  if (*options->columns) {
    if (!obey_option (&self, &self.candidates[0].columns))
      return layout;

  } else if (self.n_candidates > 0) {
    chosen = choose (&self, &layout);
  } else {
    return layout;
  }

  layout.evidence = weigh_evidence (&self, chosen);
  layout.columns = chosen->columns;
  note_ignored_values (&self, &layout);
  return layout;
}

static char *
describe_columns (const char *columns)
{
  const char *names[][2] = {
    /* Translators: these five name the columns of a move list, as in "Columns: disk, from, to". */
    { "step", C_ ("column", "step") }, { "disk", C_ ("column", "disk") },
    { "from", C_ ("column", "from") }, { "to", C_ ("column", "to") },
    { "-", C_ ("column", "ignored") },
  };
  g_auto (GStrv) words = g_strsplit (columns, ",", -1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (char **word = words; *word; word++)
    for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
      if (g_str_equal (*word, names[i][0]))
        g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", names[i][1]);

  /* Translators: %s is a list such as "disk, from, to". */
  return g_strdup_printf (_ ("Columns: %s"), text->str);
}

gboolean
reve_column_layout_ask (const ReveColumnLayout *self,
                        const ReveListOptions *options,
                        GPtrArray *choices,
                        GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->rivals); i++) {
    ReveListOptions settled = *options;

    g_strlcpy (settled.columns, self->rivals[i], sizeof settled.columns);
    reve_list_offer (
      choices, describe_columns (settled.columns),
      g_strdup_printf (_ ("If they are %s, give --columns %s."), settled.columns, settled.columns),
      &settled);
  }

  return reve_list_ask (error, _ ("The columns of this list can be read in two ways."));
}
