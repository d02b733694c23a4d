/* A window with nothing of the game in it, to tell the toolkit's faults of speech from our own.
 * Run it under Orca and press Tab. docs/screen-reader.md says what to listen for. */
#include <adwaita.h>

int
main (void)
{
  adw_init ();

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "title", "Plain", "child", box, NULL);
  GtkWidget *undo = gtk_button_new_from_icon_name ("edit-undo-symbolic");
  GtkWidget *list = gtk_list_box_new ();
  g_autoptr (GtkStringList) rules = gtk_string_list_new ((const char *[]){ "Any Peg", NULL });

  gtk_accessible_update_property (GTK_ACCESSIBLE (undo), GTK_ACCESSIBLE_PROPERTY_LABEL, "Undo", -1);
  gtk_list_box_append (GTK_LIST_BOX (list),
                       g_object_new (ADW_TYPE_COMBO_ROW, "title", "Rules", "model", rules, NULL));
  gtk_box_append (GTK_BOX (box), gtk_button_new_with_label ("First"));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_BUTTON, "label", "Hint", "tooltip-text",
                                               "Shows the next move", NULL));
  gtk_box_append (GTK_BOX (box), undo);
  gtk_box_append (GTK_BOX (box), list);
  gtk_window_present (GTK_WINDOW (window));

  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);
  return 0;
}
