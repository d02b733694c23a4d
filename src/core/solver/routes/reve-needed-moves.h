/* A lower bound that is quick enough to take after every move of a search. */
#pragma once

#include "core/puzzle/reve-position.h"

/* Counts the disks that must move, and again those that must move twice. With many pegs few disks
 * move more often, so it is close; and it is the same for every renaming of the goal's empty pegs.
 */
guint reve_count_needed_moves (const RevePosition *position, const RevePosition *goal);

/* What reve_count_needed_moves_to_tower() needs to know of a goal. */
typedef struct {
  int peg;
  guint16 clearings[REVE_MAX_DISKS]; /* reve_frame_stewart_bound_clearing(), by disks */
} ReveTower;

ReveTower reve_tower_of (const RevePosition *goal);

/* A closer count toward a tower, where many disks must move three times and more. */
guint reve_count_needed_moves_to_tower (const RevePosition *position, const ReveTower *tower);
