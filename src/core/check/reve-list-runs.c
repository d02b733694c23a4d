#include "config.h"

#include "core/check/reve-list-runs.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/check/reve-list-facts.h"
#include "core/check/reve-list-reading.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-words.h"

#define MOST_RUNS 1000
#define MOST_RUNS_OFFERED 20

typedef struct {
  const ReveTranscript *transcript;
  const ReveListOptions *options;
  const ReveListedMove *moves;
  guint n_moves;
  gboolean is_boards;
  GArray *firsts; /* guint: the first move of each run, and the end of the last */
} Division;

static ReveRun
make_run (const Division *self, guint first, guint end)
{
  guint after_last = first > 0 ? self->moves[first - 1].offset + 1U : 0;
  guint first_move = first < end ? self->moves[first].offset + 1U : G_MAXUINT;

  return (ReveRun){
    self->transcript,
    self->moves + first,
    end - first,
    self->is_boards,
    reve_facts_gather (self->transcript, after_last, first_move,
                       end == self->n_moves && first == 0 ? G_MAXUINT : first_move),
  };
}

static ReveRun
get_run (const Division *self, guint index)
{
  return make_run (self, g_array_index (self->firsts, guint, index),
                   g_array_index (self->firsts, guint, index + 1));
}

static guint
find_gap (const Division *self, guint first, guint end, ReveGap least)
{
  while (first < end && self->moves[first].gap < least)
    first++;

  return first;
}

/* How moves fare from the start. Where the size is open, the stack is as high as it need be. */
typedef struct {
  guint n_legal;
  gboolean is_solved;
} Attempt;

static Attempt
attempt (const ReveReading *reading, const ReveListedMove *moves, guint n_moves)
{
  const RevePosition *start = &reading->puzzle.start;
  RevePosition end = *start;
  Attempt result = { reve_reading_play (reading, &end, moves, n_moves) };
  int from = reve_position_tower_peg (start);

  for (int peg = 0; from != REVE_NO_PEG && peg < end.n_pegs; peg++) {
    ReveDisks moved = start->pegs[from] & ~end.pegs[from];
    gboolean is_enough = end.pegs[from] == 0 || (moved != 0 && (reading->took & REVE_TOOK_DISKS));

    result.is_solved |=
      is_enough && end.pegs[peg] == moved && moved == reve_disks_first (reve_disks_count (moved));
  }

  result.is_solved |= reve_position_equal (&end, &reading->puzzle.goal);
  return result;
}

/* Moves from one gap to the next that is as wide. */
typedef struct {
  guint first;
  guint end;
  Attempt fresh; /* of all the moves from its first on */
} Block;

/* Whether the block starts afresh, in a run that began at first and fails at fault. */
static gboolean
starts_afresh (const Division *self,
               const ReveReading *reading,
               Block block,
               guint first,
               guint fault,
               guint end)
{
  const ReveListedMove *moves = self->moves;
  guint length = block.end - block.first;
  guint n_continuing = fault - MIN (fault, block.first);
  guint n_fresh = block.fresh.n_legal;
  const ReveListedMove *next = &moves[block.first + n_fresh];
  gboolean follows_solution = block.first <= fault && block.end > fault &&
                              attempt (reading, moves + first, block.first - first).is_solved;

  /* “n = 2”, three moves, “n = 3” and seven, whose first is legal either way. */
  if (n_fresh <= n_continuing)
    return follows_solution && n_fresh == n_continuing && length > REVE_MOVES_BY_CHANCE;

  /* A draft that breaks off, and a second try. */
  if (block.end > fault && length + follows_solution > REVE_MOVES_BY_CHANCE)
    return TRUE;

  /* Where every move has a gap before it, a run is told by being a solution of some length. */
  gboolean is_whole =
    block.fresh.is_solved && n_fresh > REVE_MOVES_BY_CHANCE && 2 * n_fresh >= block.first - first;

  return is_whole && (next == moves + end || (next->gap && next->from == moves[first].from &&
                                              next->disk == moves[first].disk));
}

