#include "config.h"

#include "ui/phases/reve-phase-tree.h"

#include <glib/gi18n.h>

#include "ui/phases/reve-phase-follower.h"
#include "ui/phases/reve-phase-item.h"
#include "ui/phases/reve-phase-row.h"
#include "ui/phases/reve-step-bar.h"

struct _RevePhaseTree {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkBox *content;
  GtkWidget *list;
  GtkNoSelection *selection;

  RevePhaseFollower follower;
  GSignalGroup *phases_signals;
  ReveRecursion *shown;    /* the tree that the model is made of, and owns */
  GtkTreeListModel *model; /* NULL until there has been one */
  GPtrArray *rows;         /* the widgets that are bound to its items */
  RevePhase current;       /* of no length if there is none */
  gboolean folding;
  RevePegNaming naming;
};

G_DEFINE_FINAL_TYPE (RevePhaseTree, reve_phase_tree, ADW_TYPE_BIN)

enum {
  PROP_PHASES = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static GListModel *
list_children (gpointer item, gpointer recursion)
{
  const RevePhase *phase = reve_phase_item_get_phase (item);
  RevePhase children[REVE_N_STAGES];

  if (reve_phase_is_move (phase))
    return NULL;

  reve_recursion_divide (recursion, phase, children);
  return reve_phase_item_list_new (children, REVE_N_STAGES);
}

static const RevePhase *
get_current (RevePhaseTree *self)
{
  return self->current.length > 0 ? &self->current : NULL;
}

/* The last row along a path, which is not empty, that is in view. */
static GtkTreeListRow *
find_deepest_row (RevePhaseTree *self, const RevePhasePath *path)
{
  GtkTreeListRow *row = gtk_tree_list_model_get_child_row (self->model, 0);

  for (int depth = 1; depth < path->length && gtk_tree_list_row_get_expanded (row); depth++) {
    g_autoptr (GtkTreeListRow) parent = row;

    row = gtk_tree_list_row_get_child_row (parent, path->phases[depth].stage);
  }

  return row;
}

static void
mark_current (RevePhaseTree *self, gboolean scroll)
{
  const RevePhasePath *path = reve_phases_get_path (self->follower.phases);
  g_autoptr (GtkTreeListRow) row = path->length > 0 ? find_deepest_row (self, path) : NULL;
  RevePhase before = self->current;
  GtkWidget *widget = GTK_WIDGET (self);

  self->current = row ? path->phases[gtk_tree_list_row_get_depth (row)] : (RevePhase){ 0 };
  if (row != NULL)
    reve_phases_set_depth (self->follower.phases, self->current.depth);
  if (row != NULL && scroll &&
      (before.first != self->current.first || before.length != self->current.length))
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u",
                                gtk_tree_list_row_get_position (row));

  for (guint i = 0; i < self->rows->len; i++)
    reve_phase_row_follow (self->rows->pdata[i], get_current (self));

  gtk_widget_action_set_enabled (widget, "steps.over", row != NULL);
  gtk_widget_action_set_enabled (widget, "steps.into", row != NULL);
  gtk_widget_action_set_enabled (widget, "steps.out", self->current.depth > 0);
}

static gboolean
shows_the_plan (RevePhaseTree *self)
{
  RevePhases *phases = self->follower.phases;
  const ReveRecursion *recursion = phases ? reve_phases_get_recursion (phases) : NULL;

  return recursion != NULL && self->model != NULL && reve_recursion_equal (recursion, self->shown);
}

static void
on_folded (RevePhaseTree *self)
{
  if (!self->folding && shows_the_plan (self))
    mark_current (self, FALSE);
}

