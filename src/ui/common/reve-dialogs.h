/* File dialogs, messages and questions.
 * A parent is any widget in the window that the dialog belongs to.
 */
#pragma once

#include <adwaita.h>

/* Each goes through the portal where there is one. */
void
reve_choose_files_to_open (GtkWidget *parent, GAsyncReadyCallback callback, gpointer user_data);
void reve_choose_folder (GtkWidget *parent,
                         const char *title,
                         GAsyncReadyCallback callback,
                         gpointer user_data);
void reve_choose_file_to_import (GtkWidget *parent,
                                 const char *title,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
void reve_choose_file_to_save (GtkWidget *parent,
                               const char *title,
                               const char *suggested_name,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* NULL if the user chose none. */
GFile *reve_choose_file_finish (GAsyncResult *result);
GListModel *reve_choose_files_finish (GAsyncResult *result);

/* All texts are plain, and the body may be NULL. */
void reve_show_message (GtkWidget *parent, const char *heading, const char *body);
void reve_show_points (GtkWidget *parent,
                       const char *heading,
                       const char *body,
                       const char *const *points);
void reve_ask_question (GtkWidget *parent,
                        const char *heading,
                        const char *body,
                        const char *const *answers,
                        GAsyncReadyCallback callback,
                        gpointer user_data);

/* The index of the answer, or -1 if the user gave none. */
int reve_ask_question_finish (GAsyncResult *result);
