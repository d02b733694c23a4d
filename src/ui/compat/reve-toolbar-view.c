#include "ui/compat/reve-unpinned.h"

#include "ui/compat/reve-toolbar-view.h"

struct _ReveToolbarView {
  AdwBin parent_instance;
};

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ReveToolbarView,
                               reve_toolbar_view,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  GtkWidget *view = adw_bin_get_child (ADW_BIN (buildable));

#if ADW_CHECK_VERSION(1, 4, 0)
  if (g_strcmp0 (type, "top") == 0)
    adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view), GTK_WIDGET (child));
  else
    adw_toolbar_view_set_content (ADW_TOOLBAR_VIEW (view), GTK_WIDGET (child));
#else
  gtk_widget_set_vexpand (GTK_WIDGET (child), g_strcmp0 (type, "top") != 0);
  gtk_box_append (GTK_BOX (view), GTK_WIDGET (child));
#endif
}

static void
buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = add_child;
}

static void
reve_toolbar_view_class_init (ReveToolbarViewClass *klass)
{
}

static void
reve_toolbar_view_init (ReveToolbarView *self)
{
#if ADW_CHECK_VERSION(1, 4, 0)
  adw_bin_set_child (ADW_BIN (self), adw_toolbar_view_new ());
#else
  adw_bin_set_child (ADW_BIN (self), gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
#endif
}
