#include "config.h"

#include "ui/board/reve-parts.h"

#include <math.h>

#include "ui/common/reve-draw.h"

enum {
  SLOT_BASE,
  SLOT_LINKS,
  SLOT_GOAL_PICTURE,
  SLOT_PEGS,
  SLOT_BADGES = SLOT_PEGS + REVE_MAX_PEGS,
  SLOT_CHEVRONS = SLOT_BADGES + REVE_MAX_PEGS,
  SLOT_GHOSTS = SLOT_CHEVRONS + REVE_MAX_PEGS,
  SLOT_DISKS = SLOT_GHOSTS + REVE_MAX_PEGS,
  SLOT_AIMED_STACK = SLOT_DISKS + REVE_MAX_DISKS,
  SLOT_GRIPS,
  SLOT_ARROW_GHOST = SLOT_GRIPS + REVE_MAX_GRIPS,
  SLOT_RING,
  SLOT_TAGS,
  SLOT_COSTS = SLOT_TAGS + REVE_MAX_PEGS,
  SLOT_ARROW = SLOT_COSTS + REVE_MAX_PEGS,
  SLOT_LOOSE_DISK,
  SLOT_LOOSE_TAG,
  N_SLOTS,
};

G_STATIC_ASSERT (N_SLOTS == REVE_N_PARTS);

static RevePartFlags
flag_if (gboolean condition, RevePartFlags flag)
{
  return condition ? flag : REVE_PART_PLAIN;
}

static ReveDisks
resting_disks (const ReveScene *scene, int peg)
{
  ReveDisks loose = scene->loose_disk == REVE_NO_DISK ? 0 : reve_disks_only (scene->loose_disk);

  return scene->position.pegs[peg] & ~loose & ~scene->loose_below;
}

/* Where a disk would lie on top of whatever a peg holds. */
static ReveRect
landing_rect (const ReveScene *scene, const ReveGeometry *geometry, int disk, int peg)
{
  int level = reve_disks_count (scene->position.pegs[peg] & ~reve_disks_only (disk));

  return reve_geometry_disk_rect (geometry, disk, reve_geometry_slot (geometry, peg, level));
}

static RevePart
disk_part (const ReveScene *scene, const ReveGeometry *geometry, int disk, RevePoint center)
{
  return (RevePart){ REVE_PART_DISK, disk,
                     flag_if ((scene->parked & reve_disks_only (disk)) != 0, REVE_PART_DIMMED),
                     reve_geometry_disk_rect (geometry, disk, center) };
}

static RevePart
tag_part (const RevePart *disk, const ReveGeometry *geometry)
{
  double height = geometry->tag_size;
  double width = height * 1.35;

  if (height == 0)
    return (RevePart){ REVE_PART_NONE };

  return (RevePart){ REVE_PART_TAG,
                     disk->index,
                     disk->flags & REVE_PART_DIMMED,
                     { reve_rect_center (disk->rect).x - width / 2,
                       round (disk->rect.y - height * 1.25), width, height } };
}

/* A goal that is no tower has its flag on the peg that the held disk is bound for. */
static int
get_flagged_peg (const ReveScene *scene)
{
  if (reve_scene_has_pattern (scene) && scene->held_disk != REVE_NO_DISK && !scene->held_below)
    return reve_position_peg_of (&scene->goal, scene->held_disk);

  return scene->goal_peg;
}

/* Those that lie on their goal peg, on just the disks that belong under them. */
static ReveDisks
home_disks (const ReveScene *scene, int peg)
{
  ReveDisks wrong = resting_disks (scene, peg) ^ scene->goal.pegs[peg];

  return scene->goal.pegs[peg] & ~reve_disks_first (reve_disks_largest (wrong) + 1);
}

