#include "core/search/reve-gate.h"

#include <string.h>

#define UNSEEN G_MAXUINT8
#define NO_TOP REVE_MAX_GROUP_SIZE
#define STEPS_BETWEEN_CHECKS 8192

struct _ReveGate {
  int n_pegs;
  int largest;
  int goal_peg;
  gboolean is_to_tower;
  int n_ignored;
  int group_size;
  ReveBudget *budget;

  /* A group's index has a digit for the peg of each disk. */
  guint32 powers[REVE_MAX_GROUP_SIZE + 1];
  ReveBlock digit_sums; /* for each set of a group's disks, the sum of their powers */
  ReveBlock costs;      /* for each index, the moves that clear pegs 0 and 1 */
};

/* The top disk of each peg, for one half of a group. */
typedef struct {
  guint8 of_peg[REVE_MAX_PEGS];
} Tops;

static void
list_tops (const ReveGate *self, int n_disks, Tops *tops)
{
  for (guint32 index = 0; index < self->powers[n_disks]; index++) {
    memset (&tops[index], NO_TOP, sizeof *tops);
    for (int disk = n_disks - 1; disk >= 0; disk--)
      tops[index].of_peg[index / self->powers[disk] % self->n_pegs] = disk;
  }
}

/* Lists the indexes that have pegs 0 and 1 clear, and counts them. */
static guint32
list_cleared (const ReveGate *self, guint32 *indexes)
{
  guint32 count = 1;

  indexes[0] = 0;
  for (int disk = 0; disk < self->group_size; disk++) {
    for (int peg = self->n_pegs - 1; peg >= 2; peg--)
      for (guint32 i = 0; i < count; i++)
        indexes[(peg - 2) * count + i] = indexes[i] + peg * self->powers[disk];
    count *= self->n_pegs - 2;
  }

  return count;
}

/* Breadth first, from all the cleared positions at once. */
static gboolean
fill_costs (ReveGate *self, guint32 *queue, Tops *tops)
{
  guint8 *costs = self->costs.data;
  int n_low = (self->group_size + 1) / 2;
  guint32 n_queued = list_cleared (self, queue);

  list_tops (self, n_low, tops);
  memset (costs, UNSEEN, self->powers[self->group_size]);
  for (guint32 i = 0; i < n_queued; i++)
    costs[queue[i]] = 0;

  for (guint32 head = 0; head < n_queued; head++) {
    guint32 index = queue[head];
    guint8 next_cost = costs[index] + 1;
    const Tops *low = &tops[index % self->powers[n_low]];
    const Tops *high = &tops[index / self->powers[n_low]];
    int top[REVE_MAX_PEGS];

    if ((head + 1) % STEPS_BETWEEN_CHECKS == 0 && reve_budget_is_over (self->budget))
      return FALSE;

    for (int a = 0; a < self->n_pegs; a++) {
      top[a] = MIN (MIN (low->of_peg[a], high->of_peg[a] + n_low), self->group_size);

      /* Without branches, which would go either way at random. */
      for (int b = 0; b < a; b++) {
        int direction = (top[a] < top[b]) - (top[b] < top[a]);
        guint32 next = index + direction * (b - a) * self->powers[MIN (top[a], top[b])];

        queue[n_queued] = next;
        n_queued += costs[next] == UNSEEN;
        costs[next] = MIN (costs[next], next_cost);
      }
    }
  }

  return TRUE;
}

static gboolean
build (ReveGate *self)
{
  gsize n_indexes = self->powers[self->group_size];
  gsize n_halves = self->powers[(self->group_size + 1) / 2];
  ReveBlock queue = { 0 };
  ReveBlock tops = { 0 };

  if (!reve_block_alloc (&self->digit_sums, self->budget, sizeof (guint32) << self->group_size))
    return FALSE;

  guint32 *sums = self->digit_sums.data;

  for (guint disks = 1; disks < 1U << self->group_size; disks++)
    sums[disks] = sums[disks & (disks - 1)] + self->powers[__builtin_ctz (disks)];

  gboolean is_built = reve_block_alloc (&self->costs, self->budget, n_indexes) &&
                      reve_block_alloc (&queue, self->budget, (n_indexes + 1) * sizeof (guint32)) &&
                      reve_block_alloc (&tops, self->budget, n_halves * sizeof (Tops)) &&
                      fill_costs (self, queue.data, tops.data);

  reve_block_clear (&queue, self->budget);
  reve_block_clear (&tops, self->budget);
  return is_built;
}

ReveGate *
reve_gate_new (const RevePosition *goal, int n_ignored, int group_size, ReveBudget *budget)
{
  ReveGate *self = g_new (ReveGate, 1);

  *self = (ReveGate){
    .n_pegs = goal->n_pegs,
    .largest = goal->n_disks - 1,
    .goal_peg = reve_position_peg_of (goal, goal->n_disks - 1),
    .is_to_tower = reve_position_tower_peg (goal) != REVE_NO_PEG,
    .n_ignored = n_ignored,
    .group_size = group_size,
    .budget = budget,
    .powers = { 1 },
  };
  for (int disk = 0; disk < group_size; disk++)
    self->powers[disk + 1] = self->powers[disk] * self->n_pegs;

  if (!build (self))
    g_clear_pointer (&self, reve_gate_free);

  return self;
}

void
reve_gate_free (ReveGate *self)
{
  reve_block_clear (&self->digit_sums, self->budget);
  reve_block_clear (&self->costs, self->budget);
  g_free (self);
}

/* Adds, for each other peg, what it costs the disks from first up to end to clear it and from. */
static void
add_group (const ReveGate *self,
           const RevePosition *position,
           int first,
           int end,
           int from,
           int *costs)
{
  const guint32 *digit_sums = self->digit_sums.data;
  const guint8 *table = self->costs.data;
  int n_missing = self->group_size - (end - first);
  guint32 sums[REVE_MAX_PEGS];

  for (int peg = 0; peg < self->n_pegs; peg++)
    sums[peg] = digit_sums[position->pegs[peg] >> first & reve_disks_first (end - first)];

  /* The table's peg 0 is from. A short group is made up with larger disks that are out of the way.
   */
  guint32 index = n_missing ? 2 * digit_sums[reve_disks_first (n_missing) << (end - first)] : 0;

  sums[from] = sums[0];
  for (int peg = 1; peg < self->n_pegs; peg++)
    index += peg * sums[peg];

  for (int peg = 1; peg < self->n_pegs; peg++)
    costs[peg == from ? 0 : peg] += table[index + (peg - 1) * (sums[1] - sums[peg])];
}

int
reve_gate_get_lead (const ReveGate *self, const RevePosition *position)
{
  int from = reve_position_peg_of (position, self->largest);
  int costs[REVE_MAX_PEGS] = { 0 };
  int least = G_MAXINT;

  for (int end = self->largest; end > self->n_ignored; end -= self->group_size)
    add_group (self, position, MAX (end - self->group_size, self->n_ignored), end, from, costs);

  for (int peg = 0; peg < self->n_pegs; peg++)
    if (peg != from)
      least = MIN (least, costs[peg]);

  if (from == self->goal_peg)
    return -least;

  return 1 + (self->is_to_tower ? costs[self->goal_peg] : MIN (costs[self->goal_peg], least + 1));
}

gboolean
reve_gate_allows (const ReveGate *self, ReveMove move)
{
  /* The largest disk never leaves its goal peg, and toward a tower it goes straight there. */
  return move.disk != self->largest ||
         (self->is_to_tower ? move.to == self->goal_peg : move.from != self->goal_peg);
}
