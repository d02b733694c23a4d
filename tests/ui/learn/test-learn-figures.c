#include "test-learn-fixture.h"
#include "ui/board/reve-peg.h"
#include "ui/learn/reve-exercise-figure.h"
#include "ui/learn/reve-exercise-form.h"
#include "ui/learn/reve-homework.h"
#include "ui/learn/reve-map-figure.h"
#include "ui/learn/reve-map-view.h"
#include "ui/learn/reve-race-figure.h"
#include "ui/learn/reve-race-lane.h"
#include "ui/learn/reve-rows-figure.h"
#include "ui/learn/reve-section.h"
#include "ui/learn/reve-split-figure.h"
#include "ui/learn/reve-story.h"
#include "ui/learn/reve-table-figure.h"
#include "ui/learn/reve-walkthrough.h"

/* Each digit is a peg to click. */
static void
play_lane (GtkWidget *lane, const char *pegs)
{
  for (; *pegs; pegs++) {
    GtkWidget *peg = test_find_type (lane, REVE_TYPE_PEG);

    if (*pegs == ' ')
      continue;
    while (reve_peg_get_index (REVE_PEG (peg)) != *pegs - '1')
      peg = gtk_widget_get_next_sibling (peg);
    g_signal_emit_by_name (peg, "clicked");
  }
}

static void
test_race_by_hand (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *race = fixture_show (fixture, "race", REVE_TYPE_RACE_FIGURE);
  GtkWidget *three = test_find_id (race, "three_pegs");
  GtkWidget *four = test_find_id (race, "four_pegs");

  assert_text (three, "status", "It can be done in 7 moves.");
  assert_text (four, "status", "It can be done in 5 moves.");

  play_lane (four, "12 13 14 34 24");
  assert_text (four, "status", "Done in 5 moves, the fewest possible.");

  play_lane (three, "12 23 12 32 13 21 23 13");
  assert_text (three, "counter", "8 moves");
  assert_text (three, "status", "Done! Now try it in 7 moves.");

  test_click (race, "Start Over");
  play_lane (three, "12 12");
  assert_text (three, "status", "Disk 2 cannot go on disk 1");
  assert_text (four, "counter", "0 moves");
}

static void
test_race_watched (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *race = fixture_show (fixture, "race", REVE_TYPE_RACE_FIGURE);
  ReveRaceLane *three = test_find_id (race, "three_pegs");
  ReveRaceLane *four = test_find_id (race, "four_pegs");

  set_number (race, "disks", 15);
  play_lane (GTK_WIDGET (three), "12");
  test_click (race, "Watch Both");
  test_wait_until (reve_game_get_cursor (reve_race_lane_get_game (four)) >= 4);
  test_click (race, "Pause");

  guint paused_at = reve_game_get_cursor (reve_race_lane_get_game (three));

  g_assert_cmpuint (reve_game_get_cursor (reve_race_lane_get_game (four)), ==, paused_at);
  test_click (race, "Watch Both");
  g_assert_cmpuint (reve_game_get_cursor (reve_race_lane_get_game (three)), >=, paused_at);

  test_click (race, "Skip to the End");
  assert_text (three, "counter", "32767 moves");
  assert_text (four, "counter", "129 moves");
}

static void
test_split_explains (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *split = fixture_show (fixture, "split", REVE_TYPE_SPLIT_FIGURE);

  assert_text (split, "sum", "2 × FS(4,\u00a07) + FS(3,\u00a08) = 2 × 25 + 255 = 305");
  assert_text (split, "verdict", "305 moves, where parking 10 takes 129 moves");
  assert_text (split, "reason",
               "Parking one more disk would save 128 moves in the crossing, and add 16 moves to "
               "parking and gathering.");

  for (int i = 0; i < 3; i++)
    test_press (test_find_id (split, "bars"), GDK_KEY_Right);
  assert_text (split, "verdict", "129 moves, the fewest possible");
  gtk_test_accessible_assert_property (test_find_id (split, "bars"),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "Park 10: 129 moves, a best split");

  test_press (test_find_id (split, "bars"), GDK_KEY_End);
  assert_text (split, "reason",
               "Parking one disk fewer would save 32 moves in parking and gathering, and add 2 "
               "moves to the crossing.");

  set_number (split, "pegs", 5);
  set_number (split, "parked", 6);
  assert_text (split, "verdict", "71 moves, the fewest possible");

  set_number (split, "disks", 30);
  assert_text (split, "verdict", "271 moves, the best known");
}

