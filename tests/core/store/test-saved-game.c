#include <locale.h>

#include "core/generate/reve-origin.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"
#include "core/store/reve-saved-game.h"
#include "core/store/test-games.h"
#include "support/test-plain.h"

static ReveGameState *
game_of_fixture (void)
{
  RevePuzzle puzzle = plain_puzzle ("3,2,1///");
  ReveGameState *game = reve_game_state_new (&puzzle);

  reve_timeline_append (game->timeline, (ReveMove){ 0, 0, 1 }, REVE_AUTHOR_PLAYER);
  reve_timeline_append (game->timeline, (ReveMove){ 1, 0, 2 }, REVE_AUTHOR_PLAYER);
  reve_timeline_append (game->timeline, (ReveMove){ 2, 0, 3 }, REVE_AUTHOR_HINT);
  reve_timeline_append (game->timeline, (ReveMove){ 1, 2, 3 }, REVE_AUTHOR_SOLVER);
  reve_timeline_append (game->timeline, (ReveMove){ 0, 1, 3 }, REVE_AUTHOR_IMPORT);
  game->cursor = 3;
  game->clock_ms = 61250;
  game->seed = 77;
  game->aided = TRUE;
  game->auto_solved = TRUE;
  return game;
}

static ReveGameState *
read_edited_fixture (const char *find, const char *replace, GError **error)
{
  g_autoptr (GBytes) fixture = test_fixture ("game-1.reve");
  GString *edited = g_string_new (g_bytes_get_data (fixture, NULL));

  g_assert_cmpuint (g_string_replace (edited, find, replace, 0), >, 0);

  g_autoptr (GBytes) text = g_string_free_to_bytes (edited);

  g_assert_true (reve_saved_game_recognize (text));
  return reve_saved_game_read (text, error);
}

static void
test_reads_format_1 (void)
{
  g_autoptr (GBytes) fixture = test_fixture ("game-1.reve");
  g_autoptr (ReveGameState) expected = game_of_fixture ();
  g_autoptr (ReveGameState) game = reve_saved_game_read (fixture, NULL);

  test_assert_same_game (game, expected);
}

static void
test_reads_format_2 (void)
{
  g_autoptr (GBytes) fixture = test_fixture ("game-2.reve");
  RevePuzzle puzzle = plain_puzzle ("2,1//@row");
  g_autoptr (ReveGameState) expected = reve_game_state_new (&puzzle);

  reve_timeline_append (expected->timeline, (ReveMove){ 0, 0, 1 }, REVE_AUTHOR_PLAYER);
  reve_timeline_append (expected->timeline, (ReveMove){ 0, 1, 2 }, REVE_AUTHOR_PLAYER);
  reve_timeline_append (expected->timeline, (ReveMove){ 1, 0, 1 }, REVE_AUTHOR_HINT);
  expected->cursor = 2;
  expected->clock_ms = 61250;
  expected->aided = TRUE;
  expected->coached = TRUE;
  expected->origin = (ReveOrigin){ REVE_ORIGIN_QUICK, 2 };

  g_autoptr (ReveGameState) game = reve_saved_game_read (fixture, NULL);

  test_assert_same_game (game, expected);
}

static void
test_reads_and_writes_format_3 (void)
{
  g_autoptr (GBytes) fixture = test_fixture ("game-3.reve");
  g_autoptr (ReveGameState) game = reve_saved_game_read (fixture, NULL);
  g_autoptr (GBytes) written = reve_saved_game_write (game);

  g_assert_cmpint (game->played_at, ==, 1799150400000000);
  g_assert_true (game->abandoned);
  g_assert_true (g_bytes_equal (written, fixture));
}

static ReveGameState *
read_game_of (const char *puzzle, const char *origin, const char *moves, GError **error)
{
  g_autofree char *text =
    g_strdup_printf ("reve-game 2 puzzle %s\nseed 0 clock 0 aided no coached no auto-solved no "
                     "origin %s won no moves %zu cursor 0 %s end",
                     puzzle, origin, strlen (moves) / 2, moves);
  g_autoptr (GBytes) bytes = test_bytes (text);

  return reve_saved_game_read (bytes, error);
}

