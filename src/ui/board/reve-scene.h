/* All that a picture of a board shows. */
#pragma once

#include "core/puzzle/reve-route.h"
#include "core/puzzle/reve-words.h"
#include "ui/board/reve-geometry.h"

typedef enum {
  REVE_ARROW_NONE,
  REVE_ARROW_HINT,    /* a move to make */
  REVE_ARROW_ILLEGAL, /* a move that cannot be made, even one between pegs that are not there */
} ReveArrow;

typedef struct {
  RevePosition position;
  ReveRules rules; /* the geometry must be fitted to them */
  RevePegNaming naming;

  int goal_peg;      /* flies a flag; or REVE_NO_PEG */
  RevePosition goal; /* or one of no pegs */

  RevePoint loose_center;
  ReveDisks loose_below; /* hang under the loose disk, as a stack */
  int loose_disk;        /* is drawn at loose_center and not on its peg; or REVE_NO_DISK */

  int held_disk;              /* the player's; or REVE_NO_DISK */
  ReveDisks held_below;       /* the rest of a lifted stack */
  RevePegs open_pegs;         /* can take what is held */
  guint costs[REVE_MAX_PEGS]; /* in moves, for each of those; 0 where it goes without saying */
  int aimed_peg;              /* would take it now; or REVE_NO_PEG */

  guint64 carriable[REVE_MAX_PEGS]; /* bit n - 1 gives the top n disks of a peg a grip */
  guint64 dear[REVE_MAX_PEGS];      /* those of them that have a cheaper way, not yet learned */
  int aimed_size;                   /* of the stack that is pointed out on the aimed peg; or 0 */

  ReveArrow arrow;
  ReveMove arrow_move;

  RevePegs out_of_use;
  ReveDisks parked;

  double bounce; /* how far the stacks have sprung apart in a win, from 0 to 1 */
} ReveScene;

/* The position and nothing else. */
static inline ReveScene
reve_scene_of (const RevePosition *position)
{
  return (ReveScene){ .position = *position,
                      .goal_peg = REVE_NO_PEG,
                      .loose_disk = REVE_NO_DISK,
                      .held_disk = REVE_NO_DISK,
                      .aimed_peg = REVE_NO_PEG };
}

/* A puzzle's start, with its rules and its goal. */
static inline ReveScene
reve_scene_of_puzzle (const RevePuzzle *puzzle)
{
  ReveScene scene = reve_scene_of (&puzzle->start);

  scene.rules = puzzle->rules;
  scene.goal = puzzle->goal;
  scene.goal_peg = reve_position_tower_peg (&puzzle->goal);
  return scene;
}

/* Whether its goal is something other than a tower. */
static inline gboolean
reve_scene_has_pattern (const ReveScene *self)
{
  return self->goal.n_pegs > 0 && self->goal_peg == REVE_NO_PEG;
}

/* For a picture that has to show the goal itself, with no widget beside it to do so. */
static inline ReveRoom
reve_scene_get_goal_room (const ReveScene *self)
{
  return reve_scene_has_pattern (self) ? REVE_ROOM_GOAL : REVE_ROOM_NONE;
}
