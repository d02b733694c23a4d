/* The numbered grips by which stacks are lifted: one beside the lowest disk of each stack that can
 * be carried. Among thin disks they take both sides, and where even that leaves no room for all of
 * them, the larger stacks have theirs. */
#pragma once

#include "ui/board/reve-scene.h"

#define REVE_MAX_GRIPS 32

typedef struct {
  int peg;
  int n_disks;
  ReveRect rect;
} ReveGrip;

/* Returns how many there are. */
int reve_grips_list (const ReveScene *scene,
                     const ReveGeometry *geometry,
                     ReveGrip grips[REVE_MAX_GRIPS]);

/* The disks of the nearest grip that a finger at this point would mean, or 0. The grip is on the
 * peg under the point. */
int reve_grips_find (const ReveScene *scene, const ReveGeometry *geometry, RevePoint point);
