#include "../check/test-lists.h"
#include "core/mark/reve-feedback.h"
#include "support/test-plain.h"

#define TWO_DISKS "disk 1 from A to B\ndisk 2 from A to C\ndisk 1 from B to C\n"

/* The sentences are joined by spaces and matched as a pattern. The options are strict. */
static const struct {
  const char *name;
  int n_pegs;
  int n_disks;
  const char *text;
  const char *feedback;
} cases[] = {
  { "has-nothing-to-say-of-a-shortest-solution", 3, 2, TWO_DISKS, "" },
  { "names-the-wrong-peg", 4, 2, TWO_DISKS,
    "The moves are legal, but the stack ends on peg C, where peg D was asked for." },
  { "uses-the-lists-names-and-quotes-it", 3, 2,
    "Title\ndisk 1: left -> middle\ndisk 2: right -> left\n",
    "Move 2, on line 3, is illegal: Peg right is empty. Line 3 has “disk 2: right -> left”." },
  { "says-where-the-disk-is", 3, 3, TWO_DISKS "disk 2 from A to C\n",
    "*Disk 2 is not on peg A.*Disk 2 is on peg C at that point.*" },
  { "names-an-unused-peg", 4, 3,
    "A B\nA D\nB D\nA B\nD A\nD B\nA B\nB D\nB A\nD A\nB D\nA B\nA D\nB D\n",
    "The list takes 14 moves, where 5 will do. Peg C is never used. Move 2, on line 2, is the "
    "first*" },
  { "names-a-disk-that-never-moves", 3, 3,
    "disk 2 from A to B\ndisk 3 from A to C\ndisk 2 from B to C\n",
    "Move 1, * Line 1 has “disk 2 from A to B”. Disk 1 never moves." },
  { "says-that-only-the-numbers-are-wrong", 3, 2,
    "disk 1 from A to B\ndisk 1 from A to C\ndisk 1 from B to C\n",
    "*Only the disk numbers are wrong*takes disk 2. Without the numbers, the list solves the "
    "puzzle in 3 moves." },
  { "judges-the-route-without-its-numbers", 3, 3,
    "disk 1: A -> C\ndisk 1: A -> B\ndisk 1: C -> B\ndisk 1: A -> C\ndisk 1: B -> A\ndisk 1: B -> "
    "A\n",
    "*The disk numbers are wrong*Even without the numbers, move 6 is illegal.*" },
  { "sees-a-solution-for-fewer-disks", 3, 3, TWO_DISKS,
    "The list solves 2 disks, where 3 were asked for." },
  { "sees-a-solution-for-more-disks", 3, 2, "A C\nA B\nC B\nA C\nB A\nB C\nA C\n",
    "Move 4, * The list solves 3 disks, where 2 were asked for." },
  { "sees-a-crash", 3, 3,
    TWO_DISKS "Traceback (most recent call last):\n  move(a, c)\nIndexError: pop\n",
    "The program stopped after 3 legal moves, with “IndexError: pop” on line 6. *" },
  { "names-a-poor-split", 4, 4, "A D\nA C\nA B\nC B\nD B\nA D\nB A\nB C\nB D\nC D\nA D\n",
    "The list takes 11 moves, where 9 will do. 3 disks are parked on peg B, where 1 or 2 is best. "
    "*" },
  { "sees-a-crossing-over-the-parked-disks", 4, 4, "A C\nA B\nC B\nA C\nA B\n",
    "*Disks 1 to 2 are parked on peg B, so the larger disks have to cross without that peg.*" },
  { "sees-a-list-go-on-after-the-end", 3, 2, TWO_DISKS TWO_DISKS,
    "Move 4, * The puzzle is solved at move 3, and the list goes on." },
  { "quotes-what-follows-a-list-that-stops", 3, 2, "A -> B\nA -> C\nOut of time\n",
    "The list stops after 2 legal moves*takes 1 more move. *line 3 has “Out of time”." },
};

static ReveMark
mark_list (const ReveCheckedList *list)
{
  g_autoptr (ReveSolver) solver = reve_solver_new ();
  ReveLimits limits = { 60, 1 << 28, 1 };
  ReveBounds shortest = reve_solver_measure (solver, reve_timeline_get_puzzle (list->timeline),
                                             REVE_BOUNDS_UNKNOWN, limits, NULL);

  return reve_mark_list (list, shortest, solver, limits, NULL);
}

static void
test_case (gconstpointer data)
{
  gsize i = GPOINTER_TO_SIZE (data);
  ReveListOptions options = { cases[i].n_pegs, cases[i].n_disks, .is_strict = TRUE };
  g_autoptr (ReveCheckedList) list = lists_read (cases[i].text, &options, NULL);
  ReveMark mark = mark_list (list);
  g_auto (GStrv) sentences = reve_feedback_get_sentences (list, &mark);
  g_autofree char *feedback = g_strjoinv (" ", sentences);

  if (!g_pattern_match_simple (cases[i].feedback, feedback))
    g_test_fail_printf ("Expected %s, not %s", cases[i].feedback, feedback);
}

static void
test_first_waste (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);

  for (int round = 0; round < 200; round++) {
    int n_pegs = 3 + round % 2;
    RevePuzzle rest = { plain_random_position (rand, n_pegs, 4),
                        plain_random_position (rand, n_pegs, 4) };
    ReveListOptions options = { .start = rest.start, .goal = rest.goal, .is_strict = TRUE };
    g_autoptr (GString) text = g_string_new (NULL);
    g_autofree guint32 *distances = plain_distances_to_goal (&rest);
    guint64 to_go = distances[plain_index_of (&rest.start)];
    guint first_waste = 0;

    for (guint number = 1; number <= 6; number++) {
      ReveMove move = plain_random_move (rand, &rest.start);
      guint64 before = to_go;

      reve_position_apply (&rest.start, rest.rules, move);
      to_go = distances[plain_index_of (&rest.start)];
      first_waste = first_waste == 0 && to_go >= before ? number : first_waste;
      g_string_append_printf (text, "%c -> %c\n", 'A' + move.from, 'A' + move.to);
    }

    g_strlcpy (options.peg_names, n_pegs == 3 ? "A,B,C" : "A,B,C,D", sizeof options.peg_names);

    g_autoptr (ReveCheckedList) list = lists_read (text->str, &options, NULL);
    ReveMark mark = mark_list (list);

    g_assert_cmpuint (mark.first_waste, ==, first_waste);
    g_assert_cmpuint (mark.to_go.length, ==, to_go);
    g_assert_true (reve_bounds_are_proven (mark.to_go));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name = g_strconcat ("/feedback/", cases[i].name, NULL);

    g_test_add_data_func (name, GSIZE_TO_POINTER (i), test_case);
  }

  g_test_add_func ("/feedback/finds-the-waste-that-a-plain-search-does", test_first_waste);
  return g_test_run ();
}
