#include "core/game/reve-timeline.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-frame-stewart.h"
#include "core/puzzle/reve-notation.h"
#include "core/puzzle/reve-words.h"
#include "support/test-plain.h"

static void
test_refusals (void)
{
  static const struct {
    ReveMove move;
    const char *reason;
  } cases[] = {
    { { 0, 2, 4 }, "There is no peg 5" },
    { { 0, 2, 2 }, "A move cannot start and end on peg 3" },
    { { 0, 3, 1 }, "Peg 4 is empty" },
    { { 2, 0, 3 }, "Disk 3 is not on peg 1" },
    { { 200, 0, 3 }, "Disk 201 is not on peg 1" },
    { { 4, 0, 3 }, "Disk 5 is under disk 4 on peg 1" },
    { { 3, 0, 1 }, "Disk 4 cannot go on disk 3" },
  };
  const RevePosition before = plain_puzzle ("5,4/3/2,1/").start;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    RevePosition position = before;
    g_autofree char *reason =
      reve_describe_refusal (&position, REVE_RULES_FREE, cases[i].move, REVE_PEGS_NUMBERED);

    g_assert_cmpstr (reason, ==, cases[i].reason);
    g_assert_cmpint (reve_position_apply (&position, REVE_RULES_FREE, cases[i].move), !=,
                     REVE_MOVE_LEGAL);
    g_assert_true (reve_position_equal (&position, &before));
  }
}

static void
test_notation_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 500; i++) {
    int n_pegs = g_rand_int_range (rand, 3, 9);
    int n_disks = g_rand_int_range (rand, 1, 65);
    RevePuzzle puzzle = { plain_random_position (rand, n_pegs, n_disks),
                          plain_random_position (rand, n_pegs, n_disks) };
    g_autofree char *text = reve_puzzle_to_string (&puzzle);
    RevePuzzle read = plain_puzzle (text);

    g_assert_cmpmem (&read, sizeof read, &puzzle, sizeof puzzle);
  }
}

static void
test_notation_as_typed (void)
{
  RevePuzzle typed = plain_puzzle ("\uFEFF 5 , 4 / 3 /2\u00a01/ \r\n");
  g_autofree char *text = reve_puzzle_to_string (&typed);

  g_assert_cmpstr (text, ==, "5,4/3/2,1/:///5,4,3,2,1");
}

