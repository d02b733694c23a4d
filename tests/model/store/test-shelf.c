#include "core/puzzle/reve-error.h"
#include "core/store/test-games.h"
#include "model/puzzles/reve-starter.h"
#include "model/store/test-instance.h"

static ReveShelf *
get_shelf (Fixture *f)
{
  return reve_session_get_shelf (f->session);
}

static void
quit_and_relaunch (Fixture *f)
{
  reve_store_flush (f->store);
  relaunch (f);
}

static void
open_level (Fixture *f, guint32 id)
{
  reve_start_level (f->session, reve_level_find (id));
}

/* The lengths of the unfinished games, newest first. */
static void
assert_unfinished (Fixture *f, const char *expected)
{
  g_autoptr (ReveProgress) progress = reve_store_copy_progress (f->store);
  g_autoptr (GString) lengths = g_string_new (NULL);

  for (guint i = 0; i < progress->games->len; i++) {
    const ReveKeptGame *game = progress->games->pdata[i];

    g_string_append_printf (lengths, "%s%u", i > 0 ? " " : "",
                            reve_timeline_get_length (game->state.timeline));
  }

  g_assert_cmpstr (lengths->str, ==, expected);
}

static guint
count_files (Fixture *f)
{
  reve_store_flush (f->store);

  g_auto (GStrv) names = list_game_files ();

  return g_strv_length (names);
}

static void
test_a_level_resumes_after_any_number_of_others (Fixture *f, gconstpointer data)
{
  open_level (f, 110);
  play (f, "12 13 23");
  for (int i = 0; i < 3; i++) {
    open_level (f, 107);
    play (f, "13 12 32 13 21 23 13");
  }

  g_assert_cmpuint (count_files (f), ==, 3);
  relaunch (f);
  open_level (f, 110);
  g_assert_cmpuint (reve_game_get_cursor (f->game), ==, 3);

  open_level (f, 110);
  open_level (f, 107);
  g_assert_cmpuint (reve_game_get_length (f->game), ==, 0);
  open_level (f, 110);
  play (f, "12");
  quit_and_relaunch (f);
  assert_unfinished (f, "4");
  g_assert_cmpuint (count_files (f), ==, 2);
}

static void
test_an_abandoned_game_lasts_while_it_is_the_previous_one (Fixture *f, gconstpointer data)
{
  open_level (f, 110);
  play (f, "12 13");
  reve_session_restart (f->session);
  quit_and_relaunch (f);
  assert_unfinished (f, "");
  reve_game_restore_previous (f->game);
  assert_unfinished (f, "2");

  play (f, "21 12 21 12 21 12 21 12 21 12");
  reve_game_seek (f->game, 0);
  play (f, "13");
  quit_and_relaunch (f);
  g_assert_cmpuint (reve_game_get_previous (f->game)->cursor, ==, 0);
  g_assert_cmpuint (reve_timeline_get_length (reve_game_get_previous (f->game)->timeline), ==, 12);
  assert_unfinished (f, "1");

  open_level (f, 101);
  g_assert_cmpuint (count_files (f), ==, 2);
}

static void
test_a_new_game_of_the_same_puzzle_abandons_nothing (Fixture *f, gconstpointer data)
{
  start (f, "3,2,1//");
  play (f, "12");
  start (f, "3,2,1//");
  play (f, "13 12");
  start (f, "3,2,1//");
  reve_game_play (f->game, (ReveMove){ 0, 0, 2 }, REVE_AUTHOR_HINT);
  start (f, "3,2,1//");
  quit_and_relaunch (f);
  assert_unfinished (f, "2 1");
}

static void
test_a_discard_can_be_undone (Fixture *f, gconstpointer data)
{
  play (f, "12");
  reve_session_add_disk (f->session);
  play (f, "12 13");
  reve_session_add_disk (f->session);

  g_autoptr (GPtrArray) games = reve_shelf_list_unfinished (get_shelf (f));

  for (guint i = 0; i < games->len; i++) {
    reve_shelf_discard (get_shelf (f), games->pdata[i]);
    assert_unfinished (f, i == 0 ? "1" : "2");
    reve_store_flush (f->store);
    reve_shelf_put_back (get_shelf (f), games->pdata[i]);
  }

  quit_and_relaunch (f);
  assert_unfinished (f, "2 1");
  reve_shelf_discard (get_shelf (f), games->pdata[1]);
  quit_and_relaunch (f);
  assert_unfinished (f, "2");
}

