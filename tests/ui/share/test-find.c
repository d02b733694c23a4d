#include "test-find.h"

gboolean
test_shows_text (GtkWidget *root, const char *text)
{
  if (GTK_IS_LABEL (root))
    return gtk_widget_get_mapped (root) &&
           g_str_equal (gtk_label_get_text (GTK_LABEL (root)), text);

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (test_shows_text (child, text))
      return TRUE;

  return FALSE;
}

void
test_wait_for_text (GtkWidget *root, const char *text)
{
  while (!test_shows_text (root, text))
    g_main_context_iteration (NULL, TRUE);
}

gpointer
test_find_id (GtkWidget *widget, const char *id)
{
  return gtk_widget_get_template_child (widget, G_OBJECT_TYPE (widget), id);
}
