#include "config.h"

#include "ui/puzzles/reve-daily-card.h"

#include <glib/gi18n.h>

#include "core/generate/reve-day.h"
#include "core/generate/reve-origin-words.h"
#include "model/puzzles/reve-maker.h"
#include "model/puzzles/reve-progress.h"
#include "ui/board/reve-position-view.h"
#include "ui/puzzles/reve-week-strip.h"

struct _ReveDailyCard {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
  RevePositionView *picture;
  GtkWidget *play_button;
  GtkWidget *copy_button;
  ReveWeekStrip *week;

  ReveSession *session;
  ReveRecords *records;
  GCancellable *making;

  guint32 today;
  guint32 day;
  guint par; /* 0 while the day's puzzle is being made */
};

G_DEFINE_FINAL_TYPE (ReveDailyCard, reve_daily_card, GTK_TYPE_BOX)

static ReveOrigin
get_origin (ReveDailyCard *self)
{
  return (ReveOrigin){ REVE_ORIGIN_DAILY, self->day };
}

static void
show_progress (ReveDailyCard *self)
{
  gboolean is_solved = reve_records_get_stars (self->records, get_origin (self)) > 0;

  reve_week_strip_show (self->week, self->day, self->today, self->records);
  gtk_widget_set_visible (self->copy_button, is_solved);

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

  self->par = graded.par;
  gtk_label_set_label (self->subtitle, subtitle);
  reve_position_view_set_puzzle (self->picture, &graded.puzzle);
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
  self->par = 0;
  gtk_label_set_label (self->title, day == self->today ? origin : date);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->play_button), "u", day);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->play_button), "puzzles.day");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  play, -1);
  show_progress (self);

  stop_making (self);
  self->making = g_cancellable_new ();
  reve_make_puzzle_async (get_origin (self), self->making, on_puzzle_made, self);
}

/* Asked whenever the player comes back, as no timer would survive a night's suspend. */
static void
follow_calendar (ReveDailyCard *self)
{
  if (self->records && self->today != reve_day_today ()) {
    self->today = reve_day_today ();
    show_day (self, self->today);
  }
}

static void
copy_result (ReveDailyCard *self)
{
  int n_stars = reve_records_get_stars (self->records, get_origin (self));
  guint n_moves =
    self->par > 0 ? reve_records_get_best_moves (self->records, get_origin (self)) : 0;
  g_autofree char *line = reve_describe_daily_result (self->day, n_stars, n_moves, self->par);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), line);
  reve_session_tell (self->session, _ ("Copied the result"));
}

void
reve_daily_card_connect (ReveDailyCard *self,
                         ReveSession *session,
                         ReveRecords *records,
                         GSettings *settings)
{
  self->session = g_object_ref (session);
  self->records = g_object_ref (records);
  g_settings_bind (settings, "look", self->picture, "look", G_SETTINGS_BIND_GET);
  g_signal_connect_swapped (records, "notify::results", G_CALLBACK (show_progress), self);
  follow_calendar (self);
}

static void
reve_daily_card_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (reve_daily_card_parent_class)->map (widget);
  follow_calendar (REVE_DAILY_CARD (widget));
}

static void
reve_daily_card_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  GTK_WIDGET_CLASS (reve_daily_card_parent_class)->state_flags_changed (widget, before);
  if (before & GTK_STATE_FLAG_BACKDROP)
    follow_calendar (REVE_DAILY_CARD (widget));
}

static void
reve_daily_card_dispose (GObject *object)
{
  ReveDailyCard *self = REVE_DAILY_CARD (object);

  if (self->records)
    g_signal_handlers_disconnect_by_data (self->records, self);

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
  widget_class->state_flags_changed = reve_daily_card_state_flags_changed;

  g_type_ensure (REVE_TYPE_POSITION_VIEW);
  g_type_ensure (REVE_TYPE_WEEK_STRIP);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/puzzles/reve-daily-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveDailyCard, title);
  gtk_widget_class_bind_template_child (widget_class, ReveDailyCard, subtitle);
  gtk_widget_class_bind_template_child (widget_class, ReveDailyCard, picture);
  gtk_widget_class_bind_template_child (widget_class, ReveDailyCard, play_button);
  gtk_widget_class_bind_template_child (widget_class, ReveDailyCard, copy_button);
  gtk_widget_class_bind_template_child (widget_class, ReveDailyCard, week);
  gtk_widget_class_bind_template_callback (widget_class, copy_result);
  gtk_widget_class_bind_template_callback (widget_class, show_day);
}

static void
reve_daily_card_init (ReveDailyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
