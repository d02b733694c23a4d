#include "config.h"

#include "ui/window/reve-pages.h"

#include <glib/gi18n.h>

#include "ui/learn/reve-learn-page.h"
#include "ui/puzzles/reve-puzzles-page.h"

static void
step_lesson (GtkWidget *page, gboolean forward)
{
  reve_learn_page_step (REVE_LEARN_PAGE (page), forward);
}

static const struct {
  const char *name;
  const char *title;
  const char *icon;
  GtkWidget *(*create) (ReveSession *session, ReveStore *store, GSettings *settings);
  void (*step) (GtkWidget *page, gboolean forward); /* for a clicker, or NULL */
} pages[] = {
  { "learn", N_ ("Learn"), "reve-learn-symbolic", reve_learn_page_new, step_lesson },
  { "puzzles", N_ ("Puzzles"), "starred-symbolic", reve_puzzles_page_new },
};

static void
add_shortcut (GtkEventController *keys, guint keyval, const char *page_name)
{
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (keyval, GDK_ALT_MASK),
                                     gtk_named_action_new ("win.page"), "s", page_name));
}

void
reve_pages_add_to (GtkStack *stack, GtkWidget *window)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  add_shortcut (keys, GDK_KEY_1, "play");
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++) {
    gtk_stack_add_titled (stack, adw_bin_new (), pages[i].name, _ (pages[i].title));
    add_shortcut (keys, GDK_KEY_2 + i, pages[i].name);
  }

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, keys);
}

static void
set_icon (GtkStack *stack, const char *name, const char *icon)
{
  gtk_stack_page_set_icon_name (
    gtk_stack_get_page (stack, gtk_stack_get_child_by_name (stack, name)), icon);
}

void
reve_pages_use_icons (GtkStack *stack, gboolean use_icons)
{
  set_icon (stack, "play", use_icons ? APP_ID "-symbolic" : NULL);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    set_icon (stack, pages[i].name, use_icons ? pages[i].icon : NULL);
}

GtkWidget *
reve_pages_fill_visible (GtkStack *stack,
                         ReveSession *session,
                         ReveStore *store,
                         GSettings *settings)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++) {
    if (g_strcmp0 (gtk_stack_get_visible_child_name (stack), pages[i].name) != 0)
      continue;

    AdwBin *place = ADW_BIN (gtk_stack_get_visible_child (stack));

    if (!adw_bin_get_child (place))
      adw_bin_set_child (place, pages[i].create (session, store, settings));
    return adw_bin_get_child (place);
  }

  return NULL;
}

void
reve_pages_step_visible (GtkStack *stack, gboolean forward)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (pages[i].step && g_strcmp0 (gtk_stack_get_visible_child_name (stack), pages[i].name) == 0)
      pages[i].step (adw_bin_get_child (ADW_BIN (gtk_stack_get_visible_child (stack))), forward);
}
