#include "config.h"

#include "ui/learn/reve-homework.h"

#include <glib/gi18n.h>

#include "core/learn/reve-split-plan.h"
#include "core/mark/reve-marker.h"
#include "core/puzzle/reve-frame-stewart.h"
#include "ui/code/reve-language-menu.h"
#include "ui/common/reve-announce.h"
#include "ui/common/reve-dialogs.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-prose.h"

#define SLOWEST_SPEED 1.5
#define SECONDS_AT_MOST 15.0

struct _ReveHomework {
  AdwBin parent_instance;

  ReveSession *session;
  ReveGame *game; /* holds the output's legal moves */
  RevePlayback *playback;
  ReveMarking *marking;  /* or NULL */
  GCancellable *waiting; /* for the clipboard, or for a marking */

  ReveLanguageMenu *language;
  ReveBoard *board;
  GtkButton *watch_button;
  ReveProse *verdict;
  ReveProse *feedback;
};

G_DEFINE_FINAL_TYPE (ReveHomework, reve_homework, ADW_TYPE_BIN)

static RevePuzzle
get_puzzle (void)
{
  return reve_puzzle_classic (4, REVE_HOMEWORK_DISKS);
}

static void
copy_skeleton (ReveHomework *self)
{
  RevePuzzle puzzle = get_puzzle ();
  ReveTransfer whole;

  reve_puzzle_as_program (&puzzle, &whole);

  g_autofree char *skeleton =
    reve_program_write_skeleton (reve_language_menu_get_language (self->language), whole);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), skeleton);
  reve_session_tell (self->session, _ ("Copied the skeleton. Paste it into your editor."));
}

static void
tell (ReveHomework *self, const char *verdict, const char *tone, const char *feedback)
{
  reve_prose_take_markup (self->verdict, g_markup_escape_text (verdict, -1));
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                              (const char *[]){ "heading", tone, NULL });
  reve_prose_take_markup (self->feedback, g_markup_escape_text (feedback, -1));
  gtk_widget_set_visible (GTK_WIDGET (self->feedback), *feedback != '\0');
}

static void
show_game (ReveHomework *self)
{
  const ReveCheckedList *list = self->marking ? self->marking->list : NULL;
  guint length = reve_game_get_length (self->game);
  gboolean is_at_fault = list && list->fault && reve_game_get_cursor (self->game) == length;

  reve_board_set_bad_move (self->board, is_at_fault ? &list->fault->move : NULL);
  gtk_button_set_label (self->watch_button, reve_playback_get_playing (self->playback)
                                              ? _ ("Pause")
                                              : _ ("Watch the Moves"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->watch_button), length > 0);
}

static void
toggle_watching (ReveHomework *self)
{
  reve_playback_set_playing (self->playback, !reve_playback_get_playing (self->playback));
}

static void
stop_waiting (ReveHomework *self)
{
  g_cancellable_cancel (self->waiting);
  g_clear_object (&self->waiting);
}

static void
clear (ReveHomework *self)
{
  RevePuzzle puzzle = get_puzzle ();

  stop_waiting (self);
  g_clear_pointer (&self->marking, reve_marking_free);
  reve_game_start (self->game, &puzzle);
  tell (self, _ ("Nothing has been checked yet."), "learn-quiet", "");
}

static void
show_result (ReveHomework *self, const char *verdict, const char *tone, const char *feedback)
{
  g_autofree char *news = g_strjoin (" ", verdict, feedback, NULL);

  tell (self, verdict, tone, feedback);
  reve_figure_reveal (GTK_WIDGET (self->board));
  reve_announce (GTK_WIDGET (self), g_strchomp (news));
}

static void
show_marking (ReveHomework *self)
{
  const ReveMarking *marking = self->marking;
  g_autoptr (GString) feedback = g_string_new (NULL);

  for (char **sentence = marking->feedback; *sentence != NULL; sentence++)
    if (!g_str_equal (*sentence, marking->verdict))
      g_string_append_printf (feedback, "%s%s", feedback->len > 0 ? " " : "", *sentence);

  if (marking->status == REVE_MARKING_SOLVED)
    show_result (self, marking->verdict, "success",
                 _ ("No route is shorter. Your program passes."));
  else
    show_result (self, marking->verdict,
                 marking->status == REVE_MARKING_TOO_LONG ? "warning" : "error", feedback->str);

  if (marking->list == NULL)
    return;

  reve_game_replace (self->game,
                     reve_game_state_new_take (reve_timeline_copy (marking->list->timeline)));
  reve_playback_set_speed (
    self->playback, MAX (reve_game_get_length (self->game) / SECONDS_AT_MOST, SLOWEST_SPEED));
  reve_playback_set_playing (self->playback, reve_game_get_length (self->game) > 0);
}

static ReveMarking *
mark_file (GFile *file, const ReveAssignment *assignment, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &error);
  ReveListOptions options = { 0 };

  if (stream == NULL)
    return reve_marking_new_failed (error);

  g_autoptr (ReveMarker) marker = reve_marker_new (assignment->requires_shortest);

  reve_assignment_apply (assignment, &options);
  return reve_marker_mark (marker, G_INPUT_STREAM (stream), &options, cancellable);
}

