#include "config.h"

#include "ui/learn/reve-exercise-form.h"

#include <glib/gi18n.h>

#include "core/learn/reve-exercise-words.h"
#include "ui/common/reve-drop-down.h"
#include "ui/common/reve-wrap-box.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-prose.h"

/* Each drop-down list begins with the blank, so a choice's value is its position less one. */
#define BLANK_TEXT "?"

struct _ReveExerciseForm {
  GtkBox parent_instance;

  ReveExercise exercise;
  gboolean is_filling;

  GtkCheckButton *base_case;
  GtkWidget *lines[REVE_N_STAGES];
  GtkDropDown *arguments[REVE_N_STAGES][REVE_EXERCISE_MAX_ARGUMENTS];
};

static GParamSpec *exercise_prop;

G_DEFINE_FINAL_TYPE (ReveExerciseForm, reve_exercise_form, GTK_TYPE_BOX)

static void
read_controls (ReveExerciseForm *self)
{
  if (self->is_filling)
    return;

  self->exercise.has_base_case = gtk_check_button_get_active (self->base_case);
  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++)
    for (int i = 0; i < reve_exercise_count_arguments (self->exercise.n_pegs, stage); i++)
      self->exercise.arguments[stage][i] =
        (int) gtk_drop_down_get_selected (self->arguments[stage][i]) - 1;

  g_object_notify_by_pspec (G_OBJECT (self), exercise_prop);
}

static void
fill_controls (ReveExerciseForm *self)
{
  self->is_filling = TRUE;
  gtk_check_button_set_active (self->base_case, self->exercise.has_base_case);
  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++)
    for (int i = 0; i < reve_exercise_count_arguments (self->exercise.n_pegs, stage); i++)
      gtk_drop_down_set_selected (self->arguments[stage][i],
                                  self->exercise.arguments[stage][i] + 1);
  self->is_filling = FALSE;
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
  GtkWidget *line = g_object_new (REVE_TYPE_PROSE, NULL);

  reve_prose_take_markup (REVE_PROSE (line), g_markup_escape_text (code, -1));
  return add_line (self, line);
}

static void
add_base_case (ReveExerciseForm *self, const char *code)
{
  self->base_case = GTK_CHECK_BUTTON (gtk_check_button_new_with_label (code));
  gtk_label_set_wrap (GTK_LABEL (gtk_widget_get_last_child (GTK_WIDGET (self->base_case))), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->base_case),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("Whether the function has this base case"), -1);
  gtk_widget_set_halign (GTK_WIDGET (self->base_case), GTK_ALIGN_START);
  g_signal_connect_swapped (self->base_case, "toggled", G_CALLBACK (read_controls), self);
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

  gtk_string_list_splice (choices, 1, 0, reve_exercise_get_choices (self->exercise.n_pegs, index));

  GtkDropDown *argument = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (choices), NULL));

  gtk_drop_down_set_show_arrow (argument, FALSE);
  gtk_widget_set_tooltip_text (GTK_WIDGET (argument), purpose);
  g_signal_connect (argument, "notify::selected", G_CALLBACK (name_argument), NULL);
  g_signal_connect_swapped (argument, "notify::selected", G_CALLBACK (read_controls), self);
  name_argument (argument);
  return argument;
}

static GtkWidget *
add_call (ReveExerciseForm *self, ReveStage stage, const char *code)
{
  g_autofree char *opening = g_strndup (code, strchr (code, '(') + 1 - code);
  int n_arguments = reve_exercise_count_arguments (self->exercise.n_pegs, stage);
  GtkWidget *line = g_object_new (REVE_TYPE_WRAP_BOX, NULL);

  /* A line too long for the window breaks after a comma. */
  for (int i = 0; i < n_arguments; i++) {
    GtkBox *piece = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));

    self->arguments[stage][i] = make_argument (self, stage, i);
    if (i == 0)
      gtk_box_append (piece, gtk_label_new (opening));
    gtk_box_append (piece, GTK_WIDGET (self->arguments[stage][i]));
    gtk_box_append (piece, gtk_label_new (i == n_arguments - 1 ? strchr (code, ')') : ","));
    gtk_widget_set_parent (GTK_WIDGET (piece), line);
  }

  return add_line (self, line);
}

