/* A Frame–Stewart route as the tree that it is. Every phase of two disks or more divides into park,
 * cross and gather, which tile it exactly. Phases are small values, worked out on demand.
 */
#pragma once

#include "core/solver/routes/reve-route-place.h"

#define REVE_NO_CHOICE G_MAXUINT

/* How a list of moves divided one phase that had more than three pegs to use. */
typedef struct {
  guint8 split;
  guint8 spare;
  guint length;
  guint stages[REVE_N_STAGES]; /* their own choices, by index; or REVE_NO_CHOICE */
} RevePhaseChoice;

/* The transfer at the root, and how each phase is divided: by its choice if it has one, as the
 * calls say for the phases that they lead through, and otherwise as routes do. */
typedef struct {
  ReveTransfer whole;
  int n_calls;
  ReveOpenTransfer calls[REVE_MAX_DISKS];
  gboolean halves; /* park half the disks wherever there is a choice, instead of the best number */
  GArray *choices; /* of RevePhaseChoice, the root's last; NULL unless it was read from a list */
} ReveRecursion;

typedef struct {
  ReveTransfer transfer;
  guint64 first; /* the number of moves before it, from the start of the root */
  guint64 length;
  int depth;                     /* 0 for the root */
  ReveStage stage;               /* its part in its parent; nothing for the root */
  gboolean on_calls;             /* whether the calls lead through it */
  const RevePhaseChoice *choice; /* or NULL; it belongs to the recursion */
} RevePhase;

/* The phases that hold one move: the root first, and last the move alone. */
typedef struct {
  int length;
  RevePhase phases[REVE_MAX_DISKS];
} RevePhasePath;

/* The first split is this one, from 1 to one less than the disks, and every later one is best. */
ReveRecursion reve_recursion_with_split (ReveTransfer whole, int split);
ReveRecursion reve_recursion_halving (ReveTransfer whole);

/* The route that a puzzle's start lies along, if any, and how many of its moves lead there. */
gboolean reve_recursion_through (const RevePuzzle *puzzle,
                                 ReveParking parking,
                                 ReveRecursion *self,
                                 guint64 *n_made);

ReveRecursion *reve_recursion_copy (const ReveRecursion *self);
void reve_recursion_free (ReveRecursion *self);
void reve_recursion_clear (ReveRecursion *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ReveRecursion, reve_recursion_clear)

gboolean reve_recursion_equal (const ReveRecursion *a, const ReveRecursion *b);
RevePhase reve_recursion_get_root (const ReveRecursion *self);

/* The phase must have a disk and a spare peg. A single disk parks and gathers nothing. */
void reve_recursion_divide (const ReveRecursion *self,
                            const RevePhase *phase,
                            RevePhase children[REVE_N_STAGES]);

/* The index must be less than the length of the root. */
void reve_recursion_get_path (const ReveRecursion *self, guint64 index, RevePhasePath *path);

static inline guint64
reve_phase_get_end (const RevePhase *self)
{
  return self->first + self->length;
}

static inline gboolean
reve_phase_is_move (const RevePhase *self)
{
  return self->length == 1;
}

/* The one move of a phase that has no more. */
static inline ReveMove
reve_phase_get_move (const RevePhase *self)
{
  return (ReveMove){ reve_disks_smallest (self->transfer.disks), self->transfer.from,
                     self->transfer.to };
}

/* The disks that wait while the path's move is made, and the pegs that they take out of use. Three
 * pegs park and gather around every other move, so below the root those do not count. */
void reve_phase_path_get_parked (const RevePhasePath *self, ReveDisks *disks, RevePegs *pegs);
