#include "core/generate/reve-day.h"
#include "core/generate/reve-levels.h"
#include "core/generate/reve-origin-words.h"
#include "core/generate/test-measure.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"
#include "core/solver/reve-solver.h"
#include "support/test-plain.h"

#define MOST_PLAIN_POSITIONS 400000
#define N_RELEASED 120

static gboolean
is_small (const ReveLevel *level)
{
  return reve_count_positions (level->puzzle.goal.n_pegs, level->puzzle.goal.n_disks) <=
         MOST_PLAIN_POSITIONS;
}

static void
test_pars (void)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  guint n_levels = 0;
  const ReveLevel *levels = reve_levels_get_all (&n_levels);

  g_assert_cmpuint (n_levels, >=, 100);
  for (const ReveLevel *level = levels; level < levels + n_levels; level++) {
    ReveQuestion question = { level->puzzle, { .seconds = 3600, .bytes = 512 << 20 } };
    g_auto (ReveAnswer) answer = reve_solver_solve (solver, &question, NULL, NULL, NULL);

    plain_assert_route_solves (answer.route, &level->puzzle);
    g_assert_cmpuint (reve_route_get_length (answer.route), ==, level->par);
    g_assert_cmpuint (answer.lower_bound, ==, level->par);
    g_assert_true (reve_game_check_size (level->puzzle.goal.n_pegs, level->puzzle.goal.n_disks,
                                         level->puzzle.rules, NULL));
  }
}

/* The levels that are too large for a plain search come last, and rise in par. */
static void
test_chapters_rise (void)
{
  guint n_levels = 0;
  const ReveLevel *levels = reve_levels_get_all (&n_levels);
  double bits_before = 0;

  for (const ReveLevel *level = levels; level < levels + n_levels; level++) {
    gboolean is_first = level == levels || level->id != level[-1].id + 1;

    if (is_first)
      g_assert_cmpuint (level->id, ==,
                        level == levels ? 101 : reve_level_get_chapter (level - 1) * 100 + 101);

    if (is_small (level)) {
      TestMeasure measure = test_measure (&level->puzzle);

      g_assert_cmpuint (measure.par, ==, level->par);
      if (is_first)
        g_assert_cmpfloat (measure.bits, <, 2);
      else
        g_assert_cmpfloat (measure.bits, >=, bits_before);
      bits_before = measure.bits;
    } else {
      g_assert_false (is_first);
      g_assert_cmpuint (level->par, >, level[-1].par);
    }
  }

  g_assert_cmpint (reve_level_get_chapter (&levels[n_levels - 1]), ==, REVE_N_CHAPTERS);
}

static void
test_all_differ (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_levels = 0;
  const ReveLevel *levels = reve_levels_get_all (&n_levels);

  for (guint i = 0; i < n_levels; i++)
    if (!g_hash_table_add (seen, test_name_likeness (&levels[i].puzzle)))
      g_test_fail_printf ("Level %u is like an earlier one", levels[i].id);

  /* The comparison must see through a mirror, and through settled disks. */
  RevePuzzle mirrored = plain_puzzle ("3///2,1:3,2,1///@row");

  g_assert_false (g_hash_table_add (seen, test_name_likeness (&mirrored)));
}

/* Players' stars go by these numbers: if this fails, mend the data, never the checksum. */
static void
test_released_levels (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < N_RELEASED; i++) {
    const ReveLevel *level = reve_level_find ((i / 12 + 1) * 100 + i % 12 + 1);
    g_autofree char *puzzle = reve_puzzle_to_string (&level->puzzle);

    g_string_append_printf (text, "%s\n", puzzle);
  }

  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);

  g_assert_cmpstr (checksum, ==,
                   "b58c3608df13b9a4404357e7b41126f119105a64e93f421a851d2e2c240404ba");
}

static void
test_dudeneys (void)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (const ReveLevel *level = reve_level_find (101); level; level = reve_level_get_next (level))
    if (reve_level_is_dudeneys (level))
      g_string_append_printf (found, "%d:%u ", level->puzzle.goal.n_disks, level->par);

  g_assert_cmpstr (found->str, ==, "8:33 10:49 21:321 ");
}

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (reve_level_parse (text, &error));
  g_assert_error (error, REVE_ERROR, REVE_ERROR_INVALID);
  g_assert_nonnull (strstr (error->message, message));
}

static void
test_numbers (void)
{
  g_assert_cmpuint (reve_level_parse (" 3,6 ", NULL)->id, ==, 306);
  g_assert_cmpuint (reve_level_parse ("3.10", NULL)->id, ==, 310);
  assert_refused ("3.13", "from 3.1 to 3.12");
  assert_refused ("12.1", "from 1.1 to 11.12");
  assert_refused ("3", "as in 3.6");
  assert_refused ("3.", "as in 3.6");
}

static void
test_words (void)
{
  guint32 day = 0;

  g_assert_true (reve_day_parse ("2001-01-05", &day, NULL));

  g_autofree char *name = reve_name_origin ((ReveOrigin){ REVE_ORIGIN_DAILY, day });

  g_assert_cmpstr (name, ==, "Puzzle of 5 January 2001");
  g_assert_cmpstr (reve_describe_level (reve_level_find (510)), ==, "Swap the two stacks.");
  g_assert_cmpstr (reve_describe_level (reve_level_find (511)), ==, reve_describe_chapter (5));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/levels/every-par-is-proven", test_pars);
  g_test_add_func ("/levels/chapters-begin-easy-and-rise", test_chapters_rise);
  g_test_add_func ("/levels/differ-under-mirroring-and-renaming", test_all_differ);
  g_test_add_func ("/levels/released-ones-never-change", test_released_levels);
  g_test_add_func ("/levels/include-dudeneys-three", test_dudeneys);
  g_test_add_func ("/levels/are-found-by-number", test_numbers);
  g_test_add_func ("/levels/have-words", test_words);
  return g_test_run ();
}
