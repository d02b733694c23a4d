#include "ui/phases/reve-phase-follower.h"

/* Text that changes faster than this cannot be read, and laying it out is not free. */
#define PAUSE_MS 200

static void on_changed (RevePhaseFollower *self);

static gboolean
end_pause (gpointer data)
{
  RevePhaseFollower *self = data;

  self->pause_source = 0;
  if (self->behind)
    on_changed (self);

  return G_SOURCE_REMOVE;
}

static void
on_changed (RevePhaseFollower *self)
{
  self->behind = self->pause_source != 0;
  if (self->behind)
    return;

  self->pause_source = g_timeout_add (PAUSE_MS, end_pause, self);
  self->refresh (self->widget);
}

static void
start (RevePhaseFollower *self)
{
  if (self->phases != NULL)
    self->changed_handler =
      g_signal_connect_swapped (self->phases, "notify::path", G_CALLBACK (on_changed), self);

  self->refresh (self->widget);
}

static void
stop (RevePhaseFollower *self)
{
  g_clear_signal_handler (&self->changed_handler, self->phases);
  g_clear_handle_id (&self->pause_source, g_source_remove);
}

void
reve_phase_follower_init (RevePhaseFollower *self, GtkWidget *widget, RevePhaseRefreshFunc refresh)
{
  *self = (RevePhaseFollower){ widget, refresh };
  g_signal_connect_swapped (widget, "map", G_CALLBACK (start), self);
  g_signal_connect_swapped (widget, "unmap", G_CALLBACK (stop), self);
}

gboolean
reve_phase_follower_set_phases (RevePhaseFollower *self, RevePhases *phases)
{
  if (self->phases == phases)
    return FALSE;

  stop (self);
  g_set_object (&self->phases, phases);
  if (gtk_widget_get_mapped (self->widget))
    start (self);

  return TRUE;
}
