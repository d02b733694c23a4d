#include "core/puzzle/reve-notation.h"
#include "core/store/test-games.h"
#include "support/test-plain.h"
#include "support/test-widgets.h"
#include "ui/files/reve-files.h"
#include "ui/play/reve-clock-label.h"

#define AWKWARD_NAME "<b>%s & %n.reve"

typedef struct {
  ReveSession *session;
  ReveGame *game;
  ReveStore *store;
  ReveFiles *files;
  GtkWidget *window;
  GtkWidget *note;
  int restored;
  int n_opened;
  char *notice;
} Fixture;

static void
on_notice (Fixture *f, const char *text)
{
  g_free (f->notice);
  f->notice = g_strdup (text);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  test_remove_data_folder ();
  f->session = reve_session_new ();
  f->game = reve_session_get_game (f->session);
  f->store = reve_store_new (f->session, NULL);
  f->window = adw_window_new ();
  f->files = reve_files_new (GTK_WINDOW (f->window), f->session, f->store);
  f->note = reve_files_get_list_note (f->files);

  g_signal_connect_swapped (f->session, "notice", G_CALLBACK (on_notice), f);
  adw_window_set_content (ADW_WINDOW (f->window), f->note);
  gtk_window_set_default_size (GTK_WINDOW (f->window), 360, 600);
  gtk_window_present (GTK_WINDOW (f->window));
  reve_store_when_restored (f->store, test_count, &f->restored);
  test_wait_until (f->restored);
  g_signal_connect_swapped (f->game, "replaced", G_CALLBACK (test_count), &f->n_opened);

  reve_game_play (f->game, (ReveMove){ 0, 0, 1 }, REVE_AUTHOR_PLAYER);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gtk_window_destroy (GTK_WINDOW (f->window));
  g_assert_finalize_object (f->files);
  g_assert_finalize_object (f->store);
  g_object_unref (f->session);
  g_free (f->notice);
  test_drain ();
}

static GtkWidget *
wait_for_alert (Fixture *f)
{
  test_wait_until (test_find_dialog (f->window) &&
                   test_find_text (test_find_dialog (f->window), "Close"));
  return test_find_dialog (f->window);
}

static void
act (Fixture *f, const char *action)
{
  g_assert_true (gtk_widget_activate_action (f->window, action, NULL));
}

static void
paste (Fixture *f, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (f->window), text);
  act (f, "files.paste");
}

static void
assert_puzzle (Fixture *f, const char *expected)
{
  g_autofree char *text = reve_puzzle_to_string (reve_game_get_puzzle (f->game));

  g_assert_cmpstr (text, ==, expected);
}

static GFile *
put_awkward_file (const char *text)
{
  g_autofree char *path = test_data_path (AWKWARD_NAME);

  test_put_file (AWKWARD_NAME, text);
  return g_file_new_for_path (path);
}

static void
test_copies_and_pastes_the_position (Fixture *f, gconstpointer data)
{
  act (f, "files.copy");
  act (f, "files.paste");
  test_wait_until (f->n_opened == 1);
  assert_puzzle (f, "5,4,3,2/1//:///5,4,3,2,1");
  g_assert_cmpuint (reve_game_get_previous (f->game)->cursor, ==, 1);
  g_assert_false (gtk_widget_get_visible (f->note));
}

static void
test_copies_and_pastes_the_rules (Fixture *f, gconstpointer data)
{
  paste (f, "2,1//@cycle");
  test_wait_until (f->n_opened == 1);
  reve_game_play (f->game, (ReveMove){ 0, 0, 1 }, REVE_AUTHOR_PLAYER);
  act (f, "files.copy");
  act (f, "files.paste");
  test_wait_until (f->n_opened == 2);
  assert_puzzle (f, "2/1/://2,1@cycle");
}

static void
test_empty_clipboard_is_explained (Fixture *f, gconstpointer data)
{
  gdk_clipboard_set_content (gtk_widget_get_clipboard (f->window), NULL);
  act (f, "files.paste");
  test_wait_until (f->notice);
  g_assert_cmpstr (f->notice, ==, "There is no puzzle or move list to paste");
}

static void
test_illegal_list_stops_at_its_bad_move (Fixture *f, gconstpointer data)
{
  ReveMove move;

  paste (f, "Tower of Hanoi\n"
            "Move disk 1 from A to C\nMove disk 2 from A to B\nMove disk 1 from C to B\n"
            "Move disk 3 from A to B\n");
  test_wait_until (f->n_opened == 1);
  g_assert_cmpuint (reve_game_get_cursor (f->game), ==, 3);
  g_assert_cmpstr (reve_session_get_bad_move (f->session, &move), ==, "Disk 3 cannot go on disk 1");
  g_assert_true (reve_move_equal (move, (ReveMove){ 2, 0, 1 }));
  g_assert_nonnull (test_find_text (f->note, "Move 4, on line 5, is illegal"));
  g_assert_nonnull (
    test_find_text (f->note, "No assignment; read as 3 disks on 3 pegs, from A to C"));

  test_click (f->note, "Details");

  GtkWidget *details = wait_for_alert (f);

  g_assert_nonnull (test_find_text (details, "Move 4, on line 5, is illegal: Disk 3 cannot go on "
                                             "disk 1. Line 5 has “Move disk 3 from A to B”."));
  test_answer (f->window, "Close");

  reve_session_restart (f->session);
  g_assert_false (gtk_widget_get_visible (f->note));
}