static void
test_keeps_a_level_or_a_day_only_with_its_own_puzzle (void)
{
  ReveOrigin day = { REVE_ORIGIN_DAILY, 739986 };
  RevePuzzle puzzle;

  g_assert_true (reve_origin_find_puzzle (day, &puzzle, NULL));

  g_autofree char *days_puzzle = reve_puzzle_to_string (&puzzle);
  const struct {
    const char *puzzle;
    const char *text;
    ReveOrigin origin;
  } cases[] = {
    { "2,1//", "level 1.3", { REVE_ORIGIN_LEVEL, 103 } },
    { days_puzzle, "day 2027-01-05", day },
    { "2,1//", "level 1.4" },
    { "2,1//@row", "level 1.3" },
    { "2,1//", "level 99.1" },
    { days_puzzle, "day 2027-01-06" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ReveGameState) game = read_game_of (cases[i].puzzle, cases[i].text, "", NULL);
    g_autoptr (GBytes) text = reve_saved_game_write (game);
    g_autoptr (ReveGameState) again = reve_saved_game_read (text, NULL);

    g_assert_cmpint (again->origin.kind, ==, cases[i].origin.kind);
    g_assert_cmpuint (again->origin.id, ==, cases[i].origin.id);
  }
}

static void
test_holds_the_moves_to_the_rules (void)
{
  g_autoptr (ReveGameState) game = read_game_of ("2,1//@cycle", "none", "12", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (game);
  g_assert_null (read_game_of ("2,1//@cycle", "none", "13", &error));
  g_assert_true (g_str_has_prefix (error->message, "Line 2: Move 1 is illegal: "));
}

static void
test_round_trips (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 300; i++) {
    g_autoptr (ReveGameState) game = test_random_game (rand, i * i / 60);
    g_autoptr (GBytes) text = reve_saved_game_write (game);
    g_autoptr (ReveGameState) read = reve_saved_game_read (text, NULL);

    test_assert_same_game (read, game);
  }
}

static void
test_holds_the_longest_timeline (void)
{
  RevePuzzle puzzle = plain_puzzle ("1//");
  g_autoptr (ReveGameState) game = reve_game_state_new (&puzzle);

  for (guint i = 0; i < REVE_MAX_MOVES; i++)
    reve_timeline_append (game->timeline, (ReveMove){ 0, i % 2, 1 - i % 2 }, REVE_AUTHOR_PLAYER);
  game->cursor = REVE_MAX_MOVES;

  g_autoptr (GBytes) text = reve_saved_game_write (game);
  g_autoptr (ReveGameState) read = reve_saved_game_read (text, NULL);

  g_assert_cmpuint (g_bytes_get_size (text), <, 3 * REVE_MAX_MOVES + 200);
  test_assert_same_game (read, game);
}

static void
test_refuses_every_truncation (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint n_moves = 0; n_moves < 100; n_moves += 5) {
    g_autoptr (ReveGameState) game = test_random_game (rand, n_moves);
    g_autoptr (GBytes) text = reve_saved_game_write (game);

    for (gsize length = 0; length < g_bytes_get_size (text); length++) {
      g_autoptr (GBytes) cut = g_bytes_new (g_bytes_get_data (text, NULL), length);
      g_autoptr (GError) error = NULL;
      g_autoptr (ReveGameState) read = reve_saved_game_read (cut, &error);

      if (length == g_bytes_get_size (text) - strlen ("\n")) {
        test_assert_same_game (read, game);
      } else {
        g_assert_null (read);
        g_assert_error (error, REVE_ERROR, REVE_ERROR_INVALID);
        g_assert_true (g_str_has_suffix (error->message, "The file is cut short"));
      }
    }
  }
}

