#include "config.h"

#include "ui/new-game/reve-new-game-dialog.h"

#include <glib/gi18n.h>

#include "core/generate/reve-scramble.h"
#include "core/puzzle/reve-words.h"
#include "model/new-game/reve-draft.h"
#include "ui/board/reve-position-view.h"
#include "ui/compat/reve-toolbar-view.h"
#include "ui/new-game/reve-strict-spin.h"

struct _ReveNewGameDialog {
  ReveDialog parent_instance;

  GtkWidget *start_button;
  RevePositionView *preview;
  GtkLabel *summary;
  GtkBox *peg_buttons;
  AdwActionRow *disks_row;
  GtkSpinButton *disks;
  AdwComboRow *rules;
  AdwComboRow *kind;
  GtkWidget *more_row;
  GtkWidget *distance_row;
  GtkCheckButton *is_exact;
  GtkSpinButton *distance;
  GtkSpinButton *seed;

  ReveSession *session;
  GSettings *settings;
  ReveDraft *draft;
  ReveChoice choice;
  char *refusal; /* of a number that was typed */
  gboolean is_choosing;
  gboolean starts_when_ready;
};

enum {
  PROP_PEGS = 1
};

G_DEFINE_FINAL_TYPE (ReveNewGameDialog, reve_new_game_dialog, REVE_TYPE_DIALOG)

static char *
describe_fewest (ReveBounds bounds)
{
  g_autofree char *moves = reve_describe_length (bounds.length);

  if (bounds.length == G_MAXUINT64)
    return g_strdup ("…");

  /* Translators: %s is a length, such as "33 moves". */
  return g_strdup_printf (
    reve_bounds_are_proven (bounds) ? _ ("Fewest possible: %s") : _ ("Best known: %s"), moves);
}

static void
show_draft (ReveNewGameDialog *self)
{
  const RevePuzzle *puzzle = reve_draft_get_puzzle (self->draft);
  const char *error = self->refusal ? self->refusal : reve_draft_get_error (self->draft);
  g_autofree char *fewest = describe_fewest (reve_draft_get_bounds (self->draft));

  gtk_label_set_text (self->summary, error ? error : fewest);
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary),
                              (const char *[]){ "heading", error ? "error" : "numeric", NULL });
  gtk_widget_set_sensitive (self->start_button, !error);
  if (!puzzle || error)
    return;

  reve_position_view_set_puzzle (self->preview, puzzle);

  if (self->starts_when_ready) {
    self->starts_when_ready = FALSE;
    reve_choice_remember (&self->choice, self->settings);
    reve_session_open (self->session, reve_draft_make_game (self->draft));
    reve_dialog_close (REVE_DIALOG (self));
  }
}

/* The refusal has a place for the largest number that would do. */
static guint64
read_number (ReveNewGameDialog *self, GtkSpinButton *spin, guint64 maximum, const char *refusal)
{
  g_autofree char *limit = reve_count_to_string (maximum);
  g_autoptr (GString) text = g_string_new (refusal);
  guint64 number = 1;

  reve_strict_spin_set_maximum (spin, maximum);
  if (!reve_strict_spin_read (spin, &number) && !self->refusal) {
    g_string_replace (text, "%s", limit, 1);
    self->refusal = g_strdup (text->str);
  }

  return number;
}

static const char *
describe_limit (const ReveChoice *choice)
{
  if (choice->n_disks < reve_game_max_disks (choice->n_pegs, choice->rules) ||
      choice->n_disks == REVE_MAX_DISKS)
    return "";

  return choice->n_pegs == REVE_MIN_PEGS
           ? _ ("The most whose solution fits the timeline")
           : _ ("The most for which every hint is proven under these rules");
}

static void
read_choice (ReveNewGameDialog *self)
{
  ReveChoice *choice = &self->choice;

  g_clear_pointer (&self->refusal, g_free);
  choice->rules = (ReveRules){ adw_combo_row_get_selected (self->rules) };
  choice->kind = adw_combo_row_get_selected (self->kind);
  choice->n_disks =
    (int) read_number (self, self->disks, reve_game_max_disks (choice->n_pegs, choice->rules),
                       _ ("The number of disks must be from 1 to %s"));

  if (choice->kind == REVE_START_SCRAMBLE && gtk_check_button_get_active (self->is_exact)) {
    choice->kind = REVE_START_AT_DISTANCE;
    choice->distance = read_number (self, self->distance, reve_choice_get_max_distance (choice),
                                    _ ("The number of moves must be from 1 to %s"));
  }

  if (choice->kind != REVE_START_FULL_STACK)
    choice->seed = read_number (self, self->seed, G_MAXUINT32, _ ("The seed must be from 1 to %s"));
}

static void
choose (ReveNewGameDialog *self)
{
  /* A new limit may change a number, which would bring us back here. */
  if (!self->draft || self->is_choosing)
    return;

  self->is_choosing = TRUE;
  read_choice (self);
  self->is_choosing = FALSE;

  adw_action_row_set_subtitle (self->disks_row, describe_limit (&self->choice));
  gtk_widget_set_visible (self->more_row, self->choice.kind != REVE_START_FULL_STACK);
  gtk_widget_set_visible (self->distance_row, self->choice.kind != REVE_START_RANDOM_PAIR);

  self->starts_when_ready = FALSE;
  if (self->refusal)
    show_draft (self);
  else
    reve_draft_choose (self->draft, self->choice);
}

static void
start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ReveNewGameDialog *self = REVE_NEW_GAME_DIALOG (widget);

  self->starts_when_ready = TRUE;
  show_draft (self);
}

