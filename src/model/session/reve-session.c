#include "config.h"

#include "model/session/reve-session.h"

#include <glib/gi18n.h>

#include "core/generate/reve-techniques.h"
#include "core/puzzle/reve-frame-stewart.h"

struct _ReveSession {
  GObject parent_instance;

  ReveGame *game;
  ReveClock *clock;
  ReveShelf *shelf;
  ReveWrites *writes;
  GCancellable *awaited_game;
  ReveCoach *coach;
  RevePlayback *playback;
  ReveHint *hint;
  RevePlanner *planner;
  ReveNotices *notices;

  ReveMove bad_move;
  char *bad_move_reason;

  int technique_step;
  char *stack_news; /* the last notice of a new stack */
  gboolean prefers_cheeses;
  gboolean prefers_coaching;
  gboolean prefers_letters;
  gboolean shows_code;
  gboolean game_has_letters;
  gboolean is_presenting;
  gboolean is_replacing;
  gboolean has_branched; /* in a change of the game that is not yet complete */
};

enum {
  PROP_PREFERS_COACHING = 1,
  PROP_PREFERS_LETTERS,
  PROP_PREFERS_LOOK,
  PROP_LOOK,
  PROP_NAMING,
  N_PROPS,
};

enum {
  SIGNAL_CHANGED,
  SIGNAL_NOTICE,
  SIGNAL_RESTARTING,
  SIGNAL_BAD_MOVE_CHANGED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (ReveSession, reve_session, G_TYPE_OBJECT)

static void
emit_changed (ReveSession *self)
{
  if (!self->is_replacing)
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
on_out_of_reach (ReveSession *self)
{
  reve_session_tell (self, _ ("A proof is beyond this computer’s time and memory"));
}

static void
forget_bad_move (ReveSession *self)
{
  if (self->bad_move_reason)
    reve_session_set_bad_move (self, self->bad_move, NULL);
}

static void
set_reason_for_letters (ReveSession *self, gboolean *reason, gboolean holds)
{
  RevePegNaming before = reve_session_get_naming (self);

  *reason = holds;
  if (reve_session_get_naming (self) != before) {
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_NAMING]);
    emit_changed (self);
  }
}

/* The parts hear of a new game one by one, and disagree until the last has. */
static void
on_game_replacing (ReveSession *self)
{
  self->is_replacing = TRUE;
  self->technique_step = REVE_NO_TECHNIQUE;
}

static void
on_game_replaced (ReveSession *self)
{
  self->is_replacing = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LOOK]);
  g_cancellable_cancel (self->awaited_game);
  set_reason_for_letters (self, &self->game_has_letters, FALSE);
  forget_bad_move (self);
  if (reve_session_tells_of_stack (self))
    reve_notices_dismiss (self->notices);
  reve_notices_post_offer (self->notices, NULL);
}

static void
on_cursor_moved (ReveSession *self)
{
  self->technique_step = REVE_NO_TECHNIQUE;
}

static void
on_learned (ReveSession *self, int n_pegs, int n_disks)
{
  g_autofree char *moves = reve_describe_length (reve_frame_stewart_length (n_pegs, n_disks));
  /* Translators: there are at least two disks, and 3 to 8 pegs. %s is like "17 moves". */
  g_autofree char *news = g_strdup_printf (
    ngettext ("New stack: you can now carry %d disk over %d pegs, in %s.",
              "New stack: you can now carry %d disks over %d pegs, in %s.", n_disks),
    n_disks, n_pegs, moves);

  /* One stack is news enough, however quickly they come. */
  reve_notices_dismiss (self->notices);
  if (!self->is_presenting)
    reve_notices_post_message (self->notices, news);
  g_free (self->stack_news);
  self->stack_news = g_steal_pointer (&news);
}

static void
on_game_branched (ReveSession *self)
{
  self->has_branched = TRUE;
}

static void
on_game_changed (ReveSession *self)
{
  /* A game for stars is reviewed out of sight, so that a hint knows at once where par was lost. */
  reve_coach_set_reviewing (self->coach,
                            self->prefers_coaching || reve_game_is_for_stars (self->game));
  if (self->has_branched) {
    self->has_branched = FALSE;
    reve_notices_post_offer (self->notices, _ ("The later moves are kept as the previous game"));
  }
  emit_changed (self);
}

static void
reve_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ReveSession *self = REVE_SESSION (object);
  const ReveLevel *level = reve_session_get_level (self);
  gboolean has_cheeses = self->prefers_cheeses || (level && reve_level_has_cheeses (level));

  if (id == PROP_LOOK)
    g_value_set_static_string (value, has_cheeses ? "cheeses" : "disks");
  else
    g_value_set_uint (value, reve_session_get_naming (self));
}

static void
reve_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ReveSession *self = REVE_SESSION (object);

  if (id == PROP_PREFERS_LETTERS) {
    set_reason_for_letters (self, &self->prefers_letters, g_value_get_boolean (value));
  } else if (id == PROP_PREFERS_LOOK) {
    self->prefers_cheeses = g_strcmp0 (g_value_get_string (value), "cheeses") == 0;
    g_object_notify_by_pspec (object, props[PROP_LOOK]);
  } else {
    self->prefers_coaching = g_value_get_boolean (value);
    on_game_changed (self);
  }
}

