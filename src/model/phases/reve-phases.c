#include "model/phases/reve-phases.h"

#include "core/learn/reve-phase-plan.h"

/* Park, cross and gather of the whole stack. */
#define FIRST_DEPTH 1

struct _RevePhases {
  GObject parent_instance;

  ReveGame *game;

  /* The run of moves that was examined last, and the plan in it, if any. */
  guint run_first;
  guint run_last;
  gboolean has_plan;
  gboolean is_program;
  RevePhasePlan plan;

  gboolean available;
  RevePhasePath path;
  int depth;
  ReveDisks parked;
  RevePegs out_of_use;

  gboolean has_stack;
  ReveCallStack stack;
  GArray *history; /* of ReveCodePlace: where each step since the last seek began */
};

G_DEFINE_FINAL_TYPE (RevePhases, reve_phases, G_TYPE_OBJECT)

enum {
  PROP_AVAILABLE = 1,
  PROP_PATH,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint stepped_signal;

static void
forget_run (RevePhases *self)
{
  self->run_first = self->run_last = 0;
  self->has_plan = FALSE;
  self->path.length = 0;
  reve_recursion_clear (&self->plan.recursion);
}

static gboolean
may_be_planned (const ReveTimeline *timeline, guint index)
{
  ReveAuthor author = reve_timeline_get_author (timeline, index);

  return author == REVE_AUTHOR_SOLVER || author == REVE_AUTHOR_IMPORT;
}

static gboolean
plan_holds_cursor (RevePhases *self)
{
  guint cursor = reve_game_get_cursor (self->game);

  return self->has_plan && cursor >= self->plan.first &&
         (cursor < self->plan.last || self->plan.last == reve_game_get_length (self->game));
}

/* The run at the cursor; or else the last one, which may carry on from the player's moves. */
static void
examine_run (RevePhases *self)
{
  const ReveTimeline *timeline = reve_game_get_timeline (self->game);
  guint length = reve_game_get_length (self->game);
  guint index = reve_game_get_cursor (self->game);

  if (length == 0)
    return;
  if (index == length || reve_timeline_get_author (timeline, index) != REVE_AUTHOR_SOLVER)
    index = length - 1;
  if (!may_be_planned (timeline, index) || (index >= self->run_first && index < self->run_last))
    return;

  forget_run (self);
  reve_timeline_get_run (timeline, index, &self->run_first, &self->run_last);
  if (reve_timeline_get_author (timeline, index) == REVE_AUTHOR_SOLVER)
    self->has_plan = reve_phase_plan_find (timeline, self->run_first, self->run_last, &self->plan);
  else
    self->has_plan = reve_phase_plan_read (timeline, self->run_last, &self->plan);
  self->is_program = self->has_plan && reve_phase_plan_is_program (&self->plan, timeline);
}

/* The moves of the recursion that lie before the cursor. */
static guint64
count_moves (RevePhases *self)
{
  return reve_game_get_cursor (self->game) - self->plan.origin;
}

/* A line that agrees with the cursor stays the current one: many lie between two moves. */
static void
follow_with_stack (RevePhases *self)
{
  gboolean had_stack = self->has_stack;
  ReveTransfer whole = self->plan.recursion.whole;
  ReveRecursion program = { .whole = { whole.disks, whole.from, whole.to, whole.usable } };
  guint64 n_made = count_moves (self);

  self->has_stack = self->available && self->is_program;
  if (!self->has_stack || (had_stack && reve_recursion_equal (&program, &self->stack.recursion) &&
                           n_made == reve_call_stack_count_moves (&self->stack)))
    return;

  g_array_set_size (self->history, 0);
  reve_call_stack_init (&self->stack, whole);
  if (n_made > 0)
    reve_call_stack_seek (&self->stack, n_made);
}

static void
follow_cursor (RevePhases *self)
{
  guint cursor = reve_game_get_cursor (self->game);
  guint64 index = count_moves (self);

  self->path.length = 0;
  self->parked = 0;
  self->out_of_use = 0;
  if (!self->available || index == reve_recursion_get_root (&self->plan.recursion).length)
    return;

  reve_recursion_get_path (&self->plan.recursion, index, &self->path);

  /* Where a plan breaks off, the player is free to take any disk. */
  if (cursor < self->plan.last)
    reve_phase_path_get_parked (&self->path, &self->parked, &self->out_of_use);
}

static void
update (RevePhases *self)
{
  gboolean was_available = self->available;

  if (!plan_holds_cursor (self))
    examine_run (self);

  self->available = plan_holds_cursor (self);
  follow_cursor (self);
  follow_with_stack (self);

  if (self->available != was_available)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AVAILABLE]);
  if (self->available || was_available)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PATH]);
}

static void
on_moves_changed (RevePhases *self, guint index, guint n_removed, guint n_added)
{
  const ReveTimeline *timeline = reve_game_get_timeline (self->game);

  if (self->has_plan && index == self->plan.last && n_added > 0 &&
      reve_timeline_get_author (timeline, index) == REVE_AUTHOR_SOLVER &&
      reve_phase_plan_extend (&self->plan, timeline, index + n_added))
    self->run_last = self->plan.last;
  else
    forget_run (self);
}

static void
on_replaced (RevePhases *self)
{
  forget_run (self);
  self->depth = FIRST_DEPTH;
}

