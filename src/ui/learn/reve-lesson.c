#include "config.h"

#include "ui/learn/reve-lesson.h"

#include <glib/gi18n.h>

#include "core/learn/reve-table.h"
#include "core/puzzle/reve-words.h"
#include "ui/common/reve-wrap-box.h"
#include "ui/learn/reve-doubling-figure.h"
#include "ui/learn/reve-exercise-figure.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-homework.h"
#include "ui/learn/reve-map-figure.h"
#include "ui/learn/reve-plan-figure.h"
#include "ui/learn/reve-race-figure.h"
#include "ui/learn/reve-rows-figure.h"
#include "ui/learn/reve-split-figure.h"
#include "ui/learn/reve-story.h"
#include "ui/learn/reve-table-figure.h"
#include "ui/learn/reve-trace-figure.h"
#include "ui/learn/reve-walkthrough.h"

static void
write_plan (ReveSection *section, ReveSession *session)
{
  reve_section_add_prose (section, REVE_SLIDE (1),
                          _ ("Move the whole stack from peg A to peg C. Take one disk at a time, "
                             "always from the top, and never put a disk on a smaller one."));
  reve_section_add_prose (
    section, REVE_SLIDE (1),
    _ ("Think of the <b>largest disk</b>. It can go to C only when nothing lies on it and C is "
       "empty, so at that moment every other disk must be on B. That forces the plan:"));

  GtkWidget *figure = reve_section_add_figure (section, REVE_SLIDE (1), reve_plan_figure_new (3));

  reve_section_add_demo (section, 1, figure, reve_plan_figure_demonstrate, REVE_N_STAGES);
}

static void
write_base_case (ReveSection *section, ReveSession *session)
{
  reve_section_add_prose (
    section, REVE_SLIDE (1),
    _ ("Parking and gathering are the same puzzle again, with one disk fewer. So a function that "
       "solves it can call itself: that is <b>recursion</b>. Write <tt>hanoi(2, A, C, B)</tt> for "
       "“move 2 disks from A to C, with B as the spare”."));
  reve_section_add_prose (section, REVE_SLIDE (2),
                          _ ("Each call has one disk fewer than its caller, until none are left. "
                             "Then there is nothing to do, and the function just returns. This is "
                             "the <b>base case</b>, and without it the calls would never end."));
  reve_section_add_figure (section, REVE_SLIDE (1) | REVE_SLIDE (2),
                           g_object_new (REVE_TYPE_TRACE_FIGURE, NULL));
}

static void
add_exercise (ReveSection *section, int n_pegs)
{
  GtkWidget *figure = reve_section_add_figure (section, REVE_SLIDE (1) | REVE_SLIDE (2),
                                               reve_exercise_figure_new (n_pegs));

  reve_section_add_demo (section, 1, figure, reve_exercise_figure_demonstrate_answer, 1);
  reve_section_add_demo (section, 2, figure, reve_exercise_figure_demonstrate_run, 1);
}

static void
write_three_peg_exercise (ReveSection *section, ReveSession *session)
{
  reve_section_add_prose (
    section, REVE_SLIDE (1),
    _ ("Choose the arguments of the two calls, and whether there is a base case. Then run your "
       "function. A wrong one is worth running too, to see where it fails."));
  reve_section_add_prose (
    section, REVE_SLIDE (1),
    _ ("<tt>move</tt> takes whichever disk is on top of one peg, and puts it on another."));
  add_exercise (section, 3);
}

static void
write_faith (ReveSection *section, ReveSession *session)
{
  reve_section_add_prose (section, REVE_SLIDE (1),
                          _ ("Nobody can follow all those calls, and nobody needs to. Take the "
                             "<b>leap of faith</b>: suppose that the function already works for "
                             "one disk fewer, and check only what is left, which is three lines."));

  GtkWidget *figure = reve_section_add_figure (section, REVE_SLIDE (1),
                                               reve_walkthrough_new (REVE_WALKTHROUGH_FAITH));

  reve_section_add_demo (section, 1, figure, reve_walkthrough_demonstrate, REVE_WALKTHROUGH_STEPS);
  reve_section_add_prose (
    section, REVE_SLIDE (2),
    _ ("That is no trick. The function is right for no disks, since it does nothing. And whenever "
       "it is right for some number of disks, those three lines make it right for one more."));
  reve_section_add_formula (section, REVE_SLIDE (2),
                            "hanoi(0) → hanoi(1) → hanoi(2) → hanoi(3) → …");
  reve_section_add_prose (
    section, REVE_SLIDE (2),
    _ ("So it is right for one disk, and therefore for two, and therefore for three, and so on for "
       "every stack. This way of arguing is called <b>induction</b>."));
}

