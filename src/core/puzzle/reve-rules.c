#include "config.h"

#include "core/puzzle/reve-rules.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/puzzle/reve-error.h"

#define SEPARATORS ", \t\r\n"

static const char *const kind_names[] = {
  [REVE_RULES_KIND_FREE] = "free",
  [REVE_RULES_KIND_ROW] = "row",
  [REVE_RULES_KIND_CYCLE] = "cycle",
  [REVE_RULES_KIND_STAR] = "star",
};

guint64
reve_rules_get_moves (ReveRules self, int n_pegs)
{
  guint64 moves = 0;

  for (int from = 0; from < n_pegs; from++)
    for (int to = 0; to < n_pegs; to++)
      if (reve_rules_allow (self, n_pegs, from, to))
        moves |= reve_rules_bit (from, to);

  return moves;
}

gboolean
reve_rules_equal (ReveRules a, ReveRules b, int n_pegs)
{
  return reve_rules_get_moves (a, n_pegs) == reve_rules_get_moves (b, n_pegs);
}

gboolean
reve_rules_are_reversible (ReveRules self, int n_pegs)
{
  for (int from = 0; from < n_pegs; from++)
    for (int to = 0; to < from; to++)
      if (reve_rules_allow (self, n_pegs, from, to) != reve_rules_allow (self, n_pegs, to, from))
        return FALSE;

  return TRUE;
}

static gboolean
is_peg_digit (char c)
{
  return c >= '1' && c < '1' + REVE_MAX_PEGS;
}

static gboolean
add_move (ReveRules *self, const char *word, GError **error)
{
  g_autofree char *quote = reve_quote (word, strlen (word));

  if (!g_ascii_isdigit (word[0]))
    return reve_refuse (
      error, _ ("The rules are free, row, cycle, star or moves such as 12,23,31, not “%s”"), quote);
  if (!is_peg_digit (word[0]) || !is_peg_digit (word[1]) || word[2] != '\0')
    return reve_refuse (error, _ ("“%s” in the rules is not a move: write two pegs, as in 12"),
                        quote);
  if (word[0] == word[1])
    return reve_refuse (error, _ ("The move %s in the rules starts and ends on the same peg"),
                        quote);

  self->listed |= reve_rules_bit (word[0] - '1', word[1] - '1');
  return TRUE;
}

gboolean
reve_rules_parse (const char *text, ReveRules *self, GError **error)
{
  if (!g_utf8_validate (text, -1, NULL))
    return reve_refuse (error, _ ("The rules are not UTF-8 text"));

  /* Normalizing turns a word processor's spaces into plain ones. */
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);
  ReveRules list = { REVE_RULES_KIND_LIST };
  char *rest;

  g_strstrip (plain);
  for (ReveRulesKind kind = 0; kind < G_N_ELEMENTS (kind_names); kind++) {
    if (g_ascii_strcasecmp (plain, kind_names[kind]) == 0) {
      *self = (ReveRules){ kind };
      return TRUE;
    }
  }

  for (char *word = strtok_r (plain, SEPARATORS, &rest); word;
       word = strtok_r (NULL, SEPARATORS, &rest))
    if (!add_move (&list, word, error))
      return FALSE;

  if (list.listed == 0)
    return reve_refuse (error,
                        _ ("The rules are empty: write row, cycle, star or a list of moves"));

  *self = list;
  return TRUE;
}

int
reve_rules_count_pegs (ReveRules self)
{
  int n_pegs = 0;

  while (self.listed & ~reve_rules_get_moves (REVE_RULES_FREE, n_pegs))
    n_pegs++;

  return n_pegs;
}

/* The first peg that the first peg cannot reach or, going backwards, be reached from; or n_pegs. */
static int
find_cut_off_peg (ReveRules self, int n_pegs, gboolean backwards)
{
  guint reached = 1;

  for (int round = 1; round < n_pegs; round++)
    for (int near = 0; near < n_pegs; near++)
      for (int far = 0; far < n_pegs; far++)
        if (reached >> near & 1 &&
            reve_rules_allow (self, n_pegs, backwards ? far : near, backwards ? near : far))
          reached |= 1U << far;

  return __builtin_ctz (~reached);
}

gboolean
reve_rules_fit (ReveRules *self, int n_pegs, GError **error)
{
  guint64 every_move = reve_rules_get_moves (REVE_RULES_FREE, n_pegs);
  guint64 stray = self->listed & ~every_move;

  if (stray)
    return reve_refuse (
      error, _ ("The rules have the move %d%d, but there is no peg %d"),
      __builtin_ctzll (stray) / REVE_MAX_PEGS + 1, __builtin_ctzll (stray) % REVE_MAX_PEGS + 1,
      MAX (__builtin_ctzll (stray) / REVE_MAX_PEGS, __builtin_ctzll (stray) % REVE_MAX_PEGS) + 1);

  for (int backwards = FALSE; backwards <= TRUE; backwards++) {
    int peg = find_cut_off_peg (*self, n_pegs, backwards);

    if (peg < n_pegs)
      return reve_refuse (error, _ ("Under these rules no disk can get from peg %d to peg %d"),
                          backwards ? peg + 1 : 1, backwards ? 1 : peg + 1);
  }

  if (self->listed == every_move)
    *self = REVE_RULES_FREE;
  return TRUE;
}

char *
reve_rules_to_string (ReveRules self)
{
  if (self.kind != REVE_RULES_KIND_LIST)
    return g_strdup (kind_names[self.kind]);

  GString *text = g_string_new (NULL);

  for (int from = 0; from < REVE_MAX_PEGS; from++)
    for (int to = 0; to < REVE_MAX_PEGS; to++)
      if (self.listed & reve_rules_bit (from, to))
        g_string_append_printf (text, "%s%d%d", text->len ? "," : "", from + 1, to + 1);

  return g_string_free (text, FALSE);
}
