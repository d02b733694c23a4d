#include "config.h"

#include "ui/learn/reve-learn-page.h"

#include <glib/gi18n.h>

#include "core/learn/reve-table.h"
#include "core/puzzle/reve-notation.h"
#include "model/puzzles/reve-starter.h"
#include "ui/board/reve-position-view.h"
#include "ui/code/reve-language-menu.h"
#include "ui/code/reve-listing.h"
#include "ui/common/reve-adaptive-bin.h"
#include "ui/common/reve-number-field.h"
#include "ui/common/reve-wrap-box.h"
#include "ui/files/reve-save-as.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-formula.h"
#include "ui/learn/reve-lesson.h"

#define PREPARE_DELAY_MS 100

struct _ReveLearnPage {
  AdwBin parent_instance;

  ReveSession *session;
  GSettings *settings;
  gboolean shows_slides;
  guint prepare_id;
  int index;              /* of the section on show */
  ReveSection **sections; /* each is made when it is first shown, and then kept as it was left */

  GtkOrientable *columns;
  GtkBox *contents;
  GtkMenuButton *contents_button;
  GtkScrolledWindow *scroller;
  GtkWidget *content;
  GtkProgressBar *progress;
};

enum {
  PROP_SECTION = 1,
  PROP_SHOWS_SLIDES,
};

G_DEFINE_FINAL_TYPE (ReveLearnPage, reve_learn_page, ADW_TYPE_BIN)

static void
play (GtkWidget *widget, const char *action, GVariant *text)
{
  RevePuzzle puzzle;

  if (reve_puzzle_parse (g_variant_get_string (text, NULL), &puzzle, NULL))
    reve_session_start (REVE_LEARN_PAGE (widget)->session, &puzzle);
}

static void
play_level (GtkWidget *widget, const char *action, GVariant *id)
{
  reve_start_level (REVE_LEARN_PAGE (widget)->session, reve_level_find (g_variant_get_uint32 (id)));
}

/* What holds for the whole page: boards follow the look, code the language, and buttons' labels
 * wrap, so that large text or a long translation cannot widen it. */
static void
adapt (GtkWidget *widget, GSettings *settings)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_LABEL (widget) && (GTK_IS_BUTTON (parent) || GTK_IS_CHECK_BUTTON (parent)))
    gtk_label_set_wrap (GTK_LABEL (widget), TRUE);

  if (REVE_IS_LANGUAGE_MENU (widget))
    reve_language_menu_connect (REVE_LANGUAGE_MENU (widget), settings);

  if (REVE_IS_BOARD (widget) || REVE_IS_STILL (widget)) {
    g_settings_bind (settings, "look", widget, "look",
                     G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
    return;
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    adapt (child, settings);
}

static GtkWidget *
make_next_button (int next)
{
  /* Translators: %s is the title of a section, as in "The Base Case". */
  g_autofree char *label = g_strdup_printf (_ ("Next: %s"), reve_lesson_get_title (next));
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "learn.next-section");
  gtk_widget_set_halign (button, GTK_ALIGN_END);
  gtk_widget_add_css_class (button, "learn-next");
  return button;
}