static void
test_split_halving (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *split = fixture_show (fixture, "split", REVE_TYPE_SPLIT_FIGURE);

  gtk_check_button_set_active (test_find_id (split, "halve"), TRUE);
  set_number (split, "disks", 20);
  g_assert_cmpint (get_number (split, "parked"), ==, 10);
  assert_text (split, "sum", "2 × 57 + 1023 = 1137");
  assert_text (split, "verdict", "1137 moves, where parking 14 or 15 takes 289 moves");

  set_number (split, "parked", 14);
  g_assert_false (gtk_check_button_get_active (test_find_id (split, "halve")));
  set_number (split, "disks", 5);
  g_assert_cmpint (get_number (split, "parked"), ==, 3);
}

static void
test_split_stages (Fixture *fixture, gconstpointer unused)
{
  static const struct {
    int move;
    int running;
    const char *status;
  } steps[] = {
    { 25, 0, "Parking: move 25 of 305" },    { 26, 1, "Crossing: move 26 of 305" },
    { 280, 1, "Crossing: move 280 of 305" }, { 281, 2, "Gathering: move 281 of 305" },
    { 305, -1, "Move 305 of 305" },
  };
  GtkWidget *split = fixture_show (fixture, "split", REVE_TYPE_SPLIT_FIGURE);
  GtkWidget *player = test_find_id (split, "player");

  test_click (split, "Watch This Split");
  test_wait_until (get_number (player, "progress") > 0);

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    GtkWidget *row = gtk_widget_get_first_child (test_find_id (split, "stages"));

    set_number (player, "progress", steps[i].move);
    assert_text (player, "status", steps[i].status);
    for (int stage = 0; row; stage++, row = gtk_widget_get_next_sibling (row))
      g_assert_cmpint (gtk_widget_has_css_class (row, "running"), ==, stage == steps[i].running);
  }
}

static void
test_split_refuses (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *split = fixture_show (fixture, "split", REVE_TYPE_SPLIT_FIGURE);
  GtkWidget *player = test_find_id (split, "player");

  /* The moves that this starts to make must not arrive for the next plan. */
  test_click (split, "Watch This Split");
  set_number (split, "disks", 64);
  set_number (split, "parked", 1);
  test_run_for (50);
  assert_text (player, "status",
               "This is too long to play: it takes 9223372036854775809 moves, and the limit is "
               "4000000 moves.");
  g_assert_false (gtk_widget_is_sensitive (test_find_id (player, "watch_button")));

  set_number (split, "pegs", 3);
  assert_text (split, "verdict", "18446744073709551615 moves, the fewest possible");
  set_number (split, "parked", 10);
  assert_text (split, "verdict", "Park 10: impossible");
  test_wait_for_frame (split);

  set_number (split, "disks", 4);
  assert_text (player, "status", "Move 0 of 15");
  g_assert_true (gtk_widget_is_sensitive (test_find_id (player, "watch_button")));
}

static void
test_table_rows (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *table = fixture_show (fixture, "table", REVE_TYPE_TABLE_FIGURE);
  GtkListBoxRow *twenty = gtk_list_box_get_row_at_index (test_find_id (table, "list"), 19);

  gtk_test_accessible_assert_property (
    twenty, GTK_ACCESSIBLE_PROPERTY_LABEL,
    "20 disks. Three pegs: 1048575 moves, 12 days. 4 pegs: 289 moves, 4 min 49 s, proven. Best "
    "split: 14 or 15.");

  set_number (table, "pegs", 5);
  assert_text (table, "proof_heading", "best known");
  assert_text (twenty, "moves", "111");

  gtk_widget_activate (
    GTK_WIDGET (gtk_list_box_get_row_at_index (test_find_id (table, "list"), 2)));
  g_assert_cmpstr (fixture->chosen, ==, "3,2,1////:////3,2,1");
}