static void
list_peg (const ReveScene *scene, const ReveGeometry *geometry, int peg, RevePart *parts)
{
  ReveRect column = { reve_geometry_peg_x (geometry, peg) - geometry->column_width / 2,
                      geometry->peg_top, geometry->column_width,
                      geometry->floor + geometry->stand_height - geometry->peg_top };
  RevePartFlags flags = flag_if (peg == get_flagged_peg (scene), REVE_PART_GOAL) |
                        flag_if (scene->out_of_use >> peg & 1, REVE_PART_DIMMED);

  parts[SLOT_PEGS + peg] = (RevePart){ REVE_PART_PEG, peg, flags, column };

  if (geometry->badge_size > 0)
    parts[SLOT_BADGES + peg] =
      (RevePart){ REVE_PART_BADGE, peg,
                  flags | flag_if (scene->open_pegs >> peg & 1, REVE_PART_OPEN) |
                    flag_if (scene->naming == REVE_PEGS_LETTERED, REVE_PART_LETTERED),
                  reve_geometry_badge_rect (geometry, peg) };
}

static void
list_stack (const ReveScene *scene, const ReveGeometry *geometry, int peg, RevePart *parts)
{
  ReveDisks disks = resting_disks (scene, peg);
  ReveDisks home = home_disks (scene, peg);
  int top = reve_disks_smallest (disks);
  double spring = scene->bounce * geometry->disk_height * MIN (0.35, 1.5 / geometry->n_disks);

  for (; disks != 0; disks &= disks - 1) {
    int disk = reve_disks_smallest (disks);
    int level = reve_disks_count (disks) - 1;
    RevePoint center = reve_geometry_slot (geometry, peg, level);

    center.y -= spring * (level + 1);
    parts[SLOT_DISKS + disk] = disk_part (scene, geometry, disk, center);
    parts[SLOT_DISKS + disk].flags |=
      flag_if ((home & reve_disks_only (disk)) != 0, REVE_PART_HOME);
  }

  /* A lifted stack hangs where the tag would be. */
  if (top != REVE_NO_DISK && !(scene->loose_below & scene->position.pegs[peg]))
    parts[SLOT_TAGS + peg] = tag_part (&parts[SLOT_DISKS + top], geometry);
}

/* Of a stack that stands on so many disks. */
static RevePart
outline_part (const ReveGeometry *geometry,
              ReveDisks stack,
              int peg,
              int level,
              RevePartFlags flags)
{
  ReveRect rect = reve_geometry_disk_rect (geometry, reve_disks_largest (stack),
                                           reve_geometry_slot (geometry, peg, level));
  double above = geometry->disk_height * (reve_disks_count (stack) - 1);

  rect.y -= above;
  rect.height += above;
  return (RevePart){ REVE_PART_OUTLINE, reve_disks_smallest (stack), flags, rect };
}

static void
list_grips (const ReveScene *scene, const ReveGeometry *geometry, RevePart *parts)
{
  ReveGrip grips[REVE_MAX_GRIPS];
  int n_grips = reve_grips_list (scene, geometry, grips);

  for (int i = 0; i < n_grips; i++) {
    ReveDisks all = scene->position.pegs[grips[i].peg];
    gboolean is_aimed = grips[i].peg == scene->aimed_peg && grips[i].n_disks == scene->aimed_size;

    parts[SLOT_GRIPS + i] =
      (RevePart){ REVE_PART_GRIP, grips[i].peg, flag_if (is_aimed, REVE_PART_STRONG), grips[i].rect,
                  grips[i].n_disks };
    if (scene->dear[grips[i].peg] & reve_disks_only (grips[i].n_disks - 1))
      parts[SLOT_GRIPS + i].flags |= REVE_PART_DIMMED;
    if (is_aimed)
      parts[SLOT_AIMED_STACK] =
        outline_part (geometry, reve_disks_take_smallest (all, grips[i].n_disks), grips[i].peg,
                      reve_disks_count (all) - grips[i].n_disks, REVE_PART_STRONG);
  }
}

/* In the middle of a stack's outline, or above a single disk's. */
static RevePart
cost_part (const ReveScene *scene, const ReveGeometry *geometry, int peg, const RevePart *ghost)
{
  double height = round (geometry->text_size * 1.7);
  double top = scene->held_below ? MIN (reve_rect_center (ghost->rect).y - height / 2,
                                        ghost->rect.y + ghost->rect.height - height - 2)
                                 : ghost->rect.y - height - 4;

  return (RevePart){ REVE_PART_COST,
                     peg,
                     ghost->flags,
                     { reve_geometry_peg_x (geometry, peg) - geometry->column_width / 2,
                       round (top), geometry->column_width, height },
                     scene->costs[peg] };
}

