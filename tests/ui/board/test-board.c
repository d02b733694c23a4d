/* The board as a widget: its input, and all that can interrupt it. */

#include "core/puzzle/reve-frame-stewart.h"
#include "core/puzzle/reve-notation.h"
#include "support/test-plain.h"
#include "support/test-widgets.h"
#include "ui/board/reve-board-private.h"
#include "ui/board/reve-disk-chip.h"
#include "ui/board/reve-position-view.h"
#include "ui/common/reve-announce.h"

#define START "5,4/3/2,1/"

typedef struct {
  GtkWidget *window;
  ReveGame *game;
  ReveBoard *board;
  GObject *drag;
  GObject *keys;
  RevePoint pressed_at;
  char *message;
  int n_lifts;
} Fixture;

static GObject *
find_controller (GtkWidget *widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (G_OBJECT_TYPE (controller) == type)
      return controller;
  }

  g_assert_not_reached ();
}

static void
on_message (Fixture *f, const char *text)
{
  g_free (f->message);
  f->message = g_strdup (text);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  RevePuzzle puzzle = plain_puzzle (START);
  GtkWidget *scope = adw_bin_new ();

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  f->game = reve_game_new (&puzzle);
  f->board = g_object_new (REVE_TYPE_BOARD, "game", f->game, NULL);
  f->window = g_object_new (GTK_TYPE_WINDOW, "child", scope, "default-width", 400, "default-height",
                            300, NULL);
  adw_bin_set_child (ADW_BIN (scope), GTK_WIDGET (f->board));
  reve_board_listen_for_keys (f->board, scope);

  f->drag = find_controller (GTK_WIDGET (f->board), GTK_TYPE_GESTURE_DRAG);
  f->keys = find_controller (scope, GTK_TYPE_EVENT_CONTROLLER_KEY);
  g_signal_connect_swapped (f->board, "message", G_CALLBACK (on_message), f);
  g_signal_connect_swapped (f->board, "disk-lifted", G_CALLBACK (test_count), &f->n_lifts);

  gtk_widget_set_visible (f->window, TRUE);
  test_wait_until (gtk_widget_get_width (GTK_WIDGET (f->board)) != 0);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  if (f->board)
    g_object_add_weak_pointer (G_OBJECT (f->board), (gpointer *) &f->board);
  gtk_window_destroy (GTK_WINDOW (f->window));
  test_wait_until (f->board == NULL);

  g_assert_finalize_object (f->game);
  g_free (f->message);
}

/* Pegs count from 1 here, as on the keyboard. */
static RevePoint
on_peg (Fixture *f, int peg)
{
  return (RevePoint){ reve_geometry_peg_x (&f->board->geometry, peg - 1),
                      f->board->geometry.floor - 5 };
}

static void
press (Fixture *f, RevePoint point)
{
  f->pressed_at = point;
  g_signal_emit_by_name (f->drag, "drag-begin", point.x, point.y);
}

static void
pull (Fixture *f, RevePoint point)
{
  g_signal_emit_by_name (f->drag, "drag-update", point.x - f->pressed_at.x,
                         point.y - f->pressed_at.y);
}

static void
release (Fixture *f, RevePoint point)
{
  g_signal_emit_by_name (f->drag, "drag-end", point.x - f->pressed_at.x, point.y - f->pressed_at.y);
}

static void
drag (Fixture *f, int from, int to)
{
  press (f, on_peg (f, from));
  pull (f, on_peg (f, to));
  release (f, on_peg (f, to));
}

static void
click (Fixture *f, int peg)
{
  drag (f, peg, peg);
}

static gboolean
key (Fixture *f, guint keyval, guint keycode, GdkModifierType state)
{
  gboolean handled;

  g_signal_emit_by_name (f->keys, "key-pressed", keyval, keycode, state, &handled);
  return handled;
}

static void
type (Fixture *f, const char *digits)
{
  for (; *digits != '\0'; digits++)
    key (f, *digits, 0, 0);
}

