#include "config.h"

#include "ui/play/reve-status-line.h"

#include <glib/gi18n.h>

#include "core/game/reve-stars.h"
#include "core/generate/reve-techniques.h"
#include "model/session/reve-status.h"
#include "model/session/reve-task.h"
#include "ui/board/reve-peg.h"
#include "ui/common/reve-announce.h"
#include "ui/common/reve-wrap-box.h"
#include "ui/compat/reve-speech.h"
#include "ui/play/reve-focus-box.h"

/* Most searches are over before anyone would wonder. */
#define SILENT_SEARCH_MS 700

/* With less room than this for it, the buttons go under the message. */
#define WIDE_MESSAGE_WIDTH 240

struct _ReveStatusLine {
  AdwBin parent_instance;

  GtkWidget *banner;
  GtkWidget *message;
  GtkWidget *spinner;
  GtkImage *icon;
  GtkWidget *words;
  GtkLabel *heading;
  GtkLabel *text;
  GtkWidget *choices;
  GtkButton *first_button;
  GtkButton *second_button;

  ReveSession *session;
  ReveBoard *board;
  GSettings *settings;
  char *refusal;
  char *announced;
  const char *told_tip; /* in this game */
  int n_stars_told;     /* that help has left */
  gboolean has_told_search;
  guint search_id;
  guint refresh_id;
};

G_DEFINE_FINAL_TYPE (ReveStatusLine, reve_status_line, ADW_TYPE_BIN)

typedef struct {
  const char *label;
  const char *action;
  gboolean is_suggested;
} Choice;

typedef struct {
  const char *style;
  gboolean is_announced;
  Choice choices[2];
  const char *icon;
} Manner;

static const Manner manners[] = {
  [REVE_STATUS_NONE] = { "quiet" },
  [REVE_STATUS_MESSAGE] = { "notice" },
  [REVE_STATUS_OFFER] = { "notice", FALSE, { { N_ ("Go Back"), "play.previous-game" } } },
  [REVE_STATUS_SEARCHING] = { "plain", FALSE, { { N_ ("Stop"), "play.stop" } } },
  [REVE_STATUS_BAD_MOVE] = { "refusal", TRUE, .icon = "dialog-warning-symbolic" },
  [REVE_STATUS_BAD_MOVE_AHEAD] = { "plain", TRUE, { { N_ ("Show Illegal Move"), "play.last" } } },
  [REVE_STATUS_SOLVED] = { "quiet" },
  [REVE_STATUS_FULL] = { "refusal", TRUE, .icon = "dialog-warning-symbolic" },
  [REVE_STATUS_ON_PAR] = { "hint", TRUE, { { N_ ("Show That Moment"), "play.hint" } } },
  [REVE_STATUS_OFF_PAR] = { "hint", TRUE, { { N_ ("Go Back"), "play.back-to-par" } } },
  [REVE_STATUS_MOMENT] = { "hint", TRUE, { { N_ ("Show the Move"), "play.hint" } } },
  [REVE_STATUS_HINT] = { "hint", TRUE },
  [REVE_STATUS_MISTAKE] = { "plain", TRUE, { { N_ ("Show Better Move"), "play.better-move" } } },
  [REVE_STATUS_PLAN] = { "quiet", TRUE },
  [REVE_STATUS_TECHNIQUE] = { "notice",
                              TRUE,
                              { { N_ ("Skip"), "play.stop" },
                                { N_ ("Next Step"), "play.technique" } } },
  [REVE_STATUS_TECHNIQUE_END] = { "notice",
                                  TRUE,
                                  { { NULL }, { N_ ("Got It"), "play.technique" } } },
  [REVE_STATUS_UNPROVEN] = { "quiet", FALSE, { { N_ ("Search Longer"), "play.search-longer" } } },
};

/* These are about the board and its player, of which the session knows nothing. */
static const Manner lift_manner = { "hint",
                                    FALSE,
                                    { { N_ ("One Fewer"), "page.lift-fewer" },
                                      { N_ ("One More"), "page.lift-more" } } };
static const Manner welcome_manner = { "plain",
                                       FALSE,
                                       { { N_ ("Play the First Level"), "play.first-level",
                                           TRUE } } };
