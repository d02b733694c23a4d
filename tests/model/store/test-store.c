#include <glib/gstdio.h>

#include "core/generate/reve-levels.h"
#include "core/store/reve-data-folder.h"
#include "core/store/reve-saved-game.h"
#include "core/store/test-games.h"
#include "model/store/test-instance.h"
#include "support/test-loop.h"
#include "support/test-plain.h"

static void
let_time_pass (void)
{
  g_usleep (3 * G_TIME_SPAN_MILLISECOND);
}

static gboolean
has_timer (gpointer object)
{
  return g_main_context_find_source_by_user_data (NULL, object) != NULL;
}

static void
test_saves_unasked_and_then_rests (Fixture *f, gconstpointer data)
{
  g_assert_false (has_timer (f->store));
  play (f, "12 13 14");
  reve_game_undo (f->game);
  test_wait_until (some_game_has ("moves 3\ncursor 2\n"));
  g_assert_false (has_timer (f->store));

  relaunch (f);
  g_assert_cmpuint (reve_game_get_cursor (f->game), ==, 2);
  g_assert_cmpuint (reve_game_get_length (f->game), ==, 3);
  g_assert_null (reve_game_get_previous (f->game));
  g_assert_false (has_timer (f->store));
}

static void
test_restores_both_games (Fixture *f, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (ReveGameState) first = test_random_game (rand, 40);
  g_autoptr (ReveGameState) second = test_random_game (rand, 50);

  reve_session_open (f->session, reve_game_state_copy (first));
  reve_session_open (f->session, reve_game_state_copy (second));
  reve_store_flush (f->store);
  relaunch (f);
  test_assert_same_game (reve_game_get_state (f->game), second);
  test_assert_same_game (reve_game_get_previous (f->game), first);

  reve_game_restore_previous (f->game);
  reve_store_flush (f->store);
  relaunch (f);
  test_assert_same_game (reve_game_get_state (f->game), first);
  test_assert_same_game (reve_game_get_previous (f->game), second);
}

static guint
find_timer (gpointer object)
{
  return g_source_get_id (g_main_context_find_source_by_user_data (NULL, object));
}

static void
test_further_changes_do_not_put_the_save_off (Fixture *f, gconstpointer data)
{
  play (f, "12");

  guint timer = find_timer (f->store);
  gint64 due = g_source_get_ready_time (g_main_context_find_source_by_id (NULL, timer));

  let_time_pass ();
  play (f, "21");
  g_assert_cmpuint (find_timer (f->store), ==, timer);
  g_assert_cmpint (g_source_get_ready_time (g_main_context_find_source_by_id (NULL, timer)), ==,
                   due);
}

static void
test_long_game_keeps_its_progress (Fixture *f, gconstpointer data)
{
  RevePuzzle puzzle = plain_puzzle ("1//");
  ReveGameState *game = reve_game_state_new (&puzzle);

  for (int i = 0; i < REVE_LONG_GAME; i++)
    reve_timeline_append (game->timeline, (ReveMove){ 0, i % 2, 1 - i % 2 }, REVE_AUTHOR_SOLVER);

  reve_session_open (f->session, game);
  test_wait_until (some_game_has ("moves 10000\ncursor 0\n"));
  reve_game_seek (f->game, 500);
  test_wait_until (some_game_has ("cursor 500\n"));
  g_assert_true (some_game_has ("cursor 0\n"));

  relaunch (f);
  play (f, "12");
  reve_store_flush (f->store);
  relaunch (f);
  g_assert_cmpuint (reve_game_get_cursor (f->game), ==, 501);
  g_assert_cmpint (reve_timeline_get_author (reve_game_get_timeline (f->game), 500), ==,
                   REVE_AUTHOR_PLAYER);
}

static void
test_trouble_stands_until_a_save_succeeds (Fixture *f, gconstpointer data)
{
  int n_changes = 0;

  g_signal_connect_swapped (f->store, "notify::trouble", G_CALLBACK (test_count), &n_changes);
  start (f, "1//");
  reve_store_flush (f->store);
  set_folder_modes (0500);
  play (f, "13");
  test_wait_until (n_changes > 0);

  play (f, "32");
  reve_store_flush (f->store);
  g_assert_cmpstr (reve_store_get_trouble (f->store), ==, "The folder is read-only");
  g_assert_cmpint (n_changes, ==, 1);
  g_assert_false (has_timer (f->store));

  set_folder_modes (0700);
  reve_store_flush (f->store);
  g_assert_null (reve_store_get_trouble (f->store));
  g_assert_cmpint (n_changes, ==, 2);
  g_assert_true (file_has ("records.txt", "moves 1\n"));
  g_assert_true (some_game_has ("13 32"));
}

