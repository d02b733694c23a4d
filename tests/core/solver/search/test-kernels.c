/* Every set of kernels that this processor runs, against what their header says, in plain ints. */
#include <string.h>

#include "core/solver/search/reve-kernels.h"

#define N_ROUNDS 300

typedef struct {
  gsize width;
  guint8 offers[REVE_MAX_WIDTH];
  guint8 held[REVE_MAX_WIDTH];
  guint8 heuristics[REVE_MAX_WIDTH];
} Vectors;

static int
saturate (int cost)
{
  return CLAMP (cost, 0, REVE_NO_COST);
}

/* Narrow ranges make ties common, and high ones make sums overflow. */
static void
fill (GRand *rand, guint8 *costs, int lowest, gsize width)
{
  for (gsize i = 0; i < width; i++)
    costs[i] = saturate (lowest + g_rand_int_range (rand, 0, 40));
}

static void
check_shift (const ReveKernels *kernels, const Vectors *v, GRand *rand)
{
  int change = g_rand_int_range (rand, -REVE_NO_COST, REVE_NO_COST + 1);
  gboolean reverse = g_rand_boolean (rand);
  guint8 copy[REVE_MAX_WIDTH];

  kernels->shift (copy, v->offers, change, reverse, v->width);
  for (gsize i = 0; i < v->width; i++)
    g_assert_cmpint (copy[reverse ? v->width - 1 - i : i], ==, saturate (v->offers[i] + change));
}

static void
check_admit (const ReveKernels *kernels, const Vectors *v)
{
  int max_priority = MIN (v->offers[0] + v->heuristics[0], REVE_NO_COST - 1);
  guint8 copy[REVE_MAX_WIDTH];

  kernels->admit (copy, v->offers, v->heuristics, max_priority, v->width);
  for (gsize i = 0; i < v->width; i++)
    g_assert_cmpint (copy[i], ==,
                     v->offers[i] + v->heuristics[i] > max_priority ? REVE_NO_COST : v->offers[i]);
}

static void
check_gains (const ReveKernels *kernels, const Vectors *v)
{
  guint16 listed[REVE_MAX_WIDTH];
  guint8 lowered[REVE_MAX_WIDTH];
  guint8 cost = MIN (v->offers[0], REVE_NO_COST - 1);
  guint n_listed = kernels->list_gains (v->offers, v->held, cost, listed, v->width);
  guint n_found = 0;
  int least = REVE_NO_COST;

  memcpy (lowered, v->held, v->width);
  int least_taken = kernels->take_gains (v->offers, lowered, v->heuristics, v->width);

  for (gsize i = 0; i < v->width; i++) {
    g_assert_cmpint (lowered[i], ==, MIN (v->offers[i], v->held[i]));
    if (v->offers[i] >= v->held[i])
      continue;

    least = MIN (least, v->offers[i] + v->heuristics[i]);
    if (v->offers[i] == cost)
      g_assert_cmpuint (listed[n_found++], ==, i);
  }

  g_assert_cmpuint (n_listed, ==, n_found);
  g_assert_cmpint (least_taken, ==, least);
  g_assert_cmpint (kernels->least_gain (v->offers, v->held, v->heuristics, v->width), ==, least);
}

typedef struct {
  guint count;
  ReveCostRow rows[REVE_MAX_ROWS];
  ReveRanges ranges[REVE_MAX_ROWS];
  guint8 costs[REVE_MAX_ROWS][REVE_MAX_WIDTH];
} Rows;

/* Each chunk has a level of its own, so that some lie wholly above the costs held. */
static Rows *
make_rows (GRand *rand, const Vectors *v)
{
  Rows *self = g_new (Rows, 1);

  self->count = g_rand_int_range (rand, 0, g_rand_boolean (rand) ? 4 : REVE_MAX_ROWS + 1);
  for (guint row = 0; row < self->count; row++) {
    for (gsize first = 0; first < v->width; first += REVE_CHUNK_WIDTH)
      fill (rand, self->costs[row] + first, g_rand_int_range (rand, 0, 120),
            MIN (v->width, REVE_CHUNK_WIDTH));
    reve_ranges_find (&self->ranges[row], self->costs[row], v->width);
    self->rows[row] =
      (ReveCostRow){ self->costs[row], &self->ranges[row], v->offers[row % v->width] };
  }

  return self;
}

