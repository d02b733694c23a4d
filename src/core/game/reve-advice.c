#include "config.h"

#include "core/game/reve-advice.h"

#include <glib/gi18n.h>

static gboolean
is_off_par (const ReveDistances *distances, guint index)
{
  return reve_count_add (reve_distances_get (distances, index).lower_bound, index) >
         reve_distances_get (distances, 0).length;
}

static gboolean
is_on_par (const ReveDistances *distances, guint index)
{
  return reve_count_add (reve_distances_get (distances, index).length, index) <=
         reve_distances_get (distances, 0).lower_bound;
}

ReveParCheck
reve_par_check (const ReveDistances *distances, guint index)
{
  guint low = 0;
  guint high = index;

  /* Every position before one that is on par is on par too. */
  while (low < high) {
    guint middle = low + (high - low + 1) / 2;

    if (is_on_par (distances, middle))
      low = middle;
    else
      high = middle - 1;
  }

  if (low == index)
    return (ReveParCheck){ REVE_PAR_POSSIBLE, low };
  if (is_off_par (distances, low + 1))
    return (ReveParCheck){ REVE_PAR_MISSED, low };

  return (ReveParCheck){ is_off_par (distances, index) ? REVE_PAR_MISSED_SOMEWHERE
                                                       : REVE_PAR_UNPROVEN,
                         low };
}

/* The first move of the largest disk among some moves of a route, of which there must be one. */
static guint64
find_largest_move (const ReveRoute *route, guint64 first, guint64 end, ReveMove *largest)
{
  ReveRouteIter iter;
  ReveMove move;
  guint64 found = first;

  reve_route_iter_init (&iter, route);
  for (guint64 i = 0; i < end && reve_route_iter_next (&iter, &move); i++) {
    if (i == first || (i > first && move.disk > largest->disk)) {
      *largest = move;
      found = i;
    }
  }

  return found;
}

ReveMoment
reve_moment_find (const RevePuzzle *puzzle, const ReveRoute *route)
{
  guint64 length = reve_route_get_length (route);
  ReveMove move = { 0 };

  if (length == 1)
    return (ReveMoment){ puzzle->goal, REVE_NO_DISK };

  guint64 index = find_largest_move (route, 0, length, &move);

  if (index == 0)
    index = find_largest_move (route, 1, length, &move);

  ReveMoment moment = { puzzle->start, move.disk };
  ReveRouteIter iter;

  reve_route_iter_init (&iter, route);
  for (; index > 0 && reve_route_iter_next (&iter, &move); index--)
    reve_position_apply (&moment.position, puzzle->rules, move);

  return moment;
}

static char *
describe_stop (const RevePuzzle *puzzle, ReveMove move, RevePegNaming naming)
{
  return g_strdup_printf (reve_position_peg_of (&puzzle->goal, move.disk) == move.to
                            ? _ ("Disk %d has to reach peg %s.")
                            : _ ("Disk %d has to stop over on peg %s."),
                          move.disk + 1, reve_name_peg (move.to, naming));
}

char *
reve_describe_next_aim (const RevePuzzle *puzzle, const ReveRoute *route, RevePegNaming naming)
{
  guint64 length = reve_route_get_length (route);
  ReveMove largest = { 0 };
  ReveMove second = { 0 };
  guint64 index = find_largest_move (route, 0, length, &largest);

  if (length == 1)
    return g_strdup (_ ("Only one move is left."));

  if (index == 0) {
    find_largest_move (route, 1, length, &second);

    g_autofree char *next = describe_stop (puzzle, second, naming);

    /* Translators: %s is like "Disk 5 has to reach peg 4." */
    return g_strdup_printf (_ ("The way is clear for disk %d. After that: %s"), largest.disk + 1,
                            next);
  }

  find_largest_move (route, 0, index, &second);

  /* It may take several steps, and it is where they end that matters. */
  RevePosition moment = reve_moment_find (puzzle, route).position;
  int rest = reve_position_peg_of (&moment, second.disk);
  g_autofree char *aim = describe_stop (puzzle, largest, naming);
  g_autofree char *before =
    g_strdup_printf (_ ("Before that, disk %d has to get to peg %s."), second.disk + 1,
                     reve_name_peg (rest != second.from ? rest : second.to, naming));

  return g_strjoin (" ", aim, before, NULL);
}

static char *
describe_own_count (int disk, guint count)
{
  if (count == 0)
    return g_strdup_printf (_ ("Your route never moves disk %d."), disk + 1);
  if (count == 1)
    return g_strdup_printf (_ ("Your route moves disk %d once."), disk + 1);
  if (count == 2)
    return g_strdup_printf (_ ("Your route moves disk %d twice."), disk + 1);

  return g_strdup_printf (ngettext ("On your route, disk %d makes %u move.",
                                    "On your route, disk %d makes %u moves.", count),
                          disk + 1, count);
}

static char *
describe_shorter_count (guint count)
{
  if (count == 0)
    return g_strdup (_ ("The shorter one never moves it."));
  if (count == 1)
    return g_strdup (_ ("The shorter one moves it once."));
  if (count == 2)
    return g_strdup (_ ("The shorter one moves it twice."));

  return g_strdup_printf (
    ngettext ("The shorter one moves it %u time.", "The shorter one moves it %u times.", count),
    count);
}

char *
reve_describe_detour (const ReveTimeline *timeline, guint index, const ReveRoute *shorter)
{
  guint own[REVE_MAX_DISKS] = { 0 };
  guint best[REVE_MAX_DISKS] = { 0 };
  ReveRouteIter iter;
  ReveMove move;

  for (guint i = 0; i < reve_timeline_get_length (timeline); i++) {
    move = reve_timeline_get_move (timeline, i);
    own[move.disk]++;
    best[move.disk] += i < index;
  }

  reve_route_iter_init (&iter, shorter);
  while (reve_route_iter_next (&iter, &move))
    best[move.disk]++;

  for (int disk = REVE_MAX_DISKS - 1; disk >= 0; disk--) {
    if (own[disk] != best[disk]) {
      g_autofree char *yours = describe_own_count (disk, own[disk]);
      g_autofree char *theirs = describe_shorter_count (best[disk]);

      return g_strjoin (" ", yours, theirs, NULL);
    }
  }

  return NULL;
}
