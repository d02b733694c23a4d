/* A window with none of the game's code in it, to tell the toolkit's faults from ours.
 *
 * On GTK 4.22, the item of its menu has no accessible name. See src/ui/compat/reve-compat.c. */
#include <gtk/gtk.h>

int
main (void)
{
  gtk_init ();

  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", "Menu", "primary", TRUE, NULL);

  g_menu_append (menu, "_Close", "window.close");
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (button), G_MENU_MODEL (menu));
  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "child", button, NULL));

  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);
}
