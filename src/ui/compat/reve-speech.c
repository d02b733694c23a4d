#include "config.h"

#include "ui/compat/reve-speech.h"

#include <adwaita.h>

#include "ui/compat/reve-announcements.h"

/* GTK reports a change to a widget's own name or description, but not to one that it takes from
 * another widget. So for as long as a widget has the focus, it takes them from two labels that are
 * in no window. Whoever asks gets the truth, and nobody is told. */
typedef struct {
  GtkWidget *widget;
  char *name; /* NULL if the widget sees to it itself */
  char *description;
  GtkWidget *name_label;
  GtkWidget *description_label;
  gboolean is_quiet;
  gboolean has_blank; /* as its own description */
  guint leaving_id;
} Voice;

static void
borrow (Voice *self, GtkAccessibleRelation relation, GtkWidget **label, const char *text)
{
  if (text == NULL) {
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->widget), relation);
    return;
  }

  if (*label == NULL)
    *label = g_object_ref_sink (gtk_label_new (NULL));
  gtk_label_set_text (GTK_LABEL (*label), text);
  if (relation == GTK_ACCESSIBLE_RELATION_DESCRIBED_BY)
    gtk_accessible_update_property (GTK_ACCESSIBLE (*label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text, -1);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->widget), relation, *label, NULL, -1);
}

static void
borrow_description (Voice *self, const char *text)
{
  borrow (self, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, &self->description_label, text);
}

static void
set_own (Voice *self, GtkAccessibleProperty property, const char *text)
{
  if (text != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->widget), property, text, -1);
  else
    gtk_accessible_reset_property (GTK_ACCESSIBLE (self->widget), property);
}

static void
publish (Voice *self)
{
  if (self->name != NULL) {
    borrow (self, GTK_ACCESSIBLE_RELATION_LABELLED_BY, &self->name_label,
            self->is_quiet ? self->name : NULL);
    set_own (self, GTK_ACCESSIBLE_PROPERTY_LABEL, self->is_quiet ? NULL : self->name);
  }

  borrow_description (self, self->is_quiet ? self->description : NULL);
  self->has_blank &= self->is_quiet;
  if (!self->has_blank)
    set_own (self, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, self->is_quiet ? NULL : self->description);
}

static void
on_left (gpointer data)
{
  Voice *self = data;

  self->leaving_id = 0;
  self->is_quiet = gtk_widget_is_focus (self->widget);
  publish (self);
}

/* The flag is set before GTK reports the focus, and cleared before it reports the next. */
static void
follow_focus (Voice *self)
{
  gboolean is_focused = (gtk_widget_get_state_flags (self->widget) & GTK_STATE_FLAG_FOCUSED) != 0;

  if (is_focused && !self->is_quiet) {
    self->is_quiet = TRUE;
    publish (self);
  } else if (!is_focused && self->is_quiet && self->leaving_id == 0) {
    self->leaving_id = g_idle_add_once (on_left, self);
  }
}

static void
free_voice (gpointer data)
{
  Voice *self = data;

  g_clear_handle_id (&self->leaving_id, g_source_remove);
  g_clear_object (&self->name_label);
  g_clear_object (&self->description_label);
  g_free (self->name);
  g_free (self->description);
  g_free (self);
}

static Voice *
get_voice (GtkWidget *widget)
{
  Voice *self = g_object_get_data (G_OBJECT (widget), "reve-voice");

  if (self == NULL) {
    self = g_new0 (Voice, 1);
    self->widget = widget;
    self->description = g_strdup (gtk_widget_get_tooltip_text (widget));
    self->is_quiet = (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUSED) != 0;
    g_object_set_data_full (G_OBJECT (widget), "reve-voice", self, free_voice);
    g_signal_connect_swapped (widget, "state-flags-changed", G_CALLBACK (follow_focus), self);
  }

  return self;
}

static void
change (Voice *self, char **field, const char *text)
{
  if (g_strcmp0 (*field, text) == 0)
    return;

  g_free (*field);
  *field = g_strdup (text);
  publish (self);
}

void
reve_speech_set_name (GtkWidget *widget, const char *name)
{
  Voice *self = get_voice (widget);

  change (self, &self->name, name);
}

void
reve_speech_set_description (GtkWidget *widget, const char *description)
{
  Voice *self = get_voice (widget);

  change (self, &self->description, description);
}

static gboolean
on_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, g_object_get_data (G_OBJECT (widget), "reve-tooltip"));
  return TRUE;
}

void
reve_speech_set_tooltip (GtkWidget *widget, const char *tooltip)
{
  if (!gtk_widget_get_has_tooltip (widget)) {
    gtk_widget_set_has_tooltip (widget, TRUE);
    g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  }

  g_object_set_data_full (G_OBJECT (widget), "reve-tooltip", g_strdup (tooltip), g_free);
}

/* The news is the description just while GTK reports one change of it. If it stayed, a screen
 * reader that is still catching up with the focus would read it too. */
