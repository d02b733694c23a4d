/* Patterns such as “disk {disk} from {from} to {to}”, by which a teacher says what a move is. */
#pragma once

#include "core/check/reve-list-columns.h"
#include "core/check/reve-list-source.h"

/* Parts the wordings of a pattern that has several. */
#define REVE_PATTERN_OR " || "

gboolean reve_list_pattern_check (const char *pattern, GError **error);

/* Takes every match of the pattern for a move. The names of the pegs may be NULL. */
gboolean reve_list_scan_pattern (ReveTranscript *transcript,
                                 ReveListSource *source,
                                 const char *text,
                                 GStrv peg_names,
                                 GError **error);

/* The pattern that reads a wording as the layout does. It need not be valid UTF-8. */
char *reve_list_pattern_spell (const ReveTranscript *transcript,
                               const ReveWording *wording,
                               const ReveColumnLayout *layout);
