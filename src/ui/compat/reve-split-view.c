#include "ui/compat/reve-unpinned.h"

#include "ui/compat/reve-split-view.h"

enum {
  PROP_HAS_SIDEBAR = 1,
  PROP_SHOW_SIDEBAR,
  PROP_COLLAPSED,
  PROP_SIDE_BY_SIDE,
  PROP_CONTENT,
  PROP_SIDEBAR,
  N_PROPS,
};

struct _ReveSplitView {
  AdwBin parent_instance;

  GtkWidget *view;
  gboolean flags[PROP_CONTENT];
  gboolean is_arranging;
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (ReveSplitView, reve_split_view, ADW_TYPE_BIN)

#if ADW_CHECK_VERSION(1, 4, 0)

#define SIDEBAR "sidebar"
#define SHOW_SIDEBAR "show-sidebar"

/* The sidebar gets the width that it asks for. */
static GtkWidget *
make_view (void)
{
  return g_object_new (ADW_TYPE_OVERLAY_SPLIT_VIEW, "sidebar-position", GTK_PACK_END,
                       "enable-show-gesture", FALSE, "min-sidebar-width", 0.0, "max-sidebar-width",
                       0.0, NULL);
}

static void
arrange (GtkWidget *widget, gboolean has_sidebar, gboolean show_sidebar, gboolean collapsed)
{
  AdwOverlaySplitView *view = ADW_OVERLAY_SPLIT_VIEW (widget);

  collapsed = collapsed || !has_sidebar;
  show_sidebar = show_sidebar && has_sidebar;

  /* Collapsing hides a sidebar that is not pinned, and it is the one way to skip the slide. */
  adw_overlay_split_view_set_pin_sidebar (view, show_sidebar == collapsed);
  adw_overlay_split_view_set_collapsed (view, collapsed);
  adw_overlay_split_view_set_show_sidebar (view, show_sidebar);
}

#else

#define SIDEBAR "flap"
#define SHOW_SIDEBAR "reveal-flap"

static GtkWidget *
make_view (void)
{
  return g_object_new (ADW_TYPE_FLAP, "flap-position", GTK_PACK_END, "locked", TRUE,
                       "swipe-to-open", FALSE, "separator",
                       gtk_separator_new (GTK_ORIENTATION_VERTICAL), NULL);
}

static void
arrange (GtkWidget *widget, gboolean has_sidebar, gboolean show_sidebar, gboolean collapsed)
{
  AdwFlap *flap = ADW_FLAP (widget);

  /* The flap paints nothing behind a sidebar that lies over the content. */
  if (adw_flap_get_flap (flap)) {
    gtk_widget_add_css_class (adw_flap_get_flap (flap), "background");
    gtk_widget_set_visible (adw_flap_get_flap (flap), has_sidebar);
  }

  /* It keeps its width, since the flap divides by the distance that it slides. */
  gtk_widget_set_opacity (adw_flap_get_separator (flap), has_sidebar);
  adw_flap_set_fold_policy (flap, collapsed && has_sidebar ? ADW_FLAP_FOLD_POLICY_ALWAYS
                                                           : ADW_FLAP_FOLD_POLICY_NEVER);
  adw_flap_set_reveal_flap (flap, show_sidebar);

  /* A modal flap would swallow clicks on the content for as long as it is sliding away. */
  adw_flap_set_modal (flap, show_sidebar && has_sidebar);
}

#endif

static void
set_flag (ReveSplitView *self, guint id, gboolean value)
{
  gboolean *flags = self->flags;

  if (flags[id] == value)
    return;

  flags[id] = value;
  self->is_arranging = TRUE;
  arrange (self->view, flags[PROP_HAS_SIDEBAR], flags[PROP_SHOW_SIDEBAR], flags[PROP_COLLAPSED]);
  self->is_arranging = FALSE;

  flags[PROP_SIDE_BY_SIDE] =
    flags[PROP_HAS_SIDEBAR] && flags[PROP_SHOW_SIDEBAR] && !flags[PROP_COLLAPSED];
  g_object_notify_by_pspec (G_OBJECT (self), props[id]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SIDE_BY_SIDE]);
}

static void
on_view_changed (ReveSplitView *self)
{
  gboolean show_sidebar;

  g_object_get (self->view, SHOW_SIDEBAR, &show_sidebar, NULL);
  if (!self->is_arranging)
    set_flag (self, PROP_SHOW_SIDEBAR, show_sidebar);
}

static void
reve_split_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, REVE_SPLIT_VIEW (object)->flags[id]);
}

static void
reve_split_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ReveSplitView *self = REVE_SPLIT_VIEW (object);

  if (id == PROP_CONTENT || id == PROP_SIDEBAR)
    g_object_set_property (G_OBJECT (self->view), id == PROP_CONTENT ? "content" : SIDEBAR, value);
  else
    set_flag (self, id, g_value_get_boolean (value));
}

static void
reve_split_view_class_init (ReveSplitViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GParamFlags once = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = reve_split_view_get_property;
  object_class->set_property = reve_split_view_set_property;

  props[PROP_HAS_SIDEBAR] = g_param_spec_boolean ("has-sidebar", NULL, NULL, TRUE, flags);
  props[PROP_SHOW_SIDEBAR] = g_param_spec_boolean ("show-sidebar", NULL, NULL, FALSE, flags);
  props[PROP_COLLAPSED] = g_param_spec_boolean ("collapsed", NULL, NULL, FALSE, flags);
  props[PROP_SIDE_BY_SIDE] =
    g_param_spec_boolean ("side-by-side", NULL, NULL, FALSE, flags & ~G_PARAM_WRITABLE);
  props[PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, once);
  props[PROP_SIDEBAR] = g_param_spec_object ("sidebar", NULL, NULL, GTK_TYPE_WIDGET, once);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
reve_split_view_init (ReveSplitView *self)
{
  self->view = make_view ();
  adw_bin_set_child (ADW_BIN (self), self->view);
  set_flag (self, PROP_HAS_SIDEBAR, TRUE);
  g_signal_connect_swapped (self->view, "notify::" SHOW_SIDEBAR, G_CALLBACK (on_view_changed),
                            self);
}