static void
test_overlooks_what_editors_do (void)
{
  static const char *const edits[][2] = {
    { "\n", "\r\n" },        { "\n", "\r" },        { "\n", " \t\n\n  " },
    { "\n", " # 12 end\n" }, { " ", "\t" },         { " ", "\u00a0" },
    { ",", ", " },           { "12 13", "12\n13" }, { "reve-game", "\n# Homework\nREVE-GAME" },
    { "yes", "Yes" },
  };
  g_autoptr (ReveGameState) expected = game_of_fixture ();

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (ReveGameState) game = read_edited_fixture (edits[i][0], edits[i][1], &error);

    g_assert_no_error (error);
    test_assert_same_game (game, expected);
  }
}

static void
test_names_the_line_and_the_fault (void)
{
  static const char *const faults[][3] = {
    { "12 13", "12 12", "Line 10: Move 2 is illegal: Disk 2 cannot go on disk 1" },
    { "12 13", "21 13", "Line 10: Move 1 is illegal: Peg 2 is empty" },
    { "12 13", "19 13", "Line 10: Move 1 is illegal: There is no peg 9" },
    { "12 13", "\r\n\r12 1x", "Line 12: A move was expected here, as two peg numbers such as 14" },
    { "moves 5", "moves 6", "Line 17: The file has fewer moves than it says" },
    { "moves 5", "moves 4", "Line 15: “end” was expected here" },
    { "moves 5", "moves 4000001", "Line 7: “moves” must be a whole number from 0 to 4000000" },
    { "cursor 3", "cursor 6", "Line 8: “cursor” must be a whole number from 0 to 5" },
    { "seed 77", "seed -1", "Line 3: “seed” must be a whole number from 0 to 4294967295" },
    { "won no", "won 0", "Line 6: “won” must be “yes” or “no”" },
    { "won no", "proven yes", "Line 6: “won” was expected here" },
    { "3,2,1///:", "3,1,2///:", "Line 2: Disk 2 lies on the smaller disk 1 on peg 1" },
    { "3,2,1///:///3,2,1", "21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1//",
      "Line 2: A game on 3 pegs has 1 to 20 disks, not 21" },
    { "end\n", "end\n12\n", "Line 18: Nothing may follow “end”" },
    { "reve-game 1", "reve-game 0", "Line 1: There is no format 0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_edited_fixture (faults[i][0], faults[i][1], &error));
    g_assert_error (error, REVE_ERROR, REVE_ERROR_INVALID);
    g_assert_cmpstr (error->message, ==, faults[i][2]);
  }
}

static void
test_refuses_a_newer_format_by_name (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_edited_fixture ("reve-game 1", "reve-game 12", &error));
  g_assert_error (error, REVE_ERROR, REVE_ERROR_NEWER_VERSION);
  g_assert_nonnull (strstr (error->message, "format 12, from a newer version"));
}

static void
test_solver_moves_make_a_game_aided (void)
{
  g_autoptr (ReveGameState) game = read_edited_fixture ("aided yes", "aided no", NULL);

  g_assert_true (game->aided);
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saved-game/reads-format-1", test_reads_format_1);
  g_test_add_func ("/saved-game/reads-format-2", test_reads_format_2);
  g_test_add_func ("/saved-game/reads-and-writes-format-3", test_reads_and_writes_format_3);
  g_test_add_func ("/saved-game/keeps-a-level-or-a-day-only-with-its-own-puzzle",
                   test_keeps_a_level_or_a_day_only_with_its_own_puzzle);
  g_test_add_func ("/saved-game/holds-the-moves-to-the-rules", test_holds_the_moves_to_the_rules);
  g_test_add_func ("/saved-game/round-trips", test_round_trips);
  g_test_add_func ("/saved-game/holds-the-longest-timeline", test_holds_the_longest_timeline);
  g_test_add_func ("/saved-game/refuses-every-truncation", test_refuses_every_truncation);
  g_test_add_func ("/saved-game/overlooks-what-editors-do", test_overlooks_what_editors_do);
  g_test_add_func ("/saved-game/names-the-line-and-the-fault", test_names_the_line_and_the_fault);
  g_test_add_func ("/saved-game/refuses-a-newer-format-by-name",
                   test_refuses_a_newer_format_by_name);
  g_test_add_func ("/saved-game/solver-moves-make-a-game-aided",
                   test_solver_moves_make_a_game_aided);
  return g_test_run ();
}
