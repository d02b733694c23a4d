#include "config.h"

#include "ui/puzzles/reve-daily-card.h"

#include <glib/gi18n.h>

#include "core/generate/reve-daily-result.h"
#include "core/generate/reve-day.h"
#include "core/generate/reve-origin-words.h"
#include "model/puzzles/reve-maker.h"
#include "model/puzzles/reve-progress.h"
#include "ui/board/reve-position-view.h"
#include "ui/common/reve-announce.h"

struct _ReveDailyCard {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
  RevePositionView *picture;
  GtkWidget *play_button;
  GtkLabel *play_label;
  GtkWidget *copy_button;

  ReveCalendar *calendar;
  ReveSession *session;
  ReveRecords *records;
  GCancellable *making;

  guint32 today;
  guint32 day;
  ReveGraded graded; /* with a par of 0 while the day's puzzle is being made */
  guint midnight_source;
};

G_DEFINE_FINAL_TYPE (ReveDailyCard, reve_daily_card, GTK_TYPE_BOX)

static ReveOrigin
get_origin (ReveDailyCard *self)
{
  return (ReveOrigin){ REVE_ORIGIN_DAILY, self->day };
}

void
reve_daily_card_show_progress (ReveDailyCard *self)
{
  gboolean is_solved = reve_records_get_stars (self->records, get_origin (self)) > 0;
  ReveShelf *shelf = reve_session_get_shelf (self->session);
  const ReveKeptGame *game = reve_shelf_find (shelf, get_origin (self));
  RevePuzzle rest =
    game ? reve_timeline_get_rest (game->state.timeline, game->state.cursor) : self->graded.puzzle;

  reve_calendar_show (self->calendar, self->day, self->today, self->records, shelf);
  gtk_label_set_label (self->play_label, game ? _ ("Resume") : C_ ("start a puzzle", "Play"));
  gtk_widget_set_visible (self->copy_button, is_solved && self->graded.par > 0);
  if (self->graded.par > 0)
    reve_position_view_set_puzzle (self->picture, &rest);

  /* A newcomer is pointed to the levels alone: a Saturday is no place to begin. */
  if (!is_solved && reve_progress_has_begun (self->records))
    gtk_widget_add_css_class (self->play_button, "suggested-action");
  else
    gtk_widget_remove_css_class (self->play_button, "suggested-action");
}

static void
on_puzzle_made (GObject *source, GAsyncResult *result, gpointer data)
{
  ReveDailyCard *self = data;
  ReveGraded graded;

  if (!reve_make_puzzle_finish (result, &graded))
    return;

  /* Translators: a day's puzzle, as in "Hard · par 16". */
  g_autofree char *subtitle = g_strdup_printf (
    _ ("%s · par %u"), reve_name_grade (reve_daily_get_grade (self->day)), graded.par);

  self->graded = graded;
  gtk_label_set_label (self->subtitle, subtitle);
  reve_daily_card_show_progress (self);
  if (gtk_widget_get_state_flags (GTK_WIDGET (self->calendar)) & GTK_STATE_FLAG_FOCUS_WITHIN) {
    reve_announce (GTK_WIDGET (self), gtk_label_get_text (self->title));
    reve_announce (GTK_WIDGET (self), subtitle);
  }
}

static void
stop_making (ReveDailyCard *self)
{
  g_cancellable_cancel (self->making);
  g_clear_object (&self->making);
}

static void
show_day (ReveDailyCard *self, guint day)
{
  g_autofree char *date = reve_name_day (day);
  g_autofree char *origin = reve_name_origin ((ReveOrigin){ REVE_ORIGIN_DAILY, day });
  /* Translators: read out for a button; %s is "Today’s Puzzle" or "Puzzle of 5 January 2027". */
  g_autofree char *play = g_strdup_printf (_ ("Play: %s"), origin);

  self->day = day;
  self->graded.par = 0;
  gtk_label_set_label (self->title, day == self->today ? origin : date);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->play_button), "u", day);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->play_button), "puzzles.day");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  play, -1);
  reve_daily_card_show_progress (self);

  stop_making (self);
  self->making = g_cancellable_new ();
  reve_make_puzzle_async (get_origin (self), self->making, on_puzzle_made, self);
}

static void
choose_day (ReveDailyCard *self, guint day)
{
  if (day != self->day)
    show_day (self, day);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "puzzles.day", "u", day);
}

/* At every full minute, because a timer until midnight would stand still while the computer sleeps.
 */
static void
follow_calendar (gpointer data)
{
  ReveDailyCard *self = data;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  double wait = 60 - g_date_time_get_seconds (now);

  if (self->today != reve_day_today ()) {
    self->today = reve_day_today ();
    show_day (self, self->today);
  }

  g_clear_handle_id (&self->midnight_source, g_source_remove);
  self->midnight_source = g_timeout_add_once ((guint) (1000 * wait) + 1, follow_calendar, self);
}

static void
copy_result (ReveDailyCard *self)
{
  ReveFinish best = reve_records_get_finish (self->records, get_origin (self));
  g_autofree char *line = reve_daily_result_write (self->day, best.n_stars, best.n_moves,
                                                   self->graded.par, best.is_first_try);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), line);
  reve_session_tell (self->session, _ ("Copied the result"));
}

void
reve_daily_card_connect (ReveDailyCard *self,
                         ReveCalendar *calendar,
                         ReveSession *session,
                         ReveRecords *records,
                         GSettings *settings)
{
  self->calendar = calendar;
  self->session = g_object_ref (session);
  self->records = g_object_ref (records);
  g_settings_bind (settings, "look", self->picture, "look", G_SETTINGS_BIND_GET);
  g_signal_connect_object (calendar, "day-chosen", G_CALLBACK (choose_day), self,
                           G_CONNECT_SWAPPED);
  self->today = reve_day_today ();
  show_day (self, self->today);
}

static void
reve_daily_card_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (reve_daily_card_parent_class)->map (widget);
  follow_calendar (widget);
}

static void
reve_daily_card_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&REVE_DAILY_CARD (widget)->midnight_source, g_source_remove);
  GTK_WIDGET_CLASS (reve_daily_card_parent_class)->unmap (widget);
}

static void
reve_daily_card_dispose (GObject *object)
{
  ReveDailyCard *self = REVE_DAILY_CARD (object);

  stop_making (self);
  g_clear_object (&self->records);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (reve_daily_card_parent_class)->dispose (object);
}

static void
reve_daily_card_class_init (ReveDailyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_daily_card_dispose;
  widget_class->map = reve_daily_card_map;
  widget_class->unmap = reve_daily_card_unmap;

  g_type_ensure (REVE_TYPE_POSITION_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/puzzles/reve-daily-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveDailyCard, title);
  gtk_widget_class_bind_template_child (widget_class, ReveDailyCard, subtitle);
  gtk_widget_class_bind_template_child (widget_class, ReveDailyCard, picture);
  gtk_widget_class_bind_template_child (widget_class, ReveDailyCard, play_button);
  gtk_widget_class_bind_template_child (widget_class, ReveDailyCard, play_label);
  gtk_widget_class_bind_template_child (widget_class, ReveDailyCard, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, copy_result);
}

static void
reve_daily_card_init (ReveDailyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
