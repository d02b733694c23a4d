/* The table of best splits on four pegs, which a student fills row by row from the recurrence. A
 * row is a number of disks, from 2. The words are translated plain text.
 */
#pragma once

#include <glib.h>

#define REVE_SPLIT_EXERCISE_ROWS 10

/* Parking half the disks, rounded down, is a best split up to this row and in none after it. */
#define REVE_LAST_ROW_FOR_HALVING 8

typedef enum {
  REVE_SPLIT_ANSWER_RIGHT,
  REVE_SPLIT_ANSWER_WRONG_SUM,
  REVE_SPLIT_ANSWER_POOR_SPLIT, /* which is added up rightly */
} ReveSplitAnswer;

/* The split is from 1 to one less than the disks. */
ReveSplitAnswer reve_split_exercise_judge (int n_disks, int split, guint64 n_moves);

/* What to look at next, without giving the row away; or, if it is right, what the row shows. */
char *reve_split_exercise_advise (int n_disks, int split, guint64 n_moves);

/* "With 9 disks, parking 5 or 6 takes 41 moves. Halving would take 49 moves: …" */
char *reve_split_exercise_describe_row (int n_disks);

guint64 reve_split_exercise_count_halving (int n_disks);
