/* The text of hanoi() and reve() in each language, and the whole programs that hold them. The
 * listing on screen and the exercises are a part of the program that is copied, line for line.
 *
 * hanoi() counts its disks from 1, also when it crosses with disks k + 1 to n. So it tells move()
 * only the pegs, and move() finds out which disk is on top.
 */
#pragma once

#include "core/learn/reve-call-stack.h"

typedef enum {
  REVE_LANGUAGE_PSEUDOCODE,
  REVE_LANGUAGE_PYTHON,
  REVE_LANGUAGE_JAVA,
  REVE_LANGUAGE_C,
  REVE_N_LANGUAGES,
} ReveLanguage;

typedef struct {
  const char *text; /* NULL ends a function */
  ReveStatement statement;
} ReveSourceLine;

#define REVE_NO_LINE (-1)

/* Stands before the number of the line to which a call returns. The selector keeps it from being
 * drawn as an emoji. */
#define REVE_RETURN_MARK "↩\ufe0e "

/* Settings name them "pseudocode", "python", "java" and "c". */
ReveLanguage reve_language_from_string (const char *id);
const char *reve_language_to_string (ReveLanguage language);

/* For people. */
const char *reve_name_language (ReveLanguage language);

const ReveSourceLine *reve_program_get_function (ReveLanguage language, ReveFunction function);

/* The lines of hanoi() for three pegs; for four, those of reve() and then of hanoi(). */
GStrv reve_program_list (ReveLanguage language, int n_pegs);

/* The index of the line of that listing at which a call stands, or REVE_NO_LINE for NULL. */
int reve_program_find_line (ReveLanguage language, int n_pegs, const ReveCall *call);

/* The number, from 1, of the line to which an open call will return; 0 for the first call. */
int reve_program_find_return (ReveLanguage language, const ReveCallStack *stack, int depth);

/* A program that prints the moves of a stack on three or four pegs: "Move disk 1 from A to C". */
char *reve_program_write (ReveLanguage language, ReveTransfer whole);

/* The same program without the bodies of hanoi(), reve() and the search for the best splits. It
 * runs, and prints nothing. */
char *reve_program_write_skeleton (ReveLanguage language, ReveTransfer whole);
