/* Lifting a disk or a stack, and putting it down again. */
#include "config.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-words.h"
#include "ui/board/reve-board-private.h"
#include "ui/board/reve-peg.h"
#include "ui/common/reve-announce.h"

/* In seconds. */
#define LIFT_TIME 0.16
#define RETURN_TIME 0.2

static int
count_lifted (ReveBoard *self)
{
  int disk;

  return reve_board_get_lifted (self, &disk);
}

static ReveCarry
plan_drop (ReveBoard *self, int peg)
{
  return reve_game_plan_carry (self->game, reve_board_get_home_peg (self), count_lifted (self),
                               peg);
}

static void
refuse (ReveBoard *self, const char *reason)
{
  reve_announce (GTK_WIDGET (self), reason);
  g_signal_emit_by_name (self, "message", reason);
}

static gboolean
return_disk (ReveBoard *self)
{
  ReveTrip trip = { self->scene.held_disk, reve_board_get_home_peg (self), TRUE, RETURN_TIME,
                    self->scene.held_below };

  reve_board_empty_hand (self);
  if (trip.disk == REVE_NO_DISK)
    return FALSE;

  reve_board_start_trip (self, trip);
  reve_board_refresh (self);
  return TRUE;
}

static char *
describe_putting_back (ReveBoard *self)
{
  const char *peg = reve_name_peg (reve_board_get_home_peg (self), self->scene.naming);

  return self->scene.held_below
           ? g_strdup_printf (_ ("Stack put back on peg %s"), peg)
           : g_strdup_printf (_ ("Disk %d put back on peg %s"), self->scene.held_disk + 1, peg);
}

gboolean
reve_board_put_back (ReveBoard *self)
{
  g_autofree char *news = describe_putting_back (self);

  if (!return_disk (self))
    return FALSE;

  reve_announce (GTK_WIDGET (self), news);
  return TRUE;
}

char *
reve_board_describe_lift (ReveBoard *self, char **note)
{
  g_return_val_if_fail (self->scene.held_below != 0, NULL);

  RevePuzzle rest = reve_game_get_rest (self->game);
  ReveCarry carry =
    reve_board_plan_best_drop (self, reve_board_get_home_peg (self), count_lifted (self));
  int n_disks = count_lifted (self);
  g_autofree char *disks = g_strdup_printf (ngettext ("%d disk", "%d disks", n_disks), n_disks);
  g_autofree char *moves = reve_describe_length (carry.length);

  if (carry.verdict == REVE_CARRY_LEGAL) {
    *note = reve_carry_describe_cheaper_way (&carry);
    return g_strjoin (" · ", disks, moves, NULL);
  }

  *note = carry.verdict == REVE_CARRY_ONTO_SMALLER
            ? g_strdup (_ ("No peg can take it"))
            : reve_carry_describe_refusal (&carry, &rest, self->scene.naming);
  return g_steal_pointer (&disks);
}

/* "It can go to pegs 2, 3 in 1 move; to peg 4 in 2 moves", the cheapest first. */
static void
add_costs (ReveBoard *self, GString *speech)
{
  g_autoptr (GString) costs = g_string_new (NULL);

  for (RevePegs left = self->scene.open_pegs; left != 0;) {
    guint64 least = G_MAXUINT64;
    RevePegs pegs = 0;

    for (int peg = 0; peg < REVE_MAX_PEGS; peg++) {
      if (left >> peg & 1 && self->scene.costs[peg] <= least) {
        pegs = (self->scene.costs[peg] == least ? pegs : 0) | 1 << peg;
        least = self->scene.costs[peg];
      }
    }

    g_autofree char *list = reve_list_pegs (pegs, self->scene.naming);
    g_autofree char *moves = reve_describe_length (least);
    int n_pegs = __builtin_popcount (pegs);

    if (costs->len == 0)
      /* Translators: as in "It can go to pegs 2, 3 in 7 moves". */
      g_string_printf (costs,
                       ngettext ("It can go to peg %s in %s", "It can go to pegs %s in %s", n_pegs),
                       list, moves);
    else
      /* Translators: this follows "It can go to peg 2 in 1 move". */
      g_string_append_printf (costs, ngettext ("; to peg %s in %s", "; to pegs %s in %s", n_pegs),
                              list, moves);
    left &= ~pegs;
  }

  reve_append_sentence (speech, costs->str);
}

