/* A leg is divided into three smaller ones, in one of two ways:
 *
 * Parking, as in Frame–Stewart: gather the small disks on a peg that the large ones do not need,
 * solve the large ones on the other pegs, and take the small ones to their goal.
 *
 * Tidying, where no peg is free: gather the small disks on one peg and the large ones that they do
 * not cover on another, which frees the rest, and go on from there. A goal is tidied likewise.
 *
 * A rule of thumb picks a division at once. A better one is found by trying many, each finished by
 * the rule of thumb.
 */
#include "core/routes/reve-many-pegs.h"

#include "core/reve-bounds.h"
#include "core/reve-frame-stewart.h"
#include "core/routes/reve-three-pegs.h"

#define N_PARTS 3

/* Legs that trials may look at. Counting them, not time, keeps the route the same on every run. */
#define QUICK_BUDGET 6000
#define FULL_BUDGET 400000

typedef enum {
  PARK,
  TIDY_START,
  TIDY_GOAL,
} Method;

typedef struct {
  Method method;
  int split;
  int small_peg;
  int large_peg; /* for tidying */
} Division;

typedef struct {
  gint64 budget;
  GCancellable *cancellable;
} Planner;

static void
divide (const ReveLeg *leg, Division division, ReveLeg parts[N_PARTS])
{
  ReveDisks small = reve_disks_take_smallest (leg->disks, division.split);
  const ReveStacks *near = division.method == TIDY_GOAL ? &leg->to : &leg->from;
  const ReveStacks *far = division.method == TIDY_GOAL ? &leg->from : &leg->to;
  ReveDisks large = leg->disks & ~small & ~near->on[division.small_peg];
  RevePegs other_pegs = leg->pegs & ~reve_pegs_only (division.small_peg);
  ReveStacks parked = reve_stacks_tower (division.small_peg);

  parts[0] = (ReveLeg){ *near, parked, small, leg->pegs };
  if (division.method == PARK) {
    parts[1] = (ReveLeg){ *near, *far, large, other_pegs };
    parts[2] = (ReveLeg){ parked, *far, small, leg->pegs };
    return;
  }

  parked.on[division.small_peg] = ~large;
  parked.on[division.large_peg] = large;
  parts[1] = (ReveLeg){ *near, parked, large, other_pegs };
  parts[2] = (ReveLeg){ parked, *far, leg->disks, leg->pegs };

  if (division.method == TIDY_GOAL) {
    ReveLeg last = reve_leg_reverse (&parts[0]);

    parts[0] = reve_leg_reverse (&parts[2]);
    parts[1] = reve_leg_reverse (&parts[1]);
    parts[2] = last;
  }
}

/* The fewest disks that can be parked on a peg: all up to the largest that leaves or joins it. */
static int
least_split (const ReveLeg *leg, int peg)
{
  int largest = reve_disks_largest ((leg->from.on[peg] ^ leg->to.on[peg]) & leg->disks);

  return MAX (reve_disks_count (leg->disks & reve_disks_first (largest + 1)), 1);
}

/* The end to tidy. One that is on two pegs is tidy already, which also ends the recursion. */
static Method
choose_end (const ReveLeg *leg)
{
  int at_start = reve_pegs_count (reve_stacks_pegs_of (&leg->from, leg->disks));
  int at_goal = reve_pegs_count (reve_stacks_pegs_of (&leg->to, leg->disks));

  if (MAX (at_start, at_goal) <= 2)
    return PARK;

  return at_start >= at_goal ? TIDY_START : TIDY_GOAL;
}

/* The large disks join the largest of them that the small ones leave uncovered. */
static Division
tidy_onto (const ReveLeg *leg, Method method, int split, int small_peg)
{
  const ReveStacks *near = method == TIDY_GOAL ? &leg->to : &leg->from;
  int largest = reve_disks_largest (leg->disks & ~near->on[small_peg]);

  return (Division){ method, split, small_peg, reve_stacks_peg_of (near, MAX (largest, 0)) };
}

