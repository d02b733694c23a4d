#include "config.h"

#include "ui/class/reve-submission-view.h"

#include <glib/gi18n.h>

#include "core/mark/reve-feedback.h"
#include "core/open/reve-opening.h"
#include "model/game/reve-playback.h"
#include "ui/board/reve-board.h"
#include "ui/class/reve-list-text.h"
#include "ui/common/reve-adaptive-bin.h"
#include "ui/common/reve-announce.h"

struct _ReveSubmissionView {
  AdwBin parent_instance;

  GtkLabel *status;
  GtkLabel *feedback;
  GtkLabel *reading;
  GtkListBox *choices;
  GtkWidget *choices_scroller;
  GtkEditable *pattern;
  GtkWidget *reset_button;
  GtkWidget *player;
  GtkWidget *scale;
  GtkAdjustment *cursor;
  GtkToggleButton *play_button;
  ReveBoard *board;
  ReveListText *text;

  ReveMarkbook *markbook;
  GFile *file;
  ReveListOptions options;
  GCancellable *latest; /* of the last reading */
  ReveMarking *marking;
  ReveGame *game;
  RevePlayback *playback;
};

G_DEFINE_FINAL_TYPE (ReveSubmissionView, reve_submission_view, ADW_TYPE_BIN)

typedef struct {
  GFile *file;
  ReveListOptions options;
  gboolean requires_shortest;
} Request;

static void
request_free (Request *request)
{
  g_object_unref (request->file);
  g_free (request);
}

static void
follow_cursor (ReveSubmissionView *self)
{
  const ReveListFault *fault = self->marking->list ? self->marking->list->fault : NULL;
  guint cursor = reve_game_get_cursor (self->game);
  gboolean is_at_fault = fault && cursor + 1 == fault->number;

  gtk_adjustment_set_value (self->cursor, cursor);
  reve_board_set_bad_move (self->board, is_at_fault ? &fault->move : NULL);
  reve_list_text_set_current (self->text, (gint64) cursor - !is_at_fault, is_at_fault);
}

static void
seek (ReveSubmissionView *self)
{
  gint64 cursor = (gint64) gtk_adjustment_get_value (self->cursor);

  if (self->game && cursor != reve_game_get_cursor (self->game))
    reve_game_seek (self->game, cursor);
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ReveGame *game = REVE_SUBMISSION_VIEW (widget)->game;

  reve_game_seek (game, (gint64) reve_game_get_cursor (game) + g_variant_get_int32 (parameter));
}

/* At the first fault: the illegal move, the place where it stops, or the first wasted move. */
static void
put_on_the_board (ReveSubmissionView *self)
{
  const ReveCheckedList *list = self->marking->list;
  ReveGameState *state =
    list ? reve_game_state_new_for_list (list)
         : reve_game_state_new (&reve_markbook_get_assignment (self->markbook)->puzzle);
  guint length = reve_timeline_get_length (state->timeline);
  guint cursor = state->cursor = list && list->solved ? self->marking->mark.first_waste : length;

  reve_game_replace (self->game, state);
  gtk_adjustment_configure (self->cursor, cursor, 0, length, 1, MAX (length / 10, 1), 0);
  reve_board_set_naming (self->board, list && reve_checked_list_has_letters (list)
                                        ? REVE_PEGS_LETTERED
                                        : REVE_PEGS_NUMBERED);
  gtk_widget_set_visible (self->player, list != NULL);
  follow_cursor (self);
}

static void
offer_choices (ReveSubmissionView *self)
{
  const GPtrArray *choices = self->marking->list ? NULL : self->marking->help.choices;
  GtkWidget *row;

  while ((row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->choices, 0))))
    gtk_list_box_remove (self->choices, row);

  for (guint i = 0; choices && i < choices->len; i++) {
    g_autofree char *title =
      g_markup_escape_text (((ReveListChoice *) choices->pdata[i])->label, -1);

    gtk_list_box_append (
      self->choices, g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable", TRUE, NULL));
  }

  gtk_widget_set_visible (self->choices_scroller, choices && choices->len > 0);
}

