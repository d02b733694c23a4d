/* Makes a day's puzzle or a new Quick Game in another thread. */
#pragma once

#include <gio/gio.h>

#include "core/game/reve-game-state.h"
#include "core/generate/reve-graded.h"

/* The Quick Game of the first seed from this one on that is not a level, or a mirror of one. */
ReveGraded reve_make_quick_game (ReveGrade grade, guint32 seed);

/* The origin is a valid day or a grade. */
void reve_make_puzzle_async (ReveOrigin origin,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* FALSE if it has been cancelled, however late. */
gboolean reve_make_puzzle_finish (GAsyncResult *result, ReveGraded *graded);
