/* The pairs of pegs that the rules join, on four or five pegs, and what renaming pegs does to them.
 *
 * While a large disk crosses between the pegs of a pair, the small disks stand on the other pegs,
 * its stands. Their arrangement has a digit for each disk, from the smallest up: its stand.
 */
#pragma once

#include "core/puzzle/reve-route.h"

#define REVE_MAX_LAYOUT_PEGS 5
#define REVE_MAX_STANDS (REVE_MAX_LAYOUT_PEGS - 2)
#define REVE_MAX_PAIRS (REVE_MAX_LAYOUT_PEGS * (REVE_MAX_LAYOUT_PEGS - 1) / 2)
#define REVE_MAX_SYMMETRIES 120
#define REVE_N_SHUFFLES 6

/* Pairs that the rules treat alike list their stands in matching order, and so can share tables. */
typedef struct {
  int n_pegs;
  int n_pairs;
  guint8 pegs[REVE_MAX_PAIRS][2];
  guint8 stands[REVE_MAX_PAIRS][REVE_MAX_STANDS];
  guint8 between[REVE_MAX_LAYOUT_PEGS][REVE_MAX_LAYOUT_PEGS]; /* for pegs that are joined */
} RevePairList;

/* A position of the small disks that leaves a pair clear. */
typedef struct {
  int pair;
  guint arrangement;
} ReveStop;

typedef struct {
  guint8 pegs[REVE_MAX_LAYOUT_PEGS]; /* what each peg becomes */
  guint8 pairs[REVE_MAX_PAIRS];      /* what each pair becomes */
  guint8 shuffles[REVE_MAX_PAIRS];   /* what becomes of its stands, as one of reve_shuffles */
} ReveRenaming;

/* What each digit of an arrangement becomes. The first changes nothing, and two suit four pegs. */
extern const guint8 reve_shuffles[REVE_N_SHUFFLES][REVE_MAX_STANDS];

/* Moves have a reve_rules_bit() for each that is allowed. */
RevePairList reve_pair_list_of (guint64 moves, int n_pegs);

guint reve_pair_list_count_arrangements (const RevePairList *self, int n_small);

/* Moves the n_small smallest disks to the stop. */
void reve_pair_list_arrange (const RevePairList *self,
                             ReveStop stop,
                             int n_small,
                             RevePosition *position);

/* Whether the n_small smallest disks leave some pair clear, and if so their stop. */
gboolean reve_pair_list_find_stop (const RevePairList *self,
                                   const RevePosition *position,
                                   int n_small,
                                   ReveStop *stop);

/* Lists and counts the renamings among these pegs that leave the moves as they are. The first
 * changes nothing. */
int reve_pair_list_find_symmetries (const RevePairList *self,
                                    guint64 moves,
                                    RevePegs pegs,
                                    ReveRenaming *symmetries);

/* The moves that are allowed once the pegs have these names, played backwards if asked. */
guint64 reve_moves_rename (guint64 moves, const guint8 *names, gboolean backwards);

/* Whether two pegs can exchange their names. */
gboolean reve_moves_treat_alike (guint64 moves, int a, int b);

/* The names must turn each pair into a pair. */
ReveRenaming reve_renaming_of (const RevePairList *pairs, const guint8 *names);

RevePosition reve_renaming_apply (const ReveRenaming *self, const RevePosition *position);
RevePosition reve_renaming_undo (const ReveRenaming *self, const RevePosition *position);