static void
test_table_plot (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *table = fixture_show (fixture, "table", REVE_TYPE_TABLE_FIGURE);
  GtkListBox *list = test_find_id (table, "list");

  test_press (test_find_id (table, "plot"), GDK_KEY_End);
  test_wait_for_frame (table);
  assert_text (table, "values_heading", "Moves for 64 disks");
  g_assert_cmpint (gtk_list_box_row_get_index (gtk_list_box_get_selected_row (list)), ==, 63);

  gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, 10));
  gtk_test_accessible_assert_property (
    test_find_id (table, "plot"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
    "11 disks; 3 pegs: 2047 moves (proven); 4 pegs: 65 moves (proven); 5 pegs: 39 moves (proven); "
    "6 pegs: 33 moves (proven); 7 pegs: 31 moves (proven); 8 pegs: 29 moves (proven)");
}

static void
take_text (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_table_copy (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *table = fixture_show (fixture, "table", REVE_TYPE_TABLE_FIGURE);
  g_autofree char *csv = NULL;

  test_click (table, "Copy");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (table), NULL, take_text,
                                 (gpointer) &csv);
  test_wait_until (csv);
  g_assert_true (g_str_has_prefix (csv, "disks,moves_3_pegs,moves_4_pegs,"));
  g_assert_nonnull (strstr (csv, "\n15,32767,129,10,true,71,"));
}

static void
test_map_by_keys (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *map = fixture_show (fixture, "map", REVE_TYPE_MAP_FIGURE);
  GtkWidget *view = test_find_id (map, "view");

  test_wait_until (reve_map_view_get_map (REVE_MAP_VIEW (view)));
  assert_text (map, "summary", "27 positions");
  assert_text (map, "shortest", "1 shortest route of 7 moves");

  test_press (view, GDK_KEY_Up);
  gtk_test_accessible_assert_property (
    view, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
    "Peg A: disks 3, 2\nPeg B: disk 1\nPeg C: empty\n1 move from the start and 7 moves to the "
    "goal, off the shortest routes.");

  test_press (view, GDK_KEY_End);
  test_press (view, GDK_KEY_Return);
  g_assert_null (fixture->chosen);

  test_press (view, GDK_KEY_BackSpace);
  test_press (view, GDK_KEY_Return);
  g_assert_cmpstr (fixture->chosen, ==, "1//3,2://3,2,1");
}

static void
test_map_of_game (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *map = fixture_show (fixture, "map", REVE_TYPE_MAP_FIGURE);
  RevePuzzle large = reve_puzzle_classic (4, 6);

  gtk_widget_set_visible (fixture->page, FALSE);
  reve_game_play (fixture->game, (ReveMove){ 0, 0, 1 }, REVE_AUTHOR_PLAYER);
  reve_game_play (fixture->game, (ReveMove){ 1, 0, 2 }, REVE_AUTHOR_PLAYER);
  g_assert_cmpint (get_number (map, "pegs"), ==, 3);

  gtk_widget_set_visible (fixture->page, TRUE);
  test_wait_until (g_str_equal (text_of (map, "summary"), "1024 positions"));
  assert_text (map, "walked", "Your own path: 2 moves");
  test_click (map, "Play From Here");
  g_assert_cmpstr (fixture->chosen, ==, "5,4,3/1/2/:///5,4,3,2,1");

  reve_game_start (fixture->game, &large);
  test_wait_until (g_str_has_prefix (text_of (map, "walked"), "Your game is too large to map."));
  g_assert_false (gtk_widget_is_sensitive (test_find_id (map, "my_game_button")));
}

