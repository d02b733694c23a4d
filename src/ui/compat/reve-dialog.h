/* A modal dialog: inside its window, and a sheet on a phone, where libadwaita can do that, and
 * otherwise a window of its own. Esc and the action "window.close" close it.
 *
 * A template gives it one <child>, and may set these properties of AdwDialog:
 *   title, content-width, content-height, default-widget, focus-widget
 */
#pragma once

#include <adwaita.h>

/* AdwDialog is older, but until 1.7 it lets keys through to the game behind it. */
#define REVE_HAS_SHEETS ADW_CHECK_VERSION (1, 7, 0)

#define REVE_TYPE_DIALOG (reve_dialog_get_type ())

#if REVE_HAS_SHEETS
G_DECLARE_DERIVABLE_TYPE (ReveDialog, reve_dialog, REVE, DIALOG, AdwDialog)

struct _ReveDialogClass {
  AdwDialogClass parent_class;
};
#else
G_DECLARE_DERIVABLE_TYPE (ReveDialog, reve_dialog, REVE, DIALOG, AdwWindow)

struct _ReveDialogClass {
  AdwWindowClass parent_class;
};
#endif

/* Loads a .ui file that has a ReveDialog as an object, rather than as a template. */
GtkBuilder *reve_dialog_build (const char *resource);

/* The parent is any widget in the window that the dialog belongs to, and that window owns it. */
void reve_dialog_present (ReveDialog *self, GtkWidget *parent);

/* The dialog may be gone when this returns. */
void reve_dialog_close (ReveDialog *self);

/* The window that it was presented over. */
GtkWindow *reve_dialog_get_parent_window (ReveDialog *self);

/* Presents a window no larger than the one that it is transient for, as a phone needs. */
void reve_present_over_parent (GtkWindow *window);
