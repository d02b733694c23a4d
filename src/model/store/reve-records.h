/* The player's records and stars, kept up to date by watching a session's wins and its coach's
 * proofs. They also keep the stacks that its game learns, and hand them back to it. Help with a
 * game for stars is handed on to every attempt at that puzzle on the same day.
 *
 * Properties:
 *   results   see reve_records_get_results(); notifies of every change to them
 */
#pragma once

#include "core/generate/reve-grade.h"
#include "core/store/reve-results.h"
#include "model/session/reve-session.h"

#define REVE_TYPE_RECORDS (reve_records_get_type ())

G_DECLARE_FINAL_TYPE (ReveRecords, reve_records, REVE, RECORDS, GObject)

ReveRecords *reve_records_new (ReveSession *session);

/* The best finish of a level or a day, with 0 stars and moves until it has earned a star. It
 * includes a win by the time that the game emits "won". */
ReveFinish reve_records_get_finish (ReveRecords *self, ReveOrigin origin);
int reve_records_get_stars (ReveRecords *self, ReveOrigin origin);

/* How many different Quick Games of a grade have earned at least this many stars, from 1 up. */
guint reve_records_count_quick_games (ReveRecords *self, ReveGrade grade, int n_stars);

const ReveResults *reve_records_get_results (ReveRecords *self);

/* Takes in what was achieved earlier, or in another instance of the program. Returns whether any
 * of it was new. */
gboolean reve_records_merge (ReveRecords *self, const ReveResults *results);
