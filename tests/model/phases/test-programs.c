/* Each program that Copy gives is compiled and run, and must print the moves of Auto Solve. */
#include <gio/gio.h>
#include <glib/gstdio.h>

#include "core/learn/reve-program.h"
#include "model/phases/reve-phases.h"
#include "model/session/reve-session.h"
#include "support/test-loop.h"

static const struct {
  const char *file;
  const char *command;
} tools[REVE_N_LANGUAGES] = {
  [REVE_LANGUAGE_PSEUDOCODE] = { "program.py", "python3 program.py" },
  [REVE_LANGUAGE_PYTHON] = { "program.py", "python3 program.py" },
  [REVE_LANGUAGE_JAVA] = { "Program.java", "java Program.java" },
  [REVE_LANGUAGE_C] = { "program.c", "cc -std=c99 -Wall -Wextra -Wno-unused-parameter -pedantic "
                                     "-Werror program.c && ./a.out && rm a.out" },
};

/* Phrase by phrase, and with no knowledge of the puzzle. */
static char *
pseudocode_to_python (const char *pseudocode)
{
  static const char *const phrases[][2] = {
    { "^//", "#" },
    { "^( +)//.*", "\\1pass" },
    { "^procedure ([^)]*\\))", "def \\1:" },
    { " = ", " == " },
    { "≤", "<=" },
    { "≠", "!=" },
    { "×", "*" },
    { "←", "=" },
    { "for (\\w+) from (\\w+) to (.*) do$", "for \\1 in range(\\2, \\3 + 1):" },
    { " (then|do)$", ":" },
    { "print (.*)", "print(\\1)" },
    { "\\b([A-D])\\b", "'\\1'" },
    { "\\A", "on_three, on_four, best_split, peg_of = {}, {}, {}, {}\n" },
  };
  char *text = g_strdup (pseudocode);

  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++) {
    g_autoptr (GRegex) phrase = g_regex_new (phrases[i][0], G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *before = text;

    text = g_regex_replace (phrase, before, -1, 0, phrases[i][1], 0, NULL);
  }

  return text;
}

static char *
run (ReveLanguage language, const char *program)
{
  g_autofree char *folder = g_dir_make_tmp ("reve-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, tools[language].file, NULL);
  g_autofree char *source =
    language == REVE_LANGUAGE_PSEUDOCODE ? pseudocode_to_python (program) : g_strdup (program);
  const char *arguments[] = { "/bin/sh", "-c", tools[language].command, NULL };
  char *output = NULL;
  int status;

  g_assert_true (g_file_set_contents (path, source, -1, NULL));
  g_assert_true (g_spawn_sync (folder, (char **) arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                               &output, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);

  g_remove (path);
  g_rmdir (folder);
  return output;
}

static void
check_puzzle (ReveLanguage language, RevePuzzle puzzle)
{
  g_autoptr (ReveSession) session = reve_session_new ();
  ReveGame *game = reve_session_get_game (session);
  g_autoptr (RevePhases) phases = reve_phases_new (game);
  g_autoptr (GString) played = g_string_new (NULL);

  reve_session_start (session, &puzzle);
  reve_planner_start (reve_session_get_planner (session));
  test_wait_until (reve_timeline_ends_at_goal (reve_game_get_timeline (game)));
  for (guint i = 0; i < reve_game_get_length (game); i++) {
    ReveMove move = reve_timeline_get_move (reve_game_get_timeline (game), i);

    g_string_append_printf (played, "Move disk %d from %c to %c\n", move.disk + 1, 'A' + move.from,
                            'A' + move.to);
  }

  g_assert_nonnull (reve_phases_get_stack (phases));

  g_autofree char *program =
    reve_program_write (language, reve_phases_get_stack (phases)->recursion.whole);
  g_autofree char *printed = run (language, program);
  g_auto (GStrv) listing = reve_program_list (language, puzzle.start.n_pegs);

  g_assert_cmpstr (printed, ==, played->str);
  for (char **line = listing; *line != NULL; line++)
    g_assert_nonnull (strstr (program, *line));
}

static void
test_language (gconstpointer data)
{
  ReveLanguage language = GPOINTER_TO_INT (data);
  RevePuzzle sideways = { reve_position_tower (4, 9, 2), reve_position_tower (4, 9, 1) };

  check_puzzle (language, reve_puzzle_classic (3, 1));
  check_puzzle (language, reve_puzzle_classic (3, 10));
  check_puzzle (language, reve_puzzle_classic (4, 1));
  check_puzzle (language, reve_puzzle_classic (4, 8));
  check_puzzle (language, reve_puzzle_classic (4, 64));
  check_puzzle (language, sideways);
}

static void
test_skeleton (gconstpointer data)
{
  ReveLanguage language = GPOINTER_TO_INT (data);
  ReveTransfer whole = { reve_disks_first (10), 0, 3, reve_pegs_first (4) };
  g_autofree char *skeleton = reve_program_write_skeleton (language, whole);
  g_autofree char *printed = run (language, skeleton);
  g_auto (GStrv) between_tasks = g_strsplit (skeleton, "TODO", -1);

  g_assert_cmpstr (printed, ==, "");
  g_assert_cmpuint (g_strv_length (between_tasks), ==, 3 + 1);
  g_assert_null (strstr (skeleton, "n - k"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (ReveLanguage language = 0; language < REVE_N_LANGUAGES; language++) {
    g_autofree char *path =
      g_strdup_printf ("/programs/%s/prints-the-plan", reve_language_to_string (language));
    g_autofree char *skeleton_path =
      g_strdup_printf ("/programs/%s/skeleton-runs", reve_language_to_string (language));

    /* Java's toolchain is large, so its test has a suite of its own. */
    if (language != REVE_LANGUAGE_JAVA || g_test_slow ()) {
      g_test_add_data_func (path, GINT_TO_POINTER (language), test_language);
      g_test_add_data_func (skeleton_path, GINT_TO_POINTER (language), test_skeleton);
    }
  }

  return g_test_run ();
}
