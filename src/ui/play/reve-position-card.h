/* A small board on a card with a heading: the goal, a moment to aim for, or a worked example. A
 * screen reader reads the heading and then the pegs.
 */
#pragma once

#include "ui/board/reve-position-view.h"
#include "ui/play/reve-focus-box.h"

#define REVE_TYPE_POSITION_CARD (reve_position_card_get_type ())

G_DECLARE_FINAL_TYPE (RevePositionCard, reve_position_card, REVE, POSITION_CARD, ReveFocusBox)

/* NULL hides the card. */
void reve_position_card_show (RevePositionCard *self,
                              const char *heading,
                              const RevePosition *position,
                              RevePegNaming naming);

/* For whatever else the picture should show. */
RevePositionView *reve_position_card_get_view (RevePositionCard *self);
