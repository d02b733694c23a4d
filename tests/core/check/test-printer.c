#include "test-printer.h"

#include <string.h>

/* How a board is written when each peg is a list of its disks. */
static const struct {
  const char *field;
  const char *peg; /* "@" is its name and "*" its disks */
  const char *between_disks;
  const char *between_pegs;
} list_boards[] = {
  { "lists", "[*]", ", ", " " },      { "commas", "[*]", ", ", ", " },
  { "rows", "@: *", " ", "\n" },      { "list-rows", "Peg @: [*]", ", ", "\n" },
  { "labels", "@: *", " ", "  " },    { "bars", " * ", " ", "|" },
  { "dict", "'@': [*]", ", ", ", " }, { "lisp", "(*)", " ", " " },
  { "padded", "[*]", " ", " " },
};

static void
solve (GArray *moves, int lowest, int n_disks, int from, int to, int spare, int other_spare)
{
  int n_parked = other_spare >= 0 && n_disks > 2 ? n_disks - 2 - (n_disks > 3) : 0;

  if (n_parked > 0) {
    solve (moves, lowest, n_parked, from, other_spare, spare, to);
    solve (moves, lowest + n_parked, n_disks - n_parked, from, to, spare, -1);
    solve (moves, lowest, n_parked, other_spare, to, spare, from);
  } else if (n_disks > 0) {
    solve (moves, lowest, n_disks - 1, from, spare, to, -1);
    g_array_append_vals (moves, &(ReveMove){ lowest + n_disks - 1, from, to }, 1);
    solve (moves, lowest, n_disks - 1, spare, to, from, -1);
  }
}

static char *
get (const Printer *self, const char *key, const char *otherwise)
{
  char *value = g_key_file_get_string (self->styles, self->style, key, NULL);

  return value ? value : g_strdup (otherwise);
}

gboolean
printer_init (Printer *self, GKeyFile *styles, const char *style, int n_pegs, int n_disks)
{
  *self = (Printer){ styles, style, NULL, n_pegs, n_disks };

  g_autofree char *names =
    n_pegs == 3 ? get (self, "pegs", "A;B;C") : get (self, "four", "A;B;C;D");

  self->names = g_strsplit (names, ";", -1);
  self->moves = g_array_new (FALSE, FALSE, sizeof (ReveMove));
  self->offsets = g_array_new (FALSE, FALSE, sizeof (guint));
  solve (self->moves, 0, n_disks, 0, n_pegs - 1, 1, n_pegs > 3 ? 2 : -1);
  return *names != '\0';
}

void
printer_clear (Printer *self)
{
  g_clear_pointer (&self->names, g_strfreev);
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->offsets, g_array_unref);
}

/* From 1, or 0 above the top. */
static int
disk_at (const RevePosition *position, int peg, int height)
{
  for (int disk = position->n_disks - 1; disk >= 0; disk--)
    if (reve_position_peg_of (position, disk) == peg && height-- == 0)
      return disk + 1;

  return 0;
}

static void
draw_peg (const Printer *self, GString *text, gsize board, const RevePosition *position, int peg)
{
  gboolean is_padded = g_str_equal (list_boards[board].field, "padded");
  int height = is_padded ? self->n_disks : reve_disks_count (position->pegs[peg]);

  if (height == 0 && g_str_equal (list_boards[board].field, "lisp")) {
    g_string_append (text, "NIL");
    return;
  }

  for (const char *at = list_boards[board].peg; *at; at++) {
    if (*at == '@')
      g_string_append (text, self->names[peg]);
    else if (*at != '*')
      g_string_append_c (text, *at);

    for (int i = 0; *at == '*' && i < height; i++)
      g_string_append_printf (text, "%s%d", i > 0 ? list_boards[board].between_disks : "",
                              disk_at (position, peg, i));
  }
}

static void
draw_upright (GString *text, const char *field, const RevePosition *position)
{
  for (int height = position->n_disks - 1; height >= 0; height--) {
    for (int peg = 0; peg < position->n_pegs; peg++) {
      int disk = disk_at (position, peg, height);

      if (g_str_equal (field, "art"))
        g_string_append_printf (text, "%8.*s|%-8.*s", disk, "========", disk, "========");
      else if (disk > 0 || g_str_equal (field, "zeros"))
        g_string_append_printf (text, "%d ", disk);
      else
        g_string_append (text, "| ");
    }
    g_string_append (text, height > 0 ? "\n" : "");
  }
}

/* A planner names what a disk lies on: another disk, or else the peg. */
static void
name_support (GString *text, const RevePosition *position, int peg, int disk)
{
  int below = reve_disks_smallest (position->pegs[peg] & ~reve_disks_first (disk + 1));

  g_string_append_printf (text, below >= 0 ? "d%d" : "peg%d", (below >= 0 ? below : peg) + 1);
}

