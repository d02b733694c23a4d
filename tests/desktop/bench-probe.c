/* Preloaded into any GTK program, writes a line to the pipe named by $REVE_PROBE for each key press
 * that it receives and each frame that it finishes: "key" or "frame", and the monotonic time in
 * microseconds. */
#include <fcntl.h>
#include <gtk/gtk.h>
#include <stdio.h>

typedef struct {
  int output;
  gboolean has_drawn;
} Probe;

static gboolean
on_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  Probe *probe = data;

  if (gdk_event_get_event_type (g_value_peek_pointer (&values[1])) == GDK_KEY_PRESS)
    dprintf (probe->output, "key %" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
  return TRUE;
}

static gboolean
on_render (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  Probe *probe = data;

  probe->has_drawn = TRUE;
  return TRUE;
}

static gboolean
on_after_paint (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  Probe *probe = data;

  if (probe->has_drawn)
    dprintf (probe->output, "frame %" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
  probe->has_drawn = FALSE;
  return TRUE;
}

static void
watch (GType type, const char *signal, GSignalEmissionHook hook, Probe *probe)
{
  g_type_class_ref (type);
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, probe, NULL);
}

__attribute__ ((constructor)) static void
start (void)
{
  Probe *probe = g_new0 (Probe, 1);

  probe->output = open (g_getenv ("REVE_PROBE"), O_WRONLY | O_CLOEXEC);
  watch (GDK_TYPE_SURFACE, "event", on_event, probe);
  watch (GDK_TYPE_SURFACE, "render", on_render, probe);
  watch (GDK_TYPE_FRAME_CLOCK, "after-paint", on_after_paint, probe);
}
