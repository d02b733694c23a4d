#include "config.h"

#include "ui/learn/reve-exercise-figure.h"

#include <glib/gi18n.h>

#include "core/learn/reve-exercise-words.h"
#include "ui/code/reve-language-menu.h"
#include "ui/common/reve-announce.h"
#include "ui/learn/reve-call-list.h"
#include "ui/learn/reve-exercise-form.h"
#include "ui/learn/reve-figure.h"

#define SLOWEST_SPEED 1.5
#define SECONDS_AT_MOST 15.0

struct _ReveExerciseFigure {
  AdwBin parent_instance;

  ReveGame *game; /* holds the trial's legal moves */
  RevePlayback *playback;
  ReveTrial *trial; /* NULL until the function is run as it stands */
  gboolean has_ended;
  gboolean is_answer_demonstrated; /* and nobody has changed the form since */

  ReveLanguageMenu *language;
  GtkActionable *code_button;
  ReveExerciseForm *form;
  GtkAdjustment *disks;
  GtkButton *run_button;
  GtkWidget *results;
  ReveBoard *board;
  GtkLabel *status;
  GtkLabel *advice;
  GtkWidget *stack_box;
  ReveCallList *stack;
};

G_DEFINE_FINAL_TYPE (ReveExerciseFigure, reve_exercise_figure, ADW_TYPE_BIN)

/* Frees the status. */
static void
tell (ReveExerciseFigure *self, char *status, const char *tone, const char *advice)
{
  reve_figure_take_text (self->status, status);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status), (const char *[]){ "heading", tone, NULL });
  gtk_label_set_label (self->advice, advice);
  gtk_widget_set_visible (GTK_WIDGET (self->advice), *advice != '\0');
}

static void
announce (ReveExerciseFigure *self)
{
  g_autofree char *news =
    g_strjoin (" ", gtk_label_get_text (self->status), gtk_label_get_text (self->advice), NULL);

  reve_announce (GTK_WIDGET (self), g_strchomp (news));
}

static void
show_stack (ReveExerciseFigure *self, int call, gboolean failed)
{
  gtk_widget_set_visible (self->stack_box, call >= 0);
  if (call >= 0)
    reve_call_list_show_stack (self->stack, self->trial, call, failed);
}

static void
reset (ReveExerciseFigure *self)
{
  RevePuzzle puzzle = reve_puzzle_classic (reve_exercise_form_get (self->form).n_pegs,
                                           (int) gtk_adjustment_get_value (self->disks));

  g_clear_pointer (&self->trial, reve_trial_free);
  self->has_ended = FALSE;
  reve_game_start (self->game, &puzzle);
  reve_figure_offer_code (self->code_button, &puzzle);
  reve_board_set_bad_move (self->board, NULL);
  reve_exercise_form_mark (self->form, REVE_N_STAGES);
  show_stack (self, -1, FALSE);
  tell (self,
        g_strdup (reve_exercise_form_has_blank (self->form)
                    ? _ ("Complete the function, and run it.")
                    : _ ("Run the function to see what it does.")),
        "learn-quiet", "");
}

static void
on_edited (ReveExerciseFigure *self)
{
  self->is_answer_demonstrated = FALSE;
  reset (self);
}

static void
show_ending (ReveExerciseFigure *self)
{
  const ReveTrial *trial = self->trial;
  ReveExercise exercise = reve_exercise_form_get (self->form);
  ReveStage wrong = reve_exercise_find_wrong_call (&exercise);
  gboolean solved = trial->outcome == REVE_TRIAL_SOLVED;
  const char *tone = wrong == REVE_N_STAGES ? "success" : "warning";

  self->has_ended = TRUE;
  tell (self, reve_describe_trial (trial), solved ? tone : "error",
        reve_advise_on_trial (&exercise, trial));
  show_stack (self, trial->last_call, TRUE);
  if (trial->outcome == REVE_TRIAL_ILLEGAL_MOVE)
    reve_board_set_bad_move (self->board, &trial->bad_move);
  if (!solved && exercise.has_base_case)
    reve_exercise_form_mark (self->form, wrong);
  announce (self);
}

