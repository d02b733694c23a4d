#include "test-learn-fixture.h"
#include "ui/board/reve-board.h"
#include "ui/board/reve-position-view.h"
#include "ui/compat/reve-speech.h"
#include "ui/learn/reve-lesson.h"
#include "ui/learn/reve-map-figure.h"
#include "ui/learn/reve-race-figure.h"
#include "ui/learn/reve-split-figure.h"
#include "ui/learn/reve-story.h"
#include "ui/learn/reve-table-figure.h"

static void
test_leaves_game_alone (Fixture *fixture, gconstpointer unused)
{
  int n_changes = 0;

  reve_game_play (fixture->game, (ReveMove){ 0, 0, 1 }, REVE_AUTHOR_PLAYER);
  g_signal_connect_swapped (fixture->game, "changed", G_CALLBACK (test_count), &n_changes);

  test_click (fixture_show (fixture, "race", REVE_TYPE_RACE_FIGURE), "Skip to the End");
  test_click (fixture_show (fixture, "split", REVE_TYPE_SPLIT_FIGURE), "Watch This Split");
  test_click (fixture_show (fixture, "map", REVE_TYPE_MAP_FIGURE), "Show My Game");
  test_click (fixture_show (fixture, "write-three", GTK_TYPE_WIDGET), "Show Answer");
  test_run_for (50);

  g_assert_cmpint (n_changes, ==, 0);
  g_assert_cmpuint (reve_game_get_length (fixture->game), ==, 1);
  g_signal_handlers_disconnect_by_data (fixture->game, &n_changes);
}

static gboolean
is_playing (GtkWidget *figure)
{
  return g_str_equal (gtk_button_get_label (test_find_id (figure, "watch_button")), "Pause");
}

static void
test_rests_out_of_sight (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *player =
    test_find_id (fixture_show (fixture, "split", REVE_TYPE_SPLIT_FIGURE), "player");
  GtkWidget *race = fixture_show (fixture, "race", REVE_TYPE_RACE_FIGURE);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (fixture->window);

  set_number (race, "disks", 15);
  test_click (race, "Watch Both");
  g_assert_true (is_playing (race));

  test_click (fixture_show (fixture, "split", REVE_TYPE_SPLIT_FIGURE), "Watch This Split");
  test_wait_until (get_number (player, "progress") > 0);
  fixture_show (fixture, "table", REVE_TYPE_TABLE_FIGURE);
  fixture_show (fixture, "story", REVE_TYPE_STORY);
  test_wait_until (!is_playing (race) && !is_playing (player));

  /* The frames stop altogether, once the scrollbar has faded. */
  for (gint64 frame = -1; frame != gdk_frame_clock_get_frame_counter (clock);) {
    frame = gdk_frame_clock_get_frame_counter (clock);
    test_run_for (300);
  }
  g_assert_cmpint (get_number (player, "progress"), <, 305);
}

static void
test_rests_when_hidden (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *race = fixture_show (fixture, "race", REVE_TYPE_RACE_FIGURE);

  set_number (race, "disks", 15);
  test_click (race, "Watch Both");
  gtk_widget_set_visible (fixture->page, FALSE);
  test_wait_until (!is_playing (race));
  assert_text (test_find_id (race, "four_pegs"), "status", "It can be done in 129 moves.");
}

/* A new window repeats its focus for a screen reader. */
static void
test_heading_keeps_the_focus (Fixture *fixture, gconstpointer unused)
{
  fixture_show (fixture, "story", REVE_TYPE_STORY);
  test_run_for (2 * REVE_SPEECH_ARRIVAL_MS);
  g_assert_true (GTK_IS_LABEL (gtk_window_get_focus (GTK_WINDOW (fixture->window))));
}

