#include "config.h"

#include "ui/timeline/reve-move-row.h"

#include <glib/gi18n.h>

#include "core/game/reve-poor-split.h"
#include "core/puzzle/reve-words.h"
#include "ui/board/reve-disk-chip.h"

struct _ReveMoveRow {
  GtkBox parent_instance;

  GtkLabel *number;
  ReveDiskChip *chip;
  GtkLabel *pegs;
  GtkLabel *note;
  GtkLabel *mark;
  GtkImage *expander;

  char *name;
  gboolean is_current;
};

G_DEFINE_FINAL_TYPE (ReveMoveRow, reve_move_row, GTK_TYPE_BOX)

typedef struct {
  const char *style;
  const char *note;
  const char *mark;
  const char *mark_style;
  const char *name;     /* for screen readers */
  const char *expander; /* a group's icon */
} Dress;

static void
set_style (gpointer widget, const char *style)
{
  if (!gtk_widget_has_css_class (widget, style))
    gtk_widget_set_css_classes (widget, (const char *[]){ style, NULL });
}

static void
dress (ReveMoveRow *self, Dress dress)
{
  gboolean is_current = g_str_equal (dress.style, "current");

  set_style (self, dress.style);
  set_style (self->mark, dress.mark ? dress.mark_style : "none");
  gtk_label_set_text (self->note, dress.note ? dress.note : "");
  gtk_label_set_text (self->mark, dress.mark ? dress.mark : "");

  if (g_strcmp0 (dress.expander, gtk_image_get_icon_name (self->expander)) != 0)
    gtk_image_set_from_icon_name (self->expander, dress.expander);

  /* Each of these is a message on the accessibility bus. */
  if (g_strcmp0 (dress.name, self->name) != 0) {
    g_free (self->name);
    self->name = g_strdup (dress.name);
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), dress.expander ? self->name : NULL);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    self->name, -1);
  }
  if (is_current != self->is_current) {
    self->is_current = is_current;
    gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, is_current,
                                 -1);
  }
}

static void
set_has_move (ReveMoveRow *self, gboolean has_move)
{
  gtk_widget_set_visible (GTK_WIDGET (self->number), has_move);
  gtk_widget_set_visible (GTK_WIDGET (self->chip), has_move);
  gtk_widget_set_visible (GTK_WIDGET (self->pegs), has_move);
}

/* The disks are those of a stack, or 0. */
static void
show_move (ReveMoveRow *self, ReveSession *session, guint number, ReveMove move, ReveDisks disks)
{
  ReveGame *game = reve_session_get_game (session);
  RevePegNaming naming = reve_session_get_naming (session);
  const RevePosition *position = reve_game_get_position (game);
  g_autofree char *count = reve_count_to_string (number);
  g_autofree char *widest = reve_count_to_string (reve_game_get_length (game) + 1);

  /* The mark at the front keeps the arrow pointing the way that the pegs are numbered. */
  g_autofree char *pegs = g_strdup_printf ("\u200e%s → %s", reve_name_peg (move.from, naming),
                                           reve_name_peg (move.to, naming));

  guint n_groups;

  /* Once one row has an arrow, the others leave room for it, so that the marks stay in line. */
  reve_timeline_get_groups (reve_game_get_timeline (game), &n_groups);
  gtk_widget_set_visible (GTK_WIDGET (self->expander), n_groups > 0);
  set_has_move (self, TRUE);
  gtk_label_set_text (self->number, count);
  gtk_label_set_width_chars (self->number, MAX (g_utf8_strlen (widest, -1), 3));
  gtk_label_set_text (self->pegs, pegs);
  gtk_widget_set_child_visible (GTK_WIDGET (self->chip), move.disk < position->n_disks);
  if (move.disk < position->n_disks)
    reve_disk_chip_set_disks (self->chip, disks ? disks : reve_disks_only (move.disk),
                              position->n_disks);
}

static void
show_start (ReveMoveRow *self, ReveSession *session, const char *style)
{
  g_autofree char *text = reve_describe_row (session, (ReveStretch){ 0 });

  set_has_move (self, FALSE);
  dress (self, (Dress){ style, text, .name = text });
}

static int
find_waste (ReveSession *session, ReveStretch stretch)
{
  ReveCoach *coach = reve_session_get_coach (session);

  if (!reve_session_shows_coaching (session))
    return REVE_WASTE_UNKNOWN;

  return stretch.last > stretch.first + 1 ? reve_coach_sum_waste (coach, stretch)
                                          : reve_coach_get_waste (coach, stretch.first);
}

static gboolean
find_poor_split (ReveSession *session, ReveStretch stretch, RevePoorSplit *split)
{
  return stretch.last > stretch.first + 1 && reve_session_shows_coaching (session) &&
         reve_poor_split_judge (reve_game_get_timeline (reve_session_get_game (session)),
                                stretch.last, split);
}

char *
reve_describe_mark (ReveSession *session, ReveStretch stretch)
{
  int waste = find_waste (session, stretch);
  RevePoorSplit split;

  if (find_poor_split (session, stretch, &split))
    return reve_poor_split_describe (&split);
  if (waste == REVE_WASTE_UNKNOWN)
    return NULL;
  if (waste == 0)
    return g_strdup (_ ("On a shortest route"));

  return g_strdup_printf (ngettext ("Wastes %d move", "Wastes %d moves", waste), waste);
}