static void
test_map_hides_level (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *map = fixture_show (fixture, "map", REVE_TYPE_MAP_FIGURE);
  RevePuzzle puzzle = reve_puzzle_classic (3, 3);

  reve_position_place (&puzzle.start, 0, 1);
  reve_position_place (&puzzle.start, 1, 1);

  ReveGameState *level = reve_game_state_new (&puzzle);

  level->origin = (ReveOrigin){ REVE_ORIGIN_LEVEL, 101 };
  reve_game_replace (fixture->game, level);
  reve_game_play (fixture->game, (ReveMove){ 2, 0, 2 }, REVE_AUTHOR_PLAYER);
  test_wait_until (g_str_has_prefix (text_of (map, "walked"), "Solve your puzzle"));
  g_assert_false (gtk_widget_is_visible (test_find_id (map, "view")));
  set_number (map, "disks", 2);
  g_assert_true (gtk_widget_is_visible (test_find_id (map, "view")));
  g_assert_false (gtk_widget_is_sensitive (test_find_id (map, "my_game_button")));

  reve_game_mark_coached (fixture->game);
  test_wait_until (g_str_equal (text_of (map, "walked"), "Your own path: 1 move"));
  assert_text (map, "shortest", "1 shortest route of 4 moves");
}

static void
test_map_zooms (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *map = fixture_show (fixture, "map", REVE_TYPE_MAP_FIGURE);
  ReveMapView *view = test_find_id (map, "view");

  set_number (map, "pegs", 4);
  set_number (map, "disks", 5);
  test_wait_until (g_str_equal (text_of (map, "summary"), "1024 positions"));
  test_press (view, GDK_KEY_plus);
  test_press (view, GDK_KEY_plus);

  ReveMapCamera at_start = reve_map_view_get_camera (view);

  g_assert_cmpfloat (at_start.zoom, >, 1);
  test_press (view, GDK_KEY_End);
  g_assert_true (reve_map_view_get_camera (view).offset.x != at_start.offset.x ||
                 reve_map_view_get_camera (view).offset.y != at_start.offset.y);

  test_press (view, GDK_KEY_0);
  g_assert_cmpfloat (reve_map_view_get_camera (view).zoom, ==, 1);
}

static void
run_to_the_end (GtkWidget *figure)
{
  test_click (figure, "Run");
  test_wait_until (g_str_equal (gtk_button_get_label (test_find_id (figure, "run_button")), "Run"));
}

static void
test_exercise (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *figure = fixture_show (fixture, "write-three", REVE_TYPE_EXERCISE_FIGURE);
  ReveExercise exercise = reve_exercise_answer (3);

  set_number (figure, "disks", 2);
  run_to_the_end (figure);
  assert_text (figure, "status", "Choose an argument for every question mark first.");

  /* The first call puts the small disk where the large one has to go. */
  exercise.arguments[REVE_STAGE_PARK][2] = REVE_PARAMETER_TARGET;
  exercise.arguments[REVE_STAGE_PARK][3] = REVE_PARAMETER_PARK;
  reve_exercise_form_set (test_find_id (figure, "form"), &exercise);
  run_to_the_end (figure);
  assert_text (figure, "status",
               "Move 2, made by hanoi(2, A, C, B), is illegal. Disk 2 cannot go on disk 1.");
  g_assert_true (g_str_has_prefix (text_of (figure, "advice"), "Look at the first call."));

  test_click (figure, "Show Answer");
  run_to_the_end (figure);
  assert_text (figure, "status", "hanoi(2, A, C, B) has moved the stack in 3 moves.");
}

static void
test_story (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *story = fixture_show (fixture, "story", REVE_TYPE_STORY);

  set_number (story, "disks", 21);
  g_assert_nonnull (strstr (text_of (story, "worked_form"), "= 321\n"));

  test_click (story, "Play This Position");
  g_assert_true (g_str_has_prefix (fixture->chosen, "15,11/12,8,2,1/13,4/14,10,9,7,6,5,3:///15,"));
}

