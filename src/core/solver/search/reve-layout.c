#include "core/solver/search/reve-layout.h"

#define N_PEGS REVE_MAX_LAYOUT_PEGS

guint64
reve_layout_pack (const ReveLargeDisks *self, int n_pegs)
{
  guint64 key = 0;

  for (int peg = 0; peg < n_pegs - 1; peg++)
    key |= (guint64) self->pegs[peg] << peg * reve_layout_max_disks (n_pegs);

  return key;
}

ReveLargeDisks
reve_layout_unpack (guint64 key, int n_pegs, int n_large)
{
  guint32 left = reve_disks_first (n_large);
  ReveLargeDisks self = { 0 };

  for (int peg = 0; peg < n_pegs - 1; peg++, key >>= reve_layout_max_disks (n_pegs)) {
    self.pegs[peg] = key & left;
    left &= ~self.pegs[peg];
  }
  self.pegs[n_pegs - 1] = left;
  return self;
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

static ReveRenaming
complete (ReveRenaming self, const RevePairList *pairs, RevePegs alike)
{
  for (int pair = 0; pair < pairs->n_pairs; pair++) {
    const guint8 *stands = pairs->stands[pair];

    self.pairs[pair] =
      pairs->between[self.pegs[pairs->pegs[pair][0]]][self.pegs[pairs->pegs[pair][1]]];
    for (int stand = 1; stand < pairs->n_pegs - 2; stand++)
      self.reordered_pairs |= (self.pegs[stands[stand - 1]] > self.pegs[stands[stand]]) << pair;
  }

  for (int a = 0; a < N_PEGS; a++)
    for (int b = 0; b < N_PEGS; b++)
      if (alike >> a & alike >> b & 1 && self.pegs[a] < self.pegs[b])
        self.order |= order_bit (a, b);

  return self;
}

/* Adds every way to give the unused names to the alike pegs from this one on. */
static void
add_renamings (ReveSymmetry *self,
               const RevePairList *pairs,
               RevePegs alike,
               ReveRenaming begun,
               int peg,
               guint unused)
{
  if (peg == N_PEGS) {
    self->renamings[self->n_renamings++] = complete (begun, pairs, alike);
    return;
  }

  for (guint names = alike >> peg & 1 ? unused : 1U << peg; names; names &= names - 1) {
    begun.pegs[peg] = __builtin_ctz (names);
    add_renamings (self, pairs, alike, begun, peg + 1, unused & ~(names & -names));
  }
}

ReveSymmetry
reve_symmetry_of (const RevePairList *pairs, RevePegs alike)
{
  ReveSymmetry self = { 0 };

  add_renamings (&self, pairs, alike, (ReveRenaming){ 0 }, 0, alike);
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
    renamings |= (guint32) ((self->renamings[i].order & greater) == 0) << i;

  *layout = reve_renaming_apply_to_layout (&self->renamings[__builtin_ctz (renamings)], layout);
  return renamings;
}

ReveRenaming
reve_renaming_mirror (const RevePairList *pairs)
{
  ReveRenaming self = { 0 };

  for (int peg = 0; peg < N_PEGS; peg++)
    self.pegs[peg] = peg < pairs->n_pegs ? pairs->n_pegs - 1 - peg : peg;

  return complete (self, pairs, 0);
}

ReveLargeDisks
reve_renaming_apply_to_layout (const ReveRenaming *self, const ReveLargeDisks *layout)
{
  ReveLargeDisks renamed = { 0 };

  for (int peg = 0; peg < N_PEGS; peg++)
    renamed.pegs[self->pegs[peg]] = layout->pegs[peg];

  return renamed;
}

RevePosition
reve_renaming_apply (const ReveRenaming *self, const RevePosition *position)
{
  RevePosition renamed = *position;

  for (int peg = 0; peg < N_PEGS; peg++)
    renamed.pegs[self->pegs[peg]] = position->pegs[peg];

  return renamed;
}

RevePosition
reve_renaming_undo (const ReveRenaming *self, const RevePosition *position)
{
  RevePosition original = *position;

  for (int peg = 0; peg < N_PEGS; peg++)
    original.pegs[peg] = position->pegs[self->pegs[peg]];

  return original;
}
