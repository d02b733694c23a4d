/* Each page, dialog and export. The usual window has 20 kept games and a plan of 8 disks. The large
 * one has 200, and a plan of 64 disks, which is far more than ten times as long. */
#include <time.h>

#include "bench-survey.h"
#include "core/generate/reve-day.h"
#include "core/generate/reve-scramble.h"
#include "core/store/test-games.h"
#include "model/class/reve-assignment.h"
#include "model/class/reve-markbook.h"
#include "model/new-game/reve-draft.h"
#include "model/puzzles/reve-starter.h"
#include "ui/class/reve-class-window.h"
#include "ui/export/reve-export.h"
#include "ui/files/reve-opener.h"
#include "ui/learn/reve-learn-page.h"
#include "ui/window/test-bed.h"

/* A window that is busy for longer cannot even show that it is working. */
#define LONGEST_WORK_MS 100

/* Exports show their progress, so they only have to keep in step with their size. */
#define EXPORT_SLACK_MS 200

typedef struct {
  TestBed bed;
  const Survey *survey;
  guint factor; /* 1 or SURVEY_FACTOR */
} Scene;

/* A poll function takes no data. */
static double woke_at_ms;
static double longest_work_ms;

static double
get_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * (double) now.tv_sec + (double) now.tv_nsec / 1e6;
}

static int
poll_and_time (GPollFD *fds, guint n_fds, int timeout)
{
  longest_work_ms = MAX (longest_work_ms, get_thread_ms () - woke_at_ms);

  int n_ready = g_poll (fds, n_fds, timeout);

  woke_at_ms = get_thread_ms ();
  return n_ready;
}

/* A dialog or another window, or NULL. */
static GtkWindow *
find_other_window (Scene *scene)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

    if (window != scene->bed.window && gtk_widget_get_visible (window))
      return GTK_WINDOW (window);
  }

  return NULL;
}

static void
activate (Scene *scene, const char *action)
{
  test_bed_activate (&scene->bed, action);
}

static void
show_page (Scene *scene, const char *name)
{
  gtk_widget_activate_action (scene->bed.window, "win.page", "s", name);
}

static void
show_view (Scene *scene, const char *name)
{
  g_settings_set_string (scene->bed.settings, "timeline-view", name);
}

static void
start_stack (Scene *scene, const char *unused)
{
  test_bed_start (&scene->bed, reve_puzzle_classic (4, scene->factor == 1 ? 8 : 64));
}

static void
start_scramble (Scene *scene, const char *rules)
{
  RevePuzzle puzzle = reve_scramble (4, scene->factor == 1 ? 8 : 14, scene->survey->seed);

  g_assert_true (reve_rules_parse (rules, &puzzle.rules, NULL));
  test_bed_start (&scene->bed, puzzle);
  test_wait_until (reve_bounds_are_proven (reve_coach_get_bounds (scene->bed.coach, 0)));
}

static void
solve (Scene *scene, const char *unused)
{
  activate (scene, "play.solve");
  test_wait_until (reve_game_get_length (scene->bed.game) > 0);
  activate (scene, "play.stop");
}

static void
ask_for_hint (Scene *scene, const char *unused)
{
  activate (scene, "play.hint");
  test_wait_until (!reve_hint_is_waiting (reve_session_get_hint (scene->bed.session)));
}

static void
read_lesson (Scene *scene, const char *unused)
{
  while (reve_learn_page_step (test_find_type (scene->bed.window, REVE_TYPE_LEARN_PAGE), TRUE))
    test_wait_for_frame (scene->bed.window);
}

static void
start_made_game (Scene *scene, const char *kind)
{
  RevePuzzle before = *reve_game_get_puzzle (scene->bed.game);

  if (g_str_equal (kind, "daily"))
    reve_start_daily (scene->bed.session,
                      reve_day_today () - scene->survey->seed % 300 - scene->factor);
  else
    reve_start_quick_game (scene->bed.session,
                           scene->factor == 1 ? REVE_GRADE_EASY : REVE_GRADE_EXPERT);
  test_wait_until (!reve_puzzle_equal (&before, reve_game_get_puzzle (scene->bed.game)));
}

