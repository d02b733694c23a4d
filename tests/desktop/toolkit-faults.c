/* A window with none of the game's code in it, to tell the toolkit's faults from ours.
 *
 * On GTK 4.22:
 * - The item of its menu has no accessible name, which src/ui/compat/reve-compat.c works round.
 * - Its button is reported at the window's corner, as if the box round it had no padding. */
#include <gtk/gtk.h>

int
main (void)
{
  gtk_init ();

  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", "Menu", "primary", TRUE, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (box, "toolbar");
  gtk_box_append (GTK_BOX (box), button);
  g_menu_append (menu, "_Close", "window.close");
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (button), G_MENU_MODEL (menu));
  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "child", box, NULL));

  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);
}
