#include "config.h"

#include "ui/learn/reve-table-figure.h"

#include <glib/gi18n.h>

#include "core/learn/reve-table.h"
#include "core/puzzle/reve-words.h"
#include "ui/common/reve-announce.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-growth-plot.h"
#include "ui/learn/reve-table-line.h"

enum {
  COLUMN_PEGS,
  COLUMN_PROOF,
  COLUMN_MOVES,
  N_COLUMNS,
};

struct _ReveTableFigure {
  AdwBin parent_instance;

  gboolean is_following_list;

  GtkAdjustment *pegs;
  GtkAdjustment *disks; /* the row that the list selects and the plot marks */
  GtkWidget *export_button;
  GtkLabel *slow_heading;
  GtkLabel *pegs_heading;
  GtkLabel *proof_heading;
  GtkListBox *list;
  ReveGrowthPlot *plot;
  GtkLabel *values_heading;
  GtkGrid *values;
};

G_DEFINE_FINAL_TYPE (ReveTableFigure, reve_table_figure, ADW_TYPE_BIN)

static GtkLabel *
get_value_cell (ReveTableFigure *self, int column, int n_pegs)
{
  return GTK_LABEL (gtk_grid_get_child_at (self->values, column, n_pegs - REVE_MIN_PEGS));
}

static char *
describe_values (int n_disks)
{
  g_autofree char *disks = reve_figure_describe_disks (n_disks);
  GString *spoken = g_string_new (disks);

  for (int n_pegs = REVE_MIN_PEGS; n_pegs <= REVE_MAX_PEGS; n_pegs++) {
    ReveTableRow row = reve_table_get_row (n_pegs, n_disks);
    g_autofree char *pegs = reve_figure_describe_pegs (n_pegs);
    g_autofree char *moves = reve_describe_length (row.length);

    g_string_append_printf (spoken, "; %s: %s (%s)", pegs, moves,
                            reve_figure_describe_proof (row.proven));
  }

  return g_string_free (spoken, FALSE);
}

static void
show_values (ReveTableFigure *self, int n_disks)
{
  g_autofree char *disks = reve_figure_describe_disks (n_disks);

  /* Translators: %s is as in "15 disks". */
  reve_figure_take_text (self->values_heading, g_strdup_printf (_ ("Moves for %s"), disks));

  for (int n_pegs = REVE_MIN_PEGS; n_pegs <= REVE_MAX_PEGS; n_pegs++) {
    ReveTableRow row = reve_table_get_row (n_pegs, n_disks);

    gtk_label_set_label (get_value_cell (self, COLUMN_PROOF, n_pegs),
                         reve_figure_describe_proof (row.proven));
    reve_figure_set_count (get_value_cell (self, COLUMN_MOVES, n_pegs), row.length);
  }

  reve_figure_take_accessible (GTK_WIDGET (self->plot), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                               describe_values (n_disks));
}

static void
show_disks (ReveTableFigure *self)
{
  int n_disks = (int) gtk_adjustment_get_value (self->disks);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, n_disks - 1);

  show_values (self, n_disks);
  gtk_list_box_select_row (self->list, row);
  if (!self->is_following_list && gtk_widget_get_mapped (GTK_WIDGET (row)))
    reve_figure_reveal (GTK_WIDGET (row));
}

static void
follow_row (ReveTableFigure *self, GtkListBoxRow *row)
{
  if (!row)
    return;

  self->is_following_list = TRUE;
  gtk_adjustment_set_value (self->disks, gtk_list_box_row_get_index (row) + 1);
  self->is_following_list = FALSE;
}

static void
follow_focus (ReveTableFigure *self, GParamSpec *pspec, GtkListBoxRow *row)
{
  if (gtk_widget_is_focus (GTK_WIDGET (row)))
    follow_row (self, row);
}

static void
follow_pointer (ReveTableFigure *self, double x, double y)
{
  follow_row (self, gtk_list_box_get_row_at_y (self->list, (int) y));
}

/* The arrows move within the table, so Tab can leave it at once and not after 64 rows. */
static gboolean
leave_on_tab (ReveTableFigure *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if (keyval != GDK_KEY_Tab && keyval != GDK_KEY_KP_Tab && keyval != GDK_KEY_ISO_Left_Tab)
    return FALSE;

  GtkWidget *next = modifiers & GDK_SHIFT_MASK ? self->export_button : GTK_WIDGET (self->plot);

  reve_figure_reveal (next);
  return gtk_widget_grab_focus (next);
}

