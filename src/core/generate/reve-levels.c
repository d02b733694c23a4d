#include "config.h"

#include "core/generate/reve-levels.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"
#include "level-resources.h"

#define IDS_PER_CHAPTER 100
#define DUDENEYS_CHAPTER 10

/* A comma is what the keypad's point gives in many countries. */
gboolean
reve_level_id_parse (const char *text, guint32 *id)
{
  const char *point = strpbrk (text, ".,");
  guint64 chapter = 0;
  guint64 place = 0;

  if (!point || !reve_number_parse (text, point - text, G_MAXUINT16, &chapter) ||
      !reve_number_parse (point + 1, strlen (point + 1), IDS_PER_CHAPTER - 1, &place))
    return FALSE;

  *id = chapter * IDS_PER_CHAPTER + place;
  return TRUE;
}

static ReveLevel
read_level (const char *line)
{
  g_auto (GStrv) fields = g_strsplit (line, " ", 3);
  ReveLevel level = { 0 };
  guint64 par = 0;

  if (g_strv_length (fields) != 3 || !reve_level_id_parse (fields[0], &level.id) ||
      !reve_number_parse (fields[1], strlen (fields[1]), G_MAXUINT, &par) ||
      !reve_puzzle_parse (fields[2], &level.puzzle, NULL))
    g_error ("Not a level in levels.txt: %s", line);

  level.par = par;
  return level;
}

static gpointer
read_levels (gpointer unused)
{
  g_autoptr (GBytes) bytes =
    g_resource_lookup_data (reve_levels_get_resource (), "/reve/levels.txt", 0, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);
  GArray *levels = g_array_new (FALSE, FALSE, sizeof (ReveLevel));

  for (char **line = lines; *line; line++) {
    g_strdelimit (*line, "#", '\0');
    if (*g_strstrip (*line) != '\0') {
      ReveLevel level = read_level (*line);

      g_array_append_val (levels, level);
    }
  }

  return levels;
}

const ReveLevel *
reve_levels_get_all (guint *n_levels)
{
  static GOnce once = G_ONCE_INIT;
  GArray *levels = g_once (&once, read_levels, NULL);

  *n_levels = levels->len;
  return &g_array_index (levels, ReveLevel, 0);
}

const ReveLevel *
reve_level_find (guint32 id)
{
  guint n_levels = 0;
  const ReveLevel *levels = reve_levels_get_all (&n_levels);

  for (guint i = 0; i < n_levels; i++)
    if (levels[i].id == id)
      return &levels[i];

  return NULL;
}

const ReveLevel *
reve_levels_get_chapter (int chapter, guint *n_levels)
{
  guint32 first = chapter * IDS_PER_CHAPTER + 1;

  if (n_levels)
    for (*n_levels = 0; reve_level_find (first + *n_levels);)
      ++*n_levels;

  return reve_level_find (first);
}

/* Names the levels of the chapter that was meant, or all of them if there is no such chapter. */
static void
refuse_missing (guint32 id, GError **error)
{
  guint n_levels = 0;
  const ReveLevel *first = reve_levels_get_all (&n_levels);
  const ReveLevel *last = first + n_levels - 1;
  const ReveLevel *opening = reve_level_find (id - id % IDS_PER_CHAPTER + 1);

  if (opening) {
    first = opening;
    while (reve_level_get_chapter (last) > reve_level_get_chapter (first))
      last--;
  }

  g_autofree char *missing = reve_level_id_to_string (id);
  g_autofree char *from = reve_level_id_to_string (first->id);
  g_autofree char *to = reve_level_id_to_string (last->id);

  reve_refuse (error, _ ("There is no level %s. Choose one from %s to %s"), missing, from, to);
}

const ReveLevel *
reve_level_parse (const char *text, GError **error)
{
  g_autofree char *number = g_strstrip (g_strdup (text));
  const ReveLevel *level = NULL;
  guint32 id = 0;

  if (!reve_level_id_parse (number, &id)) {
    g_autofree char *quoted = reve_quote (text, strlen (text));

    reve_refuse (error, _ ("“%s” is not a level. Give its chapter and its place, as in 3.6"),
                 quoted);
    return NULL;
  }

  level = reve_level_find (id);
  if (!level)
    refuse_missing (id, error);

  return level;
}

char *
reve_level_id_to_string (guint32 id)
{
  return g_strdup_printf ("%u.%u", id / IDS_PER_CHAPTER, id % IDS_PER_CHAPTER);
}

const ReveLevel *
reve_level_get_next (const ReveLevel *self)
{
  guint n_levels = 0;
  const ReveLevel *levels = reve_levels_get_all (&n_levels);

  return self + 1 < levels + n_levels ? self + 1 : NULL;
}

int
reve_level_get_chapter (const ReveLevel *self)
{
  return (int) (self->id / IDS_PER_CHAPTER);
}

gboolean
reve_level_is_dudeneys (const ReveLevel *self)
{
  int n_disks = self->puzzle.start.n_disks;

  return reve_puzzle_is_classic (&self->puzzle) && self->puzzle.start.n_pegs == 4 &&
         (n_disks == 8 || n_disks == 10 || n_disks == 21);
}

gboolean
reve_level_has_cheeses (const ReveLevel *self)
{
  return reve_level_get_chapter (self) == DUDENEYS_CHAPTER;
}
