#include "core/puzzle/reve-error.h"
#include "core/store/reve-results.h"
#include "core/store/test-games.h"
#include "support/test-plain.h"

#define LEVEL(id) ((ReveOrigin){ REVE_ORIGIN_LEVEL, id })

/* 5 January 2027, counted from 1 January of the year 1. */
#define DAY ((ReveOrigin){ REVE_ORIGIN_DAILY, 739986 })

static ReveResults *
read_sound (GBytes *text)
{
  ReveResults *results = reve_results_new ();
  g_autoptr (GError) error = NULL;

  reve_results_read (results, reve_fields_of (text), &error);
  g_assert_no_error (error);
  return results;
}

static const RevePuzzleRecord *
find_record (const ReveResults *results, const char *puzzle_text, gboolean aided)
{
  RevePuzzle puzzle = plain_puzzle (puzzle_text);

  return reve_record_book_find (results->records, &puzzle, aided);
}

static void
assert_finish (const ReveResults *results, ReveOrigin origin, int n_stars, guint n_moves)
{
  const ReveFinish *finish = reve_star_book_find (results->stars, (ReveFinish){ origin });

  g_assert_nonnull (finish);
  g_assert_cmpint (finish->n_stars, ==, n_stars);
  g_assert_cmpuint (finish->n_moves, ==, n_moves);
}

static void
test_reads_format_1 (void)
{
  g_autoptr (GBytes) fixture = test_fixture ("records-1.txt");
  g_autoptr (ReveResults) results = read_sound (fixture);
  const RevePuzzleRecord *classic = find_record (results, "8,7,6,5,4,3,2,1///", FALSE);
  const RevePuzzleRecord *scramble = find_record (results, "3/2,1//", TRUE);

  g_assert_cmpuint (results->records->len, ==, 2);
  g_assert_true (classic->n_moves == 33 && classic->clock_ms == 61250 && classic->perfect);
  g_assert_true (scramble->n_moves == 6 && scramble->seed == 77 && !scramble->perfect);
}

static void
test_reads_format_2 (void)
{
  g_autoptr (GBytes) fixture = test_fixture ("records-2.txt");
  g_autoptr (ReveResults) results = read_sound (fixture);

  assert_finish (results, LEVEL (103), 3, 3);
  assert_finish (results, DAY, 1, 40);
  g_assert_cmpuint (find_record (results, "2,1//", FALSE)->origin.id, ==, 103);
  g_assert_cmpuint (find_record (results, "2,1//@row", TRUE)->n_moves, ==, 10);
  g_assert_null (find_record (results, "2,1//", TRUE));
  g_assert_true (reve_learned_stacks_has (&results->stacks, 3, 2));
}

static void
test_reads_and_writes_format_3 (void)
{
  g_autoptr (GBytes) fixture = test_fixture ("records-3.txt");
  g_autoptr (ReveResults) results = read_sound (fixture);
  g_autoptr (GBytes) written = reve_results_write (results);

  g_assert_cmphex (results->stacks.sizes[3], ==, 0x2);
  g_assert_cmphex (results->stacks.sizes[8], ==, 0x8000000000000000);
  g_assert_true (reve_star_book_find (results->stars, (ReveFinish){ LEVEL (103) })->is_first_try);
  g_assert_cmpuint (reve_star_book_find (results->stars, (ReveFinish){ DAY })->helped_on, ==,
                    DAY.id);
  g_assert_true (g_bytes_equal (written, fixture));
}

static void
test_a_bad_first_line_costs_no_entry (void)
{
  static const char *const lines[] = { "", "reve-records", "reve-rec 3", "reve-records 0",
                                       "\xff\x01 x y" };
  g_autoptr (GBytes) fixture = test_fixture ("records-3.txt");

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autofree char *edited =
      g_strconcat (lines[i], strchr (g_bytes_get_data (fixture, NULL), '\n'), NULL);
    g_autoptr (GBytes) text = test_bytes (edited);
    g_autoptr (ReveResults) results = reve_results_new ();

    g_assert_false (reve_results_read (results, reve_fields_of (text), NULL));

    g_autoptr (GBytes) written = reve_results_write (results);

    g_assert_true (g_bytes_equal (written, fixture));
  }
}

