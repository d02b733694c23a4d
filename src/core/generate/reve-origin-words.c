#include "config.h"

#include "core/generate/reve-origin-words.h"

#include <glib/gi18n.h>

#include "core/generate/reve-day.h"
#include "core/generate/reve-grade.h"
#include "core/puzzle/reve-words.h"

static const struct {
  const char *title;
  const char *idea;
} chapters[REVE_N_CHAPTERS] = {
  { N_ ("First Steps"), N_ ("Bring every disk to the flag, never onto a smaller one.") },
  { N_ ("The Fourth Peg"), N_ ("Park the small disks, and the large ones have room.") },
  { N_ ("Scrambles"), N_ ("Start from the largest disk, and think backwards.") },
  { N_ ("In a Row"), N_ ("A disk goes only to the peg next door.") },
  { N_ ("Patterns"), N_ ("The goal is not a tower: every disk has a place of its own.") },
  { N_ ("Roundabout"), N_ ("One way only: to the right, and from the last peg to the first.") },
  { N_ ("The Hub"), N_ ("Every move goes to or from peg 2.") },
  { N_ ("Detours"), N_ ("Bringing the largest disk home as early as you can is a mistake.") },
  { N_ ("Five Pegs"), N_ ("More room, and more ways to waste it.") },
  { N_ ("The Reve’s Challenges"), N_ ("Dudeney’s three stacks, and what lies beyond them.") },
  { N_ ("The Split"), N_ ("The tempting split is often the wrong one.") },
};

#define MOST_LEVELS_PER_TIP 4

static const struct {
  guint32 ids[MOST_LEVELS_PER_TIP];
  const char *line;
} tips[] = {
  { { 101 }, N_ ("Drag the disk to the peg with the flag.") },
  { { 102 }, N_ ("The large disk has to get there first.") },
  { { 103 }, N_ ("No disk may lie on a smaller one. Use the middle peg.") },
  { { 105 }, N_ ("The small disk is in the way. It has to leave the flag.") },
  { { 104 }, N_ ("Move disk 3. Then carry the other two at once, if you have won level 1.3.") },
  { { 107 }, N_ ("Carry two disks to the middle, move the largest, and carry the two on top.") },
  { { 108, 109 }, N_ ("Pile three disks up out of the way. Then carry them home in one go.") },
  { { 110 }, N_ ("You know how to move three disks. Carry them twice.") },
  { { 111, 112 }, N_ ("Build a stack of four where it is out of the way, and then carry it.") },
  { { 201, 202 }, N_ ("Give each small disk a peg of its own.") },
  { { 203, 206 }, N_ ("A pair of disks can be carried, as long as it has a spare peg.") },
  { { 204 }, N_ ("Carry two disks to one peg, and leave them there until the end.") },
  { { 207, 211, 212 },
    N_ ("How many disks should you carry aside? Lift a stack to see its cost.") },
  { { 208, 209, 210 }, N_ ("The disks lie in blocks. Which can you carry, and in what order?") },
  { { 302, 303 }, N_ ("Which pegs must be clear before the largest disk can move?") },
  { { 501, 502 }, N_ ("Make the board match the picture.") },
  { { 505, 510 }, N_ ("Swap the two stacks.") },
  { { 506, 509 }, N_ ("Sort the disks into odd and even.") },
  { { 801 }, N_ ("To swap two disks, one has to step aside.") },
  { { 802, 805 }, N_ ("The largest disk may have to move twice.") },
  { { 1001, 1002, 1003, 1004 },
    N_ ("Halfway through Dudeney’s method: now carry the piles home.") },
  { { 1005 },
    N_ ("At a wayside tavern, the Reve set eight cheeses on a stool, and promised a drink for the "
        "fewest moves. Carry them in piles.") },
  { { 1006, 1007 },
    N_ ("Sort the cheeses into piles that you can carry. A pile may skip sizes, such as 7, 6 and "
        "4.") },
  { { 1008 },
    N_ ("To keep the pilgrims busy on the road, he made it ten. Begin by carrying a stack that you "
        "have solved.") },
  { { 1009, 1010 }, N_ ("Carry one pile aside, let the rest cross, and carry the pile on top.") },
  { { 1011 }, N_ ("This lies one move farther from the goal than the full stack.") },
  { { 1012 },
    N_ (
      "Last he asked for 21. Dudeney’s answer of 1907 was proved best in 2014. Carry the piles.") },
  { { 1101 }, N_ ("To warm up, bring the three blocks home in three gestures.") },
  { { 1102, 1103, 1106 },
    N_ ("The large block could cross as it is. Would it be cheaper to break it?") },
  { { 1104 }, N_ ("Up to eight disks, parking half of them works. Does it for nine?") },
  { { 1105, 1108, 1109 },
    N_ ("A block is in the way. Decide what should lie under it before you carry it.") },
  { { 1107 }, N_ ("With five pegs, the rest crosses on four. That changes the best split.") },
  { { 1110, 1111 },
    N_ ("Too tall to try out. Work out the split, and build on the stacks that you know.") },
  { { 1112 },
    N_ ("On three pegs, the monks of the legend need billions of years. You have a fourth.") },
};

