#include "model/game/test-gestures.h"

#include "core/puzzle/reve-frame-stewart.h"

/* The best split from which the fewest further splits lead down to a stack that is learned. */
static int
choose_split (ReveGame *game, int n_pegs, int n_disks)
{
  int depth[REVE_MAX_DISKS + 1] = { 0 };
  int choice = 0;

  for (int n = 2; n <= n_disks; n++) {
    guint64 best = reve_frame_stewart_best_splits (n_pegs, n);

    choice = 0;
    for (int split = 1; split < n; split++)
      if (best >> split & 1 && (choice == 0 || depth[split] <= depth[choice]))
        choice = split;

    if (!reve_learned_stacks_has (reve_game_get_learned_stacks (game), MIN (n_pegs, n + 1), n))
      depth[n] = depth[choice] + 1;
  }

  return choice;
}

guint
test_move_stack (ReveGame *game, int from, int n_disks, int to)
{
  ReveCarry carry = reve_game_plan_carry (game, from, n_disks, to);
  int n_pegs = __builtin_popcount (carry.open) + 1;

  if (carry.verdict == REVE_CARRY_LEGAL &&
      carry.length == reve_frame_stewart_length (n_pegs, n_disks)) {
    reve_game_carry (game, &carry);
    return 1;
  }

  g_assert_true (carry.verdict == REVE_CARRY_LEGAL || carry.verdict == REVE_CARRY_NOT_LEARNED);

  int split = choose_split (game, n_pegs, n_disks);
  int park = __builtin_ctz (carry.open & ~(1U << to));
  guint n_gestures = test_move_stack (game, from, split, park);

  n_gestures += test_move_stack (game, from, n_disks - split, to);
  return n_gestures + test_move_stack (game, park, split, to);
}
