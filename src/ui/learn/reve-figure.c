#include "config.h"

#include "ui/learn/reve-figure.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-notation.h"
#include "core/puzzle/reve-words.h"

#define FOCUS_RING 6
#define ZERO_WIDTH_SPACE "\u200b"

static gboolean
is_on_screen (GtkWidget *widget)
{
  GtkWidget *window = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_get_mapped (widget) && window &&
         gtk_widget_compute_bounds (widget, window, &bounds) &&
         bounds.origin.y + bounds.size.height > 0 &&
         bounds.origin.y < (float) gtk_widget_get_height (window);
}

static void
pause_if_unseen (GtkWidget *board, guint previous_cursor, ReveGame *game)
{
  GtkWidget *card = board;

  while (card && !gtk_widget_has_css_class (card, "card"))
    card = gtk_widget_get_parent (card);

  if (!card || !gtk_widget_get_mapped (board) || !is_on_screen (card))
    reve_playback_set_playing (g_object_get_data (G_OBJECT (board), "playback"), FALSE);
}

static void
pace_board (GObject *board, GParamSpec *pspec, RevePlayback *playback)
{
  gboolean playing = reve_playback_get_playing (playback);

  g_object_set (board, "speed", playing ? reve_playback_get_speed (playback) : 0.0, NULL);
}

RevePlayback *
reve_figure_attach_playback (ReveBoard *board, ReveGame *game)
{
  RevePlayback *playback = reve_playback_new (game);

  reve_board_set_naming (board, REVE_PEGS_LETTERED);
  reve_board_set_game (board, game);
  g_object_set_data_full (G_OBJECT (board), "playback", playback, g_object_unref);
  g_signal_connect_object (playback, "notify", G_CALLBACK (pace_board), board, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "cursor-moved", G_CALLBACK (pause_if_unseen), board,
                           G_CONNECT_SWAPPED);
  return playback;
}

void
reve_figure_reveal (GtkWidget *widget)
{
  GtkWidget *window = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (window));
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (window)),
                               bounds.origin.y - FOCUS_RING,
                               bounds.origin.y + bounds.size.height + FOCUS_RING);
}

GtkLabel *
reve_figure_new_label (const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                       "width-chars", 6, "xalign", 0.0F, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

void
reve_figure_set_css_class (GtkWidget *widget, const char *css_class, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
reve_figure_take_text (GtkLabel *label, char *text)
{
  gtk_label_set_label (label, text);
  g_free (text);
}

void
reve_figure_take_accessible (GtkWidget *widget, GtkAccessibleProperty property, char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), property, text, -1);
  g_free (text);
}

void
reve_figure_set_count (GtkLabel *label, guint64 count)
{
  g_autofree char *digits = reve_count_to_string (count);
  GString *text = g_string_new (NULL);
  gboolean is_long = count >= 10000000;

  for (const char *next = digits; *next; next = g_utf8_next_char (next)) {
    g_string_append_unichar (text, g_utf8_get_char (next));
    if (is_long && !g_ascii_isdigit (*next))
      g_string_append (text, ZERO_WIDTH_SPACE);
  }

  gtk_label_set_wrap (label, is_long);
  gtk_label_set_width_chars (label, is_long ? 7 : -1);
  reve_figure_take_text (label, g_string_free (text, FALSE));
}

void
reve_figure_offer_puzzle (GtkActionable *actionable, const RevePuzzle *puzzle)
{
  g_autofree char *text = reve_puzzle_to_string (puzzle);

  gtk_actionable_set_action_target (actionable, "s", text);
  gtk_actionable_set_action_name (actionable, "learn.play");
}

void
reve_figure_offer_code (GtkActionable *actionable, const RevePuzzle *puzzle)
{
  reve_figure_offer_puzzle (actionable, puzzle);
  gtk_actionable_set_action_name (actionable, "win.step-through");
}

char *
reve_figure_describe_disks (int n_disks)
{
  return g_strdup_printf (ngettext ("%d disk", "%d disks", n_disks), n_disks);
}

char *
reve_figure_describe_pegs (int n_pegs)
{
  return g_strdup_printf (ngettext ("%d peg", "%d pegs", n_pegs), n_pegs);
}

const char *
reve_figure_describe_proof (gboolean proven)
{
  /* Translators: both are said of a number of moves. */
  return proven ? C_ ("table", "proven") : C_ ("table", "best known");
}
