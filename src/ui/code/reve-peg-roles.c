#include "ui/code/reve-peg-roles.h"

#include "ui/board/reve-peg.h"

#define MOST_PEGS 4

struct _RevePegRoles {
  AdwBin parent_instance;

  GtkWidget *labels[MOST_PEGS]; /* by peg */
};

G_DEFINE_FINAL_TYPE (RevePegRoles, reve_peg_roles, ADW_TYPE_BIN)

void
reve_peg_roles_set_stack (RevePegRoles *self, const ReveCallStack *stack)
{
  const ReveCall *call = stack ? reve_call_stack_get_current (stack) : NULL;

  for (int peg = 0; peg < MOST_PEGS; peg++) {
    const char *role = call ? reve_call_name_peg (call, peg) : "";

    if (!g_str_equal (role, gtk_label_get_label (GTK_LABEL (self->labels[peg]))))
      gtk_label_set_label (GTK_LABEL (self->labels[peg]), role);
    gtk_widget_set_visible (self->labels[peg], stack != NULL);
  }
}

static int
measure_labels (RevePegRoles *self)
{
  int height;

  gtk_widget_measure (self->labels[0], GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return height;
}

static void
reve_peg_roles_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  int extra =
    orientation == GTK_ORIENTATION_VERTICAL ? measure_labels (REVE_PEG_ROLES (widget)) : 0;

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, minimum, natural, NULL,
                      NULL);
  *minimum += extra;
  *natural += extra;
}

static void
place_label (RevePegRoles *self, RevePeg *peg, int top, int height)
{
  int index = reve_peg_get_index (peg);
  graphene_rect_t column;
  int width;

  if (index >= MOST_PEGS || !gtk_widget_get_visible (self->labels[index]) ||
      !gtk_widget_compute_bounds (GTK_WIDGET (peg), GTK_WIDGET (self), &column))
    return;

  gtk_widget_measure (self->labels[index], GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                      NULL);
  gtk_widget_size_allocate (
    self->labels[index],
    &(GtkAllocation){ (int) (column.origin.x + (column.size.width - (float) width) / 2), top, width,
                      height },
    -1);
}

static void
reve_peg_roles_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RevePegRoles *self = REVE_PEG_ROLES (widget);
  GtkWidget *board = adw_bin_get_child (ADW_BIN (self));
  int label_height = measure_labels (self);

  gtk_widget_allocate (board, width, height - label_height, -1, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (board); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (REVE_IS_PEG (child))
      place_label (self, REVE_PEG (child), height - label_height, label_height);
}

static void
reve_peg_roles_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  reve_peg_roles_set_stack (REVE_PEG_ROLES (object), g_value_get_pointer (value));
}

static void
reve_peg_roles_dispose (GObject *object)
{
  for (int peg = 0; peg < MOST_PEGS; peg++)
    g_clear_pointer (&REVE_PEG_ROLES (object)->labels[peg], gtk_widget_unparent);

  G_OBJECT_CLASS (reve_peg_roles_parent_class)->dispose (object);
}

static void
reve_peg_roles_class_init (RevePegRolesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = reve_peg_roles_set_property;
  object_class->dispose = reve_peg_roles_dispose;
  widget_class->measure = reve_peg_roles_measure;
  widget_class->size_allocate = reve_peg_roles_size_allocate;

  g_object_class_install_property (
    object_class, 1,
    g_param_spec_pointer ("stack", NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (widget_class, "pegroles");
}

static void
reve_peg_roles_init (RevePegRoles *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  for (int peg = 0; peg < MOST_PEGS; peg++) {
    self->labels[peg] = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, NULL);
    gtk_widget_set_parent (self->labels[peg], GTK_WIDGET (self));
  }
}
