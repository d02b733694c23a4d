#include "config.h"

#include "ui/class/reve-list-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ui/compat/reve-compat.h"

#define HALF_A_PAGE 6000 /* bytes */
#define LONGEST_LINE 500 /* that a page is lengthened for */
#define DIMMING 0.55F

struct _ReveListText {
  AdwBin parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkTextMark *place;
  GtkTextTag *skipped, *move, *current, *fault;

  const ReveListHelp *help;
  ReveSpan page;
  guint first_line; /* of the page */
};

G_DEFINE_FINAL_TYPE (ReveListText, reve_list_text, ADW_TYPE_BIN)

static guint
count_line_ends (const char *text, guint start, guint end)
{
  guint count = 0;

  for (const char *at = text + start; (at = memchr (at, '\n', text + end - at)); at++)
    count++;

  return count;
}

/* The start of the line, or of the character if the line is very long. */
static guint
align (const GString *text, gint64 place)
{
  guint at = CLAMP (place, 0, (gint64) text->len);

  for (guint start = at; at < text->len && start + LONGEST_LINE > at; start--)
    if (start == 0 || text->str[start - 1] == '\n')
      return start;

  while (at > 0 && (text->str[at] & 0xc0) == 0x80)
    at--;

  return at;
}

static char *
format_line_number (guint line)
{
  return g_strdup_printf ("%4u  ", line);
}

/* Each line has its number before it, and each byte that is no UTF-8 becomes one character. */
static void
append (ReveListText *self, guint start, guint end, GtkTextTag *tag, guint *line)
{
  const char *text = self->help->text->str;
  GtkTextIter iter;

  gtk_text_buffer_get_end_iter (self->buffer, &iter);
  for (guint stop; start < end; start = stop) {
    const char *line_end = memchr (text + start, '\n', end - start);

    stop = line_end ? (guint) (line_end - text) + 1 : end;

    g_autofree char *piece = g_utf8_make_valid (text + start, stop - start);
    g_autofree char *number = format_line_number (*line);

    if (start == self->page.start || text[start - 1] == '\n')
      gtk_text_buffer_insert_with_tags (self->buffer, &iter, number, -1, self->skipped, NULL);
    gtk_text_buffer_insert_with_tags (self->buffer, &iter, piece, -1, tag, NULL);
    *line += line_end != NULL;
  }
}

static void
load_page (ReveListText *self, guint middle)
{
  const GString *text = self->help->text;
  const GArray *spans = self->help->spans;
  ReveSpan page = { align (text, (gint64) middle - HALF_A_PAGE),
                    align (text, (gint64) middle + HALF_A_PAGE) };
  guint first = 0;

  if (page.start < self->page.start)
    self->first_line -= count_line_ends (text->str, page.start, self->page.start);
  else
    self->first_line += count_line_ends (text->str, self->page.start, page.start);

  for (guint end = spans->len; first < end;) {
    guint half = first + (end - first) / 2;

    if (g_array_index (spans, ReveSpan, half).end <= page.start)
      first = half + 1;
    else
      end = half;
  }

  guint at = page.start;
  guint line = self->first_line;

  self->page = page;
  gtk_text_buffer_set_text (self->buffer, "", 0);
  for (guint i = first; i < spans->len && g_array_index (spans, ReveSpan, i).start < page.end;
       i++) {
    ReveSpan span = g_array_index (spans, ReveSpan, i);
    guint start = MAX (span.start, at);

    append (self, at, start, self->skipped, &line);
    at = CLAMP (span.end, start, page.end);
    append (self, start, at, self->move, &line);
  }

  append (self, at, page.end, self->skipped, &line);
}

static GtkTextIter
find_place (ReveListText *self, guint place)
{
  const char *text = self->help->text->str;
  guint at = CLAMP (place, self->page.start, self->page.end);
  guint line_start = at;
  GtkTextIter iter;

  while (line_start > self->page.start && text[line_start - 1] != '\n')
    line_start--;

  guint line = count_line_ends (text, self->page.start, line_start);
  g_autofree char *number = format_line_number (self->first_line + line);
  g_autofree char *before = g_utf8_make_valid (text + line_start, at - line_start);

  gtk_text_buffer_get_iter_at_line_offset (self->buffer, &iter, (int) line,
                                           (int) (strlen (number) + g_utf8_strlen (before, -1)));
  return iter;
}

