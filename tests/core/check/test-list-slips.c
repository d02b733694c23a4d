/* The checker's promise, over every style of styles.ini, with and without --strict: add, drop, swap
 * or change one move anywhere, in the list's wording or in another, or cut the list short, and the
 * verdict is that of an independent replay, or else a refusal that names the place. What surrounds
 * the list changes no verdict, and what a refusal advises reads a correct list as correct.
 */
#include <string.h>

#include "core/puzzle/reve-error.h"
#include "test-lists.h"
#include "test-printer.h"

#define N_ROUNDS (g_test_thorough () ? 600 : 50)

/* Text that is no list, whichever side of one it stands on. */
static const char *const surroundings[] = {
  "Here is my solution, which I have checked twice.\n",
  "That takes 2^n - 1 moves (for n = 3, that is 7), with pegs counted (0, 1, 2).\n",
  "The plan: move the top disks from A to B, the largest from A to C, and the rest on top.\n",

  "```python\ndef go(k, x, y, z):\n    if k:\n        go(k-1, x, z, y)\n"
  "        out.append([k, x, y])\n        go(k-1, z, y, x)\n```\n",
  "void hanoi(int n, char a, char b, char c)\n{\n  if (n == 1) {\n"
  "    printf(\"Move disk 1 from %c to %c\\n\", a, c);\n    return;\n  }\n"
  "  hanoi(n - 1, a, c, b);\n  printf(\"Move disk %d from %c to %c\\n\", n, a, c);\n"
  "  hanoi(n - 1, b, a, c);\n}\n",
  "<think>It is the usual recursion.</think>\n",
  "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Hanoi.move(Hanoi.java:12)\n"
  "\tat Hanoi.move(Hanoi.java:14)\n\tat Hanoi.move(Hanoi.java:12)\n",
  "$ make && ./hanoi\ncc -O2 -o hanoi hanoi.c\n",
  "{\"model\": \"x\", \"tokens\": [812, 96], \"seconds\": 1.25}\n",
};

/* Next to a list, these are doubts. */
static const char *const remarks[] = {
  "First note that we cannot move disk 3 from A to C until it is free [see 1, 2].\n",
  "Remember: C -> A is a mistake.\n",
};

static const char *const other_wordings[] = {
  "{from} -> {to}",
  "({from}, {to})",
  "{from} {to}",
  "{disk} {from} {to}",
  "Move disk {disk} from {from} to {to}",
  "Then move disk {disk} from rod {from} to rod {to}, and rest",
  "Peg {to} gets disk {disk} from peg {from}",
  "Mover disco {disk} de {from} a {to}",
  "Siirrä levy {disk} tangosta {from} tankoon {to}",
  "{disk}번 원반을 {from}에서 {to}로 이동",
};

typedef struct {
  guint n_legal;
  gboolean is_legal;
  gboolean is_solved;
} Verdict;

typedef struct {
  Printer printer;
  GRand *rand;
  gboolean shows_disk;
  gboolean has_base_without_disk;
  gboolean shows_from;
  gboolean is_boards;
  gboolean has_unordered_pegs;
  gboolean has_usual_numbers; /* as --strict wants them */
  gboolean is_unread;
  int n_other_wordings;
  guint n_trials;
  guint n_refusals;
} Trial;

/* By the places of the disks, with nothing of the product's. */
static Verdict
replay (const Trial *self)
{
  const Printer *printer = &self->printer;
  int places[REVE_MAX_DISKS] = { 0 };
  Verdict verdict = { 0, FALSE, FALSE };

  for (guint i = 0; i < printer->moves->len; i++, verdict.n_legal++) {
    ReveMove move = g_array_index (printer->moves, ReveMove, i);
    gboolean is_other = printer->other_wording && i == printer->other_index;
    gboolean takes_top = is_other
                           ? !strstr (printer->other_wording, "{disk}")
                           : !self->shows_disk || (move.disk == 0 && self->has_base_without_disk);
    int disk = takes_top ? 0 : move.disk;

    while (takes_top && disk < printer->n_disks && places[disk] != move.from)
      disk++;
    if (disk == printer->n_disks || ((self->shows_from || is_other) && places[disk] != move.from))
      return verdict;

    /* The same board twice is no move. */
    if (places[disk] == move.to && self->is_boards) {
      verdict.n_legal--;
      continue;
    }

    for (int smaller = 0; smaller <= disk; smaller++)
      if (places[smaller] == move.to || (smaller < disk && places[smaller] == places[disk]))
        return verdict;

    places[disk] = move.to;
  }

  verdict.is_legal = verdict.is_solved = TRUE;
  for (int disk = 0; disk < printer->n_disks; disk++)
    verdict.is_solved &= places[disk] == printer->n_pegs - 1;

  return verdict;
}

static int
roll (const Trial *self, int n_sides)
{
  return g_rand_int_range (self->rand, 0, n_sides);
}

