#include "config.h"

#include "core/learn/reve-explain.h"

#include <glib/gi18n.h>

#include "core/solver/routes/reve-subproblem.h"

/* "4–6", or "4". The disks of a phase are consecutive. */
static char *
name_disks (ReveDisks disks)
{
  int smallest = reve_disks_smallest (disks) + 1;
  int largest = reve_disks_largest (disks) + 1;

  if (smallest == largest)
    return g_strdup_printf ("%d", smallest);

  /* Translators: a range of disks, as in "4–6". */
  return g_strdup_printf (C_ ("disks", "%d–%d"), smallest, largest);
}

/* Sentences name disks and do not count them, so they vary by one or several, not by ngettext(). */
static char *
explain_stage (const RevePhase stages[REVE_N_STAGES], ReveStage stage, RevePegNaming naming)
{
  ReveTransfer park = stages[REVE_STAGE_PARK].transfer;
  ReveTransfer cross = stages[REVE_STAGE_CROSS].transfer;
  g_autofree char *parked = name_disks (park.disks);
  g_autofree char *crossing = name_disks (cross.disks);
  gboolean one_parked = reve_disks_count (park.disks) == 1;
  gboolean one_crossing = reve_disks_count (cross.disks) == 1;

  if (stage == REVE_STAGE_CROSS && one_crossing)
    return g_strdup_printf (_ ("The way is clear for disk %s to cross to peg %s."), crossing,
                            reve_name_peg (cross.to, naming));
  if (stage == REVE_STAGE_CROSS)
    /* Translators: %s is a range of disks, as in "4–6". */
    return g_strdup_printf (_ ("Cross with disks %s to peg %s, and leave peg %s alone."), crossing,
                            reve_name_peg (cross.to, naming), reve_name_peg (park.to, naming));

  if (one_parked && one_crossing)
    /* Translators: as in "Park disk 1 on peg 2, so that 2 can cross." */
    return g_strdup_printf (_ ("Park disk %s on peg %s, so that %s can cross."), parked,
                            reve_name_peg (park.to, naming), crossing);
  if (one_parked)
    /* Translators: as in "Park disk 1 on peg 2, so that 2–3 can cross." */
    return g_strdup_printf (C_ ("several cross", "Park disk %s on peg %s, so that %s can cross."),
                            parked, reve_name_peg (park.to, naming), crossing);
  if (one_crossing)
    /* Translators: as in "Park disks 1–3 on peg 2, so that 4 can cross." */
    return g_strdup_printf (_ ("Park disks %s on peg %s, so that %s can cross."), parked,
                            reve_name_peg (park.to, naming), crossing);

  /* Translators: as in "Park disks 1–3 on peg 2, so that 4–6 can cross." */
  return g_strdup_printf (C_ ("several cross", "Park disks %s on peg %s, so that %s can cross."),
                          parked, reve_name_peg (park.to, naming), crossing);
}

/* The outermost park or cross that the move serves. A gather is only the same task with fewer
 * disks, so it is no reason in itself. */
static char *
explain_by_recursion (const RevePuzzle *puzzle, ReveMove move, RevePegNaming naming)
{
  ReveRecursion recursion;
  RevePhasePath path;
  guint64 n_made;

  if (!reve_recursion_through (puzzle, REVE_PARKING_AS_LISTED, &recursion, &n_made))
    return NULL;

  reve_recursion_get_path (&recursion, n_made, &path);
  if (!reve_move_equal (move, reve_phase_get_move (&path.phases[path.length - 1])))
    return NULL;

  for (int depth = 1; depth < path.length; depth++) {
    RevePhase stages[REVE_N_STAGES];

    if (path.phases[depth].stage != REVE_STAGE_GATHER) {
      reve_recursion_divide (&recursion, &path.phases[depth - 1], stages);
      return explain_stage (stages, path.phases[depth].stage, naming);
    }
  }

  return NULL;
}