static void
write_doubling (ReveSection *section, ReveSession *session)
{
  reve_section_add_prose (
    section, REVE_SLIDE (1),
    _ ("Let T(<i>n</i>) be the fewest moves for <i>n</i> disks. The largest disk must move <b>at "
       "least once</b>, or it would never reach C. Before it can, all the others must be stacked "
       "on the third peg, which takes at least T(<i>n</i> − 1) moves. After its last move, they "
       "need as many again to come back on top."));
  reve_section_add_prose (
    section, REVE_SLIDE (1),
    _ ("So no solution can do with less, and the function does it with no more:"));
  reve_section_add_formula (section, REVE_SLIDE (1),
                            "T(0) = 0\nT(<i>n</i>) = 2 × T(<i>n</i> − 1) + 1");
  reve_section_add_figure (section, REVE_SLIDE (2), reve_doubling_figure_new ());
  reve_section_add_prose (section, REVE_SLIDE (2),
                          _ ("Each new disk doubles the count and adds one, so the count always "
                             "stays one short of a power of two:"));
  reve_section_add_formula (section, REVE_SLIDE (2), "T(<i>n</i>) = 2<sup><i>n</i></sup> − 1");
}

static void
write_race (ReveSection *section, ReveSession *session)
{
  g_autofree char *on_three = reve_describe_length (reve_table_get_row (3, 15).length);
  g_autofree char *on_four = reve_describe_length (reve_table_get_row (4, 15).length);
  /* Translators: the two %s are "32,767 moves" and "129 moves". */
  g_autofree char *lead = g_markup_printf_escaped (
    _ ("On three pegs, fifteen disks take %s. Add one peg, and they take %s. A single idea makes "
       "the difference, and you can find it here by trying."),
    on_three, on_four);

  reve_section_add_prose (section, REVE_SLIDE (1), lead);
  reve_section_add_prose (section, REVE_PAGE_ONLY,
                          _ ("Play both boards by clicking their pegs. Then add disks, and watch "
                             "the two race at the same pace."));

  GtkWidget *figure =
    reve_section_add_figure (section, REVE_SLIDE (1), g_object_new (REVE_TYPE_RACE_FIGURE, NULL));

  reve_section_add_demo (section, 1, figure, reve_race_figure_demonstrate, REVE_RACE_STEPS);
}

static void
write_split (ReveSection *section, ReveSession *session)
{
  reve_section_add_prose (
    section, REVE_SLIDE (1),
    _ ("The largest disks cannot move until the small ones are out of the way. So <b>park</b> some "
       "small disks on a spare peg, <b>cross</b> with the rest, and <b>gather</b> the parked ones "
       "on top. Each stage is a smaller puzzle, solved in the same way."));
  reve_section_add_prose (
    section, REVE_SLIDE (2),
    _ ("The catch is that the parked disks block their peg, so the crossing has one peg fewer. "
       "Park too few, and the crossing is slow. Park too many, and you pay for it twice, there and "
       "back. Pick a bar to try a split; a star marks the best."));

  GtkWidget *figure = reve_section_add_figure (section, REVE_SLIDE (1) | REVE_SLIDE (2),
                                               g_object_new (REVE_TYPE_SPLIT_FIGURE, NULL));

  reve_section_add_demo (section, 1, figure, reve_split_figure_demonstrate_stages, 1);
  reve_section_add_demo (section, 2, figure, reve_split_figure_demonstrate_bars,
                         REVE_SPLIT_BARS_STEPS);
  reve_section_add_prose (
    section, REVE_SLIDE (3),
    _ ("Taking the best split at every level is the Frame–Stewart method. Its count of moves for "
       "<i>p</i> pegs and <i>n</i> disks is the smallest total over every number <i>k</i> of "
       "parked disks, from 1 to <i>n</i> − 1. The base cases are a single disk, which parks none, "
       "and three pegs:"));
  reve_section_add_formula (
    section, REVE_SLIDE (3),
    "FS(<i>p</i>, 1) = 1\nFS(3, <i>n</i>) = 2<sup><i>n</i></sup> − 1\nFS(<i>p</i>, <i>n</i>) = min "
    "[ 2 × FS(<i>p</i>, <i>k</i>) + FS(<i>p</i> − 1, <i>n</i> − <i>k</i>) ]");
}

static void
write_rows (ReveSection *section, ReveSession *session)
{
  reve_section_add_prose (
    section, REVE_SLIDE (1),
    _ ("A program has to find its own splits. It fills a table from the top, since each row needs "
       "only the rows above it: try every <i>k</i>, add up what it costs, and keep the cheapest."));
  reve_section_add_prose (
    section, REVE_SLIDE (1) | REVE_SLIDE (2),
    _ ("It is tempting to skip the table, and always park half the disks, rounded down. The last "
       "column shows what that costs. See how long it keeps up."));

  GtkWidget *figure = reve_section_add_figure (section, REVE_SLIDE (1) | REVE_SLIDE (2),
                                               g_object_new (REVE_TYPE_ROWS_FIGURE, NULL));

  reve_section_add_demo (section, 1, figure, reve_rows_figure_demonstrate_early,
                         REVE_EARLY_ROWS_STEPS);
  reve_section_add_demo (section, 2, figure, reve_rows_figure_demonstrate_late,
                         REVE_LATE_ROWS_STEPS);
}