/* At the first move or the last in half of all cases. Returns the place. */
static guint
spoil (Trial *self)
{
  GArray *moves = self->printer.moves;
  int n_pegs = self->printer.n_pegs;
  int last = (int) moves->len - 1;
  int index = roll (self, 2) ? roll (self, last + 1) : roll (self, 2) * last;
  ReveMove *move = &g_array_index (moves, ReveMove, index);
  ReveMove other = { roll (self, self->printer.n_disks), roll (self, n_pegs) };

  other.to = (other.from + 1 + roll (self, n_pegs - 1)) % n_pegs;
  switch (roll (self, 8)) {
  case 0:
  case 6:
    index += index == last;
    g_array_insert_val (moves, index, other);
    break;
  case 7:
    g_array_set_size (moves, MAX (index, 3));
    break;
  case 1:
    g_array_remove_index (moves, index);
    break;
  case 2:
    other = move[index == last ? -1 : 1];
    move[index == last ? -1 : 1] = *move;
    *move = other;
    break;
  case 3:
    move->disk = other.disk;
    break;
  case 4:
    move->from = other.from;
    break;
  default:
    move->to = other.to;
  }

  return MIN ((guint) index, moves->len - 1);
}

static void
append_board (GString *text, const Printer *printer, const char *heading, int peg)
{
  g_string_append_printf (text, "%s[", heading);
  for (int each = 0; each < printer->n_pegs; each++) {
    g_string_append (text, each > 0 ? ", [" : "[");
    for (int disk = printer->n_disks; each == peg && disk > 0; disk--)
      g_string_append_printf (text, disk > 1 ? "%d, " : "%d", disk);
    g_string_append_c (text, ']');
  }
  g_string_append (text, "]\n");
}

static void
append_surrounding (const Trial *self, GString *text)
{
  int n_texts = G_N_ELEMENTS (surroundings);
  int kind = roll (self, n_texts + (self->is_boards ? 0 : 4));

  if (kind < n_texts)
    g_string_append (text, surroundings[kind]);
  else if (kind % 2 == 0)
    append_board (text, &self->printer, kind < n_texts + 2 ? "Initial state: " : "", 0);
  else
    append_board (text, &self->printer, kind < n_texts + 2 ? "Goal: " : "It ends at ",
                  self->printer.n_pegs - 1);
}

static void
complain (const Trial *self, const char *text, const char *complaint)
{
  g_test_message ("%s, %d pegs, %d disks: %s\n%.2000s", self->printer.style, self->printer.n_pegs,
                  self->printer.n_disks, complaint, text);
  g_test_fail ();
}

/* The advice is for the choice that comes first. */
static void
judge_refusal (Trial *self,
               const char *text,
               const ReveListHelp *help,
               const GError *error,
               Verdict right)
{
  gboolean names_place =
    g_regex_match_simple ("[Ll]ine \\d|columns|names of the pegs|drawings", error->message, 0, 0);

  if (!names_place || strstr (error->message, "--pattern") || strstr (error->message, "--run"))
    complain (self, text, error->message);
  if (!right.is_solved || !help->advice ||
      !g_regex_match_simple ("--(pattern|columns|peg-names) ", help->advice, 0, 0))
    return;

  g_autoptr (ReveCheckedList) list =
    lists_read (text, &((ReveListChoice *) help->choices->pdata[0])->options, NULL);

  /* A list with a move in other words may have a second doubt. */
  if (list ? !list->solved : !self->printer.other_wording)
    complain (self, text, help->advice);
}

/* Returns whether there is a verdict. */
static gboolean
judge (Trial *self,
       const char *text,
       const ReveListOptions *options,
       Verdict right,
       gboolean must_read)
{
  g_autoptr (GError) error = NULL;
  g_auto (ReveListHelp) help = { 0 };
  g_autoptr (ReveCheckedList) list = lists_read_bytes (text, strlen (text), options, &help, &error);

  if (!list && g_test_verbose ())
    g_test_message ("%s:\n%s", error->message, text);
  if (!list && must_read)
    complain (self, text, error->message);
  else if (!list)
    judge_refusal (self, text, &help, error, right);
  if (!list)
    return FALSE;

  guint n_legal = reve_timeline_get_length (list->timeline);

  if (n_legal != right.n_legal || (list->fault == NULL) != right.is_legal ||
      list->solved != right.is_solved) {
    g_autofree char *complaint =
      g_strdup_printf ("%u legal moves and %s, where a replay has %u and %s. %s", n_legal,
                       list->fault ? list->fault->reason : "no fault", right.n_legal,
                       right.is_legal ? "none" : "a fault", list->assumptions[0]);

    complain (self, text, complaint);
  }

  return TRUE;
}

