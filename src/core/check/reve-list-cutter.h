/* Cuts text into records: lines, or the elements of a list of bracketed things, as in
 * “[[1, 0, 2], …]”, “[move(a,c), …]” and “[{"from": …}, …]”, on however many lines they are.
 */
#pragma once

#include "core/check/reve-list-lexicon.h"

typedef struct {
  const char *text;
  gsize length;
  guint line;
  gboolean is_element;
  gboolean is_first_element;
  gboolean follows_blank;
  gboolean is_partial; /* its line is too long for one record */
} ReveListRecord;

/* A plain value: a copy reads on without moving the original. */
typedef struct {
  ReveLexicon *lexicon;
  guint line;
  gboolean is_in_list;
  gboolean has_elements;
  gboolean is_mid_line;
  gboolean follows_blank;
} ReveCutter;

/* Advances *at in text that ends with a NUL. Fails if it has passed nothing but space or the
 * punctuation of a list. */
gboolean reve_cutter_next (ReveCutter *self, const char **at, ReveListRecord *record);
