#include "config.h"

#include "core/check/reve-list-options.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-error.h"

GStrv
reve_list_options_get_peg_names (const ReveListOptions *self)
{
  GStrv names = *self->peg_names ? g_strsplit (self->peg_names, ",", -1) : NULL;

  for (char **name = names; name && *name; name++)
    g_strstrip (*name);

  return names;
}

static gboolean
check_peg_names (GStrv names, GError **error)
{
  int n_names = (int) g_strv_length (names);
  gboolean is_fit = n_names >= REVE_MIN_PEGS && n_names <= REVE_MAX_PEGS;

  for (int i = 0; i < n_names; i++) {
    is_fit &= *names[i] && g_utf8_validate (names[i], -1, NULL);
    for (int other = 0; other < i; other++)
      is_fit &= g_ascii_strcasecmp (names[i], names[other]) != 0;
  }

  return is_fit ||
         reve_refuse (error, _ ("--peg-names needs %d to %d different names, such as X,Y,Z"),
                      REVE_MIN_PEGS, REVE_MAX_PEGS);
}

static gboolean
check_columns (const char *columns, GError **error)
{
  static const char *const known[] = { "step", "disk", "from", "to", "-", NULL };
  g_auto (GStrv) list = g_strsplit (columns, ",", -1);
  const char *const *words = (const char *const *) list;
  gboolean is_fit = g_strv_contains (words, "to") &&
                    (g_strv_contains (words, "from") || g_strv_contains (words, "disk"));

  for (; *words; words++)
    is_fit &= g_strv_contains (known, *words) &&
              (g_str_equal (*words, "-") || !g_strv_contains (words + 1, *words));

  return is_fit || reve_refuse (error, _ ("--columns needs a list such as step,disk,from,to, with "
                                          "“-” for a column to ignore"));
}

static gboolean
adopt_size (int *size, int implied, GError **error)
{
  if (implied > 0 && *size > 0 && *size != implied)
    return reve_refuse (error, _ ("The options disagree about the number of pegs or disks"));

  *size = MAX (*size, implied);
  return TRUE;
}

gboolean
reve_list_options_complete (ReveListOptions *self, GError **error)
{
  g_auto (GStrv) names = reve_list_options_get_peg_names (self);
  int last_named = MAX (reve_peg_from_place (self->from), reve_peg_from_place (self->to));

  if ((names && !check_peg_names (names, error)) ||
      (*self->columns && !check_columns (self->columns, error)) ||
      !adopt_size (&self->n_pegs, names ? (int) g_strv_length (names) : 0, error) ||
      !adopt_size (&self->n_pegs, self->start.n_pegs, error) ||
      !adopt_size (&self->n_pegs, self->goal.n_pegs, error) ||
      !adopt_size (&self->n_disks, self->start.n_disks, error) ||
      !adopt_size (&self->n_disks, self->goal.n_disks, error) ||
      (self->n_pegs > 0 && last_named >= self->n_pegs &&
       !adopt_size (&self->n_pegs, last_named + 1, error)))
    return FALSE;

  if (*self->pattern && *self->columns)
    return reve_refuse (error, _ ("Give either --pattern or --columns"));

  return !self->is_strict || self->n_disks > 0 ||
         reve_refuse (error,
                      _ ("--strict needs the size, as in --pegs 4 --disks 8, or the puzzle"));
}

static void
choice_free (gpointer data)
{
  ReveListChoice *choice = data;

  g_free (choice->label);
  g_free (choice->advice);
  g_free (choice);
}

GPtrArray *
reve_list_choices_new (void)
{
  return g_ptr_array_new_with_free_func (choice_free);
}

ReveListChoice *
reve_list_offer (GPtrArray *choices, char *label, char *advice, const ReveListOptions *options)
{
  ReveListChoice *choice = g_new (ReveListChoice, 1);

  *choice = (ReveListChoice){ label, advice, *options };
  g_ptr_array_add (choices, choice);
  return choice;
}

gboolean
reve_list_ask (GError **error, const char *doubt)
{
  g_set_error_literal (error, REVE_ERROR, REVE_ERROR_AMBIGUOUS, doubt);
  return FALSE;
}
