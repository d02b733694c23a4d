#include "config.h"

#include "ui/export/reve-code-painter.h"

#include <glib/gi18n.h>

#include "core/solver/routes/reve-subproblem.h"
#include "ui/common/reve-draw.h"
#include "ui/common/reve-palette.h"

/* In pixels. */
#define TEXT_SIZE 16
#define SMALL_SIZE 13
#define LINE_HEIGHT 21
#define ROW_HEIGHT 26
#define PADDING 10
#define INDENT 10
#define MOST_INDENT 30
#define CALL_WIDTH 204
#define RETURN_WIDTH 64
#define NUMBER_CHARS 3

typedef struct {
  cairo_t *cr;
  const ReveTheme *theme;
  ReveTheme monospace;
  ReveRect area; /* what is still free */
} Panel;

typedef struct {
  gboolean is_code;
  double size;
  gboolean bold;
} TextStyle;

static void
fill (Panel *self, ReveRect rect, double radius, GdkRGBA tint, double share)
{
  reve_draw_rounded_rect (self->cr, rect, radius);
  reve_set_source_color (self->cr, reve_color_mix (self->theme->background, tint, share), 1);
  cairo_fill (self->cr);
}

/* An alignment of 0 is the left end of the line, and 1 its right end. */
static void
write_in (Panel *self, ReveRect line, const char *text, TextStyle style, double alignment)
{
  g_autoptr (PangoLayout) layout =
    reve_draw_layout_text (self->cr, style.is_code ? &self->monospace : self->theme, text,
                           style.size, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  RevePoint anchor = { line.x + PADDING + (line.width - 2 * PADDING) * alignment,
                       reve_rect_center (line).y };

  reve_set_source_color (self->cr, self->theme->foreground, 1);
  reve_draw_layout (self->cr, layout, anchor, alignment);
}

static ReveRect
take_line (Panel *self, double height)
{
  ReveRect line = { self->area.x, self->area.y, self->area.width, height };

  self->area.y += height;
  self->area.height -= height;
  return line;
}

static void
paint_listing (Panel *self, const ReveCallStack *stack, ReveLanguage language)
{
  int n_pegs = reve_pegs_count (stack->recursion.whole.usable);
  g_auto (GStrv) lines = reve_program_list (language, n_pegs);
  int current = reve_program_find_line (language, n_pegs, reve_call_stack_get_current (stack));
  int waiting = reve_program_find_line (language, n_pegs, reve_call_stack_get_waiting (stack));
  ReveRect box = self->area;
  gsize longest = 0;

  for (int i = 0; lines[i] != NULL; i++)
    longest = MAX (longest, (gsize) g_utf8_strlen (lines[i], -1));

  /* The letters of a monospace font are about 0.6 of its size wide. */
  double size = MIN (TEXT_SIZE, (box.width - 2 * PADDING) / 0.605 / (longest + NUMBER_CHARS));

  box.height = g_strv_length (lines) * LINE_HEIGHT + 2 * PADDING;
  fill (self, box, 8, self->theme->foreground, 0.05);

  take_line (self, PADDING);
  for (int i = 0; lines[i] != NULL; i++) {
    ReveRect line = take_line (self, LINE_HEIGHT);
    g_autofree char *numbered = g_strdup_printf ("%2d %s", i + 1, lines[i]);

    if (i == current)
      fill (self, line, 0, self->theme->accent, 0.22);
    else if (i == waiting)
      fill (self, line, 0, self->theme->foreground, 0.14);
    if (*lines[i] != '\0')
      write_in (self, line, numbered, (TextStyle){ TRUE, size, i == current }, 0);
  }
  take_line (self, PADDING);
}

static void
paint_call (Panel *self, const ReveCallStack *stack, int depth, ReveLanguage language)
{
  const ReveCall *call = &stack->calls[depth];
  gboolean is_current = depth == stack->n_calls - 1;
  int indent = depth * MIN (INDENT, MOST_INDENT / reve_call_stack_get_most_calls (stack));
  ReveRect row = take_line (self, ROW_HEIGHT);
  g_autofree char *written = reve_call_to_string (call);
  g_autofree char *split = reve_call_split_to_string (call);
  g_autofree char *returns =
    g_strdup_printf (REVE_RETURN_MARK "%d", reve_program_find_return (language, stack, depth));
  g_autofree char *progress =
    reve_call_describe_progress (call, reve_call_stack_count_moves (stack));

  row = (ReveRect){ row.x + indent, row.y, row.width - indent, row.height - 3 };
  fill (self, row, 6, is_current ? self->theme->accent : self->theme->foreground,
        is_current ? 0.22 : 0.05);
  write_in (self, row, written, (TextStyle){ TRUE, TEXT_SIZE, is_current }, 0);
  write_in (self, (ReveRect){ row.x + CALL_WIDTH, row.y, 0, row.height }, split,
            (TextStyle){ FALSE, SMALL_SIZE }, 0);
  if (depth > 0)
    write_in (self, row, returns, (TextStyle){ FALSE, SMALL_SIZE }, 1);
  row.width -= RETURN_WIDTH;
  write_in (self, row, progress, (TextStyle){ FALSE, SMALL_SIZE }, 1);
}

static void
paint_stack (Panel *self, const ReveCallStack *stack, ReveLanguage language)
{
  ReveRect heading = take_line (self, ROW_HEIGHT + PADDING);
  int n_rows = (int) (self->area.height / ROW_HEIGHT);
  int first = stack->n_calls > n_rows ? stack->n_calls - n_rows + 1 : 0;

  write_in (self, heading, _ ("Call Stack"), (TextStyle){ FALSE, TEXT_SIZE, TRUE }, 0);
  write_in (self, heading, _ ("to line"), (TextStyle){ FALSE, SMALL_SIZE }, 1);
  heading.width -= RETURN_WIDTH;
  write_in (self, heading, _ ("moves made"), (TextStyle){ FALSE, SMALL_SIZE }, 1);

  if (first > 0)
    write_in (self, take_line (self, ROW_HEIGHT), "…", (TextStyle){ TRUE, TEXT_SIZE }, 0);
  for (int depth = first; depth < stack->n_calls; depth++)
    paint_call (self, stack, depth, language);
}

static ReveTheme
with_monospace (const ReveTheme *theme)
{
  ReveTheme monospace = *theme;

  g_strlcpy (monospace.font_family, "Monospace", sizeof monospace.font_family);
  return monospace;
}

void
reve_paint_code (cairo_t *cr,
                 const ReveCallStack *stack,
                 ReveLanguage language,
                 const ReveTheme *theme,
                 ReveRect area)
{
  Panel self = { cr, theme, with_monospace (theme), area };

  paint_listing (&self, stack, language);
  paint_stack (&self, stack, language);
}

void
reve_paint_peg_roles (cairo_t *cr,
                      const ReveCallStack *stack,
                      const ReveGeometry *geometry,
                      const ReveTheme *theme,
                      double y)
{
  const ReveCall *call = reve_call_stack_get_current (stack);
  ReveTheme monospace = with_monospace (theme);

  reve_set_source_color (cr, theme->accent, 1);
  for (int peg = 0; call != NULL && peg < geometry->n_pegs; peg++)
    reve_draw_label (cr, &monospace, reve_call_name_peg (call, peg), TEXT_SIZE,
                     (RevePoint){ reve_geometry_peg_x (geometry, peg), y });
}
