#include "config.h"

#include "ui/export/reve-export-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "model/coach/reve-background-solver.h"
#include "model/coach/reve-best-solution.h"
#include "ui/common/reve-announce.h"
#include "ui/compat/reve-dialog.h"
#include "ui/compat/reve-toolbar-view.h"
#include "ui/export/reve-export-job.h"

#define REVE_TYPE_EXPORT_DIALOG (reve_export_dialog_get_type ())

G_DECLARE_FINAL_TYPE (ReveExportDialog, reve_export_dialog, REVE, EXPORT_DIALOG, ReveDialog)

struct _ReveExportDialog {
  ReveDialog parent_instance;

  AdwActionRow *game_row;
  AdwActionRow *solution_row;
  GtkCheckButton *board_check;
  GtkCheckButton *game_check;
  GtkCheckButton *solution_check;
  GtkWidget *aid_note;
  GtkBox *formats;
  GtkLabel *format_note;
  GtkWidget *range;
  GtkWidget *part_row;
  GtkSwitch *part_switch;
  AdwPreferencesRow *first_row;
  AdwPreferencesRow *last_row;
  GtkSpinButton *first;
  GtkSpinButton *last;
  GtkToggleButton *format_buttons[REVE_N_EXPORT_FORMATS];

  ReveSession *session;
  GSettings *settings;
  ReveBestSolution *solution;
  gboolean with_code;

  /* What the range was last fitted to. */
  ReveExportFormat range_format;
  guint n_parts;
};

G_DEFINE_FINAL_TYPE (ReveExportDialog, reve_export_dialog, REVE_TYPE_DIALOG)

static ReveGame *
get_game (ReveExportDialog *self)
{
  return reve_session_get_game (self->session);
}

static gboolean
wants_solution (ReveExportDialog *self)
{
  return gtk_check_button_get_active (self->solution_check);
}

static gboolean
gives_game_away (ReveExportDialog *self)
{
  const ReveGameState *state = reve_game_get_state (get_game (self));

  return wants_solution (self) && !state->won && !state->aided;
}

static ReveExportFormat
get_format (ReveExportDialog *self)
{
  ReveExportFormat format = REVE_N_EXPORT_FORMATS - 1;

  while (format > 0 && !gtk_toggle_button_get_active (self->format_buttons[format]))
    format--;

  return format;
}

static guint
count_moves (ReveExportDialog *self)
{
  if (!wants_solution (self))
    return reve_game_get_length (get_game (self));

  ReveRoute *route = reve_best_solution_get_route (self->solution);

  return route != NULL ? MIN (reve_route_get_length (route), REVE_MAX_MOVES) : 0;
}

static gboolean
wants_part (ReveExportDialog *self)
{
  return self->n_parts > reve_export_format_get_most_parts (self->range_format) ||
         (self->n_parts > 1 && gtk_switch_get_active (self->part_switch));
}

static ReveExportRange
get_range (ReveExportDialog *self)
{
  if (!wants_part (self))
    return (ReveExportRange){ 0, MAX (self->n_parts, 1) - 1 };

  return (ReveExportRange){ gtk_spin_button_get_value_as_int (self->first) - 1,
                            gtk_spin_button_get_value_as_int (self->last) - 1 };
}

static void
set_plain_subtitle (AdwActionRow *row, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_action_row_set_subtitle (row, markup);
}

/* Says what the file will hold, or why there can be none. */
static void
judge_choice (ReveExportDialog *self)
{
  GtkWidget *note = GTK_WIDGET (self->format_note);
  gboolean is_waiting =
    wants_solution (self) && reve_best_solution_get_route (self->solution) == NULL;
  g_autoptr (GError) error = NULL;
  gboolean valid = is_waiting || reve_export_format_check_range (
                                   self->range_format, get_range (self), self->n_parts, &error);
  g_autofree char *contents =
    reve_export_format_describe (self->range_format, self->n_parts, self->with_code);

  if (!valid && !gtk_widget_has_css_class (note, "error"))
    reve_announce (GTK_WIDGET (self), error->message);

  gtk_widget_set_css_classes (note, (const char *[]){ valid ? "dim-label" : "error", NULL });
  gtk_label_set_text (self->format_note, valid ? contents : error->message);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.save", valid && !is_waiting);
}

