#include "config.h"

#include "ui/play/reve-win-panel.h"

#include <glib/gi18n.h>

#include "core/game/reve-stars.h"
#include "core/generate/reve-origin-words.h"
#include "model/session/reve-outcome.h"
#include "ui/common/reve-announce.h"
#include "ui/common/reve-star-row.h"
#include "ui/common/reve-wrap-box.h"

struct _ReveWinPanel {
  GtkBox parent_instance;

  ReveStarRow *stars;
  GtkLabel *heading;
  GtkLabel *detail;
  GtkWidget *choices;
  GtkWidget *detour_button;
  GtkButton *retry_button;
  GtkWidget *copy_button;
  GtkWidget *taller_button;
  GtkWidget *next_button;

  ReveOutcome outcome;
  ReveOrigin origin;
};

G_DEFINE_FINAL_TYPE (ReveWinPanel, reve_win_panel, GTK_TYPE_BOX)

static void
copy_result (ReveWinPanel *self, GtkButton *button)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "files.copy-result", NULL);
  /* A screen reader speaks the new label. */
  gtk_button_set_label (button, _ ("Copied"));
}

static void
reset_copy_button (GtkButton *button)
{
  gtk_button_set_label (button, _ ("Copy Result"));
}

static void
reve_win_panel_class_init (ReveWinPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (REVE_TYPE_STAR_ROW);
  g_type_ensure (REVE_TYPE_WRAP_BOX);
  gtk_widget_class_set_css_name (widget_class, "winpanel");
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/play/reve-win-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveWinPanel, stars);
  gtk_widget_class_bind_template_child (widget_class, ReveWinPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, ReveWinPanel, detail);
  gtk_widget_class_bind_template_child (widget_class, ReveWinPanel, choices);
  gtk_widget_class_bind_template_child (widget_class, ReveWinPanel, detour_button);
  gtk_widget_class_bind_template_child (widget_class, ReveWinPanel, retry_button);
  gtk_widget_class_bind_template_child (widget_class, ReveWinPanel, copy_button);
  gtk_widget_class_bind_template_child (widget_class, ReveWinPanel, taller_button);
  gtk_widget_class_bind_template_child (widget_class, ReveWinPanel, next_button);
  gtk_widget_class_bind_template_callback (widget_class, copy_result);
  gtk_widget_class_bind_template_callback (widget_class, reset_copy_button);
}

static void
reve_win_panel_init (ReveWinPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
reve_win_panel_new (void)
{
  return g_object_new (REVE_TYPE_WIN_PANEL, NULL);
}

static gboolean
is_full_stack (const RevePuzzle *puzzle)
{
  RevePuzzle classic = reve_puzzle_classic (puzzle->start.n_pegs, puzzle->start.n_disks);

  return reve_position_equal (&puzzle->start, &classic.start) &&
         reve_position_equal (&puzzle->goal, &classic.goal);
}

static void
choose_buttons (ReveWinPanel *self, ReveSession *session)
{
  ReveGame *game = reve_session_get_game (session);
  const ReveOutcome *outcome = &self->outcome;
  const ReveLevel *level = reve_session_get_level (session);
  gboolean is_last = level && !reve_level_get_next (level);
  gboolean is_for_stars = reve_game_is_for_stars (game);
  gboolean can_do_better =
    is_for_stars ? outcome->n_stars < REVE_MAX_STARS
                 : outcome->kind != REVE_OUTCOME_SHOWN && outcome->n_moves > outcome->fewest.length;
  gboolean grows = !is_for_stars && is_full_stack (reve_game_get_puzzle (game)) &&
                   reve_session_can_add_disk (session);

  gtk_widget_set_visible (self->detour_button, outcome->has_detour);
  gtk_widget_set_visible (GTK_WIDGET (self->retry_button), can_do_better);
  gtk_button_set_label (self->retry_button,
                        is_for_stars && outcome->n_moves > outcome->fewest.length
                          ? _ ("Try for Par")
                          : _ ("Try Again"));
  gtk_widget_set_visible (self->copy_button,
                          self->origin.kind == REVE_ORIGIN_DAILY && outcome->n_stars > 0);
  gtk_widget_set_visible (self->taller_button, grows);
  gtk_widget_set_visible (self->next_button, !grows);
  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        is_last ? _ ("Today’s Puzzle") : _ ("Next Puzzle"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next_button),
                                  is_last ? "play.daily" : "play.next-puzzle");
}

static char *
describe_outcome (ReveWinPanel *self)
{
  GString *speech = g_string_new (gtk_label_get_text (self->heading));
  g_autofree char *stars =
    self->outcome.n_stars != REVE_NO_STARS ? reve_describe_stars (self->outcome.n_stars) : NULL;

  reve_append_sentence (speech, stars);
  reve_append_sentence (speech, gtk_label_get_text (self->detail));
  return g_string_free (speech, FALSE);
}

void
reve_win_panel_show_outcome (ReveWinPanel *self, ReveSession *session)
{
  self->outcome = reve_outcome_of (session);
  self->origin = reve_game_get_state (reve_session_get_game (session))->origin;

  g_autofree char *heading = reve_outcome_to_heading (&self->outcome);
  g_autofree char *detail = reve_outcome_describe (&self->outcome, session);

  gtk_widget_set_visible (GTK_WIDGET (self->stars), self->outcome.n_stars != REVE_NO_STARS);
  reve_star_row_set_stars (self->stars, MAX (self->outcome.n_stars, 0), REVE_MAX_STARS);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->detail, detail);
  if (self->outcome.kind == REVE_OUTCOME_PERFECT)
    gtk_widget_add_css_class (GTK_WIDGET (self->heading), "success");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->heading), "success");
  choose_buttons (self, session);

  /* Once the focus is inside, a new name would be spoken. */
  if (!gtk_widget_get_focus_child (self->choices)) {
    g_autofree char *name = describe_outcome (self);

    gtk_accessible_update_property (GTK_ACCESSIBLE (self->choices), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    name, -1);
  }
}

/* The outcome is the name of the row of buttons, and so is heard first when the focus enters it.
 * That is a toolbar, since Orca passes over the groups of newer versions of GTK. */
void
reve_win_panel_announce (ReveWinPanel *self, const char *more, gboolean may_focus)
{
  g_autofree char *outcome = describe_outcome (self);
  gboolean takes_focus = may_focus && self->outcome.n_stars != REVE_NO_STARS &&
                         self->outcome.kind != REVE_OUTCOME_SHOWN &&
                         gtk_widget_grab_focus (self->next_button);

  if (more)
    reve_announce (GTK_WIDGET (self), more);
  reve_announce_release (GTK_WIDGET (self), takes_focus ? NULL : outcome);
}