static void
start_level (Scene *scene, const char *unused)
{
  reve_start_level (scene->bed.session, reve_level_find (scene->factor == 1 ? 301 : 1012));
}

static void
draft_at_distance (Scene *scene, const char *rules)
{
  g_autoptr (ReveDraft) draft = reve_draft_new ();
  ReveChoice choice = { 4, scene->factor == 1 ? 8 : 14, .kind = REVE_START_AT_DISTANCE,
                        .seed = scene->survey->seed, .distance = (guint64) 11 * scene->factor };

  g_assert_true (reve_rules_parse (rules, &choice.rules, NULL));
  reve_draft_choose (draft, choice);
  test_wait_until (reve_draft_get_puzzle (draft));
}

static void
open_input (Scene *scene, const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/%s-%u", scene->survey->folder, name, scene->factor);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (files, g_file_new_for_path (path));
  reve_opener_open_in (scene->bed.window, files);
}

static void
open_list (Scene *scene, const char *unused)
{
  open_input (scene, "list");
  test_wait_until (reve_game_get_length (scene->bed.game) > 0);
}

static void
mark_class (Scene *scene, const char *unused)
{
  reve_assignment_store (&(ReveAssignment){ reve_puzzle_classic (4, 8) }, scene->bed.settings);
  open_input (scene, "class");
  test_wait_until (REVE_IS_CLASS_WINDOW (find_other_window (scene)));

  ReveMarkbook *markbook = test_find_id (find_other_window (scene), "markbook");

  test_wait_until (g_list_model_get_n_items (reve_markbook_get_rows (markbook)) ==
                   30 * scene->factor);
  g_bytes_unref (reve_markbook_to_csv (markbook));
}

static void
transfer_progress (Scene *scene, const char *unused)
{
  g_autoptr (ReveProgress) progress = reve_store_copy_progress (scene->bed.store);
  g_autoptr (GBytes) text = reve_progress_write (progress, NULL);
  g_autoptr (ReveProgress) again = reve_progress_read (text, NULL);

  reve_store_import (scene->bed.store, again);
}

static void
save (Scene *scene, const char *unused)
{
  reve_store_flush (scene->bed.store);
}

/* Each goes on from where the one before has left the window. */
static const struct {
  const char *name;
  void (*run) (Scene *scene, const char *argument);
  const char *argument;
} steps[] = {
  { "a new game", start_stack },
  { "a hint", ask_for_hint },
  { "Auto Solve", solve },
  { "the timeline's phases", show_view, "phases" },
  { "the timeline's code", show_view, "code" },
  { "to the last move", activate, "play.last" },
  { "back to the first", activate, "play.first" },
  { "the timeline's moves", show_view, "moves" },
  { "Copy", activate, "files.copy" },
  { "the Export dialog", activate, "win.export" },
  { "New Game", activate, "win.new-game" },
  { "Preferences", activate, "win.preferences" },
  { "Keyboard Shortcuts", activate, "win.shortcuts" },
  { "Help", activate, "win.help" },
  { "About", activate, "win.about" },
  { "Set Up a Position", activate, "win.edit" },
  { "Learn", show_page, "learn" },
  { "every section of Learn", read_lesson },
  { "Present", activate, "win.present" },
  { "the end of presenting", activate, "win.present" },
  { "Puzzles", show_page, "puzzles" },
  { "Records", activate, "win.records" },
  { "export and import of progress", transfer_progress },
  { "Play", show_page, "play" },
  { "Restart", activate, "play.restart" },
  { "Previous Game", activate, "play.previous-game" },
  { "a level", start_level },
  { "a day's puzzle", start_made_game, "daily" },
  { "a Quick Game", start_made_game, "quick" },
  { "a scramble, until it is proven", start_scramble, "free" },
  { "the same in a row", start_scramble, "row" },
  { "a start at a distance", draft_at_distance, "free" },
  { "the same in a row", draft_at_distance, "row" },
  { "opening a list of moves", open_list },
  { "marking a class", mark_class },
  { "saving all, to quit", save },
};

