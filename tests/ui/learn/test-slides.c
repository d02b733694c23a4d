/* Every slide, and the Code view, on two projectors and in every language. */
#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "support/test-folder.h"
#include "ui/board/reve-board.h"
#include "ui/code/reve-code-view.h"
#include "ui/code/reve-listing.h"
#include "ui/learn/reve-learn-page.h"
#include "ui/learn/reve-lesson.h"
#include "ui/window/test-bed.h"

/* Code may be drawn smaller to fit, but not so small that more lines would fill the screen. */
#define MOST_LINES_OF_CODE 54

#define MOST_MOVES_TO_TRY 20

typedef struct {
  const char *language; /* of the catalogue, or NULL for English */
  const char *code_language;
  int width;
  int height;
} Projector;

static char *catalogues;
static GPtrArray *projectors;

static void
speak (const char *language)
{
  g_autofree char *country = g_ascii_strup (language == NULL               ? "us"
                                            : g_str_equal (language, "ar") ? "eg"
                                                                           : language,
                                            -1);
  g_autofree char *locale = g_strdup_printf ("%s_%s.UTF-8", language ? language : "en", country);

  if (language != NULL) {
    g_autofree char *source =
      g_strdup_printf ("%s/../po/%s.po", g_test_get_dir (G_TEST_DIST), language);
    g_autofree char *folder = g_build_filename (catalogues, language, "LC_MESSAGES", NULL);
    g_autofree char *compiled = g_build_filename (folder, GETTEXT_PACKAGE ".mo", NULL);

    g_mkdir_with_parents (folder, 0700);

    g_autoptr (GSubprocess) msgfmt =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "msgfmt", "-o", compiled, source, NULL);

    g_assert_true (g_subprocess_wait_check (msgfmt, NULL, NULL));
  }

  g_assert_nonnull (setlocale (LC_ALL, locale));
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  gtk_widget_set_default_direction (g_strcmp0 (language, "ar") == 0 ? GTK_TEXT_DIR_RTL
                                                                    : GTK_TEXT_DIR_LTR);
  g_assert_cmpint (g_str_equal (reve_lesson_get_title (0), "Three Pegs"), ==, language == NULL);
}

static void
set_up (TestBed *bed, gconstpointer data)
{
  const Projector *projector = data;

  speak (projector->language);
  test_bed_set_up (bed, NULL);
  g_settings_set_string (bed->settings, "code-language", projector->code_language);
  test_bed_activate (bed, "win.present");

  /* There is no window manager to fill the screen, and to take the window's border away. */
  gtk_widget_remove_css_class (bed->window, "solid-csd");
  gtk_window_set_default_size (GTK_WINDOW (bed->window), projector->width, projector->height);
  test_wait_until (gtk_widget_get_width (bed->window) == projector->width);
  test_bed_settle (bed);
}

static double
get_scale (GtkWidget *widget)
{
  graphene_matrix_t transform;

  g_assert_true (
    gtk_widget_compute_transform (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &transform));
  return graphene_matrix_get_x_scale (&transform);
}

static void
check_whole (GtkWidget *widget, const char *place)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t screen = GRAPHENE_RECT_INIT (-1, -1, gtk_widget_get_width (window) + 2,
                                               gtk_widget_get_height (window) + 2);
  graphene_rect_t bounds;
  const char *fault = NULL;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_compute_bounds (widget, window, &bounds))
    return;

  if (!graphene_rect_contains_rect (&screen, &bounds))
    fault = "is off the screen";

  if (GTK_IS_LABEL (widget)) {
    PangoLayout *layout = gtk_label_get_layout (GTK_LABEL (widget));
    int width, height;

    pango_layout_get_pixel_size (layout, &width, &height);
    if (pango_layout_is_ellipsized (layout) || width > gtk_widget_get_width (widget) + 1 ||
        height > gtk_widget_get_height (widget) + 1)
      fault = "is clipped";
  }

  for (GtkOrientation way = 0; way < 2 && GTK_IS_SCROLLED_WINDOW (widget); way++) {
    GtkAdjustment *scroll = way == GTK_ORIENTATION_VERTICAL
                              ? gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (widget))
                              : gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (widget));

    if (gtk_adjustment_get_upper (scroll) > gtk_adjustment_get_page_size (scroll) + 1)
      fault = "needs scrolling";
  }

  if (fault != NULL) {
    g_test_message ("%s: %s %s %s", place, G_OBJECT_TYPE_NAME (widget),
                    GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "", fault);
    g_test_fail ();
    return;
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    check_whole (child, place);
}

/* Without waiting for a frame: a slide that asks for more than the window has is drawn smaller. */
static void
check_size (TestBed *bed, GtkWidget *section, const char *place)
{
  GtkWidget *content = gtk_widget_get_parent (section);
  int room = gtk_widget_get_height (bed->window);
  int width, height;

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL,
                      MAX (width, gtk_widget_get_width (bed->window)), &height, NULL, NULL, NULL);
  if (width > gtk_widget_get_width (bed->window) || height > room) {
    g_test_message ("%s: needs %d × %d", place, width, height);
    g_test_fail ();
  }
}