/* The tag may be NULL. The share is of the view's height, above a place that has to be fetched. */
static void
go_to (ReveListText *self, ReveSpan span, GtkTextTag *tag, double share)
{
  gboolean is_on_page = span.start >= self->page.start && span.start < self->page.end;
  GtkTextIter start, end;

  if (!is_on_page || (share != 0.5 && !tag))
    load_page (self, span.start);

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->current, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->fault, &start, &end);
  start = find_place (self, span.start);
  end = find_place (self, span.end);
  if (tag)
    gtk_text_buffer_apply_tag (self->buffer, tag, &start, &end);

  gtk_text_buffer_place_cursor (self->buffer, &start);
  gtk_text_buffer_move_mark (self->buffer, self->place, &start);
  gtk_text_view_scroll_to_mark (self->view, self->place, 0, TRUE, 0, share);
}

static void
turn_page (ReveListText *self, GtkPositionType edge)
{
  if (!self->help)
    return;

  if (edge == GTK_POS_TOP && self->page.start > 0)
    go_to (self, (ReveSpan){ self->page.start, self->page.start }, NULL, 0);
  else if (edge == GTK_POS_BOTTOM && self->page.end < self->help->text->len)
    go_to (self, (ReveSpan){ self->page.end, self->page.end }, NULL, 1);
}

static ReveSpan
find_line (const GString *text, guint line)
{
  const char *start = text->str;

  for (; line > 1 && strchr (start, '\n'); line--)
    start = strchr (start, '\n') + 1;

  return (ReveSpan){ start - text->str, start - text->str + strcspn (start, "\n") };
}

void
reve_list_text_show (ReveListText *self, const ReveListHelp *help)
{
  self->help = help && help->text ? help : NULL;
  self->page = (ReveSpan){ 0 };
  self->first_line = 1;
  gtk_text_buffer_set_text (self->buffer, "", 0);
}

void
reve_list_text_set_current (ReveListText *self, gint64 index, gboolean is_fault)
{
  if (!self->help)
    return;

  const GArray *spans = self->help->spans;

  if (index >= 0 && index < spans->len)
    go_to (self, g_array_index (spans, ReveSpan, index), is_fault ? self->fault : self->current,
           0.5);
  else if (self->help->line > 0)
    go_to (self, find_line (self->help->text, self->help->line), self->fault, 0.5);
  else
    go_to (self, spans->len > 0 ? g_array_index (spans, ReveSpan, 0) : (ReveSpan){ 0 }, NULL, 0.5);
}

static void
reve_list_text_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GdkRGBA colour;

  GTK_WIDGET_CLASS (reve_list_text_parent_class)->css_changed (widget, change);
  colour = reve_get_text_color (widget);
  colour.alpha *= DIMMING;
  g_object_set (REVE_LIST_TEXT (widget)->skipped, "foreground-rgba", &colour, NULL);
}

static void
reve_list_text_class_init (ReveListTextClass *klass)
{
  GTK_WIDGET_CLASS (klass)->css_changed = reve_list_text_css_changed;
}

static void
reve_list_text_init (ReveListText *self)
{
  GtkTextIter start;

  self->view = g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "monospace", TRUE,
                             "accepts-tab", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR, "top-margin", 6,
                             "bottom-margin", 6, "right-margin", 6, NULL);
  self->buffer = gtk_text_view_get_buffer (self->view);
  self->skipped = gtk_text_buffer_create_tag (self->buffer, "skipped", NULL);
  self->move =
    gtk_text_buffer_create_tag (self->buffer, "move", "background", "rgba(53,132,228,0.1)", NULL);
  self->current =
    gtk_text_buffer_create_tag (self->buffer, "current", "background", "rgba(53,132,228,0.4)",
                                "weight", PANGO_WEIGHT_BOLD, NULL);
  self->fault = gtk_text_buffer_create_tag (self->buffer, "fault", "background",
                                            "rgba(224,27,36,0.35)", "weight", PANGO_WEIGHT_BOLD,
                                            "underline", PANGO_UNDERLINE_ERROR, NULL);
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  self->place = gtk_text_buffer_create_mark (self->buffer, NULL, &start, TRUE);

  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                      "hscrollbar-policy", GTK_POLICY_NEVER, NULL);

  gtk_widget_set_direction (GTK_WIDGET (self->view), GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("The Student’s Text"), -1);
  g_signal_connect_swapped (scroller, "edge-overshot", G_CALLBACK (turn_page), self);
  adw_bin_set_child (ADW_BIN (self), scroller);
}
