#include "config.h"

#include "core/puzzle/reve-error.h"
#include "support/test-plain.h"
#include "support/test-widgets.h"

#include "ui/export/reve-export-dialog.h"
#include "ui/export/reve-export.h"
#include "ui/export/reve-progress-window.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReveExport, reve_export_free)

static ReveExport *
new_export (ReveExportFormat format, int n_pegs, int n_disks)
{
  ReveExport *export = g_new0 (ReveExport, 1);

  export->format = format;
  export->puzzle = reve_puzzle_classic (n_pegs, n_disks);
  export->position = export->puzzle.start;
  export->page_width = 595;
  export->page_height = 842;
  export->route = reve_route_new ();
  reve_route_append_transfer (
    export->route,
    (ReveTransfer){ reve_disks_first (n_disks), 0, n_pegs - 1, reve_pegs_first (n_pegs) });

  return export;
}

static GBytes *
make (const ReveExport *export)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = reve_export_make_contents (export, &(ReveExportProgress){ 0 }, &error);

  g_assert_no_error (error);
  return bytes;
}

static char *
make_text (const ReveExport *export)
{
  g_autoptr (GBytes) bytes = make (export);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_png (void)
{
  g_autoptr (ReveExport) export = new_export (REVE_EXPORT_PNG, 4, 2);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  g_autofree guint32 *pixels = NULL;
  int n_orange[4] = { 0 };
  int width, height;

  export->position = plain_puzzle ("2//1/").start;
  bytes = make (export);
  texture = gdk_texture_new_from_bytes (bytes, NULL);
  width = gdk_texture_get_width (texture);
  height = gdk_texture_get_height (texture);
  pixels = g_new (guint32, width * height);
  gdk_texture_download (texture, (guchar *) pixels, width * 4);

  for (int i = 0; i < width * height; i++)
    n_orange[i % width * 4 / width] +=
      (pixels[i] >> 16 & 0xff) > 0xe0 && (pixels[i] >> 8 & 0xff) < 0x80;

  /* The smallest disk is the orange one. */
  g_assert_cmphex (pixels[0], ==, 0xffffffff);
  g_assert_cmpint (n_orange[2], >, 1000);
  g_assert_cmpint (n_orange[0] + n_orange[1] + n_orange[3], ==, 0);
}

static void
test_svg (void)
{
  static const GMarkupParser any_markup = { NULL };
  g_autoptr (ReveExport) export = new_export (REVE_EXPORT_SVG, 8, 64);

  for (ReveLook look = REVE_LOOK_DISKS; look <= REVE_LOOK_CHEESES; look++) {
    g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&any_markup, 0, NULL, NULL);
    g_autofree char *text = NULL;

    export->look = look;
    text = make_text (export);

    g_assert_true (g_markup_parse_context_parse (context, text, -1, NULL));
    g_assert_true (g_markup_parse_context_end_parse (context, NULL));
    g_assert_nonnull (strstr (text, "<svg"));
    g_assert_null (strstr (text, "<image"));
  }
}

static void
test_lists (void)
{
  g_autoptr (ReveExport) export = new_export (REVE_EXPORT_CSV, 3, 2);
  g_autofree char *solution = make_text (export);
  g_autofree char *name = reve_export_suggest_name (export);
  g_autofree char *game = NULL;

  g_assert_cmpstr (name, ==, "Solution.csv");
  g_assert_cmpstr (solution, ==, "move,disk,from,to\n1,1,1,2\n2,2,1,3\n3,1,2,3\n");

  g_clear_pointer (&export->route, reve_route_unref);
  export->format = REVE_EXPORT_TEXT;
  export->timeline = reve_timeline_new (&export->puzzle);
  reve_timeline_append (export->timeline, (ReveMove){ 0, 0, 2 }, REVE_AUTHOR_PLAYER);
  game = make_text (export);

  g_assert_nonnull (strstr (game, "1. Move disk 1 from peg 1 to peg 3\n"));
  g_assert_null (strstr (game, "2. Move"));
}

static void
test_page_counts (void)
{
  RevePuzzle small = reve_puzzle_classic (4, 8);
  RevePuzzle large = reve_puzzle_classic (3, 20);

  /* Fifteen small boards to a page, or eight larger ones, and one more board than moves. */
  g_assert_cmpuint (reve_booklet_count_pages (&small, 0), ==, 1);
  g_assert_cmpuint (reve_booklet_count_pages (&small, 14), ==, 1);
  g_assert_cmpuint (reve_booklet_count_pages (&small, 15), ==, 2);
  g_assert_cmpuint (reve_booklet_count_pages (&large, 1048575), ==, 131072);
}

