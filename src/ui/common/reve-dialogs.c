#include "config.h"

#include "ui/common/reve-dialogs.h"

#include <glib/gi18n.h>

#include "ui/compat/reve-alert.h"
#include "ui/compat/reve-file-chooser.h"

void
reve_choose_files_to_open (GtkWidget *parent, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) games = gtk_file_filter_new ();

  /* A program's output can have any name, so the first filter hides nothing. */
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, all);
  gtk_file_filter_set_name (games, _ ("Saved Games"));
  gtk_file_filter_add_suffix (games, "reve");
  g_list_store_append (filters, games);

  reve_chooser_run ((ReveChooser){ REVE_CHOOSE_FILES, _ ("Open a Game or Move List"),
                                   .filters = G_LIST_MODEL (filters) },
                    parent, callback, user_data);
}

void
reve_choose_folder (GtkWidget *parent,
                    const char *title,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  reve_chooser_run ((ReveChooser){ REVE_CHOOSE_FOLDER, title }, parent, callback, user_data);
}

void
reve_choose_file_to_import (GtkWidget *parent,
                            const char *title,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  reve_chooser_run ((ReveChooser){ REVE_CHOOSE_FILE, title }, parent, callback, user_data);
}

void
reve_choose_file_to_save (GtkWidget *parent,
                          const char *title,
                          const char *suggested_name,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  reve_chooser_run ((ReveChooser){ REVE_CHOOSE_NEW_FILE, title, suggested_name }, parent, callback,
                    user_data);
}

GListModel *
reve_choose_files_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

GFile *
reve_choose_file_finish (GAsyncResult *result)
{
  g_autoptr (GListModel) files = reve_choose_files_finish (result);

  return files ? g_list_model_get_item (files, 0) : NULL;
}

void
reve_show_message (GtkWidget *parent, const char *heading, const char *body)
{
  reve_show_points (parent, heading, body, NULL);
}

void
reve_show_points (GtkWidget *parent,
                  const char *heading,
                  const char *body,
                  const char *const *points)
{
  reve_alert_show ((ReveAlert){ heading, body, points }, parent, NULL, NULL);
}

void
reve_ask_question (GtkWidget *parent,
                   const char *heading,
                   const char *body,
                   const char *const *answers,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  reve_alert_show ((ReveAlert){ heading, body, .answers = answers }, parent, callback, user_data);
}

int
reve_ask_question_finish (GAsyncResult *result)
{
  return (int) g_task_propagate_int (G_TASK (result), NULL);
}
