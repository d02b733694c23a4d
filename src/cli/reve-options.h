/* The options that commands share. */
#pragma once

#include "core/solver/reve-solver.h"
#include "core/store/reve-list-writer.h"

#define REVE_DEFAULT_PEGS 4

typedef enum {
  REVE_TAKES_SIZE = 1 << 0,      /* --pegs, --disks */
  REVE_TAKES_POSITIONS = 1 << 1, /* --from, --to, --puzzle; and with them --rules */
  REVE_TAKES_RULES = 1 << 2,     /* --rules */
  REVE_TAKES_TIME = 1 << 3,      /* --time-limit */
  REVE_TAKES_MEMORY = 1 << 4,    /* --memory-limit */
  REVE_TAKES_JSON = 1 << 5,      /* --format text or json */
  REVE_TAKES_CSV = 1 << 6,       /* --format text or csv */
  REVE_TAKES_FILE = 1 << 7,
  REVE_TAKES_ANY_TIME = 1 << 8, /* --time-limit, without a default */
  REVE_TAKES_FILES = 1 << 9,    /* any number of them */
  REVE_TAKES_ANY_PEG = 1 << 10, /* --from any, --to any */
  REVE_TAKES_LIMITS = REVE_TAKES_TIME | REVE_TAKES_MEMORY,
} ReveTakes;

typedef struct {
  ReveTakes takes;
  const char *summary;        /* for --help, translated */
  const GOptionEntry *extras; /* the command's own, marked with N_(); or NULL */
} ReveSyntax;

/* A peg that --from or --to names, by its place from the left. */
typedef struct {
  int peg;   /* REVE_NO_PEG unless the option names one */
  char name; /* '1' to '8', 'A' to 'H', or REVE_ANY_PEG */
} RevePegOption;

/* What was given, checked for agreeing with itself. */
typedef struct {
  int n_pegs;         /* 0 unless an option or a position says it */
  int n_disks;        /* likewise */
  RevePosition start; /* given if its n_pegs is not 0 */
  RevePosition goal;  /* likewise */
  RevePegOption from; /* in place of start: the whole stack on this peg */
  RevePegOption to;   /* in place of goal */
  gboolean has_rules; /* from --rules or --puzzle */
  ReveRules rules;    /* they have passed reve_rules_fit() if n_pegs is not 0 */
  ReveLimits limits;
  ReveListFormat format;
  const char *file;   /* one of the arguments, or NULL */
  const char **files; /* with REVE_TAKES_FILES; the caller frees the array, even after a failure */
  int n_files;
} ReveOptions;

/* Shows the help and exits if that is asked for. */
gboolean
reve_options_parse (ReveOptions *self, const ReveSyntax *syntax, char **arguments, GError **error);

/* Reads the value of an option as a whole number. Text that is NULL leaves the number alone. */
gboolean reve_options_parse_number (const char *option,
                                    const char *text,
                                    guint64 least,
                                    guint64 most,
                                    guint64 *number,
                                    GError **error);

/* Reads a puzzle and gives it the options' rules. Fails if it has other rules of its own. */
gboolean reve_options_parse_puzzle (const ReveOptions *self,
                                    const char *text,
                                    RevePuzzle *puzzle,
                                    GError **error);

/* The puzzle, classic in whatever the options leave open. They must say how many disks it has. A
 * list of allowed moves says how many pegs, if nothing else does. */
gboolean reve_options_get_puzzle (const ReveOptions *self, RevePuzzle *puzzle, GError **error);
