/* Positions, and the moves between them.
 *
 * In code, disks and pegs are indexes from 0: disk 0 is the smallest and peg 0 the leftmost. Only
 * text for people and files counts from 1.
 */
#pragma once

#include "core/puzzle/reve-rules.h"

#define REVE_MAX_DISKS 64
#define REVE_NO_DISK (-1)
#define REVE_NO_PEG (-1)

/* A set of disks: bit d stands for disk d. */
typedef guint64 ReveDisks;

/* A small value, copied freely. Pegs past n_pegs are empty. */
typedef struct {
  ReveDisks pegs[REVE_MAX_PEGS];
  int n_pegs;
  int n_disks;
} RevePosition;

typedef struct {
  guint8 disk;
  guint8 from;
  guint8 to;
} ReveMove;

typedef enum {
  REVE_MOVE_LEGAL,
  REVE_MOVE_NO_SUCH_PEG,
  REVE_MOVE_SAME_PEG,
  REVE_MOVE_EMPTY_PEG,
  REVE_MOVE_DISK_ELSEWHERE,
  REVE_MOVE_DISK_COVERED,
  REVE_MOVE_FORBIDDEN, /* the rules do not join its pegs */
  REVE_MOVE_ONTO_SMALLER,
} ReveVerdict;

static inline ReveDisks
reve_disks_only (int disk)
{
  return (ReveDisks) 1 << disk;
}

/* The count smallest disks, for a count from 0 to 64. */
static inline ReveDisks
reve_disks_first (int count)
{
  return count >= REVE_MAX_DISKS ? G_MAXUINT64 : reve_disks_only (count) - 1;
}

static inline int
reve_disks_count (ReveDisks disks)
{
  return __builtin_popcountll (disks);
}

static inline int
reve_disks_smallest (ReveDisks disks)
{
  return disks ? __builtin_ctzll (disks) : REVE_NO_DISK;
}

static inline int
reve_disks_largest (ReveDisks disks)
{
  return disks ? REVE_MAX_DISKS - 1 - __builtin_clzll (disks) : REVE_NO_DISK;
}

/* The count smallest of a set: the top of a stack. */
static inline ReveDisks
reve_disks_take_smallest (ReveDisks disks, int count)
{
  ReveDisks rest = disks;

  for (int i = 0; i < count; i++)
    rest &= rest - 1;

  return disks & ~rest;
}

static inline ReveMove
reve_move_reverse (ReveMove move)
{
  return (ReveMove){ move.disk, move.to, move.from };
}

static inline gboolean
reve_move_equal (ReveMove a, ReveMove b)
{
  return a.disk == b.disk && a.from == b.from && a.to == b.to;
}

/* The disk that a move from this peg would take, or REVE_NO_DISK. */
static inline int
reve_position_top (const RevePosition *self, int peg)
{
  return reve_disks_smallest (self->pegs[peg]);
}

RevePosition reve_position_tower (int n_pegs, int n_disks, int peg);
gboolean reve_position_equal (const RevePosition *a, const RevePosition *b);
int reve_position_peg_of (const RevePosition *self, int disk);

/* pegs^disks, or G_MAXUINT64 if that is more. */
guint64 reve_count_positions (int n_pegs, int n_disks);

/* A position's index has a digit for each disk, in base n_pegs: its peg. Disk 0 is the lowest. */
guint64 reve_position_to_index (const RevePosition *self);
RevePosition reve_position_from_index (int n_pegs, int n_disks, guint64 index);

/* The peg that holds every disk, or REVE_NO_PEG. */
int reve_position_tower_peg (const RevePosition *self);

/* Puts a disk in its place by size on a peg, whatever lies there: for setting up, not for play. */
void reve_position_place (RevePosition *self, int disk, int peg);

/* The move of the top disk of from, legal or not. */
ReveMove reve_position_top_move (const RevePosition *self, int from, int to);
/* The one place where a move is found legal or not. */
ReveVerdict reve_position_judge (const RevePosition *self, ReveRules rules, ReveMove move);

/* The one way to make a move. An illegal one changes nothing. */
ReveVerdict reve_position_apply (RevePosition *self, ReveRules rules, ReveMove move);