/* The text of its labels, leaving out those of drop-down lists that are closed. */
static void
read_line (GtkWidget *widget, GString *text)
{
  if (GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget))
    g_string_append (text, gtk_label_get_text (GTK_LABEL (widget)));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    read_line (child, text);
}

/* As a student would copy it off the screen. */
static void
copy_answer (Fixture *fixture, const char *section, GString *program)
{
  GtkWidget *figure = fixture_show (fixture, section, REVE_TYPE_EXERCISE_FIGURE);
  GtkWidget *first = gtk_widget_get_first_child (test_find_id (figure, "form"));

  test_click (figure, "Show Answer");
  for (GtkWidget *line = first; line; line = gtk_widget_get_next_sibling (line)) {
    g_string_append (program, line == first ? "" : "    ");
    read_line (line, program);
    g_string_append_c (program, '\n');
  }
}

static char *
take_clipboard (GtkWidget *widget)
{
  char *text = NULL;

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, take_text,
                                 (gpointer) &text);
  test_wait_until (text);
  return text;
}

static void
hand_in (GtkWidget *homework, const char *output)
{
  g_autofree char *before = g_strdup (text_of (homework, "verdict"));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (homework), output);
  test_click (homework, "Paste Output");
  test_wait_until (!g_str_equal (text_of (homework, "verdict"), before) &&
                   !g_str_equal (text_of (homework, "verdict"), "Checking…"));
}

/* Runs the skeleton with the exercises' answers, after which the last definitions count. */
static GtkWidget *
hand_in_program (Fixture *fixture, const char *definitions)
{
  g_autoptr (GString) functions = g_string_new (NULL);

  copy_answer (fixture, "write-three", functions);
  copy_answer (fixture, "write-four", functions);
  g_string_append_printf (functions, "%s\nreve(DISKS", definitions);

  GtkWidget *homework = fixture_show (fixture, "homework", REVE_TYPE_HOMEWORK);

  test_click (homework, "Copy Skeleton");

  g_autofree char *skeleton = take_clipboard (homework);
  g_autoptr (GString) program = g_string_new (skeleton);
  g_autofree char *output = NULL;

  g_assert_cmpuint (g_string_replace (program, "reve(DISKS", functions->str, 0), ==, 1);
  g_assert_true (g_spawn_sync (NULL,
                               (char *[]){ (char *) "python3", (char *) "-c", program->str, NULL },
                               NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, NULL, NULL));
  hand_in (homework, output);
  return homework;
}

static ReveGame *
get_board_game (GtkWidget *figure)
{
  g_autoptr (ReveGame) game = NULL;

  g_object_get (test_find_id (figure, "board"), "game", &game, NULL);
  return game;
}

/* The splits are those that the table's exercise accepts below. */
#define BEST_SPLITS "best_split = [0, 0, 1, 1, 1, 2, 3, 4, 4, 5, 6]\n"

static void
test_answers_pass (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *homework = hand_in_program (fixture, BEST_SPLITS);

  assert_text (homework, "verdict", "Solved in 49 moves.");
  assert_text (homework, "feedback", "No route is shorter. Your program passes.");
  test_wait_until (reve_game_get_cursor (get_board_game (homework)) > 0);
  g_assert_null (fixture->chosen);
}

static void
test_halving_fails (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *homework = hand_in_program (fixture, "best_split = [n // 2 for n in range(11)]");

  g_assert_false (gtk_widget_has_css_class (test_find_id (homework, "verdict"), "success"));
  g_assert_nonnull (strstr (text_of (homework, "verdict"), "57"));
  g_assert_cmpuint (reve_game_get_length (get_board_game (homework)), ==, 57);
}