static void
write_four_peg_exercise (ReveSection *section, ReveSession *session)
{
  reve_section_add_prose (
    section, REVE_SLIDE (1),
    _ ("Here <tt>park</tt> and <tt>spare</tt> are the two spare pegs, and <tt>k</tt> is the best "
       "number of disks to park, from your table. The crossing has only three pegs to use, so it "
       "is a job for <tt>hanoi</tt>, which you have already written."));
  add_exercise (section, 4);
}

static void
write_numbering (ReveSection *section, ReveSession *session)
{
  reve_section_add_prose (
    section, REVE_SLIDE (1),
    _ ("<tt>hanoi</tt> counts its disks from 1. But in a crossing, disks 1 to <i>k</i> are parked, "
       "so the disks that it moves are numbered <b>from <i>k</i> + 1</b>."));

  GtkWidget *figure = reve_section_add_figure (section, REVE_SLIDE (1),
                                               reve_walkthrough_new (REVE_WALKTHROUGH_NUMBERING));

  reve_section_add_demo (section, 1, figure, reve_walkthrough_demonstrate, REVE_WALKTHROUGH_STEPS);
  reve_section_add_prose (
    section, REVE_SLIDE (2),
    _ ("This is the commonest bug in programs for four pegs. Printing <tt>n</tt> as the disk’s "
       "number is right on three pegs, and goes wrong in the first crossing."));
  reve_section_add_formula (section, REVE_SLIDE (2), "<i>k</i> = 3:   1, 2, 3  →  4, 5, 6");
  reve_section_add_prose (section, REVE_SLIDE (2),
                          _ ("There are two cures. Pass <tt>k</tt> down to <tt>hanoi</tt>, and add "
                             "it to every number that you print. Or, as here, give <tt>move</tt> "
                             "only the pegs, and let it look up which disk is on top."));
}

static void
add_level_button (GtkWidget *buttons, const char *label, guint32 level)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", level);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "learn.play-level");
  gtk_widget_set_parent (button, buttons);
}

static void
write_carrying (ReveSection *section, ReveSession *session)
{
  GtkWidget *buttons = g_object_new (REVE_TYPE_WRAP_BOX, NULL);

  reve_section_add_prose (
    section, REVE_SLIDE (1),
    _ ("On Play you can make these calls by hand. Once you have moved a stack in the fewest moves, "
       "you may <b>carry</b> it whole, at its true cost. That is the leap of faith: six disks take "
       "three gestures, and all that is left to choose is the split."));

  GtkWidget *figure = reve_section_add_figure (section, REVE_SLIDE (1), reve_plan_figure_new (4));

  reve_section_add_demo (section, 1, figure, reve_plan_figure_demonstrate, REVE_N_STAGES);
  add_level_button (buttons, _ ("Play a First Stack"), 103);
  add_level_button (buttons, _ ("Play the Chapter on Splits"), 1101);
  reve_section_add_figure (section, REVE_PAGE_ONLY, buttons);
}

static void
write_table (ReveSection *section, ReveSession *session)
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

  reve_section_add_prose (section, REVE_SLIDE (1), text);

  GtkWidget *figure =
    reve_section_add_figure (section, REVE_SLIDE (1), g_object_new (REVE_TYPE_TABLE_FIGURE, NULL));

  reve_section_add_demo (section, 1, figure, reve_table_figure_demonstrate, REVE_TABLE_STEPS);
}

static void
write_map (ReveSection *section, ReveSession *session)
{
  reve_section_add_prose (section, REVE_SLIDE (1),
                          _ ("Draw a dot for every position and a line for every move, and the "
                             "puzzle becomes a map. It has a part for each peg that the largest "
                             "disk can be on, and each part is the map for one disk fewer."));

  GtkWidget *figure = reve_section_add_figure (
    section, REVE_SLIDE (1), reve_map_figure_new (reve_session_get_game (session)));

  reve_section_add_demo (section, 1, figure, reve_map_figure_demonstrate, REVE_MAP_STEPS);
}

static char *
describe_dudeney (void)
{
  g_autofree char *small = reve_count_to_string (reve_table_get_row (4, 8).length);
  g_autofree char *middle = reve_count_to_string (reve_table_get_row (4, 10).length);
  g_autofree char *large = reve_describe_length (reve_table_get_row (4, 21).length);

  return g_strdup_printf (
    /* Translators: the three %s are "33", "49" and "321 moves". The Reve, or reeve, is the manager
     * of an estate in Chaucer's Canterbury Tales. */
    _ ("Henry Dudeney opens “The Canterbury Puzzles” with the Reve, one of Chaucer’s pilgrims, who "
       "has the company move a pile of cheeses over four stools. For 8, 10 and 21 cheeses "
       "Dudeney answers %s, %s and %s. He is right, but he gives no proof."),
    small, middle, large);
}