static void
test_tells_of_a_damaged_game (Fixture *f, gconstpointer data)
{
  play (f, "12");
  start (f, "2,1//");
  reve_store_flush (f->store);
  test_put_file ("games/cut.reve", "");
  relaunch (f);
  g_assert_cmpuint (f->notices->len, ==, 1);
  g_assert_cmpuint (reve_game_get_length (f->game), ==, 0);
  g_assert_cmpuint (reve_timeline_get_length (reve_game_get_previous (f->game)->timeline), ==, 1);
}

static void
test_quitting_before_the_restore_writes_nothing (Fixture *f, gconstpointer data)
{
  play (f, "12");
  reve_store_flush (f->store);

  g_autoptr (ReveSession) session = reve_session_new ();
  ReveStore *store = reve_store_new (session, NULL);

  reve_store_flush (store);
  g_assert_finalize_object (store);
  g_assert_true (some_game_has ("moves 1\n"));
}

static void
test_clock_runs_from_first_move_to_win (Fixture *f, gconstpointer data)
{
  start (f, "2,1//");
  reve_clock_set_active (f->clock, TRUE);
  let_time_pass ();
  g_assert_cmpuint (reve_clock_read_ms (f->clock), ==, 0);

  play (f, "12");
  reve_game_undo (f->game);
  let_time_pass ();
  g_assert_true (reve_clock_is_running (f->clock));
  reve_clock_set_active (f->clock, FALSE);

  guint64 at_pause = reve_clock_read_ms (f->clock);

  let_time_pass ();
  g_assert_cmpuint (at_pause, >, 0);
  g_assert_cmpuint (reve_clock_read_ms (f->clock), ==, at_pause);

  reve_clock_set_active (f->clock, TRUE);
  let_time_pass ();
  play (f, "12 13 23");

  guint64 at_win = reve_clock_read_ms (f->clock);

  reve_game_undo (f->game);
  let_time_pass ();
  g_assert_cmpuint (at_win, >, at_pause);
  g_assert_cmpuint (reve_clock_read_ms (f->clock), ==, at_win);
  g_assert_cmpuint (
    g_array_index (reve_records_get_results (reve_store_get_records (f->store))->records,
                   RevePuzzleRecord, 0)
      .clock_ms,
    ==, at_win);
}

static void
test_clock_stays_with_its_game (Fixture *f, gconstpointer data)
{
  reve_clock_set_active (f->clock, TRUE);
  play (f, "12");
  let_time_pass ();
  reve_session_restart (f->session);
  g_assert_false (reve_clock_is_running (f->clock));
  g_assert_cmpuint (reve_clock_read_ms (f->clock), ==, 0);
  g_assert_cmpuint (reve_game_get_previous (f->game)->clock_ms, >, 0);

  reve_game_restore_previous (f->game);
  g_assert_true (reve_clock_is_running (f->clock));
  reve_store_flush (f->store);

  guint64 earlier = reve_clock_read_ms (f->clock);

  let_time_pass ();
  reve_store_flush (f->store);
  relaunch (f);
  g_assert_cmpuint (reve_clock_read_ms (f->clock), >, earlier);
}

static void
test_clock_ticks_only_while_shown_and_running (Fixture *f, gconstpointer data)
{
  reve_clock_set_shown (f->clock, TRUE);
  reve_clock_set_active (f->clock, TRUE);
  g_assert_false (has_timer (f->clock));
  play (f, "12");
  g_assert_true (has_timer (f->clock));
  reve_clock_set_shown (f->clock, FALSE);
  g_assert_false (has_timer (f->clock));
  reve_clock_set_shown (f->clock, TRUE);
  reve_clock_set_active (f->clock, FALSE);
  g_assert_false (has_timer (f->clock));
}

