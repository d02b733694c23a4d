#include "config.h"

#include "ui/code/reve-listing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/solver/routes/reve-subproblem.h"
#include "ui/common/reve-container.h"

/* Of its natural size. A window that is narrower still shrinks as a whole. */
#define SMALLEST_SCALE 0.4

struct _ReveListing {
  GtkWidget parent_instance;

  GtkWidget *lines;
  GtkWidget *current;
  ReveLanguage language;
  int n_pegs; /* 0 until something is listed */
};

G_DEFINE_FINAL_TYPE (ReveListing, reve_listing, GTK_TYPE_WIDGET)

static int
measure_lines (ReveListing *self, GtkOrientation orientation)
{
  int natural;

  gtk_widget_measure (self->lines, orientation, -1, NULL, &natural, NULL, NULL);
  return MAX (natural, 1);
}

static double
get_scale (ReveListing *self, int width)
{
  double share = (double) width / measure_lines (self, GTK_ORIENTATION_HORIZONTAL);

  return width < 0 ? 1 : CLAMP (share, SMALLEST_SCALE, 1);
}

static void
reve_listing_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int across,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  ReveListing *self = REVE_LISTING (widget);
  int size = measure_lines (self, orientation);

  if (orientation == GTK_ORIENTATION_VERTICAL && across >= 0) {
    *minimum = *natural = ceil (size * get_scale (self, across));
  } else {
    *minimum = ceil (size * SMALLEST_SCALE);
    *natural = size;
  }
}

static void
reve_listing_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ReveListing *self = REVE_LISTING (widget);
  double scale = get_scale (self, width);

  gtk_widget_allocate (self->lines, MAX (width, measure_lines (self, GTK_ORIENTATION_HORIZONTAL)),
                       measure_lines (self, GTK_ORIENTATION_VERTICAL), -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
reve_listing_dispose (GObject *object)
{
  g_clear_pointer (&REVE_LISTING (object)->lines, gtk_widget_unparent);

  G_OBJECT_CLASS (reve_listing_parent_class)->dispose (object);
}

static void
reve_listing_class_init (ReveListingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_listing_dispose;
  widget_class->get_request_mode = reve_container_height_for_width;
  widget_class->measure = reve_listing_measure;
  widget_class->size_allocate = reve_listing_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "listing");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
reve_listing_init (ReveListing *self)
{
  self->lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_set_parent (self->lines, GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static void
add_label (GtkWidget *line, GtkWidget *label)
{
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (line), label);
}

static GtkWidget *
make_line (int index, const char *text)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  g_autofree char *number = g_strdup_printf ("%2d", index + 1);

  gtk_widget_set_direction (line, GTK_TEXT_DIR_LTR);
  if (*text != '\0') {
    add_label (line, g_object_new (GTK_TYPE_LABEL, "label", number, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    add_label (line, gtk_label_new (text));
  }

  return line;
}

static void
list (ReveListing *self, ReveLanguage language, int n_pegs)
{
  g_auto (GStrv) lines = reve_program_list (language, n_pegs);
  g_autoptr (GString) spoken = g_string_new (_ ("Program"));
  GtkWidget *line;

  while ((line = gtk_widget_get_first_child (self->lines)))
    gtk_box_remove (GTK_BOX (self->lines), line);

  for (int i = 0; lines[i] != NULL; i++) {
    gtk_box_append (GTK_BOX (self->lines), make_line (i, lines[i]));
    if (*lines[i] != '\0')
      g_string_append_printf (spoken, "; %d: %s", i + 1,
                              g_strdelimit (g_strchug (lines[i]), "_", ' '));
  }

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  -1);
  self->language = language;
  self->n_pegs = n_pegs;
}

static void
set_class (GtkWidget *widget, const char *name, gboolean has_it)
{
  if (has_it)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
reve_listing_show (ReveListing *self, const ReveCallStack *stack, ReveLanguage language)
{
  int n_pegs = reve_pegs_count (stack->recursion.whole.usable);
  int current = reve_program_find_line (language, n_pegs, reve_call_stack_get_current (stack));
  int waiting = reve_program_find_line (language, n_pegs, reve_call_stack_get_waiting (stack));

  if (language != self->language || n_pegs != self->n_pegs)
    list (self, language, n_pegs);

  GtkWidget *line = gtk_widget_get_first_child (self->lines);

  self->current = NULL;
  for (int index = 0; line != NULL; index++, line = gtk_widget_get_next_sibling (line)) {
    set_class (line, "current", index == current);
    set_class (line, "waiting", index == waiting);
    if (index == current)
      self->current = line;
  }
}

GtkLabel *
reve_listing_get_current (ReveListing *self)
{
  return self->current ? GTK_LABEL (gtk_widget_get_last_child (self->current)) : NULL;
}
