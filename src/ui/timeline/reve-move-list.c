#include "config.h"

#include "ui/timeline/reve-move-list.h"

#include <glib/gi18n.h>

#include "ui/common/reve-announce.h"
#include "ui/common/reve-container.h"
#include "ui/compat/reve-speech.h"
#include "ui/timeline/reve-move-row.h"

/* Kept in view on either side of the current row. */
#define CONTEXT_ROWS 3

/* A row's first layout is slow, and a whole list of them would hold up a frame. */
#define NEW_ROWS_A_FRAME 5

/* Of the end of a group's row, where a click folds or unfolds it. */
#define EXPANDER_WIDTH 44

struct _ReveMoveList {
  GtkWidget parent_instance;

  ReveSession *session;
  guint unfolded; /* where the one group that shows its moves begins, or G_MAXUINT */
  GtkAdjustment *hadjustment;
  GtkAdjustment *vadjustment;
  int height;
  int row_height;
  int first_row_y;
  gboolean should_follow;
  gboolean is_stale;
};

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (ReveMoveList,
                               reve_move_list,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static const ReveTimeline *
get_timeline (ReveMoveList *self)
{
  return reve_game_get_timeline (reve_session_get_game (self->session));
}

/* The rows are the positions, with a heading before the plan and any bad move at the end. A group
 * is one row, with its moves after it if it is unfolded. This leaves the heading out. */
static guint
count_rows_before (ReveMoveList *self, guint position)
{
  guint n_groups;
  const ReveStretch *groups = reve_timeline_get_groups (get_timeline (self), &n_groups);
  guint row = position;

  for (guint i = 0; i < n_groups && groups[i].first < position; i++)
    row +=
      groups[i].first == self->unfolded ? 1 : groups[i].first + 1 - MIN (groups[i].last, position);

  return row;
}

static guint
get_heading_row (ReveMoveList *self)
{
  guint plan_start;

  return reve_planner_get_plan (reve_session_get_planner (self->session), &plan_start)
           ? count_rows_before (self, plan_start) + 1
           : G_MAXUINT;
}

static guint
get_row_of (ReveMoveList *self, guint position)
{
  guint row = count_rows_before (self, position);

  return row + (row >= get_heading_row (self));
}

/* The position that a row leads to. For a group's own row it gives the group too. */
static guint
get_position_of (ReveMoveList *self, guint row, ReveStretch *group)
{
  guint n_groups;
  const ReveStretch *groups = reve_timeline_get_groups (get_timeline (self), &n_groups);
  guint position = row - (row >= get_heading_row (self));

  *group = (ReveStretch){ 0 };
  for (guint i = 0; i < n_groups && groups[i].first < position; i++) {
    if (position == groups[i].first + 1) {
      *group = groups[i];
      return group->last;
    }

    position += (groups[i].first == self->unfolded ? 0 : groups[i].last - groups[i].first) - 1;
  }

  return position;
}

static guint
count_rows (ReveMoveList *self)
{
  return get_row_of (self, reve_timeline_get_length (get_timeline (self))) + 1 +
         (reve_session_get_bad_move (self->session, NULL) != NULL);
}

static void
fill_row (ReveMoveList *self, ReveMoveRow *widget, guint row)
{
  ReveStretch group;
  guint position = get_position_of (self, row, &group);

  if (row == get_heading_row (self)) {
    g_autofree char *text = reve_planner_describe_plan (reve_session_get_planner (self->session));

    reve_move_row_show_heading (widget, text);
  } else if (position > reve_timeline_get_length (get_timeline (self))) {
    reve_move_row_show_bad_move (widget, self->session);
  } else if (group.last > 0) {
    reve_move_row_show_group (widget, self->session, group, group.first == self->unfolded);
  } else {
    reve_move_row_show_position (widget, self->session, position);
  }
}

static void
scroll_to_cursor (ReveMoveList *self, int height)
{
  guint row = get_row_of (self, reve_game_get_cursor (reve_session_get_game (self->session)));
  double margin = CLAMP ((height - self->row_height) / 2.0, 0, CONTEXT_ROWS * self->row_height);
  double top = (double) row * self->row_height;

  gtk_adjustment_clamp_page (self->vadjustment, top - margin, top + self->row_height + margin);
}

static GtkWidget *
add_row (ReveMoveList *self)
{
  GtkWidget *widget = reve_move_row_new (self->session);

  gtk_widget_set_parent (widget, GTK_WIDGET (self));
  return widget;
}

/* Returns whether all the rows in view are there. */
static gboolean
fill_rows (ReveMoveList *self)
{
  guint n_rows = count_rows (self);
  int height = self->height;
  double extent = MAX ((double) n_rows * self->row_height, height);

  gtk_adjustment_configure (self->vadjustment, gtk_adjustment_get_value (self->vadjustment), 0,
                            extent, self->row_height, height * 0.9, height);
  if (self->should_follow)
    scroll_to_cursor (self, height);
  self->should_follow = FALSE;

  guint top = gtk_adjustment_get_value (self->vadjustment);
  guint end = MIN (n_rows, (top + height) / self->row_height + 1);
  GtkWidget *widget = gtk_widget_get_first_child (GTK_WIDGET (self));

  self->first_row_y = -(int) (top % self->row_height);
  for (guint row = top / self->row_height, n_new = 0; row < end || widget; row++) {
    if (!widget && ++n_new > NEW_ROWS_A_FRAME)
      return FALSE;

    widget = widget ? widget : add_row (self);
    gtk_widget_set_visible (widget, row < end);
    if (row < end)
      fill_row (self, REVE_MOVE_ROW (widget), row);
    widget = gtk_widget_get_next_sibling (widget);
  }

  return TRUE;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ReveMoveList *self = REVE_MOVE_LIST (widget);

  self->is_stale = self->height > 0 && gtk_widget_get_mapped (widget) && !fill_rows (self);
  gtk_widget_queue_allocate (widget);
  return self->is_stale ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
}

/* Once a frame at the most, and before its layout, during which no label may change. */
static void
refresh (ReveMoveList *self)
{
  if (!self->is_stale && gtk_widget_get_mapped (GTK_WIDGET (self))) {
    self->is_stale = TRUE;
    gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  }
}

static void
reve_move_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ReveMoveList *self = REVE_MOVE_LIST (widget);
  int row_height = 1;
  int y = self->first_row_y;

  for (GtkWidget *row = gtk_widget_get_first_child (widget); row && gtk_widget_get_visible (row);
       row = gtk_widget_get_next_sibling (row)) {
    int least_width;

    /* The style gives every row the same height. */
    gtk_widget_measure (row, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    gtk_widget_measure (row, GTK_ORIENTATION_VERTICAL, -1, &row_height, NULL, NULL, NULL);
    gtk_widget_size_allocate (row, &(GtkAllocation){ 0, y, MAX (width, least_width), row_height },
                              -1);
    y += row_height;
  }

  if (height != self->height || row_height != self->row_height) {
    self->height = height;
    self->row_height = row_height;
    self->should_follow = TRUE;
    refresh (self);
  }
}

/* A cursor inside a group needs its own row. */
static void
follow (ReveMoveList *self)
{
  guint cursor = reve_game_get_cursor (reve_session_get_game (self->session));
  ReveStretch gesture = reve_timeline_get_gesture (get_timeline (self), cursor);

  if (gesture.first < cursor)
    self->unfolded = gesture.first;
  self->should_follow = TRUE;
}

static char *
describe_current_row (ReveMoveList *self)
{
  guint cursor = reve_game_get_cursor (reve_session_get_game (self->session));
  ReveStretch group;

  get_position_of (self, get_row_of (self, cursor), &group);
  return reve_describe_row (self->session,
                            group.last > 0 ? group : (ReveStretch){ MAX (cursor, 1) - 1, cursor });
}

/* The rows cannot take the focus, so the list speaks for them. */
static void
describe_if_focused (ReveMoveList *self)
{
  g_autofree char *row =
    self->session && gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUSED
      ? describe_current_row (self)
      : NULL;

  reve_speech_set_description (GTK_WIDGET (self), row);
}

static void
on_cursor_moved (ReveMoveList *self)
{
  follow (self);
  if (gtk_widget_is_focus (GTK_WIDGET (self)) &&
      !reve_playback_get_playing (reve_session_get_playback (self->session))) {
    g_autofree char *row = describe_current_row (self);

    reve_announce (GTK_WIDGET (self), row);
  }
}

static void
fold_all (ReveMoveList *self)
{
  self->unfolded = G_MAXUINT;
  follow (self);
}

static void
on_moves_changed (ReveMoveList *self, guint index)
{
  if (index <= self->unfolded)
    self->unfolded = G_MAXUINT;
}

/* A cursor that would be folded away goes to the end of its group. */
static void
toggle_group (ReveMoveList *self, ReveStretch group)
{
  ReveGame *game = reve_session_get_game (self->session);
  ReveStretch around = reve_timeline_get_gesture (get_timeline (self), reve_game_get_cursor (game));

  if (around.first < reve_game_get_cursor (game))
    reve_game_seek (game, around.last);

  self->unfolded = group.first == self->unfolded ? G_MAXUINT : group.first;
  refresh (self);
}

static void
on_released (ReveMoveList *self, int n_presses, double x, double y)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double offset = gtk_adjustment_get_value (self->vadjustment) + y;
  double to_end =
    gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? x : gtk_widget_get_width (widget) - x;
  ReveStretch group;

  if (!gtk_widget_contains (widget, x, y) ||
      offset >= (double) count_rows (self) * self->row_height)
    return;

  guint position = get_position_of (self, offset / self->row_height, &group);

  if (group.last > 0 && (to_end < EXPANDER_WIDTH || n_presses == 2))
    toggle_group (self, group);
  else
    reve_game_seek (reve_session_get_game (self->session), position);

  /* The row stays under the pointer. */
  self->should_follow = FALSE;
}

