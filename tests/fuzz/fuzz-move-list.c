#include <string.h>

#include "core/check/reve-list-reader.h"
#include "core/mark/reve-feedback.h"
#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"
#include "core/store/reve-list-writer.h"
#include "test-fuzz.h"

/* The columns, the run and the order of the pegs. */
#define MOST_QUESTIONS 3

/* Fewer moves than these leave too little of a list when one is taken away. */
#define FEWEST_MOVES_TO_SPOIL 7

/* The size chooses the options, so that the corpus stays plain move lists. */
static ReveListOptions
choose_options (gsize size)
{
  ReveListOptions options = { 0 };
  RevePuzzle scramble;

  reve_puzzle_parse ("3/2/1/:1//3,2/", &scramble, NULL);
  switch (size % 16) {
  case 0:
    return (ReveListOptions){ .n_pegs = 3, .n_disks = 3 };
  case 1:
    return (ReveListOptions){ .start = scramble.start };
  case 2:
    return (ReveListOptions){ .goal = scramble.goal };
  case 3:
    return (ReveListOptions){ .hint = scramble };
  case 4:
    return (ReveListOptions){ .columns = "disk,to,from", .peg_names = "C,B,A" };
  case 5:
    return (ReveListOptions){ .columns = "disk,to", .run = 1 };
  case 6:
    return (ReveListOptions){ .n_disks = 3, .to = 'C', .is_strict = TRUE, .run = REVE_LAST_RUN };
  case 7:
    return (ReveListOptions){ .pattern = "{disk} from {from} to {to}" };
  case 8:
    return (ReveListOptions){ .from = '2', .has_rules = TRUE, .rules = REVE_RULES_CYCLE };
  default:
    return options;
  }
}

static void
assert_is_read_back (const ReveTimeline *timeline, ReveListFormat format)
{
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();
  guint n_moves = reve_timeline_get_length (timeline);
  g_autoptr (GError) error = NULL;

  reve_list_write_timeline (output, format, timeline, n_moves, 0, NULL, NULL);
  g_output_stream_close (output, NULL, NULL);

  g_autoptr (GBytes) text = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (output));
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (text);
  g_autoptr (ReveCheckedList) again = reve_list_read (input, NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (reve_puzzle_equal (reve_timeline_get_puzzle (again->timeline),
                                    reve_timeline_get_puzzle (timeline)));
  g_assert_cmpuint (reve_timeline_get_length (again->timeline), ==, n_moves);
  for (guint i = 0; i < n_moves; i++)
    g_assert_true (reve_move_equal (reve_timeline_get_move (again->timeline, i),
                                    reve_timeline_get_move (timeline, i)));
}

static void
assert_is_sound (const ReveCheckedList *list)
{
  const RevePuzzle *puzzle = reve_timeline_get_puzzle (list->timeline);
  gboolean is_at_goal = reve_position_equal (reve_timeline_get_end (list->timeline), &puzzle->goal);

  g_assert_cmpint (list->solved, ==, is_at_goal && !list->fault && !list->crash.line);
  g_assert_true (g_utf8_validate (list->notation, -1, NULL));
  for (char **assumption = list->assumptions; *assumption; assumption++)
    fuzz_assert_is_message (*assumption);

  guint n_moves = reve_timeline_get_length (list->timeline);
  ReveMark mark = { { n_moves / 2, n_moves / 2 }, { 1, 1 }, n_moves };
  g_auto (GStrv) feedback = reve_feedback_get_sentences (list, &mark);

  for (char **sentence = feedback; *sentence; sentence++)
    fuzz_assert_is_message (*sentence);

  if (list->fault) {
    fuzz_assert_is_message (list->fault->reason);
    g_assert_cmpuint (list->fault->line, >, 0);
    g_assert_cmpuint (list->fault->number, ==, reve_timeline_get_length (list->timeline) + 1);
  }
}

/* Whether the moves solve the puzzle, if each takes the top disk whatever it names. */
static gboolean
solves_plainly (const RevePuzzle *puzzle, const GArray *moves)
{
  RevePosition at = puzzle->start;

  for (guint i = 0; i < moves->len; i++) {
    ReveMove move = g_array_index (moves, ReveMove, i);
    ReveDisks top = at.pegs[move.from] & -at.pegs[move.from];

    if (top == 0 || (at.pegs[move.to] & (top - 1)))
      return FALSE;

    at.pegs[move.from] ^= top;
    at.pegs[move.to] ^= top;
  }

  return memcmp (at.pegs, puzzle->goal.pegs, sizeof at.pegs) == 0;
}

