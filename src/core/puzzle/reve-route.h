/* A route: a sequence of moves, held as transfers of whole stacks, so that 2⁶⁴ − 1 moves take a
 * few bytes. It is built by appending and then only read, by any number of threads.
 */
#pragma once

#include "core/puzzle/reve-puzzle.h"

/* A set of pegs: bit p stands for peg p. */
typedef guint8 RevePegs;

/* Which spare peg a transfer parks on. Every choice is as short as any other. */
typedef enum {
  /* The first call takes the leftmost. Then reve() in reve-program.h decides: the call that parks
   * takes a spare that its caller left alone, and the call that gathers its caller's source. */
  REVE_PARKING_AS_LISTED,
  /* The leftmost at every depth, which is what the plans in older saved games do. */
  REVE_PARKING_LEFTMOST,
} ReveParking;

/* The top disks of one peg, taken to another by Frame–Stewart with the best splits. Whoever makes
 * one need fill in only the first four fields. */
typedef struct {
  ReveDisks disks;
  guint8 from;
  guint8 to;
  RevePegs usable;    /* from, to, and the spare pegs, which hold only larger disks */
  guint8 parking;     /* a ReveParking */
  RevePegs preferred; /* the spares to choose from for parking; none stands for all */
} ReveTransfer;

typedef enum {
  REVE_STAGE_PARK,
  REVE_STAGE_CROSS,
  REVE_STAGE_GATHER,
  REVE_N_STAGES,
} ReveStage;

static inline RevePegs
reve_pegs_first (int count)
{
  return (1U << count) - 1;
}

guint64 reve_transfer_length (ReveTransfer transfer);

/* The spare peg on which routes park. The transfer must have one. */
int reve_transfer_get_park (ReveTransfer transfer);

/* The three stages that park the split smallest of its disks on the spare peg given. */
void reve_transfer_split (ReveTransfer transfer, int split, int spare, ReveTransfer stages[3]);

/* The stages that routes use: the best split, on that peg. */
void reve_transfer_split_best (ReveTransfer transfer, ReveTransfer stages[3]);

typedef struct _ReveRoute ReveRoute;

ReveRoute *reve_route_new (void);
ReveRoute *reve_route_ref (ReveRoute *self);
void reve_route_unref (ReveRoute *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveRoute, reve_route_unref)

void reve_route_append_move (ReveRoute *self, ReveMove move);

/* A transfer of no disks, or to the peg that it starts from, adds nothing. */
void reve_route_append_transfer (ReveRoute *self, ReveTransfer transfer);
void reve_route_append_route (ReveRoute *self, const ReveRoute *other);

guint64 reve_route_get_length (const ReveRoute *self);
const ReveTransfer *reve_route_get_transfers (const ReveRoute *self, guint *n_transfers);

/* The route to the same goal for someone who set out from this route's start and made the moves
 * walked: back to where they left it, and on from there. */
ReveRoute *reve_route_new_rejoining (const ReveRoute *self, const ReveMove *walked, guint n_walked);

/* Yields the moves in order, in memory that depends only on the number of disks. The route must
 * outlive it. */
typedef struct {
  const ReveRoute *route;
  guint next_transfer;
  guint n_pending;
  ReveTransfer pending[2 * REVE_MAX_DISKS + 1];
} ReveRouteIter;

void reve_route_iter_init (ReveRouteIter *iter, const ReveRoute *route);
gboolean reve_route_iter_next (ReveRouteIter *iter, ReveMove *move);
