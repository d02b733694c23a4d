/* The small things that differ between versions of GTK and libadwaita. */
#pragma once

#include <gtk/gtk.h>

/* The icon is named by the application id, and the licence is MIT. */
void reve_show_about (GtkWidget *parent, const char *name, const char *comments);

/* Shows keys as caps. They are written as for gtk_shortcut_label_new(). */
GtkWidget *reve_keys_label_new (const char *keys);

/* A colour of the widget's style, such as "accent_color". FALSE if there is none by that name. */
gboolean reve_look_up_color (GtkWidget *widget, const char *name, GdkRGBA *color);

GdkRGBA reve_get_text_color (GtkWidget *widget);

void reve_load_css (GtkCssProvider *provider, const char *css);

/* Has Tab leave the list instead of visiting every row, where GTK can. */
void reve_list_view_skip_rows_on_tab (GtkListView *list);

/* Works round faults of the toolkit that a user would suffer from. Call it once, at start-up. */
void reve_mend_toolkit (void);
