/* The Play page in a game for stars, and with carried stacks. */
#include "model/game/test-gestures.h"
#include "model/puzzles/reve-starter.h"
#include "support/test-plain.h"
#include "ui/board/reve-board.h"
#include "ui/play/reve-position-card.h"
#include "ui/timeline/reve-move-list.h"
#include "ui/window/test-bed.h"

static void
start_level (TestBed *bed, guint32 id)
{
  reve_start_level (bed->session, reve_level_find (id));
  test_bed_settle (bed);
}

static void
test_nothing_moves_the_board (TestBed *bed, gconstpointer narrow)
{
  GtkWidget *board = test_find_type (bed->window, REVE_TYPE_BOARD);

  if (narrow) {
    gtk_window_set_default_size (GTK_WINDOW (bed->window), 360, 640);
    test_wait_until (gtk_widget_get_width (bed->window) <= 360);
  }
  start_level (bed, 511);
  test_wait_for_frame (bed->window);

  int height = gtk_widget_get_height (board);

  for (int i = 0; i < 5; i++) {
    if (i < 3)
      test_bed_activate (bed, "play.hint");
    else if (i == 3)
      test_bed_activate (bed, "play.technique");
    else
      reve_session_tell (bed->session, "A notice\nof\nfar\ntoo\nmany\nlines");
    test_bed_settle (bed);
    test_wait_for_frame (bed->window);

    g_assert_cmpint (gtk_widget_get_height (board), ==, height);
    g_assert_nonnull (
      test_find_text (bed->window, "The goal is not a tower: every disk has a place of its own."));
  }
}

static void
test_the_goal_is_a_picture (TestBed *bed, gconstpointer unused)
{
  g_assert_null (test_find_type (bed->window, REVE_TYPE_POSITION_CARD));
  start_level (bed, 502);

  GtkWidget *card = test_find_type (bed->window, REVE_TYPE_POSITION_CARD);

  g_assert_true (gtk_widget_get_mapped (card));
  gtk_test_accessible_assert_property (card, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "Goal. Peg 1: empty; Peg 2: disk 2; Peg 3: disks 3, 1");

  start_level (bed, 107);
  g_assert_false (gtk_widget_get_mapped (card));
}

static void
test_the_rules_are_said (TestBed *bed, gconstpointer unused)
{
  start_level (bed, 803);
  test_wait_for_text (bed->window,
                      "A disk goes only to the next peg, and from the last to the first.");
  start_level (bed, 808);
  test_wait_for_text (bed->window, "A disk goes only to or from the hub, the second peg.");
}

static void
test_help_asks_first (TestBed *bed, gconstpointer unused)
{
  const ReveGameState *state;

  start_level (bed, 508);
  state = reve_game_get_state (bed->game);
  g_assert_nonnull (test_find_text (bed->window, "costs a star"));
  g_assert_null (test_find_text (bed->window, "Auto Solve"));

  test_bed_activate (bed, "play.solve");
  test_answer (bed->window, "Cancel");
  test_bed_activate (bed, "win.edit");
  test_answer (bed->window, "Cancel");
  g_assert_false (state->aided);

  test_bed_activate (bed, "win.edit");
  test_answer (bed->window, "Set Up a Position");
  g_assert_true (state->aided);
}

static void
test_auto_solve_stays_for_the_day (TestBed *bed, gconstpointer unused)
{
  start_level (bed, 107);
  test_bed_activate (bed, "play.solve");
  test_answer (bed->window, "Auto Solve");
  test_wait_for_text (bed->window, "no stars after Auto Solve");

  test_bed_activate (bed, "play.restart");
  test_wait_for_text (bed->window, "after help today, two stars in 8");
}