static void
check_ranges (const Vectors *v)
{
  ReveRanges ranges;

  reve_ranges_find (&ranges, v->held, v->width);
  for (gsize first = 0; first < v->width; first += REVE_CHUNK_WIDTH) {
    int floor = REVE_NO_COST;
    int ceiling = 0;

    for (gsize i = first; i < MIN (first + REVE_CHUNK_WIDTH, v->width); i++) {
      floor = MIN (floor, v->held[i]);
      ceiling = MAX (ceiling, v->held[i]);
    }
    g_assert_cmpint (ranges.floors[first / REVE_CHUNK_WIDTH], ==, floor);
    g_assert_cmpint (ranges.ceilings[first / REVE_CHUNK_WIDTH], ==, ceiling);
  }
}

static void
check_relax (const ReveKernels *kernels, const Vectors *v, const Rows *rows, GRand *rand)
{
  ReveVector lowered = { 0 };
  ReveRanges before, after;

  reve_ranges_find (&before, v->held, v->width);
  for (gsize chunk = 0; chunk * REVE_CHUNK_WIDTH < v->width; chunk++)
    lowered.ceilings[chunk] = before.ceilings[chunk] *= g_rand_int_range (rand, 0, 4) > 0;

  memcpy (lowered.costs, v->held, v->width);
  kernels->relax (&lowered, rows->rows, rows->count, v->width);
  reve_ranges_find (&after, lowered.costs, v->width);

  for (gsize i = 0; i < v->width; i++) {
    gsize chunk = i / REVE_CHUNK_WIDTH;
    gboolean is_wanted = before.ceilings[chunk] > 0;
    int least = v->held[i];

    for (guint row = 0; is_wanted && row < rows->count; row++)
      least = MIN (least, rows->costs[row][i] + rows->rows[row].extra);
    g_assert_cmpint (lowered.costs[i], ==, least);
    g_assert_cmpint (lowered.ceilings[chunk], ==, is_wanted ? after.ceilings[chunk] : 0);
  }
}

static void
check_narrow (const ReveKernels *kernels, const Vectors *v, const Rows *rows)
{
  ReveRanges expected, narrowed;
  guint32 useful = 0;

  reve_ranges_find (&expected, v->held, v->width);
  memset (expected.floors, REVE_NO_COST, sizeof expected.floors);
  narrowed = expected;

  for (guint row = 0; row < rows->count; row++) {
    for (gsize chunk = 0; chunk * REVE_CHUNK_WIDTH < v->width; chunk++) {
      int floor = rows->ranges[row].floors[chunk] + rows->rows[row].extra;
      int ceiling = rows->ranges[row].ceilings[chunk] + rows->rows[row].extra;

      if (floor < expected.ceilings[chunk]) {
        useful |= 1U << row;
        expected.floors[chunk] = MIN (expected.floors[chunk], floor);
        expected.ceilings[chunk] = MIN (expected.ceilings[chunk], ceiling);
      }
    }
  }

  g_assert_cmphex (kernels->narrow (&narrowed, rows->rows, rows->count, v->width), ==, useful);
  g_assert_cmpmem (&narrowed, sizeof narrowed, &expected, sizeof expected);
}

static void
test_kernels (gconstpointer data)
{
  ReveKernelsKind kind = GPOINTER_TO_INT (data);
  const ReveKernels *kernels = reve_kernels_get (kind);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  if (kernels == NULL) {
    g_test_skip ("This processor lacks the instructions");
    return;
  }

  for (int round = 0; round < N_ROUNDS; round++) {
    int lowest = g_rand_int_range (rand, 0, REVE_NO_COST);
    Vectors v = { 1U << g_rand_int_range (rand, kind == REVE_KERNELS_PORTABLE ? 0 : 6, 13) };

    fill (rand, v.offers, lowest, v.width);
    fill (rand, v.held, lowest + g_rand_int_range (rand, -45, 45), v.width);
    fill (rand, v.heuristics, 0, v.width);
    check_shift (kernels, &v, rand);
    check_admit (kernels, &v);
    check_gains (kernels, &v);
    check_ranges (&v);

    g_autofree Rows *rows = make_rows (rand, &v);

    check_relax (kernels, &v, rows, rand);
    check_narrow (kernels, &v, rows);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/kernels/portable", GINT_TO_POINTER (REVE_KERNELS_PORTABLE), test_kernels);
  g_test_add_data_func ("/kernels/avx2", GINT_TO_POINTER (REVE_KERNELS_AVX2), test_kernels);
  g_test_add_data_func ("/kernels/avx512", GINT_TO_POINTER (REVE_KERNELS_AVX512), test_kernels);

  return g_test_run ();
}
