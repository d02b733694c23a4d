#include "ui/play/reve-play-actions.h"

#include "core/generate/reve-day.h"
#include "model/puzzles/reve-starter.h"
#include "ui/play/reve-help-question.h"

static void
undo (ReveSession *session)
{
  reve_game_undo (reve_session_get_game (session));
}

static void
redo (ReveSession *session)
{
  reve_game_redo (reve_session_get_game (session));
}

static void
go_by (ReveSession *session, gint64 n_moves)
{
  ReveGame *game = reve_session_get_game (session);

  reve_game_seek (game, reve_game_get_cursor (game) + n_moves);
}

static void
go_first (ReveSession *session)
{
  go_by (session, -REVE_MAX_MOVES);
}

static void
go_previous (ReveSession *session)
{
  go_by (session, -1);
}

static void
go_next (ReveSession *session)
{
  go_by (session, 1);
}

static void
go_last (ReveSession *session)
{
  go_by (session, REVE_MAX_MOVES);
}

static void
toggle_playback (ReveSession *session)
{
  reve_planner_toggle_playback (reve_session_get_planner (session));
}

static void
hint (ReveSession *session)
{
  reve_planner_stop (reve_session_get_planner (session));
  reve_hint_press (reve_session_get_hint (session));
}

static void
show_better_move (ReveSession *session)
{
  reve_planner_stop (reve_session_get_planner (session));
  reve_hint_show_move (reve_session_get_hint (session));
}

/* And says what to aim for from there. */
static void
go_back_to_par (ReveSession *session)
{
  reve_hint_dismiss (reve_session_get_hint (session));
  reve_game_seek (reve_session_get_game (session), reve_session_check_par (session).last_on_par);
  hint (session);
}

static void
step_technique (ReveSession *session)
{
  reve_session_set_technique_step (session, reve_session_get_technique_step (session) + 1);
}

static void
start_first_level (ReveSession *session)
{
  reve_start_level (session, reve_levels_get_chapter (1, NULL));
}

static void
start_daily (ReveSession *session)
{
  reve_start_daily (session, reve_day_today ());
}

static void
search_longer (ReveSession *session)
{
  reve_coach_set_searching_longer (reve_session_get_coach (session), TRUE);
}

static void
stop (ReveSession *session)
{
  reve_session_stop (session);
}

/* The first gesture with one after the cursor or, failing that, the first of all. */
static gboolean
find_next_mistake (ReveSession *session, guint *move)
{
  ReveCoach *coach = reve_session_get_coach (session);
  ReveGame *game = reve_session_get_game (session);
  const ReveTimeline *timeline = reve_game_get_timeline (game);
  guint next = reve_timeline_get_gesture (timeline, reve_game_get_cursor (game)).last;

  if (!reve_coach_find_mistake (coach, next, move) && !reve_coach_find_mistake (coach, 0, move))
    return FALSE;

  *move = reve_timeline_get_gesture (timeline, *move).first;
  return TRUE;
}

static void
go_to_next_mistake (ReveSession *session)
{
  guint move;

  if (find_next_mistake (session, &move))
    reve_game_seek (reve_session_get_game (session), move);
}

static gboolean
find_first_mistake (ReveSession *session, guint *move)
{
  return reve_session_shows_coaching (session) &&
         reve_coach_find_mistake (reve_session_get_coach (session), 0, move);
}

/* Goes back to the first wasted move, and shows a better one. */
static void
show_detour (ReveSession *session)
{
  guint move;

  if (find_first_mistake (session, &move)) {
    reve_game_seek (reve_session_get_game (session), move);
    show_better_move (session);
  }
}

static void
ask_for_coaching (ReveSession *session)
{
  reve_game_mark_coached (reve_session_get_game (session));
}

static void
restore_previous_game (ReveSession *session)
{
  reve_game_restore_previous (reve_session_get_game (session));
}

static gboolean
has_past (ReveSession *session)
{
  return reve_game_get_cursor (reve_session_get_game (session)) > 0;
}

