#include "ui/play/reve-focus-box.h"

G_DEFINE_TYPE (ReveFocusBox, reve_focus_box, GTK_TYPE_BOX)

static gboolean
reve_focus_box_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_is_focus (widget) && gtk_widget_grab_focus (widget);
}

static void
reve_focus_box_class_init (ReveFocusBoxClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = reve_focus_box_focus;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
reve_focus_box_init (ReveFocusBox *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}
