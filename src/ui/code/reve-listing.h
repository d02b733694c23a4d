/* The numbered lines of a running program, with the one that runs next marked and, more faintly,
 * the line of reve() that waits for it. It reads from left to right in every language, and where
 * its longest line would not fit, it shrinks instead of wrapping. It takes the focus, so that a
 * screen reader can read it out.
 */
#pragma once

#include <gtk/gtk.h>

#include "core/learn/reve-program.h"

#define REVE_TYPE_LISTING (reve_listing_get_type ())

G_DECLARE_FINAL_TYPE (ReveListing, reve_listing, REVE, LISTING, GtkWidget)

void reve_listing_show (ReveListing *self, const ReveCallStack *stack, ReveLanguage language);

/* The text of the current line, or NULL. */
GtkLabel *reve_listing_get_current (ReveListing *self);
