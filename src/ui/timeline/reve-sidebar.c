#include "config.h"

#include "ui/timeline/reve-sidebar.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-words.h"
#include "model/session/reve-task.h"
#include "ui/code/reve-code-view.h"
#include "ui/phases/reve-phase-tree.h"
#include "ui/timeline/reve-distance-plot.h"
#include "ui/timeline/reve-move-list.h"

/* In moves a second. The current call changes with every move. */
#define FASTEST_FADING 4.0

struct _ReveSidebar {
  GtkBox parent_instance;

  GtkWidget *summary;
  GtkWidget *review;
  GtkLabel *waste;
  GtkWidget *next_mistake;
  ReveDistancePlot *plot;
  GtkWidget *coaching_offer;
  GtkWidget *coaching_price;
  GtkWidget *purpose;
  GtkWidget *switcher;
  GtkStack *views;
  ReveMoveList *list;
  AdwBin *tree_slot;
  GtkStackPage *code_page;
  AdwBin *code_slot;

  ReveSession *session;
  RevePhases *phases;
  GSettings *settings;
  gboolean awaits_plan; /* Code has been chosen, and Auto Solve has yet to start */
};

enum {
  PROP_SHOWS_PHASES = 1,
  PROP_STACK,
  PROP_DIMMED,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (ReveSidebar, reve_sidebar, GTK_TYPE_BOX)

/* Only what is proven, of the moves up to a position. */
static char *
describe_waste (ReveCoach *coach, guint index)
{
  ReveBounds fewest = reve_coach_get_bounds (coach, 0);
  ReveBounds to_go = reve_coach_get_bounds (coach, index);
  guint64 least_total = index + to_go.lower_bound;
  guint wasted = least_total - MIN (fewest.length, least_total);
  g_autofree char *count = reve_count_to_string (wasted);

  if (!reve_bounds_are_proven (fewest) || !reve_bounds_are_proven (to_go))
    return wasted == 0
             ? g_strdup ("")
             : g_strdup_printf (
                 ngettext ("At least %s move wasted", "At least %s moves wasted", wasted), count);
  if (wasted == 0)
    return g_strdup (index == 0 ? "" : _ ("No moves wasted"));

  return g_strdup_printf (ngettext ("%s move wasted", "%s moves wasted", wasted), count);
}

static void
show_review (ReveSidebar *self, ReveSession *session)
{
  ReveCoach *coach = reve_session_get_coach (session);
  ReveGame *game = reve_session_get_game (session);
  gboolean is_coaching = reve_session_shows_coaching (session);
  gboolean has_moves = reve_game_get_length (game) > 0;
  gboolean has_review = is_coaching && has_moves && !reve_session_is_presenting (session);
  guint plan_start, move;

  reve_planner_get_plan (reve_session_get_planner (session), &plan_start);

  g_autofree char *waste = describe_waste (coach, plan_start);

  gtk_label_set_text (self->waste, has_review ? waste : "");
  gtk_widget_set_visible (self->review, has_review);
  gtk_widget_set_visible (self->purpose, !has_moves);
  gtk_widget_set_visible (self->coaching_offer, !is_coaching && reve_game_is_for_stars (game));
  gtk_widget_set_visible (self->coaching_price, reve_task_would_lose_stars (session, 2));
  gtk_widget_set_visible (self->next_mistake, reve_coach_find_mistake (coach, 0, &move));
}

/* The view that the player has chosen, if the plan at the cursor has it. */
static const char *
choose_view (ReveSidebar *self)
{
  g_autofree char *view = g_settings_get_string (self->settings, "timeline-view");

  if (g_str_equal (view, "code") && reve_phases_get_stack (self->phases) != NULL)
    return "code";
  if (g_str_equal (view, "phases") && reve_phases_get_available (self->phases))
    return "phases";

  return "moves";
}

static void
show_naming (ReveSidebar *self)
{
  GtkWidget *tree = adw_bin_get_child (self->tree_slot);

  if (tree != NULL)
    reve_phase_tree_set_naming (REVE_PHASE_TREE (tree), reve_session_get_naming (self->session));
}

static gboolean
shows_code (ReveSidebar *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self->code_slot)) &&
         reve_phases_get_stack (self->phases) != NULL;
}

/* NULL in playback so fast that the board would flicker. */
static const ReveCallStack *
get_steady_stack (ReveSidebar *self)
{
  RevePlayback *playback = reve_session_get_playback (self->session);
  gboolean would_flicker =
    reve_playback_get_playing (playback) && reve_playback_get_speed (playback) > FASTEST_FADING;

  return shows_code (self) && !would_flicker ? reve_phases_get_stack (self->phases) : NULL;
}

