#include "ui/preferences/reve-preferences.h"

#include "ui/compat/reve-dialog.h"

void
reve_preferences_present (GtkWindow *parent, GActionGroup *actions)
{
  g_autoptr (GtkBuilder) builder = reve_dialog_build ("/reve/preferences/reve-preferences.ui");
  ReveDialog *dialog = REVE_DIALOG (gtk_builder_get_object (builder, "dialog"));

  gtk_widget_insert_action_group (GTK_WIDGET (dialog), "win", actions);
  reve_dialog_present (dialog, GTK_WIDGET (parent));
}
