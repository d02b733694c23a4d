/* The one pass over a list's text, which makes its transcript. */
#pragma once

#include "core/check/reve-list-source.h"
#include "core/check/reve-list-transcript.h"

/* Without headers, a table's rows are read as any other lines are. */
gboolean reve_list_scan (ReveTranscript *transcript,
                         ReveListSource *source,
                         gboolean reads_headers,
                         GError **error);

/* Finds the words that the beginning of a text uses as pegs, such as Paris and Rome. */
void reve_list_find_names (ReveLexicon *lexicon, const char *text);
