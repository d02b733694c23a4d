/* A bar that says what became of a move list and what was assumed in reading it. It stays until it
 * is dismissed or the game is no longer that list.
 */
#pragma once

#include <adwaita.h>

#include "core/mark/reve-marker.h"
#include "model/game/reve-game.h"

#define REVE_TYPE_LIST_NOTE (reve_list_note_get_type ())

G_DECLARE_FINAL_TYPE (ReveListNote, reve_list_note, REVE, LIST_NOTE, AdwBin)

ReveListNote *reve_list_note_new (ReveGame *game);

void reve_list_note_show (ReveListNote *self,
                          const ReveMarking *marking,
                          const ReveAssignment *assignment);
