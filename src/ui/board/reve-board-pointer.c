/* Clicks, taps and drags, through one gesture so that no drag also counts as a click. */
#include "config.h"

#include <math.h>

#include "ui/board/reve-board-private.h"

/* A press that stays this close to where it began is a click, however shaky. */
#define CLICK_RADIUS 14

/* A disk may be let go this far above the board, where the hand that lifts it tends to be. */
#define REACH_ABOVE 60

static void
aim_at (ReveBoard *self, int peg, int n_disks)
{
  if (self->scene.aimed_peg == peg && self->scene.aimed_size == n_disks)
    return;

  if (self->scene.held_disk != REVE_NO_DISK || self->scene.aimed_size != n_disks || n_disks > 0)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->scene.aimed_peg = peg;
  self->scene.aimed_size = n_disks;
}

static int
peg_under (ReveBoard *self, RevePoint point)
{
  const ReveGeometry *geometry = &self->geometry;

  if (point.x < 0 || point.x >= geometry->width || point.y < -REACH_ABOVE ||
      point.y >= geometry->height)
    return REVE_NO_PEG;

  return reve_geometry_peg_at (geometry, point.x);
}

static void
on_press (ReveBoard *self, double x, double y, GtkGesture *gesture)
{
  RevePress press = { .active = TRUE, .start = { x, y } };

  if (!reve_board_takes_input (self)) {
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  press.peg = reve_geometry_peg_at (&self->geometry, x);
  gtk_widget_grab_focus (self->pegs[press.peg]);

  if (self->scene.held_disk == REVE_NO_DISK) {
    int n_gripped = reve_grips_find (&self->scene, &self->geometry, press.start);

    press.active = press.lifted = reve_board_lift (self, press.peg, MAX (n_gripped, 1), y);
  }

  self->press = press;
}

/* With a disk in hand, a press on another peg is a drop, unless it pulls that peg's disk away. */
static gboolean
begin_drag (ReveBoard *self, RevePoint point)
{
  RevePress press = self->press;
  RevePoint rest;
  ReveRect disk;

  if (hypot (point.x - press.start.x, point.y - press.start.y) < CLICK_RADIUS)
    return FALSE;

  if (press.peg != reve_board_get_home_peg (self)) {
    if (peg_under (self, point) == press.peg || self->scene.position.pegs[press.peg] == 0 ||
        !reve_board_lift (self, press.peg, 1, press.start.y))
      return FALSE;
  }

  /* A disk that was seized is held where it was; one taken by its column comes to the pointer.
   * A stack stands on the pointer. */
  rest =
    reve_geometry_rest (&self->geometry, &self->scene.position, self->scene.held_disk, press.peg);
  disk = reve_geometry_disk_rect (&self->geometry, self->scene.held_disk, rest);
  if (self->scene.held_below)
    press.offset.y = -disk.height * reve_disks_count (self->scene.held_below);
  else if (fabs (rest.x - press.start.x) < disk.width / 2 &&
           fabs (rest.y - press.start.y) < disk.height / 2)
    press.offset = (RevePoint){ rest.x - press.start.x, rest.y - press.start.y };

  press.dragging = TRUE;
  self->press = press;
  return TRUE;
}

static void
on_drag (ReveBoard *self, double dx, double dy)
{
  const ReveGeometry *geometry = &self->geometry;
  RevePoint point = { self->press.start.x + dx, self->press.start.y + dy };
  RevePoint center, half;

  if (!self->press.active || (!self->press.dragging && !begin_drag (self, point)))
    return;

  half = (RevePoint){ reve_geometry_disk_width (geometry, self->scene.held_disk) / 2,
                      geometry->disk_height / 2 };
  center.x = CLAMP (point.x + self->press.offset.x, half.x, geometry->width - half.x);
  center.y = CLAMP (point.y + self->press.offset.y, half.y, geometry->height - half.y);

  reve_motion_carry (&self->motion, self->scene.held_disk, center);
  self->motion.loose_below = self->scene.held_below;
  aim_at (self, peg_under (self, point), 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_release (ReveBoard *self, double dx, double dy)
{
  RevePress press;
  int peg;

  /* A quick flick may end with no motion reported on the way. */
  on_drag (self, dx, dy);

  press = self->press;
  peg = peg_under (self, (RevePoint){ press.start.x + dx, press.start.y + dy });
  self->press.active = FALSE;

  if (!press.active || (press.lifted && !press.dragging))
    return;

  if (peg == REVE_NO_PEG)
    reve_board_put_back (self);
  else
    reve_board_drop (self, press.dragging ? peg : press.peg);
}

static void
on_cancel (ReveBoard *self)
{
  if (self->press.active)
    reve_board_put_back (self);
}

static void
on_motion (ReveBoard *self, double x, double y)
{
  RevePoint point = { x, y };

  if (reve_board_takes_input (self))
    aim_at (self, peg_under (self, point), reve_grips_find (&self->scene, &self->geometry, point));
}

static void
on_leave (ReveBoard *self)
{
  aim_at (self, REVE_NO_PEG, 0);
}

void
reve_board_init_pointer (ReveBoard *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();

  /* Before the pegs, which are buttons only to the keyboard and to screen readers. */
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_press), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_release), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