static gboolean
step (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  ReveMoveList *self = REVE_MOVE_LIST (widget);
  ReveGame *game = reve_session_get_game (self->session);
  gint64 length = reve_game_get_length (game);
  gint64 cursor = reve_game_get_cursor (game);
  int n_rows = g_variant_get_int32 (arguments);

  for (int i = 0; i < ABS (n_rows) && cursor != (n_rows > 0 ? length : 0); i++) {
    ReveStretch gesture = reve_timeline_get_gesture (get_timeline (self), cursor - (n_rows < 0));

    if (gesture.first == self->unfolded)
      cursor += n_rows > 0 ? 1 : -1;
    else
      cursor = n_rows > 0 ? gesture.last : gesture.first;
  }

  reve_game_seek (game, cursor);
  return TRUE;
}

static gboolean
leap (GtkWidget *widget, GVariant *position, gpointer data)
{
  reve_game_seek (reve_session_get_game (REVE_MOVE_LIST (widget)->session),
                  g_variant_get_int32 (position));
  return TRUE;
}

/* The group that has led to the cursor. */
static gboolean
toggle_current_group (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  ReveMoveList *self = REVE_MOVE_LIST (widget);
  guint cursor = reve_game_get_cursor (reve_session_get_game (self->session));
  ReveStretch gesture = reve_timeline_get_gesture (get_timeline (self), MAX (cursor, 1) - 1);

  if (cursor == 0 || gesture.last == gesture.first + 1)
    return FALSE;

  toggle_group (self, gesture);
  /* Translators: read out when a carried stack's row shows its single moves, or hides them. */
  reve_announce (widget, gesture.first == self->unfolded ? _ ("Unfolded") : _ ("Folded"));
  self->should_follow = TRUE;
  return TRUE;
}

