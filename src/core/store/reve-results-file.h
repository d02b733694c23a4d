/* The records and stars in the data folder. Every instance of the program writes to the one file,
 * and first merges in whatever another has added to it.
 */
#pragma once

#include "core/store/reve-results.h"

typedef struct _ReveResultsFile ReveResultsFile;

/* Takes the data folder, which must outlive it. */
ReveResultsFile *reve_results_file_new (const char *folder);
void reve_results_file_free (ReveResultsFile *self);

/* Also takes over the files that were written beside records.txt while it was off limits. */
ReveResults *reve_results_file_load (ReveResultsFile *self, GPtrArray *news);

/* What the file should hold, which must include what was loaded. */
void reve_results_file_set (ReveResultsFile *self, const ReveResults *results);

/* Writes the file unless it holds that already. */
gboolean reve_results_file_write (ReveResultsFile *self, GPtrArray *news, GError **error);

/* What other instances have written, or NULL if they have added nothing since the last call. */
ReveResults *reve_results_file_take_found (ReveResultsFile *self);

/* As of the last write. */
gboolean reve_results_file_exists (ReveResultsFile *self);
