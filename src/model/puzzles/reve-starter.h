/* Starts games for stars in a session.
 *
 * A day's puzzle and a Quick Game are made in another thread, and replace the game a moment later,
 * unless something else has replaced it by then.
 */
#pragma once

#include "core/generate/reve-grade.h"
#include "core/generate/reve-levels.h"
#include "model/session/reve-session.h"

/* A level or a day resumes its unfinished game, if it has one. If that is on the table already,
 * nothing is replaced. */
void reve_start_level (ReveSession *session, const ReveLevel *level);
void reve_start_daily (ReveSession *session, guint32 day);

void reve_start_kept_game (ReveSession *session, ReveKeptGame *game);
void reve_start_quick_game (ReveSession *session, ReveGrade grade);

/* What follows the game on the table, whatever its origin: the next level, another Quick Game of
 * its grade, another scramble of its size, or a taller stack. After a day's puzzle or the last
 * level it is a Quick Game that is about as hard. */
void reve_start_next_puzzle (ReveSession *session);
