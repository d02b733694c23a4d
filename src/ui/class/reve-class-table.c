#include "config.h"

#include "ui/class/reve-class-table.h"

#include <glib/gi18n.h>

#include "ui/compat/reve-compat.h"

typedef enum {
  BY_NAME,
  BY_STATUS,
  BY_MOVES,
  N_COLUMNS
} Column;

struct _ReveClassTable {
  GtkBox parent_instance;

  GtkBox *headings;
  GtkListView *list;
  GtkSortListModel *sorted;
  GtkSorter *sorter;

  Column column;
  gboolean is_reversed;
};

G_DEFINE_FINAL_TYPE (ReveClassTable, reve_class_table, GTK_TYPE_BOX)

static guint opened_signal;

static const char *const titles[N_COLUMNS] = { N_ ("File"), N_ ("Status"), N_ ("Moves") };
static const int widths[N_COLUMNS] = { 6, 11, 8 }; /* in characters, at the least */

static int
compare (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const ReveClassTable *self = user_data;
  const ReveSubmission *one = a;
  const ReveSubmission *other = b;
  int by_name = strcmp (one->name_key, other->name_key);
  int orders[N_COLUMNS] = { by_name, (int) one->status - (int) other->status,
                            (int) one->n_moves - (int) other->n_moves };
  int order = self->is_reversed ? -orders[self->column] : orders[self->column];

  return gtk_ordering_from_cmpfunc (order != 0 ? order : by_name);
}

static void
label_headings (ReveClassTable *self)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->headings));

  for (Column column = 0; column < N_COLUMNS;
       column++, button = gtk_widget_get_next_sibling (button)) {
    gboolean is_sorted = column == self->column;
    g_autofree char *text = g_strconcat (_ (titles[column]),
                                         !is_sorted          ? ""
                                         : self->is_reversed ? " ▴"
                                                             : " ▾",
                                         NULL);

    gtk_inscription_set_text (GTK_INSCRIPTION (gtk_button_get_child (GTK_BUTTON (button))), text);
    gtk_accessible_update_property (
      GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, _ (titles[column]),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      !is_sorted ? _ ("Sort by this column") : _ ("Reverse the order"), -1);
  }
}

static void
sort (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ReveClassTable *self = REVE_CLASS_TABLE (widget);
  Column column = g_variant_get_uint32 (parameter);

  self->is_reversed = column == self->column && !self->is_reversed;
  self->column = column;
  label_headings (self);
  gtk_sorter_changed (self->sorter, GTK_SORTER_CHANGE_DIFFERENT);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);
}

/* A list keeps widgets for some 200 rows, and unlike labels these measure no text. */
static GtkWidget *
new_cell (Column column)
{
  return g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", widths[column], "hexpand",
                       column == BY_NAME, "xalign", column == BY_MOVES ? 1.0 : 0.0, "text-overflow",
                       column == BY_NAME ? GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE
                                         : GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                       NULL);
}

static void
set_up_row (ReveClassTable *self, GtkListItem *item)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);
  GtkWidget *feedback = g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                                      GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

  for (Column column = 0; column < N_COLUMNS; column++)
    gtk_grid_attach (grid, new_cell (column), (int) column, 0, 1, 1);

  gtk_widget_add_css_class (feedback, "dim-label");
  gtk_grid_attach (grid, feedback, 0, 1, N_COLUMNS, 1);
  gtk_list_item_set_child (item, GTK_WIDGET (grid));
}

static void
bind_row (ReveClassTable *self, GtkListItem *item)
{
  static const char *const styles[] = { "warning", "error", "error", "error", "success" };
  const ReveSubmission *row = gtk_list_item_get_item (item);
  GtkGrid *grid = GTK_GRID (gtk_list_item_get_child (item));
  gboolean is_read = row->status != REVE_MARKING_UNREADABLE;
  const char *status = reve_name_marking_status (row->status);
  g_autofree char *n_moves = reve_count_to_string (row->n_moves);
  g_autofree char *length = reve_describe_length (row->n_moves);
  g_autofree char *spoken = g_strjoin (", ", row->name, status, is_read ? length : NULL, NULL);
  const char *texts[] = { row->name, status, is_read ? n_moves : "", row->feedback };
  GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (grid));

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++, cell = gtk_widget_get_next_sibling (cell))
    gtk_inscription_set_text (GTK_INSCRIPTION (cell), texts[i]);

  gtk_widget_set_css_classes (gtk_grid_get_child_at (grid, BY_STATUS, 0),
                              (const char *[]){ styles[row->status], NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (grid))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, row->feedback, -1);
}

static void
open_row (ReveClassTable *self, guint position)
{
  g_autoptr (ReveSubmission) row = g_list_model_get_item (G_LIST_MODEL (self->sorted), position);

  g_signal_emit (self, opened_signal, 0, row);
}

/* GTK holds on to the first row that it has shown, and would scroll as others are put above it. */
static void
stay_at_top (ReveClassTable *self, guint position)
{
  if (position == 0 &&
      gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list))) == 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);
}

void
reve_class_table_set_rows (ReveClassTable *self, GListModel *rows)
{
  gtk_sort_list_model_set_model (self->sorted, rows);
}

void
reve_class_table_focus_row (ReveClassTable *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static void
reve_class_table_class_init (ReveClassTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  opened_signal = g_signal_new ("opened", REVE_TYPE_CLASS_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, REVE_TYPE_SUBMISSION);
  gtk_widget_class_install_action (widget_class, "table.sort", "u", sort);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/class/reve-class-table.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveClassTable, headings);
  gtk_widget_class_bind_template_child (widget_class, ReveClassTable, list);
  gtk_widget_class_bind_template_child (widget_class, ReveClassTable, sorted);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, open_row);
}

static void
reve_class_table_init (ReveClassTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_autoptr (GtkSorter) sorter = self->sorter =
    GTK_SORTER (gtk_custom_sorter_new (compare, self, NULL));

  for (Column column = 0; column < N_COLUMNS; column++) {
    GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", new_cell (column), "has-frame", FALSE, NULL);

    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", column);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "table.sort");
    gtk_box_append (self->headings, button);
  }

  reve_list_view_skip_rows_on_tab (self->list);
  self->column = BY_STATUS;
  label_headings (self);
  gtk_sort_list_model_set_sorter (self->sorted, sorter);
  g_signal_connect_object (self->sorted, "items-changed", G_CALLBACK (stay_at_top), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
