#include "model/keep/reve-shelf.h"

struct _ReveShelf {
  GObject parent_instance;

  ReveGame *game;
  ReveClock *clock;
  GHashTable *games; /* from names to ReveKeptGame */
  char *current;     /* the name of the game on the table */
  char *previous;    /* or NULL */
  gint64 latest;     /* the time of play of the newest game */
  gboolean has_new_moves;

  /* Only while the game is being replaced. */
  const ReveGameState *old_current;
  const ReveGameState *old_previous;
  const char *incoming; /* the name of a kept game */
  gboolean is_abandoned;
  gboolean is_restoring;
};

G_DEFINE_FINAL_TYPE (ReveShelf, reve_shelf, G_TYPE_OBJECT)

static guint stored_signal;
static guint removed_signal;

static ReveKeptGame *
look_up (ReveShelf *self, const char *name)
{
  return name ? g_hash_table_lookup (self->games, name) : NULL;
}

static gboolean
is_open (ReveShelf *self, const char *name)
{
  return g_str_equal (name, self->current) || g_strcmp0 (name, self->previous) == 0;
}

static void
add (ReveShelf *self, ReveKeptGame *game_to_take)
{
  self->latest = MAX (self->latest, game_to_take->state.played_at);
  g_hash_table_replace (self->games, game_to_take->name, game_to_take);
}

static void
store (ReveShelf *self, ReveKeptGame *game_to_take)
{
  add (self, game_to_take);
  g_signal_emit (self, stored_signal, 0, game_to_take);
}

/* The order of the games must hold even if the computer's clock has been set back. */
static void
store_as_newest (ReveShelf *self, ReveKeptGame *game_to_take)
{
  game_to_take->state.played_at = MAX (g_get_real_time (), self->latest + 1);
  store (self, game_to_take);
}

static void
remove_if_spent (ReveShelf *self, const char *name)
{
  ReveKeptGame *game = look_up (self, name);

  if (game && !is_open (self, name) && !reve_kept_game_is_unfinished (game)) {
    g_signal_emit (self, removed_signal, 0, name);
    g_hash_table_remove (self->games, name);
  }
}

static void
store_current (ReveShelf *self, gboolean even_if_unchanged)
{
  ReveKeptGame *old = self->has_new_moves ? NULL : look_up (self, self->current);
  ReveGameState state = *reve_game_get_state (self->game);

  state.clock_ms = reve_clock_read_ms (self->clock);
  state.abandoned = self->is_abandoned;
  self->has_new_moves = FALSE;
  if (!old) {
    store_as_newest (self, reve_kept_game_new (self->current, reve_game_state_copy (&state)));
  } else if (even_if_unchanged || state.cursor != old->state.cursor ||
             state.clock_ms != old->state.clock_ms || !reve_kept_game_has_flags_of (old, &state)) {
    ReveKeptGame *game = reve_kept_game_vary (old);

    state.timeline = old->state.timeline;
    game->state = state;
    store_as_newest (self, game);
  }
}

void
reve_shelf_update (ReveShelf *self)
{
  /* The game that a first launch shows is nobody's until it is played. */
  if (!self->is_restoring && (self->has_new_moves || look_up (self, self->current)))
    store_current (self, FALSE);
}

static void
on_replacing (ReveShelf *self)
{
  reve_shelf_update (self);
  self->is_abandoned = FALSE;
  self->old_current = reve_game_get_state (self->game);
  self->old_previous = reve_game_get_previous (self->game);
}

static void
on_replaced (ReveShelf *self)
{
  g_autofree char *old_current = self->current;
  g_autofree char *old_previous = self->previous;
  const char *name =
    reve_game_get_state (self->game) == self->old_previous ? old_previous : self->incoming;

  self->incoming = NULL;
  self->current = name ? g_strdup (name) : g_uuid_string_random ();
  self->previous = g_strdup (
    reve_game_get_previous (self->game) == self->old_current ? old_current : old_previous);
  if (self->is_restoring)
    return;

  store_current (self, TRUE);
  remove_if_spent (self, old_current);
  remove_if_spent (self, old_previous);
}

static void
on_branched (ReveShelf *self)
{
  g_autofree char *old_previous = self->previous;
  ReveGameState *state = reve_game_state_copy (reve_game_get_previous (self->game));

  state->abandoned = TRUE;
  self->previous = g_uuid_string_random ();
  store_as_newest (self, reve_kept_game_new (self->previous, state));
  remove_if_spent (self, old_previous);
}

static void
on_moves_changed (ReveShelf *self)
{
  self->has_new_moves = TRUE;
}

/* Making the timeline's next move by hand changes its author, and breaks up its group. */
static void
on_cursor_moved (ReveShelf *self, guint from)
{
  const ReveKeptGame *kept = look_up (self, self->current);
  const ReveTimeline *timeline = reve_game_get_timeline (self->game);

  if (!kept || self->has_new_moves || reve_game_get_cursor (self->game) <= from)
    return;

  ReveStretch gesture = reve_timeline_get_gesture (timeline, from);
  ReveStretch kept_gesture = reve_timeline_get_gesture (kept->state.timeline, from);

  self->has_new_moves = gesture.first != kept_gesture.first || gesture.last != kept_gesture.last ||
                        reve_timeline_get_author (timeline, from) !=
                          reve_timeline_get_author (kept->state.timeline, from);
}

void
reve_shelf_abandon (ReveShelf *self)
{
  self->is_abandoned = TRUE;
}

gboolean
reve_shelf_is_on_table (ReveShelf *self, const ReveKeptGame *game)
{
  return g_str_equal (game->name, self->current);
}

