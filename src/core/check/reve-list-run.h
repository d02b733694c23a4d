/* Moves as a list gives them, in its own numbers and names. */
#pragma once

#include "core/check/reve-list-transcript.h"

/* A listed peg is a number below REVE_FIRST_NAME, or that plus the index of a name. */
#define REVE_FIRST_NAME 128
#define REVE_UNSAID_PEG (REVE_FIRST_NAME + REVE_MAX_NAMES)
#define REVE_UNSAID_DISK 255
#define REVE_TOO_LARGE (REVE_FIRST_NAME - 1)

/* What lies between a move and the one before, from the least to the most. */
typedef enum {
  REVE_GAP_NONE,
  REVE_GAP_BLANK,
  REVE_GAP_TEXT,
  REVE_GAP_RESTART, /* a new bracket, or steps that count from 1 again */
  REVE_GAP_WORDING,
  REVE_GAP_PUZZLE, /* a puzzle, a new board, a prompt or other pegs, which always begin a run */
} ReveGap;

typedef struct {
  guint64 offset : 26; /* of its entry */
  guint64 from : 10;
  guint64 to : 10;
  guint64 disk : 8;
  guint64 gap : 3;
  guint64 is_bracketed : 1;
  guint64 is_leap : 1;     /* between two boards that no one move joins */
  guint64 begins_line : 1; /* no earlier move is on its line */
  guint64 is_prompted : 1; /* a prompt comes before it on its line */
} ReveListedMove;

/* One list out of a text, which may hold several. */
typedef struct {
  const ReveTranscript *transcript;
  const ReveListedMove *moves;
  guint n_moves;
  gboolean is_boards;
  ReveFact facts;
} ReveRun;