static void
assert_position (const RevePosition *position, const char *expected)
{
  g_autofree char *text = reve_position_to_string (position);

  g_assert_cmpstr (text, ==, expected);
}

/* The picture comes to rest on the game's position, with nothing in hand and nothing ticking. */
static void
assert_whole (Fixture *f)
{
  test_wait_until (f->board->tick_id == 0);

  g_assert_true (
    reve_position_equal (&f->board->motion.position, reve_game_get_position (f->game)));
  g_assert_cmpint (f->board->motion.loose_disk, ==, REVE_NO_DISK);
  g_assert_cmpint (f->board->scene.open_pegs, ==, 0);
  g_assert_false (reve_board_put_back (f->board));
}

static void
assert_game (Fixture *f, const char *position, guint n_moves)
{
  assert_position (reve_game_get_position (f->game), position);
  g_assert_cmpuint (reve_game_get_length (f->game), ==, n_moves);
  assert_whole (f);
}

static void
test_three_ways_mix (Fixture *f, gconstpointer data)
{
  click (f, 3);
  click (f, 4);
  drag (f, 2, 1);
  type (f, "3");
  click (f, 1);
  click (f, 4);
  type (f, "1");

  assert_game (f, "5,4,3,2,1///", 4);
  g_assert_cmpint (f->n_lifts, ==, 4);
  g_assert_null (f->message);
}

static void
test_putting_back (Fixture *f, gconstpointer data)
{
  click (f, 3);
  click (f, 3);
  type (f, "112");
  g_assert_true (reve_board_put_back (f->board));

  press (f, on_peg (f, 1));
  pull (f, on_peg (f, 4));
  release (f, on_peg (f, 1));

  assert_game (f, START, 0);
  g_assert_null (f->message);
}

static void
test_refusals (Fixture *f, gconstpointer data)
{
  type (f, "12");
  g_assert_cmpstr (f->message, ==, "Disk 4 cannot go on disk 3");
  drag (f, 2, 3);
  g_assert_cmpstr (f->message, ==, "Disk 3 cannot go on disk 1");
  drag (f, 4, 1);
  g_assert_cmpstr (f->message, ==, "Peg 4 is empty");
  type (f, "7");
  g_assert_cmpstr (f->message, ==, "There is no peg 7");

  assert_game (f, START, 0);
}

static void
test_pegs_speak (Fixture *f, gconstpointer data)
{
  GtkWidget **pegs = f->board->pegs;

  /* The peg with the focus has its name from elsewhere, which these assertions cannot follow. */
  gtk_widget_grab_focus (pegs[2]);
  test_wait_for_frame (f->window);
  gtk_test_accessible_assert_property (pegs[0], GTK_ACCESSIBLE_PROPERTY_LABEL, "Peg 1: disks 5, 4");
  gtk_test_accessible_assert_property (pegs[1], GTK_ACCESSIBLE_PROPERTY_LABEL, "Peg 2: disk 3");
  gtk_test_accessible_assert_property (pegs[3], GTK_ACCESSIBLE_PROPERTY_LABEL, "Peg 4: empty");
  gtk_test_accessible_assert_property (pegs[3], GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "The goal peg");
  g_assert_false (gtk_widget_get_visible (pegs[4]));

  gtk_widget_grab_focus (pegs[1]);
  gtk_widget_activate (pegs[1]);
  test_wait_for_frame (f->window);
  g_assert_cmpint (f->board->scene.open_pegs, ==, 1 << 0 | 1 << 3);
  gtk_test_accessible_assert_property (pegs[0], GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "Can take the lifted disk");
  gtk_test_accessible_assert_property (pegs[2], GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "Cannot take the lifted disk");

  gtk_widget_activate (pegs[0]);
  gtk_test_accessible_assert_property (pegs[0], GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "Peg 1: disks 5, 4, 3");
  g_assert_cmpstr (reve_announce_get_latest (pegs[1]), ==, "Disk 3 lifted from peg 2");
}

