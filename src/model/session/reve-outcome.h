/* How a solved game went: its stars, and what to say about it. */
#pragma once

#include "model/session/reve-task.h"

typedef enum {
  REVE_OUTCOME_SHOWN, /* the solver or an opened list made the last move */
  REVE_OUTCOME_AIDED,
  REVE_OUTCOME_LONG,
  REVE_OUTCOME_NEAR, /* within a fifth of the fewest moves */
  REVE_OUTCOME_PERFECT,
} ReveOutcomeKind;

#define REVE_NO_STARS (-1)

typedef struct {
  ReveOutcomeKind kind;
  guint n_moves;
  ReveBounds fewest;
  int n_stars; /* REVE_NO_STARS unless it is a game for stars whose par is known */
  gboolean has_detour;
  guint detour; /* the first move that was wasted, from 0 */
} ReveOutcome;

/* All are for a session whose game is solved. */
ReveOutcome reve_outcome_of (ReveSession *session);

/* "Solved in 29 moves" */
char *reve_outcome_to_heading (const ReveOutcome *self);

/* "Level 4.7 · Par is 27. The first detour was move 6." */
char *reve_outcome_describe (const ReveOutcome *self, ReveSession *session);
