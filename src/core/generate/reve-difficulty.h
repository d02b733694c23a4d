/* How hard a puzzle is: the chance that a sensible player who never looks ahead solves it in par.
 *
 * That player leaves a disk alone once it and all larger ones are home. Among the other legal moves
 * it picks at random: taking the largest remaining disk home has the weight 20, moving the same
 * disk again has 0.05, and any other move has 1. A chance of 2⁻ⁿ is a difficulty of n bits.
 *
 * Graded puzzles are chosen by these chances, so they are whole numbers, which every machine
 * computes alike, and nothing that bears on them may ever change.
 */
#pragma once

#include "core/solver/table/reve-distance-table.h"

/* In units of 2⁻⁵³, rounded down at each move. */
typedef guint64 ReveChance;

#define REVE_CERTAIN ((ReveChance) 1 << 53)

/* For showing, never for choosing. Infinite for a chance too small to hold. */
double reve_chance_to_bits (ReveChance chance);

/* Rates any number of starts for one goal, and remembers what their routes share. It is meant for
 * small puzzles: it takes 8 bytes for each position and peg, and recurses as deep as par. */
typedef struct _ReveRater ReveRater;

/* The puzzle's start does not matter. */
ReveRater *reve_rater_new (const RevePuzzle *puzzle);
void reve_rater_free (ReveRater *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveRater, reve_rater_free)

const ReveDistanceTable *reve_rater_get_table (const ReveRater *self);
guint reve_rater_get_par (const ReveRater *self, const RevePosition *start);
ReveChance reve_rater_get_chance (ReveRater *self, const RevePosition *start);

/* Keeps a rater for each goal that it is asked about, while it has room. */
typedef struct _ReveRaterCache ReveRaterCache;

ReveRaterCache *reve_rater_cache_new (gsize max_bytes);
void reve_rater_cache_free (ReveRaterCache *self);

/* The one for the puzzle's goal and rules, which stays the cache's; or NULL if it is full. */
ReveRater *reve_rater_cache_get (ReveRaterCache *self, const RevePuzzle *puzzle);

/* The largest disk that is not on its goal peg, or REVE_NO_DISK. */
int reve_find_largest_astray (const RevePosition *position, const RevePosition *goal);
