/* Drives the real program, whose path is the first argument. */
#include "config.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/test-plain.h"

/* One move farther from the goal than the full stack. */
#define FARTHEST_15 "15,11/12,8,2,1/13,4/14,10,9,7,6,5,3"

/* Far beyond what can be proved while a test waits. */
#define HARD_PUZZLE "22,18,14,9,6,1/21,19,13,10,5,2/20,16,15,11,7,3/17,12,8,4"

typedef struct {
  int status;
  char *out;
  char *err;
} Result;

static void
result_clear (Result *self)
{
  g_free (self->out);
  g_free (self->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Result, result_clear)

/* A shell script, in which $REVE_CLI is the program. Without a descriptor, errors go to a pipe. */
static GSubprocess *
start (const char *script, int stderr_fd)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                               (stderr_fd < 0 ? G_SUBPROCESS_FLAGS_STDERR_PIPE : 0));
  g_autoptr (GError) error = NULL;
  GSubprocess *process;

  if (stderr_fd >= 0)
    g_subprocess_launcher_take_stderr_fd (launcher, stderr_fd);
  g_subprocess_launcher_setenv (launcher, "TERM", "xterm", TRUE);

  process = g_subprocess_launcher_spawn (launcher, &error, "sh", "-c", script, NULL);
  g_assert_no_error (error);
  return process;
}

static Result
finish (GSubprocess *process, const char *input)
{
  g_autoptr (GError) error = NULL;
  Result result = { 0 };

  g_subprocess_communicate_utf8 (process, input, NULL, &result.out, &result.err, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));
  result.status = g_subprocess_get_exit_status (process);
  return result;
}

static Result
run (const char *arguments, const char *input)
{
  g_autofree char *script = g_strconcat ("\"$REVE_CLI\" ", arguments, NULL);
  g_autoptr (GSubprocess) process = start (script, -1);

  return finish (process, input);
}

static void
assert_prints (const char *arguments, const char *input, const char *expected)
{
  g_auto (Result) result = run (arguments, input);

  g_assert_cmpstr (result.err, ==, "");
  g_assert_cmpstr (result.out, ==, expected);
  g_assert_cmpint (result.status, ==, 0);
}

static void
assert_holds (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in “%s”", part, text);
}

static void
assert_refuses (const char *arguments, const char *input, const char *part)
{
  g_auto (Result) result = run (arguments, input);

  assert_holds (result.err, part);
  g_assert_true (g_str_has_prefix (result.err, "reve-cli: "));
  g_assert_cmpstr (strchr (result.err, '\n'), ==, "\n");
  g_assert_cmpstr (result.out, ==, "");
  g_assert_cmpint (result.status, ==, 2);
}

static void
test_solve (void)
{
  assert_prints ("solve --disks 2", "",
                 "Puzzle 2,1///:///2,1\n"
                 "1. Move disk 1 from peg 1 to peg 2\n"
                 "2. Move disk 2 from peg 1 to peg 4\n"
                 "3. Move disk 1 from peg 2 to peg 4\n"
                 "3 moves, proven shortest\n");
  assert_prints ("solve --disks 2 --format json", "",
                 "{\"pegs\": 4, \"disks\": 2, \"start\": \"2,1///\", \"goal\": \"///2,1\", "
                 "\"rules\": \"free\", \"length\": 3, \"lower_bound\": 3,\n"
                 " \"proven\": true, \"moves\": [[1, 1, 2], [2, 1, 4], [1, 2, 4]]}\n");
  assert_prints ("solve --from '2 1//' --to 2/1/ --format csv", "", "move,disk,from,to\n1,1,1,2\n");
  assert_prints ("solve --puzzle 2,1//:2/1/ --format=csv", "", "move,disk,from,to\n1,1,1,2\n");
  assert_prints ("solve --to 2/1/ --format csv", "", "move,disk,from,to\n1,1,1,2\n");
  assert_prints ("solve --from //1 --format csv", "", "move,disk,from,to\n");
}

