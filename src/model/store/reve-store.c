#include "model/store/reve-store.h"

#include "core/store/reve-data-folder.h"
#include "core/store/reve-file-io.h"

/* Gathers a burst of changes into one write, and leaves most of the second to the drive. */
#define SAVE_DELAY_MS 250

/* A player who is only thinking should not keep the drive busy. */
#define CLOCK_SAVE_INTERVAL_MS 5000

typedef enum {
  UNSAVED_PROGRESS = 1 << 0, /* the cursor or the clock */
  UNSAVED_GAME = 1 << 1,
  UNSAVED_PREVIOUS = 1 << 2,
  UNSAVED_RECORDS = 1 << 3,
} Unsaved;

typedef struct {
  ReveRestoredFunc callback;
  gpointer user_data;
} Waiter;

/* A load or a save, and what came of it. */
typedef struct {
  ReveData *data; /* NULL until a load has run */
  GError *error;
  ReveResults *found;
  GPtrArray *news;
} Job;

struct _ReveStore {
  GObject parent_instance;

  ReveSession *session;
  ReveGame *game; /* the session's */
  ReveClock *clock;
  ReveRecords *records;

  ReveDataFolder *folder; /* the worker's alone */
  GThreadPool *worker;    /* one thread, so that jobs keep their order; made on demand */
  GTask *task;            /* of the job whose result is awaited, or NULL */
  GArray *waiters;        /* Waiter; NULL once the game is restored */

  Unsaved unsaved;
  ReveGameState last_saved; /* without its timeline */
  guint save_source;
  gulong records_handler;
  char *trouble;
};

G_DEFINE_FINAL_TYPE (ReveStore, reve_store, G_TYPE_OBJECT)

static guint trouble_changed_signal;

static void
job_free (Job *job)
{
  g_clear_pointer (&job->data, reve_data_free);
  g_clear_error (&job->error);
  g_clear_pointer (&job->found, reve_results_free);
  g_clear_pointer (&job->news, g_ptr_array_unref);
  g_free (job);
}

static void
run_job (gpointer data, gpointer folder)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);

  if (job->data)
    reve_data_folder_save (folder, job->data, &job->error);
  else
    job->data = reve_data_folder_load (folder);

  job->found = reve_data_folder_take_found (folder);
  job->news = reve_data_folder_take_news (folder);
  g_task_return_boolean (task, TRUE);
}

static void
start_job (ReveStore *self, ReveData *data_to_take, GAsyncReadyCallback callback)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  /* A thread of its own: a shared one would wake up again half a second after each job. */
  if (!self->worker)
    self->worker = g_thread_pool_new (run_job, self->folder, 1, TRUE, NULL);

  self->task = g_task_new (NULL, cancellable, callback, self);
  g_task_set_task_data (self->task, g_memdup2 (&(Job){ data_to_take }, sizeof (Job)),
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
  for (guint i = 0; i < job->news->len; i++)
    reve_session_tell (self->session, g_ptr_array_index (job->news, i));
}

static void
wait_for_worker (ReveStore *self)
{
  if (self->worker)
    g_thread_pool_free (g_steal_pointer (&self->worker), FALSE, TRUE);
}

static void
note_saved (ReveStore *self)
{
  self->last_saved = *reve_game_get_state (self->game);
  self->last_saved.timeline = NULL;
  self->last_saved.clock_ms = reve_clock_read_ms (self->clock);
  self->unsaved = 0;
}

static ReveData *
copy_unsaved (ReveStore *self)
{
  ReveData *data = g_new0 (ReveData, 1);
  guint64 clock_ms = reve_clock_read_ms (self->clock);
  const ReveGameState *state = reve_game_get_state (self->game);
  const ReveGameState *previous = reve_game_get_previous (self->game);

  if (self->unsaved & (UNSAVED_GAME | UNSAVED_PREVIOUS) ||
      reve_game_get_length (self->game) < REVE_LONG_GAME)
    data->game = reve_clock_copy_game (self->clock);
  else
    data->bookmark = g_memdup2 (&(ReveBookmark){ state->cursor, clock_ms }, sizeof (ReveBookmark));

  if (self->unsaved & UNSAVED_PREVIOUS && previous)
    data->previous = reve_game_state_copy (previous);
  if (self->unsaved & UNSAVED_RECORDS)
    data->results = reve_results_copy (reve_records_get_results (self->records));

  return data;
}

static void on_saved (GObject *source, GAsyncResult *result, gpointer user_data);

static void
save_if_due (ReveStore *self)
{
  if (!self->unsaved || self->task || self->save_source)
    return;

  start_job (self, copy_unsaved (self), on_saved);
  note_saved (self);
}

