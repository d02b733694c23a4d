/* A box at which Tab stops, so that a screen reader reads its name. Tab passes over a GtkBox even
 * if that is focusable. */
#pragma once

#include <gtk/gtk.h>

#define REVE_TYPE_FOCUS_BOX (reve_focus_box_get_type ())

G_DECLARE_DERIVABLE_TYPE (ReveFocusBox, reve_focus_box, REVE, FOCUS_BOX, GtkBox)

struct _ReveFocusBoxClass {
  GtkBoxClass parent_class;
};
