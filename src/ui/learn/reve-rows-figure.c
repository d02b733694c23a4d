#include "config.h"

#include "ui/learn/reve-rows-figure.h"

#include <glib/gi18n.h>

#include "core/learn/reve-table.h"
#include "core/puzzle/reve-frame-stewart.h"
#include "ui/common/reve-announce.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-prose.h"

#define N_ROWS REVE_SPLIT_EXERCISE_ROWS

enum {
  COLUMN_DISKS,
  COLUMN_THREE_PEGS,
  COLUMN_FOUR_PEGS,
  COLUMN_SPLIT,
  COLUMN_HALVING,
  N_COLUMNS,
};

struct _ReveRowsFigure {
  AdwBin parent_instance;

  int n_filled; /* the first row is given */
  guint tried;  /* bit k for each split of the next row that has been added up rightly */

  GtkAdjustment *split;
  GtkAdjustment *moves;
  GtkGrid *table;
  GtkLabel *title;
  ReveProse *recurrence;
  GtkWidget *fields;
  GtkWidget *moves_field;
  GtkWidget *check_button;
  GtkWidget *answer_button;
  GtkWidget *start_button;
  ReveProse *status;
  ReveProse *sums;
};

G_DEFINE_FINAL_TYPE (ReveRowsFigure, reve_rows_figure, ADW_TYPE_BIN)

static GtkLabel *
get_cell (ReveRowsFigure *self, int column, int row)
{
  return GTK_LABEL (gtk_grid_get_child_at (self->table, column, row));
}

static char *
write_cell (ReveRowsFigure *self, int column, int row)
{
  ReveTableRow best = reve_table_get_row (4, row);

  if (column == COLUMN_DISKS)
    return g_strdup_printf ("%d", row);
  if (column == COLUMN_THREE_PEGS)
    return reve_count_to_string (best.on_three_pegs);
  if (row > self->n_filled)
    return g_strdup (row == self->n_filled + 1 && column != COLUMN_HALVING ? "?" : "");
  if (column == COLUMN_SPLIT || (column == COLUMN_HALVING && row == 1))
    return reve_table_describe_splits (best);

  return reve_count_to_string (column == COLUMN_HALVING ? reve_split_exercise_count_halving (row)
                                                        : best.length);
}

static void
show_table (ReveRowsFigure *self)
{
  GString *spoken = g_string_new (NULL);

  for (int row = 1; row <= N_ROWS; row++) {
    for (int column = 0; column < N_COLUMNS; column++) {
      GtkLabel *cell = get_cell (self, column, row);

      reve_figure_take_text (cell, write_cell (self, column, row));
      reve_figure_set_css_class (GTK_WIDGET (cell), "error",
                                 column == COLUMN_HALVING && row > REVE_LAST_ROW_FOR_HALVING);
      if (row <= self->n_filled)
        g_string_append_printf (spoken, "%s: %s%s", gtk_label_get_text (get_cell (self, column, 0)),
                                gtk_label_get_text (cell), column < COLUMN_HALVING ? ", " : ". ");
    }
  }

  reve_figure_take_accessible (GTK_WIDGET (self->table), GTK_ACCESSIBLE_PROPERTY_LABEL,
                               g_string_free (spoken, FALSE));
}

/* The two cells that a split of a row adds up; none for a split of 0. */
static void
mark_cells (ReveRowsFigure *self, int n_disks, int split)
{
  for (int row = 1; row <= N_ROWS; row++) {
    reve_figure_set_css_class (GTK_WIDGET (get_cell (self, COLUMN_FOUR_PEGS, row)), "looked-up",
                               row == split);
    reve_figure_set_css_class (GTK_WIDGET (get_cell (self, COLUMN_THREE_PEGS, row)), "looked-up",
                               split > 0 && row == n_disks - split);
  }
}