static void
test_user_settles_an_ambiguous_list (Fixture *f, gconstpointer data)
{
  const char *two_runs =
    "2 disks\n1. A -> B\n2. A -> C\n3. B -> C\n\n3 disks\n1. A -> C\n2. A -> B\n"
    "3. C -> B\n4. A -> C\n5. B -> A\n6. B -> C\n7. A -> C\n";

  paste (f, two_runs);
  test_answer (f->window, "Cancel");
  g_assert_cmpuint (reve_game_get_length (f->game), ==, 1);

  paste (f, two_runs);
  test_answer (f->window, "Run 2: 7 moves from line 7");
  test_wait_until (f->n_opened == 1);
  g_assert_nonnull (test_find_text (f->note, "Solves 3 disks from A to C in 7 moves"));
}

static void
test_bad_file_changes_nothing (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) file = put_awkward_file ("reve-game 1\npuzzle <i>%s//\n");

  reve_files_open (f->files, file);

  GtkWidget *message = wait_for_alert (f);

  g_assert_nonnull (test_find_text (message, "Could Not Open “" AWKWARD_NAME "”"));
  g_assert_nonnull (
    test_find_text (message, "Line 2: “<i>%s” on peg 1 is not a disk number from 1 to 64"));
  g_assert_cmpuint (reve_game_get_length (f->game), ==, 1);
  g_assert_cmpint (f->n_opened, ==, 0);
  test_answer (f->window, "Close");
}

static void
test_later_request_overtakes (Fixture *f, gconstpointer data)
{
  reve_files_open_text (f->files, "1//");
  reve_files_open_text (f->files, "2,1//");
  test_wait_until (f->n_opened == 1);
  assert_puzzle (f, "2,1//://2,1");

  /* This one is still on its way when the window goes. */
  reve_files_open_text (f->files, "1//");
}

static gboolean
drop (Fixture *f, GType type, gpointer contents)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (f->window);
  g_autoptr (GdkContentProvider) provider = gdk_content_provider_new_typed (type, contents);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean accepted = FALSE;

  gdk_content_provider_get_value (provider, g_value_init (&value, type), NULL);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_DROP_TARGET (controller))
      g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &accepted);
  }

  return accepted;
}

static void
test_takes_dropped_files_and_text (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) file = put_awkward_file ("2/1/");
  char text[] = "1//";
  GSList one = { file, NULL };

  g_assert_true (drop (f, GDK_TYPE_FILE_LIST, &one));
  test_wait_until (f->n_opened == 1);
  assert_puzzle (f, "2/1/://2,1");

  g_assert_true (drop (f, G_TYPE_STRING, text));
  test_wait_until (f->n_opened == 2);
  assert_puzzle (f, "1//://1");
}

static void
test_clock_label_ticks_only_on_screen (Fixture *f, gconstpointer data)
{
  ReveClock *clock = reve_session_get_clock (f->session);
  GtkWidget *label = g_object_new (REVE_TYPE_CLOCK_LABEL, NULL);

  reve_game_set_clock_ms (f->game, 3599990);
  reve_clock_label_set_clock (REVE_CLOCK_LABEL (label), clock);
  adw_window_set_content (ADW_WINDOW (f->window), label);
  g_assert_nonnull (test_find_text (label, "59:59"));

  reve_clock_set_active (clock, TRUE);
  test_wait_until (test_find_text (label, "1:00:01"));
  gtk_widget_set_visible (label, FALSE);
  g_assert_null (g_main_context_find_source_by_user_data (NULL, clock));
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_isolate_data_home ();
  test_init_widgets (&argc, &argv);
  add ("/files/copies-and-pastes-the-position", test_copies_and_pastes_the_position);
  add ("/files/copies-and-pastes-the-rules", test_copies_and_pastes_the_rules);
  add ("/files/empty-clipboard-is-explained", test_empty_clipboard_is_explained);
  add ("/files/illegal-list-stops-at-its-bad-move", test_illegal_list_stops_at_its_bad_move);
  add ("/files/user-settles-an-ambiguous-list", test_user_settles_an_ambiguous_list);
  add ("/files/bad-file-changes-nothing", test_bad_file_changes_nothing);
  add ("/files/later-request-overtakes", test_later_request_overtakes);
  add ("/files/takes-dropped-files-and-text", test_takes_dropped_files_and_text);
  add ("/files/clock-label-ticks-only-on-screen", test_clock_label_ticks_only_on_screen);
  return g_test_run ();
}
