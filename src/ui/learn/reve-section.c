#include "ui/learn/reve-section.h"

#include "ui/common/reve-announce.h"
#include "ui/common/reve-container.h"
#include "ui/common/reve-theme.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-formula.h"

/* In multiples of the text size. */
#define FIGURE_WIDTH 62
#define PROSE_WIDTH 48
#define SPACING 0.8

#define MOST_SLIDES 4

/* Orca says a description twice if it changes before Orca has spoken of the new focus. */
#define READING_DELAY_MS 300

/* A block, or a widget within a figure. */
typedef struct {
  GtkWidget *widget;
  ReveSlides slides;
} Part;

typedef struct {
  GtkWidget *figure;
  ReveDemoFunc show;
  int n_steps;
  int step;
} Demo;

struct _ReveSection {
  GtkWidget parent_instance;

  GArray *parts;
  Demo demos[1 + MOST_SLIDES];
  int n_slides;
  int slide;
  guint reading_id;
};

G_DEFINE_FINAL_TYPE (ReveSection, reve_section, GTK_TYPE_WIDGET)

static int
to_pixels (GtkWidget *section, double ems)
{
  return (int) (ems * reve_theme_get_text_size (section));
}

static int
measure_minimum (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static GtkAllocation
place_child (GtkWidget *section, GtkWidget *child, int width, int y)
{
  gboolean is_text = GTK_IS_LABEL (child) || REVE_IS_PROSE (child);
  int column = MIN (width, to_pixels (section, FIGURE_WIDTH));
  int child_width = MAX (is_text ? MIN (column, to_pixels (section, PROSE_WIDTH)) : column,
                         measure_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
  int x = (width - column) / 2;

  if (gtk_widget_get_direction (section) == GTK_TEXT_DIR_RTL)
    x = width - x - child_width;

  return (GtkAllocation){ x, y, child_width,
                          measure_minimum (child, GTK_ORIENTATION_VERTICAL, child_width) };
}

static void
reve_section_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  int size = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child)) {
    if (!gtk_widget_should_layout (child))
      continue;

    if (orientation == GTK_ORIENTATION_HORIZONTAL)
      size = MAX (size, measure_minimum (child, orientation, -1));
    else
      size += place_child (widget, child, for_size < 0 ? G_MAXINT : for_size, 0).height +
              to_pixels (widget, SPACING);
  }

  *minimum = *natural = size;
}

static void
reve_section_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int y = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child)) {
    if (!gtk_widget_should_layout (child))
      continue;

    GtkAllocation place = place_child (widget, child, width, y);

    gtk_widget_size_allocate (child, &place, -1);
    y += place.height + to_pixels (widget, SPACING);
  }
}

static void
reve_section_dispose (GObject *object)
{
  g_clear_handle_id (&REVE_SECTION (object)->reading_id, g_source_remove);
  g_clear_pointer (&REVE_SECTION (object)->parts, g_array_unref);
  reve_container_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (reve_section_parent_class)->dispose (object);
}

static void
reve_section_class_init (ReveSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_section_dispose;
  widget_class->measure = reve_section_measure;
  widget_class->size_allocate = reve_section_size_allocate;
  widget_class->get_request_mode = reve_container_height_for_width;
  gtk_widget_class_set_css_name (widget_class, "learn-section");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
reve_section_init (ReveSection *self)
{
  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
}

ReveSection *
reve_section_new (const char *title)
{
  ReveSection *self = g_object_new (REVE_TYPE_SECTION, NULL);
  GtkWidget *heading = g_object_new (
    GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, "label", title, "wrap", TRUE,
    "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 6, "xalign", 0.0F, "focusable", TRUE, NULL);

  gtk_widget_add_css_class (heading, "learn-title");
  gtk_widget_set_parent (heading, GTK_WIDGET (self));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return self;
}

static void
add_part (ReveSection *self, GtkWidget *widget, ReveSlides slides)
{
  Part part = { widget, slides };

  g_array_append_val (self->parts, part);
}

static void
add_inner_parts (ReveSection *self, GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child)) {
    if (gtk_widget_has_css_class (child, "page-only"))
      add_part (self, child, REVE_PAGE_ONLY);

    for (int slide = 1; slide <= MOST_SLIDES; slide++) {
      char name[sizeof "slide-1"];

      g_snprintf (name, sizeof name, "slide-%d", slide);
      if (gtk_widget_has_css_class (child, name))
        add_part (self, child, REVE_SLIDE (slide));
    }

    add_inner_parts (self, child);
  }
}

