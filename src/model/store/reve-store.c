#include "config.h"

#include "model/store/reve-store.h"

#include <glib/gi18n.h>

#include "core/store/reve-data-folder.h"
#include "core/store/reve-file-io.h"

/* Gathers a burst of changes into one write, and leaves most of the second to the drive. */
#define SAVE_DELAY_MS 250

/* A player who is only thinking should not keep the drive busy. */
#define CLOCK_SAVE_INTERVAL_MS 5000

typedef struct {
  ReveRestoredFunc callback;
  gpointer user_data;
} Waiter;

/* A load, if it has no games, or else a save. */
typedef struct {
  GHashTable *games;
  ReveResults *results; /* NULL if they have not changed */
  ReveFolderReport *report;
} Job;

struct _ReveStore {
  GObject parent_instance;

  ReveSession *session;
  ReveShelf *shelf; /* the session's */
  ReveRecords *records;

  ReveDataFolder *folder; /* the worker's alone */
  GThreadPool *worker;    /* one thread, so that jobs keep their order; made on demand */
  GTask *task;            /* of the job whose result is awaited, or NULL */
  GArray *waiters;        /* Waiter; NULL once the game is restored */

  gboolean is_due;
  GHashTable *new_games; /* for the next save */
  gboolean has_new_results;
  guint64 saved_clock_ms;
  guint save_source;

  char *trouble;
  guint n_unsaved_games;
  ReveResults *saved_results;
};

G_DEFINE_FINAL_TYPE (ReveStore, reve_store, G_TYPE_OBJECT)

static void
unref_game (gpointer game)
{
  if (game)
    reve_kept_game_unref (game);
}

static GHashTable *
new_game_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, unref_game);
}

static void
job_free (Job *job)
{
  g_clear_pointer (&job->games, g_hash_table_unref);
  g_clear_pointer (&job->results, reve_results_free);
  reve_folder_report_free (job->report);
  g_free (job);
}

static void
run_job (gpointer data, gpointer folder)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);

  job->report = job->games ? reve_data_folder_save (folder, job->games, job->results)
                           : reve_data_folder_load (folder);
  g_task_return_boolean (task, TRUE);
}

static void
start_job (ReveStore *self, Job job_to_take, GAsyncReadyCallback callback)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  /* A thread of its own: a shared one would wake up again half a second after each job. */
  if (!self->worker)
    self->worker = g_thread_pool_new (run_job, self->folder, 1, TRUE, NULL);

  self->task = g_task_new (NULL, cancellable, callback, self);
  g_task_set_task_data (self->task, g_memdup2 (&job_to_take, sizeof (Job)),
                        (GDestroyNotify) job_free);
  g_thread_pool_push (self->worker, g_object_ref (self->task), NULL);
}

/* The job still runs, but its callback must not touch the store. */
static void
disown_job (ReveStore *self)
{
  if (self->task)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
}

static gboolean
is_disowned (GAsyncResult *result)
{
  return g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result)));
}

static void
tell_news (ReveStore *self, const Job *job)
{
  for (guint i = 0; i < job->report->news->len; i++)
    reve_session_tell (self->session, g_ptr_array_index (job->report->news, i));
}

static void
wait_for_worker (ReveStore *self)
{
  if (self->worker)
    g_thread_pool_free (g_steal_pointer (&self->worker), FALSE, TRUE);
}

static void on_saved (GObject *source, GAsyncResult *result, gpointer user_data);

static void
save_now (ReveStore *self, gboolean even_if_unchanged)
{
  self->is_due = TRUE;
  reve_shelf_update (self->shelf);
  g_clear_handle_id (&self->save_source, g_source_remove);
  self->is_due = FALSE;
  self->saved_clock_ms = reve_clock_read_ms (reve_session_get_clock (self->session));
  if (g_hash_table_size (self->new_games) == 0 && !self->has_new_results && !even_if_unchanged)
    return;

  Job job = { self->new_games };

  if (self->has_new_results || self->trouble)
    job.results = reve_results_copy (reve_records_get_results (self->records));

  self->new_games = new_game_table ();
  self->has_new_results = FALSE;
  start_job (self, job, on_saved);
}

static void
save_if_due (ReveStore *self)
{
  if (self->is_due && !self->task && !self->save_source)
    save_now (self, self->trouble != NULL);
}

static void
take_in_results (ReveStore *self, const ReveResults *found)
{
  gboolean had_new_results = self->has_new_results;

  reve_results_merge (self->saved_results, found);
  reve_records_merge (self->records, found);
  self->has_new_results = had_new_results;
}

