#include "core/store/reve-results-file.h"

#include "core/store/reve-folder-file.h"

#define NAME "records.txt"

/* Where the release that knew only format 1 goes on once it finds a newer records.txt. */
#define OLD_VERSIONS_NAME "records-v1.txt"

struct _ReveResultsFile {
  char *folder;
  ReveFolderFile file;
  guint instance; /* above 1 only because the files before it are off limits */
  ReveResults *ours;
  ReveResults *theirs; /* found in the file after the load */
  gboolean has_found;
  gboolean is_stale;
};

ReveResultsFile *
reve_results_file_new (const char *folder)
{
  ReveResultsFile *self = g_new0 (ReveResultsFile, 1);

  self->folder = g_strdup (folder);
  self->instance = 1;
  self->ours = reve_results_new ();
  self->theirs = reve_results_new ();
  reve_folder_file_init (&self->file, folder, NAME, self->instance);
  return self;
}

void
reve_results_file_free (ReveResultsFile *self)
{
  reve_folder_file_clear (&self->file);
  reve_results_free (self->ours);
  reve_results_free (self->theirs);
  g_free (self->folder);
  g_free (self);
}

static gboolean
parse (gpointer results, GBytes *text, GError **error)
{
  return reve_results_read (results, reve_fields_of (text), error);
}

/* Passes on to the next name for as long as the file is there and off limits. */
static void
read_file (ReveResultsFile *self, ReveResults *results, GPtrArray *news)
{
  ReveFileState state;

  while ((state = reve_folder_file_load (&self->file, parse, results, news)) ==
           REVE_FILE_OFF_LIMITS &&
         g_file_query_exists (self->file.file, NULL)) {
    reve_folder_file_clear (&self->file);
    reve_folder_file_init (&self->file, self->folder, NAME, ++self->instance);
  }

  self->is_stale |= state == REVE_FILE_DAMAGED;
}

static void
take_over (ReveResultsFile *self, guint instance, GPtrArray *news)
{
  g_auto (ReveFolderFile) file = { NULL };

  reve_folder_file_init (&file, self->folder, NAME, instance);
  if (reve_folder_file_load (&file, parse, self->ours, news) == REVE_FILE_OFF_LIMITS || !file.seen)
    return;

  self->is_stale = TRUE;
  if (reve_results_file_write (self, news, NULL))
    reve_folder_file_remove (&file);
}

ReveResults *
reve_results_file_load (ReveResultsFile *self, GArray *instances, GPtrArray *news)
{
  g_auto (ReveFolderFile) old_versions = { NULL };

  read_file (self, self->ours, news);
  reve_folder_file_init (&old_versions, self->folder, OLD_VERSIONS_NAME, 1);
  if (g_file_query_exists (old_versions.file, NULL) &&
      reve_folder_file_load (&old_versions, parse, self->ours, news) == REVE_FILE_DAMAGED) {
    self->is_stale = TRUE;
    reve_folder_file_remove (&old_versions);
  }

  for (guint i = 0; i < instances->len; i++)
    if (g_array_index (instances, guint, i) > self->instance)
      take_over (self, g_array_index (instances, guint, i), news);

  /* If this fails, the next save tries again and says so. */
  if (self->is_stale)
    reve_results_file_write (self, news, NULL);

  return reve_results_copy (self->ours);
}

void
reve_results_file_set (ReveResultsFile *self, const ReveResults *results)
{
  reve_results_free (self->ours);
  self->ours = reve_results_copy (results);
  self->is_stale = TRUE;
}

static void
catch_up (ReveResultsFile *self, GPtrArray *news)
{
  g_autoptr (ReveResults) stored = reve_results_new ();

  read_file (self, stored, news);
  self->has_found |= reve_results_merge (self->theirs, stored);
  self->is_stale |= reve_results_merge (stored, self->ours);
}

gboolean
reve_results_file_write (ReveResultsFile *self, GPtrArray *news, GError **error)
{
  gboolean was_there = self->file.seen != NULL;

  /* A folder that cannot be searched hides the file, and fails any write too. */
  if (!reve_folder_file_is_ours (&self->file) && g_file_query_exists (self->file.file, NULL))
    catch_up (self, news);

  self->is_stale |= was_there && !self->file.seen;
  if (!self->is_stale)
    return TRUE;

  reve_results_merge (self->ours, self->theirs);

  g_autoptr (GBytes) text = reve_results_write (self->ours);

  self->is_stale = !reve_folder_file_write (&self->file, text, error);
  return !self->is_stale;
}

ReveResults *
reve_results_file_take_found (ReveResultsFile *self)
{
  if (!self->has_found)
    return NULL;

  self->has_found = FALSE;
  return reve_results_copy (self->theirs);
}
