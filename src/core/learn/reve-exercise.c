#include "core/learn/reve-exercise.h"

#include "core/puzzle/reve-frame-stewart.h"
#include "core/puzzle/reve-words.h"

/* Calls that have missed the base case run on to here, so that the stack shows where they go. */
#define FEWEST_DISKS (-2)

ReveExercise
reve_exercise_blank (int n_pegs)
{
  ReveExercise self = { .n_pegs = n_pegs };

  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++)
    for (int i = 0; i < REVE_EXERCISE_MAX_ARGUMENTS; i++)
      self.arguments[stage][i] = REVE_BLANK;

  return self;
}

ReveExercise
reve_exercise_answer (int n_pegs)
{
  enum {
    SOURCE = REVE_PARAMETER_SOURCE,
    TARGET = REVE_PARAMETER_TARGET,
    PARK = REVE_PARAMETER_PARK,
    SPARE = REVE_PARAMETER_SPARE,
  };
  static const ReveExercise answers[] = {
    { 3,
      TRUE,
      { [REVE_STAGE_PARK] = { REVE_SIZE_ALL_BUT_ONE, SOURCE, PARK, TARGET },
        [REVE_STAGE_GATHER] = { REVE_SIZE_ALL_BUT_ONE, PARK, TARGET, SOURCE } } },
    { 4,
      TRUE,
      { [REVE_STAGE_PARK] = { REVE_SIZE_SPLIT, SOURCE, PARK, SPARE, TARGET },
        [REVE_STAGE_CROSS] = { REVE_SIZE_REST, SOURCE, TARGET, SPARE },
        [REVE_STAGE_GATHER] = { REVE_SIZE_SPLIT, PARK, TARGET, SOURCE, SPARE } } },
  };

  return answers[n_pegs - 3];
}

int
reve_exercise_count_arguments (int n_pegs, ReveStage stage)
{
  if (stage != REVE_STAGE_CROSS)
    return 1 + n_pegs;

  return n_pegs == 3 ? 0 : n_pegs;
}

const char *const *
reve_exercise_get_choices (int n_pegs, int argument)
{
  static const char *const sizes[][6] = {
    { "n", "n - 1", "n - 2" },
    { "n", "n - 1", "n - 2", "k", "n - k" },
  };

  if (argument == 0)
    return sizes[n_pegs - 3];

  return reve_function_get_parameters (n_pegs == 3 ? REVE_FUNCTION_HANOI : REVE_FUNCTION_REVE);
}

/* Whether a call takes these disks between these pegs, with each other usable peg as a spare. */
static gboolean
call_is (const ReveExercise *self, ReveStage stage, int size, int from, int to, RevePegs usable)
{
  const int *arguments = self->arguments[stage];
  RevePegs passed = 0;

  for (int i = 1; i < reve_exercise_count_arguments (self->n_pegs, stage); i++)
    passed |= 1U << arguments[i];

  return arguments[0] == size && arguments[1] == from && arguments[2] == to && passed == usable;
}

ReveStage
reve_exercise_find_wrong_call (const ReveExercise *self)
{
  int parked = reve_exercise_answer (self->n_pegs).arguments[REVE_STAGE_PARK][0];
  int parking_peg = self->arguments[REVE_STAGE_PARK][1 + REVE_PARAMETER_TARGET];
  RevePegs all = reve_pegs_first (self->n_pegs);

  if (parking_peg < REVE_PARAMETER_PARK ||
      !call_is (self, REVE_STAGE_PARK, parked, REVE_PARAMETER_SOURCE, parking_peg, all))
    return REVE_STAGE_PARK;
  if (self->n_pegs > 3 && !call_is (self, REVE_STAGE_CROSS, REVE_SIZE_REST, REVE_PARAMETER_SOURCE,
                                    REVE_PARAMETER_TARGET, all & ~(1U << parking_peg)))
    return REVE_STAGE_CROSS;
  if (!call_is (self, REVE_STAGE_GATHER, parked, parking_peg, REVE_PARAMETER_TARGET, all))
    return REVE_STAGE_GATHER;

  return REVE_N_STAGES;
}

static int
evaluate_size (ReveSize size, int n_disks)
{
  int split = n_disks > 1 ? reve_frame_stewart_split (4, n_disks) : 0;
  const int values[] = {
    [REVE_SIZE_ALL] = n_disks,
    [REVE_SIZE_ALL_BUT_ONE] = n_disks - 1,
    [REVE_SIZE_ALL_BUT_TWO] = n_disks - 2,
    [REVE_SIZE_SPLIT] = split,
    [REVE_SIZE_REST] = n_disks - split,
  };

  return values[size];
}

