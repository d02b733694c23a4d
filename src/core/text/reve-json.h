/* Writes JSON to the end of a string, which the caller may empty at any time, to stream it.
 *
 * A key is NULL inside an array, and for the outermost value.
 */
#pragma once

#include "core/puzzle/reve-puzzle.h"

/* Set the text, and leave the rest zero. */
typedef struct {
  GString *text;
  gboolean is_one_line; /* reve_json_wrap() does nothing */

  int depth;
  gboolean has_items;
  gboolean wraps;
} ReveJson;

/* With “{” or “[”, and the bracket that closes it. The outermost one ends the line. */
void reve_json_open (ReveJson *self, const char *key, char bracket);
void reve_json_close (ReveJson *self, char bracket);

/* Puts the next item on a new line. */
void reve_json_wrap (ReveJson *self);

/* Invalid UTF-8 is replaced, and NULL is null. */
void reve_json_add_string (ReveJson *self, const char *key, const char *value);
void reve_json_add_strings (ReveJson *self, const char *key, GStrv values);
void reve_json_add_number (ReveJson *self, const char *key, guint64 value);
void
reve_json_add_number_or_null (ReveJson *self, const char *key, gboolean is_known, guint64 value);
void reve_json_add_boolean (ReveJson *self, const char *key, gboolean value);

/* As text, and as [disk, from, to], all counted from 1. */
void reve_json_add_position (ReveJson *self, const char *key, const RevePosition *position);
void reve_json_add_move (ReveJson *self, ReveMove move);

/* The keys pegs, disks, start, goal and rules. */
void reve_json_add_puzzle (ReveJson *self, const RevePuzzle *puzzle);

/* In decimal, and far faster than printf. */
void reve_append_number (GString *text, guint64 number);