/* Under free rules, whoever knows the disks knows where a single one can go. */
static void
announce_lift (ReveBoard *self)
{
  const char *peg = reve_name_peg (reve_board_get_home_peg (self), self->scene.naming);
  int n_disks = count_lifted (self);
  g_autoptr (GString) speech = g_string_new (NULL);
  g_autofree char *note = NULL;

  if (n_disks > 1) {
    g_string_printf (
      speech, ngettext ("%d disk lifted from peg %s", "%d disks lifted from peg %s", n_disks),
      n_disks, peg);
    g_free (reve_board_describe_lift (self, &note));
    add_costs (self, speech);
  } else {
    g_string_printf (speech, _ ("Disk %d lifted from peg %s"), self->scene.held_disk + 1, peg);
    if (!self->editing && !reve_rules_are_free (self->scene.rules)) {
      note = self->scene.open_pegs ? NULL : g_strdup (_ ("No peg can take it"));
      add_costs (self, speech);
    }
  }

  reve_append_sentence (speech, note);
  reve_announce (GTK_WIDGET (self), speech->str);
}

static void
find_open_pegs (ReveBoard *self, int home)
{
  gboolean shows_costs = self->scene.held_below || !reve_rules_are_free (self->scene.rules);

  self->scene.open_pegs = 0;
  for (int peg = 0; peg < self->scene.position.n_pegs; peg++) {
    if (peg == home)
      continue;

    ReveCarry carry = self->editing ? (ReveCarry){ REVE_CARRY_LEGAL } : plan_drop (self, peg);

    self->scene.open_pegs |= (carry.verdict == REVE_CARRY_LEGAL) << peg;
    self->scene.costs[peg] = shows_costs ? carry.length : 0;
  }
}

/* The disks must lie together on the peg. Those that are in hand already stay up. */
static void
hold (ReveBoard *self, ReveDisks disks, int peg)
{
  int top = reve_disks_smallest (disks);

  reve_board_end_replay (self);
  if (top != self->scene.held_disk)
    return_disk (self);

  self->scene.held_disk = top;
  self->scene.held_below = disks & (disks - 1);
  self->scene.aimed_size = 0;
  find_open_pegs (self, peg);

  if (self->press.active && self->press.dragging)
    self->motion.loose_below = self->scene.held_below;
  else
    reve_board_start_trip (self, (ReveTrip){ top, peg, FALSE, LIFT_TIME, self->scene.held_below });

  reve_board_refresh (self);
  announce_lift (self);
}

gboolean
reve_board_lift (ReveBoard *self, int peg, int n_disks, double y)
{
  const RevePosition *position = &self->scene.position;

  if (position->pegs[peg] != 0)
    g_signal_emit_by_name (self, "disk-lifted");

  /* Asked again, because that signal's handlers may have changed the game. */
  if (position->pegs[peg] == 0) {
    g_autofree char *reason =
      g_strdup_printf (_ ("Peg %s is empty"), reve_name_peg (peg, self->scene.naming));

    return_disk (self);
    refuse (self, reason);
    return FALSE;
  }

  hold (self,
        self->editing ? reve_disks_only (reve_geometry_disk_at (&self->geometry, position, peg, y))
                      : reve_disks_take_smallest (position->pegs[peg], n_disks),
        peg);
  return TRUE;
}