/* Captions and call stacks change as a demonstration plays. */
static void
check_while_playing (TestBed *bed, GtkWidget *section, const char *place)
{
  GtkWidget *board = test_find_type (section, REVE_TYPE_BOARD);
  g_autoptr (ReveGame) game = NULL;

  if (board == NULL || !gtk_widget_get_mapped (board))
    return;

  g_object_get (board, "game", &game, NULL);
  for (guint i = 0; i <= MOST_MOVES_TO_TRY; i++) {
    reve_game_seek (game, reve_game_get_length (game) - (gint64) i);
    check_size (bed, section, place);
  }
}

static gboolean
is_checking (GtkWidget *section)
{
  return test_find_text (section, _ ("Checking…")) != NULL;
}

static void
test_slides (TestBed *bed, gconstpointer data)
{
  int n_sections = 0;
  GtkWidget *last = NULL;

  g_assert_true (gtk_widget_activate_action (bed->window, "win.page", "s", "learn"));
  test_bed_settle (bed);

  ReveLearnPage *page = test_find_type (bed->window, REVE_TYPE_LEARN_PAGE);

  do {
    GtkWidget *heading = gtk_window_get_focus (GTK_WINDOW (bed->window));
    GtkWidget *section = gtk_widget_get_parent (heading);
    g_autofree char *place =
      g_strdup_printf ("%s, slide %d", gtk_label_get_text (GTK_LABEL (heading)),
                       reve_section_get_slide (REVE_SECTION (section)));

    n_sections += section != last;
    last = section;
    test_wait_until (!is_checking (section));
    test_wait_for_frame (bed->window);
    check_whole (bed->window, place);
    check_size (bed, section, place);
    check_while_playing (bed, section, place);
    g_assert_null (test_find_text (bed->window, _ ("Press F11 to stop presenting")));
    g_assert_null (test_find_text (bed->window, _ ("Show Answer")));
  } while (reve_learn_page_step (page, TRUE));

  g_assert_cmpint (n_sections, ==, reve_lesson_count_sections ());
}

static void
check_code (TestBed *bed, const char *puzzle, guint deepest_move)
{
  g_assert_true (gtk_widget_activate_action (bed->window, "win.step-through", "s", puzzle));
  test_wait_for_text (bed->window, _ ("Step Into"));
  test_bed_settle (bed);

  GtkWidget *view = test_find_type (bed->window, REVE_TYPE_CODE_VIEW);
  GtkWidget *lines = gtk_widget_get_first_child (test_find_type (view, REVE_TYPE_LISTING));
  double scale = get_scale (lines);

  check_whole (bed->window, puzzle);

  /* Into the call for no disks that follows the move. */
  reve_game_seek (bed->game, deepest_move);
  g_assert_true (gtk_widget_activate_action (view, "steps.into", NULL));
  g_assert_true (gtk_widget_activate_action (view, "steps.into", NULL));
  test_bed_settle (bed);
  check_whole (bed->window, puzzle);

  const PangoFontDescription *font =
    pango_context_get_font_description (gtk_widget_get_pango_context (lines));
  double size = pango_units_to_double (pango_font_description_get_size (font)) * get_scale (lines);

  g_test_message ("%s: code of %.1f pixels", puzzle, size);
  g_assert_cmpfloat_with_epsilon (get_scale (lines), scale, 0.01);
  g_assert_cmpfloat (size * MOST_LINES_OF_CODE, >=, gtk_widget_get_height (bed->window));
}

static void
test_code (TestBed *bed, gconstpointer data)
{
  check_code (bed, "5,4,3,2,1//", 0);
  check_code (bed, "8,7,6,5,4,3,2,1///", 0);
}

static void
add (const char *language, const char *code_language)
{
  static const int sizes[][2] = { { 1024, 768 }, { 1920, 1080 } };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (sizes); i++) {
    Projector *projector = g_new (Projector, 1);
    g_autofree char *path =
      g_strdup_printf ("/%s/%s/%s/%dx%d", i % 2 ? "code" : "slides", language ? language : "en",
                       code_language, sizes[i / 2][0], sizes[i / 2][1]);

    *projector =
      (Projector){ g_intern_string (language), code_language, sizes[i / 2][0], sizes[i / 2][1] };
    g_ptr_array_add (projectors, projector);
    g_test_add (path, TestBed, projector, set_up, i % 2 ? test_code : test_slides,
                test_bed_tear_down);
  }
}

int
main (int argc, char **argv)
{
  g_autofree char *linguas = NULL;

  test_init_widgets (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", NULL);
  g_unsetenv ("LANGUAGE");
  catalogues = g_dir_make_tmp ("reve-XXXXXX", NULL);
  projectors = g_ptr_array_new_with_free_func (g_free);

  for (ReveLanguage language = 0; language < REVE_N_LANGUAGES; language++)
    add (NULL, reve_language_to_string (language));

  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "po", "LINGUAS", NULL);

  g_assert_true (g_file_get_contents (path, &linguas, NULL, NULL));

  g_auto (GStrv) languages = g_strsplit (g_strstrip (linguas), "\n", -1);

  /* Java takes the most room. */
  for (char **language = languages; *language != NULL; language++)
    add (*language, "java");

  int status = g_test_run ();

  test_remove_folder (catalogues);
  g_free (catalogues);
  g_ptr_array_unref (projectors);
  return status;
}