static gboolean
has_future (ReveSession *session)
{
  ReveGame *game = reve_session_get_game (session);

  return reve_game_get_cursor (game) < reve_game_get_length (game);
}

static gboolean
can_play (ReveSession *session)
{
  return reve_game_get_length (reve_session_get_game (session)) > 0 ||
         reve_planner_is_waiting (reve_session_get_planner (session));
}

static gboolean
is_unsolved (ReveSession *session)
{
  return !reve_game_is_solved (reve_session_get_game (session));
}

static gboolean
can_search_longer (ReveSession *session)
{
  ReveCoach *coach = reve_session_get_coach (session);
  ReveStretch whole = { 0, reve_game_get_length (reve_session_get_game (session)) };

  return !reve_coach_is_searching_longer (coach) &&
         reve_distances_find_unproven (reve_coach_get_distances (coach), TRUE, &whole);
}

static gboolean
has_mistakes (ReveSession *session)
{
  guint move;

  return find_first_mistake (session, &move);
}

static gboolean
withholds_coaching (ReveSession *session)
{
  return reve_game_is_for_stars (reve_session_get_game (session)) &&
         !reve_session_shows_coaching (session);
}

static gboolean
is_level (ReveSession *session)
{
  return reve_session_get_level (session) != NULL;
}

static gboolean
has_previous_game (ReveSession *session)
{
  return reve_game_get_previous (reve_session_get_game (session)) != NULL;
}

static const struct {
  const char *name;
  void (*run) (ReveSession *session); /* NULL for one that has a question to ask */
  gboolean (*is_enabled) (ReveSession *session);
} actions[] = {
  { "undo", undo, has_past },
  { "redo", redo, has_future },
  { "first", go_first, has_past },
  { "previous", go_previous, has_past },
  { "next", go_next, has_future },
  { "last", go_last, has_future },
  { "toggle", toggle_playback, can_play },
  { "hint", hint, is_unsolved },
  { "better-move", show_better_move, is_unsolved },
  { "back-to-par", go_back_to_par, has_past },
  { "solve", NULL, is_unsolved },
  { "technique", step_technique, is_level },
  { "first-level", start_first_level, NULL },
  { "daily", start_daily, NULL },
  { "search-longer", search_longer, can_search_longer },
  { "stop", stop, NULL },
  { "next-mistake", go_to_next_mistake, has_mistakes },
  { "detour", show_detour, has_mistakes },
  { "coach", ask_for_coaching, withholds_coaching },
  { "next-puzzle", reve_start_next_puzzle, NULL },
  { "restart", reve_session_restart, NULL },
  { "previous-game", restore_previous_game, has_previous_game },
  { "one-more-disk", reve_session_add_disk, reve_session_can_add_disk },
};

static void
update_enabled (ReveSession *session, GActionMap *group)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    GAction *action = g_action_map_lookup_action (group, actions[i].name);

    if (actions[i].is_enabled)
      g_simple_action_set_enabled (G_SIMPLE_ACTION (action), actions[i].is_enabled (session));
  }
}

/* The parent owns the actions, and a reference to the session. */
typedef struct {
  GtkWidget *parent;
  ReveSession *session;
} Asker;

static void
solve (const Asker *asker)
{
  reve_ask_to_auto_solve (asker->parent, asker->session);
}

static void
free_asker (gpointer asker, GClosure *closure)
{
  g_free (asker);
}

GSimpleActionGroup *
reve_play_actions_new (ReveSession *session, GtkWidget *parent)
{
  GActionMap *group = G_ACTION_MAP (g_simple_action_group_new ());

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, NULL);

    if (actions[i].run)
      g_signal_connect_object (action, "activate", G_CALLBACK (actions[i].run), session,
                               G_CONNECT_SWAPPED);
    g_action_map_add_action (group, G_ACTION (action));
  }

  g_signal_connect_data (
    g_action_map_lookup_action (group, "solve"), "activate", G_CALLBACK (solve),
    g_memdup2 (&(Asker){ parent, session }, sizeof (Asker)), free_asker, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update_enabled), group, 0);
  update_enabled (session, group);
  return G_SIMPLE_ACTION_GROUP (group);
}