static void
reve_move_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ReveMoveList *self = REVE_MOVE_LIST (object);

  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, id == PROP_HADJUSTMENT ? self->hadjustment : self->vadjustment);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
reve_move_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ReveMoveList *self = REVE_MOVE_LIST (object);

  if (id == PROP_HADJUSTMENT)
    g_set_object (&self->hadjustment, g_value_get_object (value));

  if (id == PROP_VADJUSTMENT && g_set_object (&self->vadjustment, g_value_get_object (value)) &&
      self->vadjustment)
    g_signal_connect_object (self->vadjustment, "value-changed", G_CALLBACK (refresh), self,
                             G_CONNECT_SWAPPED);
}

static void
reve_move_list_dispose (GObject *object)
{
  ReveMoveList *self = REVE_MOVE_LIST (object);

  reve_container_unparent_children (GTK_WIDGET (self));
  g_clear_object (&self->hadjustment);
  g_clear_object (&self->vadjustment);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (reve_move_list_parent_class)->dispose (object);
}

static void
reve_move_list_class_init (ReveMoveListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = reve_move_list_get_property;
  object_class->set_property = reve_move_list_set_property;
  object_class->dispose = reve_move_list_dispose;
  widget_class->size_allocate = reve_move_list_size_allocate;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  gtk_widget_class_set_css_name (widget_class, "movelist");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, step, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, step, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, 0, step, "i", -10);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, step, "i", 10);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, leap, "i", 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, leap, "i", REVE_MAX_MOVES);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Return, 0, toggle_current_group, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_space, 0, toggle_current_group, NULL);
}

static void
reve_move_list_init (ReveMoveList *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->row_height = 1;
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
reve_move_list_connect (ReveMoveList *self, ReveSession *session)
{
  ReveGame *game = reve_session_get_game (session);

  self->session = g_object_ref (session);
  fold_all (self);
  add_row (self);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (game, "replaced", G_CALLBACK (fold_all), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moves-changed", G_CALLBACK (on_moves_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (describe_if_focused), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (describe_if_focused), NULL);
}
