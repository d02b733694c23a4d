#include "core/game/reve-learned-stacks.h"

#include "core/puzzle/reve-frame-stewart.h"

gboolean
reve_learned_stacks_merge (ReveLearnedStacks *self, const ReveLearnedStacks *other)
{
  gboolean has_news = FALSE;

  for (int n_pegs = REVE_MIN_PEGS; n_pegs <= REVE_MAX_PEGS; n_pegs++) {
    has_news |= (other->sizes[n_pegs] & ~self->sizes[n_pegs]) != 0;
    self->sizes[n_pegs] |= other->sizes[n_pegs];
  }

  return has_news;
}

void
reve_learned_stacks_add_solved (ReveLearnedStacks *self, int n_pegs, int n_disks)
{
  if (n_disks < 2)
    return;

  /* With a peg for each disk, the others are never touched. */
  n_pegs = MIN (n_pegs, n_disks + 1);
  reve_learned_stacks_add (self, n_pegs, n_disks);

  /* Three pegs have only one shortest route, and it moves every smaller stack on its way. */
  if (n_pegs == REVE_MIN_PEGS)
    reve_learned_stacks_add_solved (self, n_pegs, n_disks - 1);
}

int
reve_learned_stacks_find_way (const ReveLearnedStacks *self, int max_pegs, int n_disks)
{
  /* One more peg never costs more. */
  for (int n_pegs = max_pegs; n_pegs >= REVE_MIN_PEGS; n_pegs--)
    if (reve_learned_stacks_has (self, n_pegs, n_disks))
      return n_pegs;

  return 0;
}

static gboolean
carries_at_best (const ReveLearnedStacks *self, int n_pegs, int n_disks)
{
  return n_disks == 1 || reve_learned_stacks_has (self, MIN (n_pegs, n_disks + 1), n_disks);
}

int
reve_learned_stacks_find_next (const ReveLearnedStacks *self, int n_pegs)
{
  int largest = reve_disks_largest (self->sizes[n_pegs]) + 1;

  for (int n_disks = MAX (largest + 1, n_pegs - 1); n_disks <= REVE_MAX_DISKS; n_disks++) {
    guint64 splits = reve_frame_stewart_best_splits (n_pegs, n_disks);

    if (reve_frame_stewart_length (n_pegs, n_disks) > REVE_MAX_MOVES)
      break;

    for (int split = 1; split < n_disks; split++)
      if (splits >> split & 1 && carries_at_best (self, n_pegs, split) &&
          carries_at_best (self, n_pegs - 1, n_disks - split))
        return n_disks;
  }

  return 0;
}

/* Whether the moves up to the end, as many as Frame–Stewart takes, brought the stack together from
 * another peg. The cheap tests come first, and hardly any other run passes them. */
static gboolean
ends_perfect_run (const ReveTimeline *timeline, guint end, ReveDisks stack, int n_pegs)
{
  guint64 length = reve_frame_stewart_length (n_pegs, reve_disks_count (stack));

  if (length > end)
    return FALSE;

  ReveStretch run = { end - length, end };
  ReveMove first = reve_timeline_get_move (timeline, run.first);

  /* The largest disk moves in the very middle. Otherwise the shorter half and its mirror image
   * would beat Frame–Stewart. */
  if (reve_timeline_get_move (timeline, run.first + length / 2).disk !=
        reve_disks_largest (stack) ||
      first.from == reve_timeline_get_move (timeline, end - 1).to)
    return FALSE;

  ReveFootprint footprint = reve_timeline_get_footprint (timeline, run);

  return footprint.disks == stack && __builtin_popcount (footprint.pegs) == n_pegs &&
         footprint.authors == 1U << REVE_AUTHOR_PLAYER &&
         (reve_timeline_get_position (timeline, run.first).pegs[first.from] & stack) == stack;
}

ReveLearnedStacks
reve_learned_stacks_notice (const ReveLearnedStacks *self, const ReveTimeline *timeline, guint end)
{
  ReveLearnedStacks news = { 0 };

  if (end == 0 || !reve_rules_are_free (reve_timeline_get_puzzle (timeline)->rules))
    return news;

  RevePosition position = reve_timeline_get_position (timeline, end);
  ReveDisks landed = position.pegs[reve_timeline_get_move (timeline, end - 1).to];

  for (int n_disks = 2; n_disks <= reve_disks_count (landed); n_disks++) {
    ReveDisks stack = reve_disks_take_smallest (landed, n_disks);

    for (int n_pegs = REVE_MIN_PEGS; n_pegs <= position.n_pegs; n_pegs++)
      if (!reve_learned_stacks_has (self, n_pegs, n_disks) &&
          ends_perfect_run (timeline, end, stack, n_pegs))
        reve_learned_stacks_add (&news, n_pegs, n_disks);
  }

  return news;
}