static void
list_invitation (const ReveScene *scene, const ReveGeometry *geometry, int peg, RevePart *parts)
{
  int disk = scene->held_disk;
  RevePartFlags flags = flag_if (peg == scene->aimed_peg, REVE_PART_STRONG);
  double width = CLAMP (geometry->column_width * 0.1, 12, 28);
  double bottom = reve_geometry_skyline (geometry, &scene->position) - width * 0.45;

  if (scene->arrow == REVE_ARROW_NONE && !scene->held_below)
    parts[SLOT_CHEVRONS + peg] = (RevePart){ REVE_PART_CHEVRON,
                                             peg,
                                             flags,
                                             { reve_geometry_peg_x (geometry, peg) - width / 2,
                                               bottom - width / 2, width, width / 2 } };

  /* In the editor a disk may be bound for the middle of a stack, where a ghost has no room. */
  if ((resting_disks (scene, peg) & reve_disks_first (disk)) != 0)
    return;

  parts[SLOT_GHOSTS + peg] =
    scene->held_below
      ? outline_part (geometry, scene->held_below | reve_disks_only (disk), peg,
                      reve_disks_count (scene->position.pegs[peg]), flags)
      : (RevePart){ REVE_PART_GHOST, disk, flags, landing_rect (scene, geometry, disk, peg) };
  if (scene->costs[peg] > 0) {
    parts[SLOT_COSTS + peg] = cost_part (scene, geometry, peg, &parts[SLOT_GHOSTS + peg]);
    parts[SLOT_TAGS + peg] = (RevePart){ REVE_PART_NONE };
  }
}

static void
list_loose_disks (const ReveScene *scene, const ReveGeometry *geometry, RevePart *parts)
{
  RevePart *loose = &parts[SLOT_LOOSE_DISK];
  RevePoint center = scene->loose_center;

  *loose = disk_part (scene, geometry, scene->loose_disk, center);
  loose->flags =
    flag_if (scene->loose_disk == scene->held_disk && !scene->loose_below, REVE_PART_RAISED);
  parts[SLOT_LOOSE_TAG] = tag_part (loose, geometry);

  for (ReveDisks below = scene->loose_below; below != 0; below &= below - 1) {
    int disk = reve_disks_smallest (below);

    center.y += geometry->disk_height;
    parts[SLOT_DISKS + disk] = disk_part (scene, geometry, disk, center);
  }
}

static void
list_arrow (const ReveScene *scene, const ReveGeometry *geometry, RevePart *parts)
{
  ReveMove move = scene->arrow_move;
  RevePartFlags flags = flag_if (scene->arrow == REVE_ARROW_ILLEGAL, REVE_PART_ILLEGAL);
  RevePosition crossed = { 0 };
  double left, right, bottom;

  if (move.disk < geometry->n_disks && move.disk != scene->loose_disk)
    parts[SLOT_RING] =
      (RevePart){ REVE_PART_RING, move.disk, flags, parts[SLOT_DISKS + move.disk].rect };

  if (MAX (move.from, move.to) >= geometry->n_pegs || move.from == move.to)
    return;

  if (move.disk < geometry->n_disks && move.disk != scene->loose_disk)
    parts[SLOT_ARROW_GHOST] = (RevePart){ REVE_PART_GHOST, move.disk, flags,
                                          landing_rect (scene, geometry, move.disk, move.to) };

  for (int peg = MIN (move.from, move.to); peg <= MAX (move.from, move.to); peg++)
    crossed.pegs[peg] = scene->position.pegs[peg];

  left = reve_geometry_peg_x (geometry, MIN (move.from, move.to));
  right = reve_geometry_peg_x (geometry, MAX (move.from, move.to));
  bottom = reve_geometry_skyline (geometry, &crossed) - CLAMP (geometry->disk_height * 0.3, 3, 12);
  parts[SLOT_ARROW] = (RevePart){ REVE_PART_ARROW, move.disk,
                                  flags | flag_if (move.to < move.from, REVE_PART_LEFTWARD) };
  parts[SLOT_ARROW].rect.x = left;
  parts[SLOT_ARROW].rect.width = right - left;
  parts[SLOT_ARROW].rect.height =
    MIN ((right - left) * 0.3,
         bottom - geometry->ceiling + geometry->disk_height * 0.3 + geometry->tag_size);
  parts[SLOT_ARROW].rect.y = bottom - parts[SLOT_ARROW].rect.height;
}

