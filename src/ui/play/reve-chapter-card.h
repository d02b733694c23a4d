/* Sums a chapter up when its last level is won, and names the next. After the last chapter it sums
 * up the whole ladder. */
#pragma once

#include <gtk/gtk.h>

#include "core/generate/reve-levels.h"
#include "model/store/reve-records.h"

/* NULL unless a win of this level ends its chapter: it is the last there, or the last to be won. */
GtkWidget *
reve_chapter_card_new (const ReveLevel *level, ReveRecords *records, gboolean is_first_win);

/* All that the card says. */
const char *reve_chapter_card_get_text (GtkWidget *card);
