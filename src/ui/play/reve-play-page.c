#include "config.h"

#include "ui/play/reve-play-page.h"

#include "model/session/reve-outcome.h"
#include "ui/board/reve-board.h"
#include "ui/code/reve-peg-roles.h"
#include "ui/common/reve-announce.h"
#include "ui/common/reve-fit-bin.h"
#include "ui/phases/reve-phase-trail.h"
#include "ui/play/reve-chapter-card.h"
#include "ui/play/reve-narrator.h"
#include "ui/play/reve-pictures.h"
#include "ui/play/reve-scoreboard.h"
#include "ui/play/reve-status-line.h"
#include "ui/play/reve-toolbar.h"
#include "ui/play/reve-win-panel.h"
#include "ui/sound/reve-sounds.h"
#include "ui/timeline/reve-sidebar.h"

/* A window that is out of sight may be given no frames, and then no disk ever lands. */
#define LONGEST_LANDING_MS 2000

struct _RevePlayPage {
  AdwBin parent_instance;

  GtkBox *content;
  GtkWidget *above_board;
  GtkWidget *task_row;
  ReveScoreboard *scoreboard;
  RevePictures *pictures;
  AdwBin *card_slot;
  AdwBin *win_slot;
  ReveStatusLine *status_line;
  GtkWidget *trail;
  ReveBoard *board;
  ReveToolbar *toolbar;
  ReveSidebar *sidebar;

  ReveSession *session;
  ReveRecords *records;
  GSettings *settings;
  ReveSounds *sounds;
  ReveNarrator *narrator;
  RevePhases *phases;
  gboolean narrow;
  gboolean owes_cheer; /* for a win whose last disk has not landed yet */
  gboolean had_stars;  /* for this level, before this attempt */
  guint outcome_id;
  guint focus_id;
};

enum {
  PROP_NARROW = 1,
  N_PROPS,
};

G_DEFINE_FINAL_TYPE (RevePlayPage, reve_play_page, ADW_TYPE_BIN)

static void
show_hint (RevePlayPage *self)
{
  ReveHint *hint = reve_session_get_hint (self->session);

  if (reve_hint_get_step (hint) != REVE_HINT_NONE) {
    reve_board_put_back (self->board);
    reve_session_set_technique_step (self->session, REVE_NO_TECHNIQUE);
    reve_notices_dismiss (reve_session_get_notices (self->session));
    reve_status_line_set_refusal (self->status_line, NULL);
  }
  reve_board_set_hint (self->board, reve_hint_get_move (hint));
}

static gboolean
has_pattern (RevePlayPage *self)
{
  const RevePuzzle *puzzle = reve_game_get_puzzle (reve_session_get_game (self->session));

  return reve_position_tower_peg (&puzzle->goal) == REVE_NO_PEG;
}

/* On a phone, a goal's picture has a row of its own. */
static void
place_pictures (RevePlayPage *self)
{
  gboolean has_goal = has_pattern (self);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->task_row), self->narrow && has_goal
                                                                     ? GTK_ORIENTATION_VERTICAL
                                                                     : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_css_classes (
    self->above_board, (const char *[]){ "above-board", has_goal ? "with-goal" : NULL, NULL });
}

static void
say_task (GtkWidget *widget, const char *action, GVariant *parameter)
{
  reve_narrator_say_task (REVE_PLAY_PAGE (widget)->narrator);
}

static void
say_position (GtkWidget *widget, const char *action, GVariant *parameter)
{
  reve_narrator_say_position (REVE_PLAY_PAGE (widget)->narrator);
}

static void
on_game_replaced (RevePlayPage *self)
{
  ReveOrigin origin = reve_game_get_state (reve_session_get_game (self->session))->origin;

  self->had_stars = reve_records_get_stars (self->records, origin) > 0;
  place_pictures (self);
}

static void
on_cursor_moved (RevePlayPage *self, guint previous_cursor, ReveGame *game)
{
  const ReveTimeline *timeline = reve_game_get_timeline (game);
  guint cursor = reve_game_get_cursor (game);

  if (cursor > previous_cursor + 1 && reve_rules_are_free (reve_game_get_puzzle (game)->rules) &&
      reve_timeline_get_gesture (timeline, previous_cursor).last == cursor &&
      g_settings_get_boolean (self->settings, "show-carrying"))
    g_settings_set_boolean (self->settings, "show-carrying", FALSE);
}

