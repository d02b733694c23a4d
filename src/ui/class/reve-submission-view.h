/* One student's list on a board of its own, beside their text. The teacher may choose another
 * reading of it, which revises its row in the markbook.
 */
#pragma once

#include <adwaita.h>

#include "model/class/reve-markbook.h"

#define REVE_TYPE_SUBMISSION_VIEW (reve_submission_view_get_type ())

G_DECLARE_FINAL_TYPE (ReveSubmissionView, reve_submission_view, REVE, SUBMISSION_VIEW, AdwBin)

GtkWidget *reve_submission_view_new (ReveMarkbook *markbook, GFile *file, GSettings *settings);