static void
test_pdf_range (void)
{
  g_autoptr (ReveExport) export = new_export (REVE_EXPORT_PDF, 4, 10);
  g_autoptr (GBytes) one = make (export);
  g_autoptr (GBytes) three = NULL;

  export->range.first = 4;
  export->range.last = 6;
  three = make (export);

  g_assert_cmpmem (g_bytes_get_data (three, NULL), 5, "%PDF-", 5);
  g_assert_nonnull (memmem (g_bytes_get_data (three, NULL), g_bytes_get_size (three), "%%EOF", 5));
  g_assert_cmpuint (g_bytes_get_size (three), >, g_bytes_get_size (one));
}

static void
assert_range_refused (guint first_page, guint last_page, ReveError code, const char *message)
{
  g_autoptr (ReveExport) export = new_export (REVE_EXPORT_PDF, 3, 15);
  g_autoptr (GError) error = NULL;

  export->range.first = first_page;
  export->range.last = last_page;

  g_assert_null (reve_export_make_contents (export, &(ReveExportProgress){ 0 }, &error));
  g_assert_error (error, REVE_ERROR, (int) code);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_pdf_refusals (void)
{
  assert_range_refused (0, 4095, REVE_ERROR_OVER_LIMIT,
                        "That would be 4096 pages. Choose a range of at most 100.");
  assert_range_refused (4090, 4096, REVE_ERROR_INVALID, "There is no page 4097");
  assert_range_refused (3, 2, REVE_ERROR_INVALID, "The last page comes before the first");
}

static gboolean
looks_the_same (ReveExport *export, GBytes *other)
{
  g_autoptr (GBytes) bytes = make (export);

  return g_bytes_equal (bytes, other);
}

/* A move that all the rules allow, so that nothing else tells them apart. */
static ReveExport *
new_export_of_one_move (ReveExportFormat format, ReveRules rules)
{
  ReveExport *export = new_export (format, 3, 2);

  g_clear_pointer (&export->route, reve_route_unref);
  export->puzzle.rules = rules;
  export->timeline = reve_timeline_new (&export->puzzle);
  reve_timeline_append (export->timeline, (ReveMove){ 0, 0, 1 }, REVE_AUTHOR_PLAYER);
  return export;
}

static void
test_pictures_show_rules_and_letters (void)
{
  for (ReveExportFormat format = REVE_EXPORT_PNG; format <= REVE_EXPORT_GIF;
       format += REVE_EXPORT_GIF) {
    g_autoptr (ReveExport) export = new_export_of_one_move (format, REVE_RULES_ROW);
    g_autoptr (ReveExport) cycle = new_export_of_one_move (format, REVE_RULES_CYCLE);
    g_autoptr (GBytes) row = make (export);

    g_assert_true (looks_the_same (export, row));
    g_assert_false (looks_the_same (cycle, row));
    export->naming = REVE_PEGS_LETTERED;
    g_assert_false (looks_the_same (export, row));
  }
}

static void
test_lists_carry_rules_and_numbers (void)
{
  g_autoptr (ReveExport) export = new_export_of_one_move (REVE_EXPORT_TEXT, REVE_RULES_ROW);
  g_autofree char *text = NULL;
  g_autofree char *json = NULL;

  export->naming = REVE_PEGS_LETTERED;
  text = make_text (export);
  export->format = REVE_EXPORT_JSON;
  json = make_text (export);

  g_assert_nonnull (strstr (text, "@row\n1. Move disk 1 from peg 1 to peg 2\n"));
  g_assert_nonnull (strstr (json, "\"rules\": \"row\""));
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  ReveExportProgress progress = { cancellable, REVE_PROGRESS_WHOLE / 4 };
  ReveProgressWindow *window = reve_progress_window_new (NULL, &progress);

  test_wait_for_text (window, "Exporting…");
  g_assert_cmpfloat (gtk_progress_bar_get_fraction (test_find_id (window, "bar")), ==, 0.25);
  test_click (window, "Cancel");
  reve_progress_window_finish (window);

  for (ReveExportFormat format = REVE_EXPORT_GIF; format < REVE_N_EXPORT_FORMATS; format++) {
    g_autoptr (ReveExport) export = new_export (format, 3, 12);
    g_autoptr (GError) error = NULL;

    export->range.last = 99;
    g_assert_null (reve_export_make_contents (export, &progress, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpint (progress.done, <=, REVE_PROGRESS_WHOLE / 100);
  }
}

typedef struct {
  GSettings *settings;
  ReveSession *session;
  GtkWindow *parent;
  GtkWidget *dialog;
} Fixture;

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->settings = g_settings_new (APP_ID);
  f->session = reve_session_new ();
  f->parent = GTK_WINDOW (adw_window_new ());
  gtk_window_set_default_size (f->parent, 800, 700);
  gtk_window_present (f->parent);
}

static void
open_dialog (Fixture *f)
{
  reve_export_present (f->parent, f->session, f->settings);
  f->dialog = g_object_ref (test_find_dialog (f->parent));
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_object_add_weak_pointer (G_OBJECT (f->dialog), (gpointer *) &f->dialog);
  g_object_unref (f->dialog);
  gtk_window_destroy (f->parent);
  test_wait_until (f->dialog == NULL);
  g_object_unref (f->session);
  g_object_unref (f->settings);
}

static gboolean
can_save (Fixture *f)
{
  g_autoptr (GtkWidget) save = NULL;

  g_object_get (f->dialog, "default-widget", &save, NULL);
  return gtk_widget_is_sensitive (save);
}

static void
test_dialog_of_a_long_solution (Fixture *f, gconstpointer unused)
{
  RevePuzzle puzzle = reve_puzzle_classic (3, 20);

  reve_session_start (f->session, &puzzle);
  open_dialog (f);
  test_wait_for_text (f->dialog, "1048575 moves, proven shortest");
  g_assert_nonnull (
    test_find_text (f->dialog, "Exporting a solution counts as help in the records."));
  g_assert_nonnull (test_find_text (f->dialog, "Last move"));
  g_assert_cmpint (gtk_spin_button_get_value_as_int (test_find_id (f->dialog, "last")), ==, 500);

  test_click (f->dialog, "PDF");
  g_assert_nonnull (test_find_text (f->dialog, "131072 pages of small numbered boards"));
  g_assert_true (can_save (f));

  gtk_spin_button_set_value (test_find_id (f->dialog, "last"), 5000);
  g_assert_nonnull (
    test_find_text (f->dialog, "That would be 5000 pages. Choose a range of at most 100."));
  g_assert_false (can_save (f));

  test_click (f->dialog, "CSV");
  g_assert_null (test_find_text (f->dialog, "Last page"));
  g_assert_true (can_save (f));
  g_assert_false (reve_game_get_state (reve_session_get_game (f->session))->aided);
}

static void
test_dialog_asks_little (Fixture *f, gconstpointer unused)
{
  open_dialog (f);
  test_wait_for_text (f->dialog, "13 moves, proven shortest");
  g_assert_null (test_find_text (f->dialog, "First move"));
  g_assert_null (test_find_text (f->dialog, "PNG"));
  gtk_switch_set_active (test_find_id (f->dialog, "part_switch"), TRUE);
  g_assert_nonnull (test_find_text (f->dialog, "First move"));

  gtk_check_button_set_active (test_find_id (f->dialog, "game_check"), TRUE);
  g_assert_nonnull (test_find_text (f->dialog, "There are no moves to show"));
  g_assert_false (can_save (f));

  gtk_check_button_set_active (test_find_id (f->dialog, "board_check"), TRUE);
  g_assert_nonnull (test_find_text (f->dialog, "A picture for any program"));
  g_assert_null (test_find_text (f->dialog, "GIF"));
  g_assert_null (test_find_text (f->dialog, "Only a part"));
  g_assert_true (can_save (f));
}

/* The main loop does not run once the dialog is open, so no search of its own can have answered. */
static void
test_dialog_has_the_proven_route (Fixture *f, gconstpointer unused)
{
  RevePuzzle puzzle = plain_puzzle ("5,4/3/2,1/");
  ReveCoach *coach = reve_session_get_coach (f->session);

  reve_session_start (f->session, &puzzle);
  test_wait_until (!reve_coach_is_working (coach));
  open_dialog (f);

  g_autofree char *proven =
    g_strdup_printf ("%d moves, proven shortest", (int) reve_coach_get_bounds (coach, 0).length);

  g_assert_cmpstr (adw_action_row_get_subtitle (test_find_id (f->dialog, "solution_row")), ==,
                   proven);
  g_assert_true (can_save (f));
}

static void
add_dialog_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init_widgets (&argc, &argv);

  g_test_add_func ("/export/the-png-shows-the-position", test_png);
  g_test_add_func ("/export/the-svg-is-well-formed-and-all-vectors", test_svg);
  g_test_add_func ("/export/lists-a-solution-or-a-game", test_lists);
  g_test_add_func ("/export/counts-pages", test_page_counts);
  g_test_add_func ("/export/the-pdf-holds-a-range-of-pages", test_pdf_range);
  g_test_add_func ("/export/refuses-a-bad-range-of-pages", test_pdf_refusals);
  g_test_add_func ("/export/pictures-show-rules-and-letters", test_pictures_show_rules_and_letters);
  g_test_add_func ("/export/lists-carry-rules-and-keep-numbers",
                   test_lists_carry_rules_and_numbers);
  g_test_add_func ("/export/stops-when-cancelled", test_cancel);
  add_dialog_test ("/export/a-long-solution-needs-a-range", test_dialog_of_a_long_solution);
  add_dialog_test ("/export/the-dialog-asks-only-what-matters", test_dialog_asks_little);
  add_dialog_test ("/export/uses-the-route-already-proven", test_dialog_has_the_proven_route);

  return g_test_run ();
}
