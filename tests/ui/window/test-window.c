#include "core/generate/reve-scramble.h"
#include "model/puzzles/reve-starter.h"
#include "support/test-plain.h"
#include "ui/board/reve-board.h"
#include "ui/new-game/reve-new-game-dialog.h"
#include "ui/play/reve-play-page.h"
#include "ui/play/reve-toolbar.h"
#include "ui/timeline/reve-move-list.h"
#include "ui/window/test-bed.h"

#define assert_shows(bed, text) g_assert_nonnull (test_find_text ((bed)->window, text))
#define assert_hides(bed, text) g_assert_null (test_find_text ((bed)->window, text))

/* Pairs of pegs, counted from 1: "12 14". */
static void
play (TestBed *bed, const char *moves)
{
  g_auto (GStrv) pairs = g_strsplit (moves, " ", -1);

  for (char **pair = pairs; *pair; pair++) {
    ReveMove move = reve_position_top_move (reve_game_get_position (bed->game), (*pair)[0] - '1',
                                            (*pair)[1] - '1');

    g_assert_cmpint (reve_game_play (bed->game, move, REVE_AUTHOR_PLAYER), ==, REVE_MOVE_LEGAL);
  }
  test_bed_settle (bed);
}

static void
auto_solve (TestBed *bed)
{
  test_click (bed->window, "Auto Solve");
  test_wait_until (reve_timeline_ends_at_goal (reve_game_get_timeline (bed->game)));
  test_bed_activate (bed, "play.stop");
  test_bed_settle (bed);
}

static void
click_on (GtkWidget *list, GtkWidget *label)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (list);
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (label, list, &bounds));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_GESTURE_CLICK (controller))
      g_signal_emit_by_name (controller, "released", 1, (double) bounds.origin.x,
                             (double) bounds.origin.y + bounds.size.height / 2);
  }
}

static void
test_a_win_is_compared_and_offers_another_disk (TestBed *bed, gconstpointer unused)
{
  test_bed_start (bed, reve_puzzle_classic (4, 2));
  play (bed, "12 23 14 34");

  test_wait_for_text (bed->window, "Solved in 4 moves");
  assert_shows (bed, "That is 1 move more than the fewest possible. The first detour was move 2.");
  g_assert_false (g_settings_get_boolean (bed->settings, "show-rules"));

  test_click (bed->window, "One More Disk");
  g_assert_cmpint (reve_game_get_position (bed->game)->n_disks, ==, 3);

  test_bed_settle (bed);
  assert_hides (bed, "Previous game set aside");
  test_bed_activate (bed, "play.previous-game");
  g_assert_true (reve_game_is_solved (bed->game));
}

static void
test_the_first_screen_invites_a_move (TestBed *bed, gconstpointer unused)
{
  test_wait_for_text (bed->window, "13");
  assert_shows (bed, "Fewest possible");
  assert_hides (bed, "To go");
  assert_hides (bed, "Distance to goal");
  assert_shows (bed, "Your moves will be listed here. Click one to go back to it.");
  assert_shows (bed, "Play the First Level");
}

static void
test_a_level_hides_coaching_until_asked (TestBed *bed, gconstpointer unused)
{
  reve_start_level (bed->session, reve_level_find (107));
  play (bed, "12");
  assert_shows (bed, "Level 1.7 · First Steps");
  assert_shows (bed, "Par");
  assert_hides (bed, "To go");
  assert_hides (bed, "\u200e▲ +1");

  test_bed_activate (bed, "play.next-mistake");
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 1);

  test_click (bed->window, "Show Coaching");
  test_wait_for_text (bed->window, "\u200e▲ +1");
  assert_shows (bed, "To go");
  g_assert_true (reve_game_get_state (bed->game)->coached);
}

static void
test_a_won_level_leads_on (TestBed *bed, gconstpointer unused)
{
  ReveHint *hint = reve_session_get_hint (bed->session);

  reve_start_level (bed->session, reve_level_find (107));
  play (bed, "12 23 12 32 13 21 23 13");
  test_wait_for_text (bed->window, "Show the Detour");
  test_click (bed->window, "Show the Detour");
  test_wait_until (reve_hint_get_move (hint));
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 0);
  g_assert_true (reve_move_equal (*reve_hint_get_move (hint), (ReveMove){ 0, 0, 2 }));

  test_bed_activate (bed, "play.last");
  test_wait_for_text (bed->window, "Try for Par");
  test_click (bed->window, "Try for Par");
  play (bed, "13 12 32 13 21 23 13");
  test_wait_for_text (bed->window, "Solved in 7 moves");
  assert_hides (bed, "Try for Par");

  test_click (bed->window, "Next Puzzle");
  g_assert_cmpuint (reve_game_get_state (bed->game)->origin.id, ==, 108);
}