static void
test_bad_output (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *homework = fixture_show (fixture, "homework", REVE_TYPE_HOMEWORK);

  /* The crossing numbers its disks from 1. */
  hand_in (homework, "Move disk 1 from A to B\nMove disk 1 from A to C\nMove disk 2 from A to D\n");
  g_assert_true (g_str_has_prefix (text_of (homework, "verdict"), "Move 2"));
  g_assert_cmpuint (reve_game_get_length (get_board_game (homework)), ==, 1);

  hand_in (homework, "<b>def hanoi(n, source & target");
  g_assert_true (gtk_widget_has_css_class (test_find_id (homework, "verdict"), "error"));
  g_assert_cmpuint (reve_game_get_length (get_board_game (homework)), ==, 0);
}

static void
test_exercise_language (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GString) in_c = g_string_new (NULL);
  GtkWidget *figure = fixture_show (fixture, "write-three", REVE_TYPE_EXERCISE_FIGURE);

  test_click (figure, "Show Answer");
  g_settings_set_string (fixture->settings, "code-language", "c");
  read_line (test_find_id (figure, "form"), in_c);
  g_assert_cmpstr (in_c->str, ==,
                   "void hanoi(int n, char source, char target, char spare) {"
                   "if (n == 0) return;"
                   "hanoi(n - 1,source,spare,target);"
                   "move(source, target);"
                   "hanoi(n - 1,spare,target,source);"
                   "}");
  g_settings_reset (fixture->settings, "code-language");
}

static void
answer_row (GtkWidget *rows, int split, int n_moves)
{
  set_number (rows, "split", split);
  set_number (rows, "moves", n_moves);
  test_click (rows, "Check");
}

static void
test_rows (Fixture *fixture, gconstpointer unused)
{
  /* OEIS A007664 */
  static const int fewest[] = { 0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49 };
  GtkWidget *rows = fixture_show (fixture, "rows", REVE_TYPE_ROWS_FIGURE);

  answer_row (rows, 1, 4);
  g_assert_true (g_str_has_prefix (text_of (rows, "status"), "This split costs something else."));

  for (int n_disks = 2; n_disks <= 8; n_disks++) {
    answer_row (rows, n_disks / 2, fewest[n_disks]);
    g_assert_true (g_str_has_suffix (text_of (rows, "status"), "Halving is a best split."));
  }

  answer_row (rows, 4, 49);
  g_assert_nonnull (strstr (text_of (rows, "status"), "halving has let you down"));
  answer_row (rows, 8, 67);
  g_assert_true (g_str_has_suffix (text_of (rows, "status"), "Try parking fewer."));
  assert_text (rows, "sums", "k = 4:  2 × 9 + 31 = 49\nk = 8:  2 × 33 + 1 = 67");
  answer_row (rows, 5, fewest[9]);
  assert_text (rows, "status",
               "Row 9: parking 5 or 6 takes 41 moves. Halving fails here: it takes 49 moves.");
  answer_row (rows, 6, fewest[10]);
  assert_text (rows, "title", "The table is complete.");

  test_click (rows, "Start Over");
  assert_text (rows, "recurrence", "2 × FS(4, 1) + FS(3, 1) = ?");
}

static void
test_numbering (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *figure = fixture_show (fixture, "numbering", REVE_TYPE_WALKTHROUGH);
  ReveGame *game = get_board_game (figure);

  for (int n = 1; n <= 3; n++) {
    test_click (figure, "Next Step");

    ReveMove next =
      reve_timeline_get_move (reve_game_get_timeline (game), reve_game_get_cursor (game));
    g_autofree char *call = g_strdup_printf ("In hanoi(%d,", n);
    g_autofree char *disk = g_strdup_printf ("k + n = %d.", next.disk + 1);

    g_assert_cmpint (next.disk + 1, ==, 3 + n);
    g_assert_true (g_str_has_prefix (text_of (figure, "caption"), call));
    g_assert_true (g_str_has_suffix (text_of (figure, "caption"), disk));
  }
}

