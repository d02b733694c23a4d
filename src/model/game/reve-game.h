/* The game on the table: a timeline and a cursor. Everything else watches it.
 *
 * Signals, in the order in which one action emits them:
 *   replacing ()                                  it is about to give way to another game
 *   replaced ()                                   another game has taken its place
 *   branched ()                                   a copy has become the previous game, because
 *                                                 a future worth keeping is about to be dropped
 *   moves-changed (index, n_removed, n_added)     the end of the timeline changed, from index on
 *   cursor-moved (previous_cursor)                the moves between the two are still there
 *   won ()                                        the goal is reached, for the first time
 *   changed ()                                    after any of those, or when help is marked
 *   learned (n_pegs, n_disks)                     the player's move has taught them new stacks, of
 *                                                 which this is the largest
 *   stacks-added ()                               stacks learned earlier or elsewhere have come
 *   helped ()                                     help is taken before the win, or Auto Solve at
 *                                                 any time: it bears on later attempts too
 */
#pragma once

#include <glib-object.h>

#include "core/game/reve-carry.h"
#include "core/game/reve-game-state.h"

#define REVE_TYPE_GAME (reve_game_get_type ())

G_DECLARE_FINAL_TYPE (ReveGame, reve_game, REVE, GAME, GObject)

ReveGame *reve_game_new (const RevePuzzle *puzzle);

const ReveGameState *reve_game_get_state (ReveGame *self);
const ReveTimeline *reve_game_get_timeline (ReveGame *self);
const RevePuzzle *reve_game_get_puzzle (ReveGame *self);
const RevePosition *reve_game_get_position (ReveGame *self);

/* The puzzle that is left on the board. */
RevePuzzle reve_game_get_rest (ReveGame *self);

guint reve_game_get_cursor (ReveGame *self);
guint reve_game_get_length (ReveGame *self);
gboolean reve_game_is_solved (ReveGame *self);

/* Whether the timeline has no room for a move after the cursor. */
gboolean reve_game_is_full (ReveGame *self);

/* Whether it is a level, a day's puzzle or a Quick Game. */
gboolean reve_game_is_for_stars (ReveGame *self);

/* Such a game gives nothing away until it is won, or the player asks for coaching. */
gboolean reve_game_hides_solution (ReveGame *self);

/* The timeline's next move keeps the future; any other replaces it. Does nothing when full. */
ReveVerdict reve_game_play (ReveGame *self, ReveMove move, ReveAuthor author);

/* The player's, which outlast any game. */
const ReveLearnedStacks *reve_game_get_learned_stacks (ReveGame *self);
void reve_game_add_learned_stacks (ReveGame *self, const ReveLearnedStacks *stacks);

/* What the player's gesture would do on the board, and doing it. The carry must be legal. */
ReveCarry reve_game_plan_carry (ReveGame *self, int from, int n_disks, int to);
void reve_game_carry (ReveGame *self, const ReveCarry *carry);

/* Clamps to the timeline. */
void reve_game_seek (ReveGame *self, gint64 index);

/* One gesture, or a whole run of the solver's moves. */
void reve_game_undo (ReveGame *self);
void reve_game_redo (ReveGame *self);

/* For laying out a plan: drops the moves from an index at or after the cursor, and adds legal ones
 * at the end, as many as fit. */
void reve_game_drop_moves (ReveGame *self, guint index);
void
reve_game_append_moves (ReveGame *self, const ReveMove *moves, guint n_moves, ReveAuthor author);

/* Both do nothing once the game is won. */
void reve_game_mark_aided (ReveGame *self);
void reve_game_mark_coached (ReveGame *self);

/* For help that was taken in an earlier attempt. It does not emit "helped". */
void reve_game_inherit_help (ReveGame *self);

/* Emits nothing: the clock tells its own watchers. */
void reve_game_set_clock_ms (ReveGame *self, guint64 clock_ms);

/* These keep the game that they replace if it has any moves, or if it is an unplayed scramble that
 * pushes no moves out, and return whether they did. */
gboolean reve_game_replace (ReveGame *self, ReveGameState *state_to_take);
gboolean reve_game_start (ReveGame *self, const RevePuzzle *puzzle);
gboolean reve_game_restart (ReveGame *self);

/* The game that was kept, or NULL. */
const ReveGameState *reve_game_get_previous (ReveGame *self);

/* Swaps the current game and the previous one. */
void reve_game_restore_previous (ReveGame *self);
