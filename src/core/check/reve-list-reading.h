/* Settles what a run's numbers and names mean, and which puzzle it is for. It knows no text. */
#pragma once

#include "core/check/reve-list-pegs.h"

#define REVE_NO_SUCH_DISK 255

/* An odd reading has to gain more moves than these, or solve the puzzle in more. */
#define REVE_MOVES_BY_CHANCE 2

typedef enum {
  REVE_TOOK_PEGS = 1 << 0, /* from the moves */
  REVE_TOOK_DISKS = 1 << 1,
  REVE_TOOK_START = 1 << 2,
  REVE_TOOK_GOAL = 1 << 3,
  REVE_TOOK_STATEMENT = 1 << 4,
  REVE_TOOK_BOARD = 1 << 5,
  REVE_TOOK_NO_FACTS = 1 << 6, /* as they are about another puzzle */
} ReveTook;

typedef struct {
  RevePegOrder order;
  int first_disk; /* the list's number for the smallest disk */
  int disk_step;  /* 1, or -1 if it counts down */
  RevePuzzle puzzle;
  ReveTook took;
  guint pegs_named; /* a bit for each, and the last for those that no board has */

  /* Under free rules, so that the rules never change how a list is read. */
  guint n_legal;
  gboolean is_solved;
} ReveReading;

/* The options must be complete. */
gboolean reve_reading_settle (ReveReading *self,
                              const ReveRun *run,
                              const ReveListOptions *options,
                              GError **error);

/* The move as the rules see it, whose disk and pegs may not exist. */
ReveMove reve_reading_interpret (const ReveReading *self,
                                 const RevePosition *position,
                                 ReveListedMove listed);

/* Makes the moves as far as they are legal, and counts those. */
guint reve_reading_play (const ReveReading *self,
                         RevePosition *position,
                         const ReveListedMove *moves,
                         guint n_moves);

/* The same from the start, with each move taking the top disk, whatever number the list gives. */
guint reve_reading_play_by_pegs (const ReveReading *self, const ReveRun *run, RevePosition *end);