/* The folder remembers what it could not write, and tries again with the next change. */
static void
finish_save (ReveStore *self)
{
  g_autoptr (GTask) task = g_object_ref (self->task);
  const Job *job = g_task_get_task_data (task);
  const ReveFolderReport *report = job->report;
  const char *trouble = report->error ? reve_describe_write_error (report->error) : NULL;

  disown_job (self);
  if (report->has_no_results) {
    reve_results_free (self->saved_results);
    self->saved_results = reve_results_new ();
  }

  if (report->results)
    take_in_results (self, report->results);
  if (report->has_results && job->results)
    reve_results_merge (self->saved_results, job->results);

  self->n_unsaved_games = 0;
  for (guint i = 0; i < report->games->len; i++)
    self->n_unsaved_games += reve_kept_game_is_unfinished (report->games->pdata[i]);

  if (g_strcmp0 (trouble, self->trouble) != 0) {
    g_free (self->trouble);
    self->trouble = g_strdup (trouble);
    g_object_notify (G_OBJECT (self), "trouble");
  }

  tell_news (self, job);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer self)
{
  if (is_disowned (result))
    return;

  finish_save (self);
  save_if_due (self);
}

static void
on_save_delay_over (gpointer user_data)
{
  ReveStore *self = user_data;

  self->save_source = 0;
  save_if_due (self);
}

static void
schedule_save (ReveStore *self)
{
  if (!self->is_due)
    self->save_source = g_timeout_add_once (SAVE_DELAY_MS, on_save_delay_over, self);

  self->is_due = TRUE;
}

static void
on_stored (ReveStore *self, ReveKeptGame *game)
{
  g_hash_table_insert (self->new_games, g_strdup (game->name), reve_kept_game_ref (game));
  schedule_save (self);
}

static void
on_removed (ReveStore *self, const char *name)
{
  g_hash_table_insert (self->new_games, g_strdup (name), NULL);
  schedule_save (self);
}

static void
on_clock_changed (ReveStore *self, GParamSpec *pspec, ReveClock *clock)
{
  guint64 clock_ms = reve_clock_read_ms (clock);

  if (!reve_clock_is_running (clock)) {
    if (clock_ms > self->saved_clock_ms)
      schedule_save (self);
  } else if (clock_ms >= self->saved_clock_ms + CLOCK_SAVE_INTERVAL_MS) {
    /* On the tick itself: the usual delay would be one more wake-up. */
    self->is_due = TRUE;
    save_if_due (self);
  }
}

static void
on_results_changed (ReveStore *self)
{
  self->has_new_results = TRUE;
  schedule_save (self);
}

