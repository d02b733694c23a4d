#include "config.h"

#include "core/learn/reve-split-exercise.h"

#include <glib/gi18n.h>

#include "core/learn/reve-table.h"
#include "core/puzzle/reve-frame-stewart.h"
#include "core/puzzle/reve-words.h"

ReveSplitAnswer
reve_split_exercise_judge (int n_disks, int split, guint64 n_moves)
{
  if (n_moves != reve_frame_stewart_length_with_split (4, n_disks, split))
    return REVE_SPLIT_ANSWER_WRONG_SUM;

  return n_moves == reve_frame_stewart_length (4, n_disks) ? REVE_SPLIT_ANSWER_RIGHT
                                                           : REVE_SPLIT_ANSWER_POOR_SPLIT;
}

guint64
reve_split_exercise_count_halving (int n_disks)
{
  return reve_frame_stewart_length_with_split (4, n_disks, n_disks / 2);
}

char *
reve_split_exercise_describe_row (int n_disks)
{
  ReveTableRow row = reve_table_get_row (4, n_disks);
  g_autofree char *splits = reve_table_describe_splits (row);
  g_autofree char *best = reve_describe_length (row.length);
  g_autofree char *halving = reve_describe_length (reve_split_exercise_count_halving (n_disks));

  if (reve_split_exercise_count_halving (n_disks) == row.length)
    /* Translators: as in "Row 5: parking 2 or 3 takes 13 moves. Halving is a best split." */
    return g_strdup_printf (_ ("Row %d: parking %s takes %s. Halving is a best split."), n_disks,
                            splits, best);

  /* Translators: as in "Row 9: parking 5 or 6 takes 41 moves. Halving fails here: it takes 49
   * moves." */
  return g_strdup_printf (_ ("Row %d: parking %s takes %s. Halving fails here: it takes %s."),
                          n_disks, splits, best, halving);
}

char *
reve_split_exercise_advise (int n_disks, int split, guint64 n_moves)
{
  ReveSplitAnswer answer = reve_split_exercise_judge (n_disks, split, n_moves);

  if (answer == REVE_SPLIT_ANSWER_RIGHT)
    return reve_split_exercise_describe_row (n_disks);
  if (answer == REVE_SPLIT_ANSWER_WRONG_SUM)
    return g_strdup_printf (_ ("This split costs something else. Double the four-peg count in row "
                               "%d, and add the three-peg count in row %d."),
                            split, n_disks - split);
  if (split == n_disks / 2)
    return g_strdup (
      _ ("The sum is right, but halving has let you down. Another split takes fewer moves."));

  return g_strdup (split < reve_table_get_row (4, n_disks).first_split
                     ? _ ("The sum is right, but the crossing is slow. Try parking more.")
                     : _ ("The sum is right, but the parked disks move twice. Try parking fewer."));
}
