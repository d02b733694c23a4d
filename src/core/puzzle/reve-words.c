#include "config.h"

#include "core/puzzle/reve-words.h"

#include <glib/gi18n.h>
#include <locale.h>

void
reve_use_locale (void)
{
  const char *locale_dir = g_getenv ("REVE_LOCALEDIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_dir ? locale_dir : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
reve_count_to_string (guint64 count)
{
  /* The separator comes in the locale's own encoding. */
  g_autofree char *grouped = g_strdup_printf ("%'" G_GUINT64_FORMAT, count);
  char *text = g_locale_to_utf8 (grouped, -1, NULL, NULL, NULL);

  /* LC_NUMERIC may name another encoding than LC_CTYPE. */
  return text ? text : g_strdup_printf ("%" G_GUINT64_FORMAT, count);
}

gulong
reve_count_to_plural (guint64 count)
{
  /* Plural rules look at the last digits only, and at whether the count is small. */
  return count < 1000000 ? count : count % 1000000 + 1000000;
}

char *
reve_describe_length (guint64 n_moves)
{
  g_autofree char *count = reve_count_to_string (n_moves);

  return g_strdup_printf (ngettext ("%s move", "%s moves", reve_count_to_plural (n_moves)), count);
}

char *
reve_describe_bounds (ReveBounds bounds)
{
  g_autofree char *lower_bound = reve_count_to_string (bounds.lower_bound);
  g_autofree char *length = reve_count_to_string (bounds.length);

  if (reve_bounds_are_proven (bounds))
    return g_steal_pointer (&length);

  /* Translators: the range in which a number of moves lies, as in "198 to 231". */
  return g_strdup_printf (_ ("%s to %s"), lower_bound, length);
}

const char *
reve_name_peg (int peg, RevePegNaming naming)
{
  static const char names[][REVE_MAX_PEGS][2] = {
    [REVE_PEGS_NUMBERED] = { "1", "2", "3", "4", "5", "6", "7", "8" },
    [REVE_PEGS_LETTERED] = { "A", "B", "C", "D", "E", "F", "G", "H" },
  };

  return peg >= 0 && peg < REVE_MAX_PEGS ? names[naming][peg] : "?";
}

char *
reve_describe_move (ReveMove move, RevePegNaming naming)
{
  return g_strdup_printf (_ ("Move disk %d from peg %s to peg %s"), move.disk + 1,
                          reve_name_peg (move.from, naming), reve_name_peg (move.to, naming));
}

const char *
reve_name_rules (ReveRules rules)
{
  static const char *const names[] = {
    [REVE_RULES_KIND_FREE] = NC_ ("rules", "Any Peg"),
    [REVE_RULES_KIND_ROW] = NC_ ("rules", "In a Row"),
    [REVE_RULES_KIND_CYCLE] = NC_ ("rules", "In a Cycle"),
    [REVE_RULES_KIND_STAR] = NC_ ("rules", "Round a Hub"),
    [REVE_RULES_KIND_LIST] = NC_ ("rules", "Custom"),
  };

  return g_dpgettext2 (NULL, "rules", names[rules.kind]);
}

const char *
reve_describe_rules (ReveRules rules)
{
  static const char *const sentences[] = {
    [REVE_RULES_KIND_FREE] = N_ ("A disk may go to any peg."),
    [REVE_RULES_KIND_ROW] = N_ ("A disk goes only to the peg next door."),
    [REVE_RULES_KIND_CYCLE] =
      N_ ("A disk goes only to the next peg, and from the last to the first."),
    [REVE_RULES_KIND_STAR] = N_ ("A disk goes only to or from the hub, the second peg."),
    [REVE_RULES_KIND_LIST] = N_ ("A disk goes only where an arrow leads."),
  };

  return _ (sentences[rules.kind]);
}

static char *
describe_forbidden (ReveRules rules, int n_pegs, ReveMove move, const ReveNames *names)
{
  const char *from = names->pegs[move.from];
  const char *to = names->pegs[move.to];

  if (rules.kind == REVE_RULES_KIND_ROW)
    return g_strdup_printf (_ ("Peg %s is not next to peg %s"), to, from);
  if (rules.kind == REVE_RULES_KIND_CYCLE)
    return g_strdup_printf (_ ("From peg %s a disk goes only to peg %s"), from,
                            names->pegs[(move.from + 1) % n_pegs]);
  if (rules.kind == REVE_RULES_KIND_STAR)
    return g_strdup_printf (_ ("From peg %s a disk goes only to the hub, peg %s"), from,
                            names->pegs[REVE_HUB]);

  return g_strdup_printf (_ ("The rules allow no move from peg %s to peg %s"), from, to);
}

char *
reve_describe_refusal_in (const RevePosition *position,
                          ReveRules rules,
                          ReveMove move,
                          const ReveNames *names)
{
  int disk = reve_names_get_disk (names, move.disk);
  const char *from = names->pegs[MIN (move.from, REVE_MAX_PEGS - 1)];

  switch (reve_position_judge (position, rules, move)) {
  case REVE_MOVE_NO_SUCH_PEG:
    return g_strdup_printf (_ ("There is no peg %d"), MAX (move.from, move.to) + 1);
  case REVE_MOVE_SAME_PEG:
    return g_strdup_printf (_ ("A move cannot start and end on peg %s"), from);
  case REVE_MOVE_EMPTY_PEG:
    return g_strdup_printf (_ ("Peg %s is empty"), from);
  case REVE_MOVE_DISK_ELSEWHERE:
    return g_strdup_printf (_ ("Disk %d is not on peg %s"), disk, from);
  case REVE_MOVE_DISK_COVERED:
    return g_strdup_printf (_ ("Disk %d is under disk %d on peg %s"), disk,
                            reve_names_get_disk (names, reve_position_top (position, move.from)),
                            from);
  case REVE_MOVE_FORBIDDEN:
    return describe_forbidden (rules, position->n_pegs, move, names);
  case REVE_MOVE_ONTO_SMALLER:
    return g_strdup_printf (_ ("Disk %d cannot go on disk %d"), disk,
                            reve_names_get_disk (names, reve_position_top (position, move.to)));
  case REVE_MOVE_LEGAL:
    break;
  }

  return NULL;
}

char *
reve_describe_refusal (const RevePosition *position,
                       ReveRules rules,
                       ReveMove move,
                       RevePegNaming naming)
{
  ReveNames names = { .first_disk = 1, .disk_step = 1 };

  for (int peg = 0; peg < REVE_MAX_PEGS; peg++)
    g_strlcpy (names.pegs[peg], reve_name_peg (peg, naming), sizeof names.pegs[peg]);

  return reve_describe_refusal_in (position, rules, move, &names);
}