static void
watch (ReveStore *self, gpointer object, const char *signal, GCallback handler)
{
  g_signal_connect_object (object, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
restore (ReveStore *self, const ReveFolderReport *report)
{
  ReveClock *clock = reve_session_get_clock (self->session);

  watch (self, self->shelf, "stored", G_CALLBACK (on_stored));
  watch (self, self->shelf, "removed", G_CALLBACK (on_removed));
  reve_shelf_restore (self->shelf, report->games);
  take_in_results (self, report->results);
  self->saved_clock_ms = reve_clock_read_ms (clock);
  watch (self, reve_session_get_game (self->session), "changed", G_CALLBACK (schedule_save));
  watch (self, clock, "notify::time", G_CALLBACK (on_clock_changed));
  watch (self, self->records, "notify::results", G_CALLBACK (on_results_changed));
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  if (is_disowned (result))
    return;

  g_autoptr (ReveStore) self = g_object_ref (user_data);
  g_autoptr (GArray) waiters = g_steal_pointer (&self->waiters);
  const Job *job = g_task_get_task_data (G_TASK (result));

  g_clear_object (&self->task);
  restore (self, job->report);

  for (guint i = 0; i < waiters->len; i++) {
    Waiter waiter = g_array_index (waiters, Waiter, i);

    waiter.callback (waiter.user_data);
  }

  tell_news (self, job);
}

ReveStore *
reve_store_new (ReveSession *session, const char *folder)
{
  ReveStore *self = g_object_new (REVE_TYPE_STORE, NULL);
  g_autofree char *users_folder = g_build_filename (g_get_user_data_dir (), "reve", NULL);

  self->session = g_object_ref (session);
  self->shelf = reve_session_get_shelf (session);
  self->records = reve_records_new (session);
  self->folder = reve_data_folder_new (folder ? folder : users_folder);

  start_job (self, (Job){ NULL }, on_loaded);
  return self;
}

void
reve_store_when_restored (ReveStore *self, ReveRestoredFunc callback, gpointer user_data)
{
  Waiter waiter = { callback, user_data };

  if (self->waiters)
    g_array_append_val (self->waiters, waiter);
  else
    callback (user_data);
}

static void
wait_for_save (ReveStore *self)
{
  wait_for_worker (self);
  if (self->task)
    finish_save (self);
}

void
reve_store_flush (ReveStore *self)
{
  if (self->waiters)
    return;

  wait_for_save (self);

  /* Even what has not changed may be gone, if the folder has been deleted. */
  g_autoptr (ReveProgress) progress = reve_store_copy_progress (self);

  save_now (self, self->trouble || progress->games->len + progress->results->records->len > 0);
  wait_for_save (self);
}

const char *
reve_store_get_trouble (ReveStore *self)
{
  return self->trouble;
}

static guint
count_stars (const ReveResults *results)
{
  guint n_stars = 0;

  for (guint i = 0; i < results->stars->len; i++)
    n_stars += g_array_index (results->stars, ReveFinish, i).n_stars;

  return n_stars;
}

GStrv
reve_store_list_losses (ReveStore *self)
{
  const ReveResults *results = reve_records_get_results (self->records);
  g_autoptr (ReveResults) saved = reve_results_copy (self->saved_results);
  g_autoptr (GStrvBuilder) losses = g_strv_builder_new ();
  guint n_stars = count_stars (results) - count_stars (saved);
  guint n_games = self->n_unsaved_games;
  g_autofree char *stars = g_strdup_printf (ngettext ("%u star", "%u stars", n_stars), n_stars);
  g_autofree char *games =
    g_strdup_printf (ngettext ("%u unfinished game", "%u unfinished games", n_games), n_games);

  if (n_stars > 0)
    g_strv_builder_add (losses, stars);
  if (reve_record_book_merge (saved->records, results->records))
    g_strv_builder_add (losses, _ ("New records"));
  if (reve_learned_stacks_merge (&saved->stacks, &results->stacks))
    g_strv_builder_add (losses, _ ("Newly learned stacks"));
  if (n_games > 0)
    g_strv_builder_add (losses, games);

  return g_strv_builder_end (losses);
}

ReveProgress *
reve_store_copy_progress (ReveStore *self)
{
  reve_shelf_update (self->shelf);

  ReveProgress progress = { reve_shelf_list_unfinished (self->shelf),
                            reve_results_copy (reve_records_get_results (self->records)) };

  return g_memdup2 (&progress, sizeof progress);
}

gboolean
reve_store_import (ReveStore *self, const ReveProgress *progress)
{
  gboolean has_new_games = reve_shelf_import (self->shelf, progress->games) > 0;
  gboolean has_new_results = reve_records_merge (self->records, progress->results);

  g_signal_emit_by_name (self, "imported");
  return has_new_games || has_new_results;
}

ReveSession *
reve_store_get_session (ReveStore *self)
{
  return self->session;
}

ReveRecords *
reve_store_get_records (ReveStore *self)
{
  return self->records;
}

static void
reve_store_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, REVE_STORE (object)->trouble);
}

static void
reve_store_finalize (GObject *object)
{
  ReveStore *self = REVE_STORE (object);

  disown_job (self);
  wait_for_worker (self);
  g_clear_handle_id (&self->save_source, g_source_remove);
  g_free (self->trouble);
  g_clear_pointer (&self->waiters, g_array_unref);
  g_clear_pointer (&self->folder, reve_data_folder_free);
  g_clear_object (&self->records);
  g_hash_table_unref (self->new_games);
  reve_results_free (self->saved_results);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (reve_store_parent_class)->finalize (object);
}

static void
reve_store_class_init (ReveStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = reve_store_finalize;
  G_OBJECT_CLASS (klass)->get_property = reve_store_get_property;
  g_object_class_install_property (
    G_OBJECT_CLASS (klass), 1, g_param_spec_string ("trouble", NULL, NULL, NULL, G_PARAM_READABLE));
  g_signal_new ("imported", REVE_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
reve_store_init (ReveStore *self)
{
  self->waiters = g_array_new (FALSE, FALSE, sizeof (Waiter));
  self->new_games = new_game_table ();
  self->saved_results = reve_results_new ();
}