static void
add_event (ReveSection *section, ReveSlides slides, const char *year, const char *text)
{
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>\n%s", year, text);

  reve_section_add_prose (section, slides, markup);
}

static void
write_story (ReveSection *section, ReveSession *session)
{
  g_autofree char *dudeney = describe_dudeney ();

  add_event (section, REVE_SLIDE (1), "1883",
             _ ("Édouard Lucas publishes the Tower of Hanoi, a toy with three pegs. Its shortest "
                "solution is known from the start."));
  add_event (section, REVE_SLIDE (1), "1907", dudeney);
  add_event (section, REVE_SLIDE (1), "1939",
             _ ("B. M. Stewart poses the problem for any number of pegs in the American "
                "Mathematical Monthly."));
  add_event (
    section, REVE_SLIDE (2), "1941",
    _ ("The journal prints two solutions, by J. S. Frame and by Stewart himself, that arrive at "
       "the same numbers. Both take it for granted that a best route parks, crosses and gathers. "
       "That it does becomes known as the Frame–Stewart conjecture."));
  add_event (section, REVE_SLIDE (2), "2014",
             _ ("After 73 years, Thierry Bousch proves that on four pegs no route, however clever, "
                "is shorter."));
  add_event (section, REVE_SLIDE (2), _ ("Today"),
             _ ("For five pegs and more the question is still open. No shorter route has ever been "
                "found, and no proof rules one out. That is why this app calls such a route “best "
                "known”, unless it has proved it shortest for the puzzle at hand."));
  reve_section_add_figure (section, REVE_SLIDE (3) | REVE_SLIDE (4),
                           g_object_new (REVE_TYPE_STORY, NULL));
}

static void
write_homework (ReveSection *section, ReveSession *session)
{
  g_autofree char *disks = reve_figure_describe_disks (REVE_HOMEWORK_DISKS);
  /* Translators: %s is "10 disks". Leave the line that the program prints in English. */
  g_autofree char *assignment = g_markup_printf_escaped (
    _ ("Write a program that moves <b>%s from peg A to peg D</b> in the fewest moves, with B and C "
       "as spares. It prints a line for each move, such as <tt>Move disk 1 from A to B</tt>."),
    disks);

  reve_section_add_prose (section, REVE_SLIDE (1), assignment);
  reve_section_add_prose (
    section, REVE_PAGE_ONLY,
    _ ("The skeleton has <tt>move</tt>, and leaves three things to you: <tt>hanoi</tt>, the table "
       "of splits, and <tt>reve</tt>. Run it on your own computer, and bring back what it prints. "
       "That is marked as your teacher would mark it. Your code is never run here."));

  GtkWidget *figure =
    reve_section_add_figure (section, REVE_SLIDE (1), reve_homework_new (session));

  reve_section_add_demo (section, 1, figure, reve_homework_demonstrate, REVE_HOMEWORK_STEPS);
}

static void
write_references (ReveSection *section, ReveSession *session)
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

    reve_section_add_prose (section, REVE_SLIDE (i < G_N_ELEMENTS (works) / 2 ? 1 : 2), entry);
  }
}

static const struct {
  const char *name;
  const char *title;
  void (*write) (ReveSection *section, ReveSession *session);
} sections[] = {
  { "plan", N_ ("Three Pegs"), write_plan },
  { "base-case", N_ ("The Base Case"), write_base_case },
  { "write-three", N_ ("Write the Function"), write_three_peg_exercise },
  { "faith", N_ ("Why It Works"), write_faith },
  { "doubling", N_ ("Why the Count Doubles"), write_doubling },
  { "race", N_ ("Three Pegs Against Four"), write_race },
  { "split", N_ ("The Split"), write_split },
  { "rows", N_ ("Find the Best Splits"), write_rows },
  { "write-four", N_ ("Write It for Four Pegs"), write_four_peg_exercise },
  { "numbering", N_ ("Which Disk Moves?"), write_numbering },
  { "carrying", N_ ("Recursion by Hand"), write_carrying },
  { "table", N_ ("The Table"), write_table },
  { "map", N_ ("The Map"), write_map },
  { "story", N_ ("The Story"), write_story },
  { "homework", N_ ("Now Write It"), write_homework },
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
reve_lesson_make_section (int index, ReveSession *session)
{
  ReveSection *section = reve_section_new (reve_lesson_get_title (index));

  sections[index].write (section, session);
  return section;
}
