/* What is known of a list beforehand, and the questions that are asked when that is too little. */
#pragma once

#include "core/puzzle/reve-puzzle.h"

#define REVE_LIST_OPTION_SIZE 256
#define REVE_LAST_RUN (-1)
#define REVE_ANY_PEG '*'

/* A plain value, copied freely; all zeros leaves everything open. */
typedef struct {
  int n_pegs;
  int n_disks;
  RevePosition start; /* given if its n_pegs is not 0 */
  RevePosition goal;  /* likewise */
  char from;          /* in place of start, the stack's peg by its place: '1' to '8', 'A' to 'H' */
  char to;            /* in place of goal. Either may be REVE_ANY_PEG */
  gboolean has_rules;
  ReveRules rules;

  /* No numbering and no order of columns is chosen for being legal. */
  gboolean is_strict;

  /* Not binding: the puzzle on the board. It is taken if the list names no start and either solves
   * this puzzle, or is illegal from a whole stack and gets farther from here. */
  RevePuzzle hint;

  int run;                               /* which of several, from 1; or REVE_LAST_RUN */
  char columns[REVE_LIST_OPTION_SIZE];   /* what varies on a line, in order: "disk,to,from" */
  char peg_names[REVE_LIST_OPTION_SIZE]; /* from left to right: "X,Y,Z" */
  char pattern[REVE_LIST_OPTION_SIZE];   /* every move: "disk {disk} to {to}" */
  gboolean keeps_text;                   /* for showing it: see ReveListHelp */
} ReveListOptions;

/* Fills in the sizes that other options imply. Fails if they make no sense. */
gboolean reve_list_options_complete (ReveListOptions *self, GError **error);

/* NULL if none are given. */
GStrv reve_list_options_get_peg_names (const ReveListOptions *self);

/* The peg that the option from or to stands for, or REVE_NO_PEG. */
static inline int
reve_peg_from_place (char place)
{
  return place && place != REVE_ANY_PEG ? place - (place >= 'A' ? 'A' : '1') : REVE_NO_PEG;
}

/* With a size, the ends are the first peg and the last unless the options say otherwise. Whether
 * the start or the goal, given as this place, is left to the list. */
static inline gboolean
reve_list_options_leave_open (const ReveListOptions *self, char place)
{
  return place == REVE_ANY_PEG || (!place && self->n_disks == 0);
}

/* One way to settle a doubt: read the list again with these options. */
typedef struct {
  char *label;  /* translated plain text, short enough for a row: "Run 2: 7 moves from line 12" */
  char *advice; /* a sentence that gives the same as an option of reve-cli */
  ReveListOptions options;
  guint n_moves; /* that a pattern is meant to match, or 0 */
} ReveListChoice;

/* An array that owns its ReveListChoice. */
GPtrArray *reve_list_choices_new (void);

/* Takes the label and the advice. */
ReveListChoice *
reve_list_offer (GPtrArray *choices, char *label, char *advice, const ReveListOptions *options);

/* Sets a REVE_ERROR_AMBIGUOUS, and returns FALSE. */
gboolean reve_list_ask (GError **error, const char *doubt);
