#include "config.h"

#include "ui/files/reve-opener.h"

#include <glib/gi18n.h>

#include "core/open/reve-opening.h"
#include "core/store/reve-file-io.h"
#include "model/class/reve-assignment.h"
#include "model/puzzles/reve-starter.h"
#include "ui/class/reve-assignment-dialog.h"
#include "ui/class/reve-class-window.h"
#include "ui/common/reve-dialogs.h"
#include "ui/files/reve-save-as.h"
#include "ui/files/reve-settings.h"

struct _ReveOpener {
  GObject parent_instance;

  GtkWidget *window; /* weak */
  ReveSession *session;
  ReveListNote *note;
  GSettings *settings;
  ReveClassWindow *class_window; /* weak */
  GCancellable *latest;          /* of the last request */

  /* The list that the note shows, for reading it again. */
  GBytes *shown_text;
  ReveListOptions shown_options;
};

G_DEFINE_FINAL_TYPE (ReveOpener, reve_opener, G_TYPE_OBJECT)

typedef struct {
  ReveOpener *opener; /* valid until the request is cancelled */
  GCancellable *cancellable;
  GFile *file;  /* NULL for a text */
  GBytes *text; /* kept for reading again, which a pipe would not allow */
  ReveListOptions options;
  ReveAssignment assignment;
  GPtrArray *choices; /* that the user is being asked about */
} Request;

static void
request_free (Request *request)
{
  g_clear_object (&request->cancellable);
  g_clear_object (&request->file);
  g_clear_pointer (&request->text, g_bytes_unref);
  g_clear_pointer (&request->choices, g_ptr_array_unref);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, request_free)

static gboolean
is_wanted (const Request *request)
{
  return !g_cancellable_is_cancelled (request->cancellable) && request->opener->window;
}

static void
read_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Request *request = task_data;
  ReveOpening *opening = NULL;
  GError *error = NULL;

  if (!request->text && g_file_query_file_type (request->file, G_FILE_QUERY_INFO_NONE,
                                                cancellable) == G_FILE_TYPE_DIRECTORY) {
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY, "A class");
    return;
  }

  if (!request->text)
    request->text = reve_read_file (request->file, cancellable, &error);
  if (request->text)
    opening = reve_opening_read (request->text, &request->options, &request->assignment,
                                 cancellable, &error);

  if (opening)
    g_task_return_pointer (task, opening, (GDestroyNotify) reve_opening_free);
  else
    g_task_return_error (task, error);
}

static void on_read (GObject *source, GAsyncResult *result, gpointer user_data);

static void
start_reading (Request *request_to_take)
{
  g_autoptr (GTask) task =
    g_task_new (NULL, request_to_take->cancellable, on_read, request_to_take);

  g_task_set_task_data (task, request_to_take, NULL);
  g_task_run_in_thread (task, read_in_thread);
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Request) request = user_data;
  g_autoptr (GPtrArray) choices = g_steal_pointer (&request->choices);
  int answer = reve_ask_question_finish (result);

  if (answer >= 0 && is_wanted (request)) {
    request->options = ((ReveListChoice *) g_ptr_array_index (choices, answer))->options;
    start_reading (g_steal_pointer (&request));
  }
}

static void
ask (Request *request_to_take, const ReveMarking *marking)
{
  GPtrArray *choices = request_to_take->choices = g_ptr_array_ref (marking->help.choices);
  g_autofree const char **labels = g_new0 (const char *, choices->len + 1);

  for (guint i = 0; i < choices->len; i++)
    labels[i] = ((ReveListChoice *) g_ptr_array_index (choices, i))->label;

  reve_ask_question (request_to_take->opener->window, _ ("How Should the List Be Read?"),
                     marking->verdict, labels, on_answered, request_to_take);
}

static void
refuse (const Request *request, const GError *error)
{
  g_autofree char *name = request->file ? reve_describe_file (request->file) : NULL;
  g_autofree char *heading = name ? g_strdup_printf (_ ("Could Not Open “%s”"), name) : NULL;
  g_autofree char *reason = g_utf8_make_valid (error->message, -1);

  reve_show_message (request->opener->window, heading ? heading : _ ("Could Not Read the Text"),
                     reason);
}

static void
show_list (const Request *request, const ReveMarking *marking)
{
  ReveOpener *self = request->opener;
  const ReveListFault *fault = marking->list->fault;
  gboolean has_letters = reve_checked_list_has_letters (marking->list);

  reve_list_note_show (self->note, marking, &request->assignment);
  if (has_letters)
    reve_session_show_letters (self->session);
  if (fault)
    reve_session_set_bad_move (
      self->session, fault->move,
      has_letters && marking->list->names.first_disk == 1 ? fault->own_reason : fault->reason);

  self->shown_text = g_bytes_ref (request->text);
  self->shown_options = request->options;
}

static void
put_on_the_table (const Request *request, ReveOpening *opening)
{
  ReveOpener *self = request->opener;

  g_clear_pointer (&self->shown_text, g_bytes_unref);
  reve_session_open (self->session, g_steal_pointer (&opening->game));

  if (opening->marking)
    show_list (request, opening->marking);
}

static void
export_marks (ReveOpener *self, GBytes *csv, GtkWidget *class_window)
{
  /* Translators: the name that is suggested for a class's marks. Keep “.csv”. */
  reve_save_bytes_as (class_window, self->session, _ ("Export Marks"), _ ("marks.csv"), csv);
}

