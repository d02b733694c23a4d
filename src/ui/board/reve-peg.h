/* A peg's column on the board, as a button: what takes the focus and what a screen reader finds. */
#pragma once

#include <gtk/gtk.h>

#include "core/puzzle/reve-route.h"
#include "core/puzzle/reve-words.h"

#define REVE_TYPE_PEG (reve_peg_get_type ())

G_DECLARE_FINAL_TYPE (RevePeg, reve_peg, REVE, PEG, GtkButton)

GtkWidget *reve_peg_new (int index);
int reve_peg_get_index (RevePeg *self);

/* The note is said after the name, and may be NULL. */
void reve_peg_update (RevePeg *self, ReveDisks disks, RevePegNaming naming, const char *note);

/* "Peg 2: disks 5, 4" */
char *reve_describe_peg (int peg, ReveDisks disks, RevePegNaming naming);

/* "Peg 1: disks 2, 1; Peg 2: empty; Peg 3: disk 3" */
char *reve_describe_pegs (const RevePosition *position, RevePegNaming naming);

/* The same for listening to, with a long run of disks as "64 to 1". */
char *reve_summarize_pegs (const RevePosition *position, RevePegNaming naming);

/* "2, 4" */
char *reve_list_pegs (RevePegs pegs, RevePegNaming naming);
