#include "model/puzzles/reve-progress.h"

#include "core/generate/reve-day.h"

int
reve_progress_get_stars (ReveRecords *records, const ReveLevel *level)
{
  return reve_records_get_stars (records, (ReveOrigin){ REVE_ORIGIN_LEVEL, level->id });
}

gboolean
reve_progress_has_begun (ReveRecords *records)
{
  int n_possible = 0;

  return reve_progress_count_stars (records, 0, &n_possible) > 0;
}

int
reve_progress_count_stars (ReveRecords *records, int chapter, int *n_possible)
{
  guint n_levels = 0;
  const ReveLevel *levels = reve_levels_get_all (&n_levels);
  int n_stars = 0;

  *n_possible = 0;
  for (guint i = 0; i < n_levels; i++) {
    if (chapter == 0 || reve_level_get_chapter (&levels[i]) == chapter) {
      n_stars += reve_progress_get_stars (records, &levels[i]);
      *n_possible += REVE_MAX_STARS;
    }
  }

  return n_stars;
}

GPtrArray *
reve_progress_list_other_games (ReveShelf *shelf)
{
  g_autoptr (GPtrArray) games = reve_shelf_list_unfinished (shelf);
  g_autoptr (GHashTable) resumed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *others = reve_kept_games_new ();
  guint32 today = reve_day_today ();

  for (guint i = 0; i < games->len; i++) {
    ReveKeptGame *game = games->pdata[i];
    ReveOrigin origin = game->state.origin;
    gboolean has_place = origin.kind == REVE_ORIGIN_LEVEL
                           ? reve_level_find (origin.id) != NULL
                           : origin.kind == REVE_ORIGIN_DAILY && origin.id <= today;
    gboolean is_resumed =
      has_place && g_hash_table_add (resumed, g_strdup_printf ("%d %u", origin.kind, origin.id));

    if (!is_resumed && !reve_shelf_is_on_table (shelf, game))
      g_ptr_array_add (others, reve_kept_game_ref (game));
  }

  return others;
}

/* Goes round to the first level after the last. */
static const ReveLevel *
find_with_fewer (ReveRecords *records, const ReveLevel *first, int n_stars)
{
  guint n_levels = 0;
  const ReveLevel *levels = reve_levels_get_all (&n_levels);
  gsize offset = first ? first - levels : 0;

  for (guint i = 0; i < n_levels; i++) {
    const ReveLevel *level = &levels[(offset + i) % n_levels];

    if (reve_progress_get_stars (records, level) < n_stars)
      return level;
  }

  return NULL;
}

const ReveLevel *
reve_progress_find_next (ReveRecords *records, ReveOrigin on_the_table)
{
  const ReveLevel *first =
    on_the_table.kind == REVE_ORIGIN_LEVEL ? reve_level_find (on_the_table.id) : NULL;
  const ReveLevel *unsolved = find_with_fewer (records, first, 1);

  return unsolved ? unsolved : find_with_fewer (records, first, REVE_MAX_STARS);
}
