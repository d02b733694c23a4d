#include "config.h"

#include "core/game/reve-poor-split.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-frame-stewart.h"
#include "core/puzzle/reve-words.h"

/* A stack that has just been parked, and the disks that it made way for. */
typedef struct {
  ReveDisks parked;
  ReveDisks crossing;
  int source;
  int park;
} Split;

static gboolean
lie_together (const RevePosition *position, ReveDisks disks, int peg)
{
  return (position->pegs[peg] & reve_disks_first (reve_disks_largest (disks) + 1)) == disks;
}

static int
count_usable_pegs (const RevePosition *position, ReveDisks disks)
{
  ReveDisks in_the_way = reve_disks_first (reve_disks_largest (disks)) & ~disks;
  int n_pegs = 0;

  for (int peg = 0; peg < position->n_pegs; peg++)
    n_pegs += (position->pegs[peg] & in_the_way) == 0;

  return n_pegs;
}

/* The crossing disks are those that move until the parked ones do. The parked ones must then follow
 * them, in one gesture or by the fewest moves: otherwise they were put aside for another reason. */
static gboolean
read_from_future (const ReveTimeline *timeline, guint end, guint resumed, Split *split)
{
  RevePosition before = reve_timeline_get_position (timeline, end);
  RevePosition after = reve_timeline_get_position (timeline, resumed);

  split->crossing = reve_timeline_get_footprint (timeline, (ReveStretch){ end, resumed }).disks;
  if (split->crossing == 0)
    return FALSE;

  int top = reve_disks_smallest (split->crossing);
  int target = reve_position_peg_of (&after, top);

  split->source = reve_position_peg_of (&before, top);
  split->parked = before.pegs[split->park] & reve_disks_first (top);
  if (split->parked == 0 || target == split->source ||
      !lie_together (&after, split->crossing, target))
    return FALSE;

  guint64 by_hand = reve_frame_stewart_length (count_usable_pegs (&after, split->parked),
                                               reve_disks_count (split->parked));
  guint gathered =
    MAX (reve_timeline_get_gesture (timeline, resumed).last,
         MIN (reve_count_add (resumed, by_hand), reve_timeline_get_length (timeline)));

  after = reve_timeline_get_position (timeline, gathered);
  return lie_together (&after, split->parked | split->crossing, target);
}

/* Before the rest has crossed, the task is all that is left of a tower. Too few disks may be only
 * the first part of a good split, so only too many count. */
static gboolean
read_from_goal (const ReveTimeline *timeline, guint end, Split *split)
{
  RevePuzzle whole = reve_timeline_get_rest (timeline, end);
  RevePuzzle rest = reve_puzzle_drop_settled (&whole);
  int target = reve_position_tower_peg (&rest.goal);

  split->parked = rest.start.pegs[split->park];
  split->crossing = reve_disks_first (rest.start.n_disks) & ~split->parked;
  if (split->crossing == 0 || target == REVE_NO_PEG || target == split->park ||
      reve_disks_largest (split->parked) > reve_disks_smallest (split->crossing))
    return FALSE;

  split->source = reve_position_peg_of (&rest.start, reve_disks_smallest (split->crossing));
  return reve_disks_count (split->parked) >
         reve_frame_stewart_split (rest.start.n_pegs, rest.start.n_disks);
}

/* Whether the parked disks lay on the crossing ones, a gesture or the fewest moves earlier. */
static gboolean
began_as_one_stack (const ReveTimeline *timeline, guint end, const Split *split, int n_pegs)
{
  guint64 by_hand = reve_frame_stewart_length (n_pegs, reve_disks_count (split->parked));
  guint began = MIN (reve_timeline_get_gesture (timeline, end - 1).first, end - MIN (by_hand, end));
  RevePosition position = reve_timeline_get_position (timeline, began);

  return lie_together (&position, split->parked | split->crossing, split->source);
}

static int
find_nearest_best (int n_pegs, int n_disks, int n_parked)
{
  guint64 best = reve_frame_stewart_best_splits (n_pegs, n_disks);

  /* The best splits are a run of sizes. */
  return CLAMP (n_parked, reve_disks_smallest (best), reve_disks_largest (best));
}

gboolean
reve_poor_split_judge (const ReveTimeline *timeline, guint end, RevePoorSplit *poor)
{
  if (end == 0 || !reve_rules_are_free (reve_timeline_get_puzzle (timeline)->rules))
    return FALSE;

  Split split = { .park = reve_timeline_get_move (timeline, end - 1).to };
  guint resumed = reve_timeline_find_peg (timeline, end, split.park);

  if (resumed < reve_timeline_get_length (timeline)
        ? !read_from_future (timeline, end, resumed, &split)
        : !read_from_goal (timeline, end, &split))
    return FALSE;

  RevePosition position = reve_timeline_get_position (timeline, end);
  ReveDisks stack = split.parked | split.crossing;
  int n_pegs = count_usable_pegs (&position, stack);
  int n_disks = reve_disks_count (stack);

  if (n_pegs <= REVE_MIN_PEGS || !lie_together (&position, split.crossing, split.source) ||
      !began_as_one_stack (timeline, end, &split, n_pegs))
    return FALSE;

  poor->n_parked = reve_disks_count (split.parked);
  poor->n_best = find_nearest_best (n_pegs, n_disks, poor->n_parked);
  poor->cost = reve_frame_stewart_length_with_split (n_pegs, n_disks, poor->n_parked) -
               reve_frame_stewart_length (n_pegs, n_disks);
  return poor->cost > 0;
}

gboolean
reve_poor_split_find (const ReveTimeline *timeline, RevePoorSplit *split, ReveStretch *gesture)
{
  guint n_groups;
  const ReveStretch *groups = reve_timeline_get_groups (timeline, &n_groups);

  for (guint i = 0; i < n_groups; i++) {
    *gesture = groups[i];
    if (reve_poor_split_judge (timeline, gesture->last, split))
      return TRUE;
  }

  return FALSE;
}

char *
reve_poor_split_describe (const RevePoorSplit *self)
{
  g_autofree char *cost = reve_count_to_string (self->cost);

  /* Translators: as in "Parking 7 costs 8 more than parking 6": 7 and 6 disks, and 8 moves. */
  return g_strdup_printf (_ ("Parking %d costs %s more than parking %d"), self->n_parked, cost,
                          self->n_best);
}
