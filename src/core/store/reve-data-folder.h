/* The folder in which the games, the records and the stars are kept between runs.
 *
 * Whenever the program is killed, every file in it is whole. Nothing that this instance has not
 * read is ever overwritten, so several may share the folder, as on a school's network homes.
 * Everything here blocks, and a folder serves one thread at a time.
 */
#pragma once

#include "core/store/reve-game-files.h"
#include "core/store/reve-results.h"

/* What came of a load or a save. */
typedef struct {
  GPtrArray *games;     /* newest first: after a load all of them, after a save those that failed */
  ReveResults *results; /* those that were loaded or found from other instances, or NULL */
  gboolean has_results; /* after a save, their file holds them all */
  gboolean has_no_results; /* or there is no such file */
  GPtrArray *news;         /* translated sentences about files that could not be used */
  GError *error;
} ReveFolderReport;

void reve_folder_report_free (ReveFolderReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveFolderReport, reve_folder_report_free)

typedef struct _ReveDataFolder ReveDataFolder;

ReveDataFolder *reve_data_folder_new (const char *path);
void reve_data_folder_free (ReveDataFolder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveDataFolder, reve_data_folder_free)

/* Comes before any save, and never fails. */
ReveFolderReport *reve_data_folder_load (ReveDataFolder *self);

/* The games map names to ReveKeptGame, or to NULL for removal. The results include those that were
 * loaded. Either is NULL if it has not changed. It also writes what an earlier save could not. */
ReveFolderReport *
reve_data_folder_save (ReveDataFolder *self, GHashTable *games, const ReveResults *results);
