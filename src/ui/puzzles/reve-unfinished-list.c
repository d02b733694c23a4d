#include "config.h"

#include "ui/puzzles/reve-unfinished-list.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "core/generate/reve-day.h"
#include "core/generate/reve-origin-words.h"
#include "model/puzzles/reve-progress.h"
#include "model/puzzles/reve-starter.h"
#include "ui/board/reve-position-view.h"

#define N_FIRST_ROWS 3
#define N_MORE_ROWS 30

struct _ReveUnfinishedList {
  GtkBox parent_instance;

  GtkListBox *rows;
  GtkWidget *more_button;

  ReveSession *session;
  GSettings *settings;
  GPtrArray *games;
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (ReveUnfinishedList, reve_unfinished_list, GTK_TYPE_BOX)

static ReveKeptGame *
get_game (ReveUnfinishedList *self, GtkListBoxRow *row)
{
  return self->games->pdata[gtk_list_box_row_get_index (row)];
}

static char *
name_game (const ReveGameState *game)
{
  const RevePuzzle *puzzle = reve_timeline_get_puzzle (game->timeline);
  int n_disks = puzzle->start.n_disks;
  g_autofree char *origin = reve_name_origin (game->origin);
  g_autofree char *size = g_strdup_printf (
    ngettext ("%d disk on %d pegs", "%d disks on %d pegs", n_disks), n_disks, puzzle->start.n_pegs);

  return origin
           ? g_steal_pointer (&origin)
           : g_strjoin (
               " · ", size,
               reve_rules_are_free (puzzle->rules) ? NULL : reve_name_rules (puzzle->rules), NULL);
}

static void
show_state (GtkListBoxRow *row, GtkButton *button, const ReveGameState *game, gboolean is_discarded)
{
  g_autofree char *moves = reve_describe_length (game->cursor);
  g_autofree char *date = reve_name_day (reve_day_of_time (game->played_at));
  g_autofree char *summary = g_strjoin (" · ", moves, date, NULL);
  const char *action = is_discarded ? _ ("Undo") : _ ("Discard");

  g_object_set (row, "activatable", !is_discarded, "subtitle",
                is_discarded ? _ ("Discarded") : summary, NULL);
  if (is_discarded) {
    gtk_widget_add_css_class (GTK_WIDGET (row), "discarded");
    gtk_button_set_label (button, action);
  } else {
    gtk_widget_remove_css_class (GTK_WIDGET (row), "discarded");
    gtk_button_set_icon_name (button, "user-trash-symbolic");
  }

  g_object_set (button, "has-frame", is_discarded, "tooltip-text", is_discarded ? NULL : action,
                NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, action,
                                  -1);
}

static void
on_discard_clicked (ReveUnfinishedList *self, GtkWidget *button)
{
  GtkListBoxRow *row = GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW));
  gboolean discards = gtk_list_box_row_get_activatable (row);
  ReveKeptGame *game = get_game (self, row);

  (discards ? reve_shelf_discard : reve_shelf_put_back) (reve_session_get_shelf (self->session),
                                                         game);
  show_state (row, GTK_BUTTON (button), &game->state, discards);
}

static void
on_row_activated (ReveUnfinishedList *self, GtkListBoxRow *row)
{
  reve_start_kept_game (self->session, get_game (self, row));
}

static void
add_row (ReveUnfinishedList *self, const ReveGameState *game)
{
  RevePuzzle rest = reve_timeline_get_rest (game->timeline, game->cursor);
  g_autofree char *name = name_game (game);
  g_autofree char *title = g_markup_escape_text (name, -1);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
  RevePositionView *picture =
    g_object_new (REVE_TYPE_POSITION_VIEW, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                  "height-request", 56, NULL);
  GtkWidget *frame = g_object_new (ADW_TYPE_CLAMP, "maximum-size", 112, "tightening-threshold", 112,
                                   "child", picture, NULL);
  GtkButton *button = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (frame, "picture");
  reve_position_view_set_puzzle (picture, &rest);
  g_settings_bind (self->settings, "look", picture, "look",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  name, -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_discard_clicked), self);
  show_state (GTK_LIST_BOX_ROW (row), button, game, FALSE);
  adw_action_row_add_prefix (row, frame);
  adw_action_row_add_suffix (row, GTK_WIDGET (button));
  gtk_list_box_append (self->rows, GTK_WIDGET (row));
}

static void
add_rows (ReveUnfinishedList *self, guint n_rows)
{
  for (; n_rows > 0 && self->n_rows < self->games->len; n_rows--)
    add_row (self, &((ReveKeptGame *) self->games->pdata[self->n_rows++])->state);

  gtk_widget_set_visible (self->more_button, self->n_rows < self->games->len);
}

static void
show_more (ReveUnfinishedList *self)
{
  /* The focus would otherwise go down with the button, or vanish with it. */
  gtk_widget_grab_focus (gtk_widget_get_last_child (GTK_WIDGET (self->rows)));
  add_rows (self, N_MORE_ROWS);
}

void
reve_unfinished_list_fill (ReveUnfinishedList *self, ReveSession *session, GSettings *settings)
{
  for (; self->n_rows > 0; self->n_rows--)
    gtk_list_box_remove (self->rows, gtk_widget_get_last_child (GTK_WIDGET (self->rows)));

  g_clear_pointer (&self->games, g_ptr_array_unref);
  self->session = session;
  self->settings = settings;
  self->games = reve_progress_list_other_games (reve_session_get_shelf (session));
  add_rows (self, N_FIRST_ROWS);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_rows > 0);
}

/* Tab stops at one row and its button, and the arrow keys lead to the other rows. */
static gboolean
reve_unfinished_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  ReveUnfinishedList *self = REVE_UNFINISHED_LIST (widget);
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (self->rows));

  if (!row || (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD))
    return GTK_WIDGET_CLASS (reve_unfinished_list_parent_class)->focus (widget, direction);

  return gtk_widget_child_focus (row, direction) ||
         (direction == GTK_DIR_TAB_FORWARD &&
          gtk_widget_child_focus (self->more_button, direction));
}

static void
reve_unfinished_list_finalize (GObject *object)
{
  g_clear_pointer (&REVE_UNFINISHED_LIST (object)->games, g_ptr_array_unref);
  G_OBJECT_CLASS (reve_unfinished_list_parent_class)->finalize (object);
}

static void
reve_unfinished_list_class_init (ReveUnfinishedListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = reve_unfinished_list_finalize;
  widget_class->focus = reve_unfinished_list_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/reve/puzzles/reve-unfinished-list.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveUnfinishedList, rows);
  gtk_widget_class_bind_template_child (widget_class, ReveUnfinishedList, more_button);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
}

static void
reve_unfinished_list_init (ReveUnfinishedList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
