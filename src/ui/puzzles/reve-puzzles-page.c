#include "config.h"

#include "ui/puzzles/reve-puzzles-page.h"

#include <glib/gi18n.h>

#include "model/puzzles/reve-progress.h"
#include "model/puzzles/reve-starter.h"
#include "ui/common/reve-container.h"
#include "ui/common/reve-star-row.h"
#include "ui/common/reve-wrap-box.h"
#include "ui/puzzles/reve-chapter.h"
#include "ui/puzzles/reve-daily-card.h"
#include "ui/puzzles/reve-progress-transfer.h"
#include "ui/puzzles/reve-unfinished-list.h"
#include "ui/records/reve-records-view.h"

#define SCROLL_MARGIN 16

struct _RevePuzzlesPage {
  GtkWidget parent_instance;

  GtkWidget *box;
  GtkToggleButton *levels_button;
  GtkToggleButton *records_button;
  GtkLabel *tally;
  ReveStarRow *star;
  GtkWidget *continue_button;
  GtkLabel *continue_label;
  GtkScrolledWindow *scroller;
  GtkWidget *content;
  GtkBox *puzzles;
  ReveDailyCard *daily;
  ReveCalendar *calendar;
  GtkBox *grades;
  ReveUnfinishedList *unfinished;
  AdwBin *records_slot;
  GtkLabel *counts[REVE_N_GRADES];

  /* By number. Those around the current level come first, and the others one to a frame. */
  ReveChapter *chapters[REVE_N_CHAPTERS + 1];
  int n_chapters;
  const ReveLevel *anchor; /* which is kept in view until all are there, or NULL */

  ReveSession *session;
  ReveStore *store;
  ReveRecords *records;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (RevePuzzlesPage, reve_puzzles_page, GTK_TYPE_WIDGET)

static ReveOrigin
get_origin (RevePuzzlesPage *self)
{
  return reve_game_get_state (reve_session_get_game (self->session))->origin;
}

static void
show_chapter (RevePuzzlesPage *self, int number)
{
  if (self->chapters[number])
    reve_chapter_show_progress (self->chapters[number], self->records,
                                reve_session_get_shelf (self->session),
                                reve_progress_find_next (self->records, get_origin (self)));
}

static void
show_counts (RevePuzzlesPage *self, ReveGrade grade)
{
  guint n_won = reve_records_count_quick_games (self->records, grade, 1);
  guint n_at_par = reve_records_count_quick_games (self->records, grade, REVE_MAX_STARS);
  /* Translators: Quick Games of one grade, as in "5 won, 2 at par". The plural follows the first.
   */
  g_autofree char *text =
    n_won > 0 ? g_strdup_printf (ngettext ("%u won, %u at par", "%u won, %u at par", n_won), n_won,
                                 n_at_par)
              : NULL;
  g_autofree char *description = g_strjoin (". ", _ ("Quick Game"), text, NULL);

  gtk_label_set_label (self->counts[grade], text);
  gtk_accessible_update_property (
    GTK_ACCESSIBLE (gtk_widget_get_ancestor (GTK_WIDGET (self->counts[grade]), GTK_TYPE_BUTTON)),
    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
show_progress (RevePuzzlesPage *self)
{
  const ReveLevel *next = reve_progress_find_next (self->records, get_origin (self));

  reve_show_tally (self->tally, self->records, 0);
  reve_daily_card_show_progress (self->daily);
  for (ReveGrade grade = 0; grade < REVE_N_GRADES; grade++)
    show_counts (self, grade);
  for (int number = 1; number <= REVE_N_CHAPTERS; number++)
    show_chapter (self, number);

  gtk_widget_set_visible (self->continue_button, next != NULL);
  if (next) {
    g_autofree char *number = reve_level_id_to_string (next->id);
    /* Translators: a button; %s is like "3.6". */
    g_autofree char *label = g_strdup_printf (_ ("Play Level %s"), number);

    gtk_label_set_label (self->continue_label, label);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->continue_button),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  }
}

/* While it is hidden it waits to be mapped, so that no move has to pay for it. */
static void
on_results_changed (RevePuzzlesPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_progress (self);
}

static void
show_games (RevePuzzlesPage *self)
{
  reve_shelf_update (reve_session_get_shelf (self->session));
  reve_unfinished_list_fill (self->unfinished, self->session, self->settings);
  show_progress (self);
}

static void
add_chapter (RevePuzzlesPage *self, int number)
{
  if (number < 1 || number > REVE_N_CHAPTERS || self->chapters[number])
    return;

  GtkWidget *before = GTK_WIDGET (self->unfinished);

  for (int i = 1; i < number; i++)
    if (self->chapters[i])
      before = GTK_WIDGET (self->chapters[i]);

  self->chapters[number] = REVE_CHAPTER (reve_chapter_new (number, self->settings));
  self->n_chapters++;
  show_chapter (self, number);
  gtk_box_insert_child_after (self->puzzles, GTK_WIDGET (self->chapters[number]), before);
}

static gboolean
add_chapter_in_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  RevePuzzlesPage *self = REVE_PUZZLES_PAGE (widget);
  int n_chapters = self->n_chapters;

  /* Not before the first frame has laid the page out. */
  for (int i = 1;
       i <= REVE_N_CHAPTERS && self->n_chapters == n_chapters && gtk_widget_get_width (widget) > 0;
       i++)
    add_chapter (self, i);

  return self->n_chapters < REVE_N_CHAPTERS;
}

/* A game that is on the table already is not replaced, so nothing else would leave the page. */
static void
show_play_page (RevePuzzlesPage *self, ReveOrigin origin)
{
  if (get_origin (self).kind == origin.kind && get_origin (self).id == origin.id)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "play");
}

