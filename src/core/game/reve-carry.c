#include "config.h"

#include "core/game/reve-carry.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-frame-stewart.h"

static RevePegs
find_open_pegs (const RevePosition *position, int from, ReveDisks disks)
{
  ReveDisks smaller = reve_disks_first (reve_disks_largest (disks) + 1);
  RevePegs open = 0;

  for (int peg = 0; peg < position->n_pegs; peg++)
    if (peg != from && (position->pegs[peg] & smaller) == 0)
      open |= 1U << peg;

  return open;
}

/* A breadth-first search of the pegs, back from the target. It gives the peg that follows each on a
 * shortest path, and the steps from the source, which are 0 without a path. */
static int
find_path (const ReveCarry *self, const RevePuzzle *puzzle, int next[REVE_MAX_PEGS])
{
  int n_pegs = puzzle->start.n_pegs;
  int steps[REVE_MAX_PEGS] = { 0 };
  int queue[REVE_MAX_PEGS] = { self->to };
  int n_queued = self->open >> self->to & 1;
  RevePegs unseen = (self->open | 1U << self->from) & ~(1U << self->to);

  for (int i = 0; i < n_queued; i++) {
    for (int peg = 0; peg < n_pegs; peg++) {
      if (unseen >> peg & 1 && reve_rules_allow (puzzle->rules, n_pegs, peg, queue[i])) {
        unseen &= ~(1U << peg);
        next[peg] = queue[i];
        steps[peg] = steps[queue[i]] + 1;
        queue[n_queued++] = peg;
      }
    }
  }

  return steps[self->from];
}

/* The pegs that the cheapest way of all would touch. */
static int
count_useful_pegs (const ReveCarry *self)
{
  return MIN (__builtin_popcount (self->open), reve_disks_count (self->disks)) + 1;
}

static ReveCarryVerdict
find_way (ReveCarry *self, const RevePuzzle *puzzle, const ReveLearnedStacks *learned)
{
  int n_disks = reve_disks_count (self->disks);
  int next[REVE_MAX_PEGS];

  if (n_disks == 1) {
    self->length = find_path (self, puzzle, next);
    return self->length > 0 ? REVE_CARRY_LEGAL : REVE_CARRY_ILLEGAL_MOVE;
  }

  if (!reve_rules_are_free (puzzle->rules))
    return REVE_CARRY_NOT_FREE;
  if (!(self->open >> self->to & 1))
    return REVE_CARRY_ONTO_SMALLER;
  if (count_useful_pegs (self) < REVE_MIN_PEGS)
    return REVE_CARRY_NO_SPARE;

  self->n_pegs = reve_learned_stacks_find_way (learned, count_useful_pegs (self), n_disks);
  if (self->n_pegs == 0)
    return REVE_CARRY_NOT_LEARNED;

  self->length = reve_frame_stewart_length (self->n_pegs, n_disks);
  return REVE_CARRY_LEGAL;
}

ReveCarry
reve_carry_plan (const RevePuzzle *puzzle,
                 const ReveLearnedStacks *learned,
                 int from,
                 int n_disks,
                 int to,
                 guint room)
{
  ReveDisks disks = reve_disks_take_smallest (puzzle->start.pegs[from], n_disks);
  ReveCarry self = {
    .disks = disks, .from = from, .to = to, .open = find_open_pegs (&puzzle->start, from, disks)
  };

  self.verdict = find_way (&self, puzzle, learned);
  if (self.length > room)
    self.verdict = REVE_CARRY_TOO_LONG;

  return self;
}

ReveRoute *
reve_carry_to_route (const ReveCarry *self, const RevePuzzle *puzzle)
{
  g_return_val_if_fail (self->verdict == REVE_CARRY_LEGAL, NULL);

  ReveRoute *route = reve_route_new ();

  if (reve_disks_count (self->disks) == 1) {
    int next[REVE_MAX_PEGS] = { 0 };

    find_path (self, puzzle, next);
    for (int peg = self->from; peg != self->to; peg = next[peg])
      reve_route_append_move (route,
                              (ReveMove){ reve_disks_smallest (self->disks), peg, next[peg] });
  } else {
    RevePegs spares = reve_disks_take_smallest (self->open & ~(1U << self->to), self->n_pegs - 2);

    reve_route_append_transfer (route,
                                (ReveTransfer){ self->disks, self->from, self->to,
                                                spares | 1U << self->from | 1U << self->to });
  }

  return route;
}

