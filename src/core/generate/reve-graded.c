/* People share seeds and days, so nothing here that bears on a result may ever change: not a
 * constant, not a row of a table, and not the order in which numbers are drawn.
 */
#include "config.h"

#include "core/generate/reve-graded.h"

#include <glib/gi18n.h>

#include "core/generate/reve-day.h"
#include "core/generate/reve-dice.h"
#include "core/generate/reve-fingerprint.h"
#include "core/puzzle/reve-error.h"

#define WEEKS_IN_TEN_YEARS 523 /* rounded up */

/* A prime, so that steps of this size visit every position once. */
#define STRIDE 7919

/* A goal is given up after this many of its starts have been rated in vain. */
#define MOST_RATED 100

/* Nothing is known beforehand about a list of moves, so all small sizes are tried, with a longer
 * par. */
#define MOST_LISTED_POSITIONS 50000
#define LISTED_PAR_FACTOR 3
#define MOST_LISTED_GOALS 300

/* From least_bits of difficulty up to, but not including, most_bits. */
typedef struct {
  int least_bits;
  int most_bits;
} Band;

/* Par has limits too, so that a grade is hard for its foresight and not for its length. */
typedef struct {
  Band band;
  guint least_par;
  guint most_par;
} Demands;

static const Demands demands_of_grades[REVE_N_GRADES] = {
  [REVE_GRADE_EASY] = { { 1, 5 }, 5, 9 },
  [REVE_GRADE_MEDIUM] = { { 6, 11 }, 7, 15 },
  [REVE_GRADE_HARD] = { { 12, 18 }, 11, 22 },
  [REVE_GRADE_EXPERT] = { { 20, 30 }, 16, 32 },
};

static const struct {
  ReveGrade grade;
  Band band;
} weekdays[REVE_DAYS_IN_A_WEEK] = {
  { REVE_GRADE_EASY, { 2, 5 } },     { REVE_GRADE_MEDIUM, { 6, 9 } },
  { REVE_GRADE_MEDIUM, { 9, 11 } },  { REVE_GRADE_HARD, { 12, 15 } },
  { REVE_GRADE_HARD, { 15, 18 } },   { REVE_GRADE_EXPERT, { 20, 23 } },
  { REVE_GRADE_EXPERT, { 23, 30 } },
};

typedef struct {
  ReveRulesKind rules;
  int n_pegs;
  int n_disks;
  int share; /* of the grade's mix; one of 0 serves only when its rules are asked for */
} Recipe;

#define N_RECIPES 9
#define FREE REVE_RULES_KIND_FREE
#define ROW REVE_RULES_KIND_ROW
#define CYCLE REVE_RULES_KIND_CYCLE
#define STAR REVE_RULES_KIND_STAR

/* clang-format off */
static const Recipe recipes[REVE_N_GRADES][N_RECIPES] = {
  [REVE_GRADE_EASY] = {
    { FREE, 3, 4, 2 }, { FREE, 4, 4, 4 }, { FREE, 4, 5, 6 }, { FREE, 5, 5, 1 },
    { ROW, 4, 3, 1 }, { ROW, 4, 4, 0 }, { CYCLE, 4, 3, 0 }, { CYCLE, 4, 4, 0 }, { STAR, 4, 4, 0 } },
  [REVE_GRADE_MEDIUM] = {
    { FREE, 4, 5, 4 }, { FREE, 4, 6, 6 }, { FREE, 5, 6, 1 },
    { ROW, 4, 3, 1 }, { ROW, 4, 4, 2 }, { CYCLE, 4, 3, 1 }, { CYCLE, 4, 4, 1 },
    { STAR, 4, 4, 2 }, { STAR, 4, 5, 0 } },
  [REVE_GRADE_HARD] = {
    { FREE, 4, 6, 4 }, { FREE, 4, 7, 4 }, { FREE, 5, 6, 1 },
    { ROW, 4, 4, 2 }, { ROW, 4, 5, 1 }, { CYCLE, 4, 4, 2 }, { CYCLE, 4, 5, 1 },
    { STAR, 4, 4, 1 }, { STAR, 4, 5, 2 } },
  [REVE_GRADE_EXPERT] = {
    { FREE, 4, 7, 8 }, { STAR, 5, 5, 0 },
    { ROW, 4, 5, 2 }, { ROW, 5, 5, 1 }, { CYCLE, 4, 4, 1 }, { CYCLE, 4, 5, 2 },
    { STAR, 4, 5, 1 }, { STAR, 4, 6, 1 }, { STAR, 5, 6, 1 } },
};
/* clang-format on */

typedef struct {
  ReveDice dice;
  Demands demands;

  /* Fingerprints are dealt into so many lots, and the puzzle must come from the one named. */
  guint n_lots;
  guint lot;

  ReveRaterCache *cache; /* or NULL */
} Hunt;

static gboolean
band_holds (Band band, ReveChance chance)
{
  return chance <= REVE_CERTAIN >> band.least_bits && chance > REVE_CERTAIN >> band.most_bits;
}

/* Two in three are a tower on the last peg, until the tower of that size has been tried in vain. */
static RevePosition
roll_goal (ReveDice *dice, int n_pegs, int n_disks, gboolean *has_had_tower)
{
  int n_positions = (int) reve_count_positions (n_pegs, n_disks);

  if (*has_had_tower || reve_dice_roll (dice, 3) == 0)
    return reve_position_from_index (n_pegs, n_disks, reve_dice_roll (dice, n_positions));

  *has_had_tower = TRUE;
  return reve_position_tower (n_pegs, n_disks, n_pegs - 1);
}

