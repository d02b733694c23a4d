#include "config.h"

#include "ui/help/reve-shortcuts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/compat/reve-compat.h"
#include "ui/compat/reve-dialog.h"

/* An entry without keys opens a group. */
static const struct {
  const char *title;
  const char *keys;
} entries[] = {
  { N_ ("Playing") },
  { N_ ("Lift from a peg, or drop on it"), "1...8" },
  { N_ ("Put the disk back, or stop the solver"), "Escape" },
  { N_ ("Choose a peg"), "Left Right" },
  { N_ ("Lift or drop at the chosen peg"), "space" },
  { N_ ("Lift one more disk, or one fewer"), "Down Up" },
  { N_ ("Lift the next stack that you have learned"), "<Shift>Down" },
  { N_ ("Lift the largest stack that you can carry"), "End" },
  { N_ ("Say the goal and the rules"), "g" },
  { N_ ("Say the position and the score"), "w" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Hint"), "h" },
  { N_ ("Auto Solve"), "s" },
  { N_ ("Timeline") },
  { N_ ("Play or pause"), "p" },
  { N_ ("Previous Move"), "comma" },
  { N_ ("Next Move"), "period" },
  { N_ ("First Move"), "Home" },
  { N_ ("Last Move"), "End" },
  { N_ ("Next Mistake"), "m" },
  { N_ ("Show or hide the timeline"), "F9" },
  { N_ ("Phases and Code") },
  { N_ ("Step Into"), "F7" },
  { N_ ("Step Over"), "F8" },
  { N_ ("Step Out"), "<Shift>F8" },
  { N_ ("Go back one line of code"), "<Shift>F7" },
  { N_ ("Presenting") },
  { N_ ("Start or stop presenting"), "F11" },
  { N_ ("Next step or section"), "Page_Down" },
  { N_ ("Previous step or section"), "Page_Up" },
  { N_ ("Larger text"), "<Control>plus" },
  { N_ ("Smaller text"), "<Control>minus" },
  { N_ ("Games") },
  { N_ ("New Game"), "<Control>n" },
  { N_ ("Restart"), "<Control>r" },
  { N_ ("Open a game or a move list"), "<Control>o" },
  { N_ ("Save the game"), "<Control>s" },
  { N_ ("Export"), "<Control>e" },
  { N_ ("Copy the position as a puzzle"), "<Control>c" },
  { N_ ("Paste a puzzle or a move list"), "<Control>v" },
  { N_ ("General") },
  { N_ ("Go to the game"), "<Alt>1" },
  { N_ ("Go to Learn"), "<Alt>2" },
  { N_ ("Go to Puzzles"), "<Alt>3" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Help"), "F1" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },
};

static GtkWidget *
make_row (const char *title, const char *keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "use-markup", FALSE, NULL);
  GtkWidget *label = reve_keys_label_new (keys);

  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  return row;
}

void
reve_shortcuts_present (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = reve_dialog_build ("/reve/help/reve-shortcuts.ui");
  ReveDialog *dialog = REVE_DIALOG (gtk_builder_get_object (builder, "dialog"));
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page"));
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++) {
    if (entries[i].keys) {
      adw_preferences_group_add (group, make_row (_ (entries[i].title), entries[i].keys));
    } else {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (entries[i].title), NULL);
      adw_preferences_page_add (page, group);
    }
  }

  reve_dialog_present (dialog, GTK_WIDGET (parent));
}
