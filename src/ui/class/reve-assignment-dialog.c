#include "config.h"

#include "ui/class/reve-assignment-dialog.h"

#include <glib/gi18n.h>

#include "core/game/reve-game-state.h"
#include "core/puzzle/reve-notation.h"
#include "model/class/reve-assignment.h"
#include "ui/compat/reve-toolbar-view.h"

struct _ReveAssignmentDialog {
  ReveDialog parent_instance;

  GtkAdjustment *n_pegs;
  GtkAdjustment *n_disks;
  AdwComboRow *rules;
  AdwComboRow *start;
  AdwComboRow *goal;
  GtkSwitch *shortest;
  GtkWidget *apply_button;
  GtkWidget *clear_button;
  GtkWidget *same_ends_note;

  GSettings *settings;
  RevePuzzle puzzle;
  RevePuzzle on_the_board;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (ReveAssignmentDialog, reve_assignment_dialog, REVE_TYPE_DIALOG)

/* Every peg, and then the position itself if it is no whole stack. */
static void
fill_end (AdwComboRow *row, const RevePosition *position)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  int tower_peg = reve_position_tower_peg (position);

  for (int peg = 0; peg < position->n_pegs; peg++) {
    const char *letter = reve_name_peg (peg, REVE_PEGS_LETTERED);

    /* Translators: a peg by its letter and its number, as in "Peg C (3)". */
    gtk_string_list_take (names, g_strdup_printf (_ ("Peg %s (%d)"), letter, peg + 1));
  }
  if (tower_peg == REVE_NO_PEG)
    gtk_string_list_take (names, reve_position_to_string (position));

  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (row, tower_peg == REVE_NO_PEG ? position->n_pegs : tower_peg);
}

static void
read_end (AdwComboRow *row, RevePosition *position, const RevePosition *filled)
{
  int peg = (int) adw_combo_row_get_selected (row);

  *position =
    peg < filled->n_pegs ? reve_position_tower (filled->n_pegs, filled->n_disks, peg) : *filled;
}

static RevePuzzle
read_puzzle (ReveAssignmentDialog *self)
{
  RevePuzzle puzzle = self->puzzle;
  ReveRulesKind kind = adw_combo_row_get_selected (self->rules);

  read_end (self->start, &puzzle.start, &self->puzzle.start);
  read_end (self->goal, &puzzle.goal, &self->puzzle.goal);
  puzzle.rules = kind == REVE_RULES_KIND_LIST ? self->puzzle.rules : (ReveRules){ kind };
  return puzzle;
}

/* A class's lists are shown on a board, so the assignment must fit one. */
static void
validate (ReveAssignmentDialog *self)
{
  if (self->is_filling)
    return;

  RevePuzzle puzzle = read_puzzle (self);
  gboolean has_same_ends = reve_position_equal (&puzzle.start, &puzzle.goal);
  int most_disks = reve_game_max_disks (puzzle.start.n_pegs, puzzle.rules);

  gtk_widget_set_visible (self->same_ends_note, has_same_ends);
  gtk_widget_set_sensitive (self->apply_button, !has_same_ends);
  gtk_adjustment_set_upper (self->n_disks, most_disks);
  gtk_adjustment_set_value (self->n_disks, MIN (puzzle.start.n_disks, most_disks));
}

static void
fill (ReveAssignmentDialog *self, const RevePuzzle *puzzle)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  self->puzzle = *puzzle;
  self->is_filling = TRUE;
  for (ReveRulesKind kind = 0; kind < REVE_RULES_KIND_LIST; kind++)
    gtk_string_list_append (names, reve_name_rules ((ReveRules){ kind }));
  if (puzzle->rules.kind == REVE_RULES_KIND_LIST)
    gtk_string_list_take (names, reve_rules_to_string (puzzle->rules));

  adw_combo_row_set_model (self->rules, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->rules, puzzle->rules.kind);
  gtk_adjustment_set_upper (self->n_disks, REVE_MAX_DISKS);
  gtk_adjustment_set_value (self->n_pegs, puzzle->start.n_pegs);
  gtk_adjustment_set_value (self->n_disks, puzzle->start.n_disks);
  fill_end (self->start, &puzzle->start);
  fill_end (self->goal, &puzzle->goal);
  self->is_filling = FALSE;
  validate (self);
}

