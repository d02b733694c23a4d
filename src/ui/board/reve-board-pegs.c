/* Keeps the pegs' widgets and grips in step with the scene. */
#include "config.h"

#include <glib/gi18n.h>

#include "ui/board/reve-board-private.h"
#include "ui/board/reve-peg.h"

gboolean
reve_board_takes_input (ReveBoard *self)
{
  return self->interactive && self->scene.position.n_pegs > 0;
}

int
reve_board_get_home_peg (ReveBoard *self)
{
  if (self->scene.held_disk == REVE_NO_DISK)
    return REVE_NO_PEG;

  return reve_position_peg_of (&self->scene.position, self->scene.held_disk);
}

void
reve_board_empty_hand (ReveBoard *self)
{
  self->scene.held_disk = REVE_NO_DISK;
  self->scene.held_below = 0;
  self->scene.open_pegs = 0;
  self->scene.aimed_size = 0;
  self->press.active = FALSE;
}

/* What the goal wants on a peg, or NULL. */
static char *
describe_goal (ReveBoard *self, int peg)
{
  if (peg == self->scene.goal_peg)
    return g_strdup (_ ("The goal peg"));
  if (!reve_scene_has_pattern (&self->scene))
    return NULL;

  g_autofree char *stack = reve_describe_peg (peg, self->scene.goal.pegs[peg], self->scene.naming);

  return g_strdup_printf (_ ("In the goal: %s"), stack);
}

static char *
describe_role (ReveBoard *self, int peg)
{
  gboolean is_stack = self->scene.held_below != 0;
  g_autofree char *cost = reve_describe_length (self->scene.costs[peg]);

  if (self->scene.held_disk == REVE_NO_DISK)
    return describe_goal (self, peg);
  if (peg == reve_board_get_home_peg (self))
    return g_strdup (is_stack ? _ ("The lifted stack comes from here")
                              : _ ("The lifted disk comes from here"));
  if (!(self->scene.open_pegs >> peg & 1))
    return g_strdup (is_stack ? _ ("Cannot take the lifted stack")
                              : _ ("Cannot take the lifted disk"));
  if (self->scene.costs[peg] <= 1)
    return g_strdup (_ ("Can take the lifted disk"));

  /* Translators: %s is like "17 moves". */
  return g_strdup_printf (is_stack ? _ ("Can take the lifted stack, in %s")
                                   : _ ("Can take the lifted disk, in %s"),
                          cost);
}

ReveCarry
reve_board_plan_best_drop (ReveBoard *self, int from, int n_disks)
{
  ReveCarry carry = reve_game_plan_carry (self->game, from, n_disks, from == 0);

  return carry.open ? reve_game_plan_carry (self->game, from, n_disks, __builtin_ctz (carry.open))
                    : carry;
}

/* The stacks on a peg that some other peg can take. Settled disks need never move. */
static void
find_carriable (ReveBoard *self, int peg)
{
  RevePuzzle whole = reve_game_get_rest (self->game);
  int n_unsettled = reve_disks_count (reve_puzzle_drop_settled (&whole).start.pegs[peg]);

  for (int n_disks = 2; n_disks <= n_unsettled; n_disks++) {
    ReveCarry carry = reve_board_plan_best_drop (self, peg, n_disks);

    if (carry.verdict == REVE_CARRY_LEGAL)
      self->scene.carriable[peg] |= reve_disks_only (n_disks - 1);
    if (reve_carry_has_cheaper_way (&carry))
      self->scene.dear[peg] |= reve_disks_only (n_disks - 1);
  }
}

void
reve_board_refresh (ReveBoard *self)
{
  gboolean has_grips =
    self->game && self->interactive && self->speed == 0 && self->scene.held_disk == REVE_NO_DISK &&
    reve_position_equal (&self->scene.position, reve_game_get_position (self->game));

  for (int peg = 0; peg < self->scene.position.n_pegs; peg++) {
    g_autofree char *note = describe_role (self, peg);

    reve_peg_update (REVE_PEG (self->pegs[peg]), self->scene.position.pegs[peg], self->scene.naming,
                     note);
    self->scene.carriable[peg] = self->scene.dear[peg] = 0;
    if (has_grips)
      find_carriable (self, peg);
  }

  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "hand-changed");
}

void
reve_board_show_pegs (ReveBoard *self)
{
  int n_pegs = self->interactive ? self->scene.position.n_pegs : 0;

  for (int peg = 0; peg < REVE_MAX_PEGS; peg++) {
    if (peg >= n_pegs && n_pegs > 0 && gtk_widget_is_focus (self->pegs[peg]))
      gtk_widget_grab_focus (self->pegs[0]);

    gtk_widget_set_visible (self->pegs[peg], peg < self->scene.position.n_pegs);
    gtk_widget_set_sensitive (self->pegs[peg], self->interactive);
  }
}

int
reve_board_get_lifted (ReveBoard *self, int *disk)
{
  *disk = self->scene.held_disk;
  return (*disk != REVE_NO_DISK) + reve_disks_count (self->scene.held_below);
}

gboolean
reve_board_has_grips (ReveBoard *self)
{
  for (int peg = 0; peg < self->scene.position.n_pegs; peg++)
    if (self->scene.carriable[peg] != 0)
      return TRUE;

  return FALSE;
}
