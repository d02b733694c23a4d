#include "config.h"

#include "core/puzzle/reve-notation.h"
#include "support/test-plain.h"
#include "support/test-widgets.h"
#include "ui/board/reve-board-private.h"
#include "ui/editor/reve-editor.h"

typedef struct {
  GtkWidget *window;
  GtkWidget *editor;
  char *outcome;
} Fixture;

static void
on_done (Fixture *f, const RevePuzzle *puzzle)
{
  f->outcome = reve_puzzle_to_string (puzzle);
}

static void
on_cancelled (Fixture *f)
{
  f->outcome = g_strdup ("cancelled");
}

static void
set_up (Fixture *f, gconstpointer text)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  RevePuzzle puzzle = plain_puzzle (text);

  f->editor = reve_editor_new (settings);
  f->window = g_object_new (GTK_TYPE_WINDOW, "child", f->editor, NULL);
  g_signal_connect_swapped (f->editor, "done", G_CALLBACK (on_done), f);
  g_signal_connect_swapped (f->editor, "cancelled", G_CALLBACK (on_cancelled), f);

  reve_editor_set_puzzle (REVE_EDITOR (f->editor), &puzzle);
  gtk_widget_set_visible (f->window, TRUE);
}

static void
tear_down (Fixture *f, gconstpointer text)
{
  g_object_add_weak_pointer (G_OBJECT (f->editor), (gpointer *) &f->editor);
  gtk_window_destroy (GTK_WINDOW (f->window));
  test_wait_until (f->editor == NULL);

  g_free (f->outcome);
}

static void
move (Fixture *f, int from, int to)
{
  ReveBoard *board = test_find_id (f->editor, "board");

  gtk_widget_activate (board->pegs[from - 1]);
  gtk_widget_activate (board->pegs[to - 1]);
}

static void
assert_puzzle (Fixture *f, const char *expected)
{
  g_autofree char *text = reve_puzzle_to_string (reve_editor_get_puzzle (REVE_EDITOR (f->editor)));

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpstr (gtk_editable_get_text (test_find_id (f->editor, "entry")), ==, expected);
}

static void
wait_for_true_distance (Fixture *f)
{
  const RevePuzzle *puzzle = reve_editor_get_puzzle (REVE_EDITOR (f->editor));
  g_autofree guint32 *distances = plain_distances_to_goal (puzzle);
  g_autofree char *text =
    g_strdup_printf ("%u moves, proven shortest", distances[plain_index_of (&puzzle->start)]);

  test_wait_for_text (f->editor, text);
}

static void
test_start_and_goal (Fixture *f, gconstpointer text)
{
  test_wait_for_text (f->editor, "9 moves, proven shortest");

  move (f, 1, 2);
  move (f, 1, 2);
  assert_puzzle (f, "4,3/2,1//:///4,3,2,1");
  wait_for_true_distance (f);

  gtk_toggle_button_set_active (test_find_id (f->editor, "goal_toggle"), TRUE);
  move (f, 4, 1);
  assert_puzzle (f, "4,3/2,1//:1///4,3,2");
  wait_for_true_distance (f);

  gtk_widget_activate_action (f->editor, "editor.done", NULL);
  g_assert_cmpstr (f->outcome, ==, "4,3/2,1//:1///4,3,2");
}

static void
test_size (Fixture *f, gconstpointer text)
{
  GtkAdjustment *n_pegs = test_find_id (f->editor, "n_pegs");
  GtkAdjustment *n_disks = test_find_id (f->editor, "n_disks");

  gtk_adjustment_set_value (n_disks, 4);
  assert_puzzle (f, "/4,3/1/2:///4,3,2,1");
  gtk_adjustment_set_value (n_pegs, 5);
  assert_puzzle (f, "/4,3/1/2/:////4,3,2,1");
  gtk_adjustment_set_value (n_pegs, 3);
  gtk_adjustment_set_value (n_disks, 2);
  assert_puzzle (f, "//2,1://2,1");

  gtk_adjustment_set_value (n_pegs, 4);
  gtk_adjustment_set_value (n_disks, 64);
  gtk_adjustment_set_value (n_pegs, 3);
  g_assert_cmpint (reve_editor_get_puzzle (REVE_EDITOR (f->editor))->start.n_disks, ==, 20);
  g_assert_cmpfloat (gtk_adjustment_get_value (n_disks), ==, 20);
}

static void
test_typing (Fixture *f, gconstpointer text)
{
  GtkEditable *entry = test_find_id (f->editor, "entry");
  g_autoptr (GError) error = NULL;
  RevePuzzle puzzle;

  g_assert_false (reve_puzzle_parse ("<b>%s", &puzzle, &error));
  gtk_editable_set_text (entry, "<b>%s");
  test_wait_for_text (f->editor, error->message);
  gtk_widget_activate_action (f->editor, "editor.done", NULL);
  g_assert_null (f->outcome);

  gtk_editable_set_text (entry, "3 2 1 / /");
  test_wait_for_text (f->editor, "7 moves, proven shortest");
  gtk_widget_activate_action (f->editor, "editor.done", NULL);
  g_assert_cmpstr (f->outcome, ==, "3,2,1//://3,2,1");
}

static void
test_nothing_to_play (Fixture *f, gconstpointer text)
{
  move (f, 1, 3);
  g_assert_nonnull (test_find_text (f->editor, "The start and the goal are the same"));

  gtk_widget_activate_action (f->editor, "editor.done", NULL);
  g_assert_null (f->outcome);
  gtk_widget_activate_action (f->editor, "editor.cancel", NULL);
  g_assert_cmpstr (f->outcome, ==, "cancelled");
}