static void
test_keys (Fixture *f, gconstpointer data)
{
  /* The fourth key of the top row gives an apostrophe in France, and its digit with Shift. */
  const guint fourth_key = 13;

  g_assert_true (key (f, GDK_KEY_KP_3, 0, 0));
  g_assert_true (key (f, GDK_KEY_apostrophe, fourth_key, 0));
  g_assert_true (key (f, GDK_KEY_Arabic_2, 0, 0));
  g_assert_true (key (f, GDK_KEY_1, 0, GDK_SHIFT_MASK));

  g_assert_false (key (f, GDK_KEY_1, 0, GDK_CONTROL_MASK));
  g_assert_false (key (f, GDK_KEY_9, 0, 0));
  g_assert_false (key (f, GDK_KEY_h, 43, 0));
  assert_game (f, "5,4,3//2/1", 2);

  gtk_widget_set_visible (GTK_WIDGET (f->board), FALSE);
  g_assert_false (key (f, GDK_KEY_1, 0, 0));
}

static void
test_focus_runs_left_to_right (Fixture *f, gconstpointer data)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  gtk_widget_grab_focus (GTK_WIDGET (f->board));

  gtk_widget_child_focus (f->window, GTK_DIR_TAB_FORWARD);
  gtk_widget_child_focus (f->window, GTK_DIR_RIGHT);
  g_assert_true (gtk_widget_is_focus (f->board->pegs[2]));
  gtk_widget_child_focus (f->window, GTK_DIR_LEFT);
  g_assert_true (gtk_widget_is_focus (f->board->pegs[1]));

  /* It is no trap: going back from the first peg leaves the board. */
  gtk_widget_grab_focus (f->board->pegs[0]);
  g_assert_false (gtk_widget_child_focus (GTK_WIDGET (f->board), GTK_DIR_TAB_BACKWARD));

  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static void
test_fast_input (Fixture *f, gconstpointer data)
{
  for (int round = 0; round < 50; round++)
    type (f, "344113");

  assert_game (f, START, 150);
}

static void
test_shaky_clicks (Fixture *f, gconstpointer data)
{
  RevePoint from = on_peg (f, 3);
  RevePoint to = on_peg (f, 1);

  press (f, from);
  release (f, (RevePoint){ from.x + 7, from.y - 7 });
  press (f, to);
  release (f, (RevePoint){ to.x + 25, to.y - 40 });

  assert_game (f, "5,4,1/3/2/", 1);
}

static void
test_grabbing_another (Fixture *f, gconstpointer data)
{
  click (f, 3);
  drag (f, 2, 4);

  assert_game (f, "5,4//2,1/3", 1);
}

static void
test_reduced_motion (Fixture *f, gconstpointer data)
{
  type (f, "34");
  g_assert_cmpuint (f->board->tick_id, !=, 0);
  assert_whole (f);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  type (f, "41");
  g_assert_cmpuint (f->board->tick_id, ==, 0);
  assert_position (&f->board->motion.position, "5,4,1/3/2/");
}

static void
test_not_interactive (Fixture *f, gconstpointer data)
{
  type (f, "1");
  g_object_set (f->board, "interactive", FALSE, NULL);
  type (f, "34");
  drag (f, 3, 4);
  assert_game (f, START, 0);

  reve_game_play (f->game, (ReveMove){ 0, 2, 3 }, REVE_AUTHOR_SOLVER);
  assert_game (f, "5,4/3/2/1", 1);
}

static void
test_editing (Fixture *f, gconstpointer data)
{
  RevePosition start = plain_puzzle (START).start;
  int n_edits = 0;

  reve_board_set_game (f->board, NULL);
  reve_board_edit (f->board, &start, REVE_NO_PEG);
  g_signal_connect_swapped (f->board, "edited", G_CALLBACK (test_count), &n_edits);

  drag (f, 1, 3);
  assert_position (reve_board_get_position (f->board), "4/3/5,2,1/");

  type (f, "3");
  reve_board_resize_lift (f->board, TRUE, FALSE);
  type (f, "422");
  assert_position (reve_board_get_position (f->board), "4/3/5,1/2");
  g_assert_cmpint (n_edits, ==, 2);
}

