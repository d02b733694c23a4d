/* A game as it stood at one moment, under the name that it is kept by. Once it is shared it never
 * changes, so any thread may hold a reference.
 */
#pragma once

#include "core/game/reve-game-state.h"

typedef struct _ReveKeptGame ReveKeptGame;

struct _ReveKeptGame {
  char *name;
  ReveGameState state;
  gboolean has_own_moves;
  ReveKeptGame *original; /* which owns the timeline, or NULL if this does */
};

ReveKeptGame *reve_kept_game_new (const char *name, ReveGameState *state_to_take);

/* A copy that shares the timeline, so that the rest can be changed at no cost. */
ReveKeptGame *reve_kept_game_vary (ReveKeptGame *self);

ReveKeptGame *reve_kept_game_ref (ReveKeptGame *self);
void reve_kept_game_unref (ReveKeptGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveKeptGame, reve_kept_game_unref)

/* Whether it has moves of the player's own, and is neither finished nor abandoned. Such a game
 * stays until the player discards it. */
gboolean reve_kept_game_is_unfinished (const ReveKeptGame *self);

/* Whether the state is this game's in all but its timeline, cursor, clock and time of play. */
gboolean reve_kept_game_has_flags_of (const ReveKeptGame *self, const ReveGameState *state);

/* An empty GPtrArray that holds references to kept games. */
GPtrArray *reve_kept_games_new (void);
void reve_kept_games_sort_newest_first (GPtrArray *games);
