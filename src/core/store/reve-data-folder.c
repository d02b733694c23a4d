#include "core/store/reve-data-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "core/store/reve-file-io.h"
#include "core/store/reve-folder-file.h"
#include "core/store/reve-old-games.h"
#include "core/store/reve-results-file.h"

/* Far longer than a save takes. An instance that holds the lock for longer has been suspended. */
#define LOCK_PATIENCE_US (5 * G_TIME_SPAN_SECOND)
#define LOCK_RETRY_US (5 * G_TIME_SPAN_MILLISECOND)

/* A write that is killed leaves its temporary file, whose name ends in six capitals or digits. */
#define LEFTOVER_PATTERN "\\.(reve|txt|bookmark)\\.[0-9A-Z]{6}$"

struct _ReveDataFolder {
  char *path;
  ReveGameFiles *games;
  ReveResultsFile *results;
};

void
reve_folder_report_free (ReveFolderReport *self)
{
  g_ptr_array_unref (self->games);
  g_clear_pointer (&self->results, reve_results_free);
  g_ptr_array_unref (self->news);
  g_clear_error (&self->error);
  g_free (self);
}

ReveDataFolder *
reve_data_folder_new (const char *path)
{
  ReveDataFolder *self = g_new0 (ReveDataFolder, 1);

  self->path = g_strdup (path);
  self->games = reve_game_files_new (self->path);
  self->results = reve_results_file_new (self->path);
  return self;
}

void
reve_data_folder_free (ReveDataFolder *self)
{
  reve_game_files_free (self->games);
  reve_results_file_free (self->results);
  g_free (self->path);
  g_free (self);
}

/* Keeps other instances from writing between this one's look at a file and its write. Where there
 * is no lock to be had, saving without one is better than not saving. */
static int
lock (ReveDataFolder *self)
{
  g_autofree char *path = g_build_filename (self->path, ".lock", NULL);
  int fd = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  gint64 deadline = g_get_monotonic_time () + LOCK_PATIENCE_US;

  while (fd >= 0 && flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
         g_get_monotonic_time () < deadline)
    g_usleep (LOCK_RETRY_US);

  return fd;
}

static void
unlock (int fd)
{
  if (fd >= 0)
    g_close (fd, NULL);
}

static void
remove_leftovers (ReveDataFolder *self, const char *subfolder)
{
  g_autofree char *folder = g_build_filename (self->path, subfolder, NULL);
  g_auto (GStrv) names = reve_folder_list (folder, LEFTOVER_PATTERN);

  for (GStrv name = names; *name; name++) {
    g_autofree char *path = g_build_filename (folder, *name, NULL);

    g_unlink (path);
  }
}

ReveFolderReport *
reve_data_folder_load (ReveDataFolder *self)
{
  ReveFolderReport report = { .news = g_ptr_array_new_with_free_func (g_free) };
  int fd = lock (self);

  /* Without the lock, one may be the write of an instance that has just made the folder. */
  if (fd >= 0) {
    remove_leftovers (self, NULL);
    remove_leftovers (self, REVE_GAMES_FOLDER);
  }

  reve_game_files_load (self->games, report.news);
  reve_old_games_move_in (self->path, self->games, report.news);
  report.results = reve_results_file_load (self->results, report.news);
  unlock (fd);
  report.games = reve_game_files_list (self->games, FALSE);
  return g_memdup2 (&report, sizeof report);
}

static void
set_game (gpointer name, gpointer game, gpointer files)
{
  reve_game_files_set (files, name, game);
}

ReveFolderReport *
reve_data_folder_save (ReveDataFolder *self, GHashTable *games, const ReveResults *results)
{
  ReveFolderReport report = { .news = g_ptr_array_new_with_free_func (g_free) };

  if (games)
    g_hash_table_foreach (games, set_game, self->games);
  if (results)
    reve_results_file_set (self->results, results);

  reve_make_folder (self->path, &report.error);

  /* The results come first, so that a game is never found won without its stars. Trouble with the
   * one is no reason to lose the other. */
  int fd = lock (self);

  report.has_results =
    reve_results_file_write (self->results, report.news, report.error ? NULL : &report.error);
  reve_game_files_write (self->games, report.error ? NULL : &report.error);
  unlock (fd);

  report.has_no_results = !reve_results_file_exists (self->results);
  report.games = reve_game_files_list (self->games, TRUE);
  report.results = reve_results_file_take_found (self->results);
  return g_memdup2 (&report, sizeof report);
}
