/* Every feature is timed on an input of the usual size, and on one that is ten times that. */
#pragma once

#include <glib.h>

#define SURVEY_FACTOR 10

typedef struct {
  guint32 seed;
  char *cli;
  char *folder; /* for the inputs */
  int n_missed;
} Survey;

/* In milliseconds. */
typedef struct {
  double wait; /* on the clock, until it is done */
  double work; /* processor time: a command's, or the longest that the window was kept busy */
} SurveyTime;

/* The target is for the work on the large input. */
void survey_report (Survey *self, const char *name, const SurveyTime times[2], double target);

/* Runs a shell command in the folder, with $CLI and $SEED set, and $N as given. */
SurveyTime survey_run (const Survey *self, const char *command, guint n);

void survey_commands (Survey *self);
void survey_window (Survey *self);
