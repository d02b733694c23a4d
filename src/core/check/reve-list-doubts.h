/* The last step, which looks at the text again for what the reader may have got wrong. It can take
 * a verdict away, and never gives or changes one.
 */
#pragma once

#include "core/check/reve-list-replay.h"

/* Refuses the list if its verdict rests on a doubt. It then sets the line, and offers patterns that
 * may settle it. */
gboolean reve_doubts_check (const ReveCheckedList *list,
                            const ReveListOptions *options,
                            GPtrArray *choices,
                            guint *line,
                            GError **error);

/* Refuses a run whose first line may be the size of the puzzle, a count or a title. */
gboolean
reve_doubts_check_first_line (const ReveRun *run, const ReveListOptions *options, GError **error);
