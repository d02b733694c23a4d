/* One instance of the program, without a window, on the tests' data folder. */
#pragma once

#include "model/store/reve-store.h"

typedef struct {
  ReveSession *session;
  ReveStore *store;
  ReveGame *game;
  ReveClock *clock;
  GPtrArray *notices;
  gboolean restored;
} Fixture;

void launch (Fixture *f);
void relaunch (Fixture *f);

/* On an empty folder. */
void set_up (Fixture *f, gconstpointer data);

/* Without a flush, as a crash would. */
void end (Fixture *f, gconstpointer data);

void start (Fixture *f, const char *text);

/* Moves as in a saved game: "12 13". */
void play (Fixture *f, const char *moves);

gboolean file_has (const char *name, const char *part);

/* The names in games/, and whether any of those files has the text. */
GStrv list_game_files (void);
gboolean some_game_has (const char *part);

void set_folder_modes (int mode);