static void
test_a_replay_after_a_restart_outlasts_another_instance (Fixture *f, gconstpointer data)
{
  Fixture other;

  launch (&other);
  open_level (&other, 110);
  play (&other, "12 13");
  reve_store_flush (other.store);
  end (&other, NULL);

  open_level (f, 107);
  play (f, "13 12 32 13 21 23 13");
  reve_session_restart (f->session);
  play (f, "13 12 32 13");
  quit_and_relaunch (f);
  g_assert_cmpuint (reve_game_get_length (f->game), ==, 4);
  assert_unfinished (f, "4 2");
}

static void
test_two_instances_of_one_game (Fixture *f, gconstpointer data)
{
  Fixture idle, busy;

  play (f, "12");
  quit_and_relaunch (f);
  launch (&idle);
  launch (&busy);
  play (&busy, "13");
  reve_store_flush (busy.store);
  play (f, "14 13");
  reve_store_flush (f->store);
  reve_store_flush (idle.store);
  end (&idle, NULL);
  end (&busy, NULL);

  relaunch (f);
  assert_unfinished (f, "3 2");
}

static GBytes *export(Fixture *f)
{
  g_autoptr (ReveProgress) progress = reve_store_copy_progress (f->store);

  return reve_progress_write (progress, NULL);
}

static gboolean
import (Fixture *f, GBytes *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ReveProgress) progress = reve_progress_read (text, &error);

  g_assert_no_error (error);
  return reve_store_import (f->store, progress);
}

static void
move_to_another_computer (Fixture *f)
{
  end (f, NULL);
  set_up (f, NULL);
}

static void
test_progress_merges_and_adds_nothing_twice (Fixture *f, gconstpointer data)
{
  ReveOrigin level = { REVE_ORIGIN_LEVEL, 107 };

  open_level (f, 107);
  play (f, "13 12 32 13 21 23 13");
  open_level (f, 110);
  play (f, "12 13");

  g_autoptr (GBytes) text = export(f);

  move_to_another_computer (f);
  play (f, "12");
  g_assert_true (import (f, text));
  g_assert_false (import (f, text));
  quit_and_relaunch (f);
  g_assert_false (import (f, text));
  assert_unfinished (f, "1 2");
  g_assert_cmpint (reve_records_get_stars (reve_store_get_records (f->store), level), ==, 3);
  g_assert_true (reve_learned_stacks_has (reve_game_get_learned_stacks (f->game), 3, 3));

  open_level (f, 110);
  play (f, "23");
  g_assert_false (import (f, text));
  assert_unfinished (f, "3 1");
}

static void
test_an_import_keeps_both_ways_that_a_game_went (Fixture *f, gconstpointer data)
{
  play (f, "12");

  g_autoptr (GBytes) beginning = export(f);

  play (f, "13");

  g_autoptr (GBytes) one_way = export(f);

  reve_game_undo (f->game);
  play (f, "14 13");

  g_autoptr (GBytes) other_way = export(f);

  move_to_another_computer (f);
  import (f, beginning);
  import (f, one_way);
  assert_unfinished (f, "2");
  g_assert_true (import (f, other_way));
  g_assert_false (import (f, other_way));
  quit_and_relaunch (f);
  assert_unfinished (f, "3 2");
  g_assert_cmpuint (reve_game_get_length (f->game), ==, 0);
}

static void
test_damaged_or_newer_progress_is_refused (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) fixture = test_fixture ("progress-1.txt");
  g_autoptr (GBytes) newer = test_bytes ("reve-progress 2\n?");
  g_autoptr (GError) error = NULL;

  for (gsize length = 0; length < g_bytes_get_size (fixture) - strlen ("\n"); length++) {
    g_autoptr (GBytes) cut = g_bytes_new (g_bytes_get_data (fixture, NULL), length);

    g_assert_null (reve_progress_read (cut, &error));
    g_assert_error (error, REVE_ERROR, REVE_ERROR_INVALID);
    g_clear_error (&error);
  }

  g_assert_null (reve_progress_read (newer, &error));
  g_assert_error (error, REVE_ERROR, REVE_ERROR_NEWER_VERSION);

  /* Its one game has a name that would lead out of the folder. */
  g_assert_true (import (f, fixture));
  reve_store_flush (f->store);
  g_assert_true (file_has ("games/---outside.reve", "origin level 1.10\n"));
}

