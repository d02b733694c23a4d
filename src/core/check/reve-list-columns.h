/* Finds which values of a wording are the disk and the pegs. The evidence has an order: options,
 * then words and arrows, then the usual order of disk, from, to, which only a reading that is far
 * more legal displaces.
 */
#pragma once

#include "core/check/reve-list-options.h"
#include "core/check/reve-list-run.h"

#define REVE_NO_COLUMN (-1)
#define REVE_SAMPLE_SIZE 64

typedef struct {
  int step;
  int disk;
  int from;
  int to;
} ReveColumns;

/* Why a wording is taken for that of a move. */
typedef enum {
  REVE_EVIDENCE_NONE,
  REVE_EVIDENCE_PLURAL, /* it speaks of several disks, as a title does */
  REVE_EVIDENCE_VALUES, /* its values behave as pegs do */
  REVE_EVIDENCE_CUES,   /* words, an arrow or a header give the direction */
} ReveEvidence;

typedef struct {
  ReveEvidence evidence;
  ReveColumns columns;
  guint ignored;          /* a bit for each value that varies and has no column */
  int stray_disk;         /* an ignored value that could be the disk, or REVE_NO_COLUMN */
  gboolean fails_at_once; /* within three moves, in every order of columns */
  char *rivals[2];        /* two values for --columns, if it could be read both ways */
} ReveColumnLayout;

typedef struct {
  guint offset;
  guint32 values[REVE_MAX_VALUES];
} ReveSample;

/* The rows are the wording's first, up to REVE_SAMPLE_SIZE. */
ReveColumnLayout reve_column_layout_find (const ReveTranscript *transcript,
                                          const ReveWording *wording,
                                          const GArray *rows,
                                          const ReveListOptions *options);

gboolean reve_column_layout_ask (const ReveColumnLayout *self,
                                 const ReveListOptions *options,
                                 GPtrArray *choices,
                                 GError **error);

static inline guint
reve_value_to_listed (guint32 value)
{
  return REVE_VALUE_IS_NAME (value) ? REVE_FIRST_NAME + value / 2 : MIN (value / 2, REVE_TOO_LARGE);
}

static inline ReveListedMove
reve_columns_read (ReveColumns self, const guint32 *values, guint offset)
{
  gboolean has_disk = self.disk != REVE_NO_COLUMN && !REVE_VALUE_IS_NAME (values[self.disk]);

  return (ReveListedMove){
    offset,
    self.from == REVE_NO_COLUMN ? REVE_UNSAID_PEG : reve_value_to_listed (values[self.from]),
    reve_value_to_listed (values[self.to]),
    has_disk ? reve_value_to_listed (values[self.disk]) : REVE_UNSAID_DISK,
  };
}
