#include "ui/compat/reve-unpinned.h"

#include "config.h"

#include "ui/compat/reve-alert.h"

#include <glib/gi18n.h>

#include "ui/compat/reve-dialog.h"

#define TASK "reve-alert-task"
#define NO_ANSWER (-1)

/* What fits buttons on a phone, beside Cancel. The length is in characters. */
#define MOST_BUTTONS 2
#define LONGEST_BUTTON 36

static void close_alert (GtkWidget *dialog);

/* Only the first call counts. */
static void
answer (GtkWidget *dialog, int index)
{
  g_autoptr (GTask) task = g_object_steal_data (G_OBJECT (dialog), TASK);

  if (task)
    g_task_return_int (task, index);
}

static void
on_gone (GtkWidget *dialog)
{
  answer (dialog, NO_ANSWER);
}

static void
choose (GtkWidget *dialog, int index)
{
  g_autoptr (GTask) task = g_object_steal_data (G_OBJECT (dialog), TASK);

  /* It can be clicked again while it fades. */
  if (!task)
    return;

  close_alert (dialog);
  g_task_return_int (task, index);
}

static void
on_row_activated (GtkListBox *list, GtkListBoxRow *row, GtkWidget *dialog)
{
  choose (dialog, gtk_list_box_row_get_index (row));
}

static void
add_row (GtkListBox *list, const char *text, gboolean is_answer)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                  PANGO_WRAP_WORD_CHAR, "width-chars", 6, "max-width-chars", 1, NULL);
  GtkWidget *row =
    g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "activatable", is_answer, NULL);

  gtk_widget_add_css_class (label, is_answer ? "message-answer" : "message-point");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_list_box_append (list, row);
}

/* The points or the answers, as rows whose text wraps. */
static GtkWidget *
make_list (ReveAlert alert, GtkWidget *dialog)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  alert.heading, -1);
  for (const char *const *text = alert.answers ? alert.answers : alert.points; *text; text++)
    add_row (GTK_LIST_BOX (list), *text, alert.answers != NULL);
  g_signal_connect (list, "row-activated", G_CALLBACK (on_row_activated), dialog);
  return list;
}

static gboolean
fits_buttons (const char *const *answers)
{
  for (int i = 0; answers && answers[i]; i++)
    if (i == MOST_BUTTONS || g_utf8_strlen (answers[i], -1) > LONGEST_BUTTON)
      return FALSE;

  return answers != NULL;
}

static gboolean
has_rows (ReveAlert alert)
{
  return alert.answers ? !fits_buttons (alert.answers) : alert.points && alert.points[0];
}

/* A lone answer is asked about because it costs something, so Enter must not give it. */
static gboolean
defaults_to_answer (ReveAlert alert)
{
  return alert.answers && alert.answers[1];
}

static const char *
name_way_out (ReveAlert alert)
{
  return alert.answers ? _ ("Cancel") : _ ("Close");
}

#if REVE_HAS_SHEETS

static void
close_alert (GtkWidget *dialog)
{
  adw_dialog_close (ADW_DIALOG (dialog));
}

static void
on_response (GtkWidget *dialog, const char *id)
{
  answer (dialog, g_ascii_isdigit (id[0]) ? g_ascii_digit_value (id[0]) : NO_ANSWER);
}

static void
add_buttons (AdwAlertDialog *dialog, const char *const *answers)
{
  /* The default comes last, where GNOME has the affirmative button. */
  for (int i = (int) g_strv_length ((char **) answers) - 1; i >= 0; i--) {
    g_autoptr (GString) label = g_string_new (answers[i]);

    g_string_replace (label, "_", "__", 0);
    adw_alert_dialog_add_response (dialog, (char[]){ '0' + i, '\0' }, label->str);
  }
  if (answers[1]) {
    adw_alert_dialog_set_response_appearance (dialog, "0", ADW_RESPONSE_SUGGESTED);
    adw_alert_dialog_set_default_response (dialog, "0");
  }
}