void
reve_shelf_resume (ReveShelf *self, ReveKeptGame *game)
{
  if (g_strcmp0 (game->name, self->previous) == 0) {
    reve_game_restore_previous (self->game);
  } else if (!reve_shelf_is_on_table (self, game)) {
    self->incoming = game->name;
    reve_game_replace (self->game, reve_game_state_copy (&game->state));
  }
}

void
reve_shelf_restore (ReveShelf *self, GPtrArray *games)
{
  reve_shelf_update (self);
  for (guint i = 0; i < games->len; i++)
    add (self, reve_kept_game_ref (games->pdata[i]));

  /* Each game that comes in makes the one before it the previous one. */
  self->is_restoring = TRUE;
  for (guint i = MIN (games->len, 2); i > 0; i--)
    reve_shelf_resume (self, games->pdata[i - 1]);
  self->is_restoring = FALSE;
}

static gboolean
is_beginning_of (const ReveKeptGame *game, const ReveKeptGame *other)
{
  const ReveTimeline *first = game->state.timeline;
  const ReveTimeline *second = other->state.timeline;
  guint length = reve_timeline_get_length (first);
  gboolean is_same =
    length <= reve_timeline_get_length (second) &&
    reve_puzzle_equal (reve_timeline_get_puzzle (first), reve_timeline_get_puzzle (second));

  for (guint i = 0; i < length && is_same; i++)
    is_same =
      reve_move_equal (reve_timeline_get_move (first, i), reve_timeline_get_move (second, i));

  return is_same;
}

/* A game that has gone on in two places becomes two games. The second name follows from the first,
 * so that the next import finds it. */
static gboolean
import_game (ReveShelf *self, ReveKeptGame *game)
{
  g_autoptr (GString) name = g_string_new (game->name);

  for (ReveKeptGame *ours; (ours = look_up (self, name->str)); g_string_append_c (name, 'x')) {
    if (is_beginning_of (game, ours))
      return FALSE;
    if (is_beginning_of (ours, game) && !is_open (self, ours->name))
      break;
  }

  ReveKeptGame *copy = reve_kept_game_vary (game);

  g_free (copy->name);
  copy->name = g_strdup (name->str);
  store (self, copy);
  return TRUE;
}

guint
reve_shelf_import (ReveShelf *self, GPtrArray *games)
{
  guint n_new = 0;

  reve_shelf_update (self);
  for (guint i = 0; i < games->len; i++)
    n_new += import_game (self, games->pdata[i]);

  /* The next launch restores the newest two, which must be the two that are open. */
  if (n_new > 0 && look_up (self, self->previous))
    store_as_newest (self, reve_kept_game_vary (look_up (self, self->previous)));
  if (n_new > 0)
    store_current (self, TRUE);

  return n_new;
}

GPtrArray *
reve_shelf_list_unfinished (ReveShelf *self)
{
  GPtrArray *games = reve_kept_games_new ();
  GHashTableIter iter;
  gpointer game;

  g_hash_table_iter_init (&iter, self->games);
  while (g_hash_table_iter_next (&iter, NULL, &game))
    if (reve_kept_game_is_unfinished (game))
      g_ptr_array_add (games, reve_kept_game_ref (game));

  reve_kept_games_sort_newest_first (games);
  return games;
}

ReveKeptGame *
reve_shelf_find (ReveShelf *self, ReveOrigin origin)
{
  ReveKeptGame *newest = NULL;
  GHashTableIter iter;
  ReveKeptGame *game;

  if (origin.kind != REVE_ORIGIN_LEVEL && origin.kind != REVE_ORIGIN_DAILY)
    return NULL;

  g_hash_table_iter_init (&iter, self->games);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &game))
    if (game->state.origin.kind == origin.kind && game->state.origin.id == origin.id &&
        reve_kept_game_is_unfinished (game) &&
        (!newest || game->state.played_at > newest->state.played_at))
      newest = game;

  return newest;
}

void
reve_shelf_discard (ReveShelf *self, ReveKeptGame *game)
{
  g_autofree char *name = g_strdup (game->name);
  ReveKeptGame *abandoned = reve_kept_game_vary (game);

  abandoned->state.abandoned = TRUE;
  store (self, abandoned);
  remove_if_spent (self, name);
}

void
reve_shelf_put_back (ReveShelf *self, ReveKeptGame *game)
{
  const ReveKeptGame *ours = look_up (self, game->name);

  /* As the previous game, it may have been played on since. */
  if (!ours || ours->state.played_at == game->state.played_at)
    store (self, reve_kept_game_ref (game));
}

ReveShelf *
reve_shelf_new (ReveGame *game, ReveClock *clock)
{
  ReveShelf *self = g_object_new (REVE_TYPE_SHELF, NULL);

  self->game = g_object_ref (game);
  self->clock = g_object_ref (clock);
  g_signal_connect_object (game, "replacing", G_CALLBACK (on_replacing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "branched", G_CALLBACK (on_branched), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moves-changed", G_CALLBACK (on_moves_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
reve_shelf_finalize (GObject *object)
{
  ReveShelf *self = REVE_SHELF (object);

  g_hash_table_unref (self->games);
  g_free (self->current);
  g_free (self->previous);
  g_object_unref (self->clock);
  g_object_unref (self->game);
  G_OBJECT_CLASS (reve_shelf_parent_class)->finalize (object);
}

static void
reve_shelf_class_init (ReveShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = reve_shelf_finalize;

  stored_signal = g_signal_new ("stored", REVE_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
  removed_signal = g_signal_new ("removed", REVE_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
reve_shelf_init (ReveShelf *self)
{
  self->current = g_uuid_string_random ();
  self->games =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) reve_kept_game_unref);
}