static void
mark_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  ReveAssignment assignment = { get_puzzle (), .requires_shortest = TRUE };
  GValue *output = data;
  ReveMarking *marking;

  if (G_VALUE_HOLDS (output, G_TYPE_FILE)) {
    marking = mark_file (g_value_get_object (output), &assignment, cancellable);
  } else {
    const char *text = g_value_get_string (output);
    g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

    marking = reve_mark_text (bytes, &assignment, cancellable);
  }

  g_task_return_pointer (task, marking, (GDestroyNotify) reve_marking_free);
}

static void
on_marked (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ReveMarking *marking = g_task_propagate_pointer (G_TASK (result), NULL);
  ReveHomework *self = user_data;

  /* Cancelled, so the figure may be gone. */
  if (!marking)
    return;

  self->marking = marking;
  show_marking (self);
}

static void
free_value (gpointer value)
{
  g_value_unset (value);
  g_free (value);
}

/* The output is a file or a string. */
static gboolean
mark (ReveHomework *self, const GValue *output)
{
  GValue *copy = g_value_init (g_new0 (GValue, 1), G_VALUE_TYPE (output));

  g_value_copy (output, copy);
  clear (self);
  tell (self, _ ("Checking…"), "learn-quiet", "");
  self->waiting = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->waiting, on_marked, self);

  g_task_set_task_data (task, copy, free_value);
  g_task_run_in_thread (task, mark_in_thread);
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  const GValue *output =
    gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);
  g_autoptr (ReveHomework) self = user_data;

  if (self->game == NULL)
    return;

  if (output != NULL)
    mark (self, output);
  else
    show_result (self, _ ("There is no text to paste. Copy what your program prints first."),
                 "error", "");
}

static void
paste (ReveHomework *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  gboolean has_file =
    gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref (self));
}

static gboolean
on_paste_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  paste (REVE_HOMEWORK (widget));
  return TRUE;
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ReveHomework) self = user_data;
  g_auto (GValue) output = G_VALUE_INIT;

  g_value_take_object (g_value_init (&output, G_TYPE_FILE), reve_choose_file_finish (result));
  if (g_value_get_object (&output) != NULL && self->game != NULL)
    mark (self, &output);
}

static void
choose_file (ReveHomework *self)
{
  reve_choose_files_to_open (GTK_WIDGET (self), on_file_chosen, g_object_ref (self));
}

/* While the figure is on screen these come before the window's, which would start another game. */
static void
listen_for_output (ReveHomework *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                      gtk_callback_action_new (on_paste_key, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  gtk_drop_target_set_gtypes (drop, (GType[]){ G_TYPE_FILE, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (mark), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

static void
reve_homework_dispose (GObject *object)
{
  ReveHomework *self = REVE_HOMEWORK (object);

  stop_waiting (self);
  gtk_widget_dispose_template (GTK_WIDGET (object), REVE_TYPE_HOMEWORK);
  g_clear_pointer (&self->marking, reve_marking_free);
  g_clear_object (&self->game);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (reve_homework_parent_class)->dispose (object);
}

static void
reve_homework_class_init (ReveHomeworkClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_homework_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/learn/reve-homework.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveHomework, language);
  gtk_widget_class_bind_template_child (widget_class, ReveHomework, board);
  gtk_widget_class_bind_template_child (widget_class, ReveHomework, watch_button);
  gtk_widget_class_bind_template_child (widget_class, ReveHomework, verdict);
  gtk_widget_class_bind_template_child (widget_class, ReveHomework, feedback);
  gtk_widget_class_bind_template_callback (widget_class, copy_skeleton);
  gtk_widget_class_bind_template_callback (widget_class, paste);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
  gtk_widget_class_bind_template_callback (widget_class, toggle_watching);
}

static void
reve_homework_init (ReveHomework *self)
{
  RevePuzzle puzzle = get_puzzle ();

  gtk_widget_init_template (GTK_WIDGET (self));
  listen_for_output (self);
  self->game = reve_game_new (&puzzle);
  self->playback = reve_figure_attach_playback (self->board, self->game);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (show_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::playing", G_CALLBACK (show_game), self,
                           G_CONNECT_SWAPPED);
  clear (self);
}

GtkWidget *
reve_homework_new (ReveSession *session)
{
  ReveHomework *self = g_object_new (REVE_TYPE_HOMEWORK, NULL);

  self->session = g_object_ref (session);
  return GTK_WIDGET (self);
}

void
reve_homework_demonstrate (GtkWidget *figure, int step)
{
  if (step == 0) {
    clear (REVE_HOMEWORK (figure));
    return;
  }

  ReveSplitPlan plan = { 4, REVE_HOMEWORK_DISKS,
                         step == 1 ? REVE_SPLIT_HALVE
                                   : reve_frame_stewart_split (4, REVE_HOMEWORK_DISKS) };
  g_autoptr (ReveRoute) route = reve_split_plan_to_route (plan);
  GString *text = g_string_new (NULL);
  g_auto (GValue) output = G_VALUE_INIT;
  ReveRouteIter iter;
  ReveMove move;

  reve_route_iter_init (&iter, route);
  while (reve_route_iter_next (&iter, &move))
    g_string_append_printf (text, "Move disk %d from %c to %c\n", move.disk + 1, 'A' + move.from,
                            'A' + move.to);

  g_value_take_string (g_value_init (&output, G_TYPE_STRING), g_string_free (text, FALSE));
  mark (REVE_HOMEWORK (figure), &output);
}