/* Where the run that begins at first is over: at a gap after which the moves do not go on from
 * where it has got to, but start afresh. That can only turn a verdict into a question. */
static guint
find_end_of_run (const Division *self, const ReveReading *reading, guint first, guint end)
{
  const ReveListedMove *moves = self->moves;
  guint fault = first + attempt (reading, moves + first, end - first).n_legal;
  guint tried_until = 0;

  for (guint at = find_gap (self, first + 1, end, REVE_GAP_BLANK); at < end && fault < end;
       at = find_gap (self, at + 1, end, REVE_GAP_BLANK)) {
    Block block = { at, find_gap (self, at + 1, end, moves[at].gap) };
    gboolean is_restart = moves[at].gap >= REVE_GAP_RESTART;

    if (block.end + (is_restart ? 0 : REVE_MOVES_BY_CHANCE) <= fault)
      continue;
    if (is_restart)
      return at;
    if (at < tried_until)
      continue;

    block.fresh = attempt (reading, moves + at, end - at);
    if (starts_afresh (self, reading, block, first, fault, end))
      return at;

    tried_until = at > fault ? at + block.fresh.n_legal : 0;
  }

  return end;
}

static gboolean
is_legal (const Division *self, guint first, guint end, ReveReading *reading)
{
  ReveRun run = make_run (self, first, end);

  reading->puzzle.start.n_pegs = 0;
  if (!reve_reading_settle (reading, &run, self->options, NULL))
    reading->puzzle.start.n_pegs = 0;

  return reading->puzzle.start.n_pegs > 0 && reading->n_legal == run.n_moves;
}

static void
divide_wording (Division *self, guint first, guint end)
{
  ReveReading reading;

  while (first < end && self->firsts->len <= MOST_RUNS) {
    g_array_append_val (self->firsts, first);
    if (find_gap (self, first + 1, end, REVE_GAP_BLANK) == end ||
        is_legal (self, first, end, &reading))
      return;

    const RevePosition *start = &reading.puzzle.start;

    if (start->n_pegs > 0 && (reading.took & REVE_TOOK_DISKS) && reading.disk_step > 0)
      reading.puzzle.start =
        reve_position_tower (start->n_pegs, REVE_MAX_DISKS, reve_position_tower_peg (start));

    first = start->n_pegs > 0 ? find_end_of_run (self, &reading, first, end)
                              : find_gap (self, first + 1, end, REVE_GAP_RESTART);
  }
}

static void
divide (Division *self)
{
  ReveReading reading;

  for (guint first = 0, end; first < self->n_moves; first = end) {
    end = find_gap (self, first + 1, self->n_moves, REVE_GAP_PUZZLE);

    /* A list may change its wording on the way. */
    if (find_gap (self, first + 1, end, REVE_GAP_WORDING) < end &&
        is_legal (self, first, end, &reading)) {
      g_array_append_val (self->firsts, first);
      continue;
    }

    for (guint at = first, next; at < end; at = next) {
      next = find_gap (self, at + 1, end, REVE_GAP_WORDING);
      divide_wording (self, at, next);
    }
  }

  if (self->n_moves == 0)
    g_array_append_val (self->firsts, self->n_moves);
  g_array_append_val (self->firsts, self->n_moves);
}

/* The two may name their pegs and number their disks differently. */
static gboolean
is_beginning (const ReveRun *part, const ReveRun *whole, const ReveListOptions *options)
{
  ReveReading readings[2];

  if (part->n_moves > whole->n_moves || !reve_reading_settle (&readings[0], part, options, NULL) ||
      !reve_reading_settle (&readings[1], whole, options, NULL))
    return FALSE;

  for (guint i = 0; i < part->n_moves; i++) {
    const ReveListedMove moves[] = { part->moves[i], whole->moves[i] };
    int facets[2][3];

    for (int k = 0; k < 2; k++) {
      facets[k][0] = readings[k].order.pegs[moves[k].to];
      facets[k][1] = moves[!k].from == REVE_UNSAID_PEG || moves[k].from == REVE_UNSAID_PEG
                       ? 0
                       : readings[k].order.pegs[moves[k].from];
      facets[k][2] = MAX (moves[0].disk, moves[1].disk) == REVE_UNSAID_DISK
                       ? 0
                       : ((int) moves[k].disk - readings[k].first_disk) * readings[k].disk_step;
    }

    if (memcmp (facets[0], facets[1], sizeof facets[0]) != 0)
      return FALSE;
  }

  return TRUE;
}

