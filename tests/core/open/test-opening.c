#include "core/open/reve-opening.h"
#include "core/puzzle/reve-error.h"
#include "core/store/reve-file-io.h"
#include "core/store/test-games.h"
#include "support/test-plain.h"

static ReveOpening *
open_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = test_bytes (text);

  return reve_opening_read (bytes, &(ReveListOptions){ 0 }, &(ReveAssignment){ 0 }, NULL, error);
}

static void
test_takes_a_puzzle_as_people_send_it (void)
{
  static const char *const texts[] = {
    "3/2,1//",          "3/2,1//:///3,2,1",   "\ufeff 3 / 2 1 / /\r\n\r\n",
    "Puzzle 3/2,1//\n", "puzzle: 3/2,1//",    "`3/2,1//`",
    "\"3/2,1//\"\n",    "3/2,1// : ///3,2,1",
  };
  RevePuzzle expected = plain_puzzle ("3/2,1//");

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (ReveOpening) opening = open_text (texts[i], &error);

    g_assert_no_error (error);
    g_assert_null (opening->marking);
    g_assert_false (opening->game->aided);
    g_assert_true (
      reve_puzzle_equal (reve_timeline_get_puzzle (opening->game->timeline), &expected));
  }
}

static void
test_says_what_is_wrong_with_a_puzzle (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (open_text ("3/1,2//", &error));
  g_assert_cmpstr (error->message, ==, "Disk 2 lies on the smaller disk 1 on peg 2");
}

static void
test_takes_a_saved_game (void)
{
  g_autoptr (GBytes) text = test_fixture ("game-1.reve");
  g_autoptr (ReveOpening) opening =
    reve_opening_read (text, &(ReveListOptions){ 0 }, &(ReveAssignment){ 0 }, NULL, NULL);

  g_assert_null (opening->marking);
  g_assert_cmpuint (opening->game->cursor, ==, 3);
}

static void
test_list_is_ready_to_play (void)
{
  static const char *const texts[] = {
    "A -> B\nA -> C\nB -> C\n",
    "[[1, 2], [1, 3], [2, 3]]",
    "2,1//\n2/1/\n/1/2\n//2,1\n",
    "{\"start\": \"2,1//\", \"goal\": \"//2,1\", \"moves\": [[1, 1, 2], [2, 1, 3], [1, 2, 3]]}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (ReveOpening) opening = open_text (texts[i], &error);

    g_assert_no_error (error);
    g_assert_true (opening->marking->list->solved);
    g_assert_true (opening->game->aided);
    g_assert_cmpuint (opening->game->cursor, ==, 0);
    g_assert_cmpuint (reve_timeline_get_length (opening->game->timeline), ==, 3);
  }
}

static void
test_takes_a_shared_result_for_its_day (void)
{
  g_autoptr (GDate) date = g_date_new_dmy (5, G_DATE_JANUARY, 2027);
  g_autoptr (ReveOpening) opening =
    open_text ("Reve’s Puzzle 2027-01-05 ★★☆ 18 moves, par 16", NULL);

  g_assert_cmpuint (opening->day, ==, g_date_get_julian (date));
  g_assert_null (opening->game);
}

static void
test_refuses_a_puzzle_too_large_to_play (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (open_text ("21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1//", &error));
  g_assert_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT);
}

static void
test_refuses_what_is_none_of_them (void)
{
  static const char *const texts[] = { "", " \n", "\xff\xfe//", "reve-ga", "Dear Sir" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;

    g_autoptr (ReveOpening) opening = open_text (texts[i], &error);

    g_assert_true (!opening || !opening->game);
    g_assert_cmpuint ((opening ? opening->marking->error : error)->domain, ==, REVE_ERROR);
  }
}

static void
test_refuses_an_endless_file (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("/dev/zero");
  g_autoptr (GError) error = NULL;

  g_assert_null (reve_read_file (file, NULL, &error));
  g_assert_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/opening/takes-a-puzzle-as-people-send-it",
                   test_takes_a_puzzle_as_people_send_it);
  g_test_add_func ("/opening/says-what-is-wrong-with-a-puzzle",
                   test_says_what_is_wrong_with_a_puzzle);
  g_test_add_func ("/opening/takes-a-shared-result-for-its-day",
                   test_takes_a_shared_result_for_its_day);
  g_test_add_func ("/opening/takes-a-saved-game", test_takes_a_saved_game);
  g_test_add_func ("/opening/list-is-ready-to-play", test_list_is_ready_to_play);
  g_test_add_func ("/opening/refuses-a-puzzle-too-large-to-play",
                   test_refuses_a_puzzle_too_large_to_play);
  g_test_add_func ("/opening/refuses-what-is-none-of-them", test_refuses_what_is_none_of_them);
  g_test_add_func ("/opening/refuses-an-endless-file", test_refuses_an_endless_file);
  return g_test_run ();
}