static char *
describe_last_move (ReveExerciseFigure *self, guint cursor)
{
  ReveMove move = g_array_index (self->trial->moves, ReveMove, cursor - 1);

  return reve_describe_move (move, REVE_PEGS_LETTERED);
}

static void
show_cursor (ReveExerciseFigure *self)
{
  guint cursor = reve_game_get_cursor (self->game);

  if (!self->trial || cursor == 0)
    return;

  tell (self, describe_last_move (self, cursor), NULL, "");
  show_stack (self, g_array_index (self->trial->movers, int, cursor - 1), FALSE);
}

static gboolean
is_at_last_move (ReveExerciseFigure *self)
{
  return reve_game_get_cursor (self->game) == self->trial->moves->len;
}

static void
show_playing (ReveExerciseFigure *self)
{
  gboolean playing = reve_playback_get_playing (self->playback);

  gtk_button_set_label (self->run_button, playing ? _ ("Pause") : C_ ("function", "Run"));
  if (!playing && self->trial && !self->has_ended && is_at_last_move (self))
    show_ending (self);
}

/* Makes sure of a trial with something left to show, unless the function still has blanks. */
static gboolean
prepare (ReveExerciseFigure *self)
{
  if (self->has_ended)
    reset (self);

  if (reve_exercise_form_focus_blank (self->form)) {
    tell (self, g_strdup (_ ("Choose an argument for every question mark first.")), "warning", "");
    announce (self);
    return FALSE;
  }

  if (!self->trial) {
    ReveExercise exercise = reve_exercise_form_get (self->form);
    ReveTrial *trial = reve_exercise_run (&exercise, (int) gtk_adjustment_get_value (self->disks));
    guint n_moves = trial->moves->len;

    reve_game_append_moves (self->game, (ReveMove *) trial->moves->data, n_moves,
                            REVE_AUTHOR_SOLVER);
    reve_playback_set_speed (self->playback, MAX (n_moves / SECONDS_AT_MOST, SLOWEST_SPEED));
    self->trial = trial;
  }

  reve_figure_reveal (self->results);
  return TRUE;
}

static void
toggle_running (ReveExerciseFigure *self)
{
  if (reve_playback_get_playing (self->playback)) {
    reve_playback_set_playing (self->playback, FALSE);
    return;
  }

  if (!prepare (self))
    return;

  if (!is_at_last_move (self))
    reve_playback_set_playing (self->playback, TRUE);
  show_playing (self);
}

static void
step (ReveExerciseFigure *self)
{
  if (!prepare (self))
    return;

  if (is_at_last_move (self)) {
    show_ending (self);
    return;
  }

  reve_playback_set_playing (self->playback, FALSE);
  reve_game_seek (self->game, reve_game_get_cursor (self->game) + 1);

  int mover = g_array_index (self->trial->movers, int, reve_game_get_cursor (self->game) - 1);
  g_autofree char *call = reve_trial_call_to_string (reve_trial_get_call (self->trial, mover));
  g_autofree char *news = g_strdup_printf ("%s: %s", call, gtk_label_get_text (self->status));

  reve_announce (GTK_WIDGET (self), news);
}

static void
show_answer (ReveExerciseFigure *self)
{
  ReveExercise answer = reve_exercise_answer (reve_exercise_form_get (self->form).n_pegs);

  reve_exercise_form_set (self->form, &answer);
  reve_figure_reveal (GTK_WIDGET (self->form));
  reve_announce (GTK_WIDGET (self), _ ("The answer is filled in."));
}

static void
start_over (ReveExerciseFigure *self)
{
  ReveExercise blank = reve_exercise_blank (reve_exercise_form_get (self->form).n_pegs);

  reve_exercise_form_set (self->form, &blank);
  reve_exercise_form_focus_blank (self->form);
}

