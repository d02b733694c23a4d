#include "config.h"

#include "ui/play/reve-status-line.h"

#include <glib/gi18n.h>

#include "model/session/reve-status.h"
#include "ui/common/reve-announce.h"
#include "ui/common/reve-wrap-box.h"

struct _ReveStatusLine {
  AdwBin parent_instance;

  GtkWidget *spinner;
  GtkImage *icon;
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
  [REVE_STATUS_BAD_MOVE_AHEAD] = { "plain", FALSE, { { N_ ("Show Illegal Move"), "play.last" } } },
  [REVE_STATUS_SOLVED] = { "quiet" },
  [REVE_STATUS_FULL] = { "refusal", TRUE, .icon = "dialog-warning-symbolic" },
  [REVE_STATUS_ON_PAR] = { "hint", TRUE, { { N_ ("Show That Moment"), "play.hint" } } },
  [REVE_STATUS_OFF_PAR] = { "hint", TRUE, { { N_ ("Go Back"), "play.back-to-par" } } },
  [REVE_STATUS_MOMENT] = { "hint", TRUE, { { N_ ("Show the Move"), "play.hint" } } },
  [REVE_STATUS_HINT] = { "hint", TRUE },
  [REVE_STATUS_MISTAKE] = { "plain", TRUE, { { N_ ("Show Better Move"), "play.better-move" } } },
  [REVE_STATUS_PLAN] = { "quiet" },
  [REVE_STATUS_TECHNIQUE] = { "notice",
                              FALSE,
                              { { N_ ("Next Step"), "play.technique" },
                                { N_ ("Skip"), "play.stop" } } },
  [REVE_STATUS_TECHNIQUE_END] = { "notice", FALSE, { { N_ ("Got It"), "play.technique" } } },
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

  gtk_button_set_label (button, _ (choice.label));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), choice.action);
  gtk_widget_set_css_classes (
    widget,
    (const char *[]){ "text-button", choice.is_suggested ? "suggested-action" : NULL, NULL });
}

static void
show (ReveStatusLine *self, const ReveStatus *status, Manner manner)
{
  if (!gtk_widget_has_css_class (GTK_WIDGET (self), manner.style))
    gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ manner.style, NULL });

  show_text (self->heading, status->heading);
  show_text (self->text, status->text);
  gtk_widget_set_visible (self->spinner, status->kind == REVE_STATUS_SEARCHING);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), manner.icon != NULL);
  if (manner.icon)
    gtk_image_set_from_icon_name (self->icon, manner.icon);

  show_choice (self, self->first_button, manner.choices[0]);
  show_choice (self, self->second_button, manner.choices[1]);
  gtk_widget_set_visible (self->choices, manner.choices[0].label != NULL);

  /* The win panel takes its room. */
  gtk_widget_set_visible (GTK_WIDGET (self), status->kind != REVE_STATUS_SOLVED);
}

static void
announce (ReveStatusLine *self, const ReveStatus *status)
{
  g_autofree char *news = NULL;

  if (manners[status->kind].is_announced)
    news = status->heading ? g_strjoin (". ", status->heading, status->text, NULL)
                           : g_strdup (status->text);
  if (news && g_strcmp0 (news, self->announced) != 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    reve_announce (GTK_WIDGET (self), news);

  g_free (self->announced);
  self->announced = g_steal_pointer (&news);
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
      (!is_idle && status->kind != REVE_STATUS_MESSAGE))
    return manners[status->kind];

  if (reve_board_has_grips (self->board) &&
      g_settings_get_boolean (self->settings, "show-carrying")) {
    status->heading = status->text;
    status->text = g_strdup (_ (
      "To carry a stack, take it by the number beside it, or lift its top disk and press Down."));
    return manners[REVE_STATUS_MESSAGE];
  }

  if (!is_idle || !g_settings_get_boolean (self->settings, "show-rules"))
    return manners[status->kind];

  status->text = g_strdup (_ ("Click, drag, or press the pegs’ numbers."));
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
    self->refresh_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_refresh_due, self, NULL);
}

static void
forget_refusal (ReveStatusLine *self)
{
  g_clear_pointer (&self->refusal, g_free);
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

  g_type_ensure (REVE_TYPE_WRAP_BOX);
  gtk_widget_class_set_css_name (widget_class, "statusline");
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/play/reve-status-line.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveStatusLine, spinner);
  gtk_widget_class_bind_template_child (widget_class, ReveStatusLine, icon);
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
  g_signal_connect_swapped (board, "hand-changed", G_CALLBACK (on_hand_changed), self);
  g_signal_connect_object (game, "replaced", G_CALLBACK (forget_refusal), self, G_CONNECT_SWAPPED);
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
