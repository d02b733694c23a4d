#include "config.h"

#include "ui/board/reve-geometry.h"

#include <math.h>

#include "ui/board/reve-links.h"

/* Numbers are not drawn in smaller text than this, nor on a thinner disk. */
#define MIN_NUMBER_SIZE 9.0
#define MIN_NUMBERED_HEIGHT 11.0

/* A board with room for less than this shows its shapes alone. */
#define MIN_TAGGED_HEIGHT 110.0

/* In heights of a badge, a tag and a disk. */
#define BADGE_GAP 0.45
#define TAG_ROOM 1.3
#define LANE_GAP 0.75

/* Of the whole height. */
#define GOAL_SHARE 0.4

static void
fit_columns (ReveGeometry *self)
{
  double spare = MAX (self->width - REVE_TOUCH_TARGET * self->n_pegs, 0);
  double margin = MIN (MIN (self->width * 0.015, 24), spare / 2);
  double widest_column =
    self->height * (self->room & REVE_ROOM_TRAVEL ? 0.62 + 0.005 * self->n_disks : 1);

  self->column_width = MIN ((self->width - 2 * margin) / self->n_pegs, widest_column);
  self->left = (self->width - self->column_width * self->n_pegs) / 2;
  self->largest_width = self->column_width * (self->look == REVE_LOOK_CHEESES ? 0.84 : 0.9);
  self->smallest_width = self->largest_width *
                         ((self->room & REVE_ROOM_SNUG ? 0.26 : 0.18) + 0.95 / (self->n_disks + 1));
  self->peg_width = MIN (self->column_width * 0.062, self->smallest_width * 0.3);
  self->peg_width =
    self->peg_width < 2 ? MAX (self->peg_width, 1) : 2 * round (self->peg_width / 2);
}

/* Narrow columns get disks that are stout for their width, so that they can bear a number. */
static double
tallest_disk (const ReveGeometry *self)
{
  double share = self->look == REVE_LOOK_CHEESES ? 0.24 : 0.2;

  return MAX (self->column_width * share,
              MIN (self->column_width * (self->room & REVE_ROOM_SNUG ? 0.42 : 0.34), 30));
}

static double
fit_number (const ReveGeometry *self)
{
  double size =
    MAX (self->disk_height * 0.48, MIN (self->disk_height * 0.82, self->text_size * 0.95));

  size = MIN (size, self->smallest_width * 0.95);
  if (self->n_disks >= 10)
    size = MIN (size, reve_geometry_disk_width (self, 9) * 0.66);

  return self->disk_height >= MIN_NUMBERED_HEIGHT && size >= MIN_NUMBER_SIZE ? size : 0;
}

double
reve_geometry_ledge (double width, double height)
{
  return MIN (height * 0.3, width * 0.011 + 1);
}

/* The arrows lie on the front of the base, which grows to hold them, or on the ground before the
 * stools. */
static void
fit_links (ReveGeometry *self)
{
  int n_lanes = reve_links_of (self->rules, self->n_pegs).n_lanes;
  double lane_height = CLAMP (self->column_width * 0.09, 7, 20);

  if (n_lanes == 0)
    return;

  self->links_height = round (MIN (lane_height * (n_lanes + 0.5), self->height * 0.2));
  if (self->look == REVE_LOOK_DISKS) {
    self->links_height = MAX (self->stand_height, self->links_height);
    self->stand_height =
      self->links_height +
      reve_geometry_ledge (self->column_width * self->n_pegs, self->links_height);
  }
}

/* Of all that lies between the floor and the badges. */
static double
get_depth (const ReveGeometry *self)
{
  return self->stand_height + (self->look == REVE_LOOK_CHEESES ? self->links_height : 0);
}

/* From the bottom up: badges, stand, a full stack, the bare tip of the pegs, the lane, the arc. */
static void
fit_rows (ReveGeometry *self)
{
  gboolean travel = (self->room & REVE_ROOM_TRAVEL) != 0;
  double margin = MIN (self->height * 0.025, 16);
  double badges = self->badge_size * (1 + BADGE_GAP);
  double tag = self->tag_size * TAG_ROOM;
  double free_height = MAX (self->height - 2 * margin - badges - get_depth (self), 1);
  double tip_in_disks =
    self->look == REVE_LOOK_CHEESES || self->room & REVE_ROOM_SNUG ? 0.3 : 1 + self->n_disks / 32.0;
  double lane_in_disks = travel ? 1.7 : 0;
  double for_disks = MAX (free_height - tag * (travel ? 2 : 1), free_height * 0.4);
  double peg_height, arc, spare;

  self->disk_height = for_disks / (self->n_levels + tip_in_disks + lane_in_disks);
  self->disk_height = MIN (self->disk_height, tallest_disk (self));
  if (self->disk_height >= 8)
    self->disk_height = floor (self->disk_height);

  peg_height = self->disk_height * (self->n_levels + tip_in_disks) + tag;
  arc = travel ? self->disk_height * lane_in_disks + tag : 0;
  spare = MAX (free_height - peg_height - arc, 0);

  /* What is left over raises the arc, then lengthens stubby pegs, and the rest centres it all. */
  if (travel) {
    double higher = MIN (spare / 2, self->column_width * 0.2);

    arc += higher;
    spare -= higher;
  }
  if (self->look == REVE_LOOK_DISKS) {
    double longer = CLAMP (tallest_disk (self) * 7.5 - peg_height, 0, spare);

    peg_height += longer;
    spare -= longer;
  }

  self->floor = round (margin + free_height - spare / 2);
  self->links_top = self->floor + get_depth (self) - self->links_height;
  self->peg_top = self->floor - peg_height;

  self->ceiling = MIN (self->peg_top - arc + self->disk_height / 2 + tag,
                       self->peg_top - self->disk_height * LANE_GAP);
}

