/* The Code and Phases views in the whole window. */
#include "ui/code/reve-call-row.h"
#include "ui/code/reve-code-view.h"
#include "ui/code/reve-listing.h"
#include "ui/timeline/reve-sidebar.h"
#include "ui/window/test-bed.h"

/* Two of the five disks are parked, on C, where the solver would park three on B. */
#define STUDENTS_LIST                                                                              \
  "A to B\nA to C\nB to C\nA to D\nA to B\nD to B\nA to D\nB to A\nB to D\nA to D\nC to A\nC to "  \
  "D\nA to D\n"

static void
show_code (TestBed *bed, int n_pegs, int n_disks)
{
  test_bed_start (bed, reve_puzzle_classic (n_pegs, n_disks));
  test_wait_for_text (bed->window, "Code");
  test_click (bed->window, "Code");
  test_wait_for_text (bed->window, "Step Into");
  test_bed_settle (bed);
}

static GtkWidget *
get_current_line (TestBed *bed)
{
  GtkWidget *view = test_find_type (bed->window, REVE_TYPE_CODE_VIEW);

  return GTK_WIDGET (reve_listing_get_current (test_find_id (view, "listing")));
}

static void
assert_line (TestBed *bed, const char *text)
{
  g_assert_cmpstr (gtk_label_get_label (GTK_LABEL (get_current_line (bed))), ==, text);
}

static ReveDisks
get_faded (TestBed *bed)
{
  ReveDisks disks;
  RevePegs pegs;

  reve_sidebar_get_dimmed (test_find_type (bed->window, REVE_TYPE_SIDEBAR), &disks, &pegs);
  return disks;
}

static void
test_steps (TestBed *bed, gconstpointer unused)
{
  show_code (bed, 3, 4);
  assert_line (bed, "    if n == 0:");

  test_click (bed->window, "Step Over");
  test_click (bed->window, "Step Into");
  g_assert_nonnull (test_find_text (bed->window, "hanoi(3, A, B, C)"));
  g_assert_cmphex (get_faded (bed), ==, 0x8);

  test_click (bed->window, "Step Out");
  assert_line (bed, "    move(source, target)");
  g_assert_null (test_find_text (bed->window, "hanoi(3, A, B, C)"));
  g_assert_nonnull (test_find_text (bed->window, "7 of 15"));
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 7);

  g_assert_true (reve_sidebar_step_code (test_find_type (bed->window, REVE_TYPE_SIDEBAR), FALSE));
  assert_line (bed, "    if n == 0:");
  g_assert_nonnull (test_find_text (bed->window, REVE_RETURN_MARK "4"));
  g_assert_cmphex (get_faded (bed), ==, 0x8);

  test_bed_activate (bed, "play.last");
  test_wait_for_text (bed->window, "The program has ended");
  g_assert_cmphex (get_faded (bed), ==, 0);
}

static void
test_offered_for_a_full_stack (TestBed *bed, gconstpointer unused)
{
  test_bed_start (bed, reve_puzzle_classic (4, 8));
  test_wait_for_text (bed->window, "Code");
  g_assert_false (reve_game_get_state (bed->game)->aided);

  /* As good a first move as the program's, which leaves the coach with another route. */
  reve_game_play (bed->game, (ReveMove){ 0, 0, 2 }, REVE_AUTHOR_PLAYER);
  test_bed_settle (bed);
  g_assert_null (test_find_text (bed->window, "Code"));
  reve_game_undo (bed->game);
  test_bed_settle (bed);

  test_click (bed->window, "Code");
  test_wait_for_text (bed->window, "reve(8, A, D, B, C)");
  g_assert_false (reve_playback_get_playing (reve_session_get_playback (bed->session)));
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 0);
  g_assert_cmpuint (reve_game_get_length (bed->game), ==, 33);

  /* The choice of the view lays no plan in the next game. */
  test_bed_start (bed, reve_puzzle_classic (3, 3));
  test_bed_settle (bed);
  g_assert_cmpuint (reve_game_get_length (bed->game), ==, 0);
}

static void
test_step_pauses (TestBed *bed, gconstpointer unused)
{
  RevePlayback *playback = reve_session_get_playback (bed->session);

  show_code (bed, 3, 8);
  reve_playback_set_playing (playback, TRUE);
  test_click (bed->window, "Step Into");
  reve_playback_set_playing (playback, TRUE);
  test_click (bed->window, "Step Into");
  g_assert_false (reve_playback_get_playing (playback));
}

