#include "ui/puzzles/reve-tile-grid.h"

#include "ui/common/reve-container.h"

#define WIDE_GAP 10
#define NARROW_GAP 2

static const int column_counts[] = { 6, 4, 3, 2, 1 };

struct _ReveTileGrid {
  GtkWidget parent_instance;

  int n_columns; /* 0 if they follow the width */
  int n_empty;
  int gap;
  GtkWidget *entry;
};

G_DEFINE_FINAL_TYPE (ReveTileGrid, reve_tile_grid, GTK_TYPE_WIDGET)

typedef struct {
  int n_columns;
  int n_rows;
  int tile_height;
} Layout;

static int
measure_tiles (GtkWidget *widget, GtkOrientation orientation, int *n_tiles)
{
  int largest = 0;

  *n_tiles = REVE_TILE_GRID (widget)->n_empty;
  for (GtkWidget *tile = gtk_widget_get_first_child (widget); tile;
       tile = gtk_widget_get_next_sibling (tile)) {
    int minimum;

    gtk_widget_measure (tile, orientation, -1, &minimum, NULL, NULL, NULL);
    largest = MAX (largest, minimum);
    *n_tiles += gtk_widget_get_visible (tile);
  }

  return largest;
}

static Layout
lay_out (GtkWidget *widget, int width)
{
  ReveTileGrid *self = REVE_TILE_GRID (widget);
  int n_tiles;
  int least_width = measure_tiles (widget, GTK_ORIENTATION_HORIZONTAL, &n_tiles);
  int least_height = measure_tiles (widget, GTK_ORIENTATION_VERTICAL, &n_tiles);
  const int *n_columns = self->n_columns > 0 ? &self->n_columns : column_counts;

  while (self->n_columns == 0 && *n_columns > 1 &&
         *n_columns * (least_width + self->gap) > width + self->gap)
    n_columns++;

  return (Layout){ *n_columns, (n_tiles + *n_columns - 1) / *n_columns, least_height };
}

static void
reve_tile_grid_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  ReveTileGrid *self = REVE_TILE_GRID (widget);
  int n_tiles;
  int least_width = measure_tiles (widget, GTK_ORIENTATION_HORIZONTAL, &n_tiles);
  int full_width =
    (self->n_columns > 0 ? self->n_columns : column_counts[0]) * (least_width + self->gap) -
    self->gap;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = self->n_columns > 0 ? full_width : least_width;
    *natural = full_width;
  } else {
    Layout layout = lay_out (widget, for_size < 0 ? full_width : for_size);

    *minimum = *natural = MAX (layout.n_rows * (layout.tile_height + self->gap) - self->gap, 0);
  }
}

static void
reve_tile_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ReveTileGrid *self = REVE_TILE_GRID (widget);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  Layout layout = lay_out (widget, width);
  int place = self->n_empty;

  for (GtkWidget *tile = gtk_widget_get_first_child (widget); tile;
       tile = gtk_widget_get_next_sibling (tile), place++) {
    int column = place % layout.n_columns;
    int start = (width + self->gap) * column / layout.n_columns;
    int end = (width + self->gap) * (column + 1) / layout.n_columns - self->gap;
    GtkAllocation area = { mirrored ? width - end : start,
                           place / layout.n_columns * (layout.tile_height + self->gap), end - start,
                           layout.tile_height };

    gtk_widget_size_allocate (tile, &area, -1);
  }
}

static gboolean
reve_tile_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *tile = gtk_widget_get_focus_child (widget);

  /* As in a text, these run on from row to row, and stop at the ends. */
  if (tile && (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT)) {
    gboolean goes_on =
      (direction == GTK_DIR_LEFT) == (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL);
    GtkWidget *next =
      goes_on ? gtk_widget_get_next_sibling (tile) : gtk_widget_get_prev_sibling (tile);

    if (next)
      gtk_widget_child_focus (next, direction);
    return TRUE;
  }

  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (reve_tile_grid_parent_class)->focus (widget, direction);

  return !tile && gtk_widget_grab_focus (REVE_TILE_GRID (widget)->entry);
}

static void
reve_tile_grid_dispose (GObject *object)
{
  reve_container_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (reve_tile_grid_parent_class)->dispose (object);
}

static void
reve_tile_grid_class_init (ReveTileGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_tile_grid_dispose;
  widget_class->focus = reve_tile_grid_focus;
  widget_class->measure = reve_tile_grid_measure;
  widget_class->size_allocate = reve_tile_grid_size_allocate;
  widget_class->get_request_mode = reve_container_height_for_width;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
reve_tile_grid_init (ReveTileGrid *self)
{
  self->gap = WIDE_GAP;
}

void
reve_tile_grid_append (ReveTileGrid *self, GtkWidget *tile)
{
  gtk_widget_set_parent (tile, GTK_WIDGET (self));
  if (!self->entry)
    self->entry = tile;
}

void
reve_tile_grid_set_columns (ReveTileGrid *self, int n_columns, int n_empty)
{
  self->n_columns = n_columns;
  self->n_empty = n_empty;
  self->gap = NARROW_GAP;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
reve_tile_grid_set_entry (ReveTileGrid *self, GtkWidget *tile)
{
  self->entry = tile;
}