GtkWidget *
reve_section_add_figure (ReveSection *self, ReveSlides slides, GtkWidget *figure)
{
  g_return_val_if_fail (slides < REVE_SLIDE (MOST_SLIDES + 1), figure);

  gtk_widget_set_parent (figure, GTK_WIDGET (self));
  add_part (self, figure, slides);
  add_inner_parts (self, figure);
  self->n_slides = MAX (self->n_slides, g_bit_nth_msf (slides, -1));
  return figure;
}

void
reve_section_add_prose (ReveSection *self, ReveSlides slides, const char *markup)
{
  gtk_widget_add_css_class (
    reve_section_add_figure (self, slides, g_object_new (REVE_TYPE_PROSE, "markup", markup, NULL)),
    "learn-prose");
}

void
reve_section_add_formula (ReveSection *self, ReveSlides slides, const char *markup)
{
  gtk_widget_add_css_class (
    reve_section_add_figure (self, slides,
                             g_object_new (REVE_TYPE_FORMULA, "markup", markup, NULL)),
    "learn-display");
}

void
reve_section_add_demo (ReveSection *self,
                       int slide,
                       GtkWidget *figure,
                       ReveDemoFunc show,
                       int n_steps)
{
  g_return_if_fail (slide >= 1 && slide <= self->n_slides);

  self->demos[slide] = (Demo){ figure, show, n_steps };
}

int
reve_section_count_slides (ReveSection *self)
{
  return self->n_slides;
}

int
reve_section_get_slide (ReveSection *self)
{
  return self->slide;
}

/* Returns whether it has come to a card, and the text is to stop there. */
static gboolean
gather_prose (GtkWidget *widget, gboolean stops_at_card, GString *text)
{
  if (!gtk_widget_get_visible (widget))
    return FALSE;
  if (stops_at_card && text->len > 0 && gtk_widget_has_css_class (widget, "card"))
    return TRUE;

  if (REVE_IS_PROSE (widget)) {
    g_autofree char *words = reve_prose_speak (REVE_PROSE (widget));

    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", words);
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (gather_prose (child, stops_at_card, text))
      return TRUE;

  return FALSE;
}

static void
read_aloud (gpointer data)
{
  ReveSection *self = data;
  GtkWidget *heading = gtk_widget_get_first_child (GTK_WIDGET (self));
  g_autoptr (GString) text = g_string_new (NULL);

  self->reading_id = 0;
  gather_prose (GTK_WIDGET (self), self->slide == REVE_WHOLE_SECTION, text);
  if (gtk_widget_is_focus (heading))
    reve_announce (heading, text->str);
}

void
reve_section_focus_heading (ReveSection *self)
{
  GtkWidget *heading = gtk_widget_get_first_child (GTK_WIDGET (self));

  gtk_root_set_focus (gtk_widget_get_root (heading), heading);
  g_clear_handle_id (&self->reading_id, g_source_remove);
  self->reading_id = g_timeout_add_once (READING_DELAY_MS, read_aloud, self);
}

void
reve_section_show_slide (ReveSection *self, int slide)
{
  Demo *demo = &self->demos[slide];
  GtkWidget *widget = GTK_WIDGET (self);

  /* The focus leaves a part before that is hidden, or GTK would find it a place. */
  if (gtk_widget_get_focus_child (widget) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (widget), gtk_widget_get_first_child (widget));

  self->slide = slide;
  reve_figure_set_css_class (widget, "slide", slide != REVE_WHOLE_SECTION);
  for (guint i = 0; i < self->parts->len; i++) {
    const Part *part = &g_array_index (self->parts, Part, i);

    gtk_widget_set_visible (part->widget, slide == REVE_WHOLE_SECTION ||
                                            (part->slides & REVE_SLIDE (slide)) != 0);
  }

  /* A figure that the clicker has not touched stays as its reader left it. */
  if (demo->step > 0) {
    demo->step = 0;
    demo->show (demo->figure, 0);
  }
}

gboolean
reve_section_step (ReveSection *self, gboolean forward)
{
  Demo *demo = &self->demos[self->slide];
  int slide = forward ? self->slide + 1 : self->slide - (demo->step == 0);

  if (forward && demo->step < demo->n_steps) {
    g_clear_handle_id (&self->reading_id, g_source_remove);
    demo->show (demo->figure, ++demo->step);
    return TRUE;
  }

  if (slide < 1 || slide > self->n_slides)
    return FALSE;

  reve_section_show_slide (self, slide);
  reve_section_focus_heading (self);
  return TRUE;
}