static void
test_letters (TestBed *bed, gconstpointer unused)
{
  show_code (bed, 4, 8);
  g_assert_nonnull (test_find_text (bed->window, "reve(8, A, D, B, C)"));
  g_assert_cmpint (reve_session_get_naming (bed->session), ==, REVE_PEGS_LETTERED);

  test_click (bed->window, "Phases");
  test_wait_for_text (bed->window, "Peg A to D via B, C");
  test_click (bed->window, "Moves");
  g_assert_cmpint (reve_session_get_naming (bed->session), ==, REVE_PEGS_NUMBERED);
}

static void
test_returns_with_the_next_plan (TestBed *bed, gconstpointer unused)
{
  show_code (bed, 3, 3);
  test_bed_start (bed, reve_puzzle_classic (5, 6));
  test_bed_activate (bed, "play.solve");
  test_wait_for_text (bed->window, "Phases");
  g_assert_null (test_find_text (bed->window, "Code"));
  g_assert_cmpint (reve_session_get_naming (bed->session), ==, REVE_PEGS_NUMBERED);

  test_bed_start (bed, reve_puzzle_classic (4, 6));
  test_bed_activate (bed, "play.solve");
  test_wait_for_text (bed->window, "reve(6, A, D, B, C)");
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static char *
read_clipboard (TestBed *bed)
{
  char *text = NULL;

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (bed->window), NULL, on_text_read, &text);
  test_wait_until (text != NULL);
  return text;
}

static void
test_copy (TestBed *bed, gconstpointer unused)
{
  g_autofree char *program = NULL;

  show_code (bed, 3, 5);
  g_settings_set_string (bed->settings, "code-language", "c");
  assert_line (bed, "    if (n == 0)");

  test_click (test_find_type (bed->window, REVE_TYPE_CODE_VIEW), "Copy");
  program = read_clipboard (bed);
  g_assert_nonnull (strstr (program, "hanoi(DISKS, 'A', 'C', 'B');"));
}

static void
test_left_to_right (TestBed *bed, gconstpointer unused)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  show_code (bed, 3, 3);

  g_assert_cmpint (gtk_widget_get_direction (get_current_line (bed)), ==, GTK_TEXT_DIR_LTR);
  g_assert_cmpint (gtk_widget_get_direction (test_find_type (bed->window, REVE_TYPE_CALL_ROW)), ==,
                   GTK_TEXT_DIR_LTR);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static void
test_phases_of_a_list (TestBed *bed, gconstpointer unused)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (bed->window), STUDENTS_LIST);
  test_bed_activate (bed, "files.paste");
  test_wait_until (reve_game_get_length (bed->game) == 13);
  reve_game_seek (bed->game, 0);

  test_wait_for_text (bed->window, "Phases");
  test_click (bed->window, "Phases");
  test_wait_for_text (bed->window, "Cross 3–5");
  g_assert_nonnull (test_find_text (bed->window, "Peg A to C via B, D"));

  test_click (bed->window, "Step Over");
  g_assert_null (test_find_text (bed->window, "Code"));
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 3);
  g_assert_cmphex (get_faded (bed), ==, 0x3);
}

static void
add (const char *path, void (*test) (TestBed *, gconstpointer))
{
  g_test_add (path, TestBed, NULL, test_bed_set_up, test, test_bed_tear_down);
}

int
main (int argc, char **argv)
{
  test_init_widgets (&argc, &argv);

  add ("/code/steps-line-by-line", test_steps);
  add ("/code/is-offered-for-a-full-stack", test_offered_for_a_full_stack);
  add ("/code/a-step-pauses-the-playback", test_step_pauses);
  add ("/code/letters-the-pegs-while-it-is-shown", test_letters);
  add ("/code/returns-with-the-next-plan-that-has-it", test_returns_with_the_next_plan);
  add ("/code/copies-a-whole-program", test_copy);
  add ("/code/stays-left-to-right", test_left_to_right);
  add ("/code/a-list-with-its-own-splits-has-phases-only", test_phases_of_a_list);

  return g_test_run ();
}