typedef enum {
  LIFTED,
  DRAGGED,
  GLIDING_HOME,
  TRAVELLING,
  N_STATES,
} State;

static void
enter_state (Fixture *f, State state)
{
  RevePuzzle puzzle = plain_puzzle ("5,4/3,1/2/");

  reve_game_start (f->game, &puzzle);
  reve_game_play (f->game, (ReveMove){ 0, 1, 2 }, REVE_AUTHOR_PLAYER);
  reve_board_settle (f->board);

  if (state == LIFTED) {
    click (f, 2);
  } else if (state == TRAVELLING) {
    type (f, "24");
  } else {
    press (f, on_peg (f, 2));
    pull (f, on_peg (f, 4));
    if (state == GLIDING_HOME)
      release (f, (RevePoint){ -50, 900 });
  }

  reve_motion_advance (&f->board->motion, 0.05);
  g_assert_cmpint (f->board->motion.loose_disk, ==, 2);
}

static void
undo (Fixture *f)
{
  reve_game_undo (f->game);
}

static void
restart (Fixture *f)
{
  reve_game_restart (f->game);
}

static void
change_size (Fixture *f)
{
  RevePuzzle puzzle = reve_puzzle_classic (3, 2);

  reve_game_start (f->game, &puzzle);
}

static void
auto_solve (Fixture *f)
{
  g_object_set (f->board, "speed", 8.0, NULL);
  reve_game_play (f->game, (ReveMove){ 0, 2, 0 }, REVE_AUTHOR_SOLVER);
  g_object_set (f->board, "speed", 0.0, NULL);
}

static void
take_hint (Fixture *f)
{
  reve_game_play (f->game, (ReveMove){ 0, 2, 0 }, REVE_AUTHOR_HINT);
}

static void
resize (Fixture *f)
{
  double width = f->board->geometry.width;

  gtk_widget_set_margin_end (GTK_WIDGET (f->board),
                             40 - gtk_widget_get_margin_end (GTK_WIDGET (f->board)));
  test_wait_until (f->board->geometry.width != width);

  /* A disk that was in hand still is. */
  g_assert_cmpint (f->board->motion.loose_disk, ==, f->board->scene.held_disk);
  reve_board_put_back (f->board);
}

static void
leave_window (Fixture *f)
{
  /* With no window manager it was never active, so only the news of that is missing. */
  g_signal_emit_by_name (
    f->window, "notify::is-active",
    g_object_class_find_property (G_OBJECT_GET_CLASS (f->window), "is-active"));
}

static void
leave_page (Fixture *f)
{
  gtk_widget_set_child_visible (GTK_WIDGET (f->board), FALSE);
  gtk_widget_set_child_visible (GTK_WIDGET (f->board), TRUE);
}

typedef struct {
  const char *name;
  void (*happen) (Fixture *f);
} Interruption;

static const Interruption interruptions[] = {
  { "undo", undo },
  { "restart", restart },
  { "another-size", change_size },
  { "auto-solve", auto_solve },
  { "a-hint", take_hint },
  { "a-resize", resize },
  { "leaving-the-window", leave_window },
  { "leaving-the-page", leave_page },
};

static void
test_interruption (Fixture *f, gconstpointer data)
{
  const Interruption *interruption = data;

  for (State state = 0; state < N_STATES; state++) {
    guint cursor;
    int from;

    enter_state (f, state);
    interruption->happen (f);

    /* The rest of an interrupted drag does nothing. */
    cursor = reve_game_get_cursor (f->game);
    if (state == DRAGGED) {
      pull (f, on_peg (f, 1));
      release (f, on_peg (f, 1));
    }
    g_assert_cmpuint (reve_game_get_cursor (f->game), ==, cursor);
    assert_whole (f);

    from = reve_position_peg_of (reve_game_get_position (f->game), 0) + 1;
    drag (f, from, from % 3 + 1);
    g_assert_cmpuint (reve_game_get_cursor (f->game), ==, cursor + 1);
  }
}

