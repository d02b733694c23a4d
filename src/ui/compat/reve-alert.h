/* A message or a question: inside its window where ReveDialog is, and otherwise a small window. */
#pragma once

#include <gtk/gtk.h>

/* All texts are plain. Any but the heading may be NULL, and one of the lists must be. */
typedef struct {
  const char *heading;
  const char *body;
  const char *const *points;  /* listed under the body */
  const char *const *answers; /* Cancel is added, and is the default unless there are several */
} ReveAlert;

/* The result is a GTask that holds the index of the answer, or -1 if the user gave none. It comes
 * even if the parent's window goes first. */
void reve_alert_show (ReveAlert alert,
                      GtkWidget *parent,
                      GAsyncReadyCallback callback,
                      gpointer user_data);
