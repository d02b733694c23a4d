/* The player's records and stars, kept up to date by watching a session's wins and its coach's
 * proofs.
 *
 * Signals:
 *   changed ()
 */
#pragma once

#include "core/store/reve-results.h"
#include "model/game/reve-clock.h"
#include "model/session/reve-session.h"

#define REVE_TYPE_RECORDS (reve_records_get_type ())

G_DECLARE_FINAL_TYPE (ReveRecords, reve_records, REVE, RECORDS, GObject)

ReveRecords *reve_records_new (ReveSession *session, ReveClock *clock);

/* Whether the classic puzzle of this size has been solved unaided in the proven fewest moves. */
gboolean reve_records_is_mastered (ReveRecords *self, int n_pegs, int n_disks);

/* A GArray of RevePuzzleRecord, to be read only. */
GArray *reve_records_get_book (ReveRecords *self);

/* Of the best finish of a level or a day: 0 to 3 stars, and its moves. Both are 0 until it has
 * earned a star, and for any other origin. They include a win by the time that the game emits
 * "won". */
int reve_records_get_stars (ReveRecords *self, ReveOrigin origin);
guint reve_records_get_best_moves (ReveRecords *self, ReveOrigin origin);

const ReveResults *reve_records_get_results (ReveRecords *self);

/* Takes in what was achieved earlier, or in another instance of the program. */
void reve_records_merge (ReveRecords *self, const ReveResults *results);
