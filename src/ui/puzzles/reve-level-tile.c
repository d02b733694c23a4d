#include "config.h"

#include "ui/puzzles/reve-level-tile.h"

#include <glib/gi18n.h>

#include "core/game/reve-stars.h"
#include "core/generate/reve-origin-words.h"
#include "ui/board/reve-position-view.h"
#include "ui/common/reve-star-row.h"

#define CHAPTER_OF_CHEESES 10

/* The chapters take the tints of style.css by turns. */
static const char *const tints[] = { "plum", "sky", "sand", "leaf" };

struct _ReveLevelTile {
  GtkButton parent_instance;

  RevePositionView *picture;
  GtkLabel *caption;
  GtkLabel *number;
  ReveStarRow *stars;

  const ReveLevel *level;
  int n_stars; /* -1 at first */
  ReveKeptGame *game;
  gboolean is_next;
};

G_DEFINE_FINAL_TYPE (ReveLevelTile, reve_level_tile, GTK_TYPE_BUTTON)

void
reve_mark_puzzle_button (GtkWidget *button,
                         const char *puzzle,
                         int n_stars,
                         gboolean is_begun,
                         gboolean is_next)
{
  g_autofree char *stars = reve_describe_stars (n_stars);
  /* Translators: read out for a puzzle, as in "Level 3.6, 2 stars". */
  g_autofree char *name = g_strdup_printf (is_begun  ? _ ("%s, %s, in progress")
                                           : is_next ? _ ("%s, %s, next to play")
                                                     : _ ("%s, %s"),
                                           puzzle, stars);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  (is_begun ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (button, "begun");
  (is_next ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (button, "next");
}

GtkWidget *
reve_level_tile_new (const ReveLevel *level, GSettings *settings)
{
  ReveLevelTile *self = g_object_new (REVE_TYPE_LEVEL_TILE, NULL);
  g_autofree char *number = reve_level_id_to_string (level->id);
  g_autofree char *summary = reve_summarize_level (level);

  self->level = level;
  self->n_stars = -1;
  gtk_widget_add_css_class (GTK_WIDGET (self),
                            tints[reve_level_get_chapter (level) % G_N_ELEMENTS (tints)]);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "u", level->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "puzzles.level");
  gtk_label_set_label (self->number, number);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), summary);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  summary, -1);
  if (reve_level_get_chapter (level) == CHAPTER_OF_CHEESES)
    g_object_set (self->picture, "look", "cheeses", NULL);
  else
    g_settings_bind (settings, "look", self->picture, "look",
                     G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);

  return GTK_WIDGET (self);
}

const ReveLevel *
reve_level_tile_get_level (ReveLevelTile *self)
{
  return self->level;
}

void
reve_level_tile_show_progress (ReveLevelTile *self,
                               int n_stars,
                               ReveKeptGame *game,
                               gboolean is_next)
{
  if (n_stars == self->n_stars && game == self->game && is_next == self->is_next)
    return;

  g_autofree char *name = reve_name_origin ((ReveOrigin){ REVE_ORIGIN_LEVEL, self->level->id });
  g_autofree char *caption = game ? g_strdup (_ ("In progress")) : reve_caption_level (self->level);
  RevePuzzle rest =
    game ? reve_timeline_get_rest (game->state.timeline, game->state.cursor) : self->level->puzzle;

  g_clear_pointer (&self->game, reve_kept_game_unref);
  self->game = game ? reve_kept_game_ref (game) : NULL;
  self->n_stars = n_stars;
  self->is_next = is_next;
  g_object_set (self->caption, "label", caption, "visible", caption != NULL, NULL);
  reve_position_view_set_puzzle (self->picture, &rest);
  reve_star_row_set_stars (self->stars, n_stars, REVE_MAX_STARS);
  (n_stars == REVE_MAX_STARS ? gtk_widget_add_css_class
                             : gtk_widget_remove_css_class) (GTK_WIDGET (self), "perfect");
  reve_mark_puzzle_button (GTK_WIDGET (self), name, n_stars, game != NULL, is_next);
}

static void
reve_level_tile_finalize (GObject *object)
{
  g_clear_pointer (&REVE_LEVEL_TILE (object)->game, reve_kept_game_unref);
  G_OBJECT_CLASS (reve_level_tile_parent_class)->finalize (object);
}

static void
reve_level_tile_class_init (ReveLevelTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = reve_level_tile_finalize;

  g_type_ensure (REVE_TYPE_POSITION_VIEW);
  g_type_ensure (REVE_TYPE_STAR_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/puzzles/reve-level-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveLevelTile, picture);
  gtk_widget_class_bind_template_child (widget_class, ReveLevelTile, caption);
  gtk_widget_class_bind_template_child (widget_class, ReveLevelTile, number);
  gtk_widget_class_bind_template_child (widget_class, ReveLevelTile, stars);
}

static void
reve_level_tile_init (ReveLevelTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