/* The next line of the form, of which the listing may make two: a long heading, or the base case.
 */
static char *
take_line (const ReveSourceLine **next)
{
  const ReveSourceLine *line = (*next)++;
  const char *text = line->text + strspn (line->text, " ");

  if (line->statement != REVE_STATEMENT_TEST && !g_str_has_suffix (text, ","))
    return g_strdup (text);

  g_autofree char *rest = take_line (next);

  return g_strjoin (" ", text, rest, NULL);
}

void
reve_exercise_form_set_language (ReveExerciseForm *self, ReveLanguage language)
{
  int n_pegs = self->exercise.n_pegs;
  const ReveSourceLine *next =
    reve_program_get_function (language, n_pegs == 3 ? REVE_FUNCTION_HANOI : REVE_FUNCTION_REVE);
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self))))
    gtk_box_remove (GTK_BOX (self), old);

  while (next->text != NULL) {
    ReveStatement statement = next->statement;
    ReveStage stage = statement - REVE_STATEMENT_PARK;
    g_autofree char *code = take_line (&next);

    if (statement == REVE_STATEMENT_NONE)
      gtk_widget_add_css_class (add_given_line (self, code), "outer");
    else if (statement == REVE_STATEMENT_TEST)
      add_base_case (self, code);
    else if (statement == REVE_STATEMENT_SPLIT)
      add_given_line (self, code);
    else if (reve_exercise_count_arguments (n_pegs, stage) == 0)
      self->lines[stage] = add_given_line (self, code);
    else
      self->lines[stage] = add_call (self, stage, code);
  }

  keep_left_to_right (GTK_WIDGET (self));
  fill_controls (self);
}

void
reve_exercise_form_set_pegs (ReveExerciseForm *self, int n_pegs)
{
  g_return_if_fail (self->exercise.n_pegs == 0);

  self->exercise = reve_exercise_blank (n_pegs);
  reve_exercise_form_set_language (self, REVE_LANGUAGE_PSEUDOCODE);
}

ReveExercise
reve_exercise_form_get (ReveExerciseForm *self)
{
  return self->exercise;
}

void
reve_exercise_form_set (ReveExerciseForm *self, const ReveExercise *exercise)
{
  self->exercise = *exercise;
  fill_controls (self);
  g_object_notify_by_pspec (G_OBJECT (self), exercise_prop);
}

static GtkWidget *
find_blank (ReveExerciseForm *self)
{
  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++)
    for (int i = 0; i < reve_exercise_count_arguments (self->exercise.n_pegs, stage); i++)
      if (self->exercise.arguments[stage][i] == REVE_BLANK)
        return GTK_WIDGET (self->arguments[stage][i]);

  return NULL;
}

gboolean
reve_exercise_form_has_blank (ReveExerciseForm *self)
{
  return find_blank (self) != NULL;
}

gboolean
reve_exercise_form_focus_blank (ReveExerciseForm *self)
{
  GtkWidget *blank = find_blank (self);

  if (blank != NULL) {
    gtk_widget_grab_focus (blank);
    reve_figure_reveal (blank);
  }

  return blank != NULL;
}

void
reve_exercise_form_mark (ReveExerciseForm *self, ReveStage wrong)
{
  for (ReveStage stage = 0; stage < REVE_N_STAGES; stage++)
    reve_figure_set_css_class (self->lines[stage], "failed", stage == wrong);
}

/* The arrows go through the code in reading order. Left to GTK 4.8, they toggle the check box. */
static gboolean
reve_exercise_form_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean goes_on =
    direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;

  return GTK_WIDGET_CLASS (reve_exercise_form_parent_class)
    ->focus (widget, goes_on ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
}

static void
reve_exercise_form_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, &REVE_EXERCISE_FORM (object)->exercise);
}

static void
reve_exercise_form_class_init (ReveExerciseFormClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = reve_exercise_form_get_property;
  GTK_WIDGET_CLASS (klass)->focus = reve_exercise_form_focus;

  exercise_prop =
    g_param_spec_pointer ("exercise", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, exercise_prop);
}

static void
reve_exercise_form_init (ReveExerciseForm *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "learn-code");
}
