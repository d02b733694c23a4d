#include "config.h"

#include "ui/play/reve-scoreboard.h"

#include <glib/gi18n.h>

#include "core/game/reve-stars.h"
#include "model/session/reve-task.h"
#include "ui/common/reve-announce.h"
#include "ui/common/reve-star-row.h"
#include "ui/common/reve-wrap-box.h"
#include "ui/play/reve-clock-label.h"
#include "ui/play/reve-stacks-popover.h"

/* Most proofs come sooner than this, and bounds that flashed up before each would be noise. */
#define PROOF_WAIT_MS 100

struct _ReveScoreboard {
  AdwBin parent_instance;

  GtkWidget *title_row;
  GtkLabel *title;
  GtkWidget *technique_button;
  GtkMenuButton *stacks_button;
  GtkLabel *task;
  GtkLabel *rules;
  GtkWidget *figures;
  GtkLabel *moves;
  GtkWidget *to_go_column;
  GtkLabel *to_go;
  GtkLabel *to_go_caption;
  GtkWidget *fewest_column;
  GtkLabel *fewest;
  GtkLabel *fewest_caption;
  GtkWidget *clock_column;
  ReveClockLabel *clock;
  GtkWidget *stars_column;
  ReveStarRow *stars;
  GtkLabel *stakes;

  ReveSession *session;
  GSettings *settings;
  char *stars_name;
  guint wait_id;
};

G_DEFINE_FINAL_TYPE (ReveScoreboard, reve_scoreboard, ADW_TYPE_BIN)

static void
show_figure (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  if (g_utf8_strlen (text, -1) > 6)
    gtk_widget_add_css_class (GTK_WIDGET (label), "long");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (label), "long");
}

static ReveBounds
get_bounds_at_cursor (ReveScoreboard *self)
{
  return reve_coach_get_bounds (reve_session_get_coach (self->session),
                                reve_game_get_cursor (reve_session_get_game (self->session)));
}

static const char *
caption_fewest (ReveScoreboard *self, ReveBounds fewest)
{
  if (fewest.length != G_MAXUINT64 && !reve_bounds_are_proven (fewest))
    return _ ("Best known");

  /* Translators: the fewest moves that solve a puzzle, as in golf. */
  return reve_game_is_for_stars (reve_session_get_game (self->session)) ? _ ("Par")
                                                                        : _ ("Fewest possible");
}

static void
show_distances (ReveScoreboard *self)
{
  ReveBounds to_go = get_bounds_at_cursor (self);
  ReveBounds fewest = reve_find_fewest (self->session);
  g_autofree char *to_go_text = reve_describe_bounds (to_go);
  g_autofree char *fewest_text = reve_count_to_string (fewest.length);
  gboolean has_to_go = to_go.length != G_MAXUINT64;

  show_figure (self->to_go, has_to_go ? to_go_text : "…");
  gtk_label_set_text (self->to_go_caption, has_to_go && !reve_bounds_are_proven (to_go)
                                             ? _ ("To go, not proven")
                                             : _ ("To go"));
  show_figure (self->fewest, fewest.length != G_MAXUINT64 ? fewest_text : "…");
  gtk_label_set_text (self->fewest_caption, caption_fewest (self, fewest));
}

static void
show_task (ReveScoreboard *self)
{
  g_autofree char *name = reve_task_name (self->session);
  g_autofree char *task = reve_task_describe (self->session);
  ReveRules rules = reve_game_get_puzzle (reve_session_get_game (self->session))->rules;

  gtk_label_set_text (self->title, name);
  gtk_label_set_text (self->task, task);
  gtk_label_set_text (self->rules, reve_task_describe_rules (self->session));
  gtk_widget_set_visible (self->technique_button, reve_session_get_level (self->session) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->stacks_button), reve_rules_are_free (rules));
}

static void
show_stars (ReveScoreboard *self)
{
  int n_stars = reve_task_count_stars (self->session);
  g_autofree char *stakes = reve_task_describe_stars (self->session);
  /* Translators: what a game can still earn. %s is like "three stars in 49, two in 58". */
  g_autofree char *name = g_strdup_printf (
    ngettext ("Up to %d star: %s", "Up to %d stars: %s", n_stars), n_stars, stakes);

  if (g_strcmp0 (name, self->stars_name) == 0)
    return;

  reve_star_row_set_stars (self->stars, n_stars, REVE_MAX_STARS);
  gtk_label_set_text (self->stakes, stakes);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->stars), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  g_free (self->stars_name);
  self->stars_name = g_steal_pointer (&name);
}

static void
on_game_replaced (ReveScoreboard *self)
{
  show_task (self);
  show_distances (self);
}

/* At the start, the moves to go and the fewest possible are one number. Whoever has paid a star to
 * see the first sees it all the same. */
