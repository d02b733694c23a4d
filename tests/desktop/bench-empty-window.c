/* The yardstick for start-up time and memory: a libadwaita program with nothing in its window. */
#include <adwaita.h>

static void
activate (GtkApplication *application)
{
  GtkWindow *window = GTK_WINDOW (adw_application_window_new (application));

  gtk_window_set_default_size (window, 1100, 680);
  gtk_window_present (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
    adw_application_new ("org.example.EmptyWindow", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
