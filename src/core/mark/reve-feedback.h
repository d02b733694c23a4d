/* What a teacher would say of a list, in its own names for pegs and disks. Every sentence is
 * translated plain text, and says only what the moves prove.
 */
#pragma once

#include "core/mark/reve-mark.h"

/* "Solved in 33 moves.", or why not. */
char *reve_feedback_get_verdict (const ReveCheckedList *list);

/* The verdict, unless the list is solved, and then what there is to remark. A shortest solution
 * gets nothing. */
GStrv reve_feedback_get_sentences (const ReveCheckedList *list, const ReveMark *mark);

/* For the teacher: "Read as “{from} -> {to}”, with 2 lines skipped." */
char *reve_feedback_describe_reading (const ReveCheckedList *list);
