#include "core/solver/search/reve-waypoints.h"

#include "core/solver/search/reve-search.h"

/* Enough for any route of the small disks alone. */
#define MAX_GAP_BYTES (24 * REVE_MIB)

/* The bridges that are kept take about two mebibytes at the most. */
#define MAX_KEPT_MOVES 100000
#define MOVES_FOR_A_KEY 16

void
reve_waypoints_rename (GArray *waypoints, RevePegs alike, const RevePosition *start)
{
  RevePosition first = g_array_index (waypoints, RevePosition, 0);
  guint unused = alike;
  int names[REVE_MAX_PEGS];

  for (int peg = 0; peg < start->n_pegs; peg++) {
    names[peg] = peg;
    for (int name = 0; alike >> peg & 1 && name < start->n_pegs; name++)
      if (unused >> name & 1 && start->pegs[name] == first.pegs[peg])
        names[peg] = name;
    unused &= ~(1U << names[peg]);
  }

  for (guint i = 0; i < waypoints->len; i++) {
    RevePosition *waypoint = &g_array_index (waypoints, RevePosition, i);
    RevePosition original = *waypoint;

    for (int peg = 0; peg < start->n_pegs; peg++)
      waypoint->pegs[names[peg]] = original.pegs[peg];
  }
}

/* Whether the move of the largest disk is all that it takes. */
static gboolean
is_one_move (const RevePuzzle *gap, ReveMove *move)
{
  int disk = gap->start.n_disks - 1;
  RevePosition position = gap->start;

  *move = (ReveMove){ disk, reve_position_peg_of (&gap->start, disk),
                      reve_position_peg_of (&gap->goal, disk) };
  return reve_position_apply (&position, gap->rules, *move) == REVE_MOVE_LEGAL &&
         reve_position_equal (&position, &gap->goal);
}

static guint
hash_gap (gconstpointer data)
{
  const RevePuzzle *gap = data;
  guint hash = 0;

  for (int peg = 0; peg < gap->goal.n_pegs; peg++)
    hash = (hash * 16411 + (guint) gap->start.pegs[peg]) * 16411 + (guint) gap->goal.pegs[peg];

  return hash;
}

static gboolean
are_gaps_equal (gconstpointer a, gconstpointer b)
{
  return reve_puzzle_equal (a, b);
}

void
reve_bridges_clear (ReveBridges *self)
{
  g_clear_pointer (&self->routes, g_hash_table_unref);
  self->n_moves = 0;
}

static ReveRoute *
join (ReveBridges *self, const GArray *waypoints, ReveRules rules, GCancellable *cancellable);

/* A gap is a small puzzle of its own, whose own gaps are smaller still. */
static const ReveRoute *
bridge (ReveBridges *self, const RevePuzzle *gap, GCancellable *cancellable)
{
  ReveRoute *route = g_hash_table_lookup (self->routes, gap);

  if (route)
    return route;

  ReveBudget budget = { G_MAXINT64, cancellable, MAX_GAP_BYTES };
  g_autoptr (ReveSearch) search =
    reve_search_new (gap, reve_search_settings_light (gap, MAX_GAP_BYTES), &budget, NULL);

  if (search && reve_search_prove (search, &gap->start))
    route = join (self, reve_search_get_waypoints (search), gap->rules, cancellable);
  if (route) {
    g_hash_table_insert (self->routes, g_memdup2 (gap, sizeof *gap), route);
    self->n_moves += reve_route_get_length (route) + MOVES_FOR_A_KEY;
  }

  return route;
}

static ReveRoute *
join (ReveBridges *self, const GArray *waypoints, ReveRules rules, GCancellable *cancellable)
{
  const RevePosition *points = &g_array_index (waypoints, RevePosition, 0);
  g_autoptr (ReveRoute) route = reve_route_new ();

  for (guint i = 1; i < waypoints->len; i++) {
    RevePuzzle gap = reve_puzzle_drop_settled (&(RevePuzzle){ points[i - 1], points[i], rules });
    ReveMove move;

    if (gap.start.n_disks == 0)
      continue;

    if (is_one_move (&gap, &move)) {
      reve_route_append_move (route, move);
    } else {
      const ReveRoute *part = bridge (self, &gap, cancellable);

      if (part == NULL)
        return NULL;
      reve_route_append_route (route, part);
    }
  }

  return g_steal_pointer (&route);
}

ReveRoute *
reve_waypoints_to_route (const GArray *waypoints,
                         ReveRules rules,
                         ReveBridges *bridges,
                         GCancellable *cancellable)
{
  if (bridges->routes == NULL)
    bridges->routes =
      g_hash_table_new_full (hash_gap, are_gaps_equal, g_free, (GDestroyNotify) reve_route_unref);

  ReveRoute *route = join (bridges, waypoints, rules, cancellable);

  if (bridges->n_moves > MAX_KEPT_MOVES)
    reve_bridges_clear (bridges);

  return route;
}
