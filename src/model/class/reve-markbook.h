/* The files that a class has handed in, marked against one assignment in a worker thread. It only
 * ever reads them.
 *
 * Properties, both read-only:
 *   busy      whether rows are still to come
 *   summary   how far it has got, what came of it, or why there are no rows
 */
#pragma once

#include "model/class/reve-submission.h"

#define REVE_TYPE_MARKBOOK (reve_markbook_get_type ())

G_DECLARE_FINAL_TYPE (ReveMarkbook, reve_markbook, REVE, MARKBOOK, GObject)

/* Of GFile. A folder that is alone stands for what is in it, less what is hidden. */
void reve_markbook_open (ReveMarkbook *self, GPtrArray *files);

/* Marks all the files again. Without an assignment there are no rows. */
void reve_markbook_set_assignment (ReveMarkbook *self, const ReveAssignment *assignment);
const ReveAssignment *reve_markbook_get_assignment (ReveMarkbook *self);

/* Of ReveSubmission, in the order of their names. It grows as the files are marked. */
GListModel *reve_markbook_get_rows (ReveMarkbook *self);
gboolean reve_markbook_is_busy (ReveMarkbook *self);

/* The options for a file: the assignment, and the reading that the teacher has chosen for it. */
ReveListOptions reve_markbook_get_options (ReveMarkbook *self, GFile *file);

/* Replaces a file's row, and keeps the reading for when it is marked again. */
void reve_markbook_revise (ReveMarkbook *self,
                           GFile *file,
                           const ReveListOptions *reading,
                           const ReveMarking *marking);

/* As reve-cli writes it. If it is not all ASCII, a byte-order mark tells spreadsheets the encoding.
 */
GBytes *reve_markbook_to_csv (ReveMarkbook *self);
