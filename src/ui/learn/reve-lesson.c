#include "config.h"

#include "ui/learn/reve-lesson.h"

#include <glib/gi18n.h>

#include "core/learn/reve-table.h"
#include "core/puzzle/reve-words.h"
#include "ui/learn/reve-doubling-figure.h"
#include "ui/learn/reve-exercise-figure.h"
#include "ui/learn/reve-map-figure.h"
#include "ui/learn/reve-plan-figure.h"
#include "ui/learn/reve-race-figure.h"
#include "ui/learn/reve-split-figure.h"
#include "ui/learn/reve-story.h"
#include "ui/learn/reve-table-figure.h"
#include "ui/learn/reve-trace-figure.h"

static void
write_plan (ReveSection *section, ReveGame *game)
{
  reve_section_add_prose (
    section, _ ("Move the whole stack from peg A to peg C. Take one disk at a time, always from "
                "the top, and never put a disk on a smaller one."));
  reve_section_add_prose (
    section, _ ("Think of the <b>largest disk</b>. It can go to C only when nothing lies on it and "
                "C is empty, so at that moment every other disk must be on B. That forces the "
                "plan:"));
  reve_section_add_figure (section, g_object_new (REVE_TYPE_PLAN_FIGURE, NULL));
}

static void
write_base_case (ReveSection *section, ReveGame *game)
{
  reve_section_add_prose (
    section, _ ("Parking and gathering are the same puzzle again, with one disk fewer. So a "
                "function that solves it can call itself: that is <b>recursion</b>. Write "
                "<tt>hanoi(2, A, C, B)</tt> for “move 2 disks from A to C, with B as the spare”."));
  reve_section_add_prose (
    section, _ ("Each call has one disk fewer than its caller, until none are left. Then there is "
                "nothing to do, and the function just returns. This is the <b>base case</b>, and "
                "without it the calls would never end."));
  reve_section_add_figure (section, g_object_new (REVE_TYPE_TRACE_FIGURE, NULL));
}

static void
write_doubling (ReveSection *section, ReveGame *game)
{
  reve_section_add_prose (
    section, _ ("Let T(<i>n</i>) be the number of moves for <i>n</i> disks. The largest disk moves "
                "once, and the smaller stack twice: once to get out of its way, and once to come "
                "back on top. No solution can do with less."));
  reve_section_add_formula (section, "T(0) = 0\nT(<i>n</i>) = 2 × T(<i>n</i> − 1) + 1");
  reve_section_add_figure (section, reve_doubling_figure_new ());
  reve_section_add_prose (
    section, _ ("Each new disk doubles the count and adds one, so the count always stays one short "
                "of a power of two:"));
  reve_section_add_formula (section, "T(<i>n</i>) = 2<sup><i>n</i></sup> − 1");
}

static void
write_three_peg_exercise (ReveSection *section, ReveGame *game)
{
  reve_section_add_prose (
    section, _ ("Choose the arguments of the two calls, and whether there is a base case. Then run "
                "your function. A wrong one is worth running too, to see where it fails."));
  reve_section_add_figure (section, reve_exercise_figure_new (3));
}

static void
write_race (ReveSection *section, ReveGame *game)
{
  g_autofree char *on_three = reve_describe_length (reve_table_get_row (3, 15).length);
  g_autofree char *on_four = reve_describe_length (reve_table_get_row (4, 15).length);
  /* Translators: the two %s are "32,767 moves" and "129 moves". */
  g_autofree char *lead = g_markup_printf_escaped (
    _ ("On three pegs, fifteen disks take %s. Add one peg, and they take %s. A single idea makes "
       "the difference, and you can find it here by trying."),
    on_three, on_four);

  reve_section_add_prose (section, lead);
  reve_section_add_prose (section, _ ("Play both boards by clicking their pegs. Then add disks, "
                                      "and watch the two race at the same pace."));
  reve_section_add_figure (section, g_object_new (REVE_TYPE_RACE_FIGURE, NULL));
}

static void
write_split (ReveSection *section, ReveGame *game)
{
  reve_section_add_prose (
    section, _ ("The largest disks cannot move until the small ones are out of the way. So "
                "<b>park</b> some small disks on a spare peg, <b>cross</b> with the rest, and "
                "<b>gather</b> the parked ones on top. Each stage is a smaller puzzle, solved in "
                "the same way."));
  reve_section_add_prose (
    section, _ ("The catch is that the parked disks block their peg, so the crossing has one peg "
                "fewer. Park too few, and the crossing is slow. Park too many, and you pay for it "
                "twice, there and back. Pick a bar to try a split; a star marks the best."));
  reve_section_add_figure (section, g_object_new (REVE_TYPE_SPLIT_FIGURE, NULL));
  reve_section_add_prose (
    section, _ ("Taking the best split at every level is the Frame–Stewart method. Its count of "
                "moves for <i>p</i> pegs and <i>n</i> disks is the smallest total over every "
                "number <i>k</i> of parked disks, from 0 to <i>n</i> − 1. The base cases are no "
                "disks, and three pegs:"));
  reve_section_add_formula (section, "FS(<i>p</i>, 0) = 0\n"
                                     "FS(3, <i>n</i>) = 2<sup><i>n</i></sup> − 1\n"
                                     "FS(<i>p</i>, <i>n</i>) = min [ 2 × FS(<i>p</i>, <i>k</i>) + "
                                     "FS(<i>p</i> − 1, <i>n</i> − <i>k</i>) ]");
}