void
reve_speech_say (GtkWidget *focus, const char *text)
{
  /* A list that took the focus while it was empty has not told Orca. Its first row will. */
  if (GTK_IS_LIST_VIEW (focus) && gtk_widget_child_focus (focus, GTK_DIR_TAB_FORWARD))
    focus = gtk_root_get_focus (gtk_widget_get_root (focus));

  if (reve_announcements_try (focus, text))
    return;

  Voice *self = get_voice (focus);

  /* Older versions would put a space between the blank and the news. */
  if (!GTK_CHECK_VERSION (4, 12, 0) && !self->has_blank) {
    borrow_description (self, NULL);
    set_own (self, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "");
    self->has_blank = TRUE;
  }

  borrow_description (self, text);
  self->has_blank = !self->has_blank;
  set_own (self, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, self->has_blank ? "" : NULL);
  borrow_description (self, self->description);
}

static gboolean
repeat_focus (gpointer data)
{
  GtkWindow *window = data;
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL && gtk_widget_get_mapped (focus) &&
      gtk_widget_get_native (focus) == GTK_NATIVE (window)) {
    /* The window's own function would grab the focus, which a heading refuses. */
    gtk_root_set_focus (GTK_ROOT (window), NULL);
    gtk_root_set_focus (GTK_ROOT (window), focus);
  }
  return G_SOURCE_REMOVE;
}

static void
on_focus_changed (GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    g_object_set_data (G_OBJECT (window), "reve-unheard-focus", window);
}

/* GTK reports a focus that has moved in the background too early or not at all, and Orca stays on
 * the frame. The low priority lets a busy program finish joining the accessibility bus. */
static void
on_active_changed (GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    return;

  reve_announcements_check ();
  if (g_object_steal_data (G_OBJECT (window), "reve-unheard-focus")) {
    g_autoptr (GSource) timer = g_timeout_source_new (REVE_SPEECH_ARRIVAL_MS);

    /* It ends with the window. */
    g_source_set_closure (timer,
                          g_cclosure_new_object (G_CALLBACK (repeat_focus), G_OBJECT (window)));
    g_source_set_priority (timer, G_PRIORITY_LOW);
    g_source_attach (timer, NULL);
  }
}

static void
on_windows_changed (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

    g_object_set_data (G_OBJECT (window), "reve-unheard-focus", window);
    g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
    g_signal_connect (window, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  }
}

/* For want of a name, GTK 4.8 gives a widget its class's, which Orca reads on the way in. */
static void
name_if_unnamed (gpointer accessible, const char *name)
{
  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) &&
      !gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name ? name : "",
                                    -1);
}

static void
name_ancestors (GtkWidget *widget)
{
  for (GtkWidget *parent; (parent = gtk_widget_get_parent (widget)) != NULL; widget = parent) {
    if (GTK_IS_STACK (parent))
      name_if_unnamed (gtk_stack_get_page (GTK_STACK (parent), widget), NULL);
    if (GTK_IS_POPOVER_MENU (widget))
      name_if_unnamed (widget, gtk_widget_get_tooltip_text (parent));
    if (GTK_IS_LIST_BOX (widget) || GTK_IS_LIST_VIEW (widget))
      name_if_unnamed (widget, NULL);
  }
}

/* Newer versions leave the choices of a drop-down without names, so Orca takes them for one. */
static void
name_choice (GtkWidget *item)
{
  GtkWidget *label = item;

  if (!GTK_IS_LIST_VIEW (gtk_widget_get_parent (item)) ||
      !GTK_IS_POPOVER (gtk_widget_get_native (item)))
    return;

  while (label != NULL && !GTK_IS_LABEL (label))
    label = gtk_widget_get_first_child (label);
  if (label != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_label_get_text (GTK_LABEL (label)), -1);
}

static void
mend_on_focus (GtkWidget *widget)
{
  /* GTK holds back the changes to a widget that nobody has asked about, and reports them after its
   * first focus, so that they are said twice. This brings them out beforehand. */
  gtk_widget_set_focusable (widget, FALSE);
  gtk_widget_set_focusable (widget, TRUE);

  /* GTK 4.8 labels it by its image, which Orca reads as "GtkImage". */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  name_ancestors (widget);
  name_choice (widget);

  /* It has no value that Orca can find. */
  if (ADW_IS_COMBO_ROW (widget)) {
    gpointer item = adw_combo_row_get_selected_item (ADW_COMBO_ROW (widget));

    if (GTK_IS_STRING_OBJECT (item))
      reve_speech_set_description (widget, gtk_string_object_get_string (item));
  }
}

static gboolean
on_state_changed (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkStateFlags gained = gtk_widget_get_state_flags (widget) & ~g_value_get_flags (&values[1]);

  if (gained & GTK_STATE_FLAG_FOCUSED && gtk_widget_get_focusable (widget))
    mend_on_focus (widget);
  return TRUE;
}

void
reve_speech_init (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  g_signal_add_emission_hook (g_signal_lookup ("state-flags-changed", GTK_TYPE_WIDGET), 0,
                              on_state_changed, NULL, NULL);
  g_signal_connect (windows, "items-changed", G_CALLBACK (on_windows_changed), NULL);
  on_windows_changed (windows, 0, 0, g_list_model_get_n_items (windows));
}
