/* Puts a list's names for its pegs in order, from left to right. */
#pragma once

#include "core/check/reve-list-options.h"
#include "core/check/reve-list-run.h"

#define REVE_NO_SUCH_PEG 100

typedef struct {
  guint8 pegs[REVE_UNSAID_PEG + 1]; /* for each listed peg; may be beyond n_pegs */
  int n_pegs;
  int source; /* the peg that is called so, or REVE_NO_PEG */
  int target;
  gboolean is_guessed; /* from where the moves begin and end */
} RevePegOrder;

/* With is_from_zero, numbers count from 0 even if the list has none. */
gboolean reve_peg_order_find (RevePegOrder *self,
                              const ReveRun *run,
                              const ReveListOptions *options,
                              gboolean is_from_zero,
                              GError **error);

/* What the list calls the peg, or REVE_UNSAID_PEG if it never names it. */
guint reve_peg_order_get_listed (const RevePegOrder *self, int peg);

/* The listed peg that a name such as “B”, “2” or “New York” stands for. The lexicon learns the
 * name. */
guint reve_listed_peg_parse (ReveLexicon *lexicon, const char *name);
char *reve_listed_peg_to_string (const ReveTranscript *transcript, guint listed);