static void
notify_view (ReveSidebar *self)
{
  if (self->session == NULL)
    return;

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STACK]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_DIMMED]);
}

static void
on_view_mapped (ReveSidebar *self)
{
  reve_session_set_shows_code (self->session,
                               gtk_widget_get_mapped (GTK_WIDGET (self->code_slot)) ||
                                 gtk_widget_get_mapped (GTK_WIDGET (self->tree_slot)));
  notify_view (self);
}

static gboolean
find_full_stack (ReveSidebar *self, ReveTransfer *whole)
{
  RevePuzzle rest = reve_game_get_rest (reve_session_get_game (self->session));

  return reve_puzzle_as_program (&rest, whole);
}

static void
show_switcher (ReveSidebar *self)
{
  ReveTransfer whole;
  gboolean has_phases = reve_phases_get_available (self->phases);
  gboolean offers_code =
    reve_phases_get_stack (self->phases) != NULL || find_full_stack (self, &whole);

  gtk_stack_page_set_visible (gtk_stack_get_page (self->views, GTK_WIDGET (self->tree_slot)),
                              has_phases);
  gtk_stack_page_set_visible (self->code_page, offers_code);

  gtk_widget_set_visible (self->switcher, has_phases || offers_code);
}

static void
show_view (ReveSidebar *self)
{
  const char *view = choose_view (self);

  if (g_str_equal (view, "phases") && !adw_bin_get_child (self->tree_slot)) {
    adw_bin_set_child (self->tree_slot,
                       g_object_new (REVE_TYPE_PHASE_TREE, "phases", self->phases, NULL));
    show_naming (self);
  }
  if (g_str_equal (view, "code") && !adw_bin_get_child (self->code_slot))
    adw_bin_set_child (self->code_slot,
                       reve_code_view_new (self->session, self->phases, self->settings));

  show_switcher (self);
  gtk_stack_set_visible_child_name (self->views, view);

  gtk_widget_set_visible (self->summary, !g_str_equal (view, "code"));
  notify_view (self);
}

/* On four pegs the coach may hold a route that is as short, but parks elsewhere. */
static void
lay_program (ReveSidebar *self)
{
  ReveGame *game = reve_session_get_game (self->session);
  g_autoptr (ReveRoute) route = reve_route_new ();
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (ReveMove));
  ReveTransfer whole;
  ReveRouteIter iter;
  ReveMove move;

  if (reve_phases_get_stack (self->phases) != NULL || !find_full_stack (self, &whole))
    return;

  reve_route_append_transfer (route, whole);
  reve_route_iter_init (&iter, route);
  while (reve_route_iter_next (&iter, &move))
    g_array_append_val (moves, move);

  reve_game_drop_moves (game, reve_game_get_cursor (game));
  reve_game_append_moves (game, (ReveMove *) moves->data, moves->len, REVE_AUTHOR_SOLVER);
}

static void
on_playback_changed (ReveSidebar *self, GParamSpec *pspec, RevePlayback *playback)
{
  if (self->awaits_plan && reve_playback_get_playing (playback)) {
    self->awaits_plan = FALSE;
    reve_playback_set_playing (playback, FALSE);
    lay_program (self);
  }

  notify_view (self);
}

static void
stop_awaiting (ReveSidebar *self)
{
  self->awaits_plan = FALSE;
}

/* Auto Solve may ask first, so the plan can come later, or never. */
static void
choose_code (ReveSidebar *self)
{
  g_settings_set_string (self->settings, "timeline-view", "code");
  if (reve_phases_get_stack (self->phases) == NULL) {
    reve_planner_stop (reve_session_get_planner (self->session));
    self->awaits_plan = TRUE;
    gtk_widget_activate_action (GTK_WIDGET (self), "play.solve", NULL);
  }

  show_view (self);
}

static void
on_view_chosen (ReveSidebar *self)
{
  const char *view = gtk_stack_get_visible_child_name (self->views);

  /* A view that stands in for the chosen one is no choice to remember. */
  if (self->phases != NULL && !g_str_equal (view, choose_view (self))) {
    if (g_str_equal (view, "code"))
      choose_code (self);
    else
      g_settings_set_string (self->settings, "timeline-view", view);
  }

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SHOWS_PHASES]);
}

