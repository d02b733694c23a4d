/* The ladder of levels in data/levels.txt. A level's number always means the same puzzle. */
#pragma once

#include "core/puzzle/reve-puzzle.h"

#define REVE_N_CHAPTERS 11

typedef struct {
  guint32 id; /* 306 for level 3.6 */
  guint par;  /* the proven fewest moves */
  RevePuzzle puzzle;
} ReveLevel;

/* In the order of play. Levels last as long as the program. */
const ReveLevel *reve_levels_get_all (guint *n_levels);

/* Those of a chapter from 1 to REVE_N_CHAPTERS. n_levels may be NULL. */
const ReveLevel *reve_levels_get_chapter (int chapter, guint *n_levels);

/* NULL if there is none. */
const ReveLevel *reve_level_find (guint32 id);

/* From "3.6". NULL, with an error that says which levels there are, if there is none. */
const ReveLevel *reve_level_parse (const char *text, GError **error);

/* "3.6" */
char *reve_level_id_to_string (guint32 id);
gboolean reve_level_id_parse (const char *text, guint32 *id);

/* NULL after the last. */
const ReveLevel *reve_level_get_next (const ReveLevel *self);

/* From 1 to REVE_N_CHAPTERS. */
int reve_level_get_chapter (const ReveLevel *self);

/* Whether it is one of the three that Dudeney set: 8, 10 or 21 cheeses on four stools. */
gboolean reve_level_is_dudeneys (const ReveLevel *self);

/* Whether it is in the chapter of those three, which is played with cheeses whatever the look. */
gboolean reve_level_has_cheeses (const ReveLevel *self);