static void
test_a_slip_on_a_cycle_costs_many_moves (TestBed *bed, gconstpointer unused)
{
  test_bed_start (bed, plain_puzzle ("1///:/1//@cycle"));
  play (bed, "12 23");
  test_wait_for_text (bed->window, "\u200e▲ +4");
}

static void
test_presenting_puts_counters_away (TestBed *bed, gconstpointer unused)
{
  play (bed, "12");
  test_bed_activate (bed, "win.present");
  test_bed_settle (bed);
  g_assert_true (gtk_widget_has_css_class (bed->window, "presenting"));
  assert_hides (bed, "Time");
  assert_hides (bed, "To go");

  test_bed_activate (bed, "win.present");
  test_wait_for_text (bed->window, "Time");
  g_assert_false (gtk_widget_has_css_class (bed->window, "presenting"));
}

static void
test_review_leads_to_the_better_move (TestBed *bed, gconstpointer unused)
{
  test_bed_start (bed, reve_puzzle_classic (4, 2));
  play (bed, "12 23 14 34");
  assert_shows (bed, "1 move wasted");
  assert_shows (bed, "\u200e▲ +1");

  test_click (bed->window, "Next Mistake");
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 1);
  assert_shows (bed, "Move 2 wasted 1 move. Try again from here.");

  test_click (bed->window, "Show Better Move");
  test_bed_settle (bed);
  g_assert_true (reve_move_equal (*reve_hint_get_move (reve_session_get_hint (bed->session)),
                                  (ReveMove){ 1, 0, 3 }));
}

static void
test_a_plan_from_the_start_keeps_the_moves (TestBed *bed, gconstpointer unused)
{
  play (bed, "12 13 14 23 32 23");
  test_bed_activate (bed, "play.first");
  auto_solve (bed);

  test_wait_for_text (bed->window, "The later moves are kept as the previous game");
  test_click (bed->window, "Go Back");
  g_assert_cmpuint (reve_game_get_length (bed->game), ==, 6);
  g_assert_false (reve_game_get_state (bed->game)->aided);
}

static void
test_coaching_can_be_hidden (TestBed *bed, gconstpointer unused)
{
  play (bed, "12 21");
  assert_shows (bed, "To go");
  assert_shows (bed, "\u200e▲ +2");

  test_bed_activate (bed, "win.show-coaching");
  test_bed_activate (bed, "play.undo");
  test_bed_settle (bed);
  assert_hides (bed, "To go");
  assert_hides (bed, "\u200e▲ +2");
  assert_hides (bed, "Show Better Move");
  assert_hides (bed, "Distance to goal");
}

static void
test_the_list_follows_and_seeks_in_a_million_moves (TestBed *bed, gconstpointer unused)
{
  GtkWidget *list = test_find_type (bed->window, REVE_TYPE_MOVE_LIST);

  test_bed_start (bed, reve_puzzle_classic (3, 20));
  auto_solve (bed);
  test_bed_activate (bed, "play.first");
  test_bed_settle (bed);
  g_assert_nonnull (test_find_text (list, "Solver’s plan · proven shortest"));

  test_click (bed->window, "Last Move");
  test_bed_settle (bed);
  g_assert_nonnull (test_find_text (list, "1048575"));

  click_on (list, test_find_text (list, "1048570"));
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 1048570);

  test_press (list, GDK_KEY_Up);
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 1048569);
}

static void
test_phases_are_offered_for_a_plan (TestBed *bed, gconstpointer unused)
{
  assert_hides (bed, "Phases");
  auto_solve (bed);
  test_click (bed->window, "Phases");
  test_wait_for_text (bed->window, "Step Over");

  test_bed_activate (bed, "play.restart");
  test_bed_settle (bed);
  assert_hides (bed, "Step Over");
}

static void
test_a_scattered_goal_leaves_the_board_its_size (TestBed *bed, gconstpointer unused)
{
  GtkWidget *board = test_find_type (bed->window, REVE_TYPE_BOARD);

  g_settings_set_boolean (bed->settings, "show-rules", FALSE);
  test_bed_settle (bed);

  int width = gtk_widget_get_width (board);
  int height = gtk_widget_get_height (board);

  test_bed_start (bed, plain_puzzle ("3,2,1///:1/2/3/"));
  assert_shows (bed, "Make the board match the picture.");
  g_assert_cmpint (gtk_widget_get_width (board), ==, width);
  g_assert_cmpint (gtk_widget_get_height (board), ==, height);
}

