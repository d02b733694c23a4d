/* Prints moves in one of the styles of styles.ini, as a student's program would. */
#pragma once

#include "core/puzzle/reve-position.h"

typedef struct {
  GKeyFile *styles;
  const char *style;
  GStrv names;
  int n_pegs;
  int n_disks;
  GArray *moves;   /* ReveMove, which need not be legal */
  GArray *offsets; /* guint: after printing, where each move starts, and where the last ends */

  const char *other_wording; /* if not NULL, that of one move in place of the style's */
  guint other_index;
} Printer;

/* Starts with a solution from the first peg to the last. FALSE if the style has no names for so
 * many pegs; it is to be cleared either way. */
gboolean printer_init (Printer *self, GKeyFile *styles, const char *style, int n_pegs, int n_disks);
void printer_clear (Printer *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Printer, printer_clear)

GString *printer_print (Printer *self);

typedef struct {
  GKeyFile *styles;
  char *name;
} Style;

/* Runs the test with each Style, and returns the exit status. */
int styles_run_tests (const char *prefix, GTestDataFunc test_style);
