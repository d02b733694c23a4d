#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/board/reve-board-private.h"
#include "ui/board/reve-peg.h"

enum {
  PROP_GAME = 1,
  PROP_LOOK,
  PROP_INTERACTIVE,
  PROP_SPEED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (ReveBoard, reve_board, GTK_TYPE_WIDGET)

static gboolean
reve_board_query_tooltip (GtkWidget *widget,
                          int x,
                          int y,
                          gboolean by_keyboard,
                          GtkTooltip *tooltip)
{
  ReveBoard *self = REVE_BOARD (widget);
  int n_disks = by_keyboard || !reve_board_takes_input (self)
                  ? 0
                  : reve_grips_find (&self->scene, &self->geometry, (RevePoint){ x, y });

  if (n_disks == 0)
    return FALSE;

  g_autofree char *moves = reve_describe_length (
    reve_board_plan_best_drop (self, reve_geometry_peg_at (&self->geometry, x), n_disks).length);
  /* Translators: %s is like "17 moves". */
  g_autofree char *text = g_strdup_printf (
    ngettext ("Carry %d disk in %s", "Carry %d disks in %s", n_disks), n_disks, moves);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

/* The new stack is pointed out where it has just landed. */
static void
on_learned (ReveBoard *self, int n_pegs, int n_disks)
{
  self->scene.aimed_peg = reve_timeline_get_move (reve_game_get_timeline (self->game),
                                                  reve_game_get_cursor (self->game) - 1)
                            .to;
  self->scene.aimed_size = n_disks;
  reve_board_refresh (self);
}

static void
on_peg_clicked (ReveBoard *self, RevePeg *peg)
{
  reve_board_choose_peg (self, reve_peg_get_index (peg));
}

static void
on_window_active (ReveBoard *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    reve_board_put_back (self);
}

static void
reve_board_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? 120 : 2 * REVE_TOUCH_TARGET;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? 560 : 280;
}

static void
reve_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ReveBoard *self = REVE_BOARD (widget);
  const ReveGeometry *geometry = &self->geometry;

  reve_board_fit_geometry (self);

  for (int peg = 0; peg < self->scene.position.n_pegs; peg++) {
    int left = round (geometry->left + geometry->column_width * peg);
    int right = round (geometry->left + geometry->column_width * (peg + 1));
    int minimum;

    gtk_widget_measure (self->pegs[peg], GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL,
                        NULL);
    gtk_widget_size_allocate (self->pegs[peg],
                              &(GtkAllocation){ left, 0, MAX (right - left, minimum), height }, -1);
  }
}

static void
reve_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ReveBoard *self = REVE_BOARD (widget);
  ReveTheme theme = reve_theme_for_widget (widget);
  ReveScene scene = self->scene;

  if (scene.position.n_pegs == 0)
    return;

  scene.position = self->motion.position;
  scene.loose_disk = self->motion.loose_disk;
  scene.loose_below = self->motion.loose_below;
  scene.loose_center = self->motion.loose_center;
  scene.bounce = reve_celebration_get_bounce (&self->celebration);

  /* Grips wait for their disks to come to rest. */
  for (int peg = 0; peg < scene.position.n_pegs; peg++)
    if (scene.position.pegs[peg] != self->scene.position.pegs[peg] || self->replay.seconds > 0 ||
        (scene.loose_disk != REVE_NO_DISK &&
         reve_position_top (&scene.position, peg) == scene.loose_disk))
      scene.carriable[peg] = 0;

  /* An arrow is about the game's position, so it waits for the picture to get there. */
  if (reve_position_equal (&scene.position, &self->scene.position) &&
      (self->has_bad_move || self->has_hint)) {
    scene.arrow = self->has_bad_move ? REVE_ARROW_ILLEGAL : REVE_ARROW_HINT;
    scene.arrow_move = self->has_bad_move ? self->bad_move : self->hint;
  }

  GTK_WIDGET_CLASS (reve_board_parent_class)->snapshot (widget, snapshot);
  reve_canvas_snapshot (&self->canvas, snapshot, &scene, &self->geometry, &theme);
  reve_celebration_snapshot (&self->celebration, snapshot, &self->geometry, &scene.position);
}

/* GTK also calls this when the focus is on its way out, and must then be let past. */
static gboolean
reve_board_grab_focus (GtkWidget *widget)
{
  return gtk_widget_get_focus_child (widget) == NULL &&
         gtk_widget_grab_focus (REVE_BOARD (widget)->pegs[0]);
}

static void
reve_board_map (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  GTK_WIDGET_CLASS (reve_board_parent_class)->map (widget);
  g_signal_group_set_target (REVE_BOARD (widget)->window_signals,
                             GTK_IS_WINDOW (root) ? root : NULL);
}

static void
reve_board_unmap (GtkWidget *widget)
{
  ReveBoard *self = REVE_BOARD (widget);

  g_signal_group_set_target (self->window_signals, NULL);
  self->celebration = (ReveCelebration){ REVE_CHEER_NONE };
  reve_board_empty_hand (self);
  reve_board_settle (self);
  reve_board_refresh (self);
  reve_canvas_clear (&self->canvas);

  GTK_WIDGET_CLASS (reve_board_parent_class)->unmap (widget);
}

static void
reve_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ReveBoard *self = REVE_BOARD (object);

  switch (id) {
  case PROP_GAME:
    g_value_set_object (value, self->game);
    break;
  case PROP_LOOK:
    g_value_set_static_string (value, reve_look_to_string (self->look));
    break;
  case PROP_INTERACTIVE:
    g_value_set_boolean (value, self->interactive);
    break;
  case PROP_SPEED:
    g_value_set_double (value, self->speed);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
set_interactive (ReveBoard *self, gboolean interactive)
{
  if (self->interactive == interactive)
    return;

  reve_board_put_back (self);
  self->interactive = interactive;
  reve_board_show_pegs (self);
  reve_board_refresh (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_INTERACTIVE]);
}