/* Moves a board down, from under a picture at the top right. */
static void
add_goal_picture (ReveGeometry *self, double height)
{
  double width = MIN (height * 0.66 * self->n_pegs, self->column_width * self->n_pegs * 0.75);

  self->goal_picture = (ReveRect){ self->width - self->left - width, 1, width, height - 2 };
  self->height += height;
  self->floor += height;
  self->links_top += height;
  self->peg_top += height;
  self->ceiling += height;
}

ReveGeometry
reve_geometry_fit (const RevePosition *position,
                   ReveRules rules,
                   ReveLook look,
                   ReveRoom room,
                   double text_size,
                   double width,
                   double height)
{
  double goal_height = room & REVE_ROOM_GOAL ? round (height * GOAL_SHARE) : 0;
  ReveGeometry self = { .look = look,
                        .n_pegs = position->n_pegs,
                        .n_disks = position->n_disks,
                        .rules = rules,
                        .room = room,
                        .text_size = text_size,
                        .width = MAX (width, 1),
                        .height = MAX (height - goal_height, 1) };

  for (int peg = 0; peg < self.n_pegs; peg++)
    self.n_levels = MAX (
      self.n_levels, room & REVE_ROOM_SNUG ? reve_disks_count (position->pegs[peg]) : self.n_disks);

  fit_columns (&self);

  if (look == REVE_LOOK_CHEESES)
    self.stand_height = MIN (MAX (self.column_width * 0.42, 26),
                             self.height * MAX (0.2 - 0.005 * self.n_disks, 0.09));
  else
    self.stand_height = MIN (MAX (self.column_width * 0.14, 12), self.height * 0.075);

  fit_links (&self);

  if (room & REVE_ROOM_PEG_NUMBERS) {
    double wanted = MAX (text_size * 1.9, self.column_width * 0.11);

    self.badge_size = round (MIN (wanted, MIN (self.column_width * 0.75, self.height * 0.13)));
  }

  fit_rows (&self);
  self.number_size = fit_number (&self);

  if (self.number_size == 0 && self.height >= MIN_TAGGED_HEIGHT) {
    self.tag_size =
      round (MIN (text_size * 1.25, MIN (self.column_width * 0.5, self.height * 0.12)));
    fit_rows (&self);
  }

  if (goal_height > 0)
    add_goal_picture (&self, goal_height);

  return self;
}

gboolean
reve_geometry_equal (const ReveGeometry *a, const ReveGeometry *b)
{
  /* The rest follows from these. */
  return a->look == b->look && a->n_pegs == b->n_pegs && a->n_disks == b->n_disks &&
         a->n_levels == b->n_levels && reve_rules_equal (a->rules, b->rules, a->n_pegs) &&
         a->room == b->room && a->text_size == b->text_size && a->width == b->width &&
         a->height == b->height;
}

double
reve_geometry_peg_x (const ReveGeometry *self, int peg)
{
  return round (self->left + self->column_width * (peg + 0.5));
}

double
reve_geometry_disk_width (const ReveGeometry *self, int disk)
{
  return self->smallest_width +
         (self->largest_width - self->smallest_width) * disk / MAX (self->n_disks - 1, 1);
}

RevePoint
reve_geometry_slot (const ReveGeometry *self, int peg, int level)
{
  return (RevePoint){ reve_geometry_peg_x (self, peg),
                      self->floor - self->disk_height * (level + 0.5) };
}

RevePoint
reve_geometry_rest (const ReveGeometry *self, const RevePosition *position, int disk, int peg)
{
  ReveDisks larger = position->pegs[peg] & ~reve_disks_first (disk + 1);

  return reve_geometry_slot (self, peg, reve_disks_count (larger));
}

double
reve_geometry_skyline (const ReveGeometry *self, const RevePosition *position)
{
  int tallest = 0;

  if (self->look == REVE_LOOK_DISKS)
    return self->peg_top;

  for (int peg = 0; peg < self->n_pegs; peg++)
    tallest = MAX (tallest, reve_disks_count (position->pegs[peg]));

  /* With room for one more on top. */
  return MAX (self->floor - self->disk_height * (tallest + 1.3) - self->tag_size * TAG_ROOM,
              self->peg_top);
}

double
reve_geometry_lane (const ReveGeometry *self, const RevePosition *position)
{
  return reve_geometry_skyline (self, position) - self->disk_height * LANE_GAP;
}

ReveRect
reve_geometry_disk_rect (const ReveGeometry *self, int disk, RevePoint center)
{
  double width = reve_geometry_disk_width (self, disk);

  return (ReveRect){ center.x - width / 2, center.y - self->disk_height / 2, width,
                     self->disk_height };
}

ReveRect
reve_geometry_badge_rect (const ReveGeometry *self, int peg)
{
  return (ReveRect){ round (reve_geometry_peg_x (self, peg) - self->badge_size / 2),
                     round (self->floor + get_depth (self) + self->badge_size * BADGE_GAP),
                     self->badge_size, self->badge_size };
}

int
reve_geometry_peg_at (const ReveGeometry *self, double x)
{
  double column = floor ((x - self->left) / self->column_width);

  return CLAMP (column, 0, self->n_pegs - 1);
}

int
reve_geometry_disk_at (const ReveGeometry *self, const RevePosition *position, int peg, double y)
{
  ReveDisks disks = position->pegs[peg];
  double level = floor ((self->floor - y) / self->disk_height);

  while (disks != 0 && reve_disks_count (disks) - 1 > MAX (level, 0))
    disks &= disks - 1;

  return reve_disks_smallest (disks);
}
