#include "config.h"

#include "ui/board/reve-motion.h"

#include <math.h>

/* The seconds in which all earlier trips are over once another is waiting. */
#define CATCH_UP_TIME 0.08

void
reve_motion_reset (ReveMotion *self, const ReveGeometry *geometry, const RevePosition *position)
{
  *self = (ReveMotion){ .geometry = geometry, .position = *position, .loose_disk = REVE_NO_DISK };
}

static void
begin_trip (ReveMotion *self)
{
  const ReveGeometry *geometry = self->geometry;
  ReveTrip trip = self->trips[0];
  RevePoint end = reve_geometry_rest (geometry, &self->position, trip.disk, trip.peg);
  double lane = reve_geometry_lane (geometry, &self->position);
  gboolean covers_peg;

  if (self->loose_disk != trip.disk) {
    self->loose_disk = trip.disk;
    self->loose_center = reve_geometry_rest (geometry, &self->position, trip.disk,
                                             reve_position_peg_of (&self->position, trip.disk));
  }

  self->loose_below = trip.below;
  if (!trip.lands)
    end.y = lane;

  /* A disk that is let go in front of its peg already looks threaded on it. */
  covers_peg =
    self->carried && self->loose_center.y > lane &&
    fabs (self->loose_center.x - end.x) < reve_geometry_disk_width (geometry, trip.disk) / 2;

  self->path = covers_peg
                 ? reve_path_straight (self->loose_center, end)
                 : reve_path_over_pegs (geometry, &self->position, self->loose_center, end);
  self->progress = 0;
  self->carried = FALSE;
}

static void
end_trip (ReveMotion *self)
{
  ReveTrip trip = self->trips[0];

  self->loose_center = reve_path_point_at (&self->path, 1);
  if (trip.lands) {
    reve_position_place (&self->position, trip.disk, trip.peg);
    self->loose_disk = REVE_NO_DISK;
    self->loose_below = 0;
  }

  self->n_trips--;
  memmove (self->trips, self->trips + 1, self->n_trips * sizeof (ReveTrip));
  if (self->n_trips > 0)
    begin_trip (self);
}

void
reve_motion_add_trip (ReveMotion *self, ReveTrip trip)
{
  /* A disk that is still on its way up need not stop there. */
  if (self->n_trips > 0 && !self->trips[self->n_trips - 1].lands &&
      self->trips[self->n_trips - 1].disk == trip.disk)
    self->n_trips--;

  if (self->n_trips == REVE_MAX_TRIPS)
    end_trip (self);

  for (int i = 0; i < self->n_trips; i++) {
    double share_left = i == 0 ? 1 - self->progress : 1;

    self->trips[i].duration =
      MIN (self->trips[i].duration, CATCH_UP_TIME / self->n_trips / share_left);
  }

  self->trips[self->n_trips++] = trip;
  if (self->n_trips == 1)
    begin_trip (self);
}

void
reve_motion_carry (ReveMotion *self, int disk, RevePoint center)
{
  reve_motion_finish (self);
  self->loose_disk = disk;
  self->loose_center = center;
  self->carried = TRUE;
}

/* A lift starts at full speed, so that the very next frame answers the player. */
static double
ease (ReveTrip trip, double progress)
{
  if (!trip.lands)
    return 1 - pow (1 - progress, 3);

  return 0.25 * progress + 0.75 * (1 - cos (progress * G_PI)) / 2;
}

void
reve_motion_advance (ReveMotion *self, double seconds)
{
  while (self->n_trips > 0) {
    ReveTrip trip = self->trips[0];
    double seconds_left = trip.duration * (1 - self->progress);

    if (seconds < seconds_left - 1e-9) {
      self->progress += seconds / trip.duration;
      self->loose_center = reve_path_point_at (&self->path, ease (trip, self->progress));
      return;
    }

    seconds = MAX (seconds - seconds_left, 0);
    end_trip (self);
  }
}

void
reve_motion_finish (ReveMotion *self)
{
  while (self->n_trips > 0)
    end_trip (self);
}
