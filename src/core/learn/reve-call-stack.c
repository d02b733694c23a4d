#include "config.h"

#include "core/learn/reve-call-stack.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-frame-stewart.h"
#include "core/puzzle/reve-words.h"
#include "core/solver/routes/reve-subproblem.h"

const char *const *
reve_function_get_parameters (ReveFunction function)
{
  static const char *const names[][5] = {
    [REVE_FUNCTION_HANOI] = { "source", "target", "spare" },
    [REVE_FUNCTION_REVE] = { "source", "target", "park", "spare" },
  };

  return names[function];
}

int
reve_transfer_get_argument (ReveTransfer transfer, ReveParameter parameter)
{
  int park = reve_transfer_get_park (transfer);
  int spare = reve_pegs_leftmost (reve_transfer_get_spares (transfer) & ~reve_pegs_only (park));
  const int pegs[] = { transfer.from, transfer.to, park, spare };

  return pegs[parameter];
}

gboolean
reve_puzzle_as_program (const RevePuzzle *puzzle, ReveTransfer *whole)
{
  ReveSubproblem problem = reve_subproblem_of (puzzle);

  return puzzle->start.n_pegs <= 4 && reve_rules_are_free (puzzle->rules) &&
         reve_subproblem_as_transfer (&problem, whole) && whole->disks == problem.disks;
}

/* The call is what the program makes of the same disks. */
static gboolean
divides_as_listed (const ReveRecursion *recursion, const RevePhase *phase, ReveTransfer call)
{
  RevePhase children[REVE_N_STAGES];
  ReveTransfer listed[REVE_N_STAGES];

  if (reve_phase_is_move (phase) || reve_pegs_count (call.usable) == 3)
    return TRUE;

  reve_recursion_divide (recursion, phase, children);
  reve_transfer_split_best (call, listed);

  return children[REVE_STAGE_PARK].transfer.disks == listed[REVE_STAGE_PARK].disks &&
         children[REVE_STAGE_PARK].transfer.to == listed[REVE_STAGE_PARK].to &&
         divides_as_listed (recursion, &children[REVE_STAGE_PARK], listed[REVE_STAGE_PARK]) &&
         divides_as_listed (recursion, &children[REVE_STAGE_GATHER], listed[REVE_STAGE_GATHER]);
}

static ReveTransfer
get_first_call (ReveTransfer whole)
{
  return (ReveTransfer){ whole.disks, whole.from, whole.to, whole.usable };
}

gboolean
reve_recursion_is_program (const ReveRecursion *recursion)
{
  RevePhase root = reve_recursion_get_root (recursion);

  return reve_pegs_count (root.transfer.usable) <= 4 &&
         divides_as_listed (recursion, &root, get_first_call (recursion->whole));
}

ReveFunction
reve_call_get_function (const ReveCall *self)
{
  return reve_pegs_count (self->phase.transfer.usable) == 3 ? REVE_FUNCTION_HANOI
                                                            : REVE_FUNCTION_REVE;
}

static ReveCall *
get_top (ReveCallStack *self)
{
  return &self->calls[self->n_calls - 1];
}

static gboolean
stands_at_call (const ReveCall *call)
{
  if (call->statement == REVE_STATEMENT_CROSS)
    return reve_call_get_function (call) == REVE_FUNCTION_REVE;

  return call->statement >= REVE_STATEMENT_PARK;
}

/* Of a call that stands at its park, cross or gather. */
static RevePhase
get_stage (const ReveCallStack *self, const ReveCall *call)
{
  RevePhase children[REVE_N_STAGES];

  reve_recursion_divide (&self->recursion, &call->phase, children);
  return children[call->statement - REVE_STATEMENT_PARK];
}

static void
push_root (ReveCallStack *self)
{
  self->n_calls = 1;
  self->calls[0] = (ReveCall){ reve_recursion_get_root (&self->recursion), REVE_STATEMENT_TEST };
}

static void
push_call (ReveCallStack *self)
{
  RevePhase phase = get_stage (self, get_top (self));

  self->calls[self->n_calls++] = (ReveCall){ phase, REVE_STATEMENT_TEST };
}

void
reve_call_stack_init (ReveCallStack *self, ReveTransfer whole)
{
  self->recursion = (ReveRecursion){ .whole = get_first_call (whole) };
  push_root (self);
}

void
reve_call_stack_seek (ReveCallStack *self, guint64 index)
{
  push_root (self);
  if (index >= self->calls[0].phase.length) {
    self->n_calls = 0;
    return;
  }

  for (;;) {
    ReveCall *call = get_top (self);

    call->statement = REVE_STATEMENT_GATHER;
    while (index < get_stage (self, call).first)
      call->statement--;
    if (!stands_at_call (call))
      return;

    push_call (self);
  }
}

ReveCodePlace
reve_call_stack_get_place (const ReveCallStack *self)
{
  ReveCodePlace place = { self->n_calls };

  for (int depth = 0; depth < self->n_calls; depth++)
    place.statements[depth] = self->calls[depth].statement;

  return place;
}

void
reve_call_stack_go_to (ReveCallStack *self, const ReveCodePlace *place)
{
  self->n_calls = 0;
  for (int depth = 0; depth < place->n_calls; depth++) {
    if (depth == 0)
      push_root (self);
    else
      push_call (self);
    get_top (self)->statement = place->statements[depth];
  }
}

void
reve_call_stack_restart (ReveCallStack *self, int depth)
{
  g_return_if_fail (depth >= 0 && depth < self->n_calls);

  self->n_calls = depth + 1;
  get_top (self)->statement = REVE_STATEMENT_TEST;
}