static void
test_solve_is_legal (void)
{
  g_auto (Result) result = run ("solve --format csv --from " FARTHEST_15, "");
  g_auto (GStrv) rows = g_strsplit (g_strchomp (result.out), "\n", 0);
  g_autoptr (ReveRoute) route = reve_route_new ();
  RevePuzzle puzzle = plain_puzzle (FARTHEST_15);

  for (char **row = rows + 1; *row != NULL; row++) {
    g_auto (GStrv) cells = g_strsplit (*row, ",", 0);
    guint8 numbers[3];

    g_assert_cmpuint (g_strv_length (cells), ==, 4);
    for (int i = 0; i < 3; i++)
      numbers[i] = g_ascii_strtoull (cells[i + 1], NULL, 10) - 1;
    reve_route_append_move (route, (ReveMove){ numbers[0], numbers[1], numbers[2] });
  }

  plain_assert_route_solves (route, &puzzle);
  g_assert_cmpuint (reve_route_get_length (route), ==, 130);
}

static void
test_streams (void)
{
  static const char *const scripts[] = {
    "\"$REVE_CLI\" solve --pegs 3 --disks 64 --format csv | head -n 2",
    "trap '' PIPE; \"$REVE_CLI\" solve --pegs 3 --disks 64 --format csv | head -n 2",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++) {
    g_autoptr (GSubprocess) process = start (scripts[i], -1);
    g_auto (Result) result = finish (process, "");

    g_assert_cmpstr (result.out, ==, "move,disk,from,to\n1,1,1,2\n");
    g_assert_cmpstr (result.err, ==, "");
  }
}

static void
assert_unproven (const char *row)
{
  char *end;
  guint64 length = g_ascii_strtoull (row, &end, 10);
  guint64 lower_bound = g_ascii_strtoull (end, &end, 10);

  g_assert_cmpuint (lower_bound, >, 0);
  g_assert_cmpuint (lower_bound, <, length);
  g_assert_cmpstr (end, ==, "\n");
}

static void
test_limits (void)
{
  static const char *const commands[] = { "distance --time-limit 0", "distance --time-limit 0.05",
                                          "distance --memory-limit 1 --time-limit 1000" };
  g_auto (Result) five_pegs = run ("solve --pegs 5 --disks 35 --time-limit 0", "");

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_auto (Result) result = run (commands[i], HARD_PUZZLE "\n");

    g_assert_cmpint (result.status, ==, 0);
    g_assert_cmpstr (result.err, ==, "");
    assert_unproven (result.out);
  }

  assert_holds (five_pegs.out, "\n351 moves, best known");
}

static void
test_distance (void)
{
  assert_prints ("distance", FARTHEST_15 "\n8,7,6,5,4,3,2,1///\n3,2,1//:3,2,1//\n",
                 "130\t130\n33\t33\n0\t0\n");
  assert_prints ("distance -", "", "");
  assert_prints ("distance /dev/stdin", "2,1//", "3\t3\n");
}

static void
test_distance_as_people_save_it (void)
{
  assert_prints ("distance",
                 "\xef\xbb\xbf# Homework\r\n\r\n  3, 2, 1 / / \t\r\n\"2,1//\"\r1// # the easy one",
                 "7\t7\n3\t3\n1\t1\n");
}

static void
test_distance_answers_at_once (void)
{
  g_autoptr (GSubprocess) process = start ("exec \"$REVE_CLI\" distance", -1);
  g_autoptr (GDataInputStream) answers =
    g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));

  for (int i = 0; i < 2; i++) {
    g_autofree char *answer = NULL;

    g_output_stream_printf (g_subprocess_get_stdin_pipe (process), NULL, NULL, NULL, "3,2,1//\n");
    answer = g_data_input_stream_read_line (answers, NULL, NULL, NULL);
    g_assert_cmpstr (answer, ==, "7\t7");
  }

  g_output_stream_close (g_subprocess_get_stdin_pipe (process), NULL, NULL);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