static void
assert_losses (Fixture *f, const char *expected)
{
  reve_store_flush (f->store);

  g_auto (GStrv) losses = reve_store_list_losses (f->store);
  g_autofree char *text = g_strjoinv (", ", losses);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_names_what_a_quit_would_lose (Fixture *f, gconstpointer data)
{
  open_level (f, 101);
  play (f, "13");
  assert_losses (f, "");

  set_folder_modes (0500);
  open_level (f, 107);
  assert_losses (f, "");
  play (f, "13");
  assert_losses (f, "1 unfinished game");
  play (f, "12 32 13 21 23 13");
  assert_losses (f, "3 stars, New records, Newly learned stacks");
  set_folder_modes (0700);
  assert_losses (f, "");

  test_remove_data_folder ();
  test_put_file (NULL, "a file in the folder's place");
  assert_losses (f, "6 stars, New records, Newly learned stacks");
}

static void
test_help_stays_with_a_puzzle_for_the_day (Fixture *f, gconstpointer data)
{
  open_level (f, 107);
  reve_game_mark_aided (f->game);
  open_level (f, 110);
  g_assert_false (reve_game_get_state (f->game)->aided);
  quit_and_relaunch (f);
  open_level (f, 107);
  g_assert_true (reve_game_get_state (f->game)->aided);

  end (f, NULL);
  test_remove_data_folder ();
  test_put_file ("records.txt",
                 "reve-records 3 finish level 1.7 stars 0 moves 0 helped day 2001-01-01 end");
  launch (f);
  open_level (f, 107);
  g_assert_false (reve_game_get_state (f->game)->aided);
}

static void
test_a_first_try_has_no_attempt_before_it (Fixture *f, gconstpointer data)
{
  ReveRecords *records = reve_store_get_records (f->store);

  open_level (f, 103);
  play (f, "12 13 23");
  g_assert_true (
    reve_records_get_finish (records, (ReveOrigin){ REVE_ORIGIN_LEVEL, 103 }).is_first_try);

  open_level (f, 107);
  play (f, "12");
  reve_session_restart (f->session);
  play (f, "13 12 32 13 21 23 13");
  g_assert_false (
    reve_records_get_finish (records, (ReveOrigin){ REVE_ORIGIN_LEVEL, 107 }).is_first_try);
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
  add ("/shelf/a-level-resumes-after-any-number-of-others",
       test_a_level_resumes_after_any_number_of_others);
  add ("/shelf/an-abandoned-game-lasts-while-it-is-the-previous-one",
       test_an_abandoned_game_lasts_while_it_is_the_previous_one);
  add ("/shelf/a-new-game-of-the-same-puzzle-abandons-nothing",
       test_a_new_game_of_the_same_puzzle_abandons_nothing);
  add ("/shelf/a-discard-can-be-undone", test_a_discard_can_be_undone);
  add ("/shelf/a-replay-after-a-restart-outlasts-another-instance",
       test_a_replay_after_a_restart_outlasts_another_instance);
  add ("/shelf/two-instances-of-one-game", test_two_instances_of_one_game);
  add ("/shelf/progress-merges-and-adds-nothing-twice",
       test_progress_merges_and_adds_nothing_twice);
  add ("/shelf/an-import-keeps-both-ways-that-a-game-went",
       test_an_import_keeps_both_ways_that_a_game_went);
  add ("/shelf/damaged-or-newer-progress-is-refused", test_damaged_or_newer_progress_is_refused);
  add ("/shelf/names-what-a-quit-would-lose", test_names_what_a_quit_would_lose);
  add ("/shelf/help-stays-with-a-puzzle-for-the-day", test_help_stays_with_a_puzzle_for_the_day);
  add ("/shelf/a-first-try-has-no-attempt-before-it", test_a_first_try_has_no_attempt_before_it);
  return g_test_run ();
}