static void
show_question (ReveRowsFigure *self)
{
  int n_disks = MIN (self->n_filled + 1, N_ROWS);
  int split = (int) gtk_adjustment_get_value (self->split);
  gboolean is_open = self->n_filled < N_ROWS;
  g_autofree char *disks = reve_figure_describe_disks (n_disks);

  /* Translators: %s is as in "5 disks". */
  reve_figure_take_text (
    self->title,
    is_open ? g_strdup_printf (_ ("How many of %s do you park, and what does that cost?"), disks)
            : g_strdup (_ ("The table is complete.")));
  reve_prose_take_markup (
    self->recurrence, g_strdup_printf ("2 × FS(4, %d) + FS(3, %d) = ?", split, n_disks - split));
  mark_cells (self, n_disks, is_open ? split : 0);

  if (!is_open && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (self->start_button);
  gtk_widget_set_visible (GTK_WIDGET (self->recurrence), is_open);
  gtk_widget_set_visible (self->fields, is_open);
  gtk_widget_set_visible (self->check_button, is_open);
  gtk_widget_set_visible (self->answer_button, is_open);
}

/* With the best in bold, once they are all there. */
static void
show_sums (ReveRowsFigure *self, int n_disks, guint splits)
{
  GString *text = g_string_new (NULL);

  for (int split = 1; split < n_disks; split++) {
    guint64 total = reve_frame_stewart_length_with_split (4, n_disks, split);
    gboolean is_best = total == reve_frame_stewart_length (4, n_disks);

    if (splits >> split & 1)
      g_string_append_printf (text, "%s%s<i>k</i> = %d:  2 × %u + %u = %u%s",
                              text->len > 0 ? "\n" : "", is_best ? "<b>" : "", split,
                              (guint) reve_frame_stewart_length (4, split),
                              (guint) reve_frame_stewart_length (3, n_disks - split), (guint) total,
                              is_best ? "</b>" : "");
  }

  gtk_widget_set_visible (GTK_WIDGET (self->sums), text->len > 0);
  reve_prose_take_markup (self->sums, g_string_free (text, FALSE));
}

/* Frees the text. */
static void
tell (ReveRowsFigure *self, char *text, const char *tone)
{
  reve_prose_take_markup (self->status, g_markup_escape_text (text, -1));
  gtk_widget_set_css_classes (GTK_WIDGET (self->status), (const char *[]){ tone, NULL });
  g_free (text);
}

static void
announce (ReveRowsFigure *self, gboolean with_question)
{
  g_autofree char *status = reve_prose_speak (self->status);
  g_autofree char *news =
    g_strjoin (" ", status, with_question ? gtk_label_get_text (self->title) : NULL, NULL);

  reve_announce (GTK_WIDGET (self), news);
}

static void
fill_to (ReveRowsFigure *self, int n_filled)
{
  self->n_filled = n_filled;
  self->tried = 0;
  gtk_adjustment_set_upper (self->split, MIN (n_filled, N_ROWS - 1));
  gtk_adjustment_set_value (self->split, 1);
  gtk_adjustment_set_value (self->moves, 0);

  show_table (self);
  show_question (self);
  show_sums (self, n_filled, G_MAXUINT);
  if (n_filled == 1)
    tell (self, g_strdup (_ ("The first row is given: one disk takes one move.")), "learn-quiet");
  else
    tell (self, reve_split_exercise_describe_row (n_filled), "success");
}

static void
start_over (ReveRowsFigure *self)
{
  fill_to (self, 1);
  announce (self, TRUE);
}

static void
show_answer (ReveRowsFigure *self)
{
  fill_to (self, self->n_filled + 1);
  announce (self, TRUE);
}

static void
check (ReveRowsFigure *self)
{
  int n_disks = self->n_filled + 1;
  int split = (int) gtk_adjustment_get_value (self->split);
  guint64 n_moves = (guint64) gtk_adjustment_get_value (self->moves);
  ReveSplitAnswer answer = reve_split_exercise_judge (n_disks, split, n_moves);

  if (answer == REVE_SPLIT_ANSWER_RIGHT) {
    show_answer (self);
    return;
  }

  if (answer == REVE_SPLIT_ANSWER_POOR_SPLIT)
    self->tried |= 1U << split;
  show_sums (self, n_disks, self->tried);
  tell (self, reve_split_exercise_advise (n_disks, split, n_moves), "warning");
  announce (self, FALSE);
}

static gboolean
check_on_enter (ReveRowsFigure *self, guint keyval)
{
  if (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
    return FALSE;

  gtk_spin_button_update (GTK_SPIN_BUTTON (gtk_widget_get_last_child (self->moves_field)));
  check (self);
  return TRUE;
}

static void
reve_rows_figure_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), REVE_TYPE_ROWS_FIGURE);

  G_OBJECT_CLASS (reve_rows_figure_parent_class)->dispose (object);
}

