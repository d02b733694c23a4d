/* Makes a game of whatever text a player opens, pastes or drops: a saved game, a puzzle on one
 * line, or a move list. The text decides, never the name of its file.
 */
#pragma once

#include "core/game/reve-game-state.h"
#include "core/mark/reve-marker.h"

typedef struct {
  /* From a list, it has the cursor at the start, ready to be played, or before the illegal move.
   * NULL for a list that cannot be read, whose marking says why. */
  ReveGameState *game;
  guint32 day; /* in place of a game, if the text is a shared result of that day's puzzle */
  ReveMarking *marking; /* NULL unless the text was taken for a list */
} ReveOpening;

void reve_opening_free (ReveOpening *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveOpening, reve_opening_free)

/* Belongs in a worker thread. A list is read with the options, and held to the assignment if one is
 * stated. */
ReveOpening *reve_opening_read (GBytes *bytes,
                                const ReveListOptions *options,
                                const ReveAssignment *assignment,
                                GCancellable *cancellable,
                                GError **error);

/* The game that shows a list. */
ReveGameState *reve_game_state_new_for_list (const ReveCheckedList *list);