/* An answer that is set apart, after nothing but its own first moves. */
static gboolean
has_final_answer (const Division *self, guint n_runs)
{
  ReveRun last = get_run (self, n_runs - 1);

  if (last.moves[0].gap != REVE_GAP_WORDING &&
      !(last.moves[0].is_bracketed && last.moves[0].gap == REVE_GAP_RESTART))
    return FALSE;

  for (guint i = 0; i + 1 < n_runs; i++) {
    ReveRun earlier = get_run (self, i);

    /* One move in brackets is an example, or a line of code. */
    if (!(earlier.n_moves == 1 && earlier.moves[0].is_bracketed && last.n_moves > 2) &&
        !is_beginning (&earlier, &last, self->options))
      return FALSE;
  }

  return TRUE;
}

static gboolean
ask (const Division *self, guint n_runs, GPtrArray *choices, GError **error)
{
  g_autofree char *doubt =
    g_strdup_printf (ngettext ("The list holds %u run of a program.",
                               "The list holds %u runs of a program.", n_runs),
                     n_runs);

  guint second_line =
    reve_transcript_find (self->transcript, get_run (self, 1).moves[0].offset).line;
  g_autofree char *place = g_strdup_printf (_ ("The second begins on line %u."), second_line);
  g_autofree char *both = g_strjoin (" ", doubt, place, NULL);

  /* The last ones are likeliest to be the answer. */
  for (guint i = n_runs - MIN (n_runs, MOST_RUNS_OFFERED); i < n_runs; i++) {
    ReveRun run = get_run (self, i);
    g_autofree char *length = reve_describe_length (run.n_moves);
    ReveListOptions settled = *self->options;
    guint line = reve_transcript_find (self->transcript, run.moves[0].offset).line;

    settled.run = (int) i + 1;
    /* Translators: %s is a length, such as "7 moves". */
    reve_list_offer (choices, g_strdup_printf (_ ("Run %u: %s from line %u"), i + 1, length, line),
                     g_strdup_printf (_ ("Choose one with --run 1 to --run %u."), n_runs),
                     &settled);
  }

  return reve_list_ask (error, both);
}

gboolean
reve_runs_choose (ReveRun *run,
                  gboolean *is_one_of_several,
                  const ReveTranscript *transcript,
                  const ReveMoves *moves,
                  const ReveListOptions *options,
                  GPtrArray *choices,
                  GError **error)
{
  g_autoptr (GArray) firsts = g_array_new (FALSE, FALSE, sizeof (guint));
  Division self = {
    transcript,        options,          (const ReveListedMove *) moves->moves->data,
    moves->moves->len, moves->is_boards, firsts
  };

  divide (&self);

  guint n_runs = firsts->len - 1;

  *is_one_of_several = n_runs > 1;
  if (n_runs > MOST_RUNS) {
    g_set_error_literal (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
                         _ ("The list holds too many runs; check them one at a time"));
    return FALSE;
  }

  if (options->run > (int) n_runs)
    return reve_refuse (error,
                        ngettext ("There is no run %d: the list holds %u run",
                                  "There is no run %d: the list holds %u runs", n_runs),
                        options->run, n_runs);
  if (options->run == 0 && n_runs > 1 && !has_final_answer (&self, n_runs))
    return ask (&self, n_runs, choices, error);

  *run = get_run (&self, options->run > 0 ? (guint) options->run - 1 : n_runs - 1);

  /* A puzzle that is stated once holds for every run. */
  if (run->facts.n_pegs == 0 && run->facts.n_disks == 0 && n_runs > 1 &&
      get_run (&self, 0).facts.kind != REVE_FACT_BOARD)
    run->facts = get_run (&self, 0).facts;

  return TRUE;
}
