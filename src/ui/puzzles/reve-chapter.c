#include "config.h"

#include "ui/puzzles/reve-chapter.h"

#include <glib/gi18n.h>

#include "core/generate/reve-origin-words.h"
#include "model/puzzles/reve-progress.h"
#include "ui/common/reve-star-row.h"
#include "ui/puzzles/reve-level-tile.h"
#include "ui/puzzles/reve-tile-grid.h"

struct _ReveChapter {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *idea;
  GtkLabel *tally;
  ReveStarRow *star;
  ReveTileGrid *tiles;

  int number;
};

G_DEFINE_FINAL_TYPE (ReveChapter, reve_chapter, GTK_TYPE_BOX)

GtkWidget *
reve_chapter_new (int chapter, GSettings *settings)
{
  ReveChapter *self = g_object_new (REVE_TYPE_CHAPTER, NULL);
  /* Translators: a chapter's number and title, as in "4. In a Row". */
  g_autofree char *title = g_strdup_printf (_ ("%d. %s"), chapter, reve_name_chapter (chapter));
  guint n_levels = 0;
  const ReveLevel *levels = reve_levels_get_all (&n_levels);

  self->number = chapter;
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->idea, reve_describe_chapter (chapter));
  reve_star_row_set_stars (self->star, 1, 1);

  for (guint i = 0; i < n_levels; i++)
    if (reve_level_get_chapter (&levels[i]) == chapter)
      reve_tile_grid_append (self->tiles, reve_level_tile_new (&levels[i], settings));

  return GTK_WIDGET (self);
}

void
reve_chapter_show_progress (ReveChapter *self,
                            ReveRecords *records,
                            ReveShelf *shelf,
                            const ReveLevel *next)
{
  for (GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (self->tiles)); tile;
       tile = gtk_widget_get_next_sibling (tile)) {
    const ReveLevel *level = reve_level_tile_get_level (REVE_LEVEL_TILE (tile));
    ReveOrigin origin = { REVE_ORIGIN_LEVEL, level->id };

    reve_level_tile_show_progress (REVE_LEVEL_TILE (tile), reve_records_get_stars (records, origin),
                                   reve_shelf_find (shelf, origin), level == next);
    if (level == next)
      reve_tile_grid_set_entry (self->tiles, tile);
  }

  reve_show_tally (self->tally, records, self->number);
}

GtkWidget *
reve_chapter_find_tile (ReveChapter *self, const ReveLevel *level)
{
  GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (self->tiles));

  while (reve_level_tile_get_level (REVE_LEVEL_TILE (tile)) != level)
    tile = gtk_widget_get_next_sibling (tile);

  return tile;
}

void
reve_show_tally (GtkLabel *label, ReveRecords *records, int chapter)
{
  int n_possible = 0;
  int n_earned = reve_progress_count_stars (records, chapter, &n_possible);

  /* Translators: stars earned, as in "12 of 36". A picture of a star follows. */
  g_autofree char *tally = g_strdup_printf (C_ ("stars", "%d of %d"), n_earned, n_possible);
  g_autofree char *spoken = g_strdup_printf (
    ngettext ("%d of %d star", "%d of %d stars", n_possible), n_earned, n_possible);

  gtk_label_set_label (label, tally);
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  -1);
}

static void
reve_chapter_class_init (ReveChapterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (REVE_TYPE_STAR_ROW);
  g_type_ensure (REVE_TYPE_TILE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/puzzles/reve-chapter.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveChapter, title);
  gtk_widget_class_bind_template_child (widget_class, ReveChapter, idea);
  gtk_widget_class_bind_template_child (widget_class, ReveChapter, tally);
  gtk_widget_class_bind_template_child (widget_class, ReveChapter, star);
  gtk_widget_class_bind_template_child (widget_class, ReveChapter, tiles);
}

static void
reve_chapter_init (ReveChapter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
