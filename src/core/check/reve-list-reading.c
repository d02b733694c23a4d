#include "core/check/reve-list-reading.h"

#include "core/puzzle/reve-notation.h"

#define LONGEST_TRIAL 256

ReveMove
reve_reading_interpret (const ReveReading *self,
                        const RevePosition *position,
                        ReveListedMove listed)
{
  int from = self->order.pegs[listed.from];
  int to = self->order.pegs[listed.to];

  if (listed.disk == REVE_UNSAID_DISK)
    return reve_position_top_move (position, from, to);

  int disk = ((int) listed.disk - self->first_disk) * self->disk_step;
  gboolean exists = disk >= 0 && disk < position->n_disks;

  if (listed.from == REVE_UNSAID_PEG)
    from = exists ? reve_position_peg_of (position, disk) : 0;

  return (ReveMove){ exists ? disk : REVE_NO_SUCH_DISK, from, to };
}

guint
reve_reading_play (const ReveReading *self,
                   RevePosition *position,
                   const ReveListedMove *moves,
                   guint n_moves)
{
  guint i = 0;

  while (i < n_moves && !moves[i].is_leap &&
         reve_position_apply (position, REVE_RULES_FREE,
                              reve_reading_interpret (self, position, moves[i])) == REVE_MOVE_LEGAL)
    i++;

  return i;
}

guint
reve_reading_play_by_pegs (const ReveReading *self, const ReveRun *run, RevePosition *end)
{
  *end = self->puzzle.start;

  for (guint i = 0; i < run->n_moves; i++) {
    ReveListedMove move = run->moves[i];

    move.disk = REVE_UNSAID_DISK;
    if (move.from == REVE_UNSAID_PEG || reve_reading_play (self, end, &move, 1) == 0)
      return i;
  }

  return run->n_moves;
}

/* What the moves show before any is played. */
typedef struct {
  guint uses[REVE_UNSAID_DISK + 1];
  int lowest;
  int highest; /* -1 if the disks have no numbers */
  int n_left[REVE_NO_SUCH_PEG + 1];
  guint pegs_named;
  int most_left[REVE_NO_SUCH_PEG + 1]; /* at any one time */
} Tally;

typedef struct {
  const ReveRun *run;
  ReveListOptions known; /* with what the list states */
  Tally tally;
} Settling;

static void
take_tally (Tally *self, const ReveRun *run, const RevePegOrder *order)
{
  *self = (Tally){ .lowest = REVE_MAX_DISKS, .highest = -1 };
  for (guint i = 0; i < run->n_moves; i++) {
    int from = order->pegs[run->moves[i].from];
    int to = order->pegs[run->moves[i].to];

    self->uses[run->moves[i].disk]++;
    self->n_left[from]++;
    self->most_left[from] = MAX (self->most_left[from], self->n_left[from]);
    self->n_left[to]--;
    self->pegs_named |=
      1U << MIN (to, REVE_MAX_PEGS) | (guint) (run->moves[i].from != REVE_UNSAID_PEG)
                                        << MIN (from, REVE_MAX_PEGS);
  }

  for (int disk = 0; disk <= REVE_MAX_DISKS; disk++) {
    if (self->uses[disk] > 0) {
      self->lowest = MIN (self->lowest, disk);
      self->highest = disk;
    }
  }
}

/* Without a goal, the stack is headed wherever its largest disk has gone, or else to the last peg.
 */
static int
find_goal_peg (const ReveReading *self, const Settling *settling, const RevePosition *end)
{
  const RevePosition *start = &self->puzzle.start;
  int last_peg = start->n_pegs - 1;
  int start_peg = reve_position_tower_peg (start);
  int peg = reve_position_peg_of (end, start->n_disks - 1);

  int usual = start_peg == last_peg ? 0 : last_peg;
  gboolean has_stayed = peg == reve_position_peg_of (start, start->n_disks - 1);
  gboolean is_gathered =
    self->n_legal == settling->run->n_moves && reve_position_tower_peg (end) == peg;

  if (!(self->took & REVE_TOOK_GOAL))
    return settling->known.to ? reve_peg_from_place (settling->known.to) : usual;
  if (self->order.target != REVE_NO_PEG && settling->known.to != REVE_ANY_PEG)
    return self->order.target;

  /* From a scramble, the stack may gather on its largest disk. */
  return peg == start_peg || (has_stayed && !is_gathered) ? usual : peg;
}

