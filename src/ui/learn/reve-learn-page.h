/* The Learn page: a lesson on recursion, from three pegs to Frame–Stewart, shown one section at a
 * time or, while the session presents, one slide at a time. It reads the game in progress, for the
 * path on the map.
 *
 * Properties:
 *   section        the name that reve-lesson.c gives to the one on show
 *   shows-slides   read-only
 *
 * Actions:
 *   learn.show-section (s), learn.previous-section, learn.next-section
 *   learn.play (s)            starts a game from a puzzle in text form
 *   learn.play-level (u)
 *   learn.copy-table, learn.export-table
 */
#pragma once

#include <adwaita.h>

#include "model/store/reve-store.h"

#define REVE_TYPE_LEARN_PAGE (reve_learn_page_get_type ())

G_DECLARE_FINAL_TYPE (ReveLearnPage, reve_learn_page, REVE, LEARN_PAGE, AdwBin)

GtkWidget *reve_learn_page_new (ReveSession *session, ReveStore *store, GSettings *settings);

/* Goes by one section or, among slides, as a clicker does. Returns FALSE at either end. */
gboolean reve_learn_page_step (ReveLearnPage *self, gboolean forward);
