#include "core/generate/reve-daily-result.h"
#include "core/generate/reve-day.h"
#include "core/generate/reve-graded.h"
#include "core/generate/reve-origin-words.h"
#include "core/solver/reve-solver.h"
#include "model/puzzles/reve-starter.h"
#include "support/test-plain.h"
#include "ui/board/reve-position-view.h"
#include "ui/puzzles/reve-daily-card.h"
#include "ui/puzzles/reve-level-tile.h"
#include "ui/puzzles/reve-puzzles-page.h"
#include "ui/puzzles/reve-unfinished-list.h"
#include "ui/window/test-bed.h"

static GtkWidget *
open_page (TestBed *bed)
{
  g_assert_true (gtk_widget_activate_action (bed->window, "win.page", "s", "puzzles"));
  test_wait_for_text (bed->window, "Quick Game");
  return test_find_type (bed->window, REVE_TYPE_PUZZLES_PAGE);
}

static GtkWidget *
find_tile (GtkWidget *page, const char *number)
{
  test_wait_for_text (page, number);
  return gtk_widget_get_ancestor (test_find_text (page, number), REVE_TYPE_LEVEL_TILE);
}

static void
assert_named (GtkWidget *widget, const char *name)
{
  gtk_test_accessible_assert_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
}

static ReveOrigin
get_origin (TestBed *bed)
{
  return reve_game_get_state (bed->game)->origin;
}

static void
win_in_par (TestBed *bed)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  ReveQuestion question = { reve_game_get_rest (bed->game), { .seconds = 60, .bytes = 64 << 20 } };
  g_auto (ReveAnswer) answer = reve_solver_solve (solver, &question, NULL, NULL, NULL);
  ReveRouteIter iter;
  ReveMove move;

  reve_route_iter_init (&iter, answer.route);
  while (reve_route_iter_next (&iter, &move))
    reve_game_play (bed->game, move, REVE_AUTHOR_PLAYER);
  g_assert_true (reve_game_is_solved (bed->game));
}

static void
test_made_when_opened (TestBed *bed, gconstpointer unused)
{
  GtkWidget *page;

  g_assert_null (test_find_type (bed->window, REVE_TYPE_PUZZLES_PAGE));
  page = open_page (bed);
  assert_named (find_tile (page, "1.1"), "Level 1.1, 0 stars, next to play");
  assert_named (find_tile (page, "10.12"), "Level 10.12, 0 stars");
  g_assert_nonnull (test_find_text (find_tile (page, "10.12"), "Dudeney’s 21"));
}

static void
test_next_follows_the_player (TestBed *bed, gconstpointer unused)
{
  GtkWidget *page = open_page (bed);

  test_click (find_tile (page, "3.1"), "3.1");
  g_assert_false (gtk_widget_get_mapped (page));
  g_assert_cmpuint (get_origin (bed).id, ==, 301);
  win_in_par (bed);

  open_page (bed);
  assert_named (find_tile (page, "3.1"), "Level 3.1, 3 stars");
  assert_named (find_tile (page, "3.2"), "Level 3.2, 0 stars, next to play");
  g_assert_true (gtk_widget_has_css_class (find_tile (page, "3.2"), "next"));
  g_assert_false (gtk_widget_has_css_class (find_tile (page, "1.1"), "next"));
  g_assert_nonnull (test_find_text (page, "3 of 36"));

  test_click (page, "Play Level 3.2");
  g_assert_cmpuint (get_origin (bed).id, ==, 302);
}

static void
test_resumes (TestBed *bed, gconstpointer unused)
{
  GtkWidget *page;

  reve_start_level (bed->session, reve_level_find (107));
  reve_game_play (bed->game, (ReveMove){ 0, 0, 2 }, REVE_AUTHOR_PLAYER);
  page = open_page (bed);
  test_click (page, "Play Level 1.7");
  g_assert_false (gtk_widget_get_mapped (page));
  g_assert_cmpuint (reve_game_get_length (bed->game), ==, 1);

  reve_start_level (bed->session, reve_level_find (101));
  reve_start_level (bed->session, reve_level_find (102));
  assert_named (find_tile (open_page (bed), "1.7"), "Level 1.7, 0 stars, in progress");
  g_assert_false (gtk_widget_get_visible (test_find_type (page, REVE_TYPE_UNFINISHED_LIST)));
  test_click (page, "1.7");
  g_assert_cmpuint (reve_game_get_length (bed->game), ==, 1);
}

