/* A line to share, which tells how well a day's puzzle went and nothing of how it is solved:
 * "Reve’s Puzzle 2027-01-05 ★★☆ 18 moves, par 16, first try without help".
 */
#pragma once

#include <glib.h>

/* The day must be valid. */
char *
reve_daily_result_write (guint32 day, int n_stars, guint n_moves, guint par, gboolean is_first_try);

/* Whether a short text holds such a line, in any language, and of which day. */
gboolean reve_daily_result_recognize (GBytes *text, guint32 *day);