static void
reve_rows_figure_class_init (ReveRowsFigureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_rows_figure_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/learn/reve-rows-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveRowsFigure, split);
  gtk_widget_class_bind_template_child (widget_class, ReveRowsFigure, moves);
  gtk_widget_class_bind_template_child (widget_class, ReveRowsFigure, table);
  gtk_widget_class_bind_template_child (widget_class, ReveRowsFigure, title);
  gtk_widget_class_bind_template_child (widget_class, ReveRowsFigure, recurrence);
  gtk_widget_class_bind_template_child (widget_class, ReveRowsFigure, fields);
  gtk_widget_class_bind_template_child (widget_class, ReveRowsFigure, moves_field);
  gtk_widget_class_bind_template_child (widget_class, ReveRowsFigure, check_button);
  gtk_widget_class_bind_template_child (widget_class, ReveRowsFigure, answer_button);
  gtk_widget_class_bind_template_child (widget_class, ReveRowsFigure, start_button);
  gtk_widget_class_bind_template_child (widget_class, ReveRowsFigure, status);
  gtk_widget_class_bind_template_child (widget_class, ReveRowsFigure, sums);
  gtk_widget_class_bind_template_callback (widget_class, show_question);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, show_answer);
  gtk_widget_class_bind_template_callback (widget_class, start_over);
}

static void
reve_rows_figure_init (ReveRowsFigure *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (check_on_enter), self);
  gtk_widget_add_controller (self->moves_field, keys);

  for (int row = 0; row <= N_ROWS; row++) {
    for (int column = 0; column < N_COLUMNS; column++) {
      GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0F, "hexpand", TRUE, NULL);

      if (row == 0)
        gtk_widget_add_css_class (cell, "heading");
      gtk_grid_attach (self->table, cell, column, row, 1, 1);
    }
  }

  gtk_label_set_label (get_cell (self, COLUMN_DISKS, 0), _ ("Disks"));
  reve_figure_take_text (get_cell (self, COLUMN_THREE_PEGS, 0), reve_figure_describe_pegs (3));
  reve_figure_take_text (get_cell (self, COLUMN_FOUR_PEGS, 0), reve_figure_describe_pegs (4));
  gtk_label_set_label (get_cell (self, COLUMN_SPLIT, 0), _ ("Split"));
  gtk_label_set_label (get_cell (self, COLUMN_HALVING, 0), _ ("Halving"));
  fill_to (self, 1);
}

static void
demonstrate (ReveRowsFigure *self, int n_filled, gboolean is_news)
{
  fill_to (self, n_filled);
  mark_cells (self, n_filled, reve_frame_stewart_split (4, n_filled));
  if (is_news)
    announce (self, FALSE);
}

void
reve_rows_figure_demonstrate_early (GtkWidget *figure, int step)
{
  demonstrate (REVE_ROWS_FIGURE (figure), 1 + step, step > 0);
}

void
reve_rows_figure_demonstrate_late (GtkWidget *figure, int step)
{
  demonstrate (REVE_ROWS_FIGURE (figure), REVE_LAST_ROW_FOR_HALVING + step, step > 0);
}
