/* Reads a move list as somebody's program printed it, and replays it. See docs/move-lists.md.
 *
 * What is the same on every move line is wording, in whatever language, and what varies is a
 * column: the step, the disk, the peg that it leaves or the peg that it goes to.
 */
#pragma once

#include <gio/gio.h>

#include "core/check/reve-checked-list.h"
#include "core/check/reve-list-options.h"
#include "core/check/reve-list-transcript.h"

/* Fails if no list could be read with these options. */
gboolean reve_list_check_options (const ReveListOptions *options, GError **error);

/* What helps a teacher with a list, whether or not it could be read. */
typedef struct {
  GPtrArray *choices; /* ReveListChoice: readings that may settle a refusal, the likeliest first */
  char *advice;       /* for a refusal, a sentence on the option of reve-cli to try; or NULL */
  guint line;         /* that is in doubt, or 0 */

  /* With the option keeps_text, as far as it was read. */
  GString *text; /* with plain line ends and no colours; it need not be valid UTF-8 */
  GArray *spans; /* ReveSpan: where each move is in it */
} ReveListHelp;

void reve_list_help_clear (ReveListHelp *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ReveListHelp, reve_list_help_clear)

/* Reads the stream to its end, so it belongs in a worker thread. The options and the help may be
 * NULL.
 *
 * An illegal or unfinished list is a result. A list that cannot be read is a REVE_ERROR, whose
 * message is plain text for the student, and may quote a line.
 */
ReveCheckedList *reve_list_read (GInputStream *stream,
                                 const ReveListOptions *options,
                                 ReveListHelp *help,
                                 GCancellable *cancellable,
                                 GError **error);
