/* Shared by the window and its actions. */
#pragma once

#include "ui/files/reve-files.h"
#include "ui/play/reve-play-page.h"
#include "ui/window/reve-presenter.h"
#include "ui/window/reve-window.h"

struct _ReveWindow {
  AdwApplicationWindow parent_instance;

  GtkWidget *room;
  GtkWidget *split;
  AdwBin *sidebar_slot;
  GtkRevealer *header;
  GtkWidget *new_game_label;
  GtkWidget *history;
  GtkWidget *switcher;
  GtkWidget *timeline_button;
  GtkMenuButton *menu_button;
  AdwBin *banner_slot;
  GtkLabel *notice_bar;
  GtkStack *pages;
  RevePlayPage *play_page;
  AdwBin *editor_slot;

  ReveSession *session;
  ReveStore *store;
  GSettings *settings;
  ReveFiles *files;
  RevePresenter *presenter;
  guint menu_tick; /* while the header is being brought back for its menu */
};

void reve_window_add_actions (ReveWindow *self);
void reve_window_show_editor (ReveWindow *self);

/* Puts the Play page's sidebar in the split view, with its action and its keys. */
void reve_window_add_timeline (ReveWindow *self);

/* Without room beside the board, the timeline lies over it, and is put away at first. */
void reve_window_collapse_timeline (ReveWindow *self, gboolean collapsed);
