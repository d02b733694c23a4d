#include "config.h"

#include "ui/puzzles/reve-puzzles-page.h"

#include <glib/gi18n.h>

#include "model/puzzles/reve-progress.h"
#include "model/puzzles/reve-starter.h"
#include "ui/common/reve-wrap-box.h"
#include "ui/puzzles/reve-chapter.h"
#include "ui/puzzles/reve-daily-card.h"
#include "ui/records/reve-records-view.h"

#define N_FIRST_CHAPTERS 2
#define N_GRADE_COLUMNS 2

struct _RevePuzzlesPage {
  AdwBin parent_instance;

  ReveDailyCard *daily;
  GtkGrid *grades;
  GtkToggleButton *levels_button;
  GtkToggleButton *records_button;
  GtkWidget *continue_button;
  GtkLabel *continue_label;
  GtkBox *chapters;
  AdwBin *records_slot;

  ReveSession *session;
  ReveRecords *records;
  GSettings *settings;
  int n_chapters;
};

G_DEFINE_FINAL_TYPE (RevePuzzlesPage, reve_puzzles_page, ADW_TYPE_BIN)

static const ReveGameState *
get_game (RevePuzzlesPage *self)
{
  return reve_game_get_state (reve_session_get_game (self->session));
}

static const ReveLevel *
find_next_level (RevePuzzlesPage *self)
{
  return reve_progress_find_next (self->records, get_game (self)->origin);
}

static void
show_progress (RevePuzzlesPage *self)
{
  const ReveLevel *next = find_next_level (self);

  for (GtkWidget *chapter = gtk_widget_get_first_child (GTK_WIDGET (self->chapters)); chapter;
       chapter = gtk_widget_get_next_sibling (chapter))
    reve_chapter_show_progress (REVE_CHAPTER (chapter), self->records, next);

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

static void
add_chapter (RevePuzzlesPage *self)
{
  GtkWidget *chapter = reve_chapter_new (++self->n_chapters, self->settings);

  reve_chapter_show_progress (REVE_CHAPTER (chapter), self->records, find_next_level (self));
  gtk_box_append (self->chapters, chapter);
}

static gboolean
add_chapter_in_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  RevePuzzlesPage *self = REVE_PUZZLES_PAGE (widget);

  /* Not before the first frame has laid the page out. */
  if (gtk_widget_get_width (widget) > 0)
    add_chapter (self);

  return self->n_chapters < REVE_N_CHAPTERS;
}

/* Goes back to the game on the table if it is this one, and still to be won. */
static gboolean
resume (RevePuzzlesPage *self, ReveOriginKind kind, guint32 id)
{
  const ReveGameState *game = get_game (self);

  return game->origin.kind == kind && game->origin.id == id && !game->won &&
         gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "play");
}

static void
play_next_level (RevePuzzlesPage *self)
{
  const ReveLevel *next = find_next_level (self);

  if (next && !resume (self, REVE_ORIGIN_LEVEL, next->id))
    reve_start_level (self->session, next);
}

static void
play_level (GtkWidget *widget, const char *action, GVariant *id)
{
  const ReveLevel *level = reve_level_find (g_variant_get_uint32 (id));

  if (level)
    reve_start_level (REVE_PUZZLES_PAGE (widget)->session, level);
}

static void
play_day (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RevePuzzlesPage *self = REVE_PUZZLES_PAGE (widget);
  guint32 day = g_variant_get_uint32 (parameter);

  if (!resume (self, REVE_ORIGIN_DAILY, day))
    reve_start_daily (self->session, day);
}

static void
play_quick_game (GtkWidget *widget, const char *action, GVariant *grade)
{
  reve_start_quick_game (REVE_PUZZLES_PAGE (widget)->session, g_variant_get_uint32 (grade));
}

static void
on_records_toggled (RevePuzzlesPage *self)
{
  gboolean is_shown = gtk_toggle_button_get_active (self->records_button);

  /* Made anew each time, so that no win has to rebuild a list that nobody sees. */
  adw_bin_set_child (self->records_slot,
                     is_shown ? reve_records_view_new (self->session, self->records) : NULL);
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
  self->records = g_object_ref (reve_store_get_records (store));
  self->settings = g_object_ref (settings);
  reve_daily_card_connect (self->daily, session, self->records, settings);

  while (self->n_chapters < N_FIRST_CHAPTERS)
    add_chapter (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), add_chapter_in_frame, NULL, NULL);

  g_signal_connect_swapped (self->records, "notify::results", G_CALLBACK (show_progress), self);
  g_signal_connect_swapped (reve_session_get_game (session), "replaced", G_CALLBACK (show_progress),
                            self);
  show_progress (self);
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
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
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

  if (self->session) {
    g_signal_handlers_disconnect_by_data (self->records, self);
    g_signal_handlers_disconnect_by_data (reve_session_get_game (self->session), self);
  }

  g_clear_object (&self->session);
  g_clear_object (&self->records);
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
  widget_class->unmap = reve_puzzles_page_unmap;

  gtk_widget_class_install_action (widget_class, "puzzles.level", "u", play_level);
  gtk_widget_class_install_action (widget_class, "puzzles.day", "u", play_day);
  gtk_widget_class_install_action (widget_class, "puzzles.quick-game", "u", play_quick_game);

  g_type_ensure (REVE_TYPE_DAILY_CARD);
  g_type_ensure (REVE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/puzzles/reve-puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, daily);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, grades);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, levels_button);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, records_button);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, continue_button);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, continue_label);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, chapters);
  gtk_widget_class_bind_template_child (widget_class, RevePuzzlesPage, records_slot);
  gtk_widget_class_bind_template_callback (widget_class, on_records_toggled);
  gtk_widget_class_bind_template_callback (widget_class, play_next_level);
}

static void
reve_puzzles_page_init (RevePuzzlesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (ReveGrade grade = 0; grade < REVE_N_GRADES; grade++) {
    GtkWidget *button = gtk_button_new_with_label (reve_name_grade (grade));

    gtk_widget_add_css_class (button, "pill");
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    _ ("Quick Game"), -1);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", grade);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "puzzles.quick-game");
    gtk_grid_attach (self->grades, button, (int) grade % N_GRADE_COLUMNS,
                     (int) grade / N_GRADE_COLUMNS, 1, 1);
  }
}
