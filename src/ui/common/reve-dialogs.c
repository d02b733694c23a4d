#include "config.h"

#include "ui/common/reve-dialogs.h"

#include <glib/gi18n.h>

#define MESSAGE_WIDTH 420
#define LEAST_WIDTH 280
#define LEAST_HEIGHT 200

/* Of the parent window, what a message leaves to its button and to its own margins. */
#define SPARE_WIDTH 24
#define SPARE_HEIGHT 80

static void
on_file_response (GtkNativeDialog *dialog, int response, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GListModel *files = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    files = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (dialog));

  g_task_return_pointer (task, files, g_object_unref);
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
reve_choose_files_to_open (GtkWidget *parent, GAsyncReadyCallback callback, gpointer user_data)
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
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  show_chooser (chooser, callback, user_data);
}

void
reve_choose_folder (GtkWidget *parent,
                    const char *title,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  show_chooser (new_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER), callback,
                user_data);
}

void
reve_choose_file_to_import (GtkWidget *parent,
                            const char *title,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  show_chooser (new_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_OPEN), callback, user_data);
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

static void
add_row (GtkListBox *list, const char *text, gboolean is_answer)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                  PANGO_WRAP_WORD_CHAR, "width-chars", 6, "max-width-chars", 1, NULL);
  GtkWidget *row =
    g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "activatable", is_answer, NULL);

  gtk_widget_add_css_class (label, is_answer ? "message-answer" : "message-point");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_list_box_append (list, row);
  gtk_widget_set_visible (GTK_WIDGET (list), TRUE);
}

/* As tall as its text, which scrolls if the parent window is too small for that. */
static void
fit_to_parent (GtkBuilder *message, GtkWidget *parent)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (message, "dialog"));
  GtkWidget *text = GTK_WIDGET (gtk_builder_get_object (message, "text"));
  int room_width, room_height, least_width, height;

  gtk_window_set_transient_for (dialog, GTK_WINDOW (parent));
  gtk_window_get_default_size (GTK_WINDOW (parent), &room_width, &room_height);
  gtk_widget_measure (text, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);

  int width = MAX (MIN (MESSAGE_WIDTH, room_width - SPARE_WIDTH), MAX (least_width, LEAST_WIDTH));

  gtk_widget_measure (text, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  gtk_widget_set_size_request (GTK_WIDGET (gtk_builder_get_object (message, "scroller")), width,
                               MIN (height, MAX (room_height - SPARE_HEIGHT, LEAST_HEIGHT)));
}

static GtkBuilder *
show_message (GtkWidget *parent,
              const char *heading,
              const char *body,
              const char *const *rows,
              gboolean is_question)
{
  GtkBuilder *message = gtk_builder_new_from_resource ("/reve/common/reve-message.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (message, "dialog"));
  GtkListBox *list = GTK_LIST_BOX (gtk_builder_get_object (message, "list"));
  GtkButton *button = GTK_BUTTON (gtk_builder_get_object (message, "button"));

  g_object_set (gtk_builder_get_object (message, "heading"), "label", heading, NULL);
  g_object_set (gtk_builder_get_object (message, "body"), "label", body, "visible", body != NULL,
                NULL);
  gtk_button_set_label (button, is_question ? _ ("Cancel") : _ ("Close"));

  for (const char *const *text = rows; text && *text; text++)
    add_row (list, *text, is_question);

  fit_to_parent (message, GTK_WIDGET (gtk_widget_get_root (parent)));
  gtk_window_set_focus (dialog, is_question ? GTK_WIDGET (gtk_list_box_get_row_at_index (list, 0))
                                            : GTK_WIDGET (button));
  gtk_window_present (dialog);
  return message;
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
  g_object_unref (show_message (parent, heading, body, points, FALSE));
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
  g_autoptr (GtkBuilder) message = show_message (parent, heading, body, answers, TRUE);
  GObject *dialog = gtk_builder_get_object (message, "dialog");
  GObject *list = gtk_builder_get_object (message, "list");

  g_signal_connect (list, "row-activated", G_CALLBACK (on_answer_activated), dialog);
  g_signal_connect (dialog, "unmap", G_CALLBACK (on_question_closed),
                    g_task_new (NULL, NULL, callback, user_data));
}

int
reve_ask_question_finish (GAsyncResult *result)
{
  return (int) g_task_propagate_int (G_TASK (result), NULL);
}
