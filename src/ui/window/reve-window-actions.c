#include "config.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-notation.h"
#include "ui/compat/reve-compat.h"
#include "ui/export/reve-export-dialog.h"
#include "ui/help/reve-help.h"
#include "ui/help/reve-shortcuts.h"
#include "ui/new-game/reve-new-game-dialog.h"
#include "ui/play/reve-help-question.h"
#include "ui/preferences/reve-preferences.h"
#include "ui/puzzles/reve-progress-transfer.h"
#include "ui/puzzles/reve-puzzles-page.h"
#include "ui/window/reve-pages.h"
#include "ui/window/reve-window-private.h"

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ReveWindow *self = data;

  reve_planner_stop (reve_session_get_planner (self->session));
  reve_dialog_present (reve_new_game_dialog_new (self->session, self->settings), data);
}

static void
open_editor (GtkWidget *window)
{
  reve_window_show_editor (REVE_WINDOW (window));
}

static void
edit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  reve_ask_to_edit (data, REVE_WINDOW (data)->session, open_editor);
}

static void export(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ReveWindow *self = data;

  reve_export_present (GTK_WINDOW (self), self->session, self->settings);
}

static void
export_progress (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  reve_export_progress (data, REVE_WINDOW (data)->store, NULL, NULL);
}

static void
show_page (GSimpleAction *action, GVariant *name, gpointer data)
{
  ReveWindow *self = data;
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, g_variant_get_string (name, NULL));

  if (page && page != GTK_WIDGET (self->editor_slot) && gtk_widget_get_visible (self->switcher))
    gtk_stack_set_visible_child (self->pages, page);
}

/* Starts a full stack, with its code open at the first line. */
static void
step_through (GSimpleAction *action, GVariant *text, gpointer data)
{
  ReveWindow *self = data;
  RevePuzzle puzzle;

  if (!reve_puzzle_parse (g_variant_get_string (text, NULL), &puzzle, NULL))
    return;

  reve_session_start (self->session, &puzzle);
  g_settings_set_string (self->settings, "timeline-view", "code");
  g_object_set (self->split, "show-sidebar", TRUE, NULL);
  gtk_widget_activate_action (data, "play.solve", NULL);
  reve_planner_toggle_playback (reve_session_get_planner (self->session));
}

static void
show_records (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ReveWindow *self = data;
  GtkWidget *page;

  gtk_widget_activate_action (data, "win.page", "s", "puzzles");
  page = reve_pages_fill_visible (self->pages, self->session, self->store, self->settings);
  if (REVE_IS_PUZZLES_PAGE (page))
    reve_puzzles_page_show_records (REVE_PUZZLES_PAGE (page));
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  reve_preferences_present (data, data);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  reve_shortcuts_present (data);
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  reve_help_present (data);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  reve_show_about (data, _ ("Reve’s Puzzle"),
                   _ ("The Tower of Hanoi on four pegs, as Henry Dudeney set it in 1907, "
                      "with the proven shortest way home while you play."));
}

void
reve_window_add_actions (ReveWindow *self)
{
  static const GActionEntry entries[] = {
    { "new-game", new_game },
    { "edit", edit },
    { "export", export },
    { "export-progress", export_progress },
    { "page", show_page, "s" },
    { "step-through", step_through, "s" },
    { "help", show_help },
    { "about", show_about },
    { "shortcuts", show_shortcuts },
    { "records", show_records },
    { "preferences", show_preferences },
  };
  static const char *const preferences[] = { "show-coaching", "show-clock", "peg-letters",
                                             "look",          "speed",      "sound" };

  g_autoptr (GPropertyAction) present =
    g_property_action_new ("present", self->presenter, "presenting");

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (present));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);

  for (gsize i = 0; i < G_N_ELEMENTS (preferences); i++) {
    g_autoptr (GAction) action = g_settings_create_action (self->settings, preferences[i]);

    g_action_map_add_action (G_ACTION_MAP (self), action);
  }
}
