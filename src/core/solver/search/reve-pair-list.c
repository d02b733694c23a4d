#include "core/solver/search/reve-pair-list.h"

#include <string.h>

const guint8 reve_shuffles[REVE_N_SHUFFLES][REVE_MAX_STANDS] = {
  { 0, 1, 2 }, { 1, 0, 2 }, { 0, 2, 1 }, { 2, 0, 1 }, { 1, 2, 0 }, { 2, 1, 0 },
};

/* Gives each pair the stands of the first pair that a symmetry turns into it. */
static void
match_stands (RevePairList *self, guint64 moves)
{
  ReveRenaming symmetries[REVE_MAX_SYMMETRIES];
  int count =
    reve_pair_list_find_symmetries (self, moves, reve_pegs_first (self->n_pegs), symmetries);
  guint matched = 0;

  for (int pair = 0; pair < self->n_pairs; pair++) {
    for (const ReveRenaming *each = symmetries; each < symmetries + count; each++) {
      int image = each->pairs[pair];

      for (int stand = 0; stand < self->n_pegs - 2 && !(matched >> image & 1); stand++)
        self->stands[image][stand] = each->pegs[self->stands[pair][stand]];
      matched |= 1U << image;
    }
  }
}

RevePairList
reve_pair_list_of (guint64 moves, int n_pegs)
{
  RevePairList self = { n_pegs };

  for (int a = 0; a < n_pegs; a++) {
    for (int b = a + 1; b < n_pegs; b++) {
      if (!(moves & (reve_rules_bit (a, b) | reve_rules_bit (b, a))))
        continue;

      for (int peg = 0, n_stands = 0; peg < n_pegs; peg++)
        if (peg != a && peg != b)
          self.stands[self.n_pairs][n_stands++] = peg;
      self.between[a][b] = self.between[b][a] = self.n_pairs;
      self.pegs[self.n_pairs][0] = a;
      self.pegs[self.n_pairs++][1] = b;
    }
  }

  match_stands (&self, moves);
  return self;
}

guint
reve_pair_list_count_arrangements (const RevePairList *self, int n_small)
{
  return reve_count_positions (self->n_pegs - 2, n_small);
}

void
reve_pair_list_arrange (const RevePairList *self,
                        ReveStop stop,
                        int n_small,
                        RevePosition *position)
{
  guint n_stands = self->n_pegs - 2;

  g_assert (n_stands > 0);

  for (int peg = 0; peg < self->n_pegs; peg++)
    position->pegs[peg] &= ~reve_disks_first (n_small);
  for (int disk = 0; disk < n_small; disk++, stop.arrangement /= n_stands)
    position->pegs[self->stands[stop.pair][stop.arrangement % n_stands]] |= reve_disks_only (disk);
}

gboolean
reve_pair_list_find_stop (const RevePairList *self,
                          const RevePosition *position,
                          int n_small,
                          ReveStop *stop)
{
  const ReveDisks *pegs = position->pegs;

  for (*stop = (ReveStop){ 0 }; stop->pair < self->n_pairs; stop->pair++) {
    if ((pegs[self->pegs[stop->pair][0]] | pegs[self->pegs[stop->pair][1]]) &
        reve_disks_first (n_small))
      continue;

    for (int disk = n_small - 1; disk >= 0; disk--) {
      stop->arrangement *= self->n_pegs - 2;
      for (int stand = 0; stand < self->n_pegs - 2; stand++)
        stop->arrangement += pegs[self->stands[stop->pair][stand]] >> disk & 1 ? stand : 0;
    }
    return TRUE;
  }

  return FALSE;
}

/* Gives the unused names to the pegs that are left, in every way. Returns the end of the list. */
static ReveRenaming *
add_symmetries (const RevePairList *self,
                guint64 moves,
                guint8 *names,
                guint left,
                guint unused,
                ReveRenaming *end)
{
  if (left == 0 && reve_moves_rename (moves, names, FALSE) == moves)
    *end++ = reve_renaming_of (self, names);

  for (guint choices = unused; choices; choices &= choices - 1) {
    names[__builtin_ctz (left)] = __builtin_ctz (choices);
    end =
      add_symmetries (self, moves, names, left & (left - 1), unused ^ (choices & -choices), end);
  }

  return end;
}

int
reve_pair_list_find_symmetries (const RevePairList *self,
                                guint64 moves,
                                RevePegs pegs,
                                ReveRenaming *symmetries)
{
  guint8 names[REVE_MAX_LAYOUT_PEGS] = { 0, 1, 2, 3, 4 };

  return (int) (add_symmetries (self, moves, names, pegs, pegs, symmetries) - symmetries);
}

guint64
reve_moves_rename (guint64 moves, const guint8 *names, gboolean backwards)
{
  guint64 renamed = 0;

  for (; moves; moves &= moves - 1) {
    int from = names[__builtin_ctzll (moves) / REVE_MAX_PEGS];
    int to = names[__builtin_ctzll (moves) % REVE_MAX_PEGS];

    renamed |= backwards ? reve_rules_bit (to, from) : reve_rules_bit (from, to);
  }

  return renamed;
}

gboolean
reve_moves_treat_alike (guint64 moves, int a, int b)
{
  guint8 names[REVE_MAX_PEGS] = { 0, 1, 2, 3, 4, 5, 6, 7 };

  names[a] = b;
  names[b] = a;
  return reve_moves_rename (moves, names, FALSE) == moves;
}

ReveRenaming
reve_renaming_of (const RevePairList *pairs, const guint8 *names)
{
  ReveRenaming self = { { 0, 1, 2, 3, 4 } };

  memcpy (self.pegs, names, pairs->n_pegs);
  for (int pair = 0; pair < pairs->n_pairs; pair++) {
    int image = pairs->between[names[pairs->pegs[pair][0]]][names[pairs->pegs[pair][1]]];
    int shuffle = 0;

    /* Two stands settle the third. */
    while (pairs->stands[image][reve_shuffles[shuffle][0]] != names[pairs->stands[pair][0]] ||
           pairs->stands[image][reve_shuffles[shuffle][1]] != names[pairs->stands[pair][1]])
      shuffle++;
    self.pairs[pair] = image;
    self.shuffles[pair] = shuffle;
  }

  return self;
}

RevePosition
reve_renaming_apply (const ReveRenaming *self, const RevePosition *position)
{
  RevePosition renamed = *position;

  for (int peg = 0; peg < REVE_MAX_LAYOUT_PEGS; peg++)
    renamed.pegs[self->pegs[peg]] = position->pegs[peg];

  return renamed;
}

RevePosition
reve_renaming_undo (const ReveRenaming *self, const RevePosition *position)
{
  RevePosition original = *position;

  for (int peg = 0; peg < REVE_MAX_LAYOUT_PEGS; peg++)
    original.pegs[peg] = position->pegs[self->pegs[peg]];

  return original;
}