static void
reve_sidebar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ReveSidebar *self = REVE_SIDEBAR (object);
  ReveDisks disks = 0;
  RevePegs pegs;

  if (id == PROP_SHOWS_PHASES) {
    g_value_set_boolean (value, reve_sidebar_shows_phases (self));
  } else if (id == PROP_STACK) {
    g_value_set_pointer (value, self->session ? (gpointer) get_steady_stack (self) : NULL);
  } else {
    if (self->session)
      reve_sidebar_get_dimmed (self, &disks, &pegs);
    g_value_set_uint64 (value, disks);
  }
}

static void
reve_sidebar_dispose (GObject *object)
{
  ReveSidebar *self = REVE_SIDEBAR (object);

  if (self->phases) {
    g_signal_handlers_disconnect_by_data (self->phases, self);
    g_signal_handlers_disconnect_by_data (self->code_slot, self);
    g_signal_handlers_disconnect_by_data (self->tree_slot, self);
  }
  g_clear_object (&self->phases);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (reve_sidebar_parent_class)->dispose (object);
}

static void
reve_sidebar_class_init (ReveSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  G_OBJECT_CLASS (klass)->get_property = reve_sidebar_get_property;
  G_OBJECT_CLASS (klass)->dispose = reve_sidebar_dispose;

  props[PROP_SHOWS_PHASES] = g_param_spec_boolean ("shows-phases", NULL, NULL, FALSE, flags);
  props[PROP_STACK] = g_param_spec_pointer ("stack", NULL, NULL, flags);
  props[PROP_DIMMED] = g_param_spec_uint64 ("dimmed", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  g_type_ensure (REVE_TYPE_DISTANCE_PLOT);
  g_type_ensure (REVE_TYPE_MOVE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/timeline/reve-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, summary);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, review);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, waste);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, next_mistake);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, plot);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, coaching_offer);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, coaching_price);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, purpose);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, switcher);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, views);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, list);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, tree_slot);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, code_page);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, code_slot);
}

static void
reve_sidebar_init (ReveSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
reve_sidebar_connect (ReveSidebar *self,
                      ReveSession *session,
                      RevePhases *phases,
                      GSettings *settings)
{
  ReveGame *game = reve_session_get_game (session);

  self->session = g_object_ref (session);
  self->phases = g_object_ref (phases);
  self->settings = g_object_ref (settings);
  reve_distance_plot_connect (self->plot, session);
  reve_move_list_connect (self->list, session);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_review), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::naming", G_CALLBACK (show_naming), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (phases, "notify::path", G_CALLBACK (show_view), self);
  g_signal_connect_object (self->phases, "stepped", G_CALLBACK (notify_view), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (reve_session_get_playback (session), "notify",
                           G_CALLBACK (on_playback_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (show_switcher), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "cursor-moved", G_CALLBACK (stop_awaiting), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "replaced", G_CALLBACK (stop_awaiting), self, G_CONNECT_SWAPPED);
  for (int i = 0; i < 2; i++) {
    AdwBin *slot = i == 0 ? self->code_slot : self->tree_slot;

    g_signal_connect_data (slot, "map", G_CALLBACK (on_view_mapped), self, NULL,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_data (slot, "unmap", G_CALLBACK (on_view_mapped), self, NULL,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  }
  g_signal_connect_object (settings, "changed::timeline-view", G_CALLBACK (show_view), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->views, "notify::visible-child-name", G_CALLBACK (on_view_chosen),
                            self);
  show_review (self, session);
  show_view (self);
}

gboolean
reve_sidebar_shows_phases (ReveSidebar *self)
{
  return gtk_stack_get_visible_child (self->views) == GTK_WIDGET (self->tree_slot);
}

void
reve_sidebar_get_dimmed (ReveSidebar *self, ReveDisks *disks, RevePegs *pegs)
{
  const ReveCallStack *stack = get_steady_stack (self);

  *disks = reve_sidebar_shows_phases (self) ? reve_phases_get_parked (self->phases) : 0;
  *pegs = reve_sidebar_shows_phases (self) ? reve_phases_get_out_of_use (self->phases) : 0;
  if (stack != NULL)
    reve_call_stack_get_outside (stack, disks, pegs);
}

gboolean
reve_sidebar_step_code (ReveSidebar *self, gboolean forward)
{
  return shows_code (self) &&
         gtk_widget_activate_action (adw_bin_get_child (self->code_slot),
                                     forward ? "steps.into" : "steps.back", NULL);
}