static const Manner tip_manner = { "plain" };

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
show_choice (ReveStatusLine *self, GtkButton *button, Choice choice)
{
  GtkWidget *widget = GTK_WIDGET (button);

  /* Or the focus would be lost with the button, and the keys with it. */
  if (!choice.label && gtk_widget_has_focus (widget))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));

  gtk_widget_set_visible (widget, choice.label != NULL);
  if (!choice.label || g_strcmp0 (gtk_button_get_label (button), _ (choice.label)) == 0)
    return;

  reve_speech_set_name (widget, _ (choice.label));
  gtk_button_set_label (button, _ (choice.label));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), choice.action);
  gtk_widget_set_css_classes (
    widget,
    (const char *[]){ "text-button", choice.is_suggested ? "suggested-action" : NULL, NULL });
}

static GString *
join_words (const ReveStatus *status)
{
  GString *speech = g_string_new (NULL);

  reve_append_sentence (speech, status->heading);
  reve_append_sentence (speech, status->text);
  return speech;
}

/* They take the focus, so that they can be heard again. */
static void
name_words (ReveStatusLine *self, const ReveStatus *status)
{
  g_autoptr (GString) name = join_words (status);

  if (name->len == 0 && gtk_widget_is_focus (self->words))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));

  gtk_widget_set_visible (self->words, name->len > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->words), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name->str, -1);
}

static void
show (ReveStatusLine *self, const ReveStatus *status, Manner manner)
{
  if (!gtk_widget_has_css_class (GTK_WIDGET (self), manner.style))
    gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ manner.style, NULL });

  /* A second button is pressed again and again, so it must stay put as the text changes. */
  gboolean is_wide = manner.choices[1].label != NULL;

  gtk_widget_set_halign (self->banner, is_wide ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (self->message, is_wide);
  gtk_widget_set_size_request (self->message, is_wide ? WIDE_MESSAGE_WIDTH : -1, -1);
  show_text (self->heading, status->heading);
  show_text (self->text, status->text);
  name_words (self, status);
  gtk_widget_set_visible (self->spinner, status->kind == REVE_STATUS_SEARCHING);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), manner.icon != NULL);
  if (manner.icon)
    gtk_image_set_from_icon_name (self->icon, manner.icon);

  show_choice (self, self->first_button, manner.choices[0]);
  show_choice (self, self->second_button, manner.choices[1]);
  gtk_widget_set_visible (self->choices, manner.choices[0].label || manner.choices[1].label);

  /* The win panel takes its room. */
  gtk_widget_set_visible (GTK_WIDGET (self), status->kind != REVE_STATUS_SOLVED);
}

/* That which goes with the status, or NULL. */
static char *
describe_picture (ReveStatusLine *self, ReveStatusKind kind)
{
  RevePegNaming naming = reve_session_get_naming (self->session);

  if (kind == REVE_STATUS_MOMENT)
    return reve_summarize_pegs (
      &reve_hint_get_moment (reve_session_get_hint (self->session))->position, naming);
  if (kind != REVE_STATUS_TECHNIQUE && kind != REVE_STATUS_TECHNIQUE_END)
    return NULL;

  ReveTechniqueStep step =
    reve_technique_get_step (reve_level_get_chapter (reve_session_get_level (self->session)),
                             reve_session_get_technique_step (self->session));
  g_autofree char *pegs = reve_summarize_pegs (&step.puzzle.start, naming);

  /* Translators: read out. %s is like "Peg 1: disks 2, 1; Peg 2: empty". */
  return g_strdup_printf (_ ("In the example: %s"), pegs);
}

static char *
describe (ReveStatusLine *self, const ReveStatus *status)
{
  GString *speech = join_words (status);
  g_autofree char *picture = describe_picture (self, status->kind);

  reve_append_sentence (speech, picture);
  return g_string_free (speech, FALSE);
}

/* Nobody would find a button that has come unheard. Those of a hint only do what its key does. */
static void
announce_choice (ReveStatusLine *self, Choice choice)
{
  if (!choice.label || g_str_equal (choice.action, "play.hint") ||
      gtk_widget_get_focus_child (self->choices))
    return;

  /* Translators: read out after a message. %s is the label of its button, as "Go Back". */
  g_autofree char *news = g_strdup_printf (_ ("Button before the board: %s"), _ (choice.label));

  reve_announce (GTK_WIDGET (self), news);
}

