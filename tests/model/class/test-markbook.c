#include "config.h"

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "model/class/reve-assignment.h"
#include "model/class/reve-markbook.h"
#include "support/test-folder.h"
#include "support/test-loop.h"

#define RIGHT "A -> B\nA -> C\nB -> C\n"

typedef struct {
  char *folder;
  ReveMarkbook *markbook;
  ReveAssignment assignment;
} Fixture;

static void
put (const Fixture *f, const char *name, const char *text, gssize length)
{
  g_autofree char *path = g_build_filename (f->folder, name, NULL);

  g_assert_true (
    g_file_set_contents_full (path, text, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = g_dir_make_tmp (NULL, NULL);
  f->markbook = g_object_new (REVE_TYPE_MARKBOOK, NULL);
  f->assignment = (ReveAssignment){ reve_puzzle_classic (3, 2) };
  reve_markbook_set_assignment (f->markbook, &f->assignment);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->markbook);
  test_remove_folder (f->folder);
  g_free (f->folder);
}

static void
open_folder (const Fixture *f)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (files, g_file_new_for_path (f->folder));
  reve_markbook_open (f->markbook, files);
}

/* The pattern is for "name: Status, name: Status". */
static void
assert_rows (const Fixture *f, const char *expected)
{
  GListModel *rows = reve_markbook_get_rows (f->markbook);
  g_autoptr (GString) text = g_string_new (NULL);

  test_wait_until (!reve_markbook_is_busy (f->markbook));
  for (guint i = 0; i < g_list_model_get_n_items (rows); i++) {
    g_autoptr (ReveSubmission) row = g_list_model_get_item (rows, i);

    g_string_append_printf (text, "%s%s: %s", i > 0 ? ", " : "", row->name,
                            reve_name_marking_status (row->status));
  }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_gives_every_file_a_row (Fixture *f, gconstpointer data)
{
  g_autofree char *subfolder = g_build_filename (f->folder, "3", NULL);
  g_autofree char *pipe = g_build_filename (f->folder, "4", NULL);
  g_autofree char *huge = g_build_filename (f->folder, "5", NULL);
  g_autofree char *link = g_build_filename (f->folder, "6", NULL);
  g_autofree char *summary = NULL;

  put (f, "1", "A -> B\nA -> B\n", -1);
  put (f, "2", "\177ELF\0\0", 6);
  put (f, "5", RIGHT, -1);
  put (f, "10", RIGHT, -1);
  put (f, "11", "A -> C\nA -> B\nC -> B\n", -1);
  put (f, ".hidden", RIGHT, -1);
  g_assert_no_errno (g_mkdir (subfolder, 0700));
  g_assert_no_errno (mkfifo (pipe, 0600));
  g_assert_no_errno (truncate (huge, (off_t) 300 << 20));
  g_assert_no_errno (symlink ("nowhere", link));
  open_folder (f);
  assert_rows (f, "1: Illegal, 2: Unreadable, 3: Unreadable, 4: Unreadable, 5: Unreadable, 6: "
                  "Unreadable, 10: Solved, 11: Unfinished");
  g_object_get (f->markbook, "summary", &summary, NULL);
  g_assert_cmpstr (summary, ==, "1 of 8 files solved");
}

static void
test_marks_again_for_another_assignment (Fixture *f, gconstpointer data)
{
  put (f, "slow", "A -> C\nC -> A\n" RIGHT, -1);
  open_folder (f);
  assert_rows (f, "slow: Solved");

  /* The first of these is overtaken. */
  reve_markbook_set_assignment (f->markbook, &(ReveAssignment){ reve_puzzle_classic (3, 5) });
  f->assignment.requires_shortest = TRUE;
  reve_markbook_set_assignment (f->markbook, &f->assignment);
  assert_rows (f, "slow: Too Long");

  reve_markbook_set_assignment (f->markbook, &(ReveAssignment){ 0 });
  assert_rows (f, "");
}

static void
test_keeps_a_chosen_reading (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (f->folder, "twice", NULL);
  g_autoptr (ReveMarker) marker = reve_marker_new (FALSE);
  ReveListOptions options = reve_markbook_get_options (f->markbook, file);

  put (f, "twice", RIGHT "\n" RIGHT, -1);
  open_folder (f);
  assert_rows (f, "twice: Unreadable");

  options.run = 2;

  g_autoptr (ReveMarking) marking = reve_mark_file (marker, file, &options, NULL);

  reve_markbook_revise (f->markbook, file, &options, marking);
  assert_rows (f, "twice: Solved");
  reve_markbook_set_assignment (f->markbook, &(ReveAssignment){ reve_puzzle_classic (4, 2) });
  assert_rows (f, "twice: Unfinished");
}

static void
test_tells_a_spreadsheet_the_encoding (Fixture *f, gconstpointer data)
{
  const char *expected = "\ufefffile,status,moves,shortest,feedback,proven,read_as,skipped\nZoë,"
                         "solved,3,3,,true,\"{from} -> {to}\",0\n";

  put (f, "Zoë", RIGHT, -1);
  open_folder (f);
  assert_rows (f, "Zoë: Solved");

  g_autoptr (GBytes) csv = reve_markbook_to_csv (f->markbook);

  g_assert_cmpmem (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv), expected,
                   strlen (expected));
}

static void
test_remembers_the_assignment (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  ReveAssignment stated = { reve_puzzle_classic (4, 10), TRUE };

  stated.puzzle.rules = REVE_RULES_ROW;
  reve_assignment_store (&stated, settings);

  ReveAssignment loaded = reve_assignment_load (settings);
  g_autofree char *text = reve_assignment_describe (&loaded);

  g_assert_cmpstr (text, ==, "10 disks on 4 pegs, from A to D · In a Row · Must Be Shortest");
  g_settings_set (settings, "assignment", "(sb)", "no puzzle", TRUE);
  loaded = reve_assignment_load (settings);
  g_assert_false (reve_assignment_is_stated (&loaded));
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/markbook/gives-every-file-a-row", test_gives_every_file_a_row);
  add ("/markbook/marks-again-for-another-assignment", test_marks_again_for_another_assignment);
  add ("/markbook/keeps-a-chosen-reading", test_keeps_a_chosen_reading);
  add ("/markbook/tells-a-spreadsheet-the-encoding", test_tells_a_spreadsheet_the_encoding);
  g_test_add_func ("/markbook/remembers-the-assignment", test_remembers_the_assignment);
  return g_test_run ();
}