static void
choose_columns (ReveScoreboard *self)
{
  ReveGame *game = reve_session_get_game (self->session);
  gboolean is_for_stars = reve_game_is_for_stars (game);
  gboolean is_presenting = reve_session_is_presenting (self->session);
  gboolean has_to_go = reve_session_shows_coaching (self->session) &&
                       (is_for_stars || reve_game_get_cursor (game) > 0) && !is_presenting;

  gtk_widget_set_visible (self->title_row, !is_presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->task), !is_presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->rules),
                          !is_presenting ||
                            !reve_rules_are_free (reve_game_get_puzzle (game)->rules));
  gtk_widget_set_visible (self->to_go_column, has_to_go);
  gtk_widget_set_visible (self->fewest_column, is_for_stars || (!has_to_go && !is_presenting));
  gtk_widget_set_visible (self->stars_column, is_for_stars && !is_presenting);
  gtk_widget_set_visible (self->clock_column,
                          !is_for_stars && !is_presenting &&
                            g_settings_get_boolean (self->settings, "show-clock"));
}

static void
add_figure (GString *text, GtkWidget *column, const char *caption, const char *figure)
{
  if (gtk_widget_get_visible (column) && !g_str_equal (figure, "…"))
    g_string_append_printf (text, "%s%s: %s", text->len > 0 ? ". " : "", caption, figure);
}

char *
reve_scoreboard_describe_figures (ReveScoreboard *self, gboolean is_brief)
{
  GString *text = g_string_new (NULL);
  g_autofree char *time =
    reve_describe_time (reve_clock_read_ms (reve_session_get_clock (self->session)));

  if (!is_brief || reve_game_get_cursor (reve_session_get_game (self->session)) > 0)
    add_figure (text, self->figures, _ ("Moves"), gtk_label_get_text (self->moves));
  add_figure (text, self->fewest_column, gtk_label_get_text (self->fewest_caption),
              gtk_label_get_text (self->fewest));
  add_figure (text, self->to_go_column, gtk_label_get_text (self->to_go_caption),
              gtk_label_get_text (self->to_go));
  if (!is_brief)
    add_figure (text, self->clock_column, _ ("Time"), time);
  if (gtk_widget_get_visible (self->stars_column))
    reve_append_sentence (text, self->stars_name);

  return g_string_free (text, FALSE);
}

/* Only with the focus, and not for every tick of the clock. */
static void
name_figures (ReveScoreboard *self)
{
  g_autofree char *name =
    gtk_widget_get_state_flags (self->figures) & GTK_STATE_FLAG_FOCUSED && self->session
      ? reve_scoreboard_describe_figures (self, FALSE)
      : g_strdup (_ ("Score"));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->figures), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

static void
create_stacks_popover (GtkMenuButton *button, gpointer data)
{
  gtk_menu_button_set_popover (
    button, reve_stacks_popover_new (reve_session_get_game (REVE_SCOREBOARD (data)->session)));
}

static void
on_wait_over (gpointer data)
{
  REVE_SCOREBOARD (data)->wait_id = 0;
  show_distances (data);
}

static void
refresh (ReveScoreboard *self)
{
  g_autofree char *moves =
    reve_count_to_string (reve_game_get_cursor (reve_session_get_game (self->session)));

  show_figure (self->moves, moves);
  choose_columns (self);
  if (gtk_widget_get_visible (self->stars_column))
    show_stars (self);

  if (reve_bounds_are_proven (get_bounds_at_cursor (self)) ||
      !reve_coach_is_working (reve_session_get_coach (self->session))) {
    g_clear_handle_id (&self->wait_id, g_source_remove);
    show_distances (self);
  } else if (self->wait_id == 0) {
    self->wait_id = g_timeout_add_once (PROOF_WAIT_MS, on_wait_over, self);
  }
  if (gtk_widget_is_focus (self->figures))
    name_figures (self);
}

static void
reve_scoreboard_dispose (GObject *object)
{
  ReveScoreboard *self = REVE_SCOREBOARD (object);

  g_clear_handle_id (&self->wait_id, g_source_remove);
  g_clear_pointer (&self->stars_name, g_free);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (reve_scoreboard_parent_class)->dispose (object);
}

static void
reve_scoreboard_class_init (ReveScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_scoreboard_dispose;

  g_type_ensure (REVE_TYPE_CLOCK_LABEL);
  g_type_ensure (REVE_TYPE_STAR_ROW);
  g_type_ensure (REVE_TYPE_WRAP_BOX);
  gtk_widget_class_set_css_name (widget_class, "scoreboard");
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/play/reve-scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, title_row);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, title);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, technique_button);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, stacks_button);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, task);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, rules);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, figures);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, moves);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, fewest_column);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, to_go_column);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, to_go);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, to_go_caption);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, fewest);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, fewest_caption);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, clock_column);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, clock);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, stars_column);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, stars);
  gtk_widget_class_bind_template_child (widget_class, ReveScoreboard, stakes);
  gtk_widget_class_bind_template_callback (widget_class, name_figures);
}

static void
reve_scoreboard_init (ReveScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->stacks_button, create_stacks_popover, self, NULL);
  name_figures (self);
}

void
reve_scoreboard_connect (ReveScoreboard *self, ReveSession *session, GSettings *settings)
{
  self->session = g_object_ref (session);
  self->settings = g_object_ref (settings);
  reve_clock_label_set_clock (self->clock, reve_session_get_clock (session));
  g_signal_connect_object (session, "notify::naming", G_CALLBACK (show_task), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::show-clock", G_CALLBACK (choose_columns), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (reve_session_get_game (session), "replaced",
                           G_CALLBACK (on_game_replaced), self, G_CONNECT_SWAPPED);
  on_game_replaced (self);
  refresh (self);
}