static gboolean
stop (ReveTrial *trial, int index, ReveTrialOutcome outcome)
{
  trial->outcome = outcome;
  trial->last_call = index;
  return FALSE;
}

static gboolean
make_move (ReveTrial *trial, int index)
{
  const ReveTrialCall *call = reve_trial_get_call (trial, index);
  ReveMove move = reve_position_top_move (&trial->end, call->pegs[REVE_PARAMETER_SOURCE],
                                          call->pegs[REVE_PARAMETER_TARGET]);

  if (reve_position_apply (&trial->end, REVE_RULES_FREE, move) != REVE_MOVE_LEGAL) {
    trial->bad_move = move;
    return stop (trial, index, REVE_TRIAL_ILLEGAL_MOVE);
  }

  g_array_append_val (trial->moves, move);
  g_array_append_val (trial->movers, index);
  return TRUE;
}

static ReveTrialCall
make_call (const ReveExercise *function, const ReveTrialCall *caller, int index, ReveStage stage)
{
  const int *arguments = function->arguments[stage];
  ReveTrialCall call = {
    .n_disks = evaluate_size (arguments[0], caller->n_disks),
    .n_pegs = reve_exercise_count_arguments (function->n_pegs, stage) - 1,
    .caller = index,
    .stage = stage,
  };

  for (int parameter = 0; parameter < call.n_pegs; parameter++)
    call.pegs[parameter] = caller->pegs[arguments[1 + parameter]];

  return call;
}

/* The number of disks alone decides which calls follow, so one that repeats it recurs for ever. */
static gboolean
is_endless (const ReveTrial *trial, const ReveTrialCall *call)
{
  const ReveTrialCall *caller = call->caller < 0 ? NULL : reve_trial_get_call (trial, call->caller);

  return call->n_disks <= FEWEST_DISKS ||
         (caller && caller->n_pegs == call->n_pegs && caller->n_disks <= call->n_disks);
}

static ReveTrialOutcome
explain_endless (const ReveExercise *function, const ReveTrialCall *call)
{
  if (call->n_disks > 0)
    return REVE_TRIAL_NO_SMALLER;

  return function->has_base_case ? REVE_TRIAL_SKIPS_BASE_CASE : REVE_TRIAL_NO_BASE_CASE;
}

/* Returns whether the call returned. */
static gboolean
run_call (const ReveExercise *exercise, ReveTrial *trial, ReveTrialCall call)
{
  ReveExercise function =
    call.n_pegs == exercise->n_pegs ? *exercise : reve_exercise_answer (call.n_pegs);
  int index = (int) trial->calls->len;

  g_array_append_val (trial->calls, call);
  if (call.n_disks == 0 && function.has_base_case)
    return TRUE;
  if (is_endless (trial, &call))
    return stop (trial, index, explain_endless (&function, &call));

  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++) {
    gboolean is_move = reve_exercise_count_arguments (function.n_pegs, stage) == 0;

    if (is_move ? !make_move (trial, index)
                : !run_call (exercise, trial, make_call (&function, &call, index, stage)))
      return FALSE;
  }

  return TRUE;
}

ReveTrial *
reve_exercise_run (const ReveExercise *self, int n_disks)
{
  RevePuzzle puzzle = reve_puzzle_classic (self->n_pegs, n_disks);
  ReveTrialCall first = { n_disks, self->n_pegs, { 0, self->n_pegs - 1, 1, 2 }, .caller = -1 };
  ReveTrial *trial = g_new0 (ReveTrial, 1);

  trial->calls = g_array_new (FALSE, FALSE, sizeof (ReveTrialCall));
  trial->moves = g_array_new (FALSE, FALSE, sizeof (ReveMove));
  trial->movers = g_array_new (FALSE, FALSE, sizeof (int));
  trial->last_call = -1;
  trial->end = puzzle.start;

  if (run_call (self, trial, first))
    trial->outcome =
      reve_position_equal (&trial->end, &puzzle.goal) ? REVE_TRIAL_SOLVED : REVE_TRIAL_UNFINISHED;

  return trial;
}

void
reve_trial_free (ReveTrial *self)
{
  g_array_unref (self->calls);
  g_array_unref (self->moves);
  g_array_unref (self->movers);
  g_free (self);
}

char *
reve_trial_call_to_string (const ReveTrialCall *call)
{
  GString *text = g_string_new (call->n_pegs == 3 ? "hanoi" : "reve");

  g_string_append_printf (text, "(%d", call->n_disks);
  for (int parameter = 0; parameter < call->n_pegs; parameter++)
    g_string_append_printf (text, ", %s",
                            reve_name_peg (call->pegs[parameter], REVE_PEGS_LETTERED));
  g_string_append_c (text, ')');

  return g_string_free (text, FALSE);
}