static GtkWidget *
present (ReveAlert alert, GtkWidget *parent)
{
  GtkWidget *widget = GTK_WIDGET (adw_alert_dialog_new (alert.heading, alert.body));
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (widget);

  adw_alert_dialog_add_response (dialog, "close", name_way_out (alert));
  if (!defaults_to_answer (alert))
    adw_alert_dialog_set_default_response (dialog, "close");

  if (fits_buttons (alert.answers)) {
    add_buttons (dialog, alert.answers);
  } else if (has_rows (alert)) {
    GtkWidget *list = make_list (alert, widget);

    adw_alert_dialog_set_prefer_wide_layout (dialog, TRUE);
    adw_alert_dialog_set_extra_child (dialog, list);
    if (defaults_to_answer (alert))
      adw_dialog_set_focus (ADW_DIALOG (dialog), gtk_widget_get_first_child (list));
  }

  g_signal_connect (dialog, "response", G_CALLBACK (on_response), NULL);
  g_signal_connect (dialog, "destroy", G_CALLBACK (on_gone), NULL);
  adw_dialog_present (ADW_DIALOG (dialog), parent);
  return widget;
}

#else

/* This is not AdwMessageDialog, whose text cannot scroll. */

#define MESSAGE_WIDTH 420
#define LEAST_WIDTH 280
#define LEAST_HEIGHT 140

/* Of the parent window, what a message leaves to its buttons and to its own margins. */
#define SPARE_WIDTH 24
#define SPARE_HEIGHT 160

static void
close_alert (GtkWidget *dialog)
{
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
on_button_clicked (GtkWidget *button, GtkWidget *dialog)
{
  choose (dialog, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "index")));
}

/* One answer stands after Cancel, and two are stacked above it. */
static void
add_buttons (GtkBox *box, const char *const *answers, GtkWidget *dialog)
{
  GtkWidget *previous = answers[1] ? NULL : gtk_widget_get_first_child (GTK_WIDGET (box));

  g_object_set (box, "orientation",
                answers[1] ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
  for (int i = 0; answers[i]; i++) {
    GtkWidget *button = gtk_button_new_with_label (answers[i]);

    g_object_set_data (G_OBJECT (button), "index", GINT_TO_POINTER (i));
    g_signal_connect (button, "clicked", G_CALLBACK (on_button_clicked), dialog);
    gtk_box_insert_child_after (box, button, previous);
    previous = button;
  }
}

/* As tall as its text, which scrolls if the parent window is too small for that. */
static void
fit_to_parent (GtkWidget *scroller, GtkWidget *text, GtkWindow *parent)
{
  int room_width, room_height, least_width, height;

  gtk_window_get_default_size (parent, &room_width, &room_height);
  gtk_widget_measure (text, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);

  int width = MAX (MIN (MESSAGE_WIDTH, room_width - SPARE_WIDTH), MAX (least_width, LEAST_WIDTH));

  gtk_widget_measure (text, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  gtk_widget_set_size_request (scroller, width,
                               MIN (height, MAX (room_height - SPARE_HEIGHT, LEAST_HEIGHT)));
}

static GtkWidget *
present (ReveAlert alert, GtkWidget *parent)
{
  g_autoptr (GtkBuilder) parts = gtk_builder_new_from_resource ("/reve/compat/reve-alert.ui");
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));
  GtkWidget *dialog = GTK_WIDGET (gtk_builder_get_object (parts, "dialog"));
  GtkWidget *text = GTK_WIDGET (gtk_builder_get_object (parts, "text"));
  GtkWidget *focus = GTK_WIDGET (gtk_builder_get_object (parts, "button"));
  GtkWidget *choices = gtk_widget_get_parent (focus);

  g_object_set (gtk_builder_get_object (parts, "heading"), "label", alert.heading, NULL);
  g_object_set (gtk_builder_get_object (parts, "body"), "label", alert.body, "visible",
                alert.body != NULL, NULL);
  gtk_button_set_label (GTK_BUTTON (focus), name_way_out (alert));
  if (has_rows (alert)) {
    choices = make_list (alert, dialog);
    gtk_box_append (GTK_BOX (text), choices);
  } else if (alert.answers) {
    add_buttons (GTK_BOX (choices), alert.answers, dialog);
  }
  if (defaults_to_answer (alert))
    focus = gtk_widget_get_first_child (choices);

  g_signal_connect (dialog, "unmap", G_CALLBACK (on_gone), NULL);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), window);
  fit_to_parent (GTK_WIDGET (gtk_builder_get_object (parts, "scroller")), text, window);
  gtk_window_set_focus (GTK_WINDOW (dialog), focus);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

#endif

void
reve_alert_show (ReveAlert alert,
                 GtkWidget *parent,
                 GAsyncReadyCallback callback,
                 gpointer user_data)
{
  g_object_set_data (G_OBJECT (present (alert, parent)), TASK,
                     g_task_new (NULL, NULL, callback, user_data));
}
