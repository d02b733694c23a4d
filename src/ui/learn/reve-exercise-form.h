/* The function of an exercise as code, with a check box for its base case and a drop-down list for
 * each argument that is left open. It runs left to right in every language.
 *
 * Properties, read-only: exercise, a pointer to the ReveExercise as it stands.
 */
#pragma once

#include <gtk/gtk.h>

#include "core/learn/reve-exercise.h"
#include "core/learn/reve-program.h"

#define REVE_TYPE_EXERCISE_FORM (reve_exercise_form_get_type ())

G_DECLARE_FINAL_TYPE (ReveExerciseForm, reve_exercise_form, REVE, EXERCISE_FORM, GtkBox)

/* Writes the function out with its blanks. Call it once, before the others. */
void reve_exercise_form_set_pegs (ReveExerciseForm *self, int n_pegs);

/* What has been chosen stays. */
void reve_exercise_form_set_language (ReveExerciseForm *self, ReveLanguage language);

ReveExercise reve_exercise_form_get (ReveExerciseForm *self);
void reve_exercise_form_set (ReveExerciseForm *self, const ReveExercise *exercise);

gboolean reve_exercise_form_has_blank (ReveExerciseForm *self);

/* Returns whether there is a blank left to give the focus to. */
gboolean reve_exercise_form_focus_blank (ReveExerciseForm *self);

/* Marks the line of one stage as the one to mend, or none for REVE_N_STAGES. */
void reve_exercise_form_mark (ReveExerciseForm *self, ReveStage wrong);