static void
on_hand_changed (RevePlayPage *self)
{
  int disk;

  reve_pictures_point_out (self->pictures,
                           reve_board_get_lifted (self->board, &disk) == 1 ? disk : REVE_NO_DISK);
}

static void
resize_lift (GtkWidget *widget, const char *action, GVariant *parameter)
{
  reve_board_resize_lift (REVE_PLAY_PAGE (widget)->board, g_str_equal (action, "page.lift-more"),
                          FALSE);
}

static void
show_bad_move (RevePlayPage *self)
{
  ReveGame *game = reve_session_get_game (self->session);
  ReveMove move;
  gboolean is_next = reve_session_get_bad_move (self->session, &move) &&
                     reve_game_get_cursor (game) == reve_game_get_length (game);

  reve_board_set_bad_move (self->board, is_next ? &move : NULL);
}

static void
show_phases (RevePlayPage *self)
{
  ReveDisks disks;
  RevePegs pegs;

  reve_sidebar_get_dimmed (self->sidebar, &disks, &pegs);
  reve_board_set_dimmed (self->board, disks, pegs);
}

static void
pace_board (RevePlayPage *self, GParamSpec *pspec, RevePlayback *playback)
{
  g_object_set (self->board, "speed",
                reve_playback_get_playing (playback) ? reve_playback_get_speed (playback) : 0.0,
                NULL);
}

static void
show_naming (RevePlayPage *self)
{
  reve_board_set_naming (self->board, reve_session_get_naming (self->session));
}

static void
celebrate (RevePlayPage *self)
{
  ReveOutcomeKind kind = reve_outcome_of (self->session).kind;

  if (kind == REVE_OUTCOME_SHOWN)
    return;

  reve_sounds_play_win (self->sounds);
  reve_board_celebrate (self->board, kind == REVE_OUTCOME_PERFECT ? REVE_CHEER_LOUD
                                     : kind == REVE_OUTCOME_AIDED ? REVE_CHEER_QUIET
                                                                  : REVE_CHEER_WARM);
}

static void
hide_outcome (RevePlayPage *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->win_slot)))
    reve_play_page_focus_board (self);

  gtk_widget_set_visible (self->task_row, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->card_slot), FALSE);
}

/* Returns what the card says, or NULL without one. */
static const char *
show_chapter_card (RevePlayPage *self)
{
  const ReveLevel *level = reve_session_get_level (self->session);
  g_autoptr (GtkWidget) card = level && reve_outcome_of (self->session).n_stars > 0
                                 ? reve_chapter_card_new (level, self->records, !self->had_stars)
                                 : NULL;

  if (!card)
    return NULL;

  adw_bin_set_child (self->card_slot, card);
  gtk_widget_set_visible (GTK_WIDGET (self->card_slot), TRUE);
  return reve_chapter_card_get_text (card);
}

static void
show_outcome (gpointer data)
{
  RevePlayPage *self = data;
  gboolean is_new = !gtk_widget_get_visible (GTK_WIDGET (self->win_slot));

  self->outcome_id = 0;
  if (!adw_bin_get_child (self->win_slot))
    adw_bin_set_child (self->win_slot, reve_win_panel_new ());

  ReveWinPanel *panel = REVE_WIN_PANEL (adw_bin_get_child (self->win_slot));

  reve_win_panel_show_outcome (panel, self->session);
  gtk_widget_set_visible (self->task_row, FALSE);

  const char *summary = is_new ? show_chapter_card (self) : NULL;

  /* Whoever is walking the timeline stays there. */
  if (is_new)
    reve_win_panel_announce (panel, summary,
                             gtk_widget_get_mapped (GTK_WIDGET (self)) &&
                               !gtk_widget_get_focus_child (GTK_WIDGET (self->sidebar)));
  else
    reve_announce_release (GTK_WIDGET (self), NULL);
  if (self->owes_cheer)
    celebrate (self);
  self->owes_cheer = FALSE;
}

static void
await_landing (gpointer data)
{
  RevePlayPage *self = data;

  if (reve_board_is_moving (self->board) && !gtk_widget_get_visible (GTK_WIDGET (self->win_slot)))
    self->outcome_id = g_timeout_add_once (LONGEST_LANDING_MS, show_outcome, self);
  else
    show_outcome (self);
}