static ReveSection *
get_section (ReveLearnPage *self, int index)
{
  if (self->sections[index])
    return self->sections[index];

  ReveSection *section = reve_lesson_make_section (index, self->session);

  if (index + 1 < reve_lesson_count_sections ())
    reve_section_add_figure (section, REVE_PAGE_ONLY, make_next_button (index + 1));
  adapt (GTK_WIDGET (section), self->settings);
  g_object_set (section, "visible", FALSE, "vexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (self->content), GTK_WIDGET (section));
  self->sections[index] = section;
  return section;
}

static gboolean
prepare_next_section (gpointer data)
{
  ReveLearnPage *self = data;

  self->prepare_id = 0;

  ReveSection *next = get_section (self, self->index + 1);

  /* Measuring loads the fonts, which takes longer than a frame the first time. */
  reve_section_show_slide (next, 1);
  for (GtkWidget *block = gtk_widget_get_first_child (GTK_WIDGET (next)); block != NULL;
       block = gtk_widget_get_next_sibling (block))
    gtk_widget_measure (block, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);

  return G_SOURCE_REMOVE;
}

static void
show_progress (ReveLearnPage *self)
{
  ReveSection *section = self->sections[self->index];
  double share = (double) reve_section_get_slide (section) / reve_section_count_slides (section);

  gtk_progress_bar_set_fraction (self->progress,
                                 (self->index + share) / reve_lesson_count_sections ());
}

static void
show_section (ReveLearnPage *self, int index, gboolean at_its_end)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int n_sections = reve_lesson_count_sections ();
  ReveSection *previous = self->sections[self->index];
  ReveSection *section = get_section (self, index);
  int slide = at_its_end ? reve_section_count_slides (section) : 1;
  /* Translators: as in "Section 2 of 11". */
  g_autofree char *place = g_strdup_printf (_ ("Section %d of %d"), index + 1, n_sections);

  /* The focus leaves the old section before that is hidden, or GTK would find it a place. */
  self->index = index;
  reve_section_show_slide (section, self->shows_slides ? slide : REVE_WHOLE_SECTION);
  gtk_widget_set_visible (GTK_WIDGET (section), TRUE);
  if (gtk_widget_get_mapped (widget))
    reve_section_focus_heading (section);
  if (previous && previous != section)
    gtk_widget_set_visible (GTK_WIDGET (previous), FALSE);

  /* While the class reads this slide, so that the clicker need not wait. */
  g_clear_handle_id (&self->prepare_id, g_source_remove);
  if (self->shows_slides && index + 1 < n_sections)
    self->prepare_id = g_timeout_add (PREPARE_DELAY_MS, prepare_next_section, self);

  show_progress (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_menu_button_set_label (self->contents_button, place);
  gtk_widget_action_set_enabled (widget, "learn.previous-section", index > 0);
  gtk_widget_action_set_enabled (widget, "learn.next-section", index + 1 < n_sections);
  g_object_notify (G_OBJECT (self), "section");
}

gboolean
reve_learn_page_step (ReveLearnPage *self, gboolean forward)
{
  int index = self->index + (forward ? 1 : -1);

  if (self->shows_slides && reve_section_step (self->sections[self->index], forward))
    show_progress (self);
  else if (index >= 0 && index < reve_lesson_count_sections ())
    show_section (self, index, !forward);
  else
    return FALSE;

  return TRUE;
}

/* A slide never scrolls. One that would not fit, as with larger text, is drawn smaller. */
static void
follow_session (ReveLearnPage *self)
{
  gboolean is_presenting = reve_session_is_presenting (self->session);
  GtkPolicyType policy = is_presenting ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC;

  if (is_presenting == self->shows_slides)
    return;

  self->shows_slides = is_presenting;
  gtk_scrolled_window_set_policy (self->scroller, policy, policy);

  /* A slide's code grows taller as it gets wider, which a row cannot measure in GTK 4.22. */
  gtk_orientable_set_orientation (self->columns, is_presenting ? GTK_ORIENTATION_VERTICAL
                                                               : GTK_ORIENTATION_HORIZONTAL);
  show_section (self, self->index, FALSE);
  g_object_notify (G_OBJECT (self), "shows-slides");
}

static void
step_section (GtkWidget *widget, const char *action, GVariant *parameter)
{
  reve_learn_page_step (REVE_LEARN_PAGE (widget), g_str_equal (action, "learn.next-section"));
}

/* The contents stand beside the section where there is room, and are a menu where there is none. */
static void
add_contents (ReveLearnPage *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = 0; i < reve_lesson_count_sections (); i++) {
    g_autofree char *action = g_strconcat ("learn.show-section::", reve_lesson_get_name (i), NULL);
    GtkWidget *button = gtk_toggle_button_new_with_label (reve_lesson_get_title (i));

    g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "xalign", 0.0F, "wrap", TRUE,
                  "max-width-chars", 24, NULL);
    gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
    gtk_box_append (self->contents, button);
    g_menu_append (menu, reve_lesson_get_title (i), action);
  }

  gtk_menu_button_set_menu_model (self->contents_button, G_MENU_MODEL (menu));
}

/* The viewport's own scrolling to the focus would chase the table's rows far down the page, and
 * move a figure from under the pointer that has just clicked it. */
static void
reveal_focus (ReveLearnPage *self)
{
  GtkWidget *target = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (!target || !gtk_widget_is_ancestor (target, self->content))
    return;

  for (GtkWidget *widget = target; widget != self->content; widget = gtk_widget_get_parent (widget))
    if (GTK_IS_SCROLLED_WINDOW (widget))
      target = gtk_widget_get_parent (widget);

  reve_figure_reveal (target);
}

static gboolean
reve_learn_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  ReveLearnPage *self = REVE_LEARN_PAGE (widget);

  /* From a scrolled window that has the focus itself, GTK would skip all that it holds. */
  gboolean has_moved =
    direction == GTK_DIR_TAB_FORWARD && gtk_widget_is_focus (GTK_WIDGET (self->scroller))
      ? gtk_widget_child_focus (self->content, direction)
      : gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (self)), direction);

  if (has_moved)
    reveal_focus (self);

  return has_moved;
}

static gboolean
reve_learn_page_grab_focus (GtkWidget *widget)
{
  ReveLearnPage *self = REVE_LEARN_PAGE (widget);

  reve_section_focus_heading (self->sections[self->index]);
  return TRUE;
}

/* A scrolled window knows Page Down, Home and End, but leaves the arrows to move the focus. */
static gboolean
scroll_by_arrow (ReveLearnPage *self, guint keyval)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean up = keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up;
  gboolean down = keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down;
  gboolean handled = FALSE;

  if ((up || down) && (focus == GTK_WIDGET (self->scroller) || GTK_IS_LABEL (focus) ||
                       REVE_IS_PROSE (focus) || REVE_IS_LISTING (focus)))
    g_signal_emit_by_name (self->scroller, "scroll-child",
                           up ? GTK_SCROLL_STEP_UP : GTK_SCROLL_STEP_DOWN, FALSE, &handled);

  return handled;
}

