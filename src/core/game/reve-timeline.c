#include "core/game/reve-timeline.h"

#define CHECKPOINT_INTERVAL 512

typedef struct {
  guint16 disk : 6;
  guint16 from : 3;
  guint16 to : 3;
  guint16 author : 2;
} PackedMove;

/* Stands for CHECKPOINT_INTERVAL moves, or for what there is of them at the end. */
typedef struct {
  RevePosition position; /* before the first */
  ReveFootprint footprint;
} Checkpoint;

struct _ReveTimeline {
  RevePuzzle puzzle;
  RevePosition end;
  GArray *moves;       /* PackedMove */
  GArray *checkpoints; /* Checkpoint */
  GArray *groups;      /* ReveStretch */
};

static Checkpoint *
checkpoint_of (const ReveTimeline *self, guint index)
{
  return &g_array_index (self->checkpoints, Checkpoint, index / CHECKPOINT_INTERVAL);
}

static void
add_checkpoint (ReveTimeline *self)
{
  Checkpoint checkpoint = { self->end };

  g_array_append_val (self->checkpoints, checkpoint);
}

static ReveFootprint
footprint_of (PackedMove move)
{
  return (ReveFootprint){ reve_disks_only (move.disk), 1U << move.from | 1U << move.to,
                          1U << move.author };
}

static void
widen (ReveFootprint *self, ReveFootprint other)
{
  self->disks |= other.disks;
  self->pegs |= other.pegs;
  self->authors |= other.authors;
}

static void
renew_footprint (ReveTimeline *self, guint index)
{
  ReveFootprint *footprint = &checkpoint_of (self, index)->footprint;
  guint first = index - index % CHECKPOINT_INTERVAL;

  *footprint = (ReveFootprint){ 0 };
  for (guint i = first; i < MIN (first + CHECKPOINT_INTERVAL, self->moves->len); i++)
    widen (footprint, footprint_of (g_array_index (self->moves, PackedMove, i)));
}

ReveTimeline *
reve_timeline_new (const RevePuzzle *puzzle)
{
  ReveTimeline *self = g_new (ReveTimeline, 1);

  self->puzzle = *puzzle;
  self->end = puzzle->start;
  self->moves = g_array_new (FALSE, FALSE, sizeof (PackedMove));
  self->checkpoints = g_array_new (FALSE, FALSE, sizeof (Checkpoint));
  self->groups = g_array_new (FALSE, FALSE, sizeof (ReveStretch));
  add_checkpoint (self);
  return self;
}

ReveTimeline *
reve_timeline_copy (const ReveTimeline *self)
{
  ReveTimeline *copy = g_memdup2 (self, sizeof *self);

  copy->moves = g_array_copy (self->moves);
  copy->checkpoints = g_array_copy (self->checkpoints);
  copy->groups = g_array_copy (self->groups);
  return copy;
}

void
reve_timeline_free (ReveTimeline *self)
{
  g_array_unref (self->moves);
  g_array_unref (self->checkpoints);
  g_array_unref (self->groups);
  g_free (self);
}

const RevePuzzle *
reve_timeline_get_puzzle (const ReveTimeline *self)
{
  return &self->puzzle;
}

guint
reve_timeline_get_length (const ReveTimeline *self)
{
  return self->moves->len;
}

ReveMove
reve_timeline_get_move (const ReveTimeline *self, guint index)
{
  g_return_val_if_fail (index < self->moves->len, (ReveMove){ 0 });

  PackedMove packed = g_array_index (self->moves, PackedMove, index);

  return (ReveMove){ packed.disk, packed.from, packed.to };
}

ReveAuthor
reve_timeline_get_author (const ReveTimeline *self, guint index)
{
  g_return_val_if_fail (index < self->moves->len, REVE_AUTHOR_PLAYER);

  return g_array_index (self->moves, PackedMove, index).author;
}

RevePosition
reve_timeline_get_position (const ReveTimeline *self, guint index)
{
  g_return_val_if_fail (index <= self->moves->len, self->end);

  RevePosition position = checkpoint_of (self, index)->position;

  for (guint i = index - index % CHECKPOINT_INTERVAL; i < index; i++)
    reve_position_apply (&position, self->puzzle.rules, reve_timeline_get_move (self, i));

  return position;
}

RevePuzzle
reve_timeline_get_rest (const ReveTimeline *self, guint index)
{
  RevePosition position = reve_timeline_get_position (self, index);

  return reve_puzzle_from (&self->puzzle, &position);
}

const RevePosition *
reve_timeline_get_end (const ReveTimeline *self)
{
  return &self->end;
}

gboolean
reve_timeline_ends_at_goal (const ReveTimeline *self)
{
  return reve_position_equal (&self->end, &self->puzzle.goal);
}