/* What the stars and the Hint button show, to a player who uses the key. */
static void
announce_price (ReveStatusLine *self, ReveStatusKind kind)
{
  ReveGame *game = reve_session_get_game (self->session);
  int n_stars = reve_stars_for_help (reve_game_get_state (game));

  if (!reve_game_is_for_stars (game) || !g_str_equal (manners[kind].style, "hint"))
    return;

  if (n_stars < self->n_stars_told) {
    g_autofree char *stars = reve_task_describe_stars (self->session);

    reve_announce (GTK_WIDGET (self), stars);
  }
  self->n_stars_told = n_stars;

  if (kind == REVE_STATUS_ON_PAR || kind == REVE_STATUS_MOMENT)
    reve_announce (GTK_WIDGET (self), _ ("H tells more"));
  else if (kind == REVE_STATUS_HINT && reve_task_would_lose_stars (self->session, 1))
    reve_announce (GTK_WIDGET (self), _ ("H makes this move, which leaves one star"));
}

static void
announce_search (gpointer data)
{
  ReveStatusLine *self = data;

  self->search_id = 0;
  self->has_told_search = TRUE;
  reve_announce (GTK_WIDGET (self), _ ("Searching…"));
}

static void
follow_search (ReveStatusLine *self, const ReveStatus *status)
{
  if (status->kind == REVE_STATUS_SEARCHING) {
    if (self->search_id == 0 && !self->has_told_search)
      self->search_id = g_timeout_add_once (SILENT_SEARCH_MS, announce_search, self);
    return;
  }

  if (self->has_told_search && !manners[status->kind].is_announced)
    reve_announce (GTK_WIDGET (self),
                   status->kind == REVE_STATUS_UNPROVEN ? status->text : _ ("The search is over"));
  self->has_told_search = FALSE;
  g_clear_handle_id (&self->search_id, g_source_remove);
}

static void
announce (ReveStatusLine *self, const ReveStatus *status)
{
  Manner manner = manners[status->kind];
  gboolean is_idle_plan = status->kind == REVE_STATUS_PLAN &&
                          !reve_playback_get_playing (reve_session_get_playback (self->session));
  g_autofree char *news = manner.is_announced && !is_idle_plan ? describe (self, status) : NULL;

  follow_search (self, status);
  if (news && g_strcmp0 (news, self->announced) != 0) {
    reve_announce (GTK_WIDGET (self), news);
    announce_choice (self, manner.choices[manner.choices[1].label != NULL]);
    announce_price (self, status->kind);
  }

  g_free (self->announced);
  self->announced = g_steal_pointer (&news);
}

/* A tip stays in sight, but is heard once in a game. */
static void
announce_tip (ReveStatusLine *self, const char *tip)
{
  if (tip != self->told_tip && !reve_game_is_solved (reve_session_get_game (self->session))) {
    self->told_tip = tip;
    reve_announce (GTK_WIDGET (self), tip);
  }
}

static gboolean
show_lift (ReveStatusLine *self)
{
  g_auto (ReveStatus) status = { REVE_STATUS_NONE };
  int disk;

  if (reve_board_get_lifted (self->board, &disk) < 2)
    return FALSE;

  status.heading = reve_board_describe_lift (self->board, &status.text);
  show (self, &status, lift_manner);
  return TRUE;
}

/* How to carry and how to move, each until the player has shown that they know. */
static Manner
add_tip (ReveStatusLine *self, ReveStatus *status)
{
  gboolean is_idle = status->kind == REVE_STATUS_NONE;

  if (reve_session_is_presenting (self->session) ||
      (!is_idle && !reve_session_tells_of_stack (self->session)))
    return manners[status->kind];

  if (reve_board_has_grips (self->board) &&
      g_settings_get_boolean (self->settings, "show-carrying")) {
    status->heading = status->text;
    status->text = g_strdup (_ (
      "To carry a stack, take it by the number beside it, or lift its top disk and press Down."));
    announce_tip (self, _ ("To carry a stack, lift its top disk and press Down."));
    return manners[REVE_STATUS_MESSAGE];
  }

  if (!is_idle || !g_settings_get_boolean (self->settings, "show-rules"))
    return manners[status->kind];

  status->text = g_strdup (_ ("Click, drag, or press the pegs’ numbers."));
  if (!self->told_tip)
    announce_tip (self, _ ("Press a peg’s number to lift a disk, and another’s to drop it. G says "
                           "the goal, and W where the disks are."));
  return reve_game_is_for_stars (reve_session_get_game (self->session)) ? tip_manner
                                                                        : welcome_manner;
}

