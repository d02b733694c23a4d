#include "config.h"

#include "ui/help/reve-help.h"

#include <adwaita.h>

#include "ui/compat/reve-dialog.h"
#include "ui/compat/reve-toolbar-view.h"

#define REVE_TYPE_HELP (reve_help_get_type ())
G_DECLARE_FINAL_TYPE (ReveHelp, reve_help, REVE, HELP, AdwWindow)

struct _ReveHelp {
  AdwWindow parent_instance;
};

G_DEFINE_FINAL_TYPE (ReveHelp, reve_help, ADW_TYPE_WINDOW)

static void
reve_help_class_init (ReveHelpClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (REVE_TYPE_TOOLBAR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/help/reve-help.ui");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
reve_help_init (ReveHelp *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWindow *
find_open_help (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *item = windows; item != NULL; item = item->next)
    if (REVE_IS_HELP (item->data))
      return item->data;

  return NULL;
}

void
reve_help_present (GtkWindow *parent)
{
  GtkWindow *help = find_open_help ();

  if (help != NULL)
    gtk_window_present (help);
  else
    reve_present_over_parent (g_object_new (REVE_TYPE_HELP, "transient-for", parent, NULL));
}