/* The next move of the largest disk that is out of place. */
static char *
explain_by_largest_disk (const RevePuzzle *puzzle,
                         const ReveRoute *route,
                         ReveMove move,
                         RevePegNaming naming)
{
  ReveSubproblem leg = reve_subproblem_of (puzzle);
  int disk = reve_disks_largest (reve_subproblem_get_unsettled (&leg));
  guint n_transfers;
  const ReveTransfer *transfers = reve_route_get_transfers (route, &n_transfers);

  disk = MAX (disk, move.disk);
  if (disk == move.disk)
    return g_strdup_printf (_ ("The way is clear for disk %d to go to peg %s."), disk + 1,
                            reve_name_peg (move.to, naming));

  for (guint i = 0; i < n_transfers; i++)
    if (transfers[i].disks & reve_disks_only (disk))
      return g_strdup_printf (_ ("Clear the way for disk %d to go to peg %s."), disk + 1,
                              reve_name_peg (transfers[i].to, naming));

  g_return_val_if_reached (NULL);
}

char *
reve_explain_stage (const RevePuzzle *puzzle, const ReveRoute *route, RevePegNaming naming)
{
  ReveRouteIter iter;
  ReveMove move;

  reve_route_iter_init (&iter, route);
  return reve_route_iter_next (&iter, &move) ? explain_by_recursion (puzzle, move, naming) : NULL;
}

char *
reve_explain_move (const RevePuzzle *puzzle, const ReveRoute *route, RevePegNaming naming)
{
  ReveRouteIter iter;
  ReveMove move;
  char *reason;

  reve_route_iter_init (&iter, route);
  if (!reve_route_iter_next (&iter, &move))
    return NULL;
  if (reve_route_get_length (route) == 1)
    return g_strdup_printf (_ ("Put disk %d on peg %s to finish."), move.disk + 1,
                            reve_name_peg (move.to, naming));

  reason = explain_by_recursion (puzzle, move, naming);
  return reason ? reason : explain_by_largest_disk (puzzle, route, move, naming);
}

char *
reve_describe_phase (const RevePhase *phase)
{
  g_autofree char *disks = name_disks (phase->transfer.disks);

  if (phase->depth == 0)
    /* Translators: the whole task. %s is one disk or a range, as in "Move 1–6". Keep it short. */
    return g_strdup_printf (C_ ("phase", "Move %s"), disks);
  if (phase->stage == REVE_STAGE_PARK)
    /* Translators: put small disks aside on a spare peg, as in "Park 1–3". Keep it short. */
    return g_strdup_printf (C_ ("phase", "Park %s"), disks);
  if (phase->stage == REVE_STAGE_CROSS)
    /* Translators: take large disks over to their goal, as in "Cross 4–6". Keep it short. */
    return g_strdup_printf (C_ ("phase", "Cross %s"), disks);

  /* Translators: bring the parked disks back on top, as in "Gather 1–3". Keep it short. */
  return g_strdup_printf (C_ ("phase", "Gather %s"), disks);
}

char *
reve_describe_phase_pegs (const RevePhase *phase, RevePegNaming naming)
{
  ReveTransfer transfer = phase->transfer;
  RevePegs spares = reve_phase_is_move (phase) ? 0 : reve_transfer_get_spares (transfer);
  g_autoptr (GString) via = g_string_new (NULL);

  if (spares == 0)
    /* Translators: where some disks go, as in "Peg 1 to 4". Keep it short. */
    return g_strdup_printf (_ ("Peg %s to %s"), reve_name_peg (transfer.from, naming),
                            reve_name_peg (transfer.to, naming));

  for (; spares != 0; spares &= spares - 1)
    /* Translators: what stands between the names in a list of pegs, as in "2, 3". */
    g_string_append_printf (via, "%s%s", via->len > 0 ? C_ ("list of pegs", ", ") : "",
                            reve_name_peg (reve_pegs_leftmost (spares), naming));

  /* Translators: where some disks go, and the spare pegs that they may use on the way, as in "Peg 1
   * to 4 via 2, 3". Keep it short. */
  return g_strdup_printf (_ ("Peg %s to %s via %s"), reve_name_peg (transfer.from, naming),
                          reve_name_peg (transfer.to, naming), via->str);
}
