#include "ui/compat/reve-unpinned.h"

#include "ui/compat/reve-announcements.h"

#if GTK_CHECK_VERSION(4, 14, 0)

static int are_heard;

static GVariant *
call (GDBusConnection *bus,
      const char *name,
      const char *path,
      const char *method,
      const char *type)
{
  return bus ? g_dbus_connection_call_sync (bus, name, path, name, method, NULL,
                                            G_VARIANT_TYPE (type), G_DBUS_CALL_FLAGS_NO_AUTO_START,
                                            -1, NULL, NULL)
             : NULL;
}

/* GTK keeps its own connection to itself. */
static GDBusConnection *
open_accessibility_bus (void)
{
  g_autofree char *address = g_strdup (g_getenv ("AT_SPI_BUS_ADDRESS"));

  if (address == NULL) {
    g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
    g_autoptr (GVariant) reply =
      call (session, "org.a11y.Bus", "/org/a11y/bus", "GetAddress", "(s)");

    if (reply == NULL)
      return NULL;
    g_variant_get (reply, "(s)", &address);
  }

  return g_dbus_connection_new_for_address_sync (address,
                                                 G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                   G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                 NULL, NULL, NULL);
}

static void
ask_registry (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GDBusConnection) bus = open_accessibility_bus ();
  g_autoptr (GVariant) reply = call (bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                                     "GetRegisteredEvents", "(a(ss))");
  g_autofree char *events = reply ? g_variant_print (reply, FALSE) : NULL;

  g_atomic_int_set (&are_heard, events && strstr (events, "Object:Announcement"));
  if (bus != NULL)
    g_dbus_connection_close_sync (bus, NULL, NULL);
  g_task_return_boolean (task, TRUE);
}

void
reve_announcements_check (void)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_run_in_thread (task, ask_registry);
}

gboolean
reve_announcements_try (GtkWidget *widget, const char *text)
{
  if (!g_atomic_int_get (&are_heard))
    return FALSE;

  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  return TRUE;
}

#else

void
reve_announcements_check (void)
{
}

gboolean
reve_announcements_try (GtkWidget *widget, const char *text)
{
  return FALSE;
}

#endif
