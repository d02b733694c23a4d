/* Each kernel, for each instruction set that this processor has, against whole-number arithmetic.
 */
#include "core/solver/search/reve-kernels.h"

#define N_ROUNDS 200
#define N_ROWS 8
#define MAX_RANGE 40

static const ReveKernels *kernels;
static GRand *dice;
static int weight;

static int
roll (int most)
{
  return g_rand_int_range (dice, 0, most + 1);
}

static void
fill (guint8 *bytes, gsize count, int most)
{
  for (gsize i = 0; i < count; i++)
    bytes[i] = roll (most);
}

static int
get_cost (const ReveMatrix *matrix, ReveCostRow row, gsize chunk, gsize lane)
{
  return row.extra + reve_matrix_get_floors (matrix, row.index)[chunk] +
         reve_matrix_get_heights (matrix, row.index, chunk)[lane];
}

/* The shapes of four and five pegs, with a part of a group, a whole one, or several. */
static ReveMatrix
make_matrix (int round)
{
  static const gsize shapes[][2] = { { 1, 64 }, { 32, 64 }, { 128, 64 }, { 9, 128 }, { 81, 128 } };
  static gint16 ranges[N_ROWS * 2 * REVE_MAX_CHUNKS];
  static guint8 heights[N_ROWS * REVE_MAX_WIDTH];
  const gsize *shape = shapes[round % G_N_ELEMENTS (shapes)];
  ReveMatrix matrix = { shape[0], (shape[0] + REVE_GROUP - 1) / REVE_GROUP * REVE_GROUP, shape[1],
                        ranges, heights };

  memset (ranges, 0, sizeof ranges);
  fill (heights, N_ROWS * shape[0] * shape[1], MAX_RANGE);
  for (gsize row = 0; row < N_ROWS; row++) {
    for (gsize chunk = 0; chunk < matrix.n_chunks; chunk++) {
      gint16 *floor = reve_matrix_get_floors (&matrix, row) + chunk;

      *floor = 500 + roll (60);
      floor[matrix.n_padded] = *floor + MAX_RANGE;
    }
  }

  return matrix;
}

static guint
pick_rows (ReveCostRow *rows)
{
  guint n_rows = roll (1) ? roll (4) : REVE_MAX_ROWS;

  for (guint i = 0; i < n_rows; i++)
    rows[i] = (ReveCostRow){ roll (N_ROWS - 1), 20000 + roll (50) };

  return n_rows;
}

static ReveSlope
make_slope (int n_disks)
{
  static ReveCounts counts;
  ReveSlope slope = { roll (100) - 50, .counts = &counts };

  weight = 1 + roll (REVE_MAX_WEIGHT - 1);
  slope.inverse = reve_weight_invert (weight);
  memset (&counts, 0, sizeof counts);
  for (int i = 0; i < n_disks * REVE_MAX_CHUNKS; i++)
    counts.on_stand[roll (2)][i % REVE_MAX_CHUNKS]++;

  slope.rest = roll (weight - 1);
  for (int stand = 0; stand < 3; stand++)
    slope.rises[stand] = roll (1) ? weight : roll (weight);

  return slope;
}

static int
climb (const ReveSlope *slope, gsize i)
{
  int sum = slope->rest;

  for (int stand = 0; stand < 3; stand++)
    sum += slope->rises[stand] * slope->counts->on_stand[stand][i];

  return sum / weight;
}

static void
check_lower (int round)
{
  ReveMatrix matrix = make_matrix (round);
  ReveCostRow rows[REVE_MAX_ROWS];
  guint n_rows = pick_rows (rows);
  ReveVector vector = { 0 };

  for (gsize chunk = 0; chunk < matrix.n_chunks; chunk++)
    vector.tops[chunk] = vector.ceilings[chunk] = roll (2) ? 20500 + roll (200) : 0;

  kernels->lower (&vector, &matrix, rows, n_rows);
  for (gsize chunk = 0; chunk < matrix.n_chunks; chunk++) {
    int ceiling = 0;

    for (gsize lane = 0; lane < matrix.width; lane++) {
      int least = vector.tops[chunk];

      for (guint i = 0; i < n_rows; i++)
        least = MIN (least, get_cost (&matrix, rows[i], chunk, lane));
      g_assert_cmpint (vector.tops[chunk] - vector.depths[chunk * matrix.width + lane], ==, least);
      ceiling = MAX (ceiling, least);
    }
    g_assert_cmpint (vector.ceilings[chunk], ==, ceiling);
  }
}

static void
check_narrow (int round)
{
  ReveMatrix matrix = make_matrix (round);
  ReveSlope slope = make_slope (8);
  ReveCostRow rows[REVE_MAX_ROWS];
  guint n_rows = pick_rows (rows);
  gint16 before[2][REVE_MAX_CHUNKS] = { 0 };
  gint16 after[2][REVE_MAX_CHUNKS];
  guint64 expected = 0;

  for (gsize i = 0; i < 2 * matrix.n_chunks; i++)
    before[i % 2][i / 2] = roll (20) ? 20480 + roll (60) : G_MAXINT16;
  memcpy (after, before, sizeof after);

  guint64 useful = kernels->narrow (after[0], after[1], &slope, &matrix, rows, n_rows);

  for (gsize chunk = 0; chunk < matrix.n_chunks; chunk++) {
    int ceiling = before[0][chunk];
    int due = before[1][chunk];

    for (guint i = 0; i < n_rows; i++) {
      int floor = rows[i].extra + reve_matrix_get_floors (&matrix, rows[i].index)[chunk];

      ceiling = MIN (ceiling, floor + MAX_RANGE);
      if (floor < before[0][chunk])
        due = MIN (due, floor + slope.base + climb (&slope, chunk));
      expected |= (guint64) (floor < before[0][chunk] && floor <= after[0][chunk]) << i;
    }
    g_assert_cmpint (after[0][chunk], ==, ceiling);
    g_assert_cmpint (after[1][chunk], ==, due);
  }
  g_assert_cmphex (useful, ==, expected);
}

