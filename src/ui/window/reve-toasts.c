#include "config.h"

#include "ui/window/reve-toasts.h"

#include <glib/gi18n.h>

#include "ui/board/reve-announce.h"
#include "ui/board/reve-theme.h"

#define LEAST_SECONDS 5
#define CHARACTERS_READ_A_SECOND 8
#define LONGEST_LINE 60

/* Margins and the close button, in pixels, and the other button, in characters. */
#define FRAME_WIDTH 110
#define BUTTON_CHARACTERS 13

/* libadwaita 1.2 crashes if a toast is dismissed while it still slides in, which takes 500 ms. */
#define WITHDRAWAL_DELAY_MS 600

struct _ReveToasts {
  GObject parent_instance;

  AdwToastOverlay *overlay;
  AdwToast *offer; /* while it shows */
  guint withdrawal_id;
};

G_DEFINE_FINAL_TYPE (ReveToasts, reve_toasts, G_TYPE_OBJECT)

/* The built-in title is markup, and cuts a long sentence short. A toast never wraps by itself, so
 * the length of a line is set from the room that there is. */
static void
set_text (ReveToasts *self, AdwToast *toast, const char *text, int reserved_characters)
{
  GtkWidget *overlay = GTK_WIDGET (self->overlay);
  int width = gtk_widget_get_width (overlay);

  /* Before the window is shown. */
  if (width == 0)
    gtk_window_get_default_size (GTK_WINDOW (gtk_widget_get_root (overlay)), &width, NULL);

  int room = (width - FRAME_WIDTH) / (reve_theme_for_widget (overlay).text_size * 0.55);

  adw_toast_set_custom_title (
    toast, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                         PANGO_WRAP_WORD_CHAR, "width-chars", 6, "xalign", 0.0, "max-width-chars",
                         CLAMP (room - reserved_characters, 7, LONGEST_LINE), NULL));
  adw_toast_set_timeout (toast,
                         MAX (LEAST_SECONDS, g_utf8_strlen (text, -1) / CHARACTERS_READ_A_SECOND));
}

static void
show_notice (ReveToasts *self, const char *text)
{
  AdwToast *toast = adw_toast_new ("");

  set_text (self, toast, text, 0);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (self->overlay, toast);
  reve_announce (GTK_WIDGET (self->overlay), text);
}

static gboolean
on_withdrawal_due (gpointer data)
{
  ReveToasts *self = data;
  g_autoptr (AdwToast) toast = g_steal_pointer (&self->offer);

  self->withdrawal_id = 0;
  if (toast)
    adw_toast_dismiss (toast);

  return G_SOURCE_REMOVE;
}

static void
withdraw_offer (ReveToasts *self)
{
  g_clear_handle_id (&self->withdrawal_id, g_source_remove);
  if (self->offer)
    self->withdrawal_id = g_timeout_add (WITHDRAWAL_DELAY_MS, on_withdrawal_due, self);
}

/* An offer that waited behind a notice slides in only now. */
static void
on_offer_shown (ReveToasts *self)
{
  if (self->withdrawal_id != 0)
    withdraw_offer (self);
}

static void
on_offer_dismissed (ReveToasts *self, AdwToast *toast)
{
  if (toast == self->offer)
    g_clear_object (&self->offer);
}

/* An offer that still shows is used again, with its time starting anew. */
static void
offer_previous_game (ReveToasts *self, const char *text)
{
  g_clear_handle_id (&self->withdrawal_id, g_source_remove);
  if (!self->offer) {
    self->offer = adw_toast_new ("");
    adw_toast_set_button_label (self->offer, _ ("Go Back"));
    adw_toast_set_action_name (self->offer, "play.previous-game");
    g_signal_connect_object (self->offer, "dismissed", G_CALLBACK (on_offer_dismissed), self,
                             G_CONNECT_SWAPPED);
  }

  set_text (self, self->offer, text, BUTTON_CHARACTERS);
  g_signal_connect_object (adw_toast_get_custom_title (self->offer), "map",
                           G_CALLBACK (on_offer_shown), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->offer));
}

static void
on_game_set_aside (ReveToasts *self)
{
  offer_previous_game (self, _ ("Previous game set aside"));
}

static void
on_game_branched (ReveToasts *self)
{
  offer_previous_game (self, _ ("The later moves are kept as the previous game"));
}

static void
reve_toasts_dispose (GObject *object)
{
  ReveToasts *self = REVE_TOASTS (object);

  g_clear_handle_id (&self->withdrawal_id, g_source_remove);
  g_clear_object (&self->offer);

  G_OBJECT_CLASS (reve_toasts_parent_class)->dispose (object);
}

static void
reve_toasts_class_init (ReveToastsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = reve_toasts_dispose;
}

static void
reve_toasts_init (ReveToasts *self)
{
}

ReveToasts *
reve_toasts_new (AdwToastOverlay *overlay, ReveSession *session)
{
  ReveToasts *self = g_object_new (REVE_TYPE_TOASTS, NULL);
  ReveGame *game = reve_session_get_game (session);

  self->overlay = overlay;
  g_signal_connect_object (session, "notice", G_CALLBACK (show_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "game-set-aside", G_CALLBACK (on_game_set_aside), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "branched", G_CALLBACK (on_game_branched), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "replaced", G_CALLBACK (withdraw_offer), self, G_CONNECT_SWAPPED);
  return self;
}