static void
follow_game (RevePlayPage *self)
{
  g_clear_handle_id (&self->outcome_id, g_source_remove);
  if (reve_game_is_solved (reve_session_get_game (self->session))) {
    /* Later, when the board has heard of the move too. */
    self->outcome_id = g_idle_add_once (await_landing, self);
  } else {
    self->owes_cheer = FALSE;
    hide_outcome (self);
  }
}

static void
on_won (RevePlayPage *self, ReveGame *game)
{
  const ReveTimeline *timeline = reve_game_get_timeline (game);

  self->owes_cheer = TRUE;
  if (reve_timeline_get_author (timeline, reve_game_get_cursor (game) - 1) == REVE_AUTHOR_PLAYER)
    g_settings_set_boolean (self->settings, "show-rules", FALSE);
}

static void
on_board_message (RevePlayPage *self, const char *text)
{
  reve_sounds_play_refusal (self->sounds);
  reve_status_line_set_refusal (self->status_line, text);
}

static void
on_disk_rested (RevePlayPage *self, int disk)
{
  reve_sounds_play_landing (self->sounds, disk, reve_board_get_position (self->board)->n_disks);
}

static gboolean
catch_focus (gpointer data)
{
  RevePlayPage *self = data;

  self->focus_id = 0;
  if (gtk_widget_get_mapped (data) && !gtk_root_get_focus (gtk_widget_get_root (data)))
    reve_play_page_focus_board (self);
  return G_SOURCE_REMOVE;
}

/* A button that is disabled drops the focus, and without one no news can be spoken. */
static void
on_focus_changed (RevePlayPage *self, GParamSpec *pspec, GtkRoot *root)
{
  if (self->session && self->focus_id == 0 && !gtk_root_get_focus (root))
    self->focus_id = g_idle_add_full (G_PRIORITY_HIGH, catch_focus, self, NULL);
}

static void
on_disk_lifted (RevePlayPage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->card_slot), FALSE);
  reve_planner_stop (reve_session_get_planner (self->session));
  reve_status_line_set_refusal (self->status_line, NULL);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  RevePlayPage *self = REVE_PLAY_PAGE (widget);

  reve_status_line_set_refusal (self->status_line, NULL);
  return reve_board_put_back (self->board) || reve_session_stop (self->session) ||
         reve_notices_dismiss (reve_session_get_notices (self->session));
}

/* In the capture phase, before the window takes it to end a presentation. */
static void
listen_for_escape (RevePlayPage *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                      gtk_callback_action_new (on_escape, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
reve_play_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, REVE_PLAY_PAGE (object)->narrow);
}

static void
reve_play_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RevePlayPage *self = REVE_PLAY_PAGE (object);

  self->narrow = g_value_get_boolean (value);
  if (self->session)
    place_pictures (self);
}

static void
reve_play_page_dispose (GObject *object)
{
  RevePlayPage *self = REVE_PLAY_PAGE (object);

  g_clear_handle_id (&self->outcome_id, g_source_remove);
  g_clear_handle_id (&self->focus_id, g_source_remove);
  if (self->session)
    g_signal_handlers_disconnect_by_data (self->board, self);
  g_clear_object (&self->phases);
  g_clear_object (&self->sounds);
  g_clear_object (&self->narrator);
  g_clear_object (&self->records);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (reve_play_page_parent_class)->dispose (object);
}