void
reve_scene_list_parts (const ReveScene *scene,
                       const ReveGeometry *geometry,
                       RevePart parts[REVE_N_PARTS])
{
  for (int slot = 0; slot < REVE_N_PARTS; slot++)
    parts[slot] = (RevePart){ REVE_PART_NONE };

  parts[SLOT_BASE] =
    (RevePart){ .kind = REVE_PART_BASE,
                .rect = { geometry->left, geometry->floor,
                          geometry->column_width * geometry->n_pegs, geometry->stand_height } };

  if (geometry->links_height > 0)
    parts[SLOT_LINKS] = (RevePart){
      REVE_PART_LINKS,
      scene->held_disk == REVE_NO_DISK ? REVE_NO_PEG
                                       : reve_position_peg_of (&scene->position, scene->held_disk),
      REVE_PART_PLAIN,
      { geometry->left, geometry->links_top, parts[SLOT_BASE].rect.width, geometry->links_height }
    };

  for (int peg = 0; peg < geometry->n_pegs; peg++) {
    list_peg (scene, geometry, peg, parts);
    list_stack (scene, geometry, peg, parts);
    if (scene->held_disk != REVE_NO_DISK && scene->open_pegs >> peg & 1)
      list_invitation (scene, geometry, peg, parts);
  }

  if (geometry->room & REVE_ROOM_GOAL)
    parts[SLOT_GOAL_PICTURE] =
      (RevePart){ REVE_PART_GOAL_PICTURE, .rect = geometry->goal_picture, .goal = &scene->goal };

  list_grips (scene, geometry, parts);
  if (scene->arrow != REVE_ARROW_NONE)
    list_arrow (scene, geometry, parts);

  if (scene->loose_disk != REVE_NO_DISK)
    list_loose_disks (scene, geometry, parts);
}

gboolean
reve_part_equal (const RevePart *a, const RevePart *b)
{
  return a->kind == b->kind && a->index == b->index && a->flags == b->flags &&
         a->rect.x == b->rect.x && a->rect.y == b->rect.y && a->rect.width == b->rect.width &&
         a->rect.height == b->rect.height && a->count == b->count;
}

ReveRect
reve_part_get_bounds (const RevePart *part, const ReveGeometry *geometry)
{
  ReveRect rect = part->rect;

  switch (part->kind) {
  case REVE_PART_NONE:
    return rect;
  case REVE_PART_DISK:
    return reve_rect_grow (rect, part->flags & REVE_PART_RAISED ? 3 + rect.height * 0.4 : 1);
  case REVE_PART_LINKS:
  case REVE_PART_GOAL_PICTURE:
  case REVE_PART_OUTLINE:
  case REVE_PART_COST:
  case REVE_PART_GRIP:
    return reve_rect_grow (rect, 3);
  case REVE_PART_BASE:
  case REVE_PART_PEG:
    return reve_rect_grow (rect, 2 + geometry->stand_height * 0.5);
  case REVE_PART_BADGE:
    /* The word "Goal" may stand beside it. */
    rect.width += geometry->column_width / 2;
    return reve_rect_grow (rect, 2);
  case REVE_PART_CHEVRON:
  case REVE_PART_GHOST:
  case REVE_PART_RING:
  case REVE_PART_TAG:
  case REVE_PART_ARROW:
    break;
  }

  return reve_rect_grow (rect, 24);
}