static void
set_speed (ReveBoard *self, double speed)
{
  if (self->speed == speed)
    return;

  if (speed > 0)
    reve_board_put_back (self);
  self->speed = speed;
  reve_board_refresh (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
}

static void
reve_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ReveBoard *self = REVE_BOARD (object);

  switch (id) {
  case PROP_GAME:
    reve_board_set_game (self, g_value_get_object (value));
    break;
  case PROP_LOOK:
    if (reve_look_take_value (&self->look, value, object, pspec))
      gtk_widget_queue_resize (GTK_WIDGET (self));
    break;
  case PROP_INTERACTIVE:
    set_interactive (self, g_value_get_boolean (value));
    break;
  case PROP_SPEED:
    set_speed (self, g_value_get_double (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
reve_board_dispose (GObject *object)
{
  ReveBoard *self = REVE_BOARD (object);

  reve_board_empty_hand (self);
  self->scene.position = (RevePosition){ 0 };
  self->celebration = (ReveCelebration){ REVE_CHEER_NONE };
  reve_board_settle (self);
  g_clear_handle_id (&self->landed_id, g_source_remove);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->window_signals);
  g_clear_object (&self->game);
  reve_canvas_clear (&self->canvas);
  for (int peg = 0; peg < REVE_MAX_PEGS; peg++)
    g_clear_pointer (&self->pegs[peg], gtk_widget_unparent);

  G_OBJECT_CLASS (reve_board_parent_class)->dispose (object);
}

static void
reve_board_class_init (ReveBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = reve_board_get_property;
  object_class->set_property = reve_board_set_property;
  object_class->dispose = reve_board_dispose;
  widget_class->measure = reve_board_measure;
  widget_class->size_allocate = reve_board_size_allocate;
  widget_class->snapshot = reve_board_snapshot;
  widget_class->grab_focus = reve_board_grab_focus;
  widget_class->query_tooltip = reve_board_query_tooltip;
  widget_class->map = reve_board_map;
  widget_class->unmap = reve_board_unmap;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, REVE_TYPE_GAME, flags);
  properties[PROP_LOOK] = reve_look_param_spec ();
  properties[PROP_INTERACTIVE] = g_param_spec_boolean ("interactive", NULL, NULL, TRUE, flags);
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0, G_MAXDOUBLE, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("message", REVE_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
  g_signal_new ("disk-lifted", REVE_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("hand-changed", REVE_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("disk-rested", REVE_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_INT);
  g_signal_new ("landed", REVE_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("edited", REVE_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
reve_board_init (ReveBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->interactive = TRUE;
  self->scene = reve_scene_of (&(RevePosition){ 0 });
  reve_board_settle (self);

  /* So that Tab goes from peg 1 on in every locale. */
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);

  for (int peg = 0; peg < REVE_MAX_PEGS; peg++) {
    self->pegs[peg] = reve_peg_new (peg);
    g_signal_connect_swapped (self->pegs[peg], "clicked", G_CALLBACK (on_peg_clicked), self);
    gtk_widget_set_parent (self->pegs[peg], widget);
  }
  reve_board_show_pegs (self);

  self->game_signals = g_signal_group_new (REVE_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "replaced", G_CALLBACK (reve_board_show_game),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "cursor-moved",
                                  G_CALLBACK (reve_board_follow_cursor), self);
  g_signal_group_connect_swapped (self->game_signals, "learned", G_CALLBACK (on_learned), self);
  g_signal_group_connect_swapped (self->game_signals, "stacks-added",
                                  G_CALLBACK (reve_board_refresh), self);

  self->window_signals = g_signal_group_new (GTK_TYPE_WINDOW);
  g_signal_group_connect_swapped (self->window_signals, "notify::is-active",
                                  G_CALLBACK (on_window_active), self);

  gtk_widget_set_has_tooltip (widget, TRUE);
  reve_board_init_pointer (self);
  reve_board_init_keys (self);
  reve_theme_watch (widget);
}

void
reve_board_set_game (ReveBoard *self, ReveGame *game)
{
  if (!g_set_object (&self->game, game))
    return;

  self->editing = FALSE;
  g_signal_group_set_target (self->game_signals, game);
  reve_board_show_game (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
}

void
reve_board_set_hint (ReveBoard *self, const ReveMove *move)
{
  self->has_hint = move != NULL;
  if (move != NULL)
    self->hint = *move;

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
reve_board_set_bad_move (ReveBoard *self, const ReveMove *move)
{
  self->has_bad_move = move != NULL;
  if (move != NULL)
    self->bad_move = *move;

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
reve_board_set_dimmed (ReveBoard *self, ReveDisks parked, RevePegs out_of_use)
{
  self->scene.parked = parked;
  self->scene.out_of_use = out_of_use;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
reve_board_edit (ReveBoard *self, const RevePosition *position, int goal_peg)
{
  g_return_if_fail (self->game == NULL);

  self->editing = TRUE;
  reve_board_show_position (self, position, goal_peg);
}

void
reve_board_set_naming (ReveBoard *self, RevePegNaming naming)
{
  if (self->scene.naming != naming) {
    self->scene.naming = naming;
    reve_board_refresh (self);
  }
}

const RevePosition *
reve_board_get_position (ReveBoard *self)
{
  return &self->scene.position;
}
