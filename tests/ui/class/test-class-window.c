#include "config.h"

#include "model/class/reve-assignment.h"
#include "support/test-folder.h"
#include "support/test-widgets.h"
#include "ui/class/reve-assignment-dialog.h"
#include "ui/class/reve-class-window.h"
#include "ui/class/reve-submission-view.h"

typedef struct {
  char *folder;
  ReveSession *session;
  GSettings *settings;
  ReveClassWindow *window;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = g_dir_make_tmp (NULL, NULL);
  f->session = reve_session_new ();
  f->settings = g_settings_new (APP_ID);
  reve_assignment_store (&(ReveAssignment){ reve_puzzle_classic (3, 2) }, f->settings);
  f->window = reve_class_window_new (f->session, f->settings);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_add_weak_pointer (G_OBJECT (f->window), (gpointer *) &f->window);
  gtk_window_destroy (GTK_WINDOW (f->window));
  test_wait_until (!f->window);
  g_assert_cmpuint (reve_game_get_length (reve_session_get_game (f->session)), ==, 0);
  g_assert_finalize_object (f->session);
  g_object_unref (f->settings);
  test_remove_folder (f->folder);
  g_free (f->folder);
}

static void
put (const Fixture *f, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (f->folder, name, NULL);

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static GtkListView *
open_folder (const Fixture *f)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (files, g_file_new_for_path (f->folder));
  reve_class_window_open (f->window, files);
  test_wait_until (!reve_markbook_is_busy (test_find_id (f->window, "markbook")));
  return test_find_type (f->window, GTK_TYPE_LIST_VIEW);
}

static GtkWidget *
open_only_file (const Fixture *f, const char *text, const char *status)
{
  put (f, "<b>&", text);
  g_signal_emit_by_name (open_folder (f), "activate", 0);
  test_wait_for_text (f->window, status);
  return test_find_type (f->window, REVE_TYPE_SUBMISSION_VIEW);
}

/* The first stretch of the student's text that has the tag. */
static void
assert_tagged (GtkWidget *view, const char *tag_name, const char *expected)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (test_find_type (view, GTK_TYPE_TEXT_VIEW));
  GtkTextTag *tag = gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), tag_name);
  GtkTextIter start, end;

  gtk_text_buffer_get_start_iter (buffer, &start);
  if (!gtk_text_iter_has_tag (&start, tag))
    gtk_text_iter_forward_to_tag_toggle (&start, tag);
  end = start;
  gtk_text_iter_forward_to_tag_toggle (&end, tag);

  g_autofree char *text = gtk_text_iter_get_text (&start, &end);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_first_row (GtkListView *list, const char *name)
{
  g_autoptr (ReveSubmission) row =
    g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (list)), 0);

  g_assert_cmpstr (row->name, ==, name);
}

static void
test_sorts_what_needs_a_look_first (Fixture *f, gconstpointer data)
{
  put (f, "a", "A -> B\nA -> C\nB -> C\n");
  put (f, "b", "A -> B\nA -> B\n");
  put (f, "c", "A -> C\nC -> A\nA -> B\nA -> C\nB -> C\n");

  GtkListView *list = open_folder (f);

  assert_first_row (list, "b");
  gtk_widget_activate_action (GTK_WIDGET (list), "table.sort", "u", 0);
  assert_first_row (list, "a");
  gtk_widget_activate_action (GTK_WIDGET (list), "table.sort", "u", 2);
  gtk_widget_activate_action (GTK_WIDGET (list), "table.sort", "u", 2);
  assert_first_row (list, "c");
}

static void
test_follows_the_timeline_in_the_text (Fixture *f, gconstpointer data)
{
  GtkWidget *view =
    open_only_file (f, "Zo\xeb é\r\n\033[1m[(1, 2), (1, 3), (2, 3), (2, 1)]\n", "Illegal");

  assert_tagged (view, "skipped", "   1  Zo\ufffd é\n   2  [");
  assert_tagged (view, "fault", "(2, 1)");
  gtk_widget_activate_action (view, "submission.step", "i", -1);
  assert_tagged (view, "current", "(1, 3)");
  assert_tagged (view, "fault", "");
}

static void
test_pages_through_a_long_text (Fixture *f, gconstpointer data)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 1; i < 100000; i += 2)
    g_string_append_printf (text, "%d. A -> B\n%d. B -> A\n", i, i + 1);

  GtkWidget *view = open_only_file (f, g_string_append (text, "100001. C -> A\n")->str, "Illegal");

  assert_tagged (view, "fault", "100001. C -> A");
  gtk_widget_activate_action (view, "submission.step", "i", -60000);
  assert_tagged (view, "current", "40000. B -> A");
}

static void
test_takes_a_reading_or_a_pattern (Fixture *f, gconstpointer data)
{
  GtkWidget *view = open_only_file (f, "A -> B\nA -> C\nNow from B to C\n", "Unreadable");

  assert_tagged (view, "fault", "Now from B to C");
  gtk_widget_activate (
    gtk_widget_get_ancestor (test_find_text (view, "Line 3 is a move"), GTK_TYPE_LIST_BOX_ROW));
  test_wait_for_text (view, "Solved in 3 moves.");

  gtk_editable_set_text (test_find_id (view, "pattern"), "from {from}");
  test_wait_for_text (view, "A pattern needs {to}, and {from}, {disk} or both, each once");
  gtk_editable_set_text (test_find_id (view, "pattern"), "from {from} to {to}");
  test_wait_for_text (view, "The pattern matches 1 move.");
  assert_tagged (view, "move", "from B to C");

  test_click (view, "Reset");
  test_wait_for_text (view, "Unreadable");
}

static void
test_states_and_clears_the_assignment (Fixture *f, gconstpointer data)
{
  for (int round = 0; round < 2; round++) {
    open_folder (f);
    gtk_widget_activate_action (GTK_WIDGET (f->window), "marks.assignment", NULL);

    GtkWidget *dialog = test_find_dialog (f->window);

    g_assert_true (REVE_IS_ASSIGNMENT_DIALOG (dialog));
    gtk_adjustment_set_value (test_find_id (dialog, "n_pegs"), 4);
    gtk_adjustment_set_value (test_find_id (dialog, "n_disks"), 64);
    adw_combo_row_set_selected (test_find_id (dialog, "goal"), 0);
    g_assert_false (gtk_widget_get_sensitive (test_find_id (dialog, "apply_button")));
    adw_combo_row_set_selected (test_find_id (dialog, "goal"), 1);
    g_signal_emit_by_name (test_find_id (dialog, round == 0 ? "apply_button" : "clear_button"),
                           "clicked");
    test_wait_until (!test_find_dialog (f->window));

    ReveAssignment stated = reve_assignment_load (f->settings);

    g_assert_cmpint (stated.puzzle.start.n_disks, ==, round == 0 ? 64 : 0);
    g_assert_cmpuint (stated.puzzle.goal.pegs[1], ==, round == 0 ? G_MAXUINT64 : 0);
  }

  test_wait_for_text (f->window, "No Assignment");
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init_widgets (&argc, &argv);
  add ("/class-window/sorts-what-needs-a-look-first", test_sorts_what_needs_a_look_first);
  add ("/class-window/follows-the-timeline-in-the-text", test_follows_the_timeline_in_the_text);
  add ("/class-window/pages-through-a-long-text", test_pages_through_a_long_text);
  add ("/class-window/takes-a-reading-or-a-pattern", test_takes_a_reading_or_a_pattern);
  add ("/class-window/states-and-clears-the-assignment", test_states_and_clears_the_assignment);
  return g_test_run ();
}