static void
test_faith (Fixture *fixture, gconstpointer unused)
{
  static const guint cursors[] = { 7, 8, 15 };
  GtkWidget *figure = fixture_show (fixture, "faith", REVE_TYPE_WALKTHROUGH);

  g_assert_nonnull (test_find_text (test_find_id (figure, "roles"), "spare"));
  for (gsize i = 0; i < G_N_ELEMENTS (cursors); i++) {
    test_click (figure, "Next Step");
    g_assert_cmpuint (reve_game_get_cursor (get_board_game (figure)), ==, cursors[i]);
  }
}

static void
test_leads_to_levels (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *section = fixture_show (fixture, "carrying", REVE_TYPE_SECTION);

  test_click (section, "Play a First Stack");
  g_assert_cmpuint (reve_game_get_state (fixture->game)->origin.id, ==, 103);
  test_click (section, "Play the Chapter on Splits");
  g_assert_cmpuint (reve_game_get_state (fixture->game)->origin.id, ==, 1101);
}

static void
assert_says (Fixture *fixture, const char *section, const char *words)
{
  g_autoptr (GString) text = g_string_new (NULL);

  read_line (fixture_show (fixture, section, REVE_TYPE_SECTION), text);
  g_assert_nonnull (strstr (text->str, words));
}

static void
test_prose (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *split = fixture_show (fixture, "split", REVE_TYPE_SPLIT_FIGURE);

  g_assert_cmpfloat (gtk_adjustment_get_lower (test_find_id (split, "parked")), ==, 1);
  assert_says (fixture, "split", "from 1 to n − 1");
  assert_says (fixture, "doubling", "must move at least once, or");
  assert_says (fixture, "story", "Frame–Stewart conjecture");
  assert_says (fixture, "story", "33, 49 and 321 moves");
}

int
main (int argc, char **argv)
{
  test_init_widgets (&argc, &argv);

  fixture_add_test ("/learn/race/is-played-by-hand-on-both-boards", test_race_by_hand);
  fixture_add_test ("/learn/race/keeps-both-boards-in-step", test_race_watched);
  fixture_add_test ("/learn/split/explains-why-10-beats-7", test_split_explains);
  fixture_add_test ("/learn/split/halves-until-a-split-is-chosen", test_split_halving);
  fixture_add_test ("/learn/split/shows-the-running-stage", test_split_stages);
  fixture_add_test ("/learn/split/says-why-it-cannot-play", test_split_refuses);
  fixture_add_test ("/learn/table/reads-out-a-row-and-starts-its-game", test_table_rows);
  fixture_add_test ("/learn/table/moves-with-its-plot", test_table_plot);
  fixture_add_test ("/learn/table/is-copied-as-csv", test_table_copy);
  fixture_add_test ("/learn/map/works-by-keyboard", test_map_by_keys);
  fixture_add_test ("/learn/map/catches-up-with-the-game-when-shown", test_map_of_game);
  fixture_add_test ("/learn/map/gives-no-level-away", test_map_hides_level);
  fixture_add_test ("/learn/map/zooms-and-follows-the-chosen-dot", test_map_zooms);
  fixture_add_test ("/learn/exercise/runs-to-the-first-illegal-move", test_exercise);
  fixture_add_test ("/learn/story/fills-in-its-numbers-and-offers-a-position", test_story);
  fixture_add_test ("/learn/exercise/follows-the-language", test_exercise_language);
  fixture_add_test ("/learn/rows/meet-halving-and-its-end", test_rows);
  fixture_add_test ("/learn/faith/takes-three-steps", test_faith);
  fixture_add_test ("/learn/numbering/names-the-disk-that-moves", test_numbering);
  fixture_add_test ("/learn/carrying/leads-to-its-levels", test_leads_to_levels);
  fixture_add_test ("/learn/homework/passes-the-exercises-answers", test_answers_pass);
  fixture_add_test ("/learn/homework/catches-halving", test_halving_fails);
  fixture_add_test ("/learn/homework/says-what-is-wrong", test_bad_output);
  fixture_add_test ("/learn/prose/states-its-mathematics", test_prose);

  return g_test_run ();
}
