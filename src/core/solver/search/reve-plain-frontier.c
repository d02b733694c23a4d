/* The side of a search that visits one position at a time. */
#include "core/solver/routes/reve-needed-moves.h"
#include "core/solver/search/reve-frontier.h"

#define BATCH_SIZE 512
#define MAX_MOVES (REVE_MAX_PEGS * (REVE_MAX_PEGS - 1) / 2)
#define NO_COST G_MAXUINT16

/* A key is three planes, one for each bit of a disk's peg. With few disks, one word holds all. */
#define N_PLANES 3
#define PACKED_DISKS 21

typedef struct {
  guint64 words[N_PLANES];
} Key;

typedef struct {
  guint16 cost : 15;
  guint16 is_expanded : 1;
} Visit;

typedef struct {
  ReveFrontier side;
  ReveBlock visits; /* by id */
  ReveBlock expansions;
  ReveTower tower; /* its peg is REVE_NO_PEG if the goal is none */
} PlainFrontier;

typedef struct {
  Key key;
  gint16 priority;
  guint16 other_cost;
  gboolean moves_largest;
} Step;

/* The moves from one position that are a gain. */
typedef struct {
  guint32 id;
  guint n_steps;
  Step *steps;
} Expansion;

typedef struct {
  const PlainFrontier *self;
  const PlainFrontier *other;
  guint64 length_to_beat;
} Batch;

static inline Visit *
get_visit (const PlainFrontier *self, guint32 id)
{
  return (Visit *) self->visits.data + id;
}

/* The same for every renaming of the pegs that are alike, since it takes them in sorted order. */
static Key
pack (const ReveSearchSpace *space, const RevePosition *position)
{
  ReveDisks sorted[REVE_MAX_PEGS];
  int n_sorted = 0;
  Key key = { 0 };

  for (guint pegs = space->alike; pegs; pegs &= pegs - 1) {
    ReveDisks disks = position->pegs[__builtin_ctz (pegs)];

    for (int i = 0; i < n_sorted; i++) {
      ReveDisks lesser = MIN (sorted[i], disks);

      disks = MAX (sorted[i], disks);
      sorted[i] = lesser;
    }
    sorted[n_sorted++] = disks;
  }

  for (int peg = position->n_pegs - 1; peg > 0; peg--) {
    ReveDisks disks =
      space->alike >> peg & 1 && n_sorted ? sorted[--n_sorted] : position->pegs[peg];

    key.words[0] |= peg & 1 ? disks : 0;
    key.words[1] |= peg & 2 ? disks : 0;
    key.words[2] |= peg & 4 ? disks : 0;
  }

  if (position->n_disks <= PACKED_DISKS)
    key.words[0] |= key.words[1] << PACKED_DISKS | key.words[2] << 2 * PACKED_DISKS;

  return key;
}

static RevePosition
unpack (const ReveSearchSpace *space, const guint64 *words)
{
  RevePosition position = space->goal;

  for (int peg = 0; peg < position.n_pegs; peg++) {
    position.pegs[peg] = reve_disks_first (position.n_disks);
    for (int bit = 0; bit < N_PLANES; bit++) {
      guint64 plane =
        position.n_disks <= PACKED_DISKS ? words[0] >> bit * PACKED_DISKS : words[bit];

      position.pegs[peg] &= peg >> bit & 1 ? plane : ~plane;
    }
  }

  return position;
}

static int
get_heuristic (const ReveFrontier *side, const RevePosition *position)
{
  return reve_frontier_orient (side, reve_gate_get_heuristic (side->space->gate, position));
}

static guint
find_cost (const PlainFrontier *self, const Key *key)
{
  guint32 id = reve_key_set_find (&self->side.keys, key->words);

  return id == REVE_NO_ID ? NO_COST : get_visit (self, id)->cost;
}

