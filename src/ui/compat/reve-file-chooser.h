/* The system's file dialog, through the portal where there is one. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
  REVE_CHOOSE_FILE,
  REVE_CHOOSE_FILES,
  REVE_CHOOSE_FOLDER,
  REVE_CHOOSE_NEW_FILE,
} ReveChooserKind;

typedef struct {
  ReveChooserKind kind;
  const char *title;
  const char *suggested_name; /* for a new file */
  GListModel *filters;        /* of GtkFileFilter, or NULL; the first is in force */
} ReveChooser;

/* The result is a GTask that holds a GListModel of GFile, or NULL if the user chose none. */
void reve_chooser_run (ReveChooser chooser,
                       GtkWidget *parent,
                       GAsyncReadyCallback callback,
                       gpointer user_data);
