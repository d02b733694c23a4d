#include "ui/compat/reve-unpinned.h"

#include "ui/compat/reve-file-chooser.h"

#if GTK_CHECK_VERSION(4, 10, 0)

static GListModel *
list_one (GFile *file_to_take)
{
  g_autoptr (GFile) file = file_to_take;

  if (!file)
    return NULL;

  GListStore *files = g_list_store_new (G_TYPE_FILE);

  g_list_store_append (files, file);
  return G_LIST_MODEL (files);
}

static GListModel *
get_files (GtkFileDialog *dialog, GAsyncResult *result, ReveChooserKind kind)
{
  switch (kind) {
  case REVE_CHOOSE_FILE:
    return list_one (gtk_file_dialog_open_finish (dialog, result, NULL));
  case REVE_CHOOSE_FOLDER:
    return list_one (gtk_file_dialog_select_folder_finish (dialog, result, NULL));
  case REVE_CHOOSE_NEW_FILE:
    return list_one (gtk_file_dialog_save_finish (dialog, result, NULL));
  case REVE_CHOOSE_FILES:
    break;
  }

  return gtk_file_dialog_open_multiple_finish (dialog, result, NULL);
}

static void
on_chosen (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  ReveChooserKind kind = GPOINTER_TO_INT (g_task_get_task_data (task));

  g_task_return_pointer (task, get_files (GTK_FILE_DIALOG (dialog), result, kind), g_object_unref);
}

static void
run (ReveChooser chooser, GtkWindow *parent, GTask *task)
{
  static void (*const start[]) (GtkFileDialog *, GtkWindow *, GCancellable *, GAsyncReadyCallback,
                                gpointer) = {
    [REVE_CHOOSE_FILE] = gtk_file_dialog_open,
    [REVE_CHOOSE_FILES] = gtk_file_dialog_open_multiple,
    [REVE_CHOOSE_FOLDER] = gtk_file_dialog_select_folder,
    [REVE_CHOOSE_NEW_FILE] = gtk_file_dialog_save,
  };
  g_autoptr (GtkFileDialog) dialog =
    g_object_new (GTK_TYPE_FILE_DIALOG, "title", chooser.title, "initial-name",
                  chooser.suggested_name, "filters", chooser.filters, NULL);

  g_task_set_task_data (task, GINT_TO_POINTER (chooser.kind), NULL);
  start[chooser.kind](dialog, parent, NULL, on_chosen, task);
}

#else

static void
on_response (GtkNativeDialog *dialog, int response, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GListModel *files = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    files = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (dialog));

  g_task_return_pointer (task, files, g_object_unref);
  gtk_native_dialog_destroy (dialog);
  g_object_unref (dialog);
}

static void
run (ReveChooser chooser, GtkWindow *parent, GTask *task)
{
  static const GtkFileChooserAction actions[] = {
    [REVE_CHOOSE_FILE] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [REVE_CHOOSE_FILES] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [REVE_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    [REVE_CHOOSE_NEW_FILE] = GTK_FILE_CHOOSER_ACTION_SAVE,
  };
  GtkFileChooser *dialog = GTK_FILE_CHOOSER (
    gtk_file_chooser_native_new (chooser.title, parent, actions[chooser.kind], NULL, NULL));

  for (guint i = 0; chooser.filters && i < g_list_model_get_n_items (chooser.filters); i++) {
    g_autoptr (GtkFileFilter) filter = g_list_model_get_item (chooser.filters, i);

    gtk_file_chooser_add_filter (dialog, filter);
  }
  if (chooser.suggested_name)
    gtk_file_chooser_set_current_name (dialog, chooser.suggested_name);
  gtk_file_chooser_set_select_multiple (dialog, chooser.kind == REVE_CHOOSE_FILES);

  g_signal_connect (dialog, "response", G_CALLBACK (on_response), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
reve_chooser_run (ReveChooser chooser,
                  GtkWidget *parent,
                  GAsyncReadyCallback callback,
                  gpointer user_data)
{
  run (chooser, GTK_WINDOW (gtk_widget_get_root (parent)),
       g_task_new (NULL, NULL, callback, user_data));
}
