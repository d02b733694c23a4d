/* What each value of a wording is like: what the words before it say, and how it varies. */
#pragma once

#include "core/check/reve-list-columns.h"

/* A cue that says that a value is something else, as in “k = 2”. */
#define REVE_CUE_OTHER REVE_SENSE_NOTHING

typedef struct {
  int index; /* among the values */
  int token;
  ReveSense cue;
  guint32 arrow; /* '>' or '<' if one lies between it and the column before */
  gboolean is_name;
  gboolean is_letter;
  gboolean varies;
  gboolean counts; /* up or down by one, as steps do */
  gboolean may_be_peg;
  gboolean may_be_disk;
  gboolean follows_plural;
  gboolean names_disk; /* “disk b”, “disk two” */
} ReveColumn;

/* The values that are only wording, as “source” is in “from source A”, have no column. */
typedef struct {
  ReveColumn columns[REVE_MAX_VALUES];
  int n_columns;
  int n_words;
  int n_directions; /* arrows, and words for “to” */
  ReveSense senses;
  gboolean is_no_move; /* “Cannot move disk 3 from A to C” */
} ReveSurvey;

void reve_survey_take (ReveSurvey *self, const ReveWording *wording, const GArray *rows);

/* Whether a peg is only part of a name, as “left” is in “far left -> inner left”. */
gboolean reve_survey_splits_a_name (const ReveSurvey *self, ReveColumns pegs, const GArray *rows);
