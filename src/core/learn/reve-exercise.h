/* The recursive function for three or four pegs, with its base case and the arguments of its calls
 * left to a student, and what happens when it is run as it stands:
 *
 *   def hanoi(n, source, target, spare):      def reve(n, source, target, park, spare):
 *       if n == 0: return                         if n == 0: return
 *                                                 k = best_split[n]
 *       hanoi(?, ?, ?, ?)                         reve(?, ?, ?, ?, ?)
 *       move(source, target)                      hanoi(?, ?, ?, ?)
 *       hanoi(?, ?, ?, ?)                         reve(?, ?, ?, ?, ?)
 *
 * The three lines at the end are the three stages. The hanoi() that reve() calls is a correct one.
 */
#pragma once

#include "core/learn/reve-call-stack.h"

#define REVE_EXERCISE_MAX_PEGS 4
#define REVE_EXERCISE_MAX_ARGUMENTS (1 + REVE_EXERCISE_MAX_PEGS)

/* An argument that has not been chosen. */
#define REVE_BLANK (-1)

/* The first argument of a call is one of these, and each of the others a ReveParameter. */
typedef enum {
  REVE_SIZE_ALL,         /* n */
  REVE_SIZE_ALL_BUT_ONE, /* n - 1 */
  REVE_SIZE_ALL_BUT_TWO, /* n - 2 */
  REVE_SIZE_SPLIT,       /* k, on four pegs only */
  REVE_SIZE_REST,        /* n - k, likewise */
} ReveSize;

typedef struct {
  int n_pegs;
  gboolean has_base_case;
  int arguments[REVE_N_STAGES][REVE_EXERCISE_MAX_ARGUMENTS];
} ReveExercise;

ReveExercise reve_exercise_blank (int n_pegs);
ReveExercise reve_exercise_answer (int n_pegs);

/* How many arguments a stage leaves to the student: none for the move on three pegs. */
int reve_exercise_count_arguments (int n_pegs, ReveStage stage);

/* The choices for an argument as they are written, by their values, and then NULL. */
const char *const *reve_exercise_get_choices (int n_pegs, int argument);

/* The first call that is wrong, given those before it, or REVE_N_STAGES. With a base case and no
 * wrong call, the function is right for any number of disks. */
ReveStage reve_exercise_find_wrong_call (const ReveExercise *self);

/* A call with its real arguments. Without a base case, its number of disks falls below zero. */
typedef struct {
  int n_disks;
  int n_pegs;
  int pegs[REVE_EXERCISE_MAX_PEGS]; /* by parameter */
  int caller;                       /* its index among the trial's calls; -1 for the first call */
  ReveStage stage;                  /* the line of the caller that made it */
} ReveTrialCall;

typedef enum {
  REVE_TRIAL_SOLVED,
  REVE_TRIAL_UNFINISHED,   /* it returned, and every move was legal */
  REVE_TRIAL_ILLEGAL_MOVE, /* see bad_move */
  REVE_TRIAL_NO_BASE_CASE, /* this and the next two would never return */
  REVE_TRIAL_SKIPS_BASE_CASE,
  REVE_TRIAL_NO_SMALLER,
} ReveTrialOutcome;

/* A run of the function on the classic puzzle, up to whatever stops it. */
typedef struct {
  ReveTrialOutcome outcome;
  GArray *calls;    /* of ReveTrialCall, in the order in which they were made */
  GArray *moves;    /* of ReveMove: the legal ones */
  GArray *movers;   /* of int: the call that made each of those */
  int last_call;    /* the one that it was stopped in; -1 if it returned */
  RevePosition end; /* after the legal moves */
  ReveMove bad_move;
} ReveTrial;

/* No argument may be blank. The work grows with the moves, so this is for small stacks. */
ReveTrial *reve_exercise_run (const ReveExercise *self, int n_disks);
void reve_trial_free (ReveTrial *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveTrial, reve_trial_free)

static inline const ReveTrialCall *
reve_trial_get_call (const ReveTrial *self, int index)
{
  return &g_array_index (self->calls, ReveTrialCall, index);
}

/* "hanoi(3, A, C, B)" */
char *reve_trial_call_to_string (const ReveTrialCall *call);
