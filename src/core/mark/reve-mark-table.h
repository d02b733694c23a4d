/* A class's marks as CSV that a spreadsheet opens as text. */
#pragma once

#include "core/mark/reve-marker.h"

#define REVE_MARK_TABLE_HEADER "file,status,moves,shortest,feedback,proven,read_as,skipped\n"

/* With its line end. */
char *reve_mark_table_format_row (const char *file, const ReveMarking *marking);

/* The same in every language and release: "solved", also for a list that is too long. */
const char *reve_marking_spell_status (const ReveMarking *marking);

/* Valid UTF-8 on one line, whatever bytes the text has. */
char *reve_make_printable (const char *text);