static void
close_what_is_open (Scene *scene)
{
  GtkWidget *editor = test_find_type (scene->bed.window, g_type_from_name ("ReveEditor"));

  if (editor && gtk_widget_get_mapped (editor))
    gtk_widget_activate_action (editor, "editor.cancel", NULL);
  for (GtkWindow *window; (window = find_other_window (scene)); test_drain ())
    gtk_window_close (window);
  if (test_find_dialog (scene->bed.window))
    gtk_widget_activate_action (test_find_dialog (scene->bed.window), "window.close", NULL);
  test_bed_settle (&scene->bed);
}

static void
keep_games (Scene *scene)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (scene->survey->seed);

  for (guint i = 0; i < 20 * scene->factor; i++) {
    ReveGameState *game = test_random_game (rand, 40);

    game->won = FALSE;
    reve_session_open (scene->bed.session, game);
  }

  test_bed_start (&scene->bed, reve_puzzle_classic (3, 3));
  reve_store_flush (scene->bed.store);
  test_bed_settle (&scene->bed);
}

static SurveyTime
time_step (Scene *scene, gsize i)
{
  gint64 began = g_get_monotonic_time ();

  longest_work_ms = 0;
  woke_at_ms = get_thread_ms ();
  steps[i].run (scene, steps[i].argument);

  GtkWindow *other = find_other_window (scene);

  test_wait_for_frame (other ? GTK_WIDGET (other) : scene->bed.window);

  SurveyTime time = { (double) (g_get_monotonic_time () - began) / 1e3 };

  test_bed_settle (&scene->bed);
  time.work = longest_work_ms;
  close_what_is_open (scene);
  return time;
}

static SurveyTime
time_export (ReveExportFormat format, int n_disks)
{
  ReveExport *export = g_new0 (ReveExport, 1);
  RevePuzzle puzzle = reve_puzzle_classic (4, n_disks);

  *export = (ReveExport){
    format, puzzle, puzzle.start, .route = reve_route_new (), .page_width = 595, .page_height = 842
  };
  reve_route_append_transfer (
    export->route, (ReveTransfer){ reve_disks_first (n_disks), 0, 3, reve_pegs_first (4) });
  export->range.last =
    reve_export_format_count_parts (format, &puzzle, reve_route_get_length (export->route)) - 1;

  gint64 began = g_get_monotonic_time ();
  double work_before = get_thread_ms ();
  g_autoptr (GBytes) bytes = reve_export_make_contents (export, &(ReveExportProgress){ 0 }, NULL);

  g_assert_nonnull (bytes);
  reve_export_free (export);
  return (SurveyTime){ (double) (g_get_monotonic_time () - began) / 1e3,
                       get_thread_ms () - work_before };
}

void
survey_window (Survey *self)
{
  SurveyTime times[G_N_ELEMENTS (steps)][2];

  g_main_context_set_poll_func (NULL, poll_and_time);
  for (int size = 0; size < 2; size++) {
    Scene scene = { .survey = self, .factor = size ? SURVEY_FACTOR : 1 };

    test_bed_set_up (&scene.bed, NULL);
    keep_games (&scene);
    for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
      times[i][size] = time_step (&scene, i);
    test_bed_tear_down (&scene.bed, NULL);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    survey_report (self, steps[i].name, times[i], LONGEST_WORK_MS);

  /* 33 moves and 321. */
  for (ReveExportFormat format = 0; format < REVE_N_EXPORT_FORMATS; format++) {
    g_autofree char *name =
      g_strconcat ("export as ", reve_export_format_get_extension (format), NULL);
    SurveyTime exports[] = { time_export (format, 8), time_export (format, 21) };

    survey_report (self, name, exports, 2 * SURVEY_FACTOR * exports[0].work + EXPORT_SLACK_MS);
  }
}