static void
test_notation_errors (void)
{
  static const char *const cases[][2] = {
    { "", "A position needs 3 to 8 pegs*" },
    { "1////////", "A position needs 3 to 8 pegs*" },
    { "///", "The position has no disks" },
    { "1/3//", "Disk 2 is missing, though disk 3 is on peg 2" },
    { "2,1//1/", "Disk 1 is there twice, on peg 1 and on peg 3" },
    { "1,1//", "Disk 1 is on peg 1 twice" },
    { "/1,2//", "Disk 2 lies on the smaller disk 1 on peg 2" },
    { "65//", "“65” on peg 1 is not a disk number*" },
    { "1/%s/", "“%s” on peg 2 is not a disk number*" },
    { "1/\xff/", "The position is not UTF-8 text" },
    { "1//@row\xf0", "The rules are not UTF-8 text" },
    { "1//@\xc3(", "The rules are not UTF-8 text" },
    { "1//:2//", "In the goal: Disk 1 is missing*" },
    { "1//:///1", "*number of pegs: 3 and 4" },
    { "1//://2,1", "*number of disks: 1 and 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    RevePuzzle puzzle;

    g_assert_false (reve_puzzle_parse (cases[i][0], &puzzle, &error));
    g_assert_error (error, REVE_ERROR, REVE_ERROR_INVALID);
    g_assert_true (g_pattern_match_simple (cases[i][1], error->message));
  }
}

/* OEIS A007664, A007665 and A182058, and Dudeney's 35 cheeses on five stools. */
static void
test_published_counts (void)
{
  static const guint64 published[3][20] = {
    { 1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161, 193, 225, 257, 289 },
    { 1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55, 63, 71, 79, 87, 95, 103, 111 },
    { 1, 3, 5, 7, 9, 13, 17, 21, 25, 29, 33, 37, 41, 45, 49, 57, 65, 73, 81, 89 },
  };

  for (int n_pegs = 4; n_pegs <= 6; n_pegs++)
    for (int n = 1; n <= 20; n++)
      g_assert_cmpuint (reve_frame_stewart_length (n_pegs, n), ==, published[n_pegs - 4][n - 1]);

  g_assert_cmpuint (reve_frame_stewart_length (4, 21), ==, 321);
  g_assert_cmpuint (reve_frame_stewart_length (4, 64), ==, 18433);
  g_assert_cmpuint (reve_frame_stewart_length (5, 35), ==, 351);
  g_assert_cmpuint (reve_frame_stewart_length (3, 64), ==, G_MAXUINT64);
  g_assert_cmphex (reve_frame_stewart_best_splits (4, 20), ==, 1 << 14 | 1 << 15);
  g_assert_cmphex (reve_frame_stewart_best_splits (4, 15), ==, 1 << 10);
  g_assert_cmphex (reve_frame_stewart_best_splits (3, 64), ==, G_GUINT64_CONSTANT (1) << 63);
}

static ReveRoute *
classic_route (int n_pegs, int n_disks)
{
  ReveRoute *route = reve_route_new ();

  reve_route_append_transfer (
    route, (ReveTransfer){ reve_disks_first (n_disks), 0, n_pegs - 1, reve_pegs_first (n_pegs) });
  return route;
}

static void
test_transfers_are_legal (void)
{
  for (int n_pegs = 3; n_pegs <= 8; n_pegs++) {
    for (int n_disks = 1; n_disks <= (n_pegs == 3 ? 14 : 64); n_disks++) {
      g_autoptr (ReveRoute) route = classic_route (n_pegs, n_disks);
      RevePuzzle puzzle = reve_puzzle_classic (n_pegs, n_disks);

      plain_assert_route_solves (route, &puzzle);
    }
  }
}

static void
test_rejoining (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (ReveRoute) route = classic_route (4, 8);

  for (guint n_along = 0; n_along <= 33; n_along++) {
    RevePuzzle puzzle = reve_puzzle_classic (4, 8);
    ReveMove walked[33 + 4];
    guint n_walked = n_along + n_along % 5;
    ReveRouteIter iter;

    reve_route_iter_init (&iter, route);
    for (guint i = 0; i < n_walked; i++) {
      if (i >= n_along || !reve_route_iter_next (&iter, &walked[i]))
        walked[i] = plain_random_move (rand, &puzzle.start);
      reve_position_apply (&puzzle.start, REVE_RULES_FREE, walked[i]);
    }

    g_autoptr (ReveRoute) rejoining = reve_route_new_rejoining (route, walked, n_walked);

    plain_assert_route_solves (rejoining, &puzzle);
    g_assert_cmpuint (reve_route_get_length (rejoining), <=, 33 - n_along + n_along % 5);
  }
}

static void
test_timeline_positions (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (RevePosition));
  RevePuzzle puzzle = reve_puzzle_classic (8, 64);
  g_autoptr (ReveTimeline) timeline = reve_timeline_new (&puzzle);

  g_array_append_val (positions, puzzle.start);
  for (int round = 0; round < 8; round++) {
    guint kept = round == 1 ? 1024 : g_rand_int_range (rand, 0, positions->len);
    RevePosition position = g_array_index (positions, RevePosition, kept);

    reve_timeline_truncate (timeline, kept);
    g_array_set_size (positions, kept + 1);
    for (int i = 0; i < 1100; i++) {
      ReveMove move = plain_random_move (rand, &position);

      reve_position_place (&position, move.disk, move.to);
      g_array_append_val (positions, position);
      g_assert_cmpint (reve_timeline_append (timeline, move, round % 4), ==, REVE_MOVE_LEGAL);
    }

    for (guint i = 0; i < positions->len; i += 7) {
      position = reve_timeline_get_position (timeline, i);
      g_assert_true (reve_position_equal (&position, &g_array_index (positions, RevePosition, i)));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/an-illegal-move-changes-nothing-and-says-why", test_refusals);
  g_test_add_func ("/notation/reads-what-it-writes", test_notation_round_trip);
  g_test_add_func ("/notation/reads-a-puzzle-as-people-type-it", test_notation_as_typed);
  g_test_add_func ("/notation/names-the-disk-and-the-peg-in-errors", test_notation_errors);
  g_test_add_func ("/frame-stewart/agrees-with-published-counts", test_published_counts);
  g_test_add_func ("/route/every-full-stack-transfer-is-legal", test_transfers_are_legal);
  g_test_add_func ("/route/rejoins-after-stray-moves", test_rejoining);
  g_test_add_func ("/timeline/finds-every-position-after-truncations", test_timeline_positions);
  return g_test_run ();
}
