#include "config.h"

#include "ui/play/reve-chapter-card.h"

#include <glib/gi18n.h>

#include "core/game/reve-stars.h"
#include "core/generate/reve-origin-words.h"

typedef struct {
  guint n_levels;
  guint n_won;
  guint n_at_par;
  guint n_stars;
} Tally;

static Tally
tally_levels (const ReveLevel *levels, guint n_levels, ReveRecords *records)
{
  Tally tally = { n_levels };

  for (guint i = 0; i < n_levels; i++) {
    int n_stars = reve_records_get_stars (records, (ReveOrigin){ REVE_ORIGIN_LEVEL, levels[i].id });

    tally.n_won += n_stars > 0;
    tally.n_at_par += n_stars == REVE_MAX_STARS;
    tally.n_stars += n_stars;
  }

  return tally;
}

static char *
describe_tally (Tally tally)
{
  /* Translators: as in "Levels won: 12 of 12. At par: 9. Stars: 31 of 36." */
  return g_strdup_printf (_ ("Levels won: %u of %u. At par: %u. Stars: %u of %u."), tally.n_won,
                          tally.n_levels, tally.n_at_par, tally.n_stars,
                          tally.n_levels * REVE_MAX_STARS);
}

static GtkWidget *
make_card (const char *heading, Tally tally, const char *lesson, const char *outlook)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/reve/play/reve-chapter-card.ui");
  g_autofree char *figures = describe_tally (tally);
  GObject *card = gtk_builder_get_object (builder, "card");

  g_object_set (gtk_builder_get_object (builder, "heading"), "label", heading, NULL);
  g_object_set (gtk_builder_get_object (builder, "figures"), "label", figures, NULL);
  g_object_set (gtk_builder_get_object (builder, "lesson"), "label", lesson, NULL);
  g_object_set (gtk_builder_get_object (builder, "outlook"), "label", outlook, NULL);
  g_object_set (gtk_builder_get_object (builder, "stars"), "fraction",
                (double) tally.n_stars / (tally.n_levels * REVE_MAX_STARS), NULL);
  g_object_set_data_full (
    card, "text", g_strdup_printf ("%s. %s %s %s", heading, lesson, figures, outlook), g_free);
  return g_object_ref (GTK_WIDGET (card));
}

static GtkWidget *
make_ending (ReveRecords *records)
{
  guint n_levels;
  const ReveLevel *levels = reve_levels_get_all (&n_levels);
  Tally tally = tally_levels (levels, n_levels, records);

  return make_card (
    _ ("The Top of the Ladder"), tally,
    _ ("You began with one disk, and ended with sixty-four. Each stack stood on those that you had "
       "solved before it, and that is all there is to recursion."),
    tally.n_at_par == n_levels
      ? _ ("There is nothing left to win here, but every day brings a new puzzle.")
      : _ ("There are stars left to win, and every day brings a new puzzle."));
}

GtkWidget *
reve_chapter_card_new (const ReveLevel *level, ReveRecords *records, gboolean is_first_win)
{
  int chapter = reve_level_get_chapter (level);
  guint n_levels;
  const ReveLevel *levels = reve_levels_get_chapter (chapter, &n_levels);
  Tally tally = tally_levels (levels, n_levels, records);

  if (level != &levels[n_levels - 1] && !(is_first_win && tally.n_won == n_levels))
    return NULL;
  if (chapter == REVE_N_CHAPTERS)
    return make_ending (records);

  /* Translators: as in "End of Chapter 2: The Fourth Peg". */
  g_autofree char *heading =
    g_strdup_printf (_ ("End of Chapter %d: %s"), chapter, reve_name_chapter (chapter));
  /* Translators: as in "Next is chapter 3, Scrambles." */
  g_autofree char *outlook =
    g_strdup_printf (_ ("Next is chapter %d, %s."), chapter + 1, reve_name_chapter (chapter + 1));

  return make_card (heading, tally, reve_describe_chapter (chapter), outlook);
}

const char *
reve_chapter_card_get_text (GtkWidget *card)
{
  return g_object_get_data (G_OBJECT (card), "text");
}
