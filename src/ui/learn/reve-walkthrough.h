/* A few moments of the running program, each with its line, its board and a caption. */
#pragma once

#include <adwaita.h>

typedef enum {
  REVE_WALKTHROUGH_FAITH,     /* steps over the three lines of hanoi() */
  REVE_WALKTHROUGH_NUMBERING, /* holds the n of a crossing against the disks that it moves */
} ReveWalkthroughKind;

#define REVE_WALKTHROUGH_STEPS 3

#define REVE_TYPE_WALKTHROUGH (reve_walkthrough_get_type ())

G_DECLARE_FINAL_TYPE (ReveWalkthrough, reve_walkthrough, REVE, WALKTHROUGH, AdwBin)

GtkWidget *reve_walkthrough_new (ReveWalkthroughKind kind);

/* A ReveDemoFunc. */
void reve_walkthrough_demonstrate (GtkWidget *figure, int step);
