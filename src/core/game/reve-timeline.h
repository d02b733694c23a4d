/* A puzzle and a list of legal moves from its start, packed in two bytes each.
 *
 * Move i leads from position i to position i + 1, so positions run from 0 to the length.
 * The moves of a gesture that made several, such as carrying a stack, form a group.
 */
#pragma once

#include "core/puzzle/reve-route.h"

#define REVE_MAX_MOVES 4000000

typedef enum {
  REVE_AUTHOR_PLAYER,
  REVE_AUTHOR_HINT,
  REVE_AUTHOR_SOLVER,
  REVE_AUTHOR_IMPORT,
} ReveAuthor;

/* Positions, from first to last inclusive, or the moves between them. */
typedef struct {
  guint first;
  guint last;
} ReveStretch;

/* All that some moves have touched. */
typedef struct {
  ReveDisks disks;
  RevePegs pegs;
  guint8 authors; /* bit a stands for ReveAuthor a */
} ReveFootprint;

typedef struct _ReveTimeline ReveTimeline;

ReveTimeline *reve_timeline_new (const RevePuzzle *puzzle);
ReveTimeline *reve_timeline_copy (const ReveTimeline *self);
void reve_timeline_free (ReveTimeline *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveTimeline, reve_timeline_free)

const RevePuzzle *reve_timeline_get_puzzle (const ReveTimeline *self);
guint reve_timeline_get_length (const ReveTimeline *self);
ReveMove reve_timeline_get_move (const ReveTimeline *self, guint index);
ReveAuthor reve_timeline_get_author (const ReveTimeline *self, guint index);

/* Takes microseconds, however long the timeline. */
RevePosition reve_timeline_get_position (const ReveTimeline *self, guint index);
/* The puzzle that is left at a position. */
RevePuzzle reve_timeline_get_rest (const ReveTimeline *self, guint index);

const RevePosition *reve_timeline_get_end (const ReveTimeline *self);
gboolean reve_timeline_ends_at_goal (const ReveTimeline *self);

/* An illegal move adds nothing. The timeline must be shorter than REVE_MAX_MOVES. */
ReveVerdict reve_timeline_append (ReveTimeline *self, ReveMove move, ReveAuthor author);

/* For a move that is made again by itself, so any group that held it becomes single moves. */
void reve_timeline_set_author (ReveTimeline *self, guint index, ReveAuthor author);

/* What is left of a group that is cut becomes single moves. */
void reve_timeline_truncate (ReveTimeline *self, guint length);

/* Makes a group of the moves from a position to the end, if they are several. No earlier group may
 * reach into them. */
void reve_timeline_group_last (ReveTimeline *self, guint first);

/* In order. */
const ReveStretch *reve_timeline_get_groups (const ReveTimeline *self, guint *n_groups);

/* The group that holds a move, or else that move alone. */
ReveStretch reve_timeline_get_gesture (const ReveTimeline *self, guint index);

/* Both take microseconds, however long the timeline. */
ReveFootprint reve_timeline_get_footprint (const ReveTimeline *self, ReveStretch stretch);

/* The first move from this one on that leaves or reaches a peg, or else the length. */
guint reve_timeline_find_peg (const ReveTimeline *self, guint index, int peg);

/* The run of moves by one author that holds this move, as the positions at its two ends. */
void reve_timeline_get_run (const ReveTimeline *self, guint index, guint *first, guint *last);

/* The moves that lead from one position to another, earlier or later. */
ReveMove *reve_timeline_get_walk (const ReveTimeline *self, guint from, guint to, guint *n_moves);