static void
start_level (RevePuzzlesPage *self, const ReveLevel *level)
{
  if (level) {
    reve_start_level (self->session, level);
    show_play_page (self, (ReveOrigin){ REVE_ORIGIN_LEVEL, level->id });
  }
}

static void
play_next_level (RevePuzzlesPage *self)
{
  start_level (self, reve_progress_find_next (self->records, get_origin (self)));
}

static void
play_level (GtkWidget *widget, const char *action, GVariant *id)
{
  start_level (REVE_PUZZLES_PAGE (widget), reve_level_find (g_variant_get_uint32 (id)));
}

static void
play_day (GtkWidget *widget, const char *action, GVariant *day)
{
  RevePuzzlesPage *self = REVE_PUZZLES_PAGE (widget);

  reve_start_daily (self->session, g_variant_get_uint32 (day));
  show_play_page (self, (ReveOrigin){ REVE_ORIGIN_DAILY, g_variant_get_uint32 (day) });
}

static void
play_quick_game (GtkWidget *widget, const char *action, GVariant *grade)
{
  reve_start_quick_game (REVE_PUZZLES_PAGE (widget)->session, g_variant_get_uint32 (grade));
}

static void
import_progress (GtkWidget *widget, const char *action, GVariant *parameter)
{
  reve_import_progress (widget, REVE_PUZZLES_PAGE (widget)->store);
}

/* The page opens at the level on the table, and for any other game at its top. */
static void
scroll_to_start (RevePuzzlesPage *self)
{
  ReveOrigin origin = get_origin (self);

  self->anchor =
    origin.kind == REVE_ORIGIN_LEVEL && gtk_toggle_button_get_active (self->levels_button)
      ? reve_level_find (origin.id)
      : NULL;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_widget_queue_allocate (GTK_WIDGET (self));

  int number = self->anchor ? reve_level_get_chapter (self->anchor) : 1;

  add_chapter (self, number);
  if (self->anchor)
    add_chapter (self, number < REVE_N_CHAPTERS ? number + 1 : number - 1);
}

static void
on_records_toggled (RevePuzzlesPage *self)
{
  gboolean is_shown = gtk_toggle_button_get_active (self->records_button);

  /* Made anew each time, so that no win has to rebuild a list that nobody sees. */
  adw_bin_set_child (self->records_slot,
                     is_shown ? reve_records_view_new (self->session, self->records) : NULL);
  scroll_to_start (self);
}

void
reve_puzzles_page_show_records (RevePuzzlesPage *self)
{
  gtk_toggle_button_set_active (self->records_button, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->records_button));
}

GtkWidget *
reve_puzzles_page_new (ReveSession *session, ReveStore *store, GSettings *settings)
{
  RevePuzzlesPage *self = g_object_new (REVE_TYPE_PUZZLES_PAGE, NULL);

  self->session = g_object_ref (session);
  self->store = g_object_ref (store);
  self->records = reve_store_get_records (store);
  self->settings = g_object_ref (settings);
  reve_daily_card_connect (self->daily, self->calendar, session, self->records, settings);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), add_chapter_in_frame, NULL, NULL);
  g_signal_connect_object (self->records, "notify::results", G_CALLBACK (on_results_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "imported", G_CALLBACK (show_games), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

/* So that Enter goes on with the ladder. */
static gboolean
reve_puzzles_page_grab_focus (GtkWidget *widget)
{
  RevePuzzlesPage *self = REVE_PUZZLES_PAGE (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->continue_button)
                                  ? self->continue_button
                                  : GTK_WIDGET (self->levels_button));
}

/* Tab would otherwise enter the page at that button too, and skip all above it. */
static gboolean
reve_puzzles_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (REVE_PUZZLES_PAGE (widget)->box, direction);
}