static void
test_a_stack_is_one_row (TestBed *bed, gconstpointer unused)
{
  GtkWidget *list = test_find_type (bed->window, REVE_TYPE_MOVE_LIST);

  start_level (bed, 1008);
  test_move_stack (bed->game, 0, 7, 1);
  test_bed_activate (bed, "play.restart");

  g_assert_cmpuint (test_move_stack (bed->game, 0, 7, 1), ==, 1);
  test_move_stack (bed->game, 0, 3, 3);
  test_move_stack (bed->game, 1, 7, 3);
  test_bed_settle (bed);
  test_wait_for_text (bed->window,
                      "Level 10.8 · Par is 49. Parking 7 costs 8 more than parking 6.");
  test_wait_for_text (list, "poor split");
  g_assert_null (test_find_text (list, "56"));

  test_press (list, GDK_KEY_Up);
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 32);
  test_press (list, GDK_KEY_Down);
  test_press (list, GDK_KEY_Return);
  test_wait_for_text (list, "56");
  test_press (list, GDK_KEY_Up);
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 56);

  test_bed_activate (bed, "play.undo");
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 32);
  test_bed_activate (bed, "play.previous");
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 31);
}

static void
test_a_chapter_and_the_ladder_end (TestBed *bed, gconstpointer unused)
{
  g_autofree char *look = NULL;

  start_level (bed, 1012);
  g_object_get (test_find_type (bed->window, REVE_TYPE_BOARD), "look", &look, NULL);
  g_assert_cmpstr (look, ==, "cheeses");
  test_move_stack (bed->game, 0, 21, 3);
  test_wait_for_text (bed->window, "End of Chapter 10: The Reve’s Challenges");
  g_assert_nonnull (
    test_find_text (bed->window, "Levels won: 1 of 12. At par: 1. Stars: 3 of 36."));
  g_assert_nonnull (test_find_text (bed->window, "Next is chapter 11, The Split."));

  start_level (bed, 1112);
  g_assert_null (test_find_text (bed->window, "Next is chapter 11, The Split."));
  test_move_stack (bed->game, 0, 64, 3);
  test_wait_for_text (bed->window, "The Top of the Ladder");
  g_assert_null (test_find_text (bed->window, "Next Puzzle"));
}

static void
test_the_first_launch_leads_to_the_first_level (TestBed *bed, gconstpointer unused)
{
  test_bed_settle (bed);
  g_assert_cmpint (reve_game_get_position (bed->game)->n_pegs, ==, 4);
  test_click (bed->window, "Play the First Level");
  g_assert_cmpuint (reve_session_get_level (bed->session)->id, ==, 101);
  test_wait_for_text (bed->window, "Example, 1 of 4");
  g_assert_nonnull (test_find_text (bed->window, "Drag the disk to the peg with the flag."));
}

static void
add (const char *name, void (*test) (TestBed *, gconstpointer), gconstpointer data)
{
  g_autofree char *path = g_strconcat ("/play/", name, NULL);

  g_test_add (path, TestBed, data, test_bed_set_up, test, test_bed_tear_down);
}

int
main (int argc, char *argv[])
{
  test_init_widgets (&argc, &argv);

  add ("no-notice-moves-the-board-or-hides-the-task", test_nothing_moves_the_board, NULL);
  add ("nor-does-one-on-a-phone", test_nothing_moves_the_board, "narrow");
  add ("a-pattern-has-a-picture", test_the_goal_is_a_picture, NULL);
  add ("a-level-says-its-rules", test_the_rules_are_said, NULL);
  add ("help-that-costs-a-star-asks-first", test_help_asks_first, NULL);
  add ("auto-solve-stays-with-the-puzzle", test_auto_solve_stays_for_the_day, NULL);
  add ("a-stack-is-one-row-that-unfolds", test_a_stack_is_one_row, NULL);
  add ("chapters-and-the-ladder-end", test_a_chapter_and_the_ladder_end, NULL);
  add ("the-first-launch-leads-to-the-first-level", test_the_first_launch_leads_to_the_first_level,
       NULL);

  return g_test_run ();
}
