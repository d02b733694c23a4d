/* Where the large disks lie, and the renamings of pegs that make layouts alike. */
#pragma once

#include "core/puzzle/reve-route.h"
#include "core/solver/search/reve-pair-list.h"

#define REVE_MAX_RENAMINGS 24

/* Bit 0 of a peg is the smallest of the large disks. */
typedef struct {
  guint32 pegs[REVE_MAX_LAYOUT_PEGS];
} ReveLargeDisks;

/* Every way to rename up to four pegs among themselves. The first changes nothing. */
typedef struct {
  int n_renamings;
  ReveRenaming renamings[REVE_MAX_RENAMINGS];

  /* For each, a bit for each two alike pegs if the first ends up left of the second. */
  guint32 orders[REVE_MAX_RENAMINGS];
} ReveSymmetry;

/* A key has three planes of this many bits, one for each bit of a disk's peg. */
#define REVE_MAX_LARGE_DISKS 21

guint64 reve_layout_pack (const ReveLargeDisks *self);
ReveLargeDisks reve_layout_unpack (guint64 key, int n_large);

ReveLargeDisks reve_layout_of (const RevePosition *position, int n_small);

/* Replaces the position's disks. It has no small ones until reve_pair_list_arrange() adds them. */
void reve_layout_to_position (const ReveLargeDisks *self, int n_small, RevePosition *position);

/* The move of the smaller top disk between two pegs, unless both are empty. */
gboolean reve_layout_find_move (const ReveLargeDisks *self,
                                const guint8 pegs[2],
                                int n_small,
                                ReveMove *move);

/* Makes that move. */
void reve_layout_cross (ReveLargeDisks *self, const guint8 pegs[2]);

/* The pegs that are alike must be interchangeable under the rules. */
ReveSymmetry reve_symmetry_of (const RevePairList *pairs, guint64 moves, RevePegs alike);

/* Replaces the layout by the one that stands for all its renamings. Returns a bit for each renaming
 * that leads there: more than one if pegs that are alike have no large disk. */
guint32 reve_symmetry_reduce (const ReveSymmetry *self, ReveLargeDisks *layout);

ReveLargeDisks reve_renaming_apply_to_layout (const ReveRenaming *self,
                                              const ReveLargeDisks *layout);