static void
reve_session_dispose (GObject *object)
{
  ReveSession *self = REVE_SESSION (object);

  g_clear_object (&self->notices);
  g_clear_object (&self->planner);
  g_clear_object (&self->hint);
  g_clear_object (&self->playback);
  g_clear_object (&self->coach);
  g_cancellable_cancel (self->awaited_game);
  g_clear_object (&self->awaited_game);
  g_clear_object (&self->writes);
  g_clear_object (&self->shelf);
  g_clear_object (&self->clock);
  g_clear_object (&self->game);
  g_clear_pointer (&self->bad_move_reason, g_free);
  g_clear_pointer (&self->stack_news, g_free);

  G_OBJECT_CLASS (reve_session_parent_class)->dispose (object);
}

static void
reve_session_class_init (ReveSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->get_property = reve_session_get_property;
  object_class->set_property = reve_session_set_property;
  object_class->dispose = reve_session_dispose;

  props[PROP_PREFERS_COACHING] = g_param_spec_boolean ("prefers-coaching", NULL, NULL, TRUE,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_PREFERS_LETTERS] = g_param_spec_boolean ("prefers-letters", NULL, NULL, FALSE,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_PREFERS_LOOK] = g_param_spec_string ("prefers-look", NULL, NULL, "disks",
                                                  G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_LOOK] =
    g_param_spec_string ("look", NULL, NULL, "disks", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_NAMING] =
    g_param_spec_uint ("naming", NULL, NULL, REVE_PEGS_NUMBERED, REVE_PEGS_LETTERED,
                       REVE_PEGS_NUMBERED, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_CHANGED] =
    g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_NOTICE] = g_signal_new ("notice", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_RESTARTING] =
    g_signal_new ("restarting", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_BAD_MOVE_CHANGED] =
    g_signal_new ("bad-move-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
reve_session_init (ReveSession *self)
{
  RevePuzzle puzzle = reve_puzzle_classic (REVE_USUAL_PEGS, REVE_USUAL_DISKS);

  self->prefers_coaching = TRUE;
  self->technique_step = REVE_NO_TECHNIQUE;
  self->game = reve_game_new (&puzzle);
  self->clock = reve_clock_new (self->game);
  self->shelf = reve_shelf_new (self->game, self->clock);
  self->writes = reve_writes_new ();
  self->coach = reve_coach_new (self->game);
  self->playback = reve_playback_new (self->game);
  self->hint = reve_hint_new (self->game, self->coach);
  self->planner = reve_planner_new (self->game, self->coach, self->playback);
  self->notices = reve_notices_new ();

  g_signal_connect_object (self->game, "branched", G_CALLBACK (on_game_branched), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->hint, "notify", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->planner, "notify::waiting", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "out-of-reach", G_CALLBACK (on_out_of_reach), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "replacing", G_CALLBACK (on_game_replacing), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "replaced", G_CALLBACK (on_game_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "learned", G_CALLBACK (on_learned), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "moves-changed", G_CALLBACK (forget_bad_move), self,
                           G_CONNECT_SWAPPED);
}

ReveSession *
reve_session_new (void)
{
  return g_object_new (REVE_TYPE_SESSION, NULL);
}

ReveGame *
reve_session_get_game (ReveSession *self)
{
  return self->game;
}

ReveClock *
reve_session_get_clock (ReveSession *self)
{
  return self->clock;
}

ReveShelf *
reve_session_get_shelf (ReveSession *self)
{
  return self->shelf;
}

ReveWrites *
reve_session_get_writes (ReveSession *self)
{
  return self->writes;
}

ReveCoach *
reve_session_get_coach (ReveSession *self)
{
  return self->coach;
}

RevePlayback *
reve_session_get_playback (ReveSession *self)
{
  return self->playback;
}

ReveHint *
reve_session_get_hint (ReveSession *self)
{
  return self->hint;
}

RevePlanner *
reve_session_get_planner (ReveSession *self)
{
  return self->planner;
}

ReveNotices *
reve_session_get_notices (ReveSession *self)
{
  return self->notices;
}

const ReveLevel *
reve_session_get_level (ReveSession *self)
{
  ReveOrigin origin = reve_game_get_state (self->game)->origin;

  return origin.kind == REVE_ORIGIN_LEVEL ? reve_level_find (origin.id) : NULL;
}

int
reve_session_get_technique_step (ReveSession *self)
{
  return self->technique_step;
}

void
reve_session_set_technique_step (ReveSession *self, int step)
{
  const ReveLevel *level = reve_session_get_level (self);

  if (!level || step >= reve_technique_count_steps (reve_level_get_chapter (level)))
    step = REVE_NO_TECHNIQUE;
  if (step == self->technique_step)
    return;

  if (step != REVE_NO_TECHNIQUE) {
    reve_hint_dismiss (self->hint);
    reve_notices_dismiss (self->notices);
  }
  self->technique_step = step;
  emit_changed (self);
}

RevePegNaming
reve_session_get_naming (ReveSession *self)
{
  return self->prefers_letters || self->shows_code || self->game_has_letters ? REVE_PEGS_LETTERED
                                                                             : REVE_PEGS_NUMBERED;
}

void
reve_session_set_shows_code (ReveSession *self, gboolean shows_code)
{
  set_reason_for_letters (self, &self->shows_code, shows_code);
}

void
reve_session_show_letters (ReveSession *self)
{
  set_reason_for_letters (self, &self->game_has_letters, TRUE);
}

gboolean
reve_session_shows_code (ReveSession *self)
{
  return self->shows_code;
}

gboolean
reve_session_shows_coaching (ReveSession *self)
{
  return reve_game_is_for_stars (self->game) ? !reve_game_hides_solution (self->game)
                                             : self->prefers_coaching;
}

ReveParCheck
reve_session_check_par (ReveSession *self)
{
  ReveParCheck check =
    reve_par_check (reve_coach_get_distances (self->coach), reve_game_get_cursor (self->game));

  if (check.verdict != REVE_PAR_POSSIBLE)
    check.last_on_par =
      reve_timeline_get_gesture (reve_game_get_timeline (self->game), check.last_on_par).first;

  return check;
}

void
reve_session_set_presenting (ReveSession *self, gboolean presenting)
{
  self->is_presenting = presenting;
  emit_changed (self);
}

gboolean
reve_session_is_presenting (ReveSession *self)
{
  return self->is_presenting;
}

/* A finished game is kept too, but leaving it is no loss to warn of. */
static void
offer_previous_game (ReveSession *self)
{
  const ReveGameState *previous = reve_game_get_previous (self->game);

  if (!previous->won || !reve_timeline_ends_at_goal (previous->timeline))
    reve_notices_post_offer (self->notices, _ ("Previous game set aside"));
}

void
reve_session_open (ReveSession *self, ReveGameState *state_to_take)
{
  if (reve_game_replace (self->game, state_to_take) && !reve_game_is_for_stars (self->game))
    offer_previous_game (self);

  const ReveLevel *level = reve_session_get_level (self);

  if (level && level == reve_levels_get_chapter (reve_level_get_chapter (level), NULL) &&
      reve_game_get_length (self->game) == 0)
    reve_session_set_technique_step (self, 0);
}

void
reve_session_start (ReveSession *self, const RevePuzzle *puzzle)
{
  reve_session_open (self, reve_game_state_new (puzzle));
}

void
reve_session_restart (ReveSession *self)
{
  g_signal_emit (self, signals[SIGNAL_RESTARTING], 0);
  reve_shelf_abandon (self->shelf);
  if (reve_game_restart (self->game))
    offer_previous_game (self);
}

GCancellable *
reve_session_await_game (ReveSession *self)
{
  g_cancellable_cancel (self->awaited_game);
  g_clear_object (&self->awaited_game);
  self->awaited_game = g_cancellable_new ();
  return self->awaited_game;
}

void
reve_session_add_disk (ReveSession *self)
{
  g_return_if_fail (reve_session_can_add_disk (self));

  const RevePosition *position = reve_game_get_position (self->game);
  RevePuzzle puzzle = reve_puzzle_classic (position->n_pegs, position->n_disks + 1);

  puzzle.rules = reve_game_get_puzzle (self->game)->rules;
  reve_session_start (self, &puzzle);
}

gboolean
reve_session_can_add_disk (ReveSession *self)
{
  const RevePosition *position = reve_game_get_position (self->game);

  return position->n_disks <
         reve_game_max_disks (position->n_pegs, reve_game_get_puzzle (self->game)->rules);
}

gboolean
reve_session_stop (ReveSession *self)
{
  gboolean was_busy =
    reve_planner_is_waiting (self->planner) || self->technique_step != REVE_NO_TECHNIQUE ||
    reve_playback_get_playing (self->playback) || reve_coach_is_searching_longer (self->coach);

  was_busy |= reve_hint_dismiss (self->hint);
  self->technique_step = REVE_NO_TECHNIQUE;
  reve_planner_stop (self->planner);
  reve_coach_set_searching_longer (self->coach, FALSE);
  return was_busy;
}

gboolean
reve_session_tells_of_stack (ReveSession *self)
{
  return self->stack_news &&
         g_strcmp0 (reve_notices_get_message (self->notices), self->stack_news) == 0;
}

void
reve_session_tell (ReveSession *self, const char *text)
{
  reve_notices_post_message (self->notices, text);
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0, text);
}

void
reve_session_set_bad_move (ReveSession *self, ReveMove move, const char *reason)
{
  g_free (self->bad_move_reason);
  self->bad_move = move;
  self->bad_move_reason = g_strdup (reason);
  g_signal_emit (self, signals[SIGNAL_BAD_MOVE_CHANGED], 0);
  emit_changed (self);
}

const char *
reve_session_get_bad_move (ReveSession *self, ReveMove *move)
{
  if (move)
    *move = self->bad_move;

  return self->bad_move_reason;
}
