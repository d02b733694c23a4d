/* Kills a program with SIGKILL at random moments while it plays and saves, and looks at what the
 * next launch restores. The program is this one, started again as a player.
 */
#pragma once

#include <glib.h>

/* Call first in main(). It does not return in a process that is the player. */
void test_kills_play_if_asked (int argc, char **argv);

/* Aborts unless every restart opens, without a complaint, the game and the previous game exactly as
 * they once were. Returns how long the oldest change that was lost had stood, in seconds. Each
 * player runs for up to longest_run_ms, and every other one on into its next save. */
double test_kills_run (const char *folder, guint32 seed, int n_kills, int longest_run_ms);
