/* The way that a disk travels: up its peg, across in an arc above all the pegs, and down. */
#pragma once

#include "ui/board/reve-geometry.h"

#define REVE_PATH_ARC_STEPS 24

typedef struct {
  RevePoint points[REVE_PATH_ARC_STEPS + 3];
  int n_points;
  double length;
} RevePath;

/* Straight if one point is right above the other. */
RevePath reve_path_over_pegs (const ReveGeometry *geometry,
                              const RevePosition *position,
                              RevePoint from,
                              RevePoint to);
RevePath reve_path_straight (RevePoint from, RevePoint to);

/* The point that lies this share of the length along it, from 0 to 1. */
RevePoint reve_path_point_at (const RevePath *self, double share);
