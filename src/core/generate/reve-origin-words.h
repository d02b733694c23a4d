/* Chapters, levels, days and Quick Games in the user's language. Days are Julian days of a GDate.
 */
#pragma once

#include "core/game/reve-game-state.h"
#include "core/generate/reve-levels.h"

/* "In a Row", for a chapter from 1 to REVE_N_CHAPTERS. */
const char *reve_name_chapter (int chapter);

/* Its one idea, in a line. */
const char *reve_describe_chapter (int chapter);

/* "Dudeney’s 8" or "6 cheeses", for the levels that are played with cheeses. NULL for the others.
 */
char *reve_caption_level (const ReveLevel *level);

/* "5 disks on 4 pegs, par 11" */
char *reve_summarize_level (const ReveLevel *level);

/* "5 January 2027" */
char *reve_name_day (guint32 day);

/* "Level 3.6", "Today’s Puzzle", "Puzzle of 5 January 2027" or "Quick Game · Hard". NULL for none,
 * and for a day or a grade that does not exist. */
char *reve_name_origin (ReveOrigin origin);

/* A line to show while a level is played: its own, or else its chapter's idea. NULL where that
 * would only repeat the rules. */
const char *reve_describe_level (const ReveLevel *level);