const char *
reve_name_chapter (int chapter)
{
  g_return_val_if_fail (chapter >= 1 && chapter <= REVE_N_CHAPTERS, "");

  return _ (chapters[chapter - 1].title);
}

const char *
reve_describe_chapter (int chapter)
{
  g_return_val_if_fail (chapter >= 1 && chapter <= REVE_N_CHAPTERS, "");

  return _ (chapters[chapter - 1].idea);
}

char *
reve_caption_level (const ReveLevel *level)
{
  int n_disks = level->puzzle.start.n_disks;

  if (!reve_level_has_cheeses (level))
    return NULL;
  if (!reve_level_is_dudeneys (level))
    return g_strdup_printf (ngettext ("%d cheese", "%d cheeses", n_disks), n_disks);

  /* Translators: one of the three puzzles that Henry Dudeney set, with 8, 10 or 21 cheeses. There
   * is room for about 16 letters. */
  return g_strdup_printf (_ ("Dudeney’s %d"), n_disks);
}

char *
reve_summarize_level (const ReveLevel *level)
{
  int n_disks = level->puzzle.start.n_disks;

  /* Translators: par is the fewest moves that solve a puzzle. There are 3 to 5 pegs. */
  return g_strdup_printf (
    ngettext ("%d disk on %d pegs, par %u", "%d disks on %d pegs, par %u", n_disks), n_disks,
    level->puzzle.start.n_pegs, level->par);
}

char *
reve_name_day (guint32 day)
{
  /* Translators: "5 January 2027", in the codes of g_date_time_format().
   * xgettext:no-c-format */
  return reve_day_format (day, _ ("%-d %B %Y"));
}

static char *
name_level (guint32 id)
{
  g_autofree char *number = reve_level_id_to_string (id);

  /* Translators: %s is like "3.6". */
  return g_strdup_printf (_ ("Level %s"), number);
}

static char *
name_daily_puzzle (guint32 day)
{
  if (day == reve_day_today ())
    return g_strdup (_ ("Today’s Puzzle"));

  /* Translators: "Puzzle of 5 January 2027", in the codes of g_date_time_format().
   * xgettext:no-c-format */
  return reve_day_format (day, _ ("Puzzle of %-d %B %Y"));
}

char *
reve_name_origin (ReveOrigin origin)
{
  if (origin.kind == REVE_ORIGIN_LEVEL)
    return name_level (origin.id);
  if (origin.kind == REVE_ORIGIN_DAILY && reve_day_is_valid (origin.id))
    return name_daily_puzzle (origin.id);
  if (origin.kind == REVE_ORIGIN_QUICK && origin.id < REVE_N_GRADES)
    /* Translators: %s is a grade, such as "Hard". */
    return g_strdup_printf (_ ("Quick Game · %s"), reve_name_grade (origin.id));

  return NULL;
}

const char *
reve_describe_level (const ReveLevel *level)
{
  for (gsize i = 0; i < G_N_ELEMENTS (tips); i++)
    for (int j = 0; j < MOST_LEVELS_PER_TIP; j++)
      if (tips[i].ids[j] == level->id)
        return _ (tips[i].line);

  /* The idea of a chapter about one rule is that rule, and its first level shows which. */
  int chapter = reve_level_get_chapter (level);
  const ReveLevel *first = reve_levels_get_chapter (chapter, NULL);

  return reve_rules_are_free (first->puzzle.rules) ? reve_describe_chapter (chapter) : NULL;
}