static void
test_closing_in_mid_drag (Fixture *f, gconstpointer data)
{
  enter_state (f, DRAGGED);
  g_object_add_weak_pointer (G_OBJECT (f->board), (gpointer *) &f->board);
  gtk_window_set_child (GTK_WINDOW (f->window), NULL);
  test_wait_for_frame (f->window);

  g_assert_null (f->board);
  g_assert_cmpuint (reve_game_get_length (f->game), ==, 1);
}

static void
test_rules_open_only_some_pegs (Fixture *f, gconstpointer data)
{
  RevePuzzle puzzle = plain_puzzle ("/2/1/@row");

  reve_game_start (f->game, &puzzle);
  gtk_test_accessible_assert_property (f->board, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "A disk goes only to the peg next door.");
  click (f, 2);
  g_assert_cmpuint (f->board->scene.open_pegs, ==, 1 << 0);
  click (f, 4);
  g_assert_cmpstr (f->message, ==, "Peg 4 is not next to peg 2");
  g_assert_cmpuint (reve_game_get_length (f->game), ==, 0);

  click (f, 3);
  g_assert_cmpuint (f->board->scene.costs[0], ==, 2);
  click (f, 1);
  assert_game (f, "1/2//", 2);
}

static void
start_with_stacks (Fixture *f, int n_disks, int n_learned)
{
  RevePuzzle puzzle = reve_puzzle_classic (4, n_disks);
  ReveLearnedStacks stacks = { 0 };

  for (int n = 2; n <= n_learned; n++)
    reve_learned_stacks_add_solved (&stacks, 4, n);
  reve_game_start (f->game, &puzzle);
  reve_game_add_learned_stacks (f->game, &stacks);
  test_wait_for_frame (f->window);
}

static int
count_lifted (Fixture *f)
{
  int disk;

  return reve_board_get_lifted (f->board, &disk);
}

static void
test_grips (Fixture *f, gconstpointer data)
{
  int n_disks = GPOINTER_TO_INT (data);
  ReveGrip grips[REVE_MAX_GRIPS];

  start_with_stacks (f, n_disks, n_disks - 1);

  int n_grips = reve_grips_list (&f->board->scene, &f->board->geometry, grips);

  g_assert_cmpint (n_grips, >=, 3);
  g_assert_cmpint (grips[0].n_disks, ==, n_disks - 1);
  for (int i = 0; i < n_grips; i++) {
    press (f, reve_rect_center (grips[i].rect));
    release (f, f->pressed_at);
    g_assert_cmpint (count_lifted (f), ==, grips[i].n_disks);
    reve_board_put_back (f->board);

    /* On the disk beside it, a press still means the top one. */
    press (f, (RevePoint){ on_peg (f, 1).x, f->pressed_at.y });
    g_assert_cmpint (count_lifted (f), ==, 1);
    reve_board_put_back (f->board);
  }

  press (f, reve_rect_center (grips[0].rect));
  pull (f, on_peg (f, 3));
  g_assert_cmpuint (f->board->scene.costs[2], ==, reve_frame_stewart_length (4, n_disks - 1));
  release (f, on_peg (f, 3));
  g_assert_cmpuint (reve_game_get_cursor (f->game), ==, reve_frame_stewart_length (4, n_disks - 1));
  g_assert_true (reve_board_is_moving (f->board));

  /* The next gesture does not wait for the picture. */
  type (f, "14");
  g_assert_cmpint (reve_position_top (reve_game_get_position (f->game), 3), ==, n_disks - 1);
  assert_whole (f);
}

