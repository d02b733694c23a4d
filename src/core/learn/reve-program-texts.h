/* What reve-program.c makes listings and programs of. */
#pragma once

#include "core/learn/reve-program.h"

/* A program's text has these placeholders:
 *
 *   @MOVE@, @HANOI@, @REVE@   those functions
 *   @SPLITS@                  the body of the function that fills the table of splits
 *   @DISKS@                   the number of disks
 *   @PEGS@, @SOURCE@          the pegs of the first call, and the first of them
 */
typedef struct {
  const char *id;
  const char *quote;  /* round the letter of a peg */
  const char *indent; /* of the functions within a program */
  const char *to_do;  /* the body of a function that is left to a student, round its @TASK@ */
  const ReveSourceLine *hanoi;
  const ReveSourceLine *reve;
  const char *move;
  const char *splits;
  const char *three_pegs;
  const char *four_pegs;
} ReveProgramText;

extern const ReveProgramText reve_pseudocode_text;
extern const ReveProgramText reve_python_text;
extern const ReveProgramText reve_java_text;
extern const ReveProgramText reve_c_text;
