/* One student's file and its marks: a row of the table. It never changes, and keeps none of the
 * moves, so any thread may make one and a class may have thousands.
 */
#pragma once

#include "core/mark/reve-marker.h"

#define REVE_TYPE_SUBMISSION (reve_submission_get_type ())

G_DECLARE_FINAL_TYPE (ReveSubmission, reve_submission, REVE, SUBMISSION, GObject)

struct _ReveSubmission {
  GObject parent_instance;

  GFile *file;
  char *name;     /* valid UTF-8 on one line */
  char *name_key; /* for sorting with strcmp() */
  ReveMarkingStatus status;
  guint n_moves;  /* the legal ones */
  char *feedback; /* or the verdict, where there is none */
  char *csv_row;
};

ReveSubmission *reve_submission_new (GFile *file, const ReveMarking *marking);

/* Whatever the file is, there is a marking. It blocks, so it belongs in a worker thread. */
ReveMarking *reve_mark_file (ReveMarker *marker,
                             GFile *file,
                             const ReveListOptions *options,
                             GCancellable *cancellable);

/* "Illegal" */
const char *reve_name_marking_status (ReveMarkingStatus status);
