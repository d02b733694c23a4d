#include "config.h"

#include "ui/learn/reve-exercise-form.h"

#include <glib/gi18n.h>

#include "core/learn/reve-exercise-words.h"
#include "ui/common/reve-drop-down.h"
#include "ui/common/reve-wrap-box.h"
#include "ui/learn/reve-figure.h"

/* Each drop-down list begins with the blank, so a choice's value is its position less one. */
#define BLANK_TEXT "?"

struct _ReveExerciseForm {
  GtkBox parent_instance;

  int n_pegs;
  GtkCheckButton *base_case;
  GtkWidget *lines[REVE_N_STAGES];
  GtkDropDown *arguments[REVE_N_STAGES][REVE_EXERCISE_MAX_ARGUMENTS];
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (ReveExerciseForm, reve_exercise_form, GTK_TYPE_BOX)

static void
emit_changed (ReveExerciseForm *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    keep_left_to_right (child);
}

static GtkWidget *
add_line (ReveExerciseForm *self, GtkWidget *line)
{
  gtk_widget_add_css_class (line, "learn-code-line");
  gtk_box_append (GTK_BOX (self), line);
  return line;
}

static GtkWidget *
add_given_line (ReveExerciseForm *self, const char *code)
{
  GtkLabel *label = reve_figure_new_label ("given");

  gtk_label_set_label (label, code);
  return add_line (self, GTK_WIDGET (label));
}

static void
add_base_case (ReveExerciseForm *self)
{
  self->base_case = GTK_CHECK_BUTTON (gtk_check_button_new_with_label ("if n == 0: return"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->base_case),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("Whether the function has this base case"), -1);
  gtk_widget_set_halign (GTK_WIDGET (self->base_case), GTK_ALIGN_START);
  g_signal_connect_swapped (self->base_case, "toggled", G_CALLBACK (emit_changed), self);
  add_line (self, GTK_WIDGET (self->base_case));
}

static void
name_argument (GtkDropDown *argument)
{
  GtkStringObject *choice = gtk_drop_down_get_selected_item (argument);
  gboolean is_blank = gtk_drop_down_get_selected (argument) == 0;

  reve_drop_down_set_spoken_value (argument, is_blank ? _ ("not chosen")
                                                      : gtk_string_object_get_string (choice));
  reve_figure_set_css_class (GTK_WIDGET (argument), "blank", is_blank);
}

static GtkDropDown *
make_argument (ReveExerciseForm *self, ReveStage stage, int index)
{
  GtkStringList *choices = gtk_string_list_new ((const char *[]){ BLANK_TEXT, NULL });
  g_autofree char *purpose = reve_describe_argument (stage, index);

  gtk_string_list_splice (choices, 1, 0, reve_exercise_get_choices (self->n_pegs, index));

  GtkDropDown *argument = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (choices), NULL));

  gtk_drop_down_set_show_arrow (argument, FALSE);
  gtk_widget_set_tooltip_text (GTK_WIDGET (argument), purpose);
  g_signal_connect (argument, "notify::selected", G_CALLBACK (name_argument), NULL);
  g_signal_connect_swapped (argument, "notify::selected", G_CALLBACK (emit_changed), self);
  name_argument (argument);
  return argument;
}

static GtkWidget *
add_call (ReveExerciseForm *self, ReveStage stage)
{
  int n_arguments = reve_exercise_count_arguments (self->n_pegs, stage);
  GtkWidget *line = g_object_new (REVE_TYPE_WRAP_BOX, NULL);

  /* A line too long for the window breaks after a comma. */
  for (int i = 0; i < n_arguments; i++) {
    GtkBox *piece = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));

    self->arguments[stage][i] = make_argument (self, stage, i);
    if (i == 0)
      gtk_box_append (piece, gtk_label_new (n_arguments == 4 ? "hanoi(" : "reve("));
    gtk_box_append (piece, GTK_WIDGET (self->arguments[stage][i]));
    gtk_box_append (piece, gtk_label_new (i == n_arguments - 1 ? ")" : ","));
    gtk_widget_set_parent (GTK_WIDGET (piece), line);
  }

  return add_line (self, line);
}

void
reve_exercise_form_set_pegs (ReveExerciseForm *self, int n_pegs)
{
  g_return_if_fail (self->n_pegs == 0);

  self->n_pegs = n_pegs;
  add_given_line (self, n_pegs == 3 ? "def hanoi(n, source, target, spare):"
                                    : "def reve(n, source, target, park, spare):");
  add_base_case (self);
  if (n_pegs > 3)
    add_given_line (self, "k = best_split[n]");

  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++)
    self->lines[stage] = reve_exercise_count_arguments (n_pegs, stage) > 0
                           ? add_call (self, stage)
                           : add_given_line (self, "move(source, target)");

  keep_left_to_right (GTK_WIDGET (self));
}

ReveExercise
reve_exercise_form_get (ReveExerciseForm *self)
{
  ReveExercise exercise = reve_exercise_blank (self->n_pegs);

  exercise.has_base_case = gtk_check_button_get_active (self->base_case);
  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++)
    for (int i = 0; i < reve_exercise_count_arguments (self->n_pegs, stage); i++)
      exercise.arguments[stage][i] =
        (int) gtk_drop_down_get_selected (self->arguments[stage][i]) - 1;

  return exercise;
}

void
reve_exercise_form_set (ReveExerciseForm *self, const ReveExercise *exercise)
{
  gtk_check_button_set_active (self->base_case, exercise->has_base_case);
  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++)
    for (int i = 0; i < reve_exercise_count_arguments (self->n_pegs, stage); i++)
      gtk_drop_down_set_selected (self->arguments[stage][i], exercise->arguments[stage][i] + 1);
}

gboolean
reve_exercise_form_focus_blank (ReveExerciseForm *self)
{
  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++) {
    for (int i = 0; i < reve_exercise_count_arguments (self->n_pegs, stage); i++) {
      GtkWidget *argument = GTK_WIDGET (self->arguments[stage][i]);

      if (gtk_drop_down_get_selected (self->arguments[stage][i]) == 0) {
        gtk_widget_grab_focus (argument);
        reve_figure_reveal (argument);
        return TRUE;
      }
    }
  }

  return FALSE;
}

void
reve_exercise_form_mark (ReveExerciseForm *self, ReveStage wrong)
{
  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++)
    reve_figure_set_css_class (self->lines[stage], "failed", stage == wrong);
}

static void
reve_exercise_form_class_init (ReveExerciseFormClass *klass)
{
  changed_signal = g_signal_new ("changed", REVE_TYPE_EXERCISE_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
reve_exercise_form_init (ReveExerciseForm *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "learn-code");
}