/* The statement that follows the test for the base case. */
static ReveStatement
get_second_statement (const ReveCall *call)
{
  if (call->phase.transfer.disks == 0)
    return REVE_STATEMENT_RETURN;

  return reve_call_get_function (call) == REVE_FUNCTION_REVE ? REVE_STATEMENT_SPLIT
                                                             : REVE_STATEMENT_PARK;
}

static ReveStatement
get_last_statement (const ReveCall *call)
{
  return call->phase.transfer.disks == 0 ? REVE_STATEMENT_RETURN : REVE_STATEMENT_GATHER;
}

void
reve_call_stack_step_over (ReveCallStack *self)
{
  while (self->n_calls > 0 && get_top (self)->statement == get_last_statement (get_top (self)))
    self->n_calls--;
  if (self->n_calls == 0)
    return;

  ReveCall *call = get_top (self);

  call->statement =
    call->statement == REVE_STATEMENT_TEST ? get_second_statement (call) : call->statement + 1;
}

void
reve_call_stack_step_into (ReveCallStack *self)
{
  if (self->n_calls > 0 && stands_at_call (get_top (self)))
    push_call (self);
  else
    reve_call_stack_step_over (self);
}

void
reve_call_stack_step_out (ReveCallStack *self)
{
  self->n_calls = MAX (self->n_calls - 1, 0);
  reve_call_stack_step_over (self);
}

void
reve_call_stack_step_back (ReveCallStack *self)
{
  if (self->n_calls == 0) {
    push_root (self);
    get_top (self)->statement = get_last_statement (get_top (self));
  } else if (get_top (self)->statement == REVE_STATEMENT_TEST) {
    self->n_calls = MAX (self->n_calls - 1, 1);
    return;
  } else if (get_top (self)->statement == get_second_statement (get_top (self))) {
    get_top (self)->statement = REVE_STATEMENT_TEST;
  } else {
    get_top (self)->statement--;
  }

  /* If that statement is a call, what ran last was the end of it. */
  while (stands_at_call (get_top (self))) {
    push_call (self);
    get_top (self)->statement = get_last_statement (get_top (self));
  }
}

/* A crossing has a call for each of its disks, and one for none. */
int
reve_call_stack_get_most_calls (const ReveCallStack *self)
{
  int n_disks = reve_disks_count (self->recursion.whole.disks);
  int most = 0;

  if (reve_pegs_count (self->recursion.whole.usable) == 3)
    return n_disks + 1;

  for (int depth = 1; n_disks > 0; depth++) {
    int split = reve_frame_stewart_split (4, n_disks);

    most = MAX (most, depth + n_disks - split + 1);
    n_disks = split;
  }

  return most;
}

const ReveCall *
reve_call_stack_get_current (const ReveCallStack *self)
{
  return self->n_calls > 0 ? &self->calls[self->n_calls - 1] : NULL;
}

const ReveCall *
reve_call_stack_get_waiting (const ReveCallStack *self)
{
  for (int depth = 1; depth < self->n_calls; depth++)
    if (reve_call_get_function (&self->calls[depth]) != reve_call_get_function (self->calls))
      return &self->calls[depth - 1];

  return NULL;
}

guint64
reve_call_stack_count_moves (const ReveCallStack *self)
{
  const ReveCall *call = reve_call_stack_get_current (self);

  if (call == NULL)
    return reve_transfer_length (self->recursion.whole);

  return call->statement < REVE_STATEMENT_PARK ? call->phase.first : get_stage (self, call).first;
}

void
reve_call_stack_get_outside (const ReveCallStack *self, ReveDisks *disks, RevePegs *pegs)
{
  const ReveCall *call = reve_call_stack_get_current (self);
  const ReveCall *waiting = reve_call_stack_get_waiting (self);
  ReveTransfer whole = self->recursion.whole;

  *disks = call ? whole.disks & ~call->phase.transfer.disks : 0;
  *pegs = 0;

  /* A single disk crosses with none parked. */
  if (waiting != NULL && !reve_phase_is_move (&waiting->phase))
    *pegs = reve_pegs_only (reve_transfer_get_park (waiting->phase.transfer));
}

const char *
reve_call_name_peg (const ReveCall *self, int peg)
{
  const char *const *names = reve_function_get_parameters (reve_call_get_function (self));

  for (int parameter = 0; names[parameter] != NULL; parameter++)
    if (reve_transfer_get_argument (self->phase.transfer, parameter) == peg)
      return names[parameter];

  return "";
}

char *
reve_call_to_string (const ReveCall *self)
{
  ReveTransfer transfer = self->phase.transfer;
  GString *text =
    g_string_new (reve_call_get_function (self) == REVE_FUNCTION_HANOI ? "hanoi" : "reve");

  g_string_append_printf (text, "(%d", reve_disks_count (transfer.disks));
  for (int parameter = 0; parameter < reve_pegs_count (transfer.usable); parameter++)
    g_string_append_printf (text, ", %c", 'A' + reve_transfer_get_argument (transfer, parameter));
  g_string_append_c (text, ')');

  return g_string_free (text, FALSE);
}

char *
reve_call_split_to_string (const ReveCall *self)
{
  if (reve_call_get_function (self) == REVE_FUNCTION_HANOI ||
      self->statement <= REVE_STATEMENT_SPLIT)
    return g_strdup ("");

  return g_strdup_printf (
    "k = %d", reve_frame_stewart_split (4, reve_disks_count (self->phase.transfer.disks)));
}

char *
reve_call_describe_progress (const ReveCall *self, guint64 n_made)
{
  g_autofree char *made = reve_count_to_string (n_made - self->phase.first);
  g_autofree char *total = reve_count_to_string (self->phase.length);

  /* Translators: under the heading "moves made", as in "4 of 7". */
  return g_strdup_printf (C_ ("moves made", "%s of %s"), made, total);
}
