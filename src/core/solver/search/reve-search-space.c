#include "core/solver/search/reve-search-space.h"

/* The largest set of pegs that are empty in the goal, and that the rules treat alike. */
static RevePegs
find_alike (const ReveSearchSpace *self)
{
  guint largest = 0;

  for (int first = 0; first < self->goal.n_pegs; first++) {
    guint alike = 0;

    for (int peg = first; peg < self->goal.n_pegs; peg++)
      if (self->goal.pegs[peg] == 0 && (reve_rules_are_free (self->rules) ||
                                        reve_moves_treat_alike (self->moves[0], first, peg)))
        alike |= 1U << peg;
    if (__builtin_popcount (alike) > __builtin_popcount (largest))
      largest = alike;
  }

  return largest;
}

static void
find_mirror (ReveSearchSpace *self)
{
  guint8 reflection[REVE_MAX_PEGS] = { 0 };

  for (int peg = 0; peg < self->goal.n_pegs; peg++)
    reflection[peg] = self->goal.n_pegs - 1 - peg;

  /* A heuristic or a symmetry would make the two sides differ. */
  self->has_mirror = !reve_rules_are_free (self->rules) && self->symmetry.n_renamings == 1 &&
                     reve_moves_rename (self->moves[0], reflection, TRUE) == self->moves[0];
  if (self->has_mirror)
    self->mirror = reve_renaming_of (&self->pairs, reflection);
}

static gboolean
build_tables (ReveSearchSpace *self, ReveSearchSettings settings, ReveWorkerPool *pool)
{
  for (int side = 0; side < 2; side++) {
    ReveSmallTable *at_hand = side == 0 ? settings.small_table : self->tables[0];

    self->tables[side] =
      at_hand && at_hand->moves == self->moves[side]
        ? reve_small_table_ref (at_hand)
        : reve_small_table_new (self->moves[side], self->goal.n_pegs, self->n_small,
                                settings.kernels, self->budget, pool);
    if (self->tables[side] == NULL)
      return FALSE;
  }

  return TRUE;
}

gboolean
reve_search_space_init (ReveSearchSpace *self,
                        const RevePuzzle *puzzle,
                        ReveSearchSettings settings,
                        ReveBudget *budget,
                        ReveWorkerPool *pool)
{
  static const guint8 same_names[REVE_MAX_PEGS] = { 0, 1, 2, 3, 4, 5, 6, 7 };
  guint64 moves = reve_rules_get_moves (puzzle->rules, puzzle->goal.n_pegs);

  *self = (ReveSearchSpace){ puzzle->goal,
                             puzzle->rules,
                             { moves, reve_moves_rename (moves, same_names, TRUE) },
                             .budget = budget,
                             .n_small = settings.n_small,
                             .look_ahead = settings.look_ahead };
  self->alike = find_alike (self);
  self->gate =
    reve_gate_new (puzzle, settings.n_small, settings.pattern_disks, settings.kernels, budget);
  if (self->gate == NULL || settings.n_small == 0)
    return self->gate != NULL;

  self->pairs = reve_pair_list_of (moves, puzzle->goal.n_pegs);
  self->symmetry = reve_symmetry_of (&self->pairs, moves, self->alike);
  find_mirror (self);
  return build_tables (self, settings, pool);
}

void
reve_search_space_clear (ReveSearchSpace *self)
{
  g_clear_pointer (&self->tables[0], reve_small_table_unref);
  g_clear_pointer (&self->tables[1], reve_small_table_unref);
  g_clear_pointer (&self->gate, reve_gate_free);
}
