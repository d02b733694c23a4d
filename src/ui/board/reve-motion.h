/* The picture's way of catching up with the game. It has no clock and no widget.
 *
 * Only one disk or stack is ever off its peg, so no two can meet. Trips wait their turn, and each
 * new one hurries those before it, so that the picture is never far behind.
 */
#pragma once

#include "ui/board/reve-path.h"

#define REVE_MAX_TRIPS 6

typedef struct {
  int disk;
  int peg;
  gboolean lands;  /* or else hovers above the peg */
  double duration; /* in seconds */
  ReveDisks below; /* the rest of a lifted stack, which goes along up and down its own peg */
} ReveTrip;

typedef struct {
  const ReveGeometry *geometry;

  RevePosition position; /* the loose disk counts as lying where it last did */
  int loose_disk;        /* or REVE_NO_DISK */
  ReveDisks loose_below;
  RevePoint loose_center;
  gboolean carried; /* the loose disk is in the player's hand, in front of the board */

  ReveTrip trips[REVE_MAX_TRIPS];
  int n_trips;
  RevePath path; /* of the first trip */
  double progress;
} ReveMotion;

/* Shows a position at once, with every disk at rest. The geometry must outlive the motion. */
void
reve_motion_reset (ReveMotion *self, const ReveGeometry *geometry, const RevePosition *position);

void reve_motion_add_trip (ReveMotion *self, ReveTrip trip);

/* Ends every trip, and holds a disk at a point until its next one. */
void reve_motion_carry (ReveMotion *self, int disk, RevePoint center);

void reve_motion_advance (ReveMotion *self, double seconds);
void reve_motion_finish (ReveMotion *self);

static inline gboolean
reve_motion_is_still (const ReveMotion *self)
{
  return self->n_trips == 0;
}
