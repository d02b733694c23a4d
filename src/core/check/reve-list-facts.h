/* What a text says about its puzzle: a line with START:GOAL, JSON keys, and boards. */
#pragma once

#include "core/check/reve-list-cutter.h"
#include "core/check/reve-list-transcript.h"

/* Adds what the record states. *is_statement is set if it holds a position, and so no move. */
gboolean reve_facts_read (ReveTranscript *transcript,
                          const ReveListRecord *record,
                          gboolean *is_statement,
                          GError **error);

void
reve_facts_add_board (ReveTranscript *transcript, ReveFactKind kind, const RevePosition *position);

/* Passes the facts from *next on that come before an offset, and says whether one states a start.
 */
gboolean reve_facts_pass (const ReveTranscript *transcript, guint *next, guint end);

/* All that holds for a list whose introduction lies from first to its first move, and which has
 * what is stated up to end. The kind says where its start is from. */
ReveFact
reve_facts_gather (const ReveTranscript *transcript, guint first, guint first_move, guint end);