static void
check_admit_and_find_gain (int round)
{
  gsize width = round % 2 ? REVE_LINE : REVE_MAX_LANES;
  ReveSlope slope = make_slope (6);
  int most = round % 3 ? roll (REVE_MAX_SPREAD + 2) : roll (1);
  int least_urgency = 1 + roll (most + REVE_MAX_BONUS);
  guint8 offers[REVE_MAX_LANES];
  guint8 held[REVE_MAX_LANES];
  guint8 admitted[REVE_MAX_LANES];
  guint8 bonuses[REVE_MAX_LANES];
  int of_offers = 0;
  int of_gains = 0;

  fill (offers, width, most);
  fill (held, width, REVE_MAX_SPREAD);

  int urgency = kernels->admit (admitted, bonuses, offers, &slope, least_urgency, width);

  for (gsize lane = 0; lane < width; lane++) {
    int own = offers[lane] + REVE_MAX_BONUS - climb (&slope, lane);

    g_assert_cmpint (offers[lane] + bonuses[lane], ==, own);
    g_assert_cmpint (admitted[lane], ==, own >= least_urgency ? offers[lane] : 0);
    of_offers = MAX (of_offers, offers[lane] > 0 ? own : 0);
    of_gains = MAX (of_gains, offers[lane] > held[lane] ? own : 0);
  }
  g_assert_cmpint (urgency, ==, of_offers);
  g_assert_cmpint (kernels->find_gain (offers, held, bonuses, width), ==, of_gains);
}

/* The lanes lie on a line here, so the cost from one to another is how far they are apart. */
static void
check_take (int round)
{
  static guint8 costs[REVE_MAX_LANES * REVE_MAX_LANES];
  static const gsize counts[] = { 1, 27, 64, 81 };
  gsize n_lanes = counts[round % G_N_ELEMENTS (counts)];
  ReveSquareOfChunk square = { costs, n_lanes, n_lanes > REVE_LINE ? REVE_MAX_LANES : REVE_LINE };
  int least_depth = 1 + roll (20);
  guint8 offers[REVE_MAX_LANES];
  guint8 held[REVE_MAX_LANES];
  guint8 expected[REVE_MAX_LANES];
  ReveLanes taken;
  guint count = 0;
  int left = 0;

  fill (offers, n_lanes, 20);
  fill (held, n_lanes, 20);
  memset (offers + n_lanes, offers[0], square.width - n_lanes);
  memset (held + n_lanes, held[0], square.width - n_lanes);
  memcpy (expected, held, square.width);
  for (gsize from = 0; from < n_lanes; from++)
    for (gsize to = 0; to < square.width; to++)
      costs[from * square.width + to] = ABS ((int) from - (int) (to < n_lanes ? to : 0));

  int deepest_left = kernels->take (offers, held, &square, least_depth, &taken);

  for (int depth = 20; depth > 0; depth--) {
    for (gsize lane = 0; lane < n_lanes; lane++) {
      if (offers[lane] != depth || expected[lane] >= depth)
        continue;

      if (depth < least_depth) {
        left = MAX (left, depth);
        continue;
      }

      g_assert_cmpuint (taken.each[count++], ==, lane);
      for (gsize to = 0; to < square.width; to++)
        expected[to] = MAX (expected[to], depth - costs[lane * square.width + to]);
    }
  }
  g_assert_cmpuint (taken.count, ==, count);
  g_assert_cmpint (deepest_left, ==, left);
  g_assert_cmpmem (held, square.width, expected, square.width);
}

static void
check_relax (int round)
{
  gsize count = REVE_LINE + roll (3 * REVE_LINE);
  int extra = round % 2 ? 1 : roll (REVE_NO_COST);
  guint8 offers[4 * REVE_LINE];
  guint8 held[4 * REVE_LINE];
  guint8 expected[4 * REVE_LINE];

  fill (offers, sizeof offers, REVE_NO_COST);
  fill (held, sizeof held, roll (REVE_NO_COST));
  for (gsize i = 0; i < sizeof held; i++)
    expected[i] = i < count ? MIN (held[i], offers[i] + extra) : held[i];

  gboolean should_fall = memcmp (held, expected, sizeof held) != 0;

  g_assert_cmpint (kernels->relax (held, offers, extra, count), ==, should_fall);
  g_assert_cmpmem (held, sizeof held, expected, sizeof expected);
}

typedef struct {
  const char *name;
  void (*check) (int round);
} Case;

static void
test_case (gconstpointer data)
{
  for (int kind = 0; kind < REVE_N_KERNELS; kind++) {
    g_rand_set_seed (dice, 1);
    kernels = reve_kernels_get (kind);
    for (int round = 0; kernels && round < N_ROUNDS; round++)
      ((const Case *) data)->check (round);
  }
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "/kernels/lower-gives-the-least-of-the-rows", check_lower },
    { "/kernels/narrow-finds-the-rows-that-matter", check_narrow },
    { "/kernels/urgency-is-depth-less-heuristic", check_admit_and_find_gain },
    { "/kernels/take-goes-deepest-first", check_take },
    { "/kernels/relax-stops-at-no-cost", check_relax },
  };
  g_autoptr (GRand) rand = g_rand_new ();

  g_test_init (&argc, &argv, NULL);
  dice = rand;
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].name, &cases[i], test_case);

  return g_test_run ();
}