/* Lists the legal moves, but only one of those that lead to empty pegs that are alike. */
static guint
list_moves (const RevePosition *position, RevePegs alike, ReveMove *moves)
{
  guint tops[REVE_MAX_PEGS];
  guint empty = 0;
  guint n_moves = 0;

  for (int peg = 0; peg < position->n_pegs; peg++) {
    tops[peg] = reve_position_top (position, peg);
    empty |= (position->pegs[peg] == 0) << peg;
  }

  guint redundant = empty & alike & ((empty & alike) - 1);

  for (int a = 0; a < position->n_pegs; a++)
    for (int b = 0; b < a; b++)
      if (tops[a] != tops[b] && !(redundant & (1U << a | 1U << b)))
        moves[n_moves++] =
          tops[a] < tops[b] ? (ReveMove){ tops[a], a, b } : (ReveMove){ tops[b], b, a };

  return n_moves;
}

/* Makes a move that is known to be legal, or takes it back. */
static inline void
toggle (RevePosition *position, ReveMove move)
{
  position->pegs[move.from] ^= reve_disks_only (move.disk);
  position->pegs[move.to] ^= reve_disks_only (move.disk);
}

/* The goal's side must serve any start, so only the other leaves out what cannot win. */
static gboolean
may_win (const Batch *batch, const RevePosition *position, guint cost)
{
  const ReveFrontier *side = &batch->self->side;
  const RevePosition *goal = &side->space->goal;

  if (side->is_goal_side)
    return TRUE;
  if (batch->self->tower.peg != REVE_NO_PEG)
    return cost + reve_count_needed_moves_to_tower (position, &batch->self->tower) <
           batch->length_to_beat;

  /* No disk is counted more than twice, so that is often settled without counting. */
  return cost + 2 * goal->n_disks < batch->length_to_beat ||
         cost + reve_count_needed_moves (position, goal) < batch->length_to_beat;
}

static void
expand (const Batch *batch, Expansion *expansion)
{
  const ReveFrontier *side = &batch->self->side;
  RevePosition position = unpack (side->space, reve_key_set_get (&side->keys, expansion->id));
  guint cost = get_visit (batch->self, expansion->id)->cost + 1;
  ReveMove moves[MAX_MOVES];
  guint n_moves = list_moves (&position, side->space->alike, moves);
  Key keys[MAX_MOVES];
  guint n_keys = 0;

  /* In two rounds, so that the look-ups wait for memory together. */
  for (guint i = 0; i < n_moves; i++) {
    ReveMove move = moves[i];

    toggle (&position, move);
    if (reve_frontier_allows (side, move) && may_win (batch, &position, cost)) {
      moves[n_keys] = move;
      keys[n_keys] = pack (side->space, &position);
      reve_key_set_prefetch (&side->keys, keys[n_keys].words);
      reve_key_set_prefetch (&batch->other->side.keys, keys[n_keys++].words);
    }
    toggle (&position, move);
  }

  expansion->n_steps = 0;
  for (guint i = 0; i < n_keys; i++) {
    if (find_cost (batch->self, &keys[i]) <= cost)
      continue;

    toggle (&position, moves[i]);
    expansion->steps[expansion->n_steps++] =
      (Step){ keys[i], (int) cost + get_heuristic (side, &position),
              find_cost (batch->other, &keys[i]), moves[i].disk == position.n_disks - 1 };
    toggle (&position, moves[i]);
  }
}

static void
expand_share (gpointer data, guint first, guint end)
{
  const Batch *batch = data;

  for (guint i = first; i < end; i++)
    expand (batch, (Expansion *) batch->self->expansions.data + i);
}

static gboolean
reserve (PlainFrontier *self, guint n_more)
{
  ReveBudget *budget = self->side.space->budget;

  return reve_key_set_reserve (&self->side.keys, budget, n_more) &&
         reve_block_reserve (&self->visits, budget,
                             ((gsize) self->side.keys.n_keys + n_more) * sizeof (Visit));
}

static void
take_step (PlainFrontier *self, const Step *step, guint cost, ReveMeeting *meeting)
{
  guint32 new_id = self->side.keys.n_keys;
  guint32 id = reve_key_set_add (&self->side.keys, step->key.words);

  if (id == new_id)
    self->side.n_bytes += (self->side.keys.n_words + 3) * sizeof (guint64);
  else if (get_visit (self, id)->cost <= cost)
    return;

  if (step->moves_largest)
    self->side.gate_cost = MIN (self->side.gate_cost, (int) cost);

  *get_visit (self, id) = (Visit){ .cost = cost };
  reve_frontier_enqueue (&self->side, step->priority, id);
  if (step->other_cost != NO_COST && cost + step->other_cost < meeting->length)
    *meeting = (ReveMeeting){ cost + step->other_cost, unpack (self->side.space, step->key.words) };
}