static void
write_four_peg_exercise (ReveSection *section, ReveGame *game)
{
  reve_section_add_prose (
    section, _ ("Here <tt>park</tt> and <tt>spare</tt> are the spare pegs, and <tt>k</tt> is the "
                "best number of disks to park. The crossing has only three "
                "pegs to use, so it is a job for <tt>hanoi</tt>, which you have already written."));
  reve_section_add_figure (section, reve_exercise_figure_new (4));
}

static void
write_table (ReveSection *section, ReveGame *game)
{
  guint steps[4];

  /* Each run of equal steps ends at a triangular number of disks. */
  for (int run = 1; run <= (int) G_N_ELEMENTS (steps); run++)
    steps[run - 1] = reve_table_get_row (4, run * (run + 1) / 2).step;

  /* Translators: the four %u are 1, 2, 4 and 8, and count moves. */
  g_autofree char *text = g_strdup_printf (
    _ ("On three pegs, each new disk doubles the work. On four, the moves that a new disk adds "
       "climb in ever longer steps: the first disk adds %u, the next two add %u each, the next "
       "three %u, and the next four %u."),
    steps[0], steps[1], steps[2], steps[3]);

  reve_section_add_prose (section, text);
  reve_section_add_figure (section, g_object_new (REVE_TYPE_TABLE_FIGURE, NULL));
}

static void
write_map (ReveSection *section, ReveGame *game)
{
  reve_section_add_prose (
    section, _ ("Draw a dot for every position and a line for every move, and the puzzle becomes a "
                "map. It has a part for each peg that the largest disk can be on, and each part is "
                "the map for one disk fewer."));
  reve_section_add_figure (section, reve_map_figure_new (game));
}

static void
write_story (ReveSection *section, ReveGame *game)
{
  reve_section_add_figure (section, g_object_new (REVE_TYPE_STORY, NULL));
}

static void
write_references (ReveSection *section, ReveGame *game)
{
  /* Works are cited in their own language, and only the notes on them are translated. */
  static const struct {
    const char *citation;
    const char *note;
  } works[] = {
    { "H. E. Dudeney, <i>The Canterbury Puzzles</i>. Heinemann, London, 1907.",
      N_ ("Its first puzzle is the Reve’s, with four stools and a pile of cheeses.") },
    { "J. S. Frame and B. M. Stewart, solutions to advanced problem 3918. <i>American Mathematical "
      "Monthly</i> 48 (1941), 216–219.",
      N_ ("Two separate solutions, which give the method for any number of pegs.") },
    { "T. Bousch, “La quatrième tour de Hanoï”. <i>Bulletin of the Belgian Mathematical Society – "
      "Simon Stevin</i> 21 (2014), 895–912.",
      N_ ("The proof that the method is the best on four pegs, in French.") },
    { "R. E. Korf and A. Felner, “Recent progress in heuristic search: a case study of the "
      "four-peg Towers of Hanoi problem”. <i>Proceedings of IJCAI</i>, 2007.",
      N_ ("Searches by computer that confirm the count on four pegs for up to 30 disks.") },
    { "A. M. Hinz, S. Klavžar and C. Petr, <i>The Tower of Hanoi – Myths and Maths</i>, second "
      "edition. Birkhäuser, 2018.",
      N_ ("A book on the puzzle’s history, its maps and its variants.") },
    { "<i>The On-Line Encyclopedia of Integer Sequences</i> (OEIS): A000225, A007664, A007665.",
      N_ ("The counts of moves on three, four and five pegs.") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (works); i++) {
    g_autofree char *note = g_markup_escape_text (_ (works[i].note), -1);
    g_autofree char *entry =
      g_strdup_printf ("%s\n<span alpha='75%%' size='90%%'>%s</span>", works[i].citation, note);

    reve_section_add_prose (section, entry);
  }
}

static const struct {
  const char *name;
  const char *title;
  void (*write) (ReveSection *section, ReveGame *game);
} sections[] = {
  { "plan", N_ ("Three Pegs"), write_plan },
  { "base-case", N_ ("The Base Case"), write_base_case },
  { "doubling", N_ ("Why the Count Doubles"), write_doubling },
  { "write-three", N_ ("Write the Function"), write_three_peg_exercise },
  { "race", N_ ("Three Pegs Against Four"), write_race },
  { "split", N_ ("The Split"), write_split },
  { "write-four", N_ ("Write It for Four Pegs"), write_four_peg_exercise },
  { "table", N_ ("The Table"), write_table },
  { "map", N_ ("The Map"), write_map },
  { "story", N_ ("The Story"), write_story },
  { "references", N_ ("References"), write_references },
};

int
reve_lesson_count_sections (void)
{
  return G_N_ELEMENTS (sections);
}

const char *
reve_lesson_get_name (int index)
{
  return sections[index].name;
}

const char *
reve_lesson_get_title (int index)
{
  return _ (sections[index].title);
}

ReveSection *
reve_lesson_make_section (int index, ReveGame *game)
{
  ReveSection *section = reve_section_new (reve_lesson_get_title (index));

  sections[index].write (section, game);
  return section;
}