static void
test_distance_refusals (void)
{
  g_auto (Result) result = run ("distance", "1//\r\n\r\n# 3\r\n1,2//\r\n1//\r\n");
  g_autofree char *endless = g_strnfill (5000, '1');

  g_assert_cmpstr (result.out, ==, "1\t1\n");
  g_assert_cmpstr (result.err, ==,
                   "reve-cli: Line 4: Disk 2 lies on the smaller disk 1 on peg 1\n");
  g_assert_cmpint (result.status, ==, 2);

  assert_refuses ("distance", endless, "Line 1: This is too long");
  assert_refuses ("distance", "%s%n//", "“%s%n” on peg 1");
  assert_refuses ("distance /dev/zero", "", "not UTF-8 text");
  assert_refuses ("distance /no/such/file", "", "“/no/such/file”");
  assert_refuses ("distance /", "", "“/”");
}

static void
test_table (void)
{
  g_auto (Result) whole = run ("table --format csv", "");
  g_auto (Result) five_pegs = run ("table --pegs 5 --disks 35", "");

  assert_prints ("table --disks 4", "",
                 "Disks  Moves on 3 pegs  Moves on 4 pegs  Best splits\n"
                 "    1                1                1            –\n"
                 "    2                3                3            1\n"
                 "    3                7                5            1\n"
                 "    4               15                9       1 or 2\n");
  assert_holds (whole.out, "\n20,1048575,289,14 15,true\n");
  assert_holds (whole.out, "\n64,18446744073709551615,18433,");
  assert_holds (five_pegs.out, " 87  ");
  assert_holds (five_pegs.out, " 351* ");
  assert_holds (five_pegs.out, "\n* Best known");
}

static void
test_scramble (void)
{
  g_auto (Result) unseeded = run ("scramble --disks 20", "");
  const char *seed = strrchr (unseeded.err, ' ');
  g_autofree char *again = g_strconcat ("scramble --disks 20 --seed", seed, NULL);

  assert_prints (again, "", unseeded.out);
  assert_prints ("scramble --pegs 3 --disks 8 --seed 1", "", "5/8,3/7,6,4,2,1://8,7,6,5,4,3,2,1\n");
  assert_prints ("scramble --pegs 3 --disks 8 --seed 1 --random-goal", "",
                 "8,7/4,3/6,5,2,1:7,5,1/8,6,3,2/4\n");
  assert_prints ("scramble --disks 9 --seed 5 --distance 30 | \"$REVE_CLI\" distance", "",
                 "30\t30\n");
}

static void
assert_output_holds (const char *arguments, const char *part)
{
  g_auto (Result) result = run (arguments, "");

  assert_holds (result.out, part);
  g_assert_cmpint (result.status, ==, 0);
}

static void
test_table_and_solve_agree (void)
{
  g_auto (Result) table = run ("table --pegs 5 --disks 30 --format csv", "");
  g_auto (GStrv) rows = g_strsplit (table.out, "\n", 0);

  for (int n_disks = 10; n_disks <= 30; n_disks++) {
    g_autofree char *solve =
      g_strdup_printf ("solve --pegs 5 --disks %d --time-limit 0 --format json", n_disks);

    assert_output_holds (solve, g_str_has_suffix (rows[n_disks], "true") ? "\"proven\": true"
                                                                         : "\"proven\": false");
  }
}

/* The lengths are from OEIS A160002, A338089, A291877 and A005665. */
static void
test_rules (void)
{
  assert_prints ("solve --pegs 3 --disks 1 --rules row --format json", "",
                 "{\"pegs\": 3, \"disks\": 1, \"start\": \"1//\", \"goal\": \"//1\", "
                 "\"rules\": \"row\", \"length\": 2, \"lower_bound\": 2,\n"
                 " \"proven\": true, \"moves\": [[1, 1, 2], [1, 2, 3]]}\n");
  assert_output_holds ("solve --disks 8 --rules row", "\n176 moves, proven shortest");
  assert_output_holds ("solve --disks 7 --rules cycle", "\n233 moves, proven shortest");
  assert_output_holds ("solve --disks 8 --rules star --from 2", "\n68 moves, proven shortest");
  assert_output_holds ("solve --disks 5 --rules 12,23,31 --from a --to B", "\n119 moves, proven");
  assert_prints ("distance", "3,2,1///@row\n3,2,1///@cycle\n3,2,1///\n", "19\t19\n21\t21\n5\t5\n");
  assert_prints ("distance --rules row", "3,2,1///\n2,1///@row\n", "19\t19\n10\t10\n");
}