static void
reve_puzzles_page_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  gtk_widget_measure (REVE_PUZZLES_PAGE (widget)->box, orientation, for_size, minimum, natural,
                      NULL, NULL);
}

/* Where the anchor's chapter begins, or lower if the level would not be in view. The cards above
 * the first chapter stay if there is room. */
static double
find_scroll_position (RevePuzzlesPage *self, double view_height)
{
  int number = reve_level_get_chapter (self->anchor);
  graphene_rect_t chapter, tile;

  if (!gtk_widget_compute_bounds (GTK_WIDGET (self->chapters[number]), self->content, &chapter) ||
      !gtk_widget_compute_bounds (reve_chapter_find_tile (self->chapters[number], self->anchor),
                                  self->content, &tile))
    return 0;

  double least = tile.origin.y + tile.size.height + SCROLL_MARGIN - view_height;

  return number == 1 && least <= 0 ? 0 : MAX (least, chapter.origin.y - SCROLL_MARGIN);
}

/* It scrolls within the same layout, or the page would jump with each chapter that is added above.
 */
static void
reve_puzzles_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RevePuzzlesPage *self = REVE_PUZZLES_PAGE (widget);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);

  gtk_widget_allocate (self->box, width, height, baseline, NULL);
  if (self->anchor) {
    gtk_adjustment_set_value (
      adjustment, find_scroll_position (self, gtk_adjustment_get_page_size (adjustment)));
    gtk_widget_allocate (self->box, width, height, baseline, NULL);
  }

  if (self->n_chapters == REVE_N_CHAPTERS)
    self->anchor = NULL;
}

static void
reve_puzzles_page_map (GtkWidget *widget)
{
  show_games (REVE_PUZZLES_PAGE (widget));
  scroll_to_start (REVE_PUZZLES_PAGE (widget));
  GTK_WIDGET_CLASS (reve_puzzles_page_parent_class)->map (widget);
}

static void
reve_puzzles_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (reve_puzzles_page_parent_class)->unmap (widget);
  gtk_toggle_button_set_active (REVE_PUZZLES_PAGE (widget)->levels_button, TRUE);
}

static void
reve_puzzles_page_dispose (GObject *object)
{
  RevePuzzlesPage *self = REVE_PUZZLES_PAGE (object);

  reve_container_unparent_children (GTK_WIDGET (self));
  g_clear_object (&self->session);
  g_clear_object (&self->store);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (reve_puzzles_page_parent_class)->dispose (object);
}

static void
reve_puzzles_page_class_init (RevePuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_puzzles_page_dispose;
  widget_class->grab_focus = reve_puzzles_page_grab_focus;
  widget_class->focus = reve_puzzles_page_focus;
  widget_class->get_request_mode = reve_container_height_for_width;
  widget_class->measure = reve_puzzles_page_measure;
  widget_class->size_allocate = reve_puzzles_page_size_allocate;
  widget_class->map = reve_puzzles_page_map;
  widget_class->unmap = reve_puzzles_page_unmap;

  gtk_widget_class_install_action (widget_class, "puzzles.level", "u", play_level);
  gtk_widget_class_install_action (widget_class, "puzzles.day", "u", play_day);
  gtk_widget_class_install_action (widget_class, "puzzles.quick-game", "u", play_quick_game);
  gtk_widget_class_install_action (widget_class, "puzzles.import", NULL, import_progress);

  g_type_ensure (REVE_TYPE_CALENDAR);
  g_type_ensure (REVE_TYPE_DAILY_CARD);
  g_type_ensure (REVE_TYPE_STAR_ROW);
  g_type_ensure (REVE_TYPE_UNFINISHED_LIST);
  g_type_ensure (REVE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/puzzles/reve-puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, daily);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, calendar);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, grades);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, levels_button);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, records_button);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, continue_button);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, continue_label);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, box);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, tally);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, star);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, content);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, puzzles);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, unfinished);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, records_slot);
  gtk_widget_class_bind_template_callback (widget_class, on_records_toggled);
  gtk_widget_class_bind_template_callback (widget_class, play_next_level);
}

static void
reve_puzzles_page_init (RevePuzzlesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  reve_star_row_set_stars (self->star, 1, 1);

  for (ReveGrade grade = 0; grade < REVE_N_GRADES; grade++) {
    GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", row, NULL);

    self->counts[grade] = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0, "ellipsize",
                                        PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class (GTK_WIDGET (self->counts[grade]), "counts");
    gtk_box_append (row, gtk_label_new (reve_name_grade (grade)));
    gtk_box_append (row, GTK_WIDGET (self->counts[grade]));
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    reve_name_grade (grade), -1);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", grade);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "puzzles.quick-game");
    gtk_box_append (self->grades, button);
  }
}