static void
assert_in_view (GtkWidget *tile)
{
  GtkWidget *view = gtk_widget_get_ancestor (tile, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (tile, view, &bounds));
  g_assert_cmpfloat (bounds.origin.y, >=, 0);
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height (view));
}

static void
test_opens_at_the_current_level (TestBed *bed, gconstpointer unused)
{
  reve_start_level (bed->session, reve_level_find (807));

  GtkWidget *page = open_page (bed);

  for (int frame = 0; frame < 2 * REVE_N_CHAPTERS; frame++) {
    test_wait_for_frame (bed->window);
    assert_in_view (find_tile (page, "8.7"));
  }

  reve_start_level (bed->session, reve_level_find (212));
  open_page (bed);
  test_bed_settle (bed);
  assert_in_view (find_tile (page, "2.12"));
}

static void
test_unfinished_games (TestBed *bed, gconstpointer unused)
{
  for (int n_disks = 11; n_disks <= 16; n_disks++) {
    test_bed_start (bed, reve_puzzle_classic (4, n_disks));
    reve_game_play (bed->game, (ReveMove){ 0, 0, 1 }, REVE_AUTHOR_PLAYER);
  }

  GtkWidget *list = test_find_type (open_page (bed), REVE_TYPE_UNFINISHED_LIST);

  g_assert_null (test_find_text (list, "16 disks on 4 pegs"));
  g_assert_nonnull (test_find_text (list, "13 disks on 4 pegs"));
  g_assert_null (test_find_text (list, "12 disks on 4 pegs"));

  test_bed_settle (bed);
  gtk_widget_grab_focus (test_find_type (list, GTK_TYPE_LIST_BOX_ROW));
  for (int i = 0; i < 2; i++)
    gtk_widget_child_focus (bed->window, GTK_DIR_TAB_FORWARD);
  g_assert_true (gtk_widget_is_focus (test_find_id (list, "more_button")));
  test_click (list, "Show More");

  GtkWidget *kept =
    gtk_widget_get_ancestor (test_find_text (list, "11 disks on 4 pegs"), GTK_TYPE_LIST_BOX_ROW);

  test_click (list, "Discard");
  test_click (kept, "Discard");
  test_click (kept, "Undo");
  gtk_widget_activate (kept);
  g_assert_cmpint (reve_game_get_position (bed->game)->n_disks, ==, 11);
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 1);

  open_page (bed);
  g_assert_nonnull (test_find_text (list, "16 disks on 4 pegs"));
  g_assert_null (test_find_text (list, "15 disks on 4 pegs"));
}

static void
test_a_chapter_is_one_stop (TestBed *bed, gconstpointer unused)
{
  GtkWidget *page = open_page (bed);
  GtkWidget *second_chapter = find_tile (page, "2.1");

  test_bed_settle (bed);
  gtk_widget_grab_focus (find_tile (page, "1.1"));
  gtk_widget_child_focus (bed->window, GTK_DIR_RIGHT);
  g_assert_true (gtk_widget_is_focus (find_tile (page, "1.2")));
  gtk_widget_child_focus (bed->window, GTK_DIR_TAB_FORWARD);
  g_assert_true (gtk_widget_is_focus (second_chapter));
}

