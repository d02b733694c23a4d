/* The last exercise: a skeleton to copy, and a place to paste or drop what the finished program
 * prints. That is marked as a teacher's copy would be, and played on a board. No code is run.
 */
#pragma once

#include <adwaita.h>

#include "model/session/reve-session.h"

/* On four pegs, from the first to the last. Halving would pass with fewer than 9. */
#define REVE_HOMEWORK_DISKS 10

#define REVE_TYPE_HOMEWORK (reve_homework_get_type ())

G_DECLARE_FINAL_TYPE (ReveHomework, reve_homework, REVE, HOMEWORK, AdwBin)

GtkWidget *reve_homework_new (ReveSession *session);

#define REVE_HOMEWORK_STEPS 2

/* A ReveDemoFunc: marks what a program that halves would print, and then a right one. */
void reve_homework_demonstrate (GtkWidget *figure, int step);
