#include "core/solver/search/reve-layout.h"

#define N_PEGS REVE_MAX_LAYOUT_PEGS

guint64
reve_layout_pack (const ReveLargeDisks *self)
{
  return (self->pegs[1] | self->pegs[3]) |
         (guint64) (self->pegs[2] | self->pegs[3]) << REVE_MAX_LARGE_DISKS |
         (guint64) self->pegs[4] << 2 * REVE_MAX_LARGE_DISKS;
}

ReveLargeDisks
reve_layout_unpack (guint64 key, int n_large)
{
  guint32 all = reve_disks_first (n_large);
  guint32 ones = key & all;
  guint32 twos = key >> REVE_MAX_LARGE_DISKS & all;
  guint32 fours = key >> 2 * REVE_MAX_LARGE_DISKS;

  return (ReveLargeDisks){ { all & ~(ones | twos | fours), ones & ~twos, twos & ~ones, ones & twos,
                             fours } };
}

ReveLargeDisks
reve_layout_of (const RevePosition *position, int n_small)
{
  ReveLargeDisks self;

  for (int peg = 0; peg < N_PEGS; peg++)
    self.pegs[peg] = position->pegs[peg] >> n_small;

  return self;
}

void
reve_layout_to_position (const ReveLargeDisks *self, int n_small, RevePosition *position)
{
  for (int peg = 0; peg < N_PEGS; peg++)
    position->pegs[peg] = (ReveDisks) self->pegs[peg] << n_small;
}

gboolean
reve_layout_find_move (const ReveLargeDisks *self,
                       const guint8 pegs[2],
                       int n_small,
                       ReveMove *move)
{
  int disk = reve_disks_smallest (self->pegs[pegs[0]] | self->pegs[pegs[1]]);

  if (disk == REVE_NO_DISK)
    return FALSE;

  int end = (int) (self->pegs[pegs[1]] >> disk & 1);

  *move = (ReveMove){ n_small + disk, pegs[end], pegs[!end] };
  return TRUE;
}

void
reve_layout_cross (ReveLargeDisks *self, const guint8 pegs[2])
{
  guint32 both = self->pegs[pegs[0]] | self->pegs[pegs[1]];

  self->pegs[pegs[0]] ^= both & -both;
  self->pegs[pegs[1]] ^= both & -both;
}

static inline guint32
order_bit (int first, int second)
{
  return 1U << (first * N_PEGS + second);
}

ReveSymmetry
reve_symmetry_of (const RevePairList *pairs, guint64 moves, RevePegs alike)
{
  ReveSymmetry self = { 0 };

  self.n_renamings = reve_pair_list_find_symmetries (pairs, moves, alike, self.renamings);
  for (int i = 0; i < self.n_renamings; i++)
    for (int a = 0; a < N_PEGS; a++)
      for (int b = 0; b < N_PEGS; b++)
        if (alike >> a & alike >> b & 1 && self.renamings[i].pegs[a] < self.renamings[i].pegs[b])
          self.orders[i] |= order_bit (a, b);

  return self;
}

/* The layout that stands for the others has its alike pegs in rising order. */
guint32
reve_symmetry_reduce (const ReveSymmetry *self, ReveLargeDisks *layout)
{
  guint32 greater = 0;
  guint32 renamings = 0;

  if (self->n_renamings == 1)
    return 1;

  for (int a = 0; a < N_PEGS; a++)
    for (int b = 0; b < N_PEGS; b++)
      greater |= layout->pegs[a] > layout->pegs[b] ? order_bit (a, b) : 0;
  for (int i = 0; i < self->n_renamings; i++)
    renamings |= (guint32) ((self->orders[i] & greater) == 0) << i;

  *layout = reve_renaming_apply_to_layout (&self->renamings[__builtin_ctz (renamings)], layout);
  return renamings;
}

ReveLargeDisks
reve_renaming_apply_to_layout (const ReveRenaming *self, const ReveLargeDisks *layout)
{
  ReveLargeDisks renamed = { 0 };

  for (int peg = 0; peg < N_PEGS; peg++)
    renamed.pegs[self->pegs[peg]] = layout->pegs[peg];

  return renamed;
}