static void
test_large_text_leaves_the_toolbar_in_view (TestBed *bed, gconstpointer unused)
{
  GtkWidget *toolbar = test_find_type (bed->window, REVE_TYPE_TOOLBAR);
  graphene_rect_t bounds;

  test_bed_start (bed, plain_puzzle ("8,5,4/7,3/6,2,1/:2/8,7,1/5,4/6,3"));
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 2 * 96 * 1024, NULL);
  gtk_window_set_default_size (GTK_WINDOW (bed->window), 640, 360);
  test_wait_until (gtk_widget_get_height (bed->window) <= 360);
  test_bed_settle (bed);
  test_wait_for_frame (bed->window);

  g_assert_true (gtk_widget_compute_bounds (toolbar, bed->window, &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=,
                     gtk_widget_get_height (bed->window) + 1);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static void
test_folding_keeps_the_preference (TestBed *bed, gconstpointer unused)
{
  GtkWidget *list = test_find_type (bed->window, REVE_TYPE_MOVE_LIST);

  gtk_window_set_default_size (GTK_WINDOW (bed->window), 700, 600);
  test_wait_until (!gtk_widget_get_mapped (list));
  test_bed_settle (bed);
  g_assert_false (gtk_widget_get_mapped (list));
  g_assert_true (g_settings_get_boolean (bed->settings, "show-timeline"));

  gtk_window_set_default_size (GTK_WINDOW (bed->window), 1100, 600);
  test_wait_until (gtk_widget_get_mapped (list));
  test_bed_settle (bed);
  g_assert_true (gtk_widget_get_mapped (list));

  test_click (bed->window, "Timeline");
  g_assert_false (g_settings_get_boolean (bed->settings, "show-timeline"));
}

static void
test_other_pages_leave_the_game_alone (TestBed *bed, gconstpointer unused)
{
  play (bed, "12");
  test_click (bed->window, "Learn");
  test_bed_settle (bed);
  test_bed_activate (bed, "win.edit");
  test_bed_settle (bed);
  test_click (bed->window, "Cancel");

  assert_shows (bed, "Auto Solve");
  g_assert_cmpuint (reve_game_get_cursor (bed->game), ==, 1);
}

static void
test_a_notice_is_plain_text (TestBed *bed, gconstpointer unused)
{
  reve_session_tell (bed->session, "<b>%s & more");
  test_wait_for_text (bed->window, "<b>%s & more");
}

static GtkWidget *
open_new_game (TestBed *bed)
{
  ReveDialog *dialog = reve_new_game_dialog_new (bed->session, bed->settings);

  reve_dialog_present (dialog, bed->window);
  return GTK_WIDGET (dialog);
}

static void
test_new_game_says_what_is_proven (TestBed *bed, gconstpointer unused)
{
  GtkWidget *dialog = open_new_game (bed);

  gtk_spin_button_set_value (test_find_id (dialog, "disks"), 64);
  test_wait_for_text (dialog, "Fewest possible: 18433 moves");

  test_click (dialog, "5");
  gtk_spin_button_set_value (test_find_id (dialog, "disks"), 35);
  test_wait_for_text (dialog, "Best known: 351 moves");

  test_click (dialog, "3");
  test_wait_for_text (dialog, "Fewest possible: 1048575 moves");

  test_click (dialog, "Start");
  g_assert_cmpint (reve_game_get_position (bed->game)->n_pegs, ==, 3);
  g_assert_cmpint (reve_game_get_position (bed->game)->n_disks, ==, 20);
}

static void
test_new_game_makes_a_seeded_scramble (TestBed *bed, gconstpointer unused)
{
  GtkWidget *dialog = open_new_game (bed);
  RevePuzzle expected = reve_scramble (4, 5, 4000000000);

  adw_combo_row_set_selected (test_find_id (dialog, "kind"), 1);
  gtk_editable_set_text (test_find_id (dialog, "seed"), "4000000000");
  test_click (dialog, "Start");

  g_assert_true (reve_puzzle_equal (reve_game_get_puzzle (bed->game), &expected));
  test_wait_for_text (bed->window, "Opening position, from seed 4000000000");
}

static void
test_new_game_waits_for_an_exact_distance (TestBed *bed, gconstpointer unused)
{
  GtkWidget *dialog = open_new_game (bed);

  adw_combo_row_set_selected (test_find_id (dialog, "kind"), 1);
  gtk_check_button_set_active (test_find_id (dialog, "is_exact"), TRUE);
  gtk_spin_button_set_value (test_find_id (dialog, "distance"), 7);
  test_click (dialog, "Start");
  test_wait_until (reve_game_get_state (bed->game)->seed != 0);

  const RevePuzzle *puzzle = reve_game_get_puzzle (bed->game);
  g_autofree guint32 *distances = plain_distances_from (&puzzle->goal);

  g_assert_cmpuint (distances[plain_index_of (&puzzle->start)], ==, 7);
}

static void
test_new_game_remembers_the_rules (TestBed *bed, gconstpointer unused)
{
  GtkWidget *dialog = open_new_game (bed);

  adw_combo_row_set_selected (test_find_id (dialog, "rules"), REVE_RULES_KIND_ROW);
  gtk_spin_button_set_value (test_find_id (dialog, "disks"), 3);
  test_wait_for_text (dialog, "Fewest possible: 19 moves");
  test_click (dialog, "Start");
  g_assert_cmpint (reve_game_get_puzzle (bed->game)->rules.kind, ==, REVE_RULES_KIND_ROW);

  test_bed_start (bed, reve_puzzle_classic (5, 9));
  dialog = open_new_game (bed);
  test_wait_for_text (dialog, "Fewest possible: 19 moves");
  gtk_spin_button_set_value (test_find_id (dialog, "disks"),
                             reve_game_max_disks (4, (ReveRules){ REVE_RULES_KIND_ROW }));
  test_wait_for_text (dialog, "The most for which every hint is proven under these rules");
  reve_dialog_close (REVE_DIALOG (dialog));
}

static void
test_new_game_refuses_a_bad_number (TestBed *bed, gconstpointer unused)
{
  static const char *const texts[] = { "0", "abc", "65", "640", "" };
  GtkWidget *dialog = open_new_game (bed);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    gtk_editable_set_text (test_find_id (dialog, "disks"), texts[i]);
    gtk_spin_button_update (test_find_id (dialog, "disks"));
    test_wait_for_text (dialog, "The number of disks must be from 1 to 64");
    g_assert_false (gtk_widget_is_sensitive (test_find_id (dialog, "start_button")));

    gtk_editable_set_text (test_find_id (dialog, "disks"), "8");
    test_wait_for_text (dialog, "Fewest possible: 33 moves");
  }
  reve_dialog_close (REVE_DIALOG (dialog));
}

