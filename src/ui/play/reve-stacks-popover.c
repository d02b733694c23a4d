#include "config.h"

#include "ui/play/reve-stacks-popover.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-frame-stewart.h"
#include "ui/play/reve-focus-box.h"

#define WIDTH_IN_CHARACTERS 36
#define CHIPS_IN_A_LINE 8

static GtkWidget *
make_label (const char *text, const char *style)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "width-chars",
                  WIDTH_IN_CHARACTERS, "max-width-chars", WIDTH_IN_CHARACTERS, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static void
add_chip (GtkWidget *chips, int place, int n_disks, const char *style)
{
  g_autofree char *text = g_strdup_printf ("%d", n_disks);
  GtkWidget *chip = g_object_new (GTK_TYPE_LABEL, "label", text, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_set_css_classes (chip, (const char *[]){ "chip", "numeric", style, NULL });
  gtk_grid_attach (GTK_GRID (chips), chip, place % CHIPS_IN_A_LINE, place / CHIPS_IN_A_LINE, 1, 1);
}

static char *
describe_next (int n_pegs, int n_disks)
{
  g_autofree char *moves = reve_describe_length (reve_frame_stewart_length (n_pegs, n_disks));

  /* Translators: %s is like "17 moves". */
  return g_strdup_printf (
    ngettext ("Next within reach: %d disk in %s", "Next within reach: %d disks in %s", n_disks),
    n_disks, moves);
}

/* It takes the focus, so that a screen reader says it all in one go. */
static GtkWidget *
make_row (const ReveLearnedStacks *learned, int n_pegs)
{
  GtkWidget *row =
    g_object_new (REVE_TYPE_FOCUS_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *chips = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, NULL);
  int next = reve_learned_stacks_find_next (learned, n_pegs);
  /* Translators: there are 3 to 8 pegs. */
  g_autofree char *heading = g_strdup_printf (_ ("Over %d pegs"), n_pegs);
  g_autofree char *outlook = next ? describe_next (n_pegs, next) : NULL;
  g_autoptr (GString) name = g_string_new (heading);
  int n_chips = 0;

  for (guint64 sizes = learned->sizes[n_pegs]; sizes != 0; sizes &= sizes - 1, n_chips++) {
    add_chip (chips, n_chips, reve_disks_smallest (sizes) + 1, "learned");
    g_string_append_printf (name, "%s%d", n_chips > 0 ? ", " : ": ",
                            reve_disks_smallest (sizes) + 1);
  }

  gtk_box_append (GTK_BOX (row), make_label (heading, "caption-heading"));
  gtk_box_append (GTK_BOX (row), chips);
  if (next) {
    add_chip (chips, n_chips, next, "next");
    gtk_box_append (GTK_BOX (row), make_label (outlook, "caption"));
    g_string_append_printf (name, ". %s", outlook);
  }

  gtk_widget_add_css_class (row, "stacks-row");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                  -1);
  return row;
}

GtkWidget *
reve_stacks_popover_new (ReveGame *game)
{
  const ReveLearnedStacks *learned = reve_game_get_learned_stacks (game);
  const char *title = _ ("Stacks That You Can Carry");
  const char *how = _ ("Move a stack once in the fewest moves, and it is yours. From then on, take "
                       "it by the number beside it, or lift its top disk and press Down.");
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *scroller =
    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                  "focusable", FALSE, "propagate-natural-height", TRUE, NULL);
  GtkWidget *how_box =
    g_object_new (REVE_TYPE_FOCUS_BOX, "css-classes", (const char *[]){ "stacks-row", NULL }, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL);

  gtk_box_append (box, make_label (title, "heading"));
  gtk_box_append (box, how_box);
  gtk_box_append (GTK_BOX (how_box), make_label (how, "dim-label"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (how_box), GTK_ACCESSIBLE_PROPERTY_LABEL, how, -1);
  for (int n_pegs = REVE_MIN_PEGS; n_pegs <= REVE_MAX_PEGS; n_pegs++)
    if (learned->sizes[n_pegs] || (n_pegs <= reve_game_get_position (game)->n_pegs &&
                                   reve_learned_stacks_find_next (learned, n_pegs)))
      gtk_box_append (box, make_row (learned, n_pegs));

  gtk_widget_add_css_class (GTK_WIDGET (box), "stacks");
  gtk_accessible_update_property (GTK_ACCESSIBLE (popover), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  return popover;
}
