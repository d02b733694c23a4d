#include "core/solver/routes/reve-needed-moves.h"

#include "core/puzzle/reve-frame-stewart.h"

/* Disks that wait for each other in a ring cannot all go straight to their goals. Counts rings that
 * share no disk, by following one chain of waiting disks after another. */
static guint
count_rings (ReveDisks disks, const ReveDisks *waits_for)
{
  guint8 chain[REVE_MAX_DISKS];
  ReveDisks in_chain = 0;
  int length = 0;
  guint n_rings = 0;

  while (disks) {
    ReveDisks awaited = length > 0 ? waits_for[chain[length - 1]] & disks : disks;

    if (awaited && !(awaited & in_chain)) {
      chain[length] = reve_disks_smallest (awaited);
      in_chain |= reve_disks_only (chain[length++]);
      continue;
    }

    /* The last disk can go, or it closes a ring, which is then set aside whole. */
    n_rings += awaited != 0;
    while (length > 0) {
      ReveDisks last = reve_disks_only (chain[--length]);

      disks &= ~last;
      in_chain &= ~last;
      if (awaited == 0 || awaited & last)
        break;
    }
  }

  return n_rings;
}

guint
reve_count_needed_moves (const RevePosition *position, const RevePosition *goal)
{
  ReveDisks waits_for[REVE_MAX_DISKS];
  ReveDisks misplaced = 0;
  ReveDisks twice = 0;

  for (int to = 0; to < goal->n_pegs; to++) {
    ReveDisks coming = goal->pegs[to] & ~position->pegs[to];

    misplaced |= coming;
    for (int from = 0; from < goal->n_pegs; from++) {
      ReveDisks along = coming & position->pegs[from];
      int disk = reve_disks_largest (along);

      if (disk == REVE_NO_DISK)
        continue;

      ReveDisks smaller = reve_disks_first (disk);
      ReveDisks staying =
        (position->pegs[from] & goal->pegs[from]) | (position->pegs[to] & goal->pegs[to]);

      /* These must be gone before it moves, and can only arrive afterwards. */
      twice |= (along | staying) & smaller;
      waits_for[disk] =
        (position->pegs[from] & smaller) | position->pegs[to] | (goal->pegs[to] & ~smaller << 1);
    }
  }

  return reve_disks_count (misplaced | twice) + reve_disks_count (twice) +
         count_rings (misplaced & ~twice, waits_for);
}

ReveTower
reve_tower_of (const RevePosition *goal)
{
  ReveTower self = { reve_position_tower_peg (goal) };

  for (int count = 0; count < goal->n_disks; count++)
    self.clearings[count] =
      MIN (reve_frame_stewart_bound_clearing (goal->n_pegs, count), G_MAXUINT8);

  return self;
}

/* Take the moment at which some disk comes home for good. By then it and the larger disks have made
 * their moves, and the smaller ones have cleared the goal peg and every peg that those came from.
 * Afterwards the smaller ones gather, which is clearing backwards. The best moment counts. */
guint
reve_count_needed_moves_to_tower (const RevePosition *position, const ReveTower *tower)
{
  const guint16 *clearings = tower->clearings;
  int largest =
    reve_disks_largest (reve_disks_first (position->n_disks) & ~position->pegs[tower->peg]);
  guint8 pegs[REVE_MAX_DISKS];
  int n_smaller[REVE_MAX_PEGS] = { 0 };
  guint cleared = 1U << tower->peg;
  guint most = 0;

  for (int peg = 0; peg < position->n_pegs; peg++) {
    for (ReveDisks disks = position->pegs[peg] & reve_disks_first (largest + 1); disks;
         disks &= disks - 1) {
      pegs[__builtin_ctzll (disks)] = peg;
      n_smaller[peg]++;
    }
  }

  guint before = clearings[n_smaller[tower->peg]];

  for (int disk = largest; disk >= 0; disk--) {
    int peg = pegs[disk];
    int count = --n_smaller[peg];

    /* Only the largest disk of a peg can go straight home. */
    before +=
      cleared >> peg & 1 ? 2 + clearings[count] - clearings[count + 1] : 1 + clearings[count];
    cleared |= 1U << peg;
    most = MAX (most, before + clearings[disk]);
  }

  return most;
}
