#include "config.h"

#include "model/class/reve-submission.h"

#include <glib/gi18n.h>

#include "core/mark/reve-mark-table.h"

G_DEFINE_FINAL_TYPE (ReveSubmission, reve_submission, G_TYPE_OBJECT)

ReveSubmission *
reve_submission_new (GFile *file, const ReveMarking *marking)
{
  ReveSubmission *self = g_object_new (REVE_TYPE_SUBMISSION, NULL);
  g_autofree char *name = g_file_get_basename (file);

  self->file = g_object_ref (file);
  self->name = reve_make_printable (name);
  self->name_key = g_utf8_collate_key_for_filename (self->name, -1);
  self->status = marking->status;
  self->n_moves = marking->list ? reve_timeline_get_length (marking->list->timeline) : 0;
  self->feedback =
    *marking->feedback ? g_strjoinv (" ", marking->feedback) : g_strdup (marking->verdict);
  self->csv_row = reve_mark_table_format_row (name, marking);
  return self;
}

ReveMarking *
reve_mark_file (ReveMarker *marker,
                GFile *file,
                const ReveListOptions *options,
                GCancellable *cancellable)
{
  GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable);
  GError *error = NULL;

  /* Opening a pipe would wait for ever. */
  if (type == G_FILE_TYPE_DIRECTORY || type == G_FILE_TYPE_SPECIAL)
    return reve_marking_new_failed (g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                                                         type == G_FILE_TYPE_DIRECTORY
                                                           ? _ ("This is a folder, not a move list")
                                                           : _ ("This is not a regular file")));

  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &error);

  return stream ? reve_marker_mark (marker, G_INPUT_STREAM (stream), options, cancellable)
                : reve_marking_new_failed (error);
}

const char *
reve_name_marking_status (ReveMarkingStatus status)
{
  static const char *const names[] = {
    /* Translators: these five say what became of a student's list of moves. */
    NC_ ("marking", "Unreadable"), NC_ ("marking", "Illegal"), NC_ ("marking", "Unfinished"),
    NC_ ("marking", "Too Long"),   NC_ ("marking", "Solved"),
  };

  return g_dpgettext2 (NULL, "marking", names[status]);
}

static void
reve_submission_finalize (GObject *object)
{
  ReveSubmission *self = REVE_SUBMISSION (object);

  g_object_unref (self->file);
  g_free (self->name);
  g_free (self->name_key);
  g_free (self->feedback);
  g_free (self->csv_row);
  G_OBJECT_CLASS (reve_submission_parent_class)->finalize (object);
}

static void
reve_submission_class_init (ReveSubmissionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = reve_submission_finalize;
}

static void
reve_submission_init (ReveSubmission *self)
{
}