char *
reve_describe_row (ReveSession *session, ReveStretch stretch)
{
  ReveGame *game = reve_session_get_game (session);
  const ReveTimeline *timeline = reve_game_get_timeline (game);
  RevePegNaming naming = reve_session_get_naming (session);
  guint32 seed = reve_game_get_state (game)->seed;

  if (stretch.last == 0)
    return seed ? g_strdup_printf (_ ("Opening position, from seed %u"), seed)
                : g_strdup (_ ("Opening position"));

  g_autofree char *count = reve_count_to_string (stretch.last);
  g_autofree char *mark = reve_describe_mark (session, stretch);
  g_autofree char *deed =
    stretch.last > stretch.first + 1
      ? reve_describe_gesture (timeline, stretch, naming)
      : reve_describe_move (reve_timeline_get_move (timeline, stretch.first), naming);

  return g_strjoin (". ", count, deed, mark, NULL);
}

static void
reve_move_row_finalize (GObject *object)
{
  g_free (REVE_MOVE_ROW (object)->name);

  G_OBJECT_CLASS (reve_move_row_parent_class)->finalize (object);
}

static void
reve_move_row_class_init (ReveMoveRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = reve_move_row_finalize;

  g_type_ensure (REVE_TYPE_DISK_CHIP);
  gtk_widget_class_set_css_name (widget_class, "moverow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/timeline/reve-move-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveMoveRow, number);
  gtk_widget_class_bind_template_child (widget_class, ReveMoveRow, chip);
  gtk_widget_class_bind_template_child (widget_class, ReveMoveRow, pegs);
  gtk_widget_class_bind_template_child (widget_class, ReveMoveRow, note);
  gtk_widget_class_bind_template_child (widget_class, ReveMoveRow, mark);
  gtk_widget_class_bind_template_child (widget_class, ReveMoveRow, expander);
}

static void
reve_move_row_init (ReveMoveRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
reve_move_row_new (ReveSession *session)
{
  ReveMoveRow *self = g_object_new (REVE_TYPE_MOVE_ROW, NULL);

  g_object_bind_property (session, "look", self->chip, "look", G_BINDING_SYNC_CREATE);
  return GTK_WIDGET (self);
}

/* NULL if it is not known. */
static char *
make_mark (int waste)
{
  if (waste == REVE_WASTE_UNKNOWN)
    return NULL;

  return waste > 0 ? g_strdup_printf ("\u200e▲ +%d", waste) : g_strdup ("✓");
}

void
reve_move_row_show_position (ReveMoveRow *self, ReveSession *session, guint index)
{
  ReveGame *game = reve_session_get_game (session);
  const ReveTimeline *timeline = reve_game_get_timeline (game);
  guint cursor = reve_game_get_cursor (game);
  const char *style = index == cursor ? "current" : index < cursor ? "past" : "future";

  if (index == 0) {
    show_start (self, session, style);
    return;
  }

  ReveAuthor author = reve_timeline_get_author (timeline, index - 1);
  ReveStretch stretch = { index - 1, index };
  int waste = find_waste (session, stretch);
  guint plan_start;
  const char *note = NULL;

  reve_planner_get_plan (reve_session_get_planner (session), &plan_start);
  if (author == REVE_AUTHOR_HINT)
    note = C_ ("who made a move", "hint");
  else if (author == REVE_AUTHOR_SOLVER && index <= plan_start)
    note = C_ ("who made a move", "solver");

  g_autofree char *name = reve_describe_row (session, stretch);
  g_autofree char *mark = make_mark (waste);

  show_move (self, session, index, reve_timeline_get_move (timeline, index - 1), 0);
  dress (self, (Dress){ style, note, mark, waste > 0 ? "mistake" : "sound", name });
}

void
reve_move_row_show_group (ReveMoveRow *self,
                          ReveSession *session,
                          ReveStretch group,
                          gboolean is_unfolded)
{
  ReveGame *game = reve_session_get_game (session);
  const ReveTimeline *timeline = reve_game_get_timeline (game);
  guint cursor = reve_game_get_cursor (game);
  const char *style = group.last == cursor && !is_unfolded ? "current"
                      : group.first < cursor               ? "past"
                                                           : "future";
  ReveDisks disks = reve_timeline_get_footprint (timeline, group).disks;
  ReveMove whole = reve_timeline_get_move (timeline, group.first);

  whole.to = reve_timeline_get_move (timeline, group.last - 1).to;
  show_move (self, session, group.last, whole, disks);

  RevePoorSplit split;
  gboolean is_poor = find_poor_split (session, group, &split);
  int waste = find_waste (session, group);
  g_autofree char *name = reve_describe_row (session, group);
  g_autofree char *mark = is_poor && waste <= 0 ? g_strdup ("▲") : make_mark (waste);
  g_autofree char *moves = reve_describe_length (group.last - group.first);

  dress (self, (Dress){ style, is_poor ? _ ("poor split") : moves, mark,
                        is_poor || waste > 0 ? "mistake" : "sound", name,
                        is_unfolded ? "pan-down-symbolic" : "pan-end-symbolic" });
}

void
reve_move_row_show_heading (ReveMoveRow *self, const char *text)
{
  set_has_move (self, FALSE);
  dress (self, (Dress){ "plan-heading", text, .name = text });
}

void
reve_move_row_show_bad_move (ReveMoveRow *self, ReveSession *session)
{
  ReveGame *game = reve_session_get_game (session);
  ReveMove bad_move;
  const char *reason = reve_session_get_bad_move (session, &bad_move);
  g_autofree char *count = reve_count_to_string (reve_game_get_length (game) + 1);
  g_autofree char *move = reve_describe_move (bad_move, reve_session_get_naming (session));
  g_autofree char *name = g_strjoin (". ", count, move, reason, NULL);

  show_move (self, session, reve_game_get_length (game) + 1, bad_move, 0);
  dress (self, (Dress){ "past", NULL, C_ ("a move", "illegal"), "illegal", name });
}