static void
refresh (ReveStatusLine *self)
{
  if (self->refusal) {
    show (self, &(ReveStatus){ .text = self->refusal }, manners[REVE_STATUS_BAD_MOVE]);
    return;
  }
  if (show_lift (self))
    return;

  g_auto (ReveStatus) status = reve_status_of (self->session);
  Manner manner = add_tip (self, &status);

  show (self, &status, manner);
  announce (self, &status);
}

/* Later, since the board speaks up in the middle of the game's own signals. */
static gboolean
on_refresh_due (gpointer data)
{
  REVE_STATUS_LINE (data)->refresh_id = 0;
  refresh (data);
  return G_SOURCE_REMOVE;
}

static void
on_hand_changed (ReveStatusLine *self)
{
  if (self->refresh_id == 0)
    self->refresh_id = g_idle_add_full (G_PRIORITY_HIGH, on_refresh_due, self, NULL);
}

static void
forget_refusal (ReveStatusLine *self)
{
  g_clear_pointer (&self->refusal, g_free);
}

static void
on_game_replaced (ReveStatusLine *self)
{
  forget_refusal (self);
  self->told_tip = NULL;
  self->n_stars_told =
    reve_stars_for_help (reve_game_get_state (reve_session_get_game (self->session)));
}

static void
on_notice_posted (ReveStatusLine *self)
{
  reve_status_line_set_refusal (self, NULL);
}

static void
reve_status_line_dispose (GObject *object)
{
  ReveStatusLine *self = REVE_STATUS_LINE (object);

  g_clear_handle_id (&self->refresh_id, g_source_remove);
  g_clear_handle_id (&self->search_id, g_source_remove);
  if (self->board)
    g_signal_handlers_disconnect_by_data (self->board, self);
  g_clear_object (&self->board);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->refusal, g_free);
  g_clear_pointer (&self->announced, g_free);

  G_OBJECT_CLASS (reve_status_line_parent_class)->dispose (object);
}

static void
reve_status_line_class_init (ReveStatusLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_status_line_dispose;

  g_type_ensure (REVE_TYPE_FOCUS_BOX);
  g_type_ensure (REVE_TYPE_WRAP_BOX);
  gtk_widget_class_set_css_name (widget_class, "statusline");
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/play/reve-status-line.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveStatusLine, spinner);
  gtk_widget_class_bind_template_child (widget_class, ReveStatusLine, banner);
  gtk_widget_class_bind_template_child (widget_class, ReveStatusLine, message);
  gtk_widget_class_bind_template_child (widget_class, ReveStatusLine, icon);
  gtk_widget_class_bind_template_child (widget_class, ReveStatusLine, words);
  gtk_widget_class_bind_template_child (widget_class, ReveStatusLine, heading);
  gtk_widget_class_bind_template_child (widget_class, ReveStatusLine, text);
  gtk_widget_class_bind_template_child (widget_class, ReveStatusLine, choices);
  gtk_widget_class_bind_template_child (widget_class, ReveStatusLine, first_button);
  gtk_widget_class_bind_template_child (widget_class, ReveStatusLine, second_button);
}

static void
reve_status_line_init (ReveStatusLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
reve_status_line_connect (ReveStatusLine *self,
                          ReveSession *session,
                          ReveBoard *board,
                          GSettings *settings)
{
  ReveGame *game = reve_session_get_game (session);
  ReveNotices *notices = reve_session_get_notices (session);

  self->session = g_object_ref (session);
  self->board = g_object_ref (board);
  self->settings = g_object_ref (settings);
  on_game_replaced (self);
  g_signal_connect_swapped (board, "hand-changed", G_CALLBACK (on_hand_changed), self);
  g_signal_connect_object (game, "replaced", G_CALLBACK (on_game_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "cursor-moved", G_CALLBACK (forget_refusal), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (notices, "posted", G_CALLBACK (on_notice_posted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (notices, "notify", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::show-rules", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
}

void
reve_status_line_set_refusal (ReveStatusLine *self, const char *text)
{
  g_free (self->refusal);
  self->refusal = g_strdup (text);
  refresh (self);
}
