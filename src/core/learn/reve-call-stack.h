/* A Frame–Stewart tree as a running program sees it: the calls that are open, and the statement at
 * which each one stands. A call is a phase. Unlike the tree of phases, the program also calls
 * itself for no disks, and those calls return at once.
 *
 * A call with three pegs to use is one of hanoi(), and with four, of reve(). reve-program.h has
 * their text.
 */
#pragma once

#include "core/learn/reve-phase.h"

typedef enum {
  REVE_FUNCTION_HANOI,
  REVE_FUNCTION_REVE,
} ReveFunction;

/* The pegs that a function takes, in their order. */
typedef enum {
  REVE_PARAMETER_SOURCE,
  REVE_PARAMETER_TARGET,
  REVE_PARAMETER_PARK,  /* which hanoi() calls its spare */
  REVE_PARAMETER_SPARE, /* only in reve() */
} ReveParameter;

/* In the order in which they run. */
typedef enum {
  REVE_STATEMENT_NONE,   /* a line at which nothing runs */
  REVE_STATEMENT_TEST,   /* for the base case */
  REVE_STATEMENT_RETURN, /* from the base case */
  REVE_STATEMENT_SPLIT,  /* only in reve(): how many disks to park */
  REVE_STATEMENT_PARK,
  REVE_STATEMENT_CROSS, /* in hanoi() the move itself; in reve() a call of hanoi() */
  REVE_STATEMENT_GATHER,
} ReveStatement;

typedef struct {
  RevePhase phase;
  ReveStatement statement; /* the next to run or, in an outer call, the one under way */
} ReveCall;

/* A value. The outermost call comes first, and there is none once the program has ended. */
typedef struct {
  ReveRecursion recursion;
  int n_calls;
  ReveCall calls[REVE_MAX_DISKS + 2];
} ReveCallStack;

/* Where a program stands, in a few bytes. */
typedef struct {
  guint8 n_calls;
  guint8 statements[REVE_MAX_DISKS + 2];
} ReveCodePlace;

/* The names of a function's pegs, by parameter, and then NULL. */
const char *const *reve_function_get_parameters (ReveFunction function);

/* The peg that the call for a transfer on three or four pegs is given for a parameter. */
int reve_transfer_get_argument (ReveTransfer transfer, ReveParameter parameter);

/* Whether the program solves a puzzle: a full stack that goes to another peg, on three or four pegs
 * and under free rules. */
gboolean reve_puzzle_as_program (const RevePuzzle *puzzle, ReveTransfer *whole);

/* Whether the program makes the moves of this tree: three or four pegs, and at every depth the
 * split and the spare peg that routes use. */
gboolean reve_recursion_is_program (const ReveRecursion *recursion);

/* Stands at the first statement of the program that moves a stack on three or four pegs. */
void reve_call_stack_init (ReveCallStack *self, ReveTransfer whole);

/* To the statement that makes a move, by its index; past the last move, to the end. It takes time
 * by the depth of the stack alone. */
void reve_call_stack_seek (ReveCallStack *self, guint64 index);

ReveCodePlace reve_call_stack_get_place (const ReveCallStack *self);

/* To a place of the same program. */
void reve_call_stack_go_to (ReveCallStack *self, const ReveCodePlace *place);

/* To the first statement of an open call. */
void reve_call_stack_restart (ReveCallStack *self, int depth);

/* As in a debugger. At the end of the program these do nothing. */
void reve_call_stack_step_into (ReveCallStack *self);
void reve_call_stack_step_over (ReveCallStack *self);
void reve_call_stack_step_out (ReveCallStack *self);

/* Undoes a Step Into. At the first statement it does nothing. */
void reve_call_stack_step_back (ReveCallStack *self);

/* The moves that the whole program has made. */
guint64 reve_call_stack_count_moves (const ReveCallStack *self);

/* How many calls are open at the most, for laying them out. */
int reve_call_stack_get_most_calls (const ReveCallStack *self);

/* The innermost call, or NULL at the end. */
const ReveCall *reve_call_stack_get_current (const ReveCallStack *self);

/* The call of reve() that waits for the current one of hanoi(), or NULL. */
const ReveCall *reve_call_stack_get_waiting (const ReveCallStack *self);

/* The disks that the current call has nothing to do with, and the peg that parked ones keep it
 * from using. None at the end. */
void reve_call_stack_get_outside (const ReveCallStack *self, ReveDisks *disks, RevePegs *pegs);

ReveFunction reve_call_get_function (const ReveCall *self);

/* The name of the parameter that a peg is passed for, or "". */
const char *reve_call_name_peg (const ReveCall *self, int peg);

/* "hanoi(3, A, C, B)" */
char *reve_call_to_string (const ReveCall *self);

/* "k = 5" for a call of reve() that has chosen its split, and otherwise "". */
char *reve_call_split_to_string (const ReveCall *self);

/* "4 of 7": the moves that a call has made when the program has made n_made. */
char *reve_call_describe_progress (const ReveCall *self, guint64 n_made);