static int
count_disks (ReveReading *self, const Settling *settling, int start_peg)
{
  const Tally *tally = &settling->tally;
  int n_taken = tally->most_left[start_peg];
  RevePosition end;

  if (tally->highest < 0)
    return n_taken;
  if (self->disk_step < 0)
    return self->first_disk + (tally->lowest == 0);

  /* Where the pegs alone are legal, they know better than the numbers, and they count those disks
   * that have none. */
  self->puzzle.start = reve_position_tower (self->order.n_pegs, REVE_MAX_DISKS, start_peg);
  if (n_taken != tally->highest - self->first_disk + 1 &&
      reve_reading_play_by_pegs (self, settling->run, &end) == settling->run->n_moves &&
      (tally->uses[REVE_UNSAID_DISK] > 0 ||
       tally->n_left[self->order.pegs[settling->run->moves[settling->run->n_moves - 1].to]] ==
         -n_taken))
    return n_taken;

  return tally->highest - self->first_disk + 1;
}

/* Makes the puzzle that goes with the numbering, and plays it. */
static void
complete (ReveReading *self, const Settling *settling, int start_peg)
{
  const ReveListOptions *known = &settling->known;
  int n_pegs = self->order.n_pegs;
  int n_disks = known->n_disks > 0 ? known->n_disks : count_disks (self, settling, start_peg);

  n_disks = CLAMP (n_disks, 1, REVE_MAX_DISKS);
  self->puzzle.start =
    known->start.n_pegs > 0 ? known->start : reve_position_tower (n_pegs, n_disks, start_peg);

  RevePosition end = self->puzzle.start;

  self->n_legal = reve_reading_play (self, &end, settling->run->moves, settling->run->n_moves);
  self->puzzle.goal =
    known->goal.n_pegs > 0
      ? known->goal
      : reve_position_tower (n_pegs, n_disks, find_goal_peg (self, settling, &end));
  self->is_solved =
    self->n_legal == settling->run->n_moves && reve_position_equal (&end, &self->puzzle.goal);
}

/* Counts the legal moves without stopping at the others. A slip may be in the disk or in the pegs,
 * so those are made in two ways: by their pegs if that is legal, and by force. */
static guint
count_sound (const ReveReading *self, const ReveListedMove *moves, guint n_moves)
{
  guint counts[2] = { 0 };

  for (int by_force = 0; by_force < 2; by_force++) {
    RevePosition position = self->puzzle.start;

    for (guint i = 0; i < n_moves; i++) {
      ReveMove move = reve_reading_interpret (self, &position, moves[i]);
      ReveMove by_pegs =
        reve_position_top_move (&position, self->order.pegs[moves[i].from], move.to);

      if (reve_position_apply (&position, REVE_RULES_FREE, move) == REVE_MOVE_LEGAL)
        counts[by_force]++;
      else if (!by_force)
        reve_position_apply (&position, REVE_RULES_FREE, by_pegs);
      else if (move.disk < position.n_disks && move.to < position.n_pegs)
        reve_position_place (&position, move.disk, move.to);
    }
  }

  return MAX (counts[0], counts[1]);
}

/* Another numbering has to suit more moves than one slip could explain. It takes less to show that
 * the highest number is the smallest disk, if that one moves first and last. */
static gboolean
suits_better (const ReveReading *other, const ReveReading *usual, const ReveRun *run)
{
  guint n_moves = MIN (run->n_moves, LONGEST_TRIAL);
  guint n_sound = count_sound (other, run->moves, n_moves);
  guint n_usual = count_sound (usual, run->moves, n_moves);
  gboolean gets_farther = other->n_legal > usual->n_legal + REVE_MOVES_BY_CHANCE;

  gboolean counts_down = other->disk_step < 0 && other->n_legal > 0 &&
                         reve_position_tower_peg (&other->puzzle.start) != REVE_NO_PEG;
  gboolean is_first_and_last = (int) run->moves[0].disk == other->first_disk &&
                               (int) run->moves[run->n_moves - 1].disk == other->first_disk;

  if (counts_down && is_first_and_last && n_moves > REVE_MOVES_BY_CHANCE)
    return n_sound >= n_usual;

  return n_sound + gets_farther > MAX (n_usual + 1, REVE_MOVES_BY_CHANCE) &&
         (2 * n_sound > n_moves || other->n_legal > 1);
}

