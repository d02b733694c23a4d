#include "config.h"

#include "model/class/reve-markbook.h"

#include <glib/gi18n.h>

#include "core/mark/reve-mark-table.h"

/* A row that comes into view costs widgets, so they come a few at a time, and after any frame. */
#define ROWS_AT_A_TIME 12
#define COLLECT_MILLISECONDS 8

/* What the worker is given, and what it gives back. */
typedef struct {
  GPtrArray *files;
  GHashTable *readings;
  ReveAssignment assignment;
  GAsyncQueue *rows;
  guint n_files; /* atomic; 0 until it is known */
} Job;

struct _ReveMarkbook {
  GObject parent_instance;

  GPtrArray *files;
  GHashTable
    *readings; /* from GFile to ReveListOptions; replaced and never changed, as jobs share it */
  ReveAssignment assignment;
  GListStore *rows;

  GTask *task;
  guint collect_source;
  char *failure;
};

G_DEFINE_FINAL_TYPE (ReveMarkbook, reve_markbook, G_TYPE_OBJECT)

enum {
  PROP_BUSY = 1,
  PROP_SUMMARY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
job_free (Job *job)
{
  g_ptr_array_unref (job->files);
  g_hash_table_unref (job->readings);
  g_async_queue_unref (job->rows);
  g_free (job);
}

static GHashTable *
readings_new (void)
{
  return g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, g_free);
}

static ReveListOptions
get_options (GHashTable *readings, GFile *file, const ReveAssignment *assignment)
{
  const ReveListOptions *reading = g_hash_table_lookup (readings, file);
  ReveListOptions options = reading ? *reading : (ReveListOptions){ 0 };

  reve_assignment_apply (assignment, &options);
  options.keeps_text = FALSE;
  return options;
}

static void
add_file (GTree *by_name, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *printable = reve_make_printable (name);
  g_autofree char *key = g_utf8_collate_key_for_filename (printable, -1);

  g_tree_insert (by_name, g_strjoin ("\1", key, uri, NULL), g_object_ref (file));
}

static gboolean
add_folder (GTree *by_name, GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
    folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, cancellable, error);
  GFileInfo *info;
  GFile *child;

  while (children && g_file_enumerator_iterate (children, &info, &child, cancellable, error)) {
    if (!info)
      return TRUE;
    if (*g_file_info_get_name (info) != '.')
      add_file (by_name, child);
  }

  return FALSE;
}

static void
mark_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Job *job = task_data;
  g_autoptr (GTree) by_name =
    g_tree_new_full ((GCompareDataFunc) (GCallback) strcmp, NULL, g_free, g_object_unref);
  g_autoptr (ReveMarker) marker = reve_marker_new (job->assignment.requires_shortest);
  gboolean is_folder =
    job->files->len == 1 && g_file_query_file_type (job->files->pdata[0], G_FILE_QUERY_INFO_NONE,
                                                    cancellable) == G_FILE_TYPE_DIRECTORY;
  GError *error = NULL;

  if (is_folder && !add_folder (by_name, job->files->pdata[0], cancellable, &error)) {
    g_task_return_error (task, error);
    return;
  }

  for (guint i = 0; i < job->files->len && !is_folder; i++)
    add_file (by_name, job->files->pdata[i]);

  g_atomic_int_set (&job->n_files, g_tree_nnodes (by_name));
  for (GTreeNode *node = g_tree_node_first (by_name);
       node && !g_cancellable_is_cancelled (cancellable); node = g_tree_node_next (node)) {
    GFile *file = g_tree_node_value (node);
    ReveListOptions options = get_options (job->readings, file, &job->assignment);
    g_autoptr (ReveMarking) marking = reve_mark_file (marker, file, &options, cancellable);

    g_async_queue_push (job->rows, reve_submission_new (file, marking));
  }

  g_task_return_boolean (task, TRUE);
}

static void
stop (ReveMarkbook *self)
{
  if (self->task)
    g_cancellable_cancel (g_task_get_cancellable (self->task));

  g_clear_object (&self->task);
  g_clear_handle_id (&self->collect_source, g_source_remove);
}

static gboolean
collect (gpointer user_data)
{
  ReveMarkbook *self = user_data;
  Job *job = g_task_get_task_data (self->task);
  g_autoptr (GPtrArray) batch = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GError) error = NULL;
  gpointer row;

  while (batch->len < ROWS_AT_A_TIME && (row = g_async_queue_try_pop (job->rows)))
    g_ptr_array_add (batch, row);

  g_list_store_splice (self->rows, g_list_model_get_n_items (G_LIST_MODEL (self->rows)), 0,
                       batch->pdata, batch->len);
  if (g_task_get_completed (self->task) && g_async_queue_length (job->rows) == 0) {
    if (!g_task_propagate_boolean (self->task, &error))
      self->failure = g_utf8_make_valid (error->message, -1);

    stop (self);
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
  }

  if (batch->len > 0 || !self->task)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUMMARY]);

  return G_SOURCE_CONTINUE;
}