static guint
line_of (const ReveCheckedList *list, guint index)
{
  ReveListPlace place = reve_checked_list_locate (list, index);

  g_free (place.quote);
  return place.line;
}

/* Drops, doubles or swaps the line of one move of a solution. The list must not pass then, unless a
 * plain replay passes it too. */
static void
assert_slip_is_seen (const ReveCheckedList *list, ReveListOptions options, const char *text)
{
  const RevePuzzle *puzzle = reve_timeline_get_puzzle (list->timeline);
  guint n_moves = reve_timeline_get_length (list->timeline);
  guint hash = g_str_hash (text);
  guint index = hash / 3 % n_moves;
  guint other = index > 0 ? index - 1 : 1;
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (ReveMove));

  for (guint i = 0; i < n_moves; i++) {
    ReveMove move = reve_timeline_get_move (list->timeline, i);

    /* It takes a line to each move, and nothing that is read across lines. */
    if (i > 0 && line_of (list, i) != line_of (list, i - 1) + 1)
      return;
    g_array_append_val (moves, move);
  }

  char **line = &lines[line_of (list, index) - 1];
  char **other_line = &lines[line_of (list, other) - 1];
  char *old = *line;
  ReveMove move = g_array_index (moves, ReveMove, index);

  if (hash % 3 == 2) {
    *line = *other_line;
    *other_line = old;
    g_array_index (moves, ReveMove, index) = g_array_index (moves, ReveMove, other);
    g_array_index (moves, ReveMove, other) = move;
  } else {
    *line = hash % 3 == 0 ? g_strdup ("") : g_strjoin ("\n", old, old, NULL);
    g_free (old);
    if (hash % 3 == 0)
      g_array_remove_index (moves, index);
    else
      g_array_insert_val (moves, index, move);
  }

  options.start = puzzle->start;
  options.goal = puzzle->goal;
  options.from = options.to = 0;

  g_autofree char *spoilt = g_strjoinv ("\n", lines);
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_data (spoilt, -1, NULL);
  g_autoptr (ReveCheckedList) again = reve_list_read (input, &options, NULL, NULL, NULL);

  if (again && again->solved && !solves_plainly (puzzle, moves))
    g_error ("This passes:\n%s", spoilt);
}

/* Boards say the same when one is doubled or dropped; a chosen run may become another. */
static gboolean
can_be_spoilt (const ReveCheckedList *list, const ReveListOptions *options, const char *text)
{
  return list->solved && list->n_listed >= FEWEST_MOVES_TO_SPOIL && options->run == 0 &&
         !strchr (text, '\r') && g_utf8_validate (text, -1, NULL) &&
         !g_str_has_prefix (list->assumptions[0], "Each move is read from the difference");
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  ReveListOptions options = choose_options (size);

  options.keeps_text = TRUE;
  for (int n_questions = 0;; n_questions++) {
    g_autoptr (GInputStream) input =
      g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
    g_auto (ReveListHelp) help = { 0 };
    g_autoptr (GError) error = NULL;
    g_autoptr (ReveCheckedList) list = reve_list_read (input, &options, &help, NULL, &error);

    for (guint i = 0; i < help.spans->len; i++)
      g_assert_cmpuint (g_array_index (help.spans, ReveSpan, i).end, <=, help.text->len);

    if (list) {
      g_assert_cmpuint (help.spans->len, ==, list->n_listed);
      g_assert_no_error (error);
      assert_is_sound (list);
      assert_is_read_back (list->timeline, size % 2 ? REVE_LIST_TEXT : REVE_LIST_JSON);

      g_autofree char *text = g_strndup ((const char *) data, size);

      if (can_be_spoilt (list, &options, text))
        assert_slip_is_seen (list, options, text);
      return 0;
    }

    g_assert_cmpuint (error->domain, ==, REVE_ERROR);
    fuzz_assert_is_message (error->message);
    if (error->code != REVE_ERROR_AMBIGUOUS)
      return 0;

    /* Each answer settles its question. */
    g_assert_cmpint (n_questions, <, MOST_QUESTIONS);
    g_assert_cmpuint (help.choices->len, >, 0);

    const ReveListChoice *choice = help.choices->pdata[size % help.choices->len];

    fuzz_assert_is_message (choice->label);
    options = choice->options;
  }
}
