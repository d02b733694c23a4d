#include "core/store/reve-results-file.h"

#include "core/store/reve-folder-file.h"

struct _ReveResultsFile {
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

  self->instance = 1;
  self->ours = reve_results_new ();
  self->theirs = reve_results_new ();
  reve_folder_file_set_name (&self->file, folder, "records.txt");
  return self;
}

void
reve_results_file_free (ReveResultsFile *self)
{
  reve_folder_file_clear (&self->file);
  reve_results_free (self->ours);
  reve_results_free (self->theirs);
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
         REVE_FILE_OFF_LIMITS)
    reve_folder_file_set_name (&self->file, self->file.folder, "records-instance-%u.txt",
                               ++self->instance);

  self->is_stale |= state == REVE_FILE_DAMAGED;
}

static void
take_over (ReveResultsFile *self, const char *name, GPtrArray *news)
{
  g_auto (ReveFolderFile) file = { NULL };

  reve_folder_file_set_name (&file, self->file.folder, "%s", name);
  if (g_str_equal (file.path, self->file.path) ||
      reve_folder_file_load (&file, parse, self->ours, news) == REVE_FILE_OFF_LIMITS)
    return;

  self->is_stale = TRUE;
  if (reve_results_file_write (self, news, NULL))
    reve_folder_file_remove (&file);
}

ReveResults *
reve_results_file_load (ReveResultsFile *self, GPtrArray *news)
{
  g_auto (GStrv) others =
    reve_folder_list (self->file.folder, "^records-(v1|instance-[0-9]+)\\.txt$");

  read_file (self, self->ours, news);
  for (GStrv name = others; *name; name++)
    take_over (self, *name, news);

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
  gboolean was_there = self->file.tag != NULL;

  if (!reve_folder_file_is_ours (&self->file))
    catch_up (self, news);

  self->is_stale |= was_there && !self->file.tag;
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

gboolean
reve_results_file_exists (ReveResultsFile *self)
{
  return self->file.tag != NULL;
}