static char *
describe_reading (const ReveMarking *marking, const ReveListOptions *options)
{
  guint n_matches = marking->help.spans ? marking->help.spans->len : 0;

  if (*options->pattern)
    return g_strdup_printf (
      ngettext ("The pattern matches %u move.", "The pattern matches %u moves.", n_matches),
      n_matches);

  return marking->list ? reve_feedback_describe_reading (marking->list) : g_strdup ("");
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ReveMarking *marking = g_task_propagate_pointer (G_TASK (result), NULL);

  if (!marking)
    return;

  ReveSubmissionView *self = user_data;
  g_autoptr (ReveMarking) old = g_steal_pointer (&self->marking);
  g_autoptr (ReveSubmission) row = reve_submission_new (self->file, marking);
  g_autofree char *reading = describe_reading (marking, &self->options);
  g_autofree char *news =
    g_strdup_printf ("%s. %s", reve_name_marking_status (marking->status), row->feedback);

  self->marking = marking;
  reve_markbook_revise (self->markbook, self->file, &self->options, marking);
  gtk_label_set_text (self->status, reve_name_marking_status (marking->status));
  gtk_label_set_text (self->feedback, row->feedback);
  gtk_label_set_text (self->reading, reading);
  gtk_widget_set_visible (GTK_WIDGET (self->reading), *reading);
  reve_list_text_show (self->text, &marking->help);
  offer_choices (self);
  put_on_the_board (self);
  reve_announce (GTK_WIDGET (self), news);

  /* The focus starts where the work is, and does not go with a choice that was taken. */
  if (old && gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))))
    return;

  GtkListBoxRow *choice = gtk_list_box_get_row_at_index (self->choices, 0);

  gtk_widget_grab_focus (marking->list ? self->scale
                         : choice      ? GTK_WIDGET (choice)
                                       : GTK_WIDGET (self->pattern));
}

static void
read_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Request *request = task_data;
  g_autoptr (ReveMarker) marker = reve_marker_new (request->requires_shortest);

  g_task_return_pointer (task,
                         reve_mark_file (marker, request->file, &request->options, cancellable),
                         (GDestroyNotify) reve_marking_free);
}

static void
read_file (ReveSubmissionView *self)
{
  const ReveListOptions *options = &self->options;
  Request *request = g_new (Request, 1);

  *request = (Request){ g_object_ref (self->file), *options,
                        reve_markbook_get_assignment (self->markbook)->requires_shortest };
  request->options.keeps_text = TRUE;
  g_cancellable_cancel (self->latest);
  g_clear_object (&self->latest);
  self->latest = g_cancellable_new ();
  gtk_widget_set_visible (self->reset_button, *options->pattern || *options->columns ||
                                                *options->peg_names || options->run != 0);

  g_autoptr (GTask) task = g_task_new (NULL, self->latest, on_read, self);

  g_task_set_task_data (task, request, (GDestroyNotify) request_free);
  g_task_run_in_thread (task, read_in_thread);
}

/* Half a pattern is not tried: the text stays as it is, and the caption says what is missing. */
static void
on_pattern_changed (ReveSubmissionView *self)
{
  ReveListOptions options = self->options;
  g_autoptr (GError) error = NULL;

  g_strlcpy (options.pattern, gtk_editable_get_text (self->pattern), sizeof options.pattern);
  *options.columns = '\0';
  if (reve_list_check_options (&options, &error)) {
    self->options = options;
    read_file (self);
  } else {
    g_cancellable_cancel (self->latest);
    gtk_label_set_text (self->reading, error->message);
    gtk_widget_set_visible (GTK_WIDGET (self->reading), TRUE);
  }
}

static void
read_with (ReveSubmissionView *self, ReveListOptions options)
{
  self->options = options;
  g_signal_handlers_block_by_func (self->pattern, on_pattern_changed, self);
  gtk_editable_set_text (self->pattern, options.pattern);
  g_signal_handlers_unblock_by_func (self->pattern, on_pattern_changed, self);
  read_file (self);
}

static void
choose (ReveSubmissionView *self, GtkListBoxRow *row)
{
  const ReveListChoice *choice =
    self->marking->help.choices->pdata[gtk_list_box_row_get_index (row)];

  read_with (self, choice->options);
}

