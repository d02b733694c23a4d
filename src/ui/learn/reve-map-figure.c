#include "config.h"

#include "ui/learn/reve-map-figure.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-words.h"
#include "ui/board/reve-peg.h"
#include "ui/board/reve-position-view.h"
#include "ui/common/reve-drop-down.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-map-painter.h"
#include "ui/learn/reve-map-view.h"

struct _ReveMapFigure {
  AdwBin parent_instance;

  ReveGame *game;
  gboolean game_has_changed; /* since the map was made */
  gboolean is_setting_controls;
  GCancellable *making;

  GtkAdjustment *pegs;
  GtkAdjustment *disks;
  GtkDropDown *rules_list; /* by kind, and so with the game's own list of moves last */
  GtkWidget *my_game_button;
  GtkWidget *withheld;
  ReveMapView *view;
  RevePositionView *position_view;
  GtkLabel *distances;
  GtkWidget *play_button;
  GtkLabel *summary;
  GtkDrawingArea *shortest_swatch;
  GtkLabel *shortest;
  GtkDrawingArea *walked_swatch;
  GtkLabel *walked;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (ReveMapFigure, reve_map_figure, ADW_TYPE_BIN)

static gboolean
game_fits (ReveMapFigure *self)
{
  const RevePosition *position = reve_game_get_position (self->game);

  return position->n_disks <= reve_map_max_disks (position->n_pegs);
}

static gboolean
can_map_game (ReveMapFigure *self)
{
  return game_fits (self) && !reve_game_hides_solution (self->game);
}

/* The classic stack that the controls ask for, under their rules. */
static RevePuzzle
get_choice (ReveMapFigure *self)
{
  RevePuzzle puzzle = reve_puzzle_classic ((int) gtk_adjustment_get_value (self->pegs),
                                           (int) gtk_adjustment_get_value (self->disks));
  ReveRulesKind kind = gtk_drop_down_get_selected (self->rules_list);

  puzzle.rules =
    kind == REVE_RULES_KIND_LIST ? reve_game_get_puzzle (self->game)->rules : (ReveRules){ kind };
  return puzzle;
}

static gboolean
is_map_of_game (ReveMapFigure *self)
{
  const RevePuzzle *game = reve_game_get_puzzle (self->game);
  RevePuzzle choice = get_choice (self);

  return can_map_game (self) && game->start.n_pegs == choice.start.n_pegs &&
         game->start.n_disks == choice.start.n_disks &&
         reve_rules_equal (game->rules, choice.rules, choice.start.n_pegs);
}

/* The map of a stack has the distances of every game that ends on that stack. */
static gboolean
gives_game_away (ReveMapFigure *self)
{
  const RevePuzzle *game = reve_game_get_puzzle (self->game);
  RevePuzzle choice = get_choice (self);

  return reve_game_hides_solution (self->game) && reve_position_equal (&game->goal, &choice.goal) &&
         reve_rules_equal (game->rules, choice.rules, choice.start.n_pegs);
}

static char *
describe_distances (const ReveMapNode *node)
{
  g_autofree char *from_start = reve_describe_length (node->from_start);
  g_autofree char *to_goal = reve_describe_length (node->to_goal);

  if (node->on_shortest)
    /* Translators: each %s is as in "3 moves". */
    return g_strdup_printf (_ ("%s from the start and %s to the goal, on a shortest route."),
                            from_start, to_goal);

  /* Translators: each %s is as in "3 moves". */
  return g_strdup_printf (_ ("%s from the start and %s to the goal, off the shortest routes."),
                          from_start, to_goal);
}

static char *
describe_pegs (const RevePosition *position)
{
  g_auto (GStrv) pegs = g_new0 (char *, position->n_pegs + 1);

  for (int peg = 0; peg < position->n_pegs; peg++)
    pegs[peg] = reve_describe_peg (peg, position->pegs[peg], REVE_PEGS_LETTERED);

  return g_strjoinv ("\n", pegs);
}

static void
show_node (ReveMapFigure *self)
{
  const ReveMap *map = reve_map_view_get_map (self->view);
  guint node = reve_map_view_get_node (self->view);
  RevePosition position = reve_map_position_of (map, node);
  RevePuzzle puzzle = reve_puzzle_from (&map->puzzle, &position);
  g_autofree char *distances = describe_distances (&map->nodes[node]);
  g_autofree char *pegs = describe_pegs (&puzzle.start);

  reve_position_view_set_naming (self->position_view, REVE_PEGS_LETTERED);
  reve_position_view_set_puzzle (self->position_view, &puzzle);
  gtk_label_set_label (self->distances, distances);
  reve_figure_take_accessible (GTK_WIDGET (self->view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                               g_strjoin ("\n", pegs, distances, NULL));

  reve_figure_offer_puzzle (GTK_ACTIONABLE (self->play_button), &puzzle);
  gtk_widget_set_sensitive (self->play_button, node != map->goal);
}

static void
play_from_node (ReveMapFigure *self)
{
  if (gtk_widget_get_sensitive (self->play_button))
    g_signal_emit_by_name (self->play_button, "clicked");
}

static char *
describe_walk (ReveMapFigure *self, const ReveMap *map)
{
  g_autofree char *moves = reve_describe_length (map->n_walked_moves);

  if (!game_fits (self))
    return g_strdup (_ ("Your game is too large to map. Play a small one to see your path here."));
  if (reve_game_hides_solution (self->game))
    return g_strdup (_ ("Solve your puzzle to see its map and your path here."));
  if (reve_game_get_cursor (self->game) == 0)
    return g_strdup (_ ("Make some moves in your game to see your path here."));
  if (!is_map_of_game (self))
    return g_strdup (_ ("Your own path is on the map of your game."));

  /* Translators: %s is as in "12 moves". */
  return g_strdup_printf (_ ("Your own path: %s"), moves);
}

static const char *
describe_shape (const ReveMap *map)
{
  int n_pegs = map->puzzle.start.n_pegs;
  ReveRules rules = map->puzzle.rules;

  if (!reve_rules_are_reversible (rules, n_pegs))
    return _ ("A line with an arrow goes one way only, so the way back can be much longer.");
  if (n_pegs == 3 && reve_rules_are_free (rules))
    return _ ("This is the Sierpiński triangle, whose parts are joined by single bridges.");
  if (n_pegs == 3)
    return _ ("The map is one winding path, which passes through every position.");
  if (reve_rules_are_free (rules))
    return _ ("With a fourth peg the map is full of shortcuts. Zoom in to see them all.");

  return _ ("The positions are the same, but fewer moves join them. Zoom in to see them all.");
}

static void
show_legend (ReveMapFigure *self, const ReveMap *map)
{
  g_autofree char *n_nodes = reve_count_to_string (map->n_nodes);
  g_autofree char *n_routes = reve_count_to_string (map->n_shortest_routes);
  g_autofree char *length = reve_describe_length (map->nodes[map->start].to_goal);

  reve_figure_take_text (
    self->summary,
    g_strdup_printf (ngettext ("%s position", "%s positions", map->n_nodes), n_nodes));
  reve_figure_take_text (
    self->shortest,
    /* Translators: as in "40 shortest routes of 13 moves". */
    g_strdup_printf (ngettext ("%s shortest route of %s", "%s shortest routes of %s",
                               reve_count_to_plural (map->n_shortest_routes)),
                     n_routes, length));
  reve_figure_take_text (self->walked, describe_walk (self, map));
  reve_figure_take_text (self->caption, g_strjoin (" ", reve_describe_rules (map->puzzle.rules),
                                                   describe_shape (map), NULL));
}

static void
make_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const ReveGameState *state = data;

  g_task_return_pointer (task, reve_map_new_walked (state->timeline, state->cursor),
                         (GDestroyNotify) reve_map_free);
}

static void
on_made (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ReveMap *map = g_task_propagate_pointer (G_TASK (result), NULL);
  ReveMapFigure *self = user_data;

  /* Cancelled, so the figure may be gone. */
  if (!map)
    return;

  g_clear_object (&self->making);
  show_legend (self, map);
  reve_map_view_take_map (self->view, map);
}

static void
cancel_making (ReveMapFigure *self)
{
  g_cancellable_cancel (self->making);
  g_clear_object (&self->making);
}

static void
make_map (ReveMapFigure *self)
{
  RevePuzzle classic = get_choice (self);
  ReveGameState *state = is_map_of_game (self)
                           ? reve_game_state_copy (reve_game_get_state (self->game))
                           : reve_game_state_new (&classic);

  cancel_making (self);
  self->making = g_cancellable_new ();
  gtk_widget_set_sensitive (self->my_game_button, can_map_game (self));
  gtk_widget_set_visible (self->withheld, gives_game_away (self));

  g_autoptr (GTask) task = g_task_new (NULL, self->making, on_made, self);

  g_task_set_task_data (task, state, (GDestroyNotify) reve_game_state_free);
  g_task_run_in_thread (task, make_in_thread);
}

/* The game's own list of moves is on offer only for the game's number of pegs. */
static void
choose (ReveMapFigure *self, int n_pegs, int n_disks, ReveRulesKind kind)
{
  const RevePuzzle *game = reve_game_get_puzzle (self->game);
  GListModel *names = gtk_drop_down_get_model (self->rules_list);
  gboolean has_list = g_list_model_get_n_items (names) > REVE_RULES_KIND_LIST;
  gboolean offers_list = game->rules.kind == REVE_RULES_KIND_LIST && game->start.n_pegs == n_pegs;

  self->is_setting_controls = TRUE;
  gtk_adjustment_set_value (self->pegs, n_pegs);
  gtk_adjustment_set_upper (self->disks, reve_map_max_disks (n_pegs));
  gtk_adjustment_set_value (self->disks, n_disks);
  if (offers_list && !has_list)
    gtk_string_list_append (GTK_STRING_LIST (names), reve_name_rules (game->rules));
  else if (has_list && !offers_list)
    gtk_string_list_remove (GTK_STRING_LIST (names), REVE_RULES_KIND_LIST);
  gtk_drop_down_set_selected (
    self->rules_list, kind != REVE_RULES_KIND_LIST || offers_list ? kind : REVE_RULES_KIND_FREE);
  self->is_setting_controls = FALSE;
  make_map (self);
}

static void
on_choice_changed (ReveMapFigure *self)
{
  if (!self->is_setting_controls && self->game)
    choose (self, (int) gtk_adjustment_get_value (self->pegs),
            (int) gtk_adjustment_get_value (self->disks),
            gtk_drop_down_get_selected (self->rules_list));
}

static void
show_my_game (ReveMapFigure *self)
{
  const RevePuzzle *game = reve_game_get_puzzle (self->game);

  choose (self, game->start.n_pegs, game->start.n_disks, game->rules.kind);
}

static void
catch_up (ReveMapFigure *self)
{
  if (!self->game_has_changed || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const RevePuzzle *game = reve_game_get_puzzle (self->game);

  self->game_has_changed = FALSE;
  if (can_map_game (self) && reve_game_get_cursor (self->game) > 0)
    show_my_game (self);
  else if (!reve_rules_are_free (game->rules))
    choose (self, MIN (game->start.n_pegs, REVE_MAP_MAX_PEGS),
            (int) gtk_adjustment_get_value (self->disks), game->rules.kind);
  else
    on_choice_changed (self);
}

static void
zoom_in (ReveMapFigure *self)
{
  reve_map_view_step_zoom (self->view, 1);
}

static void
zoom_out (ReveMapFigure *self)
{
  reve_map_view_step_zoom (self->view, -1);
}

static void
zoom_to_fit (ReveMapFigure *self)
{
  reve_map_view_step_zoom (self->view, 0);
}

static void
on_game_changed (ReveMapFigure *self)
{
  self->game_has_changed = TRUE;
  catch_up (self);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer line)
{
  ReveTheme theme = reve_theme_for_widget (GTK_WIDGET (area));

  cairo_move_to (cr, 2, height / 2.0);
  cairo_line_to (cr, width - 2, height / 2.0);
  reve_stroke_map_line (cr, &theme, GPOINTER_TO_INT (line), 4);
}

static void
set_up_swatch (GtkDrawingArea *swatch, ReveMapLine line)
{
  gtk_drawing_area_set_draw_func (swatch, draw_swatch, GINT_TO_POINTER (line), NULL);
  reve_theme_watch (GTK_WIDGET (swatch));
}

static void
reve_map_figure_dispose (GObject *object)
{
  ReveMapFigure *self = REVE_MAP_FIGURE (object);

  cancel_making (self);
  gtk_widget_dispose_template (GTK_WIDGET (self), REVE_TYPE_MAP_FIGURE);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (reve_map_figure_parent_class)->dispose (object);
}

static void
reve_map_figure_class_init (ReveMapFigureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_map_figure_dispose;
  g_type_ensure (REVE_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/learn/reve-map-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, pegs);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, disks);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, rules_list);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, my_game_button);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, withheld);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, view);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, position_view);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, distances);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, play_button);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, summary);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, shortest_swatch);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, shortest);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, walked_swatch);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, walked);
  gtk_widget_class_bind_template_child (widget_class, ReveMapFigure, caption);
  gtk_widget_class_bind_template_callback (widget_class, catch_up);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out);
  gtk_widget_class_bind_template_callback (widget_class, zoom_to_fit);
  gtk_widget_class_bind_template_callback (widget_class, show_my_game);
  gtk_widget_class_bind_template_callback (widget_class, show_node);
  gtk_widget_class_bind_template_callback (widget_class, play_from_node);
}

static void
reve_map_figure_init (ReveMapFigure *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  reve_drop_down_speak_selection (self->rules_list);
  for (ReveRulesKind kind = 0; kind < REVE_RULES_KIND_LIST; kind++)
    gtk_string_list_append (names, reve_name_rules ((ReveRules){ kind }));
  gtk_drop_down_set_model (self->rules_list, G_LIST_MODEL (names));
  set_up_swatch (self->shortest_swatch, REVE_MAP_LINE_SHORTEST);
  set_up_swatch (self->walked_swatch, REVE_MAP_LINE_WALKED);
}

GtkWidget *
reve_map_figure_new (ReveGame *game)
{
  ReveMapFigure *self = g_object_new (REVE_TYPE_MAP_FIGURE, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
  on_game_changed (self);

  return GTK_WIDGET (self);
}

void
reve_map_figure_demonstrate (GtkWidget *figure, int step)
{
  choose (REVE_MAP_FIGURE (figure), step < REVE_MAP_STEPS ? 3 : 4, step == 1 ? 5 : 3,
          REVE_RULES_KIND_FREE);
}
