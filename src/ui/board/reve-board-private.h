/* What the board's own files share: its state, and the functions of one that another calls. Each
 * file calls only those that stand before it here, and reve-board.c calls them all. */
#pragma once

#include "ui/board/reve-board.h"
#include "ui/board/reve-canvas.h"
#include "ui/board/reve-motion.h"

/* A press of the pointer, from the button going down until it comes up or is interrupted. */
typedef struct {
  gboolean active;
  gboolean dragging;
  gboolean lifted; /* the press itself lifted the disk, so its release has nothing to add */
  int peg;
  RevePoint start;
  RevePoint offset; /* from the pointer to the centre of the dragged disk */
} RevePress;

/* A gesture of many moves, shown from one position of the timeline to another. All zeros for none.
 */
typedef struct {
  guint from;
  guint to;
  double seconds; /* since it began */
} ReveReplay;

struct _ReveBoard {
  GtkWidget parent_instance;

  ReveGame *game;
  GSignalGroup *game_signals;
  GSignalGroup *window_signals;
  ReveLook look;
  gboolean interactive;
  gboolean editing;
  double speed;

  /* The truth, which the motion is catching up with. Its position has no pegs until there is one.
   */
  ReveScene scene;
  gboolean has_hint;
  gboolean has_bad_move;
  ReveMove hint;
  ReveMove bad_move;
  RevePress press;

  GtkWidget *pegs[REVE_MAX_PEGS];
  ReveGeometry geometry;
  ReveMotion motion;
  ReveReplay replay;
  ReveCelebration celebration;
  ReveCanvas canvas;
  guint tick_id;
  guint landed_id;
  gint64 last_tick;
};

/* reve-board-pegs.c */

gboolean reve_board_takes_input (ReveBoard *self);

/* The peg that the held disk came from, or REVE_NO_PEG. */
int reve_board_get_home_peg (ReveBoard *self);

/* Forgets the held disks and the press, and leaves the picture to the caller. */
void reve_board_empty_hand (ReveBoard *self);

/* Every open peg takes a stack at the same cost, or refuses it for the same reason, so one speaks
 * for all. */
ReveCarry reve_board_plan_best_drop (ReveBoard *self, int from, int n_disks);

/* Brings the pegs' names, the grips and the picture up to date with the scene. */
void reve_board_refresh (ReveBoard *self);
void reve_board_show_pegs (ReveBoard *self);

/* reve-board-animation.c */

/* Sends a disk on its way in the picture. */
void reve_board_start_trip (ReveBoard *self, ReveTrip trip);

/* Shows the scene as it is, with nothing under way. */
void reve_board_settle (ReveBoard *self);
void reve_board_end_replay (ReveBoard *self);
void reve_board_fit_geometry (ReveBoard *self);

/* Replaces the scene's position, with no animation. */
void reve_board_show_position (ReveBoard *self, const RevePosition *position, int goal_peg);
void reve_board_show_game (ReveBoard *self);
void reve_board_follow_cursor (ReveBoard *self, guint previous);

/* reve-board-hand.c */

/* Puts back whatever is held, and lifts so many of the peg's disks or, in the editor, the one
 * nearest to y. Returns whether there was one to lift. */
gboolean reve_board_lift (ReveBoard *self, int peg, int n_disks, double y);

/* Adds disks to those in hand, up to the largest stack that can be carried. Fails without any. */
gboolean reve_board_lift_largest (ReveBoard *self);

/* Moves what is held there, or else says why not and puts it back. */
void reve_board_drop (ReveBoard *self, int peg);

/* Lifts from the peg or, with a disk in hand, drops on it. */
void reve_board_choose_peg (ReveBoard *self, int peg);

/* reve-board-pointer.c and reve-board-keys.c */

void reve_board_init_pointer (ReveBoard *self);
void reve_board_init_keys (ReveBoard *self);
