/* A fuzz target reads the bytes, and asserts what must hold whatever they are. libFuzzer calls it,
 * and so does test-corpus.c.
 */
#pragma once

#include <glib.h>

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static inline void
fuzz_assert_is_message (const char *text)
{
  g_assert_nonnull (text);
  g_assert_cmpstr (text, !=, "");
  g_assert_true (g_utf8_validate (text, -1, NULL));
}