/* Goes through the starts for a goal, from a random one. */
static gboolean
try_goal (Hunt *hunt, RevePosition goal, ReveRules rules, ReveGraded *found)
{
  int n_pegs = goal.n_pegs;
  int n_disks = goal.n_disks;
  RevePuzzle puzzle = { goal, goal, rules };
  ReveRater *kept = hunt->cache ? reve_rater_cache_get (hunt->cache, &puzzle) : NULL;
  g_autoptr (ReveRater) own = kept ? NULL : reve_rater_new (&puzzle);
  ReveRater *rater = kept ? kept : own;
  int n_positions = (int) reve_count_positions (n_pegs, n_disks);
  int index = reve_dice_roll (&hunt->dice, n_positions);

  for (int n_seen = 0, n_rated = 0; n_seen < n_positions && n_rated < MOST_RATED; n_seen++) {
    guint par;

    index = (index + STRIDE) % n_positions;
    puzzle.start = reve_position_from_index (n_pegs, n_disks, index);
    par = reve_rater_get_par (rater, &puzzle.start);
    if (par < hunt->demands.least_par || par > hunt->demands.most_par ||
        reve_find_largest_astray (&puzzle.start, &goal) != n_disks - 1 ||
        (hunt->n_lots > 1 && reve_fingerprint (&puzzle) % hunt->n_lots != hunt->lot))
      continue;

    n_rated++;
    if (band_holds (hunt->demands.band, reve_rater_get_chance (rater, &puzzle.start))) {
      *found = (ReveGraded){ puzzle, par };
      return TRUE;
    }
  }

  return FALSE;
}

static int
get_share (const Recipe *recipe, const ReveRules *rules)
{
  if (!rules)
    return recipe->share;

  return recipe->rules == rules->kind ? MAX (recipe->share, 1) : 0;
}

/* Rules of NULL leave them open. */
static ReveGraded
hunt_by_recipe (Hunt *hunt, ReveGrade grade, const ReveRules *rules)
{
  gboolean has_had_tower[N_RECIPES] = { 0 };
  int n_shares = 0;
  ReveGraded found;

  for (int i = 0; i < N_RECIPES; i++)
    n_shares += get_share (&recipes[grade][i], rules);

  for (;;) {
    const Recipe *recipe = recipes[grade];
    int share = reve_dice_roll (&hunt->dice, n_shares);

    for (; share >= get_share (recipe, rules); recipe++)
      share -= get_share (recipe, rules);

    RevePosition goal = roll_goal (&hunt->dice, recipe->n_pegs, recipe->n_disks,
                                   &has_had_tower[recipe - recipes[grade]]);

    if (try_goal (hunt, goal, (ReveRules){ recipe->rules }, &found))
      return found;
  }
}

static gboolean
hunt_under_list (Hunt *hunt, ReveRules rules, int n_pegs, ReveGraded *found)
{
  gboolean has_had_tower[REVE_MAX_DISKS] = { 0 };
  int most_disks = 2;

  while (reve_count_positions (n_pegs, most_disks + 1) <= MOST_LISTED_POSITIONS)
    most_disks++;

  hunt->demands.most_par *= LISTED_PAR_FACTOR;
  for (int n_goals = 0; n_goals < MOST_LISTED_GOALS; n_goals++) {
    int n_disks = 2 + reve_dice_roll (&hunt->dice, most_disks - 1);

    if (try_goal (hunt, roll_goal (&hunt->dice, n_pegs, n_disks, &has_had_tower[n_disks]), rules,
                  found))
      return TRUE;
  }

  return FALSE;
}

gboolean
reve_quick_game_draw (ReveGrade grade,
                      const ReveRules *rules,
                      guint32 seed,
                      ReveRaterCache *cache,
                      ReveGraded *graded,
                      GError **error)
{
  Hunt hunt = { reve_dice_for (REVE_DICE_QUICK_GAME, grade, seed), demands_of_grades[grade], 1,
                .cache = cache };

  if (rules == NULL || rules->kind != REVE_RULES_KIND_LIST) {
    *graded = hunt_by_recipe (&hunt, grade, rules);
    return TRUE;
  }

  ReveRules list = *rules;
  int n_pegs = MAX (reve_rules_count_pegs (list), REVE_MIN_PEGS);

  return reve_rules_fit (&list, n_pegs, error) &&
         (hunt_under_list (&hunt, list, n_pegs, graded) ||
          reve_refuse (error, _ ("No small puzzle under these rules has that difficulty. Choose "
                                 "another difficulty or other rules")));
}

ReveGraded
reve_quick_game (ReveGrade grade, guint32 seed)
{
  ReveGraded graded;

  reve_quick_game_draw (grade, NULL, seed, NULL, &graded, NULL);
  return graded;
}

gboolean
reve_quick_game_under (ReveGrade grade,
                       ReveRules rules,
                       guint32 seed,
                       ReveGraded *graded,
                       GError **error)
{
  return reve_quick_game_draw (grade, &rules, seed, NULL, graded, error);
}

ReveGrade
reve_daily_get_grade (guint32 day)
{
  return weekdays[reve_day_get_weekday (day)].grade;
}

/* No day needs to know of any other. Two weekdays never share a band, and two weeks within ten
 * years never share a lot. */
ReveGraded
reve_daily_puzzle (guint32 day)
{
  ReveGrade grade = reve_daily_get_grade (day);
  Hunt hunt = { reve_dice_for (REVE_DICE_DAILY, 0, day), demands_of_grades[grade],
                WEEKS_IN_TEN_YEARS, (day - 1) / REVE_DAYS_IN_A_WEEK % WEEKS_IN_TEN_YEARS };

  hunt.demands.band = weekdays[reve_day_get_weekday (day)].band;
  return hunt_by_recipe (&hunt, grade, NULL);
}