static gboolean
seed (ReveFrontier *side, const ReveFrontier *other, ReveMeeting *meeting)
{
  PlainFrontier *self = (PlainFrontier *) side;
  Step step = { pack (side->space, &side->origin), get_heuristic (side, &side->origin), NO_COST };

  self->tower = reve_tower_of (&side->space->goal);
  side->keys.n_words = side->origin.n_disks <= PACKED_DISKS ? 1 : N_PLANES;
  if (!reserve (self, 1))
    return FALSE;

  if (other)
    step.other_cost = find_cost ((const PlainFrontier *) other, &step.key);
  take_step (self, &step, 0, meeting);
  return TRUE;
}

static gboolean
advance (ReveFrontier *side,
         int priority,
         const ReveFrontier *other,
         ReveMeeting *meeting,
         ReveWorkerPool *pool)
{
  PlainFrontier *self = (PlainFrontier *) side;
  Batch batch = { self, (const PlainFrontier *) other, MIN (meeting->length, side->cutoff) };
  guint most_steps = side->origin.n_pegs * (side->origin.n_pegs - 1) / 2;
  guint n_ids;
  const guint32 *ids = reve_queue_peek (&side->queue, BATCH_SIZE, &n_ids);
  guint n_expansions = 0;

  if (!reserve (self, n_ids * most_steps) ||
      !reve_block_reserve (&self->expansions, side->space->budget,
                           n_ids * (sizeof (Expansion) + most_steps * sizeof (Step))))
    return FALSE;

  Expansion *expansions = self->expansions.data;
  Step *steps = (Step *) (expansions + n_ids);

  for (guint i = 0; i < n_ids; i++) {
    Visit *visit = get_visit (self, ids[i]);

    if (!visit->is_expanded)
      expansions[n_expansions++] = (Expansion){ ids[i], 0, steps + (gsize) i * most_steps };
    visit->is_expanded = TRUE;
  }
  reve_queue_drop (&side->queue, n_ids);

  reve_worker_pool_run (pool, expand_share, &batch, n_expansions);

  for (guint i = 0; i < n_expansions; i++) {
    guint cost = get_visit (self, expansions[i].id)->cost + 1;

    for (guint j = 0; i + 2 < n_expansions && j < expansions[i + 2].n_steps; j++)
      reve_key_set_prefetch (&side->keys, expansions[i + 2].steps[j].key.words);
    for (guint j = 0; j < expansions[i].n_steps; j++)
      take_step (self, &expansions[i].steps[j], cost, meeting);
  }

  return TRUE;
}

static guint
find_cost_of_position (const PlainFrontier *self, const RevePosition *position)
{
  Key key = pack (self->side.space, position);

  return find_cost (self, &key);
}

static void
trace (const ReveFrontier *side, const RevePosition *meeting, GArray *waypoints)
{
  const PlainFrontier *self = (const PlainFrontier *) side;
  RevePosition position = *meeting;

  for (guint cost = find_cost_of_position (self, &position); cost > 0;) {
    ReveMove moves[MAX_MOVES];
    guint n_moves = list_moves (&position, 0, moves);
    RevePosition from = position;

    for (guint i = 0; i < n_moves; i++) {
      RevePosition next = from;

      toggle (&next, moves[i]);

      guint next_cost = find_cost_of_position (self, &next);

      if (next_cost < cost && reve_frontier_is_legal (side, reve_move_reverse (moves[i]))) {
        cost = next_cost;
        position = next;
      }
    }
    g_array_append_val (waypoints, position);
  }
}

static void
clear (ReveFrontier *side)
{
  PlainFrontier *self = (PlainFrontier *) side;

  reve_block_clear (&self->visits, side->space->budget);
  reve_block_clear (&self->expansions, side->space->budget);
}

const ReveFrontierClass reve_plain_frontier_class = { sizeof (PlainFrontier), seed, advance, trace,
                                                      clear };
