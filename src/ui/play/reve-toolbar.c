#include "config.h"

#include "ui/play/reve-toolbar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/puzzle/reve-words.h"
#include "model/session/reve-task.h"
#include "ui/compat/reve-speech.h"

struct _ReveToolbar {
  GtkBox parent_instance;

  GtkWidget *hint_button;
  GtkWidget *price;
  GtkWidget *restart_button;
  GtkWidget *solve_button;
  GtkWidget *transport;
  GtkButton *play_button;
  GtkWidget *scrubber;
  GtkAdjustment *place;
  GtkMenuButton *speed_button;

  ReveGame *game;
  gboolean stacked;
};

enum {
  PROP_STACKED = 1
};

G_DEFINE_FINAL_TYPE (ReveToolbar, reve_toolbar, GTK_TYPE_BOX)

static const double speeds[] = { REVE_MIN_SPEED, 1, 2, 4, 10, 30, 100, 1000, REVE_MAX_SPEED };

static char *
describe_speed (double speed)
{
  guint n_moves = lround (speed);
  g_autofree char *count = reve_count_to_string (n_moves);

  if (speed < 1)
    return g_strdup (_ ("1 move in 2 seconds"));

  return g_strdup_printf (ngettext ("%s move a second", "%s moves a second", n_moves), count);
}

static void
create_speed_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  if (gtk_menu_button_get_menu_model (button))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++) {
    g_autofree char *label = describe_speed (speeds[i]);
    g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

    g_menu_item_set_action_and_target (item, "win.speed", "d", speeds[i]);
    g_menu_append_item (menu, item);
  }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_playback (ReveToolbar *self, GParamSpec *pspec, RevePlayback *playback)
{
  gboolean playing = reve_playback_get_playing (playback);
  const char *name = playing ? C_ ("timeline", "Pause") : C_ ("timeline", "Play");
  double speed = reve_playback_get_speed (playback);
  g_autofree char *factor = g_strdup_printf ("%g×", speed);
  g_autofree char *description = describe_speed (speed);

  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  reve_speech_set_tooltip (GTK_WIDGET (self->play_button), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  gtk_menu_button_set_label (self->speed_button, factor);

  /* The focus goes to the button inside it. */
  reve_speech_set_description (gtk_widget_get_first_child (GTK_WIDGET (self->speed_button)),
                               description);
}

static void
show_place (ReveToolbar *self)
{
  guint length = reve_game_get_length (self->game);

  g_signal_handlers_block_matched (self->place, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  gtk_adjustment_configure (self->place, reve_game_get_cursor (self->game), 0, MAX (length, 1), 1,
                            MAX (length / 10, 1), 0);
  g_signal_handlers_unblock_matched (self->place, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  gtk_widget_set_sensitive (self->scrubber, length > 0);
}

static void
place_restart (ReveToolbar *self)
{
  gtk_widget_set_hexpand (self->restart_button,
                          !self->stacked && !gtk_widget_get_visible (self->transport));
}

/* A game for stars has no use for playback until it is won, or has a plan. */
static void
choose_tools (ReveToolbar *self, ReveSession *session)
{
  const ReveGameState *state = reve_game_get_state (self->game);
  gboolean is_for_stars = reve_game_is_for_stars (self->game);
  gboolean would_move = reve_hint_get_move (reve_session_get_hint (session)) != NULL;
  gboolean has_price = reve_task_would_lose_stars (session, would_move ? 1 : 2);
  const char *tooltip = has_price && would_move ? _ ("Makes this move, which leaves one star")
                        : has_price ? _ ("Help leaves this puzzle two stars at most, for today")
                        : is_for_stars && !state->won
                          ? _ ("Each press tells more, and the fourth makes the move")
                          : _ ("Show the next move; press again to make it");

  gtk_widget_set_visible (self->price, has_price);
  gtk_widget_set_visible (self->solve_button, !is_for_stars);
  gtk_widget_set_visible (self->transport, !is_for_stars || state->won || state->auto_solved);
  place_restart (self);
  reve_speech_set_tooltip (self->hint_button, tooltip);
  reve_speech_set_description (self->hint_button, tooltip);
}

static void
on_scrubbed (ReveToolbar *self)
{
  reve_game_seek (self->game, llround (gtk_adjustment_get_value (self->place)));
}

/* Time runs the way that the pegs are numbered, in any language. */
static void
run_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    run_left_to_right (child);
}

static void
reve_toolbar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, REVE_TOOLBAR (object)->stacked);
}

static void
reve_toolbar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ReveToolbar *self = REVE_TOOLBAR (object);

  self->stacked = g_value_get_boolean (value);
  if (self->transport)
    place_restart (self);
  gtk_orientable_set_orientation (
    GTK_ORIENTABLE (self), self->stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void
reve_toolbar_dispose (GObject *object)
{
  g_clear_object (&REVE_TOOLBAR (object)->game);

  G_OBJECT_CLASS (reve_toolbar_parent_class)->dispose (object);
}

static void
reve_toolbar_class_init (ReveToolbarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = reve_toolbar_get_property;
  object_class->set_property = reve_toolbar_set_property;
  object_class->dispose = reve_toolbar_dispose;

  g_object_class_install_property (
    object_class, PROP_STACKED,
    g_param_spec_boolean ("stacked", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "playtoolbar");
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/play/reve-toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveToolbar, hint_button);
  gtk_widget_class_bind_template_child (widget_class, ReveToolbar, price);
  gtk_widget_class_bind_template_child (widget_class, ReveToolbar, restart_button);
  gtk_widget_class_bind_template_child (widget_class, ReveToolbar, solve_button);
  gtk_widget_class_bind_template_child (widget_class, ReveToolbar, transport);
  gtk_widget_class_bind_template_child (widget_class, ReveToolbar, play_button);
  gtk_widget_class_bind_template_child (widget_class, ReveToolbar, scrubber);
  gtk_widget_class_bind_template_child (widget_class, ReveToolbar, place);
  gtk_widget_class_bind_template_child (widget_class, ReveToolbar, speed_button);
}

static void
reve_toolbar_init (ReveToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->speed_button, create_speed_menu, NULL, NULL);
  run_left_to_right (self->transport);
}

void
reve_toolbar_connect (ReveToolbar *self, ReveSession *session)
{
  RevePlayback *playback = reve_session_get_playback (session);

  self->game = g_object_ref (reve_session_get_game (session));
  g_signal_connect_object (self->game, "changed", G_CALLBACK (show_place), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->place, "value-changed", G_CALLBACK (on_scrubbed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "notify", G_CALLBACK (show_playback), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (choose_tools), self, G_CONNECT_SWAPPED);
  choose_tools (self, session);
  show_place (self);
  show_playback (self, NULL, playback);
}