static char *
describe_unlearned (const ReveCarry *self)
{
  int n_disks = reve_disks_count (self->disks);
  int n_pegs = count_useful_pegs (self);
  g_autofree char *moves = reve_describe_length (reve_frame_stewart_length (n_pegs, n_disks));

  /* Translators: as in "To carry 6 disks over 4 pegs, first move them once in 17 moves". There are
   * at least two disks, and 3 to 8 pegs. */
  return g_strdup_printf (ngettext ("To carry %d disk over %d pegs, first move it once in %s",
                                    "To carry %d disks over %d pegs, first move them once in %s",
                                    n_disks),
                          n_disks, n_pegs, moves);
}

char *
reve_carry_describe_refusal (const ReveCarry *self, const RevePuzzle *puzzle, RevePegNaming naming)
{
  int largest = reve_disks_largest (self->disks);
  g_autofree char *moves = reve_describe_length (self->length);

  switch (self->verdict) {
  case REVE_CARRY_ILLEGAL_MOVE:
    return reve_describe_refusal (&puzzle->start, puzzle->rules,
                                  (ReveMove){ largest, self->from, self->to }, naming);
  case REVE_CARRY_NOT_FREE:
    return g_strdup (_ ("Under these rules, disks go one at a time"));
  case REVE_CARRY_ONTO_SMALLER:
    return g_strdup_printf (_ ("Disk %d cannot go on disk %d"), largest + 1,
                            reve_position_top (&puzzle->start, self->to) + 1);
  case REVE_CARRY_NO_SPARE:
    return g_strdup_printf (
      _ ("A stack needs a spare peg: one more that is empty, or has a larger disk than %d on top"),
      largest + 1);
  case REVE_CARRY_NOT_LEARNED:
    return describe_unlearned (self);
  case REVE_CARRY_TOO_LONG:
    /* Translators: %s is like "1,023 moves". */
    return g_strdup_printf (
      _ ("That takes %s, and this game has no room for them. Undo some, or start a new game."),
      moves);
  case REVE_CARRY_LEGAL:
    break;
  }

  return NULL;
}

gboolean
reve_carry_has_cheaper_way (const ReveCarry *self)
{
  return self->verdict == REVE_CARRY_LEGAL && reve_disks_count (self->disks) > 1 &&
         self->n_pegs < count_useful_pegs (self);
}

char *
reve_carry_describe_cheaper_way (const ReveCarry *self)
{
  int n_disks = reve_disks_count (self->disks);
  int n_pegs = count_useful_pegs (self);

  if (!reve_carry_has_cheaper_way (self))
    return NULL;

  g_autofree char *moves = reve_describe_length (reve_frame_stewart_length (n_pegs, n_disks));

  /* Translators: there are 4 to 8 pegs, and %s is like "17 moves". */
  return g_strdup_printf (_ ("Over %d pegs it takes only %s, but you have not learned that yet."),
                          n_pegs, moves);
}

char *
reve_describe_gesture (const ReveTimeline *timeline, ReveStretch group, RevePegNaming naming)
{
  ReveMove first = reve_timeline_get_move (timeline, group.first);
  const char *from = reve_name_peg (first.from, naming);
  const char *to = reve_name_peg (reve_timeline_get_move (timeline, group.last - 1).to, naming);
  int n_disks = reve_disks_count (reve_timeline_get_footprint (timeline, group).disks);
  g_autofree char *moves = reve_describe_length (group.last - group.first);

  if (n_disks == 1)
    /* Translators: the last %s is like "3 moves". */
    return g_strdup_printf (_ ("Disk %d sent from peg %s to peg %s in %s"), first.disk + 1, from,
                            to, moves);

  /* Translators: the last %s is like "17 moves". */
  return g_strdup_printf (ngettext ("%d disk carried from peg %s to peg %s in %s",
                                    "%d disks carried from peg %s to peg %s in %s", n_disks),
                          n_disks, from, to, moves);
}
