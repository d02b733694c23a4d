/* The Hint button. One press shows the next move, and another makes it. Until a game for stars is
 * won, two presses come before those, which leave the thinking to the player.
 *
 * Properties, both read-only:
 *   step     a ReveHintStep; also notifies when the move that is shown gives way to another
 *   moment   see reve_hint_get_moment()
 */
#pragma once

#include "core/game/reve-advice.h"
#include "model/coach/reve-coach.h"

typedef enum {
  REVE_HINT_NONE,
  REVE_HINT_AIM,    /* whether par is still possible, and what must happen next */
  REVE_HINT_MOMENT, /* a picture of that */
  REVE_HINT_MOVE,
} ReveHintStep;

#define REVE_TYPE_HINT (reve_hint_get_type ())

G_DECLARE_FINAL_TYPE (ReveHint, reve_hint, REVE, HINT, GObject)

ReveHint *reve_hint_new (ReveGame *game, ReveCoach *coach);

/* Presses that come before the route does are kept until it is there. */
void reve_hint_press (ReveHint *self);
gboolean reve_hint_is_waiting (ReveHint *self);

/* Goes straight to the step that shows the move. */
void reve_hint_show_move (ReveHint *self);

/* Puts the moment's picture away too. Returns whether there was anything to dismiss. */
gboolean reve_hint_dismiss (ReveHint *self);

/* Every step is about the coach's route. */
ReveHintStep reve_hint_get_step (ReveHint *self);

/* The move that is shown, or NULL. */
const ReveMove *reve_hint_get_move (ReveHint *self);

/* The moment that is shown, or NULL. It stays while the player works towards it. */
const ReveMoment *reve_hint_get_moment (ReveHint *self);