static void
reve_play_page_class_init (RevePlayPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *props[N_PROPS];

  object_class->get_property = reve_play_page_get_property;
  object_class->set_property = reve_play_page_set_property;
  object_class->dispose = reve_play_page_dispose;

  props[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_install_action (widget_class, "page.lift-more", NULL, resize_lift);
  gtk_widget_class_install_action (widget_class, "page.lift-fewer", NULL, resize_lift);
  gtk_widget_class_install_action (widget_class, "page.say-task", NULL, say_task);
  gtk_widget_class_install_action (widget_class, "page.say-position", NULL, say_position);

  g_type_ensure (REVE_TYPE_BOARD);
  g_type_ensure (REVE_TYPE_FIT_BIN);
  g_type_ensure (REVE_TYPE_PEG_ROLES);
  g_type_ensure (REVE_TYPE_PHASE_TRAIL);
  g_type_ensure (REVE_TYPE_PICTURES);
  g_type_ensure (REVE_TYPE_SCOREBOARD);
  g_type_ensure (REVE_TYPE_SIDEBAR);
  g_type_ensure (REVE_TYPE_STATUS_LINE);
  g_type_ensure (REVE_TYPE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/play/reve-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RevePlayPage, content);
  gtk_widget_class_bind_template_child (widget_class, RevePlayPage, above_board);
  gtk_widget_class_bind_template_child (widget_class, RevePlayPage, task_row);
  gtk_widget_class_bind_template_child (widget_class, RevePlayPage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, RevePlayPage, pictures);
  gtk_widget_class_bind_template_child (widget_class, RevePlayPage, card_slot);
  gtk_widget_class_bind_template_child (widget_class, RevePlayPage, status_line);
  gtk_widget_class_bind_template_child (widget_class, RevePlayPage, trail);
  gtk_widget_class_bind_template_child (widget_class, RevePlayPage, win_slot);
  gtk_widget_class_bind_template_child (widget_class, RevePlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, RevePlayPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, RevePlayPage, sidebar);
  gtk_widget_class_bind_template_callback (widget_class, on_board_message);
  gtk_widget_class_bind_template_callback (widget_class, on_disk_lifted);
  gtk_widget_class_bind_template_callback (widget_class, on_disk_rested);
  gtk_widget_class_bind_template_callback (widget_class, on_hand_changed);
}

static void
reve_play_page_init (RevePlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  listen_for_escape (self);
}

void
reve_play_page_connect (RevePlayPage *self,
                        ReveSession *session,
                        ReveRecords *records,
                        GSettings *settings)
{
  ReveGame *game = reve_session_get_game (session);

  self->session = g_object_ref (session);
  self->records = g_object_ref (records);
  self->sounds = reve_sounds_new (settings);
  self->settings = g_object_ref (settings);
  self->phases = reve_phases_new (game);

  self->narrator = reve_narrator_new (session, GTK_WIDGET (self), self->board, self->scoreboard);
  reve_board_set_game (self->board, game);
  reve_board_listen_for_keys (self->board, GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))));
  reve_scoreboard_connect (self->scoreboard, session, settings);
  reve_pictures_connect (self->pictures, session);
  reve_status_line_connect (self->status_line, session, self->board, settings);
  reve_toolbar_connect (self->toolbar, session);
  reve_sidebar_connect (self->sidebar, session, self->phases, settings);
  g_object_set (self->trail, "phases", self->phases, NULL);
  g_settings_bind (settings, "look", session, "prefers-look", G_SETTINGS_BIND_GET);
  g_object_bind_property (session, "look", self->board, "look", G_BINDING_SYNC_CREATE);

  g_signal_connect_object (game, "replaced", G_CALLBACK (on_game_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "won", G_CALLBACK (on_won), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "cursor-moved", G_CALLBACK (show_bad_move), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "bad-move-changed", G_CALLBACK (show_bad_move), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (reve_session_get_hint (session), "notify::step", G_CALLBACK (show_hint),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (reve_session_get_playback (session), "notify", G_CALLBACK (pace_board),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->sidebar, "notify::dimmed", G_CALLBACK (show_phases), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::naming", G_CALLBACK (show_naming), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (self)), "notify::focus-widget",
                           G_CALLBACK (on_focus_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->board, "landed", G_CALLBACK (follow_game), self);
  on_game_replaced (self);
  show_naming (self);
  follow_game (self);
}

void
reve_play_page_set_banner (RevePlayPage *self, GtkWidget *banner)
{
  gtk_box_prepend (self->content, banner);
}

GtkWidget *
reve_play_page_get_sidebar (RevePlayPage *self)
{
  return GTK_WIDGET (self->sidebar);
}

void
reve_play_page_focus_board (RevePlayPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

void
reve_play_page_step (RevePlayPage *self, gboolean forward)
{
  ReveGame *game = reve_session_get_game (self->session);
  guint cursor = reve_game_get_cursor (game);

  reve_planner_stop (reve_session_get_planner (self->session));
  if (reve_sidebar_step_code (self->sidebar, forward))
    return;

  if (forward && cursor == reve_game_get_length (game))
    gtk_widget_activate_action (GTK_WIDGET (self), "play.hint", NULL);
  else
    reve_game_seek (game, (gint64) cursor + (forward ? 1 : -1));
}