static void
shuffle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_spin_button_set_value (REVE_NEW_GAME_DIALOG (widget)->seed, reve_scramble_new_seed ());
}

static void
add_peg_button (ReveNewGameDialog *self, int n_pegs)
{
  g_autofree char *label = g_strdup_printf ("%d", n_pegs);
  g_autofree char *name = g_strdup_printf (ngettext ("%d peg", "%d pegs", n_pegs), n_pegs);
  GtkWidget *button = gtk_toggle_button_new ();

  gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (label));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", n_pegs);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "dialog.pegs");
  gtk_box_append (self->peg_buttons, button);
}

/* In the order of ReveRulesKind. A list of moves is for the editor. */
static void
list_rules (ReveNewGameDialog *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (ReveRulesKind kind = 0; kind < REVE_RULES_KIND_LIST; kind++)
    gtk_string_list_append (names, reve_name_rules ((ReveRules){ kind }));
  adw_combo_row_set_model (self->rules, G_LIST_MODEL (names));
}

static void
show_choice (ReveNewGameDialog *self, ReveChoice choice)
{
  gboolean is_exact = choice.kind == REVE_START_AT_DISTANCE;

  g_object_set (self, "pegs", choice.n_pegs, NULL);
  gtk_spin_button_set_value (self->disks, choice.n_disks);
  adw_combo_row_set_selected (self->rules, choice.rules.kind);
  adw_combo_row_set_selected (self->kind, is_exact ? REVE_START_SCRAMBLE : choice.kind);
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (self->more_row), is_exact);
  gtk_check_button_set_active (self->is_exact, is_exact);
  gtk_spin_button_set_value (self->distance, (double) choice.distance);
  gtk_spin_button_set_value (self->seed, choice.seed);
}

static void
reve_new_game_dialog_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, REVE_NEW_GAME_DIALOG (object)->choice.n_pegs);
}

static void
reve_new_game_dialog_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  REVE_NEW_GAME_DIALOG (object)->choice.n_pegs = g_value_get_int (value);
  choose (REVE_NEW_GAME_DIALOG (object));
}

static void
reve_new_game_dialog_dispose (GObject *object)
{
  ReveNewGameDialog *self = REVE_NEW_GAME_DIALOG (object);

  g_clear_object (&self->draft);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->refusal, g_free);

  G_OBJECT_CLASS (reve_new_game_dialog_parent_class)->dispose (object);
}

static void
reve_new_game_dialog_class_init (ReveNewGameDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = reve_new_game_dialog_get_property;
  object_class->set_property = reve_new_game_dialog_set_property;
  object_class->dispose = reve_new_game_dialog_dispose;

  g_object_class_install_property (object_class, PROP_PEGS,
                                   g_param_spec_int ("pegs", NULL, NULL, REVE_MIN_PEGS,
                                                     REVE_MAX_PEGS, REVE_USUAL_PEGS,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_property_action (widget_class, "dialog.pegs", "pegs");
  gtk_widget_class_install_action (widget_class, "dialog.start", NULL, start);
  gtk_widget_class_install_action (widget_class, "dialog.shuffle", NULL, shuffle);

  g_type_ensure (REVE_TYPE_POSITION_VIEW);
  g_type_ensure (REVE_TYPE_TOOLBAR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/reve/new-game/reve-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveNewGameDialog, start_button);
  gtk_widget_class_bind_template_child (widget_class, ReveNewGameDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, ReveNewGameDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, ReveNewGameDialog, peg_buttons);
  gtk_widget_class_bind_template_child (widget_class, ReveNewGameDialog, disks_row);
  gtk_widget_class_bind_template_child (widget_class, ReveNewGameDialog, disks);
  gtk_widget_class_bind_template_child (widget_class, ReveNewGameDialog, rules);
  gtk_widget_class_bind_template_child (widget_class, ReveNewGameDialog, kind);
  gtk_widget_class_bind_template_child (widget_class, ReveNewGameDialog, more_row);
  gtk_widget_class_bind_template_child (widget_class, ReveNewGameDialog, distance_row);
  gtk_widget_class_bind_template_child (widget_class, ReveNewGameDialog, is_exact);
  gtk_widget_class_bind_template_child (widget_class, ReveNewGameDialog, distance);
  gtk_widget_class_bind_template_child (widget_class, ReveNewGameDialog, seed);
  gtk_widget_class_bind_template_callback (widget_class, choose);
}

static void
reve_new_game_dialog_init (ReveNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int n_pegs = REVE_MIN_PEGS; n_pegs <= REVE_MAX_PEGS; n_pegs++)
    add_peg_button (self, n_pegs);
  list_rules (self);
  reve_strict_spin_set_up (self->disks);
  reve_strict_spin_set_up (self->distance);
  reve_strict_spin_set_up (self->seed);
}

ReveDialog *
reve_new_game_dialog_new (ReveSession *session, GSettings *settings)
{
  ReveNewGameDialog *self = g_object_new (REVE_TYPE_NEW_GAME_DIALOG, NULL);

  show_choice (self, reve_choice_recall (settings));
  g_settings_bind (settings, "look", self->preview, "look", G_SETTINGS_BIND_GET);

  self->session = g_object_ref (session);
  self->settings = g_object_ref (settings);
  self->draft = reve_draft_new ();
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (show_draft), self,
                           G_CONNECT_SWAPPED);
  choose (self);

  /* So that typing replaces the number, which was set after it took the focus. */
  gtk_editable_select_region (GTK_EDITABLE (self->disks), 0, -1);
  return REVE_DIALOG (self);
}
