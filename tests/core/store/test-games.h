/* Games and folders for the tests of saving. */
#pragma once

#include "core/game/reve-game-state.h"
#include "support/test-folder.h"

/* Any size of puzzle and any rules, with random moves, authors, flags, cursor, clock and seed. */
ReveGameState *test_random_game (GRand *rand, guint n_moves);
void test_assert_same_game (const ReveGameState *a, const ReveGameState *b);

/* Fills a data folder with unfinished games of 40 moves. */
void test_put_kept_games (const char *folder, int n_games);

GBytes *test_bytes (const char *text);
GBytes *test_fixture (const char *name);

/* Points XDG_DATA_HOME at a new folder until the program exits; call it first in main(). GLib's own
 * G_TEST_OPTION_ISOLATE_DIRS leaks, which the sanitizer would report. */
void test_isolate_data_home (void);

/* For the start of each test. */
void test_remove_data_folder (void);

/* Makes root subject to the modes of files, like anyone else. Call it before any thread starts. */
void test_obey_file_modes (void);

/* Fails writes past this many bytes, as a full drive does, until it is called with 0. */
void test_limit_file_size (gsize n_bytes);

/* These name files in the data folder, or with NULL the folder itself. */
char *test_data_path (const char *name);
void test_put_file (const char *name, const char *text);
void test_set_mode (const char *name, int mode);
int test_get_mode (const char *name);

/* NULL stands for no such file. */
char *test_get_file (const char *name);
void test_assert_file (const char *name, const char *expected);
