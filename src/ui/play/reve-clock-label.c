#include "ui/play/reve-clock-label.h"

struct _ReveClockLabel {
  AdwBin parent_instance;

  ReveClock *clock;
};

G_DEFINE_FINAL_TYPE (ReveClockLabel, reve_clock_label, ADW_TYPE_BIN)

char *
reve_describe_time (guint64 clock_ms)
{
  guint64 hours = clock_ms / 3600000;
  int minutes = (int) (clock_ms / 60000 % 60);
  int seconds = (int) (clock_ms / 1000 % 60);

  if (hours > 0)
    return g_strdup_printf ("%" G_GUINT64_FORMAT ":%02d:%02d", hours, minutes, seconds);

  return g_strdup_printf ("%d:%02d", minutes, seconds);
}

static void
show_time (ReveClockLabel *self)
{
  GtkLabel *label = GTK_LABEL (adw_bin_get_child (ADW_BIN (self)));
  g_autofree char *time = reve_describe_time (reve_clock_read_ms (self->clock));

  gtk_label_set_text (label, time);
}

static void
tell_clock_if_shown (ReveClockLabel *self)
{
  if (self->clock)
    reve_clock_set_shown (self->clock, gtk_widget_get_mapped (GTK_WIDGET (self)));
}

void
reve_clock_label_set_clock (ReveClockLabel *self, ReveClock *clock)
{
  g_return_if_fail (self->clock == NULL);

  self->clock = g_object_ref (clock);
  g_signal_connect_object (clock, "notify::time", G_CALLBACK (show_time), self, G_CONNECT_SWAPPED);
  tell_clock_if_shown (self);
}

static void
reve_clock_label_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (reve_clock_label_parent_class)->map (widget);
  tell_clock_if_shown (REVE_CLOCK_LABEL (widget));
}

static void
reve_clock_label_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (reve_clock_label_parent_class)->unmap (widget);
  tell_clock_if_shown (REVE_CLOCK_LABEL (widget));
}

static void
reve_clock_label_dispose (GObject *object)
{
  ReveClockLabel *self = REVE_CLOCK_LABEL (object);

  if (self->clock)
    g_signal_handlers_disconnect_by_data (self->clock, self);

  g_clear_object (&self->clock);
  G_OBJECT_CLASS (reve_clock_label_parent_class)->dispose (object);
}

static void
reve_clock_label_class_init (ReveClockLabelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = reve_clock_label_dispose;
  GTK_WIDGET_CLASS (klass)->map = reve_clock_label_map;
  GTK_WIDGET_CLASS (klass)->unmap = reve_clock_label_unmap;
}

static void
reve_clock_label_init (ReveClockLabel *self)
{
  GtkWidget *label = gtk_label_new (NULL);

  gtk_widget_add_css_class (label, "numeric");
  adw_bin_set_child (ADW_BIN (self), label);
}
