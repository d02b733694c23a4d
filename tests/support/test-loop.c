#include "support/test-loop.h"

void
test_drain (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
test_run_for (guint milliseconds)
{
  int n_timeouts = 0;

  g_timeout_add_once (milliseconds, test_count, &n_timeouts);
  test_wait_until (n_timeouts > 0);
}

void
test_count (gpointer counter)
{
  (*(int *) counter)++;
}