static char *
make_csv (void)
{
  return reve_table_to_csv (4, REVE_MAX_PEGS, REVE_MAX_DISKS);
}

static void
copy_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *csv = make_csv ();

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), csv);
  reve_session_tell (REVE_LEARN_PAGE (widget)->session, _ ("Table copied"));
}

static void
export_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  char *csv = make_csv ();
  g_autoptr (GBytes) bytes = g_bytes_new_take (csv, strlen (csv));
  /* Translators: the name of a file, without its ".csv". */
  g_autofree char *name = g_strconcat (_ ("Moves by Disks"), ".csv", NULL);

  reve_save_bytes_as (widget, REVE_LEARN_PAGE (widget)->session, _ ("Export Table"), name, bytes);
}

static gboolean
shows_list (GObject *page, gboolean is_compact, gboolean shows_slides)
{
  return !is_compact && !shows_slides;
}

static gboolean
shows_pager (GObject *page, gboolean is_compact, gboolean shows_slides)
{
  return is_compact && !shows_slides;
}

static void
reve_learn_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SHOWS_SLIDES)
    g_value_set_boolean (value, REVE_LEARN_PAGE (object)->shows_slides);
  else
    g_value_set_static_string (value, reve_lesson_get_name (REVE_LEARN_PAGE (object)->index));
}

static void
reve_learn_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  for (int i = 0; i < reve_lesson_count_sections (); i++)
    if (g_strcmp0 (g_value_get_string (value), reve_lesson_get_name (i)) == 0)
      show_section (REVE_LEARN_PAGE (object), i, FALSE);
}

static void
reve_learn_page_dispose (GObject *object)
{
  ReveLearnPage *self = REVE_LEARN_PAGE (object);

  g_clear_handle_id (&self->prepare_id, g_source_remove);

  /* The template would take the child away without telling the bin. */
  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), REVE_TYPE_LEARN_PAGE);
  g_clear_pointer (&self->sections, g_free);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (reve_learn_page_parent_class)->dispose (object);
}

static void
reve_learn_page_class_init (ReveLearnPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = reve_learn_page_get_property;
  object_class->set_property = reve_learn_page_set_property;
  object_class->dispose = reve_learn_page_dispose;
  widget_class->focus = reve_learn_page_focus;
  widget_class->grab_focus = reve_learn_page_grab_focus;

  g_object_class_install_property (
    object_class, PROP_SECTION,
    g_param_spec_string ("section", NULL, NULL, reve_lesson_get_name (0),
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
    object_class, PROP_SHOWS_SLIDES,
    g_param_spec_boolean ("shows-slides", NULL, NULL, FALSE,
                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_property_action (widget_class, "learn.show-section", "section");
  gtk_widget_class_install_action (widget_class, "learn.previous-section", NULL, step_section);
  gtk_widget_class_install_action (widget_class, "learn.next-section", NULL, step_section);
  gtk_widget_class_install_action (widget_class, "learn.play", "s", play);
  gtk_widget_class_install_action (widget_class, "learn.play-level", "u", play_level);
  gtk_widget_class_install_action (widget_class, "learn.copy-table", NULL, copy_table);
  gtk_widget_class_install_action (widget_class, "learn.export-table", NULL, export_table);

  /* For the figures' templates too. */
  g_type_ensure (REVE_TYPE_ADAPTIVE_BIN);
  g_type_ensure (REVE_TYPE_BOARD);
  g_type_ensure (REVE_TYPE_FORMULA);
  g_type_ensure (REVE_TYPE_LANGUAGE_MENU);
  g_type_ensure (REVE_TYPE_NUMBER_FIELD);
  g_type_ensure (REVE_TYPE_POSITION_VIEW);
  g_type_ensure (REVE_TYPE_PROSE);
  g_type_ensure (REVE_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, "/reve/learn/reve-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveLearnPage, columns);
  gtk_widget_class_bind_template_child (widget_class, ReveLearnPage, contents);
  gtk_widget_class_bind_template_child (widget_class, ReveLearnPage, contents_button);
  gtk_widget_class_bind_template_child (widget_class, ReveLearnPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, ReveLearnPage, content);
  gtk_widget_class_bind_template_child (widget_class, ReveLearnPage, progress);
  gtk_widget_class_bind_template_callback (widget_class, scroll_by_arrow);
  gtk_widget_class_bind_template_callback (widget_class, shows_list);
  gtk_widget_class_bind_template_callback (widget_class, shows_pager);
}

static void
reve_learn_page_init (ReveLearnPage *self)
{
  self->sections = g_new0 (ReveSection *, reve_lesson_count_sections ());
  gtk_widget_init_template (GTK_WIDGET (self));
  add_contents (self);
}

GtkWidget *
reve_learn_page_new (ReveSession *session, ReveStore *store, GSettings *settings)
{
  ReveLearnPage *self = g_object_new (REVE_TYPE_LEARN_PAGE, NULL);

  self->session = g_object_ref (session);
  self->settings = g_object_ref (settings);
  show_section (self, 0, FALSE);
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  follow_session (self);

  return GTK_WIDGET (self);
}