static Division
rule_of_thumb (const ReveLeg *leg)
{
  int n_pegs = reve_pegs_count (leg->pegs);
  int n_disks = reve_disks_count (leg->disks);
  guint64 splits = reve_frame_stewart_best_splits (n_pegs, n_disks);
  int split = (reve_disks_smallest (splits) + reve_disks_largest (splits)) / 2;
  Division park = { PARK, n_disks, 0, 0 };
  Method end = choose_end (leg);

  for (int peg = 0; peg < REVE_MAX_PEGS; peg++) {
    int least = reve_pegs_have (leg->pegs, peg) ? least_split (leg, peg) : n_disks;

    if (least < park.split)
      park = (Division){ PARK, least, peg, 0 };
  }

  park.split = MAX (park.split, split);
  if (end == PARK || reve_frame_stewart_length_with_split (n_pegs, n_disks, park.split) <=
                       reve_frame_stewart_length (n_pegs, n_disks) * 5 / 4)
    return park;

  return tidy_onto (leg, end, MAX (split * 3 / 4, 1), park.small_peg);
}

static guint64 estimate (Planner *planner, ReveLeg *leg);

static guint64
estimate_division (Planner *planner, const ReveLeg *leg, Division division, guint64 to_beat)
{
  ReveLeg parts[N_PARTS];
  guint64 length = 0;

  divide (leg, division, parts);
  for (int i = 0; i < N_PARTS && length < to_beat; i++)
    length = reve_count_add (length, estimate (planner, &parts[i]));

  return length;
}

/* The length of the route that the rule of thumb gives. */
static guint64
estimate (Planner *planner, ReveLeg *leg)
{
  ReveTransfer transfer;

  planner->budget--;
  if (reve_leg_as_transfer (leg, &transfer))
    return reve_transfer_length (transfer);
  if (reve_pegs_count (leg->pegs) == 3)
    return reve_three_pegs_measure (leg);

  leg->disks = reve_leg_get_unsettled (leg);
  return estimate_division (planner, leg, rule_of_thumb (leg), G_MAXUINT64);
}

typedef struct {
  Division division;
  guint64 length;
} Choice;

static void
consider (Planner *planner, const ReveLeg *leg, Division division, Choice *best)
{
  guint64 length = estimate_division (planner, leg, division, best->length);

  if (length < best->length)
    *best = (Choice){ division, length };
}

static void
consider_split (Planner *planner, const ReveLeg *leg, int split, Choice *best)
{
  Method end = choose_end (leg);
  const ReveStacks *far = end == TIDY_GOAL ? &leg->from : &leg->to;
  int home = reve_stacks_peg_of (far, reve_disks_largest (leg->disks));

  for (int peg = 0; peg < REVE_MAX_PEGS; peg++) {
    if (!reve_pegs_have (leg->pegs, peg))
      continue;

    if (split >= least_split (leg, peg)) {
      consider (planner, leg, (Division){ PARK, split, peg, 0 }, best);
    } else if (end != PARK) {
      Division tidy = tidy_onto (leg, end, split, peg);

      consider (planner, leg, tidy, best);
      if (home != peg && home != tidy.large_peg)
        consider (planner, leg, (Division){ end, split, peg, home }, best);
    }
  }
}

/* Tries splits outwards from the rule's own, on a share of the budget that leaves some for the
 * parts. */
static Division
choose_division (Planner *planner, const ReveLeg *leg)
{
  Choice best = { rule_of_thumb (leg), G_MAXUINT64 };
  int first = best.division.split;
  int n_disks = reve_disks_count (leg->disks);
  gint64 reserve = planner->budget * 3 / 4;

  if (planner->budget <= 0 || g_cancellable_is_cancelled (planner->cancellable))
    return best.division;

  consider (planner, leg, best.division, &best);
  for (int step = 1; step < 2 * n_disks && planner->budget > reserve; step++) {
    int split = step % 2 ? first - step / 2 : first + step / 2;

    if (split >= 1 && split < n_disks)
      consider_split (planner, leg, split, &best);
  }

  return best.division;
}

static void
append_leg (Planner *planner, ReveLeg leg, ReveRoute *route)
{
  ReveLeg parts[N_PARTS];
  ReveTransfer transfer;

  leg.disks = reve_leg_get_unsettled (&leg);
  if (reve_leg_as_transfer (&leg, &transfer)) {
    reve_route_append_transfer (route, transfer);
  } else if (reve_pegs_count (leg.pegs) == 3) {
    reve_three_pegs_append (&leg, route);
  } else {
    divide (&leg, choose_division (planner, &leg), parts);
    for (int i = 0; i < N_PARTS; i++)
      append_leg (planner, parts[i], route);
  }
}

void
reve_many_pegs_append (const ReveLeg *leg,
                       ReveEffort effort,
                       GCancellable *cancellable,
                       ReveRoute *route)
{
  Planner planner = { effort == REVE_EFFORT_FULL ? FULL_BUDGET : QUICK_BUDGET, cancellable };

  append_leg (&planner, *leg, route);
}
