/* A scene taken apart into the things that are painted one by one, from the back to the front.
 *
 * A thing has the same slot in every scene, so that comparing two lists shows what to repaint.
 */
#pragma once

#include "ui/board/reve-grips.h"

#define REVE_N_PARTS (REVE_MAX_DISKS + REVE_MAX_GRIPS + 6 * REVE_MAX_PEGS + 9)

typedef enum {
  REVE_PART_NONE,
  REVE_PART_BASE,
  REVE_PART_LINKS, /* the rules' arrows; its index is the held disk's peg, or REVE_NO_PEG */
  REVE_PART_PEG,
  REVE_PART_GOAL_PICTURE,
  REVE_PART_BADGE,   /* a peg's number */
  REVE_PART_CHEVRON, /* over a peg that can take the held disk */
  REVE_PART_GHOST,   /* where a disk would land */
  REVE_PART_OUTLINE, /* of a stack, or of where it would land; its index is the top disk */
  REVE_PART_COST,    /* of landing there */
  REVE_PART_GRIP,
  REVE_PART_DISK,
  REVE_PART_RING, /* round the disk that an arrow means */
  REVE_PART_TAG,  /* the number of a disk too thin to bear it */
  REVE_PART_ARROW,
} RevePartKind;

typedef enum {
  REVE_PART_PLAIN = 0,
  REVE_PART_DIMMED = 1 << 0,
  REVE_PART_GOAL = 1 << 1,
  REVE_PART_OPEN = 1 << 2,
  REVE_PART_STRONG = 1 << 3,
  REVE_PART_ILLEGAL = 1 << 4,
  REVE_PART_RAISED = 1 << 5,
  REVE_PART_LEFTWARD = 1 << 6,
  REVE_PART_HOME = 1 << 7,
  REVE_PART_LETTERED = 1 << 8,
} RevePartFlags;

/* With a geometry and a theme, this is all that its picture depends on. */
typedef struct {
  RevePartKind kind;
  int index; /* of its disk or its peg */
  RevePartFlags flags;
  ReveRect rect;
  guint64 count;            /* a grip's disks, or a cost's moves */
  const RevePosition *goal; /* the scene's own, for its picture */
} RevePart;

void reve_scene_list_parts (const ReveScene *scene,
                            const ReveGeometry *geometry,
                            RevePart parts[REVE_N_PARTS]);

gboolean reve_part_equal (const RevePart *a, const RevePart *b);

/* Its rectangle, and whatever its outline and shadow add. */
ReveRect reve_part_get_bounds (const RevePart *part, const ReveGeometry *geometry);
