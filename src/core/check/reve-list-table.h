/* Tables whose header names the columns, as “From;To;Disk” and “| Step | Disk | From | To |” do. */
#pragma once

#include "core/check/reve-list-cutter.h"
#include "core/check/reve-list-transcript.h"

typedef struct {
  char separator; /* 0 outside a table; a space stands for any run of them */
  int n_cells;
  int cells[4]; /* of the step, the disk, from and to; or -1 */
} ReveTable;

/* Leaves the table as it is if the record is no header. */
gboolean
reve_table_read_header (ReveTable *self, const ReveListRecord *record, ReveLexicon *lexicon);

/* Sets the entry's wording and values. Fails if the record is no row. */
gboolean reve_table_read_row (const ReveTable *self,
                              const ReveListRecord *record,
                              ReveTranscript *transcript,
                              ReveEntry *entry);
