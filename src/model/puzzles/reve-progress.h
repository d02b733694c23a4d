/* How far a player has come on the ladder of levels. */
#pragma once

#include "core/game/reve-stars.h"
#include "core/generate/reve-levels.h"
#include "model/store/reve-records.h"

int reve_progress_get_stars (ReveRecords *records, const ReveLevel *level);

/* Whether any level has a star. */
gboolean reve_progress_has_begun (ReveRecords *records);

/* The level to play next: the first without a star, or failing that the first without all three.
 * The search begins at the level on the table, if there is one, so that it follows a player who
 * skips ahead. NULL once every star is earned. */
const ReveLevel *reve_progress_find_next (ReveRecords *records, ReveOrigin on_the_table);

/* The stars of a chapter's levels, or with 0 of all, and how many there are to earn. */
int reve_progress_count_stars (ReveRecords *records, int chapter, int *n_possible);

/* The unfinished games that are not on the table, and that opening a level or a day would not
 * resume, newest first. */
GPtrArray *reve_progress_list_other_games (ReveShelf *shelf);