static void
show_pegs (ReveTableFigure *self)
{
  int n_pegs = (int) gtk_adjustment_get_value (self->pegs);
  gboolean proven = reve_table_get_row (n_pegs, REVE_MAX_DISKS).proven;

  reve_figure_take_text (self->pegs_heading, reve_figure_describe_pegs (n_pegs));
  gtk_label_set_label (self->proof_heading, reve_figure_describe_proof (proven));
  reve_growth_plot_set_pegs (self->plot, n_pegs);

  for (int i = 0; i < REVE_MAX_DISKS; i++)
    reve_table_line_set_size (REVE_TABLE_LINE (gtk_list_box_get_row_at_index (self->list, i)),
                              n_pegs, i + 1);
}

static void
add_value_cells (ReveTableFigure *self, int n_pegs)
{
  for (int column = 0; column < N_COLUMNS; column++) {
    gboolean is_count = column == COLUMN_MOVES;
    GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "xalign", is_count ? 1.0F : 0.0F, "hexpand",
                                    is_count, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "width-chars", column == COLUMN_PROOF ? 6 : -1, NULL);

    if (column == COLUMN_PROOF)
      gtk_widget_add_css_class (cell, "learn-quiet");
    gtk_grid_attach (self->values, cell, column, n_pegs - REVE_MIN_PEGS, 1, 1);
  }

  reve_figure_take_text (get_value_cell (self, COLUMN_PEGS, n_pegs),
                         reve_figure_describe_pegs (n_pegs));
}

static void
reve_table_figure_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), REVE_TYPE_TABLE_FIGURE);

  G_OBJECT_CLASS (reve_table_figure_parent_class)->dispose (object);
}

static void
reve_table_figure_class_init (ReveTableFigureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_table_figure_dispose;
  g_type_ensure (REVE_TYPE_GROWTH_PLOT);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/learn/reve-table-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveTableFigure, pegs);
  gtk_widget_class_bind_template_child (widget_class, ReveTableFigure, disks);
  gtk_widget_class_bind_template_child (widget_class, ReveTableFigure, export_button);
  gtk_widget_class_bind_template_child (widget_class, ReveTableFigure, slow_heading);
  gtk_widget_class_bind_template_child (widget_class, ReveTableFigure, pegs_heading);
  gtk_widget_class_bind_template_child (widget_class, ReveTableFigure, proof_heading);
  gtk_widget_class_bind_template_child (widget_class, ReveTableFigure, list);
  gtk_widget_class_bind_template_child (widget_class, ReveTableFigure, plot);
  gtk_widget_class_bind_template_child (widget_class, ReveTableFigure, values_heading);
  gtk_widget_class_bind_template_child (widget_class, ReveTableFigure, values);
  gtk_widget_class_bind_template_callback (widget_class, show_pegs);
  gtk_widget_class_bind_template_callback (widget_class, show_disks);
  gtk_widget_class_bind_template_callback (widget_class, follow_row);
  gtk_widget_class_bind_template_callback (widget_class, follow_pointer);
  gtk_widget_class_bind_template_callback (widget_class, leave_on_tab);
}

static void
reve_table_figure_init (ReveTableFigure *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  reve_figure_take_text (self->slow_heading, reve_figure_describe_pegs (3));

  for (int i = 0; i < REVE_MAX_DISKS; i++) {
    GtkWidget *row = g_object_new (REVE_TYPE_TABLE_LINE, NULL);

    g_signal_connect_swapped (row, "notify::has-focus", G_CALLBACK (follow_focus), self);
    gtk_list_box_append (self->list, row);
  }
  for (int n_pegs = REVE_MIN_PEGS; n_pegs <= REVE_MAX_PEGS; n_pegs++)
    add_value_cells (self, n_pegs);

  show_pegs (self);
  show_disks (self);
}

void
reve_table_figure_demonstrate (GtkWidget *figure, int step)
{
  static const int sizes[1 + REVE_TABLE_STEPS] = { 8, 21, REVE_MAX_DISKS };
  ReveTableFigure *self = REVE_TABLE_FIGURE (figure);

  gtk_adjustment_set_value (self->disks, sizes[step]);

  g_autofree char *values = describe_values (sizes[step]);

  if (step > 0)
    reve_announce (figure, values);
}
