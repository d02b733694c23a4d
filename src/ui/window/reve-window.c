#include "config.h"

#include <glib/gi18n.h>

#include "ui/common/reve-adaptive-bin.h"
#include "ui/common/reve-announce.h"
#include "ui/compat/reve-split-view.h"
#include "ui/compat/reve-toolbar-view.h"
#include "ui/editor/reve-editor.h"
#include "ui/files/reve-save-banner.h"
#include "ui/play/reve-play-actions.h"
#include "ui/window/reve-pages.h"
#include "ui/window/reve-window-private.h"

/* While presenting, the header comes back when the pointer is this near the top, in pixels. */
#define TOP_EDGE 6

G_DEFINE_FINAL_TYPE (ReveWindow, reve_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_play_page (ReveWindow *self)
{
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->play_page));
  reve_play_page_focus_board (self->play_page);
}

static void
start_puzzle (ReveWindow *self, const RevePuzzle *puzzle)
{
  reve_session_start (self->session, puzzle);
}

static gboolean
shows_play_page (ReveWindow *self)
{
  return gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->play_page);
}

static void
run_clock_if_watched (ReveWindow *self)
{
  if (self->store)
    reve_clock_set_active (reve_session_get_clock (self->session),
                           gtk_window_is_active (GTK_WINDOW (self)) && shows_play_page (self));
}

static void
fit_header (ReveWindow *self)
{
  gboolean is_playing = shows_play_page (self);
  gboolean is_narrow, is_short;

  g_object_get (self->room, "narrow", &is_narrow, "short", &is_short, NULL);
  gtk_widget_set_visible (self->history, is_playing && !is_narrow);
  gtk_widget_set_visible (self->new_game_label, !is_narrow && !is_short);
  gtk_widget_set_visible (self->timeline_button, is_playing);
  g_object_set (self->split, "has-sidebar", is_playing, NULL);

  /* The editor is left by its own buttons, which say what becomes of the edits. */
  gtk_widget_set_visible (self->switcher, gtk_stack_get_visible_child (self->pages) !=
                                            GTK_WIDGET (self->editor_slot));
}

static void
on_narrow_changed (ReveWindow *self)
{
  gboolean is_narrow;

  g_object_get (self->room, "narrow", &is_narrow, NULL);
  reve_pages_use_icons (self->pages, is_narrow);
  fit_header (self);
}

/* Play shows notices in its status line, and a slide has no room for them. */
static void
show_notice (ReveWindow *self)
{
  const char *message = reve_notices_get_message (reve_session_get_notices (self->session));

  gtk_label_set_text (self->notice_bar, message ? message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->notice_bar),
                          message && !shows_play_page (self) &&
                            !reve_session_is_presenting (self->session));
}

/* A projector's text is large, but its code must still stand beside the board. */
static void
fit_play_page (ReveWindow *self)
{
  gboolean is_compact, is_narrow;

  g_object_get (self->room, "compact", &is_compact, "narrow", &is_narrow, NULL);
  if (reve_session_is_presenting (self->session) && !is_narrow) {
    is_narrow = is_compact;
    is_compact = FALSE;
  }

  g_object_set (self->play_page, "narrow", is_narrow, NULL);
  reve_window_collapse_timeline (self, is_compact);
}

static void
on_presenting_changed (ReveWindow *self)
{
  gboolean is_presenting = reve_session_is_presenting (self->session);

  gtk_revealer_set_reveal_child (self->header, !is_presenting);
  fit_play_page (self);
  if (is_presenting)
    reve_session_tell (self->session, _ ("Press F11 to stop presenting"));
  else
    reve_notices_dismiss (reve_session_get_notices (self->session));
}

static void
on_pointer_moved (ReveWindow *self, double x, double y)
{
  GtkPopover *menu = gtk_menu_button_get_popover (self->menu_button);

  if (self->session && reve_session_is_presenting (self->session))
    gtk_revealer_set_reveal_child (
      self->header, y <= gtk_widget_get_height (GTK_WIDGET (self->header)) + TOP_EDGE ||
                      self->menu_tick != 0 || gtk_widget_get_visible (GTK_WIDGET (menu)));
}

/* A tick comes before its frame's layout, so the button may not have its place until the second. */
static gboolean
open_menu_when_placed (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ReveWindow *self = REVE_WINDOW (widget);

  if (gtk_widget_get_height (GTK_WIDGET (self->header)) == 0)
    return G_SOURCE_CONTINUE;

  self->menu_tick = 0;
  gtk_menu_button_popup (self->menu_button);
  return G_SOURCE_REMOVE;
}

static void
hide_header_if_presenting (ReveWindow *self)
{
  if (self->session && reve_session_is_presenting (self->session))
    gtk_revealer_set_reveal_child (self->header, FALSE);
}

/* GTK's own F10 passes over a button that is not on screen. */
static gboolean
open_hidden_menu (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  ReveWindow *self = REVE_WINDOW (widget);

  if (gtk_revealer_get_reveal_child (self->header))
    return FALSE;

  gtk_revealer_set_reveal_child (self->header, TRUE);
  if (self->menu_tick == 0)
    self->menu_tick = gtk_widget_add_tick_callback (widget, open_menu_when_placed, NULL, NULL);
  return TRUE;
}

