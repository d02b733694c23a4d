#include "config.h"

#include "ui/class/reve-class-window.h"

#include <glib/gi18n.h>

#include "model/class/reve-assignment.h"
#include "ui/class/reve-assignment-dialog.h"
#include "ui/class/reve-class-table.h"
#include "ui/class/reve-submission-view.h"
#include "ui/common/reve-announce.h"
#include "ui/compat/reve-toolbar-view.h"

struct _ReveClassWindow {
  AdwWindow parent_instance;

  ReveMarkbook *markbook;
  AdwWindowTitle *title;
  AdwWindowTitle *file_title;
  AdwToastOverlay *toasts;
  GtkStack *pages;
  GtkStack *contents;
  GtkLabel *assignment;
  ReveClassTable *table;
  AdwBin *file_place;

  ReveSession *session;
  GSettings *settings;
  gboolean awaits_export;
  guint present_source;
  gboolean is_presented;
};

G_DEFINE_FINAL_TYPE (ReveClassWindow, reve_class_window, ADW_TYPE_WINDOW)

static guint export_signal;

static void
show_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ReveClassWindow *self = REVE_CLASS_WINDOW (widget);

  gtk_stack_set_visible_child_name (self->pages, "class");
  gtk_widget_action_set_enabled (widget, "marks.back", FALSE);
  adw_bin_set_child (self->file_place, NULL);
  reve_class_table_focus_row (self->table);
}

static void
show_file (ReveClassWindow *self, ReveSubmission *row)
{
  adw_window_title_set_title (self->file_title, row->name);
  adw_bin_set_child (self->file_place,
                     reve_submission_view_new (self->markbook, row->file, self->settings));
  gtk_stack_set_visible_child_name (self->pages, "file");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marks.back", TRUE);
}

static void
edit_assignment (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ReveClassWindow *self = REVE_CLASS_WINDOW (widget);

  reve_assignment_dialog_present (widget, self->settings,
                                  reve_game_get_puzzle (reve_session_get_game (self->session)));
}

static void export(GtkWidget *widget, const char *action, GVariant *parameter)
{
  ReveClassWindow *self = REVE_CLASS_WINDOW (widget);
  g_autoptr (GBytes) csv = reve_markbook_to_csv (self->markbook);

  self->awaits_export = TRUE;
  g_signal_emit (self, export_signal, 0, csv);
}

static void
on_notice (ReveClassWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  if (self->awaits_export)
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
  self->awaits_export = FALSE;
}

static void
on_busy_changed (ReveClassWindow *self)
{
  gboolean is_busy = reve_markbook_is_busy (self->markbook);
  gboolean has_rows = g_list_model_get_n_items (reve_markbook_get_rows (self->markbook)) > 0;
  gboolean is_stated = reve_assignment_is_stated (reve_markbook_get_assignment (self->markbook));
  g_autofree char *summary = NULL;

  /* Half a class must not pass for the whole. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marks.export", has_rows && !is_busy);
  gtk_stack_set_visible_child_name (self->contents, !is_stated            ? "unstated"
                                                    : has_rows || is_busy ? "table"
                                                                          : "empty");

  g_object_get (self->markbook, "summary", &summary, NULL);
  if (is_stated && !is_busy)
    reve_announce (GTK_WIDGET (self), summary);
}

static void
take_assignment (ReveClassWindow *self)
{
  ReveAssignment assignment = reve_assignment_load (self->settings);
  g_autofree char *text =
    reve_assignment_is_stated (&assignment) ? reve_assignment_describe (&assignment) : NULL;

  show_table (GTK_WIDGET (self), NULL, NULL);
  gtk_label_set_text (self->assignment, text);
  adw_window_title_set_subtitle (self->file_title, text ? text : "");
  reve_markbook_set_assignment (self->markbook, &assignment);
}

/* Windows that are shown in one go reach the screen in any order, so each waits for the last. */
static gboolean
present_next (gpointer user_data)
{
  ReveClassWindow *self = user_data;
  gboolean is_stated = reve_assignment_is_stated (reve_markbook_get_assignment (self->markbook));

  if (self->is_presented && !is_stated)
    edit_assignment (GTK_WIDGET (self), NULL, NULL);
  else
    gtk_window_present (GTK_WINDOW (self));

  self->present_source = self->is_presented || is_stated ? 0 : self->present_source;
  self->is_presented = TRUE;
  return self->present_source != 0;
}

void
reve_class_window_open (ReveClassWindow *self, GPtrArray *files)
{
  g_autofree char *base = g_file_get_basename (files->pdata[0]);
  g_autofree char *name = files->len == 1 ? g_filename_display_name (base) : g_strdup (_ ("Class"));

  gtk_window_set_title (GTK_WINDOW (self), name);
  adw_window_title_set_title (self->title, name);
  show_table (GTK_WIDGET (self), NULL, NULL);
  reve_markbook_open (self->markbook, files);
  self->is_presented = FALSE;
  g_clear_handle_id (&self->present_source, g_source_remove);
  self->present_source = g_idle_add (present_next, self);
}

static gboolean
on_drop (ReveClassWindow *self, const GValue *value)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (const GSList *each = g_value_get_boxed (value); each; each = each->next)
    g_ptr_array_add (files, g_object_ref (each->data));
  if (files->len > 0)
    reve_class_window_open (self, files);

  return files->len > 0;
}

ReveClassWindow *
reve_class_window_new (ReveSession *session, GSettings *settings)
{
  ReveClassWindow *self = g_object_new (REVE_TYPE_CLASS_WINDOW, NULL);

  self->session = g_object_ref (session);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (session, "notice", G_CALLBACK (on_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, REVE_ASSIGNMENT_CHANGED, G_CALLBACK (take_assignment), self,
                           G_CONNECT_SWAPPED);
  take_assignment (self);
  return self;
}

static void
reve_class_window_dispose (GObject *object)
{
  ReveClassWindow *self = REVE_CLASS_WINDOW (object);

  g_clear_handle_id (&self->present_source, g_source_remove);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (reve_class_window_parent_class)->dispose (object);
}

static void
reve_class_window_class_init (ReveClassWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_class_window_dispose;
  export_signal = g_signal_new ("export", REVE_TYPE_CLASS_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_BYTES);

  gtk_widget_class_install_action (widget_class, "marks.back", NULL, show_table);
  gtk_widget_class_install_action (widget_class, "marks.assignment", NULL, edit_assignment);
  gtk_widget_class_install_action (widget_class, "marks.export", NULL, export);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "marks.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, GDK_CONTROL_MASK, "marks.export",
                                       NULL);

  g_type_ensure (REVE_TYPE_CLASS_TABLE);
  g_type_ensure (REVE_TYPE_MARKBOOK);
  g_type_ensure (REVE_TYPE_TOOLBAR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/class/reve-class-window.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveClassWindow, markbook);
  gtk_widget_class_bind_template_child (widget_class, ReveClassWindow, title);
  gtk_widget_class_bind_template_child (widget_class, ReveClassWindow, file_title);
  gtk_widget_class_bind_template_child (widget_class, ReveClassWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, ReveClassWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, ReveClassWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, ReveClassWindow, assignment);
  gtk_widget_class_bind_template_child (widget_class, ReveClassWindow, table);
  gtk_widget_class_bind_template_child (widget_class, ReveClassWindow, file_place);
  gtk_widget_class_bind_template_callback (widget_class, show_file);
  gtk_widget_class_bind_template_callback (widget_class, on_busy_changed);
}

static void
reve_class_window_init (ReveClassWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  reve_class_table_set_rows (self->table, reve_markbook_get_rows (self->markbook));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