static void
test_explore (void)
{
  assert_prints ("explore --pegs 3 --disks 1 --rules row --format json", "",
                 "{\"pegs\": 3, \"disks\": 1, \"start\": \"1//\", \"goal\": \"//1\", "
                 "\"rules\": \"row\", \"distance\": 2, \"routes\": 1,\n"
                 " \"best_moves\": [[1, 1, 2]], \"positions\": [1, 1, 1], "
                 "\"farthest\": [\"1//\"]}\n");

  /* OEIS A143807 */
  assert_output_holds ("explore --disks 7", "Fewest moves: 25\nShortest routes: 2468\n");
}

static void
test_scramble_under_rules (void)
{
  g_auto (Result) several = run ("scramble --disks 2 --seed 1 --rules star --count 15", "");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (several.out), "\n", 0);
  g_auto (Result) too_many = run ("scramble --disks 2 --seed 1 --count 16", "");

  g_assert_cmpuint (g_strv_length (lines), ==, 15);
  for (char **line = lines; *line; line++) {
    g_assert_true (g_str_has_suffix (*line, "@star"));
    g_assert_false (g_strv_contains ((const char **) line + 1, *line));
  }

  assert_holds (too_many.err, "Only 15 different puzzles");
  g_assert_cmpint (too_many.status, ==, 2);
  assert_prints ("scramble --disks 6 --seed 5 --rules cycle --distance 99 --count 2 | "
                 "\"$REVE_CLI\" distance",
                 "", "99\t99\n99\t99\n");
}

static void
test_file_size_limit (void)
{
  g_autoptr (GSubprocess) process = start ("file=$(mktemp); trap 'rm \"$file\"' EXIT; ulimit -f 1; "
                                           "\"$REVE_CLI\" solve --disks 12 >\"$file\"",
                                           -1);
  g_auto (Result) result = finish (process, "");

  assert_holds (result.err, "too large");
  g_assert_cmpint (result.status, ==, 2);
}