static void
reve_phases_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_AVAILABLE)
    g_value_set_boolean (value, REVE_PHASES (object)->available);
  else
    g_value_set_pointer (value, &REVE_PHASES (object)->path);
}

static void
reve_phases_finalize (GObject *object)
{
  forget_run (REVE_PHASES (object));
  g_array_unref (REVE_PHASES (object)->history);
  g_object_unref (REVE_PHASES (object)->game);

  G_OBJECT_CLASS (reve_phases_parent_class)->finalize (object);
}

static void
reve_phases_class_init (RevePhasesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = reve_phases_get_property;
  object_class->finalize = reve_phases_finalize;

  properties[PROP_AVAILABLE] = g_param_spec_boolean ("available", NULL, NULL, FALSE,
                                                     G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PATH] =
    g_param_spec_pointer ("path", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  stepped_signal = g_signal_new ("stepped", REVE_TYPE_PHASES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
reve_phases_init (RevePhases *self)
{
  self->history = g_array_new (FALSE, FALSE, sizeof (ReveCodePlace));
  self->depth = FIRST_DEPTH;
}

RevePhases *
reve_phases_new (ReveGame *game)
{
  RevePhases *self = g_object_new (REVE_TYPE_PHASES, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moves-changed", G_CALLBACK (on_moves_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return self;
}

gboolean
reve_phases_get_available (RevePhases *self)
{
  return self->available;
}

ReveDisks
reve_phases_get_parked (RevePhases *self)
{
  return self->parked;
}

RevePegs
reve_phases_get_out_of_use (RevePhases *self)
{
  return self->out_of_use;
}

const ReveRecursion *
reve_phases_get_recursion (RevePhases *self)
{
  return self->available && self->has_plan ? &self->plan.recursion : NULL;
}

const ReveCallStack *
reve_phases_get_stack (RevePhases *self)
{
  return self->has_stack ? &self->stack : NULL;
}

const RevePhasePath *
reve_phases_get_path (RevePhases *self)
{
  return &self->path;
}

const RevePhase *
reve_phases_get_current (RevePhases *self)
{
  if (self->path.length == 0)
    return NULL;

  return &self->path.phases[MIN (self->depth, self->path.length - 1)];
}

void
reve_phases_set_depth (RevePhases *self, int depth)
{
  g_return_if_fail (depth >= 0);

  self->depth = depth;
}

static void
seek_move (RevePhases *self, guint64 index)
{
  guint64 first = self->plan.first - self->plan.origin;
  guint64 last = self->plan.last - self->plan.origin;

  if (self->available)
    reve_game_seek (self->game, self->plan.origin + (gint64) CLAMP (index, first, last));
}

void
reve_phases_seek (RevePhases *self, const RevePhase *phase)
{
  seek_move (self, phase->first);
}

static void
finish_phase (RevePhases *self, const RevePhase *phase)
{
  guint64 end = reve_phase_get_end (phase);
  int depth = phase->depth;

  seek_move (self, end);

  /* The next phase is a sibling, or that of an outer phase that has ended too. */
  while (depth > FIRST_DEPTH &&
         (depth >= self->path.length || self->path.phases[depth - 1].first >= end))
    depth--;

  self->depth = MAX (depth, FIRST_DEPTH);
}

void
reve_phases_step (RevePhases *self, ReveStep step)
{
  const RevePhase *current = reve_phases_get_current (self);

  g_return_if_fail (step != REVE_STEP_BACK);

  if (current == NULL)
    return;

  if (step == REVE_STEP_OUT)
    finish_phase (self, &self->path.phases[MAX (current->depth - 1, 0)]);
  else if (step == REVE_STEP_OVER || reve_phase_is_move (current))
    finish_phase (self, current);
  else
    self->depth = current->depth + 1;

  g_signal_emit (self, stepped_signal, 0);
}

static void
bring_cursor_to_line (RevePhases *self)
{
  seek_move (self, reve_call_stack_count_moves (&self->stack));

  /* The timeline may not hold the plan that far. */
  follow_with_stack (self);
  g_signal_emit (self, stepped_signal, 0);
}

static void
remember_place (RevePhases *self)
{
  ReveCodePlace place = reve_call_stack_get_place (&self->stack);

  g_array_append_val (self->history, place);
}

void
reve_phases_step_line (RevePhases *self, ReveStep step)
{
  static void (*const steps[]) (ReveCallStack *) = {
    [REVE_STEP_OVER] = reve_call_stack_step_over,
    [REVE_STEP_INTO] = reve_call_stack_step_into,
    [REVE_STEP_OUT] = reve_call_stack_step_out,
    [REVE_STEP_BACK] = reve_call_stack_step_back,
  };
  guint n_steps = self->history->len;

  if (!self->has_stack || (step != REVE_STEP_BACK && self->stack.n_calls == 0))
    return;

  if (step == REVE_STEP_BACK && n_steps > 0) {
    reve_call_stack_go_to (&self->stack,
                           &g_array_index (self->history, ReveCodePlace, n_steps - 1));
    g_array_set_size (self->history, n_steps - 1);
  } else {
    if (step != REVE_STEP_BACK)
      remember_place (self);
    steps[step](&self->stack);
  }

  bring_cursor_to_line (self);
}

void
reve_phases_restart_call (RevePhases *self, int depth)
{
  if (self->has_stack && depth < self->stack.n_calls) {
    remember_place (self);
    reve_call_stack_restart (&self->stack, depth);
    bring_cursor_to_line (self);
  }
}