/* An earlier list in brackets, with or without a slip of its own. */
static void
try_after_draft (Trial *self, const GString *list, ReveListOptions options, Verdict right)
{
  g_autoptr (GString) text = g_string_new ("moves = [[1, 0, 1], [2, 0, 2], ");

  g_string_append_printf (text, "[%d, 1, 2]]\n\nNo, that is wrong. Again:\n\n%s",
                          1 + roll (self, 2), list->str);
  options.run = REVE_LAST_RUN;
  if (!*options.peg_names)
    judge (self, text->str, &options, right, TRUE);
}

static void
try_surroundings (Trial *self,
                  const GString *list,
                  const ReveListOptions *options,
                  Verdict right,
                  gboolean must_read)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_surrounding (self, text);
  g_string_append_printf (text, "\n%s\n\n", list->str);
  append_surrounding (self, text);
  judge (self, text->str, options, right, must_read);

  g_string_printf (text, "%s\n%s", list->str, remarks[roll (self, G_N_ELEMENTS (remarks))]);
  judge (self, text->str, options, right, FALSE);
}

/* Where nothing is given the puzzle may be another, but no illegal list solves the true one. */
static void
try_without_options (Trial *self, const GString *list, const RevePuzzle *puzzle, Verdict right)
{
  g_autoptr (ReveCheckedList) guessed = lists_read (list->str, NULL, NULL);

  if (guessed && guessed->solved && !right.is_solved && !self->has_unordered_pegs &&
      reve_puzzle_equal (reve_timeline_get_puzzle (guessed->timeline), puzzle))
    complain (self, list->str, "solved without options");
}

static void
try_once (Trial *self)
{
  Printer *printer = &self->printer;
  RevePuzzle puzzle = reve_puzzle_classic (printer->n_pegs, printer->n_disks);
  ReveListOptions options = { printer->n_pegs, printer->n_disks,
                              .is_strict = self->has_usual_numbers && roll (self, 2) };
  g_autofree char *names = g_strjoinv (",", printer->names);

  if (self->has_unordered_pegs)
    g_strlcpy (options.peg_names, names, sizeof options.peg_names);

  printer->other_index =
    roll (self, 6) > 0 ? spoil (self) : (guint) roll (self, (int) printer->moves->len);
  if (roll (self, 3) == 0)
    printer->other_wording = other_wordings[roll (self, self->n_other_wordings)];

  Verdict right = replay (self);
  g_autoptr (GString) list = printer_print (printer);
  gboolean is_read = judge (self, list->str, &options, right, FALSE);
  gboolean is_plain = is_read && !printer->other_wording && !self->is_unread;

  self->n_trials += !printer->other_wording;
  self->n_refusals += !printer->other_wording && !is_read;
  try_surroundings (self, list, &options, right, is_plain);
  try_without_options (self, list, &puzzle, right);
  if (is_plain && !self->is_boards)
    try_after_draft (self, list, options, right);
}

static void
test_style (gconstpointer data)
{
  const Style *style = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (style->name));
  g_autofree char *line = g_key_file_get_string (style->styles, style->name, "move", NULL);
  g_autofree char *base = g_key_file_get_string (style->styles, style->name, "base", NULL);
  gboolean is_boards = !strstr (line, "{to}");
  Trial trial = {
    .rand = rand,
    .shows_disk = is_boards || strstr (line, "{disk") || strstr (line, "{down0}"),
    .has_base_without_disk = base && !strchr (base, '1'),
    .shows_from = strstr (line, "{from}") != NULL,
    .is_boards = is_boards,
    .has_unordered_pegs = g_key_file_get_boolean (style->styles, style->name, "unordered", NULL),
    .has_usual_numbers = !g_key_file_get_boolean (style->styles, style->name, "lenient", NULL),
    .is_unread = g_key_file_get_boolean (style->styles, style->name, "refused", NULL),
  };

  /* No sentence fits among moves on one line, and nothing tells bare numbers from a row of a
   * drawing, or from a style that has them in another order. */
  g_autofree char *between = g_key_file_get_string (style->styles, style->name, "between", NULL);
  gboolean takes_any = trial.has_usual_numbers && !strstr (line, "{zeros}") &&
                       (!between || g_str_equal (between, "\r\n"));

  trial.n_other_wordings = takes_any ? G_N_ELEMENTS (other_wordings) : 2;
  for (int round = 0; round < N_ROUNDS && !g_test_failed ();) {
    int n_pegs = 3 + roll (&trial, 2);

    if (printer_init (&trial.printer, style->styles, style->name, n_pegs, 3 + roll (&trial, 3))) {
      try_once (&trial);
      round++;
    }
    printer_clear (&trial.printer);
  }

  /* Refusing everything would keep the promise too. */
  if (!trial.is_unread && trial.n_refusals * 5 > trial.n_trials && !g_test_failed ())
    g_test_fail_printf ("%u of %u lists are refused", trial.n_refusals, trial.n_trials);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  return styles_run_tests ("/list-slips/agrees-with-a-plain-replay/", test_style);
}
