/* The assignment that a teacher has stated, which the settings remember until it is cleared. */
#pragma once

#include "core/mark/reve-marker.h"

#define REVE_ASSIGNMENT_CHANGED "changed::assignment"

ReveAssignment reve_assignment_load (GSettings *settings);

/* One that is not stated clears it. */
void reve_assignment_store (const ReveAssignment *self, GSettings *settings);

/* "10 disks on 4 pegs, from A to D · Must Be Shortest" */
char *reve_assignment_describe (const ReveAssignment *self);
