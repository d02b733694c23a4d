#include "model/puzzles/reve-maker.h"

#include "core/generate/reve-fingerprint.h"
#include "core/generate/reve-levels.h"
#include "core/generate/reve-scramble.h"

static gboolean
is_like_a_level (const RevePuzzle *puzzle)
{
  guint n_levels = 0;
  const ReveLevel *levels = reve_levels_get_all (&n_levels);
  guint64 fingerprint = reve_fingerprint (puzzle);

  for (guint i = 0; i < n_levels; i++)
    if (levels[i].puzzle.start.n_disks == puzzle->start.n_disks &&
        reve_fingerprint (&levels[i].puzzle) == fingerprint)
      return TRUE;

  return FALSE;
}

ReveGraded
reve_make_quick_game (ReveGrade grade, guint32 seed)
{
  ReveGraded graded;

  do
    graded = reve_quick_game (grade, seed++);
  while (is_like_a_level (&graded.puzzle));

  return graded;
}

static void
make_puzzle (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const ReveOrigin *origin = data;
  ReveGraded graded = origin->kind == REVE_ORIGIN_DAILY
                        ? reve_daily_puzzle (origin->id)
                        : reve_make_quick_game (origin->id, reve_scramble_new_seed ());

  g_task_return_pointer (task, g_memdup2 (&graded, sizeof graded), g_free);
}

void
reve_make_puzzle_async (ReveOrigin origin,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&origin, sizeof origin), g_free);
  g_task_run_in_thread (task, make_puzzle);
}

gboolean
reve_make_puzzle_finish (GAsyncResult *result, ReveGraded *graded)
{
  g_autofree ReveGraded *made = g_task_propagate_pointer (G_TASK (result), NULL);

  if (made)
    *graded = *made;

  return made != NULL;
}
