#include "core/generate/reve-daily-result.h"
#include "core/generate/reve-day.h"
#include "core/generate/reve-scramble.h"
#include "model/puzzles/reve-maker.h"
#include "model/puzzles/reve-progress.h"
#include "model/puzzles/reve-starter.h"
#include "support/test-loop.h"
#include "support/test-plain.h"

static const ReveGameState *
get_game (ReveSession *session)
{
  return reve_game_get_state (reve_session_get_game (session));
}

static const RevePuzzle *
get_puzzle (ReveSession *session)
{
  return reve_game_get_puzzle (reve_session_get_game (session));
}

static void
test_next_level (void)
{
  g_autoptr (ReveSession) session = reve_session_new ();

  reve_start_level (session, reve_level_find (112));
  reve_start_next_puzzle (session);
  g_assert_cmpuint (get_game (session)->origin.id, ==, 201);

  reve_start_level (session, reve_level_find (1112));
  reve_start_next_puzzle (session);
  test_wait_until (get_game (session)->origin.kind == REVE_ORIGIN_QUICK);
  g_assert_cmpuint (get_game (session)->origin.id, ==, REVE_GRADE_EXPERT);
}

static void
test_next_after_a_day (void)
{
  g_autoptr (ReveSession) session = reve_session_new ();
  guint32 monday = 0;

  g_assert_true (reve_day_parse ("2027-01-04", &monday, NULL));
  reve_start_daily (session, monday);
  test_wait_until (get_game (session)->origin.kind == REVE_ORIGIN_DAILY);
  reve_start_next_puzzle (session);
  test_wait_until (get_game (session)->origin.kind == REVE_ORIGIN_QUICK);
  g_assert_cmpuint (get_game (session)->origin.id, ==, REVE_GRADE_EASY);
}

static void
test_next_of_own_games (void)
{
  g_autoptr (ReveSession) session = reve_session_new ();
  RevePuzzle stack = plain_puzzle ("2,1//@row");
  RevePuzzle taller = plain_puzzle ("3,2,1//@row");
  RevePuzzle scramble = plain_puzzle ("5,4/3/2,1/");

  reve_session_start (session, &stack);
  reve_start_next_puzzle (session);
  g_assert_true (reve_puzzle_equal (get_puzzle (session), &taller));

  reve_session_start (session, &scramble);
  reve_start_next_puzzle (session);
  scramble = reve_scramble (4, 5, get_game (session)->seed);
  g_assert_true (reve_puzzle_equal (get_puzzle (session), &scramble));
}

/* The wait only gives a dropped puzzle the time to arrive, if it wrongly would. */
static void
test_latest_choice_wins (void)
{
  g_autoptr (ReveSession) session = reve_session_new ();
  ReveSession *short_lived = reve_session_new ();

  reve_start_quick_game (short_lived, REVE_GRADE_EASY);
  g_object_unref (short_lived);

  reve_start_quick_game (session, REVE_GRADE_EASY);
  reve_start_level (session, reve_level_find (101));
  test_run_for (200);
  g_assert_cmpint (get_game (session)->origin.kind, ==, REVE_ORIGIN_LEVEL);
}

static void
award (ReveRecords *records, guint32 id, int n_stars)
{
  g_autoptr (ReveResults) results = reve_results_new ();

  reve_star_book_add (results->stars, (ReveFinish){ { REVE_ORIGIN_LEVEL, id }, n_stars, 1 });
  reve_records_merge (records, results);
}

static void
test_level_to_play_next (void)
{
  g_autoptr (ReveSession) session = reve_session_new ();
  g_autoptr (ReveRecords) records = reve_records_new (session);
  ReveOrigin none = { REVE_ORIGIN_NONE };
  ReveOrigin last = { REVE_ORIGIN_LEVEL, 1112 };

  g_assert_false (reve_progress_has_begun (records));
  award (records, 101, 1);
  g_assert_true (reve_progress_has_begun (records));
  g_assert_cmpuint (reve_progress_find_next (records, none)->id, ==, 102);
  g_assert_cmpuint (reve_progress_find_next (records, last)->id, ==, 1112);

  award (records, 1112, 3);
  g_assert_cmpuint (reve_progress_find_next (records, last)->id, ==, 102);

  for (const ReveLevel *level = reve_level_find (102); level; level = reve_level_get_next (level))
    award (records, level->id, 3);
  g_assert_cmpuint (reve_progress_find_next (records, none)->id, ==, 101);

  award (records, 101, 3);
  g_assert_null (reve_progress_find_next (records, none));
}

static void
test_passes_over_a_quick_game_that_is_a_level (void)
{
  ReveGraded first = reve_quick_game (REVE_GRADE_MEDIUM, 1);
  ReveGraded second = reve_quick_game (REVE_GRADE_MEDIUM, 2);
  ReveGraded made = reve_make_quick_game (REVE_GRADE_MEDIUM, 1);

  g_assert_true (reve_puzzle_equal (&first.puzzle, &reve_level_find (606)->puzzle));
  g_assert_true (reve_puzzle_equal (&made.puzzle, &second.puzzle));
}

static void
test_a_copied_result_leads_to_its_day (void)
{
  static const guint32 day = 739986;
  g_autofree char *first_try = reve_daily_result_write (day, 2, 18, 16, TRUE);
  g_autofree char *later_try = reve_daily_result_write (day, 2, 18, 16, FALSE);
  const struct {
    const char *text;
    guint32 day;
  } cases[] = {
    { first_try, day },
    { later_try, day },
    { "[2026-12-31 09:12] Look:\r\n> Reves Rätsel 2027-01-05\u00a0★☆☆ 40 Züge\r\n", day },
    { "Reve's Puzzle 2027-01-05 ⭐⭐⭐", day },
    { "Reve’s Puzzle 2027-02-30 ★★★" },
    { "Homework of 2027-01-05\n1 -> 2\n\xff" },
    { "" },
  };

  g_assert_cmpstr (first_try, ==,
                   "Reve’s Puzzle 2027-01-05 ★★☆ 18 moves, par 16, first try without help");
  g_assert_cmpstr (later_try, ==, "Reve’s Puzzle 2027-01-05 ★★☆ 18 moves, par 16");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) text = g_bytes_new (cases[i].text, strlen (cases[i].text));
    guint32 found = 0;

    g_assert_cmpint (reve_daily_result_recognize (text, &found), ==, cases[i].day != 0);
    g_assert_cmpuint (found, ==, cases[i].day);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/starter/a-level-leads-to-the-next", test_next_level);
  g_test_add_func ("/starter/a-day-leads-to-a-quick-game-of-its-grade", test_next_after_a_day);
  g_test_add_func ("/starter/stacks-grow-and-scrambles-lead-to-scrambles", test_next_of_own_games);
  g_test_add_func ("/starter/the-latest-choice-wins", test_latest_choice_wins);
  g_test_add_func ("/progress/finds-the-level-to-play-next", test_level_to_play_next);
  g_test_add_func ("/starter/passes-over-a-quick-game-that-is-a-level",
                   test_passes_over_a_quick_game_that_is_a_level);
  g_test_add_func ("/starter/a-copied-result-leads-to-its-day",
                   test_a_copied_result_leads_to_its_day);
  return g_test_run ();
}