static void
test_lifting_more_by_keys (Fixture *f, gconstpointer data)
{
  ReveLearnedStacks six = { 0 };

  start_with_stacks (f, 8, 3);
  reve_learned_stacks_add (&six, 4, 6);
  reve_game_add_learned_stacks (f->game, &six);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  type (f, "1");
  for (int i = 0; i < 3; i++)
    reve_board_resize_lift (f->board, TRUE, TRUE);
  g_assert_cmpint (count_lifted (f), ==, 6);
  reve_board_resize_lift (f->board, FALSE, TRUE);
  reve_board_lift_largest (f->board);
  g_assert_cmpint (count_lifted (f), ==, 6);
  reve_board_resize_lift (f->board, FALSE, FALSE);
  type (f, "2");
  g_assert_cmpstr (f->message, ==,
                   "To carry 5 disks over 4 pegs, first move them once in 13 moves");

  type (f, "1");
  reve_board_resize_lift (f->board, TRUE, FALSE);
  type (f, "2");
  g_assert_false (reve_board_is_moving (f->board));
  assert_game (f, "8,7,6,5,4,3/2,1//", 3);
}

static void
test_celebration (Fixture *f, gconstpointer data)
{
  int n_landings = 0;
  int n_rests = 0;

  g_signal_connect_swapped (f->board, "disk-rested", G_CALLBACK (test_count), &n_rests);
  g_signal_connect_swapped (f->board, "landed", G_CALLBACK (test_count), &n_landings);
  type (f, "34");
  g_assert_true (reve_board_is_moving (f->board));
  test_wait_until (n_landings == 1);
  g_assert_false (reve_board_is_moving (f->board));
  g_assert_cmpint (n_rests, ==, 1);
  g_signal_handlers_disconnect_by_data (f->board, &n_landings);
  g_signal_handlers_disconnect_by_data (f->board, &n_rests);

  reve_board_celebrate (f->board, REVE_CHEER_QUIET);
  g_assert_cmpint (f->board->celebration.cheer, ==, REVE_CHEER_QUIET);
  test_wait_until (f->board->tick_id == 0);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  reve_board_celebrate (f->board, REVE_CHEER_LOUD);
  g_assert_cmpint (f->board->celebration.cheer, ==, REVE_CHEER_NONE);
}

static void
test_random_input (Fixture *f, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  start_with_stacks (f, 6, 4);
  for (int step = 0; step < 20000; step++) {
    RevePoint point = { g_rand_double_range (rand, -40, 440),
                        g_rand_double_range (rand, -80, 340) };
    RevePuzzle puzzle =
      reve_puzzle_classic (g_rand_int_range (rand, 3, 9), g_rand_int_range (rand, 1, 9));
    int choice = g_rand_int_range (rand, 0, 100);

    if (choice < 15)
      press (f, point);
    else if (choice < 30)
      pull (f, point);
    else if (choice < 45)
      release (f, point);
    else if (choice < 52)
      reve_board_resize_lift (f->board, g_rand_int_range (rand, 0, 4) > 0, g_rand_boolean (rand));
    else if (choice < 70)
      key (f, GDK_KEY_1 + g_rand_int_range (rand, 0, 8), 0, 0);
    else if (choice < 80)
      reve_game_seek (f->game,
                      (gint64) reve_game_get_cursor (f->game) + g_rand_int_range (rand, -5, 6));
    else if (choice < 81)
      reve_game_start (f->game, &puzzle);
    else if (choice < 95)
      reve_motion_advance (&f->board->motion, g_rand_double (rand) * 0.1);
    else
      reve_motion_finish (&f->board->motion);

    if (!reve_board_is_moving (f->board)) {
      g_assert_true (
        reve_position_equal (&f->board->motion.position, reve_game_get_position (f->game)));
      g_assert_cmpint (f->board->motion.loose_disk, ==, f->board->scene.held_disk);
      g_assert_cmpuint (f->board->motion.loose_below, ==, f->board->scene.held_below);
    }
  }
}