static void
name_range_end (AdwPreferencesRow *row, GtkSpinButton *field, const char *name)
{
  adw_preferences_row_set_title (row, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
show_range (ReveExportDialog *self)
{
  ReveExportFormat format = get_format (self);
  guint most = reve_export_format_get_most_parts (format);
  guint n_parts = reve_export_format_count_parts (format, reve_game_get_puzzle (get_game (self)),
                                                  count_moves (self));

  if (n_parts != self->n_parts || format != self->range_format) {
    gboolean in_pages = format == REVE_EXPORT_PDF;

    self->n_parts = n_parts;
    self->range_format = format;
    gtk_adjustment_configure (gtk_spin_button_get_adjustment (self->first), 1, 1, MAX (n_parts, 1),
                              1, 10, 0);
    gtk_adjustment_configure (gtk_spin_button_get_adjustment (self->last), CLAMP (n_parts, 1, most),
                              1, MAX (n_parts, 1), 1, 10, 0);
    name_range_end (self->first_row, self->first, in_pages ? _ ("First page") : _ ("First move"));
    name_range_end (self->last_row, self->last, in_pages ? _ ("Last page") : _ ("Last move"));
  }

  gtk_widget_set_visible (self->range, n_parts > 1);
  gtk_widget_set_visible (self->part_row, n_parts <= most);
  gtk_widget_set_visible (GTK_WIDGET (self->first_row), wants_part (self));
  gtk_widget_set_visible (GTK_WIDGET (self->last_row), wants_part (self));
  judge_choice (self);
}

static void
show_formats (ReveExportDialog *self)
{
  gboolean of_board = gtk_check_button_get_active (self->board_check);

  for (ReveExportFormat format = 0; format < REVE_N_EXPORT_FORMATS; format++)
    gtk_widget_set_visible (GTK_WIDGET (self->format_buttons[format]),
                            reve_export_format_is_picture (format) == of_board);

  if (reve_export_format_is_picture (get_format (self)) != of_board)
    gtk_toggle_button_set_active (
      self->format_buttons[of_board ? REVE_EXPORT_PNG : REVE_EXPORT_GIF], TRUE);
}

static void
update (ReveExportDialog *self)
{
  g_autofree char *game = reve_describe_length (reve_game_get_length (get_game (self)));
  g_autofree char *solution =
    reve_describe_best_route (reve_best_solution_get_bounds (self->solution));

  set_plain_subtitle (self->game_row, game);
  set_plain_subtitle (self->solution_row, solution);
  gtk_label_set_label (
    GTK_LABEL (self->aid_note),
    reve_game_is_for_stars (get_game (self))
      ? _ ("Exporting a solution is help: this game can then earn two stars at most.")
      : _ ("Exporting a solution counts as help in the records."));
  gtk_widget_set_visible (self->aid_note, gives_game_away (self));
  show_formats (self);
  show_range (self);
}

static ReveExport *
describe_export (ReveExportDialog *self)
{
  ReveExport *export = g_new0 (ReveExport, 1);
  GtkPaperSize *paper = gtk_paper_size_new (NULL);
  g_autofree char *look = g_settings_get_string (self->settings, "look");
  g_autofree char *language = g_settings_get_string (self->settings, "code-language");

  *export = (ReveExport){
    .format = get_format (self),
    .puzzle = *reve_game_get_puzzle (get_game (self)),
    .position = *reve_game_get_position (get_game (self)),
    .lower_bound = reve_best_solution_get_bounds (self->solution).lower_bound,
    .range = get_range (self),
    .look = reve_look_from_string (look),
    .naming = reve_session_get_naming (self->session),
    .page_width = gtk_paper_size_get_width (paper, GTK_UNIT_POINTS),
    .page_height = gtk_paper_size_get_height (paper, GTK_UNIT_POINTS),
    .with_code = self->with_code,
    .language = reve_language_from_string (language),
  };

  if (wants_solution (self))
    export->route = reve_route_ref (reve_best_solution_get_route (self->solution));
  else if (!reve_export_format_is_picture (export->format))
    export->timeline = reve_timeline_copy (reve_game_get_timeline (get_game (self)));

  gtk_paper_size_free (paper);
  return export;
}

static void
save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ReveExportDialog *self = REVE_EXPORT_DIALOG (widget);

  /* A number that is still being typed counts too. */
  gtk_spin_button_update (self->first);
  gtk_spin_button_update (self->last);
  if (gtk_widget_has_css_class (GTK_WIDGET (self->format_note), "error"))
    return;

  reve_export_job_start (reve_dialog_get_parent_window (REVE_DIALOG (self)), self->session,
                         describe_export (self), gives_game_away (self));
  reve_dialog_close (REVE_DIALOG (self));
}

static void
reve_export_dialog_dispose (GObject *object)
{
  ReveExportDialog *self = REVE_EXPORT_DIALOG (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (get_game (self), self);

  g_clear_object (&self->solution);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (reve_export_dialog_parent_class)->dispose (object);
}

static void
reve_export_dialog_class_init (ReveExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_export_dialog_dispose;

  g_type_ensure (REVE_TYPE_TOOLBAR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/export/reve-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, game_row);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, solution_row);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, board_check);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, game_check);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, solution_check);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, aid_note);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, formats);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, format_note);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, range);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, part_row);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, part_switch);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, first_row);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, last_row);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, first);
  gtk_widget_class_bind_template_child (widget_class, ReveExportDialog, last);

  gtk_widget_class_install_action (widget_class, "export.save", NULL, save);
}