static void
hold_neighbour (ReveBoard *self, int peg, gboolean larger)
{
  ReveDisks stack = self->scene.position.pegs[peg];
  int held = self->scene.held_disk;
  int disk = larger ? reve_disks_smallest (stack & ~reve_disks_first (held + 1))
                    : reve_disks_largest (stack & reve_disks_first (held));

  if (disk != REVE_NO_DISK)
    hold (self, reve_disks_only (disk), peg);
}

gboolean
reve_board_resize_lift (ReveBoard *self, gboolean larger, gboolean to_learned)
{
  int peg = reve_board_get_home_peg (self);

  if (peg == REVE_NO_PEG)
    return FALSE;

  if (self->editing) {
    hold_neighbour (self, peg, larger);
    return TRUE;
  }

  const ReveLearnedStacks *learned = reve_game_get_learned_stacks (self->game);
  ReveDisks stack = self->scene.position.pegs[peg];
  int step = larger ? 1 : -1;

  for (int n = count_lifted (self) + step; n >= 1 && n <= reve_disks_count (stack); n += step) {
    if (!to_learned || n == 1 ||
        reve_learned_stacks_find_way (learned, self->scene.position.n_pegs, n)) {
      hold (self, reve_disks_take_smallest (stack, n), peg);
      return TRUE;
    }
  }

  /* Nothing has changed, which silence would not tell. */
  announce_lift (self);
  return TRUE;
}

gboolean
reve_board_lift_largest (ReveBoard *self)
{
  int peg = reve_board_get_home_peg (self);

  if (peg == REVE_NO_PEG || self->editing)
    return FALSE;

  ReveDisks stack = self->scene.position.pegs[peg];
  int n_disks = reve_disks_count (stack);

  while (n_disks > 1 && reve_board_plan_best_drop (self, peg, n_disks).verdict != REVE_CARRY_LEGAL)
    n_disks--;

  hold (self, reve_disks_take_smallest (stack, n_disks), peg);
  return TRUE;
}

static void
place (ReveBoard *self, int disk, int peg)
{
  g_autofree char *news = g_strdup_printf (_ ("Disk %d put on peg %d"), disk + 1, peg + 1);

  reve_board_empty_hand (self);
  reve_position_place (&self->scene.position, disk, peg);
  reve_board_start_trip (self, (ReveTrip){ disk, peg, TRUE, 0 });
  reve_board_refresh (self);
  reve_announce (GTK_WIDGET (self), news);
  g_signal_emit_by_name (self, "edited");
}

static void
play (ReveBoard *self, int peg)
{
  RevePuzzle rest = reve_game_get_rest (self->game);
  ReveCarry carry = plan_drop (self, peg);
  g_autofree char *reason = reve_carry_describe_refusal (&carry, &rest, self->scene.naming);

  if (reason != NULL) {
    g_autofree char *outcome = describe_putting_back (self);

    return_disk (self);
    refuse (self, reason);
    reve_announce (GTK_WIDGET (self), outcome);
    return;
  }

  /* The game tells the board, as it does of any other move. */
  reve_game_carry (self->game, &carry);
}

void
reve_board_drop (ReveBoard *self, int peg)
{
  int home = reve_board_get_home_peg (self);

  if (peg == home)
    reve_board_put_back (self);
  else if (self->editing)
    place (self, self->scene.held_disk, peg);
  else
    play (self, peg);
}

void
reve_board_choose_peg (ReveBoard *self, int peg)
{
  if (!reve_board_takes_input (self))
    return;

  if (peg >= self->scene.position.n_pegs) {
    g_autofree char *reason = g_strdup_printf (_ ("There is no peg %d"), peg + 1);

    refuse (self, reason);
  } else if (self->scene.held_disk == REVE_NO_DISK) {
    /* The arrow keys, which choose among a peg's disks, need the focus to be on the board. */
    if (self->editing || !gtk_widget_get_focus_child (GTK_WIDGET (self)))
      gtk_widget_grab_focus (self->pegs[peg]);
    reve_board_lift (self, peg, 1, 0);
  } else {
    reve_board_drop (self, peg);
  }
}
