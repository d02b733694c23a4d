#include "config.h"

#include "core/generate/reve-daily-result.h"

#include <glib/gi18n.h>

#include "core/generate/reve-day.h"
#include "core/puzzle/reve-words.h"

/* Leaves room for what a chat adds around a message. */
#define LONGEST_TEXT 1000

char *
reve_daily_result_write (guint32 day, int n_stars, guint n_moves, guint par, gboolean is_first_try)
{
  static const char *const stars[] = { "☆☆☆", "★☆☆", "★★☆", "★★★" };

  g_return_val_if_fail (n_stars >= 0 && n_stars < (int) G_N_ELEMENTS (stars), NULL);

  g_autofree char *date = reve_day_format (day, "%F");
  g_autofree char *moves = reve_describe_length (n_moves);
  g_autofree char *fewest = reve_count_to_string (par);

  /* Translators: a result to share, as in "Reve’s Puzzle 2027-01-05 ★★☆ 18 moves, par 16". Keep
   * the stars right after the date. */
  return g_strdup_printf (is_first_try
                            ? _ ("Reve’s Puzzle %s %s %s, par %s, first try without help")
                            : _ ("Reve’s Puzzle %s %s %s, par %s"),
                          date, stars[n_stars], moves, fewest);
}

gboolean
reve_daily_result_recognize (GBytes *text, guint32 *day)
{
  gsize length = g_bytes_get_size (text);

  if (length == 0 || length > LONGEST_TEXT)
    return FALSE;

  g_autofree char *valid = g_utf8_make_valid (g_bytes_get_data (text, NULL), (gssize) length);
  g_autoptr (GRegex) regex = g_regex_new ("([0-9]{4}-[0-9]{2}-[0-9]{2})\\W{0,4}[★☆⭐]", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, valid, 0, &match))
    return FALSE;

  g_autofree char *date = g_match_info_fetch (match, 1);

  return reve_day_parse (date, day, NULL);
}
