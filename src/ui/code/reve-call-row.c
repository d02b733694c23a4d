#include "config.h"

#include "ui/code/reve-call-row.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-words.h"
#include "ui/common/reve-theme.h"

/* Of each call within the one before, and of the deepest, in sizes of the text. */
#define INDENT 0.8
#define MOST_INDENT 3.0

struct _ReveCallRow {
  GtkListBoxRow parent_instance;

  GtkLabel *call;
  GtkLabel *split;
  GtkLabel *progress;
  GtkLabel *return_line;
};

G_DEFINE_FINAL_TYPE (ReveCallRow, reve_call_row, GTK_TYPE_LIST_BOX_ROW)

static void
reve_call_row_class_init (ReveCallRowClass *klass)
{
}

static GtkLabel *
add_label (GtkWidget *box, const char *css_class)
{
  GtkWidget *label = gtk_label_new (NULL);

  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
reve_call_row_init (ReveCallRow *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), box);

  self->call = add_label (box, "call");
  self->split = add_label (box, "split");
  self->progress = add_label (box, "progress");
  self->return_line = add_label (box, "return-line");
  g_object_set (self->progress, "hexpand", TRUE, "xalign", 1.0, NULL);
  g_object_set (self->return_line, "xalign", 1.0, NULL);
}

static char *
describe_for_screen_readers (const ReveCall *call, const char *written, guint64 n_made)
{
  g_autofree char *made = reve_count_to_string (n_made - call->phase.first);
  g_autofree char *total = reve_count_to_string (call->phase.length);

  /* Translators: a call, which must come first: "hanoi(3, A, C, B): 4 of 7 moves made". */
  return g_strdup_printf (ngettext ("%s: %s of %s move made", "%s: %s of %s moves made",
                                    reve_count_to_plural (call->phase.length)),
                          written, made, total);
}

void
reve_call_row_show (ReveCallRow *self, const ReveCallStack *stack, int depth, ReveLanguage language)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const ReveCall *call = &stack->calls[depth];
  guint64 n_made = reve_call_stack_count_moves (stack);
  double indent = MIN (INDENT, MOST_INDENT / reve_call_stack_get_most_calls (stack));
  g_autofree char *written = reve_call_to_string (call);
  g_autofree char *split = reve_call_split_to_string (call);
  g_autofree char *progress = reve_call_describe_progress (call, n_made);
  g_autofree char *spoken = describe_for_screen_readers (call, written, n_made);
  int line = reve_program_find_return (language, stack, depth);
  g_autofree char *number =
    line > 0 ? g_strdup_printf (REVE_RETURN_MARK "%d", line) : g_strdup ("");
  g_autofree char *returns = line > 0 ? g_strdup_printf (_ ("Returns to line %d"), line) : NULL;

  gtk_label_set_label (self->call, written);
  gtk_label_set_label (self->split, split);
  gtk_label_set_label (self->progress, progress);
  gtk_label_set_label (self->return_line, number);
  gtk_widget_set_tooltip_text (widget, returns);
  gtk_widget_set_margin_start (widget, depth * indent * reve_theme_get_text_size (widget));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, returns ? returns : "", -1);

  if (depth == stack->n_calls - 1)
    gtk_widget_add_css_class (widget, "current");
  else
    gtk_widget_remove_css_class (widget, "current");
}