static void
test_arrange_and_copy (Fixture *f, gconstpointer text)
{
  g_auto (GValue) copied = G_VALUE_INIT;

  gtk_widget_activate_action (f->editor, "editor.swap", NULL);
  assert_puzzle (f, "///3,2,1:/3/1/2");
  gtk_widget_activate_action (f->editor, "editor.scatter", NULL);
  gtk_widget_activate_action (f->editor, "editor.stack", NULL);
  gtk_widget_activate_action (f->editor, "editor.copy", NULL);

  g_value_init (&copied, G_TYPE_STRING);
  gdk_content_provider_get_value (gdk_clipboard_get_content (gtk_widget_get_clipboard (f->editor)),
                                  &copied, NULL);
  g_assert_cmpstr (g_value_get_string (&copied), ==, "3,2,1///:/3/1/2");
}

static void
test_undo (Fixture *f, gconstpointer text)
{
  move (f, 2, 1);
  gtk_adjustment_set_value (test_find_id (f->editor, "n_disks"), 1);

  for (int i = 0; i < 3; i++)
    gtk_widget_activate_action (f->editor, "editor.undo", NULL);
  assert_puzzle (f, "/3/1/2:///3,2,1");

  gtk_widget_activate_action (f->editor, "editor.redo", NULL);
  move (f, 3, 1);
  gtk_widget_activate_action (f->editor, "editor.redo", NULL);
  assert_puzzle (f, "3,1///2:///3,2,1");
}

static void
choose_rules (Fixture *f, const char *name)
{
  g_assert_true (gtk_widget_activate_action (f->editor, "rules.choose", "s", name));
}

static void
test_rules (Fixture *f, gconstpointer text)
{
  choose_rules (f, "row");
  assert_puzzle (f, "3,2,1//://3,2,1@row");
  test_wait_for_text (f->editor, "26 moves, proven shortest");
  g_assert_nonnull (test_find_text (f->editor, "In a Row"));

  /* The rules bind the player, and not whoever sets the puzzle. */
  move (f, 1, 3);
  gtk_widget_activate_action (f->editor, "editor.swap", NULL);
  choose_rules (f, "cycle");
  assert_puzzle (f, "//3,2,1:3,2//1@cycle");
  wait_for_true_distance (f);

  gtk_widget_activate_action (f->editor, "editor.undo", NULL);
  gtk_widget_activate_action (f->editor, "editor.done", NULL);
  g_assert_cmpstr (f->outcome, ==, "//3,2,1:3,2//1@row");
}

static void
test_limit_of_rules (Fixture *f, gconstpointer text)
{
  gtk_adjustment_set_value (test_find_id (f->editor, "n_disks"), 20);
  choose_rules (f, "star");
  g_assert_cmpint (reve_editor_get_puzzle (REVE_EDITOR (f->editor))->start.n_disks, ==, 16);
  test_wait_for_text (f->editor, "Under these rules, 4 pegs take at most 16 disks.");
}

static void
test_listed_moves (Fixture *f, gconstpointer text)
{
  gtk_adjustment_set_value (test_find_id (f->editor, "n_disks"), 2);
  assert_puzzle (f, "2,1//://2,1@12,13,21,31");
  gtk_adjustment_set_value (test_find_id (f->editor, "n_pegs"), 4);
  assert_puzzle (f, "2,1///:///2,1");
  test_wait_for_text (f->editor,
                      "The listed moves do not suit these pegs, so any move is allowed now.");
}

static void
test_fits (Fixture *f, gconstpointer text)
{
  int width, height;

  gtk_widget_measure (f->editor, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (f->editor, GTK_ORIENTATION_VERTICAL, 640, &height, NULL, NULL, NULL);

  g_assert_cmpint (width, <=, 360);
  g_assert_cmpint (height, <=, 300);
}

int
main (int argc, char **argv)
{
  test_init_widgets (&argc, &argv);

  g_test_add ("/editor/shows-the-distance-as-start-and-goal-change", Fixture, "4,3,2,1///", set_up,
              test_start_and_goal, tear_down);
  g_test_add ("/editor/another-size-keeps-what-it-can", Fixture, "/3/1/2", set_up, test_size,
              tear_down);
  g_test_add ("/editor/takes-a-typed-puzzle-once-it-is-right", Fixture, "/3/1/2", set_up,
              test_typing, tear_down);
  g_test_add ("/editor/will-not-play-a-solved-puzzle", Fixture, "1//", set_up, test_nothing_to_play,
              tear_down);
  g_test_add ("/editor/swaps-stacks-and-copies", Fixture, "/3/1/2", set_up, test_arrange_and_copy,
              tear_down);
  g_test_add ("/editor/undoes-and-redoes", Fixture, "/3/1/2", set_up, test_undo, tear_down);
  g_test_add ("/editor/keeps-the-chosen-rules", Fixture, "3,2,1//", set_up, test_rules, tear_down);
  g_test_add ("/editor/says-how-many-disks-the-rules-allow", Fixture, "1///", set_up,
              test_limit_of_rules, tear_down);
  g_test_add ("/editor/drops-listed-moves-that-cut-a-peg-off", Fixture, "1//@12,13,21,31", set_up,
              test_listed_moves, tear_down);
  g_test_add ("/editor/fits-a-small-window", Fixture, "/3/1/2", set_up, test_fits, tear_down);

  return g_test_run ();
}
