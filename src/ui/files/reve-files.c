#include "config.h"

#include "ui/files/reve-files.h"

#include <glib/gi18n.h>

#include "core/generate/reve-daily-result.h"
#include "core/puzzle/reve-notation.h"
#include "core/store/reve-saved-game.h"
#include "model/session/reve-outcome.h"
#include "ui/common/reve-dialogs.h"
#include "ui/files/reve-opener.h"
#include "ui/files/reve-save-as.h"

struct _ReveFiles {
  GObject parent_instance;

  GtkWidget *window; /* which owns this */
  ReveSession *session;
  ReveStore *store;
  ReveListNote *note;
  ReveOpener *opener;
};

G_DEFINE_FINAL_TYPE (ReveFiles, reve_files, G_TYPE_OBJECT)

void
reve_files_open (ReveFiles *self, GFile *file)
{
  reve_opener_open_files (self->opener, &(GSList){ file });
}

void
reve_files_open_text (ReveFiles *self, const char *text)
{
  reve_opener_open_text (self->opener, text);
}

GtkWidget *
reve_files_get_list_note (ReveFiles *self)
{
  return GTK_WIDGET (self->note);
}

/* Opens what was pasted or dropped: a text, or a list of files. */
static gboolean
open_value (ReveFiles *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value)) {
    reve_files_open_text (self, g_value_get_string (value));
    return TRUE;
  }

  GSList *files = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;

  if (files)
    reve_opener_open_files (self->opener, files);

  return files != NULL;
}

static void
open_action (ReveFiles *self)
{
  reve_opener_choose (self->opener);
}

static GBytes *
write_game (gpointer state, GError **error)
{
  return reve_saved_game_write (state);
}

static void
save_action (ReveFiles *self)
{
  ReveGame *game = reve_session_get_game (self->session);
  const RevePosition *position = reve_game_get_position (game);
  /* Translators: the name that is suggested for a saved game. Keep “.reve”. */
  g_autofree char *name = g_strdup_printf (
    ngettext ("%d disk on %d pegs.reve", "%d disks on %d pegs.reve", position->n_disks),
    position->n_disks, position->n_pegs);

  reve_save_as (self->window, self->session, _ ("Save Game"), name, write_game,
                reve_clock_copy_game (reve_session_get_clock (self->session)),
                (GDestroyNotify) reve_game_state_free);
}

static void
copy_action (ReveFiles *self)
{
  ReveGame *game = reve_session_get_game (self->session);
  RevePuzzle puzzle = reve_game_get_rest (game);
  g_autofree char *text = reve_puzzle_to_string (&puzzle);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self->window), text);
  reve_session_tell (self->session, _ ("Copied the position as a puzzle"));
}

static void
on_text_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ReveFiles) self = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!value || !open_value (self, value))
    reve_session_tell (self->session, _ ("There is no puzzle or move list to paste"));
}

static void
paste_text (ReveFiles *self, GdkClipboard *clipboard)
{
  gdk_clipboard_read_value_async (clipboard, G_TYPE_STRING, G_PRIORITY_DEFAULT, NULL,
                                  on_text_pasted, g_object_ref (self));
}

static void
on_files_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ReveFiles) self = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (value && g_value_get_boxed (value))
    open_value (self, value);
  else
    paste_text (self, GDK_CLIPBOARD (clipboard));
}

static void
paste_action (ReveFiles *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self->window);

  /* A file manager offers a copied file's path as text too, so files come first. */
  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                                    on_files_pasted, g_object_ref (self));
  else
    paste_text (self, clipboard);
}

static void
copy_result_action (ReveFiles *self)
{
  ReveOrigin origin = reve_game_get_state (reve_session_get_game (self->session))->origin;
  ReveOutcome outcome = reve_outcome_of (self->session);
  ReveFinish best = reve_records_get_finish (reve_store_get_records (self->store), origin);

  if (origin.kind != REVE_ORIGIN_DAILY)
    return;

  g_autofree char *line = reve_daily_result_write (
    origin.id, best.n_stars, best.n_stars > 0 ? best.n_moves : outcome.n_moves,
    outcome.fewest.length, best.is_first_try);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self->window), line);
}

static void
records_action (ReveFiles *self)
{
  gtk_widget_activate_action (self->window, "win.records", NULL);
}

static void
add_actions (ReveFiles *self)
{
  static const struct {
    const char *name;
    void (*activate) (ReveFiles *self);
  } entries[] = {
    { "open", open_action },   { "save", save_action },       { "copy", copy_action },
    { "paste", paste_action }, { "records", records_action }, { "copy-result", copy_result_action },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (entries[i].name, NULL);

    g_signal_connect_object (action, "activate", G_CALLBACK (entries[i].activate), self,
                             G_CONNECT_SWAPPED);
    g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  }

  gtk_widget_insert_action_group (self->window, "files", G_ACTION_GROUP (group));
}

static void
add_drop_target (ReveFiles *self)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (target, "drop", G_CALLBACK (open_value), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->window, GTK_EVENT_CONTROLLER (target));
}

ReveFiles *
reve_files_new (GtkWindow *window, ReveSession *session, ReveStore *store)
{
  ReveFiles *self = g_object_new (REVE_TYPE_FILES, NULL);

  self->window = GTK_WIDGET (window);
  self->session = g_object_ref (session);
  self->store = g_object_ref (store);
  self->note = g_object_ref_sink (reve_list_note_new (reve_session_get_game (session)));
  self->opener = reve_opener_new (window, session, self->note);

  add_actions (self);
  add_drop_target (self);
  return self;
}

static void
reve_files_finalize (GObject *object)
{
  ReveFiles *self = REVE_FILES (object);

  g_clear_object (&self->opener);
  g_clear_object (&self->note);
  g_clear_object (&self->store);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (reve_files_parent_class)->finalize (object);
}

static void
reve_files_class_init (ReveFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = reve_files_finalize;
}

static void
reve_files_init (ReveFiles *self)
{
}
