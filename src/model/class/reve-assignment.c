#include "config.h"

#include "model/class/reve-assignment.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-notation.h"

ReveAssignment
reve_assignment_load (GSettings *settings)
{
  ReveAssignment self = { 0 };
  g_autofree char *puzzle = NULL;

  g_settings_get (settings, "assignment", "(sb)", &puzzle, &self.requires_shortest);
  return *puzzle && reve_puzzle_parse (puzzle, &self.puzzle, NULL) ? self : (ReveAssignment){ 0 };
}

void
reve_assignment_store (const ReveAssignment *self, GSettings *settings)
{
  g_autofree char *puzzle =
    reve_assignment_is_stated (self) ? reve_puzzle_to_string (&self->puzzle) : g_strdup ("");

  g_settings_set (settings, "assignment", "(sb)", puzzle, self->requires_shortest);
}

char *
reve_assignment_describe (const ReveAssignment *self)
{
  const RevePuzzle *puzzle = &self->puzzle;
  int from = reve_position_tower_peg (&puzzle->start);
  int to = reve_position_tower_peg (&puzzle->goal);
  g_autofree char *start = from == REVE_NO_PEG
                             ? reve_position_to_string (&puzzle->start)
                             : g_strdup (reve_name_peg (from, REVE_PEGS_LETTERED));
  g_autofree char *goal = to == REVE_NO_PEG ? reve_position_to_string (&puzzle->goal)
                                            : g_strdup (reve_name_peg (to, REVE_PEGS_LETTERED));
  GString *text = g_string_new (NULL);

  /* Translators: as in "10 disks on 4 pegs, from A to D". */
  g_string_printf (text,
                   ngettext ("%d disk on %d pegs, from %s to %s",
                             "%d disks on %d pegs, from %s to %s", puzzle->start.n_disks),
                   puzzle->start.n_disks, puzzle->start.n_pegs, start, goal);
  if (!reve_rules_are_free (puzzle->rules))
    g_string_append_printf (text, " · %s", reve_name_rules (puzzle->rules));
  if (self->requires_shortest)
    g_string_append_printf (text, " · %s", _ ("Must Be Shortest"));

  return g_string_free (text, FALSE);
}