/* Another number of pegs has other ends, and any other size has no scramble. */
static void
resize (ReveAssignmentDialog *self)
{
  if (self->is_filling)
    return;

  RevePuzzle old = read_puzzle (self);
  int n_pegs = (int) gtk_adjustment_get_value (self->n_pegs);
  int n_disks = (int) gtk_adjustment_get_value (self->n_disks);
  RevePuzzle puzzle = reve_puzzle_classic (n_pegs, n_disks);

  if (n_pegs == old.start.n_pegs && reve_puzzle_is_classic (&(RevePuzzle){ old.start, old.goal })) {
    puzzle.start = reve_position_tower (n_pegs, n_disks, reve_position_tower_peg (&old.start));
    puzzle.goal = reve_position_tower (n_pegs, n_disks, reve_position_tower_peg (&old.goal));
  }

  if (n_pegs == old.start.n_pegs || old.rules.kind != REVE_RULES_KIND_LIST)
    puzzle.rules = old.rules;

  fill (self, &puzzle);
}

static void
take_from_board (ReveAssignmentDialog *self)
{
  fill (self, &self->on_the_board);
}

static void
store (ReveAssignmentDialog *self, ReveAssignment assignment)
{
  g_autoptr (GSettings) settings = g_object_ref (self->settings);

  reve_dialog_close (REVE_DIALOG (self));
  reve_assignment_store (&assignment, settings);
}

static void
apply (ReveAssignmentDialog *self)
{
  /* A number that is still being typed counts once its field has lost the focus. */
  gtk_widget_grab_focus (self->apply_button);
  store (self, (ReveAssignment){ read_puzzle (self), gtk_switch_get_active (self->shortest) });
}

static void
clear (ReveAssignmentDialog *self)
{
  store (self, (ReveAssignment){ 0 });
}

void
reve_assignment_dialog_present (GtkWidget *parent,
                                GSettings *settings,
                                const RevePuzzle *on_the_board)
{
  ReveAssignmentDialog *self = g_object_new (REVE_TYPE_ASSIGNMENT_DIALOG, NULL);
  ReveAssignment assignment = reve_assignment_load (settings);
  gboolean is_stated = reve_assignment_is_stated (&assignment);
  RevePuzzle usual = reve_puzzle_classic (on_the_board->start.n_pegs, on_the_board->start.n_disks);

  self->settings = g_object_ref (settings);
  self->on_the_board = *on_the_board;
  fill (self, is_stated ? &assignment.puzzle : &usual);
  gtk_switch_set_active (self->shortest, assignment.requires_shortest);
  gtk_widget_set_visible (self->clear_button, is_stated);
  reve_dialog_present (REVE_DIALOG (self), parent);
}

static void
reve_assignment_dialog_dispose (GObject *object)
{
  ReveAssignmentDialog *self = REVE_ASSIGNMENT_DIALOG (object);

  self->is_filling = TRUE;
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (reve_assignment_dialog_parent_class)->dispose (object);
}

static void
reve_assignment_dialog_class_init (ReveAssignmentDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_assignment_dialog_dispose;
  g_type_ensure (REVE_TYPE_TOOLBAR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/reve/class/reve-assignment-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveAssignmentDialog, n_pegs);
  gtk_widget_class_bind_template_child (widget_class, ReveAssignmentDialog, n_disks);
  gtk_widget_class_bind_template_child (widget_class, ReveAssignmentDialog, rules);
  gtk_widget_class_bind_template_child (widget_class, ReveAssignmentDialog, start);
  gtk_widget_class_bind_template_child (widget_class, ReveAssignmentDialog, goal);
  gtk_widget_class_bind_template_child (widget_class, ReveAssignmentDialog, shortest);
  gtk_widget_class_bind_template_child (widget_class, ReveAssignmentDialog, apply_button);
  gtk_widget_class_bind_template_child (widget_class, ReveAssignmentDialog, clear_button);
  gtk_widget_class_bind_template_child (widget_class, ReveAssignmentDialog, same_ends_note);
  gtk_widget_class_bind_template_callback (widget_class, validate);
  gtk_widget_class_bind_template_callback (widget_class, resize);
  gtk_widget_class_bind_template_callback (widget_class, take_from_board);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, clear);
}

static void
reve_assignment_dialog_init (ReveAssignmentDialog *self)
{
  self->is_filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
