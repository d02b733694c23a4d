/* Kills two instances of the program at random moments while they play and switch games on one
 * folder, and looks at what they left. */
#pragma once

#include <glib.h>

/* The instances are copies of the test program, so its main() must begin with this. */
void test_kills_play_if_asked (int argc, char **argv);

/* Asserts that every file is whole and that no unfinished game is lost. Returns by how many seconds
 * the most outdated of the games that were on a table was behind. */
double test_kills_run (const char *folder, guint32 seed, int n_kills, int longest_run_ms);
