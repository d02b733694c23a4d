/* The text that all of our own files share, alike in every locale: a first line with the kind of
 * file and its version, lines of a name and a value, and the word "end", whose absence gives away a
 * file that was cut short.
 *
 * The reader overlooks what editors and mail do to a file: any line ending, blank lines, spaces and
 * tabs, and letter case. A "#" starts a comment. It takes the text from reve_text_decode().
 *
 * The first error sticks, and later reads return nothing, so a caller reads all that it needs and
 * asks once, with reve_fields_finish().
 */
#pragma once

#include "core/game/reve-game-state.h"

typedef struct {
  const char *at;
  const char *end;
  guint line;
  guint version;
  GError *error;
} ReveFields;

typedef struct {
  const char *text; /* not terminated */
  gsize length;
} ReveFieldWord;

gboolean reve_word_is (ReveFieldWord word, const char *text);

/* Whether the text sets out to be a file of this kind, in any version. */
gboolean reve_fields_are_of_kind (GBytes *text, const char *kind);

/* A reader at the start of the text, which must outlive it. */
ReveFields reve_fields_of (GBytes *text);

/* Reads the kind and the version. */
void reve_fields_read_header (ReveFields *self, const char *kind, guint newest_version);

/* Reads a word that must be this one. */
void reve_fields_expect (ReveFields *self, const char *name);

/* Reads the "end", and gives the first error, if there was one. */
gboolean reve_fields_finish (ReveFields *self, GError **error);

/* Whether there is no error, and something other than "end" comes next. */
gboolean reve_fields_have_more (ReveFields *self);
gboolean reve_fields_next_is (ReveFields *self, const char *name);

/* Passes over one word or more, up to the next of these names or the end of the text. */
void reve_fields_skip_to (ReveFields *self, const char *const *names);

/* Each reads the next field, which must have this name. */
ReveFieldWord reve_fields_read_value (ReveFields *self, const char *name);
guint64 reve_fields_read_number (ReveFields *self, const char *name, guint64 max);
gboolean reve_fields_read_flag (ReveFields *self, const char *name);

/* "none", "level 3.6", "day 2027-01-05" or "quick hard". The level need not exist: it may be one of
 * a later version. */
ReveOrigin reve_fields_read_origin (ReveFields *self, const char *name);

/* Reads a puzzle of a size that can be played. After an error it is some valid puzzle. */
RevePuzzle reve_fields_read_puzzle (ReveFields *self);

/* The next word on any line; an empty one after an error. */
ReveFieldWord reve_fields_read_word (ReveFields *self);

/* Sets the error, with the number of the line last read, unless there is one already. */
void reve_fields_refuse (ReveFields *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

void reve_fields_write_number (GString *text, const char *name, guint64 value);
void reve_fields_write_flag (GString *text, const char *name, gboolean value);
void reve_fields_write_origin (GString *text, const char *name, ReveOrigin origin);
void reve_fields_write_puzzle (GString *text, const RevePuzzle *puzzle);

/* Adds the "end", and takes the string. */
GBytes *reve_fields_write_end (GString *text);