static void
follow_language (ReveExerciseFigure *self)
{
  reve_exercise_form_set_language (self->form, reve_language_menu_get_language (self->language));
}

static void
reve_exercise_figure_dispose (GObject *object)
{
  ReveExerciseFigure *self = REVE_EXERCISE_FIGURE (object);

  g_clear_pointer (&self->trial, reve_trial_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), REVE_TYPE_EXERCISE_FIGURE);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (reve_exercise_figure_parent_class)->dispose (object);
}

static void
reve_exercise_figure_class_init (ReveExerciseFigureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_exercise_figure_dispose;
  g_type_ensure (REVE_TYPE_CALL_LIST);
  g_type_ensure (REVE_TYPE_EXERCISE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/learn/reve-exercise-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveExerciseFigure, language);
  gtk_widget_class_bind_template_child (widget_class, ReveExerciseFigure, code_button);
  gtk_widget_class_bind_template_child (widget_class, ReveExerciseFigure, form);
  gtk_widget_class_bind_template_child (widget_class, ReveExerciseFigure, disks);
  gtk_widget_class_bind_template_child (widget_class, ReveExerciseFigure, run_button);
  gtk_widget_class_bind_template_child (widget_class, ReveExerciseFigure, results);
  gtk_widget_class_bind_template_child (widget_class, ReveExerciseFigure, board);
  gtk_widget_class_bind_template_child (widget_class, ReveExerciseFigure, status);
  gtk_widget_class_bind_template_child (widget_class, ReveExerciseFigure, advice);
  gtk_widget_class_bind_template_child (widget_class, ReveExerciseFigure, stack_box);
  gtk_widget_class_bind_template_child (widget_class, ReveExerciseFigure, stack);
  gtk_widget_class_bind_template_callback (widget_class, reset);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, follow_language);
  gtk_widget_class_bind_template_callback (widget_class, toggle_running);
  gtk_widget_class_bind_template_callback (widget_class, step);
  gtk_widget_class_bind_template_callback (widget_class, show_answer);
  gtk_widget_class_bind_template_callback (widget_class, start_over);
}

static void
reve_exercise_figure_init (ReveExerciseFigure *self)
{
  RevePuzzle puzzle = reve_puzzle_classic (REVE_MIN_PEGS, 1);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->game = reve_game_new (&puzzle);
  self->playback = reve_figure_attach_playback (self->board, self->game);
  g_signal_connect_object (self->game, "cursor-moved", G_CALLBACK (show_cursor), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::playing", G_CALLBACK (show_playing), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
reve_exercise_figure_new (int n_pegs)
{
  ReveExerciseFigure *self = g_object_new (REVE_TYPE_EXERCISE_FIGURE, NULL);

  reve_exercise_form_set_pegs (self->form, n_pegs);

  /* On four pegs, a smaller stack would hardly show the recursion. */
  gtk_adjustment_set_value (self->disks, n_pegs == 3 ? 3 : 6);
  reset (self);

  return GTK_WIDGET (self);
}

void
reve_exercise_figure_demonstrate_answer (GtkWidget *figure, int step)
{
  ReveExerciseFigure *self = REVE_EXERCISE_FIGURE (figure);

  if (step == 0 && self->is_answer_demonstrated) {
    ReveExercise blank = reve_exercise_blank (reve_exercise_form_get (self->form).n_pegs);

    reve_exercise_form_set (self->form, &blank);
  } else if (step > 0 && reve_exercise_form_has_blank (self->form)) {
    show_answer (self);
    self->is_answer_demonstrated = TRUE;
  }
}

void
reve_exercise_figure_demonstrate_run (GtkWidget *figure, int step)
{
  ReveExerciseFigure *self = REVE_EXERCISE_FIGURE (figure);

  reset (self);
  if (step > 0) {
    reve_exercise_figure_demonstrate_answer (figure, 1);
    toggle_running (self);
  }
}