static void
test_merges_stacks_help_and_quick_games (void)
{
  RevePuzzle puzzles[] = { plain_puzzle ("3/2,1//"), plain_puzzle ("3,1/2//") };
  g_autoptr (ReveResults) ours = reve_results_new ();
  g_autoptr (ReveResults) theirs = reve_results_new ();
  ReveOrigin easy = { REVE_ORIGIN_QUICK };

  reve_learned_stacks_add (&ours->stacks, 4, 1);
  reve_learned_stacks_add (&theirs->stacks, 4, 3);
  reve_star_book_add (ours->stars, (ReveFinish){ DAY, 3, 12, TRUE, 7 });
  reve_star_book_add (theirs->stars, (ReveFinish){ DAY, .helped_on = 9 });
  reve_star_book_add (ours->stars, reve_finish_of (easy, &puzzles[0]));
  reve_star_book_add (theirs->stars, reve_finish_of (easy, &puzzles[0]));
  reve_star_book_add (theirs->stars, reve_finish_of (easy, &puzzles[1]));

  g_assert_true (reve_results_merge (ours, theirs));
  g_assert_false (reve_results_merge (ours, theirs));
  g_assert_cmphex (ours->stacks.sizes[4], ==, 0x5);
  g_assert_cmpuint (ours->stars->len, ==, 3);
  assert_finish (ours, DAY, 3, 12);
  g_assert_cmpuint (reve_star_book_find (ours->stars, (ReveFinish){ DAY })->helped_on, ==, 9);
}

static void
test_dudeneys_records_become_stars (void)
{
  g_autoptr (GBytes) text =
    test_bytes ("reve-records 1\n"
                "puzzle 8,7,6,5,4,3,2,1///\n seed 0 aided no moves 33 clock 1 perfect yes\n"
                "puzzle 10,9,8,7,6,5,4,3,2,1///\n seed 0 aided no moves 55 clock 1 perfect no\n"
                "puzzle 21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1///\n"
                "seed 0 aided no moves 500 clock 1 perfect no\n"
                "puzzle 3,2,1///\n seed 0 aided no moves 5 clock 1 perfect yes\n"
                "end");
  g_autoptr (ReveResults) results = read_sound (text);

  assert_finish (results, LEVEL (1005), 3, 33);
  assert_finish (results, LEVEL (1008), 2, 55);
  assert_finish (results, LEVEL (1012), 1, 500);
  g_assert_cmpuint (results->stars->len, ==, 3);
}

static void
test_one_bad_field_costs_one_entry (void)
{
  static const char *const faults[][3] = {
    { "stars 3", "stars 4", "Line 4: “stars” must be a whole number from 0 to 3" },
    { "2027-01-05", "2027-02-30", "Line 7: “finish” must be like" },
    { "clock 4210", "clock soon", "Line 16: “clock” must be a whole number" },
    { "perfect yes\n", "", "Line 18: “perfect” was expected here" },
    { "puzzle 2,1//://2,1\n", "puzle 2,1//://2,1\n", "Line 11: “puzzle” was expected here" },
    { "@row", "@12", "Line 19: " },
    { "perfect no", "perfect", "Line 27: “perfect” must be “yes” or “no”" },
  };
  g_autoptr (GBytes) fixture = test_fixture ("records-2.txt");

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    GString *edited = g_string_new (g_bytes_get_data (fixture, NULL));

    g_assert_cmpuint (g_string_replace (edited, faults[i][0], faults[i][1], 0), ==, 1);

    g_autoptr (GBytes) text = g_string_free_to_bytes (edited);
    g_autoptr (ReveResults) results = reve_results_new ();
    g_autoptr (GError) error = NULL;

    g_assert_false (reve_results_read (results, reve_fields_of (text), &error));
    g_assert_error (error, REVE_ERROR, REVE_ERROR_INVALID);
    g_assert_true (g_str_has_prefix (error->message, faults[i][2]));
    g_assert_cmpuint (results->records->len + results->stars->len, ==, 3);
  }
}

static void
test_a_file_that_is_cut_short_keeps_its_whole_entries (void)
{
  g_autoptr (GBytes) fixture = test_fixture ("records-2.txt");
  g_autoptr (ReveResults) whole = read_sound (fixture);
  guint n_entries = 0;

  for (gsize length = 0; length < g_bytes_get_size (fixture) - strlen ("\n"); length++) {
    g_autoptr (GBytes) cut = g_bytes_new (g_bytes_get_data (fixture, NULL), length);
    g_autoptr (ReveResults) results = reve_results_new ();

    g_assert_false (reve_results_read (results, reve_fields_of (cut), NULL));
    g_assert_false (reve_results_merge (whole, results));
    g_assert_cmpuint (results->records->len + results->stars->len, >=, n_entries);
    n_entries = results->records->len + results->stars->len;
  }

  g_assert_cmpuint (n_entries, ==, 4);
}