static gboolean
fill_field (const Printer *self,
            GString *text,
            const char *field,
            int index,
            const RevePosition *position)
{
  ReveMove move = g_array_index (self->moves, ReveMove, MAX (index, 0));
  const struct {
    const char *field;
    int number;
  } numbers[] = {
    { "step", index + 1 },
    { "step0", index },
    { "left", (int) self->moves->len - index },
    { "disk", move.disk + 1 },
    { "disk0", move.disk },
    { "down0", self->n_disks - move.disk - 1 },
    { "n", self->n_disks },
    { "count", (int) self->moves->len },
  };
  gsize length = text->len;

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (g_str_equal (field, numbers[i].field))
      g_string_append_printf (text, "%d", numbers[i].number);

  for (gsize i = 0; i < G_N_ELEMENTS (list_boards); i++) {
    for (int peg = 0; g_str_equal (field, list_boards[i].field) && peg < self->n_pegs; peg++) {
      g_string_append (text, peg > 0 ? list_boards[i].between_pegs : "");
      draw_peg (self, text, i, position, peg);
    }
  }

  if (g_str_equal (field, "from") || g_str_equal (field, "to"))
    g_string_append (text, self->names[*field == 'f' ? move.from : move.to]);
  else if (g_str_equal (field, "via"))
    g_string_append (text, self->names[(6 - move.from - move.to) % 3]);
  else if (g_str_equal (field, "under") || g_str_equal (field, "onto"))
    name_support (text, position, *field == 'u' ? move.from : move.to, move.disk);
  else if (g_str_equal (field, "indent"))
    g_string_append_printf (text, "%.*s", 2 * (self->n_disks - move.disk), "| | | | | | | | ");
  else if (g_str_equal (field, "upright") || g_str_equal (field, "zeros") ||
           g_str_equal (field, "art"))
    draw_upright (text, field, position);

  for (int disk = 0; g_str_equal (field, "vector") && disk < self->n_disks; disk++)
    g_string_append_printf (text, "%d ", reve_position_peg_of (position, disk) + 1);

  return text->len > length;
}

static void
fill (const Printer *self,
      GString *text,
      const char *template,
      int index,
      const RevePosition *position)
{
  for (const char *at = template; *at; at++) {
    g_autofree char *field = *at == '{' ? g_strndup (at + 1, strcspn (at + 1, "}")) : NULL;

    if (field && fill_field (self, text, field, index, position)) {
      at += strlen (field) + 1;
    } else if (g_str_has_prefix (at, "ESC")) {
      g_string_append_c (text, '\033');
      at += 2;
    } else {
      g_string_append_c (text, *at);
    }
  }
}

GString *
printer_print (Printer *self)
{
  g_autofree char *head = get (self, "head", "");
  g_autofree char *line = get (self, "move", "");
  g_autofree char *base = get (self, "base", line);
  g_autofree char *between = get (self, "between", "\n");
  g_autofree char *tail = get (self, "tail", "\n");
  RevePosition position = reve_position_tower (self->n_pegs, self->n_disks, 0);
  GString *text = g_string_new (NULL);

  g_array_set_size (self->offsets, 0);
  fill (self, text, head, -1, &position);
  for (guint i = 0; i < self->moves->len; i++) {
    ReveMove move = g_array_index (self->moves, ReveMove, i);

    g_string_append (text, i > 0 ? between : "");
    g_array_append_vals (self->offsets, &(guint){ text->len }, 1);
    reve_position_place (&position, move.disk, move.to);
    fill (self, text,
          self->other_wording && i == self->other_index ? self->other_wording
          : move.disk == 0                              ? base
                                                        : line,
          (int) i, &position);
  }

  g_array_append_vals (self->offsets, &(guint){ text->len }, 1);
  fill (self, text, tail, -1, &position);
  return text;
}

static void
style_free (gpointer data)
{
  g_free (((Style *) data)->name);
  g_free (data);
}

int
styles_run_tests (const char *prefix, GTestDataFunc test_style)
{
  g_autoptr (GKeyFile) styles = g_key_file_new ();
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "core", "check", "styles.ini", NULL);
  g_autoptr (GError) error = NULL;

  g_key_file_load_from_file (styles, path, G_KEY_FILE_NONE, &error);
  g_assert_no_error (error);

  g_auto (GStrv) names = g_key_file_get_groups (styles, NULL);

  for (char **name = names; *name; name++) {
    g_autofree char *test = g_strconcat (prefix, *name, NULL);
    Style style = { styles, g_strdup (*name) };

    g_test_add_data_func_full (test, g_memdup2 (&style, sizeof style), test_style, style_free);
  }

  return g_test_run ();
}