ReveVerdict
reve_timeline_append (ReveTimeline *self, ReveMove move, ReveAuthor author)
{
  g_assert (self->moves->len < REVE_MAX_MOVES);

  ReveVerdict verdict = reve_position_apply (&self->end, self->puzzle.rules, move);

  if (verdict == REVE_MOVE_LEGAL) {
    PackedMove packed = { move.disk, move.from, move.to, author };

    widen (&checkpoint_of (self, self->moves->len)->footprint, footprint_of (packed));
    g_array_append_val (self->moves, packed);
    if (self->moves->len % CHECKPOINT_INTERVAL == 0)
      add_checkpoint (self);
  }

  return verdict;
}

/* The groups that end at or before a position. */
static guint
count_groups_before (const ReveTimeline *self, guint index)
{
  guint low = 0;
  guint high = self->groups->len;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (g_array_index (self->groups, ReveStretch, middle).last <= index)
      low = middle + 1;
    else
      high = middle;
  }

  return low;
}

void
reve_timeline_set_author (ReveTimeline *self, guint index, ReveAuthor author)
{
  g_return_if_fail (index < self->moves->len);

  g_array_index (self->moves, PackedMove, index).author = author;
  renew_footprint (self, index);

  ReveStretch gesture = reve_timeline_get_gesture (self, index);

  if (gesture.last > gesture.first + 1)
    g_array_remove_index (self->groups, count_groups_before (self, index));
}

void
reve_timeline_truncate (ReveTimeline *self, guint length)
{
  g_return_if_fail (length <= self->moves->len);

  self->end = reve_timeline_get_position (self, length);
  g_array_set_size (self->moves, length);
  g_array_set_size (self->checkpoints, length / CHECKPOINT_INTERVAL + 1);
  g_array_set_size (self->groups, count_groups_before (self, length));
  renew_footprint (self, length);
}

void
reve_timeline_group_last (ReveTimeline *self, guint first)
{
  ReveStretch group = { first, self->moves->len };

  g_return_if_fail (count_groups_before (self, first) == self->groups->len);

  if (group.last > first + 1)
    g_array_append_val (self->groups, group);
}

const ReveStretch *
reve_timeline_get_groups (const ReveTimeline *self, guint *n_groups)
{
  *n_groups = self->groups->len;
  return (const ReveStretch *) self->groups->data;
}

ReveStretch
reve_timeline_get_gesture (const ReveTimeline *self, guint index)
{
  guint next = count_groups_before (self, index);

  if (next < self->groups->len && g_array_index (self->groups, ReveStretch, next).first <= index)
    return g_array_index (self->groups, ReveStretch, next);

  return (ReveStretch){ index, index + 1 };
}

ReveFootprint
reve_timeline_get_footprint (const ReveTimeline *self, ReveStretch stretch)
{
  ReveFootprint footprint = { 0 };

  g_return_val_if_fail (stretch.last <= self->moves->len, footprint);

  for (guint i = stretch.first; i < stretch.last;) {
    gboolean is_whole = i % CHECKPOINT_INTERVAL == 0 && i + CHECKPOINT_INTERVAL <= stretch.last;

    widen (&footprint, is_whole ? checkpoint_of (self, i)->footprint
                                : footprint_of (g_array_index (self->moves, PackedMove, i)));
    i += is_whole ? CHECKPOINT_INTERVAL : 1;
  }

  return footprint;
}

guint
reve_timeline_find_peg (const ReveTimeline *self, guint index, int peg)
{
  while (index < self->moves->len) {
    if (!(checkpoint_of (self, index)->footprint.pegs >> peg & 1))
      index += CHECKPOINT_INTERVAL - index % CHECKPOINT_INTERVAL;
    else if (footprint_of (g_array_index (self->moves, PackedMove, index)).pegs >> peg & 1)
      return index;
    else
      index++;
  }

  return self->moves->len;
}

void
reve_timeline_get_run (const ReveTimeline *self, guint index, guint *first, guint *last)
{
  const PackedMove *moves = (const PackedMove *) self->moves->data;
  ReveAuthor author = reve_timeline_get_author (self, index);
  guint begin = index;
  guint end = index + 1;

  while (first && begin > 0 && moves[begin - 1].author == author)
    begin--;
  while (last && end < self->moves->len && moves[end].author == author)
    end++;

  if (first)
    *first = begin;
  if (last)
    *last = end;
}

ReveMove *
reve_timeline_get_walk (const ReveTimeline *self, guint from, guint to, guint *n_moves)
{
  *n_moves = MAX (from, to) - MIN (from, to);

  ReveMove *moves = g_new (ReveMove, *n_moves);

  for (guint i = 0; i < *n_moves; i++)
    moves[i] = from < to ? reve_timeline_get_move (self, from + i)
                         : reve_move_reverse (reve_timeline_get_move (self, from - 1 - i));

  return moves;
}
