#include "core/store/reve-kept-game.h"

ReveKeptGame *
reve_kept_game_new (const char *name, ReveGameState *state_to_take)
{
  ReveKeptGame *self = g_atomic_rc_box_new0 (ReveKeptGame);
  const ReveTimeline *timeline = state_to_take->timeline;
  ReveStretch all = { 0, reve_timeline_get_length (timeline) };

  self->name = g_strdup (name);
  self->state = *state_to_take;
  g_free (state_to_take);

  self->has_own_moves =
    reve_timeline_get_footprint (timeline, all).authors >> REVE_AUTHOR_PLAYER & 1;
  return self;
}

ReveKeptGame *
reve_kept_game_vary (ReveKeptGame *self)
{
  ReveKeptGame *copy = g_atomic_rc_box_dup (sizeof *self, self);

  copy->name = g_strdup (self->name);
  copy->original = reve_kept_game_ref (self->original ? self->original : self);
  return copy;
}

ReveKeptGame *
reve_kept_game_ref (ReveKeptGame *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  ReveKeptGame *self = data;

  if (self->original)
    reve_kept_game_unref (self->original);
  else
    reve_timeline_free (self->state.timeline);

  g_free (self->name);
}

void
reve_kept_game_unref (ReveKeptGame *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
reve_kept_game_is_unfinished (const ReveKeptGame *self)
{
  return self->has_own_moves && !self->state.abandoned &&
         !(self->state.won && reve_timeline_ends_at_goal (self->state.timeline));
}

gboolean
reve_kept_game_has_flags_of (const ReveKeptGame *self, const ReveGameState *state)
{
  const ReveGameState *own = &self->state;

  return own->aided == state->aided && own->coached == state->coached &&
         own->hint_moved == state->hint_moved && own->auto_solved == state->auto_solved &&
         own->won == state->won && own->abandoned == state->abandoned;
}

GPtrArray *
reve_kept_games_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) reve_kept_game_unref);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(ReveKeptGame *const *) a)->state.played_at;
  gint64 second = (*(ReveKeptGame *const *) b)->state.played_at;

  return (first < second) - (first > second);
}

void
reve_kept_games_sort_newest_first (GPtrArray *games)
{
  g_ptr_array_sort (games, compare_newest_first);
}
