#include "config.h"

#include "ui/timeline/reve-sidebar.h"

#include <glib/gi18n.h>

#include "core/reve-words.h"
#include "ui/timeline/reve-distance-plot.h"
#include "ui/timeline/reve-move-list.h"

struct _ReveSidebar {
  GtkBox parent_instance;

  GtkWidget *review;
  GtkLabel *lost;
  GtkWidget *next_mistake;
  ReveDistancePlot *plot;
  GtkWidget *plot_box;
  ReveMoveList *list;
};

G_DEFINE_FINAL_TYPE (ReveSidebar, reve_sidebar, GTK_TYPE_BOX)

/* Only what is proven, by the moves up to the cursor. */
static char *
describe_loss (ReveCoach *coach, guint cursor)
{
  ReveBounds fewest = reve_coach_get_bounds (coach, 0);
  ReveBounds to_go = reve_coach_get_bounds (coach, cursor);
  guint64 least_total = cursor + to_go.lower_bound;
  guint lost = least_total - MIN (fewest.length, least_total);
  g_autofree char *count = reve_count_to_string (lost);

  if (!reve_bounds_are_proven (fewest) || !reve_bounds_are_proven (to_go))
    return lost == 0 ? g_strdup ("")
                     : g_strdup_printf (
                         ngettext ("At least %s move lost", "At least %s moves lost", lost), count);
  if (lost == 0)
    return g_strdup (cursor == 0 ? "" : _ ("No moves lost"));

  return g_strdup_printf (ngettext ("%s move lost", "%s moves lost", lost), count);
}

static void
show_review (ReveSidebar *self, ReveSession *session)
{
  ReveCoach *coach = reve_session_get_coach (session);
  g_autofree char *loss =
    describe_loss (coach, reve_game_get_cursor (reve_session_get_game (session)));
  guint move;

  gtk_label_set_text (self->lost, loss);
  gtk_widget_set_visible (self->next_mistake, reve_coach_find_mistake (coach, 0, &move));
}

static void
reve_sidebar_class_init (ReveSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (REVE_TYPE_DISTANCE_PLOT);
  g_type_ensure (REVE_TYPE_MOVE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/timeline/reve-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, review);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, lost);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, next_mistake);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, plot);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, plot_box);
  gtk_widget_class_bind_template_child (widget_class, ReveSidebar, list);
}

static void
reve_sidebar_init (ReveSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
reve_sidebar_connect (ReveSidebar *self, ReveSession *session, GSettings *settings)
{
  reve_distance_plot_connect (self->plot, session);
  reve_move_list_connect (self->list, session, settings);
  g_settings_bind (settings, "show-coaching", self->review, "visible", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-coaching", self->plot_box, "visible", G_SETTINGS_BIND_GET);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_review), self, G_CONNECT_SWAPPED);
  show_review (self, session);
}
