/* What a text holds, in a few bytes for each record: the record's wording, which is everything
 * but its values, and those values. Nothing here knows yet which records are moves.
 */
#pragma once

#include "core/check/reve-list-tokens.h"
#include "core/puzzle/reve-puzzle.h"

#define REVE_MAX_VALUES 16

/* A value is a number or a name. */
#define REVE_NUMBER_VALUE(number) ((guint32) (number) *2)
#define REVE_NAME_VALUE(name) ((guint32) (name) *2 + 1)
#define REVE_VALUE_IS_NAME(value) ((value) % 2 == 1)
#define REVE_NO_VALUE REVE_NAME_VALUE (REVE_MAX_NAMES)

static inline guint32
reve_token_to_value (const ReveToken *self)
{
  return self->value * 2 + (self->kind == REVE_TOKEN_NAME);
}

/* The wordings that every transcript has. Those of the text follow. */
typedef enum {
  REVE_WORDING_REMARK,       /* a comment, a heading, a puzzle, or what a pattern passes over */
  REVE_WORDING_LABELLED,     /* from a table or a pattern: step, disk, from, to, or REVE_NO_VALUE */
  REVE_WORDING_DAMAGED,      /* a table's row that is no move */
  REVE_WORDING_BOARD_MOVE,   /* a board one move from the last: disk, from, to, all from 1 */
  REVE_WORDING_BOARD_LEAP,   /* one that is farther from it */
  REVE_WORDING_BOARD_FIRST,  /* one that begins anew */
  REVE_WORDING_BOARD_BROKEN, /* one that is no position */
  REVE_WORDING_BOARD,        /* one that says nothing new */
  REVE_N_FIXED_WORDINGS,
} ReveFixedWording;

typedef struct {
  guint64 key;
  guint id;
  guint count;
  int n_values;
  RevePhrase phrase; /* of its first record */
  ReveSense senses;  /* of all its words */
  gboolean is_element;
  gboolean is_code; /* it is a line of a program */
} ReveWording;

int reve_wording_count_tokens (const ReveWording *self, ReveTokenKind kind);

/* Whether it has nothing but values and marks. */
gboolean reve_wording_is_bare (const ReveWording *self);

static inline gboolean
reve_wording_is_board (const ReveWording *self)
{
  return self->id >= REVE_WORDING_BOARD_MOVE && self->id <= REVE_WORDING_BOARD;
}

/* Bytes of the text. */
typedef struct {
  guint start;
  guint end;
} ReveSpan;

typedef struct {
  guint offset; /* of the entry */
  ReveSpan span;
} ReveEntrySpan;

typedef struct {
  guint offset; /* where it is in the transcript */
  guint next;   /* all zeros is the place before the first entry */
  guint line;
  ReveWording *wording;
  gboolean follows_blank;
  gboolean is_first_element;
  const char *text; /* kept only near the beginning of a long list */
  gsize length;
  guint32 values[REVE_MAX_VALUES];
  ReveSpan span; /* only for appending */
} ReveEntry;

typedef enum {
  REVE_FACT_STATED, /* by a puzzle line or by JSON keys */
  REVE_FACT_BOARD,
  REVE_FACT_START_BOARD,
  REVE_FACT_GOAL_BOARD,
} ReveFactKind;

/* What a text says about its puzzle. Zeros are open. */
typedef struct {
  ReveFactKind kind;
  guint offset;
  int n_pegs;
  int n_disks;
  RevePuzzle puzzle;
} ReveFact;

typedef struct {
  ReveLexicon *lexicon;
  GPtrArray *wordings;
  GArray *facts;
  ReveToken board_labels[REVE_MAX_PEGS]; /* in the order of the first board */
  int n_board_labels;
  guint line_not_utf_8; /* the first, or 0 */
  gboolean has_capital_pegs;
  gboolean says_no_moves;
  guint n_bare_pegs;       /* lines such as “|  |  |”, which upright drawings have */
  guint n_further_rows;    /* lines of boards that have no entry of their own */
  char *labelled_notation; /* that of REVE_WORDING_LABELLED, as a pattern */
  GArray *spans;           /* ReveEntrySpan, if the caller has set it */

  GHashTable *by_key;
  ReveWording *last_found;
  guint8 *log;
  guint length;
  guint room;
  guint line;
} ReveTranscript;

ReveTranscript *reve_transcript_new (void);
void reve_transcript_free (ReveTranscript *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveTranscript, reve_transcript_free)

static inline ReveWording *
reve_transcript_get_wording (const ReveTranscript *self, guint id)
{
  return self->wordings->pdata[id];
}

/* Sets the entry's values, and its wording if that has been met before. Returns the key to add a
 * new wording by. */
guint64 reve_transcript_look_up (ReveTranscript *self,
                                 const RevePhrase *phrase,
                                 gboolean is_element,
                                 ReveEntry *entry);
ReveWording *reve_transcript_add_wording (ReveTranscript *self,
                                          guint64 key,
                                          const RevePhrase *phrase,
                                          gboolean is_element);

/* Fails at a limit. */
gboolean reve_transcript_append (ReveTranscript *self, const ReveEntry *entry, GError **error);

/* Takes back the entries that came since the transcript had this length and line. */
void reve_transcript_truncate (ReveTranscript *self, guint length, guint line);

gboolean reve_transcript_next (const ReveTranscript *self, ReveEntry *entry);
ReveEntry reve_transcript_find (const ReveTranscript *self, guint offset);

/* Valid UTF-8, short enough for a message; or NULL if the text was not kept. */
char *reve_entry_quote (const ReveEntry *self);

/* These set an error and return FALSE. */
gboolean reve_entry_refuse (const ReveEntry *self, GError **error);
gboolean reve_refuse_too_many_moves (GError **error);
gboolean reve_refuse_encoding (guint line, GError **error);