static void
reset (ReveSubmissionView *self)
{
  ReveListOptions options = { 0 };

  reve_assignment_apply (reve_markbook_get_assignment (self->markbook), &options);
  gtk_widget_grab_focus (GTK_WIDGET (self->pattern));
  read_with (self, options);
}

static GtkOrientation
get_orientation (ReveSubmissionView *self, gboolean is_narrow)
{
  return is_narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;
}

static char *
get_play_icon (ReveSubmissionView *self, gboolean is_playing)
{
  return g_strdup (is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
}

GtkWidget *
reve_submission_view_new (ReveMarkbook *markbook, GFile *file, GSettings *settings)
{
  ReveSubmissionView *self = g_object_new (REVE_TYPE_SUBMISSION_VIEW, NULL);

  self->markbook = g_object_ref (markbook);
  self->file = g_object_ref (file);
  self->game = reve_game_new (&reve_markbook_get_assignment (markbook)->puzzle);
  self->playback = reve_playback_new (self->game);
  reve_board_set_game (self->board, self->game);
  g_settings_bind (settings, "look", self->board, "look", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "speed", self->playback, "speed", G_SETTINGS_BIND_GET);
  g_object_bind_property (self->playback, "playing", self->play_button, "active",
                          G_BINDING_BIDIRECTIONAL);
  g_signal_connect_object (self->game, "cursor-moved", G_CALLBACK (follow_cursor), self,
                           G_CONNECT_SWAPPED);
  read_with (self, reve_markbook_get_options (markbook, file));
  return GTK_WIDGET (self);
}

static void
reve_submission_view_dispose (GObject *object)
{
  ReveSubmissionView *self = REVE_SUBMISSION_VIEW (object);

  g_cancellable_cancel (self->latest);
  g_clear_object (&self->latest);
  g_clear_object (&self->playback);
  g_clear_object (&self->game);
  g_clear_object (&self->markbook);
  g_clear_object (&self->file);
  G_OBJECT_CLASS (reve_submission_view_parent_class)->dispose (object);
  g_clear_pointer (&self->marking, reve_marking_free);
}

static void
reve_submission_view_class_init (ReveSubmissionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_submission_view_dispose;
  gtk_widget_class_install_action (widget_class, "submission.step", "i", step);

  g_type_ensure (REVE_TYPE_ADAPTIVE_BIN);
  g_type_ensure (REVE_TYPE_BOARD);
  g_type_ensure (REVE_TYPE_LIST_TEXT);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/class/reve-submission-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveSubmissionView, status);
  gtk_widget_class_bind_template_child (widget_class, ReveSubmissionView, feedback);
  gtk_widget_class_bind_template_child (widget_class, ReveSubmissionView, reading);
  gtk_widget_class_bind_template_child (widget_class, ReveSubmissionView, choices);
  gtk_widget_class_bind_template_child (widget_class, ReveSubmissionView, choices_scroller);
  gtk_widget_class_bind_template_child (widget_class, ReveSubmissionView, pattern);
  gtk_widget_class_bind_template_child (widget_class, ReveSubmissionView, reset_button);
  gtk_widget_class_bind_template_child (widget_class, ReveSubmissionView, player);
  gtk_widget_class_bind_template_child (widget_class, ReveSubmissionView, scale);
  gtk_widget_class_bind_template_child (widget_class, ReveSubmissionView, cursor);
  gtk_widget_class_bind_template_child (widget_class, ReveSubmissionView, play_button);
  gtk_widget_class_bind_template_child (widget_class, ReveSubmissionView, board);
  gtk_widget_class_bind_template_child (widget_class, ReveSubmissionView, text);
  gtk_widget_class_bind_template_callback (widget_class, seek);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, reset);
  gtk_widget_class_bind_template_callback (widget_class, on_pattern_changed);
  gtk_widget_class_bind_template_callback (widget_class, get_orientation);
  gtk_widget_class_bind_template_callback (widget_class, get_play_icon);
}

static void
reve_submission_view_init (ReveSubmissionView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