static void
test_stars_never_go_down (void)
{
  g_autoptr (ReveResults) ours = reve_results_new ();
  g_autoptr (ReveResults) theirs = reve_results_new ();

  g_assert_true (reve_star_book_add (ours->stars, (ReveFinish){ DAY, 2, 12 }));
  g_assert_false (reve_star_book_add (ours->stars, (ReveFinish){ DAY, 1, 10 }));
  g_assert_true (reve_star_book_add (ours->stars, (ReveFinish){ DAY, 2, 11 }));
  g_assert_false (reve_star_book_add (ours->stars, (ReveFinish){ DAY, 0, 1 }));
  g_assert_false (reve_star_book_add (ours->stars, (ReveFinish){ { REVE_ORIGIN_NONE }, 3, 5 }));
  g_assert_true (reve_star_book_add (ours->stars, (ReveFinish){ LEVEL (103), 1, 9 }));

  reve_star_book_add (theirs->stars, (ReveFinish){ DAY, 1, 30 });
  reve_star_book_add (theirs->stars, (ReveFinish){ LEVEL (103), 3, 3 });
  reve_star_book_add (theirs->stars, (ReveFinish){ LEVEL (102), 1, 4 });
  g_assert_true (reve_results_merge (ours, theirs));
  g_assert_false (reve_results_merge (ours, theirs));
  assert_finish (ours, DAY, 2, 11);
  assert_finish (ours, LEVEL (103), 3, 3);
  assert_finish (ours, LEVEL (102), 1, 4);
}

static void
test_round_trips (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (ReveResults) results = reve_results_new ();
  GArray *book = results->records;

  for (int i = 0; i < 200; i++) {
    g_autoptr (ReveGameState) game = test_random_game (rand, 0);

    game->cursor = g_rand_int_range (rand, 100, REVE_MAX_MOVES);
    reve_record_book_add_win (book, game);
    if (g_rand_boolean (rand) && reve_timeline_get_end (game->timeline)->n_disks > 10)
      reve_record_book_judge (book, reve_timeline_get_puzzle (game->timeline),
                              (ReveBounds){ game->cursor, game->cursor });
  }

  g_autoptr (GBytes) text = reve_results_write (results);
  g_autoptr (ReveResults) read = read_sound (text);

  g_assert_cmpuint (read->records->len, ==, book->len);
  for (guint i = 0; i < book->len; i++) {
    const RevePuzzleRecord *a = &g_array_index (book, RevePuzzleRecord, i);
    const RevePuzzleRecord *b = &g_array_index (read->records, RevePuzzleRecord, i);

    g_assert_true (reve_puzzle_equal (&a->puzzle, &b->puzzle));
    g_assert_true (a->seed == b->seed && a->aided == b->aided && a->perfect == b->perfect);
    g_assert_true (a->n_moves == b->n_moves && a->clock_ms == b->clock_ms);
    g_assert_true (a->origin.kind == b->origin.kind && a->origin.id == b->origin.id);
  }
}

static void
test_checks_claims_against_the_theorem (void)
{
  g_autoptr (GBytes) boastful =
    test_bytes ("reve-records 1 puzzle 3,2,1///\nseed 0 aided no moves 6 clock 1 perfect yes end");
  g_autoptr (GBytes) impossible =
    test_bytes ("reve-records 1 puzzle 3,2,1///\nseed 0 aided no moves 4 clock 1 perfect yes end");
  g_autoptr (ReveResults) results = read_sound (boastful);

  g_assert_false (reve_results_read (results, reve_fields_of (impossible), NULL));
  g_assert_cmpuint (find_record (results, "3,2,1///", FALSE)->n_moves, ==, 6);
  g_assert_false (find_record (results, "3,2,1///", FALSE)->perfect);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/results/reads-format-1", test_reads_format_1);
  g_test_add_func ("/results/reads-format-2", test_reads_format_2);
  g_test_add_func ("/results/reads-and-writes-format-3", test_reads_and_writes_format_3);
  g_test_add_func ("/results/a-bad-first-line-costs-no-entry",
                   test_a_bad_first_line_costs_no_entry);
  g_test_add_func ("/results/merges-stacks-help-and-quick-games",
                   test_merges_stacks_help_and_quick_games);
  g_test_add_func ("/results/dudeneys-records-become-stars", test_dudeneys_records_become_stars);
  g_test_add_func ("/results/one-bad-field-costs-one-entry", test_one_bad_field_costs_one_entry);
  g_test_add_func ("/results/a-file-that-is-cut-short-keeps-its-whole-entries",
                   test_a_file_that_is_cut_short_keeps_its_whole_entries);
  g_test_add_func ("/results/stars-never-go-down", test_stars_never_go_down);
  g_test_add_func ("/results/round-trips", test_round_trips);
  g_test_add_func ("/results/checks-claims-against-the-theorem",
                   test_checks_claims_against_the_theorem);
  return g_test_run ();
}
