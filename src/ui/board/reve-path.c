#include "config.h"

#include "ui/board/reve-path.h"

#include <math.h>

static double
distance (RevePoint a, RevePoint b)
{
  return hypot (b.x - a.x, b.y - a.y);
}

static void
add_point (RevePath *self, RevePoint point)
{
  self->length += distance (self->points[self->n_points - 1], point);
  self->points[self->n_points++] = point;
}

RevePath
reve_path_straight (RevePoint from, RevePoint to)
{
  RevePath self = { .points = { from }, .n_points = 1 };

  add_point (&self, to);
  return self;
}

RevePath
reve_path_over_pegs (const ReveGeometry *geometry,
                     const RevePosition *position,
                     RevePoint from,
                     RevePoint to)
{
  RevePath self = { .points = { from }, .n_points = 1 };
  double lane = reve_geometry_lane (geometry, position);
  double first_y = MIN (from.y, lane);
  double last_y = MIN (to.y, lane);
  double headroom = MAX (MIN (first_y, last_y) - geometry->ceiling, 0);
  double rise = MIN (headroom, fabs (to.x - from.x) * 0.25);

  if (from.x == to.x)
    return reve_path_straight (from, to);

  /* Half an ellipse, which leaves and meets the pegs upright. */
  for (int step = 0; step <= REVE_PATH_ARC_STEPS; step++) {
    double angle = G_PI * step / REVE_PATH_ARC_STEPS;
    double across = (1 - cos (angle)) / 2;

    add_point (&self, (RevePoint){ from.x + (to.x - from.x) * across,
                                   first_y + (last_y - first_y) * across - rise * sin (angle) });
  }
  add_point (&self, to);

  return self;
}

RevePoint
reve_path_point_at (const RevePath *self, double share)
{
  double left = self->length * share;

  for (int i = 1; i < self->n_points; i++) {
    RevePoint a = self->points[i - 1];
    RevePoint b = self->points[i];
    double length = distance (a, b);

    if (left < length)
      return (RevePoint){ a.x + (b.x - a.x) * left / length, a.y + (b.y - a.y) * left / length };

    left -= length;
  }

  return self->points[self->n_points - 1];
}
