/* Knows the messages with which programs die. */
#pragma once

#include "core/check/reve-checked-list.h"
#include "core/check/reve-list-transcript.h"

/* The line that says most about a crash, among the entries from one offset up to another. The
 * caller frees the quote. */
ReveListPlace reve_list_find_crash (const ReveTranscript *transcript, guint first, guint end);