/* The folder remembers what it could not write, and tries again with the next change. */
static void
finish_save (ReveStore *self)
{
  g_autoptr (GTask) task = g_object_ref (self->task);
  const Job *job = g_task_get_task_data (task);
  const char *trouble = job->error ? reve_describe_write_error (job->error) : NULL;

  disown_job (self);
  if (job->found) {
    g_signal_handler_block (self->records, self->records_handler);
    reve_records_merge (self->records, job->found);
    g_signal_handler_unblock (self->records, self->records_handler);
  }

  if (g_strcmp0 (trouble, self->trouble) != 0) {
    g_free (self->trouble);
    self->trouble = g_strdup (trouble);
    g_signal_emit (self, trouble_changed_signal, 0);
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
mark_unsaved (ReveStore *self, Unsaved what)
{
  gboolean is_overdue = self->unsaved && self->task;

  self->unsaved |= what;
  if (!self->save_source && !is_overdue)
    self->save_source = g_timeout_add_once (SAVE_DELAY_MS, on_save_delay_over, self);
}

static void
on_replaced (ReveStore *self)
{
  mark_unsaved (self, UNSAVED_GAME | UNSAVED_PREVIOUS);
}

static void
on_moves_changed (ReveStore *self)
{
  mark_unsaved (self, UNSAVED_GAME);
}

/* Making the timeline's next move by hand changes its author, which a bookmark cannot hold. */
static void
on_cursor_moved (ReveStore *self, guint previous_cursor)
{
  if (reve_game_get_cursor (self->game) != previous_cursor + 1)
    return;

  ReveAuthor author =
    reve_timeline_get_author (reve_game_get_timeline (self->game), previous_cursor);

  if (author == REVE_AUTHOR_PLAYER || author == REVE_AUTHOR_HINT)
    mark_unsaved (self, UNSAVED_GAME);
}

static void
on_game_changed (ReveStore *self)
{
  const ReveGameState *state = reve_game_get_state (self->game);
  const ReveGameState *saved = &self->last_saved;
  gboolean same_flags = state->aided == saved->aided && state->won == saved->won &&
                        state->coached == saved->coached &&
                        state->auto_solved == saved->auto_solved;

  mark_unsaved (self, same_flags ? UNSAVED_PROGRESS : UNSAVED_GAME);
}

static void
on_clock_changed (ReveStore *self)
{
  guint64 clock_ms = reve_clock_read_ms (self->clock);

  if (!reve_clock_is_running (self->clock)) {
    if (clock_ms > self->last_saved.clock_ms)
      mark_unsaved (self, UNSAVED_PROGRESS);
  } else if (clock_ms >= self->last_saved.clock_ms + CLOCK_SAVE_INTERVAL_MS) {
    /* On the tick itself: the usual delay would be one more wake-up. */
    self->unsaved |= UNSAVED_PROGRESS;
    save_if_due (self);
  }
}

static void
on_records_changed (ReveStore *self)
{
  mark_unsaved (self, UNSAVED_RECORDS);
}

static gulong
watch (ReveStore *self, gpointer object, const char *signal, GCallback handler)
{
  return g_signal_connect_object (object, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
restore (ReveStore *self, ReveData *data)
{
  /* Each game that comes in makes the one before it the previous one. */
  if (data->previous)
    reve_game_replace (self->game, g_steal_pointer (&data->previous));

  if (data->game)
    reve_game_replace (self->game, g_steal_pointer (&data->game));
  else if (reve_game_get_length (self->game) > 0)
    reve_game_restart (self->game);

  reve_records_merge (self->records, data->results);
  note_saved (self);
  watch (self, self->game, "replaced", G_CALLBACK (on_replaced));
  watch (self, self->game, "branched", G_CALLBACK (on_replaced));
  watch (self, self->game, "moves-changed", G_CALLBACK (on_moves_changed));
  watch (self, self->game, "cursor-moved", G_CALLBACK (on_cursor_moved));
  watch (self, self->game, "changed", G_CALLBACK (on_game_changed));
  watch (self, self->clock, "changed", G_CALLBACK (on_clock_changed));
  self->records_handler =
    watch (self, self->records, "notify::results", G_CALLBACK (on_records_changed));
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
  restore (self, job->data);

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
  self->game = reve_session_get_game (session);
  self->clock = g_object_ref (reve_session_get_clock (session));
  self->records = reve_records_new (session);
  self->folder = reve_data_folder_new (folder ? folder : users_folder);

  start_job (self, NULL, on_loaded);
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

  /* Even a game that has not changed may be gone from the folder, if another instance took it up.
   */
  if (self->trouble || reve_game_get_length (self->game) > 0)
    self->unsaved |= UNSAVED_PROGRESS;

  g_clear_handle_id (&self->save_source, g_source_remove);
  save_if_due (self);
  wait_for_save (self);
}

const char *
reve_store_get_trouble (ReveStore *self)
{
  return self->trouble;
}

ReveSession *
reve_store_get_session (ReveStore *self)
{
  return self->session;
}

ReveClock *
reve_store_get_clock (ReveStore *self)
{
  return self->clock;
}

ReveRecords *
reve_store_get_records (ReveStore *self)
{
  return self->records;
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
  g_clear_object (&self->clock);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (reve_store_parent_class)->finalize (object);
}

static void
reve_store_class_init (ReveStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = reve_store_finalize;

  trouble_changed_signal = g_signal_new ("trouble-changed", REVE_TYPE_STORE, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
reve_store_init (ReveStore *self)
{
  self->waiters = g_array_new (FALSE, FALSE, sizeof (Waiter));
}
