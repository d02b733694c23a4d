/* Divides a text's moves into runs, and chooses the one to judge. */
#pragma once

#include "core/check/reve-list-moves.h"

/* Sets *is_one_of_several if the text holds others. */
gboolean reve_runs_choose (ReveRun *run,
                           gboolean *is_one_of_several,
                           const ReveTranscript *transcript,
                           const ReveMoves *moves,
                           const ReveListOptions *options,
                           GPtrArray *choices,
                           GError **error);