static void
test_look_property (void)
{
  GtkWidget *widgets[] = { g_object_new (REVE_TYPE_BOARD, NULL),
                           g_object_new (REVE_TYPE_POSITION_VIEW, NULL),
                           g_object_new (REVE_TYPE_DISK_CHIP, NULL) };

  for (gsize i = 0; i < G_N_ELEMENTS (widgets); i++) {
    g_autofree char *look = NULL;
    int n_notices = 0;

    g_signal_connect_swapped (widgets[i], "notify::look", G_CALLBACK (test_count), &n_notices);
    g_object_set (widgets[i], "look", "disks", NULL);
    g_object_set (widgets[i], "look", "cheeses", NULL);
    g_object_set (widgets[i], "look", "cheeses", NULL);
    g_object_get (widgets[i], "look", &look, NULL);

    g_assert_cmpstr (look, ==, "cheeses");
    g_assert_cmpint (n_notices, ==, 1);
    g_assert_finalize_object (g_object_ref_sink (widgets[i]));
  }
}

static void
test_pictures_speak (void)
{
  g_autoptr (GtkWidget) view = g_object_ref_sink (g_object_new (REVE_TYPE_POSITION_VIEW, NULL));
  g_autoptr (GtkWidget) chip = g_object_ref_sink (g_object_new (REVE_TYPE_DISK_CHIP, NULL));
  RevePuzzle puzzle = plain_puzzle ("3,1//2");

  reve_position_view_set_position (REVE_POSITION_VIEW (view), &puzzle.start);
  reve_disk_chip_set_disk (REVE_DISK_CHIP (chip), 6, 8);

  gtk_test_accessible_assert_property (
    view, GTK_ACCESSIBLE_PROPERTY_LABEL,
    "Picture of a position. Peg 1: disks 3, 1; Peg 2: empty; Peg 3: disk 2");
  gtk_test_accessible_assert_property (chip, GTK_ACCESSIBLE_PROPERTY_LABEL, "Disk 7");
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer), gconstpointer data)
{
  g_autofree char *path = g_strconcat ("/board/", name, NULL);

  g_test_add (path, Fixture, data, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init_widgets (&argc, &argv);

  add ("clicks-drags-and-keys-mix", test_three_ways_mix, NULL);
  add ("putting-a-disk-back-is-no-move", test_putting_back, NULL);
  add ("a-refusal-says-why-and-changes-nothing", test_refusals, NULL);
  add ("pegs-say-what-they-hold-and-can-take", test_pegs_speak, NULL);
  add ("digits-work-in-any-layout", test_keys, NULL);
  add ("the-focus-runs-left-to-right-in-any-locale", test_focus_runs_left_to_right, NULL);
  add ("fast-input-is-never-dropped", test_fast_input, NULL);
  add ("shaky-clicks-are-clicks", test_shaky_clicks, NULL);
  add ("dragging-another-disk-puts-the-lifted-one-back", test_grabbing_another, NULL);
  add ("obeys-reduced-motion", test_reduced_motion, NULL);
  add ("can-be-only-for-watching", test_not_interactive, NULL);
  add ("editing-puts-any-disk-on-any-peg", test_editing, NULL);
  add ("is-freed-when-closed-in-mid-drag", test_closing_in_mid_drag, NULL);
  add ("rules-open-only-some-pegs", test_rules_open_only_some_pegs, NULL);
  add ("a-grip-lifts-its-stack", test_grips, GINT_TO_POINTER (6));
  add ("even-among-thin-disks", test_grips, GINT_TO_POINTER (64));
  add ("keys-lift-more-disks-or-fewer", test_lifting_more_by_keys, NULL);
  add ("lands-and-celebrates-unless-motion-is-reduced", test_celebration, NULL);
  add ("the-picture-keeps-to-the-game-under-random-input", test_random_input, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (interruptions); i++) {
    g_autofree char *name = g_strconcat ("is-whole-after/", interruptions[i].name, NULL);

    add (name, test_interruption, &interruptions[i]);
  }

  g_test_add_func ("/board/the-look-notifies-only-on-change", test_look_property);
  g_test_add_func ("/board/still-pictures-have-names", test_pictures_speak);

  return g_test_run ();
}
