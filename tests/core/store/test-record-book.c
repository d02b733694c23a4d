#include "core/store/reve-record-book.h"
#include "support/test-plain.h"

#define CLASSIC "3,2,1///"
#define SCRAMBLE "3/2,1//"

static void
win (GArray *book, const char *puzzle_text, gboolean aided, guint n_moves, guint64 clock_ms)
{
  RevePuzzle puzzle = plain_puzzle (puzzle_text);
  g_autoptr (ReveGameState) game = reve_game_state_new (&puzzle);

  game->cursor = n_moves;
  game->clock_ms = clock_ms;
  game->aided = aided;
  reve_record_book_add_win (book, game);
}

static void
assert_record (GArray *book, const char *puzzle_text, RevePuzzleRecord expected)
{
  RevePuzzle puzzle = plain_puzzle (puzzle_text);
  const RevePuzzleRecord *record = reve_record_book_find (book, &puzzle, expected.aided);

  g_assert_nonnull (record);
  g_assert_cmpuint (record->n_moves, ==, expected.n_moves);
  g_assert_cmpuint (record->clock_ms, ==, expected.clock_ms);
  g_assert_cmpuint (record->seed, ==, expected.seed);
  g_assert_cmpint (record->perfect, ==, expected.perfect);
}

static void
test_keeps_the_best_of_each (void)
{
  g_autoptr (GArray) book = reve_record_book_new ();

  win (book, CLASSIC, FALSE, 9, 3000);
  assert_record (book, CLASSIC, (RevePuzzleRecord){ .n_moves = 9, .clock_ms = 3000 });
  win (book, CLASSIC, FALSE, 5, 8000);
  assert_record (book, CLASSIC,
                 (RevePuzzleRecord){ .n_moves = 5, .clock_ms = 3000, .perfect = TRUE });
  win (book, CLASSIC, FALSE, 7, 2000);
  win (book, CLASSIC, FALSE, 7, 0);
  assert_record (book, CLASSIC,
                 (RevePuzzleRecord){ .n_moves = 5, .clock_ms = 2000, .perfect = TRUE });
  g_assert_cmpuint (book->len, ==, 1);
}

static void
test_compares_like_with_like (void)
{
  g_autoptr (GArray) book = reve_record_book_new ();

  win (book, "/3,2,1//:3,2,1///", FALSE, 9, 9000);
  win (book, CLASSIC, TRUE, 6, 100);
  win (book, "1///3,2", FALSE, 1, 200);
  win (book, "3,2,1///:3,2,1///", FALSE, 2, 300);
  assert_record (book, CLASSIC, (RevePuzzleRecord){ .n_moves = 9, .clock_ms = 9000 });
  assert_record (book, CLASSIC, (RevePuzzleRecord){ .aided = TRUE, .n_moves = 6, .clock_ms = 100 });
  assert_record (book, "1///3,2",
                 (RevePuzzleRecord){ .n_moves = 1, .clock_ms = 200, .perfect = TRUE });
  g_assert_cmpuint (book->len, ==, 3);
}

static void
test_perfect_needs_a_proof (void)
{
  const char *five_pegs =
    "30,29,28,27,26,25,24,23,22,21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1////";
  RevePuzzle puzzle = plain_puzzle (five_pegs);
  g_autoptr (GArray) book = reve_record_book_new ();

  win (book, five_pegs, FALSE, 271, 0);
  g_assert_false (reve_record_book_judge (book, &puzzle, (ReveBounds){ 270, 271 }));
  assert_record (book, five_pegs, (RevePuzzleRecord){ .n_moves = 271 });
  g_assert_true (reve_record_book_judge (book, &puzzle, (ReveBounds){ 271, 271 }));
  g_assert_false (reve_record_book_judge (book, &puzzle, REVE_BOUNDS_UNKNOWN));
  assert_record (book, five_pegs, (RevePuzzleRecord){ .n_moves = 271, .perfect = TRUE });
}

static void
test_each_set_of_rules_has_its_own_records (void)
{
  g_autoptr (GArray) book = reve_record_book_new ();

  win (book, "2,1//", FALSE, 3, 100);
  win (book, "2,1//@row", FALSE, 8, 200);
  win (book, "2,1//:/2,1/@row", FALSE, 4, 300);
  assert_record (book, "2,1//",
                 (RevePuzzleRecord){ .n_moves = 3, .clock_ms = 100, .perfect = TRUE });
  assert_record (book, "2,1//@row", (RevePuzzleRecord){ .n_moves = 8, .clock_ms = 200 });
  assert_record (book, "2,1//:/2,1/@row", (RevePuzzleRecord){ .n_moves = 4, .clock_ms = 300 });
}

static void
test_merging_keeps_the_best_of_each (void)
{
  g_autoptr (GArray) ours = reve_record_book_new ();
  g_autoptr (GArray) theirs = reve_record_book_new ();

  win (ours, CLASSIC, FALSE, 9, 3000);
  win (theirs, CLASSIC, FALSE, 5, 8000);
  win (theirs, SCRAMBLE, TRUE, 7, 0);
  g_assert_true (reve_record_book_merge (ours, theirs));
  g_assert_false (reve_record_book_merge (ours, theirs));
  assert_record (ours, CLASSIC,
                 (RevePuzzleRecord){ .n_moves = 5, .clock_ms = 3000, .perfect = TRUE });
  assert_record (ours, SCRAMBLE, (RevePuzzleRecord){ .aided = TRUE, .n_moves = 7 });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record-book/keeps-the-best-of-each", test_keeps_the_best_of_each);
  g_test_add_func ("/record-book/compares-like-with-like", test_compares_like_with_like);
  g_test_add_func ("/record-book/perfect-needs-a-proof", test_perfect_needs_a_proof);
  g_test_add_func ("/record-book/each-set-of-rules-has-its-own-records",
                   test_each_set_of_rules_has_its_own_records);
  g_test_add_func ("/record-book/merging-keeps-the-best-of-each",
                   test_merging_keeps_the_best_of_each);
  return g_test_run ();
}
