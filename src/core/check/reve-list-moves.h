/* Makes moves of the records that are in the wording of a list, or else of the boards, and notes
 * what lies between them. Whether a skipped record matters is for reve-list-doubts.h to say.
 */
#pragma once

#include "core/check/reve-list-roles.h"

typedef struct {
  GArray *moves; /* ReveListedMove */
  GArray *roles; /* ReveWordingRole */
  gboolean is_boards;
  gboolean starts_after_a_move; /* the first board does */
  guint n_lines; /* that have more than marks, less those of boards that stand for moves */
  const ReveColumnLayout *open_layout; /* one that could be read in two ways, or NULL */
} ReveMoves;

void reve_moves_clear (ReveMoves *self);

/* There may be no moves. */
gboolean reve_moves_gather (ReveMoves *self,
                            ReveTranscript *transcript,
                            const ReveListOptions *options,
                            GError **error);

static inline const ReveWordingRole *
reve_moves_get_role (const ReveMoves *self, const ReveEntry *entry)
{
  return &g_array_index (self->roles, ReveWordingRole, entry->wording->id);
}