static void
open_class (ReveOpener *self, const GSList *files)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_object_unref);

  for (; files; files = files->next)
    g_ptr_array_add (all, g_object_ref (files->data));

  if (!self->class_window) {
    g_set_weak_pointer (&self->class_window, reve_class_window_new (self->session, self->settings));
    gtk_window_set_application (GTK_WINDOW (self->class_window),
                                gtk_window_get_application (GTK_WINDOW (self->window)));
    g_signal_connect_object (self->class_window, "export", G_CALLBACK (export_marks), self,
                             G_CONNECT_SWAPPED);
  }

  reve_class_window_open (self->class_window, all);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Request) request = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ReveOpening) opening = g_task_propagate_pointer (G_TASK (result), &error);

  if (!is_wanted (request))
    return;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    open_class (request->opener, &(GSList){ request->file });
  else if (!opening)
    refuse (request, error);
  else if (opening->game)
    put_on_the_table (request, opening);
  else if (!opening->marking)
    reve_start_daily (request->opener->session, opening->day);
  else if (opening->marking->help.choices->len > 0)
    ask (g_steal_pointer (&request), opening->marking);
  else
    refuse (request, opening->marking->error);
}

static Request *
new_request (ReveOpener *self)
{
  Request *request = g_new0 (Request, 1);

  g_cancellable_cancel (self->latest);
  request->opener = self;
  request->cancellable = g_cancellable_new ();
  request->options.hint = *reve_game_get_puzzle (reve_session_get_game (self->session));
  request->assignment = reve_assignment_load (self->settings);
  g_set_object (&self->latest, request->cancellable);
  return request;
}

void
reve_opener_open_files (ReveOpener *self, const GSList *files)
{
  if (files->next) {
    open_class (self, files);
    return;
  }

  Request *request = new_request (self);

  request->file = g_object_ref (files->data);
  start_reading (request);
}

static void
on_files_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ReveOpener) self = user_data;
  g_autoptr (GListModel) chosen = reve_choose_files_finish (result);
  g_autoslist (GFile) files = NULL;

  for (guint i = 0; chosen && i < g_list_model_get_n_items (chosen); i++)
    files = g_slist_prepend (files, g_list_model_get_item (chosen, i));
  if (files && self->window)
    reve_opener_open_files (self, files);
}

void
reve_opener_choose (ReveOpener *self)
{
  reve_choose_files_to_open (self->window, on_files_chosen, g_object_ref (self));
}

static void
choose_folder (ReveOpener *self)
{
  reve_choose_folder (self->window, _ ("Choose a Class’s Folder"), on_files_chosen,
                      g_object_ref (self));
}

static void
open_uris (ReveOpener *self, GVariant *parameter)
{
  g_autofree const char **uris = g_variant_get_strv (parameter, NULL);
  g_autoslist (GFile) files = NULL;

  for (const char **uri = uris; *uri; uri++)
    files = g_slist_prepend (files, g_file_new_for_uri (*uri));
  if (files)
    reve_opener_open_files (self, files);
}

void
reve_opener_open_in (GtkWidget *window, const GPtrArray *files)
{
  g_auto (GStrv) uris = g_new0 (char *, files->len + 1);

  for (guint i = 0; i < files->len; i++)
    uris[i] = g_file_get_uri (files->pdata[i]);

  gtk_widget_activate_action (window, "class.open", "^as", uris);
}

void
reve_opener_open_text (ReveOpener *self, const char *text)
{
  Request *request = new_request (self);

  request->text = g_bytes_new (text, strlen (text));
  start_reading (request);
}

static void
read_again (ReveOpener *self)
{
  if (!self->shown_text)
    return;

  Request *request = new_request (self);

  request->text = g_bytes_ref (self->shown_text);
  request->options = self->shown_options;

  start_reading (request);
}

static void
forget_list (ReveOpener *self)
{
  g_clear_pointer (&self->shown_text, g_bytes_unref);
}

static void
edit_assignment (ReveOpener *self)
{
  reve_assignment_dialog_present (self->window, self->settings,
                                  reve_game_get_puzzle (reve_session_get_game (self->session)));
}

static void
add_actions (ReveOpener *self)
{
  static const struct {
    const char *name;
    const char *type;
    GCallback activate;
  } entries[] = {
    { "choose", NULL, G_CALLBACK (choose_folder) },
    { "open", "as", G_CALLBACK (open_uris) },
    { "assignment", NULL, G_CALLBACK (edit_assignment) },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++) {
    g_autoptr (GSimpleAction) action =
      g_simple_action_new (entries[i].name, (const GVariantType *) entries[i].type);

    g_signal_connect_object (action, "activate", entries[i].activate, self, G_CONNECT_SWAPPED);
    g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  }

  gtk_widget_insert_action_group (self->window, "class", G_ACTION_GROUP (group));
}

ReveOpener *
reve_opener_new (GtkWindow *window, ReveSession *session, ReveListNote *note)
{
  ReveOpener *self = g_object_new (REVE_TYPE_OPENER, NULL);

  g_set_weak_pointer (&self->window, GTK_WIDGET (window));
  self->session = g_object_ref (session);
  self->note = g_object_ref (note);
  self->settings = reve_settings_new ();
  add_actions (self);
  g_signal_connect_object (self->settings, REVE_ASSIGNMENT_CHANGED, G_CALLBACK (read_again), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (note, "hide", G_CALLBACK (forget_list), self, G_CONNECT_SWAPPED);
  return self;
}

static void
reve_opener_finalize (GObject *object)
{
  ReveOpener *self = REVE_OPENER (object);

  g_cancellable_cancel (self->latest);
  forget_list (self);
  if (self->class_window)
    gtk_window_destroy (GTK_WINDOW (self->class_window));
  g_clear_weak_pointer (&self->class_window);
  g_clear_object (&self->settings);
  g_clear_object (&self->latest);
  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->note);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (reve_opener_parent_class)->finalize (object);
}

static void
reve_opener_class_init (ReveOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = reve_opener_finalize;
}

static void
reve_opener_init (ReveOpener *self)
{
}