/* Disks count up from 0 if there is a 0, and else from 1. */
static void
settle_numbering (ReveReading *self, const Settling *settling, int start_peg)
{
  const Tally *tally = &settling->tally;
  const ReveRun *run = settling->run;
  gboolean is_open = !settling->known.is_strict && !run->is_boards && tally->highest >= 0;
  int highest = MAX (tally->highest, settling->known.n_disks);

  self->first_disk = !is_open || tally->uses[0] == 0;
  self->disk_step = 1;
  complete (self, settling, start_peg);
  if (!is_open || self->n_legal == run->n_moves || tally->highest == tally->lowest)
    return;

  const int others[][2] = { { !self->first_disk, 1 },
                            { highest, -1 },
                            { MAX (tally->highest, highest - 1), -1 } };
  gboolean is_from_zero = tally->uses[0] > 0 && tally->highest < highest;

  for (gsize i = is_from_zero; i < G_N_ELEMENTS (others); i++) {
    ReveReading other = *self;

    other.first_disk = others[i][0];
    other.disk_step = others[i][1];
    complete (&other, settling, start_peg);
    if (suits_better (&other, self, run))
      *self = other;
  }
}

/* The stack is on the peg that the first move leaves, unless that move is the slip. */
static void
settle_start (ReveReading *self, const Settling *settling)
{
  const ReveListOptions *known = &settling->known;
  const ReveRun *run = settling->run;
  const int *n_left = settling->tally.n_left;
  gboolean is_open =
    (self->took & REVE_TOOK_START) && self->order.source == REVE_NO_PEG && run->n_moves > 0;
  int first = is_open ? self->order.pegs[run->moves[0].from] : reve_peg_from_place (known->from);
  int emptied = 0;

  first = first >= 0 && first < self->order.n_pegs ? first : 0;
  settle_numbering (self, settling, first);
  if (!is_open || self->n_legal == run->n_moves)
    return;

  for (int peg = 1; peg < self->order.n_pegs; peg++) {
    ReveReading other = *self;

    emptied = n_left[peg] > n_left[emptied] ? peg : emptied;
    if (run->moves[0].from == REVE_UNSAID_PEG) {
      settle_numbering (&other, settling, peg);
      if (other.is_solved && other.n_legal > REVE_MOVES_BY_CHANCE)
        *self = other;
    }
  }

  if (run->moves[0].from != REVE_UNSAID_PEG && emptied != first &&
      self->n_legal <= REVE_MOVES_BY_CHANCE &&
      (emptied == 0 || n_left[emptied] > n_left[first] + 2))
    settle_numbering (self, settling, emptied);
}

static gboolean
agree (int one, int other)
{
  return one == 0 || other == 0 || one == other;
}

static gboolean
contradicts (const RevePosition *stated, const RevePosition *position)
{
  return stated->n_pegs > 0 && position->n_pegs > 0 && !reve_position_equal (stated, position);
}

/* The options overrule the list, which is believed only as far as it agrees with them. */
static ReveTook
adopt_facts (ReveListOptions *known, const ReveListOptions *options, const ReveFact *facts)
{
  const RevePuzzle *stated = &facts->puzzle;
  int from = reve_peg_from_place (options->from);
  gboolean fits =
    agree (options->n_pegs, facts->n_pegs) && agree (options->n_disks, facts->n_disks) &&
    (facts->n_pegs == 0 || MAX (from, reve_peg_from_place (options->to)) < facts->n_pegs);
  gboolean has_start = stated->start.n_pegs > 0;
  gboolean starts_elsewhere =
    has_start && from != REVE_NO_PEG && reve_position_tower_peg (&stated->start) != from;

  if (options->is_strict)
    return 0;
  if (!fits || starts_elsewhere || contradicts (&stated->start, &options->start))
    return REVE_TOOK_NO_FACTS;

  known->n_pegs = MAX (known->n_pegs, facts->n_pegs);
  known->n_disks = MAX (known->n_disks, facts->n_disks);
  known->rules = known->has_rules ? known->rules : stated->rules;
  if (options->n_disks > 0)
    return 0;
  if (!options->to)
    known->goal = stated->goal;
  if (!has_start || options->from == REVE_ANY_PEG)
    return 0;

  known->start = stated->start;
  return facts->kind == REVE_FACT_STATED ? REVE_TOOK_STATEMENT : REVE_TOOK_BOARD;
}