static void
test_bad_options (void)
{
  static const char *const refusals[][2] = {
    { "", "Give a command" },
    { "frobnicate", "no command “frobnicate”" },
    { "--bogus", "--bogus" },
    { "solve", "--disks" },
    { "solve --disks", "--disks" },
    { "solve --disks 3 --bogus", "--bogus" },
    { "solve --disks 3 extra", "“extra”" },
    { "solve --disks 0", "from 1 to 64, not “0”" },
    { "solve --disks 65", "from 1 to 64" },
    { "solve --disks 3.5", "“3.5”" },
    { "solve --disks 'a\nb'", "“a b”" },
    { "solve --disks 3 --pegs 2", "from 3 to 8" },
    { "solve --disks 3 --pegs 9", "from 3 to 8" },
    { "solve --disks 3 --format xml", "text|json|csv" },
    { "solve --disks 3 --time-limit -1", "--time-limit" },
    { "solve --disks 3 --time-limit nan", "--time-limit" },
    { "solve --disks 3 --time-limit 5s", "--time-limit" },
    { "solve --disks 3 --memory-limit 0", "--memory-limit" },
    { "solve --from 3,1//", "--from: Disk 2 is missing" },
    { "solve --to 1,2//", "--to: Disk 2 lies on" },
    { "solve --from 1// --to ///1", "pegs: 3 and 4" },
    { "solve --from 1// --pegs 4", "--pegs is 4, but the position has 3" },
    { "solve --from 1// --disks 2", "--disks is 2, but the position has 1" },
    { "solve --from 1// --puzzle 1//", "either" },
    { "solve --disks 3 >/dev/full", "space" },
    { "--help >/dev/full", "space" },
    { "explore --help >/dev/full", "space" },
    { "solve --disks 3 --from E", "--from names peg E, but the last peg is number 4" },
    { "solve --disks 3 --to left", "“left”" },
    { "solve --disks 3 --rules ring", "“ring”" },
    { "solve --disks 3 --pegs 4 --rules 12,23,31", "peg 4" },
    { "solve --puzzle 1///@row --rules star", "differ" },
    { "solve --disks 64 --rules row", "too large to solve" },
    { "solve --pegs 5 --disks 20 --rules cycle", "too large to solve" },
    { "explore --disks 20", "memory limit" },
    { "explore --disks 12 --time-limit 0", "time limit" },
    { "scramble --pegs 3 --disks 2 --rules row --distance 9", "from 1 to 8" },
    { "distance a b", "“b”" },
    { "table --format json", "text|csv" },
    { "scramble --disks 8 --seed 0", "--seed" },
    { "scramble --disks 8 --distance 34", "from 1 to 33" },
    { "scramble --disks 8 --distance 3 --random-goal", "either" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    assert_refuses (refusals[i][0], "", refusals[i][1]);
}

static void
test_help (void)
{
  g_auto (Result) commands = run ("--help", "");
  g_auto (Result) solve = run ("solve --help", "");

  assert_prints ("--version", "", "reve-cli " VERSION "\n");
  assert_holds (commands.out, "  distance ");
  assert_holds (solve.out, "reve-cli solve");
  assert_holds (solve.out, "--time-limit");
  g_assert_cmpint (commands.status, ==, 0);
  g_assert_cmpint (solve.status, ==, 0);
}

static void
read_terminal_until (int terminal, const char *ending)
{
  g_autoptr (GString) seen = g_string_new (NULL);

  while (!g_str_has_suffix (seen->str, ending)) {
    char c;

    g_assert_cmpint (read (terminal, &c, 1), ==, 1);
    g_string_append_c (seen, c);
  }
}

static void
test_interrupt (void)
{
  int terminal = posix_openpt (O_RDWR | O_NOCTTY | O_CLOEXEC);

  g_assert_no_errno (terminal);
  g_assert_no_errno (unlockpt (terminal));

  g_autoptr (GSubprocess) process =
    start ("exec \"$REVE_CLI\" distance --time-limit 1000 --memory-limit 4096",
           open (ptsname (terminal), O_WRONLY | O_NOCTTY | O_CLOEXEC));

  g_output_stream_printf (g_subprocess_get_stdin_pipe (process), NULL, NULL, NULL,
                          HARD_PUZZLE "\n1//\n");
  read_terminal_until (terminal, "(Ctrl+C stops)");
  g_subprocess_send_signal (process, SIGINT);

  g_auto (Result) result = finish (process, "");

  assert_unproven (result.out);
  g_assert_cmpint (result.status, ==, 130);
  close (terminal);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);
  g_setenv ("REVE_CLI", argv[1], TRUE);
  g_setenv ("LC_ALL", "C", TRUE);

  g_test_add_func ("/cli/solve-writes-text-json-and-csv", test_solve);
  g_test_add_func ("/cli/solve-gives-a-legal-shortest-route", test_solve_is_legal);
  g_test_add_func ("/cli/solve-streams-and-ends-quietly-with-its-reader", test_streams);
  g_test_add_func ("/cli/limits-give-a-route-and-a-bound", test_limits);
  g_test_add_func ("/cli/distance-measures-each-line", test_distance);
  g_test_add_func ("/cli/distance-reads-files-as-people-save-them",
                   test_distance_as_people_save_it);
  g_test_add_func ("/cli/distance-answers-before-the-next-line", test_distance_answers_at_once);
  g_test_add_func ("/cli/distance-names-the-line-it-cannot-read", test_distance_refusals);
  g_test_add_func ("/cli/table-has-the-published-counts", test_table);
  g_test_add_func ("/cli/scramble-repeats-for-a-seed", test_scramble);
  g_test_add_func ("/cli/table-and-solve-call-the-same-counts-proven", test_table_and_solve_agree);
  g_test_add_func ("/cli/solves-under-restricted-rules", test_rules);
  g_test_add_func ("/cli/explore-counts-routes-and-positions", test_explore);
  g_test_add_func ("/cli/scramble-takes-rules-and-a-count", test_scramble_under_rules);
  g_test_add_func ("/cli/reports-a-write-past-the-file-size-limit", test_file_size_limit);
  g_test_add_func ("/cli/bad-options-get-one-line-and-status-2", test_bad_options);
  g_test_add_func ("/cli/has-help-and-a-version", test_help);
  g_test_add_func ("/cli/shows-progress-and-gives-its-best-on-ctrl-c", test_interrupt);

  return g_test_run ();
}