static void
test_quick_game (TestBed *bed, gconstpointer unused)
{
  test_click (open_page (bed), "Hard");
  test_wait_until (get_origin (bed).kind == REVE_ORIGIN_QUICK);
  g_assert_cmpuint (get_origin (bed).id, ==, REVE_GRADE_HARD);
  for (int i = 0; i < 2; i++) {
    reve_session_restart (bed->session);
    win_in_par (bed);
    test_bed_settle (bed);
  }

  g_assert_nonnull (test_find_text (open_page (bed), "1 won, 1 at par"));
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_past_day (TestBed *bed, gconstpointer unused)
{
  GtkWidget *card = test_find_type (open_page (bed), REVE_TYPE_DAILY_CARD);
  GtkWidget *calendar = test_find_type (bed->window, REVE_TYPE_CALENDAR);
  g_autoptr (GDate) today = g_date_new_julian (reve_day_today ());
  guint32 day = reve_day_today () - g_date_get_day (today);
  ReveGraded graded = reve_daily_puzzle (day);
  g_autofree char *date = reve_name_day (day);
  g_autofree char *subtitle =
    g_strdup_printf ("%s · par %u", reve_name_grade (reve_daily_get_grade (day)), graded.par);
  g_autofree char *expected = reve_daily_result_write (day, 3, graded.par, graded.par, TRUE);
  g_autofree char *copied = NULL;

  g_assert_nonnull (test_find_text (card, "Today’s Puzzle"));
  test_click (calendar, "Previous Month");
  g_assert_nonnull (test_find_text (card, date));
  test_wait_for_text (card, subtitle);
  g_assert_false (gtk_widget_get_visible (test_find_id (card, "copy_button")));

  test_click (card, "Play");
  test_wait_until (get_origin (bed).kind == REVE_ORIGIN_DAILY);
  g_assert_cmpuint (get_origin (bed).id, ==, day);
  g_assert_true (reve_puzzle_equal (reve_game_get_puzzle (bed->game), &graded.puzzle));
  win_in_par (bed);

  open_page (bed);
  test_click (card, "Copy Result");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (card), NULL, on_text_read, &copied);
  test_wait_until (copied);
  g_assert_cmpstr (copied, ==, expected);

  test_click (calendar, "Next Month");
  g_assert_nonnull (test_find_text (card, "Today’s Puzzle"));
  g_assert_false (gtk_widget_get_sensitive (test_find_id (calendar, "later")));
}

static void
test_records (TestBed *bed, gconstpointer unused)
{
  RevePuzzle puzzle = plain_puzzle ("3,2,1//");

  test_bed_start (bed, plain_puzzle ("2,1//"));
  win_in_par (bed);
  test_bed_activate (bed, "files.records");
  test_wait_for_text (bed->window, "No Records Yet");

  test_bed_start (bed, puzzle);
  reve_game_set_clock_ms (bed->game, 65000);
  win_in_par (bed);
  test_bed_activate (bed, "files.records");
  test_wait_for_text (bed->window, "3 Pegs");
  g_assert_null (test_find_text (bed->window, "No Records Yet"));
  g_assert_nonnull (test_find_text (bed->window, "7 moves · best time 1:05"));
  g_assert_nonnull (test_find_text (bed->window, "Perfect"));

  test_click (bed->window, "With Help");
  g_assert_nonnull (test_find_text (bed->window, "No Games With Help"));
  test_click (bed->window, "Without Help");
  test_click (test_find_type (bed->window, REVE_TYPE_PUZZLES_PAGE), "Play Again");
  g_assert_cmpuint (reve_game_get_length (bed->game), ==, 0);
  g_assert_true (reve_puzzle_equal (reve_game_get_puzzle (bed->game), &puzzle));

  g_assert_nonnull (find_tile (open_page (bed), "1.1"));
}

static void
test_look (TestBed *bed, gconstpointer unused)
{
  GObject *picture = test_find_type (find_tile (open_page (bed), "1.1"), REVE_TYPE_POSITION_VIEW);
  g_autofree char *look = NULL;

  g_settings_set_string (bed->settings, "look", "cheeses");
  test_drain ();
  g_object_get (picture, "look", &look, NULL);
  g_assert_cmpstr (look, ==, "cheeses");
}

static void
test_right_to_left (TestBed *bed, gconstpointer unused)
{
  GtkWidget *page;
  graphene_rect_t second;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  page = open_page (bed);
  test_bed_settle (bed);
  g_assert_true (
    gtk_widget_compute_bounds (find_tile (page, "1.2"), find_tile (page, "1.1"), &second));
  g_assert_cmpfloat (second.origin.x + second.size.width, <, 0);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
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

  add ("/puzzles/is-made-when-first-opened", test_made_when_opened);
  add ("/puzzles/stars-and-the-next-level-follow-wins", test_next_follows_the_player);
  add ("/puzzles/resumes-the-level-on-the-table", test_resumes);
  add ("/puzzles/opens-at-the-current-level", test_opens_at_the_current_level);
  add ("/puzzles/resumes-and-discards-unfinished-games", test_unfinished_games);
  add ("/puzzles/a-chapter-is-one-stop-for-tab", test_a_chapter_is_one_stop);
  add ("/puzzles/starts-a-quick-game", test_quick_game);
  add ("/puzzles/plays-a-past-day-and-copies-its-result", test_past_day);
  add ("/puzzles/records-start-empty-and-follow-wins", test_records);
  add ("/puzzles/follows-the-look", test_look);
  add ("/puzzles/runs-right-to-left", test_right_to_left);
  return g_test_run ();
}