static gboolean
settle (ReveReading *self,
        const ReveRun *run,
        const ReveListOptions *options,
        gboolean is_from_zero,
        GError **error)
{
  Settling settling = { run, *options };
  ReveListOptions *known = &settling.known;
  RevePuzzle stated = run->facts.puzzle;

  if (stated.start.n_pegs > 0 && stated.goal.n_pegs > 0 && !reve_puzzle_check (&stated, error))
    return FALSE;

  self->took = adopt_facts (known, options, &run->facts);
  if (!reve_peg_order_find (&self->order, run, known, is_from_zero, error))
    return FALSE;

  int n_named = 1 + MAX (reve_peg_from_place (known->from), reve_peg_from_place (known->to));

  n_named = MAX (n_named, reve_rules_count_pegs (known->rules));
  if (known->n_pegs == 0) {
    self->took |= REVE_TOOK_PEGS;
    known->n_pegs = n_named;
    if (n_named > self->order.n_pegs &&
        !reve_peg_order_find (&self->order, run, known, is_from_zero, error))
      return FALSE;
  }

  self->took |= known->n_disks == 0 ? REVE_TOOK_DISKS : 0;
  if (known->start.n_pegs == 0 && reve_list_options_leave_open (options, options->from))
    self->took |= REVE_TOOK_START;
  if (known->goal.n_pegs == 0 && reve_list_options_leave_open (options, options->to))
    self->took |= REVE_TOOK_GOAL;

  self->puzzle.rules = known->rules;
  take_tally (&settling.tally, run, &self->order);
  self->pegs_named = settling.tally.pegs_named;
  settle_start (self, &settling);
  if (options->n_disks > 0 && (contradicts (&stated.start, &self->puzzle.start) ||
                               contradicts (&stated.goal, &self->puzzle.goal)))
    self->took |= REVE_TOOK_NO_FACTS;

  return reve_rules_fit (&self->puzzle.rules, self->order.n_pegs, error);
}

/* A board without a heading may be the goal, or the one that the first move leads to. */
static void
doubt_board (ReveReading *self, const ReveRun *run, const ReveListOptions *options)
{
  const RevePosition *board = &run->facts.puzzle.start;
  ReveRun without = *run;
  ReveReading other;

  /* “1 | |” may also be the top of an upright drawing. */
  without.facts.puzzle.start = (RevePosition){ 0 };
  if (board->n_disks == 1)
    without.facts = (ReveFact){ 0 };
  if (!settle (&other, &without, options, FALSE, NULL) ||
      other.n_legal + (board->n_disks == 1) <= self->n_legal)
    return;

  RevePosition second = other.puzzle.start;

  reve_reading_play (&other, &second, run->moves, 1);
  if (other.is_solved || board->n_disks == 1 || reve_position_equal (board, &second) ||
      reve_position_tower_peg (board) > reve_position_tower_peg (&other.puzzle.start))
    *self = other;
}

gboolean
reve_reading_settle (ReveReading *self,
                     const ReveRun *run,
                     const ReveListOptions *options,
                     GError **error)
{
  ReveReading other;

  if (!settle (self, run, options, FALSE, error))
    return FALSE;
  if (self->n_legal == run->n_moves || options->is_strict || run->is_boards)
    return TRUE;

  if ((self->took & REVE_TOOK_BOARD) && run->facts.kind == REVE_FACT_BOARD)
    doubt_board (self, run, options);

  /* From a scramble, a list that counts its pegs from 0 may never name that one. */
  if (!(self->took & REVE_TOOK_START) && run->moves[0].to < REVE_FIRST_NAME &&
      settle (&other, run, options, TRUE, NULL) && other.n_legal == run->n_moves &&
      other.n_legal > REVE_MOVES_BY_CHANCE + (other.is_solved ? 0 : self->n_legal))
    *self = other;

  return TRUE;
}
