/* Ways to run the main loop in a test. One that waits in vain is ended by the test's time limit. */
#pragma once

#include <glib.h>

#define test_wait_until(condition)                                                                 \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* Runs what is ready, and waits for nothing. */
void test_drain (void);
void test_run_for (guint milliseconds);

/* A callback, for a swapped signal or a one-time source, that adds one to an int. */
void test_count (gpointer counter);