static void
reve_export_dialog_init (ReveExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (ReveExportFormat format = 0; format < REVE_N_EXPORT_FORMATS; format++) {
    g_autofree char *label = g_ascii_strup (reve_export_format_get_extension (format), -1);
    GtkToggleButton *button = GTK_TOGGLE_BUTTON (gtk_toggle_button_new_with_label (label));

    gtk_toggle_button_set_group (button, self->format_buttons[0]);
    gtk_box_append (self->formats, GTK_WIDGET (button));
    self->format_buttons[format] = button;
  }
}

static void
on_format_toggled (ReveExportDialog *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    show_range (self);
}

static void
on_subject_toggled (ReveExportDialog *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active (button))
    update (self);
}

static void
follow_choices (ReveExportDialog *self)
{
  GtkCheckButton *subjects[] = { self->board_check, self->game_check, self->solution_check };

  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++)
    g_signal_connect_swapped (subjects[i], "toggled", G_CALLBACK (on_subject_toggled), self);
  for (ReveExportFormat format = 0; format < REVE_N_EXPORT_FORMATS; format++)
    g_signal_connect_swapped (self->format_buttons[format], "toggled",
                              G_CALLBACK (on_format_toggled), self);
  g_signal_connect_swapped (self->part_switch, "notify::active", G_CALLBACK (show_range), self);
  g_signal_connect_swapped (self->first, "value-changed", G_CALLBACK (judge_choice), self);
  g_signal_connect_swapped (self->last, "value-changed", G_CALLBACK (judge_choice), self);
}

void
reve_export_present (GtkWindow *parent, ReveSession *session, GSettings *settings)
{
  ReveExportDialog *self = g_object_new (REVE_TYPE_EXPORT_DIALOG, NULL);
  ReveGame *game = reve_session_get_game (session);

  reve_playback_set_playing (reve_session_get_playback (session), FALSE);
  gtk_check_button_set_active (
    reve_game_get_length (game) > 0 ? self->game_check : self->solution_check, TRUE);
  gtk_toggle_button_set_active (self->format_buttons[REVE_EXPORT_GIF], TRUE);

  self->session = g_object_ref (session);
  self->settings = g_object_ref (settings);
  g_autofree char *view = g_settings_get_string (settings, "timeline-view");

  self->with_code = reve_session_shows_code (session) && g_str_equal (view, "code");
  self->solution = reve_best_solution_new (game, reve_session_get_coach (session));

  follow_choices (self);
  g_signal_connect_swapped (self->solution, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (game, "changed", G_CALLBACK (update), self);
  update (self);

  reve_dialog_present (REVE_DIALOG (self), GTK_WIDGET (parent));
}