static gboolean
is_mastered (Fixture *f)
{
  RevePuzzle puzzle = reve_puzzle_classic (4, 3);
  const RevePuzzleRecord *record = reve_record_book_find (
    reve_records_get_results (reve_store_get_records (f->store))->records, &puzzle, FALSE);

  return record && record->perfect;
}

static void
test_mastery_is_unaided_and_perfect (Fixture *f, gconstpointer data)
{
  start (f, "3,2,1///");
  play (f, "13 32 13 14 34 24");
  g_assert_false (is_mastered (f));

  reve_session_restart (f->session);
  reve_game_mark_aided (f->game);
  play (f, "12 13 14 34 24");
  g_assert_false (is_mastered (f));

  reve_session_restart (f->session);
  play (f, "14");
  reve_game_undo (f->game);
  play (f, "12 13 14 34 24");
  g_assert_true (is_mastered (f));

  reve_store_flush (f->store);
  relaunch (f);
  g_assert_true (is_mastered (f));
}

static void
test_shorter_way_after_the_win_counts (Fixture *f, gconstpointer data)
{
  start (f, "3,2,1///");
  play (f, "13 32 13 14 34 24");
  reve_game_seek (f->game, 0);
  play (f, "12 13 14 34 24");
  g_assert_true (is_mastered (f));
}

static void
test_watching_a_won_game_does_not_count (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) text =
    test_bytes ("reve-game 1 puzzle 3,2,1///\nseed 0 clock 9 aided no won yes "
                "moves 5 cursor 0 12 13 14 34 24 end");

  play (f, "12");
  reve_session_open (f->session, reve_saved_game_read (text, NULL));
  reve_game_seek (f->game, 5);
  g_assert_true (reve_game_is_solved (f->game));
  g_assert_false (is_mastered (f));
}

static void
test_a_puzzle_that_starts_solved_does_not_count (Fixture *f, gconstpointer data)
{
  start (f, "///3,2,1");
  play (f, "41 14");
  reve_game_seek (f->game, 0);
  g_assert_cmpuint (reve_records_get_results (reve_store_get_records (f->store))->records->len, ==,
                    0);
}

static void
test_proof_after_the_win_makes_it_perfect (Fixture *f, gconstpointer data)
{
  GArray *book = reve_records_get_results (reve_store_get_records (f->store))->records;

  start (f, "3/2,1//");
  play (f, "14 21 24 14");
  g_assert_false (g_array_index (book, RevePuzzleRecord, 0).perfect);
  test_wait_until (file_has ("records.txt", "moves 4\nclock 0\nperfect yes"));
}

/* Level 1.7 is three disks on three pegs, with a par of 7. */
#define LEVEL ((ReveOrigin){ REVE_ORIGIN_LEVEL, 107 })
#define AT_PAR "13 12 32 13 21 23 13"
#define ONE_OVER "12 23 12 32 13 21 23 13"

static void
start_level (Fixture *f, ReveGameState flags)
{
  ReveGameState *game = reve_game_state_new (&reve_level_find (LEVEL.id)->puzzle);

  flags.timeline = game->timeline;
  flags.origin = LEVEL;
  *game = flags;
  reve_session_open (f->session, game);
}

static int
count_stars (Fixture *f)
{
  return reve_records_get_stars (reve_store_get_records (f->store), LEVEL);
}

