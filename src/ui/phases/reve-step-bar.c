#include "config.h"

#include "ui/phases/reve-step-bar.h"

#include <glib/gi18n.h>

static const char *const actions[] = {
  [REVE_STEP_OVER] = "steps.over",
  [REVE_STEP_INTO] = "steps.into",
  [REVE_STEP_OUT] = "steps.out",
  [REVE_STEP_BACK] = "steps.back",
};

const char *
reve_step_to_action (ReveStep step)
{
  return actions[step];
}

ReveStep
reve_step_from_action (const char *action)
{
  ReveStep step = REVE_STEP_OVER;

  while (step < REVE_STEP_BACK && !g_str_equal (action, actions[step]))
    step++;

  return step;
}

void
reve_step_bar_add_key (GtkWidget *bar, const char *key, const char *action)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
    keys,
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key), gtk_named_action_new (action)));
  gtk_widget_add_controller (bar, GTK_EVENT_CONTROLLER (keys));
}

static void
add_step (GtkWidget *bar,
          const char *text,
          const char *tooltip,
          const char *key,
          const char *action)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                  "width-chars", 6, "justify", GTK_JUSTIFY_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "tooltip-text", tooltip,
                                    "action-name", action, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_box_append (GTK_BOX (bar), button);
  reve_step_bar_add_key (bar, key, action);
}

GtkWidget *
reve_step_bar_new (const char *over, const char *into, const char *out)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (bar, "linked");
  gtk_widget_add_css_class (bar, "step-bar");

  /* Translators: as in a debugger. Three of these share a narrow sidebar. */
  add_step (bar, _ ("Step Over"), over, "F8", "steps.over");
  /* Translators: as in a debugger. Three of these share a narrow sidebar. */
  add_step (bar, _ ("Step Into"), into, "F7", "steps.into");
  /* Translators: as in a debugger. Three of these share a narrow sidebar. */
  add_step (bar, _ ("Step Out"), out, "<Shift>F8", "steps.out");

  return bar;
}
