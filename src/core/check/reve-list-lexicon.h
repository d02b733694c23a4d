/* The words that the reader knows, and the names that one list gives its pegs.
 *
 * Words are only evidence: a list in another language is read by what varies in it.
 */
#pragma once

#include <glib.h>

#define REVE_MAX_NAMES 800
#define REVE_LEXICON_SIZE 2048
#define REVE_NO_NAME G_MAXUINT16

typedef enum {
  REVE_SENSE_FROM = 1 << 0,
  REVE_SENSE_TO = 1 << 1,
  REVE_SENSE_DISK = 1 << 2,
  REVE_SENSE_VIA = 1 << 3,
  REVE_SENSE_STEP = 1 << 4,
  REVE_SENSE_CUE = (1 << 5) - 1, /* those that say what the next value is */
  REVE_SENSE_MOVE = 1 << 5,
  REVE_SENSE_PLURAL = 1 << 6,  /* “disks” */
  REVE_SENSE_NOTHING = 1 << 7, /* what an empty peg holds */
  REVE_SENSE_SOURCE = 1 << 8,
  REVE_SENSE_SPARE = 1 << 9,
  REVE_SENSE_TARGET = 1 << 10,
  REVE_SENSE_LEFT = 1 << 11,
  REVE_SENSE_MIDDLE = 1 << 12,
  REVE_SENSE_RIGHT = 1 << 13,
  REVE_SENSE_FIRST = 1 << 14, /* to the eighth, in the bits that follow */
  REVE_SENSE_ORDINAL = 0xff << 14,
  REVE_SENSE_PEG = 0x3fff << 8,
  REVE_SENSE_TITLE = 1 << 22,  /* “Solving”, “Total” */
  REVE_SENSE_DENIAL = 1 << 23, /* “cannot” */
  REVE_SENSE_DEPTH = 1 << 24,  /* of a recursion */
} ReveSense;

typedef struct {
  guint32 hash; /* of the word in lower case; 0 marks a free place */
  guint32 sense;
  guint16 name;        /* its index among the names, or REVE_NO_NAME */
  guint16 begins_name; /* a longer one, such as “New York” or “T1” */
} ReveLexeme;

typedef struct {
  char *text;      /* as it was first written, which may not be UTF-8 */
  gunichar letter; /* in lower case; 0 for a name that is more than a letter */
  guint32 sense;
} ReveName;

/* The first names are the letters from a to z. */
typedef struct {
  ReveLexeme words[REVE_LEXICON_SIZE];
  ReveName names[REVE_MAX_NAMES];
  guint n_names;
} ReveLexicon;

ReveLexicon *reve_lexicon_new (void);
void reve_lexicon_free (ReveLexicon *self);

#define REVE_HASH_START 2166136261U

static inline guint32
reve_hash_add (guint32 hash, gunichar lower_case)
{
  return (hash ^ lower_case) * 16777619U;
}

guint32 reve_hash_word (const char *text, gsize length);

/* The word's place, which is free if the word is unknown. */
static inline ReveLexeme *
reve_lexicon_find (ReveLexicon *self, guint32 hash)
{
  guint index = (hash ^ hash >> 16) % REVE_LEXICON_SIZE;

  while (self->words[index].hash != hash && self->words[index].hash != 0)
    index = (index + 1) % REVE_LEXICON_SIZE;

  return &self->words[index];
}

/* Makes the word a name, if it is none yet. REVE_NO_NAME if there are too many. */
guint reve_lexicon_add_name (ReveLexicon *self, const char *text, gsize length);

/* The same for a name of several tokens, the first of which has this length. */
guint reve_lexicon_add_long_name (ReveLexicon *self, const char *text, gsize first_length);

/* What a word says of the value after it, as a key or a heading: “source” says “from”. */
ReveSense reve_sense_to_cue (ReveSense sense);
