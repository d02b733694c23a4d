#include "ui/compat/reve-unpinned.h"

#include "ui/compat/reve-dialog.h"

#include "ui/compat/reve-toolbar-view.h"

#define LEAST_WIDTH 360
#define LEAST_HEIGHT 294

GtkBuilder *
reve_dialog_build (const char *resource)
{
  g_type_ensure (REVE_TYPE_DIALOG);
  g_type_ensure (REVE_TYPE_TOOLBAR_VIEW);
  return gtk_builder_new_from_resource (resource);
}

void
reve_present_over_parent (GtkWindow *window)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (window));
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  if (parent && gtk_widget_get_mapped (parent) && !gtk_widget_get_mapped (GTK_WIDGET (window)))
    gtk_window_set_default_size (window, MIN (width, gtk_widget_get_width (parent)),
                                 MIN (height, gtk_widget_get_height (parent)));
  gtk_window_present (window);
}

#if REVE_HAS_SHEETS

/* Upright and on its side, as libadwaita has it. */
#define PHONE_WIDTH 450
#define PHONE_HEIGHT 360

G_DEFINE_TYPE (ReveDialog, reve_dialog, ADW_TYPE_DIALOG)

static void
reve_dialog_class_init (ReveDialogClass *klass)
{
}

static void
reve_dialog_init (ReveDialog *self)
{
}

void
reve_dialog_present (ReveDialog *self, GtkWidget *parent)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  gboolean is_phone =
    gtk_widget_get_mapped (window) && (gtk_widget_get_width (window) <= PHONE_WIDTH ||
                                       gtk_widget_get_height (window) <= PHONE_HEIGHT);

  /* Left to itself it would change form in the middle of a layout, which GTK warns of. */
  adw_dialog_set_presentation_mode (ADW_DIALOG (self),
                                    is_phone ? ADW_DIALOG_BOTTOM_SHEET : ADW_DIALOG_FLOATING);
  adw_dialog_present (ADW_DIALOG (self), parent);
}

void
reve_dialog_close (ReveDialog *self)
{
  adw_dialog_close (ADW_DIALOG (self));
}

GtkWindow *
reve_dialog_get_parent_window (ReveDialog *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

#else

enum {
  PROP_CONTENT_WIDTH = 1,
  PROP_CONTENT_HEIGHT,
};

G_DEFINE_TYPE (ReveDialog, reve_dialog, ADW_TYPE_WINDOW)

static void
reve_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_object_set_property (object, id == PROP_CONTENT_WIDTH ? "default-width" : "default-height",
                         value);
}

/* GTK 4.8 keeps a bare pointer to the parent, and follows it when the dialog's last reference goes,
 * which may be after the parent has gone. */
static void
reve_dialog_unrealize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (reve_dialog_parent_class)->unrealize (widget);
  gtk_window_set_transient_for (GTK_WINDOW (widget), NULL);
}

static void
reve_dialog_class_init (ReveDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = reve_dialog_set_property;
  GTK_WIDGET_CLASS (klass)->unrealize = reve_dialog_unrealize;
  g_object_class_install_property (
    object_class, PROP_CONTENT_WIDTH,
    g_param_spec_int ("content-width", NULL, NULL, -1, G_MAXINT, -1, flags));
  g_object_class_install_property (
    object_class, PROP_CONTENT_HEIGHT,
    g_param_spec_int ("content-height", NULL, NULL, -1, G_MAXINT, -1, flags));

  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
}

static void
reve_dialog_init (ReveDialog *self)
{
  /* GTK 4.8 never reports a dialog as active, and loses a role that is set on the class. */
  g_object_set (self, "accessible-role", GTK_ACCESSIBLE_ROLE_WINDOW, NULL);
  gtk_window_set_modal (GTK_WINDOW (self), TRUE);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (self), TRUE);
  gtk_widget_set_size_request (GTK_WIDGET (self), LEAST_WIDTH, LEAST_HEIGHT);
}

void
reve_dialog_present (ReveDialog *self, GtkWidget *parent)
{
  gtk_window_set_transient_for (GTK_WINDOW (self), GTK_WINDOW (gtk_widget_get_root (parent)));
  reve_present_over_parent (GTK_WINDOW (self));
}

void
reve_dialog_close (ReveDialog *self)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

GtkWindow *
reve_dialog_get_parent_window (ReveDialog *self)
{
  return gtk_window_get_transient_for (GTK_WINDOW (self));
}

#endif