static void
on_clicker_step (ReveWindow *self, gboolean forward)
{
  if (shows_play_page (self))
    reve_play_page_step (self->play_page, forward);
  else
    reve_pages_step_visible (self->pages, forward);
}

static void
on_page_changed (ReveWindow *self)
{
  GtkWidget *page =
    reve_pages_fill_visible (self->pages, self->session, self->store, self->settings);

  /* Nothing may run on where the player cannot see it. */
  if (!shows_play_page (self))
    reve_session_stop (self->session);

  /* So that the keys that scroll, or choose a peg, work at once. */
  if (shows_play_page (self))
    reve_play_page_focus_board (self->play_page);
  else if (page)
    gtk_widget_grab_focus (page);

  fit_header (self);
  show_notice (self);
  run_clock_if_watched (self);
}

void
reve_window_show_editor (ReveWindow *self)
{
  ReveGame *game = reve_session_get_game (self->session);
  RevePuzzle puzzle = reve_game_get_rest (game);
  GtkWidget *editor = adw_bin_get_child (self->editor_slot);

  if (!editor) {
    editor = reve_editor_new (self->settings);
    g_signal_connect_swapped (editor, "done", G_CALLBACK (start_puzzle), self);
    g_signal_connect_swapped (editor, "cancelled", G_CALLBACK (show_play_page), self);
    adw_bin_set_child (self->editor_slot, editor);
  }

  reve_editor_set_puzzle (REVE_EDITOR (editor), &puzzle);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->editor_slot));
  reve_editor_focus_board (REVE_EDITOR (editor));
}

static void
reve_window_dispose (GObject *object)
{
  ReveWindow *self = REVE_WINDOW (object);

  if (self->session) {
    g_signal_handlers_disconnect_by_data (self->pages, self);
    g_signal_handlers_disconnect_by_data (self->room, self);
    g_object_run_dispose (G_OBJECT (self->presenter));

    /* It holds the split view, whose buttons hold the window's actions in turn. */
    g_action_map_remove_action (G_ACTION_MAP (self), "timeline");
  }
  g_clear_object (&self->presenter);
  g_clear_object (&self->files);
  g_clear_object (&self->settings);
  g_clear_object (&self->store);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (reve_window_parent_class)->dispose (object);
}

static void
reve_window_class_init (ReveWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_window_dispose;

  g_type_ensure (REVE_TYPE_ADAPTIVE_BIN);
  g_type_ensure (REVE_TYPE_PLAY_PAGE);
  g_type_ensure (REVE_TYPE_SPLIT_VIEW);
  g_type_ensure (REVE_TYPE_TOOLBAR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/window/reve-window.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, room);
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, split);
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, sidebar_slot);
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, new_game_label);
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, history);
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, timeline_button);
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, banner_slot);
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, notice_bar);
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, header);
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, play_page);
  gtk_widget_class_bind_template_child (widget_class, ReveWindow, editor_slot);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_moved);
}

static void
reve_window_init (ReveWindow *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  reve_pages_add_to (self->pages, GTK_WIDGET (self));
  g_signal_connect_object (gtk_menu_button_get_popover (self->menu_button), "closed",
                           G_CALLBACK (hide_header_if_presenting), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F10, 0),
                      gtk_callback_action_new (open_hidden_menu, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

ReveWindow *
reve_window_new (GtkApplication *application,
                 ReveSession *session,
                 ReveStore *store,
                 GSettings *settings)
{
  ReveWindow *self = g_object_new (REVE_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GSimpleActionGroup) play_actions = reve_play_actions_new (session, GTK_WIDGET (self));
  ReveNotices *notices = reve_session_get_notices (session);

  self->session = g_object_ref (session);
  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);
  self->files = reve_files_new (GTK_WINDOW (self), session, store);
  self->presenter = reve_presenter_new (GTK_WINDOW (self), session, settings);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", G_ACTION_GROUP (play_actions));
  reve_window_add_actions (self);
  adw_bin_set_child (self->banner_slot, reve_save_banner_new (store));
  reve_play_page_set_banner (self->play_page, reve_files_get_list_note (self->files));
  reve_window_add_timeline (self);
  reve_play_page_connect (self->play_page, session, reve_store_get_records (store), settings);

  g_settings_bind (settings, "show-coaching", session, "prefers-coaching", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "peg-letters", session, "prefers-letters", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "speed", reve_session_get_playback (session), "speed",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);

  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (on_page_changed),
                            self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (run_clock_if_watched), NULL);
  g_signal_connect_swapped (self->room, "notify::narrow", G_CALLBACK (on_narrow_changed), self);
  g_signal_connect_swapped (self->room, "notify::short", G_CALLBACK (on_narrow_changed), self);
  g_signal_connect_swapped (self->room, "notify", G_CALLBACK (fit_play_page), self);
  g_signal_connect_swapped (self->presenter, "notify::presenting",
                            G_CALLBACK (on_presenting_changed), self);
  g_signal_connect_swapped (self->presenter, "step", G_CALLBACK (on_clicker_step), self);
  g_signal_connect_object (notices, "notify::message", G_CALLBACK (show_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (notices, "posted", G_CALLBACK (reve_announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (reve_session_get_game (session), "replaced", G_CALLBACK (show_play_page),
                           self, G_CONNECT_SWAPPED);
  show_play_page (self);
  run_clock_if_watched (self);
  return self;
}
