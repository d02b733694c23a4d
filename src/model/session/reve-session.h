/* What one window shows: the game and the objects that work on it, and the news for its player.
 *
 * Properties:
 *   prefers-coaching, prefers-letters   the player's preferences; write-only
 *   prefers-look                        "disks" or "cheeses"; write-only
 *   look                                that, unless the level has cheeses; read-only
 *   naming                              a RevePegNaming; read-only
 *
 * Signals:
 *   changed ()            after any change to the game or to an object that works on it
 *   notice (text)         see reve_session_tell()
 *   restarting ()         the game on the table is about to be given up for a fresh attempt
 *   bad-move-changed ()   see reve_session_set_bad_move()
 */
#pragma once

#include <gio/gio.h>

#include "core/generate/reve-levels.h"
#include "core/puzzle/reve-words.h"
#include "model/coach/reve-hint.h"
#include "model/coach/reve-planner.h"
#include "model/game/reve-clock.h"
#include "model/keep/reve-shelf.h"
#include "model/keep/reve-writes.h"
#include "model/session/reve-notices.h"

#define REVE_TYPE_SESSION (reve_session_get_type ())

G_DECLARE_FINAL_TYPE (ReveSession, reve_session, REVE, SESSION, GObject)

/* Starts with the first game that a player sees: four pegs and five disks. */
ReveSession *reve_session_new (void);

ReveGame *reve_session_get_game (ReveSession *self);
ReveClock *reve_session_get_clock (ReveSession *self);
ReveShelf *reve_session_get_shelf (ReveSession *self);
ReveWrites *reve_session_get_writes (ReveSession *self);
ReveCoach *reve_session_get_coach (ReveSession *self);
RevePlayback *reve_session_get_playback (ReveSession *self);
ReveHint *reve_session_get_hint (ReveSession *self);
RevePlanner *reve_session_get_planner (ReveSession *self);
ReveNotices *reve_session_get_notices (ReveSession *self);

/* The level that is being played, or NULL. */
const ReveLevel *reve_session_get_level (ReveSession *self);

/* The step of that level's technique that is on show, from 0, or REVE_NO_TECHNIQUE. The first level
 * of a chapter opens with it, and a move puts it away, as does a step past the last. */
#define REVE_NO_TECHNIQUE (-1)
int reve_session_get_technique_step (ReveSession *self);
void reve_session_set_technique_step (ReveSession *self, int step);

/* Pegs have letters by preference, whenever code is shown, and in a game that asks for them. */
RevePegNaming reve_session_get_naming (ReveSession *self);
/* Until the game is replaced. */
void reve_session_show_letters (ReveSession *self);
void reve_session_set_shows_code (ReveSession *self, gboolean shows_code);
gboolean reve_session_shows_code (ReveSession *self);

/* Whether the distance and the marks are on show. A game for stars ignores the preference: it hides
 * them until it is won, or until the player asks. */
gboolean reve_session_shows_coaching (ReveSession *self);

/* For the position on the board. The place to go back to is never inside a carried stack. */
ReveParCheck reve_session_check_par (ReveSession *self);

/* In front of a class, whatever the lesson does not need is put away. */
void reve_session_set_presenting (ReveSession *self, gboolean presenting);
gboolean reve_session_is_presenting (ReveSession *self);

/* Replace the game on the player's behalf. Unless a game for stars begins, they offer the old one
 * back. */
void reve_session_open (ReveSession *self, ReveGameState *state_to_take);
void reve_session_start (ReveSession *self, const RevePuzzle *puzzle);
void reve_session_restart (ReveSession *self);

/* For a game that takes a moment to make. The player's latest choice wins, so the next call cancels
 * this, as does any other game that comes on the table. */
GCancellable *reve_session_await_game (ReveSession *self);

/* Starts the full stack on the same pegs and under the same rules, one disk taller. */
void reve_session_add_disk (ReveSession *self);
gboolean reve_session_can_add_disk (ReveSession *self);

/* Ends the hint, the technique, the playback and any longer search. Returns whether there was one.
 */
gboolean reve_session_stop (ReveSession *self);

/* Whether the message that is on show is about a stack that has just been learned. */
gboolean reve_session_tells_of_stack (ReveSession *self);

/* Shows plain text for a moment. */
void reve_session_tell (ReveSession *self, const char *text);

/* The illegal move at which an imported list broke off, after the timeline's last move. It stands
 * until the timeline changes. */
void reve_session_set_bad_move (ReveSession *self, ReveMove move, const char *reason);

/* The reason, or NULL if there is no such move. */
const char *reve_session_get_bad_move (ReveSession *self, ReveMove *move);