static void
test_tab_reaches_the_drawings (Fixture *fixture, gconstpointer unused)
{
  const struct {
    const char *section;
    GType figure;
    const char *drawing;
  } places[] = {
    { "split", REVE_TYPE_SPLIT_FIGURE, "bars" },
    { "table", REVE_TYPE_TABLE_FIGURE, "plot" },
    { "map", REVE_TYPE_MAP_FIGURE, "view" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    GtkWidget *drawing =
      test_find_id (fixture_show (fixture, places[i].section, places[i].figure), places[i].drawing);
    graphene_rect_t bounds;

    while (!gtk_widget_is_focus (drawing))
      g_assert_true (gtk_widget_child_focus (fixture->page, GTK_DIR_TAB_FORWARD));

    test_wait_for_frame (fixture->window);
    g_assert_true (gtk_widget_compute_bounds (drawing, fixture->page, &bounds));
    g_assert_cmpfloat (bounds.origin.y, <, gtk_widget_get_height (fixture->page));
    g_assert_cmpfloat (bounds.origin.y + bounds.size.height, >, 0);
  }
}

static void
test_steps_through_sections (Fixture *fixture, gconstpointer unused)
{
  ReveLearnPage *page = REVE_LEARN_PAGE (fixture->page);

  reve_learn_page_step (page, FALSE);
  for (int i = 0; i <= reve_lesson_count_sections (); i++) {
    g_autofree char *name = NULL;

    g_object_get (page, "section", &name, NULL);
    g_assert_cmpstr (name, ==, reve_lesson_get_name (MIN (i, reve_lesson_count_sections () - 1)));
    reve_learn_page_step (page, TRUE);
  }
}

static void
test_takes_focus_in_place (Fixture *fixture, gconstpointer unused)
{
  GtkScrolledWindow *scroller = test_find_id (fixture->page, "scroller");
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (scroller);

  fixture_show (fixture, "story", REVE_TYPE_STORY);
  gtk_window_set_focus (GTK_WINDOW (fixture->window), NULL);
  test_wait_until (gtk_adjustment_get_upper (scroll) > gtk_adjustment_get_page_size (scroll));
  gtk_adjustment_set_value (scroll, 100);

  double before = gtk_adjustment_get_value (scroll);

  g_assert_cmpfloat (before, >, 0);
  g_assert_true (gtk_widget_grab_focus (fixture->page));
  g_assert_true (gtk_widget_get_focus_child (GTK_WIDGET (scroller)) != NULL);
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, before);
}

static guint
count_cheese_boards (GtkWidget *widget)
{
  guint n_boards = 0;

  if (REVE_IS_BOARD (widget) || REVE_IS_POSITION_VIEW (widget)) {
    g_autofree char *look = NULL;

    g_object_get (widget, "look", &look, NULL);
    return g_str_equal (look, "cheeses");
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    n_boards += count_cheese_boards (child);

  return n_boards;
}

static void
test_look (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *race = fixture_show (fixture, "race", REVE_TYPE_RACE_FIGURE);

  g_assert_cmpuint (count_cheese_boards (fixture->page), ==, 0);
  g_settings_set_string (fixture->settings, "look", "cheeses");
  g_assert_cmpuint (count_cheese_boards (race), ==, 2);
  g_assert_cmpuint (count_cheese_boards (fixture_show (fixture, "story", REVE_TYPE_STORY)), ==, 1);
  g_settings_reset (fixture->settings, "look");
}

static void
test_narrow (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *split = fixture_show (fixture, "split", REVE_TYPE_SPLIT_FIGURE);
  GtkWidget *content = test_find_id (fixture->page, "content");

  /* The longest numbers that there are. */
  set_number (split, "disks", 64);
  set_number (split, "pegs", 3);
  set_number (fixture_show (fixture, "table", REVE_TYPE_TABLE_FIGURE), "disks", 64);
  gtk_window_set_default_size (GTK_WINDOW (fixture->window), 360, 600);
  test_wait_until (gtk_widget_get_width (fixture->page) == 360);

  for (int i = 0; i < reve_lesson_count_sections (); i++) {
    gtk_widget_set_default_direction (i % 2 ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
    fixture_show (fixture, reve_lesson_get_name (i), G_TYPE_NONE);
    g_assert_cmpint (gtk_widget_get_width (content), ==, 360);
  }
}

static void
test_large_text (Fixture *fixture, gconstpointer unused)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 2 * 96 * 1024, NULL);
  test_narrow (fixture, NULL);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

int
main (int argc, char **argv)
{
  test_init_widgets (&argc, &argv);

  fixture_add_test ("/learn/page/never-changes-the-game-in-progress", test_leaves_game_alone);
  fixture_add_test ("/learn/page/rests-figures-of-other-sections", test_rests_out_of_sight);
  fixture_add_test ("/learn/page/rests-when-hidden", test_rests_when_hidden);
  fixture_add_test ("/learn/page/heading-keeps-the-focus", test_heading_keeps_the_focus);
  fixture_add_test ("/learn/page/tabs-to-every-drawing", test_tab_reaches_the_drawings);
  fixture_add_test ("/learn/page/steps-through-its-sections", test_steps_through_sections);
  fixture_add_test ("/learn/page/takes-the-focus-without-scrolling", test_takes_focus_in_place);
  fixture_add_test ("/learn/page/follows-the-look-setting", test_look);
  fixture_add_test ("/learn/page/fits-360-pixels-in-either-direction", test_narrow);
  fixture_add_test ("/learn/page/fits-360-pixels-with-text-twice-as-large", test_large_text);

  return g_test_run ();
}
