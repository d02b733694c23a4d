/* The whole window in this process, on a store and settings of its own. */
#pragma once

#include "support/test-widgets.h"
#include "ui/window/reve-window.h"

typedef struct {
  char *folder;
  ReveSession *session;
  ReveGame *game;
  ReveCoach *coach;
  ReveStore *store;
  GSettings *settings;
  GtkWidget *window;
} TestBed;

void test_bed_set_up (TestBed *bed, gconstpointer unused);

/* Also checks that the window is finalized. */
void test_bed_tear_down (TestBed *bed, gconstpointer unused);

void test_bed_start (TestBed *bed, RevePuzzle puzzle);
void test_bed_activate (TestBed *bed, const char *action);

/* Until the coach rests and the window shows it. */
void test_bed_settle (TestBed *bed);
