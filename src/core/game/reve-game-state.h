/* All that there is to a game: what is saved, opened and had back. */
#pragma once

#include "core/game/reve-timeline.h"

/* The first game that a player sees. */
#define REVE_USUAL_PEGS 4
#define REVE_USUAL_DISKS 5

typedef enum {
  REVE_ORIGIN_NONE, /* New Game, the editor, a file */
  REVE_ORIGIN_LEVEL,
  REVE_ORIGIN_DAILY,
  REVE_ORIGIN_QUICK,
} ReveOriginKind;

/* Where a puzzle comes from. Any origin but none makes it a game for stars, played against par. */
typedef struct {
  ReveOriginKind kind;
  guint32 id; /* 306 for level 3.6; the Julian day of a GDate; a grade, from 0 for Easy */
} ReveOrigin;

typedef struct {
  ReveTimeline *timeline;
  guint cursor;     /* the position on the board; moves from here on are the future */
  guint64 clock_ms; /* time played */
  guint32 seed;     /* of the scramble that made the puzzle, or 0 */
  gboolean won;     /* it has reached its goal, so the clock has stopped for good */
  ReveOrigin origin;

  /* Help, as docs/puzzles.md defines it. It stays when the moves that it gave are dropped, and each
   * of the last three implies the first. */
  gboolean aided;       /* of any kind, or an imported list */
  gboolean coached;     /* in a game for stars, the distance and the marks are on show */
  gboolean hint_moved;  /* a hint has made a move */
  gboolean auto_solved; /* Auto Solve has laid a plan */

  /* These two are set only in the copies that are kept between runs. */
  gint64 played_at;   /* in microseconds of real time */
  gboolean abandoned; /* by Restart, or by replacing its timeline */
} ReveGameState;

ReveGameState *reve_game_state_new (const RevePuzzle *puzzle);

/* Takes the timeline, with the cursor at its start. */
ReveGameState *reve_game_state_new_take (ReveTimeline *timeline);
ReveGameState *reve_game_state_copy (const ReveGameState *self);
void reve_game_state_free (ReveGameState *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveGameState, reve_game_state_free)

/* A game has to fit in a timeline, which limits the disks on three pegs. Under restricted rules
 * the solver must also be able to prove every answer in a moment. */
int reve_game_max_disks (int n_pegs, ReveRules rules);
gboolean reve_game_check_size (int n_pegs, int n_disks, ReveRules rules, GError **error);
