#include "config.h"

#include "ui/files/reve-dialogs.h"

#include <glib/gi18n.h>

static void
on_file_response (GtkNativeDialog *dialog, int response, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GFile *file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));

  g_task_return_pointer (task, file, g_object_unref);
  gtk_native_dialog_destroy (dialog);
  g_object_unref (dialog);
}

static GtkFileChooser *
new_chooser (GtkWidget *parent, const char *title, GtkFileChooserAction action)
{
  return GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
    title, GTK_WINDOW (gtk_widget_get_root (parent)), action, NULL, NULL));
}

static void
show_chooser (GtkFileChooser *chooser_to_take, GAsyncReadyCallback callback, gpointer user_data)
{
  g_signal_connect (chooser_to_take, "response", G_CALLBACK (on_file_response),
                    g_task_new (NULL, NULL, callback, user_data));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser_to_take), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser_to_take));
}

void
reve_choose_file_to_open (GtkWidget *parent, GAsyncReadyCallback callback, gpointer user_data)
{
  GtkFileChooser *chooser =
    new_chooser (parent, _ ("Open a Game or Move List"), GTK_FILE_CHOOSER_ACTION_OPEN);
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) games = gtk_file_filter_new ();

  /* A program's output can have any name, so the first filter hides nothing. */
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
  gtk_file_filter_set_name (games, _ ("Saved Games"));
  gtk_file_filter_add_suffix (games, "reve");
  gtk_file_chooser_add_filter (chooser, games);
  show_chooser (chooser, callback, user_data);
}

void
reve_choose_file_to_save (GtkWidget *parent,
                          const char *title,
                          const char *suggested_name,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  GtkFileChooser *chooser = new_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_SAVE);

  gtk_file_chooser_set_current_name (chooser, suggested_name);
  show_chooser (chooser, callback, user_data);
}

GFile *
reve_choose_file_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
reve_show_message (GtkWidget *parent, const char *heading, const char *body)
{
  GtkWidget *dialog =
    adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

static AdwMessageDialog *
new_list_dialog (GtkWidget *parent,
                 const char *heading,
                 const char *body,
                 const char *const *rows,
                 gboolean activatable,
                 GtkListBox **list)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/reve/files/reve-list-dialog.ui");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (gtk_builder_get_object (builder, "dialog"));

  *list = GTK_LIST_BOX (gtk_builder_get_object (builder, "list"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (*list), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);

  for (const char *const *text = rows; *text; text++) {
    GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", activatable, NULL);

    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), *text);
    gtk_list_box_append (*list, row);
  }

  adw_message_dialog_set_heading (dialog, heading);
  adw_message_dialog_set_body (dialog, body);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (gtk_widget_get_root (parent)));
  return dialog;
}

void
reve_show_points (GtkWidget *parent,
                  const char *heading,
                  const char *body,
                  const char *const *points)
{
  GtkListBox *list;
  AdwMessageDialog *dialog = new_list_dialog (parent, heading, body, points, FALSE, &list);

  gtk_widget_add_css_class (GTK_WIDGET (list), "points");
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_answer_activated (GtkListBox *list, GtkListBoxRow *row, GtkWindow *dialog)
{
  g_object_set_data (G_OBJECT (dialog), "answer-from-one",
                     GINT_TO_POINTER (gtk_list_box_row_get_index (row) + 1));
  gtk_window_close (dialog);
}

static void
on_question_closed (GtkWidget *dialog, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;

  g_signal_handlers_disconnect_by_data (dialog, task);
  g_task_return_int (
    task, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (dialog), "answer-from-one")) - 1);
}

void
reve_ask_question (GtkWidget *parent,
                   const char *heading,
                   const char *body,
                   const char *const *answers,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  GtkListBox *list;
  AdwMessageDialog *dialog = new_list_dialog (parent, heading, body, answers, TRUE, &list);

  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  g_signal_connect (list, "row-activated", G_CALLBACK (on_answer_activated), dialog);
  g_signal_connect (dialog, "unmap", G_CALLBACK (on_question_closed),
                    g_task_new (NULL, NULL, callback, user_data));
  gtk_window_present (GTK_WINDOW (dialog));
}

int
reve_ask_question_finish (GAsyncResult *result)
{
  return (int) g_task_propagate_int (G_TASK (result), NULL);
}