static void
test_stars_follow_the_moves_and_the_aid (Fixture *f, gconstpointer data)
{
  static const struct {
    ReveGameState flags;
    const char *moves;
    int n_stars;
  } games[] = {
    { { .aided = TRUE, .auto_solved = TRUE }, AT_PAR, 0 },
    { { .aided = TRUE }, AT_PAR, 2 },
    { { .coached = TRUE }, AT_PAR, 2 },
    { { NULL }, ONE_OVER, 2 },
    { { NULL }, AT_PAR, 3 },
    { { .aided = TRUE }, ONE_OVER, 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    /* The flags and the origin have to outlast the program. */
    start_level (f, games[i].flags);
    reve_store_flush (f->store);
    relaunch (f);
    play (f, games[i].moves);
    reve_store_flush (f->store);
    relaunch (f);
    g_assert_cmpint (count_stars (f), ==, games[i].n_stars);
  }
}

static void
test_stepping_back_after_a_win_is_aided (Fixture *f, gconstpointer data)
{
  start_level (f, (ReveGameState){ NULL });
  play (f, ONE_OVER);
  reve_game_seek (f->game, 0);
  play (f, AT_PAR);
  g_assert_cmpint (count_stars (f), ==, 2);

  reve_session_restart (f->session);
  play (f, AT_PAR);
  g_assert_cmpint (count_stars (f), ==, 3);
}

static void
test_hears_of_another_instances_stars (Fixture *f, gconstpointer data)
{
  Fixture other;

  launch (&other);
  start_level (&other, (ReveGameState){ NULL });
  play (&other, AT_PAR);
  reve_store_flush (other.store);
  end (&other, NULL);

  play (f, "12");
  reve_store_flush (f->store);
  g_assert_cmpint (count_stars (f), ==, 3);
}

static void
test_long_game_keeps_its_flags (Fixture *f, gconstpointer data)
{
  start_level (f, (ReveGameState){ NULL });
  for (int i = 0; i < REVE_LONG_GAME / 2; i++)
    play (f, "12 21");

  reve_store_flush (f->store);
  reve_game_mark_aided (f->game);
  reve_store_flush (f->store);
  reve_game_seek (f->game, 9);
  reve_store_flush (f->store);
  g_assert_true (some_game_has ("cursor 9\n"));

  relaunch (f);
  g_assert_cmpuint (reve_game_get_cursor (f->game), ==, 9);
  g_assert_true (reve_game_get_state (f->game)->aided);
  g_assert_cmpuint (reve_game_get_state (f->game)->origin.id, ==, LEVEL.id);
}

static void
test_reading_the_clock_changes_nothing (Fixture *f, gconstpointer data)
{
  reve_clock_set_active (f->clock, TRUE);
  play (f, "12");

  guint64 at_move = reve_game_get_state (f->game)->clock_ms;

  let_time_pass ();

  g_autoptr (ReveGameState) copy = reve_clock_copy_game (f->clock);

  g_assert_cmpuint (reve_clock_read_ms (f->clock), >, at_move);
  g_assert_cmpuint (copy->clock_ms, >, at_move);
  g_assert_cmpuint (reve_game_get_state (f->game)->clock_ms, ==, at_move);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, end);
}

int
main (int argc, char **argv)
{
  test_obey_file_modes ();
  test_isolate_data_home ();
  g_test_init (&argc, &argv, NULL);
  add ("/store/saves-unasked-and-then-rests", test_saves_unasked_and_then_rests);
  add ("/store/restores-both-games", test_restores_both_games);
  add ("/store/further-changes-do-not-put-the-save-off",
       test_further_changes_do_not_put_the_save_off);
  add ("/store/long-game-keeps-its-progress", test_long_game_keeps_its_progress);
  add ("/store/trouble-stands-until-a-save-succeeds", test_trouble_stands_until_a_save_succeeds);
  add ("/store/tells-of-a-damaged-game", test_tells_of_a_damaged_game);
  add ("/store/quitting-before-the-restore-writes-nothing",
       test_quitting_before_the_restore_writes_nothing);
  add ("/store/long-game-keeps-its-flags", test_long_game_keeps_its_flags);
  add ("/store/hears-of-another-instances-stars", test_hears_of_another_instances_stars);
  add ("/stars/follow-the-moves-and-the-aid", test_stars_follow_the_moves_and_the_aid);
  add ("/stars/stepping-back-after-a-win-is-aided", test_stepping_back_after_a_win_is_aided);
  add ("/clock/reading-changes-nothing", test_reading_the_clock_changes_nothing);
  add ("/clock/runs-from-first-move-to-win", test_clock_runs_from_first_move_to_win);
  add ("/clock/stays-with-its-game", test_clock_stays_with_its_game);
  add ("/clock/ticks-only-while-shown-and-running", test_clock_ticks_only_while_shown_and_running);
  add ("/records/mastery-is-unaided-and-perfect", test_mastery_is_unaided_and_perfect);
  add ("/records/shorter-way-after-the-win-counts", test_shorter_way_after_the_win_counts);
  add ("/records/watching-a-won-game-does-not-count", test_watching_a_won_game_does_not_count);
  add ("/records/a-puzzle-that-starts-solved-does-not-count",
       test_a_puzzle_that_starts_solved_does_not_count);
  add ("/records/proof-after-the-win-makes-it-perfect", test_proof_after_the_win_makes_it_perfect);
  return g_test_run ();
}
