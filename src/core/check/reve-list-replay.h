/* Plays a run by the rules, and says what was taken from the text. */
#pragma once

#include "core/check/reve-checked-list.h"
#include "core/check/reve-list-moves.h"
#include "core/check/reve-list-reading.h"

/* All that was read, which a checked list keeps in order to quote from it. */
struct _ReveListOrigin {
  ReveTranscript *transcript;
  ReveMoves moves;
  ReveRun run;
  const ReveWordingRole *usual; /* of the run's moves; NULL for boards */
};

void reve_list_origin_free (ReveListOrigin *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveListOrigin, reve_list_origin_free)

/* Takes the origin. The notes, which may be NULL, end the assumptions. */
ReveCheckedList *reve_list_replay (ReveListOrigin *origin,
                                   const ReveReading *reading,
                                   const ReveListOptions *options,
                                   const GPtrArray *notes);
