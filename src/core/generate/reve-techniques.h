/* The technique of each chapter, worked through on a tiny puzzle by one of its shortest routes. */
#pragma once

#include "core/puzzle/reve-puzzle.h"

typedef struct {
  RevePuzzle puzzle; /* what is left of it at this step */
  guint n_moves;     /* made so far */
  const char *text;  /* in the user's language */
} ReveTechniqueStep;

/* Chapters count from 1, and steps from 0. */
int reve_technique_count_steps (int chapter);
ReveTechniqueStep reve_technique_get_step (int chapter, int step);