static void
add (const char *path, void (*test) (TestBed *, gconstpointer))
{
  g_test_add (path, TestBed, NULL, test_bed_set_up, test, test_bed_tear_down);
}

int
main (int argc, char *argv[])
{
  test_init_widgets (&argc, &argv);

  add ("/window/a-win-is-compared-and-offers-another-disk",
       test_a_win_is_compared_and_offers_another_disk);
  add ("/window/review-leads-to-the-better-move", test_review_leads_to_the_better_move);
  add ("/window/a-plan-from-the-start-keeps-the-moves", test_a_plan_from_the_start_keeps_the_moves);
  add ("/window/coaching-can-be-hidden", test_coaching_can_be_hidden);
  add ("/window/the-list-follows-and-seeks-in-a-million-moves",
       test_the_list_follows_and_seeks_in_a_million_moves);
  add ("/window/phases-are-offered-for-a-plan", test_phases_are_offered_for_a_plan);
  add ("/window/a-scattered-goal-leaves-the-board-its-size",
       test_a_scattered_goal_leaves_the_board_its_size);
  add ("/window/the-first-screen-invites-a-move", test_the_first_screen_invites_a_move);
  add ("/window/a-level-hides-coaching-until-asked", test_a_level_hides_coaching_until_asked);
  add ("/window/a-won-level-leads-on", test_a_won_level_leads_on);
  add ("/window/a-slip-on-a-cycle-costs-many-moves", test_a_slip_on_a_cycle_costs_many_moves);
  add ("/window/presenting-puts-counters-away", test_presenting_puts_counters_away);
  add ("/window/large-text-leaves-the-toolbar-in-view", test_large_text_leaves_the_toolbar_in_view);
  add ("/window/folding-keeps-the-preference", test_folding_keeps_the_preference);
  add ("/window/other-pages-leave-the-game-alone", test_other_pages_leave_the_game_alone);
  add ("/window/a-notice-is-plain-text", test_a_notice_is_plain_text);
  add ("/new-game/says-what-is-proven", test_new_game_says_what_is_proven);
  add ("/new-game/makes-a-seeded-scramble", test_new_game_makes_a_seeded_scramble);
  add ("/new-game/waits-for-an-exact-distance", test_new_game_waits_for_an_exact_distance);
  add ("/new-game/remembers-the-rules", test_new_game_remembers_the_rules);
  add ("/new-game/refuses-a-bad-number", test_new_game_refuses_a_bad_number);

  return g_test_run ();
}