static void
start (ReveMarkbook *self)
{
  stop (self);
  g_clear_pointer (&self->failure, g_free);
  g_list_store_remove_all (self->rows);

  if (self->files && reve_assignment_is_stated (&self->assignment)) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    Job *job = g_new (Job, 1);

    *job = (Job){ g_ptr_array_ref (self->files), g_hash_table_ref (self->readings),
                  self->assignment, g_async_queue_new_full (g_object_unref) };
    self->task = g_task_new (NULL, cancellable, NULL, NULL);
    g_task_set_task_data (self->task, job, (GDestroyNotify) job_free);
    g_task_run_in_thread (self->task, mark_in_thread);
    self->collect_source =
      g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, COLLECT_MILLISECONDS, collect, self, NULL);
  }

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUMMARY]);
}

void
reve_markbook_open (ReveMarkbook *self, GPtrArray *files)
{
  g_clear_pointer (&self->files, g_ptr_array_unref);
  g_hash_table_unref (self->readings);
  self->files = g_ptr_array_ref (files);
  self->readings = readings_new ();
  start (self);
}

void
reve_markbook_set_assignment (ReveMarkbook *self, const ReveAssignment *assignment)
{
  self->assignment = *assignment;
  start (self);
}

const ReveAssignment *
reve_markbook_get_assignment (ReveMarkbook *self)
{
  return &self->assignment;
}

GListModel *
reve_markbook_get_rows (ReveMarkbook *self)
{
  return G_LIST_MODEL (self->rows);
}

gboolean
reve_markbook_is_busy (ReveMarkbook *self)
{
  return self->task != NULL;
}

ReveListOptions
reve_markbook_get_options (ReveMarkbook *self, GFile *file)
{
  return get_options (self->readings, file, &self->assignment);
}

static void
copy_reading (gpointer file, gpointer reading, gpointer readings)
{
  g_hash_table_insert (readings, g_object_ref (file),
                       g_memdup2 (reading, sizeof (ReveListOptions)));
}

static gboolean
has_same_file (gconstpointer a, gconstpointer b)
{
  return g_file_equal (((const ReveSubmission *) a)->file, ((const ReveSubmission *) b)->file);
}

void
reve_markbook_revise (ReveMarkbook *self,
                      GFile *file,
                      const ReveListOptions *reading,
                      const ReveMarking *marking)
{
  g_autoptr (ReveSubmission) row = reve_submission_new (file, marking);
  g_autoptr (GHashTable) earlier = g_steal_pointer (&self->readings);
  guint index;

  self->readings = readings_new ();
  g_hash_table_foreach (earlier, copy_reading, self->readings);
  copy_reading (file, (gpointer) reading, self->readings);

  if (!g_list_store_find_with_equal_func (self->rows, row, has_same_file, &index))
    return;

  g_autoptr (ReveSubmission) old = g_list_model_get_item (G_LIST_MODEL (self->rows), index);

  if (!g_str_equal (old->csv_row, row->csv_row)) {
    g_list_store_splice (self->rows, index, 1, (gpointer *) &row, 1);
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUMMARY]);
  }
}

GBytes *
reve_markbook_to_csv (ReveMarkbook *self)
{
  GString *text = g_string_new (REVE_MARK_TABLE_HEADER);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->rows)); i++) {
    g_autoptr (ReveSubmission) row = g_list_model_get_item (G_LIST_MODEL (self->rows), i);

    g_string_append (text, row->csv_row);
  }

  return g_string_free_to_bytes (
    g_string_prepend (text, g_str_is_ascii (text->str) ? "" : "\ufeff"));
}

static char *
summarize (ReveMarkbook *self)
{
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  guint n_solved = 0;

  if (self->task) {
    guint n_files = g_atomic_int_get (&((Job *) g_task_get_task_data (self->task))->n_files);

    return n_rows == 0 ? g_strdup (_ ("Marking…"))
                       : g_strdup_printf (
                           ngettext ("Marked %u of %u file…", "Marked %u of %u files…", n_files),
                           n_rows, n_files);
  }

  if (self->failure || n_rows == 0)
    return g_strdup (self->failure                                   ? self->failure
                     : reve_assignment_is_stated (&self->assignment) ? _ ("The folder is empty")
                                                                     : "");

  for (guint i = 0; i < n_rows; i++) {
    g_autoptr (ReveSubmission) row = g_list_model_get_item (G_LIST_MODEL (self->rows), i);

    n_solved += row->status == REVE_MARKING_SOLVED;
  }

  return g_strdup_printf (ngettext ("%u of %u file solved", "%u of %u files solved", n_rows),
                          n_solved, n_rows);
}

static void
reve_markbook_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BUSY)
    g_value_set_boolean (value, reve_markbook_is_busy (REVE_MARKBOOK (object)));
  else
    g_value_take_string (value, summarize (REVE_MARKBOOK (object)));
}

static void
reve_markbook_finalize (GObject *object)
{
  ReveMarkbook *self = REVE_MARKBOOK (object);

  stop (self);
  g_clear_pointer (&self->files, g_ptr_array_unref);
  g_hash_table_unref (self->readings);
  g_object_unref (self->rows);
  g_free (self->failure);
  G_OBJECT_CLASS (reve_markbook_parent_class)->finalize (object);
}

static void
reve_markbook_class_init (ReveMarkbookClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = reve_markbook_get_property;
  object_class->finalize = reve_markbook_finalize;
  properties[PROP_BUSY] =
    g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SUMMARY] =
    g_param_spec_string ("summary", NULL, NULL, "", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
reve_markbook_init (ReveMarkbook *self)
{
  self->readings = readings_new ();
  self->rows = g_list_store_new (REVE_TYPE_SUBMISSION);
}