static void
show_recursion (RevePhaseTree *self, const ReveRecursion *recursion)
{
  RevePhase root = reve_recursion_get_root (recursion);
  g_autoptr (GtkTreeListRow) root_row = NULL;

  g_clear_object (&self->model);
  self->shown = reve_recursion_copy (recursion);
  self->current = (RevePhase){ 0 };
  self->model =
    gtk_tree_list_model_new (reve_phase_item_list_new (&root, 1), FALSE, FALSE, list_children,
                             self->shown, (GDestroyNotify) reve_recursion_free);

  root_row = gtk_tree_list_model_get_child_row (self->model, 0);
  gtk_tree_list_row_set_expanded (root_row, TRUE);
  gtk_no_selection_set_model (self->selection, G_LIST_MODEL (self->model));
  g_signal_connect_object (self->model, "items-changed", G_CALLBACK (on_folded), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* Returns whether there is a plan. */
static gboolean
show_plan (RevePhaseTree *self)
{
  RevePhases *phases = self->follower.phases;
  gboolean available = phases != NULL && reve_phases_get_recursion (phases) != NULL;

  if (available && !shows_the_plan (self))
    show_recursion (self, reve_phases_get_recursion (phases));

  gtk_stack_set_visible_child_name (self->stack, available ? "tree" : "empty");
  return available;
}

static void
refresh (GtkWidget *widget)
{
  RevePhaseTree *self = REVE_PHASE_TREE (widget);

  if (show_plan (self))
    mark_current (self, TRUE);
}

/* Unfolds the phases around the one stepped to, and folds that one. */
static void
on_stepped (RevePhaseTree *self)
{
  const RevePhasePath *path = reve_phases_get_path (self->follower.phases);
  const RevePhase *current = reve_phases_get_current (self->follower.phases);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !show_plan (self))
    return;

  g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_child_row (self->model, 0);

  self->folding = TRUE;
  for (int depth = 0; current != NULL && depth < current->depth; depth++) {
    g_autoptr (GtkTreeListRow) parent = row;

    gtk_tree_list_row_set_expanded (parent, TRUE);
    row = gtk_tree_list_row_get_child_row (parent, path->phases[depth + 1].stage);
  }
  if (current != NULL)
    gtk_tree_list_row_set_expanded (row, FALSE);
  self->folding = FALSE;

  mark_current (self, TRUE);
}

static void
on_activated (RevePhaseTree *self, guint position)
{
  g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_row (self->model, position);
  g_autoptr (RevePhaseItem) item = gtk_tree_list_row_get_item (row);

  if (shows_the_plan (self))
    reve_phases_seek (self->follower.phases, reve_phase_item_get_phase (item));
}

static void
set_up_row (RevePhaseTree *self, GtkListItem *list_item)
{
  gtk_list_item_set_child (list_item, g_object_new (REVE_TYPE_PHASE_ROW, NULL));
}

static void
bind_row (RevePhaseTree *self, GtkListItem *list_item)
{
  RevePhaseRow *row = REVE_PHASE_ROW (gtk_list_item_get_child (list_item));

  reve_phase_row_set_list_row (row, gtk_list_item_get_item (list_item), self->naming);
  reve_phase_row_follow (row, get_current (self));
  g_ptr_array_add (self->rows, row);
}

static void
unbind_row (RevePhaseTree *self, GtkListItem *list_item)
{
  RevePhaseRow *row = REVE_PHASE_ROW (gtk_list_item_get_child (list_item));

  reve_phase_row_set_list_row (row, NULL, self->naming);
  g_ptr_array_remove_fast (self->rows, row);
}

/* The arrow that points into the text unfolds, as in any tree. */
static gboolean
on_key_pressed (RevePhaseTree *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkWidget *list_item = gtk_widget_get_focus_child (self->list);
  GtkWidget *row = list_item ? gtk_widget_get_first_child (list_item) : NULL;
  gboolean right = keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right;
  gboolean left = keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left;

  if (row == NULL || left == right || (modifiers & gtk_accelerator_get_default_mod_mask ()))
    return GDK_EVENT_PROPAGATE;

  gtk_tree_list_row_set_expanded (reve_phase_row_get_list_row (REVE_PHASE_ROW (row)),
                                  gtk_widget_get_direction (row) == GTK_TEXT_DIR_RTL ? left
                                                                                     : right);
  return GDK_EVENT_STOP;
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RevePhases *phases = REVE_PHASE_TREE (widget)->follower.phases;

  if (phases != NULL)
    reve_phases_step (phases, reve_step_from_action (action));
}

static void
reve_phase_tree_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PHASES)
    g_value_set_object (value, REVE_PHASE_TREE (object)->follower.phases);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
reve_phase_tree_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RevePhaseTree *self = REVE_PHASE_TREE (object);

  if (id != PROP_PHASES) {
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  } else if (reve_phase_follower_set_phases (&self->follower, g_value_get_object (value))) {
    g_signal_group_set_target (self->phases_signals, self->follower.phases);
    g_object_notify_by_pspec (object, pspec);
  }
}

static void
reve_phase_tree_dispose (GObject *object)
{
  RevePhaseTree *self = REVE_PHASE_TREE (object);

  g_clear_object (&self->phases_signals);
  reve_phase_follower_set_phases (&self->follower, NULL);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (reve_phase_tree_parent_class)->dispose (object);
}

static void
reve_phase_tree_finalize (GObject *object)
{
  g_ptr_array_unref (REVE_PHASE_TREE (object)->rows);

  G_OBJECT_CLASS (reve_phase_tree_parent_class)->finalize (object);
}

static void
reve_phase_tree_class_init (RevePhaseTreeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = reve_phase_tree_get_property;
  object_class->set_property = reve_phase_tree_set_property;
  object_class->dispose = reve_phase_tree_dispose;
  object_class->finalize = reve_phase_tree_finalize;

  properties[PROP_PHASES] =
    g_param_spec_object ("phases", NULL, NULL, REVE_TYPE_PHASES,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "steps.over", NULL, step);
  gtk_widget_class_install_action (widget_class, "steps.into", NULL, step);
  gtk_widget_class_install_action (widget_class, "steps.out", NULL, step);

  gtk_widget_class_set_template_from_resource (widget_class, "/reve/phases/reve-phase-tree.ui");
  gtk_widget_class_bind_template_child (widget_class, RevePhaseTree, stack);
  gtk_widget_class_bind_template_child (widget_class, RevePhaseTree, content);
  gtk_widget_class_bind_template_child (widget_class, RevePhaseTree, list);
  gtk_widget_class_bind_template_child (widget_class, RevePhaseTree, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static void
reve_phase_tree_init (RevePhaseTree *self)
{
  self->rows = g_ptr_array_new ();
  self->phases_signals = g_signal_group_new (REVE_TYPE_PHASES);
  g_signal_group_connect_swapped (self->phases_signals, "stepped", G_CALLBACK (on_stepped), self);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (self->content,
                  reve_step_bar_new (_ ("Play the rest of the current phase"),
                                     _ ("Look inside the current phase"),
                                     _ ("Play the rest of the phase around the current one")));
  reve_phase_follower_init (&self->follower, GTK_WIDGET (self), refresh);
}

void
reve_phase_tree_set_naming (RevePhaseTree *self, RevePegNaming naming)
{
  self->naming = naming;
  for (guint i = 0; i < self->rows->len; i++) {
    RevePhaseRow *row = self->rows->pdata[i];

    reve_phase_row_set_list_row (row, reve_phase_row_get_list_row (row), naming);
  }
}
