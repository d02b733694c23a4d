#include "config.h"

#include "ui/help/reve-help.h"

#include <adwaita.h>

#include "ui/compat/reve-dialog.h"
#include "ui/compat/reve-toolbar-view.h"

#define REVE_TYPE_HELP (reve_help_get_type ())
G_DECLARE_FINAL_TYPE (ReveHelp, reve_help, REVE, HELP, AdwWindow)

struct _ReveHelp {
  AdwWindow parent_instance;

  GtkWidget *second_group;
  GtkWidget *third_group;
  int n_frames;
};

G_DEFINE_FINAL_TYPE (ReveHelp, reve_help, ADW_TYPE_WINDOW)

static void
reve_help_class_init (ReveHelpClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (REVE_TYPE_TOOLBAR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/help/reve-help.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveHelp, second_group);
  gtk_widget_class_bind_template_child (widget_class, ReveHelp, third_group);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

/* Laying out all the prose at once would hold up the game, so the groups come one to a frame. */
static gboolean
show_next_group (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ReveHelp *self = REVE_HELP (widget);

  if (self->n_frames++ == 0)
    return G_SOURCE_CONTINUE;

  gtk_widget_set_visible (self->n_frames == 2 ? self->second_group : self->third_group, TRUE);
  return self->n_frames == 2;
}

static void
reve_help_init (ReveHelp *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), show_next_group, NULL, NULL);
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
