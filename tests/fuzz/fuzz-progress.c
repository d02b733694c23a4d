#include "core/store/reve-progress-file.h"
#include "test-fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) text = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (ReveProgress) progress = reve_progress_read (text, &error);

  if (!progress) {
    fuzz_assert_is_message (error->message);
    return 0;
  }

  g_autoptr (GBytes) written = reve_progress_write (progress, &error);
  g_autoptr (ReveProgress) again = reve_progress_read (written, &error);

  g_assert_no_error (error);

  g_autoptr (GBytes) rewritten = reve_progress_write (again, &error);

  g_assert_true (g_bytes_equal (written, rewritten));
  return 0;
}
