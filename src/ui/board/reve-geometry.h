/* Where everything on a board lies, in pixels: pure arithmetic. Pegs run from left to right in
 * every locale. */
#pragma once

#include "core/puzzle/reve-position.h"
#include "ui/common/reve-look.h"
#include "ui/common/reve-rect.h"

/* The least size for something to be touched. */
#define REVE_TOUCH_TARGET 44

/* What to leave room for, beside the pegs and the disks. */
typedef enum {
  REVE_ROOM_NONE = 0,
  REVE_ROOM_PEG_NUMBERS = 1 << 0,
  REVE_ROOM_TRAVEL = 1 << 1, /* above the pegs, for a moving disk or an arrow */
  REVE_ROOM_ALL = REVE_ROOM_PEG_NUMBERS | REVE_ROOM_TRAVEL,
  REVE_ROOM_GOAL = 1 << 2, /* above all else, for a small picture of the goal */
  REVE_ROOM_SNUG = 1 << 3, /* only for the position's own stacks, since no disk will move */
} ReveRoom;

typedef struct {
  ReveLook look;
  int n_pegs;
  int n_disks;
  int n_levels; /* the most disks that a peg has room for */
  ReveRules rules;
  ReveRoom room;
  double text_size;
  double width;
  double height;

  ReveRect goal_picture; /* empty without room for it */

  double left; /* of the first peg's column */
  double column_width;
  double peg_width;
  double smallest_width;
  double largest_width;
  double disk_height;

  double ceiling; /* no travelling disk has its centre above this */

  double peg_top;      /* no stack reaches above this */
  double floor;        /* what the lowest disks rest on */
  double stand_height; /* of the base or the stools, under the floor */

  double links_top;    /* of the arrows that show restricted rules */
  double links_height; /* 0 under free rules */

  double number_size; /* of the text on disks; 0 where that would be too small to read */
  double tag_size;    /* of the tag that then numbers each top disk; 0 for none */
  double badge_size;  /* of the pegs' numbers; 0 for none */
} ReveGeometry;

/* Fits a board for the position's pegs and disks into a size. The text size is the theme's. */
ReveGeometry reve_geometry_fit (const RevePosition *position,
                                ReveRules rules,
                                ReveLook look,
                                ReveRoom room,
                                double text_size,
                                double width,
                                double height);

gboolean reve_geometry_equal (const ReveGeometry *a, const ReveGeometry *b);

/* A base of this size is seen from a little above: so much of its top shows before the pegs, and
 * as much behind them. */
double reve_geometry_ledge (double width, double height);

double reve_geometry_peg_x (const ReveGeometry *self, int peg);
double reve_geometry_disk_width (const ReveGeometry *self, int disk);

/* The centre of a disk that has this many under it. */
RevePoint reve_geometry_slot (const ReveGeometry *self, int peg, int level);

/* The centre of a disk in its place by size on a peg, whether or not it is there yet. */
RevePoint
reve_geometry_rest (const ReveGeometry *self, const RevePosition *position, int disk, int peg);

/* The top of all that a travelling disk must pass over: the pegs or, without them, the stacks. */
double reve_geometry_skyline (const ReveGeometry *self, const RevePosition *position);

/* The height at which a disk's centre is just clear of that. */
double reve_geometry_lane (const ReveGeometry *self, const RevePosition *position);

ReveRect reve_geometry_disk_rect (const ReveGeometry *self, int disk, RevePoint center);
ReveRect reve_geometry_badge_rect (const ReveGeometry *self, int peg);

/* The whole height of the board belongs to a peg, and the margins to the outer ones. */
int reve_geometry_peg_at (const ReveGeometry *self, double x);

/* The disk of a peg that is nearest to a height, or REVE_NO_DISK if it has none. */
int
reve_geometry_disk_at (const ReveGeometry *self, const RevePosition *position, int peg, double y);
