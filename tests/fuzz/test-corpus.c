/* Gives a fuzz target each file of its corpus, and every beginning of that file. */
#include "test-fuzz.h"

static void
test_file (gconstpointer path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  gsize size;

  g_file_get_contents (path, &contents, &size, &error);
  g_assert_no_error (error);

  for (gsize length = 0; length <= size; length++) {
    /* A copy of the exact size lets a sanitizer see a read past the end. */
    g_autofree guint8 *part = g_memdup2 (contents, MAX (length, 1));

    g_assert_cmpint (LLVMFuzzerTestOneInput (part, length), ==, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "fuzz", "corpus", CORPUS, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) corpus = g_dir_open (folder, 0, &error);

  g_assert_no_error (error);
  for (const char *name; (name = g_dir_read_name (corpus));) {
    g_autofree char *test = g_strconcat ("/corpus/" CORPUS "/", name, NULL);

    g_test_add_data_func_full (test, g_build_filename (folder, name, NULL), test_file, g_free);
  }

  return g_test_run ();
}
